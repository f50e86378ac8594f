//! A custom resource's physical id: its identifier, and where that says too little, `#` and a fingerprint of its
//! create-only properties.
//!
//! The rollback of a failed replacement is an update in which create-only properties change, just as in a real
//! replacement. Only the id can tell them apart, by showing which values the resource has. The form is stored data.

use serde_json::Value;

use crate::context::digest;
use crate::model::Table;
use crate::{Code, Error, Result, paths, plain};

/// The id of a create that made nothing. The delete that follows it must not reach the provider: after
/// `AlreadyExists`, the properties name somebody else's resource.
pub(super) const NOTHING_CREATED: &str = "formwork:nothing-created";

const LONGEST: usize = 1024;
const FINGERPRINT_DIGITS: usize = 8;

pub(crate) struct PhysicalId {
    pub identifier: Value,
    pub fingerprint: Option<String>,
}

impl PhysicalId {
    /// The id for a model that was created from these properties.
    pub fn text(table: &Table, model: &Value, properties: &Value) -> Result<String> {
        let parts = table.identifier.iter().filter_map(|path| paths::get(model, path)).map(paths::text);
        let escape = |part: String| match table.identifier {
            [_] => part,
            _ => part.replace('%', "%25").replace('|', "%7C"),
        };
        let mut text = parts.map(escape).collect::<Vec<_>>().join("|");
        if !table.is_named || text == NOTHING_CREATED || split(&text).1.is_some() {
            text = format!("{text}#{}", fingerprint(table, properties));
        }
        if text.len() > LONGEST {
            let message =
                format!("the identifier has {} bytes, and CloudFormation takes {LONGEST}", text.len());
            return Err(Error::new(Code::InternalFailure, message));
        }
        Ok(text)
    }

    /// `None` for a text that names no resource of this type.
    pub fn parse(table: &Table, text: &str) -> Option<Self> {
        let (joined, fingerprint) = split(text);
        let is_generated = table.identifier.iter().any(|path| table.read_only.contains(path));
        if text == NOTHING_CREATED || joined.is_empty() || (is_generated && fingerprint.is_none()) {
            return None;
        }
        let parts: Vec<_> = match table.identifier {
            [_] => vec![joined.to_owned()],
            _ => joined.split('|').map(|part| part.replace("%7C", "|").replace("%25", "%")).collect(),
        };
        if parts.len() != table.identifier.len() {
            return None;
        }
        let mut identifier = plain::empty_object();
        for (path, part) in table.identifier.iter().zip(parts) {
            paths::set(&mut identifier, path, part.into());
        }
        Some(Self { identifier, fingerprint: fingerprint.map(str::to_owned) })
    }

    /// Whether the resource was created with the create-only values of these properties.
    pub fn was_created_from(&self, table: &Table, properties: &Value) -> bool {
        match &self.fingerprint {
            Some(own) => *own == fingerprint(table, properties),
            None => table.is_same_resource(&self.identifier, properties),
        }
    }
}

fn split(text: &str) -> (&str, Option<&str>) {
    let is_fingerprint =
        |end: &str| end.len() == FINGERPRINT_DIGITS && end.bytes().all(|c| c.is_ascii_hexdigit());
    match text.rsplit_once('#') {
        Some((identifier, end)) if is_fingerprint(end) => (identifier, Some(end)),
        _ => (text, None),
    }
}

/// Unset properties are left out, and the rest sorted, so that a later version of the type gives the same text.
pub(crate) fn create_only_values(table: &Table, properties: &Value) -> String {
    let at = |path: &&str| {
        let values: Vec<_> = paths::all(properties, path).into_iter().map(paths::stringified).collect();
        (!values.is_empty()).then(|| format!("{path}={}", Value::from(values)))
    };
    let mut lines: Vec<_> = table.create_only.iter().filter_map(at).collect();
    lines.sort();
    lines.join("\n")
}

fn fingerprint(table: &Table, properties: &Value) -> String {
    let hash = digest(&create_only_values(table, properties));
    format!("{:0FINGERPRINT_DIGITS$x}", (hash ^ hash >> 32 ^ hash >> 64 ^ hash >> 96) as u32)
}
