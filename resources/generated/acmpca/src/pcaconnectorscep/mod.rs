// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::PCAConnectorSCEP`.

pub mod challenge;
pub mod connector;

pub use challenge::Challenge;
pub use connector::Connector;
