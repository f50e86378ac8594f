// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Transfer::Profile` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::agreement::Tag;
pub use super::agreement::TagBuilder;

/// `AWS::Transfer::Profile`.
///
/// `Ref` gives its `ProfileId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-profile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Transfer::Profile", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    profile_id: kinds::OtherId = "ProfileId",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("ProfileId"), create_only("ProfileType"),
    read_permissions("transfer:DescribeProfile"),
)]
#[non_exhaustive]
pub struct Profile {
    /// `As2Id`, required: text, 1 to 128 characters, matching `^[\u0020-\u007E\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-profile.html#cfn-transfer-profile-as2id)
    #[formwork(
        name = "As2Id", required, min_length = 1, max_length = 128,
        pattern = r"^[\u0020-\u007E\s]*$",
    )]
    pub as2_id: Prop<String>,
    /// `CertificateIds`: a list; each `TransferCertificateId`, exactly 22 characters, matching `^cert-([0-9a-f]{17})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-profile.html#cfn-transfer-profile-certificateids)
    #[formwork(
        name = "CertificateIds",
        items(min_length = 22, max_length = 22, pattern = "^cert-([0-9a-f]{17})$"),
    )]
    pub certificate_ids: Prop<Vec<accepts::TransferCertificateId>>,
    /// `ProfileType`, required: `ProfileType`. Variants: `Local`, `Partner`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-profile.html#cfn-transfer-profile-profiletype)
    #[formwork(name = "ProfileType", required)]
    pub profile_type: Prop<ProfileType>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-profile.html#cfn-transfer-profile-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Transfer::Profile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProfileType {
    /// `LOCAL`
    #[formwork(name = "LOCAL")]
    Local,
    /// `PARTNER`
    #[formwork(name = "PARTNER")]
    Partner,
}
