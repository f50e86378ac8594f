// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::CodeStarNotifications`.

pub mod notification_rule;

pub use notification_rule::NotificationRule;
