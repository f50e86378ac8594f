// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3ObjectLambda::AccessPoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource, Token};

/// `AWS::S3ObjectLambda::AccessPoint`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3objectlambda-accesspoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3ObjectLambda::AccessPoint", reference = kinds::OtherId)]
#[formwork(attributes(
    alias_status: String = "Alias.Status",
    alias_value: String = "Alias.Value",
    arn: kinds::OtherArn = "Arn",
    creation_date: String = "CreationDate",
    name: kinds::OtherId = Ref,
    policy_status_is_public: bool = "PolicyStatus.IsPublic",
    public_access_block_configuration_block_public_acls: bool = "PublicAccessBlockConfiguration.BlockPublicAcls",
    public_access_block_configuration_block_public_policy: bool = "PublicAccessBlockConfiguration.BlockPublicPolicy",
    public_access_block_configuration_ignore_public_acls: bool = "PublicAccessBlockConfiguration.IgnorePublicAcls",
    public_access_block_configuration_restrict_public_buckets: bool = "PublicAccessBlockConfiguration.RestrictPublicBuckets",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    identifier("Name"), physical_name("Name"), create_only("Name"),
    read_permissions(
        "s3:GetAccessPointForObjectLambda", "s3:GetAccessPointPolicyStatusForObjectLambda",
        "s3:GetAccessPointConfigurationForObjectLambda",
    ),
)]
#[non_exhaustive]
pub struct AccessPoint {
    /// `Name`: text, 3 to 45 characters, matching `^[a-z0-9]([a-z0-9\-]*[a-z0-9])?$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3objectlambda-accesspoint.html#cfn-s3objectlambda-accesspoint-name)
    #[formwork(
        name = "Name", min_length = 3, max_length = 45,
        pattern = r"^[a-z0-9]([a-z0-9\-]*[a-z0-9])?$",
    )]
    pub name: Prop<String>,
    /// `ObjectLambdaConfiguration`, required: `ObjectLambdaConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3objectlambda-accesspoint.html#cfn-s3objectlambda-accesspoint-objectlambdaconfiguration)
    #[formwork(name = "ObjectLambdaConfiguration", required)]
    pub object_lambda_configuration: Prop<ObjectLambdaConfiguration>,
}

/// An object within `AWS::S3ObjectLambda::AccessPoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsLambda {
    /// `FunctionArn`, required: `FunctionArn`, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3objectlambda-accesspoint-awslambda.html#cfn-s3objectlambda-accesspoint-awslambda-functionarn)
    #[formwork(name = "FunctionArn", required, min_length = 1, max_length = 2048)]
    pub function_arn: Prop<accepts::FunctionArn>,
    /// `FunctionPayload`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3objectlambda-accesspoint-awslambda.html#cfn-s3objectlambda-accesspoint-awslambda-functionpayload)
    #[formwork(name = "FunctionPayload")]
    pub function_payload: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ContentTransformation {
    /// `AwsLambda`: `AwsLambda`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3objectlambda-accesspoint-contenttransformation.html#cfn-s3objectlambda-accesspoint-contenttransformation-awslambda)
    #[formwork(name = "AwsLambda")]
    AwsLambda(Token<AwsLambda>),
}

/// An object within `AWS::S3ObjectLambda::AccessPoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct ObjectLambdaConfiguration {
    /// `AllowedFeatures`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3objectlambda-accesspoint-objectlambdaconfiguration.html#cfn-s3objectlambda-accesspoint-objectlambdaconfiguration-allowedfeatures)
    #[formwork(name = "AllowedFeatures", unique_items)]
    pub allowed_features: Prop<Vec<String>>,
    /// `CloudWatchMetricsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3objectlambda-accesspoint-objectlambdaconfiguration.html#cfn-s3objectlambda-accesspoint-objectlambdaconfiguration-cloudwatchmetricsenabled)
    #[formwork(name = "CloudWatchMetricsEnabled")]
    pub cloud_watch_metrics_enabled: Prop<bool>,
    /// `SupportingAccessPoint`, required: `S3AccessPointArn`, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3objectlambda-accesspoint-objectlambdaconfiguration.html#cfn-s3objectlambda-accesspoint-objectlambdaconfiguration-supportingaccesspoint)
    #[formwork(name = "SupportingAccessPoint", required, min_length = 1, max_length = 2048)]
    pub supporting_access_point: Prop<accepts::S3AccessPointArn>,
    /// `TransformationConfigurations`, required: a list without repeats; each `TransformationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3objectlambda-accesspoint-objectlambdaconfiguration.html#cfn-s3objectlambda-accesspoint-objectlambdaconfiguration-transformationconfigurations)
    #[formwork(name = "TransformationConfigurations", required, unique_items)]
    pub transformation_configurations: Prop<Vec<TransformationConfiguration>>,
}

/// An object within `AWS::S3ObjectLambda::AccessPoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct TransformationConfiguration {
    /// `Actions`, required: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3objectlambda-accesspoint-transformationconfiguration.html#cfn-s3objectlambda-accesspoint-transformationconfiguration-actions)
    #[formwork(name = "Actions", required, unique_items)]
    pub actions: Prop<Vec<String>>,
    /// `ContentTransformation`, required: `ContentTransformation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3objectlambda-accesspoint-transformationconfiguration.html#cfn-s3objectlambda-accesspoint-transformationconfiguration-contenttransformation)
    #[formwork(name = "ContentTransformation", required)]
    pub content_transformation: Prop<ContentTransformation>,
}
