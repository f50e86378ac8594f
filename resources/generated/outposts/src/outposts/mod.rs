// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Outposts`.

pub mod outpost;
pub mod site;

pub use outpost::Outpost;
pub use site::Site;
