// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::MPA`.

pub mod approval_team;
pub mod identity_source;

pub use approval_team::ApprovalTeam;
pub use identity_source::IdentitySource;
