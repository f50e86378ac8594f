// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::SSMContacts`.

pub mod contact;
pub mod contact_channel;
pub mod plan;
pub mod rotation;

pub use contact::Contact;
pub use contact_channel::ContactChannel;
pub use plan::Plan;
pub use rotation::Rotation;
