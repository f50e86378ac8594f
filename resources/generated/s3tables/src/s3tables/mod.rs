// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::S3Tables`.

pub mod namespace;
pub mod storage_lens;
pub mod table;
pub mod table_bucket;
pub mod table_bucket_policy;
pub mod table_policy;

pub use namespace::Namespace;
pub use storage_lens::StorageLens;
pub use table::Table;
pub use table_bucket::TableBucket;
pub use table_bucket_policy::TableBucketPolicy;
pub use table_policy::TablePolicy;
