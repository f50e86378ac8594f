// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Proton`.

pub mod environment_account_connection;
pub mod environment_template;
pub mod service_template;

pub use environment_account_connection::EnvironmentAccountConnection;
pub use environment_template::EnvironmentTemplate;
pub use service_template::ServiceTemplate;
