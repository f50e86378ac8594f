//! `formwork.json`.

use serde::Deserialize;

pub(crate) const FILE_NAME: &str = "formwork.json";

pub(crate) const VERSION: u32 = 1;

/// The names that a record lists as written by synth.
pub(super) fn written_files(text: &[u8]) -> Vec<String> {
    #[derive(Deserialize)]
    struct Written {
        files: Vec<String>,
    }
    serde_json::from_slice::<Written>(text).map_or_else(|_| Vec::new(), |record| record.files)
}
