//! The facts that the derives would record of a type, from the catalog.

use std::collections::{BTreeMap, HashMap};
use std::ops::Not;
use std::sync::{Arc, Mutex, OnceLock};

use formwork::facts::{self, Facts, ShapeId};
use formwork_cfn::facts::stored::StoredFacts;
use formwork_cfn::facts::table::{Layout, Table};
use serde::Serialize;

use crate::catalog::{DefinitionKind, Relation, Resource, Type, TypeDefinition};

pub(crate) fn of(resource: &'static Resource) -> Arc<Facts> {
    // Facts borrow their names for the rest of the process, so those of each type are made only once.
    // The key is the type's address, since a given schema may have the name of a type of the catalog.
    static MADE: Mutex<BTreeMap<usize, &OnceLock<Arc<Facts>>>> = Mutex::new(BTreeMap::new());
    let mut made = MADE.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    let facts = *made.entry(std::ptr::from_ref(resource).addr()).or_insert_with(|| Box::leak(Box::default()));
    // Other threads may make those of other types meanwhile.
    drop(made);
    facts.get_or_init(|| Arc::new(build(resource))).clone()
}

fn build(resource: &'static Resource) -> Facts {
    let mut stored = StoredFacts::default();
    let named: HashMap<&str, ShapeId> =
        resource.types.keys().map(|name| (name.as_str(), stored.add(facts::Shape::Json))).collect();
    for (name, definition) in &resource.types {
        let typed = definition.members.iter().filter(|_| definition.shape != DefinitionKind::Enum);
        let members: Vec<ShapeId> =
            typed.map(|member| shape(&widened(resource, &member.ty), &named, &mut stored)).collect();
        stored.define(named[name.as_str()], &table(name, definition), &members);
    }
    let attributes = resource
        .attributes
        .iter()
        .filter_map(|attribute| Some((attribute.source.wire()?, shape(&attribute.ty, &named, &mut stored))));
    let attributes = attributes.collect();
    let properties = named[resource.name.as_str()];
    let mut facts = stored.finish(&resource.type_name, properties, attributes, resource.lifecycle.clone());
    facts.update_policy = resource.update_policy.as_deref().map(|name| named[name]);
    facts.creation_policy = resource.creation_policy.as_deref().map(|name| named[name]);
    facts
}

/// SAM's schema has a list of text in many places that also take objects or a single value, such as `Policies`.
fn widened(resource: &Resource, ty: &Type) -> Type {
    let is_text = |item: &Type| match item {
        Type::Named(name) => resource.types[name].shape == DefinitionKind::Enum,
        other => *other == Type::String,
    };
    match ty {
        Type::List(item) if is_text(item) && formwork_cfn::type_names::is_serverless(&resource.type_name) => {
            Type::Json
        }
        _ => ty.clone(),
    }
}

fn shape(ty: &Type, named: &HashMap<&str, ShapeId>, stored: &mut StoredFacts) -> ShapeId {
    let shape = match ty {
        Type::Named(name) => return named[name.as_str()],
        Type::List(item) => facts::Shape::List(shape(item, named, stored)),
        Type::Map(item) => facts::Shape::Map(shape(item, named, stored)),
        Type::String | Type::AnyArn | Type::Kind(_) | Type::Set(_) => facts::Shape::Text,
        Type::Integer => facts::Shape::Integer,
        Type::Number => facts::Shape::Number,
        Type::Boolean => facts::Shape::Bool,
        Type::Scalar => facts::Shape::Scalar,
        Type::Json => facts::Shape::Json,
    };
    stored.add(shape)
}

/// The first part of [`Table::facts`].
#[derive(Serialize)]
struct OwnFacts<'d> {
    #[serde(skip_serializing_if = "Not::not")]
    open: bool,
    #[serde(skip_serializing_if = "Not::not")]
    ignore_case: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    exactly_one_of: Vec<&'d [String]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    at_least_one_of: Vec<&'d [String]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    requires: Vec<&'d [String]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    excludes: Vec<&'d [String]>,
}

fn table(name: &'static str, definition: &'static TypeDefinition) -> Table {
    let groups = |relation| {
        let groups = definition.groups.iter().filter(|group| group.relation == relation);
        Vec::from_iter(groups.map(|group| &group.members[..]))
    };
    let own = OwnFacts {
        open: definition.open,
        ignore_case: definition.ignore_case,
        exactly_one_of: groups(Relation::ExactlyOne),
        at_least_one_of: groups(Relation::AtLeastOne),
        requires: groups(Relation::Requires),
        excludes: groups(Relation::Excludes),
    };
    let members = &definition.members;
    let limits = Vec::from_iter(members.iter().map(|member| &member.rules));
    let required = Vec::from_iter(members.iter().filter(|member| member.required).map(|member| &member.wire));
    Table {
        layout: match definition.shape {
            DefinitionKind::Struct => Layout::Struct,
            DefinitionKind::Enum => Layout::Values,
            DefinitionKind::Keyed => Layout::OneKey,
            DefinitionKind::Untagged => Layout::Either,
        },
        rust_name: name,
        wire_names: Vec::from_iter(members.iter().map(|member| member.wire.as_str())).leak(),
        shapes: &[],
        facts: serde_json::to_string(&(own, limits, required)).expect("every key is a string").leak(),
    }
}
