// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTSiteWise::Dataset` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::asset::Tag;
pub use super::asset::TagBuilder;

/// `AWS::IoTSiteWise::Dataset`.
///
/// `Ref` gives its `DatasetId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-dataset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTSiteWise::Dataset", reference = kinds::OtherId)]
#[formwork(attributes(
    dataset_arn: kinds::OtherArn = "DatasetArn",
    dataset_id: kinds::OtherId = "DatasetId",
))]
#[formwork(stands_for(
    AnyArn = "DatasetArn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("DatasetId"), create_only("DatasetType", "WorkspaceName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("iotsitewise:DescribeDataset", "iotsitewise:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Dataset {
    /// `DatasetConfig`: `DatasetConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-dataset.html#cfn-iotsitewise-dataset-datasetconfig)
    #[formwork(name = "DatasetConfig")]
    pub dataset_config: Prop<DatasetConfig>,
    /// `DatasetDescription`: text, 1 to 2048 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-dataset.html#cfn-iotsitewise-dataset-datasetdescription)
    #[formwork(
        name = "DatasetDescription", min_length = 1, max_length = 2048,
        pattern = r"^[^\u0000-\u001F\u007F]+$",
    )]
    pub dataset_description: Prop<String>,
    /// `DatasetName`, required: text, 1 to 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-dataset.html#cfn-iotsitewise-dataset-datasetname)
    #[formwork(
        name = "DatasetName", required, min_length = 1, max_length = 256,
        pattern = r"^[a-zA-Z0-9 _\-#$*!@.]+$",
    )]
    pub dataset_name: Prop<String>,
    /// `DatasetSource`: `DatasetSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-dataset.html#cfn-iotsitewise-dataset-datasetsource)
    #[formwork(name = "DatasetSource")]
    pub dataset_source: Prop<DatasetSource>,
    /// `DatasetType`: `DatasetType`. Variants: `Session`, `Curated`, `External`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-dataset.html#cfn-iotsitewise-dataset-datasettype)
    #[formwork(name = "DatasetType")]
    pub dataset_type: Prop<DatasetType>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-dataset.html#cfn-iotsitewise-dataset-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `WorkspaceName`: text, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-dataset.html#cfn-iotsitewise-dataset-workspacename)
    #[formwork(name = "WorkspaceName", min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9_-]+$")]
    pub workspace_name: Prop<String>,
}

/// An object within `AWS::IoTSiteWise::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatasetConfig {
    /// `Session`: `SessionConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-dataset-datasetconfig.html#cfn-iotsitewise-dataset-datasetconfig-session)
    #[formwork(name = "Session")]
    pub session: Prop<SessionConfig>,
}

/// An object within `AWS::IoTSiteWise::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatasetSource {
    /// `SourceDetail`: `SourceDetail`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-dataset-datasetsource.html#cfn-iotsitewise-dataset-datasetsource-sourcedetail)
    #[formwork(name = "SourceDetail")]
    pub source_detail: Prop<SourceDetail>,
    /// `SourceFormat`, required: `SourceFormat`. Variants: `KnowledgeBase`, `Timeseries`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-dataset-datasetsource.html#cfn-iotsitewise-dataset-datasetsource-sourceformat)
    #[formwork(name = "SourceFormat", required)]
    pub source_format: Prop<SourceFormat>,
    /// `SourceType`, required: `SourceType`. Variants: `Kendra`, `Sitewise`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-dataset-datasetsource.html#cfn-iotsitewise-dataset-datasetsource-sourcetype)
    #[formwork(name = "SourceType", required)]
    pub source_type: Prop<SourceType>,
}

/// The listed values of some text within `AWS::IoTSiteWise::Dataset`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DatasetType {
    /// `SESSION`
    #[formwork(name = "SESSION")]
    Session,
    /// `CURATED`
    #[formwork(name = "CURATED")]
    Curated,
    /// `EXTERNAL`
    #[formwork(name = "EXTERNAL")]
    External,
}

/// An object within `AWS::IoTSiteWise::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct KendraSourceDetail {
    /// `KnowledgeBaseArn`, required: an ARN, 1 to 1600 characters, matching `^arn:(?:aws(-cn|-us-gov)?|aws[a-z\-]*):[a-zA-Z0-9-:\/_\.]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-dataset-kendrasourcedetail.html#cfn-iotsitewise-dataset-kendrasourcedetail-knowledgebasearn)
    #[formwork(
        name = "KnowledgeBaseArn", required, min_length = 1, max_length = 1600,
        pattern = r"^arn:(?:aws(-cn|-us-gov)?|aws[a-z\-]*):[a-zA-Z0-9-:\/_\.]+$",
    )]
    pub knowledge_base_arn: Prop<AnyArn>,
    /// `RoleArn`, required: `RoleArn`, 1 to 1600 characters, matching `^arn:(?:aws(-cn|-us-gov)?|aws[a-z\-]*):[a-zA-Z0-9-:\/_\.]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-dataset-kendrasourcedetail.html#cfn-iotsitewise-dataset-kendrasourcedetail-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 1, max_length = 1600,
        pattern = r"^arn:(?:aws(-cn|-us-gov)?|aws[a-z\-]*):[a-zA-Z0-9-:\/_\.]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::IoTSiteWise::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct SessionConfig {
    /// `SessionEndTime`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-dataset-sessionconfig.html#cfn-iotsitewise-dataset-sessionconfig-sessionendtime)
    #[formwork(name = "SessionEndTime", required)]
    pub session_end_time: Prop<String>,
    /// `SessionStartTime`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-dataset-sessionconfig.html#cfn-iotsitewise-dataset-sessionconfig-sessionstarttime)
    #[formwork(name = "SessionStartTime", required)]
    pub session_start_time: Prop<String>,
}

/// An object within `AWS::IoTSiteWise::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceDetail {
    /// `Kendra`: `KendraSourceDetail`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-dataset-sourcedetail.html#cfn-iotsitewise-dataset-sourcedetail-kendra)
    #[formwork(name = "Kendra")]
    pub kendra: Prop<KendraSourceDetail>,
}

/// The listed values of some text within `AWS::IoTSiteWise::Dataset`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SourceFormat {
    /// `KNOWLEDGE_BASE`
    #[formwork(name = "KNOWLEDGE_BASE")]
    KnowledgeBase,
    /// `TIMESERIES`
    #[formwork(name = "TIMESERIES")]
    Timeseries,
}

/// The listed values of some text within `AWS::IoTSiteWise::Dataset`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SourceType {
    /// `KENDRA`
    #[formwork(name = "KENDRA")]
    Kendra,
    /// `SITEWISE`
    #[formwork(name = "SITEWISE")]
    Sitewise,
}
