// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppSync::DomainName` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::api::Tag;
pub use super::api::TagBuilder;

/// `AWS::AppSync::DomainName`.
///
/// `Ref` gives its `DomainName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-domainname.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppSync::DomainName")]
#[formwork(attributes(
    app_sync_domain_name: String = "AppSyncDomainName",
    domain_name: String = "DomainName",
    domain_name_arn: kinds::OtherArn = "DomainNameArn",
    hosted_zone_id: kinds::HostedZoneId = "HostedZoneId",
))]
#[formwork(stands_for(
    AnyArn = "DomainNameArn",
))]
#[formwork(
    tags = "Tags", identifier("DomainName"), physical_name("DomainName"),
    create_only("CertificateArn", "DomainName"),
    absent_from(
        "ap-east-2", "ap-southeast-6", "cn-north-1", "cn-northwest-1", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("appsync:GetDomainName"),
)]
#[non_exhaustive]
pub struct DomainName {
    /// `CertificateArn`, required: `CertificateArn`, 3 to 2048 characters, matching `^arn:[a-z-]*:acm:[a-z0-9-]*:\d{12}:certificate/[0-9A-Za-z_/-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-domainname.html#cfn-appsync-domainname-certificatearn)
    #[formwork(
        name = "CertificateArn", required, min_length = 3, max_length = 2048,
        pattern = r"^arn:[a-z-]*:acm:[a-z0-9-]*:\d{12}:certificate/[0-9A-Za-z_/-]*$",
    )]
    pub certificate_arn: Prop<accepts::CertificateArn>,
    /// `Description`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-domainname.html#cfn-appsync-domainname-description)
    #[formwork(name = "Description", max_length = 255)]
    pub description: Prop<String>,
    /// `DomainName`, required: text, 1 to 253 characters, matching `^(\*[a-z\d-]*\.)?([a-z\d-]+\.)+[a-z\d-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-domainname.html#cfn-appsync-domainname-domainname)
    #[formwork(
        name = "DomainName", required, min_length = 1, max_length = 253,
        pattern = r"^(\*[a-z\d-]*\.)?([a-z\d-]+\.)+[a-z\d-]+$",
    )]
    pub domain_name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-domainname.html#cfn-appsync-domainname-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
