// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSMIncidents::ReplicationSet` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::SSMIncidents::ReplicationSet`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmincidents-replicationset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSMIncidents::ReplicationSet", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "ssm-incidents:ListReplicationSets", "ssm-incidents:GetReplicationSet",
        "ssm-incidents:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct ReplicationSet {
    /// `DeletionProtected`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmincidents-replicationset.html#cfn-ssmincidents-replicationset-deletionprotected)
    #[formwork(name = "DeletionProtected")]
    pub deletion_protected: Prop<bool>,
    /// `Regions`, required: a list without repeats, 1 to 3 items; each `ReplicationRegion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmincidents-replicationset.html#cfn-ssmincidents-replicationset-regions)
    #[formwork(name = "Regions", required, min_items = 1, max_items = 3, unique_items)]
    pub regions: Prop<Vec<ReplicationRegion>>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmincidents-replicationset.html#cfn-ssmincidents-replicationset-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SSMIncidents::ReplicationSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct RegionConfiguration {
    /// `SseKmsKeyId`, required: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-replicationset-regionconfiguration.html#cfn-ssmincidents-replicationset-regionconfiguration-ssekmskeyid)
    #[formwork(name = "SseKmsKeyId", required, max_length = 2048)]
    pub sse_kms_key_id: Prop<accepts::KmsKey>,
}

/// An object within `AWS::SSMIncidents::ReplicationSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReplicationRegion {
    /// `RegionConfiguration`: `RegionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-replicationset-replicationregion.html#cfn-ssmincidents-replicationset-replicationregion-regionconfiguration)
    #[formwork(name = "RegionConfiguration")]
    pub region_configuration: Prop<RegionConfiguration>,
    /// `RegionName`: text, at most 20 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-replicationset-replicationregion.html#cfn-ssmincidents-replicationset-replicationregion-regionname)
    #[formwork(name = "RegionName", max_length = 20)]
    pub region_name: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?!aws:)[a-zA-Z+-=._:/]+$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = "^(?!aws:)[a-zA-Z+-=._:/]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}
