//! The hazards of references between stacks.
//!
//! CloudFormation's rules: an export that a deployed stack imports can neither change nor go, and
//! an export name belongs to one stack at a time.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use formwork_assembly::read::{ParsedStack, ParsedTemplate};
use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::exports::OfferAddress;
use formwork_cfn::term::Term;
use formwork_services::certainty::Certainty;

use super::changes::cause;
use super::deployment::{pair_of, resources_in};
use super::evaluated::{Export, Read, ReadSite};
use super::forecast::{Fate, Forecast};
use super::options::OutsideImport;
use super::pairing::{Pairing, ResourceId, StackId, TemplatePairId};
use super::report::{Hazard, HazardKind};
use super::stages::live_value;
use super::{Plan, show};

const USE_STAGES: &str = "deploy in steps: `plan --stages DIR` writes them";

/// An export of the old assembly that stops the update.
pub(super) struct Obstacle {
    pub export: usize,
    /// Whether another stack wants the export's name, perhaps before this stack gives it up.
    pub name_wanted: bool,
}

pub(super) fn assess(forecast: &Forecast, plan: &mut Plan) -> Vec<Obstacle> {
    let evaluated = forecast.evaluated;
    let stack = |read: &Read| evaluated.pairing.templates[read.template].stack;
    let (imports, weak): (Vec<_>, Vec<_>) = evaluated.reads.new.iter().partition(|read| read.is_import());
    let links = StackReads {
        forecast,
        imported: imports.iter().map(|read| (stack(read), read.address.key())).collected(),
        read_weakly: weak.iter().map(|read| (stack(read), &read.values.new)).collected(),
    };
    let mut obstacles = Vec::new();
    for (index, export) in evaluated.exports.iter().enumerate() {
        if let Some((hazard, name_wanted)) = links.export_hazard(export) {
            if hazard.cured_by_stages && !evaluated.pairing.options.acknowledged.contains(&hazard.id) {
                obstacles.push(Obstacle { export: index, name_wanted });
            }
            plan.hazards.push(hazard);
        }
        plan.hazards.add_all(links.unknown_importers(export));
    }
    let mut raised = HashSet::new();
    let missing = evaluated.reads.new.iter().filter_map(|read| links.missing_input(read));
    plan.hazards.add_all(missing.filter(|hazard| raised.insert(hazard.id.clone())));
    plan.notes.extend(links.notes(&obstacles));
    obstacles
}

struct StackReads<'l, 'm, 'a> {
    forecast: &'l Forecast<'m, 'a>,
    /// What each stack of the new app imports, and the values that it reads the weak way.
    imported: HashSet<(StackId, &'m str)>,
    read_weakly: HashSet<(StackId, &'m Term<'a>)>,
}

impl<'a> StackReads<'_, '_, 'a> {
    /// The stacks that may still import the export at the moment when its own stack deploys.
    fn holding(&self, export: &Export) -> Vec<TemplatePairId> {
        let evaluated = self.forecast.evaluated;
        let lets_go_first = |template: TemplatePairId| {
            !evaluated.pairing.templates[template].lingers
                && evaluated.pairing.deploys_before(template, pair_of(export.source.template))
                && !self
                    .imported
                    .contains(&(evaluated.pairing.templates[template].stack, export.name.text.as_str()))
        };
        export
            .importers
            .iter()
            .map(|&read| evaluated.reads.old[read].template)
            .filter(|&template| !lets_go_first(template))
            .collected()
    }

    fn export_hazard(&self, export: &Export<'a>) -> Option<(Hazard, bool)> {
        let evaluated = self.forecast.evaluated;
        let pairing = &self.forecast.evaluated.pairing;
        let template = pair_of(export.source.template);
        let holding = self.holding(export);
        let new_owner = export.new_owner.map(|new_owner| pair_of(new_owner.template));
        let name_wanted = new_owner.is_some_and(|new_owner| {
            new_owner != template
                && (evaluated.pairing.templates[template].lingers
                    || !pairing.deploys_before(template, new_owner))
        });
        let is_of_export = |import: &&OutsideImport| {
            import.export == export.name.text && import.stack == pairing.stack_label(template)
        };
        let outsiders: Vec<_> = pairing.options.outside_imports.iter().filter(is_of_export).collected();
        if holding.is_empty() && outsiders.is_empty() && !name_wanted {
            return None;
        }
        let weakly = |&template: &TemplatePairId| {
            self.read_weakly.contains(&(pairing.templates[template].stack, &export.values.old))
        };
        let (kind, event, remedy) = match new_owner {
            Some(new_owner) if new_owner != template => {
                let event = format!(
                    "moves from `{}` to `{}`",
                    pairing.templates[template].label, pairing.templates[new_owner].label
                );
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
        let outside = outsiders.iter().map(|import| import.importer.as_str());
        let users = show::listed(
            holding.iter().map(|&template| pairing.stack_label(template)).chain(outside.clone()),
        );
        let obstacle = if users.is_empty() {
            "it may still be taken".to_owned()
        } else {
            format!("it is imported by {users}")
        };
        let value = if resources_in(&export.values.old).is_empty() {
            String::new()
        } else {
            format!(" of {}", show::value(pairing, &export.values.old))
        };
        let message = format!("the export `{}`{value} {event}, but {obstacle}", export.name.text);
        let subject = format!("{}/{}", pairing.templates[template].label, export.source.logical_id);
        let mut hazard = Hazard::new(kind, &subject, message, format!("{USE_STAGES}{remedy}"));
        if !outsiders.is_empty() {
            hazard.remedy =
                format!("undo the change, or first deploy {} without the import", show::listed(outside));
            hazard.cured_by_stages = false;
        }
        Some((hazard, name_wanted))
    }

    fn unknown_importers(&self, export: &Export<'a>) -> Option<Hazard> {
        let pairing = &self.forecast.evaluated.pairing;
        let template = pair_of(export.source.template);
        let mut unlisted = pairing.options.unlisted_exports.iter();
        unlisted.find(|(stack, name)| stack == pairing.stack_label(template) && *name == export.name.text)?;
        let stays = export.new_owner.is_some_and(|owner| pair_of(owner.template) == template);
        (!stays || export.may_go || self.change_of_value(export).is_some()).then(|| {
            Hazard::new(
                HazardKind::ImportersUnknown,
                &format!("{}/{}", pairing.templates[template].label, export.source.logical_id),
                format!(
                    "the export `{}` changes or goes, and its importers outside the app are unknown, since no role \
                     may call ListImports",
                    export.name.text
                ),
                "allow the lookup role to be assumed, or update the bootstrap stack with `cdk bootstrap`",
            )
        })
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

    /// The hazard of a read whose source this update removes,
    /// or sets up in a stack that may deploy after the reader.
    fn missing_input(&self, read: &Read<'a>) -> Option<Hazard> {
        let pairing = &self.forecast.evaluated.pairing;
        let consumer = pairing.stack_label(read.template);
        let (message, remedy) = match (read.sources.old, read.sources.new) {
            (None, None) => {
                let producer = left_out_producer(pairing, read)?;
                // If the producer was never deployed, a hazard of the whole stack reports that instead.
                pairing.assemblies.old.stacks.iter().find(|stack| stack.label == producer)?;
                (
                    format!(
                        "`{consumer}` reads {}, which `{producer}` offers only once it is deployed",
                        read.address
                    ),
                    format!("select `{producer}` too"),
                )
            }
            (Some(gone), None) => (
                format!(
                    "`{consumer}` reads {}, which `{}` no longer offers",
                    read.address,
                    pairing.stack_label(pair_of(gone.template))
                ),
                "keep offering it, or stop reading it".to_owned(),
            ),
            (old, Some(new)) => {
                let producer = pair_of(new.template);
                let settled = old.is_some_and(|old| {
                    // A weak reader that comes too early gets the old value, which a note reports.
                    !read.is_import()
                        || (pair_of(old.template) == producer && self.value_changes(read) == Certainty::No)
                });
                let same_stack = pairing.templates[producer].stack == pairing.templates[read.template].stack;
                if settled || same_stack || pairing.deploys_before(producer, read.template) {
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
        let evaluated = self.forecast.evaluated;
        let pairing = &self.forecast.evaluated.pairing;
        let mut notes = BTreeSet::new();
        let mut staged = HashSet::new();
        for obstacle in obstacles {
            staged.add_all(evaluated.exports[obstacle.export].importers.iter().copied());
        }
        let still_read: HashMap<_, _> =
            evaluated.reads.new.iter().map(|read| ((read.template, read.address.key()), read)).collected();
        let outputs =
            evaluated.reads.new.iter().filter(|read| matches!(read.address, OfferAddress::Output { .. }));
        let read_as_outputs: HashSet<_> = outputs.map(|read| (read.site, &read.values.new)).collected();
        let turned_weak = |read: &Read<'a>| read_as_outputs.contains(&(read.site, &read.values.old));
        for (index, read) in evaluated.reads.old.iter().enumerate() {
            let Some(source) = read.sources.old else { continue };
            let consumer = pairing.stack_label(read.template);
            let is_staged = staged.contains(&index);
            // A consumer that this update does not deploy is reported by `left_behind`.
            let deploys_later = !pairing.templates[read.template].lingers
                && !pairing.deploys_before(read.template, pair_of(source.template));
            if (!read.is_import() || is_staged) && deploys_later {
                notes.add_all(self.dangling(read));
            }
            if read.is_import() && (turned_weak(read) || is_staged && live_value(evaluated, source).is_none())
            {
                notes.add_all(self.unseen_by_change_set(read));
            }
            let Some(read) =
                still_read.get(&(read.template, read.address.key())).filter(|read| !read.is_import())
            else {
                continue;
            };
            let Some(source) = read.sources.new.filter(|_| self.value_changes(read) > Certainty::No) else {
                continue;
            };
            let root = &pairing.templates[pairing.stack_of(read.template).root].sides;
            let unchanged = root
                .old
                .iter()
                .zip(&root.new)
                .any(|(old, new)| Rc::ptr_eq(&old.parsed.root, &new.parsed.root));
            // The `cdk` CLI never skips a top-level stack that has a parameter of an SSM type.
            let never_skipped = matches!(read.address, OfferAddress::Ssm(_))
                && pairing.templates[read.template].holder.is_none();
            if unchanged && !never_skipped && !pairing.options.is_live {
                notes.insert(format!(
                    "`{consumer}` may keep the old value of {}: its template is unchanged, so `cdk deploy` skips it. \
                     Change something in the resource that reads it.",
                    read.address
                ));
            } else if !pairing.deploys_before(pair_of(source.template), read.template) {
                let producer = pairing.stack_label(pair_of(source.template));
                notes.insert(format!(
                    "`{consumer}` may keep the old value of {}: nothing makes it deploy after `{producer}`.",
                    read.address
                ));
            }
        }
        if pairing.assemblies.new.is_loose {
            let is_disturbed =
                |export: &&Export<'a>| export.new_owner.is_none() || self.change_of_value(export).is_some();
            notes.add_all(evaluated.exports.iter().filter(is_disturbed).map(|export| {
                format!(
                    "The export `{}` changes or goes. The update fails if a stack imports it.",
                    export.name.text
                )
            }));
        }
        let unsure = |read: &&Read| matches!(&read.address, OfferAddress::Export(name) if !name.exact);
        if evaluated
            .exports
            .iter()
            .any(|export| export.new_owner.is_none() || self.change_of_value(export).is_some())
        {
            notes.add_all(evaluated.reads.old.iter().filter(unsure).map(|read| {
                format!(
                    "`{}` imports a name that is set at deploy time. This plan takes it to be `{}`.",
                    pairing.stack_label(read.template),
                    read.address.key()
                )
            }));
        }
        notes
    }

    /// Notes on deleted resources that a weak consumer still points at:
    /// it keeps its old value until it is deployed itself.
    fn dangling(&self, read: &Read<'a>) -> Vec<String> {
        let pairing = &self.forecast.evaluated.pairing;
        let note = |id: usize| {
            let consumer = pairing.stack_label(read.template);
            let producer = pairing.stack_label(pairing.resources[id].template);
            let verb = if self.forecast.ends(id) == Certainty::Yes { "points" } else { "may point" };
            let when = if read.is_import() { "In the last step, " } else { "" };
            format!(
                "{when}`{consumer}` {verb} at the deleted `{}` from the deployment of `{producer}` until its own.",
                pairing.path(id)
            )
        };
        deleted_targets(self.forecast, read).map(note).collected()
    }

    /// A note for an import in a create-only property that becomes a stack output. A change set cannot see
    /// that the value stays, and may announce a replacement (aws/aws-cdk#38829).
    fn unseen_by_change_set(&self, read: &Read<'a>) -> Option<String> {
        let ReadSite::Resource(id) = read.site else { return None };
        let old = self.forecast.evaluated.definitions[id].old.as_ref()?;
        let holds_the_value =
            |path: &&String| old.properties.select(path).any(&mut |it| *it == read.values.old);
        let property = self.forecast.facts(old)?.create_only.iter().find(holds_the_value)?;
        (self.forecast.ends(id) == Certainty::No).then(|| {
            format!(
                "`{property}` of `{}` goes from an import to a stack output. Its value stays, but a change set cannot \
                 see that, and may announce a replacement.",
                self.forecast.evaluated.pairing.path(id)
            )
        })
    }
}

/// The unselected stack whose new templates offer what the address names.
fn left_out_producer<'a>(pairing: &Pairing<'a>, read: &Read) -> Option<&'a str> {
    fn has(template: &ParsedTemplate, section: &str, [outer, inner]: [&str; 2], name: &str) -> bool {
        template.root.at(section).entries().any(|(_, body)| body.at(outer).at(inner).as_str() == Some(name))
            || template.nested.values().any(|nested| has(nested, section, [outer, inner], name))
    }
    let offers = |stack: &ParsedStack| match &read.address {
        OfferAddress::Export(name) => has(&stack.template, "Outputs", ["Export", "Name"], &name.text),
        OfferAddress::Ssm(name) => has(&stack.template, "Resources", ["Properties", "Name"], name),
        OfferAddress::Output { stack: name, output, .. } => {
            stack.name == *name && stack.template.root.at("Outputs").get(output).is_some()
        }
    };
    let mut stacks = pairing.assemblies.new.stacks.iter().zip(&pairing.stacks).enumerate();
    let (id, (stack, pair)) = stacks.find(|(_, (stack, pair))| !pair.is_selected && offers(stack))?;
    // A dependency that is not deployed at all is a hazard of the whole stack.
    let is_reported = pair.artifacts.old.is_none()
        && pairing.dependencies(pairing.templates[read.template].stack).any(|dependency| dependency == id);
    (!is_reported).then_some(stack.label.as_str())
}

/// The resources behind a read that the update deletes, or may.
pub(super) fn deleted_targets(forecast: &Forecast, read: &Read) -> impl Iterator<Item = ResourceId> {
    let is_deleted = |&id: &ResourceId| forecast.worst_fate(id).is_some_and(|fate| fate != Fate::Retained);
    resources_in(&read.values.old).into_iter().filter(is_deleted)
}
