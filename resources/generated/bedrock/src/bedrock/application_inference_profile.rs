// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Bedrock::ApplicationInferenceProfile` and its property types.

use crate::kinds;
use formwork::{AnyArn, Json, Prop, Property, Resource, Token};

/// `AWS::Bedrock::ApplicationInferenceProfile`.
///
/// `Ref` gives its `InferenceProfileIdentifier`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-applicationinferenceprofile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Bedrock::ApplicationInferenceProfile", reference = kinds::OtherId)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    inference_profile_arn: kinds::OtherArn = "InferenceProfileArn",
    inference_profile_id: kinds::OtherId = "InferenceProfileId",
    inference_profile_identifier: kinds::OtherId = "InferenceProfileIdentifier",
    models: Json = "Models",
    r#type: String = "Type",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "InferenceProfileArn",
))]
#[formwork(
    tags = "Tags", identifier("InferenceProfileIdentifier"),
    create_only("Description", "InferenceProfileName", "ModelSource"), write_only("ModelSource"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-north-1",
        "eu-south-2", "il-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("bedrock:GetInferenceProfile", "bedrock:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ApplicationInferenceProfile {
    /// `Description`: text, 1 to 200 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-applicationinferenceprofile.html#cfn-bedrock-applicationinferenceprofile-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 200,
        pattern = "^([0-9a-zA-Z:.][ _-]?)+$",
    )]
    pub description: Prop<String>,
    /// `InferenceProfileName`, required: text, 1 to 64 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-applicationinferenceprofile.html#cfn-bedrock-applicationinferenceprofile-inferenceprofilename)
    #[formwork(
        name = "InferenceProfileName", required, min_length = 1, max_length = 64,
        pattern = "^([0-9a-zA-Z][ _-]?)+$",
    )]
    pub inference_profile_name: Prop<String>,
    /// `ModelSource`: `InferenceProfileModelSource`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-applicationinferenceprofile.html#cfn-bedrock-applicationinferenceprofile-modelsource)
    #[formwork(name = "ModelSource")]
    pub model_source: Prop<InferenceProfileModelSource>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-applicationinferenceprofile.html#cfn-bedrock-applicationinferenceprofile-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum InferenceProfileModelSource {
    /// `CopyFrom`: an ARN, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-applicationinferenceprofile-inferenceprofilemodelsource.html#cfn-bedrock-applicationinferenceprofile-inferenceprofilemodelsource-copyfrom)
    #[formwork(
        name = "CopyFrom", min_length = 1, max_length = 2048,
        pattern = r"^arn:(?:aws(|-us-gov|-cn|-iso|-iso-b)|aws[a-z\-]*):bedrock:(|[0-9a-z-]{0,20}):(|[0-9]{12}):(inference-profile|foundation-model)/[a-zA-Z0-9-:.]+$",
    )]
    CopyFrom(Token<AnyArn>),
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9\s._:/=+@-]*$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^[a-zA-Z0-9\s._:/=+@-]*$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$")]
    pub value: Prop<String>,
}
