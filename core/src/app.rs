use std::ffi::OsString;
use std::process::ExitCode;

use formwork_cfn::collecting::{Collected, Grow};
use formwork_stack::lookup::Context;
use formwork_stack::stack::aspect::Aspect;
use formwork_stack::stack::own_check::OwnCheck;
use formwork_stack::stack::settings::Acknowledgement;
use formwork_stack::tree::Tree;
use formwork_synth::synth;

use crate::{Assembly, Bootstrap, Check, Problems, Removal, Stack, Strength, cli};
use crate::{Inspection, IntoValue, Resource};

/// The stacks that are synthesized together, and so may refer to each other.
///
/// ```no_run
/// # use formwork::prelude::*;
/// fn main() -> ExitCode {
///     App::new().stack(Stack::new("Data")).stack(Stack::new("Work")).run()
/// }
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct App(pub(crate) Tree);

impl App {
    /// An app with no stack yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Names the app, so that `formwork deploy` can tell its stacks from those of other apps. No stack's name
    /// depends on it.
    pub fn name(self, name: impl Into<String>) -> Self {
        Self(Tree { name: Some(name.into()), ..self.0 })
    }

    /// Adds a stack. The order does not matter: references decide which deploys first.
    pub fn stack(self, stack: Stack) -> Self {
        self.stacks([stack])
    }

    /// Adds several stacks.
    pub fn stacks(mut self, stacks: impl IntoIterator<Item = Stack>) -> Self {
        self.0.stacks.add_all(stacks);
        self
    }

    /// Sets the strength of references for which nothing closer sets one.
    pub fn strength(mut self, strength: Strength) -> Self {
        self.0.settings.strength = Some(strength);
        self
    }

    /// Sets the removal of resources that have none of their own, as [`Scope::removal`](crate::Scope::removal) does.
    pub fn removal(mut self, removal: impl Into<Removal>) -> Self {
        self.0.settings.removal = Some(removal.into());
        self
    }

    /// Silences a check for the whole app.
    #[track_caller]
    pub fn acknowledge(mut self, check: Check, reason: &str) -> Self {
        self.0.settings.acknowledged.push(Acknowledgement::new(check, reason));
        self
    }

    /// Tags the resources of every stack, as [`Scope::tag`](crate::Scope::tag) does.
    pub fn tag(mut self, key: impl Into<String>, value: impl IntoValue<String>) -> Self {
        self.0.settings.tag(key.into(), value);
        self
    }

    /// Changes every resource of type `R` in the app, as [`Scope::aspect`](crate::Scope::aspect) does.
    #[track_caller]
    pub fn aspect<R: Resource>(mut self, change: impl Fn(&mut R) + Send + Sync + 'static) -> Self {
        self.0.settings.aspects.push(Aspect::new(change));
        self
    }

    /// Adds a check of your own to all the stacks, as [`Scope::check`](crate::Scope::check) does to one.
    #[track_caller]
    pub fn check<R: Resource>(
        mut self,
        check: Check,
        run: impl Fn(&R, &mut Inspection) + Send + Sync + 'static,
    ) -> Self {
        self.0.settings.checks.push(OwnCheck::typed(check, run));
        self
    }

    /// Like [`check`](Self::check), for resources of every type.
    #[track_caller]
    pub fn check_all(mut self, check: Check, run: impl Fn(&mut Inspection) + Send + Sync + 'static) -> Self {
        self.0.settings.checks.push(OwnCheck::untyped(check, run));
        self
    }

    /// Says how the accounts were prepared for the CDK CLI, where that is not its default.
    pub fn bootstrap(self, bootstrap: Bootstrap) -> Self {
        Self(Tree { bootstrap, ..self.0 })
    }

    /// Gives values for [lookups](crate::lookup). They are all that [`synth`](Self::synth) has; under
    /// [`run`](Self::run), those of the CDK CLI or of `cdk.context.json` come first.
    pub fn context(self, values: impl Into<Context>) -> Self {
        Self(Tree { context: self.0.context.with(values), ..self.0 })
    }

    /// Resolves and checks the app, and gives its assembly without writing it.
    pub fn synth(self) -> Result<Assembly, Problems> {
        synth::run(self.0)
    }

    /// Runs the app's command line: `synth`, `list`, `graph` or `plan`.
    pub fn run(self) -> ExitCode {
        self.run_with(std::env::args_os().skip(1))
    }

    /// Like [`run`](Self::run), for a program that takes some arguments for itself.
    pub fn run_with(self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
        cli::run(self.0, arguments.into_iter().map(Into::into).collected())
    }
}
