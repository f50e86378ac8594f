// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::DataExchange`.

pub mod data_set;
pub mod event_action;

pub use data_set::DataSet;
pub use event_action::EventAction;
