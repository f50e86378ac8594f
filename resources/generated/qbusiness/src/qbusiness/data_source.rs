// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QBusiness::DataSource` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::data_accessor::DocumentAttributeValue;
pub use super::application::Tag;
pub use super::application::TagBuilder;

/// `AWS::QBusiness::DataSource`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-datasource.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QBusiness::DataSource")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    data_source_arn: kinds::OtherArn = "DataSourceArn",
    data_source_id: kinds::OtherId = "DataSourceId",
    r#type: String = "Type",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "DataSourceArn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("ApplicationId", "DataSourceId", "IndexId"),
    create_only("ApplicationId", "IndexId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("qbusiness:GetDataSource", "qbusiness:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct DataSource {
    /// `ApplicationId`, required: `QBusinessApplicationId`, exactly 36 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9-]{35}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-datasource.html#cfn-qbusiness-datasource-applicationid)
    #[formwork(
        name = "ApplicationId", required, min_length = 36, max_length = 36,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9-]{35}$",
    )]
    pub application_id: Prop<accepts::QBusinessApplicationId>,
    /// `Configuration`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-datasource.html#cfn-qbusiness-datasource-configuration)
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<Json>,
    /// `Description`: text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-datasource.html#cfn-qbusiness-datasource-description)
    #[formwork(name = "Description", max_length = 1000)]
    pub description: Prop<String>,
    /// `DisplayName`, required: text, 1 to 1000 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-datasource.html#cfn-qbusiness-datasource-displayname)
    #[formwork(
        name = "DisplayName", required, min_length = 1, max_length = 1000,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9_-]*$",
    )]
    pub display_name: Prop<String>,
    /// `DocumentEnrichmentConfiguration`: `DocumentEnrichmentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-datasource.html#cfn-qbusiness-datasource-documentenrichmentconfiguration)
    #[formwork(name = "DocumentEnrichmentConfiguration")]
    pub document_enrichment_configuration: Prop<DocumentEnrichmentConfiguration>,
    /// `IndexId`, required: `QBusinessIndexId`, exactly 36 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9-]{35}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-datasource.html#cfn-qbusiness-datasource-indexid)
    #[formwork(
        name = "IndexId", required, min_length = 36, max_length = 36,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9-]{35}$",
    )]
    pub index_id: Prop<accepts::QBusinessIndexId>,
    /// `MediaExtractionConfiguration`: `MediaExtractionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-datasource.html#cfn-qbusiness-datasource-mediaextractionconfiguration)
    #[formwork(name = "MediaExtractionConfiguration")]
    pub media_extraction_configuration: Prop<MediaExtractionConfiguration>,
    /// `RoleArn`: `RoleArn`, at most 1284 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-datasource.html#cfn-qbusiness-datasource-rolearn)
    #[formwork(
        name = "RoleArn", max_length = 1284,
        pattern = r"^arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `SyncSchedule`: text, at most 998 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-datasource.html#cfn-qbusiness-datasource-syncschedule)
    #[formwork(name = "SyncSchedule", max_length = 998)]
    pub sync_schedule: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-datasource.html#cfn-qbusiness-datasource-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcConfiguration`: `DataSourceVpcConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-datasource.html#cfn-qbusiness-datasource-vpcconfiguration)
    #[formwork(name = "VpcConfiguration")]
    pub vpc_configuration: Prop<DataSourceVpcConfiguration>,
}

/// The listed values of some text within `AWS::QBusiness::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AttributeValueOperator {
    /// `DELETE`
    #[formwork(name = "DELETE")]
    Delete,
}

/// An object within `AWS::QBusiness::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioExtractionConfiguration {
    /// `AudioExtractionStatus`, required: `AudioExtractionStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-datasource-audioextractionconfiguration.html#cfn-qbusiness-datasource-audioextractionconfiguration-audioextractionstatus)
    #[formwork(name = "AudioExtractionStatus", required)]
    pub audio_extraction_status: Prop<AudioExtractionStatus>,
}

/// The listed values of some text within `AWS::QBusiness::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AudioExtractionStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::QBusiness::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSourceVpcConfiguration {
    /// `SecurityGroupIds`, required: a list, 1 to 10 items; each `SecurityGroupId`, 1 to 200 characters, matching `^[-0-9a-zA-Z]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-datasource-datasourcevpcconfiguration.html#cfn-qbusiness-datasource-datasourcevpcconfiguration-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", required, min_items = 1, max_items = 10,
        items(min_length = 1, max_length = 200, pattern = "^[-0-9a-zA-Z]+$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`, required: a list; each `SubnetId`, 1 to 200 characters, matching `^[-0-9a-zA-Z]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-datasource-datasourcevpcconfiguration.html#cfn-qbusiness-datasource-datasourcevpcconfiguration-subnetids)
    #[formwork(
        name = "SubnetIds", required,
        items(min_length = 1, max_length = 200, pattern = "^[-0-9a-zA-Z]+$"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
}

/// An object within `AWS::QBusiness::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentAttributeCondition {
    /// `Key`, required: text, 1 to 200 characters, matching `^[a-zA-Z0-9_][a-zA-Z0-9_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-datasource-documentattributecondition.html#cfn-qbusiness-datasource-documentattributecondition-key)
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 200,
        pattern = "^[a-zA-Z0-9_][a-zA-Z0-9_-]*$",
    )]
    pub key: Prop<String>,
    /// `Operator`, required: `DocumentEnrichmentConditionOperator`. Variants: `GreaterThan`, `GreaterThanOrEquals`, `LessThan`, `LessThanOrEquals`, `Equals`, `NotEquals`, `Contains`, `NotContains`, `Exists`, `NotExists`, `BeginsWith`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-datasource-documentattributecondition.html#cfn-qbusiness-datasource-documentattributecondition-operator)
    #[formwork(name = "Operator", required)]
    pub operator: Prop<DocumentEnrichmentConditionOperator>,
    /// `Value`: `DocumentAttributeValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-datasource-documentattributecondition.html#cfn-qbusiness-datasource-documentattributecondition-value)
    #[formwork(name = "Value")]
    pub value: Prop<DocumentAttributeValue>,
}

/// An object within `AWS::QBusiness::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentAttributeTarget {
    /// `AttributeValueOperator`: `AttributeValueOperator`. Variants: `Delete`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-datasource-documentattributetarget.html#cfn-qbusiness-datasource-documentattributetarget-attributevalueoperator)
    #[formwork(name = "AttributeValueOperator")]
    pub attribute_value_operator: Prop<AttributeValueOperator>,
    /// `Key`, required: text, 1 to 200 characters, matching `^[a-zA-Z0-9_][a-zA-Z0-9_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-datasource-documentattributetarget.html#cfn-qbusiness-datasource-documentattributetarget-key)
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 200,
        pattern = "^[a-zA-Z0-9_][a-zA-Z0-9_-]*$",
    )]
    pub key: Prop<String>,
    /// `Value`: `DocumentAttributeValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-datasource-documentattributetarget.html#cfn-qbusiness-datasource-documentattributetarget-value)
    #[formwork(name = "Value")]
    pub value: Prop<DocumentAttributeValue>,
}

/// The listed values of some text within `AWS::QBusiness::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DocumentContentOperator {
    /// `DELETE`
    #[formwork(name = "DELETE")]
    Delete,
}

/// The listed values of some text within `AWS::QBusiness::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DocumentEnrichmentConditionOperator {
    /// `GREATER_THAN`
    #[formwork(name = "GREATER_THAN")]
    GreaterThan,
    /// `GREATER_THAN_OR_EQUALS`
    #[formwork(name = "GREATER_THAN_OR_EQUALS")]
    GreaterThanOrEquals,
    /// `LESS_THAN`
    #[formwork(name = "LESS_THAN")]
    LessThan,
    /// `LESS_THAN_OR_EQUALS`
    #[formwork(name = "LESS_THAN_OR_EQUALS")]
    LessThanOrEquals,
    /// `EQUALS`
    #[formwork(name = "EQUALS")]
    Equals,
    /// `NOT_EQUALS`
    #[formwork(name = "NOT_EQUALS")]
    NotEquals,
    /// `CONTAINS`
    #[formwork(name = "CONTAINS")]
    Contains,
    /// `NOT_CONTAINS`
    #[formwork(name = "NOT_CONTAINS")]
    NotContains,
    /// `EXISTS`
    #[formwork(name = "EXISTS")]
    Exists,
    /// `NOT_EXISTS`
    #[formwork(name = "NOT_EXISTS")]
    NotExists,
    /// `BEGINS_WITH`
    #[formwork(name = "BEGINS_WITH")]
    BeginsWith,
}

/// An object within `AWS::QBusiness::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentEnrichmentConfiguration {
    /// `InlineConfigurations`: a list, 1 to 100 items; each `InlineDocumentEnrichmentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-datasource-documentenrichmentconfiguration.html#cfn-qbusiness-datasource-documentenrichmentconfiguration-inlineconfigurations)
    #[formwork(name = "InlineConfigurations", min_items = 1, max_items = 100)]
    pub inline_configurations: Prop<Vec<InlineDocumentEnrichmentConfiguration>>,
    /// `PostExtractionHookConfiguration`: `HookConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-datasource-documentenrichmentconfiguration.html#cfn-qbusiness-datasource-documentenrichmentconfiguration-postextractionhookconfiguration)
    #[formwork(name = "PostExtractionHookConfiguration")]
    pub post_extraction_hook_configuration: Prop<HookConfiguration>,
    /// `PreExtractionHookConfiguration`: `HookConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-datasource-documentenrichmentconfiguration.html#cfn-qbusiness-datasource-documentenrichmentconfiguration-preextractionhookconfiguration)
    #[formwork(name = "PreExtractionHookConfiguration")]
    pub pre_extraction_hook_configuration: Prop<HookConfiguration>,
}

/// An object within `AWS::QBusiness::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct HookConfiguration {
    /// `InvocationCondition`: `DocumentAttributeCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-datasource-hookconfiguration.html#cfn-qbusiness-datasource-hookconfiguration-invocationcondition)
    #[formwork(name = "InvocationCondition")]
    pub invocation_condition: Prop<DocumentAttributeCondition>,
    /// `LambdaArn`: `FunctionArn`, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-datasource-hookconfiguration.html#cfn-qbusiness-datasource-hookconfiguration-lambdaarn)
    #[formwork(
        name = "LambdaArn", min_length = 1, max_length = 2048,
        pattern = "^arn:aws[a-zA-Z-]*:lambda:[a-z-]*-[0-9]:[0-9]{12}:function:[a-zA-Z0-9-_]+(/[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12})?(:[a-zA-Z0-9-_]+)?$",
    )]
    pub lambda_arn: Prop<accepts::FunctionArn>,
    /// `RoleArn`: `RoleArn`, at most 1284 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-datasource-hookconfiguration.html#cfn-qbusiness-datasource-hookconfiguration-rolearn)
    #[formwork(
        name = "RoleArn", max_length = 1284,
        pattern = r"^arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `S3BucketName`: `BucketName`, 1 to 63 characters, matching `^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-datasource-hookconfiguration.html#cfn-qbusiness-datasource-hookconfiguration-s3bucketname)
    #[formwork(
        name = "S3BucketName", min_length = 1, max_length = 63,
        pattern = r"^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$",
    )]
    pub s3_bucket_name: Prop<accepts::BucketName>,
}

/// An object within `AWS::QBusiness::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageExtractionConfiguration {
    /// `ImageExtractionStatus`, required: `ImageExtractionStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-datasource-imageextractionconfiguration.html#cfn-qbusiness-datasource-imageextractionconfiguration-imageextractionstatus)
    #[formwork(name = "ImageExtractionStatus", required)]
    pub image_extraction_status: Prop<ImageExtractionStatus>,
}

/// The listed values of some text within `AWS::QBusiness::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ImageExtractionStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::QBusiness::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct InlineDocumentEnrichmentConfiguration {
    /// `Condition`: `DocumentAttributeCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-datasource-inlinedocumentenrichmentconfiguration.html#cfn-qbusiness-datasource-inlinedocumentenrichmentconfiguration-condition)
    #[formwork(name = "Condition")]
    pub condition: Prop<DocumentAttributeCondition>,
    /// `DocumentContentOperator`: `DocumentContentOperator`. Variants: `Delete`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-datasource-inlinedocumentenrichmentconfiguration.html#cfn-qbusiness-datasource-inlinedocumentenrichmentconfiguration-documentcontentoperator)
    #[formwork(name = "DocumentContentOperator")]
    pub document_content_operator: Prop<DocumentContentOperator>,
    /// `Target`: `DocumentAttributeTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-datasource-inlinedocumentenrichmentconfiguration.html#cfn-qbusiness-datasource-inlinedocumentenrichmentconfiguration-target)
    #[formwork(name = "Target")]
    pub target: Prop<DocumentAttributeTarget>,
}

/// An object within `AWS::QBusiness::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct MediaExtractionConfiguration {
    /// `AudioExtractionConfiguration`: `AudioExtractionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-datasource-mediaextractionconfiguration.html#cfn-qbusiness-datasource-mediaextractionconfiguration-audioextractionconfiguration)
    #[formwork(name = "AudioExtractionConfiguration")]
    pub audio_extraction_configuration: Prop<AudioExtractionConfiguration>,
    /// `ImageExtractionConfiguration`: `ImageExtractionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-datasource-mediaextractionconfiguration.html#cfn-qbusiness-datasource-mediaextractionconfiguration-imageextractionconfiguration)
    #[formwork(name = "ImageExtractionConfiguration")]
    pub image_extraction_configuration: Prop<ImageExtractionConfiguration>,
    /// `VideoExtractionConfiguration`: `VideoExtractionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-datasource-mediaextractionconfiguration.html#cfn-qbusiness-datasource-mediaextractionconfiguration-videoextractionconfiguration)
    #[formwork(name = "VideoExtractionConfiguration")]
    pub video_extraction_configuration: Prop<VideoExtractionConfiguration>,
}

/// An object within `AWS::QBusiness::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct VideoExtractionConfiguration {
    /// `VideoExtractionStatus`, required: `VideoExtractionStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-datasource-videoextractionconfiguration.html#cfn-qbusiness-datasource-videoextractionconfiguration-videoextractionstatus)
    #[formwork(name = "VideoExtractionStatus", required)]
    pub video_extraction_status: Prop<VideoExtractionStatus>,
}

/// The listed values of some text within `AWS::QBusiness::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VideoExtractionStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}
