// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::StepFunctions`.

pub mod activity;
pub mod state_machine;
pub mod state_machine_alias;
pub mod state_machine_version;

pub use activity::Activity;
pub use state_machine::StateMachine;
pub use state_machine_alias::StateMachineAlias;
pub use state_machine_version::StateMachineVersion;
