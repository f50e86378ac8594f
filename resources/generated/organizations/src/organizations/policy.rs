// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Organizations::Policy` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Json, Prop, Resource};

pub use super::account::Tag;
pub use super::account::TagBuilder;

/// `AWS::Organizations::Policy`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-organizations-policy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Organizations::Policy", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    aws_managed: bool = "AwsManaged",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("Type"),
    read_permissions(
        "organizations:DescribePolicy", "organizations:ListTargetsForPolicy",
        "organizations:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Policy {
    /// `Content`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-organizations-policy.html#cfn-organizations-policy-content)
    #[formwork(name = "Content", required)]
    pub content: Prop<Json>,
    /// `Description`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-organizations-policy.html#cfn-organizations-policy-description)
    #[formwork(name = "Description", max_length = 512)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-organizations-policy.html#cfn-organizations-policy-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128)]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-organizations-policy.html#cfn-organizations-policy-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetIds`: a list without repeats; each text, matching `^(r-[0-9a-z]{4,32})|(\d{12})|(ou-[0-9a-z]{4,32}-[a-z0-9]{8,32})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-organizations-policy.html#cfn-organizations-policy-targetids)
    #[formwork(
        name = "TargetIds", unique_items,
        items(pattern = r"^(r-[0-9a-z]{4,32})|(\d{12})|(ou-[0-9a-z]{4,32}-[a-z0-9]{8,32})$"),
    )]
    pub target_ids: Prop<Vec<String>>,
    /// `Type`, required: `PolicyType`. Variants: `AiservicesOptOutPolicy`, `BackupPolicy`, `BedrockPolicy`, `ChatbotPolicy`, `DeclarativePolicyEc2`, `GuarddutyPolicy`, `InspectorPolicy`, `NetworkSecurityDirectorPolicy`, `ResourceControlPolicy`, `S3Policy`, `SecurityhubCspmPolicy`, `SecurityhubPolicy` and 3 more. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-organizations-policy.html#cfn-organizations-policy-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<PolicyType>,
}

/// The listed values of some text within `AWS::Organizations::Policy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PolicyType {
    /// `AISERVICES_OPT_OUT_POLICY`
    #[formwork(name = "AISERVICES_OPT_OUT_POLICY")]
    AiservicesOptOutPolicy,
    /// `BACKUP_POLICY`
    #[formwork(name = "BACKUP_POLICY")]
    BackupPolicy,
    /// `BEDROCK_POLICY`
    #[formwork(name = "BEDROCK_POLICY")]
    BedrockPolicy,
    /// `CHATBOT_POLICY`
    #[formwork(name = "CHATBOT_POLICY")]
    ChatbotPolicy,
    /// `DECLARATIVE_POLICY_EC2`
    #[formwork(name = "DECLARATIVE_POLICY_EC2")]
    DeclarativePolicyEc2,
    /// `GUARDDUTY_POLICY`
    #[formwork(name = "GUARDDUTY_POLICY")]
    GuarddutyPolicy,
    /// `INSPECTOR_POLICY`
    #[formwork(name = "INSPECTOR_POLICY")]
    InspectorPolicy,
    /// `NETWORK_SECURITY_DIRECTOR_POLICY`
    #[formwork(name = "NETWORK_SECURITY_DIRECTOR_POLICY")]
    NetworkSecurityDirectorPolicy,
    /// `RESOURCE_CONTROL_POLICY`
    #[formwork(name = "RESOURCE_CONTROL_POLICY")]
    ResourceControlPolicy,
    /// `S3_POLICY`
    #[formwork(name = "S3_POLICY")]
    S3Policy,
    /// `SECURITYHUB_CSPM_POLICY`
    #[formwork(name = "SECURITYHUB_CSPM_POLICY")]
    SecurityhubCspmPolicy,
    /// `SECURITYHUB_POLICY`
    #[formwork(name = "SECURITYHUB_POLICY")]
    SecurityhubPolicy,
    /// `SERVICE_CONTROL_POLICY`
    #[formwork(name = "SERVICE_CONTROL_POLICY")]
    ServiceControlPolicy,
    /// `TAG_POLICY`
    #[formwork(name = "TAG_POLICY")]
    TagPolicy,
    /// `UPGRADE_ROLLOUT_POLICY`
    #[formwork(name = "UPGRADE_ROLLOUT_POLICY")]
    UpgradeRolloutPolicy,
}
