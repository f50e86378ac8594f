// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Config::Connector` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::aggregation_authorization::Tag;
pub use super::aggregation_authorization::TagBuilder;

/// `AWS::Config::Connector`.
///
/// `Ref` gives its `Arn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-connector.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Config::Connector", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_time: String = "CreatedTime",
    name: kinds::OtherId = "Name",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("Arn"), create_only("ConnectorConfiguration"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("config:GetConnector", "config:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Connector {
    /// `ConnectorConfiguration`, required: `ConnectorConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-connector.html#cfn-config-connector-connectorconfiguration)
    #[formwork(name = "ConnectorConfiguration", required)]
    pub connector_configuration: Prop<ConnectorConfiguration>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-connector.html#cfn-config-connector-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Config::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct AzureConnectorConfiguration {
    /// `ClientIdentifier`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-connector-azureconnectorconfiguration.html#cfn-config-connector-azureconnectorconfiguration-clientidentifier)
    #[formwork(name = "ClientIdentifier", required, min_length = 1, max_length = 128)]
    pub client_identifier: Prop<String>,
    /// `TenantIdentifier`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-connector-azureconnectorconfiguration.html#cfn-config-connector-azureconnectorconfiguration-tenantidentifier)
    #[formwork(name = "TenantIdentifier", required, min_length = 1, max_length = 128)]
    pub tenant_identifier: Prop<String>,
}

/// An object within `AWS::Config::Connector`.
///
/// Set exactly one of `Azure`, `Gcp`.
#[derive(Property)]
#[formwork(exactly_one_of("Azure", "Gcp"))]
#[non_exhaustive]
pub struct ConnectorConfiguration {
    /// `Azure`: `AzureConnectorConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-connector-connectorconfiguration.html#cfn-config-connector-connectorconfiguration-azure)
    #[formwork(name = "Azure")]
    pub azure: Prop<AzureConnectorConfiguration>,
    /// `Gcp`: `GcpConnectorConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-connector-connectorconfiguration.html#cfn-config-connector-connectorconfiguration-gcp)
    #[formwork(name = "Gcp")]
    pub gcp: Prop<GcpConnectorConfiguration>,
}

/// An object within `AWS::Config::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct GcpConnectorConfiguration {
    /// `GcpOrganizationId`: text, 1 to 20 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-connector-gcpconnectorconfiguration.html#cfn-config-connector-gcpconnectorconfiguration-gcporganizationid)
    #[formwork(name = "GcpOrganizationId", min_length = 1, max_length = 20)]
    pub gcp_organization_id: Prop<String>,
    /// `ServiceAccountEmail`, required: text, 1 to 256 characters, matching `^[a-z][a-z0-9\-]*@[a-z][a-z0-9\-]*[a-z0-9]\.iam\.gserviceaccount\.com$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-connector-gcpconnectorconfiguration.html#cfn-config-connector-gcpconnectorconfiguration-serviceaccountemail)
    #[formwork(
        name = "ServiceAccountEmail", required, min_length = 1, max_length = 256,
        pattern = r"^[a-z][a-z0-9\-]*@[a-z][a-z0-9\-]*[a-z0-9]\.iam\.gserviceaccount\.com$",
    )]
    pub service_account_email: Prop<String>,
    /// `WorkloadIdentityPoolProvider`, required: text, 1 to 512 characters, matching `^projects/[0-9]+/locations/global/workloadIdentityPools/[^/]+/providers/[^/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-connector-gcpconnectorconfiguration.html#cfn-config-connector-gcpconnectorconfiguration-workloadidentitypoolprovider)
    #[formwork(
        name = "WorkloadIdentityPoolProvider", required, min_length = 1, max_length = 512,
        pattern = "^projects/[0-9]+/locations/global/workloadIdentityPools/[^/]+/providers/[^/]+$",
    )]
    pub workload_identity_pool_provider: Prop<String>,
}
