// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EKS::Cluster` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::access_entry::Tag;
pub use super::access_entry::TagBuilder;

/// `AWS::EKS::Cluster`.
///
/// `Ref` gives its `Name`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-cluster.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EKS::Cluster", reference = kinds::EksClusterName)]
#[formwork(attributes(
    arn: kinds::EksClusterArn = "Arn",
    certificate_authority_active_activated_by: String = "CertificateAuthority.Active.ActivatedBy",
    certificate_authority_active_id: String = "CertificateAuthority.Active.Id",
    certificate_authority_data: String = "CertificateAuthorityData",
    certificate_authority_data_2: String = "CertificateAuthority.Data",
    cluster_security_group_id: kinds::SecurityGroupId = "ClusterSecurityGroupId",
    encryption_config_key_arn: String = "EncryptionConfigKeyArn",
    endpoint: String = "Endpoint",
    id: kinds::OtherId = "Id",
    kubernetes_network_config_service_ipv6_cidr: String = "KubernetesNetworkConfig.ServiceIpv6Cidr",
    name: kinds::EksClusterName = Ref,
    open_id_connect_issuer_url: String = "OpenIdConnectIssuerUrl",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::EksClusterArn = "Arn",
    kinds::EksClusterName = Ref,
    accepts::EksClusterArn = "Arn",
    accepts::EksClusterName = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Name"), physical_name("Name"),
    create_only(
        "AccessConfig/BootstrapClusterCreatorAdminPermissions", "BootstrapSelfManagedAddons",
        "EncryptionConfig", "KubernetesNetworkConfig/IpFamily", "KubernetesNetworkConfig/ServiceIpv4Cidr",
        "Name", "OutpostConfig", "RoleArn",
    ),
    write_only(
        "AccessConfig/BootstrapClusterCreatorAdminPermissions", "ActiveCertificateAuthorityId",
        "BootstrapSelfManagedAddons", "Force", "RollbackConfig",
    ),
    read_permissions("eks:DescribeCluster"),
)]
#[non_exhaustive]
pub struct Cluster {
    /// `AccessConfig`: `AccessConfig`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-cluster.html#cfn-eks-cluster-accessconfig)
    #[formwork(name = "AccessConfig")]
    pub access_config: Prop<AccessConfig>,
    /// `ActiveCertificateAuthorityId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-cluster.html#cfn-eks-cluster-activecertificateauthorityid)
    #[formwork(name = "ActiveCertificateAuthorityId")]
    pub active_certificate_authority_id: Prop<String>,
    /// `BootstrapSelfManagedAddons`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-cluster.html#cfn-eks-cluster-bootstrapselfmanagedaddons)
    #[formwork(name = "BootstrapSelfManagedAddons")]
    pub bootstrap_self_managed_addons: Prop<bool>,
    /// `ComputeConfig`: `ComputeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-cluster.html#cfn-eks-cluster-computeconfig)
    #[formwork(name = "ComputeConfig")]
    pub compute_config: Prop<ComputeConfig>,
    /// `ControlPlaneScalingConfig`: `ControlPlaneScalingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-cluster.html#cfn-eks-cluster-controlplanescalingconfig)
    #[formwork(name = "ControlPlaneScalingConfig")]
    pub control_plane_scaling_config: Prop<ControlPlaneScalingConfig>,
    /// `DeletionProtection`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-cluster.html#cfn-eks-cluster-deletionprotection)
    #[formwork(name = "DeletionProtection")]
    pub deletion_protection: Prop<bool>,
    /// `EncryptionConfig`: a list, at most 1 item; each `EncryptionConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-cluster.html#cfn-eks-cluster-encryptionconfig)
    #[formwork(name = "EncryptionConfig", max_items = 1)]
    pub encryption_config: Prop<Vec<EncryptionConfig>>,
    /// `Force`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-cluster.html#cfn-eks-cluster-force)
    #[formwork(name = "Force")]
    pub force: Prop<bool>,
    /// `KubeApiServerConfig`: `KubeApiServerConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-cluster.html#cfn-eks-cluster-kubeapiserverconfig)
    #[formwork(name = "KubeApiServerConfig")]
    pub kube_api_server_config: Prop<KubeApiServerConfig>,
    /// `KubeControllerManagerConfig`: `KubeControllerManagerConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-cluster.html#cfn-eks-cluster-kubecontrollermanagerconfig)
    #[formwork(name = "KubeControllerManagerConfig")]
    pub kube_controller_manager_config: Prop<KubeControllerManagerConfig>,
    /// `KubeSchedulerConfig`: `KubeSchedulerConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-cluster.html#cfn-eks-cluster-kubeschedulerconfig)
    #[formwork(name = "KubeSchedulerConfig")]
    pub kube_scheduler_config: Prop<KubeSchedulerConfig>,
    /// `KubernetesNetworkConfig`: `KubernetesNetworkConfig`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-cluster.html#cfn-eks-cluster-kubernetesnetworkconfig)
    #[formwork(name = "KubernetesNetworkConfig")]
    pub kubernetes_network_config: Prop<KubernetesNetworkConfig>,
    /// `Logging`: `Logging`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-cluster.html#cfn-eks-cluster-logging)
    #[formwork(name = "Logging")]
    pub logging: Prop<Logging>,
    /// `Name`: text, 1 to 100 characters, matching `^[0-9A-Za-z][A-Za-z0-9\-_]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-cluster.html#cfn-eks-cluster-name)
    #[formwork(name = "Name", min_length = 1, max_length = 100, pattern = r"^[0-9A-Za-z][A-Za-z0-9\-_]*")]
    pub name: Prop<String>,
    /// `OutpostConfig`: `OutpostConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-cluster.html#cfn-eks-cluster-outpostconfig)
    #[formwork(name = "OutpostConfig")]
    pub outpost_config: Prop<OutpostConfig>,
    /// `RemoteNetworkConfig`: `RemoteNetworkConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-cluster.html#cfn-eks-cluster-remotenetworkconfig)
    #[formwork(name = "RemoteNetworkConfig")]
    pub remote_network_config: Prop<RemoteNetworkConfig>,
    /// `ResourcesVpcConfig`, required: `ResourcesVpcConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-cluster.html#cfn-eks-cluster-resourcesvpcconfig)
    #[formwork(name = "ResourcesVpcConfig", required)]
    pub resources_vpc_config: Prop<ResourcesVpcConfig>,
    /// `RoleArn`, required: `RoleArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-cluster.html#cfn-eks-cluster-rolearn)
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `RollbackConfig`: `RollbackConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-cluster.html#cfn-eks-cluster-rollbackconfig)
    #[formwork(name = "RollbackConfig")]
    pub rollback_config: Prop<RollbackConfig>,
    /// `StorageConfig`: `StorageConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-cluster.html#cfn-eks-cluster-storageconfig)
    #[formwork(name = "StorageConfig")]
    pub storage_config: Prop<StorageConfig>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-cluster.html#cfn-eks-cluster-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `UpgradePolicy`: `UpgradePolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-cluster.html#cfn-eks-cluster-upgradepolicy)
    #[formwork(name = "UpgradePolicy")]
    pub upgrade_policy: Prop<UpgradePolicy>,
    /// `Version`: text, matching `1\.\d\d`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-cluster.html#cfn-eks-cluster-version)
    #[formwork(name = "Version", pattern = r"1\.\d\d")]
    pub version: Prop<String>,
    /// `ZonalShiftConfig`: `ZonalShiftConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-cluster.html#cfn-eks-cluster-zonalshiftconfig)
    #[formwork(name = "ZonalShiftConfig")]
    pub zonal_shift_config: Prop<ZonalShiftConfig>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessConfig {
    /// `AuthenticationMode`: `AuthenticationMode`. Variants: `ConfigMap`, `ApiAndConfigMap`, `Api`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-accessconfig.html#cfn-eks-cluster-accessconfig-authenticationmode)
    #[formwork(name = "AuthenticationMode")]
    pub authentication_mode: Prop<AuthenticationMode>,
    /// `BootstrapClusterCreatorAdminPermissions`: a boolean. Default: `true`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-accessconfig.html#cfn-eks-cluster-accessconfig-bootstrapclustercreatoradminpermissions)
    #[formwork(name = "BootstrapClusterCreatorAdminPermissions")]
    pub bootstrap_cluster_creator_admin_permissions: Prop<bool>,
}

/// The listed values of some text within `AWS::EKS::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthenticationMode {
    /// `CONFIG_MAP`
    #[formwork(name = "CONFIG_MAP")]
    ConfigMap,
    /// `API_AND_CONFIG_MAP`
    #[formwork(name = "API_AND_CONFIG_MAP")]
    ApiAndConfigMap,
    /// `API`
    #[formwork(name = "API")]
    Api,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct BlockStorage {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-blockstorage.html#cfn-eks-cluster-blockstorage-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterLogging {
    /// `EnabledTypes`: a list; each `LoggingTypeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-clusterlogging.html#cfn-eks-cluster-clusterlogging-enabledtypes)
    #[formwork(name = "EnabledTypes")]
    pub enabled_types: Prop<Vec<LoggingTypeConfig>>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComputeConfig {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-computeconfig.html#cfn-eks-cluster-computeconfig-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `NodePools`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-computeconfig.html#cfn-eks-cluster-computeconfig-nodepools)
    #[formwork(name = "NodePools")]
    pub node_pools: Prop<Vec<String>>,
    /// `NodeRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-computeconfig.html#cfn-eks-cluster-computeconfig-noderolearn)
    #[formwork(name = "NodeRoleArn")]
    pub node_role_arn: Prop<accepts::RoleArn>,
}

/// The listed values of some text within `AWS::EKS::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ControlPlaneEgressMode {
    /// `AWS_MANAGED`
    #[formwork(name = "AWS_MANAGED")]
    AwsManaged,
    /// `CUSTOMER_ISOLATED`
    #[formwork(name = "CUSTOMER_ISOLATED")]
    CustomerIsolated,
    /// `CUSTOMER_ROUTED`
    #[formwork(name = "CUSTOMER_ROUTED")]
    CustomerRouted,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ControlPlanePlacement {
    /// `GroupName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-controlplaneplacement.html#cfn-eks-cluster-controlplaneplacement-groupname)
    #[formwork(name = "GroupName")]
    pub group_name: Prop<String>,
    /// `SpreadLevel`: `SpreadLevel`. Variants: `Host`, `Rack`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-controlplaneplacement.html#cfn-eks-cluster-controlplaneplacement-spreadlevel)
    #[formwork(name = "SpreadLevel")]
    pub spread_level: Prop<SpreadLevel>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ControlPlaneScalingConfig {
    /// `Tier`: `Tier`. Variants: `Standard`, `TierXl`, `Tier2xl`, `Tier4xl`, `Tier8xl`, `TierUltra`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-controlplanescalingconfig.html#cfn-eks-cluster-controlplanescalingconfig-tier)
    #[formwork(name = "Tier")]
    pub tier: Prop<Tier>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ElasticLoadBalancing {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-elasticloadbalancing.html#cfn-eks-cluster-elasticloadbalancing-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `GatewayApi`: `GatewayApi`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-elasticloadbalancing.html#cfn-eks-cluster-elasticloadbalancing-gatewayapi)
    #[formwork(name = "GatewayApi")]
    pub gateway_api: Prop<GatewayApi>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfig {
    /// `Provider`: `Provider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-encryptionconfig.html#cfn-eks-cluster-encryptionconfig-provider)
    #[formwork(name = "Provider")]
    pub provider: Prop<Provider>,
    /// `Resources`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-encryptionconfig.html#cfn-eks-cluster-encryptionconfig-resources)
    #[formwork(name = "Resources")]
    pub resources: Prop<Vec<String>>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct EtcdPlacement {
    /// `SpreadLevel`: `SpreadLevel`. Variants: `Host`, `Rack`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-etcdplacement.html#cfn-eks-cluster-etcdplacement-spreadlevel)
    #[formwork(name = "SpreadLevel")]
    pub spread_level: Prop<SpreadLevel>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct GatewayApi {
    /// `Crds`, required: `GatewayApiCrds`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-gatewayapi.html#cfn-eks-cluster-gatewayapi-crds)
    #[formwork(name = "Crds", required)]
    pub crds: Prop<GatewayApiCrds>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct GatewayApiCrds {
    /// `Managed`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-gatewayapicrds.html#cfn-eks-cluster-gatewayapicrds-managed)
    #[formwork(name = "Managed", required)]
    pub managed: Prop<bool>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct HorizontalPodAutoscalerControllerConfig {
    /// `HorizontalPodAutoscalerSyncPeriod`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-horizontalpodautoscalercontrollerconfig.html#cfn-eks-cluster-horizontalpodautoscalercontrollerconfig-horizontalpodautoscalersyncperiod)
    #[formwork(name = "HorizontalPodAutoscalerSyncPeriod")]
    pub horizontal_pod_autoscaler_sync_period: Prop<String>,
}

/// The listed values of some text within `AWS::EKS::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IpFamily {
    /// `ipv4`
    #[formwork(name = "ipv4")]
    Ipv4,
    /// `ipv6`
    #[formwork(name = "ipv6")]
    Ipv6,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct KubeApiServerConfig {
    /// `EventTtl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-kubeapiserverconfig.html#cfn-eks-cluster-kubeapiserverconfig-eventttl)
    #[formwork(name = "EventTtl")]
    pub event_ttl: Prop<String>,
    /// `ServiceNodePortRange`: `ServiceNodePortRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-kubeapiserverconfig.html#cfn-eks-cluster-kubeapiserverconfig-servicenodeportrange)
    #[formwork(name = "ServiceNodePortRange")]
    pub service_node_port_range: Prop<ServiceNodePortRange>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct KubeControllerManagerConfig {
    /// `HorizontalPodAutoscalerControllerConfig`: `HorizontalPodAutoscalerControllerConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-kubecontrollermanagerconfig.html#cfn-eks-cluster-kubecontrollermanagerconfig-horizontalpodautoscalercontrollerconfig)
    #[formwork(name = "HorizontalPodAutoscalerControllerConfig")]
    pub horizontal_pod_autoscaler_controller_config: Prop<HorizontalPodAutoscalerControllerConfig>,
    /// `PodGcControllerConfig`: `PodGcControllerConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-kubecontrollermanagerconfig.html#cfn-eks-cluster-kubecontrollermanagerconfig-podgccontrollerconfig)
    #[formwork(name = "PodGcControllerConfig")]
    pub pod_gc_controller_config: Prop<PodGcControllerConfig>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct KubeSchedulerConfig {
    /// `NodeResourcesFit`: `NodeResourcesFitConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-kubeschedulerconfig.html#cfn-eks-cluster-kubeschedulerconfig-noderesourcesfit)
    #[formwork(name = "NodeResourcesFit")]
    pub node_resources_fit: Prop<NodeResourcesFitConfig>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct KubernetesNetworkConfig {
    /// `ElasticLoadBalancing`: `ElasticLoadBalancing`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-kubernetesnetworkconfig.html#cfn-eks-cluster-kubernetesnetworkconfig-elasticloadbalancing)
    #[formwork(name = "ElasticLoadBalancing")]
    pub elastic_load_balancing: Prop<ElasticLoadBalancing>,
    /// `IpFamily`: `IpFamily`. Variants: `Ipv4`, `Ipv6`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-kubernetesnetworkconfig.html#cfn-eks-cluster-kubernetesnetworkconfig-ipfamily)
    #[formwork(name = "IpFamily")]
    pub ip_family: Prop<IpFamily>,
    /// `ServiceIpv4Cidr`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-kubernetesnetworkconfig.html#cfn-eks-cluster-kubernetesnetworkconfig-serviceipv4cidr)
    #[formwork(name = "ServiceIpv4Cidr")]
    pub service_ipv4_cidr: Prop<String>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct Logging {
    /// `ClusterLogging`: `ClusterLogging`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-logging.html#cfn-eks-cluster-logging-clusterlogging)
    #[formwork(name = "ClusterLogging")]
    pub cluster_logging: Prop<ClusterLogging>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoggingTypeConfig {
    /// `Type`: `LoggingTypeConfigType`. Variants: `Api`, `Audit`, `Authenticator`, `ControllerManager`, `Scheduler`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-loggingtypeconfig.html#cfn-eks-cluster-loggingtypeconfig-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<LoggingTypeConfigType>,
}

/// The listed values of some text within `AWS::EKS::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LoggingTypeConfigType {
    /// `api`
    #[formwork(name = "api")]
    Api,
    /// `audit`
    #[formwork(name = "audit")]
    Audit,
    /// `authenticator`
    #[formwork(name = "authenticator")]
    Authenticator,
    /// `controllerManager`
    #[formwork(name = "controllerManager")]
    ControllerManager,
    /// `scheduler`
    #[formwork(name = "scheduler")]
    Scheduler,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct NodeResourcesFitConfig {
    /// `ScoringStrategy`: `ScoringStrategy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-noderesourcesfitconfig.html#cfn-eks-cluster-noderesourcesfitconfig-scoringstrategy)
    #[formwork(name = "ScoringStrategy")]
    pub scoring_strategy: Prop<ScoringStrategy>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutpostConfig {
    /// `ControlPlaneInstanceType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-outpostconfig.html#cfn-eks-cluster-outpostconfig-controlplaneinstancetype)
    #[formwork(name = "ControlPlaneInstanceType", required)]
    pub control_plane_instance_type: Prop<String>,
    /// `ControlPlanePlacement`: `ControlPlanePlacement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-outpostconfig.html#cfn-eks-cluster-outpostconfig-controlplaneplacement)
    #[formwork(name = "ControlPlanePlacement")]
    pub control_plane_placement: Prop<ControlPlanePlacement>,
    /// `EtcdInstanceType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-outpostconfig.html#cfn-eks-cluster-outpostconfig-etcdinstancetype)
    #[formwork(name = "EtcdInstanceType")]
    pub etcd_instance_type: Prop<String>,
    /// `EtcdPlacement`: `EtcdPlacement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-outpostconfig.html#cfn-eks-cluster-outpostconfig-etcdplacement)
    #[formwork(name = "EtcdPlacement")]
    pub etcd_placement: Prop<EtcdPlacement>,
    /// `OutpostArns`, required: a list; each an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-outpostconfig.html#cfn-eks-cluster-outpostconfig-outpostarns)
    #[formwork(name = "OutpostArns", required)]
    pub outpost_arns: Prop<Vec<AnyArn>>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct PodGcControllerConfig {
    /// `TerminatedPodGcThreshold`: an integer, 1 to 1000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-podgccontrollerconfig.html#cfn-eks-cluster-podgccontrollerconfig-terminatedpodgcthreshold)
    #[formwork(name = "TerminatedPodGcThreshold", min = 1, max = 1000000)]
    pub terminated_pod_gc_threshold: Prop<i64>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct Provider {
    /// `KeyArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-provider.html#cfn-eks-cluster-provider-keyarn)
    #[formwork(name = "KeyArn")]
    pub key_arn: Prop<AnyArn>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct RemoteNetworkConfig {
    /// `RemoteNodeNetworks`: a list, at most 1 item; each `RemoteNodeNetwork`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-remotenetworkconfig.html#cfn-eks-cluster-remotenetworkconfig-remotenodenetworks)
    #[formwork(name = "RemoteNodeNetworks", max_items = 1)]
    pub remote_node_networks: Prop<Vec<RemoteNodeNetwork>>,
    /// `RemotePodNetworks`: a list, at most 1 item; each `RemotePodNetwork`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-remotenetworkconfig.html#cfn-eks-cluster-remotenetworkconfig-remotepodnetworks)
    #[formwork(name = "RemotePodNetworks", max_items = 1)]
    pub remote_pod_networks: Prop<Vec<RemotePodNetwork>>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct RemoteNodeNetwork {
    /// `Cidrs`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-remotenodenetwork.html#cfn-eks-cluster-remotenodenetwork-cidrs)
    #[formwork(name = "Cidrs", required)]
    pub cidrs: Prop<Vec<String>>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct RemotePodNetwork {
    /// `Cidrs`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-remotepodnetwork.html#cfn-eks-cluster-remotepodnetwork-cidrs)
    #[formwork(name = "Cidrs", required)]
    pub cidrs: Prop<Vec<String>>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceWeight {
    /// `Name`: text, 1 to 253 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-resourceweight.html#cfn-eks-cluster-resourceweight-name)
    #[formwork(name = "Name", min_length = 1, max_length = 253)]
    pub name: Prop<String>,
    /// `Weight`: an integer, 1 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-resourceweight.html#cfn-eks-cluster-resourceweight-weight)
    #[formwork(name = "Weight", min = 1, max = 100)]
    pub weight: Prop<i64>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourcesVpcConfig {
    /// `ControlPlaneEgressMode`: `ControlPlaneEgressMode`. Variants: `AwsManaged`, `CustomerIsolated`, `CustomerRouted`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-resourcesvpcconfig.html#cfn-eks-cluster-resourcesvpcconfig-controlplaneegressmode)
    #[formwork(name = "ControlPlaneEgressMode")]
    pub control_plane_egress_mode: Prop<ControlPlaneEgressMode>,
    /// `EndpointPrivateAccess`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-resourcesvpcconfig.html#cfn-eks-cluster-resourcesvpcconfig-endpointprivateaccess)
    #[formwork(name = "EndpointPrivateAccess")]
    pub endpoint_private_access: Prop<bool>,
    /// `EndpointPublicAccess`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-resourcesvpcconfig.html#cfn-eks-cluster-resourcesvpcconfig-endpointpublicaccess)
    #[formwork(name = "EndpointPublicAccess")]
    pub endpoint_public_access: Prop<bool>,
    /// `PublicAccessCidrs`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-resourcesvpcconfig.html#cfn-eks-cluster-resourcesvpcconfig-publicaccesscidrs)
    #[formwork(name = "PublicAccessCidrs")]
    pub public_access_cidrs: Prop<Vec<String>>,
    /// `SecurityGroupIds`: a list; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-resourcesvpcconfig.html#cfn-eks-cluster-resourcesvpcconfig-securitygroupids)
    #[formwork(name = "SecurityGroupIds")]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`, required: a list; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-resourcesvpcconfig.html#cfn-eks-cluster-resourcesvpcconfig-subnetids)
    #[formwork(name = "SubnetIds", required)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct RollbackConfig {
    /// `TimeoutMinutes`: an integer, 120 to 10080, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-rollbackconfig.html#cfn-eks-cluster-rollbackconfig-timeoutminutes)
    #[formwork(name = "TimeoutMinutes", min = 120, max = 10080)]
    pub timeout_minutes: Prop<i64>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScoringStrategy {
    /// `Resources`: a list, at most 100 items; each `ResourceWeight`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-scoringstrategy.html#cfn-eks-cluster-scoringstrategy-resources)
    #[formwork(name = "Resources", max_items = 100)]
    pub resources: Prop<Vec<ResourceWeight>>,
    /// `Type`: `ScoringStrategyType`. Variants: `LeastAllocated`, `MostAllocated`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-scoringstrategy.html#cfn-eks-cluster-scoringstrategy-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<ScoringStrategyType>,
}

/// The listed values of some text within `AWS::EKS::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScoringStrategyType {
    /// `LeastAllocated`
    #[formwork(name = "LeastAllocated")]
    LeastAllocated,
    /// `MostAllocated`
    #[formwork(name = "MostAllocated")]
    MostAllocated,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceNodePortRange {
    /// `MaxPort`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-servicenodeportrange.html#cfn-eks-cluster-servicenodeportrange-maxport)
    #[formwork(name = "MaxPort")]
    pub max_port: Prop<i64>,
    /// `MinPort`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-servicenodeportrange.html#cfn-eks-cluster-servicenodeportrange-minport)
    #[formwork(name = "MinPort")]
    pub min_port: Prop<i64>,
}

/// The listed values of some text within `AWS::EKS::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SpreadLevel {
    /// `host`
    #[formwork(name = "host")]
    Host,
    /// `rack`
    #[formwork(name = "rack")]
    Rack,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct StorageConfig {
    /// `BlockStorage`: `BlockStorage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-storageconfig.html#cfn-eks-cluster-storageconfig-blockstorage)
    #[formwork(name = "BlockStorage")]
    pub block_storage: Prop<BlockStorage>,
}

/// The listed values of some text within `AWS::EKS::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SupportType {
    /// `STANDARD`
    #[formwork(name = "STANDARD")]
    Standard,
    /// `EXTENDED`
    #[formwork(name = "EXTENDED")]
    Extended,
}

/// The listed values of some text within `AWS::EKS::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Tier {
    /// `standard`
    #[formwork(name = "standard")]
    Standard,
    /// `tier-xl`
    #[formwork(name = "tier-xl")]
    TierXl,
    /// `tier-2xl`
    #[formwork(name = "tier-2xl")]
    Tier2xl,
    /// `tier-4xl`
    #[formwork(name = "tier-4xl")]
    Tier4xl,
    /// `tier-8xl`
    #[formwork(name = "tier-8xl")]
    Tier8xl,
    /// `tier-ultra`
    #[formwork(name = "tier-ultra")]
    TierUltra,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct UpgradePolicy {
    /// `SupportType`: `SupportType`. Variants: `Standard`, `Extended`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-upgradepolicy.html#cfn-eks-cluster-upgradepolicy-supporttype)
    #[formwork(name = "SupportType")]
    pub support_type: Prop<SupportType>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ZonalShiftConfig {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-cluster-zonalshiftconfig.html#cfn-eks-cluster-zonalshiftconfig-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
}
