//! Conditions, and the tests that they and rules are made of.

use std::ops::Not;
use std::sync::atomic::{AtomicBool, Ordering};

use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::path::Path;
use formwork_cfn::expr::{Expr, Form};
use formwork_cfn::intrinsic::Intrinsic;

use crate::{IntoValue, Scalar, Token};

/// A test that CloudFormation makes before it deploys, on parameters, mappings and pseudo parameters.
///
/// ```
/// # use formwork::prelude::*;
/// let mut stack = Stack::new("Main");
/// let stage = stack.parameter("Stage", Parameter::string());
/// let is_prod = stack.condition("IsProd", Predicate::equals(&stage, "prod"));
/// let is_away = !Predicate::equals(pseudo::region(), "us-east-1");
/// let needs_copy = stack.condition("NeedsCopy", is_away.and(&is_prod));
/// stack.output("Copies", needs_copy.then_else(2, 1));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Predicate(pub(crate) Expr);

impl Predicate {
    fn call(function: Intrinsic, arguments: Vec<Expr>) -> Self {
        Self(Expr::call(function, Expr::List(arguments), Form::Bool))
    }

    /// `Fn::Equals`.
    pub fn equals(left: impl IntoValue<Scalar>, right: impl IntoValue<Scalar>) -> Self {
        Self::call(Intrinsic::Equals, vec![left.into_token().0, right.into_token().0])
    }

    /// `Fn::And`, of any number of tests.
    pub fn all(tests: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::combine(Intrinsic::And, tests.into_iter().map(Into::into).collected())
    }

    /// `Fn::Or`, of any number of tests.
    pub fn any(tests: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::combine(Intrinsic::Or, tests.into_iter().map(Into::into).collected())
    }

    /// `Fn::And` of two.
    pub fn and(self, other: impl Into<Self>) -> Self {
        Self::all([self, other.into()])
    }

    /// `Fn::Or` of two.
    pub fn or(self, other: impl Into<Self>) -> Self {
        Self::any([self, other.into()])
    }

    /// `Fn::Contains`, for rules.
    pub fn contains(list: impl IntoValue<Vec<Scalar>>, item: impl IntoValue<Scalar>) -> Self {
        Self::call(Intrinsic::Contains, vec![list.into_token().0, item.into_token().0])
    }

    /// `Fn::EachMemberEquals`, for rules.
    pub fn each_member_equals(list: impl IntoValue<Vec<Scalar>>, item: impl IntoValue<Scalar>) -> Self {
        Self::call(Intrinsic::EachMemberEquals, vec![list.into_token().0, item.into_token().0])
    }

    /// `Fn::EachMemberIn`, for rules.
    pub fn each_member_in(list: impl IntoValue<Vec<Scalar>>, allowed: impl IntoValue<Vec<Scalar>>) -> Self {
        Self::call(Intrinsic::EachMemberIn, vec![list.into_token().0, allowed.into_token().0])
    }

    /// A test that is written as JSON.
    pub fn untyped(test: impl IntoValue<crate::Json>) -> Self {
        Self(test.into_token().0)
    }

    fn combine(function: Intrinsic, mut tests: Vec<Self>) -> Self {
        const MOST_OPERANDS: usize = 10;
        match tests.len() {
            0 => Self::equals("true", (function == Intrinsic::And).to_string()),
            1 => tests.remove(0),
            2..=MOST_OPERANDS => Self::call(function, tests.into_iter().map(|test| test.0).collected()),
            _ => Self::combine(
                function,
                tests.chunks(MOST_OPERANDS).map(|some| Self::combine(function, some.to_vec())).collected(),
            ),
        }
    }
}

impl IntoValue<crate::Json> for Predicate {
    fn into_token(self) -> Token<crate::Json> {
        Token::wrap(self.0)
    }
}

impl Not for Predicate {
    type Output = Self;

    fn not(self) -> Self {
        Self::call(Intrinsic::Not, vec![self.0])
    }
}

/// A named [`Predicate`] of one template.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Condition(pub(crate) Path);

impl Condition {
    /// The condition that is declared elsewhere or later, by its ids from the app down.
    pub fn at(ids: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self(Path::from_ids(ids))
    }

    /// `Fn::If`. A property takes it if it takes both branches; [`NoValue`](crate::NoValue) or `None` in one leaves
    /// the property out.
    pub fn then_else<A, B>(&self, if_true: A, if_false: B) -> If<A, B> {
        If { condition: self.clone(), if_true, if_false }
    }

    #[doc(hidden)]
    pub fn name(&self) -> Expr {
        Expr::ConditionName(self.0.clone())
    }
}

impl From<&Condition> for Predicate {
    fn from(condition: &Condition) -> Self {
        Self(Expr::object([("Condition", condition.name())]))
    }
}

impl Not for &Condition {
    type Output = Predicate;

    fn not(self) -> Predicate {
        !Predicate::from(self)
    }
}

/// One of two values, by a condition. [`Token::new`] makes a token of it.
#[derive(Clone, Debug)]
#[must_use]
pub struct If<A, B> {
    condition: Condition,
    if_true: A,
    if_false: B,
}

impl<T, A: IntoValue<T>, B: IntoValue<T>> IntoValue<T> for If<A, B> {
    fn into_token(self) -> Token<T> {
        Token::wrap(choose(self.condition.name(), self.if_true.into_token().0, self.if_false.into_token().0))
    }
}

impl<K> Token<K> {
    /// `then` if the resource that this is an attribute of has `text` for the literal value of `property`, and else
    /// `otherwise`. Synth decides, so a helper that has only a handle can follow how its resource is set up.
    pub fn if_resource_has<T>(
        &self,
        property: &str,
        text: &str,
        then: Token<T>,
        otherwise: Token<T>,
    ) -> Token<T> {
        if then == otherwise {
            return then;
        }
        HAS_CHOICE_BY_PROPERTY.store(true, Ordering::Relaxed);
        let test =
            Expr::List(vec![self.0.clone(), Expr::text(property.to_owned()), Expr::text(text.to_owned())]);
        Token::wrap(choose(test, then.0, otherwise.0))
    }
}

/// Whether this process has called [`Token::if_resource_has`]. If not, synth need not search every value for one.
pub static HAS_CHOICE_BY_PROPERTY: AtomicBool = AtomicBool::new(false);

pub fn choose(condition: Expr, if_true: Expr, if_false: Expr) -> Expr {
    let branch = |value: Expr| if value.is_absent() { Expr::reference_to("AWS::NoValue") } else { value };
    Expr::call(Intrinsic::If, Expr::List(vec![condition, branch(if_true), branch(if_false)]), Form::Text)
}
