// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CleanRooms::Membership` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::analysis_template::Tag;
pub use super::analysis_template::TagBuilder;

/// `AWS::CleanRooms::Membership`.
///
/// `Ref` gives its `MembershipIdentifier`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-membership.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CleanRooms::Membership", reference = kinds::CleanRoomsMembershipId)]
#[formwork(attributes(
    arn: kinds::CleanRoomsMembershipArn = "Arn",
    collaboration_arn: String = "CollaborationArn",
    collaboration_creator_account_id: kinds::AccountId = "CollaborationCreatorAccountId",
    membership_identifier: kinds::CleanRoomsMembershipId = "MembershipIdentifier",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::CleanRoomsMembershipArn = "Arn",
    kinds::CleanRoomsMembershipId = Ref,
    accepts::CleanRoomsMembershipIdOrArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("MembershipIdentifier"),
    create_only("CollaborationIdentifier"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "cleanrooms:GetMembership", "cleanrooms:ListTagsForResource", "logs:ListLogDeliveries",
        "logs:DescribeLogGroups", "logs:DescribeResourcePolicies", "logs:GetLogDelivery",
    ),
)]
#[non_exhaustive]
pub struct Membership {
    /// `CollaborationIdentifier`, required: `CleanRoomsCollaborationId` or `CleanRoomsCollaborationArn`, exactly 36 characters, matching `[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-membership.html#cfn-cleanrooms-membership-collaborationidentifier)
    #[formwork(
        name = "CollaborationIdentifier", required, min_length = 36, max_length = 36,
        pattern = "[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}",
    )]
    pub collaboration_identifier: Prop<accepts::CleanRoomsCollaborationIdOrArn>,
    /// `DefaultJobResultConfiguration`: `MembershipProtectedJobResultConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-membership.html#cfn-cleanrooms-membership-defaultjobresultconfiguration)
    #[formwork(name = "DefaultJobResultConfiguration")]
    pub default_job_result_configuration: Prop<MembershipProtectedJobResultConfiguration>,
    /// `DefaultResultConfiguration`: `MembershipProtectedQueryResultConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-membership.html#cfn-cleanrooms-membership-defaultresultconfiguration)
    #[formwork(name = "DefaultResultConfiguration")]
    pub default_result_configuration: Prop<MembershipProtectedQueryResultConfiguration>,
    /// `IsMetricsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-membership.html#cfn-cleanrooms-membership-ismetricsenabled)
    #[formwork(name = "IsMetricsEnabled")]
    pub is_metrics_enabled: Prop<bool>,
    /// `JobLogStatus`: `MembershipJobLogStatus`. Variants: `Enabled`, `Disabled`. Default: `DISABLED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-membership.html#cfn-cleanrooms-membership-joblogstatus)
    #[formwork(name = "JobLogStatus")]
    pub job_log_status: Prop<MembershipJobLogStatus>,
    /// `PaymentConfiguration`: `MembershipPaymentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-membership.html#cfn-cleanrooms-membership-paymentconfiguration)
    #[formwork(name = "PaymentConfiguration")]
    pub payment_configuration: Prop<MembershipPaymentConfiguration>,
    /// `QueryLogStatus`, required: `MembershipQueryLogStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-membership.html#cfn-cleanrooms-membership-querylogstatus)
    #[formwork(name = "QueryLogStatus", required)]
    pub query_log_status: Prop<MembershipQueryLogStatus>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-membership.html#cfn-cleanrooms-membership-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::CleanRooms::Membership`.
#[derive(Property)]
#[non_exhaustive]
pub struct MembershipJobComputePaymentConfig {
    /// `IsResponsible`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-membership-membershipjobcomputepaymentconfig.html#cfn-cleanrooms-membership-membershipjobcomputepaymentconfig-isresponsible)
    #[formwork(name = "IsResponsible", required)]
    pub is_responsible: Prop<bool>,
}

/// The listed values of some text within `AWS::CleanRooms::Membership`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MembershipJobLogStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::CleanRooms::Membership`.
#[derive(Property)]
#[non_exhaustive]
pub struct MembershipMlPaymentConfig {
    /// `ModelInference`: `MembershipModelInferencePaymentConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-membership-membershipmlpaymentconfig.html#cfn-cleanrooms-membership-membershipmlpaymentconfig-modelinference)
    #[formwork(name = "ModelInference")]
    pub model_inference: Prop<MembershipModelInferencePaymentConfig>,
    /// `ModelTraining`: `MembershipModelTrainingPaymentConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-membership-membershipmlpaymentconfig.html#cfn-cleanrooms-membership-membershipmlpaymentconfig-modeltraining)
    #[formwork(name = "ModelTraining")]
    pub model_training: Prop<MembershipModelTrainingPaymentConfig>,
    /// `SyntheticDataGeneration`: `MembershipSyntheticDataGenerationPaymentConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-membership-membershipmlpaymentconfig.html#cfn-cleanrooms-membership-membershipmlpaymentconfig-syntheticdatageneration)
    #[formwork(name = "SyntheticDataGeneration")]
    pub synthetic_data_generation: Prop<MembershipSyntheticDataGenerationPaymentConfig>,
}

/// An object within `AWS::CleanRooms::Membership`.
#[derive(Property)]
#[non_exhaustive]
pub struct MembershipModelInferencePaymentConfig {
    /// `IsResponsible`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-membership-membershipmodelinferencepaymentconfig.html#cfn-cleanrooms-membership-membershipmodelinferencepaymentconfig-isresponsible)
    #[formwork(name = "IsResponsible", required)]
    pub is_responsible: Prop<bool>,
}

/// An object within `AWS::CleanRooms::Membership`.
#[derive(Property)]
#[non_exhaustive]
pub struct MembershipModelTrainingPaymentConfig {
    /// `IsResponsible`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-membership-membershipmodeltrainingpaymentconfig.html#cfn-cleanrooms-membership-membershipmodeltrainingpaymentconfig-isresponsible)
    #[formwork(name = "IsResponsible", required)]
    pub is_responsible: Prop<bool>,
}

/// An object within `AWS::CleanRooms::Membership`.
#[derive(Property)]
#[non_exhaustive]
pub struct MembershipPaymentConfiguration {
    /// `JobCompute`: `MembershipJobComputePaymentConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-membership-membershippaymentconfiguration.html#cfn-cleanrooms-membership-membershippaymentconfiguration-jobcompute)
    #[formwork(name = "JobCompute")]
    pub job_compute: Prop<MembershipJobComputePaymentConfig>,
    /// `MachineLearning`: `MembershipMlPaymentConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-membership-membershippaymentconfiguration.html#cfn-cleanrooms-membership-membershippaymentconfiguration-machinelearning)
    #[formwork(name = "MachineLearning")]
    pub machine_learning: Prop<MembershipMlPaymentConfig>,
    /// `QueryCompute`, required: `MembershipQueryComputePaymentConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-membership-membershippaymentconfiguration.html#cfn-cleanrooms-membership-membershippaymentconfiguration-querycompute)
    #[formwork(name = "QueryCompute", required)]
    pub query_compute: Prop<MembershipQueryComputePaymentConfig>,
}

/// An object within `AWS::CleanRooms::Membership`.
#[derive(Property)]
#[non_exhaustive]
pub struct MembershipProtectedJobOutputConfiguration {
    /// `S3`, required: `ProtectedJobS3OutputConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-membership-membershipprotectedjoboutputconfiguration.html#cfn-cleanrooms-membership-membershipprotectedjoboutputconfiguration-s3)
    #[formwork(name = "S3", required)]
    pub s3: Prop<ProtectedJobS3OutputConfigurationInput>,
}

/// An object within `AWS::CleanRooms::Membership`.
#[derive(Property)]
#[non_exhaustive]
pub struct MembershipProtectedJobResultConfiguration {
    /// `OutputConfiguration`, required: `MembershipProtectedJobOutputConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-membership-membershipprotectedjobresultconfiguration.html#cfn-cleanrooms-membership-membershipprotectedjobresultconfiguration-outputconfiguration)
    #[formwork(name = "OutputConfiguration", required)]
    pub output_configuration: Prop<MembershipProtectedJobOutputConfiguration>,
    /// `RoleArn`, required: `RoleArn`, 32 to 512 characters, matching `^arn:aws[a-z\-]*:iam::[\w]+:role/[\w+=./@-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-membership-membershipprotectedjobresultconfiguration.html#cfn-cleanrooms-membership-membershipprotectedjobresultconfiguration-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 32, max_length = 512,
        pattern = r"^arn:aws[a-z\-]*:iam::[\w]+:role/[\w+=./@-]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::CleanRooms::Membership`.
#[derive(Property)]
#[non_exhaustive]
pub struct MembershipProtectedQueryOutputConfiguration {
    /// `S3`, required: `ProtectedQueryS3OutputConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-membership-membershipprotectedqueryoutputconfiguration.html#cfn-cleanrooms-membership-membershipprotectedqueryoutputconfiguration-s3)
    #[formwork(name = "S3", required)]
    pub s3: Prop<ProtectedQueryS3OutputConfiguration>,
}

/// An object within `AWS::CleanRooms::Membership`.
#[derive(Property)]
#[non_exhaustive]
pub struct MembershipProtectedQueryResultConfiguration {
    /// `OutputConfiguration`, required: `MembershipProtectedQueryOutputConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-membership-membershipprotectedqueryresultconfiguration.html#cfn-cleanrooms-membership-membershipprotectedqueryresultconfiguration-outputconfiguration)
    #[formwork(name = "OutputConfiguration", required)]
    pub output_configuration: Prop<MembershipProtectedQueryOutputConfiguration>,
    /// `RoleArn`: `RoleArn`, 32 to 512 characters, matching `^arn:aws[a-z\-]*:iam::[\w]+:role/[\w+=./@-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-membership-membershipprotectedqueryresultconfiguration.html#cfn-cleanrooms-membership-membershipprotectedqueryresultconfiguration-rolearn)
    #[formwork(
        name = "RoleArn", min_length = 32, max_length = 512,
        pattern = r"^arn:aws[a-z\-]*:iam::[\w]+:role/[\w+=./@-]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::CleanRooms::Membership`.
#[derive(Property)]
#[non_exhaustive]
pub struct MembershipQueryComputePaymentConfig {
    /// `IsResponsible`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-membership-membershipquerycomputepaymentconfig.html#cfn-cleanrooms-membership-membershipquerycomputepaymentconfig-isresponsible)
    #[formwork(name = "IsResponsible", required)]
    pub is_responsible: Prop<bool>,
}

/// The listed values of some text within `AWS::CleanRooms::Membership`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MembershipQueryLogStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::CleanRooms::Membership`.
#[derive(Property)]
#[non_exhaustive]
pub struct MembershipSyntheticDataGenerationPaymentConfig {
    /// `IsResponsible`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-membership-membershipsyntheticdatagenerationpaymentconfig.html#cfn-cleanrooms-membership-membershipsyntheticdatagenerationpaymentconfig-isresponsible)
    #[formwork(name = "IsResponsible", required)]
    pub is_responsible: Prop<bool>,
}

/// An object within `AWS::CleanRooms::Membership`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProtectedJobS3OutputConfigurationInput {
    /// `Bucket`, required: text, 3 to 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-membership-protectedjobs3outputconfigurationinput.html#cfn-cleanrooms-membership-protectedjobs3outputconfigurationinput-bucket)
    #[formwork(name = "Bucket", required, min_length = 3, max_length = 63)]
    pub bucket: Prop<String>,
    /// `KeyPrefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-membership-protectedjobs3outputconfigurationinput.html#cfn-cleanrooms-membership-protectedjobs3outputconfigurationinput-keyprefix)
    #[formwork(name = "KeyPrefix")]
    pub key_prefix: Prop<String>,
    /// `ResultFormat`: `ResultFormat`. Variants: `Csv`, `Parquet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-membership-protectedjobs3outputconfigurationinput.html#cfn-cleanrooms-membership-protectedjobs3outputconfigurationinput-resultformat)
    #[formwork(name = "ResultFormat")]
    pub result_format: Prop<ResultFormat>,
}

/// An object within `AWS::CleanRooms::Membership`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProtectedQueryS3OutputConfiguration {
    /// `Bucket`, required: text, 3 to 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-membership-protectedquerys3outputconfiguration.html#cfn-cleanrooms-membership-protectedquerys3outputconfiguration-bucket)
    #[formwork(name = "Bucket", required, min_length = 3, max_length = 63)]
    pub bucket: Prop<String>,
    /// `KeyPrefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-membership-protectedquerys3outputconfiguration.html#cfn-cleanrooms-membership-protectedquerys3outputconfiguration-keyprefix)
    #[formwork(name = "KeyPrefix")]
    pub key_prefix: Prop<String>,
    /// `ResultFormat`, required: `ResultFormat`. Variants: `Csv`, `Parquet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-membership-protectedquerys3outputconfiguration.html#cfn-cleanrooms-membership-protectedquerys3outputconfiguration-resultformat)
    #[formwork(name = "ResultFormat", required)]
    pub result_format: Prop<ResultFormat>,
    /// `SingleFileOutput`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-membership-protectedquerys3outputconfiguration.html#cfn-cleanrooms-membership-protectedquerys3outputconfiguration-singlefileoutput)
    #[formwork(name = "SingleFileOutput")]
    pub single_file_output: Prop<bool>,
}

/// The listed values of some text within `AWS::CleanRooms::Membership`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResultFormat {
    /// `CSV`
    #[formwork(name = "CSV")]
    Csv,
    /// `PARQUET`
    #[formwork(name = "PARQUET")]
    Parquet,
}
