// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::SSMGuiConnect`.

pub mod preferences;

pub use preferences::Preferences;
