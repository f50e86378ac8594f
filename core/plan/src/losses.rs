//! The hazards of a resource that ends: lost data, an empty one in its place, and what stays behind.
//!
//! Losing the use of data is as much a hazard as losing the data. So a policy that keeps the old resource makes only
//! a plain removal safe, never a replacement or a move.

use formwork_cfn::collecting::Grow;
use formwork_cfn::type_names::NESTED_STACK;
use formwork_services::certainty::Certainty;
use formwork_services::updates::{self, Consequence, HeldContents};

use super::changes::replacing_properties;
use super::evaluated::ResourceRevision;
use super::forecast::{Fate, Forecast};
use super::moves::Moves;
use super::pairing::{ResourceId, Sides};
use super::report::HazardKind;
use super::{Plan, advice, show};

pub(super) fn assess(forecast: &Forecast, moves: &Moves, plan: &mut Plan) {
    let mut losses = Losses { forecast, moves, plan };
    for (id, effect) in forecast.effects.iter().enumerate() {
        let Some(old) = &forecast.evaluated.definitions[id].old else { continue };
        if effect.retyped {
            losses.retyped(id, old);
            continue;
        }
        if effect.removed > Certainty::No {
            losses.removal(id, old);
        }
        if effect.replaced > Certainty::No {
            losses.replacement(id, old);
        }
        if old.type_name == NESTED_STACK {
            losses.unseen_template(id);
        }
    }
}

struct Losses<'l, 'm, 'a> {
    forecast: &'l Forecast<'m, 'a>,
    moves: &'l Moves,
    plan: &'l mut Plan,
}

impl Losses<'_, '_, '_> {
    fn raise(&mut self, kind: HazardKind, id: ResourceId, event: String, remedy: String) {
        self.plan.hazards.push(self.forecast.hazard(kind, id, event, remedy));
    }

    fn retyped(&mut self, id: ResourceId, old: &ResourceRevision) {
        let event =
            format!("was a {} under the same logical id, which CloudFormation refuses", old.type_name);
        self.raise(HazardKind::TypeChanged, id, event, "give the new resource another id".to_owned());
    }

    /// Whether each assembly has the template that a stack resource deploys.
    fn is_followed(&self, id: ResourceId) -> Sides<bool> {
        let pairing = &self.forecast.evaluated.pairing;
        let nested = pairing.resources[id].nested.map(|nested| &pairing.templates[nested].sides);
        Sides::from_fn(|side| nested.is_some_and(|sides| sides[side].is_some()))
    }

    /// Whether a resource in this deployed nested stack, at any depth, holds anything.
    fn holds_anything(&self, id: ResourceId) -> bool {
        let evaluated = self.forecast.evaluated;
        let Some(nested) = evaluated.pairing.resources[id].nested.filter(|_| self.is_followed(id).old) else {
            let old = &evaluated.definitions[id].old;
            return old.as_ref().is_some_and(|old| self.forecast.contents(old) != HeldContents::Nothing);
        };
        evaluated.pairing.templates[nested].resources.values().any(|&inner| self.holds_anything(inner))
    }

    fn removal(&mut self, id: ResourceId, old: &ResourceRevision) {
        let forecast = self.forecast;
        let pairing = &self.forecast.evaluated.pairing;
        let fate = forecast.fate(id, false);
        let contents = forecast.contents(old);
        self.leftovers(id, old, fate, "Removing");
        // The resources inside a nested stack are assessed one by one,
        // unless the stack is retained and keeps them untouched.
        let is_answered = self.is_followed(id).old && !(fate == Fate::Retained && self.holds_anything(id));
        if contents == HeldContents::Nothing || is_answered {
            return;
        }
        let successors = self.moves.candidates(id);
        let remedy = match successors {
            [] if fate >= Fate::Snapshot => return,
            [] => advice::retain_first(pairing),
            _ => advice::pin(pairing, id, successors),
        };
        let (kind, event) = if fate >= Fate::Snapshot {
            let successors = show::listed(successors.iter().map(|&id| pairing.path(id)));
            let event =
                format!("gives way to {successors}, which {}; {}", lack(contents), survivor(fate, contents));
            (HazardKind::StatefulMoved, event)
        } else {
            let when = if forecast.effects[id].removed == Certainty::Yes {
                ""
            } else {
                " if its condition turns false"
            };
            let is_unknown = contents == HeldContents::Unknown;
            let kind = if is_unknown { HazardKind::UnknownDeleted } else { HazardKind::StatefulDeleted };
            (kind, format!("is deleted{when}, and {}", survivor(fate, contents)))
        };
        self.raise(kind, id, event, remedy);
    }

    fn replacement(&mut self, id: ResourceId, old: &ResourceRevision) {
        let forecast = self.forecast;
        let effect = &self.forecast.effects[id];
        let fate = forecast.fate(id, true);
        let contents = forecast.contents(old);
        let is_sure = effect.replaced == Certainty::Yes;
        self.leftovers(id, old, fate, if is_sure { "Replacing" } else { "If it comes to that, replacing" });
        let kind = match contents {
            HeldContents::Nothing => return,
            HeldContents::Unknown => HazardKind::UnknownChanged,
            HeldContents::Data | HeldContents::Identity => HazardKind::StatefulReplaced,
        };
        let mut event = format!(
            "{} replaced because of {}, and {}. The new one {}",
            if is_sure { "is" } else { "may be" },
            replacing_properties(forecast, id),
            survivor(fate, contents),
            lack(contents),
        );
        let differences = effect.properties.iter().map(|(difference, _)| difference);
        let unknown = show::listed(differences.filter_map(|it| forecast.unknown_property(old, it)));
        if !is_sure && !unknown.is_empty() {
            event += &format!(". Formwork's schema of the type lacks {unknown}");
        }
        let replacing =
            effect.findings.iter().filter(|finding| finding.rule.outcome == Consequence::Replaces);
        let remedy = match replacing.filter_map(|finding| finding.rule.fix).next() {
            Some(fix) => fix.to_owned(),
            None if contents == HeldContents::Unknown => advice::ASK_ITS_PROVIDER.to_owned(),
            None if is_sure => advice::UNDO_OR_MIGRATE.to_owned(),
            None => advice::ASK_A_CHANGE_SET.to_owned(),
        };
        self.raise(kind, id, event, remedy);
    }

    /// Handles a nested stack that gets another template or other parameters,
    /// when the plan lacks its old or its new template.
    fn unseen_template(&mut self, id: ResourceId) {
        let followed = self.is_followed(id);
        let effect = &self.forecast.effects[id];
        let is_redeployed = effect.properties.iter().any(|(difference, _)| {
            ["TemplateURL", "TemplateBody", "Parameters"].iter().any(|key| difference.is_within(key))
        });
        if !is_redeployed || (followed.old && followed.new) {
            return;
        }
        let unseen = match (followed.old, followed.new) {
            (false, true) => "its deployed template is",
            (true, false) => "its new template is",
            _ => "its templates are",
        };
        let event =
            format!("changes, and {unseen} not at hand: whatever the new one lacks is deleted unseen");
        let remedy =
            "compare the two templates with `formwork plan --from OLD --to NEW`, then accept this hazard";
        self.raise(HazardKind::UnknownChanged, id, event, remedy.to_owned());
    }

    fn leftovers(&mut self, id: ResourceId, old: &ResourceRevision, fate: Fate, event: &str) {
        let mut left = Vec::new();
        match fate {
            Fate::Retained => left.push("the resource stays in the account, managed by no stack"),
            Fate::Snapshot => left.push("a snapshot stays in the account"),
            Fate::Deleted | Fate::FalseSnapshot => {}
        }
        let knowledge = self.forecast.knowledge(old);
        if let Some(facts) = knowledge.facts.as_ref().filter(|_| fate != Fate::Retained) {
            let applies = |_: &&str| {
                fate != Fate::Snapshot && !updates::leaves_nothing_behind(old.type_name, &old.properties)
            };
            left.add_all(facts.survives_deletion.as_deref());
            left.add_all(facts.leaves_behind.as_deref().filter(applies));
        }
        let path = || self.forecast.evaluated.pairing.path(id);
        for what in left {
            self.plan.notes.push(format!(
                "{event} `{}` leaves something behind: {}.",
                path(),
                what.trim_end_matches('.')
            ));
        }
        for rule in knowledge.rules.on_deletion(old.revision()).iter().filter(|_| fate != Fate::Retained) {
            self.plan.notes.push(format!("{event} `{}`: {}. [{}]", path(), rule.why, rule.name));
        }
    }
}

/// What is wrong with the resource that takes an old one's place.
fn lack(contents: HeldContents) -> &'static str {
    match contents {
        HeldContents::Identity => "has another identity",
        HeldContents::Unknown => "may start empty",
        HeldContents::Data | HeldContents::Nothing => "starts empty",
    }
}

/// What is left of the old resource.
fn survivor(fate: Fate, contents: HeldContents) -> &'static str {
    match (fate, contents) {
        (Fate::Retained, _) => "it stays in the account as it is, but the app no longer uses it",
        (Fate::Snapshot, _) => "only a snapshot of it stays in the account",
        (Fate::FalseSnapshot, _) => {
            "its data goes with it; its policy says Snapshot, but the type is not known to take one"
        }
        (Fate::Deleted, HeldContents::Identity) => "the identity that others rely on goes with it",
        (Fate::Deleted, HeldContents::Unknown) => "nothing is known of its type, so data may go with it",
        (Fate::Deleted, _) => "its data goes with it",
    }
}
