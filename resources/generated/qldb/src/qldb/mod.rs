// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::QLDB`.

pub mod ledger;
pub mod stream;

pub use ledger::Ledger;
pub use stream::Stream;
