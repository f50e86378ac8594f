// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::AmazonMQ`.

pub mod broker;
pub mod configuration;
pub mod configuration_association;

pub use broker::Broker;
pub use configuration::Configuration;
pub use configuration_association::ConfigurationAssociation;
