// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Billing`.

pub mod billing_view;

pub use billing_view::BillingView;
