// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFormation::PublicTypeVersion` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

/// `AWS::CloudFormation::PublicTypeVersion`.
///
/// Set at least one of `Arn`, `TypeName`.
///
/// `Ref` gives its `PublicTypeArn`.
///
/// It outlives its deletion: the version stays published.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-publictypeversion.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFormation::PublicTypeVersion")]
#[formwork(attributes(
    public_type_arn: String = "PublicTypeArn",
    publisher_id: String = "PublisherId",
    type_version_arn: kinds::CloudFormationPublicTypeVersionArn = "TypeVersionArn",
))]
#[formwork(stands_for(
    AnyArn = "TypeVersionArn",
    kinds::CloudFormationPublicTypeVersionArn = "TypeVersionArn",
    accepts::CloudFormationPublicTypeVersionArnOrSimilar = "TypeVersionArn",
))]
#[formwork(
    survives_deletion = "the version stays published", identifier("PublicTypeArn"),
    create_only("Arn", "LogDeliveryBucket", "PublicVersionNumber", "Type", "TypeName"),
    write_only("Arn"),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("cloudformation:DescribeType", "cloudformation:DescribePublisher"),
)]
#[formwork(at_least_one_of("Arn", "TypeName"))]
#[non_exhaustive]
pub struct PublicTypeVersion {
    /// `Arn`: an ARN, at most 1024 characters, matching `arn:aws[A-Za-z0-9-]{0,64}:cloudformation:[A-Za-z0-9-]{1,64}:[0-9]{12}:type/.+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-publictypeversion.html#cfn-cloudformation-publictypeversion-arn)
    #[formwork(
        name = "Arn", max_length = 1024,
        pattern = "arn:aws[A-Za-z0-9-]{0,64}:cloudformation:[A-Za-z0-9-]{1,64}:[0-9]{12}:type/.+",
    )]
    pub arn: Prop<AnyArn>,
    /// `LogDeliveryBucket`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-publictypeversion.html#cfn-cloudformation-publictypeversion-logdeliverybucket)
    #[formwork(name = "LogDeliveryBucket")]
    pub log_delivery_bucket: Prop<String>,
    /// `PublicVersionNumber`: text, 5 to 64 characters, matching `^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(.*)$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-publictypeversion.html#cfn-cloudformation-publictypeversion-publicversionnumber)
    #[formwork(
        name = "PublicVersionNumber", min_length = 5, max_length = 64,
        pattern = r"^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(.*)$",
    )]
    pub public_version_number: Prop<String>,
    /// `Type`: `PublicTypeVersionType`. Variants: `Resource`, `Module`, `Hook`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-publictypeversion.html#cfn-cloudformation-publictypeversion-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<PublicTypeVersionType>,
    /// `TypeName`: text, matching `[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}(::MODULE){0,1}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-publictypeversion.html#cfn-cloudformation-publictypeversion-typename)
    #[formwork(
        name = "TypeName",
        pattern = "[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}(::MODULE){0,1}",
    )]
    pub type_name: Prop<String>,
}

/// The listed values of some text within `AWS::CloudFormation::PublicTypeVersion`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PublicTypeVersionType {
    /// `RESOURCE`
    #[formwork(name = "RESOURCE")]
    Resource,
    /// `MODULE`
    #[formwork(name = "MODULE")]
    Module,
    /// `HOOK`
    #[formwork(name = "HOOK")]
    Hook,
}
