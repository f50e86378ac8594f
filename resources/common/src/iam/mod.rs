//! The resource types of `AWS::IAM`, and typed policies.
//!
//! ```
//! use formwork::prelude::*;
//! use formwork_aws::iam::{self, PolicyDocument, Statement};
//!
//! let read = Statement::allow(["s3:GetObject"]).on("arn:aws:s3:::reports/*");
//! let mut stack = Stack::new("Main");
//! stack.add("Role", iam::Role::assumed_by("lambda.amazonaws.com").policies([PolicyDocument::of([read]).named("Read")]));
//! ```

pub mod access;
mod actions;
pub(crate) mod allow;
mod condition;
mod document;
mod github;
mod grant;
mod principal;
mod statement;

pub use actions::UNKNOWN_ACTION;
pub use allow::{Actor, GRANTEE_NOT_NAMED, OUT_OF_REACH, SOURCE_NOT_NAMED, ServicePrincipal};
pub use condition::Condition;
pub use document::{PolicyDocument, aws_managed_policy};
pub use github::{GitHubJobs, MISSING_REPOSITORY_IDS, allow_deploy};
pub use grant::{Grantee, Grants};
#[cfg_attr(not(feature = "full"), allow(unused_imports, reason = "connections use these, by feature"))]
pub(crate) use grant::{digest, joined, unique_name};
pub use principal::Principal;
pub use statement::{INVALID_STATEMENT, Statement};

pub use crate::generated::iam::*;

use formwork::{Json, Token};
use formwork_cfn::collecting::Collected;

/// IAM takes a single value without a list around it, and CDK writes it so.
fn one_or_many(mut values: Vec<Token<Json>>) -> Option<Token<Json>> {
    if values.len() > 1 { Some(Token::new(values)) } else { values.pop() }
}

/// The values of each key, with keys in the order of their first use.
fn grouped<K: PartialEq, V>(pairs: impl IntoIterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in pairs {
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups
}

fn object<K: AsRef<str>>(members: impl IntoIterator<Item = (K, Option<Token<Json>>)>) -> Token<Json> {
    let members: Vec<_> =
        members.into_iter().map(|(key, value)| (key.as_ref().to_owned(), value)).collected();
    Token::<formwork::Map<Json>>::new(members).cast()
}
