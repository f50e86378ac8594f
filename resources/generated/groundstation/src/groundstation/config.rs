// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GroundStation::Config` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::GroundStation::Config`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-groundstation-config.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GroundStation::Config", reference = kinds::GroundStationConfigArn)]
#[formwork(attributes(
    arn: kinds::GroundStationConfigArn = "Arn",
    id: kinds::OtherId = "Id",
    r#type: String = "Type",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::GroundStationConfigArn = Ref,
    accepts::GroundStationConfigArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("groundstation:GetConfig", "groundstation:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Config {
    /// `ConfigData`, required: `ConfigData`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-groundstation-config.html#cfn-groundstation-config-configdata)
    #[formwork(name = "ConfigData", required)]
    pub config_data: Prop<ConfigData>,
    /// `Name`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-groundstation-config.html#cfn-groundstation-config-name)
    #[formwork(name = "Name", required, pattern = "^[ a-zA-Z0-9_:-]{1,256}$")]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-groundstation-config.html#cfn-groundstation-config-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::GroundStation::Config`.
#[derive(Property)]
#[non_exhaustive]
pub struct AntennaDownlinkConfig {
    /// `SpectrumConfig`: `SpectrumConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-antennadownlinkconfig.html#cfn-groundstation-config-antennadownlinkconfig-spectrumconfig)
    #[formwork(name = "SpectrumConfig")]
    pub spectrum_config: Prop<SpectrumConfig>,
}

/// An object within `AWS::GroundStation::Config`.
#[derive(Property)]
#[non_exhaustive]
pub struct AntennaDownlinkDemodDecodeConfig {
    /// `DecodeConfig`: `DecodeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-antennadownlinkdemoddecodeconfig.html#cfn-groundstation-config-antennadownlinkdemoddecodeconfig-decodeconfig)
    #[formwork(name = "DecodeConfig")]
    pub decode_config: Prop<DecodeConfig>,
    /// `DemodulationConfig`: `DemodulationConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-antennadownlinkdemoddecodeconfig.html#cfn-groundstation-config-antennadownlinkdemoddecodeconfig-demodulationconfig)
    #[formwork(name = "DemodulationConfig")]
    pub demodulation_config: Prop<DemodulationConfig>,
    /// `SpectrumConfig`: `SpectrumConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-antennadownlinkdemoddecodeconfig.html#cfn-groundstation-config-antennadownlinkdemoddecodeconfig-spectrumconfig)
    #[formwork(name = "SpectrumConfig")]
    pub spectrum_config: Prop<SpectrumConfig>,
}

/// An object within `AWS::GroundStation::Config`.
#[derive(Property)]
#[non_exhaustive]
pub struct AntennaUplinkConfig {
    /// `SpectrumConfig`: `UplinkSpectrumConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-antennauplinkconfig.html#cfn-groundstation-config-antennauplinkconfig-spectrumconfig)
    #[formwork(name = "SpectrumConfig")]
    pub spectrum_config: Prop<UplinkSpectrumConfig>,
    /// `TargetEirp`: `Eirp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-antennauplinkconfig.html#cfn-groundstation-config-antennauplinkconfig-targeteirp)
    #[formwork(name = "TargetEirp")]
    pub target_eirp: Prop<Eirp>,
    /// `TransmitDisabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-antennauplinkconfig.html#cfn-groundstation-config-antennauplinkconfig-transmitdisabled)
    #[formwork(name = "TransmitDisabled")]
    pub transmit_disabled: Prop<bool>,
}

/// The listed values of some text within `AWS::GroundStation::Config`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Autotrack {
    /// `REQUIRED`
    #[formwork(name = "REQUIRED")]
    Required,
    /// `PREFERRED`
    #[formwork(name = "PREFERRED")]
    Preferred,
    /// `REMOVED`
    #[formwork(name = "REMOVED")]
    Removed,
}

/// The listed values of some text within `AWS::GroundStation::Config`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BandwidthUnits {
    /// `GHz`
    #[formwork(name = "GHz")]
    GHz,
    /// `MHz`
    #[formwork(name = "MHz")]
    MHz,
    /// `kHz`
    #[formwork(name = "kHz")]
    KHz,
}

/// An object within `AWS::GroundStation::Config`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfigData {
    /// `AntennaDownlinkConfig`: `AntennaDownlinkConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-configdata.html#cfn-groundstation-config-configdata-antennadownlinkconfig)
    #[formwork(name = "AntennaDownlinkConfig")]
    pub antenna_downlink_config: Prop<AntennaDownlinkConfig>,
    /// `AntennaDownlinkDemodDecodeConfig`: `AntennaDownlinkDemodDecodeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-configdata.html#cfn-groundstation-config-configdata-antennadownlinkdemoddecodeconfig)
    #[formwork(name = "AntennaDownlinkDemodDecodeConfig")]
    pub antenna_downlink_demod_decode_config: Prop<AntennaDownlinkDemodDecodeConfig>,
    /// `AntennaUplinkConfig`: `AntennaUplinkConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-configdata.html#cfn-groundstation-config-configdata-antennauplinkconfig)
    #[formwork(name = "AntennaUplinkConfig")]
    pub antenna_uplink_config: Prop<AntennaUplinkConfig>,
    /// `DataflowEndpointConfig`: `DataflowEndpointConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-configdata.html#cfn-groundstation-config-configdata-dataflowendpointconfig)
    #[formwork(name = "DataflowEndpointConfig")]
    pub dataflow_endpoint_config: Prop<DataflowEndpointConfig>,
    /// `S3RecordingConfig`: `S3RecordingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-configdata.html#cfn-groundstation-config-configdata-s3recordingconfig)
    #[formwork(name = "S3RecordingConfig")]
    pub s3_recording_config: Prop<S3RecordingConfig>,
    /// `TelemetrySinkConfig`: `TelemetrySinkConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-configdata.html#cfn-groundstation-config-configdata-telemetrysinkconfig)
    #[formwork(name = "TelemetrySinkConfig")]
    pub telemetry_sink_config: Prop<TelemetrySinkConfig>,
    /// `TrackingConfig`: `TrackingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-configdata.html#cfn-groundstation-config-configdata-trackingconfig)
    #[formwork(name = "TrackingConfig")]
    pub tracking_config: Prop<TrackingConfig>,
    /// `UplinkEchoConfig`: `UplinkEchoConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-configdata.html#cfn-groundstation-config-configdata-uplinkechoconfig)
    #[formwork(name = "UplinkEchoConfig")]
    pub uplink_echo_config: Prop<UplinkEchoConfig>,
}

/// An object within `AWS::GroundStation::Config`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataflowEndpointConfig {
    /// `DataflowEndpointName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-dataflowendpointconfig.html#cfn-groundstation-config-dataflowendpointconfig-dataflowendpointname)
    #[formwork(name = "DataflowEndpointName")]
    pub dataflow_endpoint_name: Prop<String>,
    /// `DataflowEndpointRegion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-dataflowendpointconfig.html#cfn-groundstation-config-dataflowendpointconfig-dataflowendpointregion)
    #[formwork(name = "DataflowEndpointRegion")]
    pub dataflow_endpoint_region: Prop<String>,
}

/// An object within `AWS::GroundStation::Config`.
#[derive(Property)]
#[non_exhaustive]
pub struct DecodeConfig {
    /// `UnvalidatedJSON`: text, matching `^[{}\[\]:.,"0-9A-z\-_\s]{1,8192}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-decodeconfig.html#cfn-groundstation-config-decodeconfig-unvalidatedjson)
    #[formwork(name = "UnvalidatedJSON", pattern = "^[{}\\[\\]:.,\"0-9A-z\\-_\\s]{1,8192}$")]
    pub unvalidated_json: Prop<String>,
}

/// An object within `AWS::GroundStation::Config`.
#[derive(Property)]
#[non_exhaustive]
pub struct DemodulationConfig {
    /// `UnvalidatedJSON`: text, matching `^[{}\[\]:.,"0-9A-z\-_\s]{1,8192}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-demodulationconfig.html#cfn-groundstation-config-demodulationconfig-unvalidatedjson)
    #[formwork(name = "UnvalidatedJSON", pattern = "^[{}\\[\\]:.,\"0-9A-z\\-_\\s]{1,8192}$")]
    pub unvalidated_json: Prop<String>,
}

/// An object within `AWS::GroundStation::Config`.
#[derive(Property)]
#[non_exhaustive]
pub struct Eirp {
    /// `Units`: `EirpUnits`. Variants: `DBw`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-eirp.html#cfn-groundstation-config-eirp-units)
    #[formwork(name = "Units")]
    pub units: Prop<EirpUnits>,
    /// `Value`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-eirp.html#cfn-groundstation-config-eirp-value)
    #[formwork(name = "Value")]
    pub value: Prop<f64>,
}

/// The listed values of some text within `AWS::GroundStation::Config`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EirpUnits {
    /// `dBW`
    #[formwork(name = "dBW")]
    DBw,
}

/// An object within `AWS::GroundStation::Config`.
#[derive(Property)]
#[non_exhaustive]
pub struct Frequency {
    /// `Units`: `FrequencyUnits`. Variants: `GHz`, `MHz`, `KHz`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-frequency.html#cfn-groundstation-config-frequency-units)
    #[formwork(name = "Units")]
    pub units: Prop<FrequencyUnits>,
    /// `Value`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-frequency.html#cfn-groundstation-config-frequency-value)
    #[formwork(name = "Value")]
    pub value: Prop<f64>,
}

/// An object within `AWS::GroundStation::Config`.
#[derive(Property)]
#[non_exhaustive]
pub struct FrequencyBandwidth {
    /// `Units`: `BandwidthUnits`. Variants: `GHz`, `MHz`, `KHz`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-frequencybandwidth.html#cfn-groundstation-config-frequencybandwidth-units)
    #[formwork(name = "Units")]
    pub units: Prop<BandwidthUnits>,
    /// `Value`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-frequencybandwidth.html#cfn-groundstation-config-frequencybandwidth-value)
    #[formwork(name = "Value")]
    pub value: Prop<f64>,
}

/// The listed values of some text within `AWS::GroundStation::Config`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FrequencyUnits {
    /// `GHz`
    #[formwork(name = "GHz")]
    GHz,
    /// `MHz`
    #[formwork(name = "MHz")]
    MHz,
    /// `kHz`
    #[formwork(name = "kHz")]
    KHz,
}

/// An object within `AWS::GroundStation::Config`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisDataStreamData {
    /// `KinesisDataStreamArn`, required: `KinesisStreamArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-kinesisdatastreamdata.html#cfn-groundstation-config-kinesisdatastreamdata-kinesisdatastreamarn)
    #[formwork(
        name = "KinesisDataStreamArn", required,
        pattern = "^arn:[a-z0-9-.]{1,63}:kinesis:[-a-z0-9]{1,50}:[0-9]{12}:stream/[a-zA-Z0-9_.-]{1,128}$",
    )]
    pub kinesis_data_stream_arn: Prop<accepts::KinesisStreamArn>,
    /// `KinesisRoleArn`, required: `RoleArn`, matching `^arn:[^:\n]+:iam::[^:\n]+:role\/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-kinesisdatastreamdata.html#cfn-groundstation-config-kinesisdatastreamdata-kinesisrolearn)
    #[formwork(name = "KinesisRoleArn", required, pattern = r"^arn:[^:\n]+:iam::[^:\n]+:role\/.+$")]
    pub kinesis_role_arn: Prop<accepts::RoleArn>,
}

/// The listed values of some text within `AWS::GroundStation::Config`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Polarization {
    /// `LEFT_HAND`
    #[formwork(name = "LEFT_HAND")]
    LeftHand,
    /// `RIGHT_HAND`
    #[formwork(name = "RIGHT_HAND")]
    RightHand,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// An object within `AWS::GroundStation::Config`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3RecordingConfig {
    /// `BucketArn`: `BucketArn`, matching `^arn:aws[A-Za-z0-9-]{0,64}:s3:::[A-Za-z0-9-]{1,64}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-s3recordingconfig.html#cfn-groundstation-config-s3recordingconfig-bucketarn)
    #[formwork(name = "BucketArn", pattern = "^arn:aws[A-Za-z0-9-]{0,64}:s3:::[A-Za-z0-9-]{1,64}$")]
    pub bucket_arn: Prop<accepts::BucketArn>,
    /// `Prefix`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-s3recordingconfig.html#cfn-groundstation-config-s3recordingconfig-prefix)
    #[formwork(
        name = "Prefix",
        pattern = r"^([a-zA-Z0-9_\-=/]|\{satellite_id\}|\{config\-name}|\{s3\-config-id}|\{year\}|\{month\}|\{day\}){1,900}$",
    )]
    pub prefix: Prop<String>,
    /// `RoleArn`: `RoleArn`, matching `^arn:[^:\n]+:iam::[^:\n]+:role\/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-s3recordingconfig.html#cfn-groundstation-config-s3recordingconfig-rolearn)
    #[formwork(name = "RoleArn", pattern = r"^arn:[^:\n]+:iam::[^:\n]+:role\/.+$")]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::GroundStation::Config`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpectrumConfig {
    /// `Bandwidth`: `FrequencyBandwidth`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-spectrumconfig.html#cfn-groundstation-config-spectrumconfig-bandwidth)
    #[formwork(name = "Bandwidth")]
    pub bandwidth: Prop<FrequencyBandwidth>,
    /// `CenterFrequency`: `Frequency`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-spectrumconfig.html#cfn-groundstation-config-spectrumconfig-centerfrequency)
    #[formwork(name = "CenterFrequency")]
    pub center_frequency: Prop<Frequency>,
    /// `Polarization`: `Polarization`. Variants: `LeftHand`, `RightHand`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-spectrumconfig.html#cfn-groundstation-config-spectrumconfig-polarization)
    #[formwork(name = "Polarization")]
    pub polarization: Prop<Polarization>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`: text, matching a pattern.
    #[formwork(name = "Key", pattern = r"^[ a-zA-Z0-9\+\-=._:/@]{1,128}$")]
    pub key: Prop<String>,
    /// `Value`: text, matching a pattern.
    #[formwork(name = "Value", pattern = r"^[ a-zA-Z0-9\+\-=._:/@]{1,256}$")]
    pub value: Prop<String>,
}

/// An object within `AWS::GroundStation::Config`.
#[derive(Property)]
#[non_exhaustive]
pub struct TelemetrySinkConfig {
    /// `TelemetrySinkData`, required: `TelemetrySinkData`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-telemetrysinkconfig.html#cfn-groundstation-config-telemetrysinkconfig-telemetrysinkdata)
    #[formwork(name = "TelemetrySinkData", required)]
    pub telemetry_sink_data: Prop<TelemetrySinkData>,
    /// `TelemetrySinkType`, required: `TelemetrySinkType`. Variants: `KinesisDataStream`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-telemetrysinkconfig.html#cfn-groundstation-config-telemetrysinkconfig-telemetrysinktype)
    #[formwork(name = "TelemetrySinkType", required)]
    pub telemetry_sink_type: Prop<TelemetrySinkType>,
}

/// An object within `AWS::GroundStation::Config`.
#[derive(Property)]
#[non_exhaustive]
pub struct TelemetrySinkData {
    /// `KinesisDataStreamData`, required: `KinesisDataStreamData`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-telemetrysinkdata.html#cfn-groundstation-config-telemetrysinkdata-kinesisdatastreamdata)
    #[formwork(name = "KinesisDataStreamData", required)]
    pub kinesis_data_stream_data: Prop<KinesisDataStreamData>,
}

/// The listed values of some text within `AWS::GroundStation::Config`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TelemetrySinkType {
    /// `KINESIS_DATA_STREAM`
    #[formwork(name = "KINESIS_DATA_STREAM")]
    KinesisDataStream,
}

/// An object within `AWS::GroundStation::Config`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrackingConfig {
    /// `Autotrack`: `Autotrack`. Variants: `Required`, `Preferred`, `Removed`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-trackingconfig.html#cfn-groundstation-config-trackingconfig-autotrack)
    #[formwork(name = "Autotrack")]
    pub autotrack: Prop<Autotrack>,
}

/// An object within `AWS::GroundStation::Config`.
#[derive(Property)]
#[non_exhaustive]
pub struct UplinkEchoConfig {
    /// `AntennaUplinkConfigArn`: an ARN, matching `^(arn:(aws[a-zA-Z-]*)?:[a-z0-9-.]+:.*)|()$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-uplinkechoconfig.html#cfn-groundstation-config-uplinkechoconfig-antennauplinkconfigarn)
    #[formwork(name = "AntennaUplinkConfigArn", pattern = "^(arn:(aws[a-zA-Z-]*)?:[a-z0-9-.]+:.*)|()$")]
    pub antenna_uplink_config_arn: Prop<AnyArn>,
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-uplinkechoconfig.html#cfn-groundstation-config-uplinkechoconfig-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::GroundStation::Config`.
#[derive(Property)]
#[non_exhaustive]
pub struct UplinkSpectrumConfig {
    /// `CenterFrequency`: `Frequency`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-uplinkspectrumconfig.html#cfn-groundstation-config-uplinkspectrumconfig-centerfrequency)
    #[formwork(name = "CenterFrequency")]
    pub center_frequency: Prop<Frequency>,
    /// `Polarization`: `Polarization`. Variants: `LeftHand`, `RightHand`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-config-uplinkspectrumconfig.html#cfn-groundstation-config-uplinkspectrumconfig-polarization)
    #[formwork(name = "Polarization")]
    pub polarization: Prop<Polarization>,
}
