//! What a provider implements.

#![allow(async_fn_in_trait, reason = "each call has a thread of its own, so no future has to be `Send`")]

use std::time::Duration;

use serde::Serialize;
use serde_json::Value;

use crate::{Code, Context, Error, Id, Model, Result};

/// Manages the resources of one type.
///
/// A provider knows nothing of stacks. It never sees a removal policy: a retained resource is one for which
/// [`delete`](Self::delete) is not called. A change of a create-only property is a `create` and later a `delete`.
pub trait Provider: Sized + Send + Sync + 'static {
    /// The `SeedModel` that [`#[model]`](macro@crate::model) defines for the resource `Seed`.
    type Model: Model<Snapshots: SnapshotSupport<Self>>;

    /// How long one call of a handler may take before it is reported as failed. The registry allows 60 seconds, a
    /// custom resource nearly all of its function's timeout. Longer work is [pending](Progress::pending).
    const TIME_LIMIT: Duration = Duration::from_secs(55);

    /// Makes the resource, and returns it with its identifier and all its attributes.
    ///
    /// If one of that identifier exists, fails with [`Code::AlreadyExists`], unless an earlier call with the same
    /// [`Context::idempotency_token`] made it. If it fails halfway, it says [what it made](Error::after_creating).
    async fn create(&self, desired: Self::Model, context: &Context) -> Result<Progress<Self::Model>>;

    /// Returns the resource as it is now, or fails with [`Code::NotFound`].
    ///
    /// Write-only properties are dropped from the result, so a required one can have any value.
    async fn read(&self, id: Id<Self>, context: &Context) -> Result<Self::Model>;

    /// Brings the resource to the desired state, from whatever state a failed update may have left, and returns it
    /// as `create` does. It never creates: an absent resource is [`Code::NotFound`].
    async fn update(
        &self,
        id: Id<Self>,
        desired: Self::Model,
        context: &Context,
    ) -> Result<Progress<Self::Model>>;

    /// Removes the resource, or fails with [`Code::NotFound`].
    async fn delete(&self, id: Id<Self>, context: &Context) -> Result<Progress<()>>;

    /// Gives the identifiers of the resources in the account and region, from a page's [token](Page::next) on.
    /// Only the registry asks for them, and only if the type declares `list_permissions`.
    async fn list(&self, token: Option<String>, context: &Context) -> Result<Page<Id<Self>>> {
        let _ = (token, context);
        Err(Error::new(Code::InvalidRequest, NO_LIST))
    }
}

pub(crate) const NO_LIST: &str = "the provider has no list handler";

/// The handler that a type marked `snapshot` must have.
///
/// It is called under the registry's protocol alone, when a `DELETE` request has `snapshotRequested`. It runs to its
/// end before [`Provider::delete`] starts, and if it fails nothing is deleted. A custom resource is never told of
/// its policy, so a `Custom::` type cannot be marked.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no snapshot handler, but its resource is marked `snapshot`",
    note = "implement `Snapshot`, or remove the mark so that `Removal::Snapshot` does not compile"
)]
pub trait Snapshot: Provider {
    /// Saves the resource's data somewhere that outlives it.
    async fn snapshot(&self, id: Id<Self>, context: &Context) -> Result<Progress<()>>;
}

/// Ties the mark `snapshot` on a resource to the handler.
#[doc(hidden)]
pub trait SnapshotSupport<P> {
    async fn snapshot(provider: &P, id: Id<P>, context: &Context) -> Result<Progress<()>>
    where
        P: Provider;
}

#[doc(hidden)]
pub enum WithSnapshots {}

#[doc(hidden)]
pub enum NoSnapshots {}

impl<P: Snapshot> SnapshotSupport<P> for WithSnapshots {
    async fn snapshot(provider: &P, id: Id<P>, context: &Context) -> Result<Progress<()>> {
        provider.snapshot(id, context).await
    }
}

impl<P> SnapshotSupport<P> for NoSnapshots {
    async fn snapshot(_: &P, _: Id<P>, _: &Context) -> Result<Progress<()>>
    where
        P: Provider,
    {
        Err(Error::new(Code::InvalidRequest, "the type takes no snapshots, so the resource was not deleted"))
    }
}

/// How far a handler got.
#[derive(Clone, Debug)]
#[must_use]
pub struct Progress<T> {
    pub(crate) value: T,
    pub(crate) pending: Option<Pending>,
}

#[derive(Clone, Debug)]
pub(crate) struct Pending {
    pub state: Value,
    pub delay: Duration,
}

impl<T> Progress<T> {
    /// The work is complete.
    pub fn done(value: T) -> Result<Self> {
        Ok(Self { value, pending: None })
    }

    /// The handler is to be called again after the delay, perhaps in another process, with this [`Context::state`].
    ///
    /// Create and update then get `value` as their desired model. It must have the identifier already.
    pub fn pending(value: T, state: impl Serialize, delay: Duration) -> Result<Self> {
        Ok(Self { value, pending: Some(Pending { state: serde_json::to_value(state)?, delay }) })
    }

    pub(crate) fn map<U>(self, change: impl FnOnce(T) -> U) -> Progress<U> {
        Progress { value: change(self.value), pending: self.pending }
    }
}

/// Some of the results of [`Provider::list`].
#[derive(Clone, Debug)]
pub struct Page<I> {
    pub(crate) ids: Vec<I>,
    pub(crate) next: Option<String>,
}

impl<I> Page<I> {
    /// The last page, unless it is given a [next](Self::next) one.
    pub fn of(ids: impl IntoIterator<Item = I>) -> Self {
        Self { ids: ids.into_iter().collect(), next: None }
    }

    /// Sets the token with which `list` is called for the next page.
    #[must_use]
    pub fn next(self, token: Option<impl Into<String>>) -> Self {
        Self { next: token.map(Into::into), ..self }
    }
}
