//! The hazards of a resource that stays: its service refuses the change, destroys something, or goes on serving a
//! frozen copy of what it was.

use std::collections::HashMap;

use formwork_cfn::collecting::Grow;
use formwork_cfn::sorted_map::SortedMap;
use formwork_services::certainty::Certainty;
use formwork_services::updates::indexes::{self, IndexSteps};
use formwork_services::updates::{Capture, Consequence, RuleMatch};

use super::deployment::resources_in;
use super::diff::Difference;
use super::forecast::Forecast;
use super::pairing::{ResourceId, Side};
use super::report::HazardKind;
use super::{Plan, served};

/// Adds the hazards to `plan`. Returns the tables whose change of indexes can be split into stages.
pub(super) fn assess(forecast: &Forecast, plan: &mut Plan) -> Vec<(ResourceId, IndexSteps)> {
    let pairing = &forecast.evaluated.pairing;
    let mut tables = Vec::new();
    for (id, effect) in
        forecast.effects.iter().enumerate().filter(|(_, effect)| effect.replaced < Certainty::Yes)
    {
        for finding in &effect.findings {
            let rule = finding.rule;
            let is_sure = finding.certainty() == Certainty::Yes;
            let property = finding.path.replace("/*", "").replace('/', ".");
            let change = if property.is_empty() {
                "a change".to_owned()
            } else {
                format!("the change of `{property}`")
            };
            let (kind, event) = match (rule.outcome, is_sure) {
                (Consequence::Refused, true) => (HazardKind::UpdateRefused, "cannot take"),
                (Consequence::Refused, false) => (HazardKind::UpdateRefused, "may not be able to take"),
                (Consequence::Destroys, true) => (HazardKind::DestroyedInPlace, "loses something by"),
                (Consequence::Destroys, false) => (HazardKind::DestroyedInPlace, "may lose something by"),
                (Consequence::Note, _) => {
                    plan.notes.push(format!(
                        "With {change} in `{}`, {}. [{}]",
                        pairing.path(id),
                        rule.why,
                        rule.name
                    ));
                    continue;
                }
                _ => continue,
            };
            let remedy = rule.fix.unwrap_or("undo the change").to_owned();
            let mut hazard = forecast.hazard(kind, id, format!("{event} {change}: {}", rule.why), remedy);
            hazard.id.add_all((!property.is_empty()).then(|| format!("/{property}")));
            if let Some(steps) = index_steps(forecast, id, finding) {
                hazard.remedy += ": `plan --stages DIR` writes the steps";
                hazard.cured_by_stages = true;
                tables.push((id, steps));
            }
            plan.hazards.push(forecast.by_rule(hazard, id, &rule.name));
        }
    }
    frozen_copies(forecast, plan);
    tables
}

fn index_steps(forecast: &Forecast, id: ResourceId, finding: &RuleMatch) -> Option<IndexSteps> {
    let bodies = forecast.evaluated.pairing.resources[id].bodies;
    let is_about_indexes = finding.rule.wants_one_at_a_time() && finding.path == indexes::INDEXES;
    is_about_indexes.then(|| indexes::steps(bodies.old?.at("Properties"), bodies.new?.at("Properties")))?
}

/// Checks frozen copies, such as a function's version or an API's deployment. If the original changes and no
/// copy is new, the change never goes live. Some services also refuse a new copy of an unchanged original.
fn frozen_copies(forecast: &Forecast, plan: &mut Plan) {
    let evaluated = forecast.evaluated;
    let pairing = &forecast.evaluated.pairing;
    let mut copies = Vec::new();
    for (id, sides) in evaluated.definitions.iter().enumerate() {
        let Some(copy) = sides.new.as_ref().or(sides.old.as_ref()) else { continue };
        let Some(capture) = forecast.knowledge(copy).rules.capture else { continue };
        for original in resources_in(copy.properties.get(capture.link)) {
            copies.push(((copy.type_name, original), id));
        }
    }
    let mut with_changed_parts = SortedMap::new();
    for ((type_name, original), copies) in SortedMap::grouping(copies) {
        let rules = &forecast.types[type_name].rules;
        let effect = &forecast.effects[original];
        let Some(capture) = rules.capture else { continue };
        if effect.added || forecast.ends(original) == Certainty::Yes {
            continue;
        }
        let is_captured = |(difference, _): &(Difference, _)| {
            !capture.ignored.iter().any(|path| difference.is_within(path))
        };
        let parts = with_changed_parts.get_or_insert_with(type_name, || changed_parts(forecast, capture));
        let mut changed = parts.remove(&original).unwrap_or_default();
        changed.add_all(effect.properties.iter().any(is_captured).then_some(original));
        let changes = !changed.is_empty();
        let exists = |side| copies.iter().copied().find(|&id| evaluated.definitions[id][side].is_some());
        let fresh = copies.iter().copied().find(|&id| forecast.is_created(id));
        match (fresh, exists(Side::New), rules.against_repeats()) {
            (None, Some(kept), _) if changes => {
                plan.notes.push(format!(
                    "`{}` changes but `{}` does not, so {}. A new logical id makes a new one. [{}]",
                    pairing.path(original),
                    pairing.path(kept),
                    capture.why,
                    capture.name
                ));
                served::stale_copy(forecast, kept, &changed, plan);
            }
            (Some(fresh), _, Some(rule)) if !changes && exists(Side::Old).is_some() => {
                let event =
                    format!("is created while `{}` stays the same: {}", pairing.path(original), rule.why);
                let remedy =
                    format!("leave it as it is deployed, or change `{}` too", pairing.path(original));
                let hazard = forecast.hazard(HazardKind::UpdateRefused, fresh, event, remedy);
                plan.hazards.push(forecast.by_rule(hazard, fresh, &rule.name));
            }
            _ => {}
        }
    }
}

/// For each original, its parts that are added, removed or changed, such as the methods of an API.
fn changed_parts(forecast: &Forecast, capture: &Capture) -> HashMap<ResourceId, Vec<ResourceId>> {
    let mut found: HashMap<_, Vec<_>> = HashMap::new();
    for id in (0..forecast.effects.len()).filter(|&id| forecast.is_touched(id)) {
        let part = forecast.evaluated.definitions[id].latest();
        if capture.part_types.contains(&part.type_name) {
            for original in resources_in(part.properties.get(capture.link)) {
                found.entry(original).or_default().push(id);
            }
        }
    }
    found
}
