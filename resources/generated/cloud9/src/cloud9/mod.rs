// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Cloud9`.

pub mod environment_ec2;

pub use environment_ec2::EnvironmentEc2;
