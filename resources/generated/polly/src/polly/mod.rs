// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Polly`.

pub mod lexicon;

pub use lexicon::Lexicon;
