//! What the runtime knows of a resource type.

use std::fmt;

use serde_json::Value;

use crate::paths;
use crate::plain::{self, Plain};

/// The properties and attributes of a resource, as plain values. [`#[model]`](macro@crate::model) implements it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not the model of a resource",
    note = "`#[formwork_provider::model]` on the resource `Seed` defines `SeedModel`"
)]
pub trait Model: Plain + Clone + Send + 'static {
    /// The fields that tell one resource from another.
    type Id: Plain + Send + 'static;

    #[doc(hidden)]
    type Snapshots;

    #[doc(hidden)]
    const TABLE: Table;
}

/// The identifier of the resources that the provider `P` manages.
pub type Id<P> = <<P as crate::Provider>::Model as Model>::Id;

/// Lists hold property paths.
#[allow(missing_docs, reason = "only expansions reach it")]
#[derive(Clone, Copy, Debug)]
pub struct Table {
    pub type_name: &'static str,
    pub identifier: &'static [&'static str],
    pub create_only: &'static [&'static str],
    pub write_only: &'static [&'static str],
    /// The attributes that are not also properties.
    pub read_only: &'static [&'static str],
    /// As `Fn::GetAtt` names them.
    pub attributes: &'static [&'static str],
    /// The identifier's properties are required, and they alone are create-only.
    pub is_named: bool,
    pub has_snapshots: bool,
    pub no_echo: bool,
}

impl Table {
    /// The identifier alone, if the model has all of it.
    pub(crate) fn identifier_in(&self, model: &Value) -> Option<Value> {
        let mut identifier = plain::empty_object();
        for path in self.identifier {
            paths::set(&mut identifier, path, paths::get(model, path).filter(|part| *part != "")?.clone());
        }
        Some(identifier)
    }

    /// Whether both have the whole identifier, and agree on it.
    pub(crate) fn is_same_resource(&self, one: &Value, other: &Value) -> bool {
        let as_text = |model| self.identifier_in(model).map(|identifier| paths::stringified(&identifier));
        as_text(one).is_some_and(|identifier| Some(identifier) == as_text(other))
    }

    pub(crate) fn with_identifier(&self, model: &Value, identifier: &Value) -> Value {
        let mut model = model.clone();
        for path in self.identifier {
            if let Some(part) = paths::get(identifier, path) {
                paths::set(&mut model, path, part.clone());
            }
        }
        model
    }

    /// What may be shown of a model.
    pub(crate) fn readable(&self, model: &Value) -> Value {
        paths::without(model, self.write_only)
    }
}

pub(crate) fn attribute<'a>(model: &'a Value, name: &str) -> Option<&'a Value> {
    paths::get(model, &name.replace('.', "/"))
}

/// Shows a model without its secrets.
pub fn debug<M: Model>(model: &M, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let hidden = if M::TABLE.no_echo { M::TABLE.read_only } else { &[] };
    write!(out, "{} {}", M::TABLE.type_name, paths::without(&M::TABLE.readable(&model.to_json()), hidden))
}
