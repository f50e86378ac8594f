// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Forecast`.

pub mod dataset;
pub mod dataset_group;

pub use dataset::Dataset;
pub use dataset_group::DatasetGroup;
