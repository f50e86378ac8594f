// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppSync::ChannelNamespace` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::api::AuthMode;
pub use super::api::AuthenticationType;
pub use super::api::Tag;
pub use super::api::TagBuilder;

/// `AWS::AppSync::ChannelNamespace`.
///
/// `Ref` gives its `ChannelNamespaceArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-channelnamespace.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppSync::ChannelNamespace", reference = kinds::OtherArn)]
#[formwork(attributes(
    channel_namespace_arn: kinds::OtherArn = "ChannelNamespaceArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ChannelNamespaceArn"), create_only("ApiId", "Name"),
    write_only("CodeS3Location"),
    absent_from("ap-east-2", "ap-southeast-6", "mx-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("appsync:GetChannelNamespace", "appsync:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ChannelNamespace {
    /// `ApiId`, required: `AppSyncApiId` or `AppSyncGraphqlApiId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-channelnamespace.html#cfn-appsync-channelnamespace-apiid)
    #[formwork(name = "ApiId", required)]
    pub api_id: Prop<accepts::AppSyncApiIdOrAppSyncGraphqlApiId>,
    /// `CodeHandlers`: text, 1 to 32768 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-channelnamespace.html#cfn-appsync-channelnamespace-codehandlers)
    #[formwork(name = "CodeHandlers", min_length = 1, max_length = 32768)]
    pub code_handlers: Prop<String>,
    /// `CodeS3Location`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-channelnamespace.html#cfn-appsync-channelnamespace-codes3location)
    #[formwork(name = "CodeS3Location")]
    pub code_s3_location: Prop<String>,
    /// `HandlerConfigs`: `HandlerConfigs`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-channelnamespace.html#cfn-appsync-channelnamespace-handlerconfigs)
    #[formwork(name = "HandlerConfigs")]
    pub handler_configs: Prop<HandlerConfigs>,
    /// `Name`, required: text, 1 to 50 characters, matching `([A-Za-z0-9](?:[A-Za-z0-9\-]{0,48}[A-Za-z0-9])?)`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-channelnamespace.html#cfn-appsync-channelnamespace-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 50,
        pattern = r"([A-Za-z0-9](?:[A-Za-z0-9\-]{0,48}[A-Za-z0-9])?)",
    )]
    pub name: Prop<String>,
    /// `PublishAuthModes`: a list; each `AuthMode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-channelnamespace.html#cfn-appsync-channelnamespace-publishauthmodes)
    #[formwork(name = "PublishAuthModes")]
    pub publish_auth_modes: Prop<Vec<AuthMode>>,
    /// `SubscribeAuthModes`: a list; each `AuthMode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-channelnamespace.html#cfn-appsync-channelnamespace-subscribeauthmodes)
    #[formwork(name = "SubscribeAuthModes")]
    pub subscribe_auth_modes: Prop<Vec<AuthMode>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-channelnamespace.html#cfn-appsync-channelnamespace-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::AppSync::ChannelNamespace`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HandlerBehavior {
    /// `CODE`
    #[formwork(name = "CODE")]
    Code,
    /// `DIRECT`
    #[formwork(name = "DIRECT")]
    Direct,
}

/// An object within `AWS::AppSync::ChannelNamespace`.
#[derive(Property)]
#[non_exhaustive]
pub struct HandlerConfig {
    /// `Behavior`, required: `HandlerBehavior`. Variants: `Code`, `Direct`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-channelnamespace-handlerconfig.html#cfn-appsync-channelnamespace-handlerconfig-behavior)
    #[formwork(name = "Behavior", required)]
    pub behavior: Prop<HandlerBehavior>,
    /// `Integration`, required: `Integration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-channelnamespace-handlerconfig.html#cfn-appsync-channelnamespace-handlerconfig-integration)
    #[formwork(name = "Integration", required)]
    pub integration: Prop<Integration>,
}

/// An object within `AWS::AppSync::ChannelNamespace`.
#[derive(Property)]
#[non_exhaustive]
pub struct HandlerConfigs {
    /// `OnPublish`: `HandlerConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-channelnamespace-handlerconfigs.html#cfn-appsync-channelnamespace-handlerconfigs-onpublish)
    #[formwork(name = "OnPublish")]
    pub on_publish: Prop<HandlerConfig>,
    /// `OnSubscribe`: `HandlerConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-channelnamespace-handlerconfigs.html#cfn-appsync-channelnamespace-handlerconfigs-onsubscribe)
    #[formwork(name = "OnSubscribe")]
    pub on_subscribe: Prop<HandlerConfig>,
}

/// An object within `AWS::AppSync::ChannelNamespace`.
#[derive(Property)]
#[non_exhaustive]
pub struct Integration {
    /// `DataSourceName`, required: text, 1 to 512 characters, matching `([_A-Za-z][_0-9A-Za-z]{0,511})?`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-channelnamespace-integration.html#cfn-appsync-channelnamespace-integration-datasourcename)
    #[formwork(
        name = "DataSourceName", required, min_length = 1, max_length = 512,
        pattern = "([_A-Za-z][_0-9A-Za-z]{0,511})?",
    )]
    pub data_source_name: Prop<String>,
    /// `LambdaConfig`: `LambdaConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-channelnamespace-integration.html#cfn-appsync-channelnamespace-integration-lambdaconfig)
    #[formwork(name = "LambdaConfig")]
    pub lambda_config: Prop<LambdaConfig>,
}

/// The listed values of some text within `AWS::AppSync::ChannelNamespace`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InvokeType {
    /// `REQUEST_RESPONSE`
    #[formwork(name = "REQUEST_RESPONSE")]
    RequestResponse,
    /// `EVENT`
    #[formwork(name = "EVENT")]
    Event,
}

/// An object within `AWS::AppSync::ChannelNamespace`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaConfig {
    /// `InvokeType`, required: `InvokeType`. Variants: `RequestResponse`, `Event`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-channelnamespace-lambdaconfig.html#cfn-appsync-channelnamespace-lambdaconfig-invoketype)
    #[formwork(name = "InvokeType", required)]
    pub invoke_type: Prop<InvokeType>,
}
