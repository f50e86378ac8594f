// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SES::EmailIdentityCertificate` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::SES::EmailIdentityCertificate`.
///
/// A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-emailidentitycertificate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SES::EmailIdentityCertificate")]
#[formwork(
    delete_then_create, identifier("EmailIdentity", "FromAddress"),
    physical_name("EmailIdentity", "FromAddress"),
    create_only("CertificateArn", "EmailIdentity", "FromAddress"),
    absent_from("ap-east-1", "cn-north-1", "cn-northwest-1", "me-central-1"),
    read_permissions("ses:ListEmailIdentityCertificates"),
)]
#[non_exhaustive]
pub struct EmailIdentityCertificate {
    /// `CertificateArn`, required: `CertificateArn`, 20 to 2048 characters, matching `^arn:aws[a-z0-9-]*:acm:[a-z0-9-]+:\d{12}:certificate/[^\s]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-emailidentitycertificate.html#cfn-ses-emailidentitycertificate-certificatearn)
    #[formwork(
        name = "CertificateArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z0-9-]*:acm:[a-z0-9-]+:\d{12}:certificate/[^\s]+$",
    )]
    pub certificate_arn: Prop<accepts::CertificateArn>,
    /// `EmailIdentity`, required: text, 1 to 320 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-emailidentitycertificate.html#cfn-ses-emailidentitycertificate-emailidentity)
    #[formwork(name = "EmailIdentity", required, min_length = 1, max_length = 320)]
    pub email_identity: Prop<String>,
    /// `FromAddress`, required: text, 1 to 320 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-emailidentitycertificate.html#cfn-ses-emailidentitycertificate-fromaddress)
    #[formwork(name = "FromAddress", required, min_length = 1, max_length = 320)]
    pub from_address: Prop<String>,
}
