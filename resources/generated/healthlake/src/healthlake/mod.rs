// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::HealthLake`.

pub mod data_transformation_profile;
pub mod fhir_datastore;

pub use data_transformation_profile::DataTransformationProfile;
pub use fhir_datastore::FhirDatastore;
