// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::NimbleStudio`.

pub mod launch_profile;
pub mod streaming_image;
pub mod studio;
pub mod studio_component;

pub use launch_profile::LaunchProfile;
pub use streaming_image::StreamingImage;
pub use studio::Studio;
pub use studio_component::StudioComponent;
