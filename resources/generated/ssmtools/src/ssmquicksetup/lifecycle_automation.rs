// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSMQuickSetup::LifecycleAutomation` and its property types.

use formwork::{Map, Prop, Resource};

/// `AWS::SSMQuickSetup::LifecycleAutomation`.
///
/// `Ref` gives its `AssociationId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmquicksetup-lifecycleautomation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSMQuickSetup::LifecycleAutomation")]
#[formwork(attributes(
    association_id: String = "AssociationId",
))]
#[formwork(
    tags = "Tags", identifier("AssociationId"), create_only("ResourceKey"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("ssm:DescribeAssociation", "ssm:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct LifecycleAutomation {
    /// `AutomationDocument`, required: text, 1 to 500 characters, matching `^\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmquicksetup-lifecycleautomation.html#cfn-ssmquicksetup-lifecycleautomation-automationdocument)
    #[formwork(name = "AutomationDocument", required, min_length = 1, max_length = 500, pattern = r"^\S+$")]
    pub automation_document: Prop<String>,
    /// `AutomationParameters`, required: a map, keys matching `^[a-zA-Z0-9_]+$`; each a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmquicksetup-lifecycleautomation.html#cfn-ssmquicksetup-lifecycleautomation-automationparameters)
    #[formwork(name = "AutomationParameters", required, key_pattern = "^[a-zA-Z0-9_]+$")]
    pub automation_parameters: Prop<Map<Vec<String>>>,
    /// `ResourceKey`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmquicksetup-lifecycleautomation.html#cfn-ssmquicksetup-lifecycleautomation-resourcekey)
    #[formwork(
        name = "ResourceKey", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9-]+$",
    )]
    pub resource_key: Prop<String>,
    /// `Tags`: a map, keys matching a pattern; each text, 1 to 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmquicksetup-lifecycleautomation.html#cfn-ssmquicksetup-lifecycleautomation-tags)
    #[formwork(
        name = "Tags", key_pattern = r"^[A-Za-z0-9 +=@_\/:.-]+$",
        items(min_length = 1, max_length = 256, pattern = r"^[A-Za-z0-9 +=@_\/:.-]+$"),
    )]
    pub tags: Prop<Map<String>>,
}
