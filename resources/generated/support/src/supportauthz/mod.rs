// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::SupportAuthZ`.

pub mod support_permit;

pub use support_permit::SupportPermit;
