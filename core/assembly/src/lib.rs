//! The cloud assembly: its formats, its one reader, and its one writer with its lock.
//!
//! It must not know how an assembly is made, compared or deployed.
//!
//! This crate is Formwork's own: only what the crate `formwork` re-exports is a promise.

#![allow(missing_docs, reason = "the guard of the released API asks for those of what `formwork` re-exports")]

pub mod asset_files;
pub mod asset_hash;
#[cfg(feature = "programs")]
pub mod deployed;
pub mod format;
pub mod handshake;
pub mod lock;
pub mod read;
pub mod scratch;
mod write;

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;
use std::sync::Arc;

use formwork_cfn::Problem;

use asset_files::Contents;

/// The templates of an app, with the manifest that the CDK CLI deploys them by.
#[derive(Clone, Debug)]
pub struct Assembly {
    /// The text of each file, by name.
    #[doc(hidden)]
    pub files: BTreeMap<String, String>,
    /// The files and folders of assets, by name.
    #[doc(hidden)]
    pub assets: BTreeMap<String, Arc<Contents>>,
    /// For each copy that a template is published from, the template's own file.
    #[doc(hidden)]
    pub published: BTreeMap<String, String>,
    #[doc(hidden)]
    pub stacks: Vec<StackArtifact>,
    /// The file of each template, by its stack's path.
    #[doc(hidden)]
    pub templates: BTreeMap<String, String>,
    #[doc(hidden)]
    pub warnings: Vec<Problem>,
    #[doc(hidden)]
    pub skipped_patterns: BTreeSet<String>,
}

/// A top-level stack of an [`Assembly`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct StackArtifact {
    /// The ids from the app down, joined by `/`. The CDK CLI selects stacks by it.
    pub path: String,
    /// The deployed name.
    pub name: String,
    /// The account and the region, as `aws://ACCOUNT/REGION`.
    pub environment: String,
    /// The name of the template's file.
    pub template_file: String,
    /// The paths of the stacks that deploy before this one.
    pub dependencies: Vec<String>,
    /// The number of resources, those of nested stacks included.
    pub resources: usize,
}

impl Assembly {
    /// The top-level stacks, in an order in which they can be deployed.
    pub fn stacks(&self) -> &[StackArtifact] {
        &self.stacks
    }

    /// The template of the stack, nested or not, at a path such as `Prod/Data`.
    pub fn template(&self, path: &str) -> Option<serde_json::Value> {
        serde_json::from_str(self.files.get(self.templates.get(path)?)?).ok()
    }

    /// The name and the text of each file that [`write`](Self::write) writes, the files of `Asset`s aside.
    pub fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        let copies = self.published.iter().map(|(name, template)| (name, &self.files[template]));
        self.files.iter().chain(copies).map(|(name, text)| (name.as_str(), text.as_str()))
    }

    /// What synth found that did not stop it.
    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }

    /// The patterns that a literal was not tested against, since Formwork cannot read them faithfully.
    pub fn skipped_patterns(&self) -> impl ExactSizeIterator<Item = &str> {
        self.skipped_patterns.iter().map(String::as_str)
    }

    /// Writes the assembly into a folder. It removes the files of an earlier synth that are no longer needed,
    /// and no others. If anything cannot be written, the folder stays as it was.
    ///
    /// It refuses to replace a file that no synth wrote, and to write while another process writes there or deploys
    /// from there.
    pub fn write(&self, folder: impl AsRef<Path>) -> io::Result<()> {
        write::assembly(self, folder.as_ref())
    }
}
