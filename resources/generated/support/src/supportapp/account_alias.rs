// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SupportApp::AccountAlias` and its property types.

use formwork::{Prop, Resource};

/// `AWS::SupportApp::AccountAlias`.
///
/// `Ref` gives its `AccountAliasResourceId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-supportapp-accountalias.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SupportApp::AccountAlias")]
#[formwork(attributes(
    account_alias_resource_id: String = "AccountAliasResourceId",
))]
#[formwork(
    identifier("AccountAliasResourceId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("supportapp:GetAccountAlias"),
)]
#[non_exhaustive]
pub struct AccountAlias {
    /// `AccountAlias`, required: text, 1 to 30 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-supportapp-accountalias.html#cfn-supportapp-accountalias-accountalias)
    #[formwork(name = "AccountAlias", required, min_length = 1, max_length = 30, pattern = r"^[\w\- ]+$")]
    pub account_alias: Prop<String>,
}
