//! Works out the deployments that get past exports in use, and past a change of several indexes.
//!
//! For exports, a stage is the old assembly with edits that change no value: an import becomes the export's live
//! value, or offline an `Fn::GetStackOutput` of the same output. Then an export that nothing imports gives up its name.
//! For indexes, it is the old assembly with one more new index, and later the new one with one old index fewer.

use std::collections::{HashMap, HashSet};

use formwork_cfn::collecting::{Collected, Grow, OrEmpty};
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::dynamic::has_dynamic_reference;
use formwork_cfn::exports::{Offer, OfferAddress};
use formwork_cfn::expr::Expr;
use formwork_cfn::graph::Graph;
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::sorted_map::SortedMap;
use formwork_cfn::term::Term;
use formwork_services::certainty::Certainty;
use formwork_services::updates::indexes::IndexSteps;

use super::deployment::pair_of;
use super::evaluated::{Evaluated, ReadSite};
use super::forecast::Forecast;
use super::links::Obstacle;
use super::pairing::{ResourceId, Side, Sides, TemplatePairId};
use super::{PlanError, dynamic};

/// One edit of one template.
pub(super) enum Edit<'a> {
    Replace(&'a Expr, Expr),
    AddOutput(String, Expr),
    Unexport(&'a str),
    SetProperties(&'a str, Expr),
    /// The template is sent as the old assembly has it.
    Redeploy,
    /// The resource gets an entry in its `Metadata`, which changes nothing but the template.
    Mark(&'a str),
}

/// The edits that one stage makes to the old or the new assembly.
/// Each step of the old side builds on the one before.
pub(super) struct PlannedStage<'a> {
    pub side: Side,
    pub purpose: &'static str,
    pub edits: Vec<(TemplatePairId, Edit<'a>)>,
}

pub(super) fn steps<'a>(
    forecast: &Forecast<'_, 'a>,
    obstacles: &[Obstacle],
    tables: Vec<(ResourceId, IndexSteps)>,
) -> Result<Vec<PlannedStage<'a>>, PlanError> {
    let purpose = "the deployed app, with the values that it has read from other stacks written out";
    let mut steps = vec![PlannedStage { side: Side::Old, purpose, edits: pins(forecast) }];
    let purpose = "the deployed app, marked so that CloudFormation reads its values from outside again";
    steps.push(PlannedStage { side: Side::Old, purpose, edits: marks(forecast) });
    steps.retain(|step| !step.edits.is_empty());
    steps.extend(for_exports(forecast, obstacles)?);
    let purposes = [
        (Side::Old, "the deployed app, with one more new index; go on once that is ACTIVE"),
        (Side::New, "the new app, with some of the old indexes; go on once the table is ACTIVE"),
    ];
    for (side, purpose) in purposes {
        for number in 0.. {
            let edit = |(id, steps): &(ResourceId, IndexSteps)| {
                let properties = if side == Side::Old { &steps.on_old } else { &steps.on_new }.get(number)?;
                let table = &forecast.evaluated.pairing.resources[*id];
                Some((table.template, Edit::SetProperties(table.logical_id, properties.clone())))
            };
            let edits: Vec<_> = tables.iter().filter_map(edit).collected();
            if edits.is_empty() {
                break;
            }
            steps.push(PlannedStage { side, purpose, edits });
        }
    }
    Ok(steps)
}

/// The top-level stacks that the steps deploy.
#[cfg(feature = "programs")]
pub(super) fn stacks(
    forecast: &Forecast,
    obstacles: &[Obstacle],
    tables: &[(ResourceId, IndexSteps)],
) -> std::collections::BTreeSet<String> {
    let evaluated = forecast.evaluated;
    let pairing = &forecast.evaluated.pairing;
    let importers =
        released_reads(forecast, obstacles).into_iter().map(|read| evaluated.reads.old[read].template);
    let renamed = obstacles.iter().filter(|obstacle| obstacle.name_wanted);
    let exporters = renamed.map(|obstacle| pair_of(evaluated.exports[obstacle.export].source.template));
    let pinned = pins(forecast).into_iter().chain(marks(forecast)).map(|(template, _)| template);
    let indexed = tables.iter().map(|(table, _)| pairing.resources[*table].template);
    let templates = importers.chain(exporters).chain(pinned).chain(indexed);
    templates.map(|template| pairing.stack_label(template).to_owned()).collected()
}

/// The imports that the steps rewrite, as indexes of the old reads.
pub(super) fn released_reads(forecast: &Forecast, obstacles: &[Obstacle]) -> HashSet<usize> {
    let mut reads = HashSet::new();
    for (export, _) in waves_of(forecast, obstacles) {
        reads.extend(&forecast.evaluated.exports[export].importers);
    }
    reads
}

/// An update that changes no template may be refused as having nothing to do, and then reads no output again.
/// So where only an output changes, its consumer first gets the old value as a literal.
fn pins<'a>(forecast: &Forecast<'_, 'a>) -> Vec<(TemplatePairId, Edit<'a>)> {
    let evaluated = forecast.evaluated;
    let pairing = &forecast.evaluated.pairing;
    let is_outdated = |&template: &TemplatePairId| pairing.live(template).is_some_and(|it| it.is_outdated);
    let outdated = (0..pairing.templates.len()).filter(is_outdated);
    let mut edits: Vec<_> = outdated.map(|template| (template, Edit::Redeploy)).collected();
    for read in evaluated.reads.old.iter().filter(|read| matches!(read.address, OfferAddress::Output { .. }))
    {
        let Some(value) = read.sources.old.and_then(|source| live_value(evaluated, source)) else { continue };
        let Sides { old: Some(old), new: Some(new) } = &pairing.templates[read.template].sides else {
            continue;
        };
        let changes = forecast.differs(&read.values.old, &read.values.new) > Certainty::No;
        if changes && read.sources.new.is_some() && old.parsed.root == new.parsed.root {
            edits.push((read.template, Edit::Replace(read.node, value)));
        }
    }
    edits
}

/// The edits that make a forced update read its dynamic references again. An update with the same template
/// and parameters keeps their values, by ministack's measurements on AWS, so a stage first deploys a template
/// that differs.
fn marks<'a>(forecast: &Forecast<'_, 'a>) -> Vec<(TemplatePairId, Edit<'a>)> {
    let evaluated = forecast.evaluated;
    let pairing = &forecast.evaluated.pairing;
    let mark = |template: TemplatePairId| {
        let pair = &pairing.templates[template];
        let Sides { old: Some(old), new: Some(new) } = &pair.sides else { return None };
        let reads_outside = |id: &ResourceId| {
            evaluated.definitions[*id].old.as_ref().is_some_and(|old| dynamic::reads_outside(&old.properties))
        };
        let reader = pair.resources.values().copied().filter(reads_outside).min()?;
        (old.parsed.root == new.parsed.root)
            .then(|| (template, Edit::Mark(pairing.resources[reader].logical_id)))
    };
    (0..pairing.templates.len()).filter(|_| pairing.options.is_forced).filter_map(mark).collected()
}

/// The value of an output as a literal, if a deployer has read it and it means the same there.
pub(super) fn live_value(evaluated: &Evaluated, output: Offer) -> Option<Expr> {
    let value = evaluated.pairing.live(pair_of(output.template))?.outputs.get(output.logical_id)?;
    let is_masked = value.contains("****");
    (!is_masked && !has_dynamic_reference(value)).then(|| Expr::text(value.clone()))
}

fn for_exports<'a>(
    forecast: &Forecast<'_, 'a>,
    obstacles: &[Obstacle],
) -> Result<Vec<PlannedStage<'a>>, PlanError> {
    let evaluated = forecast.evaluated;
    let old = &forecast.evaluated.pairing.assemblies.old.folder;
    let mut publish = Vec::new();
    let mut waves = SortedMap::<usize, Vec<_>>::new();
    for (index, wave) in waves_of(forecast, obstacles) {
        let export = &evaluated.exports[index];
        let refuse = |why: &str| {
            let remedy = "deploy its consumers without the import first, then plan again";
            PlanError::new(
                old,
                format!("no step can release the export `{}`: {why}", export.name.text),
                remedy,
            )
        };
        if export.importers.is_empty() {
            continue;
        }
        let template = pair_of(export.source.template);
        let reads = || export.importers.iter().map(|&read| &evaluated.reads.old[read]);
        if !export.name.exact
            || !reads().all(|read| matches!(&read.address, OfferAddress::Export(name) if name.exact))
        {
            return Err(refuse("its name is set at deploy time"));
        }
        // A change set cannot see the value of a stack output, and may take it for a change (aws/aws-cdk#38829).
        if let Some(value) = live_value(evaluated, export.source) {
            let edits = reads().map(|read| (read.template, Edit::Replace(read.node, value.clone())));
            waves.get_or_insert_with(wave, Vec::new).add_all(edits);
            continue;
        }
        let output = publish_upwards(evaluated, template, export.source.logical_id, &mut publish)
            .ok_or_else(|| refuse("it is conditional and in a nested stack"))?;
        for read in reads() {
            if evaluated.pairing.templates[read.template].stack == evaluated.pairing.templates[template].stack
            {
                return Err(refuse("it is imported within its own top-level stack"));
            }
            let call = Expr::object([
                (
                    "StackName",
                    Expr::text(evaluated.pairing.stack_of(template).artifacts.latest().name.clone()),
                ),
                ("Region", Expr::reference_to("AWS::Region")),
                ("OutputName", Expr::text(output.clone())),
            ]);
            waves.get_or_insert_with(wave, Vec::new).push((
                read.template,
                Edit::Replace(read.node, Expr::written(Intrinsic::GetStackOutput, call)),
            ));
        }
    }
    let wanted = obstacles
        .iter()
        .filter(|obstacle| obstacle.name_wanted)
        .map(|obstacle| evaluated.exports[obstacle.export].source);
    let unexport =
        wanted.map(|source| (pair_of(source.template), Edit::Unexport(source.logical_id))).collected();

    let mut steps = vec![PlannedStage {
        side: Side::Old,
        purpose: "the deployed app, with exports of nested stacks also offered as outputs",
        edits: publish,
    }];
    let purpose = match evaluated.pairing.options.is_live {
        true => "the deployed app, with the same values in place of its imports",
        false => "the deployed app, reading the same values through stack outputs instead of imports",
    };
    steps.add_all(waves.into_iter().map(|(_, edits)| PlannedStage { side: Side::Old, purpose, edits }));
    steps.push(PlannedStage {
        side: Side::Old,
        purpose: "the deployed app, without the export names that move",
        edits: unexport,
    });
    steps.retain(|step| !step.edits.is_empty());
    Ok(steps)
}

/// The exports to release, each with the wave in which its importers are rewritten.
///
/// A rewritten resource gets an update, and some attributes change with any update. So if its
/// stack exports one of those, that is released too, one wave earlier.
fn waves_of(forecast: &Forecast, obstacles: &[Obstacle]) -> SortedMap<usize, usize> {
    let evaluated = forecast.evaluated;
    let pairing = &forecast.evaluated.pairing;
    let mut resting_on: HashMap<ResourceId, Vec<usize>> = HashMap::new();
    for (index, export) in
        evaluated.exports.iter().enumerate().filter(|(_, export)| !export.importers.is_empty())
    {
        let template = pair_of(export.source.template);
        export.values.old.any(&mut |term| {
            let &Term::Attribute(ElementId(id), name) = term else { return false };
            let home = pairing.resources[id].template;
            let old = &evaluated.definitions[id].old;
            if pairing.templates[home].stack == pairing.templates[template].stack
                && old.as_ref().is_some_and(|old| forecast.is_volatile(old, name))
            {
                resting_on.entry(id).or_default().push(index);
            }
            false
        });
    }
    let disturbed = |export: usize| -> Vec<usize> {
        let reads = evaluated.exports[export].importers.iter().map(|&read| &evaluated.reads.old[read]);
        let mut exports = Vec::new();
        for read in reads {
            if let ReadSite::Resource(id) = read.site {
                exports.extend_from_slice(resting_on.get(&id).or_empty());
            }
        }
        exports
    };
    let mut released = HashSet::new();
    let mut pending: Vec<_> = obstacles.iter().map(|obstacle| obstacle.export).collected();
    while let Some(export) = pending.pop() {
        if released.insert(export) {
            pending.extend(disturbed(export));
        }
    }
    let mut waves = HashMap::<usize, usize>::new();
    for export in Graph::from_fn(evaluated.exports.len(), disturbed)
        .dependencies_first()
        .into_iter()
        .filter(|export| released.contains(export))
    {
        let after = disturbed(export).iter().filter_map(|other| waves.get(other)).map(|wave| wave + 1).max();
        waves.insert(export, after.unwrap_or(0));
    }
    SortedMap::of(waves.into_iter().collected())
}

/// The output of the top-level stack that carries `output`. A nested stack has no name that a consumer could use.
fn publish_upwards(
    evaluated: &Evaluated,
    template: TemplatePairId,
    output: &str,
    edits: &mut Vec<(TemplatePairId, Edit)>,
) -> Option<String> {
    let pairing = &evaluated.pairing;
    let mut name = output.to_owned();
    let mut conditional =
        !pairing.templates[template].sides.old.as_ref()?.outputs[output].at("Condition").is_absent();
    for id in pairing.holders(template) {
        let holder = &pairing.resources[id];
        conditional |= !holder.bodies.old?.at("Condition").is_absent();
        if conditional {
            return None;
        }
        let attribute =
            Expr::List(vec![Expr::text(holder.logical_id.to_owned()), Expr::text(format!("Outputs.{name}"))]);
        name = format!("Staged{}", &super::rewrite::sha256(&format!("{}/{name}", holder.logical_id))[..16]);
        let value = Expr::object([("Value", Expr::written(Intrinsic::GetAtt, attribute))]);
        edits.push((holder.template, Edit::AddOutput(name.clone(), value)));
    }
    Some(name)
}
