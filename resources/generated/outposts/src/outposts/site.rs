// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Outposts::Site` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Outposts::Site`.
///
/// `Ref` gives its `SiteArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-outposts-site.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Outposts::Site", reference = kinds::OtherArn)]
#[formwork(attributes(
    site_arn: kinds::OtherArn = "SiteArn",
    site_id: kinds::OutpostsSiteId = "SiteId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::OutpostsSiteId = "SiteId",
    accepts::OutpostsSiteId = "SiteId",
))]
#[formwork(
    tags = "Tags", identifier("SiteArn"), create_only("OperatingAddress", "ShippingAddress"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "me-central-1",
    ),
    read_permissions("outposts:GetSite", "outposts:GetSiteAddress"),
)]
#[non_exhaustive]
pub struct Site {
    /// `Description`: text, 1 to 1001 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-outposts-site.html#cfn-outposts-site-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1001, pattern = r"^[\S ]+$")]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 1000 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-outposts-site.html#cfn-outposts-site-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 1000, pattern = r"^[\S ]+$")]
    pub name: Prop<String>,
    /// `Notes`: text, 1 to 2000 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-outposts-site.html#cfn-outposts-site-notes)
    #[formwork(name = "Notes", min_length = 1, max_length = 2000, pattern = r"^[\S \n]+$")]
    pub notes: Prop<String>,
    /// `OperatingAddress`: `Address`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-outposts-site.html#cfn-outposts-site-operatingaddress)
    #[formwork(name = "OperatingAddress")]
    pub operating_address: Prop<Address>,
    /// `RackPhysicalProperties`: `RackPhysicalProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-outposts-site.html#cfn-outposts-site-rackphysicalproperties)
    #[formwork(name = "RackPhysicalProperties")]
    pub rack_physical_properties: Prop<RackPhysicalProperties>,
    /// `ShippingAddress`: `Address`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-outposts-site.html#cfn-outposts-site-shippingaddress)
    #[formwork(name = "ShippingAddress")]
    pub shipping_address: Prop<Address>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-outposts-site.html#cfn-outposts-site-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Outposts::Site`.
#[derive(Property)]
#[non_exhaustive]
pub struct Address {
    /// `AddressLine1`, required: text, 1 to 180 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-outposts-site-address.html#cfn-outposts-site-address-addressline1)
    #[formwork(name = "AddressLine1", required, min_length = 1, max_length = 180, pattern = r"^\S[\S ]*$")]
    pub address_line1: Prop<String>,
    /// `AddressLine2`: text, at most 60 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-outposts-site-address.html#cfn-outposts-site-address-addressline2)
    #[formwork(name = "AddressLine2", max_length = 60, pattern = r"^\S[\S ]*$")]
    pub address_line2: Prop<String>,
    /// `AddressLine3`: text, at most 60 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-outposts-site-address.html#cfn-outposts-site-address-addressline3)
    #[formwork(name = "AddressLine3", max_length = 60, pattern = r"^\S[\S ]*$")]
    pub address_line3: Prop<String>,
    /// `City`, required: text, 1 to 50 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-outposts-site-address.html#cfn-outposts-site-address-city)
    #[formwork(name = "City", required, min_length = 1, max_length = 50, pattern = r"^\S[\S ]*$")]
    pub city: Prop<String>,
    /// `ContactName`, required: text, 1 to 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-outposts-site-address.html#cfn-outposts-site-address-contactname)
    #[formwork(name = "ContactName", required, min_length = 1, max_length = 255, pattern = r"^\S[\S ]*$")]
    pub contact_name: Prop<String>,
    /// `ContactPhoneNumber`, required: text, 1 to 20 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-outposts-site-address.html#cfn-outposts-site-address-contactphonenumber)
    #[formwork(
        name = "ContactPhoneNumber", required, min_length = 1, max_length = 20,
        pattern = r"^[\S ]+$",
    )]
    pub contact_phone_number: Prop<String>,
    /// `CountryCode`, required: text, exactly 2 characters, matching `^[A-Z]{2}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-outposts-site-address.html#cfn-outposts-site-address-countrycode)
    #[formwork(name = "CountryCode", required, min_length = 2, max_length = 2, pattern = "^[A-Z]{2}$")]
    pub country_code: Prop<String>,
    /// `DistrictOrCounty`: text, 1 to 60 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-outposts-site-address.html#cfn-outposts-site-address-districtorcounty)
    #[formwork(name = "DistrictOrCounty", min_length = 1, max_length = 60, pattern = r"^\S[\S ]*$")]
    pub district_or_county: Prop<String>,
    /// `Municipality`: text, at most 180 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-outposts-site-address.html#cfn-outposts-site-address-municipality)
    #[formwork(name = "Municipality", max_length = 180, pattern = r"^\S[\S ]*$")]
    pub municipality: Prop<String>,
    /// `PostalCode`, required: text, 1 to 20 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-outposts-site-address.html#cfn-outposts-site-address-postalcode)
    #[formwork(
        name = "PostalCode", required, min_length = 1, max_length = 20,
        pattern = "^[a-zA-Z0-9 -]+$",
    )]
    pub postal_code: Prop<String>,
    /// `StateOrRegion`, required: text, 1 to 50 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-outposts-site-address.html#cfn-outposts-site-address-stateorregion)
    #[formwork(name = "StateOrRegion", required, min_length = 1, max_length = 50, pattern = r"^\S[\S ]*$")]
    pub state_or_region: Prop<String>,
}

/// The listed values of some text within `AWS::Outposts::Site`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FiberOpticCableType {
    /// `SINGLE_MODE`
    #[formwork(name = "SINGLE_MODE")]
    SingleMode,
    /// `MULTI_MODE`
    #[formwork(name = "MULTI_MODE")]
    MultiMode,
}

/// The listed values of some text within `AWS::Outposts::Site`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MaximumSupportedWeightLbs {
    /// `NO_LIMIT`
    #[formwork(name = "NO_LIMIT")]
    NoLimit,
    /// `MAX_1400_LBS`
    #[formwork(name = "MAX_1400_LBS")]
    Max1400Lbs,
    /// `MAX_1600_LBS`
    #[formwork(name = "MAX_1600_LBS")]
    Max1600Lbs,
    /// `MAX_1800_LBS`
    #[formwork(name = "MAX_1800_LBS")]
    Max1800Lbs,
    /// `MAX_2000_LBS`
    #[formwork(name = "MAX_2000_LBS")]
    Max2000Lbs,
}

/// The listed values of some text within `AWS::Outposts::Site`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OpticalStandard {
    /// `OPTIC_10GBASE_SR`
    #[formwork(name = "OPTIC_10GBASE_SR")]
    Optic10GbaseSr,
    /// `OPTIC_10GBASE_IR`
    #[formwork(name = "OPTIC_10GBASE_IR")]
    Optic10GbaseIr,
    /// `OPTIC_10GBASE_LR`
    #[formwork(name = "OPTIC_10GBASE_LR")]
    Optic10GbaseLr,
    /// `OPTIC_40GBASE_SR`
    #[formwork(name = "OPTIC_40GBASE_SR")]
    Optic40GbaseSr,
    /// `OPTIC_40GBASE_ESR`
    #[formwork(name = "OPTIC_40GBASE_ESR")]
    Optic40GbaseEsr,
    /// `OPTIC_40GBASE_IR4_LR4L`
    #[formwork(name = "OPTIC_40GBASE_IR4_LR4L")]
    Optic40GbaseIr4Lr4L,
    /// `OPTIC_40GBASE_LR4`
    #[formwork(name = "OPTIC_40GBASE_LR4")]
    Optic40GbaseLr4,
    /// `OPTIC_100GBASE_SR4`
    #[formwork(name = "OPTIC_100GBASE_SR4")]
    Optic100GbaseSr4,
    /// `OPTIC_100GBASE_CWDM4`
    #[formwork(name = "OPTIC_100GBASE_CWDM4")]
    Optic100GbaseCwdm4,
    /// `OPTIC_100GBASE_LR4`
    #[formwork(name = "OPTIC_100GBASE_LR4")]
    Optic100GbaseLr4,
    /// `OPTIC_100G_PSM4_MSA`
    #[formwork(name = "OPTIC_100G_PSM4_MSA")]
    Optic100GPsm4Msa,
    /// `OPTIC_1000BASE_LX`
    #[formwork(name = "OPTIC_1000BASE_LX")]
    Optic1000BaseLx,
    /// `OPTIC_1000BASE_SX`
    #[formwork(name = "OPTIC_1000BASE_SX")]
    Optic1000BaseSx,
}

/// The listed values of some text within `AWS::Outposts::Site`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PowerConnector {
    /// `L6_30P`
    #[formwork(name = "L6_30P")]
    L6_30P,
    /// `IEC309`
    #[formwork(name = "IEC309")]
    Iec309,
    /// `AH530P7W`
    #[formwork(name = "AH530P7W")]
    Ah530P7W,
    /// `AH532P6W`
    #[formwork(name = "AH532P6W")]
    Ah532P6W,
    /// `CS8365C`
    #[formwork(name = "CS8365C")]
    Cs8365C,
}

/// The listed values of some text within `AWS::Outposts::Site`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PowerDrawKva {
    /// `POWER_5_KVA`
    #[formwork(name = "POWER_5_KVA")]
    Power5Kva,
    /// `POWER_10_KVA`
    #[formwork(name = "POWER_10_KVA")]
    Power10Kva,
    /// `POWER_15_KVA`
    #[formwork(name = "POWER_15_KVA")]
    Power15Kva,
    /// `POWER_30_KVA`
    #[formwork(name = "POWER_30_KVA")]
    Power30Kva,
}

/// The listed values of some text within `AWS::Outposts::Site`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PowerFeedDrop {
    /// `ABOVE_RACK`
    #[formwork(name = "ABOVE_RACK")]
    AboveRack,
    /// `BELOW_RACK`
    #[formwork(name = "BELOW_RACK")]
    BelowRack,
}

/// The listed values of some text within `AWS::Outposts::Site`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PowerPhase {
    /// `SINGLE_PHASE`
    #[formwork(name = "SINGLE_PHASE")]
    SinglePhase,
    /// `THREE_PHASE`
    #[formwork(name = "THREE_PHASE")]
    ThreePhase,
}

/// An object within `AWS::Outposts::Site`.
#[derive(Property)]
#[non_exhaustive]
pub struct RackPhysicalProperties {
    /// `FiberOpticCableType`: `FiberOpticCableType`. Variants: `SingleMode`, `MultiMode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-outposts-site-rackphysicalproperties.html#cfn-outposts-site-rackphysicalproperties-fiberopticcabletype)
    #[formwork(name = "FiberOpticCableType")]
    pub fiber_optic_cable_type: Prop<FiberOpticCableType>,
    /// `MaximumSupportedWeightLbs`: `MaximumSupportedWeightLbs`. Variants: `NoLimit`, `Max1400Lbs`, `Max1600Lbs`, `Max1800Lbs`, `Max2000Lbs`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-outposts-site-rackphysicalproperties.html#cfn-outposts-site-rackphysicalproperties-maximumsupportedweightlbs)
    #[formwork(name = "MaximumSupportedWeightLbs")]
    pub maximum_supported_weight_lbs: Prop<MaximumSupportedWeightLbs>,
    /// `OpticalStandard`: `OpticalStandard`. Variants: `Optic10GbaseSr`, `Optic10GbaseIr`, `Optic10GbaseLr`, `Optic40GbaseSr`, `Optic40GbaseEsr`, `Optic40GbaseIr4Lr4L`, `Optic40GbaseLr4`, `Optic100GbaseSr4`, `Optic100GbaseCwdm4`, `Optic100GbaseLr4`, `Optic100GPsm4Msa`, `Optic1000BaseLx` and 1 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-outposts-site-rackphysicalproperties.html#cfn-outposts-site-rackphysicalproperties-opticalstandard)
    #[formwork(name = "OpticalStandard")]
    pub optical_standard: Prop<OpticalStandard>,
    /// `PowerConnector`: `PowerConnector`. Variants: `L6_30P`, `Iec309`, `Ah530P7W`, `Ah532P6W`, `Cs8365C`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-outposts-site-rackphysicalproperties.html#cfn-outposts-site-rackphysicalproperties-powerconnector)
    #[formwork(name = "PowerConnector")]
    pub power_connector: Prop<PowerConnector>,
    /// `PowerDrawKva`: `PowerDrawKva`. Variants: `Power5Kva`, `Power10Kva`, `Power15Kva`, `Power30Kva`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-outposts-site-rackphysicalproperties.html#cfn-outposts-site-rackphysicalproperties-powerdrawkva)
    #[formwork(name = "PowerDrawKva")]
    pub power_draw_kva: Prop<PowerDrawKva>,
    /// `PowerFeedDrop`: `PowerFeedDrop`. Variants: `AboveRack`, `BelowRack`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-outposts-site-rackphysicalproperties.html#cfn-outposts-site-rackphysicalproperties-powerfeeddrop)
    #[formwork(name = "PowerFeedDrop")]
    pub power_feed_drop: Prop<PowerFeedDrop>,
    /// `PowerPhase`: `PowerPhase`. Variants: `SinglePhase`, `ThreePhase`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-outposts-site-rackphysicalproperties.html#cfn-outposts-site-rackphysicalproperties-powerphase)
    #[formwork(name = "PowerPhase")]
    pub power_phase: Prop<PowerPhase>,
    /// `UplinkCount`: `UplinkCount`. Variants: `UplinkCount1`, `UplinkCount2`, `UplinkCount3`, `UplinkCount4`, `UplinkCount5`, `UplinkCount6`, `UplinkCount7`, `UplinkCount8`, `UplinkCount12`, `UplinkCount16`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-outposts-site-rackphysicalproperties.html#cfn-outposts-site-rackphysicalproperties-uplinkcount)
    #[formwork(name = "UplinkCount")]
    pub uplink_count: Prop<UplinkCount>,
    /// `UplinkGbps`: `UplinkGbps`. Variants: `Uplink1G`, `Uplink10G`, `Uplink40G`, `Uplink100G`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-outposts-site-rackphysicalproperties.html#cfn-outposts-site-rackphysicalproperties-uplinkgbps)
    #[formwork(name = "UplinkGbps")]
    pub uplink_gbps: Prop<UplinkGbps>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?!aws:)[a-zA-Z+-=._:/]+$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = "^(?!aws:)[a-zA-Z+-=._:/]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching a pattern.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^[\S \n]+$")]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::Outposts::Site`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UplinkCount {
    /// `UPLINK_COUNT_1`
    #[formwork(name = "UPLINK_COUNT_1")]
    UplinkCount1,
    /// `UPLINK_COUNT_2`
    #[formwork(name = "UPLINK_COUNT_2")]
    UplinkCount2,
    /// `UPLINK_COUNT_3`
    #[formwork(name = "UPLINK_COUNT_3")]
    UplinkCount3,
    /// `UPLINK_COUNT_4`
    #[formwork(name = "UPLINK_COUNT_4")]
    UplinkCount4,
    /// `UPLINK_COUNT_5`
    #[formwork(name = "UPLINK_COUNT_5")]
    UplinkCount5,
    /// `UPLINK_COUNT_6`
    #[formwork(name = "UPLINK_COUNT_6")]
    UplinkCount6,
    /// `UPLINK_COUNT_7`
    #[formwork(name = "UPLINK_COUNT_7")]
    UplinkCount7,
    /// `UPLINK_COUNT_8`
    #[formwork(name = "UPLINK_COUNT_8")]
    UplinkCount8,
    /// `UPLINK_COUNT_12`
    #[formwork(name = "UPLINK_COUNT_12")]
    UplinkCount12,
    /// `UPLINK_COUNT_16`
    #[formwork(name = "UPLINK_COUNT_16")]
    UplinkCount16,
}

/// The listed values of some text within `AWS::Outposts::Site`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UplinkGbps {
    /// `UPLINK_1G`
    #[formwork(name = "UPLINK_1G")]
    Uplink1G,
    /// `UPLINK_10G`
    #[formwork(name = "UPLINK_10G")]
    Uplink10G,
    /// `UPLINK_40G`
    #[formwork(name = "UPLINK_40G")]
    Uplink40G,
    /// `UPLINK_100G`
    #[formwork(name = "UPLINK_100G")]
    Uplink100G,
}
