// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::CloudTrail`.

pub mod channel;
pub mod dashboard;
pub mod event_data_store;
pub mod resource_policy;
pub mod trail;

pub use channel::Channel;
pub use dashboard::Dashboard;
pub use event_data_store::EventDataStore;
pub use resource_policy::ResourcePolicy;
pub use trail::Trail;
