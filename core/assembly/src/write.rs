//! Puts an assembly on disk.
//!
//! Everything is written aside first, so a failure leaves the folder as it was. The old manifest then goes before
//! any file is replaced, and the new one comes last. So a run that is killed in between leaves a folder with no
//! manifest, which no tool takes for an assembly.

use std::collections::HashSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::OnceLock;

use serde_json::Value;

use super::Assembly;
use super::format::{MANIFEST_FILE, RECORD_FILE, Record};
use super::lock::FolderLock;
use super::scratch::Scratch;
use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::parallel;
use formwork_cfn::sorting::SharedSort;

pub(super) fn assembly(assembly: &Assembly, folder: &Path) -> io::Result<()> {
    if folder.as_os_str().is_empty() {
        return Err(io::Error::new(ErrorKind::InvalidInput, "the name of the folder to write to is empty"));
    }
    let _lock = FolderLock::for_synth(folder).map_err(|error| naming(folder, &error))?;
    let earlier = Earlier::read(folder);
    assembly.files.iter().try_for_each(|(name, text)| earlier.may_replace(name, text))?;

    let scratch = Scratch::exclusive(folder).map_err(|error| naming(folder, &error))?;
    let mut ready = write_aside(assembly, folder, &scratch)?;
    // The record moves into place first, since it says which files are synth's to replace.
    // The manifest moves last.
    ready.order_by_key(|&name| (name != RECORD_FILE, name == MANIFEST_FILE));

    remove(folder, MANIFEST_FILE)?;
    let is_needed = |name: &String| {
        assembly.files.contains_key(name)
            || assembly.assets.contains_key(name)
            || assembly.published.contains_key(name)
    };
    earlier.files.iter().filter(|name| !is_needed(name)).try_for_each(|name| remove(folder, name))?;
    ready.into_iter().try_for_each(|name| {
        if assembly.assets.contains_key(name) {
            remove(folder, name)?;
        }
        scratch.move_into_place(name).map_err(|error| naming(&folder.join(name), &error))
    })
}

/// Gives the names of what it wrote. An asset that is in place already is not among them.
fn write_aside<'a>(assembly: &'a Assembly, folder: &Path, scratch: &Scratch) -> io::Result<Vec<&'a str>> {
    const BYTES_FOR_A_THREAD: usize = 2 << 20;
    let files: Vec<_> = assembly.files().collected();
    let outcomes: Vec<_> = files.iter().map(|_| OnceLock::new()).collected();
    let bytes: usize = files.iter().map(|(_, text)| text.len()).sum();
    parallel::share(parallel::threads_for(bytes / BYTES_FOR_A_THREAD), files.len(), &|jobs| {
        for job in jobs {
            let (name, text) = files[job];
            outcomes[job].get_or_init(|| match folder.join(name).is_dir() {
                true => Err(ErrorKind::IsADirectory.into()),
                false => scratch.write(name, text),
            });
        }
    });
    let mut written = Vec::new();
    for ((name, _), outcome) in files.into_iter().zip(outcomes) {
        outcome
            .into_inner()
            .expect("each job is done")
            .map_err(|error| naming(&folder.join(name), &error))?;
        written.push(name);
    }
    for (name, asset) in assembly.assets.iter().filter(|(name, asset)| !asset.is_at(&folder.join(name))) {
        asset.copy_to(&scratch.path(name)).map_err(|error| naming(&folder.join(name), &error))?;
        written.push(name);
    }
    Ok(written)
}

/// What an earlier synth, Formwork's or the CDK's, left in a folder.
pub(super) struct Earlier<'a> {
    folder: &'a Path,
    /// What its record lists.
    files: HashSet<String>,
    /// The text of its manifest, if that is an assembly's.
    manifest: Option<String>,
}

impl<'a> Earlier<'a> {
    pub fn read(folder: &'a Path) -> Self {
        let text = |name| fs::read_to_string(folder.join(name)).unwrap_or_default();
        let record: Record = serde_json::from_str(&text(RECORD_FILE)).unwrap_or_default();
        // The record is input like any other: it may name only what is directly in the folder.
        let is_plain = |name: &String| Path::new(name).file_name().is_some_and(|last| last == name.as_str());
        let has_record = record.version > 0 && !record.files.is_empty();
        let mut files: HashSet<_> = record.files.into_iter().filter(is_plain).collected();
        let is_assembly = |text: &String| {
            serde_json::from_str::<Value>(text)
                .is_ok_and(|manifest| manifest["version"].is_string() && manifest["artifacts"].is_object())
        };
        let manifest = Some(text(MANIFEST_FILE)).filter(is_assembly);
        files.add_all(manifest.is_some().then(|| MANIFEST_FILE.to_owned()));
        files.add_all((manifest.is_some() || has_record).then(|| RECORD_FILE.to_owned()));
        Self { folder, files, manifest }
    }

    /// Refuses a file that is there, would change, and belongs to no assembly.
    pub fn may_replace(&self, name: &str, text: &str) -> io::Result<()> {
        let path = self.folder.join(name);
        let is_of_manifest = |manifest: &String| {
            name.ends_with(".nested.template.json") || manifest.contains(&format!("\"{name}\""))
        };
        if self.files.contains(name)
            || !path.is_file()
            || self.manifest.as_ref().is_some_and(is_of_manifest)
            || fs::read(&path).is_ok_and(|present| present == text.as_bytes())
        {
            return Ok(());
        }
        let cause = "it is there already, and no synth wrote it; move it away, or give the assembly a folder of its own";
        Err(naming(&path, &io::Error::new(ErrorKind::AlreadyExists, cause)))
    }
}

fn remove(folder: &Path, name: &str) -> io::Result<()> {
    let path = &folder.join(name);
    let is_asset_folder = name.starts_with("asset.") && path.is_dir();
    match if is_asset_folder { fs::remove_dir_all(path) } else { fs::remove_file(path) } {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(naming(path, &error)),
        _ => Ok(()),
    }
}

pub(super) fn naming(path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write `{}`: {error}", path.display()))
}
