// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Panorama`.

pub mod application_instance;
pub mod package;
pub mod package_version;

pub use application_instance::ApplicationInstance;
pub use package::Package;
pub use package_version::PackageVersion;
