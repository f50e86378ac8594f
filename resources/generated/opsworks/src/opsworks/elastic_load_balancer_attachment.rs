// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::OpsWorks::ElasticLoadBalancerAttachment` and its property types.

use formwork::{Prop, Resource};

/// `AWS::OpsWorks::ElasticLoadBalancerAttachment`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-elasticloadbalancerattachment.html>
#[deprecated = "AWS has shut this service down (2024-05-01)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::OpsWorks::ElasticLoadBalancerAttachment")]
#[formwork(attributes(
    id: String = Ref,
))]
#[formwork(
    identifier("Id"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "mx-central-1", "sa-east-1", "us-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
)]
#[non_exhaustive]
pub struct ElasticLoadBalancerAttachment {
    /// `ElasticLoadBalancerName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-elasticloadbalancerattachment.html#cfn-opsworks-elasticloadbalancerattachment-elasticloadbalancername)
    #[formwork(name = "ElasticLoadBalancerName", required)]
    pub elastic_load_balancer_name: Prop<String>,
    /// `LayerId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-elasticloadbalancerattachment.html#cfn-opsworks-elasticloadbalancerattachment-layerid)
    #[formwork(name = "LayerId", required)]
    pub layer_id: Prop<String>,
}
