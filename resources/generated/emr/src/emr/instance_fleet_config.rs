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
    /// `ClusterId`, required: `EmrClusterId`, at most 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-instancefleetconfig.html#cfn-emr-instancefleetconfig-clusterid)
    #[formwork(name = "ClusterId", required, max_length = 256)]
    pub cluster_id: Prop<accepts::EmrClusterId>,
    /// `InstanceFleetType`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-instancefleetconfig.html#cfn-emr-instancefleetconfig-instancefleettype)
    #[formwork(name = "InstanceFleetType", required)]
    pub instance_fleet_type: Prop<String>,
    /// `InstanceTypeConfigs`: a list; each `InstanceTypeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-instancefleetconfig.html#cfn-emr-instancefleetconfig-instancetypeconfigs)
    #[formwork(name = "InstanceTypeConfigs")]
    pub instance_type_configs: Prop<Vec<InstanceTypeConfig>>,
    /// `LaunchSpecifications`: `InstanceFleetProvisioningSpecifications`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-instancefleetconfig.html#cfn-emr-instancefleetconfig-launchspecifications)
    #[formwork(name = "LaunchSpecifications")]
    pub launch_specifications: Prop<InstanceFleetProvisioningSpecifications>,
    /// `Name`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-instancefleetconfig.html#cfn-emr-instancefleetconfig-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `ResizeSpecifications`: `InstanceFleetResizingSpecifications`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-instancefleetconfig.html#cfn-emr-instancefleetconfig-resizespecifications)
    #[formwork(name = "ResizeSpecifications")]
    pub resize_specifications: Prop<InstanceFleetResizingSpecifications>,
    /// `TargetOnDemandCapacity`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-instancefleetconfig.html#cfn-emr-instancefleetconfig-targetondemandcapacity)
    #[formwork(name = "TargetOnDemandCapacity")]
    pub target_on_demand_capacity: Prop<i64>,
    /// `TargetSpotCapacity`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-instancefleetconfig.html#cfn-emr-instancefleetconfig-targetspotcapacity)
    #[formwork(name = "TargetSpotCapacity")]
    pub target_spot_capacity: Prop<i64>,
}

/// An object within `AWS::EMR::InstanceFleetConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApplicationConfiguration {
    /// `Classification`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancefleetconfig-applicationconfiguration.html#cfn-emr-instancefleetconfig-applicationconfiguration-classification)
    #[formwork(name = "Classification")]
    pub classification: Prop<String>,
    /// `ConfigurationProperties`: a map, keys matching `[a-zA-Z0-9]+`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancefleetconfig-applicationconfiguration.html#cfn-emr-instancefleetconfig-applicationconfiguration-configurationproperties)
    #[formwork(name = "ConfigurationProperties", key_pattern = "[a-zA-Z0-9]+")]
    pub configuration_properties: Prop<Map<String>>,
    /// `Configurations`: a list; each `ApplicationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancefleetconfig-applicationconfiguration.html#cfn-emr-instancefleetconfig-applicationconfiguration-configurations)
    #[formwork(name = "Configurations")]
    pub configurations: Prop<Vec<ApplicationConfiguration>>,
}

/// An object within `AWS::EMR::InstanceFleetConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceFleetProvisioningSpecifications {
    /// `OnDemandSpecification`: `OnDemandProvisioningSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancefleetconfig-instancefleetprovisioningspecifications.html#cfn-emr-instancefleetconfig-instancefleetprovisioningspecifications-ondemandspecification)
    #[formwork(name = "OnDemandSpecification")]
    pub on_demand_specification: Prop<OnDemandProvisioningSpecification>,
    /// `SpotSpecification`: `SpotProvisioningSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancefleetconfig-instancefleetprovisioningspecifications.html#cfn-emr-instancefleetconfig-instancefleetprovisioningspecifications-spotspecification)
    #[formwork(name = "SpotSpecification")]
    pub spot_specification: Prop<SpotProvisioningSpecification>,
}

/// An object within `AWS::EMR::InstanceFleetConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceTypeConfig {
    /// `BidPrice`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancefleetconfig-instancetypeconfig.html#cfn-emr-instancefleetconfig-instancetypeconfig-bidprice)
    #[formwork(name = "BidPrice")]
    pub bid_price: Prop<String>,
    /// `BidPriceAsPercentageOfOnDemandPrice`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancefleetconfig-instancetypeconfig.html#cfn-emr-instancefleetconfig-instancetypeconfig-bidpriceaspercentageofondemandprice)
    #[formwork(name = "BidPriceAsPercentageOfOnDemandPrice")]
    pub bid_price_as_percentage_of_on_demand_price: Prop<f64>,
    /// `Configurations`: a list; each `ApplicationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancefleetconfig-instancetypeconfig.html#cfn-emr-instancefleetconfig-instancetypeconfig-configurations)
    #[formwork(name = "Configurations")]
    pub configurations: Prop<Vec<ApplicationConfiguration>>,
    /// `CustomAmiId`: `ImageId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancefleetconfig-instancetypeconfig.html#cfn-emr-instancefleetconfig-instancetypeconfig-customamiid)
    #[formwork(name = "CustomAmiId")]
    pub custom_ami_id: Prop<accepts::ImageId>,
    /// `EbsConfiguration`: `EbsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancefleetconfig-instancetypeconfig.html#cfn-emr-instancefleetconfig-instancetypeconfig-ebsconfiguration)
    #[formwork(name = "EbsConfiguration")]
    pub ebs_configuration: Prop<EbsConfiguration>,
    /// `InstanceType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancefleetconfig-instancetypeconfig.html#cfn-emr-instancefleetconfig-instancetypeconfig-instancetype)
    #[formwork(name = "InstanceType", required)]
    pub instance_type: Prop<String>,
    /// `Priority`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancefleetconfig-instancetypeconfig.html#cfn-emr-instancefleetconfig-instancetypeconfig-priority)
    #[formwork(name = "Priority")]
    pub priority: Prop<f64>,
    /// `WeightedCapacity`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancefleetconfig-instancetypeconfig.html#cfn-emr-instancefleetconfig-instancetypeconfig-weightedcapacity)
    #[formwork(name = "WeightedCapacity")]
    pub weighted_capacity: Prop<i64>,
}

/// An object within `AWS::EMR::InstanceFleetConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpotProvisioningSpecification {
    /// `AllocationStrategy`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancefleetconfig-spotprovisioningspecification.html#cfn-emr-instancefleetconfig-spotprovisioningspecification-allocationstrategy)
    #[formwork(name = "AllocationStrategy")]
    pub allocation_strategy: Prop<String>,
    /// `BlockDurationMinutes`: an integer, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancefleetconfig-spotprovisioningspecification.html#cfn-emr-instancefleetconfig-spotprovisioningspecification-blockdurationminutes)
    #[formwork(name = "BlockDurationMinutes")]
    pub block_duration_minutes: Prop<i64>,
    /// `TimeoutAction`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancefleetconfig-spotprovisioningspecification.html#cfn-emr-instancefleetconfig-spotprovisioningspecification-timeoutaction)
    #[formwork(name = "TimeoutAction", required)]
    pub timeout_action: Prop<String>,
    /// `TimeoutDurationMinutes`, required: an integer, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancefleetconfig-spotprovisioningspecification.html#cfn-emr-instancefleetconfig-spotprovisioningspecification-timeoutdurationminutes)
    #[formwork(name = "TimeoutDurationMinutes", required)]
    pub timeout_duration_minutes: Prop<i64>,
}
