//! The hazards of references between stacks.
//!
//! CloudFormation's rules: an export that a deployed stack imports can neither change nor go, and
//! an export name belongs to one stack at a time.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use super::changes::cause;
use super::diff::Certainty;
use super::directory::Address;
use super::forecast::{Fate, Forecast};
use super::model::{Export, Read};
use super::pairing::{StackId, UnitId};
use super::report::{Hazard, HazardKind};
use super::term::Term;
use super::{Plan, show};

const USE_STAGES: &str = "deploy in stages: `plan --stages DIR` writes them";

/// An export of the old assembly that stops the update.
pub(super) struct Obstacle {
    pub export: usize,
    /// Another stack wants its name, perhaps before this one lets go.
    pub name_wanted: bool,
}

pub(super) fn assess(forecast: &Forecast, plan: &mut Plan) -> Vec<Obstacle> {
    let model = forecast.model;
    let stack = |read: &Read| model.pairing.units[read.unit].stack;
    let (imports, weak): (Vec<_>, Vec<_>) = model.reads.new.iter().partition(|read| read.is_import());
    let links = Links {
        forecast,
        imported: imports.iter().map(|read| (stack(read), read.address.key())).collect(),
        read_weakly: weak.iter().map(|read| (stack(read), &read.values.new)).collect(),
    };
    let mut obstacles = Vec::new();
    for (index, export) in model.exports.iter().enumerate() {
        if let Some((hazard, name_wanted)) = links.export_hazard(export) {
            plan.hazards.push(hazard);
            obstacles.push(Obstacle { export: index, name_wanted });
        }
    }
    let mut raised = HashSet::new();
    let missing = model.reads.new.iter().filter_map(|read| links.missing_input(read));
    plan.hazards.extend(missing.filter(|hazard| raised.insert(hazard.id.clone())));
    plan.notes.extend(links.notes(&obstacles));
    obstacles
}

struct Links<'l, 'm, 'a> {
    forecast: &'l Forecast<'m, 'a>,
    /// What each stack of the new app imports, and the values that it reads the weak way.
    imported: HashSet<(StackId, &'m str)>,
    read_weakly: HashSet<(StackId, &'m Term<'a>)>,
}

impl<'a> Links<'_, '_, 'a> {
    /// The stacks that may still import the export at the moment when its own stack deploys.
    fn holding(&self, export: &Export) -> Vec<UnitId> {
        let model = self.forecast.model;
        let lets_go_first = |unit: UnitId| {
            !model.directory.lingers[unit]
                && model.pairing.deploys_before(unit, export.source.scope.unit)
                && !self.imported.contains(&(model.pairing.units[unit].stack, export.name.text.as_str()))
        };
        export
            .importers
            .iter()
            .map(|&read| model.reads.old[read].unit)
            .filter(|&unit| !lets_go_first(unit))
            .collect()
    }

    fn export_hazard(&self, export: &Export<'a>) -> Option<(Hazard, bool)> {
        let (model, pairing) = (self.forecast.model, &self.forecast.model.pairing);
        let (unit, holding) = (export.source.scope.unit, self.holding(export));
        let heir = export.heir.map(|heir| heir.scope.unit);
        let name_wanted = heir.is_some_and(|heir| {
            heir != unit && (model.directory.lingers[unit] || !pairing.deploys_before(unit, heir))
        });
        if holding.is_empty() && !name_wanted {
            return None;
        }
        let weakly =
            |&unit: &UnitId| self.read_weakly.contains(&(pairing.units[unit].stack, &export.values.old));
        let (kind, event, remedy) = match heir {
            Some(heir) if heir != unit => {
                let event =
                    format!("moves from `{}` to `{}`", pairing.units[unit].label, pairing.units[heir].label);
                (HazardKind::ExportMoved, event, "")
            }
            Some(_) if export.may_go => {
                (HazardKind::ExportRemoved, "goes if its condition turns false".to_owned(), "")
            }
            Some(_) => {
                let remedy = "; if it changes often, make the reference weak";
                (HazardKind::ExportChanged, self.change_of_value(export)?, remedy)
            }
            None if holding.iter().any(weakly) => (
                HazardKind::StrongToWeak,
                "goes, as the reference jumps from strong to weak".to_owned(),
                "; or first deploy with `Strength::Both` or `Strength::BothSsm`",
            ),
            None => (
                HazardKind::ExportRemoved,
                "goes".to_owned(),
                "; or keep it for one deployment with `stack.keep_export(token)`",
            ),
        };
        let users = show::listed(holding.iter().map(|&unit| pairing.stack_label(unit)));
        let obstacle = if holding.is_empty() {
            "it may still be taken".to_owned()
        } else {
            format!("it is imported by {users}")
        };
        let value = if export.values.old.resources().is_empty() {
            String::new()
        } else {
            format!(" of {}", show::value(pairing, &export.values.old))
        };
        let message = format!("the export `{}`{value} {event}, but {obstacle}", export.name.text);
        let subject = format!("{}/{}", pairing.units[unit].label, export.source.name);
        Some((Hazard::new(kind, &subject, message, format!("{USE_STAGES}{remedy}")), name_wanted))
    }

    fn change_of_value(&self, export: &Export<'a>) -> Option<String> {
        let differences = self.forecast.compare(&export.values.old, &export.values.new);
        let surest = differences.iter().max_by_key(|difference| difference.certainty)?;
        let verb = if surest.certainty == Certainty::Yes { "changes" } else { "may change" };
        Some(
            cause(self.forecast, surest)
                .map_or_else(|| verb.to_owned(), |cause| format!("{verb}, as {cause}")),
        )
    }

    /// A read of something that this update takes away, or makes ready with no order between the two stacks.
    fn missing_input(&self, read: &Read<'a>) -> Option<Hazard> {
        let pairing = &self.forecast.model.pairing;
        let consumer = pairing.stack_label(read.unit);
        let (message, remedy) = match (read.sources.old, read.sources.new) {
            (None, None) => return None,
            (Some(gone), None) => (
                format!(
                    "`{consumer}` reads {}, which `{}` no longer offers",
                    read.address,
                    pairing.stack_label(gone.scope.unit)
                ),
                "keep offering it, or stop reading it".to_owned(),
            ),
            (old, Some(new)) => {
                let producer = new.scope.unit;
                let settled = old.is_some_and(|old| {
                    // A weak reader that comes too early gets the old value, which a note reports.
                    !read.is_import()
                        || (old.scope.unit == producer && self.value_changes(read) == Certainty::No)
                });
                let same_stack = pairing.units[producer].stack == pairing.units[read.unit].stack;
                if settled || same_stack || pairing.deploys_before(producer, read.unit) {
                    return None;
                }
                let producer = pairing.stack_label(producer);
                (
                    format!(
                        "`{consumer}` reads {}, which this update sets in `{producer}`, but may deploy first",
                        read.address
                    ),
                    format!("make `{consumer}` depend on `{producer}`, or deploy `{producer}` first"),
                )
            }
        };
        Some(Hazard::new(
            HazardKind::MissingInput,
            &format!("{consumer}/{}", read.address.key()),
            message,
            remedy,
        ))
    }

    fn value_changes(&self, read: &Read<'a>) -> Certainty {
        self.forecast.differs(&read.values.old, &read.values.new)
    }

    fn notes(&self, obstacles: &[Obstacle]) -> BTreeSet<String> {
        let (model, pairing) = (self.forecast.model, &self.forecast.model.pairing);
        let mut notes = BTreeSet::new();
        let staged: HashSet<_> =
            obstacles.iter().flat_map(|obstacle| &model.exports[obstacle.export].importers).collect();
        let still_read: HashMap<_, _> =
            model.reads.new.iter().map(|read| ((read.unit, read.address.key()), read)).collect();
        for (index, read) in model.reads.old.iter().enumerate() {
            let Some(source) = read.sources.old else { continue };
            let consumer = pairing.stack_label(read.unit);
            let lets_go_first =
                pairing.deploys_before(read.unit, source.scope.unit) && !model.directory.lingers[read.unit];
            if (!read.is_import() || staged.contains(&index)) && !lets_go_first {
                notes.extend(self.dangling(read));
            }
            let Some(read) =
                still_read.get(&(read.unit, read.address.key())).filter(|read| !read.is_import())
            else {
                continue;
            };
            let Some(source) = read.sources.new.filter(|_| self.value_changes(read) > Certainty::No) else {
                continue;
            };
            let root = &pairing.units[pairing.stack_of(read.unit).root].sections;
            let unchanged = root
                .old
                .iter()
                .zip(&root.new)
                .any(|(old, new)| Rc::ptr_eq(&old.template.root, &new.template.root));
            // The `cdk` CLI never skips a top-level stack that has a parameter of an SSM type.
            let never_skipped =
                matches!(read.address, Address::Ssm(_)) && pairing.units[read.unit].holder.is_none();
            if unchanged && !never_skipped {
                notes.insert(format!(
                    "`{consumer}` may keep the old value of {}: its template is unchanged, so `cdk deploy` skips it. \
                     Change something in the resource that reads it.",
                    read.address
                ));
            } else if !pairing.deploys_before(source.scope.unit, read.unit) {
                let producer = pairing.stack_label(source.scope.unit);
                notes.insert(format!(
                    "`{consumer}` may keep the old value of {}: nothing makes it deploy after `{producer}`.",
                    read.address
                ));
            }
        }
        let unsure = |read: &&Read| matches!(&read.address, Address::Export(name) if !name.exact);
        if model.exports.iter().any(|export| export.heir.is_none() || self.change_of_value(export).is_some())
        {
            notes.extend(model.reads.old.iter().filter(unsure).map(|read| {
                format!(
                    "`{}` imports a name that is set at deploy time. This plan takes it to be `{}`.",
                    pairing.stack_label(read.unit),
                    read.address.key()
                )
            }));
        }
        notes
    }

    /// A weak consumer keeps the value that it has until it is deployed itself.
    fn dangling(&self, read: &Read<'a>) -> Vec<String> {
        let (model, pairing) = (self.forecast.model, &self.forecast.model.pairing);
        let deleted = |&id: &usize| self.forecast.worst_fate(id).is_some_and(|fate| fate != Fate::Retained);
        let note = |id: usize| {
            let (consumer, producer) =
                (pairing.stack_label(read.unit), pairing.stack_label(pairing.resources[id].unit));
            let verb = if self.forecast.ends(id) == Certainty::Yes { "points" } else { "may point" };
            let when = if read.is_import() { "In the last stage, " } else { "" };
            let until = if model.directory.lingers[read.unit] { "onwards" } else { "until its own" };
            format!(
                "{when}`{consumer}` {verb} at the deleted `{}` from the deployment of `{producer}` {until}.",
                pairing.path(id)
            )
        };
        read.values.old.resources().into_iter().filter(deleted).map(note).collect()
    }
}
