//! Hands out the names of one resource's types.

use std::collections::{BTreeMap, BTreeSet};

use super::node::{Result, SchemaNode};
use crate::names;

/// What a type would be called, and the type that holds it.
pub(super) struct NameHint {
    pub name: String,
    owner: String,
}

impl NameHint {
    pub fn new(name: &str, owner: &str) -> NameHint {
        NameHint { name: names::type_name(name), owner: owner.to_owned() }
    }

    /// A definition may be qualified, as in `AWS::Lambda::Function.Environment`.
    pub fn of_target(target: &SchemaNode) -> NameHint {
        NameHint::new(target.pointer.rsplit(['/', '.']).next().unwrap_or_default(), "")
    }

    pub fn item(&self) -> NameHint {
        NameHint::new(&names::singular(&self.name), &self.owner)
    }
}

pub(super) struct Namer {
    taken: BTreeSet<String>,
    /// The names of definitions, with the pointer of each: a type written in place must leave them free.
    reserved: BTreeMap<String, String>,
}

impl Namer {
    pub fn new(root: &SchemaNode, resource: &str) -> Result<Namer> {
        let mut reserved = BTreeMap::new();
        for (_, definition) in root.entries("definitions")? {
            reserved.entry(NameHint::of_target(&definition).name).or_insert(definition.pointer);
        }
        let taken = ["", "Attributes"].map(|suffix| format!("{resource}{suffix}")).into();
        Ok(Namer { taken, reserved })
    }

    pub fn claim(&mut self, hint: &NameHint, node: &SchemaNode) -> String {
        const VAGUE: [&str; 9] = ["Type", "Status", "State", "Mode", "Name", "Value", "Key", "Item", "Kind"];
        let qualified = format!("{}{}", hint.owner, hint.name);
        let plain = if VAGUE.contains(&hint.name.as_str()) { &qualified } else { &hint.name };
        let is_taken = |name: &str| {
            let for_another =
                |pointer: &String| !format!("{}/", node.pointer).starts_with(&format!("{pointer}/"));
            // The derive names a struct's builder after it.
            self.taken.contains(name)
                || self.taken.contains(&format!("{name}Builder"))
                || name.strip_suffix("Builder").is_some_and(|built| self.taken.contains(built))
                || self.reserved.get(name).is_some_and(for_another)
        };
        let name = match [plain, &qualified].into_iter().find(|name| !is_taken(name)) {
            Some(name) => name.clone(),
            None => names::unique(&format!("{qualified}Property"), is_taken),
        };
        self.taken.insert(name.clone());
        name
    }
}
