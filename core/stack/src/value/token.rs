//! The typed face of an expression.

use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::expr::{Expr, Form};
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::property_path::PropertyPath;
use formwork_cfn::reference::{Attribute, Reference, Strength};
use formwork_cfn::{join, json_text, pseudo, sub};

use super::convert::IntoValue;
use super::derived;
use super::derived::Structure;
use super::types::{Json, Kind, Map, Scalar, ValueType};

/// A value of type `T` that may be known only at deployment, such as a queue's ARN.
///
/// A token borrows nothing and means the same wherever it stands: synth turns it into the intrinsic that
/// suits the place. It is not text, so `format!` refuses it; [`text!`](crate::text) takes it.
#[must_use]
pub struct Token<T>(#[doc(hidden)] pub Expr, PhantomData<fn() -> T>);

impl<T> Token<T> {
    /// Makes a token of anything that a property of type `T` takes.
    ///
    /// ```
    /// # use formwork::prelude::*;
    /// let names: Token<Vec<String>> = Token::new(["a", "b"]);
    /// ```
    pub fn new(value: impl IntoValue<T>) -> Self {
        value.into_token()
    }

    pub(crate) const fn wrap(expr: Expr) -> Self {
        Self(expr, PhantomData)
    }

    /// Says that the value is a `U`, whatever its type. Only the compiler's view changes.
    pub fn cast<U>(self) -> Token<U> {
        Token::wrap(self.0)
    }

    /// Chooses how this use crosses stacks, above every other setting.
    pub fn strength(self, strength: Strength) -> Self {
        self.with_references(|reference| reference.strength = reference.strength.or(Some(strength)))
    }

    /// Gives the value to use where the resource's condition is false. Another stack needs one, since
    /// it cannot see that condition. For a list, this is its only item.
    pub fn or_else(self, fallback: &str) -> Self {
        if fallback.trim().is_empty() {
            return Self::wrap(Expr::Invalid("a fallback may not be blank, since an export may not".into()));
        }
        self.with_references(|reference| {
            reference.fallback.get_or_insert_with(|| fallback.to_owned().into());
        })
    }

    fn with_references(mut self, change: impl Fn(&mut Reference)) -> Self {
        self.0.walk_mut(&mut |expr| {
            if let Expr::Reference(reference) = expr {
                change(Arc::make_mut(reference));
            }
        });
        self
    }

    /// The text, if the value is a literal string.
    pub fn as_str(&self) -> Option<&str> {
        self.0.as_str()
    }

    /// The number, if the value is a literal integer.
    pub fn as_i64(&self) -> Option<i64> {
        self.0.literal_text()?.parse().ok()
    }

    /// The number, if the value is a literal one.
    pub fn as_f64(&self) -> Option<f64> {
        self.0.literal_text()?.parse().ok()
    }

    /// The boolean, if the value is a literal one.
    pub fn as_bool(&self) -> Option<bool> {
        self.0.literal_text()?.parse().ok()
    }

    /// The value as compact JSON text, keys in the order written, with its tokens in place.
    ///
    /// What a token stands for is not escaped at deployment, so it must hold no quote or backslash.
    /// A list token that turns out empty reads `[""]`.
    pub fn to_json_text(&self) -> Token<String> {
        Token::wrap(json_text::stringify(&self.0))
    }

    /// The unresolved value, in which a reference is `{"$Ref": [path, attribute]}`.
    pub fn to_unresolved(&self) -> serde_json::Value {
        self.0.to_json()
    }

    /// The text of the value, through joins and substitutions, with a stand-in for each piece that only a deployment
    /// knows. `stand_in` gets the name of a pseudo parameter, or `None` for any other piece.
    ///
    /// ```
    /// # use formwork::prelude::*;
    /// let name = text!("logs-{}", pseudo::region());
    /// assert_eq!(name.text_with(|pseudo| pseudo.unwrap_or("*").to_owned()), "logs-AWS::Region");
    /// ```
    pub fn text_with(&self, stand_in: impl Fn(Option<&str>) -> String) -> String {
        text_with(&self.0, &stand_in)
    }

    /// The names of the pseudo parameters anywhere in the value.
    pub fn pseudo_parameters(&self) -> Vec<&'static str> {
        let mut found = Vec::new();
        self.0.walk(&PropertyPath::Root, &mut |node, _| match (node, node.as_intrinsic()) {
            (_, Some((Intrinsic::Ref, name))) => found.add_all(name.as_str().and_then(pseudo_named)),
            (_, Some((Intrinsic::Sub, call))) => found.add_all(sub::names(call).filter_map(pseudo_named)),
            (Expr::Reference(reference), _) => {
                if let Attribute::Pseudo(name) = reference.attribute {
                    found.push(name);
                }
            }
            _ => {}
        });
        found
    }
}

fn pseudo_named(name: &str) -> Option<&'static str> {
    pseudo::NAMES.into_iter().find(|known| *known == name)
}

fn text_with(value: &Expr, stand_in: &dyn Fn(Option<&str>) -> String) -> String {
    if let Expr::Flagged(flagged) = value {
        return text_with(&flagged.value, stand_in);
    }
    let text = match value.as_intrinsic() {
        None => value.literal_text().map(String::from),
        Some((Intrinsic::Ref, name)) => Some(stand_in(name.as_str().and_then(pseudo_named))),
        Some((Intrinsic::Join, arguments)) => match arguments.items() {
            [Expr::Text(delimiter), Expr::List(items)] => {
                Some(items.iter().map(|item| text_with(item, stand_in)).collected::<Vec<_>>().join(delimiter))
            }
            _ => None,
        },
        Some((Intrinsic::Sub, arguments)) => sub::arguments(arguments).map(|(text, variables)| {
            let spell = |piece| match piece {
                sub::Piece::Literal(text) => text.to_owned(),
                sub::Piece::Variable(name) => match variables.get(name) {
                    Some(given) => text_with(given, stand_in),
                    None => stand_in(pseudo_named(name)),
                },
            };
            sub::pieces(text).into_iter().map(spell).collected()
        }),
        Some(_) => None,
    };
    text.unwrap_or_else(|| stand_in(None))
}

impl<K: Kind> Token<K> {
    /// `Fn::Split`.
    pub fn split(&self, delimiter: &str) -> Token<Vec<String>> {
        let arguments = Expr::List(vec![Expr::text(delimiter.to_owned()), self.0.clone()]);
        Token::wrap(Expr::call(Intrinsic::Split, arguments, Form::List))
    }
}

impl<T> Token<Vec<T>> {
    /// `Fn::Select`: the item at an index, of the list's kind.
    pub fn select(&self, index: impl IntoValue<i64>) -> Token<T>
    where
        T: ValueType,
    {
        let arguments = Expr::List(vec![index.into_token().0, self.0.clone()]);
        Token::wrap(Expr::call(Intrinsic::Select, arguments, T::FORM))
    }

    /// `Fn::Join`.
    pub fn join(&self, delimiter: &str) -> Token<String>
    where
        Scalar: crate::Accepts<T>,
    {
        Token::wrap(join::join(delimiter, self.0.clone()))
    }

    /// The items, if the list is written out.
    pub fn items(&self) -> Option<Vec<Token<T>>> {
        matches!(self.0, Expr::List(_)).then(|| self.0.items().iter().cloned().map(Token::wrap).collected())
    }
}

impl<T> Token<Map<T>> {
    /// The entries, if the map is written out.
    pub fn entries(&self) -> Option<Vec<(&str, Token<T>)>> {
        let entries = self.0.members().iter().map(|(key, value)| (&**key, Token::wrap(value.clone())));
        (matches!(self.0, Expr::Map(_)) && !self.0.is_token()).then(|| entries.collected())
    }
}

impl<S: Structure> Token<S> {
    /// The struct, if the value is written out. Keys that the struct has no field for are left out.
    pub fn as_struct(&self) -> Option<S> {
        (matches!(self.0, Expr::Map(_)) && !self.0.is_token()).then(|| derived::raise(&mut self.0.clone()))
    }
}

impl<T> Clone for Token<T> {
    fn clone(&self) -> Self {
        Self::wrap(self.0.clone())
    }
}

/// Tokens are equal when they are the same expression.
impl<T> PartialEq for Token<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> fmt::Debug for Token<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0.to_compact_json())
    }
}

impl From<serde_json::Value> for Token<Json> {
    fn from(value: serde_json::Value) -> Self {
        Self::new(value)
    }
}

/// Nothing implements this: it lends its message to the attempt to print a token.
#[diagnostic::on_unimplemented(
    message = "a token has no text until deployment, so `format!` cannot print it",
    label = "this is a `Token<{Self}>`",
    note = "write `text!` in place of `format!`"
)]
pub trait KnownBeforeDeployment {}

#[doc(hidden)]
impl<T: KnownBeforeDeployment> fmt::Display for Token<T> {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        Err(fmt::Error)
    }
}
