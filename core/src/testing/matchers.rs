//! What a pattern can say beyond "equal to". A matcher stands wherever a value does, in a builder or in `json!`.
//!
//! ```
//! use formwork::prelude::*;
//! use formwork::testing::{self, matchers::*};
//!
//! #[derive(formwork::Resource)]
//! #[formwork(type_name = "Acme::Web::Site")]
//! struct Site {
//!     hosts: formwork::Prop<Vec<String>>,
//!     password: formwork::Prop<String>,
//! }
//!
//! let mut stack = Stack::new("Web");
//! stack.add("Site", Site::new().hosts(["shop.example", "www.shop.example"]));
//!
//! let app = testing::synth(App::new().stack(stack));
//! app.resources().assert_all(Site::new().hosts(contains([matching("^www")])).password(absent()));
//! ```

use std::panic::Location;
use std::sync::{Mutex, MutexGuard, PoisonError};

use formwork_cfn::collecting::Collected;
use formwork_cfn::expr::Expr;
use formwork_cfn::finding::Flagged;

use crate::{IntoValue, Json, NoValue, Problem, Token};

/// A matcher is an object with one of these as its only key.
pub(super) mod key {
    pub const ABSENT: &str = "$absent";
    pub const CAPTURE: &str = "$capture";
    pub const CONTAINS: &str = "$contains";
    pub const EXACTLY: &str = "$exactly";
    pub const JSON: &str = "$json";
    pub const LIKE: &str = "$like";
    pub const MATCHING: &str = "$matching";
    pub const NOT: &str = "$not";
    pub const PRESENT: &str = "$present";
    pub const ALL: [&str; 9] = [ABSENT, CAPTURE, CONTAINS, EXACTLY, JSON, LIKE, MATCHING, NOT, PRESENT];
}

/// A test of one value. Synth refuses an app that holds one.
#[derive(Clone, Debug)]
#[must_use]
pub struct Matcher<V = AnyValue> {
    key: &'static str,
    inner: V,
}

/// What a [`Matcher`] holds that fits a property of any type.
#[derive(Clone)]
pub struct AnyValue(Expr);

impl<T> IntoValue<T> for AnyValue {
    fn into_token(self) -> Token<T> {
        token(self.0)
    }
}

impl<T, V: IntoValue<T>> IntoValue<T> for Matcher<V> {
    fn into_token(self) -> Token<T> {
        let value = Expr::Map(vec![(self.key.into(), self.inner.into_token().0)]);
        let problem =
            Some(Problem::fatal("a matcher is no value").help("use it only in the pattern of an assertion"));
        token(Expr::Flagged(Box::new(Flagged {
            value,
            problem,
            source: Location::caller(),
            retains_resource: false,
        })))
    }
}

fn token<T>(value: Expr) -> Token<T> {
    let mut token = Token::new(NoValue);
    token.0 = value;
    token
}

/// The property is not set. `NoValue` says the same, but `None` leaves the property out of the pattern.
#[inline]
pub fn absent() -> Matcher {
    Matcher { key: key::ABSENT, inner: AnyValue(Expr::Bool(true)) }
}

/// The property is set, to any value.
#[inline]
pub fn present() -> Matcher {
    Matcher { key: key::PRESENT, inner: AnyValue(Expr::Bool(true)) }
}

/// The value does not match this pattern, or is absent. It fails where a parameter or a condition decides.
pub fn not<V>(pattern: V) -> Matcher<V> {
    Matcher { key: key::NOT, inner: pattern }
}

/// The list has an item for each of these patterns, in any order, and may have more. A single value counts as a list of
/// one, as it does in a policy.
pub fn contains<V>(patterns: V) -> Matcher<V> {
    Matcher { key: key::CONTAINS, inner: patterns }
}

/// The objects have no more keys than those of this pattern, down to any other matcher within it.
pub fn exactly<V>(pattern: V) -> Matcher<V> {
    Matcher { key: key::EXACTLY, inner: pattern }
}

/// The value matches this JSON. It is the way to leave out the required fields of a nested struct.
pub fn like(pattern: impl IntoValue<Json>) -> Matcher {
    Matcher { key: key::LIKE, inner: AnyValue(pattern.into_token().0) }
}

/// The value is JSON text, with or without tokens in it, whose document matches this pattern.
pub fn json_text(pattern: impl IntoValue<Json>) -> Matcher {
    Matcher { key: key::JSON, inner: AnyValue(pattern.into_token().0) }
}

/// The text has a match of this regular expression. `^` and `$` anchor it.
#[inline]
pub fn matching(regex: &str) -> Matcher {
    Matcher { key: key::MATCHING, inner: AnyValue(Expr::text(regex.to_owned())) }
}

/// Matches any value that is set, and keeps it once the whole assertion holds.
#[derive(Clone, Copy, Debug)]
pub struct Captured(usize);

/// The values of each capture. They are kept here since a pattern is plain data.
#[inline]
pub(super) fn captures() -> MutexGuard<'static, Vec<Vec<Expr>>> {
    static CAPTURES: Mutex<Vec<Vec<Expr>>> = Mutex::new(Vec::new());
    CAPTURES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A new capture, to put in a pattern.
#[inline]
pub fn capture() -> Captured {
    let mut all = captures();
    all.push(Vec::new());
    Captured(all.len() - 1)
}

impl Captured {
    /// Each value so far. One can stand in another pattern, through [`like`].
    #[inline]
    pub fn values(self) -> Vec<Token<Json>> {
        captures()[self.0].iter().cloned().map(token).collected()
    }

    /// The value. Panics unless there is exactly one.
    #[inline]
    #[track_caller]
    pub fn value(self) -> Token<Json> {
        let mut values = self.values();
        assert!(values.len() == 1, "the capture has {} values, not one", values.len());
        values.remove(0)
    }
}

impl<T> IntoValue<T> for Captured {
    fn into_token(self) -> Token<T> {
        Matcher { key: key::CAPTURE, inner: AnyValue(Expr::Integer(self.0 as i64)) }.into_token()
    }
}
