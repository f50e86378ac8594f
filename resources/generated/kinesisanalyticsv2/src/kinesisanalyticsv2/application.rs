// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::KinesisAnalyticsV2::Application` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::KinesisAnalyticsV2::Application`.
///
/// `Ref` gives its `ApplicationName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalyticsv2-application.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::KinesisAnalyticsV2::Application",
    reference = kinds::KinesisAnalyticsV2ApplicationName,
)]
#[formwork(attributes(
    application_name: kinds::KinesisAnalyticsV2ApplicationName = Ref,
))]
#[formwork(stands_for(
    kinds::KinesisAnalyticsV2ApplicationName = Ref,
    accepts::KinesisAnalyticsV2ApplicationName = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("ApplicationName"), physical_name("ApplicationName"),
    create_only("ApplicationMode", "ApplicationName"),
    write_only(
        "ApplicationConfiguration/ApplicationCodeConfiguration/CodeContent/ZipFileContent",
        "ApplicationConfiguration/EnvironmentProperties", "RunConfiguration",
    ),
    read_permissions(
        "kinesisanalytics:DescribeApplication", "kinesisanalytics:ListTagsForResource", "kms:DescribeKey",
    ),
)]
#[non_exhaustive]
pub struct Application {
    /// `ApplicationConfiguration`: `ApplicationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalyticsv2-application.html#cfn-kinesisanalyticsv2-application-applicationconfiguration)
    #[formwork(name = "ApplicationConfiguration")]
    pub application_configuration: Prop<ApplicationConfiguration>,
    /// `ApplicationDescription`: text, at most 1024 characters. Default: the empty string. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalyticsv2-application.html#cfn-kinesisanalyticsv2-application-applicationdescription)
    #[formwork(name = "ApplicationDescription", max_length = 1024)]
    pub application_description: Prop<String>,
    /// `ApplicationMaintenanceConfiguration`: `ApplicationMaintenanceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalyticsv2-application.html#cfn-kinesisanalyticsv2-application-applicationmaintenanceconfiguration)
    #[formwork(name = "ApplicationMaintenanceConfiguration")]
    pub application_maintenance_configuration: Prop<ApplicationMaintenanceConfiguration>,
    /// `ApplicationMode`: `ApplicationMode`. Variants: `Interactive`, `Streaming`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalyticsv2-application.html#cfn-kinesisanalyticsv2-application-applicationmode)
    #[formwork(name = "ApplicationMode")]
    pub application_mode: Prop<ApplicationMode>,
    /// `ApplicationName`: text, 1 to 128 characters, matching `^[a-zA-Z0-9_.-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalyticsv2-application.html#cfn-kinesisanalyticsv2-application-applicationname)
    #[formwork(name = "ApplicationName", min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9_.-]+$")]
    pub application_name: Prop<String>,
    /// `RunConfiguration`: `RunConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalyticsv2-application.html#cfn-kinesisanalyticsv2-application-runconfiguration)
    #[formwork(name = "RunConfiguration")]
    pub run_configuration: Prop<RunConfiguration>,
    /// `RuntimeEnvironment`, required: `RuntimeEnvironment`. Variants: `Flink1_11`, `Flink1_13`, `Flink1_15`, `Flink1_18`, `Flink1_19`, `Flink1_20`, `Flink1_6`, `Flink1_8`, `Flink2_2`, `Flink2_3`, `Sql1_0`, `ZeppelinFlink1_0` and 2 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalyticsv2-application.html#cfn-kinesisanalyticsv2-application-runtimeenvironment)
    #[formwork(name = "RuntimeEnvironment", required)]
    pub runtime_environment: Prop<RuntimeEnvironment>,
    /// `ServiceExecutionRole`, required: `RoleArn`, 1 to 2048 characters, matching `^arn:.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalyticsv2-application.html#cfn-kinesisanalyticsv2-application-serviceexecutionrole)
    #[formwork(
        name = "ServiceExecutionRole", required, min_length = 1, max_length = 2048,
        pattern = "^arn:.*$",
    )]
    pub service_execution_role: Prop<accepts::RoleArn>,
    /// `Tags`: a list, 1 to 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalyticsv2-application.html#cfn-kinesisanalyticsv2-application-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApplicationCodeConfiguration {
    /// `CodeContent`, required: `CodeContent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-applicationcodeconfiguration.html#cfn-kinesisanalyticsv2-application-applicationcodeconfiguration-codecontent)
    #[formwork(name = "CodeContent", required)]
    pub code_content: Prop<CodeContent>,
    /// `CodeContentType`, required: `CodeContentType`. Variants: `Plaintext`, `Zipfile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-applicationcodeconfiguration.html#cfn-kinesisanalyticsv2-application-applicationcodeconfiguration-codecontenttype)
    #[formwork(name = "CodeContentType", required)]
    pub code_content_type: Prop<CodeContentType>,
}

/// An object within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApplicationConfiguration {
    /// `ApplicationCodeConfiguration`: `ApplicationCodeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-applicationconfiguration.html#cfn-kinesisanalyticsv2-application-applicationconfiguration-applicationcodeconfiguration)
    #[formwork(name = "ApplicationCodeConfiguration")]
    pub application_code_configuration: Prop<ApplicationCodeConfiguration>,
    /// `ApplicationEncryptionConfiguration`: `ApplicationEncryptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-applicationconfiguration.html#cfn-kinesisanalyticsv2-application-applicationconfiguration-applicationencryptionconfiguration)
    #[formwork(name = "ApplicationEncryptionConfiguration")]
    pub application_encryption_configuration: Prop<ApplicationEncryptionConfiguration>,
    /// `ApplicationSnapshotConfiguration`: `ApplicationSnapshotConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-applicationconfiguration.html#cfn-kinesisanalyticsv2-application-applicationconfiguration-applicationsnapshotconfiguration)
    #[formwork(name = "ApplicationSnapshotConfiguration")]
    pub application_snapshot_configuration: Prop<ApplicationSnapshotConfiguration>,
    /// `ApplicationSystemRollbackConfiguration`: `ApplicationSystemRollbackConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-applicationconfiguration.html#cfn-kinesisanalyticsv2-application-applicationconfiguration-applicationsystemrollbackconfiguration)
    #[formwork(name = "ApplicationSystemRollbackConfiguration")]
    pub application_system_rollback_configuration: Prop<ApplicationSystemRollbackConfiguration>,
    /// `EnvironmentProperties`: `EnvironmentProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-applicationconfiguration.html#cfn-kinesisanalyticsv2-application-applicationconfiguration-environmentproperties)
    #[formwork(name = "EnvironmentProperties")]
    pub environment_properties: Prop<EnvironmentProperties>,
    /// `FlinkApplicationConfiguration`: `FlinkApplicationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-applicationconfiguration.html#cfn-kinesisanalyticsv2-application-applicationconfiguration-flinkapplicationconfiguration)
    #[formwork(name = "FlinkApplicationConfiguration")]
    pub flink_application_configuration: Prop<FlinkApplicationConfiguration>,
    /// `VpcConfigurations`: a list, at most 1 item; each `VpcConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-applicationconfiguration.html#cfn-kinesisanalyticsv2-application-applicationconfiguration-vpcconfigurations)
    #[formwork(name = "VpcConfigurations", max_items = 1)]
    pub vpc_configurations: Prop<Vec<VpcConfiguration>>,
    /// `ZeppelinApplicationConfiguration`: `ZeppelinApplicationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-applicationconfiguration.html#cfn-kinesisanalyticsv2-application-applicationconfiguration-zeppelinapplicationconfiguration)
    #[formwork(name = "ZeppelinApplicationConfiguration")]
    pub zeppelin_application_configuration: Prop<ZeppelinApplicationConfiguration>,
}

/// An object within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApplicationEncryptionConfiguration {
    /// `KeyId`: text, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-applicationencryptionconfiguration.html#cfn-kinesisanalyticsv2-application-applicationencryptionconfiguration-keyid)
    #[formwork(
        name = "KeyId", min_length = 1, max_length = 2048,
        pattern = r"^(?:arn:.*:kms:.*:.*:(?:key\/.*|alias\/.*)|alias\/.*|(?i)[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12})$",
    )]
    pub key_id: Prop<String>,
    /// `KeyType`, required: `KeyType`. Variants: `AwsOwnedKey`, `CustomerManagedKey`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-applicationencryptionconfiguration.html#cfn-kinesisanalyticsv2-application-applicationencryptionconfiguration-keytype)
    #[formwork(name = "KeyType", required)]
    pub key_type: Prop<KeyType>,
}

/// An object within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApplicationMaintenanceConfiguration {
    /// `ApplicationMaintenanceWindowStartTime`, required: text, matching `^([01][0-9]|2[0-3]):[0-5][0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-applicationmaintenanceconfiguration.html#cfn-kinesisanalyticsv2-application-applicationmaintenanceconfiguration-applicationmaintenancewindowstarttime)
    #[formwork(
        name = "ApplicationMaintenanceWindowStartTime", required,
        pattern = "^([01][0-9]|2[0-3]):[0-5][0-9]$",
    )]
    pub application_maintenance_window_start_time: Prop<String>,
}

/// The listed values of some text within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApplicationMode {
    /// `INTERACTIVE`
    #[formwork(name = "INTERACTIVE")]
    Interactive,
    /// `STREAMING`
    #[formwork(name = "STREAMING")]
    Streaming,
}

/// An object within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApplicationRestoreConfiguration {
    /// `ApplicationRestoreType`, required: `ApplicationRestoreType`. Variants: `SkipRestoreFromSnapshot`, `RestoreFromLatestSnapshot`, `RestoreFromCustomSnapshot`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-applicationrestoreconfiguration.html#cfn-kinesisanalyticsv2-application-applicationrestoreconfiguration-applicationrestoretype)
    #[formwork(name = "ApplicationRestoreType", required)]
    pub application_restore_type: Prop<ApplicationRestoreType>,
    /// `SnapshotArn`: an ARN, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-applicationrestoreconfiguration.html#cfn-kinesisanalyticsv2-application-applicationrestoreconfiguration-snapshotarn)
    #[formwork(name = "SnapshotArn", min_length = 1, max_length = 2048)]
    pub snapshot_arn: Prop<AnyArn>,
    /// `SnapshotName`: text, 1 to 256 characters, matching `^[a-zA-Z0-9_.-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-applicationrestoreconfiguration.html#cfn-kinesisanalyticsv2-application-applicationrestoreconfiguration-snapshotname)
    #[formwork(name = "SnapshotName", min_length = 1, max_length = 256, pattern = "^[a-zA-Z0-9_.-]+$")]
    pub snapshot_name: Prop<String>,
}

/// The listed values of some text within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApplicationRestoreType {
    /// `SKIP_RESTORE_FROM_SNAPSHOT`
    #[formwork(name = "SKIP_RESTORE_FROM_SNAPSHOT")]
    SkipRestoreFromSnapshot,
    /// `RESTORE_FROM_LATEST_SNAPSHOT`
    #[formwork(name = "RESTORE_FROM_LATEST_SNAPSHOT")]
    RestoreFromLatestSnapshot,
    /// `RESTORE_FROM_CUSTOM_SNAPSHOT`
    #[formwork(name = "RESTORE_FROM_CUSTOM_SNAPSHOT")]
    RestoreFromCustomSnapshot,
}

/// An object within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApplicationSnapshotConfiguration {
    /// `SnapshotMode`: `SnapshotMode`. Variants: `ApplicationSnapshotsLegacy`, `EnhancedSnapshots`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-applicationsnapshotconfiguration.html#cfn-kinesisanalyticsv2-application-applicationsnapshotconfiguration-snapshotmode)
    #[formwork(name = "SnapshotMode")]
    pub snapshot_mode: Prop<SnapshotMode>,
    /// `SnapshotsEnabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-applicationsnapshotconfiguration.html#cfn-kinesisanalyticsv2-application-applicationsnapshotconfiguration-snapshotsenabled)
    #[formwork(name = "SnapshotsEnabled", required)]
    pub snapshots_enabled: Prop<bool>,
}

/// An object within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApplicationSystemRollbackConfiguration {
    /// `RollbackEnabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-applicationsystemrollbackconfiguration.html#cfn-kinesisanalyticsv2-application-applicationsystemrollbackconfiguration-rollbackenabled)
    #[formwork(name = "RollbackEnabled", required)]
    pub rollback_enabled: Prop<bool>,
}

/// The listed values of some text within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ArtifactType {
    /// `DEPENDENCY_JAR`
    #[formwork(name = "DEPENDENCY_JAR")]
    DependencyJar,
    /// `UDF`
    #[formwork(name = "UDF")]
    Udf,
}

/// An object within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct CatalogConfiguration {
    /// `GlueDataCatalogConfiguration`: `GlueDataCatalogConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-catalogconfiguration.html#cfn-kinesisanalyticsv2-application-catalogconfiguration-gluedatacatalogconfiguration)
    #[formwork(name = "GlueDataCatalogConfiguration")]
    pub glue_data_catalog_configuration: Prop<GlueDataCatalogConfiguration>,
}

/// An object within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct CheckpointConfiguration {
    /// `CheckpointInterval`: an integer, at least 1, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-checkpointconfiguration.html#cfn-kinesisanalyticsv2-application-checkpointconfiguration-checkpointinterval)
    #[formwork(name = "CheckpointInterval", min = 1)]
    pub checkpoint_interval: Prop<i64>,
    /// `CheckpointingEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-checkpointconfiguration.html#cfn-kinesisanalyticsv2-application-checkpointconfiguration-checkpointingenabled)
    #[formwork(name = "CheckpointingEnabled")]
    pub checkpointing_enabled: Prop<bool>,
    /// `ConfigurationType`, required: `ConfigurationType`. Variants: `Default`, `Custom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-checkpointconfiguration.html#cfn-kinesisanalyticsv2-application-checkpointconfiguration-configurationtype)
    #[formwork(name = "ConfigurationType", required)]
    pub configuration_type: Prop<ConfigurationType>,
    /// `MinPauseBetweenCheckpoints`: an integer, at least 0, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-checkpointconfiguration.html#cfn-kinesisanalyticsv2-application-checkpointconfiguration-minpausebetweencheckpoints)
    #[formwork(name = "MinPauseBetweenCheckpoints", min = 0)]
    pub min_pause_between_checkpoints: Prop<i64>,
}

/// An object within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct CodeContent {
    /// `S3ContentLocation`: `S3ContentLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-codecontent.html#cfn-kinesisanalyticsv2-application-codecontent-s3contentlocation)
    #[formwork(name = "S3ContentLocation")]
    pub s3_content_location: Prop<S3ContentLocation>,
    /// `TextContent`: text, 1 to 102400 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-codecontent.html#cfn-kinesisanalyticsv2-application-codecontent-textcontent)
    #[formwork(name = "TextContent", min_length = 1, max_length = 102400)]
    pub text_content: Prop<String>,
    /// `ZipFileContent`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-codecontent.html#cfn-kinesisanalyticsv2-application-codecontent-zipfilecontent)
    #[formwork(name = "ZipFileContent")]
    pub zip_file_content: Prop<String>,
}

/// The listed values of some text within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CodeContentType {
    /// `PLAINTEXT`
    #[formwork(name = "PLAINTEXT")]
    Plaintext,
    /// `ZIPFILE`
    #[formwork(name = "ZIPFILE")]
    Zipfile,
}

/// The listed values of some text within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConfigurationType {
    /// `DEFAULT`
    #[formwork(name = "DEFAULT")]
    Default,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
}

/// An object within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomArtifactConfiguration {
    /// `ArtifactType`, required: `ArtifactType`. Variants: `DependencyJar`, `Udf`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-customartifactconfiguration.html#cfn-kinesisanalyticsv2-application-customartifactconfiguration-artifacttype)
    #[formwork(name = "ArtifactType", required)]
    pub artifact_type: Prop<ArtifactType>,
    /// `MavenReference`: `MavenReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-customartifactconfiguration.html#cfn-kinesisanalyticsv2-application-customartifactconfiguration-mavenreference)
    #[formwork(name = "MavenReference")]
    pub maven_reference: Prop<MavenReference>,
    /// `S3ContentLocation`: `S3ContentLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-customartifactconfiguration.html#cfn-kinesisanalyticsv2-application-customartifactconfiguration-s3contentlocation)
    #[formwork(name = "S3ContentLocation")]
    pub s3_content_location: Prop<S3ContentLocation>,
}

/// An object within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeployAsApplicationConfiguration {
    /// `S3ContentLocation`, required: `S3ContentBaseLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-deployasapplicationconfiguration.html#cfn-kinesisanalyticsv2-application-deployasapplicationconfiguration-s3contentlocation)
    #[formwork(name = "S3ContentLocation", required)]
    pub s3_content_location: Prop<S3ContentBaseLocation>,
}

/// An object within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct EnvironmentProperties {
    /// `PropertyGroups`: a list, at most 50 items; each `PropertyGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-environmentproperties.html#cfn-kinesisanalyticsv2-application-environmentproperties-propertygroups)
    #[formwork(name = "PropertyGroups", max_items = 50)]
    pub property_groups: Prop<Vec<PropertyGroup>>,
}

/// An object within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct FlinkApplicationConfiguration {
    /// `CheckpointConfiguration`: `CheckpointConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-flinkapplicationconfiguration.html#cfn-kinesisanalyticsv2-application-flinkapplicationconfiguration-checkpointconfiguration)
    #[formwork(name = "CheckpointConfiguration")]
    pub checkpoint_configuration: Prop<CheckpointConfiguration>,
    /// `MonitoringConfiguration`: `MonitoringConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-flinkapplicationconfiguration.html#cfn-kinesisanalyticsv2-application-flinkapplicationconfiguration-monitoringconfiguration)
    #[formwork(name = "MonitoringConfiguration")]
    pub monitoring_configuration: Prop<MonitoringConfiguration>,
    /// `ParallelismConfiguration`: `ParallelismConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-flinkapplicationconfiguration.html#cfn-kinesisanalyticsv2-application-flinkapplicationconfiguration-parallelismconfiguration)
    #[formwork(name = "ParallelismConfiguration")]
    pub parallelism_configuration: Prop<ParallelismConfiguration>,
}

/// An object within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct FlinkRunConfiguration {
    /// `AllowNonRestoredState`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-flinkrunconfiguration.html#cfn-kinesisanalyticsv2-application-flinkrunconfiguration-allownonrestoredstate)
    #[formwork(name = "AllowNonRestoredState")]
    pub allow_non_restored_state: Prop<bool>,
}

/// An object within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct GlueDataCatalogConfiguration {
    /// `DatabaseARN`: an ARN, 1 to 2048 characters, matching `^arn:.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-gluedatacatalogconfiguration.html#cfn-kinesisanalyticsv2-application-gluedatacatalogconfiguration-databasearn)
    #[formwork(name = "DatabaseARN", min_length = 1, max_length = 2048, pattern = "^arn:.*$")]
    pub database_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::KinesisAnalyticsV2::Application` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum KeyType {
    /// `AWS_OWNED_KEY`
    #[formwork(name = "AWS_OWNED_KEY")]
    AwsOwnedKey,
    /// `CUSTOMER_MANAGED_KEY`
    #[formwork(name = "CUSTOMER_MANAGED_KEY")]
    CustomerManagedKey,
}

/// The listed values of some text within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LogLevel {
    /// `DEBUG`
    #[formwork(name = "DEBUG")]
    Debug,
    /// `INFO`
    #[formwork(name = "INFO")]
    Info,
    /// `WARN`
    #[formwork(name = "WARN")]
    Warn,
    /// `ERROR`
    #[formwork(name = "ERROR")]
    Error,
}

/// An object within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct MavenReference {
    /// `ArtifactId`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9_.-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-mavenreference.html#cfn-kinesisanalyticsv2-application-mavenreference-artifactid)
    #[formwork(
        name = "ArtifactId", required, min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9_.-]+$",
    )]
    pub artifact_id: Prop<String>,
    /// `GroupId`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9_.-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-mavenreference.html#cfn-kinesisanalyticsv2-application-mavenreference-groupid)
    #[formwork(name = "GroupId", required, min_length = 1, max_length = 256, pattern = "^[a-zA-Z0-9_.-]+$")]
    pub group_id: Prop<String>,
    /// `Version`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9_.-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-mavenreference.html#cfn-kinesisanalyticsv2-application-mavenreference-version)
    #[formwork(name = "Version", required, min_length = 1, max_length = 256, pattern = "^[a-zA-Z0-9_.-]+$")]
    pub version: Prop<String>,
}

/// The listed values of some text within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MetricsLevel {
    /// `APPLICATION`
    #[formwork(name = "APPLICATION")]
    Application,
    /// `OPERATOR`
    #[formwork(name = "OPERATOR")]
    Operator,
    /// `PARALLELISM`
    #[formwork(name = "PARALLELISM")]
    Parallelism,
    /// `TASK`
    #[formwork(name = "TASK")]
    Task,
}

/// An object within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct MonitoringConfiguration {
    /// `ConfigurationType`, required: `ConfigurationType`. Variants: `Default`, `Custom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-monitoringconfiguration.html#cfn-kinesisanalyticsv2-application-monitoringconfiguration-configurationtype)
    #[formwork(name = "ConfigurationType", required)]
    pub configuration_type: Prop<ConfigurationType>,
    /// `LogLevel`: `LogLevel`. Variants: `Debug`, `Info`, `Warn`, `Error`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-monitoringconfiguration.html#cfn-kinesisanalyticsv2-application-monitoringconfiguration-loglevel)
    #[formwork(name = "LogLevel")]
    pub log_level: Prop<LogLevel>,
    /// `MetricsLevel`: `MetricsLevel`. Variants: `Application`, `Operator`, `Parallelism`, `Task`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-monitoringconfiguration.html#cfn-kinesisanalyticsv2-application-monitoringconfiguration-metricslevel)
    #[formwork(name = "MetricsLevel")]
    pub metrics_level: Prop<MetricsLevel>,
}

/// An object within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParallelismConfiguration {
    /// `AutoScalingEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-parallelismconfiguration.html#cfn-kinesisanalyticsv2-application-parallelismconfiguration-autoscalingenabled)
    #[formwork(name = "AutoScalingEnabled")]
    pub auto_scaling_enabled: Prop<bool>,
    /// `ConfigurationType`, required: `ParallelismConfigurationConfigurationType`. Variants: `Custom`, `Default`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-parallelismconfiguration.html#cfn-kinesisanalyticsv2-application-parallelismconfiguration-configurationtype)
    #[formwork(name = "ConfigurationType", required)]
    pub configuration_type: Prop<ParallelismConfigurationConfigurationType>,
    /// `Parallelism`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-parallelismconfiguration.html#cfn-kinesisanalyticsv2-application-parallelismconfiguration-parallelism)
    #[formwork(name = "Parallelism", min = 1)]
    pub parallelism: Prop<i64>,
    /// `ParallelismPerKPU`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-parallelismconfiguration.html#cfn-kinesisanalyticsv2-application-parallelismconfiguration-parallelismperkpu)
    #[formwork(name = "ParallelismPerKPU", min = 1)]
    pub parallelism_per_kpu: Prop<i64>,
}

/// The listed values of some text within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ParallelismConfigurationConfigurationType {
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
    /// `DEFAULT`
    #[formwork(name = "DEFAULT")]
    Default,
}

/// An object within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct PropertyGroup {
    /// `PropertyGroupId`: text, 1 to 50 characters, matching `^[a-zA-Z0-9_.-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-propertygroup.html#cfn-kinesisanalyticsv2-application-propertygroup-propertygroupid)
    #[formwork(name = "PropertyGroupId", min_length = 1, max_length = 50, pattern = "^[a-zA-Z0-9_.-]+$")]
    pub property_group_id: Prop<String>,
    /// `PropertyMap`: a map, at most 50 items, keys matching `^.{1,2048}$`; each text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-propertygroup.html#cfn-kinesisanalyticsv2-application-propertygroup-propertymap)
    #[formwork(
        name = "PropertyMap", max_items = 50, key_pattern = "^.{1,2048}$",
        items(min_length = 1, max_length = 2048),
    )]
    pub property_map: Prop<Map<String>>,
}

/// An object within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct RunConfiguration {
    /// `ApplicationRestoreConfiguration`: `ApplicationRestoreConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-runconfiguration.html#cfn-kinesisanalyticsv2-application-runconfiguration-applicationrestoreconfiguration)
    #[formwork(name = "ApplicationRestoreConfiguration")]
    pub application_restore_configuration: Prop<ApplicationRestoreConfiguration>,
    /// `FlinkRunConfiguration`: `FlinkRunConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-runconfiguration.html#cfn-kinesisanalyticsv2-application-runconfiguration-flinkrunconfiguration)
    #[formwork(name = "FlinkRunConfiguration")]
    pub flink_run_configuration: Prop<FlinkRunConfiguration>,
}

/// The listed values of some text within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuntimeEnvironment {
    /// `FLINK-1_11`
    #[formwork(name = "FLINK-1_11")]
    Flink1_11,
    /// `FLINK-1_13`
    #[formwork(name = "FLINK-1_13")]
    Flink1_13,
    /// `FLINK-1_15`
    #[formwork(name = "FLINK-1_15")]
    Flink1_15,
    /// `FLINK-1_18`
    #[formwork(name = "FLINK-1_18")]
    Flink1_18,
    /// `FLINK-1_19`
    #[formwork(name = "FLINK-1_19")]
    Flink1_19,
    /// `FLINK-1_20`
    #[formwork(name = "FLINK-1_20")]
    Flink1_20,
    /// `FLINK-1_6`
    #[formwork(name = "FLINK-1_6")]
    Flink1_6,
    /// `FLINK-1_8`
    #[formwork(name = "FLINK-1_8")]
    Flink1_8,
    /// `FLINK-2_2`
    #[formwork(name = "FLINK-2_2")]
    Flink2_2,
    /// `FLINK-2_3`
    #[formwork(name = "FLINK-2_3")]
    Flink2_3,
    /// `SQL-1_0`
    #[formwork(name = "SQL-1_0")]
    Sql1_0,
    /// `ZEPPELIN-FLINK-1_0`
    #[formwork(name = "ZEPPELIN-FLINK-1_0")]
    ZeppelinFlink1_0,
    /// `ZEPPELIN-FLINK-2_0`
    #[formwork(name = "ZEPPELIN-FLINK-2_0")]
    ZeppelinFlink2_0,
    /// `ZEPPELIN-FLINK-3_0`
    #[formwork(name = "ZEPPELIN-FLINK-3_0")]
    ZeppelinFlink3_0,
}

/// An object within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3ContentBaseLocation {
    /// `BasePath`: text, 1 to 1024 characters, matching `^[a-zA-Z0-9/!-_.*'()]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-s3contentbaselocation.html#cfn-kinesisanalyticsv2-application-s3contentbaselocation-basepath)
    #[formwork(name = "BasePath", min_length = 1, max_length = 1024, pattern = "^[a-zA-Z0-9/!-_.*'()]+$")]
    pub base_path: Prop<String>,
    /// `BucketARN`, required: `BucketArn`, 1 to 2048 characters, matching `^arn:.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-s3contentbaselocation.html#cfn-kinesisanalyticsv2-application-s3contentbaselocation-bucketarn)
    #[formwork(name = "BucketARN", required, min_length = 1, max_length = 2048, pattern = "^arn:.*$")]
    pub bucket_arn: Prop<accepts::BucketArn>,
}

/// An object within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3ContentLocation {
    /// `BucketARN`, required: `BucketArn`, 1 to 2048 characters, matching `^arn:.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-s3contentlocation.html#cfn-kinesisanalyticsv2-application-s3contentlocation-bucketarn)
    #[formwork(name = "BucketARN", required, min_length = 1, max_length = 2048, pattern = "^arn:.*$")]
    pub bucket_arn: Prop<accepts::BucketArn>,
    /// `FileKey`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-s3contentlocation.html#cfn-kinesisanalyticsv2-application-s3contentlocation-filekey)
    #[formwork(name = "FileKey", required, min_length = 1, max_length = 1024)]
    pub file_key: Prop<String>,
    /// `ObjectVersion`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-s3contentlocation.html#cfn-kinesisanalyticsv2-application-s3contentlocation-objectversion)
    #[formwork(name = "ObjectVersion", min_length = 1, max_length = 1024)]
    pub object_version: Prop<String>,
}

/// The listed values of some text within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SnapshotMode {
    /// `APPLICATION_SNAPSHOTS_LEGACY`
    #[formwork(name = "APPLICATION_SNAPSHOTS_LEGACY")]
    ApplicationSnapshotsLegacy,
    /// `ENHANCED_SNAPSHOTS`
    #[formwork(name = "ENHANCED_SNAPSHOTS")]
    EnhancedSnapshots,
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

/// An object within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConfiguration {
    /// `SecurityGroupIds`, required: a list, 1 to 5 items; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-vpcconfiguration.html#cfn-kinesisanalyticsv2-application-vpcconfiguration-securitygroupids)
    #[formwork(name = "SecurityGroupIds", required, min_items = 1, max_items = 5)]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`, required: a list, 1 to 16 items; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-vpcconfiguration.html#cfn-kinesisanalyticsv2-application-vpcconfiguration-subnetids)
    #[formwork(name = "SubnetIds", required, min_items = 1, max_items = 16)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
}

/// An object within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct ZeppelinApplicationConfiguration {
    /// `CatalogConfiguration`: `CatalogConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-zeppelinapplicationconfiguration.html#cfn-kinesisanalyticsv2-application-zeppelinapplicationconfiguration-catalogconfiguration)
    #[formwork(name = "CatalogConfiguration")]
    pub catalog_configuration: Prop<CatalogConfiguration>,
    /// `CustomArtifactsConfiguration`: a list, at most 50 items; each `CustomArtifactConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-zeppelinapplicationconfiguration.html#cfn-kinesisanalyticsv2-application-zeppelinapplicationconfiguration-customartifactsconfiguration)
    #[formwork(name = "CustomArtifactsConfiguration", max_items = 50)]
    pub custom_artifacts_configuration: Prop<Vec<CustomArtifactConfiguration>>,
    /// `DeployAsApplicationConfiguration`: `DeployAsApplicationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-zeppelinapplicationconfiguration.html#cfn-kinesisanalyticsv2-application-zeppelinapplicationconfiguration-deployasapplicationconfiguration)
    #[formwork(name = "DeployAsApplicationConfiguration")]
    pub deploy_as_application_configuration: Prop<DeployAsApplicationConfiguration>,
    /// `MonitoringConfiguration`: `ZeppelinMonitoringConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-zeppelinapplicationconfiguration.html#cfn-kinesisanalyticsv2-application-zeppelinapplicationconfiguration-monitoringconfiguration)
    #[formwork(name = "MonitoringConfiguration")]
    pub monitoring_configuration: Prop<ZeppelinMonitoringConfiguration>,
}

/// An object within `AWS::KinesisAnalyticsV2::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct ZeppelinMonitoringConfiguration {
    /// `LogLevel`: `LogLevel`. Variants: `Debug`, `Info`, `Warn`, `Error`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-application-zeppelinmonitoringconfiguration.html#cfn-kinesisanalyticsv2-application-zeppelinmonitoringconfiguration-loglevel)
    #[formwork(name = "LogLevel")]
    pub log_level: Prop<LogLevel>,
}
