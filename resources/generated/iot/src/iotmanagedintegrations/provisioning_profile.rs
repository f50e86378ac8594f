// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTManagedIntegrations::ProvisioningProfile` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Resource};

/// `AWS::IoTManagedIntegrations::ProvisioningProfile`.
///
/// `Ref` gives its `Identifier`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotmanagedintegrations-provisioningprofile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTManagedIntegrations::ProvisioningProfile", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
    identifier: kinds::OtherId = "Identifier",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Identifier"),
    create_only("CaCertificate", "ClaimCertificate", "Name", "ProvisioningType"),
    write_only("CaCertificate"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3",
        "il-central-1", "mx-central-1", "sa-east-1", "us-east-1", "us-east-2", "us-gov-east-1",
        "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions(
        "iotmanagedintegrations:GetProvisioningProfile", "iotmanagedintegrations:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct ProvisioningProfile {
    /// `CaCertificate`: text, matching a pattern. A change replaces the resource.
    #[formwork(
        name = "CaCertificate",
        pattern = "^-----BEGIN CERTIFICATE-----.*(.|\\\n)*-----END CERTIFICATE-----\\n?$",
    )]
    pub ca_certificate: Prop<String>,
    /// `ClaimCertificate`: text. A change replaces the resource.
    #[formwork(name = "ClaimCertificate")]
    pub claim_certificate: Prop<String>,
    /// `Name`: text, 1 to 36 characters, matching `^[0-9A-Za-z_-]+$`. A change replaces the resource.
    #[formwork(name = "Name", min_length = 1, max_length = 36, pattern = "^[0-9A-Za-z_-]+$")]
    pub name: Prop<String>,
    /// `ProvisioningType`, required: `ProvisioningType`. Variants: `FleetProvisioning`, `Jitr`. A change replaces the resource.
    #[formwork(name = "ProvisioningType", required)]
    pub provisioning_type: Prop<ProvisioningType>,
    /// `Tags`: a map, at most 50 items, keys matching `.+`; each text, at most 256 characters.
    #[formwork(name = "Tags", max_items = 50, key_pattern = ".+", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
}

/// The listed values of some text within `AWS::IoTManagedIntegrations::ProvisioningProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProvisioningType {
    /// `FLEET_PROVISIONING`
    #[formwork(name = "FLEET_PROVISIONING")]
    FleetProvisioning,
    /// `JITR`
    #[formwork(name = "JITR")]
    Jitr,
}
