//! Holds the modules of `core/src` to their layers, and each kind of knowledge to its home.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

/// A module may import only from those before it.
const LAYERS: [&str; 25] = [
    "construct",
    "diagnostic",
    "cfn",
    "facts",
    "services",
    "value",
    "pseudo",
    "dynamic",
    "external",
    "intrinsic",
    "resource",
    "assembly",
    "plan",
    "stack",
    "model",
    "pass",
    "check",
    "synth",
    "dry_run",
    "schema",
    "cli",
    "app",
    "testing",
    "private",
    "lib",
];

/// `plan` works on files, so it does without the typed layers too, and synth does without `plan`.
const KEPT_APART: [(&[&str], &[&str]); 2] = [
    (&["plan", "assembly"], &["value", "intrinsic", "resource"]),
    (&["stack", "model", "pass", "check", "synth"], &["plan"]),
];

struct SourceFile {
    path: PathBuf,
    module: String,
    /// Without its comments and its tests.
    code: String,
}

fn sources() -> Vec<SourceFile> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut open, mut files) = (vec![root.clone()], Vec::new());
    while let Some(path) = open.pop() {
        if path.is_dir() {
            open.extend(fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") && !path.ends_with("tests.rs") {
            let text = fs::read_to_string(&path).unwrap();
            let before_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let code: Vec<_> =
                before_tests.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
            let path = path.strip_prefix(&root).unwrap().to_owned();
            let module = path.iter().next().unwrap().to_string_lossy().trim_end_matches(".rs").to_owned();
            files.push(SourceFile { path, module, code: code.join("\n") });
        }
    }
    files
}

/// The module behind each name that the crate's root exports.
fn homes(root: &str) -> HashMap<&str, &str> {
    let (export, name) =
        (Regex::new(r"(?m)^pub use (\w+)::([^;]+);").unwrap(), Regex::new(r"(\w+)\s*(,|}|$)").unwrap());
    let mut homes = HashMap::new();
    for found in export.captures_iter(root).filter(|found| LAYERS.contains(&&found[1])) {
        let [module, rest] = found.extract().1;
        homes.extend(name.captures_iter(rest).map(|name| (name.extract::<2>().1[0], module)));
    }
    homes
}

/// The first segment of each path from the crate's root. What a macro writes with `$crate` is the caller's import.
fn imported(code: &str) -> Vec<&str> {
    let path = Regex::new(r"[^$\w]crate::(?:\{([^;]*)\};|(\w+))").unwrap();
    let groups = path.captures_iter(code).filter_map(|found| found.get(1).or(found.get(2)));
    groups
        .flat_map(|group| group.as_str().split(','))
        .filter_map(|item| item.trim().split([':', ' ']).next())
        .collect()
}

#[test]
fn each_module_imports_only_from_the_layers_below_it() {
    let files = sources();
    let homes = homes(&files.iter().find(|file| file.module == "lib").unwrap().code);
    assert_eq!((homes["Check"], homes["Scope"], homes["App"]), ("diagnostic", "stack", "app"));
    let rank = |module: &str| LAYERS.iter().position(|layer| *layer == module);
    let mut faults = Vec::new();
    for file in &files {
        let own = rank(&file.module).unwrap_or_else(|| panic!("`{}` has no layer", file.module));
        for name in imported(&file.code) {
            let module = homes.get(name).copied().unwrap_or(name);
            let is_apart =
                |(from, to): &(&[&str], &[&str])| from.contains(&&*file.module) && to.contains(&module);
            if rank(module).is_some_and(|other| other > own) || KEPT_APART.iter().any(is_apart) {
                faults.push(format!("{} imports `{name}` of `{module}`", file.path.display()));
            }
        }
        if file.code.contains(
            &"super::".repeat(file.path.iter().count() - usize::from(file.path.ends_with("mod.rs"))),
        ) {
            faults.push(format!("{} leaves its module by `super`", file.path.display()));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn files_with(pattern: &str, is_home: impl Fn(&SourceFile) -> bool) -> Vec<PathBuf> {
    let pattern = Regex::new(pattern).unwrap();
    let (at_home, strays): (Vec<_>, Vec<_>) =
        sources().into_iter().filter(|file| pattern.is_match(&file.code)).partition(is_home);
    assert!(!at_home.is_empty(), "the pattern finds nothing");
    strays.into_iter().map(|file| file.path).collect()
}

#[test]
fn only_the_enum_spells_an_intrinsic() {
    assert_eq!(files_with(r#""Fn::"#, |file| file.path.ends_with("cfn/intrinsic.rs")), [] as [PathBuf; 0]);
}

#[test]
fn only_the_services_name_a_resource_type() {
    let is_home = |file: &SourceFile| file.module == "services" || file.path.ends_with("cfn/type_names.rs");
    assert_eq!(files_with(r#""AWS::\w+::"#, is_home), [] as [PathBuf; 0]);
}
