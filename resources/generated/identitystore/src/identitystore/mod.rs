// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::IdentityStore`.

pub mod group;
pub mod group_membership;
pub mod user;

pub use group::Group;
pub use group_membership::GroupMembership;
pub use user::User;
