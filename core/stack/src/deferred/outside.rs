//! Resources that the app only names: those that it looks up, and those that it declares as existing.

use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::path::Path;
use formwork_cfn::expr::Expr;

use super::Deferred;
use super::read::{handle, targets};
use crate::stack::lookup_request::{DeclaredLookup, LookupKind};
use crate::{AnyResource, Handle, ResourceType, Token};

impl Deferred<'_> {
    /// Whether the resource is looked up or declared as existing, so that the app cannot change it.
    ///
    /// It has a type, an account, a region, and the properties that its declaration gives. What is added beside it
    /// goes to the stack that declares it.
    pub fn is_outside(&self, resource: &Handle<impl ResourceType>) -> bool {
        self.outside.contains_key(&resource.address.path)
    }

    /// Whether an outside resource is known to be in another account or region than the stack that declares it.
    #[doc(hidden)]
    pub fn is_elsewhere(&self, resource: &Handle<impl ResourceType>) -> bool {
        let environment = self.stack(&resource.address.path).map(|stack| &stack.stage.environment);
        environment.is_some_and(|own| {
            self.account(resource) != own.account.as_deref() || self.region(resource) != own.region.as_deref()
        })
    }

    /// The outside resources whose attributes a value holds.
    #[doc(hidden)]
    pub fn outside_referents<T>(&self, value: &Token<T>) -> Vec<Handle<AnyResource>> {
        targets(&value.0).into_iter().filter(|path| self.outside.contains_key(path)).map(handle).collected()
    }

    /// Whether an outside resource is read from its account, so that any property can be had as a token.
    #[doc(hidden)]
    pub fn is_looked_up(&self, resource: &Handle<impl ResourceType>) -> bool {
        self.is_outside(resource) && self.given(&resource.address.path).is_none()
    }

    /// An attribute, `Ref` or a pseudo parameter, as the declaration of an existing resource gives it.
    #[doc(hidden)]
    pub fn stated(&self, resource: &Handle<impl ResourceType>, name: &str) -> Option<Token<String>> {
        self.given(&resource.address.path)?.at("Attributes").get(name).cloned().map(Token::wrap)
    }

    /// The `Attributes` and the `Properties` of an existing resource.
    pub(super) fn given(&self, path: &Path) -> Option<&Expr> {
        match self.outside.get(path)? {
            DeclaredLookup { kind: LookupKind::Given { .. }, identifier, .. } => Some(identifier),
            _ => None,
        }
    }

    /// The account or the region of a resource, given its stack's. Against a stack that is tied to none, nothing
    /// can be told apart, so an existing resource counts as being in the same.
    pub(super) fn located<'s>(&'s self, path: &Path, pseudo: &str, own: Option<&'s str>) -> Option<&'s str> {
        let stated = self.given(path).and_then(|given| given.at("Attributes").at(pseudo).as_str());
        own.map(|own| stated.unwrap_or(own))
    }

    /// Whether the tokens of this path become literals or imports, which order no resource of the app.
    pub(super) fn orders_nothing(&self, path: &Path) -> bool {
        self.outside.get(path).is_some_and(|outside| match outside.kind {
            LookupKind::Given { .. } => true,
            _ => !outside.identifier.is_token(),
        })
    }
}
