//! `outputs`: the outputs of deployed stacks, in the form of the CDK CLI's `--outputs-file`.

use std::path::Path;

use anyhow::{Context, Result};
use serde_json::{Map, Value};

use crate::app::{App, Assets};
use crate::assembly::{Address, Selection};
use crate::aws::stacks::Described;
use crate::aws::{Aws, side_by_side};
use crate::live::Access;
use crate::report;

pub async fn run(aws: &Aws, app: &App, selection: &Selection) -> Result<()> {
    let app = app.synthesize(aws, Assets::Skipped).await?;
    selection.refuse_unmatched(&app.assembly.paths())?;
    let reads = app.assembly.select(selection, false).into_iter().map(|stack| async move {
        let address = &stack.address;
        let session = Access::Read.session(aws, address, &aws.environment(&address.environment)?).await?;
        let described = session.describe(&address.name).await;
        let described = described.with_context(|| format!("cannot read `{}`", address.path))?;
        if described.is_none() {
            report::note(format!("`{}` is not deployed", address.path));
        }
        Ok(described.map(|described| (address, described)))
    });
    let found = side_by_side(reads).await?;
    let stacks: Vec<_> = found.iter().flatten().map(|(address, described)| (*address, described)).collect();
    report::result(&format!("{:#}", to_json(&stacks)));
    Ok(())
}

/// By the stack's name, or by its path where stacks in several environments share the name.
fn to_json(stacks: &[(&Address, &Described)]) -> Value {
    let entry = |(address, described): &(&Address, &Described)| {
        let is_shared = stacks.iter().filter(|(other, _)| other.name == address.name).count() > 1;
        let outputs = described.outputs().into_iter();
        let outputs: Map<_, _> =
            outputs.map(|(key, it)| (key.to_owned(), report::without_secrets(it).into())).collect();
        (if is_shared { &address.path } else { &address.name }.clone(), Value::from(outputs))
    };
    stacks.iter().map(entry).collect()
}

pub fn write(file: &Path, stacks: &[(&Address, &Described)]) -> Result<()> {
    let written = std::fs::create_dir_all(file.parent().unwrap_or(file))
        .and_then(|()| std::fs::write(file, format!("{:#}\n", to_json(stacks))));
    written.with_context(|| format!("cannot write `{}`", file.display()))
}

/// For a person, so without the outputs that only carry a value to another stack.
pub fn print(stacks: &[(&Address, &Described)]) {
    let lines = stacks.iter().flat_map(|(address, described)| {
        let outputs = described.outputs().into_iter().filter(|(key, _)| !key.starts_with("ExportsOutput"));
        outputs.map(move |(key, value)| report::printable(&format!("  {}.{key} = {value}\n", address.path)))
    });
    let lines: String = lines.collect();
    if !lines.is_empty() {
        report::result(&format!("Outputs\n{lines}"));
    }
}
