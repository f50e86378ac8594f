// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Batch::ComputeEnvironment` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::Batch::ComputeEnvironment`.
///
/// `Ref` gives its `ComputeEnvironmentArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-computeenvironment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Batch::ComputeEnvironment", reference = kinds::BatchComputeEnvironmentArn)]
#[formwork(attributes(
    compute_environment_arn: kinds::BatchComputeEnvironmentArn = "ComputeEnvironmentArn",
    eks_configuration_access_entry_status: String = "EksConfiguration.AccessEntry.Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::BatchComputeEnvironmentArn = Ref,
    accepts::BatchComputeEnvironmentArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ComputeEnvironmentArn"), physical_name("ComputeEnvironmentName"),
    create_only(
        "ComputeEnvironmentName",
        "ComputeResources/ManagedInstancesProvider/InstanceLaunchTemplate/CapacityOptionType",
        "ComputeResources/ManagedInstancesProvider/InstanceLaunchTemplate/FipsEnabled",
        "ComputeResources/SpotIamFleetRole", "EksConfiguration/EksClusterArn",
        "EksConfiguration/KubernetesNamespace", "Tags", "Type",
    ),
    maybe_create_only(
        "ComputeResources/AllocationStrategy", "ComputeResources/BidPercentage",
        "ComputeResources/Ec2Configuration", "ComputeResources/Ec2KeyPair", "ComputeResources/ImageId",
        "ComputeResources/InstanceRole", "ComputeResources/InstanceTypes",
        "ComputeResources/LaunchTemplate", "ComputeResources/PlacementGroup",
        "ComputeResources/ScalingPolicy", "ComputeResources/SecurityGroupIds", "ComputeResources/Subnets",
        "ComputeResources/Tags", "ComputeResources/Type",
    ),
    write_only(
        "ComputeResources/UpdateToLatestImageVersion", "ReplaceComputeEnvironment", "UpdatePolicy",
    ),
    read_permissions("Batch:DescribeComputeEnvironments"),
)]
#[non_exhaustive]
pub struct ComputeEnvironment {
    /// `ComputeEnvironmentName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-computeenvironment.html#cfn-batch-computeenvironment-computeenvironmentname)
    #[formwork(name = "ComputeEnvironmentName")]
    pub compute_environment_name: Prop<String>,
    /// `ComputeResources`: `ComputeResources`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-computeenvironment.html#cfn-batch-computeenvironment-computeresources)
    #[formwork(name = "ComputeResources")]
    pub compute_resources: Prop<ComputeResources>,
    /// `Context`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-computeenvironment.html#cfn-batch-computeenvironment-context)
    #[formwork(name = "Context")]
    pub context: Prop<String>,
    /// `EcsSettings`: `EcsSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-computeenvironment.html#cfn-batch-computeenvironment-ecssettings)
    #[formwork(name = "EcsSettings")]
    pub ecs_settings: Prop<EcsSettings>,
    /// `EksConfiguration`: `EksConfiguration`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-computeenvironment.html#cfn-batch-computeenvironment-eksconfiguration)
    #[formwork(name = "EksConfiguration")]
    pub eks_configuration: Prop<EksConfiguration>,
    /// `ReplaceComputeEnvironment`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-computeenvironment.html#cfn-batch-computeenvironment-replacecomputeenvironment)
    #[formwork(name = "ReplaceComputeEnvironment")]
    pub replace_compute_environment: Prop<bool>,
    /// `ServiceRole`: `RoleName` or `RoleArn` or `RoleId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-computeenvironment.html#cfn-batch-computeenvironment-servicerole)
    #[formwork(name = "ServiceRole")]
    pub service_role: Prop<accepts::RoleNameOrArnOrId>,
    /// `State`: text. Known values: `DISABLED`, `ENABLED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-computeenvironment.html#cfn-batch-computeenvironment-state)
    #[formwork(name = "State")]
    pub state: Prop<String>,
    /// `Tags`: a map; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-computeenvironment.html#cfn-batch-computeenvironment-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
    /// `Type`, required: `ComputeEnvironmentType`. Variants: `MANAGED`, `UNMANAGED`, `Managed`, `Unmanaged`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-computeenvironment.html#cfn-batch-computeenvironment-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ComputeEnvironmentType>,
    /// `UnmanagedvCpus`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-computeenvironment.html#cfn-batch-computeenvironment-unmanagedvcpus)
    #[formwork(name = "UnmanagedvCpus")]
    pub unmanagedv_cpus: Prop<i64>,
    /// `UpdatePolicy`: `UpdatePolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-computeenvironment.html#cfn-batch-computeenvironment-updatepolicy)
    #[formwork(name = "UpdatePolicy")]
    pub update_policy: Prop<UpdatePolicy>,
}

/// The listed values of some text within `AWS::Batch::ComputeEnvironment`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum AllocationStrategy {
    /// `BEST_FIT`
    #[formwork(name = "BEST_FIT")]
    BEST_FIT,
    /// `BEST_FIT_PROGRESSIVE`
    #[formwork(name = "BEST_FIT_PROGRESSIVE")]
    BEST_FIT_PROGRESSIVE,
    /// `BEST_FIT_PROGRESSIVE_ORDERED`
    #[formwork(name = "BEST_FIT_PROGRESSIVE_ORDERED")]
    BEST_FIT_PROGRESSIVE_ORDERED,
    /// `flexible`
    #[formwork(name = "flexible")]
    Flexible,
    /// `SPOT_CAPACITY_OPTIMIZED`
    #[formwork(name = "SPOT_CAPACITY_OPTIMIZED")]
    SPOT_CAPACITY_OPTIMIZED,
    /// `SPOT_CAPACITY_OPTIMIZED_PRIORITIZED`
    #[formwork(name = "SPOT_CAPACITY_OPTIMIZED_PRIORITIZED")]
    SPOT_CAPACITY_OPTIMIZED_PRIORITIZED,
    /// `SPOT_PRICE_CAPACITY_OPTIMIZED`
    #[formwork(name = "SPOT_PRICE_CAPACITY_OPTIMIZED")]
    SPOT_PRICE_CAPACITY_OPTIMIZED,
    /// `best_fit` (`BEST_FIT` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "best_fit")]
    BestFit,
    /// `best_fit_progressive` (`BEST_FIT_PROGRESSIVE` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "best_fit_progressive")]
    BestFitProgressive,
    /// `best_fit_progressive_ordered` (`BEST_FIT_PROGRESSIVE_ORDERED` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "best_fit_progressive_ordered")]
    BestFitProgressiveOrdered,
    /// `spot_capacity_optimized` (`SPOT_CAPACITY_OPTIMIZED` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "spot_capacity_optimized")]
    SpotCapacityOptimized,
    /// `spot_capacity_optimized_prioritized` (`SPOT_CAPACITY_OPTIMIZED_PRIORITIZED` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "spot_capacity_optimized_prioritized")]
    SpotCapacityOptimizedPrioritized,
    /// `spot_price_capacity_optimized` (`SPOT_PRICE_CAPACITY_OPTIMIZED` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "spot_price_capacity_optimized")]
    SpotPriceCapacityOptimized,
}

/// The listed values of some text within `AWS::Batch::ComputeEnvironment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CapacityOptionType {
    /// `ON_DEMAND`
    #[formwork(name = "ON_DEMAND")]
    OnDemand,
    /// `SPOT`
    #[formwork(name = "SPOT")]
    Spot,
    /// `RESERVED`
    #[formwork(name = "RESERVED")]
    Reserved,
}

/// An object within `AWS::Batch::ComputeEnvironment`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapacityReservations {
    /// `ReservationGroupArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-capacityreservations.html#cfn-batch-computeenvironment-capacityreservations-reservationgrouparn)
    #[formwork(name = "ReservationGroupArn")]
    pub reservation_group_arn: Prop<AnyArn>,
    /// `ReservationPreference`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-capacityreservations.html#cfn-batch-computeenvironment-capacityreservations-reservationpreference)
    #[formwork(name = "ReservationPreference")]
    pub reservation_preference: Prop<String>,
}

/// The listed values of some text within `AWS::Batch::ComputeEnvironment`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum ComputeEnvironmentType {
    /// `MANAGED`
    #[formwork(name = "MANAGED")]
    MANAGED,
    /// `UNMANAGED`
    #[formwork(name = "UNMANAGED")]
    UNMANAGED,
    /// `managed` (`MANAGED` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "managed")]
    Managed,
    /// `unmanaged` (`UNMANAGED` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "unmanaged")]
    Unmanaged,
}

/// An object within `AWS::Batch::ComputeEnvironment`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComputeResources {
    /// `AllocationStrategy`: `AllocationStrategy`. Variants: `BEST_FIT`, `BEST_FIT_PROGRESSIVE`, `BEST_FIT_PROGRESSIVE_ORDERED`, `Flexible`, `SPOT_CAPACITY_OPTIMIZED`, `SPOT_CAPACITY_OPTIMIZED_PRIORITIZED`, `SPOT_PRICE_CAPACITY_OPTIMIZED`, `BestFit`, `BestFitProgressive`, `BestFitProgressiveOrdered`, `SpotCapacityOptimized`, `SpotCapacityOptimizedPrioritized` and 1 more. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-computeresources.html#cfn-batch-computeenvironment-computeresources-allocationstrategy)
    #[formwork(name = "AllocationStrategy")]
    pub allocation_strategy: Prop<AllocationStrategy>,
    /// `BidPercentage`: an integer. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-computeresources.html#cfn-batch-computeenvironment-computeresources-bidpercentage)
    #[formwork(name = "BidPercentage")]
    pub bid_percentage: Prop<i64>,
    /// `CapacityTags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-computeresources.html#cfn-batch-computeenvironment-computeresources-capacitytags)
    #[formwork(name = "CapacityTags")]
    pub capacity_tags: Prop<Map<String>>,
    /// `DesiredvCpus`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-computeresources.html#cfn-batch-computeenvironment-computeresources-desiredvcpus)
    #[formwork(name = "DesiredvCpus")]
    pub desiredv_cpus: Prop<i64>,
    /// `Ec2Configuration`: a list; each `Ec2ConfigurationObject`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-computeresources.html#cfn-batch-computeenvironment-computeresources-ec2configuration)
    #[formwork(name = "Ec2Configuration")]
    pub ec2_configuration: Prop<Vec<Ec2ConfigurationObject>>,
    /// `Ec2KeyPair`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-computeresources.html#cfn-batch-computeenvironment-computeresources-ec2keypair)
    #[formwork(name = "Ec2KeyPair")]
    pub ec2_key_pair: Prop<String>,
    /// `ImageId`: `ImageId`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-computeresources.html#cfn-batch-computeenvironment-computeresources-imageid)
    #[formwork(name = "ImageId")]
    pub image_id: Prop<accepts::ImageId>,
    /// `InstanceRole`: `InstanceProfileName` or `InstanceProfileArn`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-computeresources.html#cfn-batch-computeenvironment-computeresources-instancerole)
    #[formwork(name = "InstanceRole")]
    pub instance_role: Prop<accepts::InstanceProfileNameOrArn>,
    /// `InstanceTypes`: a list; each text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-computeresources.html#cfn-batch-computeenvironment-computeresources-instancetypes)
    #[formwork(name = "InstanceTypes")]
    pub instance_types: Prop<Vec<String>>,
    /// `LaunchTemplate`: `LaunchTemplateSpecification`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-computeresources.html#cfn-batch-computeenvironment-computeresources-launchtemplate)
    #[formwork(name = "LaunchTemplate")]
    pub launch_template: Prop<LaunchTemplateSpecification>,
    /// `ManagedInstancesProvider`: `ManagedInstancesProvider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-computeresources.html#cfn-batch-computeenvironment-computeresources-managedinstancesprovider)
    #[formwork(name = "ManagedInstancesProvider")]
    pub managed_instances_provider: Prop<ManagedInstancesProvider>,
    /// `MaxvCpus`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-computeresources.html#cfn-batch-computeenvironment-computeresources-maxvcpus)
    #[formwork(name = "MaxvCpus", required)]
    pub maxv_cpus: Prop<i64>,
    /// `MinvCpus`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-computeresources.html#cfn-batch-computeenvironment-computeresources-minvcpus)
    #[formwork(name = "MinvCpus")]
    pub minv_cpus: Prop<i64>,
    /// `PlacementGroup`: `Ec2PlacementGroupName`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-computeresources.html#cfn-batch-computeenvironment-computeresources-placementgroup)
    #[formwork(name = "PlacementGroup")]
    pub placement_group: Prop<accepts::Ec2PlacementGroupName>,
    /// `ScalingPolicy`: `ComputeScalingPolicy`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-computeresources.html#cfn-batch-computeenvironment-computeresources-scalingpolicy)
    #[formwork(name = "ScalingPolicy")]
    pub scaling_policy: Prop<ComputeScalingPolicy>,
    /// `SecurityGroupIds`: a list; each `SecurityGroupId`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-computeresources.html#cfn-batch-computeenvironment-computeresources-securitygroupids)
    #[formwork(name = "SecurityGroupIds")]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SpotIamFleetRole`: `RoleArn` or `RoleName`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-computeresources.html#cfn-batch-computeenvironment-computeresources-spotiamfleetrole)
    #[formwork(name = "SpotIamFleetRole")]
    pub spot_iam_fleet_role: Prop<accepts::RoleArnOrName>,
    /// `Subnets`: a list; each `SubnetId`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-computeresources.html#cfn-batch-computeenvironment-computeresources-subnets)
    #[formwork(name = "Subnets")]
    pub subnets: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a map; each text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-computeresources.html#cfn-batch-computeenvironment-computeresources-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
    /// `Type`, required: `ComputeResourcesType`. Variants: `EC2`, `ECS_MANAGED_INSTANCES`, `FARGATE`, `FARGATE_SPOT`, `SPOT`, `Ec2`, `EcsManagedInstances`, `Fargate`, `FargateSpot`, `Spot`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-computeresources.html#cfn-batch-computeenvironment-computeresources-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ComputeResourcesType>,
    /// `UpdateToLatestImageVersion`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-computeresources.html#cfn-batch-computeenvironment-computeresources-updatetolatestimageversion)
    #[formwork(name = "UpdateToLatestImageVersion")]
    pub update_to_latest_image_version: Prop<bool>,
}

/// The listed values of some text within `AWS::Batch::ComputeEnvironment`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum ComputeResourcesType {
    /// `EC2`
    #[formwork(name = "EC2")]
    EC2,
    /// `ECS_MANAGED_INSTANCES`
    #[formwork(name = "ECS_MANAGED_INSTANCES")]
    ECS_MANAGED_INSTANCES,
    /// `FARGATE`
    #[formwork(name = "FARGATE")]
    FARGATE,
    /// `FARGATE_SPOT`
    #[formwork(name = "FARGATE_SPOT")]
    FARGATE_SPOT,
    /// `SPOT`
    #[formwork(name = "SPOT")]
    SPOT,
    /// `ec2` (`EC2` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "ec2")]
    Ec2,
    /// `ecs_managed_instances` (`ECS_MANAGED_INSTANCES` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "ecs_managed_instances")]
    EcsManagedInstances,
    /// `fargate` (`FARGATE` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "fargate")]
    Fargate,
    /// `fargate_spot` (`FARGATE_SPOT` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "fargate_spot")]
    FargateSpot,
    /// `spot` (`SPOT` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "spot")]
    Spot,
}

/// An object within `AWS::Batch::ComputeEnvironment`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComputeScalingPolicy {
    /// `MinScaleDownDelayMinutes`: an integer, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-computescalingpolicy.html#cfn-batch-computeenvironment-computescalingpolicy-minscaledowndelayminutes)
    #[formwork(name = "MinScaleDownDelayMinutes")]
    pub min_scale_down_delay_minutes: Prop<i64>,
}

/// The listed values of some text within `AWS::Batch::ComputeEnvironment`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum ContainerInsights {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `ENHANCED`
    #[formwork(name = "ENHANCED")]
    Enhanced,
}

/// The listed values of some text within `AWS::Batch::ComputeEnvironment`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum DesiredState {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `INHERIT_FROM_CLUSTER`
    #[formwork(name = "INHERIT_FROM_CLUSTER")]
    InheritFromCluster,
}

/// An object within `AWS::Batch::ComputeEnvironment`.
#[derive(Property)]
#[non_exhaustive]
pub struct Ec2ConfigurationObject {
    /// `ImageIdOverride`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-ec2configurationobject.html#cfn-batch-computeenvironment-ec2configurationobject-imageidoverride)
    #[formwork(name = "ImageIdOverride")]
    pub image_id_override: Prop<String>,
    /// `ImageKubernetesVersion`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-ec2configurationobject.html#cfn-batch-computeenvironment-ec2configurationobject-imagekubernetesversion)
    #[formwork(name = "ImageKubernetesVersion", min_length = 1, max_length = 256)]
    pub image_kubernetes_version: Prop<String>,
    /// `ImageType`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-ec2configurationobject.html#cfn-batch-computeenvironment-ec2configurationobject-imagetype)
    #[formwork(name = "ImageType", required, min_length = 1, max_length = 256)]
    pub image_type: Prop<String>,
}

/// An object within `AWS::Batch::ComputeEnvironment`.
#[derive(Property)]
#[non_exhaustive]
pub struct EcsSettings {
    /// `ContainerInsights`: `ContainerInsights`. Variants: `Disabled`, `Enabled`, `Enhanced`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-ecssettings.html#cfn-batch-computeenvironment-ecssettings-containerinsights)
    #[formwork(name = "ContainerInsights")]
    pub container_insights: Prop<ContainerInsights>,
}

/// An object within `AWS::Batch::ComputeEnvironment`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksAccessEntry {
    /// `DesiredState`: `DesiredState`. Variants: `Disabled`, `Enabled`, `InheritFromCluster`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-eksaccessentry.html#cfn-batch-computeenvironment-eksaccessentry-desiredstate)
    #[formwork(name = "DesiredState")]
    pub desired_state: Prop<DesiredState>,
}

/// An object within `AWS::Batch::ComputeEnvironment`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksConfiguration {
    /// `AccessEntry`: `EksAccessEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-eksconfiguration.html#cfn-batch-computeenvironment-eksconfiguration-accessentry)
    #[formwork(name = "AccessEntry")]
    pub access_entry: Prop<EksAccessEntry>,
    /// `EksClusterArn`, required: an ARN. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-eksconfiguration.html#cfn-batch-computeenvironment-eksconfiguration-eksclusterarn)
    #[formwork(name = "EksClusterArn", required)]
    pub eks_cluster_arn: Prop<AnyArn>,
    /// `KubernetesNamespace`, required: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-eksconfiguration.html#cfn-batch-computeenvironment-eksconfiguration-kubernetesnamespace)
    #[formwork(name = "KubernetesNamespace", required)]
    pub kubernetes_namespace: Prop<String>,
}

/// An object within `AWS::Batch::ComputeEnvironment`.
#[derive(Property)]
#[non_exhaustive]
pub struct InfrastructureOptimization {
    /// `ScaleInAfter`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-infrastructureoptimization.html#cfn-batch-computeenvironment-infrastructureoptimization-scaleinafter)
    #[formwork(name = "ScaleInAfter")]
    pub scale_in_after: Prop<i64>,
}

/// An object within `AWS::Batch::ComputeEnvironment`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceLaunchTemplate {
    /// `CapacityOptionType`: `CapacityOptionType`. Variants: `OnDemand`, `Spot`, `Reserved`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-instancelaunchtemplate.html#cfn-batch-computeenvironment-instancelaunchtemplate-capacityoptiontype)
    #[formwork(name = "CapacityOptionType")]
    pub capacity_option_type: Prop<CapacityOptionType>,
    /// `CapacityReservations`: `CapacityReservations`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-instancelaunchtemplate.html#cfn-batch-computeenvironment-instancelaunchtemplate-capacityreservations)
    #[formwork(name = "CapacityReservations")]
    pub capacity_reservations: Prop<CapacityReservations>,
    /// `Ec2InstanceProfileArn`, required: `InstanceProfileArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-instancelaunchtemplate.html#cfn-batch-computeenvironment-instancelaunchtemplate-ec2instanceprofilearn)
    #[formwork(name = "Ec2InstanceProfileArn", required)]
    pub ec2_instance_profile_arn: Prop<accepts::InstanceProfileArn>,
    /// `FipsEnabled`: a boolean. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-instancelaunchtemplate.html#cfn-batch-computeenvironment-instancelaunchtemplate-fipsenabled)
    #[formwork(name = "FipsEnabled")]
    pub fips_enabled: Prop<bool>,
    /// `InstanceMetadataTagsPropagation`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-instancelaunchtemplate.html#cfn-batch-computeenvironment-instancelaunchtemplate-instancemetadatatagspropagation)
    #[formwork(name = "InstanceMetadataTagsPropagation")]
    pub instance_metadata_tags_propagation: Prop<bool>,
    /// `InstanceRequirements`: `InstanceRequirements`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-instancelaunchtemplate.html#cfn-batch-computeenvironment-instancelaunchtemplate-instancerequirements)
    #[formwork(name = "InstanceRequirements")]
    pub instance_requirements: Prop<InstanceRequirements>,
    /// `LocalStorageConfiguration`: `ManagedInstancesLocalStorageConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-instancelaunchtemplate.html#cfn-batch-computeenvironment-instancelaunchtemplate-localstorageconfiguration)
    #[formwork(name = "LocalStorageConfiguration")]
    pub local_storage_configuration: Prop<ManagedInstancesLocalStorageConfiguration>,
    /// `Monitoring`: text. Known values: `BASIC`, `DETAILED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-instancelaunchtemplate.html#cfn-batch-computeenvironment-instancelaunchtemplate-monitoring)
    #[formwork(name = "Monitoring")]
    pub monitoring: Prop<String>,
    /// `NetworkConfiguration`, required: `ManagedInstancesNetworkConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-instancelaunchtemplate.html#cfn-batch-computeenvironment-instancelaunchtemplate-networkconfiguration)
    #[formwork(name = "NetworkConfiguration", required)]
    pub network_configuration: Prop<ManagedInstancesNetworkConfiguration>,
    /// `StorageConfiguration`: `ManagedInstancesStorageConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-instancelaunchtemplate.html#cfn-batch-computeenvironment-instancelaunchtemplate-storageconfiguration)
    #[formwork(name = "StorageConfiguration")]
    pub storage_configuration: Prop<ManagedInstancesStorageConfiguration>,
}

/// An object within `AWS::Batch::ComputeEnvironment`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceRequirements {
    /// `AllowedInstanceTypes`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-instancerequirements.html#cfn-batch-computeenvironment-instancerequirements-allowedinstancetypes)
    #[formwork(name = "AllowedInstanceTypes")]
    pub allowed_instance_types: Prop<Vec<String>>,
}

/// An object within `AWS::Batch::ComputeEnvironment`.
#[derive(Property)]
#[non_exhaustive]
pub struct LaunchTemplateSpecification {
    /// `LaunchTemplateId`: `LaunchTemplateId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-launchtemplatespecification.html#cfn-batch-computeenvironment-launchtemplatespecification-launchtemplateid)
    #[formwork(name = "LaunchTemplateId")]
    pub launch_template_id: Prop<accepts::LaunchTemplateId>,
    /// `LaunchTemplateName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-launchtemplatespecification.html#cfn-batch-computeenvironment-launchtemplatespecification-launchtemplatename)
    #[formwork(name = "LaunchTemplateName")]
    pub launch_template_name: Prop<String>,
    /// `Overrides`: a list; each `LaunchTemplateSpecificationOverride`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-launchtemplatespecification.html#cfn-batch-computeenvironment-launchtemplatespecification-overrides)
    #[formwork(name = "Overrides")]
    pub overrides: Prop<Vec<LaunchTemplateSpecificationOverride>>,
    /// `UserdataType`: `UserdataType`. Variants: `EksBootstrapSh`, `EksNodeadm`. Default: `EKS_BOOTSTRAP_SH`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-launchtemplatespecification.html#cfn-batch-computeenvironment-launchtemplatespecification-userdatatype)
    #[formwork(name = "UserdataType")]
    pub userdata_type: Prop<UserdataType>,
    /// `Version`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-launchtemplatespecification.html#cfn-batch-computeenvironment-launchtemplatespecification-version)
    #[formwork(name = "Version")]
    pub version: Prop<String>,
}

/// An object within `AWS::Batch::ComputeEnvironment`.
#[derive(Property)]
#[non_exhaustive]
pub struct LaunchTemplateSpecificationOverride {
    /// `LaunchTemplateId`: `LaunchTemplateId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-launchtemplatespecificationoverride.html#cfn-batch-computeenvironment-launchtemplatespecificationoverride-launchtemplateid)
    #[formwork(name = "LaunchTemplateId")]
    pub launch_template_id: Prop<accepts::LaunchTemplateId>,
    /// `LaunchTemplateName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-launchtemplatespecificationoverride.html#cfn-batch-computeenvironment-launchtemplatespecificationoverride-launchtemplatename)
    #[formwork(name = "LaunchTemplateName")]
    pub launch_template_name: Prop<String>,
    /// `TargetInstanceTypes`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-launchtemplatespecificationoverride.html#cfn-batch-computeenvironment-launchtemplatespecificationoverride-targetinstancetypes)
    #[formwork(name = "TargetInstanceTypes")]
    pub target_instance_types: Prop<Vec<String>>,
    /// `UserdataType`: `UserdataType`. Variants: `EksBootstrapSh`, `EksNodeadm`. Default: `EKS_BOOTSTRAP_SH`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-launchtemplatespecificationoverride.html#cfn-batch-computeenvironment-launchtemplatespecificationoverride-userdatatype)
    #[formwork(name = "UserdataType")]
    pub userdata_type: Prop<UserdataType>,
    /// `Version`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-launchtemplatespecificationoverride.html#cfn-batch-computeenvironment-launchtemplatespecificationoverride-version)
    #[formwork(name = "Version")]
    pub version: Prop<String>,
}

/// An object within `AWS::Batch::ComputeEnvironment`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedInstancesLocalStorageConfiguration {
    /// `UseLocalStorage`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-managedinstanceslocalstorageconfiguration.html#cfn-batch-computeenvironment-managedinstanceslocalstorageconfiguration-uselocalstorage)
    #[formwork(name = "UseLocalStorage")]
    pub use_local_storage: Prop<bool>,
}

/// An object within `AWS::Batch::ComputeEnvironment`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedInstancesNetworkConfiguration {
    /// `SecurityGroups`, required: a list; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-managedinstancesnetworkconfiguration.html#cfn-batch-computeenvironment-managedinstancesnetworkconfiguration-securitygroups)
    #[formwork(name = "SecurityGroups", required)]
    pub security_groups: Prop<Vec<accepts::SecurityGroupId>>,
    /// `Subnets`, required: a list; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-managedinstancesnetworkconfiguration.html#cfn-batch-computeenvironment-managedinstancesnetworkconfiguration-subnets)
    #[formwork(name = "Subnets", required)]
    pub subnets: Prop<Vec<accepts::SubnetId>>,
}

/// An object within `AWS::Batch::ComputeEnvironment`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedInstancesProvider {
    /// `InfrastructureOptimization`: `InfrastructureOptimization`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-managedinstancesprovider.html#cfn-batch-computeenvironment-managedinstancesprovider-infrastructureoptimization)
    #[formwork(name = "InfrastructureOptimization")]
    pub infrastructure_optimization: Prop<InfrastructureOptimization>,
    /// `InfrastructureRoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-managedinstancesprovider.html#cfn-batch-computeenvironment-managedinstancesprovider-infrastructurerolearn)
    #[formwork(name = "InfrastructureRoleArn", required)]
    pub infrastructure_role_arn: Prop<accepts::RoleArn>,
    /// `InstanceLaunchTemplate`, required: `InstanceLaunchTemplate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-managedinstancesprovider.html#cfn-batch-computeenvironment-managedinstancesprovider-instancelaunchtemplate)
    #[formwork(name = "InstanceLaunchTemplate", required)]
    pub instance_launch_template: Prop<InstanceLaunchTemplate>,
    /// `PropagateTags`: `PropagateTags`. Variants: `CapacityProvider`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-managedinstancesprovider.html#cfn-batch-computeenvironment-managedinstancesprovider-propagatetags)
    #[formwork(name = "PropagateTags")]
    pub propagate_tags: Prop<PropagateTags>,
}

/// An object within `AWS::Batch::ComputeEnvironment`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedInstancesStorageConfiguration {
    /// `StorageSizeGiB`: an integer, in GiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-managedinstancesstorageconfiguration.html#cfn-batch-computeenvironment-managedinstancesstorageconfiguration-storagesizegib)
    #[formwork(name = "StorageSizeGiB")]
    pub storage_size_gib: Prop<i64>,
}

/// The listed values of some text within `AWS::Batch::ComputeEnvironment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PropagateTags {
    /// `CAPACITY_PROVIDER`
    #[formwork(name = "CAPACITY_PROVIDER")]
    CapacityProvider,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// An object within `AWS::Batch::ComputeEnvironment`.
#[derive(Property)]
#[non_exhaustive]
pub struct UpdatePolicy {
    /// `JobExecutionTimeoutMinutes`: an integer, in minutes. Default: `30`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-updatepolicy.html#cfn-batch-computeenvironment-updatepolicy-jobexecutiontimeoutminutes)
    #[formwork(name = "JobExecutionTimeoutMinutes")]
    pub job_execution_timeout_minutes: Prop<i64>,
    /// `TerminateJobsOnUpdate`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-computeenvironment-updatepolicy.html#cfn-batch-computeenvironment-updatepolicy-terminatejobsonupdate)
    #[formwork(name = "TerminateJobsOnUpdate")]
    pub terminate_jobs_on_update: Prop<bool>,
}

/// The listed values of some text within `AWS::Batch::ComputeEnvironment`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum UserdataType {
    /// `EKS_BOOTSTRAP_SH`
    #[formwork(name = "EKS_BOOTSTRAP_SH")]
    EksBootstrapSh,
    /// `EKS_NODEADM`
    #[formwork(name = "EKS_NODEADM")]
    EksNodeadm,
}
