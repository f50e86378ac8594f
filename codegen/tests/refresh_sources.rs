//! What `formwork generate` writes as schemas change. `tests/refresh` compiles it.
//!
//! Run with `BLESS=1` to accept new output.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const CASE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/refresh");

/// Generates from one version of the schemas over what is in `folder`. Returns the sources and the record.
fn generate(version: &str, folder: &Path) -> (BTreeMap<PathBuf, String>, String) {
    let out = folder.join("acme");
    let mut command = Command::new(env!("CARGO_BIN_EXE_formwork"));
    command.args(["generate", &format!("{CASE}/schemas/{version}"), "--name", "acme", "--force", "--out"]);
    let output = command.arg(&out).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let mut sources = files(&out.join("src/generated"));
    // The test that compiles them has each crate as a module.
    sources.values_mut().for_each(|source| *source = source.replace("use crate::", "use super::super::"));
    (sources, fs::read_to_string(out.join("names.txt")).unwrap())
}

fn files(folder: &Path) -> BTreeMap<PathBuf, String> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            found.extend(files(&entry.path()).into_iter().map(|(path, text)| (name.join(path), text)));
        } else {
            found.insert(name, fs::read_to_string(entry.path()).unwrap());
        }
    }
    found
}

#[test]
fn the_committed_crates_are_what_a_refresh_writes() {
    let folder = tempfile::tempdir().unwrap();
    for version in ["v1", "v2"] {
        let (sources, _) = generate(version, folder.path());
        let committed = Path::new(CASE).join("generated").join(version);
        if std::env::var_os("BLESS").is_some() {
            for (path, source) in &sources {
                fs::create_dir_all(committed.join(path).parent().unwrap()).unwrap();
                fs::write(committed.join(path), source).unwrap();
            }
        }
        assert!(files(&committed) == sources, "{version} differs; run this with BLESS=1 and read the diff");
    }
}

#[test]
fn a_refresh_with_the_same_schemas_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for version in ["v1", "v2"] {
        let (first, first_record) = generate(version, folder.path());
        let (second, second_record) = generate(version, folder.path());
        for (path, source) in &first {
            assert_eq!(&second[path], source, "{version}: {}", path.display());
        }
        assert_eq!(second_record, first_record, "{version}");
    }
}

#[test]
fn a_schema_that_changes_back_loses_no_name() {
    let folder = tempfile::tempdir().unwrap();
    let [_, _, (sources, _)] = ["v1", "v2", "v1"].map(|version| generate(version, folder.path()));
    let database = &sources[Path::new("db/database.rs")];
    for kept in ["builder(\"Legacy\", \"Name\")", "pub hour:", "BEST_FIT,", "literal(min = 0, max = 100)"] {
        assert!(database.contains(kept), "{kept} is not in: {database}");
    }
    assert!(!database.contains("was_readable") && database.contains("read_permissions"), "{database}");
}
