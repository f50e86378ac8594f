// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `Acme::Db`.

pub mod backup;
pub mod database;
pub mod server;

pub use backup::Backup;
pub use database::Database;
pub use server::Server;
