// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::RedshiftServerless`.

pub mod express_configuration;
pub mod namespace;
pub mod snapshot;
pub mod workgroup;

pub use express_configuration::ExpressConfiguration;
pub use namespace::Namespace;
pub use snapshot::Snapshot;
pub use workgroup::Workgroup;
