// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Shield`.

pub mod drt_access;
pub mod proactive_engagement;
pub mod protection;
pub mod protection_group;

pub use drt_access::DrtAccess;
pub use proactive_engagement::ProactiveEngagement;
pub use protection::Protection;
pub use protection_group::ProtectionGroup;
