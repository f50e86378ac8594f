//! The keys of `#[formwork(..)]`, through which facts reach the derives.

use std::fmt::Display;

use super::text::{self, literal};
use crate::catalog::{DefinitionKind, LiteralBounds, Member, Relation, Resource, Rules, TypeDefinition};

pub(super) fn lifecycle(resource: &Resource) -> Vec<String> {
    let lifecycle = &resource.lifecycle;
    let mut keys = flags([
        ("stateful", lifecycle.stateful),
        ("stateless", lifecycle.stateless),
        ("snapshot", lifecycle.snapshot),
        ("immutable", lifecycle.immutable),
        ("delete_then_create", lifecycle.delete_then_create),
        ("was_readable", resource.was_readable),
    ]);
    for (key, policy) in
        [("update_policy", &resource.update_policy), ("creation_policy", &resource.creation_policy)]
    {
        keys.extend(policy.iter().map(|policy| format!("{key} = {policy}")));
    }
    for (key, value) in [
        ("tags", &lifecycle.tags),
        ("default_deletion_policy", &lifecycle.default_deletion_policy),
        ("survives_deletion", &lifecycle.survives_deletion),
        ("leaves_behind", &lifecycle.leaves_behind),
    ] {
        keys.extend(value.iter().map(|value| format!("{key} = {}", literal(value))));
    }
    for (key, list) in [
        ("identifier", &lifecycle.identifier),
        ("physical_name", &lifecycle.physical_name),
        ("create_only", &lifecycle.create_only),
        ("maybe_create_only", &lifecycle.maybe_create_only),
        ("write_only", &lifecycle.write_only),
        ("volatile", &lifecycle.volatile),
        ("absent_from", &lifecycle.absent_from),
    ] {
        keys.extend((!list.is_empty()).then(|| text::list(key, list)));
    }
    keys.extend(lifecycle.ref_properties.iter().map(|paths| text::list("ref_properties", paths)));
    for (key, actions) in [
        ("create_permissions", &lifecycle.create_permissions),
        ("read_permissions", &lifecycle.read_permissions),
        ("update_permissions", &lifecycle.update_permissions),
        ("delete_permissions", &lifecycle.delete_permissions),
        ("list_permissions", &lifecycle.list_permissions),
    ] {
        keys.extend(actions.iter().map(|actions| text::list(key, actions)));
    }
    keys
}

pub(super) fn definition(definition: &TypeDefinition, is_root: bool) -> Vec<String> {
    let mut keys = flags([
        ("pair", definition.pair && !is_root),
        ("open", definition.open),
        ("ignore_case", definition.ignore_case),
        ("untagged", definition.shape == DefinitionKind::Untagged),
    ]);
    if definition.keeps_builder {
        let member = |name: &String| definition.members.iter().find(|member| member.name == *name);
        let wires = definition.kept_parameters.iter().filter_map(member).map(|member| member.wire.clone());
        keys.push(text::list("builder", &wires.collect::<Vec<_>>()));
    }
    keys.extend(definition.groups.iter().map(|group| {
        let key = match group.relation {
            Relation::ExactlyOne => "exactly_one_of",
            Relation::AtLeastOne => "at_least_one_of",
            Relation::Requires => "requires",
            Relation::Excludes => "excludes",
        };
        text::list(key, &group.members)
    }));
    keys
}

pub(super) fn member(member: &Member, shape: DefinitionKind) -> Vec<String> {
    let mut keys = Vec::new();
    if shape != DefinitionKind::Untagged {
        keys.push(format!("name = {}", literal(&member.wire)));
    }
    keys.extend(flags([("required", member.required), ("numeral", member.numeral)]));
    keys.extend(limits(&member.rules));
    if let Some(LiteralBounds { min, max, min_length, max_length }) = member.literal.as_deref() {
        let bounds = [("min", min), ("max", max), ("min_length", min_length), ("max_length", max_length)];
        keys.push(format!("literal({})", numbers(bounds).join(", ")));
    }
    keys
}

fn limits(rules: &Rules) -> Vec<String> {
    // Every field is named, so that a new one does not compile until it is written too.
    let Rules {
        min,
        max,
        exclusive_min,
        exclusive_max,
        one_of,
        min_length,
        max_length,
        pattern,
        min_items,
        max_items,
        unique_items,
        unique_keys,
        key_pattern,
        items,
    } = rules;
    let mut keys = numbers([
        ("min", min),
        ("max", max),
        ("exclusive_min", exclusive_min),
        ("exclusive_max", exclusive_max),
    ]);
    if !one_of.is_empty() {
        keys.push(format!("one_of({})", one_of.iter().map(|n| n.to_string()).collect::<Vec<_>>().join(", ")));
    }
    keys.extend(numbers([
        ("min_length", min_length),
        ("max_length", max_length),
        ("min_items", min_items),
        ("max_items", max_items),
    ]));
    keys.extend(flags([("unique_items", *unique_items)]));
    if !unique_keys.is_empty() {
        keys.push(text::list("unique_keys", unique_keys));
    }
    for (key, pattern) in [("pattern", pattern), ("key_pattern", key_pattern)] {
        keys.extend(pattern.iter().map(|pattern| format!("{key} = {}", literal(pattern))));
    }
    keys.extend(items.iter().map(|items| format!("items({})", limits(items).join(", "))));
    keys
}

fn numbers<T: Display>(numbers: [(&str, &Option<T>); 4]) -> Vec<String> {
    numbers.iter().filter_map(|(key, number)| Some(format!("{key} = {}", number.as_ref()?))).collect()
}

fn flags<const N: usize>(flags: [(&str, bool); N]) -> Vec<String> {
    flags.into_iter().filter(|(_, set)| *set).map(|(key, _)| key.to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::CatalogTable;

    #[test]
    fn every_lifecycle_fact_of_the_catalog_has_a_key() {
        for resource in CatalogTable::aws().resources() {
            let keys = lifecycle(resource);
            let written: Vec<_> = keys.iter().filter_map(|key| key.split([' ', '(']).next()).collect();
            for fact in serde_json::to_value(&resource.lifecycle).unwrap().as_object().unwrap().keys() {
                assert!(written.contains(&fact.as_str()), "{} loses `{fact}`", resource.type_name);
            }
        }
    }
}
