// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::Queue` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::agent_status::Tag;
pub use super::agent_status::TagBuilder;

/// `AWS::Connect::Queue`.
///
/// `Ref` gives its `QueueArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-queue.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::Queue", reference = kinds::ConnectQueueArn)]
#[formwork(attributes(
    last_modified_region: String = "LastModifiedRegion",
    last_modified_time: f64 = "LastModifiedTime",
    queue_arn: kinds::ConnectQueueArn = "QueueArn",
    r#type: String = "Type",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ConnectQueueArn = Ref,
    accepts::ConnectQueueArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("QueueArn"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions(
        "connect:DescribeQueue", "connect:ListQueueQuickConnects", "connect:ListQueueEmailAddresses",
        "connect:ListQueueAgentGroups",
    ),
)]
#[non_exhaustive]
pub struct Queue {
    /// `AdditionalEmailAddresses`: a list, at most 50 items; each `EmailAddress`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-queue.html#cfn-connect-queue-additionalemailaddresses)
    #[formwork(name = "AdditionalEmailAddresses", max_items = 50)]
    pub additional_email_addresses: Prop<Vec<EmailAddress>>,
    /// `Description`: text, 1 to 250 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-queue.html#cfn-connect-queue-description)
    #[formwork(name = "Description", min_length = 1, max_length = 250)]
    pub description: Prop<String>,
    /// `HoursOfOperationArn`, required: `ConnectHoursOfOperationArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-queue.html#cfn-connect-queue-hoursofoperationarn)
    #[formwork(
        name = "HoursOfOperationArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*/operating-hours/[-a-zA-Z0-9]*$",
    )]
    pub hours_of_operation_arn: Prop<accepts::ConnectHoursOfOperationArn>,
    /// `InstanceArn`, required: `ConnectInstanceArn`, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-queue.html#cfn-connect-queue-instancearn)
    #[formwork(
        name = "InstanceArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$",
    )]
    pub instance_arn: Prop<accepts::ConnectInstanceArn>,
    /// `MaxContacts`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-queue.html#cfn-connect-queue-maxcontacts)
    #[formwork(name = "MaxContacts", min = 0)]
    pub max_contacts: Prop<i64>,
    /// `Name`, required: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-queue.html#cfn-connect-queue-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 127)]
    pub name: Prop<String>,
    /// `OutboundCallerConfig`: `OutboundCallerConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-queue.html#cfn-connect-queue-outboundcallerconfig)
    #[formwork(name = "OutboundCallerConfig")]
    pub outbound_caller_config: Prop<OutboundCallerConfig>,
    /// `OutboundEmailConfig`: `OutboundEmailConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-queue.html#cfn-connect-queue-outboundemailconfig)
    #[formwork(name = "OutboundEmailConfig")]
    pub outbound_email_config: Prop<OutboundEmailConfig>,
    /// `QuickConnectArns`: a list; each `ConnectQuickConnectArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-queue.html#cfn-connect-queue-quickconnectarns)
    #[formwork(
        name = "QuickConnectArns",
        items(pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*/transfer-destination/[-a-zA-Z0-9]*$"),
    )]
    pub quick_connect_arns: Prop<Vec<accepts::ConnectQuickConnectArn>>,
    /// `Status`: `QueueStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-queue.html#cfn-connect-queue-status)
    #[formwork(name = "Status")]
    pub status: Prop<QueueStatus>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-queue.html#cfn-connect-queue-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Connect::Queue`.
#[derive(Property)]
#[non_exhaustive]
pub struct EmailAddress {
    /// `EmailAddressArn`, required: `ConnectEmailAddressArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-queue-emailaddress.html#cfn-connect-queue-emailaddress-emailaddressarn)
    #[formwork(
        name = "EmailAddressArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-f0-9]{8}-[-a-f0-9]{4}-[-a-f0-9]{4}-[-a-f0-9]{4}-[-a-f0-9]{12}/email-address/[-a-f0-9]{8}-[-a-f0-9]{4}-[-a-f0-9]{4}-[-a-f0-9]{4}-[-a-f0-9]{12}$",
    )]
    pub email_address_arn: Prop<accepts::ConnectEmailAddressArn>,
}

/// An object within `AWS::Connect::Queue`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutboundCallerConfig {
    /// `OutboundCallerIdName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-queue-outboundcallerconfig.html#cfn-connect-queue-outboundcallerconfig-outboundcalleridname)
    #[formwork(name = "OutboundCallerIdName", min_length = 1, max_length = 255)]
    pub outbound_caller_id_name: Prop<String>,
    /// `OutboundCallerIdNumberArn`: `ConnectPhoneNumberArn`, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:phone-number/[-a-zA-Z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-queue-outboundcallerconfig.html#cfn-connect-queue-outboundcallerconfig-outboundcalleridnumberarn)
    #[formwork(
        name = "OutboundCallerIdNumberArn",
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:phone-number/[-a-zA-Z0-9]*$",
    )]
    pub outbound_caller_id_number_arn: Prop<accepts::ConnectPhoneNumberArn>,
    /// `OutboundFlowArn`: `ConnectContactFlowArn` or `ConnectContactFlowVersionArn`, 1 to 500 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-queue-outboundcallerconfig.html#cfn-connect-queue-outboundcallerconfig-outboundflowarn)
    #[formwork(
        name = "OutboundFlowArn", min_length = 1, max_length = 500,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*/contact-flow/[-a-zA-Z0-9]*(:[a-zA-Z0-9-]+)?$",
    )]
    pub outbound_flow_arn: Prop<accepts::ConnectContactFlowArnOrSimilar>,
}

/// An object within `AWS::Connect::Queue`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutboundEmailConfig {
    /// `OutboundEmailAddressId`: `ConnectEmailAddressArn`, 1 to 500 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-queue-outboundemailconfig.html#cfn-connect-queue-outboundemailconfig-outboundemailaddressid)
    #[formwork(
        name = "OutboundEmailAddressId", min_length = 1, max_length = 500,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*/email-address/[-a-zA-Z0-9]*$",
    )]
    pub outbound_email_address_id: Prop<accepts::ConnectEmailAddressArn>,
}

/// The listed values of some text within `AWS::Connect::Queue`.
#[derive(Enum)]
#[non_exhaustive]
pub enum QueueStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}
