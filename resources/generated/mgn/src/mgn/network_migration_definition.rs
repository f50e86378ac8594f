// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MGN::NetworkMigrationDefinition` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::application::Tag;
pub use super::application::TagBuilder;

/// `AWS::MGN::NetworkMigrationDefinition`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-networkmigrationdefinition.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MGN::NetworkMigrationDefinition", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    network_migration_definition_id: kinds::OtherId = "NetworkMigrationDefinitionID",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"),
    absent_from(
        "ap-east-2", "ca-west-1", "cn-north-1", "cn-northwest-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("mgn:GetNetworkMigrationDefinition"),
)]
#[non_exhaustive]
pub struct NetworkMigrationDefinition {
    /// `CidrMappings`: a list, at most 50 items; each `CidrMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-networkmigrationdefinition.html#cfn-mgn-networkmigrationdefinition-cidrmappings)
    #[formwork(name = "CidrMappings", max_items = 50)]
    pub cidr_mappings: Prop<Vec<CidrMapping>>,
    /// `Description`: text, at most 600 characters, matching `^[^\x00]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-networkmigrationdefinition.html#cfn-mgn-networkmigrationdefinition-description)
    #[formwork(name = "Description", max_length = 600, pattern = r"^[^\x00]*$")]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-networkmigrationdefinition.html#cfn-mgn-networkmigrationdefinition-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 256,
        pattern = r"^[^\s\x00]( *[^\s\x00])*$",
    )]
    pub name: Prop<String>,
    /// `ScopeTags`: a map, at most 40 items, keys matching `^(?!aws:)[a-zA-Z0-9\s+\-=._:/@]{1,128}$`; each text, at most 256 characters, matching `^[a-zA-Z0-9\s+\-=._:/@]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-networkmigrationdefinition.html#cfn-mgn-networkmigrationdefinition-scopetags)
    #[formwork(
        name = "ScopeTags", max_items = 40,
        key_pattern = r"^(?!aws:)[a-zA-Z0-9\s+\-=._:/@]{1,128}$",
        items(max_length = 256, pattern = r"^[a-zA-Z0-9\s+\-=._:/@]*$"),
    )]
    pub scope_tags: Prop<Map<String>>,
    /// `SourceConfigurations`, required: a list, at most 2 items; each `SourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-networkmigrationdefinition.html#cfn-mgn-networkmigrationdefinition-sourceconfigurations)
    #[formwork(name = "SourceConfigurations", required, max_items = 2)]
    pub source_configurations: Prop<Vec<SourceConfiguration>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-networkmigrationdefinition.html#cfn-mgn-networkmigrationdefinition-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetDeployment`: `TargetDeployment`. Variants: `SingleAccount`, `MultiAccount`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-networkmigrationdefinition.html#cfn-mgn-networkmigrationdefinition-targetdeployment)
    #[formwork(name = "TargetDeployment")]
    pub target_deployment: Prop<TargetDeployment>,
    /// `TargetNetwork`, required: `TargetNetwork`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-networkmigrationdefinition.html#cfn-mgn-networkmigrationdefinition-targetnetwork)
    #[formwork(name = "TargetNetwork", required)]
    pub target_network: Prop<TargetNetwork>,
    /// `TargetS3Configuration`, required: `TargetS3Configuration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-networkmigrationdefinition.html#cfn-mgn-networkmigrationdefinition-targets3configuration)
    #[formwork(name = "TargetS3Configuration", required)]
    pub target_s3_configuration: Prop<TargetS3Configuration>,
    /// `VpcProvisioningStrategy`: `VpcProvisioningStrategy`. Variants: `CreateNew`, `UseExisting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-networkmigrationdefinition.html#cfn-mgn-networkmigrationdefinition-vpcprovisioningstrategy)
    #[formwork(name = "VpcProvisioningStrategy")]
    pub vpc_provisioning_strategy: Prop<VpcProvisioningStrategy>,
}

/// An object within `AWS::MGN::NetworkMigrationDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct CidrMapping {
    /// `OriginalCidr`, required: text, 9 to 18 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-networkmigrationdefinition-cidrmapping.html#cfn-mgn-networkmigrationdefinition-cidrmapping-originalcidr)
    #[formwork(
        name = "OriginalCidr", required, min_length = 9, max_length = 18,
        pattern = r"^((25[0-4]|2[0-4][0-9]|1[0-9]{2}|[1-9]?[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9]?[0-9])/(1[6-9]|2[0-8])$",
    )]
    pub original_cidr: Prop<String>,
    /// `UpdatedCidr`, required: text, 9 to 18 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-networkmigrationdefinition-cidrmapping.html#cfn-mgn-networkmigrationdefinition-cidrmapping-updatedcidr)
    #[formwork(
        name = "UpdatedCidr", required, min_length = 9, max_length = 18,
        pattern = r"^((25[0-4]|2[0-4][0-9]|1[0-9]{2}|[1-9]?[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9]?[0-9])/(1[6-9]|2[0-8])$",
    )]
    pub updated_cidr: Prop<String>,
}

/// An object within `AWS::MGN::NetworkMigrationDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceConfiguration {
    /// `SourceEnvironment`, required: `SourceEnvironment`. Variants: `Nsx`, `Vsphere`, `FortigateFirewall`, `PaloAltoFirewall`, `CiscoAci`, `LogicalModel`, `ModelizeIt`, `AwsDiscoveryCollector`, `MigrationPlanningArtifacts`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-networkmigrationdefinition-sourceconfiguration.html#cfn-mgn-networkmigrationdefinition-sourceconfiguration-sourceenvironment)
    #[formwork(name = "SourceEnvironment", required)]
    pub source_environment: Prop<SourceEnvironment>,
    /// `SourceS3Configuration`, required: `SourceS3Configuration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-networkmigrationdefinition-sourceconfiguration.html#cfn-mgn-networkmigrationdefinition-sourceconfiguration-sources3configuration)
    #[formwork(name = "SourceS3Configuration", required)]
    pub source_s3_configuration: Prop<SourceS3Configuration>,
}

/// The listed values of some text within `AWS::MGN::NetworkMigrationDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SourceEnvironment {
    /// `NSX`
    #[formwork(name = "NSX")]
    Nsx,
    /// `VSPHERE`
    #[formwork(name = "VSPHERE")]
    Vsphere,
    /// `FORTIGATE_FIREWALL`
    #[formwork(name = "FORTIGATE_FIREWALL")]
    FortigateFirewall,
    /// `PALO_ALTO_FIREWALL`
    #[formwork(name = "PALO_ALTO_FIREWALL")]
    PaloAltoFirewall,
    /// `CISCO_ACI`
    #[formwork(name = "CISCO_ACI")]
    CiscoAci,
    /// `LOGICAL_MODEL`
    #[formwork(name = "LOGICAL_MODEL")]
    LogicalModel,
    /// `MODELIZE_IT`
    #[formwork(name = "MODELIZE_IT")]
    ModelizeIt,
    /// `AWS_DISCOVERY_COLLECTOR`
    #[formwork(name = "AWS_DISCOVERY_COLLECTOR")]
    AwsDiscoveryCollector,
    /// `MIGRATION_PLANNING_ARTIFACTS`
    #[formwork(name = "MIGRATION_PLANNING_ARTIFACTS")]
    MigrationPlanningArtifacts,
}

/// An object within `AWS::MGN::NetworkMigrationDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceS3Configuration {
    /// `S3Bucket`, required: `BucketName`, matching `^[a-zA-Z0-9.\-_]{1,255}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-networkmigrationdefinition-sources3configuration.html#cfn-mgn-networkmigrationdefinition-sources3configuration-s3bucket)
    #[formwork(name = "S3Bucket", required, pattern = r"^[a-zA-Z0-9.\-_]{1,255}$")]
    pub s3_bucket: Prop<accepts::BucketName>,
    /// `S3BucketOwner`, required: text, exactly 12 characters, matching `[0-9]{12,}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-networkmigrationdefinition-sources3configuration.html#cfn-mgn-networkmigrationdefinition-sources3configuration-s3bucketowner)
    #[formwork(name = "S3BucketOwner", required, min_length = 12, max_length = 12, pattern = "[0-9]{12,}")]
    pub s3_bucket_owner: Prop<String>,
    /// `S3Key`, required: text, matching `^[^\x00]{1,1024}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-networkmigrationdefinition-sources3configuration.html#cfn-mgn-networkmigrationdefinition-sources3configuration-s3key)
    #[formwork(name = "S3Key", required, pattern = r"^[^\x00]{1,1024}$")]
    pub s3_key: Prop<String>,
}

/// The listed values of some text within `AWS::MGN::NetworkMigrationDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TargetDeployment {
    /// `SINGLE_ACCOUNT`
    #[formwork(name = "SINGLE_ACCOUNT")]
    SingleAccount,
    /// `MULTI_ACCOUNT`
    #[formwork(name = "MULTI_ACCOUNT")]
    MultiAccount,
}

/// An object within `AWS::MGN::NetworkMigrationDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetNetwork {
    /// `InboundCidr`: text, 9 to 18 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-networkmigrationdefinition-targetnetwork.html#cfn-mgn-networkmigrationdefinition-targetnetwork-inboundcidr)
    #[formwork(
        name = "InboundCidr", min_length = 9, max_length = 18,
        pattern = r"^((25[0-4]|2[0-4][0-9]|1[0-9]{2}|[1-9]?[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9]?[0-9])/(1[6-9]|2[0-8])$",
    )]
    pub inbound_cidr: Prop<String>,
    /// `InspectionCidr`: text, 9 to 18 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-networkmigrationdefinition-targetnetwork.html#cfn-mgn-networkmigrationdefinition-targetnetwork-inspectioncidr)
    #[formwork(
        name = "InspectionCidr", min_length = 9, max_length = 18,
        pattern = r"^((25[0-4]|2[0-4][0-9]|1[0-9]{2}|[1-9]?[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9]?[0-9])/(1[6-9]|2[0-8])$",
    )]
    pub inspection_cidr: Prop<String>,
    /// `OutboundCidr`: text, 9 to 18 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-networkmigrationdefinition-targetnetwork.html#cfn-mgn-networkmigrationdefinition-targetnetwork-outboundcidr)
    #[formwork(
        name = "OutboundCidr", min_length = 9, max_length = 18,
        pattern = r"^((25[0-4]|2[0-4][0-9]|1[0-9]{2}|[1-9]?[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9]?[0-9])/(1[6-9]|2[0-8])$",
    )]
    pub outbound_cidr: Prop<String>,
    /// `Topology`, required: `Topology`. Variants: `IsolatedVpc`, `HubAndSpoke`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-networkmigrationdefinition-targetnetwork.html#cfn-mgn-networkmigrationdefinition-targetnetwork-topology)
    #[formwork(name = "Topology", required)]
    pub topology: Prop<Topology>,
}

/// An object within `AWS::MGN::NetworkMigrationDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetS3Configuration {
    /// `S3Bucket`, required: `BucketName`, matching `^[a-zA-Z0-9.\-_]{1,255}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-networkmigrationdefinition-targets3configuration.html#cfn-mgn-networkmigrationdefinition-targets3configuration-s3bucket)
    #[formwork(name = "S3Bucket", required, pattern = r"^[a-zA-Z0-9.\-_]{1,255}$")]
    pub s3_bucket: Prop<accepts::BucketName>,
    /// `S3BucketOwner`, required: text, exactly 12 characters, matching `[0-9]{12,}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-networkmigrationdefinition-targets3configuration.html#cfn-mgn-networkmigrationdefinition-targets3configuration-s3bucketowner)
    #[formwork(name = "S3BucketOwner", required, min_length = 12, max_length = 12, pattern = "[0-9]{12,}")]
    pub s3_bucket_owner: Prop<String>,
}

/// The listed values of some text within `AWS::MGN::NetworkMigrationDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Topology {
    /// `ISOLATED_VPC`
    #[formwork(name = "ISOLATED_VPC")]
    IsolatedVpc,
    /// `HUB_AND_SPOKE`
    #[formwork(name = "HUB_AND_SPOKE")]
    HubAndSpoke,
}

/// The listed values of some text within `AWS::MGN::NetworkMigrationDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VpcProvisioningStrategy {
    /// `CREATE_NEW`
    #[formwork(name = "CREATE_NEW")]
    CreateNew,
    /// `USE_EXISTING`
    #[formwork(name = "USE_EXISTING")]
    UseExisting,
}
