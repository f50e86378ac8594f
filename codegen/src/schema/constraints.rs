//! Reads the limits on a value, and the groups among an object's keys.

use serde_json::{Number, Value};

use super::node::{Result, SchemaNode, Subschemas};
use crate::catalog::{Evidence, Group, Relation, Rules, Type};

/// Adds the constraints of `node` that mean something for a value of type `ty`.
pub(super) fn constrain(rules: &mut Rules, node: &SchemaNode, ty: &Type) -> Result<()> {
    match ty {
        Type::String => {
            counts(node, ["minLength", "maxLength"], [&mut rules.min_length, &mut rules.max_length])?;
            set(&mut rules.pattern, pattern(node.text("pattern")?));
        }
        Type::Integer | Type::Number => {
            for (key, slot) in [
                ("minimum", &mut rules.min),
                ("maximum", &mut rules.max),
                ("exclusiveMinimum", &mut rules.exclusive_min),
                ("exclusiveMaximum", &mut rules.exclusive_max),
            ] {
                set(slot, node.number(key)?.and_then(bound));
            }
            let [min, max] = [&rules.min, &rules.max].map(|bound| bound.as_ref().and_then(Number::as_f64));
            if min.zip(max).is_some_and(|(min, max)| min > max) {
                return Err(node.fault("`minimum` is above `maximum`"));
            }
            if node.has("enum") {
                let values = node.list("enum")?;
                rules.one_of =
                    values.iter().filter_map(|value| value.json.as_number().and_then(bound)).collect();
            }
        }
        Type::List(_) => {
            counts(node, ["minItems", "maxItems"], [&mut rules.min_items, &mut rules.max_items])?;
            rules.unique_items |= node.json.get("uniqueItems") == Some(&Value::Bool(true));
            rules.unique_keys.extend(node.texts("uniqueKeys")?.into_iter().map(str::to_owned));
        }
        Type::Map(_) => {
            counts(node, ["minProperties", "maxProperties"], [&mut rules.min_items, &mut rules.max_items])?;
            if let Some(keys) = node.get("propertyNames") {
                set(&mut rules.key_pattern, pattern(keys.text("pattern")?));
            }
        }
        _ => {}
    }
    Ok(())
}

/// A pattern, unless it plainly matches everything.
pub(super) fn pattern(text: Option<&str>) -> Option<String> {
    text.filter(|text| !["", ".*", "[\\s\\S]*", "^[\\s\\S]*$"].contains(text)).map(str::to_owned)
}

fn set<T>(slot: &mut Option<T>, value: Option<T>) {
    if value.is_some() {
        *slot = value;
    }
}

/// A whole number as an `i64`, any other as a float. One beyond `i64` limits nothing in practice.
fn bound(number: &Number) -> Option<Number> {
    let float = number.as_f64()?;
    match number.as_i64() {
        Some(i64::MIN | i64::MAX) => None,
        Some(whole) => Some(whole.into()),
        None if float.abs() >= 9e18 => None,
        None if float.fract() == 0.0 => Some((float as i64).into()),
        None => Some(number.clone()),
    }
}

fn counts(node: &SchemaNode, keys: [&str; 2], [min, max]: [&mut Option<u64>; 2]) -> Result<()> {
    let count = |key| match node.get(key) {
        None => Ok(None),
        Some(count) => match count.json.as_f64() {
            Some(number) if number >= 0.0 && number.fract() == 0.0 => Ok(Some(number as u64)),
            _ => Err(count.expected("a whole number that is not negative")),
        },
    };
    set(min, count(keys[0])?.filter(|count| *count > 0));
    set(max, count(keys[1])?.filter(|count| *count < i32::MAX as u64));
    if min.zip(*max).is_some_and(|(min, max)| min > max) {
        return Err(node.fault(format!("`{}` is above `{}`", keys[0], keys[1])));
    }
    Ok(())
}

/// Adds what `node` says of a value's meaning.
pub(super) fn add_evidence(evidence: &mut Evidence, node: &SchemaNode) -> Result<()> {
    set(&mut evidence.description, node.text("description")?.map(str::to_owned));
    set(&mut evidence.default, node.get("default").and_then(|default| scalar_text(default.json)));
    evidence.patterns.extend(node.text("pattern")?.map(str::to_owned));
    evidence.formats.extend(node.text("format")?.map(str::to_owned));
    if let Some(relation) = node.get("relationshipRef") {
        let (Some(type_name), Some(path)) = (relation.text("typeName")?, relation.text("propertyPath")?)
        else {
            return Err(relation.fault("a relationship needs `typeName` and `propertyPath`"));
        };
        let property = path.trim_start_matches("/properties/").replace('/', ".");
        evidence.relations.push((type_name.to_owned(), property));
    }
    Ok(())
}

fn scalar_text(value: &serde_json::Value) -> Option<String> {
    match value {
        serde_json::Value::String(text) => Some(text.clone()),
        _ => (value.is_number() || value.is_boolean()).then(|| value.to_string()),
    }
}

/// The groups of an object. Where a schema says more than a group can, the group is weaker, never stronger.
pub(super) fn groups(layers: &Subschemas) -> Result<Vec<Group>> {
    let mut groups = Vec::new();
    let mut add = |relation, members: Vec<&str>| {
        let group = Group { relation, members: members.into_iter().map(str::to_owned).collect() };
        if !group.members.is_empty() && !groups.contains(&group) {
            groups.push(group);
        }
    };
    for node in &layers.0 {
        for keyword in ["oneOf", "anyOf"] {
            let branches = node.list(keyword)?;
            let required =
                branches.iter().map(|branch| branch.texts("required")).collect::<Result<Vec<_>>>()?;
            if required.iter().any(Vec::is_empty) {
                continue;
            }
            let exact = keyword == "oneOf"
                && branches.iter().all(only_requires)
                && required.iter().all(|keys| keys.len() == 1);
            let mut firsts: Vec<_> = required.iter().map(|keys| keys[0]).collect();
            firsts.sort_unstable();
            firsts.dedup();
            add(if exact { Relation::ExactlyOne } else { Relation::AtLeastOne }, firsts);
        }
        add(Relation::ExactlyOne, node.texts("requiredXor")?);
        add(Relation::AtLeastOne, node.texts("requiredOr")?);
        for (keyword, relation) in [
            ("dependencies", Relation::Requires),
            ("dependentRequired", Relation::Requires),
            ("dependentExcluded", Relation::Excludes),
        ] {
            for (key, others) in node.entries(keyword)? {
                let others =
                    if others.json.is_array() { others.as_texts()? } else { others.texts("required")? };
                add(relation, [vec![key], others].concat());
            }
        }
        if let Some(forbidden) = node.get("not").filter(only_requires) {
            let keys = forbidden.texts("required")?;
            if keys.len() == 2 {
                add(Relation::Excludes, keys);
            }
        }
    }
    Ok(groups)
}

fn only_requires(node: &SchemaNode) -> bool {
    let harmless = ["required", "title", "description", "$comment", "type"];
    node.json.as_object().is_some_and(|object| object.keys().all(|key| harmless.contains(&key.as_str())))
}
