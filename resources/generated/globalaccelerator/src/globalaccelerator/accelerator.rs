// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GlobalAccelerator::Accelerator` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::GlobalAccelerator::Accelerator`.
///
/// `Ref` gives its `AcceleratorArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-accelerator.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::GlobalAccelerator::Accelerator",
    reference = kinds::GlobalAcceleratorAcceleratorArn,
)]
#[formwork(attributes(
    accelerator_arn: kinds::GlobalAcceleratorAcceleratorArn = "AcceleratorArn",
    dns_name: String = "DnsName",
    dual_stack_dns_name: String = "DualStackDnsName",
    ipv4_addresses: Vec<String> = "Ipv4Addresses",
    ipv6_addresses: Vec<String> = "Ipv6Addresses",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::GlobalAcceleratorAcceleratorArn = Ref,
    accepts::GlobalAcceleratorAcceleratorArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("AcceleratorArn"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions(
        "globalaccelerator:DescribeAccelerator", "globalaccelerator:DescribeAcceleratorAttributes",
        "globalaccelerator:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Accelerator {
    /// `Enabled`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-accelerator.html#cfn-globalaccelerator-accelerator-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `FlowLogsEnabled`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-accelerator.html#cfn-globalaccelerator-accelerator-flowlogsenabled)
    #[formwork(name = "FlowLogsEnabled")]
    pub flow_logs_enabled: Prop<bool>,
    /// `FlowLogsS3Bucket`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-accelerator.html#cfn-globalaccelerator-accelerator-flowlogss3bucket)
    #[formwork(name = "FlowLogsS3Bucket", max_length = 255)]
    pub flow_logs_s3_bucket: Prop<String>,
    /// `FlowLogsS3Prefix`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-accelerator.html#cfn-globalaccelerator-accelerator-flowlogss3prefix)
    #[formwork(name = "FlowLogsS3Prefix", max_length = 255)]
    pub flow_logs_s3_prefix: Prop<String>,
    /// `IpAddressType`: `IpAddressType`. Variants: `Ipv4`, `DualStack`. Default: `IPV4`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-accelerator.html#cfn-globalaccelerator-accelerator-ipaddresstype)
    #[formwork(name = "IpAddressType")]
    pub ip_address_type: Prop<IpAddressType>,
    /// `IpAddresses`: a list, at most 2 items; each text, matching `^(?:[0-9]{1,3}\.){3}[0-9]{1,3}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-accelerator.html#cfn-globalaccelerator-accelerator-ipaddresses)
    #[formwork(name = "IpAddresses", max_items = 2, items(pattern = r"^(?:[0-9]{1,3}\.){3}[0-9]{1,3}$"))]
    pub ip_addresses: Prop<Vec<String>>,
    /// `Name`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9_-]{0,64}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-accelerator.html#cfn-globalaccelerator-accelerator-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9_-]{0,64}$")]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-accelerator.html#cfn-globalaccelerator-accelerator-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::GlobalAccelerator::Accelerator`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IpAddressType {
    /// `IPV4`
    #[formwork(name = "IPV4")]
    Ipv4,
    /// `DUAL_STACK`
    #[formwork(name = "DUAL_STACK")]
    DualStack,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 127 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 127)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 255 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 255)]
    pub value: Prop<String>,
}
