// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::ResourceGroups`.

pub mod group;
pub mod tag_sync_task;

pub use group::Group;
pub use tag_sync_task::TagSyncTask;
