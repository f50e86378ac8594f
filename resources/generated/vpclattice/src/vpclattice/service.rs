// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::VpcLattice::Service` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::access_log_subscription::Tag;
pub use super::access_log_subscription::TagBuilder;

/// `AWS::VpcLattice::Service`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-service.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::VpcLattice::Service", reference = kinds::VpcLatticeServiceArn)]
#[formwork(attributes(
    arn: kinds::VpcLatticeServiceArn = "Arn",
    created_at: String = "CreatedAt",
    dns_entry_domain_name: String = "DnsEntry.DomainName",
    dns_entry_hosted_zone_id: kinds::HostedZoneId = "DnsEntry.HostedZoneId",
    id: kinds::VpcLatticeServiceId = "Id",
    last_updated_at: String = "LastUpdatedAt",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::VpcLatticeServiceArn = Ref,
    kinds::VpcLatticeServiceId = "Id",
    accepts::VpcLatticeServiceIdOrArn = "Id",
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("Name"),
    create_only("CustomDomainName", "Name"),
    absent_from(
        "ap-east-2", "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("vpc-lattice:GetService", "vpc-lattice:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Service {
    /// `AuthType`: `AuthType`. Variants: `None`, `AwsIam`. Default: `NONE`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-service.html#cfn-vpclattice-service-authtype)
    #[formwork(name = "AuthType")]
    pub auth_type: Prop<AuthType>,
    /// `CertificateArn`: `CertificateArn`, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-service.html#cfn-vpclattice-service-certificatearn)
    #[formwork(
        name = "CertificateArn", max_length = 2048,
        pattern = "^(arn(:[a-z0-9]+([.-][a-z0-9]+)*){2}(:([a-z0-9]+([.-][a-z0-9]+)*)?){2}:certificate/[0-9a-z-]+)?$",
    )]
    pub certificate_arn: Prop<accepts::CertificateArn>,
    /// `CustomDomainName`: text, 3 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-service.html#cfn-vpclattice-service-customdomainname)
    #[formwork(name = "CustomDomainName", min_length = 3, max_length = 255)]
    pub custom_domain_name: Prop<String>,
    /// `IdleTimeoutSeconds`: an integer, 60 to 600, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-service.html#cfn-vpclattice-service-idletimeoutseconds)
    #[formwork(name = "IdleTimeoutSeconds", min = 60, max = 600)]
    pub idle_timeout_seconds: Prop<i64>,
    /// `Name`: text, 3 to 40 characters, matching `^(?!svc-)(?![-])(?!.*[-]$)(?!.*[-]{2})[a-z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-service.html#cfn-vpclattice-service-name)
    #[formwork(
        name = "Name", min_length = 3, max_length = 40,
        pattern = "^(?!svc-)(?![-])(?!.*[-]$)(?!.*[-]{2})[a-z0-9-]+$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-service.html#cfn-vpclattice-service-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::VpcLattice::Service` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthType {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `AWS_IAM`
    #[formwork(name = "AWS_IAM")]
    AwsIam,
}
