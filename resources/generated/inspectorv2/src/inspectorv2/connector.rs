// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::InspectorV2::Connector` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::InspectorV2::Connector`.
///
/// `Ref` gives its `ConnectorArn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-connector.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::InspectorV2::Connector", reference = kinds::OtherArn)]
#[formwork(attributes(
    connector_arn: kinds::OtherArn = "ConnectorArn",
    created_at: String = "CreatedAt",
    enablement_status: String = "EnablementStatus",
    enablement_status_reason: String = "EnablementStatusReason",
    health: Json = "Health",
    last_updated_at: String = "LastUpdatedAt",
    provider_configuration_azure_scope_configuration_container_image_scanning_state: String = "ProviderConfiguration.Azure.ScopeConfiguration.ContainerImageScanning.State",
    provider_configuration_azure_scope_configuration_container_image_scanning_state_reason: String = "ProviderConfiguration.Azure.ScopeConfiguration.ContainerImageScanning.StateReason",
    provider_configuration_azure_scope_configuration_serverless_scanning_state: String = "ProviderConfiguration.Azure.ScopeConfiguration.ServerlessScanning.State",
    provider_configuration_azure_scope_configuration_serverless_scanning_state_reason: String = "ProviderConfiguration.Azure.ScopeConfiguration.ServerlessScanning.StateReason",
    provider_configuration_azure_scope_configuration_vm_scanning_state: String = "ProviderConfiguration.Azure.ScopeConfiguration.VmScanning.State",
    provider_configuration_azure_scope_configuration_vm_scanning_state_reason: String = "ProviderConfiguration.Azure.ScopeConfiguration.VmScanning.StateReason",
    provider_configuration_gcp_scope_configuration_container_image_scanning_state: String = "ProviderConfiguration.Gcp.ScopeConfiguration.ContainerImageScanning.State",
    provider_configuration_gcp_scope_configuration_container_image_scanning_state_reason: String = "ProviderConfiguration.Gcp.ScopeConfiguration.ContainerImageScanning.StateReason",
    provider_configuration_gcp_scope_configuration_serverless_scanning_state: String = "ProviderConfiguration.Gcp.ScopeConfiguration.ServerlessScanning.State",
    provider_configuration_gcp_scope_configuration_serverless_scanning_state_reason: String = "ProviderConfiguration.Gcp.ScopeConfiguration.ServerlessScanning.StateReason",
    provider_configuration_gcp_scope_configuration_vm_scanning_state: String = "ProviderConfiguration.Gcp.ScopeConfiguration.VmScanning.State",
    provider_configuration_gcp_scope_configuration_vm_scanning_state_reason: String = "ProviderConfiguration.Gcp.ScopeConfiguration.VmScanning.StateReason",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("ConnectorArn"),
    create_only(
        "Name", "Provider", "ProviderConfiguration/Azure/AwsConfigConnectorArn",
        "ProviderConfiguration/Gcp/AwsConfigConnectorArn",
    ),
    absent_from(
        "ap-east-2", "ap-southeast-6", "cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("inspector2:ListConnectors", "inspector2:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Connector {
    /// `Description`: text, at most 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-connector.html#cfn-inspectorv2-connector-description)
    #[formwork(name = "Description", max_length = 200)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 50 characters, matching `^[\p{L}\p{N}_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-connector.html#cfn-inspectorv2-connector-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 50, pattern = r"^[\p{L}\p{N}_-]+$")]
    pub name: Prop<String>,
    /// `Provider`, required: `CloudProvider`. Variants: `Azure`, `Gcp`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-connector.html#cfn-inspectorv2-connector-provider)
    #[formwork(name = "Provider", required)]
    pub provider: Prop<CloudProvider>,
    /// `ProviderConfiguration`, required: `ProviderConfiguration`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-connector.html#cfn-inspectorv2-connector-providerconfiguration)
    #[formwork(name = "ProviderConfiguration", required)]
    pub provider_configuration: Prop<ProviderConfiguration>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-connector.html#cfn-inspectorv2-connector-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::InspectorV2::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct AzureProviderConfiguration {
    /// `AutoInstallVMScanner`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-connector-azureproviderconfiguration.html#cfn-inspectorv2-connector-azureproviderconfiguration-autoinstallvmscanner)
    #[formwork(name = "AutoInstallVMScanner")]
    pub auto_install_vm_scanner: Prop<bool>,
    /// `AwsConfigConnectorArn`, required: an ARN, 1 to 512 characters, matching `^arn:([^:]+):config:([^:]+):([^:]+):connector/([^/]+)/([^/]+)/([^/:\s]+)$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-connector-azureproviderconfiguration.html#cfn-inspectorv2-connector-azureproviderconfiguration-awsconfigconnectorarn)
    #[formwork(
        name = "AwsConfigConnectorArn", required, min_length = 1, max_length = 512,
        pattern = r"^arn:([^:]+):config:([^:]+):([^:]+):connector/([^/]+)/([^/]+)/([^/:\s]+)$",
    )]
    pub aws_config_connector_arn: Prop<AnyArn>,
    /// `AzureRegions`, required: a list, at least 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-connector-azureproviderconfiguration.html#cfn-inspectorv2-connector-azureproviderconfiguration-azureregions)
    #[formwork(name = "AzureRegions", required, min_items = 1)]
    pub azure_regions: Prop<Vec<String>>,
    /// `ScopeConfiguration`, required: `AzureScopeConfigurationMap`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-connector-azureproviderconfiguration.html#cfn-inspectorv2-connector-azureproviderconfiguration-scopeconfiguration)
    #[formwork(name = "ScopeConfiguration", required)]
    pub scope_configuration: Prop<AzureScopeConfigurationMap>,
}

/// An object within `AWS::InspectorV2::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct AzureScopeConfigurationMap {
    /// `ContainerImageScanning`: `ScopeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-connector-azurescopeconfigurationmap.html#cfn-inspectorv2-connector-azurescopeconfigurationmap-containerimagescanning)
    #[formwork(name = "ContainerImageScanning")]
    pub container_image_scanning: Prop<ScopeConfiguration>,
    /// `ServerlessScanning`: `ScopeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-connector-azurescopeconfigurationmap.html#cfn-inspectorv2-connector-azurescopeconfigurationmap-serverlessscanning)
    #[formwork(name = "ServerlessScanning")]
    pub serverless_scanning: Prop<ScopeConfiguration>,
    /// `VmScanning`: `ScopeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-connector-azurescopeconfigurationmap.html#cfn-inspectorv2-connector-azurescopeconfigurationmap-vmscanning)
    #[formwork(name = "VmScanning")]
    pub vm_scanning: Prop<ScopeConfiguration>,
}

/// The listed values of some text within `AWS::InspectorV2::Connector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CloudProvider {
    /// `AZURE`
    #[formwork(name = "AZURE")]
    Azure,
    /// `GCP`
    #[formwork(name = "GCP")]
    Gcp,
}

/// An object within `AWS::InspectorV2::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct GcpProviderConfiguration {
    /// `AutoInstallVMScanner`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-connector-gcpproviderconfiguration.html#cfn-inspectorv2-connector-gcpproviderconfiguration-autoinstallvmscanner)
    #[formwork(name = "AutoInstallVMScanner")]
    pub auto_install_vm_scanner: Prop<bool>,
    /// `AwsConfigConnectorArn`, required: an ARN, 1 to 512 characters, matching `^arn:([^:]+):config:([^:]+):([^:]+):connector/([^/]+)/([^/]+)/([^/:\s]+)$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-connector-gcpproviderconfiguration.html#cfn-inspectorv2-connector-gcpproviderconfiguration-awsconfigconnectorarn)
    #[formwork(
        name = "AwsConfigConnectorArn", required, min_length = 1, max_length = 512,
        pattern = r"^arn:([^:]+):config:([^:]+):([^:]+):connector/([^/]+)/([^/]+)/([^/:\s]+)$",
    )]
    pub aws_config_connector_arn: Prop<AnyArn>,
    /// `GcpRegions`, required: a list, at least 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-connector-gcpproviderconfiguration.html#cfn-inspectorv2-connector-gcpproviderconfiguration-gcpregions)
    #[formwork(name = "GcpRegions", required, min_items = 1)]
    pub gcp_regions: Prop<Vec<String>>,
    /// `ScopeConfiguration`, required: `GcpScopeConfigurationMap`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-connector-gcpproviderconfiguration.html#cfn-inspectorv2-connector-gcpproviderconfiguration-scopeconfiguration)
    #[formwork(name = "ScopeConfiguration", required)]
    pub scope_configuration: Prop<GcpScopeConfigurationMap>,
}

/// An object within `AWS::InspectorV2::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct GcpScopeConfigurationMap {
    /// `ContainerImageScanning`: `ScopeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-connector-gcpscopeconfigurationmap.html#cfn-inspectorv2-connector-gcpscopeconfigurationmap-containerimagescanning)
    #[formwork(name = "ContainerImageScanning")]
    pub container_image_scanning: Prop<ScopeConfiguration>,
    /// `ServerlessScanning`: `ScopeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-connector-gcpscopeconfigurationmap.html#cfn-inspectorv2-connector-gcpscopeconfigurationmap-serverlessscanning)
    #[formwork(name = "ServerlessScanning")]
    pub serverless_scanning: Prop<ScopeConfiguration>,
    /// `VmScanning`: `ScopeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-connector-gcpscopeconfigurationmap.html#cfn-inspectorv2-connector-gcpscopeconfigurationmap-vmscanning)
    #[formwork(name = "VmScanning")]
    pub vm_scanning: Prop<ScopeConfiguration>,
}

/// An object within `AWS::InspectorV2::Connector`.
///
/// Set exactly one of `Azure`, `Gcp`.
#[derive(Property)]
#[formwork(exactly_one_of("Azure", "Gcp"))]
#[non_exhaustive]
pub struct ProviderConfiguration {
    /// `Azure`: `AzureProviderConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-connector-providerconfiguration.html#cfn-inspectorv2-connector-providerconfiguration-azure)
    #[formwork(name = "Azure")]
    pub azure: Prop<AzureProviderConfiguration>,
    /// `Gcp`: `GcpProviderConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-connector-providerconfiguration.html#cfn-inspectorv2-connector-providerconfiguration-gcp)
    #[formwork(name = "Gcp")]
    pub gcp: Prop<GcpProviderConfiguration>,
}

/// An object within `AWS::InspectorV2::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScopeConfiguration {
    /// `ScopeType`, required: `ScopeType`. Variants: `Tenant`, `Subscription`, `Organization`, `Project`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-connector-scopeconfiguration.html#cfn-inspectorv2-connector-scopeconfiguration-scopetype)
    #[formwork(name = "ScopeType", required)]
    pub scope_type: Prop<ScopeType>,
    /// `ScopeValues`: a list, at most 100 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-connector-scopeconfiguration.html#cfn-inspectorv2-connector-scopeconfiguration-scopevalues)
    #[formwork(name = "ScopeValues", max_items = 100)]
    pub scope_values: Prop<Vec<String>>,
    /// `State`: `ScopeState`. Variants: `Active`, `Pending`, `Error`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-connector-scopeconfiguration.html#cfn-inspectorv2-connector-scopeconfiguration-state)
    #[formwork(name = "State")]
    pub state: Prop<ScopeState>,
    /// `StateReason`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-connector-scopeconfiguration.html#cfn-inspectorv2-connector-scopeconfiguration-statereason)
    #[formwork(name = "StateReason")]
    pub state_reason: Prop<String>,
}

/// The listed values of some text within `AWS::InspectorV2::Connector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScopeState {
    /// `ACTIVE`
    #[formwork(name = "ACTIVE")]
    Active,
    /// `PENDING`
    #[formwork(name = "PENDING")]
    Pending,
    /// `ERROR`
    #[formwork(name = "ERROR")]
    Error,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::InspectorV2::Connector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScopeType {
    /// `TENANT`
    #[formwork(name = "TENANT")]
    Tenant,
    /// `SUBSCRIPTION`
    #[formwork(name = "SUBSCRIPTION")]
    Subscription,
    /// `ORGANIZATION`
    #[formwork(name = "ORGANIZATION")]
    Organization,
    /// `PROJECT`
    #[formwork(name = "PROJECT")]
    Project,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching a pattern.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^[a-zA-Z0-9 _.:/=+\-@]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching a pattern.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^[a-zA-Z0-9 _.:/=+\-@]*$")]
    pub value: Prop<String>,
}
