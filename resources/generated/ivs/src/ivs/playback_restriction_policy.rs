// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IVS::PlaybackRestrictionPolicy` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::channel::Tag;
pub use super::channel::TagBuilder;

/// `AWS::IVS::PlaybackRestrictionPolicy`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-playbackrestrictionpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IVS::PlaybackRestrictionPolicy", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-1",
        "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("ivs:GetPlaybackRestrictionPolicy", "ivs:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct PlaybackRestrictionPolicy {
    /// `AllowedCountries`: a list without repeats; each text, exactly 2 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-playbackrestrictionpolicy.html#cfn-ivs-playbackrestrictionpolicy-allowedcountries)
    #[formwork(name = "AllowedCountries", unique_items, items(min_length = 2, max_length = 2))]
    pub allowed_countries: Prop<Vec<String>>,
    /// `AllowedOrigins`: a list; each text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-playbackrestrictionpolicy.html#cfn-ivs-playbackrestrictionpolicy-allowedorigins)
    #[formwork(name = "AllowedOrigins", items(max_length = 128))]
    pub allowed_origins: Prop<Vec<String>>,
    /// `EnableStrictOriginEnforcement`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-playbackrestrictionpolicy.html#cfn-ivs-playbackrestrictionpolicy-enablestrictoriginenforcement)
    #[formwork(name = "EnableStrictOriginEnforcement")]
    pub enable_strict_origin_enforcement: Prop<bool>,
    /// `Name`: text, at most 128 characters, matching `^[a-zA-Z0-9-_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-playbackrestrictionpolicy.html#cfn-ivs-playbackrestrictionpolicy-name)
    #[formwork(name = "Name", max_length = 128, pattern = "^[a-zA-Z0-9-_]*$")]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-playbackrestrictionpolicy.html#cfn-ivs-playbackrestrictionpolicy-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
