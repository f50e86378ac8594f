//! What the schemas do not say about kinds, as `corrections/kinds.toml` has it.

use std::collections::BTreeMap;

use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct KindCorrections {
    /// Whether a relationship holds even where the property's name does not bear it out.
    #[serde(skip)]
    pub trusts_relationships: bool,
    /// The start of the names of a type's kinds, where it needs no service before it.
    pub prefixes: BTreeMap<String, String>,
    /// The names of sets that would otherwise be named after their kinds.
    pub sets: BTreeMap<String, Vec<String>>,
    /// Kinds that are no type's own, each with its summary.
    pub kinds: BTreeMap<String, String>,
    pub parameter_types: BTreeMap<String, String>,
    pub formats: BTreeMap<String, Vec<String>>,
    pub endings: BTreeMap<String, Vec<String>>,
    #[serde(rename = "value")]
    pub values: Vec<AttributeCorrection>,
    #[serde(rename = "property")]
    pub properties: Vec<PropertyCorrection>,
}

/// The kind of some attributes, each written `Type.Attribute` or `Type.Ref`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct AttributeCorrection {
    #[serde(rename = "reason")]
    _reason: String,
    #[serde(rename = "source")]
    _source: String,
    /// `String` for none.
    pub kind: String,
    /// Attributes that a handle may stand for.
    #[serde(default)]
    pub own: Vec<String>,
    /// Attributes that tell of another resource.
    #[serde(default)]
    pub held: Vec<String>,
}

/// The kinds that some properties take, each written `Type.Path/To/Property`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PropertyCorrection {
    #[serde(rename = "reason")]
    _reason: String,
    #[serde(rename = "source")]
    _source: String,
    /// Kinds, or the name of a set, or `AnyArn`, or `String`.
    pub takes: Vec<String>,
    pub at: Vec<String>,
}
