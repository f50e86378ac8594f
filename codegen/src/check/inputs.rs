//! Sorts the given paths into sets of stacks that are checked together.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use formwork_synth::dry_run::{self, Origin, WrittenStack};

use super::Finding;
use super::load::Documents;
use crate::import::stack_name_of;
use crate::parallel;
use crate::template::is_template;
use formwork_template::read;
use formwork_template::remark::Remark;

const EXTENSIONS: [&str; 4] = ["json", "yaml", "yml", "template"];
const MANIFEST: &str = "manifest.json";

pub(super) struct Group {
    pub stacks: Vec<WrittenStack>,
    pub origin: Origin,
    pub documents: Documents,
}

/// One group for each assembly, and one of all the loose templates.
pub(super) fn groups(paths: &[PathBuf], findings: &mut Vec<Finding>) -> Vec<Group> {
    let mut groups = Vec::new();
    let mut files = Vec::new();
    let mut documents = Documents::new();
    let mut refuse =
        |path: &Path, cause: String| findings.push(Finding::invalid(Remark::about_file(path, cause)));
    for path in without_repeats(paths.to_vec()) {
        if !path.is_dir() {
            files.push(path);
        } else if path.join(MANIFEST).exists() {
            match dry_run::stacks_of_assembly(&path) {
                Ok(stacks) => {
                    groups.push(Group { stacks, origin: Origin::Assembly, documents: Documents::new() })
                }
                Err(cause) => refuse(&path, cause),
            }
        } else {
            match templates_in(&path, &mut documents) {
                Ok(found) if found.is_empty() => {
                    refuse(&path, format!("the folder has no template, and no {MANIFEST}"))
                }
                Ok(found) => files.extend(found),
                Err(cause) => refuse(&path, format!("cannot read it: {cause}")),
            }
        }
    }
    let stacks = without_repeats(files).map(|file| WrittenStack::new(stack_name_of(&file), file));
    groups.push(Group { stacks: stacks.collect(), origin: Origin::Loose, documents });
    groups
}

fn without_repeats(paths: Vec<PathBuf>) -> impl Iterator<Item = PathBuf> {
    let mut seen = HashSet::new();
    paths.into_iter().filter(move |path| seen.insert(fs::canonicalize(path).unwrap_or_else(|_| path.clone())))
}

/// The templates in a folder. Other JSON and YAML files, such as those of parameters, are skipped. A file
/// that does not parse is kept, since it may be a template. What was read goes into `documents`.
fn templates_in(folder: &Path, documents: &mut Documents) -> io::Result<Vec<PathBuf>> {
    let mut files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| {
        let extension = file.extension().unwrap_or_default();
        let is_hidden = file.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
        EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)) && !is_hidden && file.is_file()
    });
    files.sort();
    let mut templates = Vec::new();
    for (document, file) in parallel::map(files, |file| (read::file(&file), file)) {
        if document.as_ref().ok().is_none_or(|document| is_template(&document.root)) {
            documents.insert(file.clone(), document);
            templates.push(file);
        }
    }
    Ok(templates)
}
