// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityAgent::TargetDomain` and its property types.

use crate::kinds;
use formwork::{Enum, Json, Prop, Resource};

pub use super::agent_space::Tag;
pub use super::agent_space::TagBuilder;

/// `AWS::SecurityAgent::TargetDomain`.
///
/// `Ref` gives its `TargetDomainId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-targetdomain.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecurityAgent::TargetDomain", reference = kinds::OtherId)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    target_domain_id: kinds::OtherId = "TargetDomainId",
    verification_details: Json = "VerificationDetails",
    verification_status: String = "VerificationStatus",
    verification_status_reason: String = "VerificationStatusReason",
    verified_at: String = "VerifiedAt",
))]
#[formwork(
    tags = "Tags", identifier("TargetDomainId"), create_only("TargetDomainName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("securityagent:BatchGetTargetDomains", "securityagent:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct TargetDomain {
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-targetdomain.html#cfn-securityagent-targetdomain-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetDomainName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-targetdomain.html#cfn-securityagent-targetdomain-targetdomainname)
    #[formwork(name = "TargetDomainName", required)]
    pub target_domain_name: Prop<String>,
    /// `VerificationMethod`, required: `VerificationMethod`. Variants: `DnsTxt`, `HttpRoute`, `PrivateVpc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-targetdomain.html#cfn-securityagent-targetdomain-verificationmethod)
    #[formwork(name = "VerificationMethod", required)]
    pub verification_method: Prop<VerificationMethod>,
}

/// The listed values of some text within `AWS::SecurityAgent::TargetDomain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VerificationMethod {
    /// `DNS_TXT`
    #[formwork(name = "DNS_TXT")]
    DnsTxt,
    /// `HTTP_ROUTE`
    #[formwork(name = "HTTP_ROUTE")]
    HttpRoute,
    /// `PRIVATE_VPC`
    #[formwork(name = "PRIVATE_VPC")]
    PrivateVpc,
}
