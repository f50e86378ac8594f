// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::LookoutMetrics`.

pub mod alert;
pub mod anomaly_detector;

pub use alert::Alert;
pub use anomaly_detector::AnomalyDetector;
