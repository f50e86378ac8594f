// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::SSMIncidents`.

pub mod replication_set;
pub mod response_plan;

pub use replication_set::ReplicationSet;
pub use response_plan::ResponsePlan;
