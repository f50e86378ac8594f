//! The files that a regeneration owns.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use flate2::read::GzDecoder;

use super::features::Features;
use super::lint::Lint;
use super::{Result, crates};
use crate::catalog::{Catalog, CatalogTable};

pub(super) type Files = BTreeMap<PathBuf, Vec<u8>>;

pub(super) fn files(root: &Path, catalog: &Catalog, features: &Features, lint: &Lint) -> Result<Files> {
    let sources = crates::files(root, catalog, features)?;
    let mut files: Files = sources.into_iter().map(|(path, text)| (path.into(), text.into())).collect();
    for (path, text) in [
        ("core/data/lifecycle.tsv", lifecycles(catalog)?),
        (super::iam::FILE, super::iam::actions(root, &lint.iam_services()?)?),
    ] {
        files.insert(path.into(), text.into());
    }
    files.insert("codegen/data/catalog.gz".into(), CatalogTable::write(catalog)?);
    Ok(files)
}

fn lifecycles(catalog: &Catalog) -> Result<String> {
    let mut table = String::new();
    for (type_name, resource) in &catalog.resources {
        let mut lifecycle = resource.lifecycle.clone();
        (lifecycle.read_permissions, lifecycle.absent_from, lifecycle.write_only) = Default::default();
        lifecycle.ref_properties = None;
        table += &format!("{type_name}\t{}\n", serde_json::to_string(&lifecycle)?);
    }
    Ok(table)
}

/// Brings the checkout into line with `files`, touching only what differs, or with `check` says what does.
pub(super) fn commit(root: &Path, files: &Files, check: bool) -> Result<()> {
    let mut present = Vec::new();
    crates::FOLDERS.iter().try_for_each(|folder| list(root, Path::new(folder), &mut present))?;
    let extra = present.iter().filter(|path| !files.contains_key(*path));
    let changed = files
        .iter()
        .filter(|(path, bytes)| !fs::read(root.join(path)).is_ok_and(|old| is_same(path, &old, bytes)));
    if check {
        let differing: Vec<_> =
            changed.map(|(path, _)| path).chain(extra).map(|path| path.display().to_string()).collect();
        return match differing.len() {
            0 => Ok(()),
            count => Err(format!(
                "{count} files differ from what the schemas give; run codegen/regenerate\n  {}",
                differing[..count.min(20)].join("\n  ")
            )
            .into()),
        };
    }
    for (path, bytes) in changed {
        let path = root.join(path);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, bytes)?;
    }
    for path in extra {
        fs::remove_file(root.join(path))?;
        // Cargo would take an empty folder for a broken member of the workspace.
        path.ancestors().skip(1).find(|folder| fs::remove_dir(root.join(folder)).is_err());
    }
    Ok(())
}

/// Another version of the compressor may pack the same text into other bytes.
fn is_same(path: &Path, old: &[u8], new: &[u8]) -> bool {
    let unpacked = |bytes| io::read_to_string(GzDecoder::new(bytes)).ok();
    old == new
        || path.extension().is_some_and(|extension| extension == "gz") && unpacked(old) == unpacked(new)
}

fn list(root: &Path, folder: &Path, found: &mut Vec<PathBuf>) -> Result<()> {
    for entry in fs::read_dir(root.join(folder)).into_iter().flatten() {
        let entry = entry?;
        let path = folder.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            list(root, &path, found)?;
        } else {
            found.push(path);
        }
    }
    Ok(())
}
