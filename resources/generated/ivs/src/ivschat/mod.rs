// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::IVSChat`.

pub mod logging_configuration;
pub mod room;

pub use logging_configuration::LoggingConfiguration;
pub use room::Room;
