// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Detective`.

pub mod graph;
pub mod member_invitation;
pub mod organization_admin;

pub use graph::Graph;
pub use member_invitation::MemberInvitation;
pub use organization_admin::OrganizationAdmin;
