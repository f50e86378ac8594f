// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::APS`.

pub mod anomaly_detector;
pub mod resource_policy;
pub mod rule_groups_namespace;
pub mod scraper;
pub mod workspace;

pub use anomaly_detector::AnomalyDetector;
pub use resource_policy::ResourcePolicy;
pub use rule_groups_namespace::RuleGroupsNamespace;
pub use scraper::Scraper;
pub use workspace::Workspace;
