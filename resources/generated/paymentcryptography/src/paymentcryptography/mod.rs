// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::PaymentCryptography`.

pub mod alias;
pub mod key;

pub use alias::Alias;
pub use key::Key;
