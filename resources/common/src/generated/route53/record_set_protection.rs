// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53::RecordSetProtection` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::Route53::RecordSetProtection`.
///
/// A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-recordsetprotection.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Route53::RecordSetProtection")]
#[formwork(
    delete_then_create, identifier("HostedZoneId", "RecordName", "RecordType"),
    physical_name("HostedZoneId", "RecordName", "RecordType"),
    create_only("Comment", "HostedZoneId", "RecordName", "RecordType"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("route53:ListResourceRecordSetProtections"),
)]
#[non_exhaustive]
pub struct RecordSetProtection {
    /// `Comment`: text, at most 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-recordsetprotection.html#cfn-route53-recordsetprotection-comment)
    #[formwork(name = "Comment", max_length = 256)]
    pub comment: Prop<String>,
    /// `HostedZoneId`, required: `HostedZoneId`, 1 to 44 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-recordsetprotection.html#cfn-route53-recordsetprotection-hostedzoneid)
    #[formwork(name = "HostedZoneId", required, min_length = 1, max_length = 44)]
    pub hosted_zone_id: Prop<accepts::HostedZoneId>,
    /// `RecordName`, required: text, at most 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-recordsetprotection.html#cfn-route53-recordsetprotection-recordname)
    #[formwork(name = "RecordName", required, max_length = 1024)]
    pub record_name: Prop<String>,
    /// `RecordType`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-recordsetprotection.html#cfn-route53-recordsetprotection-recordtype)
    #[formwork(name = "RecordType", required)]
    pub record_type: Prop<String>,
}
