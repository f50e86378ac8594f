// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CodeArtifact::Domain` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Property, Resource};

/// `AWS::CodeArtifact::Domain`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeartifact-domain.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CodeArtifact::Domain", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    encryption_key: String = "EncryptionKey",
    name: kinds::CodeArtifactDomainName = "Name",
    owner: String = "Owner",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::CodeArtifactDomainName = "Name",
    accepts::CodeArtifactDomainName = "Name",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), physical_name("DomainName"),
    create_only("DomainName", "EncryptionKey"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions(
        "codeartifact:DescribeDomain", "codeartifact:GetDomainPermissionsPolicy",
        "codeartifact:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Domain {
    /// `DomainName`, required: text, 2 to 50 characters, matching `^([a-z][a-z0-9\-]{0,48}[a-z0-9])$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeartifact-domain.html#cfn-codeartifact-domain-domainname)
    #[formwork(
        name = "DomainName", required, min_length = 2, max_length = 50,
        pattern = r"^([a-z][a-z0-9\-]{0,48}[a-z0-9])$",
    )]
    pub domain_name: Prop<String>,
    /// `EncryptionKey`: text, 1 to 1011 characters, matching `^\S+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeartifact-domain.html#cfn-codeartifact-domain-encryptionkey)
    #[formwork(name = "EncryptionKey", min_length = 1, max_length = 1011, pattern = r"^\S+$")]
    pub encryption_key: Prop<String>,
    /// `PermissionsPolicyDocument`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeartifact-domain.html#cfn-codeartifact-domain-permissionspolicydocument)
    #[formwork(name = "PermissionsPolicyDocument")]
    pub permissions_policy_document: Prop<Json>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeartifact-domain.html#cfn-codeartifact-domain-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^\P{C}+$`.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = r"^\P{C}+$")]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters, matching `^\P{C}*$`.
    #[formwork(name = "Value", required, min_length = 1, max_length = 256, pattern = r"^\P{C}*$")]
    pub value: Prop<String>,
}
