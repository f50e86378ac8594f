// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53::TrafficPolicy` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::Route53::TrafficPolicy`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-trafficpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Route53::TrafficPolicy", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::Route53TrafficPolicyId = "Id",
    r#type: String = "Type",
    version: i64 = "Version",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::Route53TrafficPolicyId = "Id",
    accepts::Route53TrafficPolicyId = "Id",
))]
#[formwork(
    identifier("Arn"), create_only("Document", "Name"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1"),
    read_permissions("route53:ListTrafficPolicyVersions"),
)]
#[non_exhaustive]
pub struct TrafficPolicy {
    /// `Comment`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-trafficpolicy.html#cfn-route53-trafficpolicy-comment)
    #[formwork(name = "Comment", max_length = 1024)]
    pub comment: Prop<String>,
    /// `Document`, required: text, at most 102400 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-trafficpolicy.html#cfn-route53-trafficpolicy-document)
    #[formwork(name = "Document", required, max_length = 102400)]
    pub document: Prop<String>,
    /// `Name`, required: text, at most 512 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-trafficpolicy.html#cfn-route53-trafficpolicy-name)
    #[formwork(name = "Name", required, max_length = 512)]
    pub name: Prop<String>,
}
