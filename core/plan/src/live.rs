//! What a deployer adds to a plan from the live account,
//! and the expectations that it checks each change set against.

use std::collections::{BTreeMap, BTreeSet};

use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::facts::Lifecycle;
use formwork_cfn::sorting::SharedSort;
use formwork_cfn::term::Term;
use formwork_cfn::type_names::is_custom_resource;
use formwork_services::certainty::Certainty;
use formwork_services::custom_resources;
use formwork_services::updates::{ContentsOfType, HeldContents, Revision};
use serde_json::{Map, Value};

use super::Plan;
use super::dynamic::{names_read, reads_outside};
use super::evaluated::ResourceRevision;
use super::forecast::{Fate, Forecast};
use super::pairing::ResourceId;
use super::report::{
    Action, Change, Destination, Hazard, HazardKind, PlanStage, PropertyChange, PropertyEffect,
};
use super::rewrite::StageEdits;

/// What a plan expects of the deployment, beyond what it prints.
#[derive(Clone, Debug, Default)]
pub struct Foresight {
    /// By `STACK/LOGICAL_ID`, with the logical ids of any nested stacks in between.
    pub resources: BTreeMap<String, Foreseen>,
    /// The resources that are sure to be created.
    pub added: Vec<Addition>,
    /// The top-level stacks that a stage deploys.
    pub staged: BTreeSet<String>,
    /// For a caller that applies the stages itself, each of them but the last, which is the new app.
    pub stages: Vec<StageEdits>,
}

/// A resource that the update creates.
#[derive(Clone, Debug)]
pub struct Addition {
    /// The construct path of its top-level stack.
    pub stack: String,
    /// As in [`Foresight::resources`].
    pub address: String,
    /// Its construct path.
    pub path: String,
    /// Its resource type.
    pub type_name: String,
    /// The value of each property, or null if only a deployment can tell. A scalar is text, in which a pseudo
    /// parameter stands as `${AWS::Partition}`.
    pub properties: Value,
}

/// What a plan expects of one deployed resource.
#[derive(Clone, Debug, Default)]
pub struct Foreseen {
    /// How the plan shows it leaving its stack, if it does.
    pub removal: Option<Ending>,
    /// How the plan shows it being replaced, if it does.
    pub replacement: Option<Ending>,
    /// Whether the resource holds data or an identity, or nothing is known of its type.
    pub holds_something: bool,
    /// The changed properties that CloudFormation says may replace the resource, but that the plan knows to
    /// change in place this time.
    pub changed_in_place: BTreeSet<String>,
    /// Whether a property that may replace the resource has a value that CloudFormation
    /// reads anew at each update.
    pub rests_on_outside_value: bool,
    /// The SSM parameters whose latest values are in its create-only properties, as far as their names are known.
    pub replacing_parameters: BTreeSet<String>,
}

/// What becomes of the old resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It goes, perhaps after a snapshot.
    Deleted,
    /// It stays in the account.
    Retained,
}

pub(super) fn foresee(forecast: &Forecast) -> BTreeMap<String, Foreseen> {
    let evaluated = forecast.evaluated;
    let deployed = (0..forecast.effects.len()).filter(|&id| !evaluated.lingers(id));
    let foreseen = |id: ResourceId| {
        let old = evaluated.definitions[id].old.as_ref()?;
        Some((evaluated.pairing.address(id), foresee_one(forecast, id, old)))
    };
    deployed.filter_map(foreseen).collected()
}

pub(super) fn additions(forecast: &Forecast) -> Vec<Addition> {
    let pairing = &forecast.evaluated.pairing;
    let mut additions = Vec::new();
    for (id, sides) in forecast.evaluated.definitions.iter().enumerate() {
        let Some(new) = sides.new.as_ref().filter(|new| sides.old.is_none() && new.conditions.is_empty())
        else {
            continue;
        };
        let mut properties = Value::Null;
        for (key, value) in new.properties.entries() {
            properties[key] = known(value).unwrap_or_default();
        }
        additions.push(Addition {
            stack: pairing.stack_label(pairing.resources[id].template).to_owned(),
            address: pairing.address(id),
            path: pairing.path(id),
            type_name: new.type_name.to_owned(),
            properties,
        });
    }
    additions
}

fn known(term: &Term) -> Option<Value> {
    Some(match term {
        Term::List(items) => Value::Array(items.iter().map(known).try_collected()?),
        Term::Map(entries) => {
            let mut members = Map::new();
            for (key, value) in entries.iter() {
                members.insert((*key).to_owned(), known(value)?);
            }
            Value::Object(members)
        }
        _ => {
            let mut text = String::new();
            for piece in term.pieces() {
                match piece {
                    Term::Pseudo(name) => text += &format!("${{{name}}}"),
                    _ => text += piece.known_text()?,
                }
            }
            Value::String(text)
        }
    })
}

fn foresee_one(forecast: &Forecast, id: ResourceId, old: &ResourceRevision) -> Foreseen {
    let effect = &forecast.effects[id];
    let facts = forecast.facts(old);
    let ending = |certainty: Certainty, replacing| {
        let is_retained = forecast.fate(id, replacing) == Fate::Retained;
        (certainty > Certainty::No).then_some(if is_retained { Ending::Retained } else { Ending::Deleted })
    };
    let properties = &forecast.evaluated.definitions[id].latest().properties;
    let create_only = facts.iter().flat_map(|facts| &facts.create_only).map(|path| properties.select(path));
    let parameters = create_only.filter(reads_outside).flat_map(|value| names_read(&value));
    Foreseen {
        // `spelled` puts an unknown part of a name in angle brackets, so such names are left out.
        replacing_parameters: parameters.filter(|name| !name.contains('<')).collected(),
        removal: ending(effect.removed, false),
        replacement: ending(effect.replaced, true),
        holds_something: forecast.contents(old) != HeldContents::Nothing,
        changed_in_place: changed_in_place(forecast, id, old),
        rests_on_outside_value: match facts {
            Some(facts) if !facts.immutable => (facts.create_only.iter().chain(&facts.maybe_create_only))
                .any(|path| reads_outside(&properties.select(path))),
            _ => reads_outside(properties),
        },
    }
}

fn changed_in_place(forecast: &Forecast, id: ResourceId, old: &ResourceRevision) -> BTreeSet<String> {
    let mut judged = BTreeSet::new();
    let mut unjudged = BTreeSet::new();
    for (difference, _) in &forecast.effects[id].properties {
        let Some(property) = difference.keys().next() else { continue };
        let mut conditional = forecast.facts(old).into_iter().flat_map(|facts| &facts.maybe_create_only);
        let is_judged = conditional.any(|path| path.split('/').next() == Some(property))
            // A change set may call a property "may replace" where the schema does not,
            // as with a table's `AttributeDefinitions`.
            || forecast.knowledge(old).rules.paths_of_replacement().any(|path| difference.is_within(path))
            // CloudFormation cannot know what a handler will do, so to it any property may replace a custom resource.
            || is_custom_resource(old.type_name);
        if is_judged { &mut judged } else { &mut unjudged }.insert(property);
    }
    judged.difference(&unjudged).map(|&property| property.to_owned()).collected()
}

/// Whether a type holds anything, judged by its name alone. This is for a resource that no plan has seen,
/// such as one that a transform makes.
pub fn type_holds_something(type_name: &str) -> bool {
    let verdict = ContentsOfType::of(type_name, Lifecycle::in_catalog(type_name).as_ref());
    verdict.on(Revision { properties: &Term::Absent, entry: &Term::Absent }) != HeldContents::Nothing
}

/// For a known custom resource whose deletion may erase something: the property that names its target, and what it
/// erases there.
pub fn erased_with(resource: &Value) -> Option<(&'static str, &'static str)> {
    let known = custom_resources::of(resource["Type"].as_str()?)?;
    let properties = Term::map(resource["Properties"].as_object()?.iter().map(|(key, value)| {
        let value = match value {
            Value::String(text) => Term::from(text.as_str()),
            Value::Bool(flag) => Term::from(*flag),
            _ => Term::opaque(key.as_str(), []),
        };
        (key.as_str(), value)
    }));
    let erasure = known.on_deletion.as_ref().filter(|erasure| erasure.when.may_hold(&properties))?;
    Some((known.target.as_str(), erasure.erases.as_str()))
}

/// Adds to a finished plan what neither assembly says.
pub struct Amendments<'p> {
    /// The plan.
    pub plan: &'p mut Plan,
    /// The ids of accepted hazards.
    pub acknowledged: &'p [String],
}

impl Amendments<'_> {
    /// Says where the stacks are.
    pub fn destinations(&mut self, destinations: Vec<Destination>) {
        self.plan.environments = destinations;
    }

    /// Adds the hazard `KIND:SUBJECT`, unless the plan has it already.
    pub fn hazard(&mut self, kind: HazardKind, subject: &str, message: String, remedy: String) {
        let mut hazard = Hazard::new(kind, subject, message, remedy);
        if self.plan.hazards.iter().all(|known| known.id != hazard.id) {
            hazard.acknowledged = self.acknowledged.contains(&hazard.id);
            let unused = Plan::unused_acknowledgement(&hazard.id);
            self.plan.notes.retain(|note| *note != unused);
            self.plan.hazards.push(hazard);
            self.plan.hazards.order_by_key(|hazard| hazard.kind.rank());
        }
    }

    /// Adds a note.
    pub fn note(&mut self, note: String) {
        self.plan.notes.push(note);
    }

    /// Takes back a hazard that is no danger after all.
    pub fn withdraw(&mut self, kind: HazardKind, subject: &str) {
        let id = format!("{}:{subject}", kind.name());
        self.plan.hazards.retain(|hazard| hazard.id != id);
    }

    /// Lists a stack as added, although the plan starts from a template for it.
    pub fn stack_added(&mut self, stack: &str) {
        let changes = &mut self.plan.changes;
        let first = changes.iter().position(|change| change.stack == stack).unwrap_or(changes.len());
        match changes.get_mut(first).filter(|change| change.kind == "Stack") {
            Some(change) => change.action = Action::Add,
            None => changes.insert(first, Change::of_stack(stack, Action::Add, Vec::new())),
        }
    }

    /// Lists a resource that is adopted or moved, before the changes that it then gets.
    pub fn arrival(&mut self, stack: &str, [path, logical_id, kind, origin]: [String; 4], action: Action) {
        let changes = &mut self.plan.changes;
        let first = changes.iter().position(|change| change.stack == stack).unwrap_or(changes.len());
        let is_before = |it: &&Change| it.stack == stack && (it.kind == "Stack" || it.origin.is_some());
        let position = first + changes[first..].iter().take_while(is_before).count();
        let of_stack = Change::of_stack(stack, action, Vec::new());
        changes.insert(position, Change { path, logical_id, kind, origin: Some(origin), ..of_stack });
    }

    /// Lists a step that the deployer makes itself, at this position among the plan's own.
    pub fn step(&mut self, position: usize, purpose: &str, stacks: Vec<String>) {
        self.plan.foresight.staged.add_all(stacks.iter().cloned());
        let (purpose, command) = (purpose.to_owned(), "formwork deploy".to_owned());
        self.plan
            .stages
            .insert(position, PlanStage { directory: Default::default(), purpose, stacks, command });
    }

    /// Lists a change of the stack itself, such as of a tag.
    pub fn stack_change(&mut self, stack: &str, name: &str, [before, after]: [Option<String>; 2]) {
        let changes = &mut self.plan.changes;
        let first = changes.iter().position(|change| change.stack == stack).unwrap_or(changes.len());
        if changes.get(first).is_none_or(|change| change.kind != "Stack") {
            changes.insert(first, Change::of_stack(stack, Action::Update, Vec::new()));
        }
        changes[first].properties.push(PropertyChange {
            path: name.to_owned(),
            before,
            after,
            effect: PropertyEffect::InPlace,
            cause: None,
            rules: Vec::new(),
            is_under_security: false,
        });
    }
}

/// What a plan made with [`PlanOptions::is_live`](super::options::PlanOptions::is_live) expects.
pub fn foresight(plan: &Plan) -> &Foresight {
    &plan.foresight
}
