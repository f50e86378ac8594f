// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MSK::Replicator` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::cluster::Firehose;
pub use super::cluster::FirehoseBuilder;
pub use super::cluster::S3;
pub use super::cluster::S3Builder;

/// `AWS::MSK::Replicator`.
///
/// `Ref` gives its `ReplicatorArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-replicator.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MSK::Replicator", reference = kinds::OtherArn)]
#[formwork(attributes(
    current_version: String = "CurrentVersion",
    replicator_arn: kinds::OtherArn = "ReplicatorArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ReplicatorArn"), physical_name("ReplicatorName"),
    create_only(
        "Description", "KafkaClusters",
        "ReplicationInfoList/*/ConsumerGroupReplication/ConsumerGroupOffsetSyncMode",
        "ReplicationInfoList/*/SourceKafkaClusterArn", "ReplicationInfoList/*/SourceKafkaClusterId",
        "ReplicationInfoList/*/TargetCompressionType", "ReplicationInfoList/*/TargetKafkaClusterArn",
        "ReplicationInfoList/*/TargetKafkaClusterId",
        "ReplicationInfoList/*/TopicReplication/StartingPosition",
        "ReplicationInfoList/*/TopicReplication/TopicNameConfiguration", "ReplicatorName",
        "ServiceExecutionRoleArn",
    ),
    volatile("CurrentVersion"),
    read_permissions("kafka:DescribeReplicator", "kafka:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Replicator {
    /// `Description`: text, at most 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-replicator.html#cfn-msk-replicator-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `KafkaClusters`, required: a list without repeats, exactly 2 items; each `KafkaCluster`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-replicator.html#cfn-msk-replicator-kafkaclusters)
    #[formwork(name = "KafkaClusters", required, min_items = 2, max_items = 2, unique_items)]
    pub kafka_clusters: Prop<Vec<KafkaCluster>>,
    /// `LogDelivery`: `LogDelivery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-replicator.html#cfn-msk-replicator-logdelivery)
    #[formwork(name = "LogDelivery")]
    pub log_delivery: Prop<LogDelivery>,
    /// `ReplicationInfoList`, required: a list without repeats, exactly 1 item; each `ReplicationInfo`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-replicator.html#cfn-msk-replicator-replicationinfolist)
    #[formwork(name = "ReplicationInfoList", required, min_items = 1, max_items = 1, unique_items)]
    pub replication_info_list: Prop<Vec<ReplicationInfo>>,
    /// `ReplicatorName`, required: text, 1 to 128 characters, matching `^[0-9A-Za-z][0-9A-Za-z-]{0,}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-replicator.html#cfn-msk-replicator-replicatorname)
    #[formwork(
        name = "ReplicatorName", required, min_length = 1, max_length = 128,
        pattern = "^[0-9A-Za-z][0-9A-Za-z-]{0,}$",
    )]
    pub replicator_name: Prop<String>,
    /// `ServiceExecutionRoleArn`, required: `RoleArn`, matching `arn:(aws|aws-us-gov|aws-cn|aws-eusc|aws[a-z\-]*):iam:.*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-replicator.html#cfn-msk-replicator-serviceexecutionrolearn)
    #[formwork(
        name = "ServiceExecutionRoleArn", required,
        pattern = r"arn:(aws|aws-us-gov|aws-cn|aws-eusc|aws[a-z\-]*):iam:.*",
    )]
    pub service_execution_role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-replicator.html#cfn-msk-replicator-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::MSK::Replicator`.
#[derive(Property)]
#[non_exhaustive]
pub struct AmazonMskCluster {
    /// `MskClusterArn`, required: `MskClusterArn` or `MskServerlessClusterArn`, matching `arn:(aws|aws-us-gov|aws-cn|aws-eusc|aws[a-z\-]*):kafka:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-amazonmskcluster.html#cfn-msk-replicator-amazonmskcluster-mskclusterarn)
    #[formwork(
        name = "MskClusterArn", required,
        pattern = r"arn:(aws|aws-us-gov|aws-cn|aws-eusc|aws[a-z\-]*):kafka:.*",
    )]
    pub msk_cluster_arn: Prop<accepts::MskClusterArnOrMskServerlessClusterArn>,
}

/// An object within `AWS::MSK::Replicator`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApacheKafkaCluster {
    /// `ApacheKafkaClusterId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-apachekafkacluster.html#cfn-msk-replicator-apachekafkacluster-apachekafkaclusterid)
    #[formwork(name = "ApacheKafkaClusterId", required)]
    pub apache_kafka_cluster_id: Prop<String>,
    /// `BootstrapBrokerString`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-apachekafkacluster.html#cfn-msk-replicator-apachekafkacluster-bootstrapbrokerstring)
    #[formwork(name = "BootstrapBrokerString", required)]
    pub bootstrap_broker_string: Prop<String>,
}

/// An object within `AWS::MSK::Replicator`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchLogs {
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-cloudwatchlogs.html#cfn-msk-replicator-cloudwatchlogs-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `LogGroup`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-cloudwatchlogs.html#cfn-msk-replicator-cloudwatchlogs-loggroup)
    #[formwork(name = "LogGroup")]
    pub log_group: Prop<String>,
}

/// The listed values of some text within `AWS::MSK::Replicator`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConsumerGroupOffsetSyncMode {
    /// `LEGACY`
    #[formwork(name = "LEGACY")]
    Legacy,
    /// `ENHANCED`
    #[formwork(name = "ENHANCED")]
    Enhanced,
}

/// An object within `AWS::MSK::Replicator`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConsumerGroupReplication {
    /// `ConsumerGroupOffsetSyncMode`: `ConsumerGroupOffsetSyncMode`. Variants: `Legacy`, `Enhanced`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-consumergroupreplication.html#cfn-msk-replicator-consumergroupreplication-consumergroupoffsetsyncmode)
    #[formwork(name = "ConsumerGroupOffsetSyncMode")]
    pub consumer_group_offset_sync_mode: Prop<ConsumerGroupOffsetSyncMode>,
    /// `ConsumerGroupsToExclude`: a list without repeats, at most 100 items; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-consumergroupreplication.html#cfn-msk-replicator-consumergroupreplication-consumergroupstoexclude)
    #[formwork(name = "ConsumerGroupsToExclude", max_items = 100, unique_items, items(max_length = 256))]
    pub consumer_groups_to_exclude: Prop<Vec<String>>,
    /// `ConsumerGroupsToReplicate`, required: a list without repeats, at most 100 items; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-consumergroupreplication.html#cfn-msk-replicator-consumergroupreplication-consumergroupstoreplicate)
    #[formwork(
        name = "ConsumerGroupsToReplicate", required, max_items = 100, unique_items,
        items(max_length = 256),
    )]
    pub consumer_groups_to_replicate: Prop<Vec<String>>,
    /// `DetectAndCopyNewConsumerGroups`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-consumergroupreplication.html#cfn-msk-replicator-consumergroupreplication-detectandcopynewconsumergroups)
    #[formwork(name = "DetectAndCopyNewConsumerGroups")]
    pub detect_and_copy_new_consumer_groups: Prop<bool>,
    /// `SynchroniseConsumerGroupOffsets`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-consumergroupreplication.html#cfn-msk-replicator-consumergroupreplication-synchroniseconsumergroupoffsets)
    #[formwork(name = "SynchroniseConsumerGroupOffsets")]
    pub synchronise_consumer_group_offsets: Prop<bool>,
}

/// The listed values of some text within `AWS::MSK::Replicator`.
#[derive(Enum)]
#[non_exhaustive]
pub enum JwtSigningAlgorithm {
    /// `RS256`
    #[formwork(name = "RS256")]
    Rs256,
    /// `ES384`
    #[formwork(name = "ES384")]
    Es384,
}

/// An object within `AWS::MSK::Replicator`.
#[derive(Property)]
#[non_exhaustive]
pub struct KafkaCluster {
    /// `AmazonMskCluster`: `AmazonMskCluster`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkacluster.html#cfn-msk-replicator-kafkacluster-amazonmskcluster)
    #[formwork(name = "AmazonMskCluster")]
    pub amazon_msk_cluster: Prop<AmazonMskCluster>,
    /// `ApacheKafkaCluster`: `ApacheKafkaCluster`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkacluster.html#cfn-msk-replicator-kafkacluster-apachekafkacluster)
    #[formwork(name = "ApacheKafkaCluster")]
    pub apache_kafka_cluster: Prop<ApacheKafkaCluster>,
    /// `ClientAuthentication`: `KafkaClusterClientAuthentication`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkacluster.html#cfn-msk-replicator-kafkacluster-clientauthentication)
    #[formwork(name = "ClientAuthentication")]
    pub client_authentication: Prop<KafkaClusterClientAuthentication>,
    /// `EncryptionInTransit`: `KafkaClusterEncryptionInTransit`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkacluster.html#cfn-msk-replicator-kafkacluster-encryptionintransit)
    #[formwork(name = "EncryptionInTransit")]
    pub encryption_in_transit: Prop<KafkaClusterEncryptionInTransit>,
    /// `VpcConfig`: `KafkaClusterClientVpcConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkacluster.html#cfn-msk-replicator-kafkacluster-vpcconfig)
    #[formwork(name = "VpcConfig")]
    pub vpc_config: Prop<KafkaClusterClientVpcConfig>,
}

/// An object within `AWS::MSK::Replicator`.
#[derive(Property)]
#[non_exhaustive]
pub struct KafkaClusterClientAuthentication {
    /// `MTLS`: `KafkaClusterMtlsAuthentication`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkaclusterclientauthentication.html#cfn-msk-replicator-kafkaclusterclientauthentication-mtls)
    #[formwork(name = "MTLS")]
    pub mtls: Prop<KafkaClusterMtlsAuthentication>,
    /// `SaslOAuthBearer`: `KafkaClusterSaslOauthBearerAuthentication`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkaclusterclientauthentication.html#cfn-msk-replicator-kafkaclusterclientauthentication-sasloauthbearer)
    #[formwork(name = "SaslOAuthBearer")]
    pub sasl_oauth_bearer: Prop<KafkaClusterSaslOauthBearerAuthentication>,
    /// `SaslScram`: `KafkaClusterSaslScramAuthentication`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkaclusterclientauthentication.html#cfn-msk-replicator-kafkaclusterclientauthentication-saslscram)
    #[formwork(name = "SaslScram")]
    pub sasl_scram: Prop<KafkaClusterSaslScramAuthentication>,
}

/// An object within `AWS::MSK::Replicator`.
#[derive(Property)]
#[non_exhaustive]
pub struct KafkaClusterClientVpcConfig {
    /// `SecurityGroupIds`: a list without repeats, 1 to 16 items; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkaclusterclientvpcconfig.html#cfn-msk-replicator-kafkaclusterclientvpcconfig-securitygroupids)
    #[formwork(name = "SecurityGroupIds", min_items = 1, max_items = 16, unique_items)]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`, required: a list without repeats, 2 to 3 items; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkaclusterclientvpcconfig.html#cfn-msk-replicator-kafkaclusterclientvpcconfig-subnetids)
    #[formwork(name = "SubnetIds", required, min_items = 2, max_items = 3, unique_items)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
}

/// An object within `AWS::MSK::Replicator`.
#[derive(Property)]
#[non_exhaustive]
pub struct KafkaClusterEncryptionInTransit {
    /// `EncryptionType`, required: `KafkaClusterEncryptionInTransitType`. Variants: `Tls`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkaclusterencryptionintransit.html#cfn-msk-replicator-kafkaclusterencryptionintransit-encryptiontype)
    #[formwork(name = "EncryptionType", required)]
    pub encryption_type: Prop<KafkaClusterEncryptionInTransitType>,
    /// `RootCaCertificate`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkaclusterencryptionintransit.html#cfn-msk-replicator-kafkaclusterencryptionintransit-rootcacertificate)
    #[formwork(name = "RootCaCertificate")]
    pub root_ca_certificate: Prop<String>,
}

/// The listed values of some text within `AWS::MSK::Replicator`.
#[derive(Enum)]
#[non_exhaustive]
pub enum KafkaClusterEncryptionInTransitType {
    /// `TLS`
    #[formwork(name = "TLS")]
    Tls,
}

/// An object within `AWS::MSK::Replicator`.
#[derive(Property)]
#[non_exhaustive]
pub struct KafkaClusterMtlsAuthentication {
    /// `SecretArn`, required: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkaclustermtlsauthentication.html#cfn-msk-replicator-kafkaclustermtlsauthentication-secretarn)
    #[formwork(name = "SecretArn", required)]
    pub secret_arn: Prop<accepts::SecretArn>,
}

/// An object within `AWS::MSK::Replicator`.
#[derive(Property)]
#[non_exhaustive]
pub struct KafkaClusterOauthClientCredentials {
    /// `TokenRequestSecretArn`, required: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkaclusteroauthclientcredentials.html#cfn-msk-replicator-kafkaclusteroauthclientcredentials-tokenrequestsecretarn)
    #[formwork(name = "TokenRequestSecretArn", required)]
    pub token_request_secret_arn: Prop<accepts::SecretArn>,
}

/// An object within `AWS::MSK::Replicator`.
#[derive(Property)]
#[non_exhaustive]
pub struct KafkaClusterOauthClientCredentialsAssertion {
    /// `Audience`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkaclusteroauthclientcredentialsassertion.html#cfn-msk-replicator-kafkaclusteroauthclientcredentialsassertion-audience)
    #[formwork(name = "Audience", required)]
    pub audience: Prop<String>,
    /// `SigningAlgorithm`, required: `JwtSigningAlgorithm`. Variants: `Rs256`, `Es384`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkaclusteroauthclientcredentialsassertion.html#cfn-msk-replicator-kafkaclusteroauthclientcredentialsassertion-signingalgorithm)
    #[formwork(name = "SigningAlgorithm", required)]
    pub signing_algorithm: Prop<JwtSigningAlgorithm>,
    /// `TokenRequestSecretArn`: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkaclusteroauthclientcredentialsassertion.html#cfn-msk-replicator-kafkaclusteroauthclientcredentialsassertion-tokenrequestsecretarn)
    #[formwork(name = "TokenRequestSecretArn")]
    pub token_request_secret_arn: Prop<accepts::SecretArn>,
}

/// An object within `AWS::MSK::Replicator`.
#[derive(Property)]
#[non_exhaustive]
pub struct KafkaClusterOauthIamJwtBearer {
    /// `Audience`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkaclusteroauthiamjwtbearer.html#cfn-msk-replicator-kafkaclusteroauthiamjwtbearer-audience)
    #[formwork(name = "Audience", required)]
    pub audience: Prop<String>,
    /// `SigningAlgorithm`, required: `JwtSigningAlgorithm`. Variants: `Rs256`, `Es384`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkaclusteroauthiamjwtbearer.html#cfn-msk-replicator-kafkaclusteroauthiamjwtbearer-signingalgorithm)
    #[formwork(name = "SigningAlgorithm", required)]
    pub signing_algorithm: Prop<JwtSigningAlgorithm>,
    /// `TokenRequestSecretArn`: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkaclusteroauthiamjwtbearer.html#cfn-msk-replicator-kafkaclusteroauthiamjwtbearer-tokenrequestsecretarn)
    #[formwork(name = "TokenRequestSecretArn")]
    pub token_request_secret_arn: Prop<accepts::SecretArn>,
}

/// An object within `AWS::MSK::Replicator`.
#[derive(Property)]
#[non_exhaustive]
pub struct KafkaClusterSaslOauthBearerAuthentication {
    /// `ClientCredentials`: `KafkaClusterOauthClientCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkaclustersasloauthbearerauthentication.html#cfn-msk-replicator-kafkaclustersasloauthbearerauthentication-clientcredentials)
    #[formwork(name = "ClientCredentials")]
    pub client_credentials: Prop<KafkaClusterOauthClientCredentials>,
    /// `ClientCredentialsAssertion`: `KafkaClusterOauthClientCredentialsAssertion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkaclustersasloauthbearerauthentication.html#cfn-msk-replicator-kafkaclustersasloauthbearerauthentication-clientcredentialsassertion)
    #[formwork(name = "ClientCredentialsAssertion")]
    pub client_credentials_assertion: Prop<KafkaClusterOauthClientCredentialsAssertion>,
    /// `IamJwtBearer`: `KafkaClusterOauthIamJwtBearer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkaclustersasloauthbearerauthentication.html#cfn-msk-replicator-kafkaclustersasloauthbearerauthentication-iamjwtbearer)
    #[formwork(name = "IamJwtBearer")]
    pub iam_jwt_bearer: Prop<KafkaClusterOauthIamJwtBearer>,
    /// `Scope`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkaclustersasloauthbearerauthentication.html#cfn-msk-replicator-kafkaclustersasloauthbearerauthentication-scope)
    #[formwork(name = "Scope")]
    pub scope: Prop<String>,
    /// `TokenEndpointAuthenticationMethod`, required: `TokenEndpointAuthenticationMethod`. Variants: `Post`, `Basic`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkaclustersasloauthbearerauthentication.html#cfn-msk-replicator-kafkaclustersasloauthbearerauthentication-tokenendpointauthenticationmethod)
    #[formwork(name = "TokenEndpointAuthenticationMethod", required)]
    pub token_endpoint_authentication_method: Prop<TokenEndpointAuthenticationMethod>,
    /// `TokenEndpointTlsCertificateArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkaclustersasloauthbearerauthentication.html#cfn-msk-replicator-kafkaclustersasloauthbearerauthentication-tokenendpointtlscertificatearn)
    #[formwork(name = "TokenEndpointTlsCertificateArn")]
    pub token_endpoint_tls_certificate_arn: Prop<AnyArn>,
    /// `TokenEndpointUrl`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkaclustersasloauthbearerauthentication.html#cfn-msk-replicator-kafkaclustersasloauthbearerauthentication-tokenendpointurl)
    #[formwork(name = "TokenEndpointUrl", required)]
    pub token_endpoint_url: Prop<String>,
}

/// An object within `AWS::MSK::Replicator`.
#[derive(Property)]
#[non_exhaustive]
pub struct KafkaClusterSaslScramAuthentication {
    /// `Mechanism`, required: `KafkaClusterSaslScramMechanism`. Variants: `Sha256`, `Sha512`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkaclustersaslscramauthentication.html#cfn-msk-replicator-kafkaclustersaslscramauthentication-mechanism)
    #[formwork(name = "Mechanism", required)]
    pub mechanism: Prop<KafkaClusterSaslScramMechanism>,
    /// `SecretArn`, required: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-kafkaclustersaslscramauthentication.html#cfn-msk-replicator-kafkaclustersaslscramauthentication-secretarn)
    #[formwork(name = "SecretArn", required)]
    pub secret_arn: Prop<accepts::SecretArn>,
}

/// The listed values of some text within `AWS::MSK::Replicator`.
#[derive(Enum)]
#[non_exhaustive]
pub enum KafkaClusterSaslScramMechanism {
    /// `SHA256`
    #[formwork(name = "SHA256")]
    Sha256,
    /// `SHA512`
    #[formwork(name = "SHA512")]
    Sha512,
}

/// An object within `AWS::MSK::Replicator`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogDelivery {
    /// `ReplicatorLogDelivery`: `ReplicatorLogDelivery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-logdelivery.html#cfn-msk-replicator-logdelivery-replicatorlogdelivery)
    #[formwork(name = "ReplicatorLogDelivery")]
    pub replicator_log_delivery: Prop<ReplicatorLogDelivery>,
}

/// An object within `AWS::MSK::Replicator`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReplicationInfo {
    /// `ConsumerGroupReplication`, required: `ConsumerGroupReplication`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-replicationinfo.html#cfn-msk-replicator-replicationinfo-consumergroupreplication)
    #[formwork(name = "ConsumerGroupReplication", required)]
    pub consumer_group_replication: Prop<ConsumerGroupReplication>,
    /// `SourceKafkaClusterArn`: an ARN, matching `arn:(aws|aws-us-gov|aws-cn|aws-eusc|aws[a-z\-]*):kafka:.*`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-replicationinfo.html#cfn-msk-replicator-replicationinfo-sourcekafkaclusterarn)
    #[formwork(
        name = "SourceKafkaClusterArn",
        pattern = r"arn:(aws|aws-us-gov|aws-cn|aws-eusc|aws[a-z\-]*):kafka:.*",
    )]
    pub source_kafka_cluster_arn: Prop<AnyArn>,
    /// `SourceKafkaClusterId`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-replicationinfo.html#cfn-msk-replicator-replicationinfo-sourcekafkaclusterid)
    #[formwork(name = "SourceKafkaClusterId")]
    pub source_kafka_cluster_id: Prop<String>,
    /// `TargetCompressionType`, required: `TargetCompressionType`. Variants: `None`, `Gzip`, `Snappy`, `Lz4`, `Zstd`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-replicationinfo.html#cfn-msk-replicator-replicationinfo-targetcompressiontype)
    #[formwork(name = "TargetCompressionType", required)]
    pub target_compression_type: Prop<TargetCompressionType>,
    /// `TargetKafkaClusterArn`: an ARN, matching `arn:(aws|aws-us-gov|aws-cn|aws-eusc|aws[a-z\-]*):kafka:.*`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-replicationinfo.html#cfn-msk-replicator-replicationinfo-targetkafkaclusterarn)
    #[formwork(
        name = "TargetKafkaClusterArn",
        pattern = r"arn:(aws|aws-us-gov|aws-cn|aws-eusc|aws[a-z\-]*):kafka:.*",
    )]
    pub target_kafka_cluster_arn: Prop<AnyArn>,
    /// `TargetKafkaClusterId`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-replicationinfo.html#cfn-msk-replicator-replicationinfo-targetkafkaclusterid)
    #[formwork(name = "TargetKafkaClusterId")]
    pub target_kafka_cluster_id: Prop<String>,
    /// `TopicReplication`, required: `TopicReplication`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-replicationinfo.html#cfn-msk-replicator-replicationinfo-topicreplication)
    #[formwork(name = "TopicReplication", required)]
    pub topic_replication: Prop<TopicReplication>,
}

/// An object within `AWS::MSK::Replicator`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReplicationStartingPosition {
    /// `Type`: `ReplicationStartingPositionType`. Variants: `Latest`, `Earliest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-replicationstartingposition.html#cfn-msk-replicator-replicationstartingposition-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<ReplicationStartingPositionType>,
}

/// The listed values of some text within `AWS::MSK::Replicator`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ReplicationStartingPositionType {
    /// `LATEST`
    #[formwork(name = "LATEST")]
    Latest,
    /// `EARLIEST`
    #[formwork(name = "EARLIEST")]
    Earliest,
}

/// An object within `AWS::MSK::Replicator`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReplicationTopicNameConfiguration {
    /// `Type`: `ReplicationTopicNameConfigurationType`. Variants: `PrefixedWithSourceClusterAlias`, `Identical`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-replicationtopicnameconfiguration.html#cfn-msk-replicator-replicationtopicnameconfiguration-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<ReplicationTopicNameConfigurationType>,
}

/// The listed values of some text within `AWS::MSK::Replicator`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ReplicationTopicNameConfigurationType {
    /// `PREFIXED_WITH_SOURCE_CLUSTER_ALIAS`
    #[formwork(name = "PREFIXED_WITH_SOURCE_CLUSTER_ALIAS")]
    PrefixedWithSourceClusterAlias,
    /// `IDENTICAL`
    #[formwork(name = "IDENTICAL")]
    Identical,
}

/// An object within `AWS::MSK::Replicator`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReplicatorLogDelivery {
    /// `CloudWatchLogs`: `CloudWatchLogs`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-replicatorlogdelivery.html#cfn-msk-replicator-replicatorlogdelivery-cloudwatchlogs)
    #[formwork(name = "CloudWatchLogs")]
    pub cloud_watch_logs: Prop<CloudWatchLogs>,
    /// `Firehose`: `Firehose`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-replicatorlogdelivery.html#cfn-msk-replicator-replicatorlogdelivery-firehose)
    #[formwork(name = "Firehose")]
    pub firehose: Prop<Firehose>,
    /// `S3`: `S3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-replicatorlogdelivery.html#cfn-msk-replicator-replicatorlogdelivery-s3)
    #[formwork(name = "S3")]
    pub s3: Prop<S3>,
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

/// The listed values of some text within `AWS::MSK::Replicator`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TargetCompressionType {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `GZIP`
    #[formwork(name = "GZIP")]
    Gzip,
    /// `SNAPPY`
    #[formwork(name = "SNAPPY")]
    Snappy,
    /// `LZ4`
    #[formwork(name = "LZ4")]
    Lz4,
    /// `ZSTD`
    #[formwork(name = "ZSTD")]
    Zstd,
}

/// The listed values of some text within `AWS::MSK::Replicator`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TokenEndpointAuthenticationMethod {
    /// `POST`
    #[formwork(name = "POST")]
    Post,
    /// `BASIC`
    #[formwork(name = "BASIC")]
    Basic,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// An object within `AWS::MSK::Replicator`.
#[derive(Property)]
#[non_exhaustive]
pub struct TopicReplication {
    /// `CopyAccessControlListsForTopics`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-topicreplication.html#cfn-msk-replicator-topicreplication-copyaccesscontrollistsfortopics)
    #[formwork(name = "CopyAccessControlListsForTopics")]
    pub copy_access_control_lists_for_topics: Prop<bool>,
    /// `CopyTopicConfigurations`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-topicreplication.html#cfn-msk-replicator-topicreplication-copytopicconfigurations)
    #[formwork(name = "CopyTopicConfigurations")]
    pub copy_topic_configurations: Prop<bool>,
    /// `DetectAndCopyNewTopics`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-topicreplication.html#cfn-msk-replicator-topicreplication-detectandcopynewtopics)
    #[formwork(name = "DetectAndCopyNewTopics")]
    pub detect_and_copy_new_topics: Prop<bool>,
    /// `StartingPosition`: `ReplicationStartingPosition`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-topicreplication.html#cfn-msk-replicator-topicreplication-startingposition)
    #[formwork(name = "StartingPosition")]
    pub starting_position: Prop<ReplicationStartingPosition>,
    /// `TopicNameConfiguration`: `ReplicationTopicNameConfiguration`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-topicreplication.html#cfn-msk-replicator-topicreplication-topicnameconfiguration)
    #[formwork(name = "TopicNameConfiguration")]
    pub topic_name_configuration: Prop<ReplicationTopicNameConfiguration>,
    /// `TopicsToExclude`: a list without repeats, at most 100 items; each text, at most 249 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-topicreplication.html#cfn-msk-replicator-topicreplication-topicstoexclude)
    #[formwork(name = "TopicsToExclude", max_items = 100, unique_items, items(max_length = 249))]
    pub topics_to_exclude: Prop<Vec<String>>,
    /// `TopicsToReplicate`, required: a list without repeats, 1 to 100 items; each text, at most 249 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-replicator-topicreplication.html#cfn-msk-replicator-topicreplication-topicstoreplicate)
    #[formwork(
        name = "TopicsToReplicate", required, min_items = 1, max_items = 100, unique_items,
        items(max_length = 249),
    )]
    pub topics_to_replicate: Prop<Vec<String>>,
}
