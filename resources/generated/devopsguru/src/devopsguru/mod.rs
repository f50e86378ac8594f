// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::DevOpsGuru`.

pub mod log_anomaly_detection_integration;
pub mod notification_channel;
pub mod resource_collection;

pub use log_anomaly_detection_integration::LogAnomalyDetectionIntegration;
pub use notification_channel::NotificationChannel;
pub use resource_collection::ResourceCollection;
