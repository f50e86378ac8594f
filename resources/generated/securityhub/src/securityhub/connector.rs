// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityHub::Connector` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource, Token};

/// `AWS::SecurityHub::Connector`.
///
/// `Ref` gives its `ConnectorArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-connector.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecurityHub::Connector", reference = kinds::OtherArn)]
#[formwork(attributes(
    connector_arn: kinds::OtherArn = "ConnectorArn",
    connector_id: kinds::OtherId = "ConnectorId",
    connector_status: String = "ConnectorStatus",
    created_at: String = "CreatedAt",
    created_by: String = "CreatedBy",
    enablement_status: String = "EnablementStatus",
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
        "Name", "Provider/Azure/AWSConfigConnectorArn", "Provider/GCP/AWSConfigConnectorArn",
    ),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("securityhub:GetConnector", "securityhub:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Connector {
    /// `Description`: text, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-connector.html#cfn-securityhub-connector-description)
    #[formwork(name = "Description", pattern = r"\S")]
    pub description: Prop<String>,
    /// `Name`, required: text, matching `\S`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-connector.html#cfn-securityhub-connector-name)
    #[formwork(name = "Name", required, pattern = r"\S")]
    pub name: Prop<String>,
    /// `Provider`, required: `Provider`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-connector.html#cfn-securityhub-connector-provider)
    #[formwork(name = "Provider", required)]
    pub provider: Prop<Provider>,
    /// `Tags`: a map, keys matching `^(?!aws:)[a-zA-Z+-=._:/]{1,128}$`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-connector.html#cfn-securityhub-connector-tags)
    #[formwork(name = "Tags", key_pattern = "^(?!aws:)[a-zA-Z+-=._:/]{1,128}$", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::SecurityHub::Connector` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AzureProviderConfiguration {
    /// `AWSConfigConnectorArn`, required: an ARN. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-connector-azureproviderconfiguration.html#cfn-securityhub-connector-azureproviderconfiguration-awsconfigconnectorarn)
    #[formwork(name = "AWSConfigConnectorArn", required)]
    pub aws_config_connector_arn: Prop<AnyArn>,
    /// `AzureRegions`, required: a list without repeats, 1 to 100 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-connector-azureproviderconfiguration.html#cfn-securityhub-connector-azureproviderconfiguration-azureregions)
    #[formwork(name = "AzureRegions", required, min_items = 1, max_items = 100, unique_items)]
    pub azure_regions: Prop<Vec<String>>,
    /// `ScopeConfiguration`, required: `AzureScopeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-connector-azureproviderconfiguration.html#cfn-securityhub-connector-azureproviderconfiguration-scopeconfiguration)
    #[formwork(name = "ScopeConfiguration", required)]
    pub scope_configuration: Prop<AzureScopeConfiguration>,
}

/// An object within `AWS::SecurityHub::Connector` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AzureScopeConfiguration {
    /// `ScopeType`, required: `ScopeType`. Variants: `Tenant`, `Subscription`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-connector-azurescopeconfiguration.html#cfn-securityhub-connector-azurescopeconfiguration-scopetype)
    #[formwork(name = "ScopeType", required)]
    pub scope_type: Prop<ScopeType>,
    /// `ScopeValues`: a list without repeats, at most 100 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-connector-azurescopeconfiguration.html#cfn-securityhub-connector-azurescopeconfiguration-scopevalues)
    #[formwork(name = "ScopeValues", max_items = 100, unique_items)]
    pub scope_values: Prop<Vec<String>>,
}

/// An object within `AWS::SecurityHub::Connector` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GcpProviderConfiguration {
    /// `AWSConfigConnectorArn`, required: an ARN. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-connector-gcpproviderconfiguration.html#cfn-securityhub-connector-gcpproviderconfiguration-awsconfigconnectorarn)
    #[formwork(name = "AWSConfigConnectorArn", required)]
    pub aws_config_connector_arn: Prop<AnyArn>,
    /// `GCPRegions`, required: a list without repeats, 1 to 256 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-connector-gcpproviderconfiguration.html#cfn-securityhub-connector-gcpproviderconfiguration-gcpregions)
    #[formwork(name = "GCPRegions", required, min_items = 1, max_items = 256, unique_items)]
    pub gcp_regions: Prop<Vec<String>>,
    /// `ScopeConfiguration`, required: `GcpScopeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-connector-gcpproviderconfiguration.html#cfn-securityhub-connector-gcpproviderconfiguration-scopeconfiguration)
    #[formwork(name = "ScopeConfiguration", required)]
    pub scope_configuration: Prop<GcpScopeConfiguration>,
}

/// An object within `AWS::SecurityHub::Connector` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GcpScopeConfiguration {
    /// `ScopeType`, required: `GcpScopeConfigurationScopeType`. Variants: `Project`, `Organization`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-connector-gcpscopeconfiguration.html#cfn-securityhub-connector-gcpscopeconfiguration-scopetype)
    #[formwork(name = "ScopeType", required)]
    pub scope_type: Prop<GcpScopeConfigurationScopeType>,
    /// `ScopeValues`: a list without repeats, at most 100 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-connector-gcpscopeconfiguration.html#cfn-securityhub-connector-gcpscopeconfiguration-scopevalues)
    #[formwork(name = "ScopeValues", max_items = 100, unique_items)]
    pub scope_values: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::SecurityHub::Connector` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum GcpScopeConfigurationScopeType {
    /// `PROJECT`
    #[formwork(name = "PROJECT")]
    Project,
    /// `ORGANIZATION`
    #[formwork(name = "ORGANIZATION")]
    Organization,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum Provider {
    /// `Azure`: `AzureProviderConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-connector-provider.html#cfn-securityhub-connector-provider-azure)
    #[formwork(name = "Azure")]
    Azure(Token<AzureProviderConfiguration>),
    /// `GCP`: `GcpProviderConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-connector-provider.html#cfn-securityhub-connector-provider-gcp)
    #[formwork(name = "GCP")]
    Gcp(Token<GcpProviderConfiguration>),
}

/// The listed values of some text within `AWS::SecurityHub::Connector` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScopeType {
    /// `TENANT`
    #[formwork(name = "TENANT")]
    Tenant,
    /// `SUBSCRIPTION`
    #[formwork(name = "SUBSCRIPTION")]
    Subscription,
}
