// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Redshift::Cluster` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Json, Prop, Property, Resource};

/// `AWS::Redshift::Cluster`.
///
/// `Ref` gives its `ClusterIdentifier`. Deleting it loses data or an identity. It takes the `Snapshot`
/// policy.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Redshift::Cluster", reference = kinds::RedshiftClusterId)]
#[formwork(attributes(
    cluster_identifier: kinds::RedshiftClusterId = Ref,
    cluster_namespace_arn: String = "ClusterNamespaceArn",
    defer_maintenance_identifier: String = "DeferMaintenanceIdentifier",
    endpoint_address: String = "Endpoint.Address",
    endpoint_port: String = "Endpoint.Port",
    master_password_secret_arn: kinds::SecretArn = "MasterPasswordSecretArn",
))]
#[formwork(stands_for(
    kinds::RedshiftClusterId = Ref,
    accepts::RedshiftClusterId = Ref,
))]
#[formwork(
    stateful, snapshot, tags = "Tags", identifier("ClusterIdentifier"),
    physical_name("ClusterIdentifier"),
    create_only(
        "ClusterIdentifier", "ClusterSubnetGroupName", "DBName", "MasterUsername", "OwnerAccount",
        "SnapshotClusterIdentifier", "SnapshotIdentifier",
    ),
    write_only(
        "Classic", "DeferMaintenance", "DeferMaintenanceDuration", "ManageMasterPassword",
        "MasterUserPassword", "SnapshotIdentifier",
    ),
    read_permissions(
        "redshift:DescribeClusters", "redshift:DescribeLoggingStatus",
        "redshift:DescribeSnapshotCopyGrant", "redshift:DescribeClusterDbRevisions",
        "redshift:DescribeTags", "redshift:GetResourcePolicy",
    ),
)]
#[non_exhaustive]
pub struct Cluster {
    /// `AllowVersionUpgrade`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-allowversionupgrade)
    #[formwork(name = "AllowVersionUpgrade")]
    pub allow_version_upgrade: Prop<bool>,
    /// `AquaConfigurationStatus`: `AquaConfigurationStatus`. Variants: `Auto`, `Disabled`, `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-aquaconfigurationstatus)
    #[formwork(name = "AquaConfigurationStatus")]
    pub aqua_configuration_status: Prop<AquaConfigurationStatus>,
    /// `AutomatedSnapshotRetentionPeriod`: an integer, in days. Default: `1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-automatedsnapshotretentionperiod)
    #[formwork(name = "AutomatedSnapshotRetentionPeriod")]
    pub automated_snapshot_retention_period: Prop<i64>,
    /// `AvailabilityZone`: `AvailabilityZoneName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-availabilityzone)
    #[formwork(name = "AvailabilityZone")]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `AvailabilityZoneRelocation`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-availabilityzonerelocation)
    #[formwork(name = "AvailabilityZoneRelocation")]
    pub availability_zone_relocation: Prop<bool>,
    /// `AvailabilityZoneRelocationStatus`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-availabilityzonerelocationstatus)
    #[formwork(name = "AvailabilityZoneRelocationStatus")]
    pub availability_zone_relocation_status: Prop<String>,
    /// `Classic`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-classic)
    #[formwork(name = "Classic")]
    pub classic: Prop<bool>,
    /// `ClusterIdentifier`: text, at most 63 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-clusteridentifier)
    #[formwork(name = "ClusterIdentifier", max_length = 63)]
    pub cluster_identifier: Prop<String>,
    /// `ClusterParameterGroupName`: `RedshiftClusterParameterGroupName`, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-clusterparametergroupname)
    #[formwork(name = "ClusterParameterGroupName", max_length = 255)]
    pub cluster_parameter_group_name: Prop<accepts::RedshiftClusterParameterGroupName>,
    /// `ClusterSecurityGroups`: a list; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-clustersecuritygroups)
    #[formwork(name = "ClusterSecurityGroups")]
    pub cluster_security_groups: Prop<Vec<accepts::SecurityGroupId>>,
    /// `ClusterSubnetGroupName`: `RedshiftClusterSubnetGroupName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-clustersubnetgroupname)
    #[formwork(name = "ClusterSubnetGroupName")]
    pub cluster_subnet_group_name: Prop<accepts::RedshiftClusterSubnetGroupName>,
    /// `ClusterType`, required: text. Known values: `multi-node`, `single-node`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-clustertype)
    #[formwork(name = "ClusterType", required)]
    pub cluster_type: Prop<String>,
    /// `ClusterVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-clusterversion)
    #[formwork(name = "ClusterVersion")]
    pub cluster_version: Prop<String>,
    /// `DBName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-dbname)
    #[formwork(name = "DBName", required)]
    pub db_name: Prop<String>,
    /// `DeferMaintenance`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-defermaintenance)
    #[formwork(name = "DeferMaintenance")]
    pub defer_maintenance: Prop<bool>,
    /// `DeferMaintenanceDuration`: an integer, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-defermaintenanceduration)
    #[formwork(name = "DeferMaintenanceDuration")]
    pub defer_maintenance_duration: Prop<i64>,
    /// `DeferMaintenanceEndTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-defermaintenanceendtime)
    #[formwork(name = "DeferMaintenanceEndTime")]
    pub defer_maintenance_end_time: Prop<String>,
    /// `DeferMaintenanceStartTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-defermaintenancestarttime)
    #[formwork(name = "DeferMaintenanceStartTime")]
    pub defer_maintenance_start_time: Prop<String>,
    /// `DestinationRegion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-destinationregion)
    #[formwork(name = "DestinationRegion")]
    pub destination_region: Prop<String>,
    /// `ElasticIp`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-elasticip)
    #[formwork(name = "ElasticIp")]
    pub elastic_ip: Prop<String>,
    /// `Encrypted`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-encrypted)
    #[formwork(name = "Encrypted")]
    pub encrypted: Prop<bool>,
    /// `EnhancedVpcRouting`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-enhancedvpcrouting)
    #[formwork(name = "EnhancedVpcRouting")]
    pub enhanced_vpc_routing: Prop<bool>,
    /// `HsmClientCertificateIdentifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-hsmclientcertificateidentifier)
    #[formwork(name = "HsmClientCertificateIdentifier")]
    pub hsm_client_certificate_identifier: Prop<String>,
    /// `HsmConfigurationIdentifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-hsmconfigurationidentifier)
    #[formwork(name = "HsmConfigurationIdentifier")]
    pub hsm_configuration_identifier: Prop<String>,
    /// `IamRoles`: a list, at most 50 items; each `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-iamroles)
    #[formwork(name = "IamRoles", max_items = 50)]
    pub iam_roles: Prop<Vec<accepts::RoleArn>>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-kmskeyid)
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `LoggingProperties`: `LoggingProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-loggingproperties)
    #[formwork(name = "LoggingProperties")]
    pub logging_properties: Prop<LoggingProperties>,
    /// `MaintenanceTrackName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-maintenancetrackname)
    #[formwork(name = "MaintenanceTrackName")]
    pub maintenance_track_name: Prop<String>,
    /// `ManageMasterPassword`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-managemasterpassword)
    #[formwork(name = "ManageMasterPassword")]
    pub manage_master_password: Prop<bool>,
    /// `ManualSnapshotRetentionPeriod`: an integer, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-manualsnapshotretentionperiod)
    #[formwork(name = "ManualSnapshotRetentionPeriod")]
    pub manual_snapshot_retention_period: Prop<i64>,
    /// `MasterPasswordSecretKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-masterpasswordsecretkmskeyid)
    #[formwork(name = "MasterPasswordSecretKmsKeyId")]
    pub master_password_secret_kms_key_id: Prop<accepts::KmsKey>,
    /// `MasterUserPassword`: text, at most 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-masteruserpassword)
    #[formwork(name = "MasterUserPassword", max_length = 64)]
    pub master_user_password: Prop<String>,
    /// `MasterUsername`, required: text, at most 128 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-masterusername)
    #[formwork(name = "MasterUsername", required, max_length = 128)]
    pub master_username: Prop<String>,
    /// `MultiAZ`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-multiaz)
    #[formwork(name = "MultiAZ")]
    pub multi_az: Prop<bool>,
    /// `NamespaceResourcePolicy`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-namespaceresourcepolicy)
    #[formwork(name = "NamespaceResourcePolicy")]
    pub namespace_resource_policy: Prop<Json>,
    /// `NodeType`, required: text. Known values: `dc2.8xlarge`, `dc2.large`, `ra3.16xlarge`, `ra3.4xlarge`, `ra3.large`, `ra3.xlplus`, `rg.12xlarge`, `rg.4xlarge`, `rg.large`, `rg.xlarge`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-nodetype)
    #[formwork(name = "NodeType", required)]
    pub node_type: Prop<String>,
    /// `NumberOfNodes`: an integer, 1 to 100. Default: `1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-numberofnodes)
    #[formwork(name = "NumberOfNodes", min = 1, max = 100)]
    pub number_of_nodes: Prop<i64>,
    /// `OwnerAccount`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-owneraccount)
    #[formwork(name = "OwnerAccount")]
    pub owner_account: Prop<String>,
    /// `Port`: an integer. Default: `5439`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-port)
    #[formwork(name = "Port")]
    pub port: Prop<i64>,
    /// `PreferredMaintenanceWindow`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-preferredmaintenancewindow)
    #[formwork(name = "PreferredMaintenanceWindow")]
    pub preferred_maintenance_window: Prop<String>,
    /// `PubliclyAccessible`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-publiclyaccessible)
    #[formwork(name = "PubliclyAccessible")]
    pub publicly_accessible: Prop<bool>,
    /// `ResourceAction`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-resourceaction)
    #[formwork(name = "ResourceAction")]
    pub resource_action: Prop<String>,
    /// `RevisionTarget`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-revisiontarget)
    #[formwork(name = "RevisionTarget")]
    pub revision_target: Prop<String>,
    /// `RotateEncryptionKey`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-rotateencryptionkey)
    #[formwork(name = "RotateEncryptionKey")]
    pub rotate_encryption_key: Prop<bool>,
    /// `SnapshotClusterIdentifier`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-snapshotclusteridentifier)
    #[formwork(name = "SnapshotClusterIdentifier")]
    pub snapshot_cluster_identifier: Prop<String>,
    /// `SnapshotCopyGrantName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-snapshotcopygrantname)
    #[formwork(name = "SnapshotCopyGrantName")]
    pub snapshot_copy_grant_name: Prop<String>,
    /// `SnapshotCopyManual`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-snapshotcopymanual)
    #[formwork(name = "SnapshotCopyManual")]
    pub snapshot_copy_manual: Prop<bool>,
    /// `SnapshotCopyRetentionPeriod`: an integer, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-snapshotcopyretentionperiod)
    #[formwork(name = "SnapshotCopyRetentionPeriod")]
    pub snapshot_copy_retention_period: Prop<i64>,
    /// `SnapshotIdentifier`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-snapshotidentifier)
    #[formwork(name = "SnapshotIdentifier")]
    pub snapshot_identifier: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcSecurityGroupIds`: a list; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-cluster.html#cfn-redshift-cluster-vpcsecuritygroupids)
    #[formwork(name = "VpcSecurityGroupIds")]
    pub vpc_security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
}

/// The listed values of some text within `AWS::Redshift::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AquaConfigurationStatus {
    /// `auto`
    #[formwork(name = "auto")]
    Auto,
    /// `disabled`
    #[formwork(name = "disabled")]
    Disabled,
    /// `enabled`
    #[formwork(name = "enabled")]
    Enabled,
}

/// An object within `AWS::Redshift::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoggingProperties {
    /// `BucketName`: `BucketName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshift-cluster-loggingproperties.html#cfn-redshift-cluster-loggingproperties-bucketname)
    #[formwork(name = "BucketName")]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `LogDestinationType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshift-cluster-loggingproperties.html#cfn-redshift-cluster-loggingproperties-logdestinationtype)
    #[formwork(name = "LogDestinationType")]
    pub log_destination_type: Prop<String>,
    /// `LogExports`: a list, at most 3 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshift-cluster-loggingproperties.html#cfn-redshift-cluster-loggingproperties-logexports)
    #[formwork(name = "LogExports", max_items = 3)]
    pub log_exports: Prop<Vec<String>>,
    /// `S3KeyPrefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshift-cluster-loggingproperties.html#cfn-redshift-cluster-loggingproperties-s3keyprefix)
    #[formwork(name = "S3KeyPrefix")]
    pub s3_key_prefix: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 127 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 127)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 255 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 255)]
    pub value: Prop<String>,
}
