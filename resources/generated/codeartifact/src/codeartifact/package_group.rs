// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CodeArtifact::PackageGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::domain::Tag;
pub use super::domain::TagBuilder;

/// `AWS::CodeArtifact::PackageGroup`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeartifact-packagegroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CodeArtifact::PackageGroup", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("DomainName", "Pattern"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions(
        "codeartifact:DescribePackageGroup", "codeartifact:ListAllowedRepositoriesForGroup",
        "codeartifact:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct PackageGroup {
    /// `ContactInfo`: text, at most 1000 characters, matching `^\P{C}*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeartifact-packagegroup.html#cfn-codeartifact-packagegroup-contactinfo)
    #[formwork(name = "ContactInfo", max_length = 1000, pattern = r"^\P{C}*$")]
    pub contact_info: Prop<String>,
    /// `Description`: text, at most 1000 characters, matching `^\P{C}*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeartifact-packagegroup.html#cfn-codeartifact-packagegroup-description)
    #[formwork(name = "Description", max_length = 1000, pattern = r"^\P{C}*$")]
    pub description: Prop<String>,
    /// `DomainName`, required: `CodeArtifactDomainName`, 2 to 50 characters, matching `^([a-z][a-z0-9\-]{0,48}[a-z0-9])$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeartifact-packagegroup.html#cfn-codeartifact-packagegroup-domainname)
    #[formwork(
        name = "DomainName", required, min_length = 2, max_length = 50,
        pattern = r"^([a-z][a-z0-9\-]{0,48}[a-z0-9])$",
    )]
    pub domain_name: Prop<accepts::CodeArtifactDomainName>,
    /// `DomainOwner`: text, exactly 12 characters, matching `[0-9]{12}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeartifact-packagegroup.html#cfn-codeartifact-packagegroup-domainowner)
    #[formwork(name = "DomainOwner", min_length = 12, max_length = 12, pattern = "[0-9]{12}")]
    pub domain_owner: Prop<String>,
    /// `OriginConfiguration`: `OriginConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeartifact-packagegroup.html#cfn-codeartifact-packagegroup-originconfiguration)
    #[formwork(name = "OriginConfiguration")]
    pub origin_configuration: Prop<OriginConfiguration>,
    /// `Pattern`, required: text, 2 to 520 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeartifact-packagegroup.html#cfn-codeartifact-packagegroup-pattern)
    #[formwork(name = "Pattern", required, min_length = 2, max_length = 520)]
    pub pattern: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeartifact-packagegroup.html#cfn-codeartifact-packagegroup-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::CodeArtifact::PackageGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct OriginConfiguration {
    /// `Restrictions`, required: `Restrictions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codeartifact-packagegroup-originconfiguration.html#cfn-codeartifact-packagegroup-originconfiguration-restrictions)
    #[formwork(name = "Restrictions", required)]
    pub restrictions: Prop<Restrictions>,
}

/// The listed values of some text within `AWS::CodeArtifact::PackageGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RestrictionMode {
    /// `ALLOW`
    #[formwork(name = "ALLOW")]
    Allow,
    /// `BLOCK`
    #[formwork(name = "BLOCK")]
    Block,
    /// `ALLOW_SPECIFIC_REPOSITORIES`
    #[formwork(name = "ALLOW_SPECIFIC_REPOSITORIES")]
    AllowSpecificRepositories,
    /// `INHERIT`
    #[formwork(name = "INHERIT")]
    Inherit,
}

/// An object within `AWS::CodeArtifact::PackageGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct RestrictionType {
    /// `Repositories`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codeartifact-packagegroup-restrictiontype.html#cfn-codeartifact-packagegroup-restrictiontype-repositories)
    #[formwork(name = "Repositories")]
    pub repositories: Prop<Vec<String>>,
    /// `RestrictionMode`, required: `RestrictionMode`. Variants: `Allow`, `Block`, `AllowSpecificRepositories`, `Inherit`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codeartifact-packagegroup-restrictiontype.html#cfn-codeartifact-packagegroup-restrictiontype-restrictionmode)
    #[formwork(name = "RestrictionMode", required)]
    pub restriction_mode: Prop<RestrictionMode>,
}

/// An object within `AWS::CodeArtifact::PackageGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct Restrictions {
    /// `ExternalUpstream`: `RestrictionType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codeartifact-packagegroup-restrictions.html#cfn-codeartifact-packagegroup-restrictions-externalupstream)
    #[formwork(name = "ExternalUpstream")]
    pub external_upstream: Prop<RestrictionType>,
    /// `InternalUpstream`: `RestrictionType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codeartifact-packagegroup-restrictions.html#cfn-codeartifact-packagegroup-restrictions-internalupstream)
    #[formwork(name = "InternalUpstream")]
    pub internal_upstream: Prop<RestrictionType>,
    /// `Publish`: `RestrictionType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codeartifact-packagegroup-restrictions.html#cfn-codeartifact-packagegroup-restrictions-publish)
    #[formwork(name = "Publish")]
    pub publish: Prop<RestrictionType>,
}
