// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::KinesisAnalyticsV2`.

pub mod application;
pub mod application_cloud_watch_logging_option;
pub mod application_output;
pub mod application_reference_data_source;
pub mod snapshot;

pub use application::Application;
pub use application_cloud_watch_logging_option::ApplicationCloudWatchLoggingOption;
pub use application_output::ApplicationOutput;
pub use application_reference_data_source::ApplicationReferenceDataSource;
pub use snapshot::Snapshot;
