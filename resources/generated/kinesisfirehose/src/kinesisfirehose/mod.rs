// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::KinesisFirehose`.

pub mod delivery_stream;

pub use delivery_stream::DeliveryStream;
