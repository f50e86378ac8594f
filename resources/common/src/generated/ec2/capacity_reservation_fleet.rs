// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::CapacityReservationFleet` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

pub use super::capacity_reservation::InstancePlatform;
pub use super::capacity_reservation::ResourceType;
pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;
pub use super::capacity_reservation::TagSpecification;

/// `AWS::EC2::CapacityReservationFleet`.
///
/// `Ref` gives its `CapacityReservationFleetId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacityreservationfleet.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::CapacityReservationFleet", reference = kinds::OtherId)]
#[formwork(attributes(
    capacity_reservation_fleet_id: kinds::OtherId = "CapacityReservationFleetId",
))]
#[formwork(
    stateful, tags = "TagSpecifications/*/Tags", identifier("CapacityReservationFleetId"),
    create_only(
        "AllocationStrategy", "EndDate", "InstanceMatchCriteria", "InstanceTypeSpecifications", "Tenancy",
    ),
    write_only("NoRemoveEndDate", "RemoveEndDate"),
    read_permissions(
        "ec2:DescribeCapacityReservationFleets", "ec2:DescribeInstances",
        "ec2:DescribeCapacityReservations",
    ),
)]
#[non_exhaustive]
pub struct CapacityReservationFleet {
    /// `AllocationStrategy`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacityreservationfleet.html#cfn-ec2-capacityreservationfleet-allocationstrategy)
    #[formwork(name = "AllocationStrategy")]
    pub allocation_strategy: Prop<String>,
    /// `EndDate`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacityreservationfleet.html#cfn-ec2-capacityreservationfleet-enddate)
    #[formwork(name = "EndDate")]
    pub end_date: Prop<String>,
    /// `InstanceMatchCriteria`: `InstanceMatchCriteria`. Variants: `Open`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacityreservationfleet.html#cfn-ec2-capacityreservationfleet-instancematchcriteria)
    #[formwork(name = "InstanceMatchCriteria")]
    pub instance_match_criteria: Prop<InstanceMatchCriteria>,
    /// `InstanceTypeSpecifications`: a list without repeats, at most 50 items; each `InstanceTypeSpecification`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacityreservationfleet.html#cfn-ec2-capacityreservationfleet-instancetypespecifications)
    #[formwork(name = "InstanceTypeSpecifications", max_items = 50, unique_items)]
    pub instance_type_specifications: Prop<Vec<InstanceTypeSpecification>>,
    /// `NoRemoveEndDate`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacityreservationfleet.html#cfn-ec2-capacityreservationfleet-noremoveenddate)
    #[formwork(name = "NoRemoveEndDate")]
    pub no_remove_end_date: Prop<bool>,
    /// `RemoveEndDate`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacityreservationfleet.html#cfn-ec2-capacityreservationfleet-removeenddate)
    #[formwork(name = "RemoveEndDate")]
    pub remove_end_date: Prop<bool>,
    /// `TagSpecifications`: a list; each `TagSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacityreservationfleet.html#cfn-ec2-capacityreservationfleet-tagspecifications)
    #[formwork(name = "TagSpecifications")]
    pub tag_specifications: Prop<Vec<TagSpecification>>,
    /// `Tenancy`: `Tenancy`. Variants: `Default`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacityreservationfleet.html#cfn-ec2-capacityreservationfleet-tenancy)
    #[formwork(name = "Tenancy")]
    pub tenancy: Prop<Tenancy>,
    /// `TotalTargetCapacity`: an integer, 1 to 25000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacityreservationfleet.html#cfn-ec2-capacityreservationfleet-totaltargetcapacity)
    #[formwork(name = "TotalTargetCapacity", min = 1, max = 25000)]
    pub total_target_capacity: Prop<i64>,
}

/// The listed values of some text within `AWS::EC2::CapacityReservationFleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InstanceMatchCriteria {
    /// `open`
    #[formwork(name = "open")]
    Open,
}

/// An object within `AWS::EC2::CapacityReservationFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceTypeSpecification {
    /// `AvailabilityZone`: `AvailabilityZoneName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-capacityreservationfleet-instancetypespecification.html#cfn-ec2-capacityreservationfleet-instancetypespecification-availabilityzone)
    #[formwork(name = "AvailabilityZone")]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `AvailabilityZoneId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-capacityreservationfleet-instancetypespecification.html#cfn-ec2-capacityreservationfleet-instancetypespecification-availabilityzoneid)
    #[formwork(name = "AvailabilityZoneId")]
    pub availability_zone_id: Prop<String>,
    /// `EbsOptimized`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-capacityreservationfleet-instancetypespecification.html#cfn-ec2-capacityreservationfleet-instancetypespecification-ebsoptimized)
    #[formwork(name = "EbsOptimized")]
    pub ebs_optimized: Prop<bool>,
    /// `InstancePlatform`: `InstancePlatform`. Variants: `LinuxWithSqlServerEnterprise`, `LinuxWithSqlServerStandard`, `LinuxWithSqlServerWeb`, `LinuxUnix`, `RhelWithHa`, `RhelWithHaAndSqlServerEnterprise`, `RhelWithHaAndSqlServerStandard`, `RhelWithSqlServerEnterprise`, `RhelWithSqlServerStandard`, `RhelWithSqlServerWeb`, `RedHatEnterpriseLinux`, `SuseLinux` and 6 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-capacityreservationfleet-instancetypespecification.html#cfn-ec2-capacityreservationfleet-instancetypespecification-instanceplatform)
    #[formwork(name = "InstancePlatform")]
    pub instance_platform: Prop<InstancePlatform>,
    /// `InstanceType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-capacityreservationfleet-instancetypespecification.html#cfn-ec2-capacityreservationfleet-instancetypespecification-instancetype)
    #[formwork(name = "InstanceType")]
    pub instance_type: Prop<String>,
    /// `Priority`: an integer, 0 to 999. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-capacityreservationfleet-instancetypespecification.html#cfn-ec2-capacityreservationfleet-instancetypespecification-priority)
    #[formwork(name = "Priority", min = 0, max = 999)]
    pub priority: Prop<i64>,
    /// `Weight`: a number, 0.001 to 99.999. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-capacityreservationfleet-instancetypespecification.html#cfn-ec2-capacityreservationfleet-instancetypespecification-weight)
    #[formwork(name = "Weight", min = 0.001, max = 99.999)]
    pub weight: Prop<f64>,
}

/// The listed values of some text within `AWS::EC2::CapacityReservationFleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Tenancy {
    /// `default`
    #[formwork(name = "default")]
    Default,
}
