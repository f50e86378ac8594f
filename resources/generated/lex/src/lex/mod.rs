// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Lex`.

pub mod bot;
pub mod bot_alias;
pub mod bot_version;
pub mod resource_policy;

pub use bot::Bot;
pub use bot_alias::BotAlias;
pub use bot_version::BotVersion;
pub use resource_policy::ResourcePolicy;
