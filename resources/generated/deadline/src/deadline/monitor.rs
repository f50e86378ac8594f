// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Deadline::Monitor` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::farm::Tag;
pub use super::farm::TagBuilder;

/// `AWS::Deadline::Monitor`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-monitor.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Deadline::Monitor", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    identity_center_application_arn: String = "IdentityCenterApplicationArn",
    monitor_id: kinds::OtherId = "MonitorId",
    url: String = "Url",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only("IdentityCenterInstanceArn", "IdentityCenterRegion"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("deadline:GetMonitor", "deadline:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Monitor {
    /// `DisplayName`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-monitor.html#cfn-deadline-monitor-displayname)
    #[formwork(name = "DisplayName", required, min_length = 1, max_length = 100)]
    pub display_name: Prop<String>,
    /// `IdentityCenterInstanceArn`, required: `SsoInstanceArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-monitor.html#cfn-deadline-monitor-identitycenterinstancearn)
    #[formwork(
        name = "IdentityCenterInstanceArn", required,
        pattern = r"^arn:(aws|aws-us-gov|aws-cn|aws-iso|aws-iso-b|aws[a-z\-]*):sso:::instance/(sso)?ins-[a-zA-Z0-9-.]{16}$",
    )]
    pub identity_center_instance_arn: Prop<accepts::SsoInstanceArn>,
    /// `IdentityCenterRegion`: text, 1 to 25 characters, matching `^[a-z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-monitor.html#cfn-deadline-monitor-identitycenterregion)
    #[formwork(name = "IdentityCenterRegion", min_length = 1, max_length = 25, pattern = "^[a-z0-9-]+$")]
    pub identity_center_region: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, matching `^arn:(aws[a-zA-Z-]*):iam::\d{12}:role(/[!-.0-~]+)*/[\w+=,.@-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-monitor.html#cfn-deadline-monitor-rolearn)
    #[formwork(
        name = "RoleArn", required,
        pattern = r"^arn:(aws[a-zA-Z-]*):iam::\d{12}:role(/[!-.0-~]+)*/[\w+=,.@-]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Subdomain`, required: text, matching `^[a-z0-9-]{1,100}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-monitor.html#cfn-deadline-monitor-subdomain)
    #[formwork(name = "Subdomain", required, pattern = "^[a-z0-9-]{1,100}$")]
    pub subdomain: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-monitor.html#cfn-deadline-monitor-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
