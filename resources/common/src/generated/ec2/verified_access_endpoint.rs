// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::VerifiedAccessEndpoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::application_status_check::Tag;
pub use super::application_status_check::TagBuilder;

/// `AWS::EC2::VerifiedAccessEndpoint`.
///
/// `Ref` gives its `VerifiedAccessEndpointId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessendpoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::VerifiedAccessEndpoint", reference = kinds::OtherId)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    device_validation_domain: String = "DeviceValidationDomain",
    endpoint_domain: String = "EndpointDomain",
    last_updated_time: String = "LastUpdatedTime",
    status: String = "Status",
    verified_access_endpoint_id: kinds::OtherId = "VerifiedAccessEndpointId",
    verified_access_instance_id: String = "VerifiedAccessInstanceId",
))]
#[formwork(
    tags = "Tags", identifier("VerifiedAccessEndpointId"),
    create_only(
        "ApplicationDomain", "AttachmentType", "CidrOptions/Cidr", "CidrOptions/Protocol",
        "CidrOptions/SubnetIds", "DomainCertificateArn", "EndpointDomainPrefix", "EndpointType",
        "LoadBalancerOptions/LoadBalancerArn", "NetworkInterfaceOptions/NetworkInterfaceId",
        "RdsOptions/Protocol", "RdsOptions/RdsDbClusterArn", "RdsOptions/RdsDbInstanceArn",
        "RdsOptions/RdsDbProxyArn", "SecurityGroupIds",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-2", "eu-west-3", "me-central-1", "mx-central-1",
    ),
    read_permissions(
        "ec2:DescribeVerifiedAccessEndpoints", "ec2:GetVerifiedAccessEndpointPolicy", "ec2:DescribeTags",
        "kms:DescribeKey", "kms:Decrypt",
    ),
)]
#[non_exhaustive]
pub struct VerifiedAccessEndpoint {
    /// `ApplicationDomain`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessendpoint.html#cfn-ec2-verifiedaccessendpoint-applicationdomain)
    #[formwork(name = "ApplicationDomain")]
    pub application_domain: Prop<String>,
    /// `AttachmentType`, required: `AttachmentType`. Variants: `Vpc`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessendpoint.html#cfn-ec2-verifiedaccessendpoint-attachmenttype)
    #[formwork(name = "AttachmentType", required)]
    pub attachment_type: Prop<AttachmentType>,
    /// `CidrOptions`: `CidrOptions`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessendpoint.html#cfn-ec2-verifiedaccessendpoint-cidroptions)
    #[formwork(name = "CidrOptions")]
    pub cidr_options: Prop<CidrOptions>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessendpoint.html#cfn-ec2-verifiedaccessendpoint-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `DomainCertificateArn`: an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessendpoint.html#cfn-ec2-verifiedaccessendpoint-domaincertificatearn)
    #[formwork(name = "DomainCertificateArn")]
    pub domain_certificate_arn: Prop<AnyArn>,
    /// `EndpointDomainPrefix`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessendpoint.html#cfn-ec2-verifiedaccessendpoint-endpointdomainprefix)
    #[formwork(name = "EndpointDomainPrefix")]
    pub endpoint_domain_prefix: Prop<String>,
    /// `EndpointType`, required: `EndpointType`. Variants: `Cidr`, `LoadBalancer`, `NetworkInterface`, `Rds`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessendpoint.html#cfn-ec2-verifiedaccessendpoint-endpointtype)
    #[formwork(name = "EndpointType", required)]
    pub endpoint_type: Prop<EndpointType>,
    /// `LoadBalancerOptions`: `LoadBalancerOptions`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessendpoint.html#cfn-ec2-verifiedaccessendpoint-loadbalanceroptions)
    #[formwork(name = "LoadBalancerOptions")]
    pub load_balancer_options: Prop<LoadBalancerOptions>,
    /// `NetworkInterfaceOptions`: `NetworkInterfaceOptions`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessendpoint.html#cfn-ec2-verifiedaccessendpoint-networkinterfaceoptions)
    #[formwork(name = "NetworkInterfaceOptions")]
    pub network_interface_options: Prop<NetworkInterfaceOptions>,
    /// `PolicyDocument`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessendpoint.html#cfn-ec2-verifiedaccessendpoint-policydocument)
    #[formwork(name = "PolicyDocument")]
    pub policy_document: Prop<String>,
    /// `PolicyEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessendpoint.html#cfn-ec2-verifiedaccessendpoint-policyenabled)
    #[formwork(name = "PolicyEnabled")]
    pub policy_enabled: Prop<bool>,
    /// `RdsOptions`: `RdsOptions`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessendpoint.html#cfn-ec2-verifiedaccessendpoint-rdsoptions)
    #[formwork(name = "RdsOptions")]
    pub rds_options: Prop<RdsOptions>,
    /// `SecurityGroupIds`: a list without repeats; each `SecurityGroupId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessendpoint.html#cfn-ec2-verifiedaccessendpoint-securitygroupids)
    #[formwork(name = "SecurityGroupIds", unique_items)]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SseSpecification`: `SseSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessendpoint.html#cfn-ec2-verifiedaccessendpoint-ssespecification)
    #[formwork(name = "SseSpecification")]
    pub sse_specification: Prop<SseSpecification>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessendpoint.html#cfn-ec2-verifiedaccessendpoint-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VerifiedAccessGroupId`, required: `Ec2VerifiedAccessGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessendpoint.html#cfn-ec2-verifiedaccessendpoint-verifiedaccessgroupid)
    #[formwork(name = "VerifiedAccessGroupId", required)]
    pub verified_access_group_id: Prop<accepts::Ec2VerifiedAccessGroupId>,
}

/// The listed values of some text within `AWS::EC2::VerifiedAccessEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AttachmentType {
    /// `vpc`
    #[formwork(name = "vpc")]
    Vpc,
}

/// An object within `AWS::EC2::VerifiedAccessEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct CidrOptions {
    /// `Cidr`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessendpoint-cidroptions.html#cfn-ec2-verifiedaccessendpoint-cidroptions-cidr)
    #[formwork(name = "Cidr")]
    pub cidr: Prop<String>,
    /// `PortRanges`: a list without repeats; each `PortRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessendpoint-cidroptions.html#cfn-ec2-verifiedaccessendpoint-cidroptions-portranges)
    #[formwork(name = "PortRanges", unique_items)]
    pub port_ranges: Prop<Vec<PortRange>>,
    /// `Protocol`: `Protocol`. Variants: `Http`, `Https`, `Tcp`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessendpoint-cidroptions.html#cfn-ec2-verifiedaccessendpoint-cidroptions-protocol)
    #[formwork(name = "Protocol")]
    pub protocol: Prop<Protocol>,
    /// `SubnetIds`: a list without repeats; each `SubnetId`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessendpoint-cidroptions.html#cfn-ec2-verifiedaccessendpoint-cidroptions-subnetids)
    #[formwork(name = "SubnetIds", unique_items)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
}

/// The listed values of some text within `AWS::EC2::VerifiedAccessEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EndpointType {
    /// `cidr`
    #[formwork(name = "cidr")]
    Cidr,
    /// `load-balancer`
    #[formwork(name = "load-balancer")]
    LoadBalancer,
    /// `network-interface`
    #[formwork(name = "network-interface")]
    NetworkInterface,
    /// `rds`
    #[formwork(name = "rds")]
    Rds,
}

/// An object within `AWS::EC2::VerifiedAccessEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoadBalancerOptions {
    /// `LoadBalancerArn`: an ARN. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessendpoint-loadbalanceroptions.html#cfn-ec2-verifiedaccessendpoint-loadbalanceroptions-loadbalancerarn)
    #[formwork(name = "LoadBalancerArn")]
    pub load_balancer_arn: Prop<AnyArn>,
    /// `Port`: an integer, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessendpoint-loadbalanceroptions.html#cfn-ec2-verifiedaccessendpoint-loadbalanceroptions-port)
    #[formwork(name = "Port", min = 1, max = 65535)]
    pub port: Prop<i64>,
    /// `PortRanges`: a list without repeats; each `PortRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessendpoint-loadbalanceroptions.html#cfn-ec2-verifiedaccessendpoint-loadbalanceroptions-portranges)
    #[formwork(name = "PortRanges", unique_items)]
    pub port_ranges: Prop<Vec<PortRange>>,
    /// `Protocol`: `Protocol`. Variants: `Http`, `Https`, `Tcp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessendpoint-loadbalanceroptions.html#cfn-ec2-verifiedaccessendpoint-loadbalanceroptions-protocol)
    #[formwork(name = "Protocol")]
    pub protocol: Prop<Protocol>,
    /// `SubnetIds`: a list without repeats; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessendpoint-loadbalanceroptions.html#cfn-ec2-verifiedaccessendpoint-loadbalanceroptions-subnetids)
    #[formwork(name = "SubnetIds", unique_items)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
}

/// An object within `AWS::EC2::VerifiedAccessEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct NetworkInterfaceOptions {
    /// `NetworkInterfaceId`: `NetworkInterfaceId`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessendpoint-networkinterfaceoptions.html#cfn-ec2-verifiedaccessendpoint-networkinterfaceoptions-networkinterfaceid)
    #[formwork(name = "NetworkInterfaceId")]
    pub network_interface_id: Prop<accepts::NetworkInterfaceId>,
    /// `Port`: an integer, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessendpoint-networkinterfaceoptions.html#cfn-ec2-verifiedaccessendpoint-networkinterfaceoptions-port)
    #[formwork(name = "Port", min = 1, max = 65535)]
    pub port: Prop<i64>,
    /// `PortRanges`: a list without repeats; each `PortRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessendpoint-networkinterfaceoptions.html#cfn-ec2-verifiedaccessendpoint-networkinterfaceoptions-portranges)
    #[formwork(name = "PortRanges", unique_items)]
    pub port_ranges: Prop<Vec<PortRange>>,
    /// `Protocol`: `Protocol`. Variants: `Http`, `Https`, `Tcp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessendpoint-networkinterfaceoptions.html#cfn-ec2-verifiedaccessendpoint-networkinterfaceoptions-protocol)
    #[formwork(name = "Protocol")]
    pub protocol: Prop<Protocol>,
}

/// An object within `AWS::EC2::VerifiedAccessEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct PortRange {
    /// `FromPort`: an integer, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessendpoint-portrange.html#cfn-ec2-verifiedaccessendpoint-portrange-fromport)
    #[formwork(name = "FromPort", min = 1, max = 65535)]
    pub from_port: Prop<i64>,
    /// `ToPort`: an integer, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessendpoint-portrange.html#cfn-ec2-verifiedaccessendpoint-portrange-toport)
    #[formwork(name = "ToPort", min = 1, max = 65535)]
    pub to_port: Prop<i64>,
}

/// The listed values of some text within `AWS::EC2::VerifiedAccessEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Protocol {
    /// `http`
    #[formwork(name = "http")]
    Http,
    /// `https`
    #[formwork(name = "https")]
    Https,
    /// `tcp`
    #[formwork(name = "tcp")]
    Tcp,
}

/// An object within `AWS::EC2::VerifiedAccessEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct RdsOptions {
    /// `Port`: an integer, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessendpoint-rdsoptions.html#cfn-ec2-verifiedaccessendpoint-rdsoptions-port)
    #[formwork(name = "Port", min = 1, max = 65535)]
    pub port: Prop<i64>,
    /// `Protocol`: `Protocol`. Variants: `Http`, `Https`, `Tcp`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessendpoint-rdsoptions.html#cfn-ec2-verifiedaccessendpoint-rdsoptions-protocol)
    #[formwork(name = "Protocol")]
    pub protocol: Prop<Protocol>,
    /// `RdsDbClusterArn`: an ARN. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessendpoint-rdsoptions.html#cfn-ec2-verifiedaccessendpoint-rdsoptions-rdsdbclusterarn)
    #[formwork(name = "RdsDbClusterArn")]
    pub rds_db_cluster_arn: Prop<AnyArn>,
    /// `RdsDbInstanceArn`: an ARN. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessendpoint-rdsoptions.html#cfn-ec2-verifiedaccessendpoint-rdsoptions-rdsdbinstancearn)
    #[formwork(name = "RdsDbInstanceArn")]
    pub rds_db_instance_arn: Prop<AnyArn>,
    /// `RdsDbProxyArn`: an ARN. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessendpoint-rdsoptions.html#cfn-ec2-verifiedaccessendpoint-rdsoptions-rdsdbproxyarn)
    #[formwork(name = "RdsDbProxyArn")]
    pub rds_db_proxy_arn: Prop<AnyArn>,
    /// `RdsEndpoint`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessendpoint-rdsoptions.html#cfn-ec2-verifiedaccessendpoint-rdsoptions-rdsendpoint)
    #[formwork(name = "RdsEndpoint")]
    pub rds_endpoint: Prop<String>,
    /// `SubnetIds`: a list without repeats; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessendpoint-rdsoptions.html#cfn-ec2-verifiedaccessendpoint-rdsoptions-subnetids)
    #[formwork(name = "SubnetIds", unique_items)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
}

/// An object within `AWS::EC2::VerifiedAccessEndpoint` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SseSpecification {
    /// `CustomerManagedKeyEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessendpoint-ssespecification.html#cfn-ec2-verifiedaccessendpoint-ssespecification-customermanagedkeyenabled)
    #[formwork(name = "CustomerManagedKeyEnabled")]
    pub customer_managed_key_enabled: Prop<bool>,
    /// `KmsKeyArn`: `KeyArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessendpoint-ssespecification.html#cfn-ec2-verifiedaccessendpoint-ssespecification-kmskeyarn)
    #[formwork(name = "KmsKeyArn")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
}
