//! Turns collections and pairs into lists, maps and tags.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::marker::PhantomData;

use formwork_cfn::expr::Expr;

use super::convert::IntoValue;
use super::token::Token;
use super::types::{Json, Map, Scalar};

/// A type that is made from a sequence.
#[diagnostic::on_unimplemented(
    message = "this property takes one `{Self}`, but was given a list",
    label = "this is a list"
)]
pub trait Collection: Sized {
    type Item;

    /// The items come without their type, so that one list serves them all.
    #[doc(hidden)]
    fn collect(items: Vec<Expr>) -> Token<Self>;
}

impl<T> Collection for Vec<T> {
    type Item = T;

    fn collect(items: Vec<Expr>) -> Token<Self> {
        Token::wrap(Expr::list_of(items))
    }
}

impl Collection for Json {
    type Item = Json;

    fn collect(items: Vec<Expr>) -> Token<Self> {
        Token::wrap(Expr::list_of(items))
    }
}

impl<T> Collection for Map<T> {
    type Item = MapEntry<T>;

    fn collect(items: Vec<Expr>) -> Token<Self> {
        Token::wrap(map_of_pairs(items))
    }
}

fn map_of_pairs(pairs: Vec<Expr>) -> Expr {
    let mut entries = Vec::with_capacity(pairs.len());
    for mut pair in pairs.into_iter().filter(|pair| !pair.is_absent()) {
        if pair.is_token() {
            return Expr::Invalid("a map's entry cannot be a token as a whole: make its value one".into());
        }
        entries.push((pair.remove("Key").unwrap_or_default(), pair.remove("Value").unwrap_or_default()));
    }
    Expr::map(entries)
}

/// An item of a map.
pub struct MapEntry<T>(PhantomData<T>);

/// A type that `(key, value)` converts to.
#[diagnostic::on_unimplemented(message = "this property takes `{Self}`, but was given a pair")]
pub trait Pair {
    type Key;
    type Value;
}

impl<T> Pair for MapEntry<T> {
    type Key = Scalar;
    type Value = T;
}

impl<T: Pair, K: IntoValue<T::Key>, V: IntoValue<T::Value>> IntoValue<T> for (K, V) {
    fn into_token(self) -> Token<T> {
        Token::wrap(Expr::object([("Key", self.0.into_token().0), ("Value", self.1.into_token().0)]))
    }
}

fn collect<T: Collection>(items: impl IntoIterator<Item = impl IntoValue<T::Item>>) -> Token<T> {
    let items = items.into_iter();
    let mut values = Vec::with_capacity(items.size_hint().0);
    for item in items {
        values.push(item.into_token().0);
    }
    T::collect(values)
}

macro_rules! sequences {
    ($([$($generics:tt)*] $source:ty => $items:expr;)*) => {$(
        impl<T: Collection, $($generics)*> IntoValue<T> for $source {
            fn into_token(self) -> Token<T> {
                collect($items(self))
            }
        }
    )*};
}

sequences! {
    [V: IntoValue<T::Item>, const N: usize] [V; N] => std::convert::identity;
    [V: IntoValue<T::Item>] Vec<V> => std::convert::identity;
    [V: IntoValue<T::Item>] BTreeSet<V> => std::convert::identity;
    [V: IntoValue<T::Item> + Clone] &[V] => <[V]>::to_vec;
    [V: IntoValue<T::Item> + Clone] &Vec<V> => Vec::clone;
    [V: IntoValue<T::Item> + Clone, const N: usize] &[V; N] => <[V; N]>::clone;
}

impl<T: Collection, K, V> IntoValue<T> for BTreeMap<K, V>
where
    (K, V): IntoValue<T::Item>,
{
    fn into_token(self) -> Token<T> {
        collect(self)
    }
}

/// The entries are sorted, so that the same program gives the same bytes.
impl<T: Collection, K: Ord, V, S> IntoValue<T> for HashMap<K, V, S>
where
    (K, V): IntoValue<T::Item>,
{
    fn into_token(self) -> Token<T> {
        collect(self.into_iter().collect::<BTreeMap<_, _>>())
    }
}

/// What [`list!`](crate::list) and [`map!`](crate::map) make: it learns `T` from the property it is given to.
pub struct Items<T: Collection>(Vec<Expr>, PhantomData<fn() -> T>);

impl<T: Collection> Items<T> {
    pub fn empty() -> Self {
        Self(Vec::new(), PhantomData)
    }

    pub fn and(mut self, item: impl IntoValue<T::Item>) -> Self {
        self.0.push(item.into_token().0);
        self
    }
}

impl<T: Collection> Clone for Items<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<T: Collection> IntoValue<T> for Items<T> {
    fn into_token(self) -> Token<T> {
        T::collect(self.0)
    }
}
