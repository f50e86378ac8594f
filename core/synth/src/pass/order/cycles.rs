//! Finds the cycles of resources that a deployment can run into.
//!
//! CloudFormation works out the conditions before it orders resources, so references in branches that exclude each
//! other make no cycle. Most apps have no cycle even with every branch counted, and pay for one search. In the others,
//! each reference gets the guards under which it counts. A cycle whose guards can all hold is real. If they cannot, the
//! search splits on one of their tests and goes on with the references that each outcome leaves.

use std::collections::HashMap;

use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::construct::ids::{ElementId, TemplateId};
use formwork_cfn::evaluate::Evaluator;
use formwork_cfn::expr::Expr;
use formwork_cfn::graph::{Edge, Graph};
use formwork_cfn::guards::Guards;
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::property_path::PropertyPath;
use formwork_cfn::sub;
use formwork_services::sam;

use crate::model::Model;

/// Splitting can double the searches with each condition. Past this many, no cycle is certain.
const MOST_SEARCHES: usize = 256;

/// Cycles that share no resource, each as the indexes of its links.
pub(super) fn of_resources(model: &Model) -> Vec<Vec<usize>> {
    let edge = |label: usize| {
        let (from, to) = model.lift(model.links[label].from, model.links[label].to)?;
        Some(Edge { from: from.0, to: to.0, label })
    };
    let edges = || (0..model.links.len()).filter_map(edge);
    if cycles(model, edges().collected()).is_empty() {
        return Vec::new();
    }
    let waits = |edge: &Edge| {
        let link = &model.links[edge.label];
        sam::waits_for(model[link.from].type_name().unwrap_or_default(), &link.property)
    };
    let view = model.view();
    let guarded = guarded(model, &Evaluator::new(&view), edges().filter(waits));
    let found = possible_cycles(model, &guarded, &Guards::default(), &mut { MOST_SEARCHES });
    found
        .into_iter()
        .map(|cycle| cycle.into_iter().map(|index| guarded[index].0.label).collected())
        .collected()
}

fn cycles(model: &Model, edges: Vec<Edge>) -> Vec<Vec<usize>> {
    Graph::new(model.elements.len(), edges).search(0..model.elements.len()).cycles
}

/// Cycles that exist together with `assumed`, as indexes of `edges`.
fn possible_cycles<'a>(
    model: &Model,
    edges: &[(Edge, Guards<'a>)],
    assumed: &Guards<'a>,
    searches_left: &mut usize,
) -> Vec<Vec<usize>> {
    let Some(left) = searches_left.checked_sub(1) else { return Vec::new() };
    *searches_left = left;
    let counted = edges.iter().enumerate().filter(|(_, (_, guards))| assumed.and(guards).is_some());
    let found = cycles(model, counted.map(|(label, (edge, _))| Edge { label, ..*edge }).collected());
    let can_hold = |cycle: &Vec<usize>| {
        cycle.iter().try_fold(assumed.clone(), |all, &it| all.and(&edges[it].1)).is_some()
    };
    let (real, contradictory): (Vec<_>, Vec<_>) = found.into_iter().partition(can_hold);
    let mut tests = contradictory.iter().flatten().flat_map(|&index| edges[index].1.assumptions());
    match tests.find(|(test, _)| assumed.verdict(test).is_none()) {
        Some((test, _)) if real.is_empty() => {
            let outcomes = [true, false].into_iter().filter_map(|holds| assumed.with(test, holds));
            let mut found = outcomes.map(|assumed| possible_cycles(model, edges, &assumed, searches_left));
            found.find(|cycles| !cycles.is_empty()).unwrap_or_default()
        }
        _ => real,
    }
}

/// Each edge once for each way in which it is made, with the guards of that way.
fn guarded<'a>(
    model: &'a Model,
    evaluator: &Evaluator<'_, 'a>,
    edges: impl Iterator<Item = Edge>,
) -> Vec<(Edge, Guards<'a>)> {
    let mut uses = HashMap::<ElementId, Uses>::new();
    let mut guarded = Vec::new();
    for edge in edges {
        let link = &model.links[edge.label];
        let from = &model.elements[edge.from];
        let to = &model.elements[edge.to];
        let own = Guards::of(evaluator, from.template, &from.body);
        // A link that only orders, or that leaves its template, gets just the guards of its resource.
        if link.read.is_none() || (link.from.0, link.to.0) != (edge.from, edge.to) {
            guarded.push((edge, own));
            continue;
        }
        let uses = uses.entry(link.from).or_insert_with(|| {
            let mut uses = Uses::new();
            find_uses(evaluator, from.template, &from.body, &PropertyPath::Root, Some(&own), &mut uses);
            uses
        });
        // Drain the ways, since further links of that name and property would only repeat them.
        match uses.get_mut(&(&*to.logical_id, link.property.clone())) {
            Some(ways) => guarded.add_all(ways.drain(..).map(|guards| (edge, guards))),
            None => guarded.push((edge, own)),
        }
    }
    guarded
}

/// The guards of each use, by the logical id that is used and the property that uses it.
type Uses<'a> = HashMap<(&'a str, String), Vec<Guards<'a>>>;

/// `guards` is `None` within a branch that is never taken.
fn find_uses<'a>(
    evaluator: &Evaluator<'_, 'a>,
    template: TemplateId,
    value: &'a Expr,
    at: &PropertyPath,
    guards: Option<&Guards<'a>>,
    uses: &mut Uses<'a>,
) {
    let names = match value.as_intrinsic() {
        Some((Intrinsic::If, arguments)) => {
            let taken = guards.map(|it| it.branches(evaluator, template, arguments)).unwrap_or_default();
            let within = PropertyPath::Key(at, Intrinsic::If.key());
            for branch in arguments.items() {
                let guards = taken.iter().find(|(it, _)| std::ptr::eq(*it, branch)).map(|(_, guards)| guards);
                find_uses(evaluator, template, branch, &within, guards, uses);
            }
            return;
        }
        Some((Intrinsic::Ref | Intrinsic::GetAtt, arguments)) => {
            Vec::from_iter(arguments.items().first().unwrap_or(arguments).as_str())
        }
        Some((Intrinsic::Sub, arguments)) => sub::names(arguments).collected(),
        _ => Vec::new(),
    };
    for logical_id in names.into_iter().filter_map(|name| name.split('.').next()) {
        uses.entry((logical_id, at.text())).or_default().add_all(guards.cloned());
    }
    value.for_each_child(at, |child, at| find_uses(evaluator, template, child, at, guards, uses));
}
