// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::OpenSearchServerless::LifecyclePolicy` and its property types.

use formwork::{Enum, Prop, Resource};

/// `AWS::OpenSearchServerless::LifecyclePolicy`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-lifecyclepolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::OpenSearchServerless::LifecyclePolicy")]
#[formwork(
    identifier("Type", "Name"), physical_name("Type", "Name"), create_only("Name", "Type"),
    absent_from(
        "ap-east-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "il-central-1", "me-central-1",
        "mx-central-1",
    ),
    read_permissions("aoss:BatchGetLifecyclePolicy"),
)]
#[non_exhaustive]
pub struct LifecyclePolicy {
    /// `Description`: text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-lifecyclepolicy.html#cfn-opensearchserverless-lifecyclepolicy-description)
    #[formwork(name = "Description", max_length = 1000)]
    pub description: Prop<String>,
    /// `Name`, required: text, 3 to 32 characters, matching `^[a-z][a-z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-lifecyclepolicy.html#cfn-opensearchserverless-lifecyclepolicy-name)
    #[formwork(name = "Name", required, min_length = 3, max_length = 32, pattern = "^[a-z][a-z0-9-]+$")]
    pub name: Prop<String>,
    /// `Policy`, required: text, 1 to 20480 characters, matching `[\u0009\u000A\u000D\u0020-\u007E\u00A1-\u00FF]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-lifecyclepolicy.html#cfn-opensearchserverless-lifecyclepolicy-policy)
    #[formwork(
        name = "Policy", required, min_length = 1, max_length = 20480,
        pattern = r"[\u0009\u000A\u000D\u0020-\u007E\u00A1-\u00FF]+",
    )]
    pub policy: Prop<String>,
    /// `Type`, required: `LifecyclePolicyType`. Variants: `Retention`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-lifecyclepolicy.html#cfn-opensearchserverless-lifecyclepolicy-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<LifecyclePolicyType>,
}

/// The listed values of some text within `AWS::OpenSearchServerless::LifecyclePolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LifecyclePolicyType {
    /// `retention`
    #[formwork(name = "retention")]
    Retention,
}
