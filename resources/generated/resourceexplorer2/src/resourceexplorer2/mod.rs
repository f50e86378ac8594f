// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::ResourceExplorer2`.

pub mod default_view_association;
pub mod index;
pub mod view;

pub use default_view_association::DefaultViewAssociation;
pub use index::Index;
pub use view::View;
