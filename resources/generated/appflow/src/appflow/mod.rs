// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::AppFlow`.

pub mod connector;
pub mod connector_profile;
pub mod flow;

pub use connector::Connector;
pub use connector_profile::ConnectorProfile;
pub use flow::Flow;
