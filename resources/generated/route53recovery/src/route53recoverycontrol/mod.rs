// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Route53RecoveryControl`.

pub mod cluster;
pub mod control_panel;
pub mod routing_control;
pub mod safety_rule;

pub use cluster::Cluster;
pub use control_panel::ControlPanel;
pub use routing_control::RoutingControl;
pub use safety_rule::SafetyRule;
