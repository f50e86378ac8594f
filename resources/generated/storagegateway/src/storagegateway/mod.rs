// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::StorageGateway`.

pub mod nfs_file_share;
pub mod smb_file_share;
pub mod tape;
pub mod tape_pool;
pub mod volume;

pub use nfs_file_share::NfsFileShare;
pub use smb_file_share::SmbFileShare;
pub use tape::Tape;
pub use tape_pool::TapePool;
pub use volume::Volume;
