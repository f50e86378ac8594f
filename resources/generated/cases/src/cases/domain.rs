// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cases::Domain` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::case_rule::Tag;
pub use super::case_rule::TagBuilder;

/// `AWS::Cases::Domain`.
///
/// `Ref` gives its `DomainArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-domain.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cases::Domain", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_time: String = "CreatedTime",
    domain_arn: kinds::OtherArn = "DomainArn",
    domain_id: kinds::CasesDomainId = "DomainId",
    domain_status: String = "DomainStatus",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::CasesDomainId = "DomainId",
    accepts::CasesDomainId = "DomainId",
))]
#[formwork(
    stateful, tags = "Tags", identifier("DomainArn"), create_only("Name"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("cases:GetDomain"),
)]
#[non_exhaustive]
pub struct Domain {
    /// `Name`, required: text, 1 to 100 characters, matching `^.*[\S]$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-domain.html#cfn-cases-domain-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 100, pattern = r"^.*[\S]$")]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-domain.html#cfn-cases-domain-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
