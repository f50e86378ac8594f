// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SupportApp::SlackWorkspaceConfiguration` and its property types.

use formwork::{Prop, Resource};

/// `AWS::SupportApp::SlackWorkspaceConfiguration`.
///
/// `Ref` gives its `TeamId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-supportapp-slackworkspaceconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SupportApp::SlackWorkspaceConfiguration")]
#[formwork(attributes(
    team_id: String = Ref,
))]
#[formwork(
    identifier("TeamId"), physical_name("TeamId"), create_only("TeamId"), write_only("VersionId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("supportapp:ListSlackWorkspaceConfigurations"),
)]
#[non_exhaustive]
pub struct SlackWorkspaceConfiguration {
    /// `TeamId`, required: text, 1 to 256 characters, matching `^\S+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-supportapp-slackworkspaceconfiguration.html#cfn-supportapp-slackworkspaceconfiguration-teamid)
    #[formwork(name = "TeamId", required, min_length = 1, max_length = 256, pattern = r"^\S+$")]
    pub team_id: Prop<String>,
    /// `VersionId`: text, 1 to 256 characters, matching `^[0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-supportapp-slackworkspaceconfiguration.html#cfn-supportapp-slackworkspaceconfiguration-versionid)
    #[formwork(name = "VersionId", min_length = 1, max_length = 256, pattern = "^[0-9]+$")]
    pub version_id: Prop<String>,
}
