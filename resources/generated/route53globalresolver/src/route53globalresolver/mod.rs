// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Route53GlobalResolver`.

pub mod access_source;
pub mod access_token;
pub mod core_network_endpoint;
pub mod dns_view;
pub mod firewall_domain_list;
pub mod firewall_rule;
pub mod global_resolver;
pub mod hosted_zone_association;

pub use access_source::AccessSource;
pub use access_token::AccessToken;
pub use core_network_endpoint::CoreNetworkEndpoint;
pub use dns_view::DnsView;
pub use firewall_domain_list::FirewallDomainList;
pub use firewall_rule::FirewallRule;
pub use global_resolver::GlobalResolver;
pub use hosted_zone_association::HostedZoneAssociation;
