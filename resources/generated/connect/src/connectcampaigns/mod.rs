// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::ConnectCampaigns`.

pub mod campaign;

pub use campaign::Campaign;
