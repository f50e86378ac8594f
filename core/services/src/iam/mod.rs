//! IAM's policies: what each must look like where it stands, and what they allow together.

mod arns;
pub(super) mod attachments;
mod conditions;
mod context;
pub(super) mod directory;
pub(super) mod document;
pub(super) mod evaluate;
mod grammar;
mod kinds;
mod levels;
mod managed;
pub(super) mod names;
mod principals;
pub mod question;
mod review;
pub(super) mod select;
mod shortcuts;
mod size;
pub(super) mod spelling;

pub(super) use review::{check, is_rewritten, trust_policy};
