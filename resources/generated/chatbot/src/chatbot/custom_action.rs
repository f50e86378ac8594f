// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Chatbot::CustomAction` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::Chatbot::CustomAction`.
///
/// `Ref` gives its `CustomActionArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-customaction.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Chatbot::CustomAction", reference = kinds::ChatbotCustomActionArn)]
#[formwork(attributes(
    custom_action_arn: kinds::ChatbotCustomActionArn = "CustomActionArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ChatbotCustomActionArn = Ref,
    accepts::ChatbotCustomActionArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("CustomActionArn"), physical_name("ActionName"),
    create_only("ActionName"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("chatbot:GetCustomAction", "chatbot:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct CustomAction {
    /// `ActionName`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9_-]{1,64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-customaction.html#cfn-chatbot-customaction-actionname)
    #[formwork(
        name = "ActionName", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9_-]{1,64}$",
    )]
    pub action_name: Prop<String>,
    /// `AliasName`: text, 1 to 30 characters, matching `^[A-Za-z0-9-_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-customaction.html#cfn-chatbot-customaction-aliasname)
    #[formwork(name = "AliasName", min_length = 1, max_length = 30, pattern = "^[A-Za-z0-9-_]+$")]
    pub alias_name: Prop<String>,
    /// `Attachments`: a list; each `CustomActionAttachment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-customaction.html#cfn-chatbot-customaction-attachments)
    #[formwork(name = "Attachments")]
    pub attachments: Prop<Vec<CustomActionAttachment>>,
    /// `Definition`, required: `CustomActionDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-customaction.html#cfn-chatbot-customaction-definition)
    #[formwork(name = "Definition", required)]
    pub definition: Prop<CustomActionDefinition>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-customaction.html#cfn-chatbot-customaction-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Chatbot::CustomAction`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomActionAttachment {
    /// `ButtonText`: text, 1 to 50 characters, matching `^[\S\s]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chatbot-customaction-customactionattachment.html#cfn-chatbot-customaction-customactionattachment-buttontext)
    #[formwork(name = "ButtonText", min_length = 1, max_length = 50, pattern = r"^[\S\s]+$")]
    pub button_text: Prop<String>,
    /// `Criteria`: a list, 1 to 5 items; each `CustomActionAttachmentCriteria`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chatbot-customaction-customactionattachment.html#cfn-chatbot-customaction-customactionattachment-criteria)
    #[formwork(name = "Criteria", min_items = 1, max_items = 5)]
    pub criteria: Prop<Vec<CustomActionAttachmentCriteria>>,
    /// `NotificationType`: text, 1 to 100 characters, matching `^[a-zA-Z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chatbot-customaction-customactionattachment.html#cfn-chatbot-customaction-customactionattachment-notificationtype)
    #[formwork(name = "NotificationType", min_length = 1, max_length = 100, pattern = "^[a-zA-Z0-9-]+$")]
    pub notification_type: Prop<String>,
    /// `Variables`: a map, 1 to 5 items, keys matching `.+`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chatbot-customaction-customactionattachment.html#cfn-chatbot-customaction-customactionattachment-variables)
    #[formwork(name = "Variables", min_items = 1, max_items = 5, key_pattern = ".+")]
    pub variables: Prop<Map<String>>,
}

/// An object within `AWS::Chatbot::CustomAction`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomActionAttachmentCriteria {
    /// `Operator`, required: `CustomActionAttachmentCriteriaOperator`. Variants: `HasValue`, `Equals`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chatbot-customaction-customactionattachmentcriteria.html#cfn-chatbot-customaction-customactionattachmentcriteria-operator)
    #[formwork(name = "Operator", required)]
    pub operator: Prop<CustomActionAttachmentCriteriaOperator>,
    /// `Value`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chatbot-customaction-customactionattachmentcriteria.html#cfn-chatbot-customaction-customactionattachmentcriteria-value)
    #[formwork(name = "Value", max_length = 1024)]
    pub value: Prop<String>,
    /// `VariableName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chatbot-customaction-customactionattachmentcriteria.html#cfn-chatbot-customaction-customactionattachmentcriteria-variablename)
    #[formwork(name = "VariableName", required)]
    pub variable_name: Prop<String>,
}

/// The listed values of some text within `AWS::Chatbot::CustomAction`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CustomActionAttachmentCriteriaOperator {
    /// `HAS_VALUE`
    #[formwork(name = "HAS_VALUE")]
    HasValue,
    /// `EQUALS`
    #[formwork(name = "EQUALS")]
    Equals,
}

/// An object within `AWS::Chatbot::CustomAction`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomActionDefinition {
    /// `CommandText`, required: text, 1 to 5000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chatbot-customaction-customactiondefinition.html#cfn-chatbot-customaction-customactiondefinition-commandtext)
    #[formwork(name = "CommandText", required, min_length = 1, max_length = 5000)]
    pub command_text: Prop<String>,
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
