// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Logs::Integration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Logs::Integration`.
///
/// `Ref` gives its `IntegrationName`. Deleting it loses data or an identity. A replacement deletes the old
/// resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-integration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Logs::Integration", reference = kinds::OtherId)]
#[formwork(attributes(
    integration_name: kinds::OtherId = Ref,
    integration_status: String = "IntegrationStatus",
))]
#[formwork(
    stateful, delete_then_create, identifier("IntegrationName"), physical_name("IntegrationName"),
    create_only("IntegrationName", "IntegrationType", "ResourceConfig"),
    write_only("ResourceConfig"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("logs:GetIntegration"),
)]
#[non_exhaustive]
pub struct Integration {
    /// `IntegrationName`, required: text, 1 to 50 characters, matching `[\.\-_/#A-Za-z0-9]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-integration.html#cfn-logs-integration-integrationname)
    #[formwork(
        name = "IntegrationName", required, min_length = 1, max_length = 50,
        pattern = r"[\.\-_/#A-Za-z0-9]+",
    )]
    pub integration_name: Prop<String>,
    /// `IntegrationType`, required: `IntegrationType`. Variants: `Opensearch`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-integration.html#cfn-logs-integration-integrationtype)
    #[formwork(name = "IntegrationType", required)]
    pub integration_type: Prop<IntegrationType>,
    /// `ResourceConfig`, required: `ResourceConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-integration.html#cfn-logs-integration-resourceconfig)
    #[formwork(name = "ResourceConfig", required)]
    pub resource_config: Prop<ResourceConfig>,
}

/// The listed values of some text within `AWS::Logs::Integration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IntegrationType {
    /// `OPENSEARCH`
    #[formwork(name = "OPENSEARCH")]
    Opensearch,
}

/// An object within `AWS::Logs::Integration`.
#[derive(Property)]
#[non_exhaustive]
pub struct OpenSearchResourceConfig {
    /// `ApplicationARN`: an ARN, 20 to 2048 characters, matching `[\w#+=/:,.@-]*\*?`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-integration-opensearchresourceconfig.html#cfn-logs-integration-opensearchresourceconfig-applicationarn)
    #[formwork(name = "ApplicationARN", min_length = 20, max_length = 2048, pattern = r"[\w#+=/:,.@-]*\*?")]
    pub application_arn: Prop<AnyArn>,
    /// `DashboardViewerPrincipals`, required: a list; each text, 20 to 2048 characters, matching `[\w#+=/:,.@-]*\*?`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-integration-opensearchresourceconfig.html#cfn-logs-integration-opensearchresourceconfig-dashboardviewerprincipals)
    #[formwork(
        name = "DashboardViewerPrincipals", required,
        items(min_length = 20, max_length = 2048, pattern = r"[\w#+=/:,.@-]*\*?"),
    )]
    pub dashboard_viewer_principals: Prop<Vec<String>>,
    /// `DataSourceRoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `[\w#+=/:,.@-]*\*?`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-integration-opensearchresourceconfig.html#cfn-logs-integration-opensearchresourceconfig-datasourcerolearn)
    #[formwork(
        name = "DataSourceRoleArn", required, min_length = 20, max_length = 2048,
        pattern = r"[\w#+=/:,.@-]*\*?",
    )]
    pub data_source_role_arn: Prop<accepts::RoleArn>,
    /// `KmsKeyArn`: `KeyArn`, 20 to 2048 characters, matching `[\w#+=/:,.@-]*\*?`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-integration-opensearchresourceconfig.html#cfn-logs-integration-opensearchresourceconfig-kmskeyarn)
    #[formwork(name = "KmsKeyArn", min_length = 20, max_length = 2048, pattern = r"[\w#+=/:,.@-]*\*?")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `RetentionDays`: an integer, 1 to 3650, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-integration-opensearchresourceconfig.html#cfn-logs-integration-opensearchresourceconfig-retentiondays)
    #[formwork(name = "RetentionDays", min = 1, max = 3650)]
    pub retention_days: Prop<i64>,
}

/// An object within `AWS::Logs::Integration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceConfig {
    /// `OpenSearchResourceConfig`: `OpenSearchResourceConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-integration-resourceconfig.html#cfn-logs-integration-resourceconfig-opensearchresourceconfig)
    #[formwork(name = "OpenSearchResourceConfig")]
    pub open_search_resource_config: Prop<OpenSearchResourceConfig>,
}
