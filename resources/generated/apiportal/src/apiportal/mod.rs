// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::APIPortal`.

pub mod discovery_configuration;
pub mod discovery_enablement;
pub mod managed_api;
pub mod organization_discovery_configuration;
pub mod portal;
pub mod portal_publication;
pub mod product;
pub mod product_api_page;
pub mod product_display_order;
pub mod product_managed_api_association;
pub mod product_page;
pub mod product_sharing_policy;

pub use discovery_configuration::DiscoveryConfiguration;
pub use discovery_enablement::DiscoveryEnablement;
pub use managed_api::ManagedApi;
pub use organization_discovery_configuration::OrganizationDiscoveryConfiguration;
pub use portal::Portal;
pub use portal_publication::PortalPublication;
pub use product::Product;
pub use product_api_page::ProductApiPage;
pub use product_display_order::ProductDisplayOrder;
pub use product_managed_api_association::ProductManagedApiAssociation;
pub use product_page::ProductPage;
pub use product_sharing_policy::ProductSharingPolicy;
