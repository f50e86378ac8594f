// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::B2BI`.

pub mod capability;
pub mod partnership;
pub mod profile;
pub mod transformer;

pub use capability::Capability;
pub use partnership::Partnership;
pub use profile::Profile;
pub use transformer::Transformer;
