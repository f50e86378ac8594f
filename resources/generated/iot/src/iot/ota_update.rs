// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::OTAUpdate` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::job::Action;
pub use super::job::FailureType;
pub use super::authorizer::Tag;
pub use super::authorizer::TagBuilder;
pub use super::job::TargetSelection;

/// `AWS::IoT::OTAUpdate`.
///
/// `Ref` gives its `OtaUpdateArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-otaupdate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::OTAUpdate", reference = kinds::OtherArn)]
#[formwork(attributes(
    creation_date: String = "CreationDate",
    last_modified_date: String = "LastModifiedDate",
    ota_update_arn: kinds::OtherArn = "OtaUpdateArn",
    ota_update_status: String = "OtaUpdateStatus",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("OtaUpdateArn"), physical_name("OtaUpdateId"),
    create_only(
        "AdditionalParameters", "AwsJobAbortConfig", "AwsJobExecutionsRolloutConfig",
        "AwsJobPresignedUrlConfig", "AwsJobTimeoutConfig", "Description", "Files", "OtaUpdateId",
        "Protocols", "RoleArn", "TargetSelection", "Targets",
    ),
    write_only(
        "AwsJobAbortConfig", "AwsJobExecutionsRolloutConfig/ExponentialRate", "AwsJobTimeoutConfig",
        "RoleArn",
    ),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("iot:GetOTAUpdate", "iot:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct OtaUpdate {
    /// `AdditionalParameters`: a map, keys matching `^.+$`; each text, at most 4096 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-otaupdate.html#cfn-iot-otaupdate-additionalparameters)
    #[formwork(name = "AdditionalParameters", key_pattern = "^.+$", items(max_length = 4096))]
    pub additional_parameters: Prop<Map<String>>,
    /// `AwsJobAbortConfig`: `AwsJobAbortConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-otaupdate.html#cfn-iot-otaupdate-awsjobabortconfig)
    #[formwork(name = "AwsJobAbortConfig")]
    pub aws_job_abort_config: Prop<AwsJobAbortConfig>,
    /// `AwsJobExecutionsRolloutConfig`: `AwsJobExecutionsRolloutConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-otaupdate.html#cfn-iot-otaupdate-awsjobexecutionsrolloutconfig)
    #[formwork(name = "AwsJobExecutionsRolloutConfig")]
    pub aws_job_executions_rollout_config: Prop<AwsJobExecutionsRolloutConfig>,
    /// `AwsJobPresignedUrlConfig`: `AwsJobPresignedUrlConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-otaupdate.html#cfn-iot-otaupdate-awsjobpresignedurlconfig)
    #[formwork(name = "AwsJobPresignedUrlConfig")]
    pub aws_job_presigned_url_config: Prop<AwsJobPresignedUrlConfig>,
    /// `AwsJobTimeoutConfig`: `AwsJobTimeoutConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-otaupdate.html#cfn-iot-otaupdate-awsjobtimeoutconfig)
    #[formwork(name = "AwsJobTimeoutConfig")]
    pub aws_job_timeout_config: Prop<AwsJobTimeoutConfig>,
    /// `Description`: text, at most 2028 characters, matching `^[^\p{C}]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-otaupdate.html#cfn-iot-otaupdate-description)
    #[formwork(name = "Description", max_length = 2028, pattern = r"^[^\p{C}]+$")]
    pub description: Prop<String>,
    /// `Files`, required: a list, at least 1 item; each `OtaUpdateFile`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-otaupdate.html#cfn-iot-otaupdate-files)
    #[formwork(name = "Files", required, min_items = 1)]
    pub files: Prop<Vec<OtaUpdateFile>>,
    /// `OtaUpdateId`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-otaupdate.html#cfn-iot-otaupdate-otaupdateid)
    #[formwork(
        name = "OtaUpdateId", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub ota_update_id: Prop<String>,
    /// `Protocols`: a list, 1 to 2 items; each `Protocol`. Variants: `Mqtt`, `Http`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-otaupdate.html#cfn-iot-otaupdate-protocols)
    #[formwork(name = "Protocols", min_items = 1, max_items = 2)]
    pub protocols: Prop<Vec<Protocol>>,
    /// `RoleArn`: `RoleArn`, 20 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-otaupdate.html#cfn-iot-otaupdate-rolearn)
    #[formwork(name = "RoleArn", min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-otaupdate.html#cfn-iot-otaupdate-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetSelection`: `TargetSelection`. Variants: `Continuous`, `Snapshot`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-otaupdate.html#cfn-iot-otaupdate-targetselection)
    #[formwork(name = "TargetSelection")]
    pub target_selection: Prop<TargetSelection>,
    /// `Targets`, required: a list, at least 1 item; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-otaupdate.html#cfn-iot-otaupdate-targets)
    #[formwork(name = "Targets", required, min_items = 1)]
    pub targets: Prop<Vec<String>>,
}

/// An object within `AWS::IoT::OTAUpdate`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsJobAbortConfig {
    /// `AbortCriteriaList`, required: a list, at least 1 item; each `AwsJobAbortCriteria`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-awsjobabortconfig.html#cfn-iot-otaupdate-awsjobabortconfig-abortcriterialist)
    #[formwork(name = "AbortCriteriaList", required, min_items = 1)]
    pub abort_criteria_list: Prop<Vec<AwsJobAbortCriteria>>,
}

/// An object within `AWS::IoT::OTAUpdate`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsJobAbortCriteria {
    /// `Action`, required: `Action`. Variants: `Cancel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-awsjobabortcriteria.html#cfn-iot-otaupdate-awsjobabortcriteria-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<Action>,
    /// `FailureType`, required: `FailureType`. Variants: `Failed`, `Rejected`, `TimedOut`, `All`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-awsjobabortcriteria.html#cfn-iot-otaupdate-awsjobabortcriteria-failuretype)
    #[formwork(name = "FailureType", required)]
    pub failure_type: Prop<FailureType>,
    /// `MinNumberOfExecutedThings`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-awsjobabortcriteria.html#cfn-iot-otaupdate-awsjobabortcriteria-minnumberofexecutedthings)
    #[formwork(name = "MinNumberOfExecutedThings", required, min = 1)]
    pub min_number_of_executed_things: Prop<i64>,
    /// `ThresholdPercentage`, required: a number, at most 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-awsjobabortcriteria.html#cfn-iot-otaupdate-awsjobabortcriteria-thresholdpercentage)
    #[formwork(name = "ThresholdPercentage", required, max = 100)]
    pub threshold_percentage: Prop<f64>,
}

/// An object within `AWS::IoT::OTAUpdate`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsJobExecutionsRolloutConfig {
    /// `ExponentialRate`: `AwsJobExponentialRolloutRate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-awsjobexecutionsrolloutconfig.html#cfn-iot-otaupdate-awsjobexecutionsrolloutconfig-exponentialrate)
    #[formwork(name = "ExponentialRate")]
    pub exponential_rate: Prop<AwsJobExponentialRolloutRate>,
    /// `MaximumPerMinute`: an integer, 1 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-awsjobexecutionsrolloutconfig.html#cfn-iot-otaupdate-awsjobexecutionsrolloutconfig-maximumperminute)
    #[formwork(name = "MaximumPerMinute", min = 1, max = 1000)]
    pub maximum_per_minute: Prop<i64>,
}

/// An object within `AWS::IoT::OTAUpdate`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsJobExponentialRolloutRate {
    /// `BaseRatePerMinute`, required: an integer, 1 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-awsjobexponentialrolloutrate.html#cfn-iot-otaupdate-awsjobexponentialrolloutrate-baserateperminute)
    #[formwork(name = "BaseRatePerMinute", required, min = 1, max = 1000)]
    pub base_rate_per_minute: Prop<i64>,
    /// `IncrementFactor`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-awsjobexponentialrolloutrate.html#cfn-iot-otaupdate-awsjobexponentialrolloutrate-incrementfactor)
    #[formwork(name = "IncrementFactor", required)]
    pub increment_factor: Prop<f64>,
    /// `RateIncreaseCriteria`, required: `AwsJobRateIncreaseCriteria`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-awsjobexponentialrolloutrate.html#cfn-iot-otaupdate-awsjobexponentialrolloutrate-rateincreasecriteria)
    #[formwork(name = "RateIncreaseCriteria", required)]
    pub rate_increase_criteria: Prop<AwsJobRateIncreaseCriteria>,
}

/// An object within `AWS::IoT::OTAUpdate`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsJobPresignedUrlConfig {
    /// `ExpiresInSec`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-awsjobpresignedurlconfig.html#cfn-iot-otaupdate-awsjobpresignedurlconfig-expiresinsec)
    #[formwork(name = "ExpiresInSec")]
    pub expires_in_sec: Prop<i64>,
}

/// An object within `AWS::IoT::OTAUpdate`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsJobRateIncreaseCriteria {
    /// `NumberOfNotifiedThings`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-awsjobrateincreasecriteria.html#cfn-iot-otaupdate-awsjobrateincreasecriteria-numberofnotifiedthings)
    #[formwork(name = "NumberOfNotifiedThings", min = 1)]
    pub number_of_notified_things: Prop<i64>,
    /// `NumberOfSucceededThings`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-awsjobrateincreasecriteria.html#cfn-iot-otaupdate-awsjobrateincreasecriteria-numberofsucceededthings)
    #[formwork(name = "NumberOfSucceededThings", min = 1)]
    pub number_of_succeeded_things: Prop<i64>,
}

/// An object within `AWS::IoT::OTAUpdate`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsJobTimeoutConfig {
    /// `InProgressTimeoutInMinutes`: an integer, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-awsjobtimeoutconfig.html#cfn-iot-otaupdate-awsjobtimeoutconfig-inprogresstimeoutinminutes)
    #[formwork(name = "InProgressTimeoutInMinutes")]
    pub in_progress_timeout_in_minutes: Prop<i64>,
}

/// An object within `AWS::IoT::OTAUpdate`.
#[derive(Property)]
#[non_exhaustive]
pub struct CodeSigning {
    /// `AwsSignerJobId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-codesigning.html#cfn-iot-otaupdate-codesigning-awssignerjobid)
    #[formwork(name = "AwsSignerJobId")]
    pub aws_signer_job_id: Prop<String>,
    /// `CustomCodeSigning`: `CustomCodeSigning`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-codesigning.html#cfn-iot-otaupdate-codesigning-customcodesigning)
    #[formwork(name = "CustomCodeSigning")]
    pub custom_code_signing: Prop<CustomCodeSigning>,
    /// `StartSigningJobParameter`: `StartSigningJobParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-codesigning.html#cfn-iot-otaupdate-codesigning-startsigningjobparameter)
    #[formwork(name = "StartSigningJobParameter")]
    pub start_signing_job_parameter: Prop<StartSigningJobParameter>,
}

/// An object within `AWS::IoT::OTAUpdate`.
#[derive(Property)]
#[non_exhaustive]
pub struct CodeSigningCertificateChain {
    /// `CertificateName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-codesigningcertificatechain.html#cfn-iot-otaupdate-codesigningcertificatechain-certificatename)
    #[formwork(name = "CertificateName")]
    pub certificate_name: Prop<String>,
    /// `InlineDocument`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-codesigningcertificatechain.html#cfn-iot-otaupdate-codesigningcertificatechain-inlinedocument)
    #[formwork(name = "InlineDocument")]
    pub inline_document: Prop<String>,
}

/// An object within `AWS::IoT::OTAUpdate`.
#[derive(Property)]
#[non_exhaustive]
pub struct CodeSigningSignature {
    /// `InlineDocument`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-codesigningsignature.html#cfn-iot-otaupdate-codesigningsignature-inlinedocument)
    #[formwork(name = "InlineDocument")]
    pub inline_document: Prop<String>,
}

/// An object within `AWS::IoT::OTAUpdate`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomCodeSigning {
    /// `CertificateChain`: `CodeSigningCertificateChain`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-customcodesigning.html#cfn-iot-otaupdate-customcodesigning-certificatechain)
    #[formwork(name = "CertificateChain")]
    pub certificate_chain: Prop<CodeSigningCertificateChain>,
    /// `HashAlgorithm`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-customcodesigning.html#cfn-iot-otaupdate-customcodesigning-hashalgorithm)
    #[formwork(name = "HashAlgorithm")]
    pub hash_algorithm: Prop<String>,
    /// `Signature`: `CodeSigningSignature`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-customcodesigning.html#cfn-iot-otaupdate-customcodesigning-signature)
    #[formwork(name = "Signature")]
    pub signature: Prop<CodeSigningSignature>,
    /// `SignatureAlgorithm`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-customcodesigning.html#cfn-iot-otaupdate-customcodesigning-signaturealgorithm)
    #[formwork(name = "SignatureAlgorithm")]
    pub signature_algorithm: Prop<String>,
}

/// An object within `AWS::IoT::OTAUpdate`.
#[derive(Property)]
#[non_exhaustive]
pub struct Destination {
    /// `S3Destination`: `S3Destination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-destination.html#cfn-iot-otaupdate-destination-s3destination)
    #[formwork(name = "S3Destination")]
    pub s3_destination: Prop<S3Destination>,
}

/// An object within `AWS::IoT::OTAUpdate`.
#[derive(Property)]
#[non_exhaustive]
pub struct FileLocation {
    /// `S3Location`: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-filelocation.html#cfn-iot-otaupdate-filelocation-s3location)
    #[formwork(name = "S3Location")]
    pub s3_location: Prop<S3Location>,
    /// `Stream`: `Stream`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-filelocation.html#cfn-iot-otaupdate-filelocation-stream)
    #[formwork(name = "Stream")]
    pub stream: Prop<Stream>,
}

/// An object within `AWS::IoT::OTAUpdate`.
#[derive(Property)]
#[non_exhaustive]
pub struct OtaUpdateFile {
    /// `Attributes`: a map, keys matching `^.+$`; each text, at most 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-otaupdatefile.html#cfn-iot-otaupdate-otaupdatefile-attributes)
    #[formwork(name = "Attributes", key_pattern = "^.+$", items(max_length = 4096))]
    pub attributes: Prop<Map<String>>,
    /// `CodeSigning`: `CodeSigning`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-otaupdatefile.html#cfn-iot-otaupdate-otaupdatefile-codesigning)
    #[formwork(name = "CodeSigning")]
    pub code_signing: Prop<CodeSigning>,
    /// `FileLocation`: `FileLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-otaupdatefile.html#cfn-iot-otaupdate-otaupdatefile-filelocation)
    #[formwork(name = "FileLocation")]
    pub file_location: Prop<FileLocation>,
    /// `FileName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-otaupdatefile.html#cfn-iot-otaupdate-otaupdatefile-filename)
    #[formwork(name = "FileName")]
    pub file_name: Prop<String>,
    /// `FileType`: an integer, 0 to 255. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-otaupdatefile.html#cfn-iot-otaupdate-otaupdatefile-filetype)
    #[formwork(name = "FileType", min = 0, max = 255)]
    pub file_type: Prop<i64>,
    /// `FileVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-otaupdatefile.html#cfn-iot-otaupdate-otaupdatefile-fileversion)
    #[formwork(name = "FileVersion")]
    pub file_version: Prop<String>,
}

/// The listed values of some text within `AWS::IoT::OTAUpdate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Protocol {
    /// `MQTT`
    #[formwork(name = "MQTT")]
    Mqtt,
    /// `HTTP`
    #[formwork(name = "HTTP")]
    Http,
}

/// An object within `AWS::IoT::OTAUpdate`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Destination {
    /// `Bucket`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-s3destination.html#cfn-iot-otaupdate-s3destination-bucket)
    #[formwork(name = "Bucket", min_length = 1)]
    pub bucket: Prop<String>,
    /// `Prefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-s3destination.html#cfn-iot-otaupdate-s3destination-prefix)
    #[formwork(name = "Prefix")]
    pub prefix: Prop<String>,
}

/// An object within `AWS::IoT::OTAUpdate` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Location {
    /// `Bucket`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-s3location.html#cfn-iot-otaupdate-s3location-bucket)
    #[formwork(name = "Bucket", min_length = 1)]
    pub bucket: Prop<String>,
    /// `Key`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-s3location.html#cfn-iot-otaupdate-s3location-key)
    #[formwork(name = "Key", min_length = 1)]
    pub key: Prop<String>,
    /// `Version`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-s3location.html#cfn-iot-otaupdate-s3location-version)
    #[formwork(name = "Version")]
    pub version: Prop<String>,
}

/// An object within `AWS::IoT::OTAUpdate`.
#[derive(Property)]
#[non_exhaustive]
pub struct SigningProfileParameter {
    /// `CertificateArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-signingprofileparameter.html#cfn-iot-otaupdate-signingprofileparameter-certificatearn)
    #[formwork(name = "CertificateArn")]
    pub certificate_arn: Prop<AnyArn>,
    /// `CertificatePathOnDevice`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-signingprofileparameter.html#cfn-iot-otaupdate-signingprofileparameter-certificatepathondevice)
    #[formwork(name = "CertificatePathOnDevice")]
    pub certificate_path_on_device: Prop<String>,
    /// `Platform`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-signingprofileparameter.html#cfn-iot-otaupdate-signingprofileparameter-platform)
    #[formwork(name = "Platform")]
    pub platform: Prop<String>,
}

/// An object within `AWS::IoT::OTAUpdate`.
#[derive(Property)]
#[non_exhaustive]
pub struct StartSigningJobParameter {
    /// `Destination`: `Destination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-startsigningjobparameter.html#cfn-iot-otaupdate-startsigningjobparameter-destination)
    #[formwork(name = "Destination")]
    pub destination: Prop<Destination>,
    /// `SigningProfileName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-startsigningjobparameter.html#cfn-iot-otaupdate-startsigningjobparameter-signingprofilename)
    #[formwork(name = "SigningProfileName")]
    pub signing_profile_name: Prop<String>,
    /// `SigningProfileParameter`: `SigningProfileParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-startsigningjobparameter.html#cfn-iot-otaupdate-startsigningjobparameter-signingprofileparameter)
    #[formwork(name = "SigningProfileParameter")]
    pub signing_profile_parameter: Prop<SigningProfileParameter>,
}

/// An object within `AWS::IoT::OTAUpdate`.
#[derive(Property)]
#[non_exhaustive]
pub struct Stream {
    /// `FileId`: an integer, 0 to 255. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-stream.html#cfn-iot-otaupdate-stream-fileid)
    #[formwork(name = "FileId", min = 0, max = 255)]
    pub file_id: Prop<i64>,
    /// `StreamId`: text, 1 to 128 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-otaupdate-stream.html#cfn-iot-otaupdate-stream-streamid)
    #[formwork(name = "StreamId", min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9_-]+$")]
    pub stream_id: Prop<String>,
}
