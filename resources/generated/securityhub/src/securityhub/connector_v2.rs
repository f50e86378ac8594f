// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityHub::ConnectorV2` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Map, Prop, Property, Resource, Token};

pub use super::connector::AzureProviderConfiguration;
pub use super::connector::AzureProviderConfigurationBuilder;
pub use super::connector::AzureScopeConfiguration;
pub use super::connector::AzureScopeConfigurationBuilder;
pub use super::connector::GcpProviderConfiguration;
pub use super::connector::GcpProviderConfigurationBuilder;
pub use super::connector::GcpScopeConfiguration;
pub use super::connector::GcpScopeConfigurationBuilder;
pub use super::connector::GcpScopeConfigurationScopeType;
pub use super::connector::ScopeType;

/// `AWS::SecurityHub::ConnectorV2`.
///
/// `Ref` gives its `ConnectorArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-connectorv2.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecurityHub::ConnectorV2", reference = kinds::OtherArn)]
#[formwork(attributes(
    connector_arn: kinds::OtherArn = "ConnectorArn",
    connector_id: String = "ConnectorId",
    connector_status: String = "ConnectorStatus",
    created_at: String = "CreatedAt",
    enablement_status: String = "EnablementStatus",
    enablement_status_reason: String = "EnablementStatusReason",
    issues: Json = "Issues",
    last_checked_at: String = "LastCheckedAt",
    last_updated_at: String = "LastUpdatedAt",
    message: String = "Message",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ConnectorArn"),
    create_only(
        "KmsKeyArn", "Name", "Provider/Azure/AWSConfigConnectorArn", "Provider/GCP/AWSConfigConnectorArn",
        "Provider/ServiceNow/InstanceName",
    ),
    absent_from(
        "ap-east-2", "ap-southeast-6", "cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("securityhub:GetConnectorV2", "securityhub:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ConnectorV2 {
    /// `Description`: text, at most 256 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-connectorv2.html#cfn-securityhub-connectorv2-description)
    #[formwork(name = "Description", max_length = 256, pattern = r".*\S.*")]
    pub description: Prop<String>,
    /// `KmsKeyArn`: `KeyArn`, 20 to 2048 characters, matching `.*\S.*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-connectorv2.html#cfn-securityhub-connectorv2-kmskeyarn)
    #[formwork(name = "KmsKeyArn", min_length = 20, max_length = 2048, pattern = r".*\S.*")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `Name`, required: text, 1 to 64 characters, matching `.*\S.*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-connectorv2.html#cfn-securityhub-connectorv2-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = r".*\S.*")]
    pub name: Prop<String>,
    /// `Provider`, required: `Provider`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-connectorv2.html#cfn-securityhub-connectorv2-provider)
    #[formwork(name = "Provider", required)]
    pub provider: Prop<Provider>,
    /// `Tags`: a map, keys matching `^(?!aws:)[a-zA-Z+-=._:/]{1,128}$`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-connectorv2.html#cfn-securityhub-connectorv2-tags)
    #[formwork(name = "Tags", key_pattern = "^(?!aws:)[a-zA-Z+-=._:/]{1,128}$", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::SecurityHub::ConnectorV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct JiraCloudProviderConfiguration {
    /// `ProjectKey`, required: text, 2 to 10 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-connectorv2-jiracloudproviderconfiguration.html#cfn-securityhub-connectorv2-jiracloudproviderconfiguration-projectkey)
    #[formwork(name = "ProjectKey", required, min_length = 2, max_length = 10)]
    pub project_key: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum Provider {
    /// `JiraCloud`: `JiraCloudProviderConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-connectorv2-provider.html#cfn-securityhub-connectorv2-provider-jiracloud)
    #[formwork(name = "JiraCloud")]
    JiraCloud(Token<JiraCloudProviderConfiguration>),
    /// `ServiceNow`: `ServiceNowProviderConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-connectorv2-provider.html#cfn-securityhub-connectorv2-provider-servicenow)
    #[formwork(name = "ServiceNow")]
    ServiceNow(Token<ServiceNowProviderConfiguration>),
    /// `Azure`: `AzureProviderConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-connectorv2-provider.html#cfn-securityhub-connectorv2-provider-azure)
    #[formwork(name = "Azure")]
    Azure(Token<AzureProviderConfiguration>),
    /// `GCP`: `GcpProviderConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-connectorv2-provider.html#cfn-securityhub-connectorv2-provider-gcp)
    #[formwork(name = "GCP")]
    Gcp(Token<GcpProviderConfiguration>),
}

/// An object within `AWS::SecurityHub::ConnectorV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceNowProviderConfiguration {
    /// `InstanceName`, required: text, 1 to 128 characters. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-connectorv2-servicenowproviderconfiguration.html#cfn-securityhub-connectorv2-servicenowproviderconfiguration-instancename)
    #[formwork(name = "InstanceName", required, min_length = 1, max_length = 128)]
    pub instance_name: Prop<String>,
    /// `SecretArn`, required: `SecretArn`, 20 to 2048 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-connectorv2-servicenowproviderconfiguration.html#cfn-securityhub-connectorv2-servicenowproviderconfiguration-secretarn)
    #[formwork(name = "SecretArn", required, min_length = 20, max_length = 2048, pattern = r".*\S.*")]
    pub secret_arn: Prop<accepts::SecretArn>,
}
