// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53RecoveryReadiness::ReadinessCheck` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::cell::Tag;
pub use super::cell::TagBuilder;

/// `AWS::Route53RecoveryReadiness::ReadinessCheck`.
///
/// `Ref` gives its `ReadinessCheckName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoveryreadiness-readinesscheck.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Route53RecoveryReadiness::ReadinessCheck", reference = kinds::OtherId)]
#[formwork(attributes(
    readiness_check_arn: kinds::OtherArn = "ReadinessCheckArn",
    readiness_check_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "ReadinessCheckArn",
))]
#[formwork(
    tags = "Tags", identifier("ReadinessCheckName"), physical_name("ReadinessCheckName"),
    create_only("ReadinessCheckName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "route53-recovery-readiness:GetReadinessCheck", "route53-recovery-readiness:ListTagsForResources",
    ),
)]
#[non_exhaustive]
pub struct ReadinessCheck {
    /// `ReadinessCheckName`: text, 1 to 64 characters, matching `[a-zA-Z0-9_]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoveryreadiness-readinesscheck.html#cfn-route53recoveryreadiness-readinesscheck-readinesscheckname)
    #[formwork(name = "ReadinessCheckName", min_length = 1, max_length = 64, pattern = "[a-zA-Z0-9_]+")]
    pub readiness_check_name: Prop<String>,
    /// `ResourceSetName`: `Route53RecoveryReadinessResourceSetName`, 1 to 64 characters, matching `[a-zA-Z0-9_]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoveryreadiness-readinesscheck.html#cfn-route53recoveryreadiness-readinesscheck-resourcesetname)
    #[formwork(name = "ResourceSetName", min_length = 1, max_length = 64, pattern = "[a-zA-Z0-9_]+")]
    pub resource_set_name: Prop<accepts::Route53RecoveryReadinessResourceSetName>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoveryreadiness-readinesscheck.html#cfn-route53recoveryreadiness-readinesscheck-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
