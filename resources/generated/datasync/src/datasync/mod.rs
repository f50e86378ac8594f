// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::DataSync`.

pub mod agent;
pub mod location_azure_blob;
pub mod location_efs;
pub mod location_fsx_lustre;
pub mod location_fsx_ontap;
pub mod location_fsx_open_zfs;
pub mod location_fsx_windows;
pub mod location_hdfs;
pub mod location_nfs;
pub mod location_object_storage;
pub mod location_s3;
pub mod location_smb;
pub mod task;

pub use agent::Agent;
pub use location_azure_blob::LocationAzureBlob;
pub use location_efs::LocationEfs;
pub use location_fsx_lustre::LocationFsxLustre;
pub use location_fsx_ontap::LocationFsxOntap;
pub use location_fsx_open_zfs::LocationFsxOpenZfs;
pub use location_fsx_windows::LocationFsxWindows;
pub use location_hdfs::LocationHdfs;
pub use location_nfs::LocationNfs;
pub use location_object_storage::LocationObjectStorage;
pub use location_s3::LocationS3;
pub use location_smb::LocationSmb;
pub use task::Task;
