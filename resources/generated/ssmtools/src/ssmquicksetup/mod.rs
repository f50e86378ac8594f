// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::SSMQuickSetup`.

pub mod configuration_manager;
pub mod lifecycle_automation;

pub use configuration_manager::ConfigurationManager;
pub use lifecycle_automation::LifecycleAutomation;
