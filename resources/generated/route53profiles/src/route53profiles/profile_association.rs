// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53Profiles::ProfileAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::profile::Tag;
pub use super::profile::TagBuilder;

/// `AWS::Route53Profiles::ProfileAssociation`.
///
/// `Ref` gives its `Id`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53profiles-profileassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Route53Profiles::ProfileAssociation", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("Id"),
    create_only("Name", "ProfileId", "ResourceId"), write_only("Arn"),
    read_permissions(
        "route53profiles:GetProfileAssociation", "route53profiles:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct ProfileAssociation {
    /// `Arn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53profiles-profileassociation.html#cfn-route53profiles-profileassociation-arn)
    #[formwork(name = "Arn")]
    pub arn: Prop<AnyArn>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53profiles-profileassociation.html#cfn-route53profiles-profileassociation-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Priority`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53profiles-profileassociation.html#cfn-route53profiles-profileassociation-priority)
    #[formwork(name = "Priority")]
    pub priority: Prop<i64>,
    /// `ProfileId`, required: `Route53ProfilesProfileId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53profiles-profileassociation.html#cfn-route53profiles-profileassociation-profileid)
    #[formwork(name = "ProfileId", required)]
    pub profile_id: Prop<accepts::Route53ProfilesProfileId>,
    /// `ResourceId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53profiles-profileassociation.html#cfn-route53profiles-profileassociation-resourceid)
    #[formwork(name = "ResourceId", required)]
    pub resource_id: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53profiles-profileassociation.html#cfn-route53profiles-profileassociation-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
