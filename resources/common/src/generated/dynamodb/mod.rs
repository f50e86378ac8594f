// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::DynamoDB`.

pub mod global_table;
pub mod table;

pub use global_table::GlobalTable;
pub use table::Table;
