// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Route53`.

pub mod cidr_collection;
pub mod dnssec;
pub mod delegation_set;
pub mod health_check;
pub mod health_check_source;
pub mod hosted_zone;
pub mod key_signing_key;
pub mod query_logging_config;
pub mod record_set;
pub mod record_set_group;
pub mod record_set_protection;
pub mod traffic_policy;
pub mod traffic_policy_instance;

pub use cidr_collection::CidrCollection;
pub use dnssec::Dnssec;
pub use delegation_set::DelegationSet;
pub use health_check::HealthCheck;
pub use health_check_source::HealthCheckSource;
pub use hosted_zone::HostedZone;
pub use key_signing_key::KeySigningKey;
pub use query_logging_config::QueryLoggingConfig;
pub use record_set::RecordSet;
pub use record_set_group::RecordSetGroup;
pub use record_set_protection::RecordSetProtection;
pub use traffic_policy::TrafficPolicy;
pub use traffic_policy_instance::TrafficPolicyInstance;
