//! Defines only once the types that several resources of a service have in common.
//!
//! That takes a sixth off the build of `full`. Each resource still has all its types, under its own path.

use std::collections::BTreeMap;

use crate::catalog::{Catalog, Resource, TypeDefinition};
use crate::emit;

/// A struct or an enum, with the resource that holds it.
struct OwnedType<'a> {
    resource: &'a Resource,
    name: &'a str,
    definition: &'a TypeDefinition,
}

/// Points each type at the first that is just like it. With `descriptions`, those must agree too.
///
/// A released type is shared with those that have its label, which `refresh` has kept alike, and no others.
pub(crate) fn identical_types(catalog: &mut Catalog, descriptions: bool) {
    let types: Vec<_> = (catalog.resources.values())
        .flat_map(|resource| {
            resource.types.iter().map(move |(name, definition)| OwnedType { resource, name, definition })
        })
        .collect();
    let firsts = first_alike(&types, descriptions);
    let mut counts = vec![0; types.len()];
    firsts.iter().for_each(|first| counts[*first] += 1);

    let outcomes: Vec<_> = (firsts.iter().enumerate())
        .map(|(position, first)| {
            let OwnedType { resource, name, definition } = types[*first];
            let label = || definition.shared_label.clone().unwrap_or_else(|| resource.label(name));
            let path = || format!("super::{}::{name}", resource.module);
            ((counts[*first] > 1).then(label), (*first != position).then(path))
        })
        .collect();
    let definitions = catalog.resources.values_mut().flat_map(|resource| resource.types.values_mut());
    for (definition, outcome) in definitions.zip(outcomes) {
        (definition.shared_label, definition.same_as) = outcome;
    }
}

/// For each type, the position of the first that is the same, as are all the types that it leads to.
///
/// Types may contain themselves, so this is partition refinement: start from the classes of types that look
/// the same on their own, and split a class whose members lead to different classes until none does.
fn first_alike(types: &[OwnedType], descriptions: bool) -> Vec<usize> {
    let positions: BTreeMap<_, _> = (types.iter().enumerate())
        .map(|(position, owned)| ((owned.resource.type_name.as_str(), owned.name), position))
        .collect();
    let children: Vec<Vec<usize>> = (types.iter())
        .map(|owned| {
            let named = owned.definition.members.iter().filter_map(|member| member.ty.named());
            named.map(|name| positions[&(owned.resource.type_name.as_str(), name)]).collect()
        })
        .collect();

    let mut effects = BTreeMap::new();
    let mut firsts = first_with_same_key(types.iter().map(|OwnedType { resource, name, definition }| {
        let contents = definition.shared_label.is_none().then(|| {
            let effects = effects.entry(&resource.type_name).or_insert_with(|| emit::replacements(resource));
            let docs = definition.members.iter().map(|member| {
                (
                    effects.get(&(*name, &member.wire)).copied(),
                    member.evidence.description.as_ref().filter(|_| descriptions),
                )
            });
            // A resource's own struct is never shared.
            let root_of = (*name == resource.name).then_some(&resource.type_name);
            let description = definition.description.as_ref().filter(|_| descriptions);
            (root_of, *name, serde_json::to_string(definition).ok(), description, docs.collect::<Vec<_>>())
        });
        (&resource.service, &definition.shared_label, contents)
    }));
    loop {
        let key = |position: usize| {
            (firsts[position], children[position].iter().map(|child| firsts[*child]).collect::<Vec<_>>())
        };
        let finer = first_with_same_key((0..types.len()).map(key));
        if finer == firsts {
            return firsts;
        }
        firsts = finer;
    }
}

fn first_with_same_key<K: Ord>(keys: impl Iterator<Item = K>) -> Vec<usize> {
    let mut firsts = BTreeMap::new();
    keys.enumerate().map(|(position, key)| *firsts.entry(key).or_insert(position)).collect()
}
