// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EMR::InstanceFleetConfig` and its property types.

use crate::accepts;
use formwork::{Map, Prop, Property, Resource};

pub use super::cluster::EbsBlockDeviceConfig;
pub use super::cluster::EbsBlockDeviceConfigBuilder;
pub use super::cluster::EbsConfiguration;
pub use super::cluster::InstanceFleetResizingSpecifications;
pub use super::cluster::OnDemandCapacityReservationOptions;
pub use super::cluster::OnDemandProvisioningSpecification;
pub use super::cluster::OnDemandProvisioningSpecificationBuilder;
pub use super::cluster::OnDemandResizingSpecification;
pub use super::cluster::SpotResizingSpecification;
pub use super::cluster::VolumeSpecification;
pub use super::cluster::VolumeSpecificationBuilder;

/// `AWS::EMR::InstanceFleetConfig`.
///
/// `Ref` gives its `InstanceFleetId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-instancefleetconfig.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EMR::InstanceFleetConfig")]
#[formwork(attributes(
    instance_fleet_id: String = "InstanceFleetId",
))]
#[formwork(
    identifier("ClusterId", "InstanceFleetId"),
    create_only("ClusterId", "InstanceFleetType", "LaunchSpecifications", "Name"),
    write_only(
        "InstanceTypeConfigs/*/EbsConfiguration/EbsBlockDeviceConfigs/*/VolumesPerInstance",
    ),
    ref_properties("InstanceFleetId"), read_permissions("elasticmapreduce:ListInstanceFleets"),
)]
#[non_exhaustive]
pub struct InstanceFleetConfig {
    /// `ClusterId`, required: `EmrClusterId`, at most 256 characters. A change replaces the resource.
    #[formwork(name = "ClusterId", required, max_length = 256)]
    pub cluster_id: Prop<accepts::EmrClusterId>,
    /// `InstanceFleetType`, required: text. A change replaces the resource.
    #[formwork(name = "InstanceFleetType", required)]
    pub instance_fleet_type: Prop<String>,
    /// `InstanceTypeConfigs`: a list; each `InstanceTypeConfig`.
    #[formwork(name = "InstanceTypeConfigs")]
    pub instance_type_configs: Prop<Vec<InstanceTypeConfig>>,
    /// `LaunchSpecifications`: `InstanceFleetProvisioningSpecifications`. A change replaces the resource.
    #[formwork(name = "LaunchSpecifications")]
    pub launch_specifications: Prop<InstanceFleetProvisioningSpecifications>,
    /// `Name`: text. A change replaces the resource.
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `ResizeSpecifications`: `InstanceFleetResizingSpecifications`.
    #[formwork(name = "ResizeSpecifications")]
    pub resize_specifications: Prop<InstanceFleetResizingSpecifications>,
    /// `TargetOnDemandCapacity`: an integer.
    #[formwork(name = "TargetOnDemandCapacity")]
    pub target_on_demand_capacity: Prop<i64>,
    /// `TargetSpotCapacity`: an integer.
    #[formwork(name = "TargetSpotCapacity")]
    pub target_spot_capacity: Prop<i64>,
}

/// An object within `AWS::EMR::InstanceFleetConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApplicationConfiguration {
    /// `Classification`: text.
    #[formwork(name = "Classification")]
    pub classification: Prop<String>,
    /// `ConfigurationProperties`: a map, keys matching `[a-zA-Z0-9]+`; each text.
    #[formwork(name = "ConfigurationProperties", key_pattern = "[a-zA-Z0-9]+")]
    pub configuration_properties: Prop<Map<String>>,
    /// `Configurations`: a list; each `ApplicationConfiguration`.
    #[formwork(name = "Configurations")]
    pub configurations: Prop<Vec<ApplicationConfiguration>>,
}

/// An object within `AWS::EMR::InstanceFleetConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceFleetProvisioningSpecifications {
    /// `OnDemandSpecification`: `OnDemandProvisioningSpecification`.
    #[formwork(name = "OnDemandSpecification")]
    pub on_demand_specification: Prop<OnDemandProvisioningSpecification>,
    /// `SpotSpecification`: `SpotProvisioningSpecification`.
    #[formwork(name = "SpotSpecification")]
    pub spot_specification: Prop<SpotProvisioningSpecification>,
}

/// An object within `AWS::EMR::InstanceFleetConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceTypeConfig {
    /// `BidPrice`: text.
    #[formwork(name = "BidPrice")]
    pub bid_price: Prop<String>,
    /// `BidPriceAsPercentageOfOnDemandPrice`: a number.
    #[formwork(name = "BidPriceAsPercentageOfOnDemandPrice")]
    pub bid_price_as_percentage_of_on_demand_price: Prop<f64>,
    /// `Configurations`: a list; each `ApplicationConfiguration`.
    #[formwork(name = "Configurations")]
    pub configurations: Prop<Vec<ApplicationConfiguration>>,
    /// `CustomAmiId`: `ImageId`.
    #[formwork(name = "CustomAmiId")]
    pub custom_ami_id: Prop<accepts::ImageId>,
    /// `EbsConfiguration`: `EbsConfiguration`.
    #[formwork(name = "EbsConfiguration")]
    pub ebs_configuration: Prop<EbsConfiguration>,
    /// `InstanceType`, required: text.
    #[formwork(name = "InstanceType", required)]
    pub instance_type: Prop<String>,
    /// `Priority`: a number.
    #[formwork(name = "Priority")]
    pub priority: Prop<f64>,
    /// `WeightedCapacity`: an integer.
    #[formwork(name = "WeightedCapacity")]
    pub weighted_capacity: Prop<i64>,
}

/// An object within `AWS::EMR::InstanceFleetConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpotProvisioningSpecification {
    /// `AllocationStrategy`: text.
    #[formwork(name = "AllocationStrategy")]
    pub allocation_strategy: Prop<String>,
    /// `BlockDurationMinutes`: an integer.
    #[formwork(name = "BlockDurationMinutes")]
    pub block_duration_minutes: Prop<i64>,
    /// `TimeoutAction`, required: text.
    #[formwork(name = "TimeoutAction", required)]
    pub timeout_action: Prop<String>,
    /// `TimeoutDurationMinutes`, required: an integer.
    #[formwork(name = "TimeoutDurationMinutes", required)]
    pub timeout_duration_minutes: Prop<i64>,
}
