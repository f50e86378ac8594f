// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::Prompt` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::contact_flow_module::Tag;
pub use super::contact_flow_module::TagBuilder;

/// `AWS::Connect::Prompt`.
///
/// `Ref` gives its `PromptArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-prompt.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::Prompt", reference = kinds::OtherArn)]
#[formwork(attributes(
    prompt_arn: kinds::OtherArn = "PromptArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("PromptArn"), write_only("S3Uri"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("connect:DescribePrompt"),
)]
#[non_exhaustive]
pub struct Prompt {
    /// `Description`: text, 1 to 250 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-prompt.html#cfn-connect-prompt-description)
    #[formwork(name = "Description", min_length = 1, max_length = 250)]
    pub description: Prop<String>,
    /// `InstanceArn`, required: `ConnectInstanceArn`, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-prompt.html#cfn-connect-prompt-instancearn)
    #[formwork(
        name = "InstanceArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$",
    )]
    pub instance_arn: Prop<accepts::ConnectInstanceArn>,
    /// `Name`, required: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-prompt.html#cfn-connect-prompt-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 127)]
    pub name: Prop<String>,
    /// `S3Uri`: text, 1 to 2000 characters, matching `s3://\S+/.+|https://\S+\.s3(\.\S+)?\.amazonaws\.com/\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-prompt.html#cfn-connect-prompt-s3uri)
    #[formwork(
        name = "S3Uri", min_length = 1, max_length = 2000,
        pattern = r"s3://\S+/.+|https://\S+\.s3(\.\S+)?\.amazonaws\.com/\S+",
    )]
    pub s3_uri: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-prompt.html#cfn-connect-prompt-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
