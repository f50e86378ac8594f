//! What the update does to each resource, with replacements cascading through references.

use std::borrow::Cow;

use formwork_cfn::collecting::Collected;
use formwork_cfn::expr::Expr;
use formwork_cfn::facts::Lifecycle;
use formwork_cfn::graph::Graph;
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::term::{ParameterTerm, Term};
use formwork_cfn::type_names::{self, NESTED_STACK};
use formwork_services::certainty::Certainty;
use formwork_services::updates::{Consequence, HeldContents, RuleMatch};

use super::cases;
use super::deployment::resources_in;
use super::diff::{Differ, Difference, Overlap};
use super::evaluated::{Evaluated, ResourceRevision};
use super::pairing::{ResourceId, Side, Sides};
use super::report::{Hazard, HazardKind};
use super::types::{TypeKnowledge, Types};

pub(super) struct Forecast<'m, 'a> {
    pub evaluated: &'m Evaluated<'a>,
    /// Indexed by `ResourceId`.
    pub effects: Vec<Effect<'m, 'a>>,
    pub types: &'m Types<'a>,
}

#[derive(Default)]
pub(super) struct Effect<'m, 'a> {
    pub added: bool,
    /// Whether the resource's condition may turn true.
    pub may_appear: bool,
    pub removed: Certainty,
    pub replaced: Certainty,
    pub retyped: bool,
    /// The properties that differ, each with whether it replaces the resource.
    pub properties: Vec<(Difference<'a>, Certainty)>,
    pub entry: Vec<Difference<'a>>,
    /// The service's update rules that match the change.
    pub findings: Vec<RuleMatch<'m>>,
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
    pub fn new(evaluated: &'m Evaluated<'a>, types: &'m Types<'a>) -> Self {
        let effects = evaluated.definitions.iter().map(|_| Effect::default()).collected();
        let mut forecast = Self { evaluated, effects, types };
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
        // Compare the entries last: no other effect depends on them, and `Metadata` may read a resource that
        // comes later in the order.
        for (id, sides) in evaluated.definitions.iter().enumerate() {
            if let Sides { old: Some(old), new: Some(new) } = sides {
                forecast.effects[id].entry = forecast.compare(&old.entry, &new.entry);
            }
        }
        forecast
    }

    pub fn knowledge(&self, definition: &ResourceRevision) -> &'m TypeKnowledge {
        &self.types[definition.type_name]
    }

    pub fn facts(&self, definition: &ResourceRevision) -> Option<&'m Lifecycle> {
        self.knowledge(definition).facts.as_ref()
    }

    /// The write-only paths of a third-party type, which count as secrets. Those of AWS's own types do not:
    /// AWS marks much that is no secret, such as an instance's type.
    pub fn write_only_secrets(&self, definition: &ResourceRevision) -> &'m [String] {
        let facts = self.facts(definition).filter(|_| !definition.type_name.starts_with("AWS::"));
        facts.map_or(&[], |facts| &facts.write_only)
    }

    pub fn contents(&self, definition: &ResourceRevision) -> HeldContents {
        self.knowledge(definition).verdict.on(definition.revision())
    }

    /// A hazard whose message is the resource's path and type, then `event`. It is acknowledged if the
    /// resource's entry in the program acknowledges `kind`.
    pub fn hazard(&self, kind: HazardKind, id: ResourceId, event: String, remedy: String) -> Hazard {
        let pairing = &self.evaluated.pairing;
        let message =
            format!("`{}` ({}) {event}", pairing.path(id), self.evaluated.definitions[id].latest().type_name);
        let side = if pairing.resources[id].bodies.new.is_some() { Side::New } else { Side::Old };
        let acknowledged = pairing.acknowledges(side, id, kind.name());
        Hazard { acknowledged, ..Hazard::new(kind, &pairing.address(id), message, remedy) }
    }

    /// Names the rule behind a hazard of a resource. The resource's entry may accept it by that name too.
    pub fn by_rule(&self, hazard: Hazard, id: ResourceId, rule: &str) -> Hazard {
        let acknowledged = hazard.acknowledged || self.evaluated.pairing.acknowledges(Side::New, id, rule);
        Hazard { rule: Some(rule.to_owned()), acknowledged, ..hazard }
    }

    /// The names of the rules that speak of one difference of a resource.
    pub fn rules_of(&self, id: ResourceId, difference: &Difference<'a>) -> Vec<String> {
        let mut names = Vec::new();
        let mut is_settled = false;
        for finding in &self.effects[id].findings {
            let settles = finding.rule.outcome.settles_replacement();
            if self.touches(difference, finding.path) > Certainty::No && !(settles && is_settled) {
                is_settled |= settles && finding.applies == Certainty::Yes;
                names.push(finding.rule.name.clone());
            }
        }
        names.dedup();
        names
    }

    pub fn compare(&self, old: &Term<'a>, new: &Term<'a>) -> Vec<Difference<'a>> {
        Differ::compare(&|id, name| self.attribute_changes(id, name), &|it| self.allowed_values(it), old, new)
    }

    /// The `AllowedValues` of the parameter's deployed declaration, which limit the value that it has now.
    fn allowed_values(&self, parameter: &ParameterTerm) -> Vec<Cow<'a, str>> {
        let declaration =
            self.evaluated.pairing.side(parameter.template).and_then(|it| it.parameters.get(parameter.name));
        let is_deployed = |body: &&&Expr| Term::literal(body.at("Default")) == parameter.default;
        let values = declaration.filter(is_deployed).map_or(&[][..], |body| body.at("AllowedValues").items());
        values.iter().filter_map(Expr::literal_text).collected()
    }

    pub fn differs(&self, old: &Term<'a>, new: &Term<'a>) -> Certainty {
        self.compare(old, new).iter().map(|difference| difference.certainty).max().unwrap_or_default()
    }

    fn effect(&self, id: ResourceId) -> Effect<'m, 'a> {
        let (old, new) = match &self.evaluated.definitions[id] {
            Sides { old: Some(old), new: Some(new) } => (old, new),
            Sides { old: None, new } => return Effect { added: new.is_some(), ..Effect::default() },
            _ if self.evaluated.lingers(id) => return Effect::default(),
            _ => return Effect { removed: Certainty::Yes, ..Effect::default() },
        };
        if old.type_name != new.type_name {
            return Effect { retyped: true, replaced: Certainty::Yes, ..Effect::default() };
        }
        let (may_appear, may_go) = self.turns(old, new);
        let removed = if may_go { Certainty::Maybe } else { Certainty::No };
        let differences = self.compare(&old.properties, &new.properties);
        if differences.is_empty() {
            return Effect { removed, may_appear, ..Effect::default() };
        }
        let rules = &self.knowledge(new).rules;
        let findings = rules.findings(old.revision(), new.revision(), &|old, new| self.differs(old, new));
        // A macro may turn any change into a replacement.
        // Assume that it may if the resource holds something to lose.
        let is_at_risk =
            self.evaluated.pairing.has_own_macro(id) && self.contents(old) != HeldContents::Nothing;
        let least = if is_at_risk { Certainty::Maybe } else { Certainty::No };
        let with_verdict = |difference| {
            let replaces = self.replaces(new, &difference, &findings).max(least);
            (difference, replaces)
        };
        let properties: Vec<_> = differences.into_iter().map(with_verdict).collected();
        let replaced = properties.iter().map(|(_, replaces)| *replaces).max().unwrap_or_default();
        Effect { removed, replaced, properties, findings, ..Effect::default() }
    }

    /// Whether the change of its conditions may create the resource, and whether it may remove it.
    fn turns(&self, old: &ResourceRevision<'a>, new: &ResourceRevision<'a>) -> (bool, bool) {
        let adds_a_test = |to: &ResourceRevision, from: &ResourceRevision| {
            to.conditions.iter().any(|test| !from.conditions.contains(test))
        };
        let may_come = adds_a_test(old, new);
        let may_go = adds_a_test(new, old);
        if !may_come && !may_go {
            return (false, false);
        }
        let [old, new] = [old, new].map(|it| Term::apply(Intrinsic::And, it.conditions.as_slice().into()));
        let Some(cases) = cases::of(&old, &new, &|it| self.allowed_values(it)) else {
            return (may_come, may_go);
        };
        let implies = |one: &Term, other: &Term| *one == Term::FALSE || *other == Term::TRUE || one == other;
        (
            may_come && !cases.iter().all(|[old, new]| implies(new, old)),
            may_go && !cases.iter().all(|[old, new]| implies(old, new)),
        )
    }

    /// Whether the difference replaces the resource, by the first update rule that settles it,
    /// or else by the schema.
    fn replaces(
        &self,
        definition: &ResourceRevision,
        difference: &Difference<'a>,
        findings: &[RuleMatch],
    ) -> Certainty {
        let mut ceiling = Certainty::Yes;
        for finding in findings {
            let limit = match finding.rule.outcome {
                Consequence::InPlace if difference.is_within(finding.path) => {
                    ceiling = ceiling.min(!finding.applies);
                    continue;
                }
                Consequence::MayReplace => Certainty::Maybe,
                Consequence::Replaces => Certainty::Yes,
                _ => continue,
            };
            match self.touches(difference, finding.path).min(finding.certainty()) {
                Certainty::No => {}
                certainty => return certainty.min(limit).min(ceiling),
            }
        }
        // A rule that calls a change safe cannot vouch for a key that the pinned schema lacks, so such a key
        // may always replace the resource.
        let least =
            Certainty::from(self.unknown_property(definition, difference).is_some()).min(Certainty::Maybe);
        let by_schema = ceiling.min(match self.facts(definition) {
            Some(facts) if facts.immutable => difference.certainty,
            // The schema of a serverless type does not say what its transform makes of a change.
            Some(facts) if !type_names::is_serverless(definition.type_name) => {
                let maybe = self.touches_any(difference, &facts.maybe_create_only).min(Certainty::Maybe);
                self.touches_any(difference, &facts.create_only).max(maybe)
            }
            _ => Certainty::Maybe,
        });
        by_schema.max(least)
    }

    /// A changed key, at any depth, that the type's pinned schema lacks.
    /// Only types that hold something are checked.
    pub fn unknown_property<'d>(
        &self,
        definition: &ResourceRevision,
        difference: &'d Difference<'a>,
    ) -> Option<&'d str> {
        let known = self.knowledge(definition).properties.as_ref()?;
        known.unknown(difference.keys(), [&difference.old, &difference.new])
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
        // An attribute with the same name as a property is taken to have that property's value.
        let input = name.replace('.', "/");
        let mirrors = !definition.properties.select(&input).is_absent();
        let volatile = self.is_volatile(definition, name) && (!mirrors || self.is_opaque(definition, name));
        let identity = if name == "Ref" { &facts.identifier } else { &facts.physical_name };
        let mut certainty = effect.replaced.min(if mirrors { Certainty::Maybe } else { Certainty::Yes });
        for finding in &effect.findings {
            if matches!(finding.rule.outcome, Consequence::Renews(names) if names.split(',').any(|it| it == name))
            {
                certainty = certainty.max(finding.certainty());
            }
        }
        for (difference, _) in &effect.properties {
            let unsure = if volatile { Certainty::Maybe } else { self.touches_any(difference, identity) };
            certainty = certainty.max(self.touches(difference, &input)).max(unsure.min(Certainty::Maybe));
        }
        certainty
    }

    /// Whether any update of the resource may change the attribute.
    pub fn is_volatile(&self, definition: &ResourceRevision, name: &str) -> bool {
        self.is_opaque(definition, name)
            || self
                .facts(definition)
                .is_none_or(|facts| facts.volatile.iter().any(|attribute| attribute == name))
    }

    /// Whether the attribute comes from code that the plan cannot see:
    /// a custom resource's handler or a nested stack.
    fn is_opaque(&self, definition: &ResourceRevision, name: &str) -> bool {
        let is_known = || self.knowledge(definition).custom.is_some_and(|known| !known.reads);
        (type_names::is_custom_resource(definition.type_name) && !is_known())
            || (definition.type_name == NESTED_STACK && name != "Ref")
    }

    /// The values that fix the resource's name, if they are all given.
    pub fn physical_name(&self, definition: &ResourceRevision<'a>) -> Option<Term<'a>> {
        let paths = &self.facts(definition)?.physical_name;
        let parts: Vec<_> = paths.iter().map(|path| definition.properties.select(path)).collected();
        (!parts.is_empty() && !parts.iter().any(Term::is_absent)).then(|| Term::List(parts.into()))
    }

    /// Whether the old resource is let go of, by removal or by replacement.
    pub fn ends(&self, id: ResourceId) -> Certainty {
        self.effects[id].removed.max(self.effects[id].replaced)
    }

    /// Whether a new resource is made, or may be: added, or in place of the old one.
    pub fn is_created(&self, id: ResourceId) -> bool {
        self.effects[id].added || self.effects[id].replaced > Certainty::No
    }

    /// Whether the resource comes, goes or gets other properties.
    pub fn is_touched(&self, id: ResourceId) -> bool {
        self.is_created(id) || self.ends(id) > Certainty::No || !self.effects[id].properties.is_empty()
    }

    /// Whether the old resource is sure to be gone after the update.
    pub fn is_deleted(&self, id: ResourceId) -> bool {
        self.ends(id) == Certainty::Yes && !self.is_retained(id)
    }

    pub fn is_retained(&self, id: ResourceId) -> bool {
        self.worst_fate(id) == Some(Fate::Retained)
    }

    /// A removal obeys the `DeletionPolicy` that is deployed; a replacement, the new `UpdateReplacePolicy`.
    pub fn fate(&self, id: ResourceId, replacing: bool) -> Fate {
        let sides = &self.evaluated.definitions[id];
        let (side, key) =
            if replacing { (Side::New, "UpdateReplacePolicy") } else { (Side::Old, "DeletionPolicy") };
        let Some(definition) = &sides[side] else { return Fate::Deleted };
        let facts = self.facts(definition);
        // A member of a cluster has no data of its own to snapshot,
        // so the type's default policy does not apply to it.
        let member = self.contents(definition) == HeldContents::Nothing;
        let default = facts
            .and_then(|facts| facts.default_deletion_policy.as_deref())
            .filter(|_| !replacing && !member);
        fate_under(definition.entry.get(key), default, facts.is_some_and(|facts| facts.snapshot))
    }

    /// The fate of the old resource. If it may be either removed or replaced,
    /// this is the worse of the two fates.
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
