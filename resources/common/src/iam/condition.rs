use formwork::{AnyArn, IntoValue, Json, Token};

use super::{grouped, object, one_or_many};

/// A test of a request's context. All the conditions of a statement must hold.
///
/// ```
/// use formwork_aws::iam::Condition;
///
/// let from_the_office = Condition::ip_address("aws:SourceIp", "192.0.2.0/24").or("198.51.100.0/24");
/// let known_tags = Condition::string_equals("aws:TagKeys", "team").or("stage").for_all_values();
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Condition {
    set_prefix: &'static str,
    operator: &'static str,
    suffix: &'static str,
    key: String,
    values: Vec<Token<Json>>,
}

macro_rules! operators {
    ($($value:ty { $($method:ident = $operator:literal,)* })*) => {$($(
        #[doc = concat!("`", $operator, "`.")]
        pub fn $method(key: impl Into<String>, value: impl IntoValue<$value>) -> Self {
            Self::new($operator, key.into(), value.into_token().cast())
        }
    )*)*};
}

impl Condition {
    fn new(operator: &'static str, key: String, value: Token<Json>) -> Self {
        Self { set_prefix: "", operator, suffix: "", key, values: vec![value] }
    }

    operators! {
        String {
            string_equals = "StringEquals",
            string_not_equals = "StringNotEquals",
            string_equals_ignore_case = "StringEqualsIgnoreCase",
            string_not_equals_ignore_case = "StringNotEqualsIgnoreCase",
            string_like = "StringLike",
            string_not_like = "StringNotLike",
            date_equals = "DateEquals",
            date_not_equals = "DateNotEquals",
            date_less_than = "DateLessThan",
            date_less_than_equals = "DateLessThanEquals",
            date_greater_than = "DateGreaterThan",
            date_greater_than_equals = "DateGreaterThanEquals",
            binary_equals = "BinaryEquals",
            ip_address = "IpAddress",
            not_ip_address = "NotIpAddress",
        }
        f64 {
            numeric_equals = "NumericEquals",
            numeric_not_equals = "NumericNotEquals",
            numeric_less_than = "NumericLessThan",
            numeric_less_than_equals = "NumericLessThanEquals",
            numeric_greater_than = "NumericGreaterThan",
            numeric_greater_than_equals = "NumericGreaterThanEquals",
        }
        AnyArn {
            arn_equals = "ArnEquals",
            arn_not_equals = "ArnNotEquals",
            arn_like = "ArnLike",
            arn_not_like = "ArnNotLike",
        }
        bool {
            bool = "Bool",
            null = "Null",
        }
    }

    /// Adds a value. The key must match one of them or, under a negated operator, none.
    pub fn or(mut self, value: impl IntoValue<formwork::Scalar>) -> Self {
        self.values.push(value.into_token().cast());
        self
    }

    /// Also holds where the request lacks the key.
    pub fn if_exists(self) -> Self {
        Self { suffix: "IfExists", ..self }
    }

    /// For a key with several values: each must pass, which is also so where there are none.
    pub fn for_all_values(self) -> Self {
        Self { set_prefix: "ForAllValues:", ..self }
    }

    /// For a key with several values: at least one must pass.
    pub fn for_any_value(self) -> Self {
        Self { set_prefix: "ForAnyValue:", ..self }
    }

    /// One key twice under one operator is left for synth to refuse: merging would turn "and" into "or".
    pub(super) fn lower(conditions: Vec<Self>) -> Option<Token<Json>> {
        let tests = conditions.into_iter().map(|Self { set_prefix, operator, suffix, key, values }| {
            ([set_prefix, operator, suffix].concat(), (key, one_or_many(values)))
        });
        let groups = grouped(tests);
        (!groups.is_empty())
            .then(|| object(groups.into_iter().map(|(operator, keys)| (operator, Some(object(keys))))))
    }
}
