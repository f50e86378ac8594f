// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTWireless::ServiceProfile` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::device_profile::Tag;

/// `AWS::IoTWireless::ServiceProfile`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-serviceprofile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTWireless::ServiceProfile", reference = kinds::IotWirelessServiceProfileId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::IotWirelessServiceProfileId = "Id",
    lorawan_channel_mask: String = "LoRaWAN.ChannelMask",
    lorawan_dev_status_req_freq: i64 = "LoRaWAN.DevStatusReqFreq",
    lorawan_dl_bucket_size: i64 = "LoRaWAN.DlBucketSize",
    lorawan_dl_rate: i64 = "LoRaWAN.DlRate",
    lorawan_dl_rate_policy: String = "LoRaWAN.DlRatePolicy",
    lorawan_dr_max: i64 = "LoRaWAN.DrMax",
    lorawan_dr_min: i64 = "LoRaWAN.DrMin",
    lorawan_hr_allowed: bool = "LoRaWAN.HrAllowed",
    lorawan_min_gw_diversity: i64 = "LoRaWAN.MinGwDiversity",
    lorawan_nwk_geo_loc: bool = "LoRaWAN.NwkGeoLoc",
    lorawan_report_dev_status_battery: bool = "LoRaWAN.ReportDevStatusBattery",
    lorawan_report_dev_status_margin: bool = "LoRaWAN.ReportDevStatusMargin",
    lorawan_target_per: i64 = "LoRaWAN.TargetPer",
    lorawan_ul_bucket_size: i64 = "LoRaWAN.UlBucketSize",
    lorawan_ul_rate: i64 = "LoRaWAN.UlRate",
    lorawan_ul_rate_policy: String = "LoRaWAN.UlRatePolicy",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::IotWirelessServiceProfileId = Ref,
    accepts::IotWirelessServiceProfileId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("LoRaWAN", "Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("iotwireless:GetServiceProfile", "iotwireless:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ServiceProfile {
    /// `LoRaWAN`: `LorawanServiceProfile`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-serviceprofile.html#cfn-iotwireless-serviceprofile-lorawan)
    #[formwork(name = "LoRaWAN")]
    pub lorawan: Prop<LorawanServiceProfile>,
    /// `Name`: text, at most 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-serviceprofile.html#cfn-iotwireless-serviceprofile-name)
    #[formwork(name = "Name", max_length = 256)]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-serviceprofile.html#cfn-iotwireless-serviceprofile-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::IoTWireless::ServiceProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct LorawanServiceProfile {
    /// `AddGwMetadata`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-serviceprofile-lorawanserviceprofile.html#cfn-iotwireless-serviceprofile-lorawanserviceprofile-addgwmetadata)
    #[formwork(name = "AddGwMetadata")]
    pub add_gw_metadata: Prop<bool>,
    /// `PrAllowed`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-serviceprofile-lorawanserviceprofile.html#cfn-iotwireless-serviceprofile-lorawanserviceprofile-prallowed)
    #[formwork(name = "PrAllowed")]
    pub pr_allowed: Prop<bool>,
    /// `RaAllowed`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-serviceprofile-lorawanserviceprofile.html#cfn-iotwireless-serviceprofile-lorawanserviceprofile-raallowed)
    #[formwork(name = "RaAllowed")]
    pub ra_allowed: Prop<bool>,
}
