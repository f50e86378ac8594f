// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IAM::VirtualMFADevice` and its property types.

use formwork::{Prop, Resource};

pub use super::oidc_provider::Tag;
pub use super::oidc_provider::TagBuilder;

/// `AWS::IAM::VirtualMFADevice`.
///
/// `Ref` gives its `SerialNumber`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-virtualmfadevice.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IAM::VirtualMFADevice")]
#[formwork(attributes(
    serial_number: String = "SerialNumber",
))]
#[formwork(
    stateful, tags = "Tags", identifier("SerialNumber"),
    create_only("Path", "VirtualMfaDeviceName"),
    absent_from(
        "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-2", "il-central-1",
        "me-central-1", "mx-central-1",
    ),
    read_permissions("iam:ListVirtualMFADevices"),
)]
#[non_exhaustive]
pub struct VirtualMfaDevice {
    /// `Path`: text, 1 to 512 characters, matching `(\u002F)|(\u002F[\u0021-\u007F]+\u002F)`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-virtualmfadevice.html#cfn-iam-virtualmfadevice-path)
    #[formwork(
        name = "Path", min_length = 1, max_length = 512,
        pattern = r"(\u002F)|(\u002F[\u0021-\u007F]+\u002F)",
    )]
    pub path: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-virtualmfadevice.html#cfn-iam-virtualmfadevice-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `Users`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-virtualmfadevice.html#cfn-iam-virtualmfadevice-users)
    #[formwork(name = "Users", required)]
    pub users: Prop<Vec<String>>,
    /// `VirtualMfaDeviceName`: text, 1 to 226 characters, matching `[\w+=,.@-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-virtualmfadevice.html#cfn-iam-virtualmfadevice-virtualmfadevicename)
    #[formwork(name = "VirtualMfaDeviceName", min_length = 1, max_length = 226, pattern = r"[\w+=,.@-]+")]
    pub virtual_mfa_device_name: Prop<String>,
}
