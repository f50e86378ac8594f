// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::S3Vectors`.

pub mod index;
pub mod vector_bucket;
pub mod vector_bucket_policy;

pub use index::Index;
pub use vector_bucket::VectorBucket;
pub use vector_bucket_policy::VectorBucketPolicy;
