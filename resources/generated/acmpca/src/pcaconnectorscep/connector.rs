// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::PCAConnectorSCEP::Connector` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Map, Prop, Property, Resource, Token};

/// `AWS::PCAConnectorSCEP::Connector`.
///
/// `Ref` gives its `ConnectorArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorscep-connector.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::PCAConnectorSCEP::Connector", reference = kinds::PcaConnectorScepConnectorArn)]
#[formwork(attributes(
    connector_arn: kinds::PcaConnectorScepConnectorArn = "ConnectorArn",
    endpoint: String = "Endpoint",
    open_id_configuration: Json = "OpenIdConfiguration",
    r#type: String = "Type",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::PcaConnectorScepConnectorArn = Ref,
    accepts::PcaConnectorScepConnectorArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("ConnectorArn"),
    create_only("CertificateAuthorityArn", "MobileDeviceManagement", "VpcEndpointId"),
    write_only("VpcEndpointId"), absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1"),
    read_permissions("pca-connector-scep:ListTagsForResource", "pca-connector-scep:GetConnector"),
)]
#[non_exhaustive]
pub struct Connector {
    /// `CertificateAuthorityArn`, required: `AcmpcaCertificateAuthorityArn`, 5 to 200 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorscep-connector.html#cfn-pcaconnectorscep-connector-certificateauthorityarn)
    #[formwork(
        name = "CertificateAuthorityArn", required, min_length = 5, max_length = 200,
        pattern = r"^arn:aws(-[a-z]+)*:acm-pca:[a-z]+(-[a-z]+)+-[1-9]\d*:\d{12}:certificate-authority\/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$",
    )]
    pub certificate_authority_arn: Prop<accepts::AcmpcaCertificateAuthorityArn>,
    /// `MobileDeviceManagement`: `MobileDeviceManagement`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorscep-connector.html#cfn-pcaconnectorscep-connector-mobiledevicemanagement)
    #[formwork(name = "MobileDeviceManagement")]
    pub mobile_device_management: Prop<MobileDeviceManagement>,
    /// `Tags`: a map, keys matching `.+`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorscep-connector.html#cfn-pcaconnectorscep-connector-tags)
    #[formwork(name = "Tags", key_pattern = ".+")]
    pub tags: Prop<Map<String>>,
    /// `VpcEndpointId`: `VpcEndpointId`, 5 to 200 characters, matching `^vpce-[0-9a-f]{8}([0-9a-f]{9})?$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorscep-connector.html#cfn-pcaconnectorscep-connector-vpcendpointid)
    #[formwork(
        name = "VpcEndpointId", min_length = 5, max_length = 200,
        pattern = "^vpce-[0-9a-f]{8}([0-9a-f]{9})?$",
    )]
    pub vpc_endpoint_id: Prop<accepts::VpcEndpointId>,
}

/// An object within `AWS::PCAConnectorSCEP::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntuneConfiguration {
    /// `AzureApplicationId`, required: text, 15 to 100 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorscep-connector-intuneconfiguration.html#cfn-pcaconnectorscep-connector-intuneconfiguration-azureapplicationid)
    #[formwork(
        name = "AzureApplicationId", required, min_length = 15, max_length = 100,
        pattern = "^[a-zA-Z0-9]{2,15}-[a-zA-Z0-9]{2,15}-[a-zA-Z0-9]{2,15}-[a-zA-Z0-9]{2,15}-[a-zA-Z0-9]{2,15}$",
    )]
    pub azure_application_id: Prop<String>,
    /// `Domain`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9._-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorscep-connector-intuneconfiguration.html#cfn-pcaconnectorscep-connector-intuneconfiguration-domain)
    #[formwork(name = "Domain", required, min_length = 1, max_length = 256, pattern = "^[a-zA-Z0-9._-]+$")]
    pub domain: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum MobileDeviceManagement {
    /// `Intune`: `IntuneConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorscep-connector-mobiledevicemanagement.html#cfn-pcaconnectorscep-connector-mobiledevicemanagement-intune)
    #[formwork(name = "Intune")]
    Intune(Token<IntuneConfiguration>),
}
