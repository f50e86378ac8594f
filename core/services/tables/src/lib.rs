//! What Formwork knows of IAM, as tables. `allow`, `wire` and `connect` grant by them, and the checks judge by them.
//!
//! This crate knows nothing of tokens, templates or apps, and has no dependency, since the catalog waits for it.
//! Its types are a promise. Its rows, and the syntax of the paths in them, follow AWS and may change in any release.
//!
//! ```
//! use formwork_tables::{KeyUse, TargetType, Use, actions};
//!
//! let queue = TargetType::named("AWS::SQS::Queue").unwrap();
//! let send = Use::named(queue.kind, "send").unwrap();
//! assert!(actions::covers("sqs:*Message", send.action()));
//! assert!(KeyUse::of_action(send.action()).unwrap().needs.contains(&"kms:GenerateDataKey"));
//! ```

pub mod actions;
mod call_rows;
#[doc(hidden)]
pub mod callers;
mod calls;
mod keys;
mod models;
mod policies;
mod ports;
mod regions;
#[doc(hidden)]
pub mod sorted_text;
mod targets;
mod trust;
mod uses;
pub mod wildcard;

pub use calls::{CallGrantee, CallGroup, ServiceCall, SourceTest};
pub use keys::KeyUse;
pub use models::model_behind_profile;
pub use policies::{ALL, PolicyForm, PolicyKind, PolicySite};
pub use ports::default_port;
pub use regions::is_opt_in;
pub use targets::{FormPart, TargetType};
pub use trust::Trust;
pub use uses::Use;

/// Each line has a namespace, the names of some dimensions, and their metrics with the usual statistic of each.
#[doc(hidden)]
pub static METRICS: &str = include_str!("../data/metrics.tsv");

/// The path of the resource itself.
pub const ITSELF: &str = "$";

/// What a type is to IAM, as messages call it: `queue`, `log group`. Types that stand for one another share one, as a
/// function and its aliases do.
pub type ResourceKind = &'static str;

/// The principal of a service, such as `sns.amazonaws.com` for `sns`.
pub fn principal_of(service: &str) -> String {
    format!("{service}.amazonaws.com")
}
