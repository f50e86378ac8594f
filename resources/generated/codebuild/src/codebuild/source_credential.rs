// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CodeBuild::SourceCredential` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

/// `AWS::CodeBuild::SourceCredential`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codebuild-sourcecredential.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CodeBuild::SourceCredential", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), create_only("ServerType"), write_only("Token", "Username"),
    absent_from("ap-east-2", "ca-west-1", "mx-central-1"),
    read_permissions("codebuild:ListSourceCredentials"),
)]
#[non_exhaustive]
pub struct SourceCredential {
    /// `AuthType`, required: text. Known values: `BASIC_AUTH`, `OAUTH`, `PERSONAL_ACCESS_TOKEN`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codebuild-sourcecredential.html#cfn-codebuild-sourcecredential-authtype)
    #[formwork(name = "AuthType", required)]
    pub auth_type: Prop<String>,
    /// `ServerType`, required: text. Known values: `BITBUCKET`, `GITHUB`, `GITHUB_ENTERPRISE`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codebuild-sourcecredential.html#cfn-codebuild-sourcecredential-servertype)
    #[formwork(name = "ServerType", required)]
    pub server_type: Prop<String>,
    /// `Token`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codebuild-sourcecredential.html#cfn-codebuild-sourcecredential-token)
    #[formwork(name = "Token", required)]
    pub token: Prop<String>,
    /// `Username`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codebuild-sourcecredential.html#cfn-codebuild-sourcecredential-username)
    #[formwork(name = "Username")]
    pub username: Prop<String>,
}
