// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityAgent::AgentSpace` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::SecurityAgent::AgentSpace`.
///
/// `Ref` gives its `AgentSpaceId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-agentspace.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecurityAgent::AgentSpace", reference = kinds::SecurityAgentAgentSpaceId)]
#[formwork(attributes(
    agent_space_id: kinds::SecurityAgentAgentSpaceId = "AgentSpaceId",
    created_at: String = "CreatedAt",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    kinds::SecurityAgentAgentSpaceId = Ref,
    accepts::SecurityAgentAgentSpaceId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("AgentSpaceId"), create_only("KmsKeyId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "securityagent:BatchGetAgentSpaces", "securityagent:ListTagsForResource", "kms:Decrypt",
        "securityagent:ListIntegratedResources",
    ),
)]
#[non_exhaustive]
pub struct AgentSpace {
    /// `AwsResources`: `AwsResources`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-agentspace.html#cfn-securityagent-agentspace-awsresources)
    #[formwork(name = "AwsResources")]
    pub aws_resources: Prop<AwsResources>,
    /// `CodeReviewSettings`: `CodeReviewSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-agentspace.html#cfn-securityagent-agentspace-codereviewsettings)
    #[formwork(name = "CodeReviewSettings")]
    pub code_review_settings: Prop<CodeReviewSettings>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-agentspace.html#cfn-securityagent-agentspace-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `IntegratedResources`: a list; each `IntegratedResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-agentspace.html#cfn-securityagent-agentspace-integratedresources)
    #[formwork(name = "IntegratedResources")]
    pub integrated_resources: Prop<Vec<IntegratedResource>>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-agentspace.html#cfn-securityagent-agentspace-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 2048)]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-agentspace.html#cfn-securityagent-agentspace-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-agentspace.html#cfn-securityagent-agentspace-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetDomainIds`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-agentspace.html#cfn-securityagent-agentspace-targetdomainids)
    #[formwork(name = "TargetDomainIds")]
    pub target_domain_ids: Prop<Vec<String>>,
}

/// An object within `AWS::SecurityAgent::AgentSpace`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsResources {
    /// `IamRoles`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-agentspace-awsresources.html#cfn-securityagent-agentspace-awsresources-iamroles)
    #[formwork(name = "IamRoles")]
    pub iam_roles: Prop<Vec<String>>,
    /// `LambdaFunctionArns`: a list; each `FunctionArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-agentspace-awsresources.html#cfn-securityagent-agentspace-awsresources-lambdafunctionarns)
    #[formwork(name = "LambdaFunctionArns")]
    pub lambda_function_arns: Prop<Vec<accepts::FunctionArn>>,
    /// `LogGroups`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-agentspace-awsresources.html#cfn-securityagent-agentspace-awsresources-loggroups)
    #[formwork(name = "LogGroups")]
    pub log_groups: Prop<Vec<String>>,
    /// `S3Buckets`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-agentspace-awsresources.html#cfn-securityagent-agentspace-awsresources-s3buckets)
    #[formwork(name = "S3Buckets")]
    pub s3_buckets: Prop<Vec<String>>,
    /// `SecretArns`: a list; each `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-agentspace-awsresources.html#cfn-securityagent-agentspace-awsresources-secretarns)
    #[formwork(name = "SecretArns")]
    pub secret_arns: Prop<Vec<accepts::SecretArn>>,
    /// `Vpcs`: a list; each `VpcConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-agentspace-awsresources.html#cfn-securityagent-agentspace-awsresources-vpcs)
    #[formwork(name = "Vpcs")]
    pub vpcs: Prop<Vec<VpcConfig>>,
}

/// An object within `AWS::SecurityAgent::AgentSpace`.
#[derive(Property)]
#[non_exhaustive]
pub struct AzureDevOpsCapabilitiesResource {
    /// `LeaveComments`: a boolean.
    #[formwork(name = "LeaveComments")]
    pub leave_comments: Prop<bool>,
    /// `RemediateCode`: a boolean.
    #[formwork(name = "RemediateCode")]
    pub remediate_code: Prop<bool>,
}

/// An object within `AWS::SecurityAgent::AgentSpace`.
#[derive(Property)]
#[non_exhaustive]
pub struct AzureDevOpsRepositoryResource {
    /// `Name`, required: text.
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Project`, required: text.
    #[formwork(name = "Project", required)]
    pub project: Prop<String>,
}

/// An object within `AWS::SecurityAgent::AgentSpace`.
#[derive(Property)]
#[non_exhaustive]
pub struct BitbucketCapabilitiesResource {
    /// `LeaveComments`: a boolean.
    #[formwork(name = "LeaveComments")]
    pub leave_comments: Prop<bool>,
    /// `RemediateCode`: a boolean.
    #[formwork(name = "RemediateCode")]
    pub remediate_code: Prop<bool>,
}

/// An object within `AWS::SecurityAgent::AgentSpace`.
#[derive(Property)]
#[non_exhaustive]
pub struct BitbucketRepositoryResource {
    /// `Name`, required: text.
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Workspace`, required: text.
    #[formwork(name = "Workspace", required)]
    pub workspace: Prop<String>,
}

/// An object within `AWS::SecurityAgent::AgentSpace`.
#[derive(Property)]
#[non_exhaustive]
pub struct CodeReviewSettings {
    /// `ControlsScanning`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-agentspace-codereviewsettings.html#cfn-securityagent-agentspace-codereviewsettings-controlsscanning)
    #[formwork(name = "ControlsScanning", required)]
    pub controls_scanning: Prop<bool>,
    /// `GeneralPurposeScanning`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-agentspace-codereviewsettings.html#cfn-securityagent-agentspace-codereviewsettings-generalpurposescanning)
    #[formwork(name = "GeneralPurposeScanning", required)]
    pub general_purpose_scanning: Prop<bool>,
}

/// An object within `AWS::SecurityAgent::AgentSpace`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfluenceCapabilitiesResource {
    /// `CreateDocument`: a boolean.
    #[formwork(name = "CreateDocument")]
    pub create_document: Prop<bool>,
    /// `FetchDocument`: a boolean.
    #[formwork(name = "FetchDocument")]
    pub fetch_document: Prop<bool>,
    /// `UpdateDocument`: a boolean.
    #[formwork(name = "UpdateDocument")]
    pub update_document: Prop<bool>,
}

/// An object within `AWS::SecurityAgent::AgentSpace`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfluenceDocumentResource {
    /// `Name`, required: text.
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `PageId`, required: text.
    #[formwork(name = "PageId", required)]
    pub page_id: Prop<String>,
    /// `SpaceKey`, required: text.
    #[formwork(name = "SpaceKey", required)]
    pub space_key: Prop<String>,
}

/// An object within `AWS::SecurityAgent::AgentSpace`.
#[derive(Property)]
#[non_exhaustive]
pub struct GitHubCapabilitiesResource {
    /// `LeaveComments`, required: a boolean.
    #[formwork(name = "LeaveComments", required)]
    pub leave_comments: Prop<bool>,
    /// `RemediateCode`, required: a boolean.
    #[formwork(name = "RemediateCode", required)]
    pub remediate_code: Prop<bool>,
}

/// An object within `AWS::SecurityAgent::AgentSpace`.
#[derive(Property)]
#[non_exhaustive]
pub struct GitHubRepositoryResource {
    /// `Name`, required: text.
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Owner`, required: text.
    #[formwork(name = "Owner", required)]
    pub owner: Prop<String>,
}

/// An object within `AWS::SecurityAgent::AgentSpace`.
#[derive(Property)]
#[non_exhaustive]
pub struct GitLabCapabilitiesResource {
    /// `LeaveComments`: a boolean.
    #[formwork(name = "LeaveComments")]
    pub leave_comments: Prop<bool>,
    /// `RemediateCode`: a boolean.
    #[formwork(name = "RemediateCode")]
    pub remediate_code: Prop<bool>,
}

/// An object within `AWS::SecurityAgent::AgentSpace`.
#[derive(Property)]
#[non_exhaustive]
pub struct GitLabRepositoryResource {
    /// `Name`, required: text.
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Namespace`, required: text.
    #[formwork(name = "Namespace", required)]
    pub namespace: Prop<String>,
}

/// An object within `AWS::SecurityAgent::AgentSpace`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntegratedResource {
    /// `Integration`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-agentspace-integratedresource.html#cfn-securityagent-agentspace-integratedresource-integration)
    #[formwork(name = "Integration", required)]
    pub integration: Prop<String>,
    /// `ProviderResources`, required: a list; each `ProviderResource`.
    #[formwork(name = "ProviderResources", required)]
    pub provider_resources: Prop<Vec<ProviderResource>>,
}

/// An object within `AWS::SecurityAgent::AgentSpace`.
///
/// Set exactly one of `AzureDevOpsRepository`, `BitbucketRepository`, `ConfluenceDocument`,
/// `GitHubRepository`, `GitLabRepository`. Set exactly one of `AzureDevOpsCapabilities`,
/// `BitbucketCapabilities`, `ConfluenceCapabilities`, `GitHubCapabilities`, `GitLabCapabilities`.
#[derive(Property)]
#[formwork(
    exactly_one_of(
        "AzureDevOpsRepository", "BitbucketRepository", "ConfluenceDocument", "GitHubRepository",
        "GitLabRepository",
    ),
    exactly_one_of(
        "AzureDevOpsCapabilities", "BitbucketCapabilities", "ConfluenceCapabilities", "GitHubCapabilities",
        "GitLabCapabilities",
    ),
)]
#[non_exhaustive]
pub struct ProviderResource {
    /// `AzureDevOpsCapabilities`: `AzureDevOpsCapabilitiesResource`.
    #[formwork(name = "AzureDevOpsCapabilities")]
    pub azure_dev_ops_capabilities: Prop<AzureDevOpsCapabilitiesResource>,
    /// `AzureDevOpsRepository`: `AzureDevOpsRepositoryResource`.
    #[formwork(name = "AzureDevOpsRepository")]
    pub azure_dev_ops_repository: Prop<AzureDevOpsRepositoryResource>,
    /// `BitbucketCapabilities`: `BitbucketCapabilitiesResource`.
    #[formwork(name = "BitbucketCapabilities")]
    pub bitbucket_capabilities: Prop<BitbucketCapabilitiesResource>,
    /// `BitbucketRepository`: `BitbucketRepositoryResource`.
    #[formwork(name = "BitbucketRepository")]
    pub bitbucket_repository: Prop<BitbucketRepositoryResource>,
    /// `ConfluenceCapabilities`: `ConfluenceCapabilitiesResource`.
    #[formwork(name = "ConfluenceCapabilities")]
    pub confluence_capabilities: Prop<ConfluenceCapabilitiesResource>,
    /// `ConfluenceDocument`: `ConfluenceDocumentResource`.
    #[formwork(name = "ConfluenceDocument")]
    pub confluence_document: Prop<ConfluenceDocumentResource>,
    /// `GitHubCapabilities`: `GitHubCapabilitiesResource`.
    #[formwork(name = "GitHubCapabilities")]
    pub git_hub_capabilities: Prop<GitHubCapabilitiesResource>,
    /// `GitHubRepository`: `GitHubRepositoryResource`.
    #[formwork(name = "GitHubRepository")]
    pub git_hub_repository: Prop<GitHubRepositoryResource>,
    /// `GitLabCapabilities`: `GitLabCapabilitiesResource`.
    #[formwork(name = "GitLabCapabilities")]
    pub git_lab_capabilities: Prop<GitLabCapabilitiesResource>,
    /// `GitLabRepository`: `GitLabRepositoryResource`.
    #[formwork(name = "GitLabRepository")]
    pub git_lab_repository: Prop<GitLabRepositoryResource>,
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

/// An object within `AWS::SecurityAgent::AgentSpace` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConfig {
    /// `SecurityGroupArns`: a list; each an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-agentspace-vpcconfig.html#cfn-securityagent-agentspace-vpcconfig-securitygrouparns)
    #[formwork(name = "SecurityGroupArns")]
    pub security_group_arns: Prop<Vec<AnyArn>>,
    /// `SubnetArns`: a list; each an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-agentspace-vpcconfig.html#cfn-securityagent-agentspace-vpcconfig-subnetarns)
    #[formwork(name = "SubnetArns")]
    pub subnet_arns: Prop<Vec<AnyArn>>,
    /// `VpcArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-agentspace-vpcconfig.html#cfn-securityagent-agentspace-vpcconfig-vpcarn)
    #[formwork(name = "VpcArn")]
    pub vpc_arn: Prop<AnyArn>,
}
