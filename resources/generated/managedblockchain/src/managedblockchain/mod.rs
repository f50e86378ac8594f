// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::ManagedBlockchain`.

pub mod accessor;
pub mod member;
pub mod node;

pub use accessor::Accessor;
pub use member::Member;
pub use node::Node;
