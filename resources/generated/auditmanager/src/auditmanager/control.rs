// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AuditManager::Control` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::assessment::Tag;
pub use super::assessment::TagBuilder;

/// `AWS::AuditManager::Control`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-auditmanager-control.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AuditManager::Control", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    control_sources: String = "ControlSources",
    created_at: String = "CreatedAt",
    created_by: String = "CreatedBy",
    id: kinds::OtherId = "Id",
    last_updated_at: String = "LastUpdatedAt",
    last_updated_by: String = "LastUpdatedBy",
    r#type: String = "Type",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), write_only("ControlMappingSources/*/SourceSetUpOption"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("auditmanager:GetControl"),
)]
#[non_exhaustive]
pub struct Control {
    /// `ActionPlanInstructions`: text.
    #[formwork(name = "ActionPlanInstructions")]
    pub action_plan_instructions: Prop<String>,
    /// `ActionPlanTitle`: text.
    #[formwork(name = "ActionPlanTitle")]
    pub action_plan_title: Prop<String>,
    /// `ControlMappingSources`, required: a list; each `ControlMappingSource`.
    #[formwork(name = "ControlMappingSources", required)]
    pub control_mapping_sources: Prop<Vec<ControlMappingSource>>,
    /// `Description`: text.
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Name`, required: text.
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`.
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TestingInformation`: text.
    #[formwork(name = "TestingInformation")]
    pub testing_information: Prop<String>,
}

/// An object within `AWS::AuditManager::Control`.
#[derive(Property)]
#[non_exhaustive]
pub struct ControlMappingSource {
    /// `SourceDescription`: text.
    #[formwork(name = "SourceDescription")]
    pub source_description: Prop<String>,
    /// `SourceFrequency`: `SourceFrequency`. Variants: `Daily`, `Weekly`, `Monthly`.
    #[formwork(name = "SourceFrequency")]
    pub source_frequency: Prop<SourceFrequency>,
    /// `SourceKeyword`: `SourceKeyword`.
    #[formwork(name = "SourceKeyword")]
    pub source_keyword: Prop<SourceKeyword>,
    /// `SourceName`: text.
    #[formwork(name = "SourceName")]
    pub source_name: Prop<String>,
    /// `SourceSetUpOption`: `SourceSetUpOption`. Variants: `SystemControlsMapping`, `ProceduralControlsMapping`.
    #[formwork(name = "SourceSetUpOption")]
    pub source_set_up_option: Prop<SourceSetUpOption>,
    /// `SourceType`: `SourceType`. Variants: `AwsCloudtrail`, `AwsConfig`, `AwsSecurityHub`, `AwsApiCall`, `Manual`, `CommonControl`, `CoreControl`.
    #[formwork(name = "SourceType")]
    pub source_type: Prop<SourceType>,
    /// `TroubleshootingText`: text.
    #[formwork(name = "TroubleshootingText")]
    pub troubleshooting_text: Prop<String>,
}

/// The listed values of some text within `AWS::AuditManager::Control`.
#[derive(Enum)]
#[non_exhaustive]
pub enum KeywordInputType {
    /// `SELECT_FROM_LIST`
    #[formwork(name = "SELECT_FROM_LIST")]
    SelectFromList,
    /// `UPLOAD_FILE`
    #[formwork(name = "UPLOAD_FILE")]
    UploadFile,
    /// `INPUT_TEXT`
    #[formwork(name = "INPUT_TEXT")]
    InputText,
}

/// The listed values of some text within `AWS::AuditManager::Control`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SourceFrequency {
    /// `DAILY`
    #[formwork(name = "DAILY")]
    Daily,
    /// `WEEKLY`
    #[formwork(name = "WEEKLY")]
    Weekly,
    /// `MONTHLY`
    #[formwork(name = "MONTHLY")]
    Monthly,
}

/// An object within `AWS::AuditManager::Control`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceKeyword {
    /// `KeywordInputType`: `KeywordInputType`. Variants: `SelectFromList`, `UploadFile`, `InputText`.
    #[formwork(name = "KeywordInputType")]
    pub keyword_input_type: Prop<KeywordInputType>,
    /// `KeywordValue`: text.
    #[formwork(name = "KeywordValue")]
    pub keyword_value: Prop<String>,
}

/// The listed values of some text within `AWS::AuditManager::Control`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SourceSetUpOption {
    /// `System_Controls_Mapping`
    #[formwork(name = "System_Controls_Mapping")]
    SystemControlsMapping,
    /// `Procedural_Controls_Mapping`
    #[formwork(name = "Procedural_Controls_Mapping")]
    ProceduralControlsMapping,
}

/// The listed values of some text within `AWS::AuditManager::Control`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SourceType {
    /// `AWS_Cloudtrail`
    #[formwork(name = "AWS_Cloudtrail")]
    AwsCloudtrail,
    /// `AWS_Config`
    #[formwork(name = "AWS_Config")]
    AwsConfig,
    /// `AWS_Security_Hub`
    #[formwork(name = "AWS_Security_Hub")]
    AwsSecurityHub,
    /// `AWS_API_Call`
    #[formwork(name = "AWS_API_Call")]
    AwsApiCall,
    /// `MANUAL`
    #[formwork(name = "MANUAL")]
    Manual,
    /// `Common_Control`
    #[formwork(name = "Common_Control")]
    CommonControl,
    /// `Core_Control`
    #[formwork(name = "Core_Control")]
    CoreControl,
}
