//! The plans that the programs ask for, in which neither side is an app in memory.

use std::path::Path;

use formwork_assembly::read::{LooseTemplate, ParsedAssembly};
use formwork_cfn::environment::Environment;

use super::options::PlanOptions;
use super::stage_files::NewFiles;
use super::{Plan, PlanError};

/// Compares the assemblies in two folders.
pub fn between_folders(old: &Path, new: &Path, options: &PlanOptions) -> Result<Plan, PlanError> {
    let [before, after] = [old, new].map(|folder| ParsedAssembly::from_folder(folder).map_err(PlanError));
    between_assemblies(&before?, &with_types(after?, options), options)
}

/// What the assembly records of a type wins over a schema.
fn with_types(mut assembly: ParsedAssembly, options: &PlanOptions) -> ParsedAssembly {
    for (type_name, facts) in &options.types {
        assembly.record.types.get_or_insert_with(type_name.clone(), || facts.clone());
    }
    assembly
}

/// Compares two assemblies that have been read, so that a deployer goes on to deploy the very reading that is approved.
pub fn between_assemblies(
    old: &ParsedAssembly,
    new: &ParsedAssembly,
    options: &PlanOptions,
) -> Result<Plan, PlanError> {
    Plan::make(old, new, NewFiles::Folder(&new.folder), options)
}

/// Compares two revisions of one template, each given as its file and its JSON. The stack is named after the new file.
pub fn between_templates(
    old: (&Path, String),
    new: (&Path, String),
    options: &PlanOptions,
) -> Result<Plan, PlanError> {
    let new_file = new.0;
    if let Some(folder) = &options.stages {
        return Err(PlanError::new(
            folder,
            "steps are assemblies, and these are templates",
            "compare two assemblies",
        ));
    }
    let file_name = new_file.file_name().unwrap_or_default().to_string_lossy();
    let name = file_name.split('.').find(|part| !part.is_empty()).unwrap_or("Template").to_owned();
    let [before, after] = [old, new].map(|(file, json)| {
        let template = LooseTemplate {
            name: name.clone(),
            file: file.to_owned(),
            json,
            environment: Environment::default(),
        };
        ParsedAssembly::from_templates(vec![template]).map_err(PlanError)
    });
    Plan::make(&before?, &with_types(after?, options), NewFiles::Folder(new_file), options)
}
