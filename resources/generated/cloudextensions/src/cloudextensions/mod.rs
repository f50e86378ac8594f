// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::CloudExtensions`.

pub mod profile;
pub mod profile_entry;

pub use profile::Profile;
pub use profile_entry::ProfileEntry;
