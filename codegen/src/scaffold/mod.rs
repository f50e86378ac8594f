//! What every written crate needs: a manifest, formatted source and a safe way onto the disk.

mod existing;
mod folder;
mod package;
mod rustfmt;
mod source;
mod starter;
mod workspace;

use std::path::PathBuf;
use std::{fmt, io};

pub use folder::{Existing, Folder};
pub use package::Package;
pub use source::Source;
pub use starter::{api_starter, starter};

/// Why a crate could not be written.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The folder holds files already, and replacing them was not asked for.
    Occupied(PathBuf),
    /// The folder that dependencies should come from is no checkout of Formwork.
    NotACheckout(PathBuf),
    /// Cargo would not take this name for a package.
    PackageName(String),
    /// The `Cargo.toml` that is there cannot be read, or is not a package's.
    Manifest(PathBuf, String),
    /// `rustfmt` could not be run, or failed.
    Rustfmt(String),
    /// The file system refused.
    Io(PathBuf, io::Error),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Occupied(dir) => write!(
                f,
                "{} exists and is not an empty folder\nhelp: choose another, or pass --force to overwrite files in it",
                dir.display()
            ),
            Self::NotACheckout(dir) => write!(
                f,
                "{} is not a checkout of Formwork\nhelp: --path takes the folder that holds core/ and resources/",
                dir.display()
            ),
            Self::PackageName(name) => write!(
                f,
                "`{name}` cannot name a crate\nhelp: use letters, digits, `-` and `_`, start with a letter, \
                 and avoid Rust's keywords and the names of the crate's dependencies"
            ),
            Self::Manifest(file, cause) => write!(f, "{}: {}", file.display(), cause.trim_end()),
            Self::Rustfmt(cause) => write!(f, "rustfmt failed: {cause}"),
            Self::Io(path, cause) => write!(f, "cannot write {}: {cause}", path.display()),
        }
    }
}

impl std::error::Error for Error {}

/// Whether `word` is reserved in Rust 2024.
pub(crate) fn is_keyword(word: &str) -> bool {
    const KEYWORDS: &str = "Self abstract as async await become box break const continue crate do dyn else enum \
        extern false final fn for gen if impl in let loop macro match mod move mut override priv pub ref return \
        self static struct super trait true try type typeof unsafe unsized use virtual where while yield";
    KEYWORDS.split(' ').any(|keyword| keyword == word)
}
