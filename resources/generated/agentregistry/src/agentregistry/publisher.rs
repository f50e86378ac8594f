// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AgentRegistry::Publisher` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::AgentRegistry::Publisher`.
///
/// `Ref` gives its `PublisherArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-agentregistry-publisher.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AgentRegistry::Publisher", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    publisher_arn: kinds::OtherArn = "PublisherArn",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("PublisherArn"), create_only("Value"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("agent-registry:GetPublisher", "agent-registry:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Publisher {
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-agentregistry-publisher.html#cfn-agentregistry-publisher-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Value`, required: `Identifier`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-agentregistry-publisher.html#cfn-agentregistry-publisher-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<Identifier>,
}

/// An object within `AWS::AgentRegistry::Publisher`.
#[derive(Property)]
#[non_exhaustive]
pub struct Identifier {
    /// `Domain`, required: text, 1 to 253 characters, matching `^([a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?\.)+[a-z]{2,63}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-publisher-identifier.html#cfn-agentregistry-publisher-identifier-domain)
    #[formwork(
        name = "Domain", required, min_length = 1, max_length = 253,
        pattern = r"^([a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?\.)+[a-z]{2,63}$",
    )]
    pub domain: Prop<String>,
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
