// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::AppFabric`.

pub mod app_authorization;
pub mod app_bundle;
pub mod ingestion;
pub mod ingestion_destination;

pub use app_authorization::AppAuthorization;
pub use app_bundle::AppBundle;
pub use ingestion::Ingestion;
pub use ingestion_destination::IngestionDestination;
