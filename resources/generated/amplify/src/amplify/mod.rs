// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Amplify`.

pub mod app;
pub mod branch;
pub mod domain;
pub mod webhook;

pub use app::App;
pub use branch::Branch;
pub use domain::Domain;
pub use webhook::Webhook;
