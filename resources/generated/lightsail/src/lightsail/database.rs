// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lightsail::Database` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::bucket::Tag;
pub use super::bucket::TagBuilder;

/// `AWS::Lightsail::Database`.
///
/// `Ref` gives its `RelationalDatabaseName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-database.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lightsail::Database")]
#[formwork(attributes(
    database_arn: kinds::OtherArn = "DatabaseArn",
    relational_database_name: String = Ref,
))]
#[formwork(stands_for(
    AnyArn = "DatabaseArn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("RelationalDatabaseName"),
    physical_name("RelationalDatabaseName"),
    create_only(
        "AvailabilityZone", "MasterDatabaseName", "MasterUsername", "RelationalDatabaseBlueprintId",
        "RelationalDatabaseBundleId", "RelationalDatabaseName",
    ),
    write_only("MasterUserPassword", "RelationalDatabaseParameters", "RotateMasterUserPassword"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("lightsail:GetRelationalDatabase", "lightsail:GetRelationalDatabases"),
)]
#[non_exhaustive]
pub struct Database {
    /// `AvailabilityZone`: `AvailabilityZoneName`, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-database.html#cfn-lightsail-database-availabilityzone)
    #[formwork(name = "AvailabilityZone", min_length = 1, max_length = 255)]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `BackupRetention`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-database.html#cfn-lightsail-database-backupretention)
    #[formwork(name = "BackupRetention")]
    pub backup_retention: Prop<bool>,
    /// `CaCertificateIdentifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-database.html#cfn-lightsail-database-cacertificateidentifier)
    #[formwork(name = "CaCertificateIdentifier")]
    pub ca_certificate_identifier: Prop<String>,
    /// `MasterDatabaseName`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-database.html#cfn-lightsail-database-masterdatabasename)
    #[formwork(name = "MasterDatabaseName", required, min_length = 1, max_length = 255)]
    pub master_database_name: Prop<String>,
    /// `MasterUserPassword`: text, 1 to 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-database.html#cfn-lightsail-database-masteruserpassword)
    #[formwork(name = "MasterUserPassword", min_length = 1, max_length = 63)]
    pub master_user_password: Prop<String>,
    /// `MasterUsername`, required: text, 1 to 63 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-database.html#cfn-lightsail-database-masterusername)
    #[formwork(name = "MasterUsername", required, min_length = 1, max_length = 63)]
    pub master_username: Prop<String>,
    /// `PreferredBackupWindow`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-database.html#cfn-lightsail-database-preferredbackupwindow)
    #[formwork(name = "PreferredBackupWindow")]
    pub preferred_backup_window: Prop<String>,
    /// `PreferredMaintenanceWindow`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-database.html#cfn-lightsail-database-preferredmaintenancewindow)
    #[formwork(name = "PreferredMaintenanceWindow")]
    pub preferred_maintenance_window: Prop<String>,
    /// `PubliclyAccessible`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-database.html#cfn-lightsail-database-publiclyaccessible)
    #[formwork(name = "PubliclyAccessible")]
    pub publicly_accessible: Prop<bool>,
    /// `RelationalDatabaseBlueprintId`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-database.html#cfn-lightsail-database-relationaldatabaseblueprintid)
    #[formwork(name = "RelationalDatabaseBlueprintId", required, min_length = 1, max_length = 255)]
    pub relational_database_blueprint_id: Prop<String>,
    /// `RelationalDatabaseBundleId`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-database.html#cfn-lightsail-database-relationaldatabasebundleid)
    #[formwork(name = "RelationalDatabaseBundleId", required, min_length = 1, max_length = 255)]
    pub relational_database_bundle_id: Prop<String>,
    /// `RelationalDatabaseName`, required: text, 2 to 255 characters, matching `\w[\w\-]*\w`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-database.html#cfn-lightsail-database-relationaldatabasename)
    #[formwork(
        name = "RelationalDatabaseName", required, min_length = 2, max_length = 255,
        pattern = r"\w[\w\-]*\w",
    )]
    pub relational_database_name: Prop<String>,
    /// `RelationalDatabaseParameters`: a list without repeats; each `RelationalDatabaseParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-database.html#cfn-lightsail-database-relationaldatabaseparameters)
    #[formwork(name = "RelationalDatabaseParameters", unique_items)]
    pub relational_database_parameters: Prop<Vec<RelationalDatabaseParameter>>,
    /// `RotateMasterUserPassword`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-database.html#cfn-lightsail-database-rotatemasteruserpassword)
    #[formwork(name = "RotateMasterUserPassword")]
    pub rotate_master_user_password: Prop<bool>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-database.html#cfn-lightsail-database-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Lightsail::Database`.
#[derive(Property)]
#[non_exhaustive]
pub struct RelationalDatabaseParameter {
    /// `AllowedValues`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-database-relationaldatabaseparameter.html#cfn-lightsail-database-relationaldatabaseparameter-allowedvalues)
    #[formwork(name = "AllowedValues")]
    pub allowed_values: Prop<String>,
    /// `ApplyMethod`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-database-relationaldatabaseparameter.html#cfn-lightsail-database-relationaldatabaseparameter-applymethod)
    #[formwork(name = "ApplyMethod")]
    pub apply_method: Prop<String>,
    /// `ApplyType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-database-relationaldatabaseparameter.html#cfn-lightsail-database-relationaldatabaseparameter-applytype)
    #[formwork(name = "ApplyType")]
    pub apply_type: Prop<String>,
    /// `DataType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-database-relationaldatabaseparameter.html#cfn-lightsail-database-relationaldatabaseparameter-datatype)
    #[formwork(name = "DataType")]
    pub data_type: Prop<String>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-database-relationaldatabaseparameter.html#cfn-lightsail-database-relationaldatabaseparameter-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `IsModifiable`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-database-relationaldatabaseparameter.html#cfn-lightsail-database-relationaldatabaseparameter-ismodifiable)
    #[formwork(name = "IsModifiable")]
    pub is_modifiable: Prop<bool>,
    /// `ParameterName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-database-relationaldatabaseparameter.html#cfn-lightsail-database-relationaldatabaseparameter-parametername)
    #[formwork(name = "ParameterName")]
    pub parameter_name: Prop<String>,
    /// `ParameterValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-database-relationaldatabaseparameter.html#cfn-lightsail-database-relationaldatabaseparameter-parametervalue)
    #[formwork(name = "ParameterValue")]
    pub parameter_value: Prop<String>,
}
