//! What users build: stacks, the scopes within them, and their elements.

pub(crate) mod aspect;
pub(crate) mod deferred;
pub(crate) mod element;
pub(crate) mod entry;
pub mod lookup;
pub(crate) mod mapping;
pub(crate) mod output;
pub(crate) mod overrides;
pub(crate) mod own_check;
pub(crate) mod parameter;
pub(crate) mod removal;
pub(crate) mod rule;
pub(crate) mod scope;
mod sections;
pub(crate) mod settings;
pub(crate) mod stage;
mod tags;
pub(crate) mod tree;

use std::ops::{Deref, DerefMut};

use scope::Scope;
use stage::Stage;

/// A CloudFormation stack. It is a [`Scope`], which has the methods that fill it.
///
/// ```
/// # use formwork::prelude::*;
/// let mut stack = Stack::new("Data").account("111111111111").region("eu-west-1");
/// stack.description("Holds the data");
/// ```
#[derive(Clone, Debug)]
#[must_use = "a stack is synthesized only once it is given to an `App`"]
pub struct Stack {
    pub(crate) scope: Scope,
    pub(crate) stage: Stage,
    pub(crate) name: Option<String>,
    pub(crate) termination_protection: bool,
}

impl Stack {
    /// A stack directly under the app. Its id is also its deployed name, unless it gets [another](Self::name).
    #[track_caller]
    pub fn new(id: impl AsRef<str>) -> Self {
        Stage::none().stack(id)
    }

    /// Sets the deployed name, on which export names depend.
    pub fn name(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// Ties the stack to an account.
    pub fn account(self, account: impl Into<String>) -> Self {
        Self { stage: self.stage.account(account), ..self }
    }

    /// Ties the stack to a region.
    pub fn region(self, region: impl Into<String>) -> Self {
        Self { stage: self.stage.region(region), ..self }
    }

    /// Has CloudFormation refuse to delete the stack.
    pub fn termination_protection(self, enabled: bool) -> Self {
        Self { termination_protection: enabled, ..self }
    }
}

impl Deref for Stack {
    type Target = Scope;

    fn deref(&self) -> &Scope {
        &self.scope
    }
}

impl DerefMut for Stack {
    fn deref_mut(&mut self) -> &mut Scope {
        &mut self.scope
    }
}
