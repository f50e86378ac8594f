// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RedshiftServerless::Namespace` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Property, Resource};

pub use super::express_configuration::LogExport;

/// `AWS::RedshiftServerless::Namespace`.
///
/// `Ref` gives its `NamespaceName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-namespace.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RedshiftServerless::Namespace", reference = kinds::OtherId)]
#[formwork(attributes(
    namespace_admin_username: String = "Namespace.AdminUsername",
    namespace_creation_date: String = "Namespace.CreationDate",
    namespace_db_name: String = "Namespace.DbName",
    namespace_default_iam_role_arn: kinds::RoleArn = "Namespace.DefaultIamRoleArn",
    namespace_iam_roles: Vec<String> = "Namespace.IamRoles",
    namespace_kms_key_id: String = "Namespace.KmsKeyId",
    namespace_log_exports: Vec<String> = "Namespace.LogExports",
    namespace_name: kinds::OtherId = Ref,
    namespace_namespace_arn: String = "Namespace.NamespaceArn",
    namespace_namespace_id: String = "Namespace.NamespaceId",
    namespace_namespace_name: String = "Namespace.NamespaceName",
    namespace_status: String = "Namespace.Status",
))]
#[formwork(
    stateful, tags = "Tags", identifier("NamespaceName"), physical_name("NamespaceName"),
    create_only("NamespaceName"),
    write_only(
        "AdminUserPassword", "FinalSnapshotName", "FinalSnapshotRetentionPeriod", "ManageAdminPassword",
        "RedshiftIdcApplicationArn",
    ),
    read_permissions(
        "iam:PassRole", "redshift-serverless:GetNamespace", "redshift-serverless:ListTagsForResource",
        "redshift:GetResourcePolicy", "redshift-serverless:ListSnapshotCopyConfigurations",
    ),
)]
#[non_exhaustive]
pub struct Namespace {
    /// `AdminPasswordSecretKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-namespace.html#cfn-redshiftserverless-namespace-adminpasswordsecretkmskeyid)
    #[formwork(name = "AdminPasswordSecretKmsKeyId")]
    pub admin_password_secret_kms_key_id: Prop<accepts::KmsKey>,
    /// `AdminUserPassword`: text, 8 to 64 characters, matching `^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)[^\x00-\x20\x22\x27\x2f\x40\x5c\x7f-\uffff]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-namespace.html#cfn-redshiftserverless-namespace-adminuserpassword)
    #[formwork(
        name = "AdminUserPassword", min_length = 8, max_length = 64,
        pattern = r"^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)[^\x00-\x20\x22\x27\x2f\x40\x5c\x7f-\uffff]+",
    )]
    pub admin_user_password: Prop<String>,
    /// `AdminUsername`: text, matching `[a-zA-Z][a-zA-Z_0-9+.@-]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-namespace.html#cfn-redshiftserverless-namespace-adminusername)
    #[formwork(name = "AdminUsername", pattern = "[a-zA-Z][a-zA-Z_0-9+.@-]*")]
    pub admin_username: Prop<String>,
    /// `DbName`: text, at most 127 characters, matching `[a-zA-Z][a-zA-Z_0-9+.@-]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-namespace.html#cfn-redshiftserverless-namespace-dbname)
    #[formwork(name = "DbName", max_length = 127, pattern = "[a-zA-Z][a-zA-Z_0-9+.@-]*")]
    pub db_name: Prop<String>,
    /// `DefaultIamRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-namespace.html#cfn-redshiftserverless-namespace-defaultiamrolearn)
    #[formwork(name = "DefaultIamRoleArn")]
    pub default_iam_role_arn: Prop<accepts::RoleArn>,
    /// `FinalSnapshotName`: text, at most 255 characters, matching `[a-z][a-z0-9]*(-[a-z0-9]+)*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-namespace.html#cfn-redshiftserverless-namespace-finalsnapshotname)
    #[formwork(name = "FinalSnapshotName", max_length = 255, pattern = "[a-z][a-z0-9]*(-[a-z0-9]+)*")]
    pub final_snapshot_name: Prop<String>,
    /// `FinalSnapshotRetentionPeriod`: an integer, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-namespace.html#cfn-redshiftserverless-namespace-finalsnapshotretentionperiod)
    #[formwork(name = "FinalSnapshotRetentionPeriod")]
    pub final_snapshot_retention_period: Prop<i64>,
    /// `IamRoles`: a list; each `RoleArn`, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-namespace.html#cfn-redshiftserverless-namespace-iamroles)
    #[formwork(name = "IamRoles", items(max_length = 512))]
    pub iam_roles: Prop<Vec<accepts::RoleArn>>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-namespace.html#cfn-redshiftserverless-namespace-kmskeyid)
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `LogExports`: a list, at most 16 items; each `LogExport`. Variants: `Useractivitylog`, `Userlog`, `Connectionlog`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-namespace.html#cfn-redshiftserverless-namespace-logexports)
    #[formwork(name = "LogExports", max_items = 16)]
    pub log_exports: Prop<Vec<LogExport>>,
    /// `ManageAdminPassword`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-namespace.html#cfn-redshiftserverless-namespace-manageadminpassword)
    #[formwork(name = "ManageAdminPassword")]
    pub manage_admin_password: Prop<bool>,
    /// `NamespaceName`, required: text, 3 to 64 characters, matching `^[a-z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-namespace.html#cfn-redshiftserverless-namespace-namespacename)
    #[formwork(name = "NamespaceName", required, min_length = 3, max_length = 64, pattern = "^[a-z0-9-]+$")]
    pub namespace_name: Prop<String>,
    /// `NamespaceResourcePolicy`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-namespace.html#cfn-redshiftserverless-namespace-namespaceresourcepolicy)
    #[formwork(name = "NamespaceResourcePolicy")]
    pub namespace_resource_policy: Prop<Json>,
    /// `RedshiftIdcApplicationArn`: an ARN, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-namespace.html#cfn-redshiftserverless-namespace-redshiftidcapplicationarn)
    #[formwork(name = "RedshiftIdcApplicationArn", min_length = 1, max_length = 1024)]
    pub redshift_idc_application_arn: Prop<AnyArn>,
    /// `SnapshotCopyConfigurations`: a list, at most 1 item; each `SnapshotCopyConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-namespace.html#cfn-redshiftserverless-namespace-snapshotcopyconfigurations)
    #[formwork(name = "SnapshotCopyConfigurations", max_items = 1)]
    pub snapshot_copy_configurations: Prop<Vec<SnapshotCopyConfiguration>>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-namespace.html#cfn-redshiftserverless-namespace-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::RedshiftServerless::Namespace`.
#[derive(Property)]
#[non_exhaustive]
pub struct SnapshotCopyConfiguration {
    /// `DestinationKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshiftserverless-namespace-snapshotcopyconfiguration.html#cfn-redshiftserverless-namespace-snapshotcopyconfiguration-destinationkmskeyid)
    #[formwork(name = "DestinationKmsKeyId")]
    pub destination_kms_key_id: Prop<accepts::KmsKey>,
    /// `DestinationRegion`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshiftserverless-namespace-snapshotcopyconfiguration.html#cfn-redshiftserverless-namespace-snapshotcopyconfiguration-destinationregion)
    #[formwork(name = "DestinationRegion", required)]
    pub destination_region: Prop<String>,
    /// `SnapshotRetentionPeriod`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshiftserverless-namespace-snapshotcopyconfiguration.html#cfn-redshiftserverless-namespace-snapshotcopyconfiguration-snapshotretentionperiod)
    #[formwork(name = "SnapshotRetentionPeriod")]
    pub snapshot_retention_period: Prop<i64>,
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
