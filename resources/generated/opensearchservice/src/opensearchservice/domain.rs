// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::OpenSearchService::Domain` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource};

/// `AWS::OpenSearchService::Domain`.
///
/// `Ref` gives its `DomainName`. Deleting it loses data or an identity. Its update policy is
/// [`UpdatePolicy`].
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-domain.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::OpenSearchService::Domain", reference = kinds::OpenSearchServiceDomainName)]
#[formwork(attributes(
    advanced_security_options_anonymous_auth_disable_date: String = "AdvancedSecurityOptions.AnonymousAuthDisableDate",
    arn: kinds::OpenSearchServiceDomainArn = "Arn",
    domain_arn: kinds::OpenSearchServiceDomainArn = "DomainArn",
    domain_endpoint: String = "DomainEndpoint",
    domain_endpoint_v2: String = "DomainEndpointV2",
    domain_endpoints: Json = "DomainEndpoints",
    domain_name: kinds::OpenSearchServiceDomainName = Ref,
    id: kinds::OtherId = "Id",
    identity_center_options_identity_center_application_arn: String = "IdentityCenterOptions.IdentityCenterApplicationARN",
    identity_center_options_identity_store_id: String = "IdentityCenterOptions.IdentityStoreId",
    service_software_options_automated_update_date: String = "ServiceSoftwareOptions.AutomatedUpdateDate",
    service_software_options_cancellable: bool = "ServiceSoftwareOptions.Cancellable",
    service_software_options_current_version: String = "ServiceSoftwareOptions.CurrentVersion",
    service_software_options_description: String = "ServiceSoftwareOptions.Description",
    service_software_options_new_version: String = "ServiceSoftwareOptions.NewVersion",
    service_software_options_optional_deployment: bool = "ServiceSoftwareOptions.OptionalDeployment",
    service_software_options_update_available: bool = "ServiceSoftwareOptions.UpdateAvailable",
    service_software_options_update_status: String = "ServiceSoftwareOptions.UpdateStatus",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::OpenSearchServiceDomainArn = "Arn",
    kinds::OpenSearchServiceDomainName = Ref,
    accepts::ElasticsearchDomainArnOrSimilar = "Arn",
    accepts::OpenSearchServiceDomainNameOrSimilar = Ref,
))]
#[formwork(
    stateful, update_policy = UpdatePolicy, tags = "Tags", identifier("DomainName"),
    physical_name("DomainName"), create_only("DomainName", "EngineMode"),
    maybe_create_only(
        "AdvancedSecurityOptions/Enabled", "EncryptionAtRestOptions/Enabled",
        "EncryptionAtRestOptions/KmsKeyId",
    ),
    write_only(
        "AcceptedWarnings", "AdvancedSecurityOptions/JWTOptions/PublicKey",
        "AdvancedSecurityOptions/MasterUserOptions",
        "AdvancedSecurityOptions/SAMLOptions/MasterBackendRole",
        "AdvancedSecurityOptions/SAMLOptions/MasterUserName",
    ),
    read_permissions("es:DescribeDomain", "es:ListTags"),
)]
#[non_exhaustive]
pub struct Domain {
    /// `AIMLOptions`: `AimlOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-domain.html#cfn-opensearchservice-domain-aimloptions)
    #[formwork(name = "AIMLOptions")]
    pub aiml_options: Prop<AimlOptions>,
    /// `AcceptedWarnings`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-domain.html#cfn-opensearchservice-domain-acceptedwarnings)
    #[formwork(name = "AcceptedWarnings")]
    pub accepted_warnings: Prop<Vec<String>>,
    /// `AccessPolicies`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-domain.html#cfn-opensearchservice-domain-accesspolicies)
    #[formwork(name = "AccessPolicies")]
    pub access_policies: Prop<Json>,
    /// `AdvancedOptions`: a map, keys matching `[a-zA-Z0-9]+`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-domain.html#cfn-opensearchservice-domain-advancedoptions)
    #[formwork(name = "AdvancedOptions", key_pattern = "[a-zA-Z0-9]+")]
    pub advanced_options: Prop<Map<String>>,
    /// `AdvancedSecurityOptions`: `AdvancedSecurityOptionsInput`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-domain.html#cfn-opensearchservice-domain-advancedsecurityoptions)
    #[formwork(name = "AdvancedSecurityOptions")]
    pub advanced_security_options: Prop<AdvancedSecurityOptionsInput>,
    /// `AutomatedSnapshotPauseOptions`: `AutomatedSnapshotPauseOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-domain.html#cfn-opensearchservice-domain-automatedsnapshotpauseoptions)
    #[formwork(name = "AutomatedSnapshotPauseOptions")]
    pub automated_snapshot_pause_options: Prop<AutomatedSnapshotPauseOptions>,
    /// `ClusterConfig`: `ClusterConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-domain.html#cfn-opensearchservice-domain-clusterconfig)
    #[formwork(name = "ClusterConfig")]
    pub cluster_config: Prop<ClusterConfig>,
    /// `CognitoOptions`: `CognitoOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-domain.html#cfn-opensearchservice-domain-cognitooptions)
    #[formwork(name = "CognitoOptions")]
    pub cognito_options: Prop<CognitoOptions>,
    /// `DeploymentStrategyOptions`: `DeploymentStrategyOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-domain.html#cfn-opensearchservice-domain-deploymentstrategyoptions)
    #[formwork(name = "DeploymentStrategyOptions")]
    pub deployment_strategy_options: Prop<DeploymentStrategyOptions>,
    /// `DomainEndpointOptions`: `DomainEndpointOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-domain.html#cfn-opensearchservice-domain-domainendpointoptions)
    #[formwork(name = "DomainEndpointOptions")]
    pub domain_endpoint_options: Prop<DomainEndpointOptions>,
    /// `DomainName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-domain.html#cfn-opensearchservice-domain-domainname)
    #[formwork(name = "DomainName")]
    pub domain_name: Prop<String>,
    /// `EBSOptions`: `EbsOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-domain.html#cfn-opensearchservice-domain-ebsoptions)
    #[formwork(name = "EBSOptions")]
    pub ebs_options: Prop<EbsOptions>,
    /// `EncryptionAtRestOptions`: `EncryptionAtRestOptions`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-domain.html#cfn-opensearchservice-domain-encryptionatrestoptions)
    #[formwork(name = "EncryptionAtRestOptions")]
    pub encryption_at_rest_options: Prop<EncryptionAtRestOptions>,
    /// `EngineMode`: `EngineMode`. Variants: `General`, `Optimized`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-domain.html#cfn-opensearchservice-domain-enginemode)
    #[formwork(name = "EngineMode")]
    pub engine_mode: Prop<EngineMode>,
    /// `EngineVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-domain.html#cfn-opensearchservice-domain-engineversion)
    #[formwork(name = "EngineVersion")]
    pub engine_version: Prop<String>,
    /// `IPAddressType`: text. Known values: `dualstack`, `ipv4`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-domain.html#cfn-opensearchservice-domain-ipaddresstype)
    #[formwork(name = "IPAddressType")]
    pub ip_address_type: Prop<String>,
    /// `IdentityCenterOptions`: `IdentityCenterOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-domain.html#cfn-opensearchservice-domain-identitycenteroptions)
    #[formwork(name = "IdentityCenterOptions")]
    pub identity_center_options: Prop<IdentityCenterOptions>,
    /// `LogPublishingOptions`: a map, keys matching `[a-zA-Z0-9]+`; each `LogPublishingOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-domain.html#cfn-opensearchservice-domain-logpublishingoptions)
    #[formwork(name = "LogPublishingOptions", key_pattern = "[a-zA-Z0-9]+")]
    pub log_publishing_options: Prop<Map<LogPublishingOption>>,
    /// `NodeToNodeEncryptionOptions`: `NodeToNodeEncryptionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-domain.html#cfn-opensearchservice-domain-nodetonodeencryptionoptions)
    #[formwork(name = "NodeToNodeEncryptionOptions")]
    pub node_to_node_encryption_options: Prop<NodeToNodeEncryptionOptions>,
    /// `OffPeakWindowOptions`: `OffPeakWindowOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-domain.html#cfn-opensearchservice-domain-offpeakwindowoptions)
    #[formwork(name = "OffPeakWindowOptions")]
    pub off_peak_window_options: Prop<OffPeakWindowOptions>,
    /// `SkipShardMigrationWait`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-domain.html#cfn-opensearchservice-domain-skipshardmigrationwait)
    #[formwork(name = "SkipShardMigrationWait")]
    pub skip_shard_migration_wait: Prop<bool>,
    /// `SnapshotOptions`: `SnapshotOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-domain.html#cfn-opensearchservice-domain-snapshotoptions)
    #[formwork(name = "SnapshotOptions")]
    pub snapshot_options: Prop<SnapshotOptions>,
    /// `SoftwareUpdateOptions`: `SoftwareUpdateOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-domain.html#cfn-opensearchservice-domain-softwareupdateoptions)
    #[formwork(name = "SoftwareUpdateOptions")]
    pub software_update_options: Prop<SoftwareUpdateOptions>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-domain.html#cfn-opensearchservice-domain-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `UseCase`: `UseCase`. Variants: `Search`, `Vector`, `Observability`, `Mixed`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-domain.html#cfn-opensearchservice-domain-usecase)
    #[formwork(name = "UseCase")]
    pub use_case: Prop<UseCase>,
    /// `VPCOptions`: `VpcOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchservice-domain.html#cfn-opensearchservice-domain-vpcoptions)
    #[formwork(name = "VPCOptions")]
    pub vpc_options: Prop<VpcOptions>,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct AdvancedSecurityOptionsInput {
    /// `AnonymousAuthEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-advancedsecurityoptionsinput.html#cfn-opensearchservice-domain-advancedsecurityoptionsinput-anonymousauthenabled)
    #[formwork(name = "AnonymousAuthEnabled")]
    pub anonymous_auth_enabled: Prop<bool>,
    /// `Enabled`: a boolean. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-advancedsecurityoptionsinput.html#cfn-opensearchservice-domain-advancedsecurityoptionsinput-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `IAMFederationOptions`: `IamFederationOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-advancedsecurityoptionsinput.html#cfn-opensearchservice-domain-advancedsecurityoptionsinput-iamfederationoptions)
    #[formwork(name = "IAMFederationOptions")]
    pub iam_federation_options: Prop<IamFederationOptions>,
    /// `InternalUserDatabaseEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-advancedsecurityoptionsinput.html#cfn-opensearchservice-domain-advancedsecurityoptionsinput-internaluserdatabaseenabled)
    #[formwork(name = "InternalUserDatabaseEnabled")]
    pub internal_user_database_enabled: Prop<bool>,
    /// `JWTOptions`: `JwtOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-advancedsecurityoptionsinput.html#cfn-opensearchservice-domain-advancedsecurityoptionsinput-jwtoptions)
    #[formwork(name = "JWTOptions")]
    pub jwt_options: Prop<JwtOptions>,
    /// `MasterUserOptions`: `MasterUserOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-advancedsecurityoptionsinput.html#cfn-opensearchservice-domain-advancedsecurityoptionsinput-masteruseroptions)
    #[formwork(name = "MasterUserOptions")]
    pub master_user_options: Prop<MasterUserOptions>,
    /// `SAMLOptions`: `SamlOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-advancedsecurityoptionsinput.html#cfn-opensearchservice-domain-advancedsecurityoptionsinput-samloptions)
    #[formwork(name = "SAMLOptions")]
    pub saml_options: Prop<SamlOptions>,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct AimlOptions {
    /// `S3VectorsEngine`: `S3VectorsEngine`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-aimloptions.html#cfn-opensearchservice-domain-aimloptions-s3vectorsengine)
    #[formwork(name = "S3VectorsEngine")]
    pub s3_vectors_engine: Prop<S3VectorsEngine>,
    /// `ServerlessVectorAcceleration`: `ServerlessVectorAcceleration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-aimloptions.html#cfn-opensearchservice-domain-aimloptions-serverlessvectoracceleration)
    #[formwork(name = "ServerlessVectorAcceleration")]
    pub serverless_vector_acceleration: Prop<ServerlessVectorAcceleration>,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutomatedSnapshotPauseOptions {
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-automatedsnapshotpauseoptions.html#cfn-opensearchservice-domain-automatedsnapshotpauseoptions-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `EndTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-automatedsnapshotpauseoptions.html#cfn-opensearchservice-domain-automatedsnapshotpauseoptions-endtime)
    #[formwork(name = "EndTime")]
    pub end_time: Prop<String>,
    /// `StartTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-automatedsnapshotpauseoptions.html#cfn-opensearchservice-domain-automatedsnapshotpauseoptions-starttime)
    #[formwork(name = "StartTime")]
    pub start_time: Prop<String>,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterConfig {
    /// `ColdStorageOptions`: `ColdStorageOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-clusterconfig.html#cfn-opensearchservice-domain-clusterconfig-coldstorageoptions)
    #[formwork(name = "ColdStorageOptions")]
    pub cold_storage_options: Prop<ColdStorageOptions>,
    /// `DedicatedMasterCount`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-clusterconfig.html#cfn-opensearchservice-domain-clusterconfig-dedicatedmastercount)
    #[formwork(name = "DedicatedMasterCount")]
    pub dedicated_master_count: Prop<i64>,
    /// `DedicatedMasterEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-clusterconfig.html#cfn-opensearchservice-domain-clusterconfig-dedicatedmasterenabled)
    #[formwork(name = "DedicatedMasterEnabled")]
    pub dedicated_master_enabled: Prop<bool>,
    /// `DedicatedMasterType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-clusterconfig.html#cfn-opensearchservice-domain-clusterconfig-dedicatedmastertype)
    #[formwork(name = "DedicatedMasterType")]
    pub dedicated_master_type: Prop<String>,
    /// `InstanceCount`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-clusterconfig.html#cfn-opensearchservice-domain-clusterconfig-instancecount)
    #[formwork(name = "InstanceCount")]
    pub instance_count: Prop<i64>,
    /// `InstanceType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-clusterconfig.html#cfn-opensearchservice-domain-clusterconfig-instancetype)
    #[formwork(name = "InstanceType")]
    pub instance_type: Prop<String>,
    /// `MultiAZWithStandbyEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-clusterconfig.html#cfn-opensearchservice-domain-clusterconfig-multiazwithstandbyenabled)
    #[formwork(name = "MultiAZWithStandbyEnabled")]
    pub multi_az_with_standby_enabled: Prop<bool>,
    /// `NodeOptions`: a list; each `NodeOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-clusterconfig.html#cfn-opensearchservice-domain-clusterconfig-nodeoptions)
    #[formwork(name = "NodeOptions")]
    pub node_options: Prop<Vec<NodeOption>>,
    /// `WarmCount`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-clusterconfig.html#cfn-opensearchservice-domain-clusterconfig-warmcount)
    #[formwork(name = "WarmCount")]
    pub warm_count: Prop<i64>,
    /// `WarmEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-clusterconfig.html#cfn-opensearchservice-domain-clusterconfig-warmenabled)
    #[formwork(name = "WarmEnabled")]
    pub warm_enabled: Prop<bool>,
    /// `WarmType`: text. Known values: `ultrawarm1.large.search`, `ultrawarm1.medium.search`, `ultrawarm1.xlarge.search`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-clusterconfig.html#cfn-opensearchservice-domain-clusterconfig-warmtype)
    #[formwork(name = "WarmType")]
    pub warm_type: Prop<String>,
    /// `ZoneAwarenessConfig`: `ZoneAwarenessConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-clusterconfig.html#cfn-opensearchservice-domain-clusterconfig-zoneawarenessconfig)
    #[formwork(name = "ZoneAwarenessConfig")]
    pub zone_awareness_config: Prop<ZoneAwarenessConfig>,
    /// `ZoneAwarenessEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-clusterconfig.html#cfn-opensearchservice-domain-clusterconfig-zoneawarenessenabled)
    #[formwork(name = "ZoneAwarenessEnabled")]
    pub zone_awareness_enabled: Prop<bool>,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct CognitoOptions {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-cognitooptions.html#cfn-opensearchservice-domain-cognitooptions-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `IdentityPoolId`: `CognitoIdentityPoolId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-cognitooptions.html#cfn-opensearchservice-domain-cognitooptions-identitypoolid)
    #[formwork(name = "IdentityPoolId")]
    pub identity_pool_id: Prop<accepts::CognitoIdentityPoolId>,
    /// `RoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-cognitooptions.html#cfn-opensearchservice-domain-cognitooptions-rolearn)
    #[formwork(name = "RoleArn")]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `UserPoolId`: `UserPoolId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-cognitooptions.html#cfn-opensearchservice-domain-cognitooptions-userpoolid)
    #[formwork(name = "UserPoolId")]
    pub user_pool_id: Prop<accepts::UserPoolId>,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct ColdStorageOptions {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-coldstorageoptions.html#cfn-opensearchservice-domain-coldstorageoptions-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
}

/// The listed values of some text within `AWS::OpenSearchService::Domain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeploymentStrategy {
    /// `Default`
    #[formwork(name = "Default")]
    Default,
    /// `CapacityOptimized`
    #[formwork(name = "CapacityOptimized")]
    CapacityOptimized,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeploymentStrategyOptions {
    /// `DeploymentStrategy`: `DeploymentStrategy`. Variants: `Default`, `CapacityOptimized`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-deploymentstrategyoptions.html#cfn-opensearchservice-domain-deploymentstrategyoptions-deploymentstrategy)
    #[formwork(name = "DeploymentStrategy")]
    pub deployment_strategy: Prop<DeploymentStrategy>,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct DomainEndpointOptions {
    /// `CustomEndpoint`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-domainendpointoptions.html#cfn-opensearchservice-domain-domainendpointoptions-customendpoint)
    #[formwork(name = "CustomEndpoint")]
    pub custom_endpoint: Prop<String>,
    /// `CustomEndpointCertificateArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-domainendpointoptions.html#cfn-opensearchservice-domain-domainendpointoptions-customendpointcertificatearn)
    #[formwork(name = "CustomEndpointCertificateArn")]
    pub custom_endpoint_certificate_arn: Prop<AnyArn>,
    /// `CustomEndpointEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-domainendpointoptions.html#cfn-opensearchservice-domain-domainendpointoptions-customendpointenabled)
    #[formwork(name = "CustomEndpointEnabled")]
    pub custom_endpoint_enabled: Prop<bool>,
    /// `EnforceHTTPS`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-domainendpointoptions.html#cfn-opensearchservice-domain-domainendpointoptions-enforcehttps)
    #[formwork(name = "EnforceHTTPS")]
    pub enforce_https: Prop<bool>,
    /// `TLSSecurityPolicy`: text. Known values: `Policy-Min-TLS-1-0-2019-07`, `Policy-Min-TLS-1-2-2019-07`, `Policy-Min-TLS-1-2-PFS-2023-10`, `Policy-Min-TLS-1-2-RFC9151-FIPS-2024-08`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-domainendpointoptions.html#cfn-opensearchservice-domain-domainendpointoptions-tlssecuritypolicy)
    #[formwork(name = "TLSSecurityPolicy")]
    pub tls_security_policy: Prop<String>,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct EbsOptions {
    /// `EBSEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-ebsoptions.html#cfn-opensearchservice-domain-ebsoptions-ebsenabled)
    #[formwork(name = "EBSEnabled")]
    pub ebs_enabled: Prop<bool>,
    /// `Iops`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-ebsoptions.html#cfn-opensearchservice-domain-ebsoptions-iops)
    #[formwork(name = "Iops")]
    pub iops: Prop<i64>,
    /// `Throughput`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-ebsoptions.html#cfn-opensearchservice-domain-ebsoptions-throughput)
    #[formwork(name = "Throughput")]
    pub throughput: Prop<i64>,
    /// `VolumeSize`: an integer, in GiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-ebsoptions.html#cfn-opensearchservice-domain-ebsoptions-volumesize)
    #[formwork(name = "VolumeSize")]
    pub volume_size: Prop<i64>,
    /// `VolumeType`: text. Known values: `gp2`, `gp3`, `io1`, `standard`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-ebsoptions.html#cfn-opensearchservice-domain-ebsoptions-volumetype)
    #[formwork(name = "VolumeType")]
    pub volume_type: Prop<String>,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionAtRestOptions {
    /// `Enabled`: a boolean. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-encryptionatrestoptions.html#cfn-opensearchservice-domain-encryptionatrestoptions-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `EncryptionMode`: `EncryptionMode`. Variants: `Disk`, `Native`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-encryptionatrestoptions.html#cfn-opensearchservice-domain-encryptionatrestoptions-encryptionmode)
    #[formwork(name = "EncryptionMode")]
    pub encryption_mode: Prop<EncryptionMode>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-encryptionatrestoptions.html#cfn-opensearchservice-domain-encryptionatrestoptions-kmskeyid)
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
}

/// The listed values of some text within `AWS::OpenSearchService::Domain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptionMode {
    /// `DISK`
    #[formwork(name = "DISK")]
    Disk,
    /// `NATIVE`
    #[formwork(name = "NATIVE")]
    Native,
}

/// The listed values of some text within `AWS::OpenSearchService::Domain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EngineMode {
    /// `GENERAL`
    #[formwork(name = "GENERAL")]
    General,
    /// `OPTIMIZED`
    #[formwork(name = "OPTIMIZED")]
    Optimized,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct IamFederationOptions {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-iamfederationoptions.html#cfn-opensearchservice-domain-iamfederationoptions-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `RolesKey`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-iamfederationoptions.html#cfn-opensearchservice-domain-iamfederationoptions-roleskey)
    #[formwork(name = "RolesKey")]
    pub roles_key: Prop<String>,
    /// `SubjectKey`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-iamfederationoptions.html#cfn-opensearchservice-domain-iamfederationoptions-subjectkey)
    #[formwork(name = "SubjectKey")]
    pub subject_key: Prop<String>,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdentityCenterOptions {
    /// `EnabledAPIAccess`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-identitycenteroptions.html#cfn-opensearchservice-domain-identitycenteroptions-enabledapiaccess)
    #[formwork(name = "EnabledAPIAccess")]
    pub enabled_api_access: Prop<bool>,
    /// `IdentityCenterInstanceARN`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-identitycenteroptions.html#cfn-opensearchservice-domain-identitycenteroptions-identitycenterinstancearn)
    #[formwork(name = "IdentityCenterInstanceARN")]
    pub identity_center_instance_arn: Prop<AnyArn>,
    /// `RolesKey`: `RolesKeyIdcType`. Variants: `GroupName`, `GroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-identitycenteroptions.html#cfn-opensearchservice-domain-identitycenteroptions-roleskey)
    #[formwork(name = "RolesKey")]
    pub roles_key: Prop<RolesKeyIdcType>,
    /// `SubjectKey`: `SubjectKeyIdcType`. Variants: `UserName`, `UserId`, `Email`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-identitycenteroptions.html#cfn-opensearchservice-domain-identitycenteroptions-subjectkey)
    #[formwork(name = "SubjectKey")]
    pub subject_key: Prop<SubjectKeyIdcType>,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct Idp {
    /// `EntityId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-idp.html#cfn-opensearchservice-domain-idp-entityid)
    #[formwork(name = "EntityId", required)]
    pub entity_id: Prop<String>,
    /// `MetadataContent`, required: text, 1 to 1048576 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-idp.html#cfn-opensearchservice-domain-idp-metadatacontent)
    #[formwork(name = "MetadataContent", required, min_length = 1, max_length = 1048576)]
    pub metadata_content: Prop<String>,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct JwtOptions {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-jwtoptions.html#cfn-opensearchservice-domain-jwtoptions-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `PublicKey`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-jwtoptions.html#cfn-opensearchservice-domain-jwtoptions-publickey)
    #[formwork(name = "PublicKey")]
    pub public_key: Prop<String>,
    /// `RolesKey`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-jwtoptions.html#cfn-opensearchservice-domain-jwtoptions-roleskey)
    #[formwork(name = "RolesKey")]
    pub roles_key: Prop<String>,
    /// `SubjectKey`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-jwtoptions.html#cfn-opensearchservice-domain-jwtoptions-subjectkey)
    #[formwork(name = "SubjectKey")]
    pub subject_key: Prop<String>,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogPublishingOption {
    /// `CloudWatchLogsLogGroupArn`: `LogGroupArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-logpublishingoption.html#cfn-opensearchservice-domain-logpublishingoption-cloudwatchlogsloggrouparn)
    #[formwork(name = "CloudWatchLogsLogGroupArn")]
    pub cloud_watch_logs_log_group_arn: Prop<accepts::LogGroupArn>,
    /// `Enabled`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-logpublishingoption.html#cfn-opensearchservice-domain-logpublishingoption-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct MasterUserOptions {
    /// `MasterUserARN`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-masteruseroptions.html#cfn-opensearchservice-domain-masteruseroptions-masteruserarn)
    #[formwork(name = "MasterUserARN")]
    pub master_user_arn: Prop<AnyArn>,
    /// `MasterUserName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-masteruseroptions.html#cfn-opensearchservice-domain-masteruseroptions-masterusername)
    #[formwork(name = "MasterUserName")]
    pub master_user_name: Prop<String>,
    /// `MasterUserPassword`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-masteruseroptions.html#cfn-opensearchservice-domain-masteruseroptions-masteruserpassword)
    #[formwork(name = "MasterUserPassword")]
    pub master_user_password: Prop<String>,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct NodeConfig {
    /// `Count`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-nodeconfig.html#cfn-opensearchservice-domain-nodeconfig-count)
    #[formwork(name = "Count")]
    pub count: Prop<i64>,
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-nodeconfig.html#cfn-opensearchservice-domain-nodeconfig-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `Type`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-nodeconfig.html#cfn-opensearchservice-domain-nodeconfig-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<String>,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct NodeOption {
    /// `NodeConfig`: `NodeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-nodeoption.html#cfn-opensearchservice-domain-nodeoption-nodeconfig)
    #[formwork(name = "NodeConfig")]
    pub node_config: Prop<NodeConfig>,
    /// `NodeType`: `NodeType`. Variants: `Coordinator`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-nodeoption.html#cfn-opensearchservice-domain-nodeoption-nodetype)
    #[formwork(name = "NodeType")]
    pub node_type: Prop<NodeType>,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct NodeToNodeEncryptionOptions {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-nodetonodeencryptionoptions.html#cfn-opensearchservice-domain-nodetonodeencryptionoptions-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
}

/// The listed values of some text within `AWS::OpenSearchService::Domain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NodeType {
    /// `coordinator`
    #[formwork(name = "coordinator")]
    Coordinator,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct OffPeakWindow {
    /// `WindowStartTime`: `WindowStartTime`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-offpeakwindow.html#cfn-opensearchservice-domain-offpeakwindow-windowstarttime)
    #[formwork(name = "WindowStartTime")]
    pub window_start_time: Prop<WindowStartTime>,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct OffPeakWindowOptions {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-offpeakwindowoptions.html#cfn-opensearchservice-domain-offpeakwindowoptions-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `OffPeakWindow`: `OffPeakWindow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-offpeakwindowoptions.html#cfn-opensearchservice-domain-offpeakwindowoptions-offpeakwindow)
    #[formwork(name = "OffPeakWindow")]
    pub off_peak_window: Prop<OffPeakWindow>,
}

/// The listed values of some text within `AWS::OpenSearchService::Domain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RolesKeyIdcType {
    /// `GroupName`
    #[formwork(name = "GroupName")]
    GroupName,
    /// `GroupId`
    #[formwork(name = "GroupId")]
    GroupId,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3VectorsEngine {
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-s3vectorsengine.html#cfn-opensearchservice-domain-s3vectorsengine-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct SamlOptions {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-samloptions.html#cfn-opensearchservice-domain-samloptions-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `Idp`: `Idp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-samloptions.html#cfn-opensearchservice-domain-samloptions-idp)
    #[formwork(name = "Idp")]
    pub idp: Prop<Idp>,
    /// `MasterBackendRole`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-samloptions.html#cfn-opensearchservice-domain-samloptions-masterbackendrole)
    #[formwork(name = "MasterBackendRole")]
    pub master_backend_role: Prop<String>,
    /// `MasterUserName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-samloptions.html#cfn-opensearchservice-domain-samloptions-masterusername)
    #[formwork(name = "MasterUserName")]
    pub master_user_name: Prop<String>,
    /// `RolesKey`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-samloptions.html#cfn-opensearchservice-domain-samloptions-roleskey)
    #[formwork(name = "RolesKey")]
    pub roles_key: Prop<String>,
    /// `SessionTimeoutMinutes`: an integer, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-samloptions.html#cfn-opensearchservice-domain-samloptions-sessiontimeoutminutes)
    #[formwork(name = "SessionTimeoutMinutes")]
    pub session_timeout_minutes: Prop<i64>,
    /// `SubjectKey`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-samloptions.html#cfn-opensearchservice-domain-samloptions-subjectkey)
    #[formwork(name = "SubjectKey")]
    pub subject_key: Prop<String>,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServerlessVectorAcceleration {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-serverlessvectoracceleration.html#cfn-opensearchservice-domain-serverlessvectoracceleration-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct SnapshotOptions {
    /// `AutomatedSnapshotStartHour`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-snapshotoptions.html#cfn-opensearchservice-domain-snapshotoptions-automatedsnapshotstarthour)
    #[formwork(name = "AutomatedSnapshotStartHour")]
    pub automated_snapshot_start_hour: Prop<i64>,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct SoftwareUpdateOptions {
    /// `AutoSoftwareUpdateEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-softwareupdateoptions.html#cfn-opensearchservice-domain-softwareupdateoptions-autosoftwareupdateenabled)
    #[formwork(name = "AutoSoftwareUpdateEnabled")]
    pub auto_software_update_enabled: Prop<bool>,
    /// `UseLatestServiceSoftwareForBlueGreen`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-softwareupdateoptions.html#cfn-opensearchservice-domain-softwareupdateoptions-uselatestservicesoftwareforbluegreen)
    #[formwork(name = "UseLatestServiceSoftwareForBlueGreen")]
    pub use_latest_service_software_for_blue_green: Prop<bool>,
}

/// The listed values of some text within `AWS::OpenSearchService::Domain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SubjectKeyIdcType {
    /// `UserName`
    #[formwork(name = "UserName")]
    UserName,
    /// `UserId`
    #[formwork(name = "UserId")]
    UserId,
    /// `Email`
    #[formwork(name = "Email")]
    Email,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, at most 128 characters.
    #[formwork(name = "Key", required, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct UpdatePolicy {
    /// `EnableVersionUpgrade`: a boolean.
    #[formwork(name = "EnableVersionUpgrade")]
    pub enable_version_upgrade: Prop<bool>,
}

/// The listed values of some text within `AWS::OpenSearchService::Domain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UseCase {
    /// `SEARCH`
    #[formwork(name = "SEARCH")]
    Search,
    /// `VECTOR`
    #[formwork(name = "VECTOR")]
    Vector,
    /// `OBSERVABILITY`
    #[formwork(name = "OBSERVABILITY")]
    Observability,
    /// `MIXED`
    #[formwork(name = "MIXED")]
    Mixed,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcOptions {
    /// `EgressEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-vpcoptions.html#cfn-opensearchservice-domain-vpcoptions-egressenabled)
    #[formwork(name = "EgressEnabled")]
    pub egress_enabled: Prop<bool>,
    /// `SecurityGroupIds`: a list without repeats; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-vpcoptions.html#cfn-opensearchservice-domain-vpcoptions-securitygroupids)
    #[formwork(name = "SecurityGroupIds", unique_items)]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`: a list without repeats; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-vpcoptions.html#cfn-opensearchservice-domain-vpcoptions-subnetids)
    #[formwork(name = "SubnetIds", unique_items)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct WindowStartTime {
    /// `Hours`, required: an integer, 0 to 23. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-windowstarttime.html#cfn-opensearchservice-domain-windowstarttime-hours)
    #[formwork(name = "Hours", required, min = 0, max = 23)]
    pub hours: Prop<i64>,
    /// `Minutes`, required: an integer, 0 to 59. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-windowstarttime.html#cfn-opensearchservice-domain-windowstarttime-minutes)
    #[formwork(name = "Minutes", required, min = 0, max = 59)]
    pub minutes: Prop<i64>,
}

/// An object within `AWS::OpenSearchService::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct ZoneAwarenessConfig {
    /// `AvailabilityZoneCount`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchservice-domain-zoneawarenessconfig.html#cfn-opensearchservice-domain-zoneawarenessconfig-availabilityzonecount)
    #[formwork(name = "AvailabilityZoneCount")]
    pub availability_zone_count: Prop<i64>,
}
