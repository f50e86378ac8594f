// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DevOpsAgent::Association` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource, Token};

/// `AWS::DevOpsAgent::Association`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-association.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DevOpsAgent::Association")]
#[formwork(attributes(
    association_id: kinds::OtherId = "AssociationId",
    created_at: String = "CreatedAt",
    updated_at: String = "UpdatedAt",
))]
#[formwork(
    identifier("AgentSpaceId", "AssociationId"), create_only("AgentSpaceId"),
    write_only(
        "Configuration/Dynatrace/EnableWebhookUpdates", "Configuration/EventChannel/EnableWebhookUpdates",
        "Configuration/GitLab/EnableWebhookUpdates", "Configuration/MCPServer/EnableWebhookUpdates",
        "Configuration/MCPServerDatadog/EnableWebhookUpdates",
        "Configuration/MCPServerGrafana/EnableWebhookUpdates",
        "Configuration/MCPServerSplunk/EnableWebhookUpdates",
        "Configuration/PagerDuty/EnableWebhookUpdates", "Configuration/ServiceNow/EnableWebhookUpdates",
        "LinkedAssociationIds",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-west-1",
    ),
    read_permissions(
        "aidevops:GetAssociation", "aidevops:ListAssociations", "aidevops:GetAgentSpace",
    ),
)]
#[non_exhaustive]
pub struct Association {
    /// `AgentSpaceId`, required: `DevOpsAgentAgentSpaceId`, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-association.html#cfn-devopsagent-association-agentspaceid)
    #[formwork(name = "AgentSpaceId", required, min_length = 1, max_length = 255)]
    pub agent_space_id: Prop<accepts::DevOpsAgentAgentSpaceId>,
    /// `Capabilities`: `Capabilities`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-association.html#cfn-devopsagent-association-capabilities)
    #[formwork(name = "Capabilities")]
    pub capabilities: Prop<Capabilities>,
    /// `Configuration`, required: `ServiceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-association.html#cfn-devopsagent-association-configuration)
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<ServiceConfiguration>,
    /// `LinkedAssociationIds`: a list; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-association.html#cfn-devopsagent-association-linkedassociationids)
    #[formwork(name = "LinkedAssociationIds", items(min_length = 1, max_length = 255))]
    pub linked_association_ids: Prop<Vec<String>>,
    /// `ServiceId`, required: `DevOpsAgentServiceId`, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-association.html#cfn-devopsagent-association-serviceid)
    #[formwork(name = "ServiceId", required, min_length = 1, max_length = 255)]
    pub service_id: Prop<accepts::DevOpsAgentServiceId>,
}

/// The listed values of some text within `AWS::DevOpsAgent::Association`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AccountType {
    /// `source`
    #[formwork(name = "source")]
    Source,
}

/// An object within `AWS::DevOpsAgent::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutomatedTestingCapabilityConfiguration {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-automatedtestingcapabilityconfiguration.html#cfn-devopsagent-association-automatedtestingcapabilityconfiguration-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::DevOpsAgent::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsConfiguration {
    /// `AccountId`, required: `AccountId`, matching `\d{12}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-awsconfiguration.html#cfn-devopsagent-association-awsconfiguration-accountid)
    #[formwork(name = "AccountId", required, pattern = r"\d{12}")]
    pub account_id: Prop<accepts::AccountId>,
    /// `AccountType`, required: `AwsConfigurationAccountType`. Variants: `Monitor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-awsconfiguration.html#cfn-devopsagent-association-awsconfiguration-accounttype)
    #[formwork(name = "AccountType", required)]
    pub account_type: Prop<AwsConfigurationAccountType>,
    /// `AgentElevatedRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-awsconfiguration.html#cfn-devopsagent-association-awsconfiguration-agentelevatedrolearn)
    #[formwork(name = "AgentElevatedRoleArn")]
    pub agent_elevated_role_arn: Prop<accepts::RoleArn>,
    /// `AssumableRoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-awsconfiguration.html#cfn-devopsagent-association-awsconfiguration-assumablerolearn)
    #[formwork(name = "AssumableRoleArn", required)]
    pub assumable_role_arn: Prop<accepts::RoleArn>,
    /// `Resources`: a list; each `AwsResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-awsconfiguration.html#cfn-devopsagent-association-awsconfiguration-resources)
    #[formwork(name = "Resources")]
    pub resources: Prop<Vec<AwsResource>>,
    /// `Tags`: a list; each `KeyValuePair`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-awsconfiguration.html#cfn-devopsagent-association-awsconfiguration-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<KeyValuePair>>,
}

/// The listed values of some text within `AWS::DevOpsAgent::Association`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AwsConfigurationAccountType {
    /// `monitor`
    #[formwork(name = "monitor")]
    Monitor,
}

/// An object within `AWS::DevOpsAgent::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsResource {
    /// `ResourceArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-awsresource.html#cfn-devopsagent-association-awsresource-resourcearn)
    #[formwork(name = "ResourceArn", required)]
    pub resource_arn: Prop<AnyArn>,
    /// `ResourceMetadata`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-awsresource.html#cfn-devopsagent-association-awsresource-resourcemetadata)
    #[formwork(name = "ResourceMetadata")]
    pub resource_metadata: Prop<Json>,
    /// `ResourceType`: `ResourceType`. Variants: `AwsCloudFormationStack`, `AwsEcrRepository`, `AwsS3Bucket`, `AwsS3Object`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-awsresource.html#cfn-devopsagent-association-awsresource-resourcetype)
    #[formwork(name = "ResourceType")]
    pub resource_type: Prop<ResourceType>,
}

/// An object within `AWS::DevOpsAgent::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct AzureConfiguration {
    /// `SubscriptionId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-azureconfiguration.html#cfn-devopsagent-association-azureconfiguration-subscriptionid)
    #[formwork(name = "SubscriptionId", required)]
    pub subscription_id: Prop<String>,
}

/// An object within `AWS::DevOpsAgent::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct Capabilities {
    /// `CodeChangeRiskAnalysis`: `CapabilityConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-capabilities.html#cfn-devopsagent-association-capabilities-codechangeriskanalysis)
    #[formwork(name = "CodeChangeRiskAnalysis")]
    pub code_change_risk_analysis: Prop<CapabilityConfiguration>,
    /// `CodeChangeRiskAnalysisAutomatedTesting`: `AutomatedTestingCapabilityConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-capabilities.html#cfn-devopsagent-association-capabilities-codechangeriskanalysisautomatedtesting)
    #[formwork(name = "CodeChangeRiskAnalysisAutomatedTesting")]
    pub code_change_risk_analysis_automated_testing: Prop<AutomatedTestingCapabilityConfiguration>,
}

/// An object within `AWS::DevOpsAgent::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapabilityConfiguration {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-capabilityconfiguration.html#cfn-devopsagent-association-capabilityconfiguration-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `TriggerFilterGroups`: a list, 1 to 5 items; each `TriggerFilterGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-capabilityconfiguration.html#cfn-devopsagent-association-capabilityconfiguration-triggerfiltergroups)
    #[formwork(name = "TriggerFilterGroups", min_items = 1, max_items = 5)]
    pub trigger_filter_groups: Prop<Vec<TriggerFilterGroup>>,
}

/// An object within `AWS::DevOpsAgent::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct DynatraceConfiguration {
    /// `EnableWebhookUpdates`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-dynatraceconfiguration.html#cfn-devopsagent-association-dynatraceconfiguration-enablewebhookupdates)
    #[formwork(name = "EnableWebhookUpdates")]
    pub enable_webhook_updates: Prop<bool>,
    /// `EnvId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-dynatraceconfiguration.html#cfn-devopsagent-association-dynatraceconfiguration-envid)
    #[formwork(name = "EnvId", required)]
    pub env_id: Prop<String>,
    /// `Resources`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-dynatraceconfiguration.html#cfn-devopsagent-association-dynatraceconfiguration-resources)
    #[formwork(name = "Resources")]
    pub resources: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::DevOpsAgent::Association`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Event {
    /// `PULL_REQUEST_READY_FOR_REVIEW`
    #[formwork(name = "PULL_REQUEST_READY_FOR_REVIEW")]
    PullRequestReadyForReview,
    /// `PULL_REQUEST_DRAFT`
    #[formwork(name = "PULL_REQUEST_DRAFT")]
    PullRequestDraft,
}

/// An object within `AWS::DevOpsAgent::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventChannelConfiguration {
    /// `EnableWebhookUpdates`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-eventchannelconfiguration.html#cfn-devopsagent-association-eventchannelconfiguration-enablewebhookupdates)
    #[formwork(name = "EnableWebhookUpdates")]
    pub enable_webhook_updates: Prop<bool>,
}

/// An object within `AWS::DevOpsAgent::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct GitHubConfiguration {
    /// `Owner`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-githubconfiguration.html#cfn-devopsagent-association-githubconfiguration-owner)
    #[formwork(name = "Owner", required)]
    pub owner: Prop<String>,
    /// `OwnerType`, required: `OwnerType`. Variants: `Organization`, `User`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-githubconfiguration.html#cfn-devopsagent-association-githubconfiguration-ownertype)
    #[formwork(name = "OwnerType", required)]
    pub owner_type: Prop<OwnerType>,
    /// `ReleaseManagementAssociationId`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-githubconfiguration.html#cfn-devopsagent-association-githubconfiguration-releasemanagementassociationid)
    #[formwork(name = "ReleaseManagementAssociationId", min_length = 1, max_length = 255)]
    pub release_management_association_id: Prop<String>,
    /// `RepoId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-githubconfiguration.html#cfn-devopsagent-association-githubconfiguration-repoid)
    #[formwork(name = "RepoId", required)]
    pub repo_id: Prop<String>,
    /// `RepoName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-githubconfiguration.html#cfn-devopsagent-association-githubconfiguration-reponame)
    #[formwork(name = "RepoName", required)]
    pub repo_name: Prop<String>,
}

/// An object within `AWS::DevOpsAgent::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct GitLabConfiguration {
    /// `EnableWebhookUpdates`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-gitlabconfiguration.html#cfn-devopsagent-association-gitlabconfiguration-enablewebhookupdates)
    #[formwork(name = "EnableWebhookUpdates")]
    pub enable_webhook_updates: Prop<bool>,
    /// `InstanceIdentifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-gitlabconfiguration.html#cfn-devopsagent-association-gitlabconfiguration-instanceidentifier)
    #[formwork(name = "InstanceIdentifier")]
    pub instance_identifier: Prop<String>,
    /// `ProjectId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-gitlabconfiguration.html#cfn-devopsagent-association-gitlabconfiguration-projectid)
    #[formwork(name = "ProjectId", required)]
    pub project_id: Prop<String>,
    /// `ProjectPath`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-gitlabconfiguration.html#cfn-devopsagent-association-gitlabconfiguration-projectpath)
    #[formwork(name = "ProjectPath", required)]
    pub project_path: Prop<String>,
    /// `ReleaseManagementAssociationId`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-gitlabconfiguration.html#cfn-devopsagent-association-gitlabconfiguration-releasemanagementassociationid)
    #[formwork(name = "ReleaseManagementAssociationId", min_length = 1, max_length = 255)]
    pub release_management_association_id: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct KeyValuePair {
    /// `Key`, required: text, 1 to 512 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-keyvaluepair.html#cfn-devopsagent-association-keyvaluepair-key)
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 512,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 512 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-keyvaluepair.html#cfn-devopsagent-association-keyvaluepair-value)
    #[formwork(
        name = "Value", required, min_length = 1, max_length = 512,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub value: Prop<String>,
}

/// An object within `AWS::DevOpsAgent::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct McpServerConfiguration {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-mcpserverconfiguration.html#cfn-devopsagent-association-mcpserverconfiguration-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `EnableWebhookUpdates`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-mcpserverconfiguration.html#cfn-devopsagent-association-mcpserverconfiguration-enablewebhookupdates)
    #[formwork(name = "EnableWebhookUpdates")]
    pub enable_webhook_updates: Prop<bool>,
    /// `Endpoint`: text, matching `^https://[a-zA-Z0-9.-]+(?::[0-9]+)?(?:/.*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-mcpserverconfiguration.html#cfn-devopsagent-association-mcpserverconfiguration-endpoint)
    #[formwork(name = "Endpoint", pattern = "^https://[a-zA-Z0-9.-]+(?::[0-9]+)?(?:/.*)?$")]
    pub endpoint: Prop<String>,
    /// `Name`: text, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-mcpserverconfiguration.html#cfn-devopsagent-association-mcpserverconfiguration-name)
    #[formwork(name = "Name", pattern = "^[a-zA-Z0-9_-]+$")]
    pub name: Prop<String>,
    /// `Tools`, required: a list; each text, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-mcpserverconfiguration.html#cfn-devopsagent-association-mcpserverconfiguration-tools)
    #[formwork(name = "Tools", required, items(pattern = "^[a-zA-Z0-9_-]+$"))]
    pub tools: Prop<Vec<String>>,
}

/// An object within `AWS::DevOpsAgent::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct McpServerDatadogConfiguration {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-mcpserverdatadogconfiguration.html#cfn-devopsagent-association-mcpserverdatadogconfiguration-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `EnableWebhookUpdates`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-mcpserverdatadogconfiguration.html#cfn-devopsagent-association-mcpserverdatadogconfiguration-enablewebhookupdates)
    #[formwork(name = "EnableWebhookUpdates")]
    pub enable_webhook_updates: Prop<bool>,
    /// `EnabledElevatedTools`: a list; each text, 1 to 128 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-mcpserverdatadogconfiguration.html#cfn-devopsagent-association-mcpserverdatadogconfiguration-enabledelevatedtools)
    #[formwork(
        name = "EnabledElevatedTools",
        items(min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9_-]+$"),
    )]
    pub enabled_elevated_tools: Prop<Vec<String>>,
    /// `Endpoint`: text, matching `^https://[a-zA-Z0-9.-]+(?::[0-9]+)?(?:/.*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-mcpserverdatadogconfiguration.html#cfn-devopsagent-association-mcpserverdatadogconfiguration-endpoint)
    #[formwork(name = "Endpoint", pattern = "^https://[a-zA-Z0-9.-]+(?::[0-9]+)?(?:/.*)?$")]
    pub endpoint: Prop<String>,
    /// `Name`: text, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-mcpserverdatadogconfiguration.html#cfn-devopsagent-association-mcpserverdatadogconfiguration-name)
    #[formwork(name = "Name", pattern = "^[a-zA-Z0-9_-]+$")]
    pub name: Prop<String>,
}

/// An object within `AWS::DevOpsAgent::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct McpServerGrafanaConfiguration {
    /// `EnableWebhookUpdates`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-mcpservergrafanaconfiguration.html#cfn-devopsagent-association-mcpservergrafanaconfiguration-enablewebhookupdates)
    #[formwork(name = "EnableWebhookUpdates")]
    pub enable_webhook_updates: Prop<bool>,
    /// `EnabledElevatedTools`: a list; each text, 1 to 128 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-mcpservergrafanaconfiguration.html#cfn-devopsagent-association-mcpservergrafanaconfiguration-enabledelevatedtools)
    #[formwork(
        name = "EnabledElevatedTools",
        items(min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9_-]+$"),
    )]
    pub enabled_elevated_tools: Prop<Vec<String>>,
    /// `Endpoint`, required: text, matching `^https://[a-zA-Z0-9.-]+(?::[0-9]+)?(?:/.*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-mcpservergrafanaconfiguration.html#cfn-devopsagent-association-mcpservergrafanaconfiguration-endpoint)
    #[formwork(name = "Endpoint", required, pattern = "^https://[a-zA-Z0-9.-]+(?::[0-9]+)?(?:/.*)?$")]
    pub endpoint: Prop<String>,
    /// `Tools`: a list; each `Tool`. Variants: `Alerting`, `Annotations`, `Asserts`, `Cloudwatch`, `Dashboard`, `Datasource`, `Elasticsearch`, `Examples`, `Incident`, `Loki`, `Navigation`, `Oncall` and 7 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-mcpservergrafanaconfiguration.html#cfn-devopsagent-association-mcpservergrafanaconfiguration-tools)
    #[formwork(name = "Tools")]
    pub tools: Prop<Vec<Tool>>,
}

/// An object within `AWS::DevOpsAgent::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct McpServerNewRelicConfiguration {
    /// `AccountId`, required: `AccountId`, at least 6 characters, matching `^[0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-mcpservernewrelicconfiguration.html#cfn-devopsagent-association-mcpservernewrelicconfiguration-accountid)
    #[formwork(name = "AccountId", required, min_length = 6, pattern = "^[0-9]+$")]
    pub account_id: Prop<accepts::AccountId>,
    /// `Endpoint`, required: text, matching `^https://[a-zA-Z0-9.-]+(?::[0-9]+)?(?:/.*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-mcpservernewrelicconfiguration.html#cfn-devopsagent-association-mcpservernewrelicconfiguration-endpoint)
    #[formwork(name = "Endpoint", required, pattern = "^https://[a-zA-Z0-9.-]+(?::[0-9]+)?(?:/.*)?$")]
    pub endpoint: Prop<String>,
}

/// An object within `AWS::DevOpsAgent::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct McpServerSigV4Configuration {
    /// `Tools`, required: a list; each text, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-mcpserversigv4configuration.html#cfn-devopsagent-association-mcpserversigv4configuration-tools)
    #[formwork(name = "Tools", required, items(pattern = "^[a-zA-Z0-9_-]+$"))]
    pub tools: Prop<Vec<String>>,
}

/// An object within `AWS::DevOpsAgent::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct McpServerSplunkConfiguration {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-mcpserversplunkconfiguration.html#cfn-devopsagent-association-mcpserversplunkconfiguration-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `EnableWebhookUpdates`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-mcpserversplunkconfiguration.html#cfn-devopsagent-association-mcpserversplunkconfiguration-enablewebhookupdates)
    #[formwork(name = "EnableWebhookUpdates")]
    pub enable_webhook_updates: Prop<bool>,
    /// `Endpoint`: text, matching `^https://[a-zA-Z0-9.-]+(?::[0-9]+)?(?:/.*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-mcpserversplunkconfiguration.html#cfn-devopsagent-association-mcpserversplunkconfiguration-endpoint)
    #[formwork(name = "Endpoint", pattern = "^https://[a-zA-Z0-9.-]+(?::[0-9]+)?(?:/.*)?$")]
    pub endpoint: Prop<String>,
    /// `Name`: text, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-mcpserversplunkconfiguration.html#cfn-devopsagent-association-mcpserversplunkconfiguration-name)
    #[formwork(name = "Name", pattern = "^[a-zA-Z0-9_-]+$")]
    pub name: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum NetworkAccessConfiguration {
    /// `PrivateAccess`: `PrivateNetworkAccess`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-networkaccessconfiguration.html#cfn-devopsagent-association-networkaccessconfiguration-privateaccess)
    #[formwork(name = "PrivateAccess")]
    PrivateAccess(Token<PrivateNetworkAccess>),
}

/// The listed values of some text within `AWS::DevOpsAgent::Association`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OwnerType {
    /// `organization`
    #[formwork(name = "organization")]
    Organization,
    /// `user`
    #[formwork(name = "user")]
    User,
}

/// An object within `AWS::DevOpsAgent::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct PagerDutyConfiguration {
    /// `CustomerEmail`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-pagerdutyconfiguration.html#cfn-devopsagent-association-pagerdutyconfiguration-customeremail)
    #[formwork(name = "CustomerEmail", required)]
    pub customer_email: Prop<String>,
    /// `EnableWebhookUpdates`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-pagerdutyconfiguration.html#cfn-devopsagent-association-pagerdutyconfiguration-enablewebhookupdates)
    #[formwork(name = "EnableWebhookUpdates")]
    pub enable_webhook_updates: Prop<bool>,
    /// `Services`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-pagerdutyconfiguration.html#cfn-devopsagent-association-pagerdutyconfiguration-services)
    #[formwork(name = "Services", required)]
    pub services: Prop<Vec<String>>,
}

/// An object within `AWS::DevOpsAgent::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct PatternFilter {
    /// `Patterns`, required: a list, 1 to 20 items; each text, 1 to 256 characters, matching `^[^\x00-\x1F\x7F-\x9F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-patternfilter.html#cfn-devopsagent-association-patternfilter-patterns)
    #[formwork(
        name = "Patterns", required, min_items = 1, max_items = 20,
        items(min_length = 1, max_length = 256, pattern = r"^[^\x00-\x1F\x7F-\x9F]+$"),
    )]
    pub patterns: Prop<Vec<String>>,
}

/// An object within `AWS::DevOpsAgent::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrivateNetworkAccess {
    /// `PrivateConnectionName`, required: text, 3 to 30 characters, matching `^[a-z0-9]([a-z0-9-]*[a-z0-9])?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-privatenetworkaccess.html#cfn-devopsagent-association-privatenetworkaccess-privateconnectionname)
    #[formwork(
        name = "PrivateConnectionName", required, min_length = 3, max_length = 30,
        pattern = "^[a-z0-9]([a-z0-9-]*[a-z0-9])?$",
    )]
    pub private_connection_name: Prop<String>,
    /// `RuntimeRoleArn`, required: `RoleArn`, 1 to 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-privatenetworkaccess.html#cfn-devopsagent-association-privatenetworkaccess-runtimerolearn)
    #[formwork(
        name = "RuntimeRoleArn", required, min_length = 1, max_length = 255,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws[a-z\-]*):iam::\d{12}:role/[a-zA-Z0-9+=,.@_/-]+$",
    )]
    pub runtime_role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::DevOpsAgent::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReleaseManagementConfiguration {
    /// `Name`, required: text, 1 to 128 characters, matching `^[\p{L}\p{N}\p{P}\p{S}\p{Z}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-releasemanagementconfiguration.html#cfn-devopsagent-association-releasemanagementconfiguration-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 128,
        pattern = r"^[\p{L}\p{N}\p{P}\p{S}\p{Z}]+$",
    )]
    pub name: Prop<String>,
    /// `NetworkAccess`, required: `NetworkAccessConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-releasemanagementconfiguration.html#cfn-devopsagent-association-releasemanagementconfiguration-networkaccess)
    #[formwork(name = "NetworkAccess", required)]
    pub network_access: Prop<NetworkAccessConfiguration>,
}

/// The listed values of some text within `AWS::DevOpsAgent::Association`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResourceType {
    /// `AWS::CloudFormation::Stack`
    #[formwork(name = "AWS::CloudFormation::Stack")]
    AwsCloudFormationStack,
    /// `AWS::ECR::Repository`
    #[formwork(name = "AWS::ECR::Repository")]
    AwsEcrRepository,
    /// `AWS::S3::Bucket`
    #[formwork(name = "AWS::S3::Bucket")]
    AwsS3Bucket,
    /// `AWS::S3::Object`
    #[formwork(name = "AWS::S3::Object")]
    AwsS3Object,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ServiceConfiguration {
    /// `SourceAws`: `SourceAwsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-serviceconfiguration.html#cfn-devopsagent-association-serviceconfiguration-sourceaws)
    #[formwork(name = "SourceAws")]
    SourceAws(Token<SourceAwsConfiguration>),
    /// `Aws`: `AwsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-serviceconfiguration.html#cfn-devopsagent-association-serviceconfiguration-aws)
    #[formwork(name = "Aws")]
    Aws(Token<AwsConfiguration>),
    /// `GitHub`: `GitHubConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-serviceconfiguration.html#cfn-devopsagent-association-serviceconfiguration-github)
    #[formwork(name = "GitHub")]
    GitHub(Token<GitHubConfiguration>),
    /// `Slack`: `SlackConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-serviceconfiguration.html#cfn-devopsagent-association-serviceconfiguration-slack)
    #[formwork(name = "Slack")]
    Slack(Token<SlackConfiguration>),
    /// `Dynatrace`: `DynatraceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-serviceconfiguration.html#cfn-devopsagent-association-serviceconfiguration-dynatrace)
    #[formwork(name = "Dynatrace")]
    Dynatrace(Token<DynatraceConfiguration>),
    /// `ServiceNow`: `ServiceNowConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-serviceconfiguration.html#cfn-devopsagent-association-serviceconfiguration-servicenow)
    #[formwork(name = "ServiceNow")]
    ServiceNow(Token<ServiceNowConfiguration>),
    /// `MCPServer`: `McpServerConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-serviceconfiguration.html#cfn-devopsagent-association-serviceconfiguration-mcpserver)
    #[formwork(name = "MCPServer")]
    McpServer(Token<McpServerConfiguration>),
    /// `GitLab`: `GitLabConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-serviceconfiguration.html#cfn-devopsagent-association-serviceconfiguration-gitlab)
    #[formwork(name = "GitLab")]
    GitLab(Token<GitLabConfiguration>),
    /// `MCPServerDatadog`: `McpServerDatadogConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-serviceconfiguration.html#cfn-devopsagent-association-serviceconfiguration-mcpserverdatadog)
    #[formwork(name = "MCPServerDatadog")]
    McpServerDatadog(Token<McpServerDatadogConfiguration>),
    /// `MCPServerSplunk`: `McpServerSplunkConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-serviceconfiguration.html#cfn-devopsagent-association-serviceconfiguration-mcpserversplunk)
    #[formwork(name = "MCPServerSplunk")]
    McpServerSplunk(Token<McpServerSplunkConfiguration>),
    /// `MCPServerNewRelic`: `McpServerNewRelicConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-serviceconfiguration.html#cfn-devopsagent-association-serviceconfiguration-mcpservernewrelic)
    #[formwork(name = "MCPServerNewRelic")]
    McpServerNewRelic(Token<McpServerNewRelicConfiguration>),
    /// `MCPServerGrafana`: `McpServerGrafanaConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-serviceconfiguration.html#cfn-devopsagent-association-serviceconfiguration-mcpservergrafana)
    #[formwork(name = "MCPServerGrafana")]
    McpServerGrafana(Token<McpServerGrafanaConfiguration>),
    /// `PagerDuty`: `PagerDutyConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-serviceconfiguration.html#cfn-devopsagent-association-serviceconfiguration-pagerduty)
    #[formwork(name = "PagerDuty")]
    PagerDuty(Token<PagerDutyConfiguration>),
    /// `EventChannel`: `EventChannelConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-serviceconfiguration.html#cfn-devopsagent-association-serviceconfiguration-eventchannel)
    #[formwork(name = "EventChannel")]
    EventChannel(Token<EventChannelConfiguration>),
    /// `Azure`: `AzureConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-serviceconfiguration.html#cfn-devopsagent-association-serviceconfiguration-azure)
    #[formwork(name = "Azure")]
    Azure(Token<AzureConfiguration>),
    /// `MCPServerSigV4`: `McpServerSigV4Configuration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-serviceconfiguration.html#cfn-devopsagent-association-serviceconfiguration-mcpserversigv4)
    #[formwork(name = "MCPServerSigV4")]
    McpServerSigV4(Token<McpServerSigV4Configuration>),
    /// `ReleaseManagement`: `ReleaseManagementConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-serviceconfiguration.html#cfn-devopsagent-association-serviceconfiguration-releasemanagement)
    #[formwork(name = "ReleaseManagement")]
    ReleaseManagement(Token<ReleaseManagementConfiguration>),
}

/// An object within `AWS::DevOpsAgent::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceNowConfiguration {
    /// `EnableWebhookUpdates`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-servicenowconfiguration.html#cfn-devopsagent-association-servicenowconfiguration-enablewebhookupdates)
    #[formwork(name = "EnableWebhookUpdates")]
    pub enable_webhook_updates: Prop<bool>,
    /// `InstanceId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-servicenowconfiguration.html#cfn-devopsagent-association-servicenowconfiguration-instanceid)
    #[formwork(name = "InstanceId")]
    pub instance_id: Prop<String>,
}

/// An object within `AWS::DevOpsAgent::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlackBidirectionalConfiguration {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-slackbidirectionalconfiguration.html#cfn-devopsagent-association-slackbidirectionalconfiguration-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `RoleArn`, required: `RoleArn`, 1 to 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-slackbidirectionalconfiguration.html#cfn-devopsagent-association-slackbidirectionalconfiguration-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 1, max_length = 255,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws[a-z\-]*):iam::\d{12}:role/[a-zA-Z0-9+=,.@_/-]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::DevOpsAgent::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlackChannel {
    /// `ChannelId`, required: text, 8 to 16 characters, matching `^[CGD][A-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-slackchannel.html#cfn-devopsagent-association-slackchannel-channelid)
    #[formwork(name = "ChannelId", required, min_length = 8, max_length = 16, pattern = "^[CGD][A-Z0-9]+$")]
    pub channel_id: Prop<String>,
    /// `ChannelName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-slackchannel.html#cfn-devopsagent-association-slackchannel-channelname)
    #[formwork(name = "ChannelName")]
    pub channel_name: Prop<String>,
}

/// An object within `AWS::DevOpsAgent::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlackConfiguration {
    /// `Bidirectional`: `SlackBidirectionalConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-slackconfiguration.html#cfn-devopsagent-association-slackconfiguration-bidirectional)
    #[formwork(name = "Bidirectional")]
    pub bidirectional: Prop<SlackBidirectionalConfiguration>,
    /// `TransmissionTarget`, required: `SlackTransmissionTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-slackconfiguration.html#cfn-devopsagent-association-slackconfiguration-transmissiontarget)
    #[formwork(name = "TransmissionTarget", required)]
    pub transmission_target: Prop<SlackTransmissionTarget>,
    /// `WorkspaceId`, required: text, matching `^[TE][A-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-slackconfiguration.html#cfn-devopsagent-association-slackconfiguration-workspaceid)
    #[formwork(name = "WorkspaceId", required, pattern = "^[TE][A-Z0-9]+$")]
    pub workspace_id: Prop<String>,
    /// `WorkspaceName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-slackconfiguration.html#cfn-devopsagent-association-slackconfiguration-workspacename)
    #[formwork(name = "WorkspaceName", required)]
    pub workspace_name: Prop<String>,
}

/// An object within `AWS::DevOpsAgent::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlackTransmissionTarget {
    /// `IncidentResponseTarget`, required: `SlackChannel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-slacktransmissiontarget.html#cfn-devopsagent-association-slacktransmissiontarget-incidentresponsetarget)
    #[formwork(name = "IncidentResponseTarget", required)]
    pub incident_response_target: Prop<SlackChannel>,
}

/// An object within `AWS::DevOpsAgent::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceAwsConfiguration {
    /// `AccountId`, required: `AccountId`, matching `\d{12}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-sourceawsconfiguration.html#cfn-devopsagent-association-sourceawsconfiguration-accountid)
    #[formwork(name = "AccountId", required, pattern = r"\d{12}")]
    pub account_id: Prop<accepts::AccountId>,
    /// `AccountType`, required: `AccountType`. Variants: `Source`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-sourceawsconfiguration.html#cfn-devopsagent-association-sourceawsconfiguration-accounttype)
    #[formwork(name = "AccountType", required)]
    pub account_type: Prop<AccountType>,
    /// `AgentElevatedRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-sourceawsconfiguration.html#cfn-devopsagent-association-sourceawsconfiguration-agentelevatedrolearn)
    #[formwork(name = "AgentElevatedRoleArn")]
    pub agent_elevated_role_arn: Prop<accepts::RoleArn>,
    /// `AssumableRoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-sourceawsconfiguration.html#cfn-devopsagent-association-sourceawsconfiguration-assumablerolearn)
    #[formwork(name = "AssumableRoleArn", required)]
    pub assumable_role_arn: Prop<accepts::RoleArn>,
    /// `Resources`: a list; each `AwsResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-sourceawsconfiguration.html#cfn-devopsagent-association-sourceawsconfiguration-resources)
    #[formwork(name = "Resources")]
    pub resources: Prop<Vec<AwsResource>>,
    /// `Tags`: a list; each `KeyValuePair`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-sourceawsconfiguration.html#cfn-devopsagent-association-sourceawsconfiguration-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<KeyValuePair>>,
}

/// The listed values of some text within `AWS::DevOpsAgent::Association`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Tool {
    /// `alerting`
    #[formwork(name = "alerting")]
    Alerting,
    /// `annotations`
    #[formwork(name = "annotations")]
    Annotations,
    /// `asserts`
    #[formwork(name = "asserts")]
    Asserts,
    /// `cloudwatch`
    #[formwork(name = "cloudwatch")]
    Cloudwatch,
    /// `dashboard`
    #[formwork(name = "dashboard")]
    Dashboard,
    /// `datasource`
    #[formwork(name = "datasource")]
    Datasource,
    /// `elasticsearch`
    #[formwork(name = "elasticsearch")]
    Elasticsearch,
    /// `examples`
    #[formwork(name = "examples")]
    Examples,
    /// `incident`
    #[formwork(name = "incident")]
    Incident,
    /// `loki`
    #[formwork(name = "loki")]
    Loki,
    /// `navigation`
    #[formwork(name = "navigation")]
    Navigation,
    /// `oncall`
    #[formwork(name = "oncall")]
    Oncall,
    /// `prometheus`
    #[formwork(name = "prometheus")]
    Prometheus,
    /// `pyroscope`
    #[formwork(name = "pyroscope")]
    Pyroscope,
    /// `rendering`
    #[formwork(name = "rendering")]
    Rendering,
    /// `runpanelquery`
    #[formwork(name = "runpanelquery")]
    Runpanelquery,
    /// `search`
    #[formwork(name = "search")]
    Search,
    /// `searchlogs`
    #[formwork(name = "searchlogs")]
    Searchlogs,
    /// `sift`
    #[formwork(name = "sift")]
    Sift,
}

/// An object within `AWS::DevOpsAgent::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct TriggerFilterGroup {
    /// `Events`: a list without repeats, 1 to 10 items; each `Event`. Variants: `PullRequestReadyForReview`, `PullRequestDraft`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-triggerfiltergroup.html#cfn-devopsagent-association-triggerfiltergroup-events)
    #[formwork(name = "Events", min_items = 1, max_items = 10, unique_items)]
    pub events: Prop<Vec<Event>>,
    /// `TargetBranches`: `PatternFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-association-triggerfiltergroup.html#cfn-devopsagent-association-triggerfiltergroup-targetbranches)
    #[formwork(name = "TargetBranches")]
    pub target_branches: Prop<PatternFilter>,
}
