// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::FIS`.

pub mod experiment_template;
pub mod target_account_configuration;

pub use experiment_template::ExperimentTemplate;
pub use target_account_configuration::TargetAccountConfiguration;
