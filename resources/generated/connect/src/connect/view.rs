// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::View` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Resource};

pub use super::agent_status::Tag;
pub use super::agent_status::TagBuilder;

/// `AWS::Connect::View`.
///
/// `Ref` gives its `ViewArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-view.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::View", reference = kinds::ConnectViewArn)]
#[formwork(attributes(
    view_arn: kinds::ConnectViewArn = "ViewArn",
    view_content_sha256: String = "ViewContentSha256",
    view_id: kinds::OtherId = "ViewId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ConnectViewArn = Ref,
    accepts::ConnectViewArnOrConnectViewVersionArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ViewArn"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("connect:DescribeView"),
)]
#[non_exhaustive]
pub struct View {
    /// `Actions`, required: a list, at most 1000 items; each text, 1 to 255 characters, matching `^([\p{L}\p{N}_.:\/=+\-@]+[\p{L}\p{Z}\p{N}_.:\/=+\-@]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-view.html#cfn-connect-view-actions)
    #[formwork(
        name = "Actions", required, max_items = 1000,
        items(min_length = 1, max_length = 255, pattern = r"^([\p{L}\p{N}_.:\/=+\-@]+[\p{L}\p{Z}\p{N}_.:\/=+\-@]*)$"),
    )]
    pub actions: Prop<Vec<String>>,
    /// `Description`: text, at most 4096 characters, matching `^([\p{L}\p{N}_.:\/=+\-@,()']+[\p{L}\p{Z}\p{N}_.:\/=+\-@,()']*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-view.html#cfn-connect-view-description)
    #[formwork(
        name = "Description", max_length = 4096,
        pattern = r"^([\p{L}\p{N}_.:\/=+\-@,()']+[\p{L}\p{Z}\p{N}_.:\/=+\-@,()']*)$",
    )]
    pub description: Prop<String>,
    /// `InstanceArn`, required: `ConnectInstanceArn`, 1 to 100 characters, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-view.html#cfn-connect-view-instancearn)
    #[formwork(
        name = "InstanceArn", required, min_length = 1, max_length = 100,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$",
    )]
    pub instance_arn: Prop<accepts::ConnectInstanceArn>,
    /// `Name`, required: text, 1 to 512 characters, matching `^([\p{L}\p{N}_.:\/=+\-@()']+[\p{L}\p{Z}\p{N}_.:\/=+\-@()']*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-view.html#cfn-connect-view-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 512,
        pattern = r"^([\p{L}\p{N}_.:\/=+\-@()']+[\p{L}\p{Z}\p{N}_.:\/=+\-@()']*)$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-view.html#cfn-connect-view-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Template`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-view.html#cfn-connect-view-template)
    #[formwork(name = "Template", required)]
    pub template: Prop<Json>,
}
