// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::CloudWatch`.

pub mod access_grant;
pub mod access_profile;
pub mod alarm;
pub mod alarm_mute_rule;
pub mod alert;
pub mod anomaly_detector;
pub mod composite_alarm;
pub mod dashboard;
pub mod domain;
pub mod domain_access_grant_for_organization;
pub mod domain_for_organization;
pub mod experiment;
pub mod insight_rule;
pub mod integration;
pub mod log_alarm;
pub mod metric_data_query_definition;
pub mod metric_stream;
pub mod o_tel_enrichment;
pub mod omni_dashboard;
pub mod resource_metrics_configuration;
pub mod space;
pub mod view;

pub use access_grant::AccessGrant;
pub use access_profile::AccessProfile;
pub use alarm::Alarm;
pub use alarm_mute_rule::AlarmMuteRule;
pub use alert::Alert;
pub use anomaly_detector::AnomalyDetector;
pub use composite_alarm::CompositeAlarm;
pub use dashboard::Dashboard;
pub use domain::Domain;
pub use domain_access_grant_for_organization::DomainAccessGrantForOrganization;
pub use domain_for_organization::DomainForOrganization;
pub use experiment::Experiment;
pub use insight_rule::InsightRule;
pub use integration::Integration;
pub use log_alarm::LogAlarm;
pub use metric_data_query_definition::MetricDataQueryDefinition;
pub use metric_stream::MetricStream;
pub use o_tel_enrichment::OTelEnrichment;
pub use omni_dashboard::OmniDashboard;
pub use resource_metrics_configuration::ResourceMetricsConfiguration;
pub use space::Space;
pub use view::View;
