// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Scheduler`.

pub mod schedule;
pub mod schedule_group;

pub use schedule::Schedule;
pub use schedule_group::ScheduleGroup;
