// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53::KeySigningKey` and its property types.

use crate::accepts;
use formwork::{AnyArn, Enum, Prop, Resource};

/// `AWS::Route53::KeySigningKey`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-keysigningkey.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Route53::KeySigningKey")]
#[formwork(
    stateful, identifier("HostedZoneId", "Name"), physical_name("HostedZoneId", "Name"),
    create_only("HostedZoneId", "KeyManagementServiceArn", "Name"),
    absent_from(
        "ap-east-2", "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1", "mx-central-1",
    ),
    read_permissions("route53:GetDNSSEC"),
)]
#[non_exhaustive]
pub struct KeySigningKey {
    /// `HostedZoneId`, required: `HostedZoneId`, matching `^[A-Z0-9]{1,32}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-keysigningkey.html#cfn-route53-keysigningkey-hostedzoneid)
    #[formwork(name = "HostedZoneId", required, pattern = "^[A-Z0-9]{1,32}$")]
    pub hosted_zone_id: Prop<accepts::HostedZoneId>,
    /// `KeyManagementServiceArn`, required: an ARN, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-keysigningkey.html#cfn-route53-keysigningkey-keymanagementservicearn)
    #[formwork(name = "KeyManagementServiceArn", required, min_length = 1, max_length = 256)]
    pub key_management_service_arn: Prop<AnyArn>,
    /// `Name`, required: text, matching `^[a-zA-Z0-9_]{3,128}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-keysigningkey.html#cfn-route53-keysigningkey-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z0-9_]{3,128}$")]
    pub name: Prop<String>,
    /// `Status`, required: `KeySigningKeyStatus`. Variants: `Active`, `Inactive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-keysigningkey.html#cfn-route53-keysigningkey-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<KeySigningKeyStatus>,
}

/// The listed values of some text within `AWS::Route53::KeySigningKey`.
#[derive(Enum)]
#[non_exhaustive]
pub enum KeySigningKeyStatus {
    /// `ACTIVE`
    #[formwork(name = "ACTIVE")]
    Active,
    /// `INACTIVE`
    #[formwork(name = "INACTIVE")]
    Inactive,
}
