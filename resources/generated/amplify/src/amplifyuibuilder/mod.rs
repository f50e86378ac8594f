// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::AmplifyUIBuilder`.

pub mod component;
pub mod form;
pub mod theme;

pub use component::Component;
pub use form::Form;
pub use theme::Theme;
