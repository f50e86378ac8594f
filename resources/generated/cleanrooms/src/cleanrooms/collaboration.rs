// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CleanRooms::Collaboration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::analysis_template::Tag;
pub use super::analysis_template::TagBuilder;

/// `AWS::CleanRooms::Collaboration`.
///
/// `Ref` gives its `CollaborationIdentifier`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-collaboration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CleanRooms::Collaboration", reference = kinds::CleanRoomsCollaborationId)]
#[formwork(attributes(
    arn: kinds::CleanRoomsCollaborationArn = "Arn",
    collaboration_identifier: kinds::CleanRoomsCollaborationId = "CollaborationIdentifier",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::CleanRoomsCollaborationArn = "Arn",
    kinds::CleanRoomsCollaborationId = Ref,
    accepts::CleanRoomsCollaborationIdOrArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("CollaborationIdentifier"),
    create_only(
        "AllowedResultRegions", "AutoApprovedChangeTypes", "CreatorDisplayName",
        "CreatorMLMemberAbilities", "CreatorMemberAbilities", "CreatorPaymentConfiguration",
        "DataEncryptionMetadata", "JobLogStatus", "Members", "QueryLogStatus",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "cleanrooms:GetCollaboration", "cleanrooms:ListMembers", "cleanrooms:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Collaboration {
    /// `AllowedResultRegions`: a list without repeats; each `SupportedS3Region`. Variants: `UsWest1`, `UsWest2`, `UsEast1`, `UsEast2`, `AfSouth1`, `ApEast1`, `ApEast2`, `ApSouth2`, `ApSoutheast1`, `ApSoutheast2`, `ApSoutheast3`, `ApSoutheast5` and 21 more. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-collaboration.html#cfn-cleanrooms-collaboration-allowedresultregions)
    #[formwork(name = "AllowedResultRegions", unique_items)]
    pub allowed_result_regions: Prop<Vec<SupportedS3Region>>,
    /// `AnalyticsEngine`: `AnalyticsEngine`. Variants: `CleanRoomsSql`, `Spark`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-collaboration.html#cfn-cleanrooms-collaboration-analyticsengine)
    #[formwork(name = "AnalyticsEngine")]
    pub analytics_engine: Prop<AnalyticsEngine>,
    /// `AutoApprovedChangeTypes`: a list without repeats; each `AutoApprovedChangeType`. Variants: `AddMember`, `GrantReceiveResultsAbility`, `RevokeReceiveResultsAbility`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-collaboration.html#cfn-cleanrooms-collaboration-autoapprovedchangetypes)
    #[formwork(name = "AutoApprovedChangeTypes", unique_items)]
    pub auto_approved_change_types: Prop<Vec<AutoApprovedChangeType>>,
    /// `CreatorDisplayName`, required: text, 1 to 100 characters, matching `^(?!\s*$)[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-collaboration.html#cfn-cleanrooms-collaboration-creatordisplayname)
    #[formwork(
        name = "CreatorDisplayName", required, min_length = 1, max_length = 100,
        pattern = r"^(?!\s*$)[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t]*$",
    )]
    pub creator_display_name: Prop<String>,
    /// `CreatorMLMemberAbilities`: `MlMemberAbilities`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-collaboration.html#cfn-cleanrooms-collaboration-creatormlmemberabilities)
    #[formwork(name = "CreatorMLMemberAbilities")]
    pub creator_ml_member_abilities: Prop<MlMemberAbilities>,
    /// `CreatorMemberAbilities`: a list without repeats; each `MemberAbility`. Variants: `CanQuery`, `CanRunJob`, `CanReceiveResults`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-collaboration.html#cfn-cleanrooms-collaboration-creatormemberabilities)
    #[formwork(name = "CreatorMemberAbilities", unique_items)]
    pub creator_member_abilities: Prop<Vec<MemberAbility>>,
    /// `CreatorPaymentConfiguration`: `PaymentConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-collaboration.html#cfn-cleanrooms-collaboration-creatorpaymentconfiguration)
    #[formwork(name = "CreatorPaymentConfiguration")]
    pub creator_payment_configuration: Prop<PaymentConfiguration>,
    /// `DataEncryptionMetadata`: `DataEncryptionMetadata`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-collaboration.html#cfn-cleanrooms-collaboration-dataencryptionmetadata)
    #[formwork(name = "DataEncryptionMetadata")]
    pub data_encryption_metadata: Prop<DataEncryptionMetadata>,
    /// `Description`, required: text, 1 to 255 characters, matching `^(?!\s*$)[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t\r\n]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-collaboration.html#cfn-cleanrooms-collaboration-description)
    #[formwork(
        name = "Description", required, min_length = 1, max_length = 255,
        pattern = r"^(?!\s*$)[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t\r\n]*$",
    )]
    pub description: Prop<String>,
    /// `IsMetricsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-collaboration.html#cfn-cleanrooms-collaboration-ismetricsenabled)
    #[formwork(name = "IsMetricsEnabled")]
    pub is_metrics_enabled: Prop<bool>,
    /// `JobLogStatus`: `CollaborationJobLogStatus`. Variants: `Enabled`, `Disabled`. Default: `DISABLED`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-collaboration.html#cfn-cleanrooms-collaboration-joblogstatus)
    #[formwork(name = "JobLogStatus")]
    pub job_log_status: Prop<CollaborationJobLogStatus>,
    /// `Members`: a list, at most 9 items; each `MemberSpecification`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-collaboration.html#cfn-cleanrooms-collaboration-members)
    #[formwork(name = "Members", max_items = 9)]
    pub members: Prop<Vec<MemberSpecification>>,
    /// `Name`, required: text, 1 to 100 characters, matching `^(?!\s*$)[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-collaboration.html#cfn-cleanrooms-collaboration-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 100,
        pattern = r"^(?!\s*$)[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t]*$",
    )]
    pub name: Prop<String>,
    /// `QueryLogStatus`, required: `CollaborationQueryLogStatus`. Variants: `Enabled`, `Disabled`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-collaboration.html#cfn-cleanrooms-collaboration-querylogstatus)
    #[formwork(name = "QueryLogStatus", required)]
    pub query_log_status: Prop<CollaborationQueryLogStatus>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-collaboration.html#cfn-cleanrooms-collaboration-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::CleanRooms::Collaboration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AnalyticsEngine {
    /// `CLEAN_ROOMS_SQL`
    #[formwork(name = "CLEAN_ROOMS_SQL")]
    CleanRoomsSql,
    /// `SPARK`
    #[formwork(name = "SPARK")]
    Spark,
}

/// The listed values of some text within `AWS::CleanRooms::Collaboration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AutoApprovedChangeType {
    /// `ADD_MEMBER`
    #[formwork(name = "ADD_MEMBER")]
    AddMember,
    /// `GRANT_RECEIVE_RESULTS_ABILITY`
    #[formwork(name = "GRANT_RECEIVE_RESULTS_ABILITY")]
    GrantReceiveResultsAbility,
    /// `REVOKE_RECEIVE_RESULTS_ABILITY`
    #[formwork(name = "REVOKE_RECEIVE_RESULTS_ABILITY")]
    RevokeReceiveResultsAbility,
}

/// The listed values of some text within `AWS::CleanRooms::Collaboration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CollaborationJobLogStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::CleanRooms::Collaboration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CollaborationQueryLogStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::CleanRooms::Collaboration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CustomMlMemberAbility {
    /// `CAN_RECEIVE_MODEL_OUTPUT`
    #[formwork(name = "CAN_RECEIVE_MODEL_OUTPUT")]
    CanReceiveModelOutput,
    /// `CAN_RECEIVE_INFERENCE_OUTPUT`
    #[formwork(name = "CAN_RECEIVE_INFERENCE_OUTPUT")]
    CanReceiveInferenceOutput,
}

/// An object within `AWS::CleanRooms::Collaboration`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataEncryptionMetadata {
    /// `AllowCleartext`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-collaboration-dataencryptionmetadata.html#cfn-cleanrooms-collaboration-dataencryptionmetadata-allowcleartext)
    #[formwork(name = "AllowCleartext", required)]
    pub allow_cleartext: Prop<bool>,
    /// `AllowDuplicates`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-collaboration-dataencryptionmetadata.html#cfn-cleanrooms-collaboration-dataencryptionmetadata-allowduplicates)
    #[formwork(name = "AllowDuplicates", required)]
    pub allow_duplicates: Prop<bool>,
    /// `AllowJoinsOnColumnsWithDifferentNames`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-collaboration-dataencryptionmetadata.html#cfn-cleanrooms-collaboration-dataencryptionmetadata-allowjoinsoncolumnswithdifferentnames)
    #[formwork(name = "AllowJoinsOnColumnsWithDifferentNames", required)]
    pub allow_joins_on_columns_with_different_names: Prop<bool>,
    /// `PreserveNulls`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-collaboration-dataencryptionmetadata.html#cfn-cleanrooms-collaboration-dataencryptionmetadata-preservenulls)
    #[formwork(name = "PreserveNulls", required)]
    pub preserve_nulls: Prop<bool>,
}

/// An object within `AWS::CleanRooms::Collaboration`.
#[derive(Property)]
#[non_exhaustive]
pub struct JobComputePaymentConfig {
    /// `IsResponsible`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-collaboration-jobcomputepaymentconfig.html#cfn-cleanrooms-collaboration-jobcomputepaymentconfig-isresponsible)
    #[formwork(name = "IsResponsible", required)]
    pub is_responsible: Prop<bool>,
}

/// The listed values of some text within `AWS::CleanRooms::Collaboration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MemberAbility {
    /// `CAN_QUERY`
    #[formwork(name = "CAN_QUERY")]
    CanQuery,
    /// `CAN_RUN_JOB`
    #[formwork(name = "CAN_RUN_JOB")]
    CanRunJob,
    /// `CAN_RECEIVE_RESULTS`
    #[formwork(name = "CAN_RECEIVE_RESULTS")]
    CanReceiveResults,
}

/// An object within `AWS::CleanRooms::Collaboration`.
#[derive(Property)]
#[non_exhaustive]
pub struct MemberSpecification {
    /// `AccountId`, required: `AccountId`, exactly 12 characters, matching `^\d+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-collaboration-memberspecification.html#cfn-cleanrooms-collaboration-memberspecification-accountid)
    #[formwork(name = "AccountId", required, min_length = 12, max_length = 12, pattern = r"^\d+$")]
    pub account_id: Prop<accepts::AccountId>,
    /// `DisplayName`, required: text, 1 to 100 characters, matching `^(?!\s*$)[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-collaboration-memberspecification.html#cfn-cleanrooms-collaboration-memberspecification-displayname)
    #[formwork(
        name = "DisplayName", required, min_length = 1, max_length = 100,
        pattern = r"^(?!\s*$)[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t]*$",
    )]
    pub display_name: Prop<String>,
    /// `MLMemberAbilities`: `MlMemberAbilities`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-collaboration-memberspecification.html#cfn-cleanrooms-collaboration-memberspecification-mlmemberabilities)
    #[formwork(name = "MLMemberAbilities")]
    pub ml_member_abilities: Prop<MlMemberAbilities>,
    /// `MemberAbilities`: a list without repeats; each `MemberAbility`. Variants: `CanQuery`, `CanRunJob`, `CanReceiveResults`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-collaboration-memberspecification.html#cfn-cleanrooms-collaboration-memberspecification-memberabilities)
    #[formwork(name = "MemberAbilities", unique_items)]
    pub member_abilities: Prop<Vec<MemberAbility>>,
    /// `PaymentConfiguration`: `PaymentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-collaboration-memberspecification.html#cfn-cleanrooms-collaboration-memberspecification-paymentconfiguration)
    #[formwork(name = "PaymentConfiguration")]
    pub payment_configuration: Prop<PaymentConfiguration>,
}

/// An object within `AWS::CleanRooms::Collaboration`.
#[derive(Property)]
#[non_exhaustive]
pub struct MlMemberAbilities {
    /// `CustomMLMemberAbilities`, required: a list without repeats; each `CustomMlMemberAbility`. Variants: `CanReceiveModelOutput`, `CanReceiveInferenceOutput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-collaboration-mlmemberabilities.html#cfn-cleanrooms-collaboration-mlmemberabilities-custommlmemberabilities)
    #[formwork(name = "CustomMLMemberAbilities", required, unique_items)]
    pub custom_ml_member_abilities: Prop<Vec<CustomMlMemberAbility>>,
}

/// An object within `AWS::CleanRooms::Collaboration`.
#[derive(Property)]
#[non_exhaustive]
pub struct MlPaymentConfig {
    /// `ModelInference`: `ModelInferencePaymentConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-collaboration-mlpaymentconfig.html#cfn-cleanrooms-collaboration-mlpaymentconfig-modelinference)
    #[formwork(name = "ModelInference")]
    pub model_inference: Prop<ModelInferencePaymentConfig>,
    /// `ModelTraining`: `ModelTrainingPaymentConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-collaboration-mlpaymentconfig.html#cfn-cleanrooms-collaboration-mlpaymentconfig-modeltraining)
    #[formwork(name = "ModelTraining")]
    pub model_training: Prop<ModelTrainingPaymentConfig>,
    /// `SyntheticDataGeneration`: `SyntheticDataGenerationPaymentConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-collaboration-mlpaymentconfig.html#cfn-cleanrooms-collaboration-mlpaymentconfig-syntheticdatageneration)
    #[formwork(name = "SyntheticDataGeneration")]
    pub synthetic_data_generation: Prop<SyntheticDataGenerationPaymentConfig>,
}

/// An object within `AWS::CleanRooms::Collaboration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelInferencePaymentConfig {
    /// `IsResponsible`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-collaboration-modelinferencepaymentconfig.html#cfn-cleanrooms-collaboration-modelinferencepaymentconfig-isresponsible)
    #[formwork(name = "IsResponsible", required)]
    pub is_responsible: Prop<bool>,
}

/// An object within `AWS::CleanRooms::Collaboration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelTrainingPaymentConfig {
    /// `IsResponsible`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-collaboration-modeltrainingpaymentconfig.html#cfn-cleanrooms-collaboration-modeltrainingpaymentconfig-isresponsible)
    #[formwork(name = "IsResponsible", required)]
    pub is_responsible: Prop<bool>,
}

/// An object within `AWS::CleanRooms::Collaboration`.
#[derive(Property)]
#[non_exhaustive]
pub struct PaymentConfiguration {
    /// `JobCompute`: `JobComputePaymentConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-collaboration-paymentconfiguration.html#cfn-cleanrooms-collaboration-paymentconfiguration-jobcompute)
    #[formwork(name = "JobCompute")]
    pub job_compute: Prop<JobComputePaymentConfig>,
    /// `MachineLearning`: `MlPaymentConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-collaboration-paymentconfiguration.html#cfn-cleanrooms-collaboration-paymentconfiguration-machinelearning)
    #[formwork(name = "MachineLearning")]
    pub machine_learning: Prop<MlPaymentConfig>,
    /// `QueryCompute`, required: `QueryComputePaymentConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-collaboration-paymentconfiguration.html#cfn-cleanrooms-collaboration-paymentconfiguration-querycompute)
    #[formwork(name = "QueryCompute", required)]
    pub query_compute: Prop<QueryComputePaymentConfig>,
}

/// An object within `AWS::CleanRooms::Collaboration`.
#[derive(Property)]
#[non_exhaustive]
pub struct QueryComputePaymentConfig {
    /// `IsResponsible`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-collaboration-querycomputepaymentconfig.html#cfn-cleanrooms-collaboration-querycomputepaymentconfig-isresponsible)
    #[formwork(name = "IsResponsible", required)]
    pub is_responsible: Prop<bool>,
}

/// The listed values of some text within `AWS::CleanRooms::Collaboration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SupportedS3Region {
    /// `us-west-1`
    #[formwork(name = "us-west-1")]
    UsWest1,
    /// `us-west-2`
    #[formwork(name = "us-west-2")]
    UsWest2,
    /// `us-east-1`
    #[formwork(name = "us-east-1")]
    UsEast1,
    /// `us-east-2`
    #[formwork(name = "us-east-2")]
    UsEast2,
    /// `af-south-1`
    #[formwork(name = "af-south-1")]
    AfSouth1,
    /// `ap-east-1`
    #[formwork(name = "ap-east-1")]
    ApEast1,
    /// `ap-east-2`
    #[formwork(name = "ap-east-2")]
    ApEast2,
    /// `ap-south-2`
    #[formwork(name = "ap-south-2")]
    ApSouth2,
    /// `ap-southeast-1`
    #[formwork(name = "ap-southeast-1")]
    ApSoutheast1,
    /// `ap-southeast-2`
    #[formwork(name = "ap-southeast-2")]
    ApSoutheast2,
    /// `ap-southeast-3`
    #[formwork(name = "ap-southeast-3")]
    ApSoutheast3,
    /// `ap-southeast-5`
    #[formwork(name = "ap-southeast-5")]
    ApSoutheast5,
    /// `ap-southeast-4`
    #[formwork(name = "ap-southeast-4")]
    ApSoutheast4,
    /// `ap-southeast-7`
    #[formwork(name = "ap-southeast-7")]
    ApSoutheast7,
    /// `ap-south-1`
    #[formwork(name = "ap-south-1")]
    ApSouth1,
    /// `ap-northeast-3`
    #[formwork(name = "ap-northeast-3")]
    ApNortheast3,
    /// `ap-northeast-1`
    #[formwork(name = "ap-northeast-1")]
    ApNortheast1,
    /// `ap-northeast-2`
    #[formwork(name = "ap-northeast-2")]
    ApNortheast2,
    /// `ca-central-1`
    #[formwork(name = "ca-central-1")]
    CaCentral1,
    /// `ca-west-1`
    #[formwork(name = "ca-west-1")]
    CaWest1,
    /// `eu-south-1`
    #[formwork(name = "eu-south-1")]
    EuSouth1,
    /// `eu-west-3`
    #[formwork(name = "eu-west-3")]
    EuWest3,
    /// `eu-south-2`
    #[formwork(name = "eu-south-2")]
    EuSouth2,
    /// `eu-central-2`
    #[formwork(name = "eu-central-2")]
    EuCentral2,
    /// `eu-central-1`
    #[formwork(name = "eu-central-1")]
    EuCentral1,
    /// `eu-north-1`
    #[formwork(name = "eu-north-1")]
    EuNorth1,
    /// `eu-west-1`
    #[formwork(name = "eu-west-1")]
    EuWest1,
    /// `eu-west-2`
    #[formwork(name = "eu-west-2")]
    EuWest2,
    /// `me-south-1`
    #[formwork(name = "me-south-1")]
    MeSouth1,
    /// `me-central-1`
    #[formwork(name = "me-central-1")]
    MeCentral1,
    /// `il-central-1`
    #[formwork(name = "il-central-1")]
    IlCentral1,
    /// `sa-east-1`
    #[formwork(name = "sa-east-1")]
    SaEast1,
    /// `mx-central-1`
    #[formwork(name = "mx-central-1")]
    MxCentral1,
}

/// An object within `AWS::CleanRooms::Collaboration`.
#[derive(Property)]
#[non_exhaustive]
pub struct SyntheticDataGenerationPaymentConfig {
    /// `IsResponsible`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-collaboration-syntheticdatagenerationpaymentconfig.html#cfn-cleanrooms-collaboration-syntheticdatagenerationpaymentconfig-isresponsible)
    #[formwork(name = "IsResponsible", required)]
    pub is_responsible: Prop<bool>,
}
