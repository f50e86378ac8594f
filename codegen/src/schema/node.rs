//! A place in a schema, with checked access to its keywords.

use std::collections::BTreeSet;
use std::fmt;

use serde_json::{Number, Value};

/// The longest chain of `$ref`, `allOf`, lists and maps with no struct in it.
pub(crate) const MAX_CHAIN: usize = 64;

/// The most entries in any list or object of a schema.
const MAX_ENTRIES: usize = 5000;

/// What is wrong with a schema, and where.
#[derive(Debug)]
pub(crate) struct SchemaError {
    pub pointer: String,
    pub cause: String,
}

impl fmt::Display for SchemaError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}: {}", self.pointer, self.cause)
    }
}

pub(crate) type Result<T> = std::result::Result<T, SchemaError>;

#[derive(Clone)]
pub(super) struct SchemaNode<'a> {
    document: &'a Value,
    pub json: &'a Value,
    pub pointer: String,
}

impl<'a> SchemaNode<'a> {
    pub fn root(document: &'a Value) -> Self {
        SchemaNode { document, json: document, pointer: String::new() }
    }

    pub fn fault(&self, cause: impl Into<String>) -> SchemaError {
        SchemaError { pointer: self.pointer.clone(), cause: cause.into() }
    }

    pub fn expected(&self, what: &str) -> SchemaError {
        let found = match self.json {
            Value::Null => "null",
            Value::Bool(_) => "a boolean",
            Value::Number(_) => "a number",
            Value::String(_) => "a string",
            Value::Array(_) => "a list",
            Value::Object(_) => "an object",
        };
        self.fault(format!("expected {what}, found {found}"))
    }

    fn child(&self, step: &str, json: &'a Value) -> Self {
        let step = step.replace('~', "~0").replace('/', "~1");
        SchemaNode { document: self.document, json, pointer: format!("{}/{step}", self.pointer) }
    }

    pub fn get(&self, key: &str) -> Option<Self> {
        self.json.get(key).map(|json| self.child(key, json))
    }

    pub fn has(&self, key: &str) -> bool {
        self.json.get(key).is_some()
    }

    fn within_limit(&self, count: usize) -> Result<()> {
        if count > MAX_ENTRIES {
            return Err(self.fault(format!("this has {count} entries, and the limit is {MAX_ENTRIES}")));
        }
        Ok(())
    }

    pub fn as_text(&self) -> Result<&'a str> {
        self.json.as_str().ok_or_else(|| self.expected("a string"))
    }

    pub fn as_list(&self) -> Result<Vec<Self>> {
        let items = self.json.as_array().ok_or_else(|| self.expected("a list"))?;
        self.within_limit(items.len())?;
        Ok(items.iter().enumerate().map(|(index, json)| self.child(&index.to_string(), json)).collect())
    }

    pub fn as_texts(&self) -> Result<Vec<&'a str>> {
        self.as_list()?.iter().map(SchemaNode::as_text).collect()
    }

    pub fn text(&self, key: &str) -> Result<Option<&'a str>> {
        self.get(key).map(|node| node.as_text()).transpose()
    }

    pub fn list(&self, key: &str) -> Result<Vec<Self>> {
        self.get(key).map_or(Ok(Vec::new()), |node| node.as_list())
    }

    pub fn texts(&self, key: &str) -> Result<Vec<&'a str>> {
        self.get(key).map_or(Ok(Vec::new()), |node| node.as_texts())
    }

    pub fn number(&self, key: &str) -> Result<Option<&'a Number>> {
        self.get(key).map(|node| node.json.as_number().ok_or_else(|| node.expected("a number"))).transpose()
    }

    /// The entries of an object, sorted by key.
    pub fn entries(&self, key: &str) -> Result<Vec<(&'a str, Self)>> {
        let Some(node) = self.get(key) else { return Ok(Vec::new()) };
        let object = node.json.as_object().ok_or_else(|| node.expected("an object"))?;
        node.within_limit(object.len())?;
        let mut entries: Vec<_> =
            object.iter().map(|(key, json)| (key.as_str(), node.child(key, json))).collect();
        entries.sort_by_key(|(key, _)| *key);
        Ok(entries)
    }

    /// Where this node's `$ref` points.
    pub fn target(&self) -> Result<Option<Self>> {
        let Some(node) = self.get("$ref") else { return Ok(None) };
        let reference = node.as_text()?;
        let Some(pointer) = reference.strip_prefix('#') else {
            return Err(node.fault(format!(
                "{reference:?} is outside this file, and nothing is fetched; copy its target into `definitions`"
            )));
        };
        match self.document.pointer(pointer) {
            Some(json) => Ok(Some(SchemaNode { document: self.document, json, pointer: pointer.to_owned() })),
            None => Err(node.fault(format!("{reference:?} points at nothing"))),
        }
    }

    /// This node with all that its `$ref` and `allOf` bring in.
    pub fn layers(&self) -> Result<Subschemas<'a>> {
        let mut layers = Vec::new();
        let mut seen = BTreeSet::new();
        let mut pending = vec![(self.clone(), 0)];
        while let Some((node, depth)) = pending.pop() {
            if depth > MAX_CHAIN || layers.len() > MAX_CHAIN {
                return Err(node.too_deep());
            }
            if !node.json.is_object() && !node.json.is_boolean() {
                return Err(node.expected("a schema"));
            }
            if seen.insert(node.pointer.clone()) {
                let parts = node.list("allOf")?.into_iter().rev().chain(node.target()?);
                pending.extend(parts.map(|part| (part, depth + 1)));
                layers.push(node);
            }
        }
        Ok(Subschemas(layers))
    }

    pub fn too_deep(&self) -> SchemaError {
        self.fault(format!(
            "more than {MAX_CHAIN} references, lists or maps lead here with no object between them"
        ))
    }
}

/// Schemas that all apply to one value. The first to give a keyword decides it.
#[derive(Clone)]
pub(super) struct Subschemas<'a>(pub Vec<SchemaNode<'a>>);

impl<'a> Subschemas<'a> {
    pub fn get(&self, key: &str) -> Option<SchemaNode<'a>> {
        self.0.iter().find_map(|node| node.get(key))
    }

    pub fn text(&self, key: &str) -> Result<Option<&'a str>> {
        self.get(key).map(|node| node.as_text()).transpose()
    }

    pub fn entries(&self, key: &str) -> Result<Vec<(&'a str, SchemaNode<'a>)>> {
        let mut entries = Vec::new();
        for node in &self.0 {
            entries.extend(node.entries(key)?);
        }
        entries.sort_by_key(|(key, _)| *key);
        entries.dedup_by_key(|(key, _)| *key);
        Ok(entries)
    }

    /// The branches of the first `oneOf` or `anyOf`.
    pub fn branches(&self) -> Result<Vec<SchemaNode<'a>>> {
        self.get("oneOf").or_else(|| self.get("anyOf")).map_or(Ok(Vec::new()), |node| node.as_list())
    }

    /// Whether an object may have no keys beyond those that the schema describes.
    pub fn closed(&self) -> bool {
        self.get("additionalProperties").is_some_and(|node| *node.json == Value::Bool(false))
    }

    /// The JSON types allowed, without `null`: those declared, or else the one that other keywords imply.
    pub fn types(&self) -> Result<Vec<&'a str>> {
        let Some(node) = self.get("type") else { return Ok(self.implied_type().into_iter().collect()) };
        let mut types = if node.json.is_array() { node.as_texts()? } else { vec![node.as_text()?] };
        const KNOWN: [&str; 7] = ["string", "integer", "number", "boolean", "array", "object", "null"];
        if let Some(unknown) = types.iter().find(|name| !KNOWN.contains(name)) {
            return Err(node.fault(format!("{unknown:?} is not a type; use one of {}", KNOWN.join(", "))));
        }
        types.retain(|name| *name != "null");
        types.sort_unstable();
        types.dedup();
        Ok(types)
    }

    fn implied_type(&self) -> Option<&'a str> {
        let has = |key| self.get(key).is_some();
        let listed =
            self.get("enum").and_then(|node| node.json.get(0)).or(self.get("const").map(|node| node.json));
        match listed {
            _ if has("properties") || has("patternProperties") => Some("object"),
            _ if has("items") => Some("array"),
            Some(Value::String(_)) => Some("string"),
            Some(Value::Number(_)) => Some("number"),
            Some(Value::Bool(_)) => Some("boolean"),
            _ => None,
        }
    }
}
