// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WAFRegional::WebACLAssociation` and its property types.

use formwork::{AnyArn, Prop, Resource};

/// `AWS::WAFRegional::WebACLAssociation`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wafregional-webaclassociation.html>
#[deprecated = "AWS has announced the end of this service (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::WAFRegional::WebACLAssociation")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    identifier("Id"), create_only("ResourceArn", "WebACLId"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
)]
#[non_exhaustive]
pub struct WebAclAssociation {
    /// `ResourceArn`, required: an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wafregional-webaclassociation.html#cfn-wafregional-webaclassociation-resourcearn)
    #[formwork(name = "ResourceArn", required)]
    pub resource_arn: Prop<AnyArn>,
    /// `WebACLId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wafregional-webaclassociation.html#cfn-wafregional-webaclassociation-webaclid)
    #[formwork(name = "WebACLId", required)]
    pub web_acl_id: Prop<String>,
}
