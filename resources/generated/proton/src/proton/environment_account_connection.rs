// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Proton::EnvironmentAccountConnection` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Proton::EnvironmentAccountConnection`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-proton-environmentaccountconnection.html>
#[deprecated = "AWS has announced the end of this service (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Proton::EnvironmentAccountConnection", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "proton:GetEnvironmentAccountConnection", "proton:ListTagsForResource", "iam:PassRole",
        "proton:GetEnvironmentAccountConnection",
    ),
)]
#[non_exhaustive]
pub struct EnvironmentAccountConnection {
    /// `CodebuildRoleArn`: `RoleArn`, 1 to 200 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-proton-environmentaccountconnection.html#cfn-proton-environmentaccountconnection-codebuildrolearn)
    #[formwork(
        name = "CodebuildRoleArn", min_length = 1, max_length = 200,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws[a-z\-]*):iam::\d{12}:role/([\w+=,.@-]{1,512}[/:])*([\w+=,.@-]{1,64})$",
    )]
    pub codebuild_role_arn: Prop<accepts::RoleArn>,
    /// `ComponentRoleArn`: `RoleArn`, 1 to 200 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-proton-environmentaccountconnection.html#cfn-proton-environmentaccountconnection-componentrolearn)
    #[formwork(
        name = "ComponentRoleArn", min_length = 1, max_length = 200,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws[a-z\-]*):iam::\d{12}:role/([\w+=,.@-]{1,512}[/:])*([\w+=,.@-]{1,64})$",
    )]
    pub component_role_arn: Prop<accepts::RoleArn>,
    /// `EnvironmentAccountId`: `AccountId`, matching `^\d{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-proton-environmentaccountconnection.html#cfn-proton-environmentaccountconnection-environmentaccountid)
    #[formwork(name = "EnvironmentAccountId", pattern = r"^\d{12}$")]
    pub environment_account_id: Prop<accepts::AccountId>,
    /// `EnvironmentName`: text, 1 to 100 characters, matching `^[0-9A-Za-z]+[0-9A-Za-z_\-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-proton-environmentaccountconnection.html#cfn-proton-environmentaccountconnection-environmentname)
    #[formwork(
        name = "EnvironmentName", min_length = 1, max_length = 100,
        pattern = r"^[0-9A-Za-z]+[0-9A-Za-z_\-]*$",
    )]
    pub environment_name: Prop<String>,
    /// `ManagementAccountId`: `AccountId`, matching `^\d{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-proton-environmentaccountconnection.html#cfn-proton-environmentaccountconnection-managementaccountid)
    #[formwork(name = "ManagementAccountId", pattern = r"^\d{12}$")]
    pub management_account_id: Prop<accepts::AccountId>,
    /// `RoleArn`: `RoleArn`, 1 to 200 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-proton-environmentaccountconnection.html#cfn-proton-environmentaccountconnection-rolearn)
    #[formwork(
        name = "RoleArn", min_length = 1, max_length = 200,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws[a-z\-]*):iam::\d{12}:role/([\w+=,.@-]{1,512}[/:])*([\w+=,.@-]{1,64})$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-proton-environmentaccountconnection.html#cfn-proton-environmentaccountconnection-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
