// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ManagedBlockchain::Member` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

/// `AWS::ManagedBlockchain::Member`.
///
/// `Ref` gives its `MemberId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-managedblockchain-member.html>
#[deprecated = "AWS has announced the end of this service (2027-09-29)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::ManagedBlockchain::Member", reference = kinds::ManagedBlockchainMemberId)]
#[formwork(attributes(
    member_id: kinds::ManagedBlockchainMemberId = "MemberId",
    network_id: String = "NetworkId",
))]
#[formwork(stands_for(
    kinds::ManagedBlockchainMemberId = Ref,
    accepts::ManagedBlockchainMemberId = Ref,
))]
#[formwork(
    stateful, identifier("MemberId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
)]
#[non_exhaustive]
pub struct Member {
    /// `InvitationId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-managedblockchain-member.html#cfn-managedblockchain-member-invitationid)
    #[formwork(name = "InvitationId")]
    pub invitation_id: Prop<String>,
    /// `MemberConfiguration`, required: `MemberConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-managedblockchain-member.html#cfn-managedblockchain-member-memberconfiguration)
    #[formwork(name = "MemberConfiguration", required)]
    pub member_configuration: Prop<MemberConfiguration>,
    /// `NetworkConfiguration`: `NetworkConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-managedblockchain-member.html#cfn-managedblockchain-member-networkconfiguration)
    #[formwork(name = "NetworkConfiguration")]
    pub network_configuration: Prop<NetworkConfiguration>,
    /// `NetworkId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-managedblockchain-member.html#cfn-managedblockchain-member-networkid)
    #[formwork(name = "NetworkId")]
    pub network_id: Prop<String>,
}

/// An object within `AWS::ManagedBlockchain::Member`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApprovalThresholdPolicy {
    /// `ProposalDurationInHours`: an integer, in hours. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-managedblockchain-member-approvalthresholdpolicy.html#cfn-managedblockchain-member-approvalthresholdpolicy-proposaldurationinhours)
    #[formwork(name = "ProposalDurationInHours")]
    pub proposal_duration_in_hours: Prop<i64>,
    /// `ThresholdComparator`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-managedblockchain-member-approvalthresholdpolicy.html#cfn-managedblockchain-member-approvalthresholdpolicy-thresholdcomparator)
    #[formwork(name = "ThresholdComparator")]
    pub threshold_comparator: Prop<String>,
    /// `ThresholdPercentage`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-managedblockchain-member-approvalthresholdpolicy.html#cfn-managedblockchain-member-approvalthresholdpolicy-thresholdpercentage)
    #[formwork(name = "ThresholdPercentage")]
    pub threshold_percentage: Prop<i64>,
}

/// An object within `AWS::ManagedBlockchain::Member`.
#[derive(Property)]
#[non_exhaustive]
pub struct MemberConfiguration {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-managedblockchain-member-memberconfiguration.html#cfn-managedblockchain-member-memberconfiguration-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `MemberFrameworkConfiguration`: `MemberFrameworkConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-managedblockchain-member-memberconfiguration.html#cfn-managedblockchain-member-memberconfiguration-memberframeworkconfiguration)
    #[formwork(name = "MemberFrameworkConfiguration")]
    pub member_framework_configuration: Prop<MemberFrameworkConfiguration>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-managedblockchain-member-memberconfiguration.html#cfn-managedblockchain-member-memberconfiguration-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
}

/// An object within `AWS::ManagedBlockchain::Member`.
#[derive(Property)]
#[non_exhaustive]
pub struct MemberFabricConfiguration {
    /// `AdminPassword`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-managedblockchain-member-memberfabricconfiguration.html#cfn-managedblockchain-member-memberfabricconfiguration-adminpassword)
    #[formwork(name = "AdminPassword", required)]
    pub admin_password: Prop<String>,
    /// `AdminUsername`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-managedblockchain-member-memberfabricconfiguration.html#cfn-managedblockchain-member-memberfabricconfiguration-adminusername)
    #[formwork(name = "AdminUsername", required)]
    pub admin_username: Prop<String>,
}

/// An object within `AWS::ManagedBlockchain::Member`.
#[derive(Property)]
#[non_exhaustive]
pub struct MemberFrameworkConfiguration {
    /// `MemberFabricConfiguration`: `MemberFabricConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-managedblockchain-member-memberframeworkconfiguration.html#cfn-managedblockchain-member-memberframeworkconfiguration-memberfabricconfiguration)
    #[formwork(name = "MemberFabricConfiguration")]
    pub member_fabric_configuration: Prop<MemberFabricConfiguration>,
}

/// An object within `AWS::ManagedBlockchain::Member`.
#[derive(Property)]
#[non_exhaustive]
pub struct NetworkConfiguration {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-managedblockchain-member-networkconfiguration.html#cfn-managedblockchain-member-networkconfiguration-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Framework`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-managedblockchain-member-networkconfiguration.html#cfn-managedblockchain-member-networkconfiguration-framework)
    #[formwork(name = "Framework", required)]
    pub framework: Prop<String>,
    /// `FrameworkVersion`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-managedblockchain-member-networkconfiguration.html#cfn-managedblockchain-member-networkconfiguration-frameworkversion)
    #[formwork(name = "FrameworkVersion", required)]
    pub framework_version: Prop<String>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-managedblockchain-member-networkconfiguration.html#cfn-managedblockchain-member-networkconfiguration-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `NetworkFrameworkConfiguration`: `NetworkFrameworkConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-managedblockchain-member-networkconfiguration.html#cfn-managedblockchain-member-networkconfiguration-networkframeworkconfiguration)
    #[formwork(name = "NetworkFrameworkConfiguration")]
    pub network_framework_configuration: Prop<NetworkFrameworkConfiguration>,
    /// `VotingPolicy`, required: `VotingPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-managedblockchain-member-networkconfiguration.html#cfn-managedblockchain-member-networkconfiguration-votingpolicy)
    #[formwork(name = "VotingPolicy", required)]
    pub voting_policy: Prop<VotingPolicy>,
}

/// An object within `AWS::ManagedBlockchain::Member`.
#[derive(Property)]
#[non_exhaustive]
pub struct NetworkFabricConfiguration {
    /// `Edition`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-managedblockchain-member-networkfabricconfiguration.html#cfn-managedblockchain-member-networkfabricconfiguration-edition)
    #[formwork(name = "Edition", required)]
    pub edition: Prop<String>,
}

/// An object within `AWS::ManagedBlockchain::Member`.
#[derive(Property)]
#[non_exhaustive]
pub struct NetworkFrameworkConfiguration {
    /// `NetworkFabricConfiguration`: `NetworkFabricConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-managedblockchain-member-networkframeworkconfiguration.html#cfn-managedblockchain-member-networkframeworkconfiguration-networkfabricconfiguration)
    #[formwork(name = "NetworkFabricConfiguration")]
    pub network_fabric_configuration: Prop<NetworkFabricConfiguration>,
}

/// An object within `AWS::ManagedBlockchain::Member`.
#[derive(Property)]
#[non_exhaustive]
pub struct VotingPolicy {
    /// `ApprovalThresholdPolicy`: `ApprovalThresholdPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-managedblockchain-member-votingpolicy.html#cfn-managedblockchain-member-votingpolicy-approvalthresholdpolicy)
    #[formwork(name = "ApprovalThresholdPolicy")]
    pub approval_threshold_policy: Prop<ApprovalThresholdPolicy>,
}
