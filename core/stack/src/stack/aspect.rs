//! Users' changes to every resource of a type.

use std::fmt;
use std::panic::Location;
use std::sync::Arc;

use formwork_cfn::collecting::Collected;
use formwork_cfn::diagnostic::problem::Source;
use formwork_cfn::expr::Expr;
use formwork_cfn::sorting::SharedSort;

use crate::value::derived;
use crate::{Resource, Scope, Stage};

#[derive(Clone)]
pub struct Aspect {
    pub type_name: &'static str,
    pub change: Arc<dyn Fn(&mut Expr) + Send + Sync>,
    pub source: Source,
}

impl Aspect {
    #[track_caller]
    pub fn new<R: Resource>(change: impl Fn(&mut R) + Send + Sync + 'static) -> Self {
        let change = move |properties: &mut Expr| {
            let order = properties.members().iter().map(|(key, _)| key.to_string()).collected();
            let mut resource = derived::raise(properties);
            change(&mut resource);
            put_back(properties, derived::lower::<R, R>(resource).0, order);
        };
        Self { type_name: R::TYPE_NAME, change: Arc::new(change), source: Location::caller() }
    }
}

/// Merges the changed fields back with the keys that the struct has no field for, in their original order. An
/// aspect that changes nothing thus leaves the same bytes.
fn put_back(without_field: &mut Expr, mut changed: Expr, order: Vec<String>) {
    if let Expr::Map(members) = &mut changed {
        members.extend_from_slice(without_field.members());
        members.order_by_key(|(key, _)| order.iter().position(|known| known == key).unwrap_or(usize::MAX));
    }
    *without_field = changed;
}

impl fmt::Debug for Aspect {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Aspect({})", self.type_name)
    }
}

impl Scope {
    /// Changes every resource of type `R` in this scope, typed or not, whenever it was added.
    ///
    /// Aspects run at synth, from the app's inwards and then in the order written, before tags and overrides.
    ///
    /// ```
    /// # use formwork::prelude::*;
    /// # #[derive(formwork::Resource)]
    /// # #[formwork(type_name = "AWS::Logs::LogGroup")]
    /// # struct LogGroup { retention_in_days: formwork::Prop<i64> }
    /// let mut stack = Stack::new("Main");
    /// stack.aspect(|logs: &mut LogGroup| {
    ///     if !logs.retention_in_days.is_set() {
    ///         logs.retention_in_days.set(30);
    ///     }
    /// });
    /// ```
    #[track_caller]
    pub fn aspect<R: Resource>(&mut self, change: impl Fn(&mut R) + Send + Sync + 'static) -> &mut Self {
        self.settings.aspects.push(Aspect::new(change));
        self
    }
}

impl Stage {
    /// Changes every resource of type `R` in the stage's stacks, as [`Scope::aspect`] does.
    #[track_caller]
    pub fn aspect<R: Resource>(mut self, change: impl Fn(&mut R) + Send + Sync + 'static) -> Self {
        self.settings.aspects.push(Aspect::new(change));
        self
    }
}
