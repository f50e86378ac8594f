// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::ViewVersion` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::Connect::ViewVersion`.
///
/// `Ref` gives its `ViewVersionArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-viewversion.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::ViewVersion", reference = kinds::ConnectViewVersionArn)]
#[formwork(attributes(
    version: i64 = "Version",
    view_version_arn: kinds::ConnectViewVersionArn = "ViewVersionArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ConnectViewVersionArn = Ref,
    accepts::ConnectViewArnOrConnectViewVersionArn = Ref,
))]
#[formwork(
    identifier("ViewVersionArn"), create_only("ViewArn", "ViewContentSha256"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("connect:DescribeView"),
)]
#[non_exhaustive]
pub struct ViewVersion {
    /// `VersionDescription`: text, 1 to 4096 characters, matching `^([\p{L}\p{N}_.:\/=+\-@,()']+[\p{L}\p{Z}\p{N}_.:\/=+\-@,()']*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-viewversion.html#cfn-connect-viewversion-versiondescription)
    #[formwork(
        name = "VersionDescription", min_length = 1, max_length = 4096,
        pattern = r"^([\p{L}\p{N}_.:\/=+\-@,()']+[\p{L}\p{Z}\p{N}_.:\/=+\-@,()']*)$",
    )]
    pub version_description: Prop<String>,
    /// `ViewArn`, required: `ConnectViewArn` or `ConnectViewVersionArn`, 1 to 255 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-viewversion.html#cfn-connect-viewversion-viewarn)
    #[formwork(
        name = "ViewArn", required, min_length = 1, max_length = 255,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*/view/[-:a-zA-Z0-9]*$",
    )]
    pub view_arn: Prop<accepts::ConnectViewArnOrConnectViewVersionArn>,
    /// `ViewContentSha256`: text, 1 to 64 characters, matching `^[a-zA-Z0-9]{64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-viewversion.html#cfn-connect-viewversion-viewcontentsha256)
    #[formwork(name = "ViewContentSha256", min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9]{64}$")]
    pub view_content_sha256: Prop<String>,
}
