// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Synthetics::Canary` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::Synthetics::Canary`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-synthetics-canary.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Synthetics::Canary", reference = kinds::OtherId)]
#[formwork(attributes(
    code_source_location_arn: String = "Code.SourceLocationArn",
    id: kinds::OtherId = "Id",
    name: kinds::OtherId = Ref,
    state: String = "State",
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    write_only(
        "Code/S3Bucket", "Code/S3Key", "Code/S3ObjectVersion", "Code/Script",
        "DeleteLambdaResourcesOnCanaryDeletion", "DryRunAndUpdate", "Replicas/*/KmsKeyArn",
        "Replicas/*/ResourcesToReplicateTags", "Replicas/*/Tags", "ResourcesToReplicateTags",
        "RunConfig/EnvironmentVariables", "StartCanaryAfterCreation", "VisualReference",
        "VisualReferences",
    ),
    read_permissions(
        "synthetics:GetCanary", "synthetics:DescribeCanaries", "synthetics:ListTagsForResource",
        "iam:ListRoles", "s3:ListAllMyBuckets", "s3:GetBucketLocation", "kms:Decrypt", "kms:DescribeKey",
    ),
)]
#[non_exhaustive]
pub struct Canary {
    /// `ArtifactConfig`: `ArtifactConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-synthetics-canary.html#cfn-synthetics-canary-artifactconfig)
    #[formwork(name = "ArtifactConfig")]
    pub artifact_config: Prop<ArtifactConfig>,
    /// `ArtifactS3Location`, required: text, 1 to 1024 characters, matching `^(s3|S3)://`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-synthetics-canary.html#cfn-synthetics-canary-artifacts3location)
    #[formwork(
        name = "ArtifactS3Location", required, min_length = 1, max_length = 1024,
        pattern = "^(s3|S3)://",
    )]
    pub artifact_s3_location: Prop<String>,
    /// `BrowserConfigs`: a list, 1 to 2 items; each `BrowserConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-synthetics-canary.html#cfn-synthetics-canary-browserconfigs)
    #[formwork(name = "BrowserConfigs", min_items = 1, max_items = 2)]
    pub browser_configs: Prop<Vec<BrowserConfig>>,
    /// `Code`, required: `Code`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-synthetics-canary.html#cfn-synthetics-canary-code)
    #[formwork(name = "Code", required)]
    pub code: Prop<Code>,
    /// `DeleteLambdaResourcesOnCanaryDeletion`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-synthetics-canary.html#cfn-synthetics-canary-deletelambdaresourcesoncanarydeletion)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "DeleteLambdaResourcesOnCanaryDeletion")]
    pub delete_lambda_resources_on_canary_deletion: Prop<bool>,
    /// `DryRunAndUpdate`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-synthetics-canary.html#cfn-synthetics-canary-dryrunandupdate)
    #[formwork(name = "DryRunAndUpdate")]
    pub dry_run_and_update: Prop<bool>,
    /// `ExecutionRoleArn`, required: `RoleArn`, 1 to 2048 characters, matching `^arn:(aws[a-zA-Z-]*)?:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-synthetics-canary.html#cfn-synthetics-canary-executionrolearn)
    #[formwork(
        name = "ExecutionRoleArn", required, min_length = 1, max_length = 2048,
        pattern = r"^arn:(aws[a-zA-Z-]*)?:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `FailureRetentionPeriod`: an integer, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-synthetics-canary.html#cfn-synthetics-canary-failureretentionperiod)
    #[formwork(name = "FailureRetentionPeriod")]
    pub failure_retention_period: Prop<i64>,
    /// `KmsKeyArn`: `KeyArn`, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-synthetics-canary.html#cfn-synthetics-canary-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", min_length = 1, max_length = 2048,
        pattern = "^arn:[a-z0-9-]+:kms:[a-z0-9-]+:[0-9]{12}:(key/([a-f0-9-]{36}|mrk-[a-f0-9]{32})|alias/[a-zA-Z0-9:/_.-]+)$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `Name`, required: text, matching `^[0-9a-z_\-]{1,255}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-synthetics-canary.html#cfn-synthetics-canary-name)
    #[formwork(name = "Name", required, pattern = r"^[0-9a-z_\-]{1,255}$")]
    pub name: Prop<String>,
    /// `ProvisionedResourceCleanup`: `ProvisionedResourceCleanup`. Variants: `Automatic`, `Off`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-synthetics-canary.html#cfn-synthetics-canary-provisionedresourcecleanup)
    #[formwork(name = "ProvisionedResourceCleanup")]
    pub provisioned_resource_cleanup: Prop<ProvisionedResourceCleanup>,
    /// `Replicas`: a list, 1 to 50 items; each `Replica`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-synthetics-canary.html#cfn-synthetics-canary-replicas)
    #[formwork(name = "Replicas", min_items = 1, max_items = 50)]
    pub replicas: Prop<Vec<Replica>>,
    /// `ResourcesToReplicateTags`: a list without repeats, exactly 1 item; each `ResourceToTag`. Variants: `LambdaFunction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-synthetics-canary.html#cfn-synthetics-canary-resourcestoreplicatetags)
    #[formwork(name = "ResourcesToReplicateTags", min_items = 1, max_items = 1, unique_items)]
    pub resources_to_replicate_tags: Prop<Vec<ResourceToTag>>,
    /// `RunConfig`: `RunConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-synthetics-canary.html#cfn-synthetics-canary-runconfig)
    #[formwork(name = "RunConfig")]
    pub run_config: Prop<RunConfig>,
    /// `RuntimeVersion`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-synthetics-canary.html#cfn-synthetics-canary-runtimeversion)
    #[formwork(name = "RuntimeVersion", required, min_length = 1, max_length = 1024)]
    pub runtime_version: Prop<String>,
    /// `Schedule`, required: `Schedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-synthetics-canary.html#cfn-synthetics-canary-schedule)
    #[formwork(name = "Schedule", required)]
    pub schedule: Prop<Schedule>,
    /// `StartCanaryAfterCreation`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-synthetics-canary.html#cfn-synthetics-canary-startcanaryaftercreation)
    #[formwork(name = "StartCanaryAfterCreation")]
    pub start_canary_after_creation: Prop<bool>,
    /// `SuccessRetentionPeriod`: an integer, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-synthetics-canary.html#cfn-synthetics-canary-successretentionperiod)
    #[formwork(name = "SuccessRetentionPeriod")]
    pub success_retention_period: Prop<i64>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-synthetics-canary.html#cfn-synthetics-canary-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VPCConfig`: `VpcConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-synthetics-canary.html#cfn-synthetics-canary-vpcconfig)
    #[formwork(name = "VPCConfig")]
    pub vpc_config: Prop<VpcConfig>,
    /// `VisualReference`: `VisualReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-synthetics-canary.html#cfn-synthetics-canary-visualreference)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "VisualReference")]
    pub visual_reference: Prop<VisualReference>,
    /// `VisualReferences`: a list, 1 to 2 items; each `VisualReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-synthetics-canary.html#cfn-synthetics-canary-visualreferences)
    #[formwork(name = "VisualReferences", min_items = 1, max_items = 2)]
    pub visual_references: Prop<Vec<VisualReference>>,
}

/// An object within `AWS::Synthetics::Canary`.
#[derive(Property)]
#[non_exhaustive]
pub struct ArtifactConfig {
    /// `S3Encryption`: `S3Encryption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-artifactconfig.html#cfn-synthetics-canary-artifactconfig-s3encryption)
    #[formwork(name = "S3Encryption")]
    pub s3_encryption: Prop<S3Encryption>,
}

/// An object within `AWS::Synthetics::Canary`.
#[derive(Property)]
#[non_exhaustive]
pub struct BaseScreenshot {
    /// `IgnoreCoordinates`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-basescreenshot.html#cfn-synthetics-canary-basescreenshot-ignorecoordinates)
    #[formwork(name = "IgnoreCoordinates")]
    pub ignore_coordinates: Prop<Vec<String>>,
    /// `ScreenshotName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-basescreenshot.html#cfn-synthetics-canary-basescreenshot-screenshotname)
    #[formwork(name = "ScreenshotName", required)]
    pub screenshot_name: Prop<String>,
}

/// An object within `AWS::Synthetics::Canary`.
#[derive(Property)]
#[non_exhaustive]
pub struct BrowserConfig {
    /// `BrowserType`, required: `BrowserType`. Variants: `Chrome`, `Firefox`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-browserconfig.html#cfn-synthetics-canary-browserconfig-browsertype)
    #[formwork(name = "BrowserType", required)]
    pub browser_type: Prop<BrowserType>,
}

/// The listed values of some text within `AWS::Synthetics::Canary`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BrowserType {
    /// `CHROME`
    #[formwork(name = "CHROME")]
    Chrome,
    /// `FIREFOX`
    #[formwork(name = "FIREFOX")]
    Firefox,
}

/// An object within `AWS::Synthetics::Canary`.
///
/// Set at least one of `BlueprintTypes`, `Handler`.
#[derive(Property)]
#[formwork(at_least_one_of("BlueprintTypes", "Handler"))]
#[non_exhaustive]
pub struct Code {
    /// `BlueprintTypes`: a list, at most 1 item; each text, 1 to 128 characters, matching `^[0-9a-zA-Z_\-\.]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-code.html#cfn-synthetics-canary-code-blueprinttypes)
    #[formwork(
        name = "BlueprintTypes", max_items = 1,
        items(min_length = 1, max_length = 128, pattern = r"^[0-9a-zA-Z_\-\.]+$"),
    )]
    pub blueprint_types: Prop<Vec<String>>,
    /// `Dependencies`: a list, at most 1 item; each `Dependency`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-code.html#cfn-synthetics-canary-code-dependencies)
    #[formwork(name = "Dependencies", max_items = 1)]
    pub dependencies: Prop<Vec<Dependency>>,
    /// `Handler`: text, at most 128 characters, matching `^(([0-9a-zA-Z_-]+(\/|\.))*[0-9A-Za-z_\\-]+(\.|::)[A-Za-z_][A-Za-z0-9_]*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-code.html#cfn-synthetics-canary-code-handler)
    #[formwork(
        name = "Handler", max_length = 128,
        pattern = r"^(([0-9a-zA-Z_-]+(\/|\.))*[0-9A-Za-z_\\-]+(\.|::)[A-Za-z_][A-Za-z0-9_]*)?$",
    )]
    pub handler: Prop<String>,
    /// `S3Bucket`: `BucketName`, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-code.html#cfn-synthetics-canary-code-s3bucket)
    #[formwork(name = "S3Bucket", min_length = 1, max_length = 1024)]
    pub s3_bucket: Prop<accepts::BucketName>,
    /// `S3Key`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-code.html#cfn-synthetics-canary-code-s3key)
    #[formwork(name = "S3Key", min_length = 1, max_length = 1024)]
    pub s3_key: Prop<String>,
    /// `S3ObjectVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-code.html#cfn-synthetics-canary-code-s3objectversion)
    #[formwork(name = "S3ObjectVersion")]
    pub s3_object_version: Prop<String>,
    /// `Script`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-code.html#cfn-synthetics-canary-code-script)
    #[formwork(name = "Script")]
    pub script: Prop<String>,
}

/// An object within `AWS::Synthetics::Canary`.
#[derive(Property)]
#[non_exhaustive]
pub struct Dependency {
    /// `Reference`, required: an ARN, 1 to 140 characters, matching `arn:[a-zA-Z0-9-]+:lambda:[a-zA-Z0-9-]+:\d{12}:layer:[a-zA-Z0-9-_]+:[0-9]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-dependency.html#cfn-synthetics-canary-dependency-reference)
    #[formwork(
        name = "Reference", required, min_length = 1, max_length = 140,
        pattern = r"arn:[a-zA-Z0-9-]+:lambda:[a-zA-Z0-9-]+:\d{12}:layer:[a-zA-Z0-9-_]+:[0-9]+",
    )]
    pub reference: Prop<AnyArn>,
    /// `Type`: `DependencyType`. Variants: `LambdaLayer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-dependency.html#cfn-synthetics-canary-dependency-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<DependencyType>,
}

/// The listed values of some text within `AWS::Synthetics::Canary`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DependencyType {
    /// `LambdaLayer`
    #[formwork(name = "LambdaLayer")]
    LambdaLayer,
}

/// The listed values of some text within `AWS::Synthetics::Canary`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptionMode {
    /// `SSE_KMS`
    #[formwork(name = "SSE_KMS")]
    SseKms,
    /// `SSE_S3`
    #[formwork(name = "SSE_S3")]
    SseS3,
}

/// The listed values of some text within `AWS::Synthetics::Canary`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProvisionedResourceCleanup {
    /// `AUTOMATIC`
    #[formwork(name = "AUTOMATIC")]
    Automatic,
    /// `OFF`
    #[formwork(name = "OFF")]
    Off,
}

/// An object within `AWS::Synthetics::Canary`.
#[derive(Property)]
#[non_exhaustive]
pub struct Replica {
    /// `KmsKeyArn`: `KeyArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-replica.html#cfn-synthetics-canary-replica-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn",
        pattern = "^arn:[a-z0-9-]+:kms:[a-z0-9-]+:[0-9]{12}:(key/([a-f0-9-]{36}|mrk-[a-f0-9]{32})|alias/[a-zA-Z0-9:/_.-]+)$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `Location`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-replica.html#cfn-synthetics-canary-replica-location)
    #[formwork(name = "Location", required)]
    pub location: Prop<String>,
    /// `ResourcesToReplicateTags`: a list without repeats; each `ResourceToTag`. Variants: `LambdaFunction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-replica.html#cfn-synthetics-canary-replica-resourcestoreplicatetags)
    #[formwork(name = "ResourcesToReplicateTags", unique_items)]
    pub resources_to_replicate_tags: Prop<Vec<ResourceToTag>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-replica.html#cfn-synthetics-canary-replica-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcConfig`: `VpcConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-replica.html#cfn-synthetics-canary-replica-vpcconfig)
    #[formwork(name = "VpcConfig")]
    pub vpc_config: Prop<VpcConfig>,
}

/// The listed values of some text within `AWS::Synthetics::Canary`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResourceToTag {
    /// `lambda-function`
    #[formwork(name = "lambda-function")]
    LambdaFunction,
}

/// An object within `AWS::Synthetics::Canary`.
#[derive(Property)]
#[non_exhaustive]
pub struct RetryConfig {
    /// `MaxRetries`, required: an integer, 0 to 2. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-retryconfig.html#cfn-synthetics-canary-retryconfig-maxretries)
    #[formwork(name = "MaxRetries", required, min = 0, max = 2)]
    pub max_retries: Prop<i64>,
}

/// An object within `AWS::Synthetics::Canary`.
#[derive(Property)]
#[non_exhaustive]
pub struct RunConfig {
    /// `ActiveTracing`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-runconfig.html#cfn-synthetics-canary-runconfig-activetracing)
    #[formwork(name = "ActiveTracing")]
    pub active_tracing: Prop<bool>,
    /// `EnvironmentVariables`: a map, keys matching `[a-zA-Z][a-zA-Z0-9_]+`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-runconfig.html#cfn-synthetics-canary-runconfig-environmentvariables)
    #[formwork(name = "EnvironmentVariables", key_pattern = "[a-zA-Z][a-zA-Z0-9_]+")]
    pub environment_variables: Prop<Map<String>>,
    /// `EphemeralStorage`: an integer, 1024 to 10240, in MB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-runconfig.html#cfn-synthetics-canary-runconfig-ephemeralstorage)
    #[formwork(name = "EphemeralStorage", min = 1024, max = 10240)]
    pub ephemeral_storage: Prop<i64>,
    /// `MemoryInMB`: an integer, 960 to 10240, in MB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-runconfig.html#cfn-synthetics-canary-runconfig-memoryinmb)
    #[formwork(name = "MemoryInMB", min = 960, max = 10240)]
    pub memory_in_mb: Prop<i64>,
    /// `TimeoutInSeconds`: an integer, 3 to 840, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-runconfig.html#cfn-synthetics-canary-runconfig-timeoutinseconds)
    #[formwork(name = "TimeoutInSeconds", min = 3, max = 840)]
    pub timeout_in_seconds: Prop<i64>,
}

/// An object within `AWS::Synthetics::Canary`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Encryption {
    /// `EncryptionMode`: `EncryptionMode`. Variants: `SseKms`, `SseS3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-s3encryption.html#cfn-synthetics-canary-s3encryption-encryptionmode)
    #[formwork(name = "EncryptionMode")]
    pub encryption_mode: Prop<EncryptionMode>,
    /// `KmsKeyArn`: `KeyArn`, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-s3encryption.html#cfn-synthetics-canary-s3encryption-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", min_length = 1, max_length = 2048,
        pattern = r"^arn:(aws[a-zA-Z-]*)?:kms:[a-z]{2,4}(-[a-z]{2,4})?-[a-z]+-\d{1}:\d{12}:key/[\w\-\/]+$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
}

/// An object within `AWS::Synthetics::Canary`.
#[derive(Property)]
#[non_exhaustive]
pub struct Schedule {
    /// `DurationInSeconds`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-schedule.html#cfn-synthetics-canary-schedule-durationinseconds)
    #[formwork(name = "DurationInSeconds")]
    pub duration_in_seconds: Prop<String>,
    /// `Expression`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-schedule.html#cfn-synthetics-canary-schedule-expression)
    #[formwork(name = "Expression", required, min_length = 1, max_length = 1024)]
    pub expression: Prop<String>,
    /// `RetryConfig`: `RetryConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-schedule.html#cfn-synthetics-canary-schedule-retryconfig)
    #[formwork(name = "RetryConfig")]
    pub retry_config: Prop<RetryConfig>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::Synthetics::Canary`.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualReference {
    /// `BaseCanaryRunId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-visualreference.html#cfn-synthetics-canary-visualreference-basecanaryrunid)
    #[formwork(name = "BaseCanaryRunId", required)]
    pub base_canary_run_id: Prop<String>,
    /// `BaseScreenshots`: a list; each `BaseScreenshot`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-visualreference.html#cfn-synthetics-canary-visualreference-basescreenshots)
    #[formwork(name = "BaseScreenshots")]
    pub base_screenshots: Prop<Vec<BaseScreenshot>>,
    /// `BrowserType`: `BrowserType`. Variants: `Chrome`, `Firefox`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-visualreference.html#cfn-synthetics-canary-visualreference-browsertype)
    #[formwork(name = "BrowserType")]
    pub browser_type: Prop<BrowserType>,
}

/// An object within `AWS::Synthetics::Canary`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConfig {
    /// `Ipv6AllowedForDualStack`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-vpcconfig.html#cfn-synthetics-canary-vpcconfig-ipv6allowedfordualstack)
    #[formwork(name = "Ipv6AllowedForDualStack")]
    pub ipv6_allowed_for_dual_stack: Prop<bool>,
    /// `SecurityGroupIds`, required: a list, at most 5 items; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-vpcconfig.html#cfn-synthetics-canary-vpcconfig-securitygroupids)
    #[formwork(name = "SecurityGroupIds", required, max_items = 5)]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`, required: a list, at most 16 items; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-vpcconfig.html#cfn-synthetics-canary-vpcconfig-subnetids)
    #[formwork(name = "SubnetIds", required, max_items = 16)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `VpcId`: `VpcId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-synthetics-canary-vpcconfig.html#cfn-synthetics-canary-vpcconfig-vpcid)
    #[formwork(name = "VpcId")]
    pub vpc_id: Prop<accepts::VpcId>,
}
