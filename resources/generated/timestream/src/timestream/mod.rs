// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Timestream`.

pub mod database;
pub mod influx_db_backup;
pub mod influx_db_cluster;
pub mod influx_db_instance;
pub mod scheduled_query;
pub mod table;

pub use database::Database;
pub use influx_db_backup::InfluxDbBackup;
pub use influx_db_cluster::InfluxDbCluster;
pub use influx_db_instance::InfluxDbInstance;
pub use scheduled_query::ScheduledQuery;
pub use table::Table;
