// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSM::CloudConnector` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::association::Tag;
pub use super::association::TagBuilder;

/// `AWS::SSM::CloudConnector`.
///
/// `Ref` gives its `CloudConnectorArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-cloudconnector.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSM::CloudConnector", reference = kinds::OtherArn)]
#[formwork(attributes(
    cloud_connector_arn: kinds::OtherArn = "CloudConnectorArn",
    cloud_connector_id: kinds::OtherId = "CloudConnectorId",
    created_at: String = "CreatedAt",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("CloudConnectorArn"),
    create_only(
        "ConfigConnectorArn", "Configuration/AzureConfiguration/TenantId",
        "Configuration/GcpConfiguration/OrganizationId",
        "Configuration/GcpConfiguration/ServiceAccountEmail", "RoleArn",
    ),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("ssm:GetCloudConnector", "ssm:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct CloudConnector {
    /// `ConfigConnectorArn`, required: an ARN, 1 to 512 characters, matching `^arn:(?:aws(-cn|-us-gov)?|aws[a-z\-]*):config:[a-z0-9-]+:\d{12}:connector/.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-cloudconnector.html#cfn-ssm-cloudconnector-configconnectorarn)
    #[formwork(
        name = "ConfigConnectorArn", required, min_length = 1, max_length = 512,
        pattern = r"^arn:(?:aws(-cn|-us-gov)?|aws[a-z\-]*):config:[a-z0-9-]+:\d{12}:connector/.+$",
    )]
    pub config_connector_arn: Prop<AnyArn>,
    /// `Configuration`, required: `CloudConnectorConfiguration`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-cloudconnector.html#cfn-ssm-cloudconnector-configuration)
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<CloudConnectorConfiguration>,
    /// `Description`: text, 1 to 1024 characters, matching `^[\p{L}\p{Z}\p{N}\p{P}\p{M}]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-cloudconnector.html#cfn-ssm-cloudconnector-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 1024,
        pattern = r"^[\p{L}\p{Z}\p{N}\p{P}\p{M}]*$",
    )]
    pub description: Prop<String>,
    /// `DisplayName`, required: text, 1 to 256 characters, matching `^[\p{L}\p{Z}\p{N}\p{P}\p{M}]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-cloudconnector.html#cfn-ssm-cloudconnector-displayname)
    #[formwork(
        name = "DisplayName", required, min_length = 1, max_length = 256,
        pattern = r"^[\p{L}\p{Z}\p{N}\p{P}\p{M}]*$",
    )]
    pub display_name: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:aws[a-z0-9-]*:iam::\d{12}:role/[\w-/.@+=,]{1,1017}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-cloudconnector.html#cfn-ssm-cloudconnector-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z0-9-]*:iam::\d{12}:role/[\w-/.@+=,]{1,1017}$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-cloudconnector.html#cfn-ssm-cloudconnector-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SSM::CloudConnector`.
#[derive(Property)]
#[non_exhaustive]
pub struct AzureConfiguration {
    /// `ApplicationDisplayName`: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}\p{P}\p{M}]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-cloudconnector-azureconfiguration.html#cfn-ssm-cloudconnector-azureconfiguration-applicationdisplayname)
    #[formwork(
        name = "ApplicationDisplayName", max_length = 256,
        pattern = r"^([\p{L}\p{Z}\p{N}\p{P}\p{M}]*)$",
    )]
    pub application_display_name: Prop<String>,
    /// `ApplicationId`, required: text, matching `^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-cloudconnector-azureconfiguration.html#cfn-ssm-cloudconnector-azureconfiguration-applicationid)
    #[formwork(
        name = "ApplicationId", required,
        pattern = "^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$",
    )]
    pub application_id: Prop<String>,
    /// `Targets`: `ConfigurationTargets`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-cloudconnector-azureconfiguration.html#cfn-ssm-cloudconnector-azureconfiguration-targets)
    #[formwork(name = "Targets")]
    pub targets: Prop<ConfigurationTargets>,
    /// `TenantDisplayName`: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}\p{P}\p{M}]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-cloudconnector-azureconfiguration.html#cfn-ssm-cloudconnector-azureconfiguration-tenantdisplayname)
    #[formwork(name = "TenantDisplayName", max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}\p{P}\p{M}]*)$")]
    pub tenant_display_name: Prop<String>,
    /// `TenantId`, required: text, matching `^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-cloudconnector-azureconfiguration.html#cfn-ssm-cloudconnector-azureconfiguration-tenantid)
    #[formwork(
        name = "TenantId", required,
        pattern = "^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$",
    )]
    pub tenant_id: Prop<String>,
}

/// An object within `AWS::SSM::CloudConnector`.
#[derive(Property)]
#[non_exhaustive]
pub struct AzureSubscription {
    /// `DisplayName`: text, at most 128 characters, matching `^([\p{L}\p{Z}\p{N}\p{P}\p{M}]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-cloudconnector-azuresubscription.html#cfn-ssm-cloudconnector-azuresubscription-displayname)
    #[formwork(name = "DisplayName", max_length = 128, pattern = r"^([\p{L}\p{Z}\p{N}\p{P}\p{M}]*)$")]
    pub display_name: Prop<String>,
    /// `Id`, required: text, 1 to 256 characters, matching `^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-cloudconnector-azuresubscription.html#cfn-ssm-cloudconnector-azuresubscription-id)
    #[formwork(
        name = "Id", required, min_length = 1, max_length = 256,
        pattern = "^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$",
    )]
    pub id: Prop<String>,
}

/// An object within `AWS::SSM::CloudConnector`.
///
/// Set exactly one of `AzureConfiguration`, `GcpConfiguration`.
#[derive(Property)]
#[formwork(exactly_one_of("AzureConfiguration", "GcpConfiguration"))]
#[non_exhaustive]
pub struct CloudConnectorConfiguration {
    /// `AzureConfiguration`: `AzureConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-cloudconnector-cloudconnectorconfiguration.html#cfn-ssm-cloudconnector-cloudconnectorconfiguration-azureconfiguration)
    #[formwork(name = "AzureConfiguration")]
    pub azure_configuration: Prop<AzureConfiguration>,
    /// `GcpConfiguration`: `GcpConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-cloudconnector-cloudconnectorconfiguration.html#cfn-ssm-cloudconnector-cloudconnectorconfiguration-gcpconfiguration)
    #[formwork(name = "GcpConfiguration")]
    pub gcp_configuration: Prop<GcpConfiguration>,
}

/// An object within `AWS::SSM::CloudConnector`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfigurationTargets {
    /// `Subscriptions`, required: a list, 1 to 75 items; each `AzureSubscription`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-cloudconnector-configurationtargets.html#cfn-ssm-cloudconnector-configurationtargets-subscriptions)
    #[formwork(name = "Subscriptions", required, min_items = 1, max_items = 75)]
    pub subscriptions: Prop<Vec<AzureSubscription>>,
}

/// An object within `AWS::SSM::CloudConnector`.
#[derive(Property)]
#[non_exhaustive]
pub struct GcpConfiguration {
    /// `OrganizationId`: text, 1 to 19 characters, matching `^[1-9][0-9]{0,18}$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-cloudconnector-gcpconfiguration.html#cfn-ssm-cloudconnector-gcpconfiguration-organizationid)
    #[formwork(name = "OrganizationId", min_length = 1, max_length = 19, pattern = "^[1-9][0-9]{0,18}$")]
    pub organization_id: Prop<String>,
    /// `ServiceAccountEmail`, required: text, 1 to 256 characters, matching `^[a-z][a-z0-9\-]*[a-z0-9]@[a-z][a-z0-9\-]*[a-z0-9]\.iam\.gserviceaccount\.com$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-cloudconnector-gcpconfiguration.html#cfn-ssm-cloudconnector-gcpconfiguration-serviceaccountemail)
    #[formwork(
        name = "ServiceAccountEmail", required, min_length = 1, max_length = 256,
        pattern = r"^[a-z][a-z0-9\-]*[a-z0-9]@[a-z][a-z0-9\-]*[a-z0-9]\.iam\.gserviceaccount\.com$",
    )]
    pub service_account_email: Prop<String>,
    /// `Targets`: `GcpConfigurationTargets`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-cloudconnector-gcpconfiguration.html#cfn-ssm-cloudconnector-gcpconfiguration-targets)
    #[formwork(name = "Targets")]
    pub targets: Prop<GcpConfigurationTargets>,
    /// `WorkloadIdentityPoolProvider`, required: text, 1 to 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-cloudconnector-gcpconfiguration.html#cfn-ssm-cloudconnector-gcpconfiguration-workloadidentitypoolprovider)
    #[formwork(
        name = "WorkloadIdentityPoolProvider", required, min_length = 1, max_length = 256,
        pattern = "^projects/[1-9][0-9]{0,18}/locations/global/workloadIdentityPools/[a-z0-9-]{4,32}/providers/[a-z0-9-]{4,32}$",
    )]
    pub workload_identity_pool_provider: Prop<String>,
}

/// An object within `AWS::SSM::CloudConnector`.
#[derive(Property)]
#[non_exhaustive]
pub struct GcpConfigurationTargets {
    /// `Projects`, required: a list, 1 to 75 items; each `GcpProject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-cloudconnector-gcpconfigurationtargets.html#cfn-ssm-cloudconnector-gcpconfigurationtargets-projects)
    #[formwork(name = "Projects", required, min_items = 1, max_items = 75)]
    pub projects: Prop<Vec<GcpProject>>,
}

/// An object within `AWS::SSM::CloudConnector`.
#[derive(Property)]
#[non_exhaustive]
pub struct GcpProject {
    /// `ProjectDisplayName`: text, at most 128 characters, matching `^([\p{L}\p{Z}\p{N}\p{P}\p{M}]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-cloudconnector-gcpproject.html#cfn-ssm-cloudconnector-gcpproject-projectdisplayname)
    #[formwork(
        name = "ProjectDisplayName", max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}\p{P}\p{M}]*)$",
    )]
    pub project_display_name: Prop<String>,
    /// `ProjectId`, required: text, 6 to 30 characters, matching `^[a-z][a-z0-9-]{4,28}[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-cloudconnector-gcpproject.html#cfn-ssm-cloudconnector-gcpproject-projectid)
    #[formwork(
        name = "ProjectId", required, min_length = 6, max_length = 30,
        pattern = "^[a-z][a-z0-9-]{4,28}[a-z0-9]$",
    )]
    pub project_id: Prop<String>,
}
