use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use formwork_assembly::asset_files::Contents;
use formwork_assembly::scratch::Scratch;

use super::{Error, Package, rustfmt};

/// `cdk watch` refuses a file with no `watch`, and would start again at each of Cargo's writes.
const CDK_JSON: &str = r#"{
  "app": "cargo run --quiet",
  "watch": { "exclude": ["**/target", "**/target/**"] }
}
"#;

/// What to do about a folder that holds files already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Existing {
    /// Leave it alone, and fail.
    Refuse,
    /// Replace the files that have the names of ours, and keep all others.
    Overwrite,
}

/// The files of a crate, held in memory until all of them are ready.
#[derive(Clone, Debug, Default)]
pub struct Folder {
    files: BTreeMap<PathBuf, String>,
    /// Files and folders that are copied from elsewhere.
    copies: BTreeMap<PathBuf, Arc<Contents>>,
    /// Files that an earlier run wrote, and that go.
    removals: Vec<PathBuf>,
    /// The folders of other crates, which are laid out already.
    nested: Vec<PathBuf>,
}

impl Folder {
    /// A folder with the package's `Cargo.toml`.
    pub(crate) fn new(package: &Package) -> Self {
        let mut folder = Self::default();
        folder.add("Cargo.toml", package.manifest());
        folder
    }

    /// A folder with the app's `Cargo.toml`, a `cdk.json` that runs it and a `.gitignore`.
    pub(crate) fn app(package: &Package) -> Self {
        let mut folder = Self::new(&package.clone().running_main());
        folder.add("cdk.json", CDK_JSON);
        folder.add(".gitignore", "/cdk.out\ntarget/\n");
        folder
    }

    /// Adds a file, by its path inside the folder.
    pub(crate) fn add(&mut self, path: impl Into<PathBuf>, text: impl Into<String>) {
        self.files.insert(path.into(), text.into());
    }

    /// Adds a copy of an asset, by its path inside the folder.
    pub(crate) fn copy(&mut self, path: PathBuf, contents: Contents) {
        self.copies.insert(path, Arc::new(contents));
    }

    /// Has a file removed from the folder that this is written to.
    pub(crate) fn remove(&mut self, path: PathBuf) {
        self.removals.push(path);
    }

    /// Adds another crate, in a subfolder.
    pub(crate) fn nest(&mut self, within: &Path, other: Folder) {
        self.nested.push(within.to_owned());
        self.files.extend(other.files.into_iter().map(|(path, text)| (within.join(path), text)));
        self.removals.extend(other.removals.into_iter().map(|path| within.join(path)));
    }

    /// The text files that writing to `dir` would add, change or remove. Line endings do not count, since git may
    /// have converted them.
    pub fn differences(&self, dir: &Path) -> Vec<&Path> {
        let is_there = |path: &Path, text: &str| {
            fs::read_to_string(dir.join(path)).is_ok_and(|there| there.lines().eq(text.lines()))
        };
        let changed = self.files.iter().filter(|(path, text)| !is_there(path, text)).map(|(path, _)| path);
        changed.chain(&self.removals).map(PathBuf::as_path).collect()
    }

    /// The text of a file, by its path inside the folder.
    pub fn get(&self, path: impl AsRef<Path>) -> Option<&str> {
        self.files.get(path.as_ref()).map(String::as_str)
    }

    /// Runs `rustfmt`, with its default settings, on each Rust file. A file that fails stays as it was.
    pub fn format(&mut self) -> Result<(), Error> {
        let files = self.files.iter_mut().filter(|(path, _)| {
            path.extension().is_some_and(|extension| extension == "rs")
                && !self.nested.iter().any(|it| path.starts_with(it))
        });
        let (mut left, leaves): (Vec<_>, Vec<_>) =
            files.partition(|(_, text)| rustfmt::declares_module(text));
        let formatted = rustfmt::many(&Vec::from_iter(leaves.iter().map(|(_, text)| text.as_str())));
        for ((path, text), formatted) in leaves.into_iter().zip(formatted) {
            match formatted {
                Some(formatted) => *text = formatted,
                None => left.push((path, text)),
            }
        }
        for (path, text) in left {
            *text = rustfmt::one(text).map_err(|cause| match cause.kind() {
                io::ErrorKind::NotFound => Error::Rustfmt("it is not installed".to_owned()),
                _ => Error::Rustfmt(format!("{}: {cause}", path.display())),
            })?;
        }
        Ok(())
    }

    /// Writes the files to `dir`. A new folder appears whole or not at all. In an existing one, no file
    /// is replaced before all of them are on the disk.
    pub fn write(&self, dir: &Path, existing: Existing) -> Result<(), Error> {
        let is_git = |entry: io::Result<fs::DirEntry>| entry.is_ok_and(|it| it.file_name() == ".git");
        let is_empty = fs::read_dir(dir).is_ok_and(|mut entries| entries.all(is_git));
        let exists = dir.symlink_metadata().is_ok();
        if exists && !is_empty && existing == Existing::Refuse {
            return Err(Error::Occupied(dir.to_owned()));
        }
        let written = if exists { self.write_into(dir) } else { self.write_new(dir) };
        written.map_err(|cause| Error::Io(dir.to_owned(), cause))
    }

    fn write_new(&self, dir: &Path) -> io::Result<()> {
        let dir = std::path::absolute(dir)?;
        let (Some(parent), Some(name)) = (dir.parent(), dir.file_name()) else {
            return Err(io::Error::other("the path does not end in a folder's name"));
        };
        let scratch = Scratch::new(parent)?;
        fs::create_dir(scratch.path(name))?;
        self.files.iter().try_for_each(|(path, text)| scratch.write(Path::new(name).join(path), text))?;
        self.copy_into(&scratch.path(name))?;
        scratch.move_into_place(name)
    }

    fn write_into(&self, dir: &Path) -> io::Result<()> {
        let scratch = Scratch::new(dir)?;
        self.files.iter().try_for_each(|(path, text)| scratch.write(path, text))?;
        self.copy_into(&scratch.path(""))?;
        for path in self.files.keys() {
            if dir.join(path).is_dir() {
                return Err(io::Error::other(format!("{} is a folder", path.display())));
            }
            create_parent(&dir.join(path))?;
        }
        self.copies.keys().try_for_each(|path| create_parent(&dir.join(path)))?;
        for (number, path) in self.copies.keys().enumerate() {
            // An asset is replaced whole, since a file left over would be uploaded with it.
            if dir.join(path).symlink_metadata().is_ok() {
                fs::rename(dir.join(path), scratch.path(format!(".replaced-{number}")))?;
            }
            scratch.move_into_place(path)?;
        }
        // Before the new files, one of which may differ from an old one only in case.
        self.removals.iter().try_for_each(|path| fs::remove_file(dir.join(path)))?;
        self.files.keys().try_for_each(|path| scratch.move_into_place(path))
    }

    fn copy_into(&self, dir: &Path) -> io::Result<()> {
        self.copies.iter().try_for_each(|(path, contents)| contents.copy_to(&dir.join(path)))
    }
}

fn create_parent(file: &Path) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder(main: &str) -> Folder {
        let mut folder = Folder::default();
        folder.add("src/main.rs", main);
        folder
    }

    #[test]
    fn each_file_is_formatted_as_itself_and_one_that_fails_is_named() {
        let mut folder = folder("mod a;\nfn  main( ) { }");
        for name in ["a", "b", "c"] {
            folder.add(format!("src/{name}.rs"), format!("fn  {name}( ) {{ }}"));
        }
        folder.format().unwrap();
        assert_eq!(folder.get("src/main.rs"), Some("mod a;\nfn main() {}\n"));
        for name in ["a", "b", "c"] {
            assert_eq!(folder.get(format!("src/{name}.rs")), Some(&*format!("fn {name}() {{}}\n")));
        }

        folder.add("src/d.rs", "fn  d(");
        assert!(folder.format().unwrap_err().to_string().contains("d.rs"));
        assert_eq!(folder.get("src/d.rs"), Some("fn  d("));
    }

    #[test]
    fn an_occupied_folder_is_overwritten_only_when_asked_and_keeps_other_files() {
        let root = tempfile::tempdir().unwrap();
        let dir = root.path().join("deep/app");
        folder("old").write(&dir, Existing::Refuse).unwrap();
        fs::write(dir.join("notes.txt"), "mine").unwrap();

        assert!(matches!(folder("new").write(&dir, Existing::Refuse), Err(Error::Occupied(_))));
        assert_eq!(fs::read_to_string(dir.join("src/main.rs")).unwrap(), "old");

        folder("new").write(&dir, Existing::Overwrite).unwrap();
        assert_eq!(fs::read_to_string(dir.join("src/main.rs")).unwrap(), "new");
        assert_eq!(fs::read_to_string(dir.join("notes.txt")).unwrap(), "mine");
        assert_eq!(fs::read_dir(&dir).unwrap().count(), 2);
    }

    #[test]
    fn an_empty_folder_is_filled() {
        let dir = tempfile::tempdir().unwrap();
        folder("text").write(dir.path(), Existing::Refuse).unwrap();
        assert!(dir.path().join("src/main.rs").is_file());
    }

    #[test]
    fn a_new_repository_counts_as_empty() {
        let dir = tempfile::tempdir().unwrap();
        fs::create_dir(dir.path().join(".git")).unwrap();
        folder("text").write(dir.path(), Existing::Refuse).unwrap();
        assert!(dir.path().join("src/main.rs").is_file() && dir.path().join(".git").is_dir());
    }

    #[test]
    fn a_file_in_the_way_fails_before_anything_is_replaced() {
        let dir = tempfile::tempdir().unwrap();
        fs::write(dir.path().join("Cargo.toml"), "old").unwrap();
        fs::write(dir.path().join("src"), "").unwrap();
        let mut folder = folder("new");
        folder.add("Cargo.toml", "new");
        assert!(folder.write(dir.path(), Existing::Overwrite).is_err());
        assert_eq!(fs::read_to_string(dir.path().join("Cargo.toml")).unwrap(), "old");
    }
}
