// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DMS::MigrationProject` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::data_migration::Tag;
pub use super::data_migration::TagBuilder;

/// `AWS::DMS::MigrationProject`.
///
/// `Ref` gives its `MigrationProjectArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-migrationproject.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DMS::MigrationProject", reference = kinds::DmsMigrationProjectArn)]
#[formwork(attributes(
    instance_profile_arn: String = "InstanceProfileArn",
    instance_profile_name: String = "InstanceProfileName",
    migration_project_arn: kinds::DmsMigrationProjectArn = "MigrationProjectArn",
    migration_project_creation_time: String = "MigrationProjectCreationTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DmsMigrationProjectArn = Ref,
    accepts::DmsMigrationProjectArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("MigrationProjectArn"), physical_name("MigrationProjectName"),
    write_only(
        "InstanceProfileIdentifier", "MigrationProjectIdentifier",
        "SourceDataProviderDescriptors/*/DataProviderIdentifier",
        "TargetDataProviderDescriptors/*/DataProviderIdentifier",
    ),
    absent_from("us-gov-east-1", "us-gov-west-1"),
    read_permissions("dms:ListMigrationProjects", "dms:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct MigrationProject {
    /// `Description`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-migrationproject.html#cfn-dms-migrationproject-description)
    #[formwork(name = "Description", min_length = 1, max_length = 255)]
    pub description: Prop<String>,
    /// `InstanceProfileIdentifier`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-migrationproject.html#cfn-dms-migrationproject-instanceprofileidentifier)
    #[formwork(name = "InstanceProfileIdentifier", min_length = 1, max_length = 255)]
    pub instance_profile_identifier: Prop<String>,
    /// `MigrationProjectIdentifier`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-migrationproject.html#cfn-dms-migrationproject-migrationprojectidentifier)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "MigrationProjectIdentifier", min_length = 1, max_length = 255)]
    pub migration_project_identifier: Prop<String>,
    /// `MigrationProjectName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-migrationproject.html#cfn-dms-migrationproject-migrationprojectname)
    #[formwork(name = "MigrationProjectName", min_length = 1, max_length = 255)]
    pub migration_project_name: Prop<String>,
    /// `SchemaConversionApplicationAttributes`: `SchemaConversionApplicationAttributes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-migrationproject.html#cfn-dms-migrationproject-schemaconversionapplicationattributes)
    #[formwork(name = "SchemaConversionApplicationAttributes")]
    pub schema_conversion_application_attributes: Prop<SchemaConversionApplicationAttributes>,
    /// `SourceDataProviderDescriptors`: a list without repeats; each `DataProviderDescriptor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-migrationproject.html#cfn-dms-migrationproject-sourcedataproviderdescriptors)
    #[formwork(name = "SourceDataProviderDescriptors", unique_items)]
    pub source_data_provider_descriptors: Prop<Vec<DataProviderDescriptor>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-migrationproject.html#cfn-dms-migrationproject-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetDataProviderDescriptors`: a list without repeats; each `DataProviderDescriptor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-migrationproject.html#cfn-dms-migrationproject-targetdataproviderdescriptors)
    #[formwork(name = "TargetDataProviderDescriptors", unique_items)]
    pub target_data_provider_descriptors: Prop<Vec<DataProviderDescriptor>>,
    /// `TransformationRules`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-migrationproject.html#cfn-dms-migrationproject-transformationrules)
    #[formwork(name = "TransformationRules")]
    pub transformation_rules: Prop<String>,
}

/// An object within `AWS::DMS::MigrationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataProviderDescriptor {
    /// `DataProviderArn`: `DmsDataProviderArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-migrationproject-dataproviderdescriptor.html#cfn-dms-migrationproject-dataproviderdescriptor-dataproviderarn)
    #[formwork(name = "DataProviderArn")]
    pub data_provider_arn: Prop<accepts::DmsDataProviderArn>,
    /// `DataProviderIdentifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-migrationproject-dataproviderdescriptor.html#cfn-dms-migrationproject-dataproviderdescriptor-dataprovideridentifier)
    #[formwork(name = "DataProviderIdentifier")]
    pub data_provider_identifier: Prop<String>,
    /// `DataProviderName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-migrationproject-dataproviderdescriptor.html#cfn-dms-migrationproject-dataproviderdescriptor-dataprovidername)
    #[formwork(name = "DataProviderName")]
    pub data_provider_name: Prop<String>,
    /// `SecretsManagerAccessRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-migrationproject-dataproviderdescriptor.html#cfn-dms-migrationproject-dataproviderdescriptor-secretsmanageraccessrolearn)
    #[formwork(name = "SecretsManagerAccessRoleArn")]
    pub secrets_manager_access_role_arn: Prop<accepts::RoleArn>,
    /// `SecretsManagerSecretId`: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-migrationproject-dataproviderdescriptor.html#cfn-dms-migrationproject-dataproviderdescriptor-secretsmanagersecretid)
    #[formwork(name = "SecretsManagerSecretId")]
    pub secrets_manager_secret_id: Prop<accepts::SecretArn>,
}

/// An object within `AWS::DMS::MigrationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct SchemaConversionApplicationAttributes {
    /// `S3BucketPath`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-migrationproject-schemaconversionapplicationattributes.html#cfn-dms-migrationproject-schemaconversionapplicationattributes-s3bucketpath)
    #[formwork(name = "S3BucketPath")]
    pub s3_bucket_path: Prop<String>,
    /// `S3BucketRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-migrationproject-schemaconversionapplicationattributes.html#cfn-dms-migrationproject-schemaconversionapplicationattributes-s3bucketrolearn)
    #[formwork(name = "S3BucketRoleArn")]
    pub s3_bucket_role_arn: Prop<accepts::RoleArn>,
}
