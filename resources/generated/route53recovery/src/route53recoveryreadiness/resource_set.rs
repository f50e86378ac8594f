// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53RecoveryReadiness::ResourceSet` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property};

pub use super::cell::Tag;
pub use super::cell::TagBuilder;

/// `AWS::Route53RecoveryReadiness::ResourceSet`.
///
/// `Ref` gives its `ResourceSetName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoveryreadiness-resourceset.html>
#[derive(formwork::Resource)]
#[formwork(
    type_name = "AWS::Route53RecoveryReadiness::ResourceSet",
    reference = kinds::Route53RecoveryReadinessResourceSetName,
)]
#[formwork(attributes(
    resource_set_arn: kinds::OtherArn = "ResourceSetArn",
    resource_set_name: kinds::Route53RecoveryReadinessResourceSetName = Ref,
))]
#[formwork(stands_for(
    AnyArn = "ResourceSetArn",
    kinds::Route53RecoveryReadinessResourceSetName = Ref,
    accepts::Route53RecoveryReadinessResourceSetName = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ResourceSetName"), physical_name("ResourceSetName"),
    create_only("ResourceSetName", "ResourceSetType"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "route53-recovery-readiness:GetResourceSet", "route53-recovery-readiness:ListTagsForResources",
    ),
)]
#[non_exhaustive]
pub struct ResourceSet {
    /// `ResourceSetName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoveryreadiness-resourceset.html#cfn-route53recoveryreadiness-resourceset-resourcesetname)
    #[formwork(name = "ResourceSetName")]
    pub resource_set_name: Prop<String>,
    /// `ResourceSetType`, required: text, matching `^AWS::[A-Za-z0-9]+::[A-Za-z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoveryreadiness-resourceset.html#cfn-route53recoveryreadiness-resourceset-resourcesettype)
    #[formwork(name = "ResourceSetType", required, pattern = "^AWS::[A-Za-z0-9]+::[A-Za-z0-9]+$")]
    pub resource_set_type: Prop<String>,
    /// `Resources`, required: a list, 1 to 6 items; each `Resource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoveryreadiness-resourceset.html#cfn-route53recoveryreadiness-resourceset-resources)
    #[formwork(name = "Resources", required, min_items = 1, max_items = 6)]
    pub resources: Prop<Vec<Resource>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoveryreadiness-resourceset.html#cfn-route53recoveryreadiness-resourceset-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Route53RecoveryReadiness::ResourceSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DnsTargetResource {
    /// `DomainName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53recoveryreadiness-resourceset-dnstargetresource.html#cfn-route53recoveryreadiness-resourceset-dnstargetresource-domainname)
    #[formwork(name = "DomainName")]
    pub domain_name: Prop<String>,
    /// `HostedZoneArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53recoveryreadiness-resourceset-dnstargetresource.html#cfn-route53recoveryreadiness-resourceset-dnstargetresource-hostedzonearn)
    #[formwork(name = "HostedZoneArn")]
    pub hosted_zone_arn: Prop<AnyArn>,
    /// `RecordSetId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53recoveryreadiness-resourceset-dnstargetresource.html#cfn-route53recoveryreadiness-resourceset-dnstargetresource-recordsetid)
    #[formwork(name = "RecordSetId")]
    pub record_set_id: Prop<String>,
    /// `RecordType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53recoveryreadiness-resourceset-dnstargetresource.html#cfn-route53recoveryreadiness-resourceset-dnstargetresource-recordtype)
    #[formwork(name = "RecordType")]
    pub record_type: Prop<String>,
    /// `TargetResource`: `TargetResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53recoveryreadiness-resourceset-dnstargetresource.html#cfn-route53recoveryreadiness-resourceset-dnstargetresource-targetresource)
    #[formwork(name = "TargetResource")]
    pub target_resource: Prop<TargetResource>,
}

/// An object within `AWS::Route53RecoveryReadiness::ResourceSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct NlbResource {
    /// `Arn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53recoveryreadiness-resourceset-nlbresource.html#cfn-route53recoveryreadiness-resourceset-nlbresource-arn)
    #[formwork(name = "Arn")]
    pub arn: Prop<AnyArn>,
}

/// An object within `AWS::Route53RecoveryReadiness::ResourceSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct R53ResourceRecord {
    /// `DomainName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53recoveryreadiness-resourceset-r53resourcerecord.html#cfn-route53recoveryreadiness-resourceset-r53resourcerecord-domainname)
    #[formwork(name = "DomainName")]
    pub domain_name: Prop<String>,
    /// `RecordSetId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53recoveryreadiness-resourceset-r53resourcerecord.html#cfn-route53recoveryreadiness-resourceset-r53resourcerecord-recordsetid)
    #[formwork(name = "RecordSetId")]
    pub record_set_id: Prop<String>,
}

/// An object within `AWS::Route53RecoveryReadiness::ResourceSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct Resource {
    /// `ComponentId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53recoveryreadiness-resourceset-resource.html#cfn-route53recoveryreadiness-resourceset-resource-componentid)
    #[formwork(name = "ComponentId")]
    pub component_id: Prop<String>,
    /// `DnsTargetResource`: `DnsTargetResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53recoveryreadiness-resourceset-resource.html#cfn-route53recoveryreadiness-resourceset-resource-dnstargetresource)
    #[formwork(name = "DnsTargetResource")]
    pub dns_target_resource: Prop<DnsTargetResource>,
    /// `ReadinessScopes`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53recoveryreadiness-resourceset-resource.html#cfn-route53recoveryreadiness-resourceset-resource-readinessscopes)
    #[formwork(name = "ReadinessScopes")]
    pub readiness_scopes: Prop<Vec<String>>,
    /// `ResourceArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53recoveryreadiness-resourceset-resource.html#cfn-route53recoveryreadiness-resourceset-resource-resourcearn)
    #[formwork(name = "ResourceArn")]
    pub resource_arn: Prop<AnyArn>,
}

/// An object within `AWS::Route53RecoveryReadiness::ResourceSet`.
///
/// Set exactly one of `NLBResource`, `R53Resource`.
#[derive(Property)]
#[formwork(exactly_one_of("NLBResource", "R53Resource"))]
#[non_exhaustive]
pub struct TargetResource {
    /// `NLBResource`: `NlbResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53recoveryreadiness-resourceset-targetresource.html#cfn-route53recoveryreadiness-resourceset-targetresource-nlbresource)
    #[formwork(name = "NLBResource")]
    pub nlb_resource: Prop<NlbResource>,
    /// `R53Resource`: `R53ResourceRecord`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53recoveryreadiness-resourceset-targetresource.html#cfn-route53recoveryreadiness-resourceset-targetresource-r53resource)
    #[formwork(name = "R53Resource")]
    pub r53_resource: Prop<R53ResourceRecord>,
}
