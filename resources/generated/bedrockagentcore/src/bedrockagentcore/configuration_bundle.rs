// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BedrockAgentCore::ConfigurationBundle` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Map, Prop, Property, Resource};

pub use super::api_key_credential_provider::Tag;
pub use super::api_key_credential_provider::TagBuilder;

/// `AWS::BedrockAgentCore::ConfigurationBundle`.
///
/// `Ref` gives its `BundleArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-configurationbundle.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::BedrockAgentCore::ConfigurationBundle",
    reference = kinds::BedrockAgentCoreConfigurationBundleArn,
)]
#[formwork(attributes(
    bundle_arn: kinds::BedrockAgentCoreConfigurationBundleArn = "BundleArn",
    bundle_id: kinds::OtherId = "BundleId",
    created_at: String = "CreatedAt",
    lineage_metadata: Json = "LineageMetadata",
    updated_at: String = "UpdatedAt",
    version_id: String = "VersionId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::BedrockAgentCoreConfigurationBundleArn = Ref,
    accepts::BedrockAgentCoreConfigurationBundleArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("BundleArn"), create_only("BundleName"),
    write_only("BranchName", "CommitMessage", "CreatedBy"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "il-central-1",
        "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "bedrock-agentcore:GetConfigurationBundle", "bedrock-agentcore:ListTagsForResource", "kms:Decrypt",
        "kms:DescribeKey",
    ),
)]
#[non_exhaustive]
pub struct ConfigurationBundle {
    /// `BranchName`: text, 1 to 128 characters, matching `^[a-zA-Z][a-zA-Z0-9_/-]{0,127}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-configurationbundle.html#cfn-bedrockagentcore-configurationbundle-branchname)
    #[formwork(
        name = "BranchName", min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z][a-zA-Z0-9_/-]{0,127}$",
    )]
    pub branch_name: Prop<String>,
    /// `BundleName`, required: text, matching `^[a-zA-Z][a-zA-Z0-9_]{0,99}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-configurationbundle.html#cfn-bedrockagentcore-configurationbundle-bundlename)
    #[formwork(name = "BundleName", required, pattern = "^[a-zA-Z][a-zA-Z0-9_]{0,99}$")]
    pub bundle_name: Prop<String>,
    /// `CommitMessage`: text, 1 to 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-configurationbundle.html#cfn-bedrockagentcore-configurationbundle-commitmessage)
    #[formwork(name = "CommitMessage", min_length = 1, max_length = 500)]
    pub commit_message: Prop<String>,
    /// `Components`, required: a map, keys matching `^[a-zA-Z][a-zA-Z0-9_:/.\-]{0,2047}$`; each `ComponentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-configurationbundle.html#cfn-bedrockagentcore-configurationbundle-components)
    #[formwork(name = "Components", required, key_pattern = r"^[a-zA-Z][a-zA-Z0-9_:/.\-]{0,2047}$")]
    pub components: Prop<Map<ComponentConfiguration>>,
    /// `CreatedBy`: `VersionCreatedBySource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-configurationbundle.html#cfn-bedrockagentcore-configurationbundle-createdby)
    #[formwork(name = "CreatedBy")]
    pub created_by: Prop<VersionCreatedBySource>,
    /// `Description`: text, 1 to 500 characters, matching `^.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-configurationbundle.html#cfn-bedrockagentcore-configurationbundle-description)
    #[formwork(name = "Description", min_length = 1, max_length = 500, pattern = "^.+$")]
    pub description: Prop<String>,
    /// `KmsKeyArn`: `KeyArn`, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-configurationbundle.html#cfn-bedrockagentcore-configurationbundle-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", min_length = 1, max_length = 2048,
        pattern = r"^arn:(?:aws(|-cn|-us-gov)|aws[a-z\-]*):kms:[a-zA-Z0-9-]*:[0-9]{12}:key/[a-zA-Z0-9-]{36}$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-configurationbundle.html#cfn-bedrockagentcore-configurationbundle-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::BedrockAgentCore::ConfigurationBundle`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComponentConfiguration {
    /// `Configuration`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-configurationbundle-componentconfiguration.html#cfn-bedrockagentcore-configurationbundle-componentconfiguration-configuration)
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<Json>,
}

/// An object within `AWS::BedrockAgentCore::ConfigurationBundle`.
#[derive(Property)]
#[non_exhaustive]
pub struct VersionCreatedBySource {
    /// `Arn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-configurationbundle-versioncreatedbysource.html#cfn-bedrockagentcore-configurationbundle-versioncreatedbysource-arn)
    #[formwork(name = "Arn")]
    pub arn: Prop<AnyArn>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-configurationbundle-versioncreatedbysource.html#cfn-bedrockagentcore-configurationbundle-versioncreatedbysource-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
}
