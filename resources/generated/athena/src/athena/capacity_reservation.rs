// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Athena::CapacityReservation` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Athena::CapacityReservation`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-capacityreservation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Athena::CapacityReservation", reference = kinds::OtherArn)]
#[formwork(attributes(
    allocated_dpus: i64 = "AllocatedDpus",
    arn: kinds::OtherArn = "Arn",
    creation_time: String = "CreationTime",
    last_successful_allocation_time: String = "LastSuccessfulAllocationTime",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("Name"), create_only("Name"),
    absent_from(
        "ap-southeast-6", "cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "athena:GetCapacityReservation", "athena:GetCapacityAssignmentConfiguration",
        "athena:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct CapacityReservation {
    /// `CapacityAssignmentConfiguration`: `CapacityAssignmentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-capacityreservation.html#cfn-athena-capacityreservation-capacityassignmentconfiguration)
    #[formwork(name = "CapacityAssignmentConfiguration")]
    pub capacity_assignment_configuration: Prop<CapacityAssignmentConfiguration>,
    /// `Name`, required: text, matching `[a-zA-Z0-9._-]{1,128}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-capacityreservation.html#cfn-athena-capacityreservation-name)
    #[formwork(name = "Name", required, pattern = "[a-zA-Z0-9._-]{1,128}")]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-capacityreservation.html#cfn-athena-capacityreservation-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetDpus`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-capacityreservation.html#cfn-athena-capacityreservation-targetdpus)
    #[formwork(name = "TargetDpus", required, min = 1)]
    pub target_dpus: Prop<i64>,
}

/// An object within `AWS::Athena::CapacityReservation`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapacityAssignment {
    /// `WorkgroupNames`, required: a list; each text, matching `[a-zA-Z0-9._-]{1,128}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-capacityreservation-capacityassignment.html#cfn-athena-capacityreservation-capacityassignment-workgroupnames)
    #[formwork(name = "WorkgroupNames", required, items(pattern = "[a-zA-Z0-9._-]{1,128}"))]
    pub workgroup_names: Prop<Vec<String>>,
}

/// An object within `AWS::Athena::CapacityReservation`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapacityAssignmentConfiguration {
    /// `CapacityAssignments`, required: a list; each `CapacityAssignment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-capacityreservation-capacityassignmentconfiguration.html#cfn-athena-capacityreservation-capacityassignmentconfiguration-capacityassignments)
    #[formwork(name = "CapacityAssignments", required)]
    pub capacity_assignments: Prop<Vec<CapacityAssignment>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
