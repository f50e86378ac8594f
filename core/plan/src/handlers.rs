//! The hazards of known custom resources, whose handlers erase or overwrite what another resource holds.

use std::collections::HashMap;

use formwork_cfn::collecting::{Collected, OrEmpty};
use formwork_cfn::term::Term;
use formwork_services::certainty::Certainty;
use formwork_services::custom_resources::{Erasure, KnownResource, Pruning};

use super::evaluated::ResourceRevision;
use super::forecast::Forecast;
use super::pairing::{ResourceId, Side};
use super::report::{Hazard, HazardKind};
use super::{Plan, advice, show};

pub(super) fn assess(forecast: &Forecast, plan: &mut Plan) {
    let handlers = Handlers::new(forecast);
    for id in (0..forecast.effects.len()).filter(|&id| forecast.is_touched(id)) {
        if let Some(old) = handlers.get(id, Side::Old) {
            handlers.erasure(&old, plan);
            handlers.stale_exports(&old, plan);
        }
        if let Some(new) = handlers.get(id, Side::New) {
            handlers.pruning(&new, plan);
        }
        handlers.notifications(id, plan);
    }
}

/// One revision of a known custom resource.
pub(super) struct Handler<'m, 'a> {
    id: ResourceId,
    pub known: &'static KnownResource,
    properties: &'m Term<'a>,
    /// The resource of the app that it acts on.
    pub target: Option<ResourceId>,
    /// A name for the target that is the same however the properties refer to it.
    target_name: Term<'a>,
}

pub(super) struct Handlers<'l, 'm, 'a> {
    forecast: &'l Forecast<'m, 'a>,
    /// The known custom resources, keyed by side and by `target_name`.
    by_target: HashMap<(usize, Term<'a>), Vec<ResourceId>>,
}

impl<'l, 'm, 'a> Handlers<'l, 'm, 'a> {
    pub fn new(forecast: &'l Forecast<'m, 'a>) -> Self {
        let mut handlers = Self { forecast, by_target: HashMap::new() };
        for id in 0..forecast.effects.len() {
            for side in [Side::Old, Side::New] {
                if let Some(handler) = handlers.get(id, side) {
                    handlers.by_target.entry((side as usize, handler.target_name)).or_default().push(id);
                }
            }
        }
        handlers
    }

    fn definition(&self, id: ResourceId, side: Side) -> Option<&'m ResourceRevision<'a>> {
        let evaluated = self.forecast.evaluated;
        evaluated.definitions[id][if evaluated.lingers(id) { Side::Old } else { side }].as_ref()
    }

    pub fn get(&self, id: ResourceId, side: Side) -> Option<Handler<'m, 'a>> {
        let definition = self.definition(id, side)?;
        let known = self.forecast.knowledge(definition).custom?;
        let properties = &definition.properties;
        let named = properties.get(&known.target);
        let target = if let Term::Attribute(target, _) = named { Some(target.0) } else { None };
        let fixed = target.and_then(|it| self.forecast.physical_name(self.definition(it, side)?));
        let target_name = fixed.map_or_else(|| named.clone(), |name| name.items()[0].clone());
        Some(Handler { id, known, properties, target, target_name })
    }

    /// The custom resources of one side that act on the same target as `handler`, itself included.
    fn beside(&self, handler: &Handler<'m, 'a>, side: Side) -> impl Iterator<Item = Handler<'m, 'a>> {
        let ids = self.by_target.get(&(side as usize, handler.target_name.clone()));
        ids.or_empty().iter().filter_map(move |&id| self.get(id, side))
    }

    fn shown_target(&self, handler: &Handler) -> String {
        let pairing = &self.forecast.evaluated.pairing;
        match handler.target {
            Some(target) => format!("`{}`", pairing.path(target)),
            None => show::value(pairing, &handler.target_name),
        }
    }

    fn erasure(&self, old: &Handler<'m, 'a>, plan: &mut Plan) {
        let forecast = self.forecast;
        let id = old.id;
        let Some(erasure) = &old.known.on_deletion else { return };
        // If the target is deleted too, its own deletion is what gets assessed.
        if old.target.is_some_and(|target| forecast.is_deleted(target)) {
            return;
        }
        let is_deleted = forecast.ends(id) > Certainty::No && !forecast.is_retained(id);
        let mut differences = forecast.effects[id].properties.iter();
        let moves = differences.any(|(it, _)| erasure.or_change_of.iter().any(|path| it.is_within(path)))
            && self.get(id, Side::New).is_some_and(|new| erasure.when.may_hold(new.properties));
        let (how, remedy) = if moves {
            ("turns to another place, and erases", "undo the change".to_owned())
        } else if is_deleted && erasure.when.may_hold(old.properties) && self.tags_allow(old, erasure) {
            let untag =
                erasure.if_tagged.as_ref().map(|tag| format!("take the tag `{tag}` off its target; or "));
            let retain = advice::retain_first(&forecast.evaluated.pairing);
            ("is deleted, which erases", untag.unwrap_or_default() + &retain)
        } else {
            return;
        };
        let event = format!("{how} {} of {}", erasure.erases, self.shown_target(old));
        plan.hazards.push(forecast.hazard(HazardKind::DestroyedInPlace, id, event, remedy));
    }

    /// Whether the target's tags may let the handler erase it. The handler reads them during the cleanup, so
    /// a target that stays has its new tags by then.
    fn tags_allow(&self, old: &Handler, erasure: &Erasure) -> bool {
        let side = |target| if self.forecast.ends(target) > Certainty::No { Side::Old } else { Side::New };
        let Some(target) = old.target.and_then(|it| self.definition(it, side(it))) else { return true };
        let keys = target.properties.select("Tags/*/Key");
        let has = |tag: &str| keys.any(&mut |key| key.text().is_some_and(|key| key.starts_with(tag)));
        let is_literal = keys.is_absent() || matches!(keys, Term::List(_));
        erasure.if_tagged.as_deref().is_none_or(|tag| has(tag) || !is_literal)
            && !erasure.unless_tagged.as_deref().is_some_and(has)
    }

    fn pruning(&self, new: &Handler<'m, 'a>, plan: &mut Plan) {
        let forecast = self.forecast;
        let Some(reach) = Reach::of(new) else { return };
        let is_empty = |bucket: ResourceId| {
            forecast.effects[bucket].added || forecast.effects[bucket].replaced == Certainty::Yes
        };
        let was_pruned = || {
            let mut earlier = self.beside(new, Side::Old).filter_map(|old| Reach::of(&old));
            earlier.any(|old| old.covers(&reach))
        };
        let pairing = &forecast.evaluated.pairing;
        let place = match reach.prefix.text() {
            Some("") => self.shown_target(new),
            _ => format!("{} under {}", self.shown_target(new), show::value(pairing, &reach.prefix)),
        };
        if new.target.is_some_and(is_empty) || was_pruned() {
            let path = pairing.path(new.id);
            plan.notes.push(format!("`{path}` deletes every object in {place} that is not among its files."));
            return;
        }
        let event = format!("begins to delete every object in {place} that is not among its files");
        let remedy = "give it a prefix of its own, or have it keep other objects".to_owned();
        let mut hazard = forecast.hazard(HazardKind::DestroyedInPlace, new.id, event, remedy);
        hazard.id += &format!("/{}", reach.rule.prefix);
        plan.hazards.push(hazard);
    }

    /// The other custom resources that send a bucket's events somewhere after the update.
    pub fn other_notifiers(&self, handler: &Handler<'m, 'a>) -> Vec<ResourceId> {
        let others = self.beside(handler, Side::New).filter(|it| it.id != handler.id);
        let own = handler.target.filter(|&bucket| {
            let bucket = self.definition(bucket, Side::New);
            bucket.is_some_and(|it| !it.properties.get("NotificationConfiguration").is_absent())
        });
        others.filter(|it| it.known.notifies.is_some()).map(|it| it.id).chain(own).collected()
    }

    /// The CDK's handler writes a bucket's whole configuration, and an empty one when it is deleted.
    fn notifications(&self, id: ResourceId, plan: &mut Plan) {
        let forecast = self.forecast;
        let pairing = &self.forecast.evaluated.pairing;
        let is_removed = forecast.effects[id].removed > Certainty::No;
        let Some(handler) = self.get(id, if is_removed { Side::Old } else { Side::New }) else { return };
        let overwrites = handler.known.notifies.as_ref().and_then(|it| it.overwrites.as_ref());
        if !overwrites.is_some_and(|when| when.may_hold(handler.properties)) || forecast.is_retained(id) {
            return;
        }
        let template = |id: ResourceId| pairing.resources[id].template;
        let is_written_later =
            |other| forecast.is_touched(other) && pairing.deploys_before(template(id), template(other));
        let path = pairing.path(id);
        let bucket = self.shown_target(&handler);
        for other in self.other_notifiers(&handler).into_iter().filter(|&other| !is_written_later(other)) {
            let (kind, event, remedy) = if is_removed {
                (
                    HazardKind::CleanupErases,
                    format!(
                        "when the old `{path}` is cleaned up, which empties all notifications of {bucket}"
                    ),
                    format!("first deploy `{path}` with a Retain policy, so that its cleanup erases nothing"),
                )
            } else {
                (
                    HazardKind::DestroyedInPlace,
                    format!("to `{path}`, which writes over all notifications of {bucket}"),
                    "declare all notifications of the bucket in one of the two".to_owned(),
                )
            };
            plan.hazards.push(forecast.hazard(
                kind,
                other,
                format!("loses its notifications {event}"),
                remedy,
            ));
        }
    }

    /// Reports changed values that never reach another region: the CDK's cross-region writer does not update
    /// a value that it has written.
    fn stale_exports(&self, old: &Handler<'m, 'a>, plan: &mut Plan) {
        let (Some(path), Some(new)) = (&old.known.writes_once, self.get(old.id, Side::New)) else { return };
        let [before, after] = [old, &new].map(|handler| handler.properties.select(path));
        let changed = before.entries().iter().filter(|(name, value)| {
            !after.get(name).is_absent() && self.forecast.differs(value, after.get(name)) > Certainty::No
        });
        let names = show::listed(changed.map(|(name, _)| name));
        if !names.is_empty() {
            let event = format!("does not pass a new value of {names} on to the stacks that read it");
            let remedy = "give the resource that is read another id, so that its value goes under a new name";
            let hazard = self.forecast.hazard(HazardKind::ExportChanged, old.id, event, remedy.to_owned());
            plan.hazards.push(Hazard { cured_by_stages: false, ..hazard });
        }
    }
}

/// The part of a bucket that an upload prunes.
struct Reach<'a> {
    rule: &'static Pruning,
    prefix: Term<'a>,
    spared: Term<'a>,
    not_spared: Term<'a>,
}

impl<'a> Reach<'a> {
    fn of(handler: &Handler<'_, 'a>) -> Option<Self> {
        let rule = handler.known.prunes.as_ref().filter(|rule| rule.when.may_hold(handler.properties))?;
        let list =
            |path: &Option<String>| path.as_ref().map_or(Term::Absent, |it| handler.properties.select(it));
        let prefix = match handler.properties.get(&rule.prefix) {
            Term::Absent => Term::from(""),
            given if given.text() == Some("/") => Term::from(""),
            given => given.clone(),
        };
        Some(Self { rule, prefix, spared: list(&rule.spared), not_spared: list(&rule.not_spared) })
    }

    /// Whether all that `new` prunes was pruned by this one already.
    fn covers(&self, new: &Self) -> bool {
        let starts = |text: &Term, start: &Term| {
            text == start
                || start.text() == Some("")
                || text.pieces()[0]
                    .text()
                    .zip(start.text())
                    .is_some_and(|(text, start)| text.starts_with(start))
        };
        // A spared prefix that lies outside the new prefix no longer needs sparing. That does not hold for a
        // pattern, which may match anywhere.
        let is_out_of_reach = |spared: &Term| {
            let is_prefix = self.rule.not_spared.is_none() && spared.text().and(new.prefix.text()).is_some();
            is_prefix && !starts(spared, &new.prefix) && !starts(&new.prefix, spared)
        };
        // Two uploads may share a prefix, each spared by an item of its own, so equal items are counted.
        let count = |list: &Term<'a>, item: &Term<'a>| list.items().iter().filter(|it| *it == item).count();
        let all_in = |these: &Term<'a>, those: &Term<'a>, is_excused: &dyn Fn(&Term<'a>) -> bool| {
            these == those
                || these.is_absent()
                || (matches!(these, Term::List(_))
                    && these
                        .items()
                        .iter()
                        .all(|item| count(those, item) >= count(these, item) || is_excused(item)))
        };
        starts(&new.prefix, &self.prefix)
            && all_in(&self.spared, &new.spared, &is_out_of_reach)
            && (self.spared.is_absent() || all_in(&new.not_spared, &self.not_spared, &|_| false))
    }
}
