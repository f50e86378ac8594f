// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53::CidrCollection` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Route53::CidrCollection`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-cidrcollection.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Route53::CidrCollection", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    identifier("Id"), create_only("Name"),
    read_permissions("route53:ListCidrCollections", "route53:ListCidrBlocks"),
)]
#[non_exhaustive]
pub struct CidrCollection {
    /// `Locations`: a list without repeats; each `Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-cidrcollection.html#cfn-route53-cidrcollection-locations)
    #[formwork(name = "Locations", unique_items)]
    pub locations: Prop<Vec<Location>>,
    /// `Name`, required: text, 1 to 64 characters, matching `^[0-9A-Za-z_\-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-cidrcollection.html#cfn-route53-cidrcollection-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = r"^[0-9A-Za-z_\-]+$")]
    pub name: Prop<String>,
}

/// An object within `AWS::Route53::CidrCollection`.
#[derive(Property)]
#[non_exhaustive]
pub struct Location {
    /// `CidrList`, required: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53-cidrcollection-location.html#cfn-route53-cidrcollection-location-cidrlist)
    #[formwork(name = "CidrList", required, unique_items)]
    pub cidr_list: Prop<Vec<String>>,
    /// `LocationName`, required: text, 1 to 16 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53-cidrcollection-location.html#cfn-route53-cidrcollection-location-locationname)
    #[formwork(name = "LocationName", required, min_length = 1, max_length = 16)]
    pub location_name: Prop<String>,
}
