// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Invoicing`.

pub mod invoice_unit;
pub mod procurement_portal_preference;

pub use invoice_unit::InvoiceUnit;
pub use procurement_portal_preference::ProcurementPortalPreference;
