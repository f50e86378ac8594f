// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::AgentRegistry`.

pub mod publisher;
pub mod registry;
pub mod registry_record;

pub use publisher::Publisher;
pub use registry::Registry;
pub use registry_record::RegistryRecord;
