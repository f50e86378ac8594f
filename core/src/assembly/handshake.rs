//! Asks the CDK CLI for missing values: the app exits 0 with `missing` in the manifest, and is run again.
//!
//! No template is written. An earlier assembly stays whole, for `plan`, but each of its stacks carries an error,
//! so that the CLI deploys none of them should it give up. The next run replaces the manifest or restores it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use serde_json::{Value, json};

use super::{manifest, record};
use crate::Problems;
use crate::cfn::pretty::to_text;

/// The variable in which the CDK CLI passes the context.
pub(crate) const FROM_CDK: &str = "CDK_CONTEXT_JSON";
const MARK: &str = "/formwork:lookups";
const STALE: &str =
    "This stack is from an earlier synth, since values for lookups were missing. Run `cdk synth`.";

/// Returns whether the CLI was asked, in which case the problems wait for the next run.
pub(crate) fn ask_cdk(problems: &Problems) -> Result<bool, String> {
    let [context, folder] =
        [FROM_CDK, "CDK_OUTDIR"].map(|name| env::var_os(name).filter(|value| !value.is_empty()));
    let Some(folder) = context.and(folder).map(PathBuf::from) else { return Ok(false) };
    let queries = problems.iter().filter_map(|problem| problem.missing.as_ref());
    let missing: BTreeMap<_, _> = queries.map(|query| (&query.key, query.item.clone())).collect();
    let is_asking = !missing.is_empty();
    let file = folder.join(manifest::FILE_NAME);
    update(&folder, &file, missing.into_values().collect())
        .map_err(|error| format!("error: cannot write `{}`: {error}", file.display()))?;
    Ok(is_asking)
}

fn update(folder: &Path, file: &Path, missing: Vec<Value>) -> io::Result<()> {
    let earlier = fs::read(file).ok().and_then(|bytes| serde_json::from_slice::<Value>(&bytes).ok());
    if missing.is_empty() && earlier.as_ref().is_none_or(|earlier| earlier.get("missing").is_none()) {
        return Ok(());
    }
    let is_ours =
        |earlier: &Value| earlier["artifacts"].is_object() && folder.join(record::FILE_NAME).exists();
    let mut manifest = match earlier.filter(is_ours) {
        Some(earlier) => earlier,
        None if missing.is_empty() => return fs::remove_file(file),
        None => json!({"version": manifest::SCHEMA_VERSION, "artifacts": {}}),
    };
    let artifacts =
        manifest["artifacts"].as_object_mut().into_iter().flat_map(|artifacts| artifacts.values_mut());
    for stack in artifacts.filter(|artifact| artifact["type"] == "aws:cloudformation:stack") {
        let mut metadata = stack["metadata"].as_object().cloned().unwrap_or_default();
        metadata.remove(MARK);
        if !missing.is_empty() {
            metadata.insert(MARK.to_owned(), json!([{"type": "aws:cdk:error", "data": STALE}]));
        }
        set(stack, "metadata", (!metadata.is_empty()).then(|| metadata.into()));
    }
    set(&mut manifest, "missing", (!missing.is_empty()).then(|| missing.into()));
    manifest.sort_all_objects();

    let aside = folder.join(format!(".formwork-{}.json", std::process::id()));
    fs::create_dir_all(folder)?;
    let written = fs::write(&aside, to_text(&manifest)).and_then(|()| fs::rename(&aside, file));
    written.inspect_err(|_| _ = fs::remove_file(&aside))
}

fn set(object: &mut Value, key: &str, value: Option<Value>) {
    match (object.as_object_mut(), value) {
        (Some(members), Some(value)) => members.insert(key.to_owned(), value),
        (Some(members), None) => members.remove(key),
        (None, _) => None,
    };
}
