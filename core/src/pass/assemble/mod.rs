//! Makes the assembly of a final model.

mod manifest;
mod record;

use std::collections::{BTreeMap, BTreeSet};

use crate::cfn::section::Section;
use crate::model::Model;
use crate::{Assembly, Problem, StackArtifact};

/// `templates` has the text of each template, and `files` all else.
pub(crate) fn assembly(
    model: &Model,
    templates: Vec<String>,
    mut files: BTreeMap<String, String>,
    warnings: Vec<Problem>,
    skipped_patterns: BTreeSet<String>,
) -> Assembly {
    let file_names = || model.templates.iter().map(|template| template.file_name.clone());
    files.extend(file_names().zip(templates));
    let paths = model.template_ids().map(|template| model.template_path(template).to_string());
    let templates = paths.zip(file_names()).collect();
    let assets = model.assets.copies.clone();
    Assembly { files, assets, stacks: stack_artifacts(model), templates, warnings, skipped_patterns }
}

pub(crate) fn files_beside_templates(model: &Model) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    manifest::add_manifests(model, &mut files);
    record::add_record(model, &mut files);
    files
}

fn stack_artifacts(model: &Model) -> Vec<StackArtifact> {
    let mut resources = vec![0; model.stacks.len()];
    for element in model.element_ids().filter(|&element| model[element].section == Section::Resources) {
        resources[model.stack_of(element).0] += 1;
    }
    let paths: Vec<_> =
        model.stacks.iter().map(|stack| model.template_path(stack.template).to_string()).collect();
    let artifacts = model.deployment_order.iter().map(|&id| StackArtifact {
        path: paths[id.0].clone(),
        name: model[id].name.clone(),
        environment: model[id].environment.to_string(),
        template_file: model[model[id].template].file_name.clone(),
        dependencies: model[id].after.keys().map(|earlier| paths[earlier.0].clone()).collect(),
        resources: resources[id.0],
    });
    artifacts.collect()
}
