// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::EFS`.

pub mod access_point;
pub mod file_system;
pub mod mount_target;

pub use access_point::AccessPoint;
pub use file_system::FileSystem;
pub use mount_target::MountTarget;
