// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppTest::TestCase` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource, Token};

/// `AWS::AppTest::TestCase`.
///
/// `Ref` gives its `TestCaseId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apptest-testcase.html>
#[deprecated = "AWS has shut this service down (2025-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::AppTest::TestCase", reference = kinds::OtherId)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    last_update_time: String = "LastUpdateTime",
    latest_version: Json = "LatestVersion",
    status: String = "Status",
    test_case_arn: kinds::OtherArn = "TestCaseArn",
    test_case_id: kinds::OtherId = "TestCaseId",
    test_case_version: f64 = "TestCaseVersion",
))]
#[formwork(stands_for(
    AnyArn = "TestCaseArn",
))]
#[formwork(
    tags = "Tags", identifier("TestCaseId"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
        "us-west-1", "us-west-2",
    ),
    read_permissions("apptest:GetTestCase", "apptest:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct TestCase {
    /// `Description`: text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apptest-testcase.html#cfn-apptest-testcase-description)
    #[formwork(name = "Description", max_length = 1000)]
    pub description: Prop<String>,
    /// `Name`, required: text, matching `^[A-Za-z][A-Za-z0-9_\-]{1,59}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apptest-testcase.html#cfn-apptest-testcase-name)
    #[formwork(name = "Name", required, pattern = r"^[A-Za-z][A-Za-z0-9_\-]{1,59}$")]
    pub name: Prop<String>,
    /// `Steps`, required: a list, 1 to 20 items; each `Step`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apptest-testcase.html#cfn-apptest-testcase-steps)
    #[formwork(name = "Steps", required, min_items = 1, max_items = 20)]
    pub steps: Prop<Vec<Step>>,
    /// `Tags`: a map, at most 200 items, keys matching `^(?!aws:).+$`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apptest-testcase.html#cfn-apptest-testcase-tags)
    #[formwork(name = "Tags", max_items = 200, key_pattern = "^(?!aws:).+$", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::AppTest::TestCase`.
#[derive(Property)]
#[non_exhaustive]
pub struct Batch {
    /// `BatchJobName`, required: text, matching `^\S{1,1000}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-batch.html#cfn-apptest-testcase-batch-batchjobname)
    #[formwork(name = "BatchJobName", required, pattern = r"^\S{1,1000}$")]
    pub batch_job_name: Prop<String>,
    /// `BatchJobParameters`: a map, keys matching `.+`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-batch.html#cfn-apptest-testcase-batch-batchjobparameters)
    #[formwork(name = "BatchJobParameters", key_pattern = ".+")]
    pub batch_job_parameters: Prop<Map<String>>,
    /// `ExportDataSetNames`: a list; each text, matching `^\S{1,100}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-batch.html#cfn-apptest-testcase-batch-exportdatasetnames)
    #[formwork(name = "ExportDataSetNames", items(pattern = r"^\S{1,100}$"))]
    pub export_data_set_names: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::AppTest::TestCase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CaptureTool {
    /// `Precisely`
    #[formwork(name = "Precisely")]
    Precisely,
    /// "AWS DMS"
    #[formwork(name = "AWS DMS")]
    AwsDms,
}

/// An object within `AWS::AppTest::TestCase`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudFormationAction {
    /// `ActionType`: `CloudFormationActionType`. Variants: `Create`, `Delete`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-cloudformationaction.html#cfn-apptest-testcase-cloudformationaction-actiontype)
    #[formwork(name = "ActionType")]
    pub action_type: Prop<CloudFormationActionType>,
    /// `Resource`, required: text, matching `^\S{1,1000}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-cloudformationaction.html#cfn-apptest-testcase-cloudformationaction-resource)
    #[formwork(name = "Resource", required, pattern = r"^\S{1,1000}$")]
    pub resource: Prop<String>,
}

/// The listed values of some text within `AWS::AppTest::TestCase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CloudFormationActionType {
    /// `Create`
    #[formwork(name = "Create")]
    Create,
    /// `Delete`
    #[formwork(name = "Delete")]
    Delete,
}

/// An object within `AWS::AppTest::TestCase`.
#[derive(Property)]
#[non_exhaustive]
pub struct CompareAction {
    /// `Input`, required: `Input`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-compareaction.html#cfn-apptest-testcase-compareaction-input)
    #[formwork(name = "Input", required)]
    pub input: Prop<Input>,
    /// `Output`: `Output`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-compareaction.html#cfn-apptest-testcase-compareaction-output)
    #[formwork(name = "Output")]
    pub output: Prop<Output>,
}

/// An object within `AWS::AppTest::TestCase`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSet {
    /// `Ccsid`, required: text, matching `^\S{1,50}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-dataset.html#cfn-apptest-testcase-dataset-ccsid)
    #[formwork(name = "Ccsid", required, pattern = r"^\S{1,50}$")]
    pub ccsid: Prop<String>,
    /// `Format`, required: `Format`. Variants: `Fixed`, `Variable`, `LineSequential`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-dataset.html#cfn-apptest-testcase-dataset-format)
    #[formwork(name = "Format", required)]
    pub format: Prop<Format>,
    /// `Length`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-dataset.html#cfn-apptest-testcase-dataset-length)
    #[formwork(name = "Length", required)]
    pub length: Prop<f64>,
    /// `Name`, required: text, matching `^\S{1,100}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-dataset.html#cfn-apptest-testcase-dataset-name)
    #[formwork(name = "Name", required, pattern = r"^\S{1,100}$")]
    pub name: Prop<String>,
    /// `Type`, required: `DataSetType`. Variants: `Ps`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-dataset.html#cfn-apptest-testcase-dataset-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<DataSetType>,
}

/// The listed values of some text within `AWS::AppTest::TestCase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataSetType {
    /// `PS`
    #[formwork(name = "PS")]
    Ps,
}

/// An object within `AWS::AppTest::TestCase`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatabaseCdc {
    /// `SourceMetadata`, required: `SourceDatabaseMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-databasecdc.html#cfn-apptest-testcase-databasecdc-sourcemetadata)
    #[formwork(name = "SourceMetadata", required)]
    pub source_metadata: Prop<SourceDatabaseMetadata>,
    /// `TargetMetadata`, required: `TargetDatabaseMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-databasecdc.html#cfn-apptest-testcase-databasecdc-targetmetadata)
    #[formwork(name = "TargetMetadata", required)]
    pub target_metadata: Prop<TargetDatabaseMetadata>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum FileMetadata {
    /// `DataSets`: a list; each `DataSet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-filemetadata.html#cfn-apptest-testcase-filemetadata-datasets)
    #[formwork(name = "DataSets")]
    DataSets(Token<Vec<DataSet>>),
    /// `DatabaseCDC`: `DatabaseCdc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-filemetadata.html#cfn-apptest-testcase-filemetadata-databasecdc)
    #[formwork(name = "DatabaseCDC")]
    DatabaseCdc(Token<DatabaseCdc>),
}

/// The listed values of some text within `AWS::AppTest::TestCase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Format {
    /// `FIXED`
    #[formwork(name = "FIXED")]
    Fixed,
    /// `VARIABLE`
    #[formwork(name = "VARIABLE")]
    Variable,
    /// `LINE_SEQUENTIAL`
    #[formwork(name = "LINE_SEQUENTIAL")]
    LineSequential,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum Input {
    /// `File`: `InputFile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-input.html#cfn-apptest-testcase-input-file)
    #[formwork(name = "File")]
    File(Token<InputFile>),
}

/// An object within `AWS::AppTest::TestCase`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputFile {
    /// `FileMetadata`, required: `FileMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-inputfile.html#cfn-apptest-testcase-inputfile-filemetadata)
    #[formwork(name = "FileMetadata", required)]
    pub file_metadata: Prop<FileMetadata>,
    /// `SourceLocation`, required: text, matching `^\S{1,1000}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-inputfile.html#cfn-apptest-testcase-inputfile-sourcelocation)
    #[formwork(name = "SourceLocation", required, pattern = r"^\S{1,1000}$")]
    pub source_location: Prop<String>,
    /// `TargetLocation`, required: text, matching `^\S{1,1000}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-inputfile.html#cfn-apptest-testcase-inputfile-targetlocation)
    #[formwork(name = "TargetLocation", required, pattern = r"^\S{1,1000}$")]
    pub target_location: Prop<String>,
}

/// An object within `AWS::AppTest::TestCase`.
#[derive(Property)]
#[non_exhaustive]
pub struct M2ManagedActionProperties {
    /// `ForceStop`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-m2managedactionproperties.html#cfn-apptest-testcase-m2managedactionproperties-forcestop)
    #[formwork(name = "ForceStop")]
    pub force_stop: Prop<bool>,
    /// `ImportDataSetLocation`: text, matching `^\S{1,1000}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-m2managedactionproperties.html#cfn-apptest-testcase-m2managedactionproperties-importdatasetlocation)
    #[formwork(name = "ImportDataSetLocation", pattern = r"^\S{1,1000}$")]
    pub import_data_set_location: Prop<String>,
}

/// The listed values of some text within `AWS::AppTest::TestCase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum M2ManagedActionType {
    /// `Configure`
    #[formwork(name = "Configure")]
    Configure,
    /// `Deconfigure`
    #[formwork(name = "Deconfigure")]
    Deconfigure,
}

/// An object within `AWS::AppTest::TestCase`.
#[derive(Property)]
#[non_exhaustive]
pub struct M2ManagedApplicationAction {
    /// `ActionType`, required: `M2ManagedActionType`. Variants: `Configure`, `Deconfigure`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-m2managedapplicationaction.html#cfn-apptest-testcase-m2managedapplicationaction-actiontype)
    #[formwork(name = "ActionType", required)]
    pub action_type: Prop<M2ManagedActionType>,
    /// `Properties`: `M2ManagedActionProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-m2managedapplicationaction.html#cfn-apptest-testcase-m2managedapplicationaction-properties)
    #[formwork(name = "Properties")]
    pub properties: Prop<M2ManagedActionProperties>,
    /// `Resource`, required: text, matching `^\S{1,1000}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-m2managedapplicationaction.html#cfn-apptest-testcase-m2managedapplicationaction-resource)
    #[formwork(name = "Resource", required, pattern = r"^\S{1,1000}$")]
    pub resource: Prop<String>,
}

/// The listed values of some text within `AWS::AppTest::TestCase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum M2NonManagedActionType {
    /// `Configure`
    #[formwork(name = "Configure")]
    Configure,
    /// `Deconfigure`
    #[formwork(name = "Deconfigure")]
    Deconfigure,
}

/// An object within `AWS::AppTest::TestCase`.
#[derive(Property)]
#[non_exhaustive]
pub struct M2NonManagedApplicationAction {
    /// `ActionType`, required: `M2NonManagedActionType`. Variants: `Configure`, `Deconfigure`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-m2nonmanagedapplicationaction.html#cfn-apptest-testcase-m2nonmanagedapplicationaction-actiontype)
    #[formwork(name = "ActionType", required)]
    pub action_type: Prop<M2NonManagedActionType>,
    /// `Resource`, required: text, matching `^\S{1,1000}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-m2nonmanagedapplicationaction.html#cfn-apptest-testcase-m2nonmanagedapplicationaction-resource)
    #[formwork(name = "Resource", required, pattern = r"^\S{1,1000}$")]
    pub resource: Prop<String>,
}

/// An object within `AWS::AppTest::TestCase`.
#[derive(Property)]
#[non_exhaustive]
pub struct MainframeAction {
    /// `ActionType`, required: `MainframeActionType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-mainframeaction.html#cfn-apptest-testcase-mainframeaction-actiontype)
    #[formwork(name = "ActionType", required)]
    pub action_type: Prop<MainframeActionType>,
    /// `Properties`: `MainframeActionProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-mainframeaction.html#cfn-apptest-testcase-mainframeaction-properties)
    #[formwork(name = "Properties")]
    pub properties: Prop<MainframeActionProperties>,
    /// `Resource`, required: text, matching `^\S{1,1000}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-mainframeaction.html#cfn-apptest-testcase-mainframeaction-resource)
    #[formwork(name = "Resource", required, pattern = r"^\S{1,1000}$")]
    pub resource: Prop<String>,
}

/// An object within `AWS::AppTest::TestCase`.
#[derive(Property)]
#[non_exhaustive]
pub struct MainframeActionProperties {
    /// `DmsTaskArn`: an ARN, matching `^\S{1,1000}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-mainframeactionproperties.html#cfn-apptest-testcase-mainframeactionproperties-dmstaskarn)
    #[formwork(name = "DmsTaskArn", pattern = r"^\S{1,1000}$")]
    pub dms_task_arn: Prop<AnyArn>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum MainframeActionType {
    /// `Batch`: `Batch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-mainframeactiontype.html#cfn-apptest-testcase-mainframeactiontype-batch)
    #[formwork(name = "Batch")]
    Batch(Token<Batch>),
    /// `Tn3270`: `Tn3270`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-mainframeactiontype.html#cfn-apptest-testcase-mainframeactiontype-tn3270)
    #[formwork(name = "Tn3270")]
    Tn3270(Token<Tn3270>),
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum Output {
    /// `File`: `OutputFile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-output.html#cfn-apptest-testcase-output-file)
    #[formwork(name = "File")]
    File(Token<OutputFile>),
}

/// An object within `AWS::AppTest::TestCase`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutputFile {
    /// `FileLocation`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-outputfile.html#cfn-apptest-testcase-outputfile-filelocation)
    #[formwork(name = "FileLocation", max_length = 1024)]
    pub file_location: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ResourceAction {
    /// `M2ManagedApplicationAction`: `M2ManagedApplicationAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-resourceaction.html#cfn-apptest-testcase-resourceaction-m2managedapplicationaction)
    #[formwork(name = "M2ManagedApplicationAction")]
    M2ManagedApplicationAction(Token<M2ManagedApplicationAction>),
    /// `M2NonManagedApplicationAction`: `M2NonManagedApplicationAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-resourceaction.html#cfn-apptest-testcase-resourceaction-m2nonmanagedapplicationaction)
    #[formwork(name = "M2NonManagedApplicationAction")]
    M2NonManagedApplicationAction(Token<M2NonManagedApplicationAction>),
    /// `CloudFormationAction`: `CloudFormationAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-resourceaction.html#cfn-apptest-testcase-resourceaction-cloudformationaction)
    #[formwork(name = "CloudFormationAction")]
    CloudFormationAction(Token<CloudFormationAction>),
}

/// An object within `AWS::AppTest::TestCase`.
#[derive(Property)]
#[non_exhaustive]
pub struct Script {
    /// `ScriptLocation`, required: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-script.html#cfn-apptest-testcase-script-scriptlocation)
    #[formwork(name = "ScriptLocation", required, max_length = 1024)]
    pub script_location: Prop<String>,
    /// `Type`, required: `ScriptType`. Variants: `Selenium`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-script.html#cfn-apptest-testcase-script-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ScriptType>,
}

/// The listed values of some text within `AWS::AppTest::TestCase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScriptType {
    /// `Selenium`
    #[formwork(name = "Selenium")]
    Selenium,
}

/// The listed values of some text within `AWS::AppTest::TestCase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SourceDatabase {
    /// `z/OS-DB2`
    #[formwork(name = "z/OS-DB2")]
    ZOsDb2,
}

/// An object within `AWS::AppTest::TestCase`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceDatabaseMetadata {
    /// `CaptureTool`, required: `CaptureTool`. Variants: `Precisely`, `AwsDms`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-sourcedatabasemetadata.html#cfn-apptest-testcase-sourcedatabasemetadata-capturetool)
    #[formwork(name = "CaptureTool", required)]
    pub capture_tool: Prop<CaptureTool>,
    /// `Type`, required: `SourceDatabase`. Variants: `ZOsDb2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-sourcedatabasemetadata.html#cfn-apptest-testcase-sourcedatabasemetadata-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<SourceDatabase>,
}

/// An object within `AWS::AppTest::TestCase`.
#[derive(Property)]
#[non_exhaustive]
pub struct Step {
    /// `Action`, required: `StepAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-step.html#cfn-apptest-testcase-step-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<StepAction>,
    /// `Description`: text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-step.html#cfn-apptest-testcase-step-description)
    #[formwork(name = "Description", max_length = 1000)]
    pub description: Prop<String>,
    /// `Name`, required: text, matching `^[A-Za-z][A-Za-z0-9_\-]{1,59}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-step.html#cfn-apptest-testcase-step-name)
    #[formwork(name = "Name", required, pattern = r"^[A-Za-z][A-Za-z0-9_\-]{1,59}$")]
    pub name: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum StepAction {
    /// `ResourceAction`: `ResourceAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-stepaction.html#cfn-apptest-testcase-stepaction-resourceaction)
    #[formwork(name = "ResourceAction")]
    ResourceAction(Token<ResourceAction>),
    /// `MainframeAction`: `MainframeAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-stepaction.html#cfn-apptest-testcase-stepaction-mainframeaction)
    #[formwork(name = "MainframeAction")]
    MainframeAction(Token<MainframeAction>),
    /// `CompareAction`: `CompareAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-stepaction.html#cfn-apptest-testcase-stepaction-compareaction)
    #[formwork(name = "CompareAction")]
    CompareAction(Token<CompareAction>),
}

/// The listed values of some text within `AWS::AppTest::TestCase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TargetDatabase {
    /// `PostgreSQL`
    #[formwork(name = "PostgreSQL")]
    Postgresql,
}

/// An object within `AWS::AppTest::TestCase`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetDatabaseMetadata {
    /// `CaptureTool`, required: `CaptureTool`. Variants: `Precisely`, `AwsDms`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-targetdatabasemetadata.html#cfn-apptest-testcase-targetdatabasemetadata-capturetool)
    #[formwork(name = "CaptureTool", required)]
    pub capture_tool: Prop<CaptureTool>,
    /// `Type`, required: `TargetDatabase`. Variants: `Postgresql`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-targetdatabasemetadata.html#cfn-apptest-testcase-targetdatabasemetadata-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<TargetDatabase>,
}

/// An object within `AWS::AppTest::TestCase`.
#[derive(Property)]
#[non_exhaustive]
pub struct Tn3270 {
    /// `ExportDataSetNames`: a list; each text, matching `^\S{1,100}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-tn3270.html#cfn-apptest-testcase-tn3270-exportdatasetnames)
    #[formwork(name = "ExportDataSetNames", items(pattern = r"^\S{1,100}$"))]
    pub export_data_set_names: Prop<Vec<String>>,
    /// `Script`, required: `Script`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apptest-testcase-tn3270.html#cfn-apptest-testcase-tn3270-script)
    #[formwork(name = "Script", required)]
    pub script: Prop<Script>,
}
