// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53Profiles::Profile` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Route53Profiles::Profile`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53profiles-profile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Route53Profiles::Profile", reference = kinds::Route53ProfilesProfileId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    client_token: String = "ClientToken",
    id: kinds::Route53ProfilesProfileId = "Id",
    share_status: String = "ShareStatus",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::Route53ProfilesProfileId = Ref,
    accepts::Route53ProfilesProfileId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("Name"),
    read_permissions("route53profiles:GetProfile", "route53profiles:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Profile {
    /// `Name`, required: text, 1 to 64 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53profiles-profile.html#cfn-route53profiles-profile-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 64,
        pattern = r"^(?!^[0-9]+$)([a-zA-Z0-9\-_' ']+)$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53profiles-profile.html#cfn-route53profiles-profile-tags)
    #[formwork(name = "Tags", max_items = 200)]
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
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
