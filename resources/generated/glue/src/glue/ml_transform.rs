// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Glue::MLTransform` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Map, Prop, Property, Resource};

/// `AWS::Glue::MLTransform`.
///
/// `Ref` gives its `TransformId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-mltransform.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Glue::MLTransform", reference = kinds::OtherId)]
#[formwork(attributes(
    transform_id: kinds::OtherId = "TransformId",
))]
#[formwork(
    stateful, tags = "Tags", identifier("TransformId"),
    create_only(
        "InputRecordTables", "TransformEncryption",
        "TransformParameters/FindMatchesParameters/PrimaryKeyColumnName",
    ),
    read_permissions("glue:GetMLTransform", "glue:GetTags"),
)]
#[non_exhaustive]
pub struct MlTransform {
    /// `Description`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-mltransform.html#cfn-glue-mltransform-description)
    #[formwork(name = "Description", max_length = 2048)]
    pub description: Prop<String>,
    /// `GlueVersion`: text, 1 to 255 characters, matching `^((\w+\.)+\w+|auto)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-mltransform.html#cfn-glue-mltransform-glueversion)
    #[formwork(name = "GlueVersion", min_length = 1, max_length = 255, pattern = r"^((\w+\.)+\w+|auto)$")]
    pub glue_version: Prop<String>,
    /// `InputRecordTables`, required: `InputRecordTables`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-mltransform.html#cfn-glue-mltransform-inputrecordtables)
    #[formwork(name = "InputRecordTables", required)]
    pub input_record_tables: Prop<InputRecordTables>,
    /// `MaxCapacity`: a number, 1 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-mltransform.html#cfn-glue-mltransform-maxcapacity)
    #[formwork(name = "MaxCapacity", min = 1, max = 100)]
    pub max_capacity: Prop<f64>,
    /// `MaxRetries`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-mltransform.html#cfn-glue-mltransform-maxretries)
    #[formwork(name = "MaxRetries")]
    pub max_retries: Prop<i64>,
    /// `Name`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-mltransform.html#cfn-glue-mltransform-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `NumberOfWorkers`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-mltransform.html#cfn-glue-mltransform-numberofworkers)
    #[formwork(name = "NumberOfWorkers")]
    pub number_of_workers: Prop<i64>,
    /// `Role`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-mltransform.html#cfn-glue-mltransform-role)
    #[formwork(name = "Role", required)]
    pub role: Prop<String>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-mltransform.html#cfn-glue-mltransform-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
    /// `Timeout`: an integer, at least 1, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-mltransform.html#cfn-glue-mltransform-timeout)
    #[formwork(name = "Timeout", min = 1)]
    pub timeout: Prop<i64>,
    /// `TransformEncryption`: `TransformEncryption`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-mltransform.html#cfn-glue-mltransform-transformencryption)
    #[formwork(name = "TransformEncryption")]
    pub transform_encryption: Prop<TransformEncryption>,
    /// `TransformParameters`, required: `TransformParameters`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-mltransform.html#cfn-glue-mltransform-transformparameters)
    #[formwork(name = "TransformParameters", required)]
    pub transform_parameters: Prop<TransformParameters>,
    /// `WorkerType`: `WorkerType`. Variants: `G025X`, `G12X`, `G12XGraviton`, `G16X`, `G16XGraviton`, `G1X`, `G1XGraviton`, `G2X`, `G2XGraviton`, `G4X`, `G4XGraviton`, `G8X` and 11 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-mltransform.html#cfn-glue-mltransform-workertype)
    #[formwork(name = "WorkerType")]
    pub worker_type: Prop<WorkerType>,
}

/// An object within `AWS::Glue::MLTransform`.
#[derive(Property)]
#[non_exhaustive]
pub struct FindMatchesParameters {
    /// `AccuracyCostTradeoff`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-mltransform-findmatchesparameters.html#cfn-glue-mltransform-findmatchesparameters-accuracycosttradeoff)
    #[formwork(name = "AccuracyCostTradeoff")]
    pub accuracy_cost_tradeoff: Prop<f64>,
    /// `EnforceProvidedLabels`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-mltransform-findmatchesparameters.html#cfn-glue-mltransform-findmatchesparameters-enforceprovidedlabels)
    #[formwork(name = "EnforceProvidedLabels")]
    pub enforce_provided_labels: Prop<bool>,
    /// `PrecisionRecallTradeoff`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-mltransform-findmatchesparameters.html#cfn-glue-mltransform-findmatchesparameters-precisionrecalltradeoff)
    #[formwork(name = "PrecisionRecallTradeoff")]
    pub precision_recall_tradeoff: Prop<f64>,
    /// `PrimaryKeyColumnName`, required: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-mltransform-findmatchesparameters.html#cfn-glue-mltransform-findmatchesparameters-primarykeycolumnname)
    #[formwork(name = "PrimaryKeyColumnName", required)]
    pub primary_key_column_name: Prop<String>,
}

/// An object within `AWS::Glue::MLTransform`.
#[derive(Property)]
#[non_exhaustive]
pub struct GlueTables {
    /// `CatalogId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-mltransform-gluetables.html#cfn-glue-mltransform-gluetables-catalogid)
    #[formwork(name = "CatalogId")]
    pub catalog_id: Prop<String>,
    /// `ConnectionName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-mltransform-gluetables.html#cfn-glue-mltransform-gluetables-connectionname)
    #[formwork(name = "ConnectionName")]
    pub connection_name: Prop<String>,
    /// `DatabaseName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-mltransform-gluetables.html#cfn-glue-mltransform-gluetables-databasename)
    #[formwork(name = "DatabaseName", required)]
    pub database_name: Prop<String>,
    /// `TableName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-mltransform-gluetables.html#cfn-glue-mltransform-gluetables-tablename)
    #[formwork(name = "TableName", required)]
    pub table_name: Prop<String>,
}

/// An object within `AWS::Glue::MLTransform`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputRecordTables {
    /// `GlueTables`: a list; each `GlueTables`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-mltransform-inputrecordtables.html#cfn-glue-mltransform-inputrecordtables-gluetables)
    #[formwork(name = "GlueTables")]
    pub glue_tables: Prop<Vec<GlueTables>>,
}

/// An object within `AWS::Glue::MLTransform`.
#[derive(Property)]
#[non_exhaustive]
pub struct MlUserDataEncryption {
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-mltransform-mluserdataencryption.html#cfn-glue-mltransform-mluserdataencryption-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 255)]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `MLUserDataEncryptionMode`, required: `MlUserDataEncryptionMode`. Variants: `Disabled`, `SseKms`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-mltransform-mluserdataencryption.html#cfn-glue-mltransform-mluserdataencryption-mluserdataencryptionmode)
    #[formwork(name = "MLUserDataEncryptionMode", required)]
    pub ml_user_data_encryption_mode: Prop<MlUserDataEncryptionMode>,
}

/// The listed values of some text within `AWS::Glue::MLTransform`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MlUserDataEncryptionMode {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `SSE-KMS`
    #[formwork(name = "SSE-KMS")]
    SseKms,
}

/// An object within `AWS::Glue::MLTransform`.
#[derive(Property)]
#[non_exhaustive]
pub struct TransformEncryption {
    /// `MLUserDataEncryption`: `MlUserDataEncryption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-mltransform-transformencryption.html#cfn-glue-mltransform-transformencryption-mluserdataencryption)
    #[formwork(name = "MLUserDataEncryption")]
    pub ml_user_data_encryption: Prop<MlUserDataEncryption>,
    /// `TaskRunSecurityConfigurationName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-mltransform-transformencryption.html#cfn-glue-mltransform-transformencryption-taskrunsecurityconfigurationname)
    #[formwork(name = "TaskRunSecurityConfigurationName", min_length = 1, max_length = 255)]
    pub task_run_security_configuration_name: Prop<String>,
}

/// An object within `AWS::Glue::MLTransform`.
#[derive(Property)]
#[non_exhaustive]
pub struct TransformParameters {
    /// `FindMatchesParameters`: `FindMatchesParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-mltransform-transformparameters.html#cfn-glue-mltransform-transformparameters-findmatchesparameters)
    #[formwork(name = "FindMatchesParameters")]
    pub find_matches_parameters: Prop<FindMatchesParameters>,
    /// `TransformType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-mltransform-transformparameters.html#cfn-glue-mltransform-transformparameters-transformtype)
    #[formwork(name = "TransformType", required)]
    pub transform_type: Prop<String>,
}

/// The listed values of some text within `AWS::Glue::MLTransform`.
#[derive(Enum)]
#[non_exhaustive]
pub enum WorkerType {
    /// `G.025X`
    #[formwork(name = "G.025X")]
    G025X,
    /// `G.12X`
    #[formwork(name = "G.12X")]
    G12X,
    /// `G.12X.GRAVITON`
    #[formwork(name = "G.12X.GRAVITON")]
    G12XGraviton,
    /// `G.16X`
    #[formwork(name = "G.16X")]
    G16X,
    /// `G.16X.GRAVITON`
    #[formwork(name = "G.16X.GRAVITON")]
    G16XGraviton,
    /// `G.1X`
    #[formwork(name = "G.1X")]
    G1X,
    /// `G.1X.GRAVITON`
    #[formwork(name = "G.1X.GRAVITON")]
    G1XGraviton,
    /// `G.2X`
    #[formwork(name = "G.2X")]
    G2X,
    /// `G.2X.GRAVITON`
    #[formwork(name = "G.2X.GRAVITON")]
    G2XGraviton,
    /// `G.4X`
    #[formwork(name = "G.4X")]
    G4X,
    /// `G.4X.GRAVITON`
    #[formwork(name = "G.4X.GRAVITON")]
    G4XGraviton,
    /// `G.8X`
    #[formwork(name = "G.8X")]
    G8X,
    /// `G.8X.GRAVITON`
    #[formwork(name = "G.8X.GRAVITON")]
    G8XGraviton,
    /// `R.1X`
    #[formwork(name = "R.1X")]
    R1X,
    /// `R.1X.GRAVITON`
    #[formwork(name = "R.1X.GRAVITON")]
    R1XGraviton,
    /// `R.2X`
    #[formwork(name = "R.2X")]
    R2X,
    /// `R.2X.GRAVITON`
    #[formwork(name = "R.2X.GRAVITON")]
    R2XGraviton,
    /// `R.4X`
    #[formwork(name = "R.4X")]
    R4X,
    /// `R.4X.GRAVITON`
    #[formwork(name = "R.4X.GRAVITON")]
    R4XGraviton,
    /// `R.8X`
    #[formwork(name = "R.8X")]
    R8X,
    /// `R.8X.GRAVITON`
    #[formwork(name = "R.8X.GRAVITON")]
    R8XGraviton,
    /// `Standard`
    #[formwork(name = "Standard")]
    Standard,
    /// `Z.2X`
    #[formwork(name = "Z.2X")]
    Z2X,
}
