// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::QuickConnect` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::agent_status::Tag;
pub use super::agent_status::TagBuilder;

/// `AWS::Connect::QuickConnect`.
///
/// `Ref` gives its `QuickConnectArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-quickconnect.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::QuickConnect", reference = kinds::ConnectQuickConnectArn)]
#[formwork(attributes(
    quick_connect_arn: kinds::ConnectQuickConnectArn = "QuickConnectArn",
    quick_connect_type: String = "QuickConnectType",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ConnectQuickConnectArn = Ref,
    accepts::ConnectQuickConnectArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("QuickConnectArn"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("connect:DescribeQuickConnect"),
)]
#[non_exhaustive]
pub struct QuickConnect {
    /// `Description`: text, 1 to 250 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-quickconnect.html#cfn-connect-quickconnect-description)
    #[formwork(name = "Description", min_length = 1, max_length = 250)]
    pub description: Prop<String>,
    /// `InstanceArn`, required: `ConnectInstanceArn`, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-quickconnect.html#cfn-connect-quickconnect-instancearn)
    #[formwork(
        name = "InstanceArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$",
    )]
    pub instance_arn: Prop<accepts::ConnectInstanceArn>,
    /// `Name`, required: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-quickconnect.html#cfn-connect-quickconnect-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 127)]
    pub name: Prop<String>,
    /// `QuickConnectConfig`, required: `QuickConnectConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-quickconnect.html#cfn-connect-quickconnect-quickconnectconfig)
    #[formwork(name = "QuickConnectConfig", required)]
    pub quick_connect_config: Prop<QuickConnectConfig>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-quickconnect.html#cfn-connect-quickconnect-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Connect::QuickConnect`.
#[derive(Property)]
#[non_exhaustive]
pub struct FlowQuickConnectConfig {
    /// `ContactFlowArn`, required: `ConnectContactFlowArn` or `ConnectContactFlowVersionArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-quickconnect-flowquickconnectconfig.html#cfn-connect-quickconnect-flowquickconnectconfig-contactflowarn)
    #[formwork(
        name = "ContactFlowArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*/contact-flow/[-a-zA-Z0-9]*(:[a-zA-Z0-9-]+)?$",
    )]
    pub contact_flow_arn: Prop<accepts::ConnectContactFlowArnOrSimilar>,
}

/// An object within `AWS::Connect::QuickConnect`.
#[derive(Property)]
#[non_exhaustive]
pub struct PhoneNumberQuickConnectConfig {
    /// `PhoneNumber`, required: text, matching `^\+[1-9]\d{1,14}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-quickconnect-phonenumberquickconnectconfig.html#cfn-connect-quickconnect-phonenumberquickconnectconfig-phonenumber)
    #[formwork(name = "PhoneNumber", required, pattern = r"^\+[1-9]\d{1,14}$")]
    pub phone_number: Prop<String>,
}

/// An object within `AWS::Connect::QuickConnect`.
#[derive(Property)]
#[non_exhaustive]
pub struct QueueQuickConnectConfig {
    /// `ContactFlowArn`, required: `ConnectContactFlowArn` or `ConnectContactFlowVersionArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-quickconnect-queuequickconnectconfig.html#cfn-connect-quickconnect-queuequickconnectconfig-contactflowarn)
    #[formwork(
        name = "ContactFlowArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*/contact-flow/[-a-zA-Z0-9]*(:[a-zA-Z0-9-]+)?$",
    )]
    pub contact_flow_arn: Prop<accepts::ConnectContactFlowArnOrSimilar>,
    /// `QueueArn`, required: `ConnectQueueArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-quickconnect-queuequickconnectconfig.html#cfn-connect-quickconnect-queuequickconnectconfig-queuearn)
    #[formwork(
        name = "QueueArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*/queue/[-a-zA-Z0-9]*$",
    )]
    pub queue_arn: Prop<accepts::ConnectQueueArn>,
}

/// An object within `AWS::Connect::QuickConnect`.
#[derive(Property)]
#[non_exhaustive]
pub struct QuickConnectConfig {
    /// `FlowConfig`: `FlowQuickConnectConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-quickconnect-quickconnectconfig.html#cfn-connect-quickconnect-quickconnectconfig-flowconfig)
    #[formwork(name = "FlowConfig")]
    pub flow_config: Prop<FlowQuickConnectConfig>,
    /// `PhoneConfig`: `PhoneNumberQuickConnectConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-quickconnect-quickconnectconfig.html#cfn-connect-quickconnect-quickconnectconfig-phoneconfig)
    #[formwork(name = "PhoneConfig")]
    pub phone_config: Prop<PhoneNumberQuickConnectConfig>,
    /// `QueueConfig`: `QueueQuickConnectConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-quickconnect-quickconnectconfig.html#cfn-connect-quickconnect-quickconnectconfig-queueconfig)
    #[formwork(name = "QueueConfig")]
    pub queue_config: Prop<QueueQuickConnectConfig>,
    /// `QuickConnectType`, required: `QuickConnectType`. Variants: `PhoneNumber`, `Queue`, `User`, `Flow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-quickconnect-quickconnectconfig.html#cfn-connect-quickconnect-quickconnectconfig-quickconnecttype)
    #[formwork(name = "QuickConnectType", required)]
    pub quick_connect_type: Prop<QuickConnectType>,
    /// `UserConfig`: `UserQuickConnectConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-quickconnect-quickconnectconfig.html#cfn-connect-quickconnect-quickconnectconfig-userconfig)
    #[formwork(name = "UserConfig")]
    pub user_config: Prop<UserQuickConnectConfig>,
}

/// The listed values of some text within `AWS::Connect::QuickConnect`.
#[derive(Enum)]
#[non_exhaustive]
pub enum QuickConnectType {
    /// `PHONE_NUMBER`
    #[formwork(name = "PHONE_NUMBER")]
    PhoneNumber,
    /// `QUEUE`
    #[formwork(name = "QUEUE")]
    Queue,
    /// `USER`
    #[formwork(name = "USER")]
    User,
    /// `FLOW`
    #[formwork(name = "FLOW")]
    Flow,
}

/// An object within `AWS::Connect::QuickConnect`.
#[derive(Property)]
#[non_exhaustive]
pub struct UserQuickConnectConfig {
    /// `ContactFlowArn`, required: `ConnectContactFlowArn` or `ConnectContactFlowVersionArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-quickconnect-userquickconnectconfig.html#cfn-connect-quickconnect-userquickconnectconfig-contactflowarn)
    #[formwork(
        name = "ContactFlowArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*/contact-flow/[-a-zA-Z0-9]*(:[a-zA-Z0-9-]+)?$",
    )]
    pub contact_flow_arn: Prop<accepts::ConnectContactFlowArnOrSimilar>,
    /// `UserArn`, required: `ConnectUserArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-quickconnect-userquickconnectconfig.html#cfn-connect-quickconnect-userquickconnectconfig-userarn)
    #[formwork(
        name = "UserArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*/agent/[-a-zA-Z0-9]*$",
    )]
    pub user_arn: Prop<accepts::ConnectUserArn>,
}
