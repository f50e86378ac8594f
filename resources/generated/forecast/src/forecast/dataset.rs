// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Forecast::Dataset` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Forecast::Dataset`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-forecast-dataset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Forecast::Dataset", reference = kinds::ForecastDatasetArn)]
#[formwork(attributes(
    arn: kinds::ForecastDatasetArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ForecastDatasetArn = Ref,
    accepts::ForecastDatasetArn = Ref,
))]
#[formwork(
    stateful, identifier("Arn"),
    create_only(
        "DataFrequency", "DatasetName", "DatasetType", "Domain", "EncryptionConfig", "Schema", "Tags",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("forecast:DescribeDataset"),
)]
#[non_exhaustive]
pub struct Dataset {
    /// `DataFrequency`: text, 1 to 5 characters, matching `^Y|M|W|D|H|30min|15min|10min|5min|1min$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-forecast-dataset.html#cfn-forecast-dataset-datafrequency)
    #[formwork(
        name = "DataFrequency", min_length = 1, max_length = 5,
        pattern = "^Y|M|W|D|H|30min|15min|10min|5min|1min$",
    )]
    pub data_frequency: Prop<String>,
    /// `DatasetName`, required: text, 1 to 63 characters, matching `^[a-zA-Z][a-zA-Z0-9_]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-forecast-dataset.html#cfn-forecast-dataset-datasetname)
    #[formwork(
        name = "DatasetName", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z][a-zA-Z0-9_]*",
    )]
    pub dataset_name: Prop<String>,
    /// `DatasetType`, required: `DatasetType`. Variants: `TargetTimeSeries`, `RelatedTimeSeries`, `ItemMetadata`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-forecast-dataset.html#cfn-forecast-dataset-datasettype)
    #[formwork(name = "DatasetType", required)]
    pub dataset_type: Prop<DatasetType>,
    /// `Domain`, required: `Domain`. Variants: `Retail`, `Custom`, `InventoryPlanning`, `Ec2Capacity`, `WorkForce`, `WebTraffic`, `Metrics`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-forecast-dataset.html#cfn-forecast-dataset-domain)
    #[formwork(name = "Domain", required)]
    pub domain: Prop<Domain>,
    /// `EncryptionConfig`: `EncryptionConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-forecast-dataset.html#cfn-forecast-dataset-encryptionconfig)
    #[formwork(name = "EncryptionConfig")]
    pub encryption_config: Prop<EncryptionConfig>,
    /// `Schema`, required: `Schema`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-forecast-dataset.html#cfn-forecast-dataset-schema)
    #[formwork(name = "Schema", required)]
    pub schema: Prop<Schema>,
    /// `Tags`: a list, at most 200 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-forecast-dataset.html#cfn-forecast-dataset-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Forecast::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct Attribute {
    /// `AttributeName`: text, 1 to 63 characters, matching `^[a-zA-Z][a-zA-Z0-9_]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-forecast-dataset-attributesitems.html#cfn-forecast-dataset-attributesitems-attributename)
    #[formwork(name = "AttributeName", min_length = 1, max_length = 63, pattern = "^[a-zA-Z][a-zA-Z0-9_]*")]
    pub attribute_name: Prop<String>,
    /// `AttributeType`: `AttributeType`. Variants: `String`, `Integer`, `Float`, `Timestamp`, `Geolocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-forecast-dataset-attributesitems.html#cfn-forecast-dataset-attributesitems-attributetype)
    #[formwork(name = "AttributeType")]
    pub attribute_type: Prop<AttributeType>,
}

/// The listed values of some text within `AWS::Forecast::Dataset`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AttributeType {
    /// `string`
    #[formwork(name = "string")]
    String,
    /// `integer`
    #[formwork(name = "integer")]
    Integer,
    /// `float`
    #[formwork(name = "float")]
    Float,
    /// `timestamp`
    #[formwork(name = "timestamp")]
    Timestamp,
    /// `geolocation`
    #[formwork(name = "geolocation")]
    Geolocation,
}

/// The listed values of some text within `AWS::Forecast::Dataset`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DatasetType {
    /// `TARGET_TIME_SERIES`
    #[formwork(name = "TARGET_TIME_SERIES")]
    TargetTimeSeries,
    /// `RELATED_TIME_SERIES`
    #[formwork(name = "RELATED_TIME_SERIES")]
    RelatedTimeSeries,
    /// `ITEM_METADATA`
    #[formwork(name = "ITEM_METADATA")]
    ItemMetadata,
}

/// The listed values of some text within `AWS::Forecast::Dataset` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Domain {
    /// `RETAIL`
    #[formwork(name = "RETAIL")]
    Retail,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
    /// `INVENTORY_PLANNING`
    #[formwork(name = "INVENTORY_PLANNING")]
    InventoryPlanning,
    /// `EC2_CAPACITY`
    #[formwork(name = "EC2_CAPACITY")]
    Ec2Capacity,
    /// `WORK_FORCE`
    #[formwork(name = "WORK_FORCE")]
    WorkForce,
    /// `WEB_TRAFFIC`
    #[formwork(name = "WEB_TRAFFIC")]
    WebTraffic,
    /// `METRICS`
    #[formwork(name = "METRICS")]
    Metrics,
}

/// An object within `AWS::Forecast::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfig {
    /// `KmsKeyArn`: `KeyArn`, at most 256 characters, matching `arn:aws[-a-z]*:kms:.*:key/.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-forecast-dataset-encryptionconfig.html#cfn-forecast-dataset-encryptionconfig-kmskeyarn)
    #[formwork(name = "KmsKeyArn", max_length = 256, pattern = "arn:aws[-a-z]*:kms:.*:key/.*")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `RoleArn`: `RoleArn`, at most 256 characters, matching `^[a-zA-Z0-9\-\_\.\/\:]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-forecast-dataset-encryptionconfig.html#cfn-forecast-dataset-encryptionconfig-rolearn)
    #[formwork(name = "RoleArn", max_length = 256, pattern = r"^[a-zA-Z0-9\-\_\.\/\:]+$")]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::Forecast::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct Schema {
    /// `Attributes`: a list, 1 to 100 items; each `Attribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-forecast-dataset-schema.html#cfn-forecast-dataset-schema-attributes)
    #[formwork(name = "Attributes", min_items = 1, max_items = 100)]
    pub attributes: Prop<Vec<Attribute>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-forecast-dataset-tagsitems.html#cfn-forecast-dataset-tagsitems-key)
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-forecast-dataset-tagsitems.html#cfn-forecast-dataset-tagsitems-value)
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}
