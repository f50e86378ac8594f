// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::VpcLattice::DomainVerification` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Property, Resource};

/// `AWS::VpcLattice::DomainVerification`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-domainverification.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::VpcLattice::DomainVerification", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::VpcLatticeDomainVerificationId = "Id",
    status: String = "Status",
    txt_method_config: Json = "TxtMethodConfig",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::VpcLatticeDomainVerificationId = "Id",
    accepts::VpcLatticeDomainVerificationId = "Id",
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("DomainName"), create_only("DomainName"),
    absent_from(
        "ap-east-2", "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1", "il-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("vpc-lattice:GetDomainVerification", "vpc-lattice:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct DomainVerification {
    /// `DomainName`, required: text, 3 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-domainverification.html#cfn-vpclattice-domainverification-domainname)
    #[formwork(name = "DomainName", required, min_length = 3, max_length = 255)]
    pub domain_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-domainverification.html#cfn-vpclattice-domainverification-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`: text, 1 to 256 characters.
    #[formwork(name = "Value", min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}
