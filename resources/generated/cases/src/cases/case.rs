// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cases::Case` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Cases::Case`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-case.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cases::Case", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    case_id: kinds::CasesCaseId = "CaseId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::CasesCaseId = "CaseId",
    accepts::CasesCaseId = "CaseId",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), create_only("CustomerId", "DomainId", "TemplateId"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("cases:GetCase", "cases:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Case {
    /// `CustomerId`, required: text, at most 4100 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-case.html#cfn-cases-case-customerid)
    #[formwork(name = "CustomerId", required, max_length = 4100)]
    pub customer_id: Prop<String>,
    /// `DomainId`, required: `CasesDomainId`, 1 to 500 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-case.html#cfn-cases-case-domainid)
    #[formwork(name = "DomainId", required, min_length = 1, max_length = 500)]
    pub domain_id: Prop<accepts::CasesDomainId>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-case.html#cfn-cases-case-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `TemplateId`, required: `CasesTemplateId`, 1 to 500 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-case.html#cfn-cases-case-templateid)
    #[formwork(name = "TemplateId", required, min_length = 1, max_length = 500)]
    pub template_id: Prop<accepts::CasesTemplateId>,
    /// `Title`, required: text, at most 4100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-case.html#cfn-cases-case-title)
    #[formwork(name = "Title", required, max_length = 4100)]
    pub title: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching a pattern.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^(?![aA][wW][sS]:)[a-zA-Z0-9 _.:/=+\-@]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching a pattern.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([a-zA-Z0-9 _.:/=+\-@]*)$")]
    pub value: Prop<String>,
}
