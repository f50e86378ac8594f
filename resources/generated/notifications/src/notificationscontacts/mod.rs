// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::NotificationsContacts`.

pub mod email_contact;

pub use email_contact::EmailContact;
