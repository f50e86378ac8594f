// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lightsail::DatabaseSnapshot` and its property types.

use crate::kinds;
use formwork::{AnyArn, Json, Prop, Resource};

pub use super::bucket::Tag;
pub use super::bucket::TagBuilder;

/// `AWS::Lightsail::DatabaseSnapshot`.
///
/// `Ref` gives its `RelationalDatabaseSnapshotName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-databasesnapshot.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lightsail::DatabaseSnapshot")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    engine: String = "Engine",
    engine_version: String = "EngineVersion",
    from_relational_database_arn: String = "FromRelationalDatabaseArn",
    from_relational_database_blueprint_id: String = "FromRelationalDatabaseBlueprintId",
    from_relational_database_bundle_id: String = "FromRelationalDatabaseBundleId",
    from_relational_database_name: String = "FromRelationalDatabaseName",
    location: Json = "Location",
    name: kinds::OtherId = "Name",
    relational_database_snapshot_name: String = Ref,
    resource_type: String = "ResourceType",
    size_in_gb: i64 = "SizeInGb",
    state: String = "State",
    support_code: String = "SupportCode",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("RelationalDatabaseSnapshotName"),
    physical_name("RelationalDatabaseSnapshotName"),
    create_only("RelationalDatabaseName", "RelationalDatabaseSnapshotName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("lightsail:GetRelationalDatabaseSnapshot"),
)]
#[non_exhaustive]
pub struct DatabaseSnapshot {
    /// `RelationalDatabaseName`, required: text, matching `^\w[\w\-]*\w$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-databasesnapshot.html#cfn-lightsail-databasesnapshot-relationaldatabasename)
    #[formwork(name = "RelationalDatabaseName", required, pattern = r"^\w[\w\-]*\w$")]
    pub relational_database_name: Prop<String>,
    /// `RelationalDatabaseSnapshotName`, required: text, 2 to 255 characters, matching `^\w[\w\-]*\w$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-databasesnapshot.html#cfn-lightsail-databasesnapshot-relationaldatabasesnapshotname)
    #[formwork(
        name = "RelationalDatabaseSnapshotName", required, min_length = 2, max_length = 255,
        pattern = r"^\w[\w\-]*\w$",
    )]
    pub relational_database_snapshot_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-databasesnapshot.html#cfn-lightsail-databasesnapshot-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
