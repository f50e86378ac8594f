//! The manifests that the CDK CLI reads.

pub(crate) const FILE_NAME: &str = "manifest.json";

pub(crate) const SCHEMA_VERSION: &str = "36.0.0";

/// Something of the assembly that the CLI uploads before it deploys a stack.
pub(crate) struct FileAsset {
    pub path: String,
    pub packaging: Packaging,
    pub object_key: String,
}

#[derive(Clone, Copy, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Packaging {
    File,
    /// A folder, which the CLI zips.
    Zip,
}
