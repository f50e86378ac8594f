// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DeviceFarm::VPCEConfiguration` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::device_pool::Tag;
pub use super::device_pool::TagBuilder;

/// `AWS::DeviceFarm::VPCEConfiguration`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-vpceconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DeviceFarm::VPCEConfiguration", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("devicefarm:GetVPCEConfiguration", "devicefarm:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct VpceConfiguration {
    /// `ServiceDnsName`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-vpceconfiguration.html#cfn-devicefarm-vpceconfiguration-servicednsname)
    #[formwork(name = "ServiceDnsName", required, min_length = 1, max_length = 2048)]
    pub service_dns_name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-vpceconfiguration.html#cfn-devicefarm-vpceconfiguration-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VpceConfigurationDescription`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-vpceconfiguration.html#cfn-devicefarm-vpceconfiguration-vpceconfigurationdescription)
    #[formwork(name = "VpceConfigurationDescription", min_length = 1, max_length = 2048)]
    pub vpce_configuration_description: Prop<String>,
    /// `VpceConfigurationName`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-vpceconfiguration.html#cfn-devicefarm-vpceconfiguration-vpceconfigurationname)
    #[formwork(name = "VpceConfigurationName", required, min_length = 1, max_length = 1024)]
    pub vpce_configuration_name: Prop<String>,
    /// `VpceServiceName`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-vpceconfiguration.html#cfn-devicefarm-vpceconfiguration-vpceservicename)
    #[formwork(name = "VpceServiceName", required, min_length = 1, max_length = 2048)]
    pub vpce_service_name: Prop<String>,
}
