// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::SSM`.

pub mod association;
pub mod cloud_connector;
pub mod default_host_management_configuration;
pub mod document;
pub mod maintenance_window;
pub mod maintenance_window_target;
pub mod maintenance_window_task;
pub mod ops_item;
pub mod parameter;
pub mod patch_baseline;
pub mod resource_data_sync;
pub mod resource_policy;
pub mod service_setting;

pub use association::Association;
pub use cloud_connector::CloudConnector;
pub use default_host_management_configuration::DefaultHostManagementConfiguration;
pub use document::Document;
pub use maintenance_window::MaintenanceWindow;
pub use maintenance_window_target::MaintenanceWindowTarget;
pub use maintenance_window_task::MaintenanceWindowTask;
pub use ops_item::OpsItem;
pub use parameter::Parameter;
pub use patch_baseline::PatchBaseline;
pub use resource_data_sync::ResourceDataSync;
pub use resource_policy::ResourcePolicy;
pub use service_setting::ServiceSetting;
