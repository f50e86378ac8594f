// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DirectConnect::ResiliencyGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::connection::Tag;
pub use super::connection::TagBuilder;

/// `AWS::DirectConnect::ResiliencyGroup`.
///
/// `Ref` gives its `ResiliencyGroupArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-resiliencygroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DirectConnect::ResiliencyGroup", reference = kinds::OtherArn)]
#[formwork(attributes(
    resiliency_group_arn: kinds::OtherArn = "ResiliencyGroupArn",
    resiliency_group_id: kinds::OtherId = "ResiliencyGroupId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ResiliencyGroupArn"), create_only("IntendedResiliencyModel"),
    write_only("IntendedResiliencyModel"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions(
        "directconnect:GetResiliencyGroup", "directconnect:ListResiliencyGroupAssociations",
    ),
)]
#[non_exhaustive]
pub struct ResiliencyGroup {
    /// `ConnectionArns`: a list without repeats, at most 50 items; each `DirectConnectConnectionArn`, matching `^arn:aws[a-z-]*:directconnect:[a-z0-9-]+:[0-9]{12}:dxcon/dxcon-[a-z0-9]{8,21}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-resiliencygroup.html#cfn-directconnect-resiliencygroup-connectionarns)
    #[formwork(
        name = "ConnectionArns", max_items = 50, unique_items,
        items(pattern = "^arn:aws[a-z-]*:directconnect:[a-z0-9-]+:[0-9]{12}:dxcon/dxcon-[a-z0-9]{8,21}$"),
    )]
    pub connection_arns: Prop<Vec<accepts::DirectConnectConnectionArn>>,
    /// `IntendedResiliencyModel`: `IntendedResiliencyModel`. Variants: `MaximumResiliency`, `HighResiliency`, `BasicResiliency`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-resiliencygroup.html#cfn-directconnect-resiliencygroup-intendedresiliencymodel)
    #[formwork(name = "IntendedResiliencyModel")]
    pub intended_resiliency_model: Prop<IntendedResiliencyModel>,
    /// `ResiliencyGroupName`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9_\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-resiliencygroup.html#cfn-directconnect-resiliencygroup-resiliencygroupname)
    #[formwork(
        name = "ResiliencyGroupName", required, min_length = 1, max_length = 255,
        pattern = r"^[a-zA-Z0-9_\-]+$",
    )]
    pub resiliency_group_name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-resiliencygroup.html#cfn-directconnect-resiliencygroup-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::DirectConnect::ResiliencyGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IntendedResiliencyModel {
    /// `maximum-resiliency`
    #[formwork(name = "maximum-resiliency")]
    MaximumResiliency,
    /// `high-resiliency`
    #[formwork(name = "high-resiliency")]
    HighResiliency,
    /// `basic-resiliency`
    #[formwork(name = "basic-resiliency")]
    BasicResiliency,
}
