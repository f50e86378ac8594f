// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53Profiles::ProfileResourceAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::Route53Profiles::ProfileResourceAssociation`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53profiles-profileresourceassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Route53Profiles::ProfileResourceAssociation", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
    resource_type: String = "ResourceType",
))]
#[formwork(
    identifier("Id"), create_only("Name", "ProfileId", "ResourceArn"),
    read_permissions("route53profiles:GetProfileResourceAssociation"),
)]
#[non_exhaustive]
pub struct ProfileResourceAssociation {
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53profiles-profileresourceassociation.html#cfn-route53profiles-profileresourceassociation-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `ProfileId`, required: `Route53ProfilesProfileId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53profiles-profileresourceassociation.html#cfn-route53profiles-profileresourceassociation-profileid)
    #[formwork(name = "ProfileId", required)]
    pub profile_id: Prop<accepts::Route53ProfilesProfileId>,
    /// `ResourceArn`, required: an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53profiles-profileresourceassociation.html#cfn-route53profiles-profileresourceassociation-resourcearn)
    #[formwork(name = "ResourceArn", required)]
    pub resource_arn: Prop<AnyArn>,
    /// `ResourceProperties`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53profiles-profileresourceassociation.html#cfn-route53profiles-profileresourceassociation-resourceproperties)
    #[formwork(name = "ResourceProperties")]
    pub resource_properties: Prop<String>,
}
