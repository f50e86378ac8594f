// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GlobalAccelerator::CrossAccountAttachment` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property};

pub use super::accelerator::Tag;
pub use super::accelerator::TagBuilder;

/// `AWS::GlobalAccelerator::CrossAccountAttachment`.
///
/// `Ref` gives its `AttachmentArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-crossaccountattachment.html>
#[derive(formwork::Resource)]
#[formwork(type_name = "AWS::GlobalAccelerator::CrossAccountAttachment", reference = kinds::OtherArn)]
#[formwork(attributes(
    attachment_arn: kinds::OtherArn = "AttachmentArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("AttachmentArn"), write_only("Resources/*/Region"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions(
        "globalaccelerator:DescribeCrossAccountAttachment", "globalaccelerator:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct CrossAccountAttachment {
    /// `Name`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9_-]{0,64}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-crossaccountattachment.html#cfn-globalaccelerator-crossaccountattachment-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9_-]{0,64}$")]
    pub name: Prop<String>,
    /// `Principals`: a list; each text, at most 256 characters, matching `^(^\d{12}$|arn:.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-crossaccountattachment.html#cfn-globalaccelerator-crossaccountattachment-principals)
    #[formwork(name = "Principals", items(max_length = 256, pattern = r"^(^\d{12}$|arn:.*)$"))]
    pub principals: Prop<Vec<String>>,
    /// `Resources`: a list; each `Resource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-crossaccountattachment.html#cfn-globalaccelerator-crossaccountattachment-resources)
    #[formwork(name = "Resources")]
    pub resources: Prop<Vec<Resource>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-crossaccountattachment.html#cfn-globalaccelerator-crossaccountattachment-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::GlobalAccelerator::CrossAccountAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct Resource {
    /// `Cidr`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-globalaccelerator-crossaccountattachment-resource.html#cfn-globalaccelerator-crossaccountattachment-resource-cidr)
    #[formwork(name = "Cidr", max_length = 255)]
    pub cidr: Prop<String>,
    /// `EndpointId`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-globalaccelerator-crossaccountattachment-resource.html#cfn-globalaccelerator-crossaccountattachment-resource-endpointid)
    #[formwork(name = "EndpointId", max_length = 255)]
    pub endpoint_id: Prop<String>,
    /// `Region`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-globalaccelerator-crossaccountattachment-resource.html#cfn-globalaccelerator-crossaccountattachment-resource-region)
    #[formwork(name = "Region", max_length = 255)]
    pub region: Prop<String>,
}
