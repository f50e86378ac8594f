//! Asks the CDK CLI for missing values: the app exits 0 with `missing` in the manifest, and is run again.
//!
//! No template is written. An earlier assembly stays whole, for `plan`, but each of its stacks carries an error,
//! so that the CLI deploys none of them should it give up. The next run replaces the manifest or restores it.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use formwork_cfn::Problems;
use formwork_cfn::collecting::Collected;
use formwork_cfn::environment::CDK_CONTEXT_VARIABLE;
use formwork_cfn::sorted_map::SortedMap;
use serde_json::{Value, json};

use super::format::{MANIFEST_FILE, MANIFEST_VERSION, Manifest, RECORD_FILE, STACK_ARTIFACT, manifest_text};
use super::lock::FolderLock;
use super::scratch::Scratch;
use super::write::{Earlier, naming};

const MARK: &str = "/formwork:lookups";
const STALE: &str =
    "This stack is from an earlier synth, since values for lookups were missing. Run `cdk synth`.";

/// Returns whether the CLI was asked, in which case the problems wait for the next run.
pub fn ask_cdk(problems: &Problems) -> Result<bool, String> {
    let [context, folder] =
        [CDK_CONTEXT_VARIABLE, "CDK_OUTDIR"].map(|name| env::var_os(name).filter(|value| !value.is_empty()));
    let Some(folder) = context.and(folder).map(PathBuf::from) else { return Ok(false) };
    let queries = problems.iter().filter_map(|problem| problem.missing.as_ref());
    let missing = SortedMap::of(queries.map(|query| (query.key.clone(), query.item.clone())).collected());
    let is_asking = !missing.is_empty();
    update(&folder, missing.values().cloned().collected()).map_err(|error| format!("error: {error}"))?;
    Ok(is_asking)
}

fn update(folder: &Path, missing: Vec<Value>) -> io::Result<()> {
    let file = folder.join(MANIFEST_FILE);
    let earlier =
        fs::read_to_string(&file).ok().and_then(|text| serde_json::from_str::<Manifest>(&text).ok());
    if missing.is_empty() && earlier.as_ref().is_none_or(|earlier| earlier.missing.is_empty()) {
        return Ok(());
    }
    let _lock = FolderLock::for_synth(folder).map_err(|error| naming(folder, &error))?;
    let mut manifest = match earlier.filter(|_| folder.join(RECORD_FILE).exists()) {
        Some(earlier) => earlier,
        None if missing.is_empty() => return fs::remove_file(&file).map_err(|error| naming(&file, &error)),
        None => Manifest { version: MANIFEST_VERSION.to_owned(), ..Manifest::default() },
    };
    for stack in manifest.artifacts.values_mut().filter(|artifact| artifact.kind == STACK_ARTIFACT) {
        let mut metadata = stack.metadata.take().unwrap_or_default();
        metadata.remove(MARK);
        if !missing.is_empty() {
            metadata.insert(MARK.to_owned(), json!([{"type": "aws:cdk:error", "data": STALE}]));
        }
        stack.metadata = (!metadata.is_empty()).then_some(metadata);
    }
    manifest.missing = missing;

    let text = manifest_text(&manifest);
    Earlier::read(folder).may_replace(MANIFEST_FILE, &text)?;
    let replace = || {
        let scratch = Scratch::new(folder)?;
        fs::write(scratch.path(MANIFEST_FILE), text)?;
        scratch.move_into_place(MANIFEST_FILE)
    };
    replace().map_err(|error| naming(&file, &error))
}
