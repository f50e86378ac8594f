// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::SecurityAgent`.

pub mod agent_space;
pub mod application;
pub mod artifact;
pub mod integration;
pub mod pentest;
pub mod private_connection;
pub mod security_requirement_pack;
pub mod target_domain;

pub use agent_space::AgentSpace;
pub use application::Application;
pub use artifact::Artifact;
pub use integration::Integration;
pub use pentest::Pentest;
pub use private_connection::PrivateConnection;
pub use security_requirement_pack::SecurityRequirementPack;
pub use target_domain::TargetDomain;
