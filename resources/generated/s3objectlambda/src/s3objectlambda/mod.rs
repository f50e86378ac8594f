// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::S3ObjectLambda`.

pub mod access_point;
pub mod access_point_policy;

pub use access_point::AccessPoint;
pub use access_point_policy::AccessPointPolicy;
