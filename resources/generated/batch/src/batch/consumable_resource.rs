// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Batch::ConsumableResource` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Resource};

/// `AWS::Batch::ConsumableResource`.
///
/// `Ref` gives its `ConsumableResourceArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-consumableresource.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Batch::ConsumableResource", reference = kinds::BatchConsumableResourceArn)]
#[formwork(attributes(
    available_quantity: i64 = "AvailableQuantity",
    consumable_resource_arn: kinds::BatchConsumableResourceArn = "ConsumableResourceArn",
    created_at: i64 = "CreatedAt",
    in_use_quantity: i64 = "InUseQuantity",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::BatchConsumableResourceArn = Ref,
    accepts::BatchConsumableResourceArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ConsumableResourceArn"), physical_name("ConsumableResourceName"),
    create_only("ConsumableResourceName", "ResourceType"),
    read_permissions("Batch:DescribeConsumableResource"),
)]
#[non_exhaustive]
pub struct ConsumableResource {
    /// `ConsumableResourceName`: text, matching `^[a-zA-Z0-9_-]{1,128}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-consumableresource.html#cfn-batch-consumableresource-consumableresourcename)
    #[formwork(name = "ConsumableResourceName", pattern = "^[a-zA-Z0-9_-]{1,128}$")]
    pub consumable_resource_name: Prop<String>,
    /// `ResourceType`, required: `ResourceType`. Variants: `Replenishable`, `NonReplenishable`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-consumableresource.html#cfn-batch-consumableresource-resourcetype)
    #[formwork(name = "ResourceType", required)]
    pub resource_type: Prop<ResourceType>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-consumableresource.html#cfn-batch-consumableresource-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
    /// `TotalQuantity`, required: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-consumableresource.html#cfn-batch-consumableresource-totalquantity)
    #[formwork(name = "TotalQuantity", required, min = 0)]
    pub total_quantity: Prop<i64>,
}

/// The listed values of some text within `AWS::Batch::ConsumableResource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResourceType {
    /// `REPLENISHABLE`
    #[formwork(name = "REPLENISHABLE")]
    Replenishable,
    /// `NON_REPLENISHABLE`
    #[formwork(name = "NON_REPLENISHABLE")]
    NonReplenishable,
}
