// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::SupportApp`.

pub mod account_alias;
pub mod slack_channel_configuration;
pub mod slack_workspace_configuration;

pub use account_alias::AccountAlias;
pub use slack_channel_configuration::SlackChannelConfiguration;
pub use slack_workspace_configuration::SlackWorkspaceConfiguration;
