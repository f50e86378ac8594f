// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::TestCase` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::agent_status::Tag;
pub use super::agent_status::TagBuilder;

/// `AWS::Connect::TestCase`.
///
/// `Ref` gives its `TestCaseArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-testcase.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::TestCase", reference = kinds::OtherArn)]
#[formwork(attributes(
    last_modified_region: String = "LastModifiedRegion",
    last_modified_time: f64 = "LastModifiedTime",
    test_case_arn: kinds::OtherArn = "TestCaseArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("TestCaseArn"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("connect:DescribeTestCase"),
)]
#[non_exhaustive]
pub struct TestCase {
    /// `Content`, required: text, 1 to 256000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-testcase.html#cfn-connect-testcase-content)
    #[formwork(name = "Content", required, min_length = 1, max_length = 256000)]
    pub content: Prop<String>,
    /// `Description`: text, at most 500 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-testcase.html#cfn-connect-testcase-description)
    #[formwork(name = "Description", max_length = 500, pattern = r".*\S.*")]
    pub description: Prop<String>,
    /// `EntryPoint`: `EntryPoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-testcase.html#cfn-connect-testcase-entrypoint)
    #[formwork(name = "EntryPoint")]
    pub entry_point: Prop<EntryPoint>,
    /// `InitializationData`: text, 1 to 256000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-testcase.html#cfn-connect-testcase-initializationdata)
    #[formwork(name = "InitializationData", min_length = 1, max_length = 256000)]
    pub initialization_data: Prop<String>,
    /// `InstanceArn`, required: `ConnectInstanceArn`, 1 to 256 characters, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-testcase.html#cfn-connect-testcase-instancearn)
    #[formwork(
        name = "InstanceArn", required, min_length = 1, max_length = 256,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$",
    )]
    pub instance_arn: Prop<accepts::ConnectInstanceArn>,
    /// `Name`, required: text, 1 to 127 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-testcase.html#cfn-connect-testcase-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 127, pattern = r".*\S.*")]
    pub name: Prop<String>,
    /// `Status`: `TestCaseStatus`. Variants: `Saved`, `Published`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-testcase.html#cfn-connect-testcase-status)
    #[formwork(name = "Status")]
    pub status: Prop<TestCaseStatus>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-testcase.html#cfn-connect-testcase-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Connect::TestCase`.
#[derive(Property)]
#[non_exhaustive]
pub struct ChatEntryPointParameters {
    /// `FlowId`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-testcase-chatentrypointparameters.html#cfn-connect-testcase-chatentrypointparameters-flowid)
    #[formwork(name = "FlowId", min_length = 1, max_length = 256)]
    pub flow_id: Prop<String>,
}

/// An object within `AWS::Connect::TestCase`.
#[derive(Property)]
#[non_exhaustive]
pub struct EntryPoint {
    /// `ChatEntryPointParameters`: `ChatEntryPointParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-testcase-entrypoint.html#cfn-connect-testcase-entrypoint-chatentrypointparameters)
    #[formwork(name = "ChatEntryPointParameters")]
    pub chat_entry_point_parameters: Prop<ChatEntryPointParameters>,
    /// `Type`: `EntryPointType`. Variants: `VoiceCall`, `Chat`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-testcase-entrypoint.html#cfn-connect-testcase-entrypoint-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<EntryPointType>,
    /// `VoiceCallEntryPointParameters`: `VoiceCallEntryPointParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-testcase-entrypoint.html#cfn-connect-testcase-entrypoint-voicecallentrypointparameters)
    #[formwork(name = "VoiceCallEntryPointParameters")]
    pub voice_call_entry_point_parameters: Prop<VoiceCallEntryPointParameters>,
}

/// The listed values of some text within `AWS::Connect::TestCase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EntryPointType {
    /// `VOICE_CALL`
    #[formwork(name = "VOICE_CALL")]
    VoiceCall,
    /// `CHAT`
    #[formwork(name = "CHAT")]
    Chat,
}

/// The listed values of some text within `AWS::Connect::TestCase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TestCaseStatus {
    /// `SAVED`
    #[formwork(name = "SAVED")]
    Saved,
    /// `PUBLISHED`
    #[formwork(name = "PUBLISHED")]
    Published,
}

/// An object within `AWS::Connect::TestCase`.
#[derive(Property)]
#[non_exhaustive]
pub struct VoiceCallEntryPointParameters {
    /// `DestinationPhoneNumber`: text, matching `^\\+[1-9]\\d{1,14}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-testcase-voicecallentrypointparameters.html#cfn-connect-testcase-voicecallentrypointparameters-destinationphonenumber)
    #[formwork(name = "DestinationPhoneNumber", pattern = r"^\\+[1-9]\\d{1,14}$")]
    pub destination_phone_number: Prop<String>,
    /// `FlowId`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-testcase-voicecallentrypointparameters.html#cfn-connect-testcase-voicecallentrypointparameters-flowid)
    #[formwork(name = "FlowId", max_length = 500)]
    pub flow_id: Prop<String>,
    /// `SourcePhoneNumber`: text, matching `^\\+[1-9]\\d{1,14}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-testcase-voicecallentrypointparameters.html#cfn-connect-testcase-voicecallentrypointparameters-sourcephonenumber)
    #[formwork(name = "SourcePhoneNumber", pattern = r"^\\+[1-9]\\d{1,14}$")]
    pub source_phone_number: Prop<String>,
}
