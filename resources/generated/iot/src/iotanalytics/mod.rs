// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::IoTAnalytics`.

pub mod channel;
pub mod dataset;
pub mod datastore;
pub mod pipeline;

pub use channel::Channel;
pub use dataset::Dataset;
pub use datastore::Datastore;
pub use pipeline::Pipeline;
