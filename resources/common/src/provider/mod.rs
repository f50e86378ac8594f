//! Deploys a provider that is written with `formwork-provider`: as a custom resource, or as a registry type.

mod custom;
#[cfg(feature = "registry-types")]
mod package;
#[cfg(feature = "registry-types")]
mod registry;

use std::marker::PhantomData;

use formwork::facts::Facts;
use formwork::{AnyArn, Check, IntoValue, Resource, Scope, Severity, Token};
use formwork_cfn::collecting::Collected;
use formwork_cfn::sorting::SharedSort;

#[cfg(feature = "registry-types")]
pub use self::registry::{RegisteredType, Registration, UNPROVEN_SNAPSHOT};
use crate::iam::{PolicyDocument, Statement};
use crate::lambda::RustFunction;
use crate::prelude::sealed::Sealed;

/// A type cannot be served, or registered, as it is declared.
pub const UNFIT_PROVIDER: Check = Check::new("unfit-provider", Severity::Error);

/// The binary that serves the resources of type `R`, and what it may do.
///
/// ```
/// use formwork::prelude::*;
/// use formwork_aws::{lambda::RustFunction, prelude::*, provider::ProviderFunction};
/// # #[derive(formwork::Resource)]
/// # #[formwork(type_name = "Custom::Seed", create_permissions("dynamodb:PutItem"))]
/// # struct Seed { service_token: formwork::Prop<String>, service_timeout: formwork::Prop<i64> }
///
/// let mut stack = Stack::new("Data");
/// stack.provide(ProviderFunction::<Seed>::new(RustFunction::new("seeder")));
/// stack.add("Countries", Seed::new());
/// ```
#[must_use]
pub struct ProviderFunction<R> {
    function: RustFunction,
    resources: Vec<Token<AnyArn>>,
    more_access: Vec<PolicyDocument>,
    resource_type: PhantomData<fn() -> R>,
}

impl<R: Resource> ProviderFunction<R> {
    /// It gets the permissions that `R` declares for its handlers, on every resource.
    pub fn new(function: RustFunction) -> Self {
        Self { function, resources: Vec::new(), more_access: Vec::new(), resource_type: PhantomData }
    }

    /// Limits those permissions to this resource, and to any others that are given so.
    pub fn on(mut self, resource: impl IntoValue<AnyArn>) -> Self {
        self.resources.push(resource.into_token());
        self
    }

    /// Gives it more access, just as written: if the resource is encrypted, allow its key too.
    pub fn allow(mut self, access: impl Into<PolicyDocument>) -> Self {
        self.more_access.push(access.into());
        self
    }

    /// The permissions that the type declares. A custom resource is never read or listed.
    #[track_caller]
    fn declared_access(&self, reads: bool) -> Option<PolicyDocument> {
        let lifecycle = Facts::of::<R>().lifecycle;
        let writing =
            [lifecycle.create_permissions, lifecycle.update_permissions, lifecycle.delete_permissions];
        let reading = [lifecycle.read_permissions, lifecycle.list_permissions].into_iter().filter(|_| reads);
        let mut actions: Vec<_> =
            writing.into_iter().chain(reading).flat_collected(Option::unwrap_or_default);
        actions.order();
        actions.dedup();

        if actions.is_empty() {
            return None;
        }
        let statement = Statement::allow(actions.iter().map(String::as_str));
        Some(PolicyDocument::from(match &self.resources[..] {
            [] => statement.on("*"),
            resources => resources.iter().fold(statement, Statement::on),
        }))
    }
}

/// Deploys a [`ProviderFunction`].
pub trait Providers: Sealed {
    /// Serves every resource of the `Custom::` type `R` in this scope, whenever it was added.
    ///
    /// Each template with such a resource gets one function, in the scope `{Name}Provider` at its top, so that the
    /// resources keep their `ServiceToken` wherever this call moves. If several scopes of a template make the call, the
    /// function is that of the first by path, with the access of all. Unless they are set, its timeout is 900 seconds,
    /// and a resource's `ServiceTimeout` is 600.
    #[track_caller]
    fn provide<R: Resource>(&mut self, provider: ProviderFunction<R>) -> &mut Self;

    /// Registers `R` in the stack's account and region, and makes this version the default. Needs the feature
    /// `registry-types`. **No type has been registered on AWS with it.**
    ///
    /// Use the type in other stacks, which depend on this one. Of the function, only the build counts: it runs in an
    /// account of AWS's, with settings that AWS chooses.
    #[cfg(feature = "registry-types")]
    #[track_caller]
    fn register_type<R: Resource>(
        &mut self,
        provider: ProviderFunction<R>,
        registration: Registration,
    ) -> RegisteredType;
}

impl Providers for Scope {
    fn provide<R: Resource>(&mut self, provider: ProviderFunction<R>) -> &mut Self {
        custom::provide(self, provider)
    }

    #[cfg(feature = "registry-types")]
    fn register_type<R: Resource>(
        &mut self,
        provider: ProviderFunction<R>,
        registration: Registration,
    ) -> RegisteredType {
        registry::register(self, provider, registration)
    }
}
