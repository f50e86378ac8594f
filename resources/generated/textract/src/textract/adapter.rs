// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Textract::Adapter` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Textract::Adapter`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-textract-adapter.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Textract::Adapter", reference = kinds::OtherArn)]
#[formwork(attributes(
    adapter_id: kinds::OtherId = "AdapterId",
    arn: kinds::OtherArn = "Arn",
    creation_time: String = "CreationTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), create_only("FeatureTypes"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("textract:GetAdapter"),
)]
#[non_exhaustive]
pub struct Adapter {
    /// `AdapterName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9-_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-textract-adapter.html#cfn-textract-adapter-adaptername)
    #[formwork(
        name = "AdapterName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9-_]+$",
    )]
    pub adapter_name: Prop<String>,
    /// `AutoUpdate`: `AutoUpdate`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-textract-adapter.html#cfn-textract-adapter-autoupdate)
    #[formwork(name = "AutoUpdate")]
    pub auto_update: Prop<AutoUpdate>,
    /// `Description`: text, 1 to 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-textract-adapter.html#cfn-textract-adapter-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9\\s!\"\\#\\$%'&\\(\\)\\*\\+\\,\\-\\./:;=\\?@\\[\\\\\\]\\^_`\\{\\|\\}~><]+$",
    )]
    pub description: Prop<String>,
    /// `FeatureTypes`, required: a list, at least 1 item; each `FeatureType`. Variants: `Queries`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-textract-adapter.html#cfn-textract-adapter-featuretypes)
    #[formwork(name = "FeatureTypes", required, min_items = 1)]
    pub feature_types: Prop<Vec<FeatureType>>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-textract-adapter.html#cfn-textract-adapter-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Textract::Adapter`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AutoUpdate {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::Textract::Adapter`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FeatureType {
    /// `QUERIES`
    #[formwork(name = "QUERIES")]
    Queries,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
