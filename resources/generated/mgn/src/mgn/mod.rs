// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::MGN`.

pub mod application;
pub mod connector;
pub mod launch_configuration_template;
pub mod network_migration_definition;
pub mod replication_configuration_template;
pub mod wave;

pub use application::Application;
pub use connector::Connector;
pub use launch_configuration_template::LaunchConfigurationTemplate;
pub use network_migration_definition::NetworkMigrationDefinition;
pub use replication_configuration_template::ReplicationConfigurationTemplate;
pub use wave::Wave;
