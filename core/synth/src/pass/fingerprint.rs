//! Makes a weak consumer's template change with its producer, so that no deployment skips it.

use std::collections::HashMap;

use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::construct::ids::TemplateId;
use formwork_cfn::expr::Expr;
use formwork_cfn::graph::{Edge, Graph};
use formwork_cfn::section::Section;
use formwork_cfn::sorting::SharedSort;
use formwork_cfn::type_names;
use sha2::{Digest, Sha256};

use crate::model::Model;

pub const KEY: &str = "formwork:inputs";

type Hash = [u8; 32];

/// What carries a hash: a resource, or the template itself if it has none.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Bearer {
    Resource(ElementId),
    Template(TemplateId),
}

pub(crate) fn weak_consumers(model: &mut Model) {
    let weak = model.links.iter().filter(|link| link.read.as_ref().is_some_and(|(_, route)| route.is_weak()));
    let weak: Vec<_> = weak.map(|link| (link.from, link.to)).collected();
    if weak.is_empty() {
        return;
    }
    let hashes = hash_with_inputs(model, weak.iter().map(|(_, producer)| producer.0));
    let mut borne = Vec::new();
    let mut bearers = vec![None; model.templates.len()];
    for (consumer, producer) in weak {
        let template = model[consumer].template;
        let resource = match model[consumer].section {
            Section::Resources => Some(consumer),
            _ => *bearers[template.0].get_or_insert_with(|| bearer(model, template)),
        };
        borne.push((resource.map_or(Bearer::Template(template), Bearer::Resource), hashes[&producer.0]));
    }
    borne.order();
    for group in borne.chunk_by(|a, b| a.0 == b.0) {
        let inputs = combined(group.iter().map(|(_, hash)| *hash).collected());
        match group[0].0 {
            Bearer::Resource(resource) => {
                model[resource].body.slot("Metadata").set(KEY, inputs);
            }
            Bearer::Template(template) => {
                let source = model[model[template].scope].source;
                let header = || Expr::object([("Metadata", Expr::object([(KEY, inputs)]))]);
                model.generate(template, Section::Header, KEY, source, header);
            }
        }
    }
}

/// The resource that carries the hash for an output or a condition. The template's own `Metadata` cannot,
/// since CloudFormation sees no update in a change there. Prefers a resource with no condition, and of a type
/// that CloudFormation does not run itself.
pub fn bearer(model: &Model, template: TemplateId) -> Option<ElementId> {
    let resources = model[template]
        .elements
        .iter()
        .copied()
        .filter(|&element| model[element].section == Section::Resources);
    resources.min_by_key(|&resource| {
        let placed = &model[resource];
        (
            placed.body.get("Condition").is_some(),
            placed.type_name().is_some_and(type_names::is_of_cloudformation),
            &placed.logical_id,
        )
    })
}

pub(crate) fn combined(inputs: Vec<Hash>) -> Expr {
    let digest = with_each_once(Sha256::new(), inputs).finalize();
    Expr::text(format!("{digest:.16x}"))
}

/// Neither the order of the inputs nor a repeat changes the digest.
fn with_each_once(digest: Sha256, mut inputs: Vec<Hash>) -> Sha256 {
    inputs.order();
    inputs.dedup();
    digest.chain_update(inputs.as_flattened())
}

/// For each root and all that it refers to: a hash of its definition and of its inputs' hashes.
pub(crate) fn hash_with_inputs(model: &Model, roots: impl Iterator<Item = usize>) -> HashMap<usize, Hash> {
    let graph = Graph::new(model.elements.len(), inputs(model));
    let mut hashes = HashMap::new();
    for node in graph.search(roots).order {
        let placed = &model[ElementId(node)];
        let mut digest = Sha256::new();
        let identity = [&model[model.stack_of(ElementId(node))].name, &*placed.logical_id];
        digest.update(serde_json::json!([identity, sorted(definition(model, ElementId(node)))]).to_string());
        let inputs = graph.edges_of(node).iter().filter_map(|edge| hashes.get(&edge.to).copied()).collected();
        let hash = with_each_once(digest, inputs).finalize().into();
        hashes.insert(node, hash);
    }
    hashes
}

fn inputs(model: &Model) -> Vec<Edge> {
    let edge = |from: ElementId, to: ElementId| Edge { from: from.0, to: to.0, label: 0 };
    let nested: HashMap<_, _> =
        model.template_ids().filter_map(|id| Some((model[id].resource?, id))).collected();
    let mut edges = Vec::new();
    for link in
        model.links.iter().filter(|link| link.read.is_some() && !link.property.starts_with("Metadata."))
    {
        edges.push(edge(link.from, link.to));
        // What the user passes to a nested stack is an input of the parameter that receives it.
        let receiver = nested.get(&link.from).zip(link.property.strip_prefix("Parameters."));
        let receiver =
            receiver.and_then(|(&template, name)| model.by_logical_id(template, Section::Parameters, name));
        edges.add_all(receiver.map(|parameter| edge(parameter, link.to)));
    }
    for template in &model.templates {
        let outputs = template.elements.iter().filter(|&&element| model[element].section == Section::Outputs);
        edges.add_all(outputs.filter_map(|&output| Some(edge(template.resource?, output))));
    }
    edges
}

/// What decides an element's attributes. Policies, metadata and descriptions do not.
fn definition(model: &Model, element: ElementId) -> Expr {
    let placed = &model[element];
    let only = |keys: &[&'static str]| {
        Expr::object(keys.iter().map(|&key| (key, placed.body.get(key).cloned().unwrap_or_default())))
    };
    match placed.section {
        Section::Resources => only(&["Type", "Properties", "Condition"]),
        Section::Outputs => only(&["Value", "Condition"]),
        Section::Parameters => {
            let holder = model[placed.template].resource;
            let passed =
                holder.and_then(|holder| model[holder].property("Parameters")?.get(&placed.logical_id));
            Expr::list([only(&["Type", "Default"]), passed.cloned().unwrap_or_default()])
        }
        _ => placed.body.clone(),
    }
}

/// Sorts the keys of every map, since their order means nothing to CloudFormation.
fn sorted(mut value: Expr) -> Expr {
    value.walk_mut(&mut |node| {
        if let Expr::Map(members) = node {
            members.order_by(|(a, _), (b, _)| a.cmp(b));
        }
    });
    value
}
