// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTManagedIntegrations::ManagedThing` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::IoTManagedIntegrations::ManagedThing`.
///
/// `Ref` gives its `Identifier`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotmanagedintegrations-managedthing.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTManagedIntegrations::ManagedThing", reference = kinds::OtherId)]
#[formwork(attributes(
    activated_at: String = "ActivatedAt",
    advertised_product_id: String = "AdvertisedProductId",
    arn: kinds::OtherArn = "Arn",
    certificate_pem: String = "CertificatePem",
    connector_device_id: String = "ConnectorDeviceId",
    connector_policy_id: String = "ConnectorPolicyId",
    created_at: String = "CreatedAt",
    device_specific_key: String = "DeviceSpecificKey",
    hub_network_mode: String = "HubNetworkMode",
    id: kinds::OtherId = "Id",
    identifier: kinds::OtherId = "Identifier",
    international_article_number: String = "InternationalArticleNumber",
    mac_address: String = "MacAddress",
    parent_controller_id: String = "ParentControllerId",
    provisioning_status: String = "ProvisioningStatus",
    universal_product_code: String = "UniversalProductCode",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Identifier"),
    create_only("AuthenticationMaterial", "AuthenticationMaterialType", "Role", "SerialNumber"),
    write_only("AuthenticationMaterial", "AuthenticationMaterialType"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3",
        "il-central-1", "mx-central-1", "sa-east-1", "us-east-1", "us-east-2", "us-gov-east-1",
        "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions(
        "iotmanagedintegrations:GetManagedThing", "iotmanagedintegrations:GetManagedThingCapabilities",
        "iotmanagedintegrations:GetManagedThingMetaData",
        "iotmanagedintegrations:GetManagedThingCertificate", "iotmanagedintegrations:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct ManagedThing {
    /// `AuthenticationMaterial`: text, 1 to 512 characters, matching a pattern. A change replaces the resource.
    #[formwork(
        name = "AuthenticationMaterial", min_length = 1, max_length = 512,
        pattern = r"^[0-9A-Za-z!#$%&()*\+\-;<=>?@^_`{|}~\/: ]+$",
    )]
    pub authentication_material: Prop<String>,
    /// `AuthenticationMaterialType`: `AuthMaterialType`. Variants: `WifiSetupQrBarCode`, `ZwaveQrBarCode`, `ZigbeeQrBarCode`. A change replaces the resource.
    #[formwork(name = "AuthenticationMaterialType")]
    pub authentication_material_type: Prop<AuthMaterialType>,
    /// `Brand`: text, 1 to 128 characters, matching a pattern.
    #[formwork(name = "Brand", min_length = 1, max_length = 128, pattern = "^[A-Za-z0-9-_ ]+$")]
    pub brand: Prop<String>,
    /// `CapabilityReport`: `CapabilityReport`.
    #[formwork(name = "CapabilityReport")]
    pub capability_report: Prop<CapabilityReport>,
    /// `Classification`: text, 1 to 64 characters.
    #[formwork(name = "Classification", min_length = 1, max_length = 64)]
    pub classification: Prop<String>,
    /// `CredentialLockerId`: `IotManagedIntegrationsCredentialLockerId`, 1 to 64 characters, matching `^[a-zA-Z0-9]*$`.
    #[formwork(name = "CredentialLockerId", min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9]*$")]
    pub credential_locker_id: Prop<accepts::IotManagedIntegrationsCredentialLockerId>,
    /// `MetaData`: a map, 1 to 50 items, keys matching `[a-zA-Z0-9_.,@/:#-]+`; each text, at most 800 characters, matching `[a-zA-Z0-9_.,@/:#-]*`.
    #[formwork(
        name = "MetaData", min_items = 1, max_items = 50, key_pattern = "[a-zA-Z0-9_.,@/:#-]+",
        items(max_length = 800, pattern = "[a-zA-Z0-9_.,@/:#-]*"),
    )]
    pub meta_data: Prop<Map<String>>,
    /// `Model`: text, 1 to 128 characters, matching a pattern.
    #[formwork(name = "Model", min_length = 1, max_length = 128, pattern = "^[A-Za-z0-9-_ ]+$")]
    pub model: Prop<String>,
    /// `Name`: text, 1 to 128 characters, matching `^[A-Za-z]+$`.
    #[formwork(name = "Name", min_length = 1, max_length = 128, pattern = "^[A-Za-z]+$")]
    pub name: Prop<String>,
    /// `Owner`: text, 1 to 64 characters, matching `^[a-zA-Z0-9_.,@-]+$`.
    #[formwork(name = "Owner", min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9_.,@-]+$")]
    pub owner: Prop<String>,
    /// `Role`, required: `Role`. Variants: `Controller`, `Device`. A change replaces the resource.
    #[formwork(name = "Role", required)]
    pub role: Prop<Role>,
    /// `SerialNumber`: text, 1 to 128 characters, matching a pattern. A change replaces the resource.
    #[formwork(name = "SerialNumber", min_length = 1, max_length = 128, pattern = "^[A-Za-z0-9-_ ]+$")]
    pub serial_number: Prop<String>,
    /// `Tags`: a map, at most 50 items, keys matching `.+`; each text, at most 256 characters.
    #[formwork(name = "Tags", max_items = 50, key_pattern = ".+", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
    /// `WiFiSimpleSetupConfiguration`: `WiFiSimpleSetupConfiguration`.
    #[formwork(name = "WiFiSimpleSetupConfiguration")]
    pub wi_fi_simple_setup_configuration: Prop<WiFiSimpleSetupConfiguration>,
}

/// The listed values of some text within `AWS::IoTManagedIntegrations::ManagedThing`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthMaterialType {
    /// `WIFI_SETUP_QR_BAR_CODE`
    #[formwork(name = "WIFI_SETUP_QR_BAR_CODE")]
    WifiSetupQrBarCode,
    /// `ZWAVE_QR_BAR_CODE`
    #[formwork(name = "ZWAVE_QR_BAR_CODE")]
    ZwaveQrBarCode,
    /// `ZIGBEE_QR_BAR_CODE`
    #[formwork(name = "ZIGBEE_QR_BAR_CODE")]
    ZigbeeQrBarCode,
}

/// An object within `AWS::IoTManagedIntegrations::ManagedThing`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapabilityReport {
    /// `Endpoints`, required: a list, at most 50 items; each `CapabilityReportEndpoint`.
    #[formwork(name = "Endpoints", required, max_items = 50)]
    pub endpoints: Prop<Vec<CapabilityReportEndpoint>>,
    /// `NodeId`: text, 1 to 64 characters, matching `^[a-zA-Z0-9=_.,@\+\-/]+$`.
    #[formwork(name = "NodeId", min_length = 1, max_length = 64, pattern = r"^[a-zA-Z0-9=_.,@\+\-/]+$")]
    pub node_id: Prop<String>,
    /// `Version`, required: text, 1 to 10 characters, matching `^1\.0\.0$`.
    #[formwork(name = "Version", required, min_length = 1, max_length = 10, pattern = r"^1\.0\.0$")]
    pub version: Prop<String>,
}

/// An object within `AWS::IoTManagedIntegrations::ManagedThing`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapabilityReportCapability {
    /// `Actions`, required: a list, at most 100 items; each text, 1 to 128 characters, matching a pattern.
    #[formwork(
        name = "Actions", required, max_items = 100,
        items(min_length = 1, max_length = 128, pattern = r"^[/a-zA-Z0-9\._ ]+$"),
    )]
    pub actions: Prop<Vec<String>>,
    /// `Events`, required: a list, at most 100 items; each text, 1 to 128 characters, matching a pattern.
    #[formwork(
        name = "Events", required, max_items = 100,
        items(min_length = 1, max_length = 128, pattern = r"^[/a-zA-Z0-9\._ ]+$"),
    )]
    pub events: Prop<Vec<String>>,
    /// `Id`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9.\/]+(@(\d+\.\d+|\$latest))?$`.
    #[formwork(
        name = "Id", required, min_length = 1, max_length = 128,
        pattern = r"^[a-zA-Z0-9.\/]+(@(\d+\.\d+|\$latest))?$",
    )]
    pub id: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters, matching a pattern.
    #[formwork(name = "Name", required, min_length = 1, max_length = 128, pattern = r"^[/a-zA-Z0-9\._ ]+$")]
    pub name: Prop<String>,
    /// `Properties`, required: a list, at most 100 items; each text, 1 to 128 characters, matching a pattern.
    #[formwork(
        name = "Properties", required, max_items = 100,
        items(min_length = 1, max_length = 128, pattern = r"^[/a-zA-Z0-9\._ ]+$"),
    )]
    pub properties: Prop<Vec<String>>,
    /// `Version`, required: text, 1 to 64 characters, matching `^(0|[1-9][0-9]*)$`.
    #[formwork(name = "Version", required, min_length = 1, max_length = 64, pattern = "^(0|[1-9][0-9]*)$")]
    pub version: Prop<String>,
}

/// An object within `AWS::IoTManagedIntegrations::ManagedThing`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapabilityReportEndpoint {
    /// `Capabilities`, required: a list, at most 50 items; each `CapabilityReportCapability`.
    #[formwork(name = "Capabilities", required, max_items = 50)]
    pub capabilities: Prop<Vec<CapabilityReportCapability>>,
    /// `DeviceTypes`, required: a list, at most 50 items; each text, at most 256 characters, matching a pattern.
    #[formwork(
        name = "DeviceTypes", required, max_items = 50,
        items(max_length = 256, pattern = r"^[a-zA-Z0-9=_. ,@\+\-/]+$"),
    )]
    pub device_types: Prop<Vec<String>>,
    /// `Id`, required: text, 1 to 64 characters, matching `^[0-9a-zA-Z]+$`.
    #[formwork(name = "Id", required, min_length = 1, max_length = 64, pattern = "^[0-9a-zA-Z]+$")]
    pub id: Prop<String>,
}

/// The listed values of some text within `AWS::IoTManagedIntegrations::ManagedThing`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Role {
    /// `CONTROLLER`
    #[formwork(name = "CONTROLLER")]
    Controller,
    /// `DEVICE`
    #[formwork(name = "DEVICE")]
    Device,
}

/// An object within `AWS::IoTManagedIntegrations::ManagedThing`.
#[derive(Property)]
#[non_exhaustive]
pub struct WiFiSimpleSetupConfiguration {
    /// `EnableAsProvisionee`: a boolean.
    #[formwork(name = "EnableAsProvisionee")]
    pub enable_as_provisionee: Prop<bool>,
    /// `EnableAsProvisioner`: a boolean.
    #[formwork(name = "EnableAsProvisioner")]
    pub enable_as_provisioner: Prop<bool>,
    /// `TimeoutInMinutes`: an integer, 5 to 15, in minutes.
    #[formwork(name = "TimeoutInMinutes", min = 5, max = 15)]
    pub timeout_in_minutes: Prop<i64>,
}
