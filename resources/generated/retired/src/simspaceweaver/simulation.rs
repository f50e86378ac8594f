// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SimSpaceWeaver::Simulation` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

/// `AWS::SimSpaceWeaver::Simulation`.
///
/// Set exactly one of `SchemaS3Location`, `SnapshotS3Location`.
///
/// `Ref` gives its `Name`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-simspaceweaver-simulation.html>
#[deprecated = "AWS has shut this service down (2026-03-31)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::SimSpaceWeaver::Simulation", reference = kinds::OtherId)]
#[formwork(attributes(
    describe_payload: String = "DescribePayload",
    name: kinds::OtherId = Ref,
))]
#[formwork(
    stateful, identifier("Name"), physical_name("Name"),
    create_only("MaximumDuration", "Name", "RoleArn", "SchemaS3Location", "SnapshotS3Location"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-west-1",
    ),
    read_permissions("simspaceweaver:DescribeSimulation"),
)]
#[formwork(exactly_one_of("SchemaS3Location", "SnapshotS3Location"))]
#[non_exhaustive]
pub struct Simulation {
    /// `MaximumDuration`: text, 2 to 6 characters. Default: `14D`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-simspaceweaver-simulation.html#cfn-simspaceweaver-simulation-maximumduration)
    #[formwork(name = "MaximumDuration", min_length = 2, max_length = 6)]
    pub maximum_duration: Prop<String>,
    /// `Name`, required: text, 1 to 2048 characters, matching `[a-zA-Z0-9_\-]{1,2048}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-simspaceweaver-simulation.html#cfn-simspaceweaver-simulation-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 2048,
        pattern = r"[a-zA-Z0-9_\-]{1,2048}$",
    )]
    pub name: Prop<String>,
    /// `RoleArn`, required: `RoleArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-simspaceweaver-simulation.html#cfn-simspaceweaver-simulation-rolearn)
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `SchemaS3Location`: `S3Location`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-simspaceweaver-simulation.html#cfn-simspaceweaver-simulation-schemas3location)
    #[formwork(name = "SchemaS3Location")]
    pub schema_s3_location: Prop<S3Location>,
    /// `SnapshotS3Location`: `S3Location`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-simspaceweaver-simulation.html#cfn-simspaceweaver-simulation-snapshots3location)
    #[formwork(name = "SnapshotS3Location")]
    pub snapshot_s3_location: Prop<S3Location>,
}

/// An object within `AWS::SimSpaceWeaver::Simulation`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Location {
    /// `BucketName`, required: `BucketName`, 3 to 63 characters, matching `[a-zA-Z0-9_\-]{3,63}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-simspaceweaver-simulation-s3location.html#cfn-simspaceweaver-simulation-s3location-bucketname)
    #[formwork(
        name = "BucketName", required, min_length = 3, max_length = 63,
        pattern = r"[a-zA-Z0-9_\-]{3,63}$",
    )]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `ObjectKey`, required: text, 3 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-simspaceweaver-simulation-s3location.html#cfn-simspaceweaver-simulation-s3location-objectkey)
    #[formwork(name = "ObjectKey", required, min_length = 3, max_length = 255)]
    pub object_key: Prop<String>,
}
