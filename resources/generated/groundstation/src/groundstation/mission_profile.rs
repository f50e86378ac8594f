// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GroundStation::MissionProfile` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::dataflow_endpoint_group::Tag;
pub use super::dataflow_endpoint_group::TagBuilder;

/// `AWS::GroundStation::MissionProfile`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-groundstation-missionprofile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GroundStation::MissionProfile")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
    region: String = "Region",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id", "Arn"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    ref_properties(),
    read_permissions(
        "groundstation:GetMissionProfile", "groundstation:ListTagsForResource", "kms:DescribeKey",
        "kms:CreateGrant",
    ),
)]
#[non_exhaustive]
pub struct MissionProfile {
    /// `ContactPostPassDurationSeconds`: an integer, 0 to 21600, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-groundstation-missionprofile.html#cfn-groundstation-missionprofile-contactpostpassdurationseconds)
    #[formwork(name = "ContactPostPassDurationSeconds", min = 0, max = 21600)]
    pub contact_post_pass_duration_seconds: Prop<i64>,
    /// `ContactPrePassDurationSeconds`: an integer, 0 to 21600, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-groundstation-missionprofile.html#cfn-groundstation-missionprofile-contactprepassdurationseconds)
    #[formwork(name = "ContactPrePassDurationSeconds", min = 0, max = 21600)]
    pub contact_pre_pass_duration_seconds: Prop<i64>,
    /// `DataflowEdges`, required: a list, 1 to 500 items; each `DataflowEdge`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-groundstation-missionprofile.html#cfn-groundstation-missionprofile-dataflowedges)
    #[formwork(name = "DataflowEdges", required, min_items = 1, max_items = 500)]
    pub dataflow_edges: Prop<Vec<DataflowEdge>>,
    /// `MinimumViableContactDurationSeconds`, required: an integer, 1 to 21600, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-groundstation-missionprofile.html#cfn-groundstation-missionprofile-minimumviablecontactdurationseconds)
    #[formwork(name = "MinimumViableContactDurationSeconds", required, min = 1, max = 21600)]
    pub minimum_viable_contact_duration_seconds: Prop<i64>,
    /// `Name`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-groundstation-missionprofile.html#cfn-groundstation-missionprofile-name)
    #[formwork(name = "Name", required, pattern = "^[ a-zA-Z0-9_:-]{1,256}$")]
    pub name: Prop<String>,
    /// `StreamsKmsKey`: `StreamsKmsKey`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-groundstation-missionprofile.html#cfn-groundstation-missionprofile-streamskmskey)
    #[formwork(name = "StreamsKmsKey")]
    pub streams_kms_key: Prop<StreamsKmsKey>,
    /// `StreamsKmsRole`: `RoleArn`, 30 to 165 characters, matching `^arn:[a-z0-9-.]{1,63}:iam::[0-9]{12}:role/[\w+=,.@-]{1,64}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-groundstation-missionprofile.html#cfn-groundstation-missionprofile-streamskmsrole)
    #[formwork(
        name = "StreamsKmsRole", min_length = 30, max_length = 165,
        pattern = r"^arn:[a-z0-9-.]{1,63}:iam::[0-9]{12}:role/[\w+=,.@-]{1,64}$",
    )]
    pub streams_kms_role: Prop<accepts::RoleArn>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-groundstation-missionprofile.html#cfn-groundstation-missionprofile-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TelemetrySinkConfigArn`: an ARN, 82 to 424 characters, matching `^(arn:(aws[a-zA-Z-]*)?:[a-z0-9-.]+:.*)|()$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-groundstation-missionprofile.html#cfn-groundstation-missionprofile-telemetrysinkconfigarn)
    #[formwork(
        name = "TelemetrySinkConfigArn", min_length = 82, max_length = 424,
        pattern = "^(arn:(aws[a-zA-Z-]*)?:[a-z0-9-.]+:.*)|()$",
    )]
    pub telemetry_sink_config_arn: Prop<AnyArn>,
    /// `TrackingConfigArn`, required: `GroundStationConfigArn`, 82 to 424 characters, matching `^(arn:(aws[a-zA-Z-]*)?:[a-z0-9-.]+:.*)|()$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-groundstation-missionprofile.html#cfn-groundstation-missionprofile-trackingconfigarn)
    #[formwork(
        name = "TrackingConfigArn", required, min_length = 82, max_length = 424,
        pattern = "^(arn:(aws[a-zA-Z-]*)?:[a-z0-9-.]+:.*)|()$",
    )]
    pub tracking_config_arn: Prop<accepts::GroundStationConfigArn>,
}

/// An object within `AWS::GroundStation::MissionProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataflowEdge {
    /// `Destination`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-missionprofile-dataflowedge.html#cfn-groundstation-missionprofile-dataflowedge-destination)
    #[formwork(name = "Destination")]
    pub destination: Prop<String>,
    /// `Source`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-missionprofile-dataflowedge.html#cfn-groundstation-missionprofile-dataflowedge-source)
    #[formwork(name = "Source")]
    pub source: Prop<String>,
}

/// An object within `AWS::GroundStation::MissionProfile`.
///
/// Set exactly one of `KmsAliasArn`, `KmsAliasName`, `KmsKeyArn`.
#[derive(Property)]
#[formwork(exactly_one_of("KmsAliasArn", "KmsAliasName", "KmsKeyArn"))]
#[non_exhaustive]
pub struct StreamsKmsKey {
    /// `KmsAliasArn`: an ARN, matching `^(arn:(aws[a-zA-Z-]*)?:[a-z0-9-.]+:.*)|()$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-missionprofile-streamskmskey.html#cfn-groundstation-missionprofile-streamskmskey-kmsaliasarn)
    #[formwork(name = "KmsAliasArn", pattern = "^(arn:(aws[a-zA-Z-]*)?:[a-z0-9-.]+:.*)|()$")]
    pub kms_alias_arn: Prop<AnyArn>,
    /// `KmsAliasName`: text, matching `^alias/[a-zA-Z0-9:/_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-missionprofile-streamskmskey.html#cfn-groundstation-missionprofile-streamskmskey-kmsaliasname)
    #[formwork(name = "KmsAliasName", pattern = "^alias/[a-zA-Z0-9:/_-]+$")]
    pub kms_alias_name: Prop<String>,
    /// `KmsKeyArn`: `KeyArn`, matching `^(arn:(aws[a-zA-Z-]*)?:[a-z0-9-.]+:.*)|()$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-missionprofile-streamskmskey.html#cfn-groundstation-missionprofile-streamskmskey-kmskeyarn)
    #[formwork(name = "KmsKeyArn", pattern = "^(arn:(aws[a-zA-Z-]*)?:[a-z0-9-.]+:.*)|()$")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
}
