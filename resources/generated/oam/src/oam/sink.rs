// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Oam::Sink` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Map, Prop, Resource};

/// `AWS::Oam::Sink`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-oam-sink.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Oam::Sink", reference = kinds::OamSinkArn)]
#[formwork(attributes(
    arn: kinds::OamSinkArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::OamSinkArn = Ref,
    accepts::OamSinkArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), create_only("Name"),
    read_permissions("oam:GetSinkPolicy", "oam:GetSink", "oam:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Sink {
    /// `Name`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9_.-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-oam-sink.html#cfn-oam-sink-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255, pattern = "^[a-zA-Z0-9_.-]+$")]
    pub name: Prop<String>,
    /// `Policy`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-oam-sink.html#cfn-oam-sink-policy)
    #[formwork(name = "Policy")]
    pub policy: Prop<Json>,
    /// `Tags`: a map, keys matching `^(?!aws:.*).{1,128}$`; each text, at most 256 characters, matching `^(?!aws:.*).{0,256}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-oam-sink.html#cfn-oam-sink-tags)
    #[formwork(
        name = "Tags", key_pattern = "^(?!aws:.*).{1,128}$",
        items(max_length = 256, pattern = "^(?!aws:.*).{0,256}$"),
    )]
    pub tags: Prop<Map<String>>,
}
