//! What a lookup reads: which paths its type has, and whether it is a resource of this app.

use std::sync::Arc;

use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::expr::{Expr, Form};
use formwork_cfn::facts::readable::shape_at;
use formwork_cfn::facts::{Facts, Lifecycle, Shape};
use formwork_cfn::join::join;
use formwork_cfn::reference::{Attribute, Reference};
use formwork_cfn::section::Section;
use formwork_cfn::type_names::SSM_PARAMETER;
use formwork_services::support::READ_SSM_PARAMETER;
use formwork_stack::stack::lookup_request::LookupKind;

use crate::model::Model;

pub(super) struct Target {
    pub type_name: &'static str,
    pub lifecycle: Lifecycle,
    /// `None` for an SSM value, which is read without its Rust type.
    pub facts: Option<Facts>,
}

/// A resource of this app, whose token is a lookup's identifier.
#[derive(Clone)]
pub(super) struct OwnResource {
    pub element: ElementId,
    pub token: Arc<Reference>,
}

impl Target {
    pub fn of(kind: LookupKind) -> Option<Self> {
        match kind {
            LookupKind::Zones | LookupKind::Provider { .. } | LookupKind::Given { .. } => None,
            LookupKind::Resource { facts, .. } => {
                let facts = facts();
                Some(Self {
                    type_name: facts.type_name,
                    lifecycle: facts.lifecycle.clone(),
                    facts: Some(facts),
                })
            }
            LookupKind::SsmValue => {
                let mut lifecycle = Lifecycle::default();
                lifecycle.identifier = vec!["Name".to_owned()];
                lifecycle.read_permissions = Some(READ_SSM_PARAMETER.map(Into::into).into());
                Some(Self { type_name: SSM_PARAMETER, lifecycle, facts: None })
            }
        }
    }

    /// The path of the property that `Ref` returns, if it is just one.
    pub fn ref_path(&self) -> Option<String> {
        only(self.lifecycle.ref_properties.as_ref().unwrap_or(&self.lifecycle.identifier))
    }

    pub fn has_attribute(&self, path: &str) -> bool {
        self.facts.as_ref().is_none_or(|facts| facts.attributes.iter().any(|(name, _)| *name == path))
    }

    /// The form of the value at a path, where it is known. A list of anything but scalars is a document.
    pub fn form(&self, path: &str) -> Option<Form> {
        let facts = self.facts.as_ref()?;
        let is_scalar = |shape| {
            !matches!(
                facts.shape(shape),
                Shape::List(_) | Shape::Map(_) | Shape::Struct(_) | Shape::Either(_) | Shape::Json
            )
        };
        let shape = shape_at(facts, path).ok()??;
        match facts.shape(shape) {
            Shape::List(item) if is_scalar(*item) => Some(Form::List),
            _ if is_scalar(shape) => Some(Form::Text),
            _ => Some(Form::Document),
        }
    }

    /// The app's resource that `identifier` names, if it is that resource's `Ref`, ARN or name. Other
    /// attributes may name another resource of the same type, as a replica's source does.
    pub fn own(&self, model: &Model, identifier: &Expr) -> Option<OwnResource> {
        let Expr::Reference(token) = identifier else { return None };
        let element = model.element_at.get(&token.target, Section::Resources)?;
        let names_itself = match &token.attribute {
            Attribute::Ref => true,
            Attribute::Named(name) => {
                let names =
                    [only(&self.lifecycle.identifier), only(&self.lifecycle.physical_name), self.ref_path()];
                name == "Arn" || names.iter().flatten().any(|known| known == name)
            }
            Attribute::Pseudo(_) => false,
        };
        // With a fallback, the token names something else wherever the condition is false.
        (names_itself && token.fallback.is_none() && model[element].type_name() == Some(self.type_name))
            .then(|| OwnResource { element, token: token.clone() })
    }

    /// The identifier that Cloud Control knows a resource of this app by, which is not always what `Ref` returns.
    pub fn identifier_of(&self, model: &Model, own: &OwnResource) -> Option<Expr> {
        let with = |attribute| {
            Expr::Reference(Arc::new(Reference { attribute, form: Form::Text, ..(*own.token).clone() }))
        };
        if only(&self.lifecycle.identifier).is_some_and(|path| path == own.token.attribute.name()) {
            return Some(Expr::Reference(own.token.clone()));
        }
        if self.lifecycle.ref_properties.is_none() {
            return Some(with(Attribute::Ref));
        }
        let part = |part: &String| {
            let path = part.replace('/', ".");
            if self.ref_path().as_ref() == Some(&path) {
                Some(with(Attribute::Ref))
            } else if self.has_attribute(&path) {
                Some(with(Attribute::Named(path.into())))
            } else {
                // Only a literal or a reference can be copied:
                // any other token may mean something else in the lookup's template.
                let written = written(&model[own.element].body, part)?;
                (matches!(written, Expr::Reference(_)) || !written.is_token()).then(|| written.clone())
            }
        };
        let parts: Option<Vec<_>> = self.lifecycle.identifier.iter().map(part).try_collected();
        // Where no source says what `Ref` returns, it may well be the identifier, and a refusal could be false.
        let is_unsettled = self.lifecycle.ref_properties.as_ref().is_some_and(Vec::is_empty)
            && self.lifecycle.identifier.len() > 1;
        parts.map(|parts| join("|", Expr::List(parts))).or_else(|| is_unsettled.then(|| with(Attribute::Ref)))
    }
}

/// The property of a resource's body at a path of its facts.
pub(super) fn written<'a>(body: &'a Expr, path: &str) -> Option<&'a Expr> {
    path.split('/').try_fold(body.get("Properties")?, Expr::get)
}

fn only(paths: &[String]) -> Option<String> {
    if let [only] = paths { Some(only.replace('/', ".")) } else { None }
}
