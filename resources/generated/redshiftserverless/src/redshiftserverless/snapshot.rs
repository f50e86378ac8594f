// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RedshiftServerless::Snapshot` and its property types.

use crate::kinds;
use formwork::{Prop, Property, Resource};

/// `AWS::RedshiftServerless::Snapshot`.
///
/// `Ref` gives its `SnapshotName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-snapshot.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RedshiftServerless::Snapshot", reference = kinds::OtherId)]
#[formwork(attributes(
    owner_account: String = "OwnerAccount",
    snapshot_admin_username: String = "Snapshot.AdminUsername",
    snapshot_kms_key_id: String = "Snapshot.KmsKeyId",
    snapshot_name: kinds::OtherId = Ref,
    snapshot_namespace_arn: String = "Snapshot.NamespaceArn",
    snapshot_namespace_name: String = "Snapshot.NamespaceName",
    snapshot_owner_account: String = "Snapshot.OwnerAccount",
    snapshot_retention_period: i64 = "Snapshot.RetentionPeriod",
    snapshot_snapshot_arn: String = "Snapshot.SnapshotArn",
    snapshot_snapshot_create_time: String = "Snapshot.SnapshotCreateTime",
    snapshot_snapshot_name: String = "Snapshot.SnapshotName",
    snapshot_status: String = "Snapshot.Status",
))]
#[formwork(
    stateful, tags = "Tags", identifier("SnapshotName"), physical_name("SnapshotName"),
    create_only("NamespaceName", "SnapshotName", "Tags", "Tags/*/Key", "Tags/*/Value"),
    read_permissions(
        "redshift-serverless:GetSnapshot", "redshift-serverless:ListTagsForResource",
        "redshift-serverless:GetNamespace",
    ),
)]
#[non_exhaustive]
pub struct Snapshot {
    /// `NamespaceName`: text, 3 to 64 characters, matching `^(?=^[a-z0-9-]+$).{3,64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-snapshot.html#cfn-redshiftserverless-snapshot-namespacename)
    #[formwork(
        name = "NamespaceName", min_length = 3, max_length = 64,
        pattern = "^(?=^[a-z0-9-]+$).{3,64}$",
    )]
    pub namespace_name: Prop<String>,
    /// `RetentionPeriod`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-snapshot.html#cfn-redshiftserverless-snapshot-retentionperiod)
    #[formwork(name = "RetentionPeriod")]
    pub retention_period: Prop<i64>,
    /// `SnapshotName`, required: text, 3 to 64 characters, matching `^(?=^[a-z0-9-]+$).{3,64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-snapshot.html#cfn-redshiftserverless-snapshot-snapshotname)
    #[formwork(
        name = "SnapshotName", required, min_length = 3, max_length = 64,
        pattern = "^(?=^[a-z0-9-]+$).{3,64}$",
    )]
    pub snapshot_name: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-snapshot.html#cfn-redshiftserverless-snapshot-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters. A change may replace the resource.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters. A change may replace the resource.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
