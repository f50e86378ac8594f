// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::LookoutEquipment::InferenceScheduler` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::LookoutEquipment::InferenceScheduler`.
///
/// `Ref` gives its `InferenceSchedulerName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lookoutequipment-inferencescheduler.html>
#[deprecated = "AWS has announced the end of this service (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::LookoutEquipment::InferenceScheduler", reference = kinds::OtherId)]
#[formwork(attributes(
    inference_scheduler_arn: kinds::OtherArn = "InferenceSchedulerArn",
    inference_scheduler_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "InferenceSchedulerArn",
))]
#[formwork(
    tags = "Tags", identifier("InferenceSchedulerName"), physical_name("InferenceSchedulerName"),
    create_only("InferenceSchedulerName", "ModelName", "ServerSideKmsKeyId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("lookoutequipment:DescribeInferenceScheduler"),
)]
#[non_exhaustive]
pub struct InferenceScheduler {
    /// `DataDelayOffsetInMinutes`: an integer, 0 to 60, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lookoutequipment-inferencescheduler.html#cfn-lookoutequipment-inferencescheduler-datadelayoffsetinminutes)
    #[formwork(name = "DataDelayOffsetInMinutes", min = 0, max = 60)]
    pub data_delay_offset_in_minutes: Prop<i64>,
    /// `DataInputConfiguration`, required: `DataInputConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lookoutequipment-inferencescheduler.html#cfn-lookoutequipment-inferencescheduler-datainputconfiguration)
    #[formwork(name = "DataInputConfiguration", required)]
    pub data_input_configuration: Prop<DataInputConfiguration>,
    /// `DataOutputConfiguration`, required: `DataOutputConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lookoutequipment-inferencescheduler.html#cfn-lookoutequipment-inferencescheduler-dataoutputconfiguration)
    #[formwork(name = "DataOutputConfiguration", required)]
    pub data_output_configuration: Prop<DataOutputConfiguration>,
    /// `DataUploadFrequency`, required: `DataUploadFrequency`. Variants: `Pt5M`, `Pt10M`, `Pt15M`, `Pt30M`, `Pt1H`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lookoutequipment-inferencescheduler.html#cfn-lookoutequipment-inferencescheduler-datauploadfrequency)
    #[formwork(name = "DataUploadFrequency", required)]
    pub data_upload_frequency: Prop<DataUploadFrequency>,
    /// `InferenceSchedulerName`: text, 1 to 200 characters, matching `^[0-9a-zA-Z_-]{1,200}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lookoutequipment-inferencescheduler.html#cfn-lookoutequipment-inferencescheduler-inferenceschedulername)
    #[formwork(
        name = "InferenceSchedulerName", min_length = 1, max_length = 200,
        pattern = "^[0-9a-zA-Z_-]{1,200}$",
    )]
    pub inference_scheduler_name: Prop<String>,
    /// `ModelName`, required: text, 1 to 200 characters, matching `^[0-9a-zA-Z_-]{1,200}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lookoutequipment-inferencescheduler.html#cfn-lookoutequipment-inferencescheduler-modelname)
    #[formwork(
        name = "ModelName", required, min_length = 1, max_length = 200,
        pattern = "^[0-9a-zA-Z_-]{1,200}$",
    )]
    pub model_name: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `arn:aws(-[^:]+)?:iam::[0-9]{12}:role/.+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lookoutequipment-inferencescheduler.html#cfn-lookoutequipment-inferencescheduler-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = "arn:aws(-[^:]+)?:iam::[0-9]{12}:role/.+",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `ServerSideKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters, matching `^[A-Za-z0-9][A-Za-z0-9:_/+=,@.-]{0,2048}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lookoutequipment-inferencescheduler.html#cfn-lookoutequipment-inferencescheduler-serversidekmskeyid)
    #[formwork(
        name = "ServerSideKmsKeyId", min_length = 1, max_length = 2048,
        pattern = "^[A-Za-z0-9][A-Za-z0-9:_/+=,@.-]{0,2048}$",
    )]
    pub server_side_kms_key_id: Prop<accepts::KmsKey>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lookoutequipment-inferencescheduler.html#cfn-lookoutequipment-inferencescheduler-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::LookoutEquipment::InferenceScheduler`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataInputConfiguration {
    /// `InferenceInputNameConfiguration`: `InputNameConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutequipment-inferencescheduler-datainputconfiguration.html#cfn-lookoutequipment-inferencescheduler-datainputconfiguration-inferenceinputnameconfiguration)
    #[formwork(name = "InferenceInputNameConfiguration")]
    pub inference_input_name_configuration: Prop<InputNameConfiguration>,
    /// `InputTimeZoneOffset`: text, matching `^(\+|\-)[0-9]{2}\:[0-9]{2}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutequipment-inferencescheduler-datainputconfiguration.html#cfn-lookoutequipment-inferencescheduler-datainputconfiguration-inputtimezoneoffset)
    #[formwork(name = "InputTimeZoneOffset", pattern = r"^(\+|\-)[0-9]{2}\:[0-9]{2}$")]
    pub input_time_zone_offset: Prop<String>,
    /// `S3InputConfiguration`, required: `S3InputConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutequipment-inferencescheduler-datainputconfiguration.html#cfn-lookoutequipment-inferencescheduler-datainputconfiguration-s3inputconfiguration)
    #[formwork(name = "S3InputConfiguration", required)]
    pub s3_input_configuration: Prop<S3InputConfiguration>,
}

/// An object within `AWS::LookoutEquipment::InferenceScheduler`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataOutputConfiguration {
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters, matching `^[A-Za-z0-9][A-Za-z0-9:_/+=,@.-]{0,2048}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutequipment-inferencescheduler-dataoutputconfiguration.html#cfn-lookoutequipment-inferencescheduler-dataoutputconfiguration-kmskeyid)
    #[formwork(
        name = "KmsKeyId", min_length = 1, max_length = 2048,
        pattern = "^[A-Za-z0-9][A-Za-z0-9:_/+=,@.-]{0,2048}$",
    )]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `S3OutputConfiguration`, required: `S3OutputConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutequipment-inferencescheduler-dataoutputconfiguration.html#cfn-lookoutequipment-inferencescheduler-dataoutputconfiguration-s3outputconfiguration)
    #[formwork(name = "S3OutputConfiguration", required)]
    pub s3_output_configuration: Prop<S3OutputConfiguration>,
}

/// The listed values of some text within `AWS::LookoutEquipment::InferenceScheduler`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataUploadFrequency {
    /// `PT5M`
    #[formwork(name = "PT5M")]
    Pt5M,
    /// `PT10M`
    #[formwork(name = "PT10M")]
    Pt10M,
    /// `PT15M`
    #[formwork(name = "PT15M")]
    Pt15M,
    /// `PT30M`
    #[formwork(name = "PT30M")]
    Pt30M,
    /// `PT1H`
    #[formwork(name = "PT1H")]
    Pt1H,
}

/// An object within `AWS::LookoutEquipment::InferenceScheduler`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputNameConfiguration {
    /// `ComponentTimestampDelimiter`: text, at most 1 character, matching `^(\-|\_|\s)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutequipment-inferencescheduler-inputnameconfiguration.html#cfn-lookoutequipment-inferencescheduler-inputnameconfiguration-componenttimestampdelimiter)
    #[formwork(name = "ComponentTimestampDelimiter", max_length = 1, pattern = r"^(\-|\_|\s)?$")]
    pub component_timestamp_delimiter: Prop<String>,
    /// `TimestampFormat`: text, matching `^EPOCH|yyyy-MM-dd-HH-mm-ss|yyyyMMddHHmmss$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutequipment-inferencescheduler-inputnameconfiguration.html#cfn-lookoutequipment-inferencescheduler-inputnameconfiguration-timestampformat)
    #[formwork(name = "TimestampFormat", pattern = "^EPOCH|yyyy-MM-dd-HH-mm-ss|yyyyMMddHHmmss$")]
    pub timestamp_format: Prop<String>,
}

/// An object within `AWS::LookoutEquipment::InferenceScheduler`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3InputConfiguration {
    /// `Bucket`, required: text, 3 to 63 characters, matching `^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutequipment-inferencescheduler-s3inputconfiguration.html#cfn-lookoutequipment-inferencescheduler-s3inputconfiguration-bucket)
    #[formwork(
        name = "Bucket", required, min_length = 3, max_length = 63,
        pattern = r"^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$",
    )]
    pub bucket: Prop<String>,
    /// `Prefix`: text, at most 1024 characters, matching `^(^$)|([\u0009\u000A\u000D\u0020-\u00FF]{1,1023}/$)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutequipment-inferencescheduler-s3inputconfiguration.html#cfn-lookoutequipment-inferencescheduler-s3inputconfiguration-prefix)
    #[formwork(
        name = "Prefix", max_length = 1024,
        pattern = r"^(^$)|([\u0009\u000A\u000D\u0020-\u00FF]{1,1023}/$)$",
    )]
    pub prefix: Prop<String>,
}

/// An object within `AWS::LookoutEquipment::InferenceScheduler`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3OutputConfiguration {
    /// `Bucket`, required: text, 3 to 63 characters, matching `^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutequipment-inferencescheduler-s3outputconfiguration.html#cfn-lookoutequipment-inferencescheduler-s3outputconfiguration-bucket)
    #[formwork(
        name = "Bucket", required, min_length = 3, max_length = 63,
        pattern = r"^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$",
    )]
    pub bucket: Prop<String>,
    /// `Prefix`: text, at most 1024 characters, matching `^(^$)|([\u0009\u000A\u000D\u0020-\u00FF]{1,1023}/$)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutequipment-inferencescheduler-s3outputconfiguration.html#cfn-lookoutequipment-inferencescheduler-s3outputconfiguration-prefix)
    #[formwork(
        name = "Prefix", max_length = 1024,
        pattern = r"^(^$)|([\u0009\u000A\u000D\u0020-\u00FF]{1,1023}/$)$",
    )]
    pub prefix: Prop<String>,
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
    /// `Value`, required: text, at most 256 characters, matching `[\s\w+-=\.:/@]*`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"[\s\w+-=\.:/@]*")]
    pub value: Prop<String>,
}
