// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Rekognition`.

pub mod collection;
pub mod dataset;
pub mod project;
pub mod stream_processor;

pub use collection::Collection;
pub use dataset::Dataset;
pub use project::Project;
pub use stream_processor::StreamProcessor;
