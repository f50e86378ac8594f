// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53GlobalResolver::HostedZoneAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::Route53GlobalResolver::HostedZoneAssociation`.
///
/// `Ref` gives its `HostedZoneAssociationId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-hostedzoneassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Route53GlobalResolver::HostedZoneAssociation", reference = kinds::OtherId)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    hosted_zone_association_id: kinds::OtherId = "HostedZoneAssociationId",
    hosted_zone_name: String = "HostedZoneName",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(
    identifier("HostedZoneAssociationId"), create_only("HostedZoneId", "ResourceArn"),
    absent_from(
        "ap-southeast-6", "cn-north-1", "cn-northwest-1", "il-central-1", "me-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("route53globalresolver:GetHostedZoneAssociation", "route53:GetHostedZone"),
)]
#[non_exhaustive]
pub struct HostedZoneAssociation {
    /// `HostedZoneId`, required: `HostedZoneId`, 1 to 32 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-hostedzoneassociation.html#cfn-route53globalresolver-hostedzoneassociation-hostedzoneid)
    #[formwork(name = "HostedZoneId", required, min_length = 1, max_length = 32)]
    pub hosted_zone_id: Prop<accepts::HostedZoneId>,
    /// `Name`, required: text, 1 to 64 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-hostedzoneassociation.html#cfn-route53globalresolver-hostedzoneassociation-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 64,
        pattern = "(?!^[0-9]+$)([a-zA-Z0-9-_' ']+)",
    )]
    pub name: Prop<String>,
    /// `ResourceArn`, required: an ARN, 1 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-hostedzoneassociation.html#cfn-route53globalresolver-hostedzoneassociation-resourcearn)
    #[formwork(
        name = "ResourceArn", required, min_length = 1, max_length = 2048,
        pattern = "arn:[-.a-z0-9]{1,63}:[-.a-z0-9]{1,63}:[-.a-z0-9]{0,63}:[-.a-z0-9]{0,63}:[^/].{0,1023}",
    )]
    pub resource_arn: Prop<AnyArn>,
}
