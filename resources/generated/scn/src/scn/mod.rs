// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::SCN`.

pub mod data_integration_flow;
pub mod dataset;
pub mod instance;
pub mod namespace;

pub use data_integration_flow::DataIntegrationFlow;
pub use dataset::Dataset;
pub use instance::Instance;
pub use namespace::Namespace;
