// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MGN::Connector` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::application::Tag;
pub use super::application::TagBuilder;

/// `AWS::MGN::Connector`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-connector.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MGN::Connector", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    connector_id: kinds::OtherId = "ConnectorID",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("SsmInstanceID"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("mgn:ListConnectors", "mgn:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Connector {
    /// `Name`, required: text, 1 to 256 characters, matching `^[A-Za-z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-connector.html#cfn-mgn-connector-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256, pattern = "^[A-Za-z0-9_-]+$")]
    pub name: Prop<String>,
    /// `SsmCommandConfig`: `ConnectorSsmCommandConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-connector.html#cfn-mgn-connector-ssmcommandconfig)
    #[formwork(name = "SsmCommandConfig")]
    pub ssm_command_config: Prop<ConnectorSsmCommandConfig>,
    /// `SsmInstanceID`, required: text, 19 to 20 characters, matching `(^i-[0-9a-zA-Z]{17}$)|(^mi-[0-9a-zA-Z]{17}$)`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-connector.html#cfn-mgn-connector-ssminstanceid)
    #[formwork(
        name = "SsmInstanceID", required, min_length = 19, max_length = 20,
        pattern = "(^i-[0-9a-zA-Z]{17}$)|(^mi-[0-9a-zA-Z]{17}$)",
    )]
    pub ssm_instance_id: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-connector.html#cfn-mgn-connector-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::MGN::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectorSsmCommandConfig {
    /// `CloudWatchLogGroupName`: text, 1 to 512 characters, matching `^[.\-_/#A-Za-z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-connector-connectorssmcommandconfig.html#cfn-mgn-connector-connectorssmcommandconfig-cloudwatchloggroupname)
    #[formwork(
        name = "CloudWatchLogGroupName", min_length = 1, max_length = 512,
        pattern = r"^[.\-_/#A-Za-z0-9]+$",
    )]
    pub cloud_watch_log_group_name: Prop<String>,
    /// `CloudWatchOutputEnabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-connector-connectorssmcommandconfig.html#cfn-mgn-connector-connectorssmcommandconfig-cloudwatchoutputenabled)
    #[formwork(name = "CloudWatchOutputEnabled", required)]
    pub cloud_watch_output_enabled: Prop<bool>,
    /// `OutputS3BucketName`: `BucketName`, matching `^[a-zA-Z0-9.\-_]{1,255}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-connector-connectorssmcommandconfig.html#cfn-mgn-connector-connectorssmcommandconfig-outputs3bucketname)
    #[formwork(name = "OutputS3BucketName", pattern = r"^[a-zA-Z0-9.\-_]{1,255}$")]
    pub output_s3_bucket_name: Prop<accepts::BucketName>,
    /// `S3OutputEnabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-connector-connectorssmcommandconfig.html#cfn-mgn-connector-connectorssmcommandconfig-s3outputenabled)
    #[formwork(name = "S3OutputEnabled", required)]
    pub s3_output_enabled: Prop<bool>,
}
