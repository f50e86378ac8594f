// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::ElementalInference`.

pub mod dictionary;
pub mod feed;

pub use dictionary::Dictionary;
pub use feed::Feed;
