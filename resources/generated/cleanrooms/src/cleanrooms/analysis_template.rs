// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CleanRooms::AnalysisTemplate` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

/// `AWS::CleanRooms::AnalysisTemplate`.
///
/// A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-analysistemplate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CleanRooms::AnalysisTemplate")]
#[formwork(attributes(
    analysis_template_identifier: kinds::OtherId = "AnalysisTemplateIdentifier",
    arn: kinds::CleanRoomsAnalysisTemplateArn = "Arn",
    collaboration_arn: String = "CollaborationArn",
    collaboration_identifier: String = "CollaborationIdentifier",
    membership_arn: String = "MembershipArn",
    schema_referenced_tables: Vec<String> = "Schema.ReferencedTables",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::CleanRoomsAnalysisTemplateArn = "Arn",
    accepts::CleanRoomsAnalysisTemplateArn = "Arn",
))]
#[formwork(
    delete_then_create, tags = "Tags",
    identifier("AnalysisTemplateIdentifier", "MembershipIdentifier"),
    create_only(
        "AnalysisParameters", "Format", "MembershipIdentifier", "Name", "Source", "Source/Text",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    ref_properties(),
    read_permissions("cleanrooms:GetAnalysisTemplate", "cleanrooms:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AnalysisTemplate {
    /// `AnalysisParameters`: a list, at most 50 items; each `AnalysisParameter`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-analysistemplate.html#cfn-cleanrooms-analysistemplate-analysisparameters)
    #[formwork(name = "AnalysisParameters", max_items = 50)]
    pub analysis_parameters: Prop<Vec<AnalysisParameter>>,
    /// `Description`: text, at most 255 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t\r\n]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-analysistemplate.html#cfn-cleanrooms-analysistemplate-description)
    #[formwork(
        name = "Description", max_length = 255,
        pattern = r"^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t\r\n]*$",
    )]
    pub description: Prop<String>,
    /// `ErrorMessageConfiguration`: `ErrorMessageConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-analysistemplate.html#cfn-cleanrooms-analysistemplate-errormessageconfiguration)
    #[formwork(name = "ErrorMessageConfiguration")]
    pub error_message_configuration: Prop<ErrorMessageConfiguration>,
    /// `Format`, required: `Format`. Variants: `Sql`, `Pyspark1_0`, `Pyspark2_0`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-analysistemplate.html#cfn-cleanrooms-analysistemplate-format)
    #[formwork(name = "Format", required)]
    pub format: Prop<Format>,
    /// `MembershipIdentifier`, required: `CleanRoomsMembershipId` or `CleanRoomsMembershipArn`, exactly 36 characters, matching `[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-analysistemplate.html#cfn-cleanrooms-analysistemplate-membershipidentifier)
    #[formwork(
        name = "MembershipIdentifier", required, min_length = 36, max_length = 36,
        pattern = "[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}",
    )]
    pub membership_identifier: Prop<accepts::CleanRoomsMembershipIdOrArn>,
    /// `Name`, required: text, at most 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-analysistemplate.html#cfn-cleanrooms-analysistemplate-name)
    #[formwork(
        name = "Name", required, max_length = 128,
        pattern = "^[a-zA-Z0-9_](([a-zA-Z0-9_ ]+-)*([a-zA-Z0-9_ ]+))?$",
    )]
    pub name: Prop<String>,
    /// `Schema`: `AnalysisSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-analysistemplate.html#cfn-cleanrooms-analysistemplate-schema)
    #[formwork(name = "Schema")]
    pub schema: Prop<AnalysisSchema>,
    /// `Source`, required: `AnalysisSource`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-analysistemplate.html#cfn-cleanrooms-analysistemplate-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<AnalysisSource>,
    /// `SourceMetadata`: `AnalysisSourceMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-analysistemplate.html#cfn-cleanrooms-analysistemplate-sourcemetadata)
    #[formwork(name = "SourceMetadata")]
    pub source_metadata: Prop<AnalysisSourceMetadata>,
    /// `SyntheticDataParameters`: `SyntheticDataParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-analysistemplate.html#cfn-cleanrooms-analysistemplate-syntheticdataparameters)
    #[formwork(name = "SyntheticDataParameters")]
    pub synthetic_data_parameters: Prop<SyntheticDataParameters>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-analysistemplate.html#cfn-cleanrooms-analysistemplate-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::CleanRooms::AnalysisTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnalysisParameter {
    /// `DefaultValue`: text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-analysistemplate-analysisparameter.html#cfn-cleanrooms-analysistemplate-analysisparameter-defaultvalue)
    #[formwork(name = "DefaultValue", max_length = 1000)]
    pub default_value: Prop<String>,
    /// `Name`, required: text, 1 to 100 characters, matching `[0-9a-zA-Z_]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-analysistemplate-analysisparameter.html#cfn-cleanrooms-analysistemplate-analysisparameter-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 100, pattern = "[0-9a-zA-Z_]+")]
    pub name: Prop<String>,
    /// `Type`, required: `AnalysisParameterType`. Variants: `Smallint`, `Integer`, `Bigint`, `Decimal`, `Real`, `DoublePrecision`, `Boolean`, `Char`, `Varchar`, `Date`, `Timestamp`, `Timestamptz` and 16 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-analysistemplate-analysisparameter.html#cfn-cleanrooms-analysistemplate-analysisparameter-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<AnalysisParameterType>,
}

/// The listed values of some text within `AWS::CleanRooms::AnalysisTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AnalysisParameterType {
    /// `SMALLINT`
    #[formwork(name = "SMALLINT")]
    Smallint,
    /// `INTEGER`
    #[formwork(name = "INTEGER")]
    Integer,
    /// `BIGINT`
    #[formwork(name = "BIGINT")]
    Bigint,
    /// `DECIMAL`
    #[formwork(name = "DECIMAL")]
    Decimal,
    /// `REAL`
    #[formwork(name = "REAL")]
    Real,
    /// `DOUBLE_PRECISION`
    #[formwork(name = "DOUBLE_PRECISION")]
    DoublePrecision,
    /// `BOOLEAN`
    #[formwork(name = "BOOLEAN")]
    Boolean,
    /// `CHAR`
    #[formwork(name = "CHAR")]
    Char,
    /// `VARCHAR`
    #[formwork(name = "VARCHAR")]
    Varchar,
    /// `DATE`
    #[formwork(name = "DATE")]
    Date,
    /// `TIMESTAMP`
    #[formwork(name = "TIMESTAMP")]
    Timestamp,
    /// `TIMESTAMPTZ`
    #[formwork(name = "TIMESTAMPTZ")]
    Timestamptz,
    /// `TIME`
    #[formwork(name = "TIME")]
    Time,
    /// `TIMETZ`
    #[formwork(name = "TIMETZ")]
    Timetz,
    /// `VARBYTE`
    #[formwork(name = "VARBYTE")]
    Varbyte,
    /// `BINARY`
    #[formwork(name = "BINARY")]
    Binary,
    /// `BYTE`
    #[formwork(name = "BYTE")]
    Byte,
    /// `CHARACTER`
    #[formwork(name = "CHARACTER")]
    Character,
    /// `DOUBLE`
    #[formwork(name = "DOUBLE")]
    Double,
    /// `FLOAT`
    #[formwork(name = "FLOAT")]
    Float,
    /// `INT`
    #[formwork(name = "INT")]
    Int,
    /// `LONG`
    #[formwork(name = "LONG")]
    Long,
    /// `NUMERIC`
    #[formwork(name = "NUMERIC")]
    Numeric,
    /// `SHORT`
    #[formwork(name = "SHORT")]
    Short,
    /// `STRING`
    #[formwork(name = "STRING")]
    String,
    /// `TIMESTAMP_LTZ`
    #[formwork(name = "TIMESTAMP_LTZ")]
    TimestampLtz,
    /// `TIMESTAMP_NTZ`
    #[formwork(name = "TIMESTAMP_NTZ")]
    TimestampNtz,
    /// `TINYINT`
    #[formwork(name = "TINYINT")]
    Tinyint,
}

/// An object within `AWS::CleanRooms::AnalysisTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnalysisSchema {
    /// `ReferencedTables`, required: a list; each text, at most 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-analysistemplate-analysisschema.html#cfn-cleanrooms-analysistemplate-analysisschema-referencedtables)
    #[formwork(
        name = "ReferencedTables", required,
        items(max_length = 128, pattern = "^[a-zA-Z0-9_](([a-zA-Z0-9_ ]+-)*([a-zA-Z0-9_ ]+))?$"),
    )]
    pub referenced_tables: Prop<Vec<String>>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum AnalysisSource {
    /// `Text`: text, at most 90000 characters. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-analysistemplate-analysissource.html#cfn-cleanrooms-analysistemplate-analysissource-text)
    #[formwork(name = "Text", max_length = 90000)]
    Text(Token<String>),
    /// `Artifacts`: `AnalysisTemplateArtifacts`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-analysistemplate-analysissource.html#cfn-cleanrooms-analysistemplate-analysissource-artifacts)
    #[formwork(name = "Artifacts")]
    Artifacts(Token<AnalysisTemplateArtifacts>),
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum AnalysisSourceMetadata {
    /// `Artifacts`: `AnalysisTemplateArtifactMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-analysistemplate-analysissourcemetadata.html#cfn-cleanrooms-analysistemplate-analysissourcemetadata-artifacts)
    #[formwork(name = "Artifacts")]
    Artifacts(Token<AnalysisTemplateArtifactMetadata>),
}

/// An object within `AWS::CleanRooms::AnalysisTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnalysisTemplateArtifact {
    /// `Location`, required: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-analysistemplate-analysistemplateartifact.html#cfn-cleanrooms-analysistemplate-analysistemplateartifact-location)
    #[formwork(name = "Location", required)]
    pub location: Prop<S3Location>,
}

/// An object within `AWS::CleanRooms::AnalysisTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnalysisTemplateArtifactMetadata {
    /// `AdditionalArtifactHashes`: a list; each `Hash`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-analysistemplate-analysistemplateartifactmetadata.html#cfn-cleanrooms-analysistemplate-analysistemplateartifactmetadata-additionalartifacthashes)
    #[formwork(name = "AdditionalArtifactHashes")]
    pub additional_artifact_hashes: Prop<Vec<Hash>>,
    /// `EntryPointHash`, required: `Hash`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-analysistemplate-analysistemplateartifactmetadata.html#cfn-cleanrooms-analysistemplate-analysistemplateartifactmetadata-entrypointhash)
    #[formwork(name = "EntryPointHash", required)]
    pub entry_point_hash: Prop<Hash>,
}

/// An object within `AWS::CleanRooms::AnalysisTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnalysisTemplateArtifacts {
    /// `AdditionalArtifacts`: a list, exactly 1 item; each `AnalysisTemplateArtifact`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-analysistemplate-analysistemplateartifacts.html#cfn-cleanrooms-analysistemplate-analysistemplateartifacts-additionalartifacts)
    #[formwork(name = "AdditionalArtifacts", min_items = 1, max_items = 1)]
    pub additional_artifacts: Prop<Vec<AnalysisTemplateArtifact>>,
    /// `EntryPoint`, required: `AnalysisTemplateArtifact`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-analysistemplate-analysistemplateartifacts.html#cfn-cleanrooms-analysistemplate-analysistemplateartifacts-entrypoint)
    #[formwork(name = "EntryPoint", required)]
    pub entry_point: Prop<AnalysisTemplateArtifact>,
    /// `RoleArn`, required: `RoleArn`, 32 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-analysistemplate-analysistemplateartifacts.html#cfn-cleanrooms-analysistemplate-analysistemplateartifacts-rolearn)
    #[formwork(name = "RoleArn", required, min_length = 32, max_length = 512)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::CleanRooms::AnalysisTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct ColumnClassificationDetails {
    /// `ColumnMapping`, required: a list, 5 to 1000 items; each `SyntheticDataColumnProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-analysistemplate-columnclassificationdetails.html#cfn-cleanrooms-analysistemplate-columnclassificationdetails-columnmapping)
    #[formwork(name = "ColumnMapping", required, min_items = 5, max_items = 1000)]
    pub column_mapping: Prop<Vec<SyntheticDataColumnProperties>>,
}

/// The listed values of some text within `AWS::CleanRooms::AnalysisTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ColumnType {
    /// `CATEGORICAL`
    #[formwork(name = "CATEGORICAL")]
    Categorical,
    /// `NUMERICAL`
    #[formwork(name = "NUMERICAL")]
    Numerical,
}

/// An object within `AWS::CleanRooms::AnalysisTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct ErrorMessageConfiguration {
    /// `Type`, required: `ErrorMessageConfigurationType`. Variants: `Detailed`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-analysistemplate-errormessageconfiguration.html#cfn-cleanrooms-analysistemplate-errormessageconfiguration-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ErrorMessageConfigurationType>,
}

/// The listed values of some text within `AWS::CleanRooms::AnalysisTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ErrorMessageConfigurationType {
    /// `DETAILED`
    #[formwork(name = "DETAILED")]
    Detailed,
}

/// The listed values of some text within `AWS::CleanRooms::AnalysisTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Format {
    /// `SQL`
    #[formwork(name = "SQL")]
    Sql,
    /// `PYSPARK_1_0`
    #[formwork(name = "PYSPARK_1_0")]
    Pyspark1_0,
    /// `PYSPARK_2_0`
    #[formwork(name = "PYSPARK_2_0")]
    Pyspark2_0,
}

/// An object within `AWS::CleanRooms::AnalysisTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct Hash {
    /// `Sha256`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-analysistemplate-hash.html#cfn-cleanrooms-analysistemplate-hash-sha256)
    #[formwork(name = "Sha256")]
    pub sha256: Prop<String>,
}

/// An object within `AWS::CleanRooms::AnalysisTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct MlSyntheticDataParameters {
    /// `ColumnClassification`, required: `ColumnClassificationDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-analysistemplate-mlsyntheticdataparameters.html#cfn-cleanrooms-analysistemplate-mlsyntheticdataparameters-columnclassification)
    #[formwork(name = "ColumnClassification", required)]
    pub column_classification: Prop<ColumnClassificationDetails>,
    /// `Epsilon`, required: a number, 0.0001 to 10. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-analysistemplate-mlsyntheticdataparameters.html#cfn-cleanrooms-analysistemplate-mlsyntheticdataparameters-epsilon)
    #[formwork(name = "Epsilon", required, min = 0.0001, max = 10)]
    pub epsilon: Prop<f64>,
    /// `MaxMembershipInferenceAttackScore`, required: a number, 0.5 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-analysistemplate-mlsyntheticdataparameters.html#cfn-cleanrooms-analysistemplate-mlsyntheticdataparameters-maxmembershipinferenceattackscore)
    #[formwork(name = "MaxMembershipInferenceAttackScore", required, min = 0.5, max = 1)]
    pub max_membership_inference_attack_score: Prop<f64>,
}

/// An object within `AWS::CleanRooms::AnalysisTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Location {
    /// `Bucket`, required: text, 3 to 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-analysistemplate-s3location.html#cfn-cleanrooms-analysistemplate-s3location-bucket)
    #[formwork(name = "Bucket", required, min_length = 3, max_length = 63)]
    pub bucket: Prop<String>,
    /// `Key`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-analysistemplate-s3location.html#cfn-cleanrooms-analysistemplate-s3location-key)
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
}

/// An object within `AWS::CleanRooms::AnalysisTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct SyntheticDataColumnProperties {
    /// `ColumnName`, required: text, at most 128 characters, matching `^[a-z0-9_](([a-z0-9_]+-)*([a-z0-9_]+))?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-analysistemplate-syntheticdatacolumnproperties.html#cfn-cleanrooms-analysistemplate-syntheticdatacolumnproperties-columnname)
    #[formwork(
        name = "ColumnName", required, max_length = 128,
        pattern = "^[a-z0-9_](([a-z0-9_]+-)*([a-z0-9_]+))?$",
    )]
    pub column_name: Prop<String>,
    /// `ColumnType`, required: `ColumnType`. Variants: `Categorical`, `Numerical`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-analysistemplate-syntheticdatacolumnproperties.html#cfn-cleanrooms-analysistemplate-syntheticdatacolumnproperties-columntype)
    #[formwork(name = "ColumnType", required)]
    pub column_type: Prop<ColumnType>,
    /// `IsPredictiveValue`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-analysistemplate-syntheticdatacolumnproperties.html#cfn-cleanrooms-analysistemplate-syntheticdatacolumnproperties-ispredictivevalue)
    #[formwork(name = "IsPredictiveValue", required)]
    pub is_predictive_value: Prop<bool>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum SyntheticDataParameters {
    /// `MlSyntheticDataParameters`: `MlSyntheticDataParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-analysistemplate-syntheticdataparameters.html#cfn-cleanrooms-analysistemplate-syntheticdataparameters-mlsyntheticdataparameters)
    #[formwork(name = "MlSyntheticDataParameters")]
    MlSyntheticDataParameters(Token<MlSyntheticDataParameters>),
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}
