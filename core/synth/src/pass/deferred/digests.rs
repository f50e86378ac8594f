//! Works out the digests that deferred work asked for, and writes them.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use formwork_cfn::asset::AssetPart;
use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::construct::names::LONGEST_ID;
use formwork_cfn::expr::Expr;
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::join::concat;
use formwork_cfn::property_path::PropertyPath;
use formwork_cfn::reference::Attribute;
use formwork_cfn::section::Section;
use formwork_cfn::sorting::SharedSort;
use formwork_cfn::sub;
use formwork_stack::stack::deferred::Digest;
use sha2::{Digest as _, Sha256};

use crate::model::Model;

/// How much of an element decides a value that is read from it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Extent {
    /// Only the properties whose change may replace the resource.
    Identity,
    Whole,
}

/// Runs before references are resolved, while a logical id is still in one place.
pub fn write(model: &mut Model, digests: &[Digest]) {
    // Work out every digest before writing any, so that none depends on the order.
    let values: Vec<_> = digests.iter().map(|digest| value(model, digest)).collected();
    for (digest, value) in digests.iter().zip(values) {
        for path in &digest.logical_ids {
            let Some(resource) = model.element_at.get(path, Section::Resources) else { continue };
            end_logical_id(model, resource, &value);
        }
        for (path, property) in &digest.texts {
            let Some(resource) = model.element_at.get(path, Section::Resources) else { continue };
            let text = model[resource].body.slot("Properties").slot(*property);
            *text = match std::mem::take(text) {
                Expr::Absent | Expr::Null => Expr::text(value.clone()),
                own => concat([own, Expr::text(format!(" ({value})"))]),
            };
        }
    }
}

fn end_logical_id(model: &mut Model, resource: ElementId, ending: &str) {
    let template = model[resource].template;
    let old = model[resource].logical_id.clone();
    let new: Arc<str> = format!("{old:.room$}{ending}", room = LONGEST_ID - ending.len()).into();
    let ids = &mut model[template].ids[Section::Resources.namespace() as usize];
    ids.remove(&old);
    ids.insert(new.clone(), resource);
    model[resource].logical_id = new;
}

fn value(model: &mut Model, digest: &Digest) -> String {
    let mut open: Vec<_> = Vec::new();
    for source in digest.sources.iter().filter_map(|path| model.element_at.get(path, Section::Resources)) {
        open.push((source, definition(model, source, |name| !digest.ignored.contains(&name))));
    }
    let mut seen = HashSet::new();
    let mut lines = BTreeSet::new();
    while let Some((element, mut held)) = open.pop() {
        for (input, extent) in inputs(model, element, &held) {
            if seen.insert((input, extent)) {
                let counts = |name: &str| extent == Extent::Whole || may_replace(model, input, name);
                open.push((input, definition(model, input, counts)));
            }
        }
        held.walk_mut(&mut |node| match node {
            Expr::Asset(asset, AssetPart::Key | AssetPart::KeyWithin(_)) => {
                *node = Expr::text(model.assets.hash(asset).unwrap_or_default());
            }
            Expr::Asset(..) => *node = Expr::Null,
            Expr::Map(members) => members.order_by(|(a, _), (b, _)| a.cmp(b)),
            _ => {}
        });
        let stack = &model[model.stack_of(element)].name;
        let placed = &model[element];
        lines.insert(format!("{stack} {} {}\n", placed.logical_id, held.to_compact_json()));
    }
    format!("{:.12X}", lines.into_iter().fold(Sha256::new(), Sha256::chain_update).finalize())
}

/// The part of an element that goes into a digest. For a resource, that has the properties that `counts`
/// accepts, but no policies, metadata or `DependsOn`, which decide no value.
fn definition(model: &Model, element: ElementId, counts: impl Fn(&str) -> bool) -> Expr {
    let placed = &model[element];
    let part = |key| placed.body.at(key).clone();
    match placed.section {
        Section::Resources => {
            let mut properties = part("Properties");
            if !properties.is_token() {
                let members = properties.members().iter().filter(|(name, _)| counts(name));
                properties = Expr::Map(members.cloned().collected());
            }
            Expr::list([part("Type"), part("Condition"), properties])
        }
        Section::Parameters => {
            let passed =
                model[placed.template].resource.and_then(|holder| model[holder].property("Parameters"));
            Expr::list([
                part("Type"),
                part("Default"),
                passed.map(|all| all.at(&placed.logical_id).clone()).unwrap_or_default(),
            ])
        }
        _ => placed.body.clone(),
    }
}

/// Whether a change to this property may replace the resource. If the type has no facts, any change may.
fn may_replace(model: &Model, resource: ElementId, property: &str) -> bool {
    let Some(facts) = &model[resource].facts else { return true };
    let lifecycle = &facts.lifecycle;
    let mut paths = lifecycle.create_only.iter().chain(&lifecycle.maybe_create_only);
    lifecycle.immutable
        || facts.type_name.starts_with("Custom::")
        || paths.any(|path| path.split('/').next() == Some(property))
}

/// The elements that a value of `holder` reads, by token or by a name that was written by hand.
fn inputs(model: &Model, holder: ElementId, value: &Expr) -> Vec<(ElementId, Extent)> {
    let mut found = Vec::new();
    let named = |section, name: &str, attribute: &str| {
        let element = model.by_logical_id(model[holder].template, section, name)?;
        Some((element, extent(model, element, attribute)))
    };
    let at = |path, section| model.element_at.get(path, section).map(|element| (element, Extent::Whole));
    value.walk(&PropertyPath::Root, &mut |node, _| match (node, node.as_intrinsic()) {
        (Expr::Reference(reference), _) if !matches!(reference.attribute, Attribute::Pseudo(_)) => {
            let sections = [Section::Resources, Section::Parameters].into_iter();
            let targets = sections.filter_map(|section| model.element_at.get(&reference.target, section));
            found.add_all(targets.map(|target| (target, extent(model, target, reference.attribute.name()))));
        }
        (Expr::ConditionName(path), _) => found.add_all(at(path, Section::Conditions)),
        (Expr::MappingName(path), _) => found.add_all(at(path, Section::Mappings)),
        (_, Some((Intrinsic::Ref, Expr::Text(name)))) => {
            found.add_all(named(Section::Resources, name, "Ref"))
        }
        (_, Some((Intrinsic::GetAtt, arguments))) => {
            let read = arguments.as_attribute_name();
            found.add_all(read.and_then(|(name, attribute)| named(Section::Resources, name, attribute)));
        }
        (_, Some((Intrinsic::Sub, arguments))) => found.add_all(sub::names(arguments).filter_map(|dotted| {
            let (name, attribute) = dotted.split_once('.').unwrap_or((dotted, "Ref"));
            named(Section::Resources, name, attribute)
        })),
        (_, Some((function @ (Intrinsic::If | Intrinsic::FindInMap), arguments))) => {
            let section = if function == Intrinsic::If { Section::Conditions } else { Section::Mappings };
            found.add_all(arguments.items().first().and_then(|name| named(section, name.as_str()?, "Ref")));
        }
        _ => {}
    });
    found
}

/// How much of the element decides the attribute. One that names the resource changes only with a
/// replacement. Any other, such as a stream's ARN or a port, may change with any property.
fn extent(model: &Model, element: ElementId, attribute: &str) -> Extent {
    let Some(facts) = &model[element].facts else { return Extent::Whole };
    let kind = facts.type_name.rsplit("::").next().unwrap_or_default();
    let is_name =
        matches!(attribute.strip_prefix(kind).unwrap_or(attribute), "Ref" | "Arn" | "Id" | "Name" | "Url")
            || facts.lifecycle.identifier.iter().any(|path| path == attribute);
    let is_volatile = facts.lifecycle.volatile.iter().any(|volatile| volatile == attribute);
    if is_name && !is_volatile { Extent::Identity } else { Extent::Whole }
}
