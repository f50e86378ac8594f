use formwork::{IntoValue, Json, Token, json};

/// What a [`Choice`](super::Choice) asks of its input. A path is JSONPath, such as `$.order.total`.
///
/// A test of a value that is not there fails the execution, so put [`is_present`](Self::is_present) before it.
#[derive(Clone, Debug)]
#[must_use]
pub struct Test(pub(super) Vec<(&'static str, Token<Json>)>);

impl Test {
    /// Any comparison of the Amazon States Language, such as `TimestampLessThan`.
    pub fn new(path: &str, comparison: &'static str, value: impl IntoValue<Json>) -> Self {
        Self(vec![("Variable", Token::new(path)), (comparison, value.into_token())])
    }

    /// The value is `true`.
    pub fn is_true(path: &str) -> Self {
        Self::new(path, "BooleanEquals", true)
    }

    /// There is a value.
    pub fn is_present(path: &str) -> Self {
        Self::new(path, "IsPresent", true)
    }

    /// The value is this text.
    pub fn equals(path: &str, text: impl IntoValue<String>) -> Self {
        Self::new(path, "StringEquals", text.into_token())
    }

    /// The value is a greater number.
    pub fn greater_than(path: &str, number: f64) -> Self {
        Self::new(path, "NumericGreaterThan", number)
    }

    /// The value is a smaller number.
    pub fn less_than(path: &str, number: f64) -> Self {
        Self::new(path, "NumericLessThan", number)
    }

    /// Both hold.
    pub fn and(self, other: Self) -> Self {
        Self(vec![("And", json!([self.lower(), other.lower()]))])
    }

    /// Either holds.
    pub fn or(self, other: Self) -> Self {
        Self(vec![("Or", json!([self.lower(), other.lower()]))])
    }

    fn lower(self) -> Token<Json> {
        super::definition::object(self.0)
    }
}

impl std::ops::Not for Test {
    type Output = Self;

    fn not(self) -> Self {
        Self(vec![("Not", self.lower())])
    }
}
