//! Templates as text that changes only with what the app says.

use std::collections::BTreeSet;
use std::fmt::{self, Write};

use formwork_assembly::format::{ASSET_PATH_KEY, ASSET_PROPERTY_KEY};
use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::TemplateId;
use formwork_cfn::diagnostic::wording::printable;
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::section::Section;
use formwork_cfn::sorting::SharedSort;
use formwork_synth::model::{Link, Model};
use formwork_synth::pass::fingerprint;
use serde_json::Value;

use super::{TestApp, TestStack};

pub(super) fn write<'a>(stacks: impl Iterator<Item = TestStack<'a>>, out: &mut impl Write) -> fmt::Result {
    for (position, stack) in stacks.enumerate() {
        let gap = if position == 0 { "" } else { "\n\n" };
        writeln!(out, "{gap}# {}", printable(&heading(&stack)))?;
        write_value(&stack.template(), 0, out)?;
    }
    Ok(())
}

#[inline]
pub(super) fn heading(stack: &TestStack) -> String {
    let model = &stack.app.model;
    let path = stack.path();
    if let Some(parent) = model.parent_template(stack.template) {
        return format!("{path}, nested in {}", model.template_path(parent));
    }
    let info = &model[model[stack.template].stack];
    let earlier: BTreeSet<_> =
        info.after.keys().map(|&other| model.template_path(model[other].template).to_string()).collected();
    let facts = [
        (info.name != path).then(|| format!("named {}", info.name)),
        (info.environment != Default::default()).then(|| format!("in {}", info.environment)),
        (info.settings.termination_protection == Some(true)).then(|| "protected".to_owned()),
        (!info.settings.tags.is_empty()).then(|| format!("tagged {:?}", info.settings.tags)),
        (!info.settings.topics.is_empty()).then(|| format!("notifying {:?}", info.settings.topics)),
        info.settings.service_role.as_ref().map(|role| format!("deployed as {role}")),
        (!earlier.is_empty()).then(|| format!("after {}", Vec::from_iter(earlier).join(" and "))),
    ];
    facts.into_iter().flatten().fold(path, |heading, fact| format!("{heading}, {fact}"))
}

/// Each hash is replaced by where it comes from, and nothing else is touched.
#[inline]
pub(super) fn template(app: &TestApp, template: TemplateId) -> Value {
    let model = &app.model;
    let mut document = app.assembly.template(&model.template_path(template).to_string()).unwrap_or_default();
    for hash in model[model[template].stack].assets.keys() {
        let from_hash = model.assets.stand_ins.range(hash.clone()..);
        for (key, name) in from_hash.take_while(|(key, _)| key.starts_with(hash)) {
            replace(&mut document, key, &format!("[asset:{name}]"));
        }
    }
    let held = app.index.templates[template.0].held.iter().copied();
    for nested in held.filter(|&nested| model.parent_template(nested) == Some(template)) {
        let mut assets = model[model[nested].stack].assets.values();
        let (Some(holder), origin) = (model[nested].resource, model.template_path(nested)) else { continue };
        let url = &mut document["Resources"][&*model[holder].logical_id]["Properties"]["TemplateURL"];
        // Equal templates share one entry, so the key is found in the URL and not by the file.
        let text = url.to_string();
        if let Some(asset) = assets.find(|asset| text.contains(&asset.object_key)) {
            replace(url, &asset.object_key, &format!("[template:{origin}]"));
        }
        // What only points the CDK CLI at the nested template says nothing of the app.
        if let Some(entry) = document["Resources"][&*model[holder].logical_id].as_object_mut()
            && let Some(Value::Object(metadata)) = entry.get_mut("Metadata")
        {
            metadata.retain(|key, _| ![ASSET_PATH_KEY, ASSET_PROPERTY_KEY].contains(&key.as_str()));
            if metadata.is_empty() {
                entry.remove("Metadata");
            }
        }
    }
    let weak: Vec<_> = app
        .links_from(template)
        .filter(|link| link.read.as_ref().is_some_and(|(_, route)| route.is_weak()))
        .collected();
    let bearer = fingerprint::bearer(model, template);
    let marked =
        |link: &Link| if model[link.from].section == Section::Resources { Some(link.from) } else { bearer };
    for resource in weak.iter().map(|link| marked(link)) {
        let owner = match resource {
            Some(resource) => &mut document["Resources"][&*model[resource].logical_id],
            None => &mut document,
        };
        owner["Metadata"][fingerprint::KEY] =
            inputs(model, weak.iter().copied().filter(|link| marked(link) == resource));
    }
    for &reader in model[template].elements.iter().filter(|&&element| model[element].is_generated) {
        let pointer = format!("/Resources/{}/Properties/Definition", model[reader].logical_id);
        if let Some(hash) = document.pointer_mut(&pointer) {
            let is_input = |link: &&Link| {
                link.from == reader && link.read.is_some() && &*link.property != "ServiceToken"
            };
            *hash = inputs(model, app.links_from(template).filter(is_input));
        }
    }
    document
}

fn inputs<'a>(model: &Model, links: impl Iterator<Item = &'a Link>) -> Value {
    let producers: BTreeSet<_> = links.map(|link| model[link.to].path.to_string()).collected();
    format!("[inputs:{}]", Vec::from_iter(producers).join(",")).into()
}

#[inline]
fn replace(value: &mut Value, hash: &str, origin: &str) {
    match value {
        Value::String(text) if text.contains(hash) => *text = text.replace(hash, origin),
        Value::Array(items) => items.iter_mut().for_each(|item| replace(item, hash, origin)),
        Value::Object(members) => members.values_mut().for_each(|member| replace(member, hash, origin)),
        _ => {}
    }
}

/// JSON with sorted keys, in which a short intrinsic or tag takes one line.
fn write_value(value: &Value, depth: usize, out: &mut impl Write) -> fmt::Result {
    if let Some(line) = one_line(value) {
        return out.write_str(&line);
    }
    let (open, close) = if value.is_array() { ('[', ']') } else { ('{', '}') };
    out.write_char(open)?;
    for (position, (label, part)) in parts(value).into_iter().enumerate() {
        let comma = if position == 0 { "" } else { "," };
        write!(out, "{comma}\n{:1$}{label}", "", 2 * depth + 2)?;
        write_value(part, depth + 1, out)?;
    }
    write!(out, "\n{:1$}{close}", "", 2 * depth)
}

#[inline]
fn one_line(value: &Value) -> Option<String> {
    const WIDEST: usize = 100;
    let keys: Vec<_> = value.as_object().into_iter().flat_collected(|members| members.keys());
    let is_unit = match keys[..] {
        [only] => Intrinsic::from_key(only).is_some(),
        [_, _] => value.get("Key").is_some() && value.get("Value").is_some(),
        _ => false,
    };
    let is_leaf = keys.is_empty() && value.as_array().is_none_or(Vec::is_empty);
    (is_leaf || is_unit).then(|| inline(value)).filter(|line| is_leaf || line.len() <= WIDEST)
}

#[inline]
pub(super) fn inline(value: &Value) -> String {
    let parts: Vec<_> = parts(value).into_iter().map(|(label, part)| label + &inline(part)).collected();
    match value {
        Value::Array(_) => format!("[{}]", parts.join(", ")),
        Value::Object(_) => format!("{{{}}}", parts.join(", ")),
        scalar => scalar.to_string(),
    }
}

/// The items or the members, each with what stands before it.
#[inline]
fn parts(value: &Value) -> Vec<(String, &Value)> {
    let mut members: Vec<_> = value.as_object().into_iter().flatten().collected();
    members.order_by_key(|&(key, _)| (key != "Type", key));
    let members =
        members.into_iter().map(|(key, member)| (format!("{}: ", Value::from(key.as_str())), member));
    members.chain(value.as_array().into_iter().flatten().map(|item| (String::new(), item))).collected()
}
