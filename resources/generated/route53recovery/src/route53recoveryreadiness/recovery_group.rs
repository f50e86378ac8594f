// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53RecoveryReadiness::RecoveryGroup` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::cell::Tag;
pub use super::cell::TagBuilder;

/// `AWS::Route53RecoveryReadiness::RecoveryGroup`.
///
/// `Ref` gives its `RecoveryGroupName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoveryreadiness-recoverygroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Route53RecoveryReadiness::RecoveryGroup", reference = kinds::OtherId)]
#[formwork(attributes(
    recovery_group_arn: kinds::OtherArn = "RecoveryGroupArn",
    recovery_group_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "RecoveryGroupArn",
))]
#[formwork(
    tags = "Tags", identifier("RecoveryGroupName"), physical_name("RecoveryGroupName"),
    create_only("RecoveryGroupName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "route53-recovery-readiness:GetRecoveryGroup", "route53-recovery-readiness:ListTagsForResources",
    ),
)]
#[non_exhaustive]
pub struct RecoveryGroup {
    /// `Cells`: a list, at most 5 items; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoveryreadiness-recoverygroup.html#cfn-route53recoveryreadiness-recoverygroup-cells)
    #[formwork(name = "Cells", max_items = 5, items(min_length = 1, max_length = 256))]
    pub cells: Prop<Vec<String>>,
    /// `RecoveryGroupName`: text, 1 to 64 characters, matching `[a-zA-Z0-9_]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoveryreadiness-recoverygroup.html#cfn-route53recoveryreadiness-recoverygroup-recoverygroupname)
    #[formwork(name = "RecoveryGroupName", min_length = 1, max_length = 64, pattern = "[a-zA-Z0-9_]+")]
    pub recovery_group_name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoveryreadiness-recoverygroup.html#cfn-route53recoveryreadiness-recoverygroup-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
