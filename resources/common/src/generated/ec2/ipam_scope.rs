// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::IPAMScope` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::application_status_check::Tag;
pub use super::application_status_check::TagBuilder;

/// `AWS::EC2::IPAMScope`.
///
/// `Ref` gives its `IpamScopeId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamscope.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::IPAMScope", reference = kinds::Ec2IpamScopeId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    ipam_arn: String = "IpamArn",
    ipam_scope_id: kinds::Ec2IpamScopeId = "IpamScopeId",
    ipam_scope_type: String = "IpamScopeType",
    is_default: bool = "IsDefault",
    pool_count: i64 = "PoolCount",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::Ec2IpamScopeId = Ref,
    accepts::Ec2IpamScopeId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("IpamScopeId"), create_only("IpamId"),
    read_permissions("ec2:DescribeIpamScopes"),
)]
#[non_exhaustive]
pub struct IpamScope {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamscope.html#cfn-ec2-ipamscope-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `ExternalAuthorityConfiguration`: `IpamScopeExternalAuthorityConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamscope.html#cfn-ec2-ipamscope-externalauthorityconfiguration)
    #[formwork(name = "ExternalAuthorityConfiguration")]
    pub external_authority_configuration: Prop<IpamScopeExternalAuthorityConfiguration>,
    /// `IpamId`, required: `Ec2IpamId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamscope.html#cfn-ec2-ipamscope-ipamid)
    #[formwork(name = "IpamId", required)]
    pub ipam_id: Prop<accepts::Ec2IpamId>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamscope.html#cfn-ec2-ipamscope-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::EC2::IPAMScope`.
#[derive(Property)]
#[non_exhaustive]
pub struct IpamScopeExternalAuthorityConfiguration {
    /// `ExternalResourceIdentifier`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ipamscope-ipamscopeexternalauthorityconfiguration.html#cfn-ec2-ipamscope-ipamscopeexternalauthorityconfiguration-externalresourceidentifier)
    #[formwork(name = "ExternalResourceIdentifier", required)]
    pub external_resource_identifier: Prop<String>,
    /// `IpamScopeExternalAuthorityType`, required: `IpamScopeExternalAuthorityType`. Variants: `Infoblox`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ipamscope-ipamscopeexternalauthorityconfiguration.html#cfn-ec2-ipamscope-ipamscopeexternalauthorityconfiguration-ipamscopeexternalauthoritytype)
    #[formwork(name = "IpamScopeExternalAuthorityType", required)]
    pub ipam_scope_external_authority_type: Prop<IpamScopeExternalAuthorityType>,
}

/// The listed values of some text within `AWS::EC2::IPAMScope`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IpamScopeExternalAuthorityType {
    /// `infoblox`
    #[formwork(name = "infoblox")]
    Infoblox,
}
