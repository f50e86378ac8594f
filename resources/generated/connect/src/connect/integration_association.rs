// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::IntegrationAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::agent_status::Tag;
pub use super::agent_status::TagBuilder;

/// `AWS::Connect::IntegrationAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-integrationassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::IntegrationAssociation")]
#[formwork(attributes(
    integration_association_id: kinds::ConnectIntegrationAssociationId = "IntegrationAssociationId",
))]
#[formwork(stands_for(
    kinds::ConnectIntegrationAssociationId = "IntegrationAssociationId",
    accepts::ConnectIntegrationAssociationId = "IntegrationAssociationId",
))]
#[formwork(
    tags = "Tags", identifier("InstanceId", "IntegrationType", "IntegrationArn"),
    physical_name("InstanceId", "IntegrationType", "IntegrationArn"),
    create_only(
        "InstanceId", "IntegrationArn", "IntegrationType", "SourceApplicationName", "SourceApplicationUrl",
        "SourceType",
    ),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions(
        "connect:ListBots", "connect:ListLambdaFunctions", "connect:ListIntegrationAssociations",
        "connect:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct IntegrationAssociation {
    /// `InstanceId`, required: `ConnectInstanceArn`, 1 to 100 characters, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-integrationassociation.html#cfn-connect-integrationassociation-instanceid)
    #[formwork(
        name = "InstanceId", required, min_length = 1, max_length = 100,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$",
    )]
    pub instance_id: Prop<accepts::ConnectInstanceArn>,
    /// `IntegrationArn`, required: an ARN, 1 to 140 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-integrationassociation.html#cfn-connect-integrationassociation-integrationarn)
    #[formwork(name = "IntegrationArn", required, min_length = 1, max_length = 140)]
    pub integration_arn: Prop<AnyArn>,
    /// `IntegrationType`, required: `IntegrationType`. Variants: `LexBot`, `LambdaFunction`, `Application`, `CasesDomain`, `WisdomAssistant`, `WisdomKnowledgeBase`, `WisdomQuickResponses`, `FileScanner`, `MessageProcessor`, `QMessageTemplates`, `SesIdentity`, `Event`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-integrationassociation.html#cfn-connect-integrationassociation-integrationtype)
    #[formwork(name = "IntegrationType", required)]
    pub integration_type: Prop<IntegrationType>,
    /// `SourceApplicationName`: text, 1 to 100 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-integrationassociation.html#cfn-connect-integrationassociation-sourceapplicationname)
    #[formwork(
        name = "SourceApplicationName", min_length = 1, max_length = 100,
        pattern = "^[a-zA-Z0-9_ -]+$",
    )]
    pub source_application_name: Prop<String>,
    /// `SourceApplicationUrl`: text, 1 to 2000 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-integrationassociation.html#cfn-connect-integrationassociation-sourceapplicationurl)
    #[formwork(name = "SourceApplicationUrl", min_length = 1, max_length = 2000)]
    pub source_application_url: Prop<String>,
    /// `SourceType`: `SourceType`. Variants: `Salesforce`, `Zendesk`, `Cases`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-integrationassociation.html#cfn-connect-integrationassociation-sourcetype)
    #[formwork(name = "SourceType")]
    pub source_type: Prop<SourceType>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-integrationassociation.html#cfn-connect-integrationassociation-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Connect::IntegrationAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IntegrationType {
    /// `LEX_BOT`
    #[formwork(name = "LEX_BOT")]
    LexBot,
    /// `LAMBDA_FUNCTION`
    #[formwork(name = "LAMBDA_FUNCTION")]
    LambdaFunction,
    /// `APPLICATION`
    #[formwork(name = "APPLICATION")]
    Application,
    /// `CASES_DOMAIN`
    #[formwork(name = "CASES_DOMAIN")]
    CasesDomain,
    /// `WISDOM_ASSISTANT`
    #[formwork(name = "WISDOM_ASSISTANT")]
    WisdomAssistant,
    /// `WISDOM_KNOWLEDGE_BASE`
    #[formwork(name = "WISDOM_KNOWLEDGE_BASE")]
    WisdomKnowledgeBase,
    /// `WISDOM_QUICK_RESPONSES`
    #[formwork(name = "WISDOM_QUICK_RESPONSES")]
    WisdomQuickResponses,
    /// `FILE_SCANNER`
    #[formwork(name = "FILE_SCANNER")]
    FileScanner,
    /// `MESSAGE_PROCESSOR`
    #[formwork(name = "MESSAGE_PROCESSOR")]
    MessageProcessor,
    /// `Q_MESSAGE_TEMPLATES`
    #[formwork(name = "Q_MESSAGE_TEMPLATES")]
    QMessageTemplates,
    /// `SES_IDENTITY`
    #[formwork(name = "SES_IDENTITY")]
    SesIdentity,
    /// `EVENT`
    #[formwork(name = "EVENT")]
    Event,
}

/// The listed values of some text within `AWS::Connect::IntegrationAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SourceType {
    /// `SALESFORCE`
    #[formwork(name = "SALESFORCE")]
    Salesforce,
    /// `ZENDESK`
    #[formwork(name = "ZENDESK")]
    Zendesk,
    /// `CASES`
    #[formwork(name = "CASES")]
    Cases,
}
