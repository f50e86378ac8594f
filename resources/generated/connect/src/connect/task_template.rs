// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::TaskTemplate` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::agent_status::Tag;
pub use super::agent_status::TagBuilder;

/// `AWS::Connect::TaskTemplate`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-tasktemplate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::TaskTemplate", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("connect:GetTaskTemplate"),
)]
#[non_exhaustive]
pub struct TaskTemplate {
    /// `ClientToken`: text, at most 500 characters, matching `^$|[0-9a-f]{8}-[0-9a-f]{4}-[0-5][0-9a-f]{3}-[089ab][0-9a-f]{3}-[0-9a-f]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-tasktemplate.html#cfn-connect-tasktemplate-clienttoken)
    #[formwork(
        name = "ClientToken", max_length = 500,
        pattern = "^$|[0-9a-f]{8}-[0-9a-f]{4}-[0-5][0-9a-f]{3}-[089ab][0-9a-f]{3}-[0-9a-f]{12}$",
    )]
    pub client_token: Prop<String>,
    /// `Constraints`: `Constraints`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-tasktemplate.html#cfn-connect-tasktemplate-constraints)
    #[formwork(name = "Constraints")]
    pub constraints: Prop<Constraints>,
    /// `ContactFlowArn`: `ConnectContactFlowArn` or `ConnectContactFlowVersionArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-tasktemplate.html#cfn-connect-tasktemplate-contactflowarn)
    #[formwork(
        name = "ContactFlowArn",
        pattern = "^$|arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*/contact-flow/[-a-zA-Z0-9]*(:[a-zA-Z0-9-]+)?$",
    )]
    pub contact_flow_arn: Prop<accepts::ConnectContactFlowArnOrSimilar>,
    /// `ContactHooks`: `ContactHooks`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-tasktemplate.html#cfn-connect-tasktemplate-contacthooks)
    #[formwork(name = "ContactHooks")]
    pub contact_hooks: Prop<ContactHooks>,
    /// `Defaults`: a list, at most 50 items; each `DefaultFieldValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-tasktemplate.html#cfn-connect-tasktemplate-defaults)
    #[formwork(name = "Defaults", max_items = 50)]
    pub defaults: Prop<Vec<DefaultFieldValue>>,
    /// `Description`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-tasktemplate.html#cfn-connect-tasktemplate-description)
    #[formwork(name = "Description", max_length = 255)]
    pub description: Prop<String>,
    /// `Fields`: a list, at most 50 items; each `Field`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-tasktemplate.html#cfn-connect-tasktemplate-fields)
    #[formwork(name = "Fields", max_items = 50)]
    pub fields: Prop<Vec<Field>>,
    /// `InstanceArn`, required: `ConnectInstanceArn`, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-tasktemplate.html#cfn-connect-tasktemplate-instancearn)
    #[formwork(
        name = "InstanceArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$",
    )]
    pub instance_arn: Prop<accepts::ConnectInstanceArn>,
    /// `Name`: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-tasktemplate.html#cfn-connect-tasktemplate-name)
    #[formwork(name = "Name", min_length = 1, max_length = 100)]
    pub name: Prop<String>,
    /// `SelfAssignContactFlowArn`: an ARN, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-tasktemplate.html#cfn-connect-tasktemplate-selfassigncontactflowarn)
    #[formwork(
        name = "SelfAssignContactFlowArn",
        pattern = "^$|arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*/contact-flow/[-a-zA-Z0-9]*(:[a-zA-Z0-9-]+)?$",
    )]
    pub self_assign_contact_flow_arn: Prop<AnyArn>,
    /// `Status`: `Status`. Variants: `Active`, `Inactive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-tasktemplate.html#cfn-connect-tasktemplate-status)
    #[formwork(name = "Status")]
    pub status: Prop<Status>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-tasktemplate.html#cfn-connect-tasktemplate-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Connect::TaskTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct Constraints {
    /// `InvisibleFields`: a list, at most 50 items; each `InvisibleFieldInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-tasktemplate-constraints.html#cfn-connect-tasktemplate-constraints-invisiblefields)
    #[formwork(name = "InvisibleFields", max_items = 50)]
    pub invisible_fields: Prop<Vec<InvisibleFieldInfo>>,
    /// `ReadOnlyFields`: a list, at most 50 items; each `ReadOnlyFieldInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-tasktemplate-constraints.html#cfn-connect-tasktemplate-constraints-readonlyfields)
    #[formwork(name = "ReadOnlyFields", max_items = 50)]
    pub read_only_fields: Prop<Vec<ReadOnlyFieldInfo>>,
    /// `RequiredFields`: a list, at most 50 items; each `RequiredFieldInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-tasktemplate-constraints.html#cfn-connect-tasktemplate-constraints-requiredfields)
    #[formwork(name = "RequiredFields", max_items = 50)]
    pub required_fields: Prop<Vec<RequiredFieldInfo>>,
}

/// An object within `AWS::Connect::TaskTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContactHooks {
    /// `WrapUpFlowArn`: `ConnectContactFlowArn` or `ConnectContactFlowVersionArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-tasktemplate-contacthooks.html#cfn-connect-tasktemplate-contacthooks-wrapupflowarn)
    #[formwork(
        name = "WrapUpFlowArn",
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*/flow-module/[-a-zA-Z0-9]*$",
    )]
    pub wrap_up_flow_arn: Prop<accepts::ConnectContactFlowArnOrSimilar>,
}

/// An object within `AWS::Connect::TaskTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultFieldValue {
    /// `DefaultValue`, required: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-tasktemplate-defaultfieldvalue.html#cfn-connect-tasktemplate-defaultfieldvalue-defaultvalue)
    #[formwork(name = "DefaultValue", required, min_length = 1, max_length = 4096)]
    pub default_value: Prop<String>,
    /// `Id`, required: `FieldIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-tasktemplate-defaultfieldvalue.html#cfn-connect-tasktemplate-defaultfieldvalue-id)
    #[formwork(name = "Id", required)]
    pub id: Prop<FieldIdentifier>,
}

/// An object within `AWS::Connect::TaskTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct Field {
    /// `Description`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-tasktemplate-field.html#cfn-connect-tasktemplate-field-description)
    #[formwork(name = "Description", max_length = 255)]
    pub description: Prop<String>,
    /// `Id`, required: `FieldIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-tasktemplate-field.html#cfn-connect-tasktemplate-field-id)
    #[formwork(name = "Id", required)]
    pub id: Prop<FieldIdentifier>,
    /// `SingleSelectOptions`: a list, at most 50 items; each text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-tasktemplate-field.html#cfn-connect-tasktemplate-field-singleselectoptions)
    #[formwork(name = "SingleSelectOptions", max_items = 50, items(min_length = 1, max_length = 100))]
    pub single_select_options: Prop<Vec<String>>,
    /// `Type`, required: `FieldType`. Variants: `Name`, `Description`, `ScheduledTime`, `QuickConnect`, `Url`, `Number`, `Text`, `TextArea`, `DateTime`, `Boolean`, `SingleSelect`, `Email` and 2 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-tasktemplate-field.html#cfn-connect-tasktemplate-field-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<FieldType>,
}

/// An object within `AWS::Connect::TaskTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldIdentifier {
    /// `Name`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-tasktemplate-fieldidentifier.html#cfn-connect-tasktemplate-fieldidentifier-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 100)]
    pub name: Prop<String>,
}

/// The listed values of some text within `AWS::Connect::TaskTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FieldType {
    /// `NAME`
    #[formwork(name = "NAME")]
    Name,
    /// `DESCRIPTION`
    #[formwork(name = "DESCRIPTION")]
    Description,
    /// `SCHEDULED_TIME`
    #[formwork(name = "SCHEDULED_TIME")]
    ScheduledTime,
    /// `QUICK_CONNECT`
    #[formwork(name = "QUICK_CONNECT")]
    QuickConnect,
    /// `URL`
    #[formwork(name = "URL")]
    Url,
    /// `NUMBER`
    #[formwork(name = "NUMBER")]
    Number,
    /// `TEXT`
    #[formwork(name = "TEXT")]
    Text,
    /// `TEXT_AREA`
    #[formwork(name = "TEXT_AREA")]
    TextArea,
    /// `DATE_TIME`
    #[formwork(name = "DATE_TIME")]
    DateTime,
    /// `BOOLEAN`
    #[formwork(name = "BOOLEAN")]
    Boolean,
    /// `SINGLE_SELECT`
    #[formwork(name = "SINGLE_SELECT")]
    SingleSelect,
    /// `EMAIL`
    #[formwork(name = "EMAIL")]
    Email,
    /// `EXPIRY_DURATION`
    #[formwork(name = "EXPIRY_DURATION")]
    ExpiryDuration,
    /// `SELF_ASSIGN`
    #[formwork(name = "SELF_ASSIGN")]
    SelfAssign,
}

/// An object within `AWS::Connect::TaskTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct InvisibleFieldInfo {
    /// `Id`, required: `FieldIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-tasktemplate-invisiblefieldinfo.html#cfn-connect-tasktemplate-invisiblefieldinfo-id)
    #[formwork(name = "Id", required)]
    pub id: Prop<FieldIdentifier>,
}

/// An object within `AWS::Connect::TaskTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReadOnlyFieldInfo {
    /// `Id`, required: `FieldIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-tasktemplate-readonlyfieldinfo.html#cfn-connect-tasktemplate-readonlyfieldinfo-id)
    #[formwork(name = "Id", required)]
    pub id: Prop<FieldIdentifier>,
}

/// An object within `AWS::Connect::TaskTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct RequiredFieldInfo {
    /// `Id`, required: `FieldIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-tasktemplate-requiredfieldinfo.html#cfn-connect-tasktemplate-requiredfieldinfo-id)
    #[formwork(name = "Id", required)]
    pub id: Prop<FieldIdentifier>,
}

/// The listed values of some text within `AWS::Connect::TaskTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Status {
    /// `ACTIVE`
    #[formwork(name = "ACTIVE")]
    Active,
    /// `INACTIVE`
    #[formwork(name = "INACTIVE")]
    Inactive,
}
