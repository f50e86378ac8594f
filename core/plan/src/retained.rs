//! The hazard of access that outlives its removal, because a policy keeps the resource that gives it.

use std::collections::HashSet;

use formwork_cfn::collecting::{Collected, OrEmpty};
use formwork_cfn::term::Term;
use formwork_services::certainty::Certainty;
use formwork_services::places::{self, OnClash, PlaceKey};
use formwork_services::updates::HeldContents;
use formwork_services::updates::access::{self, Standing};

use super::Plan;
use super::deployment::resources_in;
use super::evaluated::ResourceRevision;
use super::forecast::Forecast;
use super::handlers::Handlers;
use super::pairing::{ResourceId, Side};
use super::report::HazardKind;

pub(super) fn assess(forecast: &Forecast, plan: &mut Plan) {
    let ids = 0..forecast.effects.len();
    let retained: Vec<_> = ids.clone().filter(|&id| forecast.is_retained(id)).collected();
    if retained.is_empty() {
        return;
    }
    let old = |id: ResourceId| forecast.evaluated.definitions[id].old.as_ref();
    let leftovers = Leftovers {
        forecast,
        handlers: Handlers::new(forecast),
        overwritten: ids.flat_collected(|id| shared_places(forecast, id, Side::New)).into_iter().collected(),
        in_use: retained
            .iter()
            .filter_map(|&id| old(id))
            .flat_collected(|it| resources_in(&it.properties))
            .into_iter()
            .collected(),
    };
    for id in retained {
        let Some(activity) = old(id).and_then(|old| leftovers.activity(id, old)) else { continue };
        let (event, remedy) = if forecast.effects[id].removed > Certainty::No {
            (
                format!("is removed, but its deployed policy retains it, so it still {activity}"),
                "first deploy it without Retain, or without what it grants: the policy that counts is the deployed one",
            )
        } else {
            (
                format!("is replaced, but its policy retains the old one, which still {activity}"),
                "take Retain out of its `UpdateReplacePolicy`",
            )
        };
        plan.hazards.push(forecast.hazard(HazardKind::AccessRetained, id, event, remedy.to_owned()));
    }
}

/// The places of a resource that the next one to claim them writes over, such as the policy of a queue.
fn shared_places<'a>(forecast: &Forecast<'_, 'a>, id: ResourceId, side: Side) -> Vec<PlaceKey<'a>> {
    let Some(definition) = &forecast.evaluated.definitions[id][side] else { return Vec::new() };
    let held =
        places::held_by(definition.type_name, &definition.properties, &|_| None, forecast.facts(definition));
    held.into_iter()
        .filter(|place| place.rule.on_clash == OnClash::Overwrites)
        .map(|place| place.key)
        .collected()
}

struct Leftovers<'l, 'm, 'a> {
    forecast: &'l Forecast<'m, 'a>,
    handlers: Handlers<'l, 'm, 'a>,
    overwritten: HashSet<PlaceKey<'a>>,
    /// What the retained resources refer to.
    in_use: HashSet<ResourceId>,
}

impl<'a> Leftovers<'_, '_, 'a> {
    /// What the resource goes on doing, if anything.
    fn activity(&self, id: ResourceId, old: &ResourceRevision<'a>) -> Option<&'static str> {
        const GRANTS: &str = "grants access";
        let forecast = self.forecast;
        // Skip a resource that holds something and is only replaced: that is a hazard already.
        if forecast.effects[id].removed == Certainty::No && forecast.contents(old) != HeldContents::Nothing {
            return None;
        }
        if let Some(handler) = self.handlers.get(id, Side::Old) {
            let is_alone =
                handler.known.notifies.is_some() && self.handlers.other_notifiers(&handler).is_empty();
            let has_bucket = !handler.target.is_some_and(|bucket| forecast.is_deleted(bucket));
            return (is_alone && has_bucket).then_some("sends the bucket's events");
        }
        let activity = match access::standing(old.type_name, &old.properties)? {
            Standing::Grants => GRANTS,
            Standing::Routes => "passes traffic on",
            Standing::Triggers => "sets off its target",
            Standing::GrantsIfInUse => return self.in_use.contains(&id).then_some(GRANTS),
            Standing::Admits(principals) => {
                return principals.iter().any(|principal| self.is_grantee(id, principal)).then_some(GRANTS);
            }
        };
        let places = shared_places(forecast, id, Side::Old);
        let has_heir = !places.is_empty() && places.iter().all(|place| self.overwritten.contains(place));
        (!has_heir && !self.loses_its_subject(old)).then_some(activity)
    }

    /// Whether the resources that `old` applies to are deleted,
    /// such as a permission's function or all of a policy's roles.
    fn loses_its_subject(&self, old: &ResourceRevision) -> bool {
        let is_deleted = |&id: &ResourceId| self.forecast.is_deleted(id);
        let all_deleted = |term: &Term| {
            let ids = resources_in(term);
            !ids.is_empty() && ids.iter().all(is_deleted)
        };
        let fixed = self.forecast.facts(old).map(|facts| &facts.create_only).or_empty();
        let is_lost = |path: &str| all_deleted(&old.properties.select(path));
        fixed.iter().any(|path| is_lost(path)) || access::SUBJECTS.iter().any(|path| is_lost(path))
    }

    /// Whether a principal is anyone but the resource's own account, and is still there after the update.
    fn is_grantee(&self, id: ResourceId, principal: &Term) -> bool {
        let ids = resources_in(principal);
        if !ids.is_empty() {
            return !ids.iter().all(|&other| self.forecast.is_deleted(other));
        }
        let pairing = &self.forecast.evaluated.pairing;
        let account = pairing.stack_of(pairing.resources[id].template).environment.account.as_deref();
        let account = account.unwrap_or("ACCOUNT");
        let own = Term::Pseudo("AWS::AccountId");
        let pieces = principal.pieces().iter();
        let text: String =
            pieces.filter_map(|it| if *it == own { Some(account) } else { it.text() }).collected();
        text != account && !text.ends_with(&format!(":{account}:root"))
    }
}
