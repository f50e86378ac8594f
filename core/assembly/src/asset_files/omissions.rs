//! What an asset leaves out of its folder, by the user's patterns and by default.

use std::fs;
use std::path::{Path, PathBuf};

use formwork_cfn::collecting::Collected;

/// Files that tools create only once they have run.
/// A pattern for one of these is right even if it matches nothing.
const LITTER: [&str; 9] = [
    "__pycache__",
    "*.pyc",
    ".pytest_cache",
    ".venv",
    "node_modules",
    "target",
    ".DS_Store",
    "*.log",
    ".git",
];

#[derive(Default)]
pub struct Omissions<'a> {
    patterns: &'a [String],
    omits_private_files: bool,
    unmatched: Vec<&'a str>,
    /// What was left out, and so not looked into: its path within the asset, and on the disk.
    skipped: Vec<(String, PathBuf)>,
}

impl<'a> Omissions<'a> {
    pub fn new(patterns: &'a [String], omits_private_files: bool) -> Self {
        let unmatched = patterns
            .iter()
            .map(String::as_str)
            .filter(|it| !LITTER.contains(&it.trim_matches('/')))
            .collected();
        Self { patterns, omits_private_files, unmatched, skipped: Vec::new() }
    }

    /// `is_asked_for` says that the user has named this private file as one to keep.
    pub(super) fn leaves_out(
        &mut self,
        path: &str,
        source: &Path,
        is_asked_for: impl FnOnce() -> bool,
    ) -> bool {
        self.unmatched.retain(|pattern| !matches(pattern, path));
        let is_left_out = self.patterns.iter().any(|pattern| matches(pattern, path))
            || (self.omits_private_files && is_private(last_name(path)) && !is_asked_for());
        if is_left_out {
            self.skipped.push((path.to_owned(), source.to_owned()));
        }
        is_left_out
    }

    /// The patterns that match nothing, not even within a folder that is left out.
    pub fn unmatched(mut self) -> Vec<&'a str> {
        while !self.unmatched.is_empty()
            && let Some((folder, source)) = self.skipped.pop()
        {
            if source.is_symlink() {
                continue;
            }
            let Ok(entries) = fs::read_dir(source) else { continue };
            for entry in entries {
                let Ok(entry) = entry else { continue };
                let path = format!("{folder}/{}", entry.file_name().to_string_lossy());
                self.unmatched.retain(|pattern| !matches(pattern, &path));
                self.skipped.push((path, entry.path()));
            }
        }
        self.unmatched
    }
}

fn matches(pattern: &str, path: &str) -> bool {
    let pattern = pattern.trim_end_matches('/');
    match pattern.strip_prefix('*') {
        Some(ending) => last_name(path).ends_with(ending),
        None => {
            pattern == last_name(path) || pattern.trim_start_matches("./").trim_start_matches('/') == path
        }
    }
}

fn last_name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, last)| last)
}

/// Whether the name is `.git` or an `.env` file.
/// An example such as `.env.example` is meant to be shared, so it is not private.
fn is_private(name: &str) -> bool {
    let is_settings = |variant| !matches!(variant, "example" | "sample" | "template");
    matches!(name, ".git" | ".env") || name.strip_prefix(".env.").is_some_and(is_settings)
}
