// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lightsail::StaticIp` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

/// `AWS::Lightsail::StaticIp`.
///
/// `Ref` gives its `StaticIpName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-staticip.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lightsail::StaticIp", reference = kinds::OtherId)]
#[formwork(attributes(
    ip_address: String = "IpAddress",
    is_attached: bool = "IsAttached",
    static_ip_arn: kinds::OtherArn = "StaticIpArn",
    static_ip_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "StaticIpArn",
))]
#[formwork(
    stateful, identifier("StaticIpName"), physical_name("StaticIpName"),
    create_only("StaticIpName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("lightsail:GetStaticIp", "lightsail:GetStaticIps"),
)]
#[non_exhaustive]
pub struct StaticIp {
    /// `AttachedTo`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-staticip.html#cfn-lightsail-staticip-attachedto)
    #[formwork(name = "AttachedTo")]
    pub attached_to: Prop<String>,
    /// `StaticIpName`, required: text, matching `^\w[\w\-]*\w$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-staticip.html#cfn-lightsail-staticip-staticipname)
    #[formwork(name = "StaticIpName", required, pattern = r"^\w[\w\-]*\w$")]
    pub static_ip_name: Prop<String>,
}
