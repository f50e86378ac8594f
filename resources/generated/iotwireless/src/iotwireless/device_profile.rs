// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTWireless::DeviceProfile` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::IoTWireless::DeviceProfile`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-deviceprofile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTWireless::DeviceProfile", reference = kinds::IotWirelessDeviceProfileId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::IotWirelessDeviceProfileId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::IotWirelessDeviceProfileId = Ref,
    accepts::IotWirelessDeviceProfileId = Ref,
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
    read_permissions("iotwireless:GetDeviceProfile", "iotwireless:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct DeviceProfile {
    /// `LoRaWAN`: `LorawanDeviceProfile`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-deviceprofile.html#cfn-iotwireless-deviceprofile-lorawan)
    #[formwork(name = "LoRaWAN")]
    pub lorawan: Prop<LorawanDeviceProfile>,
    /// `Name`: text, at most 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-deviceprofile.html#cfn-iotwireless-deviceprofile-name)
    #[formwork(name = "Name", max_length = 256)]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-deviceprofile.html#cfn-iotwireless-deviceprofile-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::IoTWireless::DeviceProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct LorawanDeviceProfile {
    /// `ClassBTimeout`: an integer, 0 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-deviceprofile-lorawandeviceprofile.html#cfn-iotwireless-deviceprofile-lorawandeviceprofile-classbtimeout)
    #[formwork(name = "ClassBTimeout", min = 0, max = 1000)]
    pub class_b_timeout: Prop<i64>,
    /// `ClassCTimeout`: an integer, 0 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-deviceprofile-lorawandeviceprofile.html#cfn-iotwireless-deviceprofile-lorawandeviceprofile-classctimeout)
    #[formwork(name = "ClassCTimeout", min = 0, max = 1000)]
    pub class_c_timeout: Prop<i64>,
    /// `FactoryPresetFreqsList`: a list, at most 20 items; each an integer, 1000000 to 16700000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-deviceprofile-lorawandeviceprofile.html#cfn-iotwireless-deviceprofile-lorawandeviceprofile-factorypresetfreqslist)
    #[formwork(name = "FactoryPresetFreqsList", max_items = 20, items(min = 1000000, max = 16700000))]
    pub factory_preset_freqs_list: Prop<Vec<i64>>,
    /// `MacVersion`: text, at most 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-deviceprofile-lorawandeviceprofile.html#cfn-iotwireless-deviceprofile-lorawandeviceprofile-macversion)
    #[formwork(name = "MacVersion", max_length = 64)]
    pub mac_version: Prop<String>,
    /// `MaxDutyCycle`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-deviceprofile-lorawandeviceprofile.html#cfn-iotwireless-deviceprofile-lorawandeviceprofile-maxdutycycle)
    #[formwork(name = "MaxDutyCycle", min = 0, max = 100)]
    pub max_duty_cycle: Prop<i64>,
    /// `MaxEirp`: an integer, 0 to 36. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-deviceprofile-lorawandeviceprofile.html#cfn-iotwireless-deviceprofile-lorawandeviceprofile-maxeirp)
    #[formwork(name = "MaxEirp", min = 0, max = 36)]
    pub max_eirp: Prop<i64>,
    /// `PingSlotDr`: an integer, 0 to 15. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-deviceprofile-lorawandeviceprofile.html#cfn-iotwireless-deviceprofile-lorawandeviceprofile-pingslotdr)
    #[formwork(name = "PingSlotDr", min = 0, max = 15)]
    pub ping_slot_dr: Prop<i64>,
    /// `PingSlotFreq`: an integer, 1000000 to 16700000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-deviceprofile-lorawandeviceprofile.html#cfn-iotwireless-deviceprofile-lorawandeviceprofile-pingslotfreq)
    #[formwork(name = "PingSlotFreq", min = 1000000, max = 16700000)]
    pub ping_slot_freq: Prop<i64>,
    /// `PingSlotPeriod`: an integer, 32 to 4096. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-deviceprofile-lorawandeviceprofile.html#cfn-iotwireless-deviceprofile-lorawandeviceprofile-pingslotperiod)
    #[formwork(name = "PingSlotPeriod", min = 32, max = 4096)]
    pub ping_slot_period: Prop<i64>,
    /// `RegParamsRevision`: text, at most 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-deviceprofile-lorawandeviceprofile.html#cfn-iotwireless-deviceprofile-lorawandeviceprofile-regparamsrevision)
    #[formwork(name = "RegParamsRevision", max_length = 64)]
    pub reg_params_revision: Prop<String>,
    /// `RfRegion`: text, at most 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-deviceprofile-lorawandeviceprofile.html#cfn-iotwireless-deviceprofile-lorawandeviceprofile-rfregion)
    #[formwork(name = "RfRegion", max_length = 64)]
    pub rf_region: Prop<String>,
    /// `RxDataRate2`: an integer, 0 to 15. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-deviceprofile-lorawandeviceprofile.html#cfn-iotwireless-deviceprofile-lorawandeviceprofile-rxdatarate2)
    #[formwork(name = "RxDataRate2", min = 0, max = 15)]
    pub rx_data_rate2: Prop<i64>,
    /// `RxDelay1`: an integer, 0 to 15. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-deviceprofile-lorawandeviceprofile.html#cfn-iotwireless-deviceprofile-lorawandeviceprofile-rxdelay1)
    #[formwork(name = "RxDelay1", min = 0, max = 15)]
    pub rx_delay1: Prop<i64>,
    /// `RxDrOffset1`: an integer, 0 to 7. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-deviceprofile-lorawandeviceprofile.html#cfn-iotwireless-deviceprofile-lorawandeviceprofile-rxdroffset1)
    #[formwork(name = "RxDrOffset1", min = 0, max = 7)]
    pub rx_dr_offset1: Prop<i64>,
    /// `RxFreq2`: an integer, 1000000 to 16700000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-deviceprofile-lorawandeviceprofile.html#cfn-iotwireless-deviceprofile-lorawandeviceprofile-rxfreq2)
    #[formwork(name = "RxFreq2", min = 1000000, max = 16700000)]
    pub rx_freq2: Prop<i64>,
    /// `Supports32BitFCnt`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-deviceprofile-lorawandeviceprofile.html#cfn-iotwireless-deviceprofile-lorawandeviceprofile-supports32bitfcnt)
    #[formwork(name = "Supports32BitFCnt")]
    pub supports32_bit_f_cnt: Prop<bool>,
    /// `SupportsClassB`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-deviceprofile-lorawandeviceprofile.html#cfn-iotwireless-deviceprofile-lorawandeviceprofile-supportsclassb)
    #[formwork(name = "SupportsClassB")]
    pub supports_class_b: Prop<bool>,
    /// `SupportsClassC`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-deviceprofile-lorawandeviceprofile.html#cfn-iotwireless-deviceprofile-lorawandeviceprofile-supportsclassc)
    #[formwork(name = "SupportsClassC")]
    pub supports_class_c: Prop<bool>,
    /// `SupportsJoin`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-deviceprofile-lorawandeviceprofile.html#cfn-iotwireless-deviceprofile-lorawandeviceprofile-supportsjoin)
    #[formwork(name = "SupportsJoin")]
    pub supports_join: Prop<bool>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`: text, 1 to 128 characters.
    #[formwork(name = "Key", min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`: text, 1 to 256 characters.
    #[formwork(name = "Value", min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}
