use std::path::PathBuf;

use formwork::{Enum, Handle, IntoValue, Scalar, Scope};
use formwork_cfn::collecting::Grow;

use super::binary::Binary;
use super::setup::{Properties, Setup};
use super::{Architecture, Function, Runtime};
use crate::iam;
use crate::logs::LogGroup;
use crate::part::set_default;
use crate::prelude::sealed::Sealed;

/// A function from a binary of your workspace, with a role and a log group of its own.
///
/// Synth builds it with `cargo lambda build --release`; `formwork::testing` does not.
///
/// ```
/// use formwork::prelude::*;
/// use formwork_aws::{lambda::RustFunction, prelude::*, sqs};
///
/// let mut stack = Stack::new("Work");
/// let jobs = stack.add("Jobs", sqs::Queue::new());
/// let submit = RustFunction::new("submit").env("QUEUE_URL", jobs.queue_url()).with(|function| function.timeout(10));
/// let submit = stack.rust_function("Submit", submit);
/// stack.grant("Send", &submit.role, [jobs.allow_send()]);
/// ```
#[derive(Clone)]
#[must_use]
pub struct RustFunction {
    binary: Binary,
    setup: Setup,
}

/// What [`RustFunctions::rust_function`] added.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RustFunctionParts {
    /// The function.
    pub function: Handle<Function>,
    /// Its role, for [grants](iam::Grants).
    pub role: Handle<iam::Role>,
    /// The group that it logs to, which unlike the one that Lambda would make is deleted with the stack.
    pub logs: Handle<LogGroup>,
}

impl RustFunction {
    /// The function of this binary, for x86-64, whose logs are kept for a year.
    pub fn new(binary: impl Into<String>) -> Self {
        let binary = Binary {
            name: binary.into(),
            architecture: Architecture::X86_64,
            manifest: None,
            arguments: Vec::new(),
        };
        Self { binary, setup: Setup::new() }
    }

    /// Sets the architecture of both the build and the function.
    pub fn architecture(mut self, architecture: Architecture) -> Self {
        self.binary.architecture = architecture;
        self
    }

    /// Names the `Cargo.toml` of a binary that is outside the workspace of the working directory.
    pub fn manifest_path(mut self, path: impl Into<PathBuf>) -> Self {
        self.binary.manifest = Some(path.into());
        self
    }

    /// Passes more to `cargo lambda build`, such as `["--locked", "--features", "tracing"]`.
    pub fn build_arguments(mut self, arguments: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.binary.arguments.add_all(arguments.into_iter().map(Into::into));
        self
    }

    /// Sets an environment variable.
    pub fn env(self, name: impl Into<String>, value: impl IntoValue<Scalar>) -> Self {
        Self { setup: self.setup.env(name.into(), value.into_token()), ..self }
    }

    /// Meets the needs of the code, which a struct that derives `formwork_needs::Needs` states: sets its variables, and
    /// [allows](crate::iam::Grants::allow) the calls that it has.
    #[cfg(feature = "needs")]
    #[track_caller]
    pub fn needs(self, given: impl formwork_needs::Given) -> Self {
        Self { setup: self.setup.needs(given), ..self }
    }

    /// Sets any property of the function but its code and its role.
    ///
    /// With a `vpc_config` or a `tracing_config`, the role gets the access that Lambda needs for it.
    pub fn with(self, change: impl FnOnce(Properties) -> Properties) -> Self {
        Self { setup: self.setup.with(change), ..self }
    }

    /// Sets properties of the log group, such as its retention.
    pub fn with_logs(self, change: impl FnOnce(LogGroup) -> LogGroup) -> Self {
        Self { setup: self.setup.with_logs(change), ..self }
    }

    /// The build alone, for a package that is not a function of the stack.
    #[allow(dead_code, reason = "its user is behind a feature")]
    pub(crate) fn into_binary(self) -> Binary {
        self.binary
    }
}

/// Adds a [`RustFunction`].
pub trait RustFunctions: Sealed {
    /// Adds the function, its role and its log group, in a scope of this id.
    #[track_caller]
    fn rust_function(&mut self, id: &str, function: RustFunction) -> RustFunctionParts;
}

impl RustFunctions for Scope {
    fn rust_function(&mut self, id: &str, function: RustFunction) -> RustFunctionParts {
        let RustFunction { mut binary, setup } = function;
        let mut function = setup.function();
        binary.architecture = chosen_architecture(&function).unwrap_or(binary.architecture);
        function.architectures.set([binary.architecture]);
        function.code.set(binary.into_asset());
        set_default(&mut function.runtime, Runtime::ProvidedAl2023);
        set_default(&mut function.handler, "bootstrap");
        setup.add(self.scope(id), function)
    }
}

/// The architecture that was set as a plain property, for which the binary must be built too.
fn chosen_architecture(function: &Function) -> Option<Architecture> {
    let chosen = function.architectures.get()?.items()?.pop()?;
    [Architecture::Arm64, Architecture::X86_64]
        .into_iter()
        .find(|known| chosen.as_str() == Some(known.as_str()))
}
