//! `formwork.json`: what a later run needs to know of this assembly, and the templates do not say.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::{Serialize, Serializer};

use crate::assembly::record::{FILE_NAME, VERSION};
use crate::cfn::section::Section;
use crate::construct::ids::{ElementId, Subject};
use crate::facts::Lifecycle;
use crate::model::{Model, Template};

#[derive(Serialize)]
struct Record<'a> {
    version: u32,
    /// The files and folders that synth wrote, and so may remove.
    files: Vec<&'a str>,
    types: BTreeMap<&'a str, &'a Lifecycle>,
    templates: BTreeMap<&'a str, TemplateRecord<'a>>,
}

/// Both maps are by logical id.
#[derive(Serialize)]
struct TemplateRecord<'a> {
    paths: BTreeMap<&'a str, Shown<'a>>,
    acknowledged: BTreeMap<&'a str, Vec<&'static str>>,
}

struct Shown<'a>(&'a dyn fmt::Display);

impl Serialize for Shown<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self.0)
    }
}

pub(super) fn add_record(model: &Model, files: &mut BTreeMap<String, String>) {
    let mut types = BTreeMap::new();
    for facts in model.elements.iter().filter_map(|placed| placed.facts.as_ref()) {
        types.insert(facts.type_name, &facts.lifecycle);
    }
    let templates =
        model.templates.iter().map(|template| (&*template.file_name, template_record(model, template)));
    let names: BTreeSet<_> =
        files.keys().chain(model.templates.iter().map(|template| &template.file_name)).collect();
    let record = Record {
        version: VERSION,
        files: names.into_iter().chain(model.assets.copies.keys()).map(String::as_str).collect(),
        types,
        templates: templates.collect(),
    };
    let text = serde_json::to_string(&record).expect("every key is a string");
    files.insert(FILE_NAME.to_owned(), text + "\n");
}

fn template_record<'a>(model: &'a Model, template: &Template) -> TemplateRecord<'a> {
    let is_declared =
        |&element: &ElementId| model[element].section == Section::Resources && !model[element].is_generated;
    let resources = || {
        template
            .elements
            .iter()
            .copied()
            .filter(is_declared)
            .map(|element| (&*model[element].logical_id, element))
    };
    let checks = |element| {
        model.acknowledgements(Subject::Element(element)).map(|given| given.check.name()).collect::<Vec<_>>()
    };
    TemplateRecord {
        paths: resources().map(|(id, element)| (id, Shown(&model[element].path))).collect(),
        acknowledged: resources()
            .map(|(id, element)| (id, checks(element)))
            .filter(|(_, checks)| !checks.is_empty())
            .collect(),
    }
}
