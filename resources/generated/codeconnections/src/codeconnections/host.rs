// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CodeConnections::Host` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::connection::Tag;
pub use super::connection::TagBuilder;

/// `AWS::CodeConnections::Host`.
///
/// `Ref` gives its `HostArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeconnections-host.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CodeConnections::Host", reference = kinds::CodeConnectionsHostArn)]
#[formwork(attributes(
    host_arn: kinds::CodeConnectionsHostArn = "HostArn",
    host_id: kinds::OtherId = "HostId",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::CodeConnectionsHostArn = Ref,
    accepts::CodeConnectionsHostArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("HostArn"), create_only("Name", "ProviderType"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("codeconnections:GetHost", "codeconnections:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Host {
    /// `Name`, required: text, 1 to 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeconnections-host.html#cfn-codeconnections-host-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64)]
    pub name: Prop<String>,
    /// `ProviderEndpoint`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeconnections-host.html#cfn-codeconnections-host-providerendpoint)
    #[formwork(name = "ProviderEndpoint", required, min_length = 1, max_length = 512)]
    pub provider_endpoint: Prop<String>,
    /// `ProviderType`, required: `ProviderType`. Variants: `Bitbucket`, `GitHub`, `GitHubEnterpriseServer`, `GitLab`, `GitLabSelfManaged`, `AzureDevOps`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeconnections-host.html#cfn-codeconnections-host-providertype)
    #[formwork(name = "ProviderType", required)]
    pub provider_type: Prop<ProviderType>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeconnections-host.html#cfn-codeconnections-host-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcConfiguration`: `VpcConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeconnections-host.html#cfn-codeconnections-host-vpcconfiguration)
    #[formwork(name = "VpcConfiguration")]
    pub vpc_configuration: Prop<VpcConfiguration>,
}

/// The listed values of some text within `AWS::CodeConnections::Host`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProviderType {
    /// `Bitbucket`
    #[formwork(name = "Bitbucket")]
    Bitbucket,
    /// `GitHub`
    #[formwork(name = "GitHub")]
    GitHub,
    /// `GitHubEnterpriseServer`
    #[formwork(name = "GitHubEnterpriseServer")]
    GitHubEnterpriseServer,
    /// `GitLab`
    #[formwork(name = "GitLab")]
    GitLab,
    /// `GitLabSelfManaged`
    #[formwork(name = "GitLabSelfManaged")]
    GitLabSelfManaged,
    /// `AzureDevOps`
    #[formwork(name = "AzureDevOps")]
    AzureDevOps,
}

/// An object within `AWS::CodeConnections::Host`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConfiguration {
    /// `SecurityGroupIds`, required: a list, 1 to 10 items; each `SecurityGroupId`, 11 to 20 characters, matching `^sg-\w{8}(\w{9})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codeconnections-host-vpcconfiguration.html#cfn-codeconnections-host-vpcconfiguration-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", required, min_items = 1, max_items = 10,
        items(min_length = 11, max_length = 20, pattern = r"^sg-\w{8}(\w{9})?$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`, required: a list, 1 to 10 items; each `SubnetId`, 15 to 24 characters, matching `^subnet-\w{8}(\w{9})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codeconnections-host-vpcconfiguration.html#cfn-codeconnections-host-vpcconfiguration-subnetids)
    #[formwork(
        name = "SubnetIds", required, min_items = 1, max_items = 10,
        items(min_length = 15, max_length = 24, pattern = r"^subnet-\w{8}(\w{9})?$"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `TlsCertificate`: text, 1 to 16384 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codeconnections-host-vpcconfiguration.html#cfn-codeconnections-host-vpcconfiguration-tlscertificate)
    #[formwork(name = "TlsCertificate", min_length = 1, max_length = 16384)]
    pub tls_certificate: Prop<String>,
    /// `VpcId`, required: `VpcId`, 12 to 21 characters, matching `^vpc-\w{8}(\w{9})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codeconnections-host-vpcconfiguration.html#cfn-codeconnections-host-vpcconfiguration-vpcid)
    #[formwork(
        name = "VpcId", required, min_length = 12, max_length = 21,
        pattern = r"^vpc-\w{8}(\w{9})?$",
    )]
    pub vpc_id: Prop<accepts::VpcId>,
}
