//! The hazards of places that only one resource can hold: a name, a port, a route, a queue's policy.
//!
//! CloudFormation creates before it deletes. So the old holder is still there when the next one claims its place,
//! and is cleaned up afterwards. Most services refuse the claim. Some accept it, and the cleanup then erases it.

use std::collections::{HashMap, HashSet};

use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::term::Term;
use formwork_services::certainty::Certainty;
use formwork_services::places::{self, HeldPlace, OnClash, PlaceKey, PlaceReach};
use formwork_services::updates::{HeldContents, leftovers};

use super::changes::replacing_properties;
use super::deployment::resources_in;
use super::diff::Difference;
use super::forecast::Forecast;
use super::moves::Moves;
use super::pairing::{ResourceId, Side};
use super::report::{Hazard, HazardKind};
use super::{Plan, advice};

pub(super) fn assess(forecast: &Forecast, moves: &Moves, plan: &mut Plan) {
    let evaluated = forecast.evaluated;
    let ids = 0..forecast.effects.len();
    // Look only at services in which the update touches some resource.
    let service = |id: ResourceId| {
        let sides = &evaluated.definitions[id];
        sides.new.as_ref().or(sides.old.as_ref())?.type_name.rsplit_once("::").map(|(service, _)| service)
    };
    let busy: HashSet<_> = ids.clone().filter(|&id| forecast.is_touched(id)).filter_map(service).collected();
    let ids: Vec<_> = ids.filter(|&id| service(id).is_some_and(|service| busy.contains(service))).collected();
    let mut collisions = Collisions { forecast, moves, holders: HashMap::new() };
    for &id in &ids {
        for place in collisions.places(id, Side::Old) {
            collisions.holders.entry(place.key.clone()).or_default().push((id, place));
        }
    }
    if !collisions.holders.is_empty() {
        plan.hazards.add_all(ids.iter().filter_map(|&id| collisions.hazard(id)));
    }
    plan.hazards.extend(log_groups(forecast));
}

struct Collisions<'l, 'm, 'a> {
    forecast: &'l Forecast<'m, 'a>,
    moves: &'l Moves,
    /// For each place, the deployed resources that hold it.
    holders: HashMap<PlaceKey<'a>, Vec<(ResourceId, HeldPlace<'a>)>>,
}

impl<'a> Collisions<'_, '_, 'a> {
    fn places(&self, id: ResourceId, side: Side) -> Vec<HeldPlace<'a>> {
        let Some(definition) = &self.forecast.evaluated.definitions[id][side] else { return Vec::new() };
        // `Properties` is a single intrinsic function, so the resource's places are unknown.
        if definition.properties.entries().is_empty() && !definition.properties.is_absent() {
            return Vec::new();
        }
        let port_of = |value: &Term<'a>| self.database_port(value, side);
        places::held_by(
            definition.type_name,
            &definition.properties,
            &port_of,
            self.forecast.facts(definition),
        )
    }

    /// Resolves a database's `Endpoint.Port` to its number, so that a rule holds the same place whether it
    /// gives the attribute or the number.
    fn database_port(&self, value: &Term<'a>, side: Side) -> Option<Term<'a>> {
        let &Term::Attribute(id, "Endpoint.Port") = value else { return None };
        let database = self.forecast.evaluated.definitions[id.0][side].as_ref()?;
        places::database_port(database.type_name, &database.properties)
    }

    fn hazard(&self, claimant: ResourceId) -> Option<Hazard> {
        self.places(claimant, Side::New).iter().find_map(|place| {
            let holders = self.holders.get(&place.key)?;
            // If part of the key gets a new value, as the id of a replaced parent does,
            // nothing holds the place yet.
            if place.key.parts.iter().any(|part| self.forecast.differs(part, part) == Certainty::Yes) {
                return None;
            }
            let mut holders = holders.iter().filter(|(_, held)| held.overlaps(place)).map(|(id, _)| *id);
            let is_new_here = self.forecast.is_created(claimant) || !holders.clone().any(|id| id == claimant);
            let mut hazard = holders.find_map(|holder| match place.rule.on_clash {
                _ if !self.share_a_scope(holder, claimant, place) => None,
                OnClash::Overwrites => self.erasure(holder, claimant, place),
                OnClash::Refused if !is_new_here => None,
                OnClash::Refused if holder == claimant => self.with_itself(claimant, place),
                OnClash::Refused => self.with_another(holder, claimant, place),
            })?;
            hazard.message += if place.has_source { "" } else { " (no source confirms this rule)" };
            Some(self.forecast.by_rule(hazard, claimant, &place.rule.name))
        })
    }

    fn share_a_scope(&self, holder: ResourceId, claimant: ResourceId, place: &HeldPlace) -> bool {
        let pairing = &self.forecast.evaluated.pairing;
        let [here, mut there] =
            [holder, claimant].map(|id| pairing.stack_of(pairing.resources[id].template).environment.clone());
        there.region = there.region.filter(|_| place.reach == PlaceReach::Region);
        place.reach == PlaceReach::Global || here.may_be(&there)
    }

    fn deploys_before(&self, first: ResourceId, then: ResourceId) -> bool {
        let pairing = &self.forecast.evaluated.pairing;
        pairing.deploys_before(pairing.resources[first].template, pairing.resources[then].template)
    }

    /// The advice to pin the logical id if `claimant` is just `holder` under a new id, else `otherwise`.
    fn pin_or(&self, holder: ResourceId, claimant: ResourceId, otherwise: String) -> String {
        let evaluated = self.forecast.evaluated;
        let effects = &self.forecast.effects;
        let type_of = |id: ResourceId| evaluated.definitions[id].latest().type_name;
        let has_moved = effects[holder].removed == Certainty::Yes
            && effects[claimant].added
            && type_of(holder) == type_of(claimant)
            && self.moves.target(holder).is_none_or(|target| target == claimant);
        if has_moved { advice::pin(&evaluated.pairing, holder, &[claimant]) } else { otherwise }
    }

    fn erasure(&self, holder: ResourceId, claimant: ResourceId, place: &HeldPlace) -> Option<Hazard> {
        let forecast = self.forecast;
        let is_deleted = forecast.ends(holder) > Certainty::No && !forecast.is_retained(holder);
        let is_written_later = forecast.is_touched(claimant) && self.deploys_before(holder, claimant);
        (holder != claimant && is_deleted && !is_written_later).then(|| {
            let old = forecast.evaluated.pairing.path(holder);
            let event =
                format!("is erased when the old `{old}` is cleaned up, since both hold {}", place.rule.what);
            let remedy =
                format!("first deploy `{old}` with a Retain policy, so that its cleanup erases nothing");
            forecast.hazard(HazardKind::CleanupErases, claimant, event, self.pin_or(holder, claimant, remedy))
        })
    }

    fn with_itself(&self, id: ResourceId, place: &HeldPlace) -> Option<Hazard> {
        let forecast = self.forecast;
        let effect = &self.forecast.effects[id];
        let definition = forecast.evaluated.definitions[id].latest();
        // If only the properties of the place may replace the resource, it cannot collide with itself: either
        // it gets another place, or it is not replaced.
        let is_only_the_place = |(difference, replaces): &(Difference, Certainty)| {
            *replaces == Certainty::No
                || ((difference.certainty == Certainty::Maybe || difference.through.is_some())
                    && place.properties.iter().any(|path| difference.is_within(path)))
        };
        let is_deleted_first = forecast.facts(definition).is_some_and(|facts| facts.delete_then_create)
            && !forecast.is_retained(id);
        if effect.retyped || is_deleted_first || effect.properties.iter().all(is_only_the_place) {
            return None;
        }
        let is_sure = effect.replaced == Certainty::Yes;
        let property = place.properties.first()?;
        let event = format!(
            "{} replaced because of {}, while the old one still holds {}, by `{property}`",
            if is_sure { "is" } else { "may be" },
            replacing_properties(forecast, id),
            place.rule.what,
        );
        let remedy = match forecast.contents(definition) {
            _ if !is_sure => advice::ASK_A_CHANGE_SET.to_owned(),
            HeldContents::Nothing => {
                format!(
                    "change `{property}` to one that is free, in the same update; or remove the resource first"
                )
            }
            _ => format!("undo the change: with another `{property}` it would go through, and start empty"),
        };
        Some(forecast.hazard(HazardKind::NameCollision, id, event, remedy))
    }

    fn with_another(
        &self,
        holder: ResourceId,
        claimant: ResourceId,
        place: &HeldPlace<'a>,
    ) -> Option<Hazard> {
        let forecast = self.forecast;
        let evaluated = self.forecast.evaluated;
        let keeps_it = self.places(holder, Side::New).iter().any(|held| held.overlaps(place));
        let (verb, is_free) = if evaluated.lingers(holder) {
            ("still holds", false)
        } else if keeps_it || forecast.effects[holder].removed == Certainty::Maybe {
            // Two resources under different conditions may never exist at the same time.
            let definitions =
                |id: ResourceId| evaluated.definitions[id].old.iter().chain(&evaluated.definitions[id].new);
            let conditions =
                |id| definitions(id).last().map(|it| &it.conditions).filter(|all| !all.is_empty());
            (
                "still holds",
                keeps_it && conditions(holder).zip(conditions(claimant)).is_some_and(|(a, b)| a != b),
            )
        } else if forecast.ends(holder) > Certainty::No {
            ("still holds", self.deploys_before(holder, claimant) && !forecast.is_retained(holder))
        } else {
            // The holder gives the place up by an update in place.
            // That is soon enough if the claimant waits for it.
            ("may still hold", self.deploys_before(holder, claimant) || self.waits_for(claimant, holder))
        };
        let property = place.properties.first().filter(|_| !is_free)?;
        let event = format!("wants {}, which `{}` {verb}", place.rule.what, evaluated.pairing.path(holder));
        let remedy = match forecast.contents(evaluated.definitions[claimant].latest()) {
            HeldContents::Nothing => {
                format!("change `{property}`, or free the place in an earlier deployment")
            }
            _ => format!("undo the change; or, if it is meant to start empty, change `{property}`"),
        };
        Some(forecast.hazard(
            HazardKind::NameCollision,
            claimant,
            event,
            self.pin_or(holder, claimant, remedy),
        ))
    }

    fn waits_for(&self, id: ResourceId, other: ResourceId) -> bool {
        let evaluated = self.forecast.evaluated;
        let resources = &self.forecast.evaluated.pairing.resources;
        let definition = evaluated.definitions[id].latest();
        let is_named =
            definition.entry.get("DependsOn").items().contains(&Term::from(resources[other].logical_id));
        (is_named && resources[id].template == resources[other].template)
            || resources_in(&definition.properties).contains(&other)
    }
}

/// Finds new log groups whose name is taken,
/// because a deployed function has already created that group itself.
fn log_groups(forecast: &Forecast) -> Vec<Hazard> {
    let evaluated = forecast.evaluated;
    let pairing = &forecast.evaluated.pairing;
    let function = |id: ResourceId, side| {
        let definition = evaluated.definitions[id][side].as_ref()?;
        leftovers::function_of_log_group(definition.type_name, &definition.properties)
    };
    let ids = 0..forecast.effects.len();
    let added = ids.clone().filter(|&id| forecast.effects[id].added);
    let mut wanted: HashMap<_, _> = added.filter_map(|id| Some((function(id, Side::New)?, id))).collected();
    if wanted.is_empty() {
        return Vec::new();
    }
    // A log group that the old app declares is covered by the ordinary check of places.
    for name in ids.clone().filter_map(|id| function(id, Side::Old)) {
        wanted.remove(&name);
    }
    let hazard = |id: ResourceId| {
        let old = evaluated.definitions[id]
            .old
            .as_ref()
            .filter(|_| forecast.effects[id].replaced < Certainty::Yes)?;
        let name = leftovers::self_logging_function(old.type_name, &old.properties)?;
        let by_reference = Term::Attribute(ElementId(id), "Ref");
        let group = *wanted.get(name).or_else(|| wanted.get(&by_reference))?;
        let event =
            format!("has the name of the group that `{}` made for itself, if it ever ran", pairing.path(id));
        let remedy = "give it another name and point the function's `LoggingConfig` at it, or adopt the group with `formwork deploy --adopt`";
        Some(forecast.hazard(HazardKind::NameCollision, group, event, remedy.to_owned()))
    };
    ids.filter_map(hazard).collected()
}
