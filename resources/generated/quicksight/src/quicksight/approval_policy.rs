// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QuickSight::ApprovalPolicy` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::QuickSight::ApprovalPolicy`.
///
/// `Ref` gives its `PolicyId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-approvalpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QuickSight::ApprovalPolicy", reference = kinds::OtherId)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    policy_arn: kinds::OtherArn = "PolicyArn",
    policy_id: kinds::OtherId = Ref,
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "PolicyArn",
))]
#[formwork(
    identifier("PolicyId"), physical_name("PolicyId"), create_only("PolicyId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("quicksight:DescribeApprovalPolicy"),
)]
#[non_exhaustive]
pub struct ApprovalPolicy {
    /// `Actions`, required: a list, 1 to 10 items; each `GovernedAction`. Variants: `Share`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-approvalpolicy.html#cfn-quicksight-approvalpolicy-actions)
    #[formwork(name = "Actions", required, min_items = 1, max_items = 10)]
    pub actions: Prop<Vec<GovernedAction>>,
    /// `ApplicableTo`, required: `ApplicableTo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-approvalpolicy.html#cfn-quicksight-approvalpolicy-applicableto)
    #[formwork(name = "ApplicableTo", required)]
    pub applicable_to: Prop<ApplicableTo>,
    /// `ApprovalGroups`, required: a list, at least 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-approvalpolicy.html#cfn-quicksight-approvalpolicy-approvalgroups)
    #[formwork(name = "ApprovalGroups", required, min_items = 1)]
    pub approval_groups: Prop<Vec<String>>,
    /// `AssetTypes`, required: a list, at least 1 item; each `AssetType`. Variants: `Agent`, `Space`, `KnowledgeBase`, `Flow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-approvalpolicy.html#cfn-quicksight-approvalpolicy-assettypes)
    #[formwork(name = "AssetTypes", required, min_items = 1)]
    pub asset_types: Prop<Vec<AssetType>>,
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-approvalpolicy.html#cfn-quicksight-approvalpolicy-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-approvalpolicy.html#cfn-quicksight-approvalpolicy-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256)]
    pub name: Prop<String>,
    /// `PolicyId`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9\-_]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-approvalpolicy.html#cfn-quicksight-approvalpolicy-policyid)
    #[formwork(
        name = "PolicyId", required, min_length = 1, max_length = 64,
        pattern = r"^[a-zA-Z0-9\-_]+$",
    )]
    pub policy_id: Prop<String>,
}

/// An object within `AWS::QuickSight::ApprovalPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApplicableTo {
    /// `GroupArns`: a list, at least 1 item; each an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-approvalpolicy-applicableto.html#cfn-quicksight-approvalpolicy-applicableto-grouparns)
    #[formwork(name = "GroupArns", min_items = 1)]
    pub group_arns: Prop<Vec<AnyArn>>,
    /// `Type`, required: `ApplicableToType`. Variants: `Group`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-approvalpolicy-applicableto.html#cfn-quicksight-approvalpolicy-applicableto-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ApplicableToType>,
}

/// The listed values of some text within `AWS::QuickSight::ApprovalPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApplicableToType {
    /// `GROUP`
    #[formwork(name = "GROUP")]
    Group,
}

/// The listed values of some text within `AWS::QuickSight::ApprovalPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AssetType {
    /// `AGENT`
    #[formwork(name = "AGENT")]
    Agent,
    /// `SPACE`
    #[formwork(name = "SPACE")]
    Space,
    /// `KNOWLEDGE_BASE`
    #[formwork(name = "KNOWLEDGE_BASE")]
    KnowledgeBase,
    /// `FLOW`
    #[formwork(name = "FLOW")]
    Flow,
}

/// The listed values of some text within `AWS::QuickSight::ApprovalPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GovernedAction {
    /// `SHARE`
    #[formwork(name = "SHARE")]
    Share,
}
