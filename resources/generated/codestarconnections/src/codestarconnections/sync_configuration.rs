// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CodeStarConnections::SyncConfiguration` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Resource};

/// `AWS::CodeStarConnections::SyncConfiguration`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestarconnections-syncconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CodeStarConnections::SyncConfiguration")]
#[formwork(attributes(
    owner_id: String = "OwnerId",
    provider_type: String = "ProviderType",
    repository_name: String = "RepositoryName",
))]
#[formwork(
    identifier("ResourceName", "SyncType"), physical_name("ResourceName", "SyncType"),
    create_only("ResourceName", "SyncType"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("codestar-connections:GetSyncConfiguration"),
)]
#[non_exhaustive]
pub struct SyncConfiguration {
    /// `Branch`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestarconnections-syncconfiguration.html#cfn-codestarconnections-syncconfiguration-branch)
    #[formwork(name = "Branch", required, min_length = 1, max_length = 255)]
    pub branch: Prop<String>,
    /// `ConfigFile`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestarconnections-syncconfiguration.html#cfn-codestarconnections-syncconfiguration-configfile)
    #[formwork(name = "ConfigFile", required)]
    pub config_file: Prop<String>,
    /// `PublishDeploymentStatus`: `PublishDeploymentStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestarconnections-syncconfiguration.html#cfn-codestarconnections-syncconfiguration-publishdeploymentstatus)
    #[formwork(name = "PublishDeploymentStatus")]
    pub publish_deployment_status: Prop<PublishDeploymentStatus>,
    /// `RepositoryLinkId`, required: `CodeStarConnectionsRepositoryLinkId`, matching `[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestarconnections-syncconfiguration.html#cfn-codestarconnections-syncconfiguration-repositorylinkid)
    #[formwork(
        name = "RepositoryLinkId", required,
        pattern = "[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}",
    )]
    pub repository_link_id: Prop<accepts::CodeStarConnectionsRepositoryLinkId>,
    /// `ResourceName`, required: text, 1 to 100 characters, matching `[a-za-z0-9_\.-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestarconnections-syncconfiguration.html#cfn-codestarconnections-syncconfiguration-resourcename)
    #[formwork(
        name = "ResourceName", required, min_length = 1, max_length = 100,
        pattern = r"[a-za-z0-9_\.-]+",
    )]
    pub resource_name: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 1 to 1024 characters, matching `^arn:aws(-[\w]+)*:iam::\d{12}:role/[a-zA-Z_0-9+=,.@\-_/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestarconnections-syncconfiguration.html#cfn-codestarconnections-syncconfiguration-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 1, max_length = 1024,
        pattern = r"^arn:aws(-[\w]+)*:iam::\d{12}:role/[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `SyncType`, required: `SyncType`. Variants: `CfnStackSync`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestarconnections-syncconfiguration.html#cfn-codestarconnections-syncconfiguration-synctype)
    #[formwork(name = "SyncType", required)]
    pub sync_type: Prop<SyncType>,
    /// `TriggerResourceUpdateOn`: `TriggerResourceUpdateOn`. Variants: `AnyChange`, `FileChange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestarconnections-syncconfiguration.html#cfn-codestarconnections-syncconfiguration-triggerresourceupdateon)
    #[formwork(name = "TriggerResourceUpdateOn")]
    pub trigger_resource_update_on: Prop<TriggerResourceUpdateOn>,
}

/// The listed values of some text within `AWS::CodeStarConnections::SyncConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PublishDeploymentStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::CodeStarConnections::SyncConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SyncType {
    /// `CFN_STACK_SYNC`
    #[formwork(name = "CFN_STACK_SYNC")]
    CfnStackSync,
}

/// The listed values of some text within `AWS::CodeStarConnections::SyncConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TriggerResourceUpdateOn {
    /// `ANY_CHANGE`
    #[formwork(name = "ANY_CHANGE")]
    AnyChange,
    /// `FILE_CHANGE`
    #[formwork(name = "FILE_CHANGE")]
    FileChange,
}
