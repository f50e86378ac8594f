// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::OpenSearch`.

pub mod data_source;

pub use data_source::DataSource;
