//! The hash that names an asset. Synth works it out, and the deployer checks what it publishes against it.

use formwork_cfn::asset::ImageBuild;
#[cfg(feature = "programs")]
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

/// A hash in the making. Deployed templates hold the result, so its form must not change.
#[derive(Clone, Debug)]
pub struct AssetHash(Sha256);

impl AssetHash {
    /// Of a folder that is zipped.
    pub fn of_folder() -> Self {
        Self(Sha256::new_with_prefix("folder\0"))
    }

    /// Of one file, whose name is left empty in [`add`](Self::add).
    pub fn of_file(extension: &str) -> Self {
        Self(Sha256::new_with_prefix(format!("file.{extension}\0")))
    }

    pub(crate) fn of_image(build: &ImageBuild) -> Self {
        Self(Sha256::new_with_prefix(format!("image {}\0", build.settings())))
    }

    /// Of a build context, given the `source` of its entry in an asset manifest.
    #[cfg(feature = "programs")]
    pub fn of_listed_image(source: &Map<String, Value>) -> Self {
        let text = |key: &str| source.get(key).and_then(Value::as_str).map(str::to_owned);
        let arguments = source.get("dockerBuildArgs").cloned().unwrap_or_default();
        Self::of_image(&ImageBuild {
            dockerfile: text("dockerFile").unwrap_or_default(),
            arguments: serde_json::from_value(arguments).unwrap_or_default(),
            target: text("dockerBuildTarget"),
            is_arm64: text("platform").is_some_and(|platform| platform == "linux/arm64"),
        })
    }

    /// Adds a file with the SHA-256 of its bytes. Files come depth first, and by name within a folder.
    pub fn add(&mut self, name: &str, is_executable: bool, digest: &[u8]) {
        self.0.update(name);
        self.0.update([0, is_executable.into()]);
        self.0.update(digest);
    }

    /// In hexadecimal.
    pub fn finish(self) -> String {
        format!("{:x}", self.0.finalize())
    }
}
