// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::KMS`.

pub mod alias;
pub mod key;
pub mod replica_key;

pub use alias::Alias;
pub use key::Key;
pub use replica_key::ReplicaKey;
