//! The model of resource types, and the committed table of those in `formwork-aws`.
//!
//! `Table::aws().resource("AWS::SQS::Queue")` gives a type's Rust names, properties and attributes;
//! `Table::aws().vocabulary()` says which kinds of token each property accepts.

mod model;
mod rules;
mod table;

pub(crate) use model::{
    Attribute, Catalog, Definition, Kind, Member, Resource, Shape, Source, StandIn, Type, Vocabulary,
};
pub(crate) use rules::{Evidence, Group, LiteralBounds, Relation, Rules};
pub(crate) use table::Table;
