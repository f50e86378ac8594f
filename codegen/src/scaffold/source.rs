use std::path::{Path, PathBuf};

use toml_edit::InlineTable;

use super::Error;

/// Where a written crate finds Formwork.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Source {
    /// Cargo's default registry, at this program's version.
    #[default]
    Registry,
    /// A checkout, by its absolute path. See [`Source::checkout`].
    Checkout(PathBuf),
    /// A git repository, by its URL.
    Git(String),
}

impl Source {
    /// The checkout in `dir`, which may be relative to the working directory.
    pub fn checkout(dir: &Path) -> Result<Self, Error> {
        match std::path::absolute(dir) {
            Ok(root) if root.join("core/Cargo.toml").is_file() => Ok(Self::Checkout(root)),
            _ => Err(Error::NotACheckout(dir.to_owned())),
        }
    }

    pub(super) fn dependency(&self, folder: &str) -> InlineTable {
        let (key, place) = match self {
            Self::Registry => ("version", env!("CARGO_PKG_VERSION").to_owned()),
            Self::Checkout(root) => ("path", root.join(folder).display().to_string()),
            Self::Git(url) => ("git", url.clone()),
        };
        InlineTable::from_iter([(key, place)])
    }
}
