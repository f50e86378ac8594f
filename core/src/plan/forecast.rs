//! What the update does to each resource, with replacements cascading through references.

use std::collections::HashMap;

use super::deployment::resources_in;
use super::diff::{Certainty, Differ, Difference, Overlap};
use super::evaluated::{Definition, Evaluated};
use super::pairing::{ResourceId, Side, Sides};
use crate::cfn::graph::Graph;
use crate::cfn::term::Term;
use crate::cfn::type_names::NESTED_STACK;
use crate::facts::Lifecycle;

pub(super) struct Forecast<'m, 'a> {
    pub evaluated: &'m Evaluated<'a>,
    /// By resource.
    pub effects: Vec<Effect<'a>>,
    facts: HashMap<&'a str, Option<Lifecycle>>,
}

#[derive(Default)]
pub(super) struct Effect<'a> {
    pub added: bool,
    pub removed: Certainty,
    pub replaced: Certainty,
    pub retyped: bool,
    /// Each with whether it replaces the resource.
    pub properties: Vec<(Difference<'a>, Certainty)>,
    pub entry: Vec<Difference<'a>>,
}

/// What becomes of a resource that CloudFormation lets go of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fate {
    Deleted,
    /// The policy says Snapshot, but the type takes none: it is simply deleted.
    FalseSnapshot,
    Snapshot,
    Retained,
}

impl<'m, 'a> Forecast<'m, 'a> {
    pub fn new(evaluated: &'m Evaluated<'a>) -> Self {
        let mut facts = HashMap::new();
        for definition in evaluated.definitions.iter().flat_map(|sides| sides.old.iter().chain(&sides.new)) {
            facts.entry(definition.type_name).or_insert_with(|| look_up(evaluated, definition.type_name));
        }
        let effects = evaluated.definitions.iter().map(|_| Effect::default()).collect();
        let mut forecast = Self { evaluated, effects, facts };
        let order = Graph::from_fn(evaluated.definitions.len(), |id| {
            evaluated.definitions[id]
                .new
                .as_ref()
                .map(|new| resources_in(&new.properties))
                .unwrap_or_default()
        });
        for id in order.dependencies_first() {
            forecast.effects[id] = forecast.effect(id);
        }
        // Nothing follows from these, and `Metadata` may read a resource that comes later.
        for (id, sides) in evaluated.definitions.iter().enumerate() {
            if let Sides { old: Some(old), new: Some(new) } = sides {
                forecast.effects[id].entry = forecast.compare(&old.entry, &new.entry);
            }
        }
        forecast
    }

    pub fn facts(&self, definition: &Definition) -> Option<&Lifecycle> {
        self.facts.get(definition.type_name)?.as_ref()
    }

    pub fn compare(&self, old: &Term<'a>, new: &Term<'a>) -> Vec<Difference<'a>> {
        Differ::compare(&|id, name| self.attribute_changes(id, name), old, new)
    }

    pub fn differs(&self, old: &Term<'a>, new: &Term<'a>) -> Certainty {
        self.compare(old, new).iter().map(|difference| difference.certainty).max().unwrap_or_default()
    }

    fn effect(&self, id: ResourceId) -> Effect<'a> {
        let (old, new) = match &self.evaluated.definitions[id] {
            Sides { old: Some(old), new: Some(new) } => (old, new),
            Sides { old: None, new } => return Effect { added: new.is_some(), ..Effect::default() },
            _ if self.evaluated.lingers(id) => return Effect::default(),
            _ => return Effect { removed: Certainty::Yes, ..Effect::default() },
        };
        if old.type_name != new.type_name {
            return Effect { retyped: true, replaced: Certainty::Yes, ..Effect::default() };
        }
        let holds = |test| old.conditions.contains(test) && self.differs(test, test) == Certainty::No;
        let removed = if new.conditions.iter().all(holds) { Certainty::No } else { Certainty::Maybe };
        let with_verdict = |difference| {
            let replaces = self.replaces(new, &difference);
            (difference, replaces)
        };
        let properties: Vec<_> =
            self.compare(&old.properties, &new.properties).into_iter().map(with_verdict).collect();
        let replaced = properties.iter().map(|(_, replaces)| *replaces).max().unwrap_or_default();
        Effect { removed, replaced, properties, ..Effect::default() }
    }

    fn replaces(&self, definition: &Definition, difference: &Difference<'a>) -> Certainty {
        match self.facts(definition) {
            None => Certainty::Maybe,
            Some(facts) if facts.immutable => difference.certainty,
            Some(facts) => {
                let maybe = self.touches_any(difference, &facts.maybe_create_only).min(Certainty::Maybe);
                self.touches_any(difference, &facts.create_only).max(maybe)
            }
        }
    }

    fn touches_any(&self, difference: &Difference<'a>, paths: &[String]) -> Certainty {
        paths.iter().map(|path| self.touches(difference, path)).max().unwrap_or_default()
    }

    fn touches(&self, difference: &Difference<'a>, path: &str) -> Certainty {
        match difference.overlap(path) {
            Overlap::None => Certainty::No,
            Overlap::Within => difference.certainty,
            Overlap::Above(rest) => self
                .differs(&difference.old.select(rest), &difference.new.select(rest))
                .min(difference.certainty),
        }
    }

    pub fn attribute_changes(&self, id: ResourceId, name: &str) -> Certainty {
        let effect = &self.effects[id];
        if effect.properties.is_empty() {
            return effect.replaced;
        }
        let definition = self.evaluated.definitions[id].latest();
        let Some(facts) = self.facts(definition) else { return Certainty::Maybe };
        // An attribute that has the name of an input mirrors it.
        let input = name.replace('.', "/");
        let mirrors = !definition.properties.select(&input).is_absent();
        // Code that we cannot see answers for these.
        let opaque = definition.type_name.starts_with("Custom::")
            || (definition.type_name == NESTED_STACK && name != "Ref");
        let volatile = opaque || (!mirrors && facts.volatile.iter().any(|attribute| attribute == name));
        let identity = if name == "Ref" { &facts.identifier } else { &facts.physical_name };
        let mut certainty = effect.replaced.min(if mirrors { Certainty::Maybe } else { Certainty::Yes });
        for (difference, _) in &effect.properties {
            let unsure = if volatile { Certainty::Maybe } else { self.touches_any(difference, identity) };
            certainty = certainty.max(self.touches(difference, &input)).max(unsure.min(Certainty::Maybe));
        }
        certainty
    }

    /// The values that fix the resource's name, if they are all given.
    pub fn physical_name(&self, definition: &Definition<'a>) -> Option<Term<'a>> {
        let paths = &self.facts(definition)?.physical_name;
        let parts: Vec<_> = paths.iter().map(|path| definition.properties.select(path)).collect();
        (!parts.is_empty() && !parts.iter().any(Term::is_absent)).then(|| Term::List(parts.into()))
    }

    /// Whether the old resource is let go of, by removal or by replacement.
    pub fn ends(&self, id: ResourceId) -> Certainty {
        self.effects[id].removed.max(self.effects[id].replaced)
    }

    /// A removal obeys the `DeletionPolicy` that is deployed; a replacement, the new `UpdateReplacePolicy`.
    pub fn fate(&self, id: ResourceId, replacing: bool) -> Fate {
        let sides = &self.evaluated.definitions[id];
        let (side, key) =
            if replacing { (Side::New, "UpdateReplacePolicy") } else { (Side::Old, "DeletionPolicy") };
        let Some(definition) = &sides[side] else { return Fate::Deleted };
        let facts = self.facts(definition);
        // A member of a cluster has no data of its own to snapshot, and no such default.
        let member = definition.type_name == "AWS::RDS::DBInstance"
            && !definition.properties.get("DBClusterIdentifier").is_absent();
        let default = facts
            .and_then(|facts| facts.default_deletion_policy.as_deref())
            .filter(|_| !replacing && !member);
        fate_under(definition.entry.get(key), default, facts.is_some_and(|facts| facts.snapshot))
    }

    /// The fate of the old resource by whichever way it ends, the worse if by both.
    pub fn worst_fate(&self, id: ResourceId) -> Option<Fate> {
        let effect = &self.effects[id];
        let ways = [(effect.removed, false), (effect.replaced, true)];
        ways.iter()
            .filter(|(certainty, _)| *certainty > Certainty::No)
            .map(|(_, replacing)| self.fate(id, *replacing))
            .min()
    }
}

fn fate_under(policy: &Term, default: Option<&str>, takes_snapshot: bool) -> Fate {
    if let Some([_, yes, no]) = policy.branches() {
        return fate_under(yes, default, takes_snapshot).min(fate_under(no, default, takes_snapshot));
    }
    match if policy.is_absent() { default } else { policy.text() } {
        Some("Retain" | "RetainExceptOnCreate") => Fate::Retained,
        Some("Snapshot") if takes_snapshot => Fate::Snapshot,
        Some("Snapshot") => Fate::FalseSnapshot,
        _ => Fate::Deleted,
    }
}

/// The facts of a type, from the newest source that has any.
fn look_up(evaluated: &Evaluated, type_name: &str) -> Option<Lifecycle> {
    // The schema of a custom resource describes the envelope, not the thing.
    if type_name == "AWS::CloudFormation::CustomResource" {
        return None;
    }
    // A lookup's reader holds nothing, and is never replaced.
    if type_name == crate::services::support::LOOKUP_TYPE {
        return Some(Lifecycle::default());
    }
    let recorded = |side| evaluated.pairing.assemblies[side].record.types.get(type_name).cloned();
    recorded(Side::New).or_else(|| Lifecycle::in_catalog(type_name)).or_else(|| recorded(Side::Old))
}
