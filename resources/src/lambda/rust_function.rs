use std::path::PathBuf;

use formwork::{Enum, Handle, IntoValue, Json, Map, Missing, Prop, Scalar, Scope, Token};

use super::binary::Binary;
use super::function::{Environment, FunctionBuilder, LoggingConfig};
use super::{Architecture, Function, Runtime};
use crate::iam::{self, PolicyDocument, Statement};
use crate::logs::LogGroup;
use crate::prelude::sealed::Sealed;

type Properties = FunctionBuilder<Missing, Missing>;

/// A function from a binary of your workspace, with a role and a log group of its own.
///
/// Synth builds it with `cargo lambda build --release`; [`formwork::testing`] does not.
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
    properties: Properties,
    variables: Vec<(String, Token<Json>)>,
    log_group: LogGroup,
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
        let log_group = LogGroup::new().retention_in_days(365);
        Self { binary, properties: Function::new(), variables: Vec::new(), log_group }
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
        self.binary.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    /// Sets an environment variable.
    pub fn env(mut self, name: impl Into<String>, value: impl IntoValue<Scalar>) -> Self {
        let name = name.into();
        self.variables.retain(|(earlier, _)| *earlier != name);
        self.variables.push((name, value.into_token().cast()));
        self
    }

    /// Sets any property of the function but its code and its role.
    ///
    /// With a `vpc_config` or a `tracing_config`, the role gets the access that Lambda needs for it.
    pub fn with(self, change: impl FnOnce(Properties) -> Properties) -> Self {
        Self { properties: change(self.properties), ..self }
    }

    /// Sets properties of the log group, such as its retention.
    pub fn with_logs(self, change: impl FnOnce(LogGroup) -> LogGroup) -> Self {
        Self { log_group: change(self.log_group), ..self }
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
        let RustFunction { mut binary, properties, variables, log_group } = function;
        let scope = self.scope(id);
        let logs = scope.scope("LogGroup").add("Resource", log_group);

        // The code and the role follow from the other properties, so they are filled in last.
        let incomplete = Token::<Function>::new(properties.role("").code(super::function::Code::new()));
        let mut function = incomplete.as_struct().expect("a builder gives a struct that is written out");
        let role = scope.scope("ServiceRole").add("Resource", role_for(&function, logs.allow_write()));
        function.role.set(&role);
        binary.architecture = chosen_architecture(&function).unwrap_or(binary.architecture);
        function.architectures.set([binary.architecture]);
        function.code.set(binary.into_asset());
        set_default(&mut function.runtime, Runtime::ProvidedAl2023);
        set_default(&mut function.handler, "bootstrap");

        // Where the user has set the object around a value, an override puts the value in.
        let mut overrides = Vec::new();
        let has_own_group = function
            .logging_config
            .get()
            .and_then(|given| given.as_struct())
            .is_some_and(|given| given.log_group.is_set());
        if !set_default(&mut function.logging_config, LoggingConfig::new().log_group(&logs)) && !has_own_group
        {
            overrides.push(("Properties.LoggingConfig.LogGroup", logs.log_group_name().cast()));
        }
        if !variables.is_empty() {
            let variables = Token::<Map<Json>>::new(variables);
            if !set_default(&mut function.environment, Environment::new().variables(&variables)) {
                overrides.push(("Properties.Environment.Variables", variables.cast::<Json>()));
            }
        }
        let function = scope.add("Resource", function);
        for (path, value) in overrides {
            scope.entry(&function).merge(path, value);
        }
        RustFunctionParts { function, role, logs }
    }
}

/// Returns whether the property was unset.
fn set_default<T>(property: &mut Prop<T>, value: impl IntoValue<T>) -> bool {
    let was_unset = !property.is_set();
    if was_unset {
        property.set(value);
    }
    was_unset
}

/// The architecture that was set as a plain property, for which the binary must be built too.
fn chosen_architecture(function: &Function) -> Option<Architecture> {
    let chosen = function.architectures.get()?.items()?.pop()?;
    [Architecture::Arm64, Architecture::X86_64]
        .into_iter()
        .find(|known| chosen.as_str() == Some(known.as_str()))
}

fn role_for(function: &Function, mut access: PolicyDocument) -> iam::role::RoleBuilder {
    if function.tracing_config.is_set() {
        access = access.and(Statement::allow(["xray:PutTelemetryRecords", "xray:PutTraceSegments"]).on("*"));
    }
    let in_vpc = function.vpc_config.is_set();
    let network = in_vpc.then(|| [iam::aws_managed_policy("service-role/AWSLambdaVPCAccessExecutionRole")]);
    iam::Role::assumed_by("lambda.amazonaws.com")
        .policies([access.named("Runtime")])
        .managed_policy_arns(network)
}
