//! Tells whether a new package falls into a workspace that is there already.

use std::fs;
use std::path::{Path, PathBuf};

use glob::{MatchOptions, Pattern};
use toml_edit::{DocumentMut, Item};

/// Whether the nearest workspace above the absolute path `dir` lists it. Cargo would then refuse a second root there.
pub(super) fn is_listed_as_member(dir: &Path) -> bool {
    let nearest = dir.ancestors().skip(1).find_map(|root| {
        let mut manifest: DocumentMut = fs::read_to_string(root.join("Cargo.toml")).ok()?.parse().ok()?;
        Some((manifest.remove("workspace")?, dir.strip_prefix(root).ok()?))
    });
    nearest.is_some_and(|(workspace, within)| {
        let by_folder = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
        let is_match = |member: PathBuf| {
            Pattern::new(&member.to_string_lossy()).is_ok_and(|it| it.matches_path_with(within, by_folder))
        };
        paths(&workspace, "members").any(is_match)
            && !paths(&workspace, "exclude").any(|excluded| within.starts_with(excluded))
    })
}

/// The list at `key`, with no `./` before an item and no `/` after it.
fn paths<'a>(workspace: &'a Item, key: &str) -> impl Iterator<Item = PathBuf> + use<'a> {
    let items = workspace.get(key).and_then(Item::as_array).into_iter().flatten();
    items.filter_map(|item| Some(Path::new(item.as_str()?.trim_start_matches("./")).components().collect()))
}
