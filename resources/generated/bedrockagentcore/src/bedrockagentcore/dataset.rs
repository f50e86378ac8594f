// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BedrockAgentCore::Dataset` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::capacity_provider::Tag;
pub use super::capacity_provider::TagBuilder;

/// `AWS::BedrockAgentCore::Dataset`.
///
/// `Ref` gives its `DatasetArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-dataset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::BedrockAgentCore::Dataset", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    dataset_arn: kinds::OtherArn = "DatasetArn",
    dataset_id: kinds::OtherId = "DatasetId",
    example_count: i64 = "ExampleCount",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("DatasetArn"),
    create_only("DatasetName", "KmsKeyArn", "Source"), write_only("SchemaType", "Source"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "il-central-1",
        "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "bedrock-agentcore:GetDataset", "bedrock-agentcore:ListTagsForResource", "kms:Decrypt",
        "kms:DescribeKey",
    ),
)]
#[non_exhaustive]
pub struct Dataset {
    /// `DatasetName`, required: text, matching `^[a-zA-Z][a-zA-Z0-9_]{0,47}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-dataset.html#cfn-bedrockagentcore-dataset-datasetname)
    #[formwork(name = "DatasetName", required, pattern = "^[a-zA-Z][a-zA-Z0-9_]{0,47}$")]
    pub dataset_name: Prop<String>,
    /// `Description`: text, at most 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-dataset.html#cfn-bedrockagentcore-dataset-description)
    #[formwork(name = "Description", max_length = 200)]
    pub description: Prop<String>,
    /// `KmsKeyArn`: `KeyArn`, 1 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-dataset.html#cfn-bedrockagentcore-dataset-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", min_length = 1, max_length = 2048,
        pattern = r"^arn:(?:aws(|-cn|-us-gov)|aws[a-z\-]*):kms:[a-zA-Z0-9-]*:[0-9]{12}:key/[a-zA-Z0-9-]{36}$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `SchemaType`: `SchemaType`. Variants: `AgentcoreEvaluationPredefinedV1`, `AgentcoreEvaluationSimulatedV1`, `GenericEvaluationPredefinedV1`, `ThirdPartyEvaluationV1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-dataset.html#cfn-bedrockagentcore-dataset-schematype)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "SchemaType")]
    pub schema_type: Prop<SchemaType>,
    /// `Source`: `DataSourceType`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-dataset.html#cfn-bedrockagentcore-dataset-source)
    #[formwork(name = "Source")]
    pub source: Prop<DataSourceType>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-dataset.html#cfn-bedrockagentcore-dataset-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::BedrockAgentCore::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSourceType {
    /// `InlineExamples`: `InlineExamplesSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-dataset-datasourcetype.html#cfn-bedrockagentcore-dataset-datasourcetype-inlineexamples)
    #[formwork(name = "InlineExamples")]
    pub inline_examples: Prop<InlineExamplesSource>,
    /// `S3Source`: `S3Source`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-dataset-datasourcetype.html#cfn-bedrockagentcore-dataset-datasourcetype-s3source)
    #[formwork(name = "S3Source")]
    pub s3_source: Prop<S3Source>,
}

/// An object within `AWS::BedrockAgentCore::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct InlineExamplesSource {
    /// `Examples`, required: a list, 1 to 1000 items; each JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-dataset-inlineexamplessource.html#cfn-bedrockagentcore-dataset-inlineexamplessource-examples)
    #[formwork(name = "Examples", required, min_items = 1, max_items = 1000)]
    pub examples: Prop<Vec<Json>>,
}

/// An object within `AWS::BedrockAgentCore::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Source {
    /// `S3Uri`, required: text, matching `^s3://[a-z0-9][a-z0-9.\-]{1,61}[a-z0-9]/.{1,1024}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-dataset-s3source.html#cfn-bedrockagentcore-dataset-s3source-s3uri)
    #[formwork(name = "S3Uri", required, pattern = r"^s3://[a-z0-9][a-z0-9.\-]{1,61}[a-z0-9]/.{1,1024}$")]
    pub s3_uri: Prop<String>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::Dataset`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SchemaType {
    /// `AGENTCORE_EVALUATION_PREDEFINED_V1`
    #[formwork(name = "AGENTCORE_EVALUATION_PREDEFINED_V1")]
    AgentcoreEvaluationPredefinedV1,
    /// `AGENTCORE_EVALUATION_SIMULATED_V1`
    #[formwork(name = "AGENTCORE_EVALUATION_SIMULATED_V1")]
    AgentcoreEvaluationSimulatedV1,
    /// `GENERIC_EVALUATION_PREDEFINED_V1`
    #[formwork(name = "GENERIC_EVALUATION_PREDEFINED_V1")]
    GenericEvaluationPredefinedV1,
    /// `THIRD_PARTY_EVALUATION_V1`
    #[formwork(name = "THIRD_PARTY_EVALUATION_V1")]
    ThirdPartyEvaluationV1,
}
