// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EMRContainers::VirtualCluster` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::security_configuration::ContainerProviderType;
pub use super::security_configuration::Tag;
pub use super::security_configuration::TagBuilder;

/// `AWS::EMRContainers::VirtualCluster`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrcontainers-virtualcluster.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::EMRContainers::VirtualCluster",
    reference = kinds::EmrContainersVirtualClusterId,
)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::EmrContainersVirtualClusterId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::EmrContainersVirtualClusterId = Ref,
    accepts::EmrContainersVirtualClusterId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    create_only("ContainerProvider", "Name", "SecurityConfigurationId", "SessionEnabled"),
    absent_from(
        "ap-east-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ca-west-1", "mx-central-1",
    ),
    read_permissions("emr-containers:DescribeVirtualCluster"),
)]
#[non_exhaustive]
pub struct VirtualCluster {
    /// `ContainerProvider`, required: `ContainerProvider`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrcontainers-virtualcluster.html#cfn-emrcontainers-virtualcluster-containerprovider)
    #[formwork(name = "ContainerProvider", required)]
    pub container_provider: Prop<ContainerProvider>,
    /// `Name`, required: text, 1 to 64 characters, matching `[\.\-_/#A-Za-z0-9]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrcontainers-virtualcluster.html#cfn-emrcontainers-virtualcluster-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = r"[\.\-_/#A-Za-z0-9]+")]
    pub name: Prop<String>,
    /// `SecurityConfigurationId`: `EmrContainersSecurityConfigurationId`, 1 to 64 characters, matching `[0-9a-z]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrcontainers-virtualcluster.html#cfn-emrcontainers-virtualcluster-securityconfigurationid)
    #[formwork(name = "SecurityConfigurationId", min_length = 1, max_length = 64, pattern = "[0-9a-z]+")]
    pub security_configuration_id: Prop<accepts::EmrContainersSecurityConfigurationId>,
    /// `SessionEnabled`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrcontainers-virtualcluster.html#cfn-emrcontainers-virtualcluster-sessionenabled)
    #[formwork(name = "SessionEnabled")]
    pub session_enabled: Prop<bool>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrcontainers-virtualcluster.html#cfn-emrcontainers-virtualcluster-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::EMRContainers::VirtualCluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContainerInfo {
    /// `EksInfo`, required: `EksInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-virtualcluster-containerinfo.html#cfn-emrcontainers-virtualcluster-containerinfo-eksinfo)
    #[formwork(name = "EksInfo", required)]
    pub eks_info: Prop<EksInfo>,
}

/// An object within `AWS::EMRContainers::VirtualCluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContainerProvider {
    /// `Id`, required: text, 1 to 100 characters, matching `^[0-9A-Za-z][A-Za-z0-9\-_]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-virtualcluster-containerprovider.html#cfn-emrcontainers-virtualcluster-containerprovider-id)
    #[formwork(
        name = "Id", required, min_length = 1, max_length = 100,
        pattern = r"^[0-9A-Za-z][A-Za-z0-9\-_]*",
    )]
    pub id: Prop<String>,
    /// `Info`, required: `ContainerInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-virtualcluster-containerprovider.html#cfn-emrcontainers-virtualcluster-containerprovider-info)
    #[formwork(name = "Info", required)]
    pub info: Prop<ContainerInfo>,
    /// `Type`, required: `ContainerProviderType`. Variants: `Eks`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-virtualcluster-containerprovider.html#cfn-emrcontainers-virtualcluster-containerprovider-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ContainerProviderType>,
}

/// An object within `AWS::EMRContainers::VirtualCluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksInfo {
    /// `Namespace`, required: text, 1 to 63 characters, matching `[a-z0-9]([-a-z0-9]*[a-z0-9])?`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-virtualcluster-eksinfo.html#cfn-emrcontainers-virtualcluster-eksinfo-namespace)
    #[formwork(
        name = "Namespace", required, min_length = 1, max_length = 63,
        pattern = "[a-z0-9]([-a-z0-9]*[a-z0-9])?",
    )]
    pub namespace: Prop<String>,
}
