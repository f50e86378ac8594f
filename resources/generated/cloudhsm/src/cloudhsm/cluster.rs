// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudHSM::Cluster` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::CloudHSM::Cluster`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudhsm-cluster.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudHSM::Cluster", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    backup_policy: String = "BackupPolicy",
    cluster_id: kinds::OtherId = "ClusterId",
    security_group: String = "SecurityGroup",
    state: String = "State",
    subnet_mapping: Json = "SubnetMapping",
    vpc_id: kinds::VpcId = "VpcId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"),
    create_only("HsmType", "Mode", "NetworkType", "SubnetIds"), write_only("SubnetIds"),
    absent_from(
        "ap-east-2", "ap-southeast-4", "cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("cloudhsm:DescribeClusters", "cloudhsm:ListTags"),
)]
#[non_exhaustive]
pub struct Cluster {
    /// `BackupRetentionPolicy`: `BackupRetentionPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudhsm-cluster.html#cfn-cloudhsm-cluster-backupretentionpolicy)
    #[formwork(name = "BackupRetentionPolicy")]
    pub backup_retention_policy: Prop<BackupRetentionPolicy>,
    /// `HsmType`, required: text, at most 32 characters, matching `^((p|)hsm[0-9][a-z.]*\.[a-zA-Z]+)$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudhsm-cluster.html#cfn-cloudhsm-cluster-hsmtype)
    #[formwork(
        name = "HsmType", required, max_length = 32,
        pattern = r"^((p|)hsm[0-9][a-z.]*\.[a-zA-Z]+)$",
    )]
    pub hsm_type: Prop<String>,
    /// `Mode`: `ClusterMode`. Variants: `Fips`, `NonFips`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudhsm-cluster.html#cfn-cloudhsm-cluster-mode)
    #[formwork(name = "Mode")]
    pub mode: Prop<ClusterMode>,
    /// `NetworkType`: `NetworkType`. Variants: `Ipv4`, `Dualstack`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudhsm-cluster.html#cfn-cloudhsm-cluster-networktype)
    #[formwork(name = "NetworkType")]
    pub network_type: Prop<NetworkType>,
    /// `SubnetIds`: a list, 1 to 10 items; each `SubnetId`, matching `^subnet-[0-9a-fA-F]{8,17}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudhsm-cluster.html#cfn-cloudhsm-cluster-subnetids)
    #[formwork(
        name = "SubnetIds", min_items = 1, max_items = 10,
        items(pattern = "^subnet-[0-9a-fA-F]{8,17}$"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list, 1 to 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudhsm-cluster.html#cfn-cloudhsm-cluster-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::CloudHSM::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct BackupRetentionPolicy {
    /// `Type`: `BackupRetentionPolicyType`. Variants: `Days`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudhsm-cluster-backupretentionpolicy.html#cfn-cloudhsm-cluster-backupretentionpolicy-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<BackupRetentionPolicyType>,
    /// `Value`: text, 1 to 3 characters, matching `^[0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudhsm-cluster-backupretentionpolicy.html#cfn-cloudhsm-cluster-backupretentionpolicy-value)
    #[formwork(name = "Value", min_length = 1, max_length = 3, pattern = "^[0-9]+$")]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::CloudHSM::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BackupRetentionPolicyType {
    /// `DAYS`
    #[formwork(name = "DAYS")]
    Days,
}

/// The listed values of some text within `AWS::CloudHSM::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ClusterMode {
    /// `FIPS`
    #[formwork(name = "FIPS")]
    Fips,
    /// `NON_FIPS`
    #[formwork(name = "NON_FIPS")]
    NonFips,
}

/// The listed values of some text within `AWS::CloudHSM::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NetworkType {
    /// `IPV4`
    #[formwork(name = "IPV4")]
    Ipv4,
    /// `DUALSTACK`
    #[formwork(name = "DUALSTACK")]
    Dualstack,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudhsm-cluster-tagsitems.html#cfn-cloudhsm-cluster-tagsitems-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudhsm-cluster-tagsitems.html#cfn-cloudhsm-cluster-tagsitems-value)
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
