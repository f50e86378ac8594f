//! What stands in an expression for a file, until synth has read it and knows where it is uploaded to.

use std::any::TypeId;
use std::collections::BTreeMap;
use std::error::Error;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::collecting::Collected;
use crate::expr::Expr;
use crate::json_object::ToJson;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AssetSource {
    /// For a built asset, its name.
    pub path: PathBuf,
    pub is_folder: bool,
    pub excluded: Vec<String>,
    /// Leaves out `.git` and `.env` files.
    pub omits_private_files: bool,
    pub build: Option<Build>,
    /// Makes the folder the build context of a container image.
    pub image: Option<ImageBuild>,
    /// The key or tag that another tool published it under, and how the hash of those files starts.
    pub published: Option<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ImageBuild {
    pub dockerfile: String,
    pub arguments: BTreeMap<String, String>,
    pub target: Option<String>,
    pub is_arm64: bool,
}

impl Default for ImageBuild {
    fn default() -> Self {
        Self {
            dockerfile: "Dockerfile".to_owned(),
            arguments: BTreeMap::new(),
            target: None,
            is_arm64: false,
        }
    }
}

impl ImageBuild {
    pub fn platform(&self) -> &'static str {
        if self.is_arm64 { "linux/arm64" } else { "linux/amd64" }
    }

    /// Everything but the files that decides the image.
    /// It goes into the image's tag, so its format must not change.
    pub fn settings(&self) -> String {
        let target = self.target.iter().map(|stage| format!(" --target {stage}"));
        let arguments =
            self.arguments.iter().map(|(name, value)| format!(" {name}={}", serde_json::json!(value)));
        format!("{} {}{}", self.dockerfile, self.platform(), target.chain(arguments).collected::<String>())
    }
}

impl AssetSource {
    /// What the object's key ends in, without the dot.
    pub fn extension(&self) -> Option<&str> {
        if self.is_folder {
            return self.image.is_none().then_some("zip");
        }
        let extension = self.path.extension()?.to_str()?;
        (!extension.is_empty() && extension.bytes().all(|byte| byte.is_ascii_alphanumeric()))
            .then_some(extension)
    }

    /// Where the asset comes from, in words that are the same on every machine.
    pub fn name(&self) -> String {
        let Self { path, build, image, .. } = self;
        if build.is_some() {
            return path.to_string_lossy().into_owned();
        }
        let shown = match path.is_relative() {
            true => path.clone(),
            false => {
                within_project(path).unwrap_or_else(|| path.file_name().map_or(path.clone(), PathBuf::from))
            }
        };
        let shown = shown.iter().map(|name| name.to_string_lossy()).collected::<Vec<_>>().join("/");
        match image {
            Some(image) => format!("{shown}/{}", image.settings()),
            None => shown,
        }
    }
}

/// The way to an absolute path from the working directory, unless it leaves the workspace or the repository.
fn within_project(path: &Path) -> Option<PathBuf> {
    let here = std::env::current_dir().ok()?;
    let (steps_up, shared) = here.ancestors().enumerate().find(|(_, outer)| path.starts_with(outer))?;
    let is_project = |folder: &Path| ["Cargo.toml", ".git"].iter().any(|mark| folder.join(mark).exists());
    let below =
        path.strip_prefix(shared).ok().filter(|_| steps_up == 0 || shared.ancestors().any(is_project))?;
    Some(std::iter::repeat_n(Path::new(".."), steps_up).chain([below]).collect())
}

type Built = Result<PathBuf, Box<dyn Error>>;

/// The closure that builds an asset. Two are equal if they come from the same closure in the source.
#[derive(Clone)]
pub struct Build(pub TypeId, pub Arc<dyn Fn() -> Built + Send + Sync>);

/// What a token of an asset stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AssetPart {
    Bucket,
    /// The key of an object, or the tag of an image.
    Key,
    /// The key, for a reader that takes no more than this many bytes once they are unpacked.
    KeyWithin(u64),
    Repository,
}

// This JSON goes into digests, and digests go into logical ids, so it must never change.
impl ToJson for AssetPart {
    fn to_expr(&self) -> Expr {
        match self {
            Self::Bucket => Expr::text("Bucket"),
            Self::Key => Expr::text("Key"),
            Self::KeyWithin(bytes) => Expr::Map(vec![("KeyWithin".into(), bytes.to_expr())]),
            Self::Repository => Expr::text("Repository"),
        }
    }
}

impl PartialEq for Build {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Eq for Build {}

impl Hash for Build {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl fmt::Debug for Build {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Build")
    }
}
