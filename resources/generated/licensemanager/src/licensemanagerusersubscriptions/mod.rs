// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::LicenseManagerUserSubscriptions`.

pub mod license_server_endpoint;

pub use license_server_endpoint::LicenseServerEndpoint;
