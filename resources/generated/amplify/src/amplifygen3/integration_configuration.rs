// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AmplifyGen3::IntegrationConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::app::EnvironmentVariableType;
pub use super::app::Tag;
pub use super::app::TagBuilder;

/// `AWS::AmplifyGen3::IntegrationConfiguration`.
///
/// `Ref` gives its `IntegrationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-integrationconfiguration.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::AmplifyGen3::IntegrationConfiguration",
    reference = kinds::AmplifyGen3IntegrationConfigurationArn,
)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    integration_arn: kinds::AmplifyGen3IntegrationConfigurationArn = "IntegrationArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::AmplifyGen3IntegrationConfigurationArn = Ref,
    accepts::AmplifyGen3IntegrationConfigurationArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("IntegrationArn"), physical_name("IntegrationName"),
    create_only(
        "IntegrationName", "IntegrationTypeId", "ResourceConfiguration/Custom",
        "ResourceConfiguration/Dsql", "ResourceConfiguration/S3",
    ),
    write_only("EnvironmentVariables/*/Value"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "amplifygen3:GetIntegrationConfiguration", "amplifygen3:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct IntegrationConfiguration {
    /// `EnvironmentVariables`: a list without repeats, at most 50 items; each `EnvironmentVariable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-integrationconfiguration.html#cfn-amplifygen3-integrationconfiguration-environmentvariables)
    #[formwork(name = "EnvironmentVariables", max_items = 50, unique_items)]
    pub environment_variables: Prop<Vec<EnvironmentVariable>>,
    /// `IntegrationName`, required: text, 1 to 140 characters, matching `^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-integrationconfiguration.html#cfn-amplifygen3-integrationconfiguration-integrationname)
    #[formwork(
        name = "IntegrationName", required, min_length = 1, max_length = 140,
        pattern = "^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$",
    )]
    pub integration_name: Prop<String>,
    /// `IntegrationTypeId`, required: text, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-integrationconfiguration.html#cfn-amplifygen3-integrationconfiguration-integrationtypeid)
    #[formwork(name = "IntegrationTypeId", required, min_length = 1, max_length = 256)]
    pub integration_type_id: Prop<String>,
    /// `ResourceConfiguration`: `ResourceConfiguration`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-integrationconfiguration.html#cfn-amplifygen3-integrationconfiguration-resourceconfiguration)
    #[formwork(name = "ResourceConfiguration")]
    pub resource_configuration: Prop<ResourceConfiguration>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-integrationconfiguration.html#cfn-amplifygen3-integrationconfiguration-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::AmplifyGen3::IntegrationConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct BedrockConfiguration {
    /// `ModelId`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-integrationconfiguration-bedrockconfiguration.html#cfn-amplifygen3-integrationconfiguration-bedrockconfiguration-modelid)
    #[formwork(name = "ModelId", min_length = 1, max_length = 2048)]
    pub model_id: Prop<String>,
    /// `RegionName`, required: text, 1 to 64 characters, matching `^[a-z]{2}(-[a-z]+)+-\d$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-integrationconfiguration-bedrockconfiguration.html#cfn-amplifygen3-integrationconfiguration-bedrockconfiguration-regionname)
    #[formwork(
        name = "RegionName", required, min_length = 1, max_length = 64,
        pattern = r"^[a-z]{2}(-[a-z]+)+-\d$",
    )]
    pub region_name: Prop<String>,
}

/// An object within `AWS::AmplifyGen3::IntegrationConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomConfiguration {
    /// `ResourceArn`: an ARN, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-integrationconfiguration-customconfiguration.html#cfn-amplifygen3-integrationconfiguration-customconfiguration-resourcearn)
    #[formwork(name = "ResourceArn", min_length = 1, max_length = 2048)]
    pub resource_arn: Prop<AnyArn>,
}

/// An object within `AWS::AmplifyGen3::IntegrationConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct DsqlConfiguration {
    /// `ClusterArn`, required: an ARN, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-integrationconfiguration-dsqlconfiguration.html#cfn-amplifygen3-integrationconfiguration-dsqlconfiguration-clusterarn)
    #[formwork(name = "ClusterArn", required, min_length = 1, max_length = 2048)]
    pub cluster_arn: Prop<AnyArn>,
    /// `DatabaseUser`, required: text, 1 to 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-integrationconfiguration-dsqlconfiguration.html#cfn-amplifygen3-integrationconfiguration-dsqlconfiguration-databaseuser)
    #[formwork(name = "DatabaseUser", required, min_length = 1, max_length = 63)]
    pub database_user: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct EnvironmentVariable {
    /// `Key`, required: text, 1 to 128 characters, matching `^[a-zA-Z]([a-zA-Z0-9_])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-integrationconfiguration-environmentvariable.html#cfn-amplifygen3-integrationconfiguration-environmentvariable-key)
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z]([a-zA-Z0-9_])*$",
    )]
    pub key: Prop<String>,
    /// `KeyOverride`: text, 1 to 128 characters, matching `^[a-zA-Z]([a-zA-Z0-9_])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-integrationconfiguration-environmentvariable.html#cfn-amplifygen3-integrationconfiguration-environmentvariable-keyoverride)
    #[formwork(
        name = "KeyOverride", min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z]([a-zA-Z0-9_])*$",
    )]
    pub key_override: Prop<String>,
    /// `Type`: `EnvironmentVariableType`. Variants: `Plaintext`, `Sensitive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-integrationconfiguration-environmentvariable.html#cfn-amplifygen3-integrationconfiguration-environmentvariable-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<EnvironmentVariableType>,
    /// `Value`: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-integrationconfiguration-environmentvariable.html#cfn-amplifygen3-integrationconfiguration-environmentvariable-value)
    #[formwork(name = "Value", min_length = 1, max_length = 4096)]
    pub value: Prop<String>,
}

/// An object within `AWS::AmplifyGen3::IntegrationConfiguration`.
///
/// Set exactly one of `Bedrock`, `Custom`, `Dsql`, `S3`.
#[derive(Property)]
#[formwork(exactly_one_of("Bedrock", "Custom", "Dsql", "S3"))]
#[non_exhaustive]
pub struct ResourceConfiguration {
    /// `Bedrock`: `BedrockConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-integrationconfiguration-resourceconfiguration.html#cfn-amplifygen3-integrationconfiguration-resourceconfiguration-bedrock)
    #[formwork(name = "Bedrock")]
    pub bedrock: Prop<BedrockConfiguration>,
    /// `Custom`: `CustomConfiguration`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-integrationconfiguration-resourceconfiguration.html#cfn-amplifygen3-integrationconfiguration-resourceconfiguration-custom)
    #[formwork(name = "Custom")]
    pub custom: Prop<CustomConfiguration>,
    /// `Dsql`: `DsqlConfiguration`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-integrationconfiguration-resourceconfiguration.html#cfn-amplifygen3-integrationconfiguration-resourceconfiguration-dsql)
    #[formwork(name = "Dsql")]
    pub dsql: Prop<DsqlConfiguration>,
    /// `S3`: `S3Configuration`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-integrationconfiguration-resourceconfiguration.html#cfn-amplifygen3-integrationconfiguration-resourceconfiguration-s3)
    #[formwork(name = "S3")]
    pub s3: Prop<S3Configuration>,
}

/// An object within `AWS::AmplifyGen3::IntegrationConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Configuration {
    /// `BucketArn`, required: `BucketArn`, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-integrationconfiguration-s3configuration.html#cfn-amplifygen3-integrationconfiguration-s3configuration-bucketarn)
    #[formwork(name = "BucketArn", required, min_length = 1, max_length = 2048)]
    pub bucket_arn: Prop<accepts::BucketArn>,
}
