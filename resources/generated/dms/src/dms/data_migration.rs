// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DMS::DataMigration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::DMS::DataMigration`.
///
/// `Ref` gives its `DataMigrationArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-datamigration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DMS::DataMigration", reference = kinds::OtherArn)]
#[formwork(attributes(
    data_migration_arn: kinds::OtherArn = "DataMigrationArn",
    data_migration_create_time: String = "DataMigrationCreateTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("DataMigrationArn"), physical_name("DataMigrationName"),
    write_only("DataMigrationIdentifier"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("dms:DescribeDataMigrations", "dms:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct DataMigration {
    /// `DataMigrationIdentifier`: text, 1 to 300 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-datamigration.html#cfn-dms-datamigration-datamigrationidentifier)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "DataMigrationIdentifier", min_length = 1, max_length = 300)]
    pub data_migration_identifier: Prop<String>,
    /// `DataMigrationName`: text, 1 to 300 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-datamigration.html#cfn-dms-datamigration-datamigrationname)
    #[formwork(name = "DataMigrationName", min_length = 1, max_length = 300)]
    pub data_migration_name: Prop<String>,
    /// `DataMigrationSettings`: `DataMigrationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-datamigration.html#cfn-dms-datamigration-datamigrationsettings)
    #[formwork(name = "DataMigrationSettings")]
    pub data_migration_settings: Prop<DataMigrationSettings>,
    /// `DataMigrationType`, required: `DataMigrationType`. Variants: `FullLoad`, `Cdc`, `FullLoadAndCdc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-datamigration.html#cfn-dms-datamigration-datamigrationtype)
    #[formwork(name = "DataMigrationType", required)]
    pub data_migration_type: Prop<DataMigrationType>,
    /// `MigrationProjectIdentifier`, required: `DmsMigrationProjectArn`, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-datamigration.html#cfn-dms-datamigration-migrationprojectidentifier)
    #[formwork(name = "MigrationProjectIdentifier", required, min_length = 1, max_length = 255)]
    pub migration_project_identifier: Prop<accepts::DmsMigrationProjectArn>,
    /// `ServiceAccessRoleArn`, required: `RoleArn`, 1 to 300 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-datamigration.html#cfn-dms-datamigration-serviceaccessrolearn)
    #[formwork(name = "ServiceAccessRoleArn", required, min_length = 1, max_length = 300)]
    pub service_access_role_arn: Prop<accepts::RoleArn>,
    /// `SourceDataSettings`: a list without repeats; each `SourceDataSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-datamigration.html#cfn-dms-datamigration-sourcedatasettings)
    #[formwork(name = "SourceDataSettings", unique_items)]
    pub source_data_settings: Prop<Vec<SourceDataSettings>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-datamigration.html#cfn-dms-datamigration-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::DMS::DataMigration`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataMigrationSettings {
    /// `CloudwatchLogsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-datamigration-datamigrationsettings.html#cfn-dms-datamigration-datamigrationsettings-cloudwatchlogsenabled)
    #[formwork(name = "CloudwatchLogsEnabled")]
    pub cloudwatch_logs_enabled: Prop<bool>,
    /// `NumberOfJobs`: an integer, 1 to 50. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-datamigration-datamigrationsettings.html#cfn-dms-datamigration-datamigrationsettings-numberofjobs)
    #[formwork(name = "NumberOfJobs", min = 1, max = 50)]
    pub number_of_jobs: Prop<i64>,
    /// `SelectionRules`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-datamigration-datamigrationsettings.html#cfn-dms-datamigration-datamigrationsettings-selectionrules)
    #[formwork(name = "SelectionRules")]
    pub selection_rules: Prop<String>,
}

/// The listed values of some text within `AWS::DMS::DataMigration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataMigrationType {
    /// `full-load`
    #[formwork(name = "full-load")]
    FullLoad,
    /// `cdc`
    #[formwork(name = "cdc")]
    Cdc,
    /// `full-load-and-cdc`
    #[formwork(name = "full-load-and-cdc")]
    FullLoadAndCdc,
}

/// An object within `AWS::DMS::DataMigration`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceDataSettings {
    /// `CDCStartPosition`: text, at most 40 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-datamigration-sourcedatasettings.html#cfn-dms-datamigration-sourcedatasettings-cdcstartposition)
    #[formwork(name = "CDCStartPosition", max_length = 40)]
    pub cdc_start_position: Prop<String>,
    /// `CDCStartTime`: text, at most 40 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-datamigration-sourcedatasettings.html#cfn-dms-datamigration-sourcedatasettings-cdcstarttime)
    #[formwork(name = "CDCStartTime", max_length = 40)]
    pub cdc_start_time: Prop<String>,
    /// `CDCStopTime`: text, at most 40 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-datamigration-sourcedatasettings.html#cfn-dms-datamigration-sourcedatasettings-cdcstoptime)
    #[formwork(name = "CDCStopTime", max_length = 40)]
    pub cdc_stop_time: Prop<String>,
    /// `SlotName`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-datamigration-sourcedatasettings.html#cfn-dms-datamigration-sourcedatasettings-slotname)
    #[formwork(name = "SlotName", max_length = 255)]
    pub slot_name: Prop<String>,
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
