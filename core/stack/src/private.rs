//! What macro expansions name. None of it is a promise.

pub use std::clone::Clone;
pub use std::cmp::{Eq, PartialEq};
pub use std::convert::From;
pub use std::fmt::{Debug, Formatter, Result as FmtResult};
pub use std::marker::{Copy, PhantomData};
pub use std::option::Option::{None, Some};
pub use std::string::String;

pub use formwork_macros::{json, lit, text};

pub use crate::lookup::Readable;
pub use crate::resource::handle::{Address, AttributeName, StandsFor};
pub use crate::resource::pattern::Pattern;
pub use crate::resource::{
    CanSnapshot, Definition, HasCreationPolicy, HasUpdatePolicy, IntoResource, Missing, Resource,
    ResourceType, Set, define,
};
pub use crate::value::collection::{Items, Pair};
pub use crate::value::derived::{
    Derived, Enum, Structure, WriteSlots, duplicate, insert, keyed, lower, lower_enum, put, unlisted,
};
pub use crate::value::literal::{FloatLiteral, InLength, InRange, IntegerLiteral, TextLiteral};
pub use crate::value::numeral::Numeral;
pub use crate::{Accepts, IntoValue, Json, Prop, Token};
use crate::{Scalar, ValueType};
use formwork_cfn::expr::Expr;
pub use formwork_cfn::facts::table::{Described, Layout, ResourceTable, Table};
use formwork_cfn::facts::{Describer, ShapeId};

pub fn describe<T: ValueType>(describer: &mut Describer) -> ShapeId {
    T::describe(describer)
}

pub fn literal_piece(text: &'static str) -> Token<Json> {
    Token::wrap(Expr::text(text))
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be part of a text",
    label = "this is not a string, a number, a boolean or a token of one",
    note = "of a handle, name an attribute, as in `.arn()`; of a list, use `.join(..)` or `.select(..)`"
)]
pub trait InText: Clone {
    fn to_piece(&self) -> Token<Json>;
}

#[diagnostic::do_not_recommend]
impl<V: IntoValue<Scalar> + Clone> InText for V {
    fn to_piece(&self) -> Token<Json> {
        self.clone().into_token().cast()
    }
}

pub fn piece<V: InText>(value: &V) -> Token<Json> {
    value.to_piece()
}

pub fn concat(pieces: Vec<Token<Json>>) -> Token<String> {
    Token::wrap(formwork_cfn::join::concat(pieces.into_iter().map(|piece| piece.0)))
}

pub fn json_value<V: IntoValue<Json> + Clone>(value: &V) -> Token<Json> {
    value.clone().into_token()
}

pub fn null() -> Token<Json> {
    Token::wrap(Expr::Null)
}

pub fn array(items: Vec<Token<Json>>) -> Token<Json> {
    Token::wrap(Expr::list_of(items.into_iter().map(|item| item.0).collect()))
}

pub fn object(members: Vec<(Token<Json>, Token<Json>)>) -> Token<Json> {
    Token::wrap(Expr::map(members.into_iter().map(|(key, value)| (key.0, value.0)).collect()))
}
