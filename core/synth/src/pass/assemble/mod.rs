//! Makes the assembly of a final model.

mod manifest;
mod record;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use super::render::{self, Rendered};
use crate::model::Model;
use formwork_assembly::format::{RECORD_FILE, published_template};
use formwork_assembly::{Assembly, StackArtifact};
use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::TemplateId;
use formwork_cfn::section::Section;

/// An assembly in the making. Templates are added in any order and on any thread, each as its text and its
/// part of the record.
pub(crate) struct Draft(Vec<Mutex<(Option<Rendered>, String)>>);

impl Draft {
    pub fn new(texts: Vec<Option<Rendered>>) -> Self {
        Self(texts.into_iter().map(|text| Mutex::new((text, String::new()))).collected())
    }

    pub fn add(&self, model: &Model, template: TemplateId) {
        if model.is_only_checked {
            return;
        }
        let (text, record) = &mut *self.0[template.0].lock().expect("one thread has each template");
        text.get_or_insert_with(|| render::rendered(model, template));
        *record = record::of_template(model, &model[template]);
    }

    /// The assembly, without what the checks have to say. Every template must have been added.
    pub fn finish(&self, model: &Model) -> Assembly {
        if model.is_only_checked {
            return empty();
        }
        let mut rendered = Vec::new();
        let mut records = BTreeMap::new();
        for (template, part) in model.templates.iter().zip(&self.0) {
            let (text, of_template) =
                std::mem::take(&mut *part.lock().expect("one thread has each template"));
            rendered.push(text.expect("every template was added"));
            records.insert(template.file_name.clone(), of_template);
        }
        assembly(model, rendered, &records)
    }
}

fn assembly(model: &Model, rendered: Vec<Rendered>, records: &BTreeMap<String, String>) -> Assembly {
    let mut files = manifest::files(model, &rendered);
    let mut templates = BTreeMap::new();
    let mut published = BTreeMap::new();
    for (template, rendered) in model.template_ids().zip(rendered) {
        let file_name = &model[template].file_name;
        if manifest::is_published(model, template, &rendered) {
            published.insert(published_template(&rendered.hash), file_name.clone());
        }
        templates.insert(model.template_path(template).to_string(), file_name.clone());
        files.insert(file_name.clone(), rendered.text);
    }
    let assets = model.assets.copies.clone();
    let mut record = record::of_app(model);
    record.files = files.keys().chain(assets.keys()).chain(published.keys()).cloned().collected();
    files.insert(RECORD_FILE.to_owned(), record::text(&record, records));
    Assembly { files, assets, published, stacks: stack_artifacts(model), templates, ..empty() }
}

fn empty() -> Assembly {
    Assembly {
        files: BTreeMap::new(),
        assets: BTreeMap::new(),
        published: BTreeMap::new(),
        stacks: Vec::new(),
        templates: BTreeMap::new(),
        warnings: Vec::new(),
        skipped_patterns: BTreeSet::new(),
    }
}

fn stack_artifacts(model: &Model) -> Vec<StackArtifact> {
    let mut resources = vec![0; model.stacks.len()];
    for element in model.element_ids().filter(|&element| model[element].section == Section::Resources) {
        resources[model.stack_of(element).0] += 1;
    }
    let paths: Vec<_> =
        model.stacks.iter().map(|stack| model.template_path(stack.template).to_string()).collected();
    let artifacts = model.deployment_order.iter().map(|&id| {
        let mut artifact = StackArtifact::default();
        artifact.path.clone_from(&paths[id.0]);
        artifact.name.clone_from(&model[id].name);
        artifact.environment = model[id].environment.to_string();
        artifact.template_file.clone_from(&model[model[id].template].file_name);
        artifact.dependencies = model[id].after.keys().map(|earlier| paths[earlier.0].clone()).collected();
        artifact.resources = resources[id.0];
        artifact
    });
    artifacts.collected()
}
