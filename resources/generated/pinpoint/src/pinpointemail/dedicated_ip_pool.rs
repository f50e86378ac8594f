// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::PinpointEmail::DedicatedIpPool` and its property types.

use formwork::{Prop, Resource};

pub use super::configuration_set::Tags;

/// `AWS::PinpointEmail::DedicatedIpPool`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpointemail-dedicatedippool.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::PinpointEmail::DedicatedIpPool")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Id"), create_only("PoolName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
)]
#[non_exhaustive]
pub struct DedicatedIpPool {
    /// `PoolName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpointemail-dedicatedippool.html#cfn-pinpointemail-dedicatedippool-poolname)
    #[formwork(name = "PoolName")]
    pub pool_name: Prop<String>,
    /// `Tags`: a list; each `Tags`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpointemail-dedicatedippool.html#cfn-pinpointemail-dedicatedippool-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tags>>,
}
