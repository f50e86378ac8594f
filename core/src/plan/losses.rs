//! The hazards of resources and stacks: lost data, taken names, and what stays behind.

use std::collections::HashMap;

use super::changes::replacing_properties;
use super::diff::Certainty;
use super::evaluated::Definition;
use super::forecast::{Fate, Forecast};
use super::moves::Moves;
use super::pairing::{ResourceId, Side, Sides};
use super::report::{Hazard, HazardKind};
use super::{Plan, show};
use crate::cfn::type_names::NESTED_STACK;

pub(super) fn assess(forecast: &Forecast, moves: &Moves, plan: &mut Plan) {
    let mut losses = Losses { forecast, moves, plan };
    for (id, effect) in forecast.effects.iter().enumerate() {
        let Some(old) = &forecast.evaluated.definitions[id].old else { continue };
        if effect.retyped {
            losses.retyped(id, old);
            continue;
        }
        if effect.removed > Certainty::No {
            losses.ending(id, old, false);
        }
        if effect.replaced > Certainty::No {
            losses.ending(id, old, true);
        }
    }
    losses.collisions();
    losses.stacks();
}

struct Losses<'l, 'm, 'a> {
    forecast: &'l Forecast<'m, 'a>,
    moves: &'l Moves,
    plan: &'l mut Plan,
}

impl<'a> Losses<'_, '_, 'a> {
    fn raise(&mut self, kind: HazardKind, id: ResourceId, message: String, remedy: String) {
        let pairing = &self.forecast.evaluated.pairing;
        let mut hazard = Hazard::new(kind, &pairing.address(id), message, remedy);
        let side = if pairing.resources[id].bodies.new.is_some() { Side::New } else { Side::Old };
        hazard.acknowledged = pairing.acknowledges(side, id, kind.name());
        self.plan.hazards.push(hazard);
    }

    fn retyped(&mut self, id: ResourceId, old: &Definition) {
        let evaluated = self.forecast.evaluated;
        let message = format!(
            "`{}` changes from {} to {} under one logical id, which CloudFormation refuses",
            evaluated.pairing.path(id),
            old.type_name,
            evaluated.definitions[id].latest().type_name,
        );
        self.raise(HazardKind::TypeChanged, id, message, "give the new resource another id".to_owned());
    }

    fn ending(&mut self, id: ResourceId, old: &Definition, replacing: bool) {
        let forecast = self.forecast;
        let pairing = &forecast.evaluated.pairing;
        // The resources inside a nested stack answer for themselves.
        let followed = pairing.resources[id]
            .nested
            .is_some_and(|template| pairing.templates[template].sides.old.is_some());
        let (fate, facts) = (forecast.fate(id, replacing), forecast.facts(old));
        self.leftovers(id, old, fate, replacing);
        if fate >= Fate::Snapshot || (followed && old.type_name == NESTED_STACK) {
            return;
        }
        let (kind, risk) = match (facts, replacing) {
            (Some(facts), _) if !facts.stateful => return,
            (Some(_), false) => (HazardKind::StatefulDeleted, "its data goes with it"),
            (Some(_), true) => (HazardKind::StatefulReplaced, "its data does not carry over"),
            (None, false) => {
                (HazardKind::UnknownDeleted, "nothing is known of its type, so it may hold data")
            }
            (None, true) => (HazardKind::UnknownChanged, "nothing is known of its type, so it may hold data"),
        };
        let effect = &forecast.effects[id];
        let event = match (replacing, if replacing { effect.replaced } else { effect.removed }) {
            (false, Certainty::Yes) => "is deleted".to_owned(),
            (false, _) => "is deleted if its condition turns false".to_owned(),
            (true, Certainty::Yes) => {
                format!("is replaced because of {}", replacing_properties(forecast, id))
            }
            (true, _) => format!("may be replaced because of {}", replacing_properties(forecast, id)),
        };
        let mut message = format!("`{}` ({}) {event}, and {risk}", pairing.path(id), old.type_name);
        if fate == Fate::FalseSnapshot {
            message.push_str("; its policy says Snapshot, but the type is not known to take one");
        }
        let keep = "`stack.entry(&handle).removal(Removal::Retain)`";
        let remedy = match self.moves.get(&id) {
            Some(&target) => self.pin(id, target),
            None if replacing => format!("undo the change, or keep the old resource with {keep}"),
            None => format!("first deploy it with {keep}: the policy that counts is the deployed one"),
        };
        self.raise(kind, id, message, remedy);
    }

    /// How to keep a resource that has only moved.
    fn pin(&self, from: ResourceId, to: ResourceId) -> String {
        let pairing = &self.forecast.evaluated.pairing;
        let (old, target) = (&pairing.resources[from], pairing.path(to));
        if old.template == pairing.resources[to].template {
            format!(
                "it seems to have moved to `{target}`; pin its id there: stack.entry(&handle).logical_id({:?})",
                old.logical_id
            )
        } else {
            format!(
                "it seems to have moved to `{target}`, in another stack, where no pinned id can follow: move it back, \
                 or deploy it with `Removal::Retain`, remove it, and adopt it with `cdk import`"
            )
        }
    }

    fn leftovers(&mut self, id: ResourceId, old: &Definition, fate: Fate, replacing: bool) {
        let facts = self.forecast.facts(old);
        // A function that names its log group makes none of its own.
        let logs_declared = old.type_name == "AWS::Lambda::Function"
            && !old.properties.select("LoggingConfig/LogGroup").is_absent();
        let mut left = Vec::new();
        match fate {
            Fate::Retained => left.push("the resource stays in the account, managed by no stack"),
            Fate::Snapshot => left.push("a snapshot stays in the account"),
            Fate::Deleted | Fate::FalseSnapshot => {}
        }
        if let Some(facts) = facts.filter(|_| fate != Fate::Retained) {
            left.extend(facts.survives_deletion.as_deref());
            left.extend(facts.leaves_behind.as_deref().filter(|_| !logs_declared));
        }
        for what in left {
            let (event, path) =
                (if replacing { "Replacing" } else { "Removing" }, self.forecast.evaluated.pairing.path(id));
            self.plan
                .notes
                .push(format!("{event} `{path}` leaves something behind: {}.", what.trim_end_matches('.')));
        }
    }

    /// CloudFormation creates before it deletes, so a name is still taken when its next bearer wants it.
    fn collisions(&mut self) {
        let forecast = self.forecast;
        let (evaluated, pairing) = (forecast.evaluated, &forecast.evaluated.pairing);
        let named = |id: ResourceId, side| {
            let definition = evaluated.definitions[id][side].as_ref()?;
            Some((definition.type_name, forecast.physical_name(definition)?))
        };
        let ids = 0..forecast.effects.len();
        let mut holders: HashMap<_, Vec<ResourceId>> = HashMap::new();
        for id in ids.clone().filter(|&id| forecast.ends(id) > Certainty::No || evaluated.lingers(id)) {
            if let Some(name) = named(id, Side::Old) {
                holders.entry(name).or_default().push(id);
            }
        }
        for id in
            ids.filter(|&id| forecast.effects[id].added || forecast.effects[id].replaced > Certainty::No)
        {
            // A name that is built from something new is a new name.
            let Some(name) =
                named(id, Side::New).filter(|(_, name)| forecast.differs(name, name) < Certainty::Yes)
            else {
                continue;
            };
            let Some(&holder) =
                holders.get(&name).and_then(|all| all.iter().find(|&&holder| self.still_holds(holder, id)))
            else {
                continue;
            };
            let definition = evaluated.definitions[id].latest();
            let properties =
                show::listed(forecast.facts(definition).into_iter().flat_map(|facts| &facts.physical_name));
            let path = pairing.path(id);
            let (message, remedy) = if holder == id {
                let verb = if forecast.effects[id].replaced == Certainty::Yes { "is" } else { "may be" };
                let cause = replacing_properties(forecast, id);
                (
                    format!(
                        "`{path}` {verb} replaced because of {cause}, and the old one still has the name that {properties} fixes"
                    ),
                    format!("change {properties} in the same update, or leave the name to CloudFormation"),
                )
            } else {
                (
                    format!(
                        "`{path}` is created while `{}` still has the name that {properties} fixes",
                        pairing.path(holder)
                    ),
                    match self.moves.get(&holder) {
                        Some(&target) if target == id => self.pin(holder, id),
                        _ => format!("change {properties}, or free the name in an earlier deployment"),
                    },
                )
            };
            self.raise(HazardKind::NameCollision, id, message, remedy);
        }
    }

    /// Whether the old `holder` still exists when `claimant` is created beside it.
    fn still_holds(&self, holder: ResourceId, claimant: ResourceId) -> bool {
        let evaluated = self.forecast.evaluated;
        let definition = evaluated.definitions[claimant].latest();
        let [from, to] = [holder, claimant].map(|id| evaluated.pairing.resources[id].template);
        let [here, mut there] =
            [from, to].map(|template| evaluated.pairing.stack_of(template).environment.clone());
        // These names are not the region's own, so a stack that changes region takes them along.
        if definition.type_name.starts_with("AWS::IAM::") || definition.type_name == "AWS::S3::Bucket" {
            there.region = None;
        }
        let deleted_first = if holder == claimant {
            self.forecast.facts(definition).is_some_and(|facts| facts.delete_then_create)
        } else {
            evaluated.pairing.deploys_before(from, to)
        };
        let stays = evaluated.lingers(holder) || self.forecast.worst_fate(holder) == Some(Fate::Retained);
        here.may_be(&there) && (stays || !deleted_first)
    }

    fn stacks(&mut self) {
        let pairing = &self.forecast.evaluated.pairing;
        let added: Vec<_> = pairing
            .stacks
            .iter()
            .filter(|stack| stack.artifacts.old.is_none())
            .map(|stack| *stack.artifacts.latest())
            .collect();
        for stack in &pairing.stacks {
            match stack.artifacts {
                Sides { old: Some(old), new: None } => {
                    let message = format!(
                        "the stack `{}` in {} is no longer in the app, but stays deployed with all its resources",
                        old.name, old.environment
                    );
                    let destroy = format!(
                        "`cdk destroy --app OLD_DIR --exclusively {}`",
                        super::stages::selector(&old.label)
                    );
                    let remedy = match added.iter().find(|new| new.label == old.label || new.name == old.name)
                    {
                        Some(new) => format!(
                            "`{}` in {} would be created beside it: restore the name and environment, or run {destroy}",
                            new.name, new.environment
                        ),
                        None => format!("put it back, or run {destroy}"),
                    };
                    self.plan.hazards.push(Hazard::new(
                        HazardKind::StackVanished,
                        &old.label,
                        message,
                        remedy,
                    ));
                }
                Sides { old: Some(old), new: Some(new) } if old.environment != new.environment => {
                    let message = format!(
                        "`{}` was in {} and is now in {}; this plan holds only if those are one place",
                        new.label, old.environment, new.environment
                    );
                    let remedy =
                        "check where the stack is deployed, or give both revisions the same environment";
                    self.plan.hazards.push(Hazard::new(
                        HazardKind::EnvironmentUnsure,
                        &new.label,
                        message,
                        remedy,
                    ));
                }
                _ => {}
            }
        }
    }
}
