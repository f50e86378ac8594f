// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IVS::PlaybackKeyPair` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::channel::Tag;
pub use super::channel::TagBuilder;

/// `AWS::IVS::PlaybackKeyPair`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-playbackkeypair.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IVS::PlaybackKeyPair", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    fingerprint: String = "Fingerprint",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("Name", "PublicKeyMaterial"),
    write_only("PublicKeyMaterial"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-1",
        "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("ivs:GetPlaybackKeyPair"),
)]
#[non_exhaustive]
pub struct PlaybackKeyPair {
    /// `Name`: text, at most 128 characters, matching `^[a-zA-Z0-9-_]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-playbackkeypair.html#cfn-ivs-playbackkeypair-name)
    #[formwork(name = "Name", max_length = 128, pattern = "^[a-zA-Z0-9-_]*$")]
    pub name: Prop<String>,
    /// `PublicKeyMaterial`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-playbackkeypair.html#cfn-ivs-playbackkeypair-publickeymaterial)
    #[formwork(name = "PublicKeyMaterial")]
    pub public_key_material: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-playbackkeypair.html#cfn-ivs-playbackkeypair-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
