// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ODB::AutonomousDatabaseBackup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::autonomous_database::Tag;
pub use super::autonomous_database::TagBuilder;

/// `AWS::ODB::AutonomousDatabaseBackup`.
///
/// `Ref` gives its `AutonomousDatabaseBackupArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabasebackup.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::ODB::AutonomousDatabaseBackup",
    reference = kinds::OdbAutonomousDatabaseBackupArn,
)]
#[formwork(attributes(
    autonomous_database_backup_arn: kinds::OdbAutonomousDatabaseBackupArn = "AutonomousDatabaseBackupArn",
    autonomous_database_backup_id: kinds::OdbAutonomousDatabaseBackupId = "AutonomousDatabaseBackupId",
    db_version: String = "DbVersion",
    is_automatic: bool = "IsAutomatic",
    ocid: String = "Ocid",
    r#type: String = "Type",
    size_in_tbs: f64 = "SizeInTBs",
    status: String = "Status",
    time_available_till: String = "TimeAvailableTill",
    time_ended: String = "TimeEnded",
    time_started: String = "TimeStarted",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::OdbAutonomousDatabaseBackupArn = Ref,
    kinds::OdbAutonomousDatabaseBackupId = "AutonomousDatabaseBackupId",
    accepts::OdbAutonomousDatabaseBackupIdOrArn = "AutonomousDatabaseBackupId",
))]
#[formwork(
    stateful, tags = "Tags", identifier("AutonomousDatabaseBackupArn"),
    create_only("AutonomousDatabaseId", "DisplayName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-1", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("odb:GetAutonomousDatabaseBackup", "odb:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AutonomousDatabaseBackup {
    /// `AutonomousDatabaseId`, required: `OdbAutonomousDatabaseId`, 6 to 64 characters, matching `^[a-zA-Z0-9_~.-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabasebackup.html#cfn-odb-autonomousdatabasebackup-autonomousdatabaseid)
    #[formwork(
        name = "AutonomousDatabaseId", required, min_length = 6, max_length = 64,
        pattern = "^[a-zA-Z0-9_~.-]+$",
    )]
    pub autonomous_database_id: Prop<accepts::OdbAutonomousDatabaseId>,
    /// `DisplayName`: text, 1 to 255 characters, matching `^[a-zA-Z_](?!.*--)[a-zA-Z0-9_-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabasebackup.html#cfn-odb-autonomousdatabasebackup-displayname)
    #[formwork(
        name = "DisplayName", min_length = 1, max_length = 255,
        pattern = "^[a-zA-Z_](?!.*--)[a-zA-Z0-9_-]*$",
    )]
    pub display_name: Prop<String>,
    /// `RetentionPeriodInDays`: an integer, 90 to 3650, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabasebackup.html#cfn-odb-autonomousdatabasebackup-retentionperiodindays)
    #[formwork(name = "RetentionPeriodInDays", min = 90, max = 3650)]
    pub retention_period_in_days: Prop<i64>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabasebackup.html#cfn-odb-autonomousdatabasebackup-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
