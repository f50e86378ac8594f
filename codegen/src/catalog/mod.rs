//! The model of resource types, and the committed table of those in `formwork-aws`.
//!
//! `CatalogTable::aws().resource("AWS::SQS::Queue")` gives a type's Rust names, properties and attributes;
//! `CatalogTable::aws().vocabulary()` says which kinds of token each property accepts.

mod model;
mod rules;
mod table;

pub(crate) use model::{
    Attribute, Catalog, DefinitionKind, Kind, Member, Resource, StandIn, Type, TypeDefinition, ValueSource,
    Vocabulary,
};
pub(crate) use rules::{Evidence, Group, LiteralBounds, Relation, Rules};
pub(crate) use table::CatalogTable;
