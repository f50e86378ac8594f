//! What the expansions of `#[model]` name. No part of the API.

pub use serde;
pub use serde_json::Value;

pub use crate::model::{Table, debug};
pub use crate::plain::*;
pub use crate::provider::{NoSnapshots, SnapshotSupport, WithSnapshots};
