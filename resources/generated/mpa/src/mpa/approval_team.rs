// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MPA::ApprovalTeam` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::MPA::ApprovalTeam`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mpa-approvalteam.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MPA::ApprovalTeam", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_time: String = "CreationTime",
    last_update_time: String = "LastUpdateTime",
    number_of_approvers: i64 = "NumberOfApprovers",
    status: String = "Status",
    status_code: String = "StatusCode",
    status_message: String = "StatusMessage",
    update_session_arn: String = "UpdateSessionArn",
    version_id: String = "VersionId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"),
    create_only("Name", "Policies", "Policies/*/PolicyArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("mpa:GetApprovalTeam", "mpa:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ApprovalTeam {
    /// `ApprovalStrategy`, required: `ApprovalStrategy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mpa-approvalteam.html#cfn-mpa-approvalteam-approvalstrategy)
    #[formwork(name = "ApprovalStrategy", required)]
    pub approval_strategy: Prop<ApprovalStrategy>,
    /// `Approvers`, required: a list without repeats, 1 to 20 items; each `Approver`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mpa-approvalteam.html#cfn-mpa-approvalteam-approvers)
    #[formwork(name = "Approvers", required, min_items = 1, max_items = 20, unique_items)]
    pub approvers: Prop<Vec<Approver>>,
    /// `Description`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mpa-approvalteam.html#cfn-mpa-approvalteam-description)
    #[formwork(name = "Description", required, min_length = 1, max_length = 256)]
    pub description: Prop<String>,
    /// `Name`, required: text, at most 64 characters, matching `^[a-zA-Z0-9._-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mpa-approvalteam.html#cfn-mpa-approvalteam-name)
    #[formwork(name = "Name", required, max_length = 64, pattern = "^[a-zA-Z0-9._-]+$")]
    pub name: Prop<String>,
    /// `Policies`, required: a list without repeats, 1 to 10 items; each `Policy`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mpa-approvalteam.html#cfn-mpa-approvalteam-policies)
    #[formwork(name = "Policies", required, min_items = 1, max_items = 10, unique_items)]
    pub policies: Prop<Vec<Policy>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mpa-approvalteam.html#cfn-mpa-approvalteam-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::MPA::ApprovalTeam`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApprovalStrategy {
    /// `MofN`, required: `MofNApprovalStrategy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mpa-approvalteam-approvalstrategy.html#cfn-mpa-approvalteam-approvalstrategy-mofn)
    #[formwork(name = "MofN", required)]
    pub mof_n: Prop<MofNApprovalStrategy>,
}

/// An object within `AWS::MPA::ApprovalTeam`.
#[derive(Property)]
#[non_exhaustive]
pub struct Approver {
    /// `PrimaryIdentityId`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mpa-approvalteam-approver.html#cfn-mpa-approvalteam-approver-primaryidentityid)
    #[formwork(name = "PrimaryIdentityId", required, min_length = 1, max_length = 100)]
    pub primary_identity_id: Prop<String>,
    /// `PrimaryIdentitySourceArn`, required: `MpaIdentitySourceArn`, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mpa-approvalteam-approver.html#cfn-mpa-approvalteam-approver-primaryidentitysourcearn)
    #[formwork(name = "PrimaryIdentitySourceArn", required, max_length = 1000)]
    pub primary_identity_source_arn: Prop<accepts::MpaIdentitySourceArn>,
}

/// An object within `AWS::MPA::ApprovalTeam`.
#[derive(Property)]
#[non_exhaustive]
pub struct MofNApprovalStrategy {
    /// `MinApprovalsRequired`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mpa-approvalteam-mofnapprovalstrategy.html#cfn-mpa-approvalteam-mofnapprovalstrategy-minapprovalsrequired)
    #[formwork(name = "MinApprovalsRequired", required)]
    pub min_approvals_required: Prop<i64>,
}

/// An object within `AWS::MPA::ApprovalTeam`.
#[derive(Property)]
#[non_exhaustive]
pub struct Policy {
    /// `PolicyArn`, required: an ARN, at most 1224 characters, matching a pattern. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mpa-approvalteam-policy.html#cfn-mpa-approvalteam-policy-policyarn)
    #[formwork(
        name = "PolicyArn", required, max_length = 1224,
        pattern = r"^arn:.{1,63}:mpa:::aws:policy/[a-zA-Z0-9_\.-]{1,1023}/[a-zA-Z0-9_\.-]{1,1023}/(?:[\d]+|\$DEFAULT)$",
    )]
    pub policy_arn: Prop<AnyArn>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}
