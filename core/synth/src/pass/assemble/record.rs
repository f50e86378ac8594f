//! Fills in `formwork.json`.

use std::collections::BTreeMap;
use std::fmt::Write;

use formwork_assembly::format::{RECORD_VERSION, Record};
use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::{ElementId, Subject};
use formwork_cfn::hash::QuickMap;
use formwork_cfn::json_object::ToJson;
use formwork_cfn::json_writer::JsonWriter;
use formwork_cfn::section::Section;
use formwork_cfn::sorted_map::SortedMap;
use formwork_cfn::sorting::SharedSort;

use crate::model::{Model, Template};
use crate::pass::moves;

/// The app's record, without the templates and the list of files.
pub(super) fn of_app(model: &Model) -> Record {
    let mut types = QuickMap::default();
    for facts in model.elements.iter().filter_map(|placed| placed.facts.as_ref()) {
        types.insert(facts.type_name, &facts.lifecycle);
    }
    let unprotected =
        model.stacks.iter().filter(|stack| stack.settings.termination_protection == Some(false));
    Record {
        version: RECORD_VERSION,
        files: Vec::new(),
        app: model.identity.clone(),
        unprotected: unprotected.map(|stack| model.template_path(stack.template).to_string()).collected(),
        types: SortedMap::of(
            types.into_iter().map(|(name, lifecycle)| (name.to_owned(), lifecycle.clone())).collected(),
        ),
        templates: SortedMap::new(),
    }
}

/// The JSON of a [`TemplateRecord`](formwork_assembly::format::TemplateRecord). To fill in that struct first would copy
/// each logical id six times.
pub(super) fn of_template(model: &Model, template: &Template) -> String {
    const USUAL_BYTES_OF_A_RESOURCE: usize = 96;
    let mut resources = template.elements.clone();
    resources.retain(|&element| model[element].section == Section::Resources && !model[element].is_generated);
    resources.order_by_key(|&element| &*model[element].logical_id);
    let mut out = JsonWriter::compact(resources.len() * USUAL_BYTES_OF_A_RESOURCE);
    out.open('{');

    out.key("paths").open('{');
    let mut path = String::new();
    for placed in resources.iter().map(|&element| &model[element]) {
        path.clear();
        write!(path, "{}", placed.path).expect("a string takes any text");
        out.key(&placed.logical_id).string(&path);
    }
    out.close('}');

    out.key("acknowledged").open('{');
    for &element in &resources {
        let mut acknowledged = model.acknowledgements(Subject::Element(element)).peekable();
        if acknowledged.peek().is_some() {
            out.key(&model[element].logical_id).open('[');
            acknowledged.for_each(|given| out.item().string(given.check.name()));
            out.close(']');
        }
    }
    out.close('}');

    out.key("sources").open('{');
    for (line, logical_ids) in by_line(model, &resources) {
        out.key(&line).open('[');
        logical_ids.iter().for_each(|logical_id| out.item().string(logical_id));
        out.close(']');
    }
    out.close('}');

    let moved: Vec<_> = resources.iter().filter_map(|&it| Some((it, moves::origin(model, it)?))).collected();
    if !moved.is_empty() {
        out.key("moved").open('{');
        for (element, (old, declared)) in moved {
            out.key(&model[element].logical_id).open('{');
            out.key("path").string(&old.to_string());
            out.key("declared").string(&declared.from.to_string());
            out.close('}');
        }
        out.close('}');
    }

    out.close('}');
    out.finish()
}

/// The logical ids that were added at each `FILE:LINE`. Both are sorted.
fn by_line<'m>(model: &'m Model, resources: &[ElementId]) -> Vec<(String, Vec<&'m str>)> {
    let mut by_source = QuickMap::<_, Vec<&str>>::default();
    for placed in resources.iter().map(|&element| &model[element]) {
        by_source.entry((placed.source.file(), placed.source.line())).or_default().push(&placed.logical_id);
    }
    let mut lines: Vec<_> = by_source
        .into_iter()
        .map(|((file, line), ids)| (format!("{}:{line}", portable(file)), ids))
        .collected();
    lines.order_by(|(one, _), (other, _)| one.cmp(other));
    // Two files of dependencies may have one portable name.
    lines.dedup_by(|(line, ids), (kept, kept_ids)| {
        if line == kept {
            kept_ids.append(ids);
            kept_ids.order();
        }
        line == kept
    });
    lines
}

/// The whole file. `templates` has what [`of_template`] gave, by the name of each template's file.
pub(super) fn text(record: &Record, templates: &BTreeMap<String, String>) -> String {
    let mut out = JsonWriter::compact(templates.values().map(String::len).sum::<usize>() * 9 / 8);
    out.open('{');
    for (key, value) in record.to_expr().members().iter().filter(|(key, _)| key != "templates") {
        out.key(key).value(value);
    }
    out.key("templates").open('{');
    templates.iter().for_each(|(file_name, json)| out.key(file_name).raw(json));
    out.close('}');
    out.close('}');
    out.finish() + "\n"
}

/// The compiler gives a dependency's file by its absolute path, which differs from machine to machine.
fn portable(file: &str) -> String {
    let file = file.replace('\\', "/");
    let is_absolute = file.starts_with('/') || file.contains(":/");
    match file.rfind("/src/").or(file.rfind('/')) {
        Some(start) if is_absolute => format!("...{}", &file[start..]),
        _ => file,
    }
}
