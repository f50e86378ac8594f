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
    /// `AccessConfig`: `AccessConfig`. Some changes replace the resource.
    #[formwork(name = "AccessConfig")]
    pub access_config: Prop<AccessConfig>,
    /// `ActiveCertificateAuthorityId`: text.
    #[formwork(name = "ActiveCertificateAuthorityId")]
    pub active_certificate_authority_id: Prop<String>,
    /// `BootstrapSelfManagedAddons`: a boolean. A change replaces the resource.
    #[formwork(name = "BootstrapSelfManagedAddons")]
    pub bootstrap_self_managed_addons: Prop<bool>,
    /// `ComputeConfig`: `ComputeConfig`.
    #[formwork(name = "ComputeConfig")]
    pub compute_config: Prop<ComputeConfig>,
    /// `ControlPlaneScalingConfig`: `ControlPlaneScalingConfig`.
    #[formwork(name = "ControlPlaneScalingConfig")]
    pub control_plane_scaling_config: Prop<ControlPlaneScalingConfig>,
    /// `DeletionProtection`: a boolean.
    #[formwork(name = "DeletionProtection")]
    pub deletion_protection: Prop<bool>,
    /// `EncryptionConfig`: a list, at most 1 item; each `EncryptionConfig`. A change replaces the resource.
    #[formwork(name = "EncryptionConfig", max_items = 1)]
    pub encryption_config: Prop<Vec<EncryptionConfig>>,
    /// `Force`: a boolean.
    #[formwork(name = "Force")]
    pub force: Prop<bool>,
    /// `KubeApiServerConfig`: `KubeApiServerConfig`.
    #[formwork(name = "KubeApiServerConfig")]
    pub kube_api_server_config: Prop<KubeApiServerConfig>,
    /// `KubeControllerManagerConfig`: `KubeControllerManagerConfig`.
    #[formwork(name = "KubeControllerManagerConfig")]
    pub kube_controller_manager_config: Prop<KubeControllerManagerConfig>,
    /// `KubeSchedulerConfig`: `KubeSchedulerConfig`.
    #[formwork(name = "KubeSchedulerConfig")]
    pub kube_scheduler_config: Prop<KubeSchedulerConfig>,
    /// `KubernetesNetworkConfig`: `KubernetesNetworkConfig`. Some changes replace the resource.
    #[formwork(name = "KubernetesNetworkConfig")]
    pub kubernetes_network_config: Prop<KubernetesNetworkConfig>,
    /// `Logging`: `Logging`.
    #[formwork(name = "Logging")]
    pub logging: Prop<Logging>,
    /// `Name`: text, 1 to 100 characters, matching `^[0-9A-Za-z][A-Za-z0-9\-_]*`. A change replaces the
    /// resource.
    #[formwork(name = "Name", min_length = 1, max_length = 100, pattern = r"^[0-9A-Za-z][A-Za-z0-9\-_]*")]
    pub name: Prop<String>,
    /// `OutpostConfig`: `OutpostConfig`. A change replaces the resource.
    #[formwork(name = "OutpostConfig")]
    pub outpost_config: Prop<OutpostConfig>,
    /// `RemoteNetworkConfig`: `RemoteNetworkConfig`.
    #[formwork(name = "RemoteNetworkConfig")]
    pub remote_network_config: Prop<RemoteNetworkConfig>,
    /// `ResourcesVpcConfig`, required: `ResourcesVpcConfig`.
    #[formwork(name = "ResourcesVpcConfig", required)]
    pub resources_vpc_config: Prop<ResourcesVpcConfig>,
    /// `RoleArn`, required: `RoleArn`. A change replaces the resource.
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `RollbackConfig`: `RollbackConfig`.
    #[formwork(name = "RollbackConfig")]
    pub rollback_config: Prop<RollbackConfig>,
    /// `StorageConfig`: `StorageConfig`.
    #[formwork(name = "StorageConfig")]
    pub storage_config: Prop<StorageConfig>,
    /// `Tags`: a list without repeats; each `Tag`.
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `UpgradePolicy`: `UpgradePolicy`.
    #[formwork(name = "UpgradePolicy")]
    pub upgrade_policy: Prop<UpgradePolicy>,
    /// `Version`: text, matching `1\.\d\d`.
    #[formwork(name = "Version", pattern = r"1\.\d\d")]
    pub version: Prop<String>,
    /// `ZonalShiftConfig`: `ZonalShiftConfig`.
    #[formwork(name = "ZonalShiftConfig")]
    pub zonal_shift_config: Prop<ZonalShiftConfig>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessConfig {
    /// `AuthenticationMode`: `AuthenticationMode`.
    #[formwork(name = "AuthenticationMode")]
    pub authentication_mode: Prop<AuthenticationMode>,
    /// `BootstrapClusterCreatorAdminPermissions`: a boolean. A change may replace the resource.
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
    /// `Enabled`: a boolean.
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterLogging {
    /// `EnabledTypes`: a list; each `LoggingTypeConfig`.
    #[formwork(name = "EnabledTypes")]
    pub enabled_types: Prop<Vec<LoggingTypeConfig>>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComputeConfig {
    /// `Enabled`: a boolean.
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `NodePools`: a list; each text.
    #[formwork(name = "NodePools")]
    pub node_pools: Prop<Vec<String>>,
    /// `NodeRoleArn`: `RoleArn`.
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
    /// `GroupName`: text.
    #[formwork(name = "GroupName")]
    pub group_name: Prop<String>,
    /// `SpreadLevel`: `SpreadLevel`.
    #[formwork(name = "SpreadLevel")]
    pub spread_level: Prop<SpreadLevel>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ControlPlaneScalingConfig {
    /// `Tier`: `Tier`.
    #[formwork(name = "Tier")]
    pub tier: Prop<Tier>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ElasticLoadBalancing {
    /// `Enabled`: a boolean.
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `GatewayApi`: `GatewayApi`.
    #[formwork(name = "GatewayApi")]
    pub gateway_api: Prop<GatewayApi>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfig {
    /// `Provider`: `Provider`.
    #[formwork(name = "Provider")]
    pub provider: Prop<Provider>,
    /// `Resources`: a list; each text.
    #[formwork(name = "Resources")]
    pub resources: Prop<Vec<String>>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct EtcdPlacement {
    /// `SpreadLevel`: `SpreadLevel`.
    #[formwork(name = "SpreadLevel")]
    pub spread_level: Prop<SpreadLevel>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct GatewayApi {
    /// `Crds`, required: `GatewayApiCrds`.
    #[formwork(name = "Crds", required)]
    pub crds: Prop<GatewayApiCrds>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct GatewayApiCrds {
    /// `Managed`, required: a boolean.
    #[formwork(name = "Managed", required)]
    pub managed: Prop<bool>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct HorizontalPodAutoscalerControllerConfig {
    /// `HorizontalPodAutoscalerSyncPeriod`: text.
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
    /// `EventTtl`: text.
    #[formwork(name = "EventTtl")]
    pub event_ttl: Prop<String>,
    /// `ServiceNodePortRange`: `ServiceNodePortRange`.
    #[formwork(name = "ServiceNodePortRange")]
    pub service_node_port_range: Prop<ServiceNodePortRange>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct KubeControllerManagerConfig {
    /// `HorizontalPodAutoscalerControllerConfig`: `HorizontalPodAutoscalerControllerConfig`.
    #[formwork(name = "HorizontalPodAutoscalerControllerConfig")]
    pub horizontal_pod_autoscaler_controller_config: Prop<HorizontalPodAutoscalerControllerConfig>,
    /// `PodGcControllerConfig`: `PodGcControllerConfig`.
    #[formwork(name = "PodGcControllerConfig")]
    pub pod_gc_controller_config: Prop<PodGcControllerConfig>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct KubeSchedulerConfig {
    /// `NodeResourcesFit`: `NodeResourcesFitConfig`.
    #[formwork(name = "NodeResourcesFit")]
    pub node_resources_fit: Prop<NodeResourcesFitConfig>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct KubernetesNetworkConfig {
    /// `ElasticLoadBalancing`: `ElasticLoadBalancing`.
    #[formwork(name = "ElasticLoadBalancing")]
    pub elastic_load_balancing: Prop<ElasticLoadBalancing>,
    /// `IpFamily`: `IpFamily`. A change may replace the resource.
    #[formwork(name = "IpFamily")]
    pub ip_family: Prop<IpFamily>,
    /// `ServiceIpv4Cidr`: text. A change may replace the resource.
    #[formwork(name = "ServiceIpv4Cidr")]
    pub service_ipv4_cidr: Prop<String>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct Logging {
    /// `ClusterLogging`: `ClusterLogging`.
    #[formwork(name = "ClusterLogging")]
    pub cluster_logging: Prop<ClusterLogging>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoggingTypeConfig {
    /// `Type`: `LoggingTypeConfigType`.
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
    /// `ScoringStrategy`: `ScoringStrategy`.
    #[formwork(name = "ScoringStrategy")]
    pub scoring_strategy: Prop<ScoringStrategy>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutpostConfig {
    /// `ControlPlaneInstanceType`, required: text.
    #[formwork(name = "ControlPlaneInstanceType", required)]
    pub control_plane_instance_type: Prop<String>,
    /// `ControlPlanePlacement`: `ControlPlanePlacement`.
    #[formwork(name = "ControlPlanePlacement")]
    pub control_plane_placement: Prop<ControlPlanePlacement>,
    /// `EtcdInstanceType`: text.
    #[formwork(name = "EtcdInstanceType")]
    pub etcd_instance_type: Prop<String>,
    /// `EtcdPlacement`: `EtcdPlacement`.
    #[formwork(name = "EtcdPlacement")]
    pub etcd_placement: Prop<EtcdPlacement>,
    /// `OutpostArns`, required: a list; each an ARN.
    #[formwork(name = "OutpostArns", required)]
    pub outpost_arns: Prop<Vec<AnyArn>>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct PodGcControllerConfig {
    /// `TerminatedPodGcThreshold`: an integer, 1 to 1000000.
    #[formwork(name = "TerminatedPodGcThreshold", min = 1, max = 1000000)]
    pub terminated_pod_gc_threshold: Prop<i64>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct Provider {
    /// `KeyArn`: an ARN.
    #[formwork(name = "KeyArn")]
    pub key_arn: Prop<AnyArn>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct RemoteNetworkConfig {
    /// `RemoteNodeNetworks`: a list, at most 1 item; each `RemoteNodeNetwork`.
    #[formwork(name = "RemoteNodeNetworks", max_items = 1)]
    pub remote_node_networks: Prop<Vec<RemoteNodeNetwork>>,
    /// `RemotePodNetworks`: a list, at most 1 item; each `RemotePodNetwork`.
    #[formwork(name = "RemotePodNetworks", max_items = 1)]
    pub remote_pod_networks: Prop<Vec<RemotePodNetwork>>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct RemoteNodeNetwork {
    /// `Cidrs`, required: a list; each text.
    #[formwork(name = "Cidrs", required)]
    pub cidrs: Prop<Vec<String>>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct RemotePodNetwork {
    /// `Cidrs`, required: a list; each text.
    #[formwork(name = "Cidrs", required)]
    pub cidrs: Prop<Vec<String>>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceWeight {
    /// `Name`: text, 1 to 253 characters.
    #[formwork(name = "Name", min_length = 1, max_length = 253)]
    pub name: Prop<String>,
    /// `Weight`: an integer, 1 to 100.
    #[formwork(name = "Weight", min = 1, max = 100)]
    pub weight: Prop<i64>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourcesVpcConfig {
    /// `ControlPlaneEgressMode`: `ControlPlaneEgressMode`.
    #[formwork(name = "ControlPlaneEgressMode")]
    pub control_plane_egress_mode: Prop<ControlPlaneEgressMode>,
    /// `EndpointPrivateAccess`: a boolean.
    #[formwork(name = "EndpointPrivateAccess")]
    pub endpoint_private_access: Prop<bool>,
    /// `EndpointPublicAccess`: a boolean.
    #[formwork(name = "EndpointPublicAccess")]
    pub endpoint_public_access: Prop<bool>,
    /// `PublicAccessCidrs`: a list; each text.
    #[formwork(name = "PublicAccessCidrs")]
    pub public_access_cidrs: Prop<Vec<String>>,
    /// `SecurityGroupIds`: a list; each `SecurityGroupId`.
    #[formwork(name = "SecurityGroupIds")]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`, required: a list; each `SubnetId`.
    #[formwork(name = "SubnetIds", required)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct RollbackConfig {
    /// `TimeoutMinutes`: an integer, 120 to 10080.
    #[formwork(name = "TimeoutMinutes", min = 120, max = 10080)]
    pub timeout_minutes: Prop<i64>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScoringStrategy {
    /// `Resources`: a list, at most 100 items; each `ResourceWeight`.
    #[formwork(name = "Resources", max_items = 100)]
    pub resources: Prop<Vec<ResourceWeight>>,
    /// `Type`: `ScoringStrategyType`.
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
    /// `MaxPort`: an integer.
    #[formwork(name = "MaxPort")]
    pub max_port: Prop<i64>,
    /// `MinPort`: an integer.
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
    /// `BlockStorage`: `BlockStorage`.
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
    /// `SupportType`: `SupportType`.
    #[formwork(name = "SupportType")]
    pub support_type: Prop<SupportType>,
}

/// An object within `AWS::EKS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ZonalShiftConfig {
    /// `Enabled`: a boolean.
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
}
