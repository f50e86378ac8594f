// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::AmplifyGen3`.

pub mod app;
pub mod domain_association;
pub mod environment;
pub mod integration_configuration;
pub mod integration_connection;
pub mod network_connector;

pub use app::App;
pub use domain_association::DomainAssociation;
pub use environment::Environment;
pub use integration_configuration::IntegrationConfiguration;
pub use integration_connection::IntegrationConnection;
pub use network_connector::NetworkConnector;
