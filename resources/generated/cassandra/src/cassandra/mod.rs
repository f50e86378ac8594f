// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Cassandra`.

pub mod keyspace;
pub mod table;
pub mod r#type;

pub use keyspace::Keyspace;
pub use table::Table;
pub use r#type::Type;
