//! Holds a provider to CloudFormation's contract, in `cargo test`.
//!
//! The kit plays CloudFormation and Lambda, under both protocols, and goes through the same code as a deployed
//! function. It needs no account, no emulator and no async test.
//! The repository's `core/provider/example/tests` shows it in use.

pub(crate) mod cloud;
mod compare;
mod contract;
mod rule;
mod sequences;
pub(crate) mod stand_in;

use std::sync::Arc;

use serde_json::Value;

use self::cloud::Cloud;
pub use self::rule::{Rule, Violation};
use self::stand_in::{Aws, StandIn};
use crate::custom::physical_id::create_only_values;
use crate::handlers::Handlers;
use crate::model::Table;
use crate::plain::Plain;
use crate::{Model, Provider};

/// A provider, and the resources to try it with.
///
/// The kit creates and deletes those resources many times. If the provider reaches a real service, give it names
/// that nothing else uses.
#[must_use]
pub struct Kit<P> {
    provider: P,
    samples: Samples,
    aws: Aws,
    really_waits: bool,
}

struct Samples {
    first: Value,
    updated: Option<Value>,
    replacement: Option<Value>,
    optional_attributes: Vec<String>,
}

/// A story that starts and ends with no resource.
type Scenario = (&'static str, fn(&Cloud, &Samples) -> Result<(), Violation>);

impl<P: Provider> Kit<P> {
    /// Tries the provider with a resource of these properties.
    pub fn new(provider: P, first: P::Model) -> Self {
        let samples = Samples {
            first: first.to_json(),
            updated: None,
            replacement: None,
            optional_attributes: Vec::new(),
        };
        Self { provider, samples, aws: Aws::Absent, really_waits: false }
    }

    /// Also tries updates and their rollbacks, with the first resource changed in place. Set a property that the
    /// first lacks, so that the rollback has to remove it.
    pub fn update(mut self, updated: P::Model) -> Self {
        self.samples.updated = Some(updated.to_json());
        self
    }

    /// Also tries replacements, with a resource that differs from the first in a create-only property.
    pub fn replacement(mut self, replacement: P::Model) -> Self {
        self.samples.replacement = Some(replacement.to_json());
        self
    }

    /// Allows these resources to lack an attribute. `Fn::GetAtt` of one that is lacking fails a deployment.
    pub fn optional_attribute(mut self, name: &str) -> Self {
        self.samples.optional_attributes.push(name.to_owned());
        self
    }

    /// Answers the provider's [calls to AWS](crate::Service::call), given the operation and its input. An error is the
    /// name of one of the service's, such as `ParameterNotFound`.
    ///
    /// The kit then also makes each call of a create and of an update fail in turn, and checks the rollback.
    pub fn aws(
        self,
        answer: impl FnMut(&str, &Value) -> Result<Value, &'static str> + Send + 'static,
    ) -> Self {
        Self { aws: Aws::fake(answer), ..self }
    }

    /// Sends those calls to `AWS_ENDPOINT_URL` or else to AWS, with the credentials and the region of the environment
    /// variables. Needs the feature `lambda`.
    #[cfg(feature = "lambda")]
    pub fn aws_from_environment(self) -> Self {
        Self { aws: Aws::Real(crate::lambda::Network::new()), really_waits: true, ..self }
    }

    /// Waits out the delays of pending work, which a real service needs. By default they pass at once.
    pub fn really_wait(self) -> Self {
        Self { really_waits: true, ..self }
    }

    /// Runs every scenario, and stops at the first broken rule. It then deletes what it can of what it made.
    pub fn run(self) -> Result<(), Violation> {
        let Self { provider, samples, aws, really_waits } = self;
        samples.check(&P::Model::TABLE)?;
        // On a thread of its own, so that the test may be async too.
        let scenarios = std::thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build();
            let runtime = runtime.expect("Tokio starts");
            let cloud = Cloud::new(
                Handlers::new(provider, runtime.handle().clone()),
                Arc::new(StandIn::new(aws, really_waits)),
            );
            let outcome =
                contract::SCENARIOS.iter().chain(sequences::SCENARIOS).try_for_each(|(name, scenario)| {
                    let outcome = scenario(&cloud, &samples);
                    outcome.and(cloud.clean_up()).map_err(|violation| violation.during(name))
                });
            // A handler that hangs must not hang the test.
            runtime.shutdown_background();
            outcome
        });
        scenarios.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    /// Like [`run`](Self::run), but panics with the broken rule.
    #[track_caller]
    pub fn assert(self) {
        if let Err(violation) = self.run() {
            panic!("{violation}");
        }
    }
}

impl Samples {
    fn check(&self, table: &Table) -> Result<(), Violation> {
        let is_in_place =
            |other: &Value| create_only_values(table, &self.first) == create_only_values(table, other);
        let rule = Rule::Samples;
        rule.require(self.updated.iter().all(is_in_place), || {
            "the update changes a create-only property".into()
        })?;
        rule.require(!self.replacement.iter().any(is_in_place), || {
            "the replacement changes no create-only property".into()
        })?;
        let has_same_name = self.replacement.iter().any(|other| table.is_same_resource(&self.first, other));
        rule.require(!has_same_name, || "the replacement has the first resource's identifier".into())
    }
}
