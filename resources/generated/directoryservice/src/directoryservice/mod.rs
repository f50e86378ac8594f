// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::DirectoryService`.

pub mod microsoft_ad;
pub mod simple_ad;

pub use microsoft_ad::MicrosoftAd;
pub use simple_ad::SimpleAd;
