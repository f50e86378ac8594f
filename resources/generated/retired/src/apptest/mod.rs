// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::AppTest`.

pub mod test_case;

pub use test_case::TestCase;
