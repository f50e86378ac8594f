// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::ApplicationInsights`.

pub mod application;

pub use application::Application;
