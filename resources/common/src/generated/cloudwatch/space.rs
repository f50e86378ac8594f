// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudWatch::Space` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::access_grant::Tag;
pub use super::access_grant::TagBuilder;

/// `AWS::CloudWatch::Space`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity. A replacement deletes the old resource
/// first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-space.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudWatch::Space", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    owner_account_id: kinds::AccountId = "OwnerAccountId",
    region: String = "Region",
    space_id: kinds::CloudWatchSpaceId = "SpaceId",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::CloudWatchSpaceId = "SpaceId",
    accepts::CloudWatchSpaceId = "SpaceId",
))]
#[formwork(
    stateful, delete_then_create, tags = "Tags", identifier("Arn"),
    create_only("AgentCoreEvaluationRoleArn", "DataAccessRoleArn", "DomainId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("cloudwatch:GetSpace", "cloudwatch:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Space {
    /// `AgentCoreEvaluationRoleArn`: `RoleArn`, 1 to 2048 characters, matching `^arn:.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-space.html#cfn-cloudwatch-space-agentcoreevaluationrolearn)
    #[formwork(
        name = "AgentCoreEvaluationRoleArn", min_length = 1, max_length = 2048,
        pattern = "^arn:.+$",
    )]
    pub agent_core_evaluation_role_arn: Prop<accepts::RoleArn>,
    /// `DataAccessRoleArn`, required: `RoleArn`, 1 to 2048 characters, matching `^arn:.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-space.html#cfn-cloudwatch-space-dataaccessrolearn)
    #[formwork(
        name = "DataAccessRoleArn", required, min_length = 1, max_length = 2048,
        pattern = "^arn:.+$",
    )]
    pub data_access_role_arn: Prop<accepts::RoleArn>,
    /// `DomainId`, required: `CloudWatchDomainId`, matching `^d-[0-9a-z]{1,25}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-space.html#cfn-cloudwatch-space-domainid)
    #[formwork(name = "DomainId", required, pattern = "^d-[0-9a-z]{1,25}$")]
    pub domain_id: Prop<accepts::CloudWatchDomainId>,
    /// `EncryptionConfiguration`: `EncryptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-space.html#cfn-cloudwatch-space-encryptionconfiguration)
    #[formwork(name = "EncryptionConfiguration")]
    pub encryption_configuration: Prop<EncryptionConfiguration>,
    /// `Name`, required: text, 3 to 64 characters, matching `^[a-z0-9]+(-[a-z0-9]+)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-space.html#cfn-cloudwatch-space-name)
    #[formwork(
        name = "Name", required, min_length = 3, max_length = 64,
        pattern = "^[a-z0-9]+(-[a-z0-9]+)*$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-space.html#cfn-cloudwatch-space-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::CloudWatch::Space`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfiguration {
    /// `EncryptionStrategy`, required: `EncryptionStrategy`. Variants: `AwsOwned`, `CustomerManaged`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-space-encryptionconfiguration.html#cfn-cloudwatch-space-encryptionconfiguration-encryptionstrategy)
    #[formwork(name = "EncryptionStrategy", required)]
    pub encryption_strategy: Prop<EncryptionStrategy>,
    /// `KmsKeyArn`: `KeyArn`, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-space-encryptionconfiguration.html#cfn-cloudwatch-space-encryptionconfiguration-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", min_length = 1, max_length = 2048,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws[a-z\-]*):kms:[a-z0-9-]+:[0-9]{12}:key/(?:mrk-)?[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
}

/// The listed values of some text within `AWS::CloudWatch::Space`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptionStrategy {
    /// `AWS_OWNED`
    #[formwork(name = "AWS_OWNED")]
    AwsOwned,
    /// `CUSTOMER_MANAGED`
    #[formwork(name = "CUSTOMER_MANAGED")]
    CustomerManaged,
}
