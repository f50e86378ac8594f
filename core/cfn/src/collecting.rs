//! `collect` and `extend` as plain loops, for the crates that every app compiles.
//!
//! A debug build compiles about fifteen functions for each call of `collect` or `extend`, and about five for a call of
//! these. They reserve no room ahead, so `collect` is the better choice for a value that synth keeps for each resource.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::hash::{BuildHasher, Hash};

pub trait Collected: Iterator + Sized {
    /// As `collect`.
    #[expect(clippy::while_let_on_iterator, reason = "`for` would compile `into_iter` for each caller")]
    fn collected<C: Default + Grow<Self::Item>>(mut self) -> C {
        let mut collection = C::default();
        while let Some(item) = self.next() {
            collection.add_one(item);
        }
        collection
    }

    /// As `collect` for an `Option<Vec<T>>`: all the items, unless one is `None`.
    fn try_collected<T>(self) -> Option<Vec<T>>
    where
        Self: Iterator<Item = Option<T>>,
    {
        let mut items = Vec::new();
        for item in self {
            items.push(item?);
        }
        Some(items)
    }

    /// As `flat_map` and then `collect`.
    fn flat_collected<I: IntoIterator>(self, mut items_of: impl FnMut(Self::Item) -> I) -> Vec<I::Item> {
        let mut items = Vec::new();
        for source in self {
            items.add_all(items_of(source));
        }
        items
    }
}

impl<I: Iterator> Collected for I {}

pub trait OrEmpty<'a, T> {
    /// The list, or an empty one. It saves an `into_iter().flatten()`.
    fn or_empty(self) -> &'a [T];
}

impl<'a, T> OrEmpty<'a, T> for Option<&'a Vec<T>> {
    fn or_empty(self) -> &'a [T] {
        if let Some(list) = self { list } else { &[] }
    }
}

/// A collection that takes one item at a time.
pub trait Grow<T> {
    fn add_one(&mut self, item: T);

    /// As `extend`.
    fn add_all(&mut self, items: impl IntoIterator<Item = T>) {
        for item in items {
            self.add_one(item);
        }
    }
}

impl<T> Grow<T> for Vec<T> {
    fn add_one(&mut self, item: T) {
        self.push(item);
    }
}

impl Grow<char> for String {
    fn add_one(&mut self, character: char) {
        self.push(character);
    }
}

impl Grow<&str> for String {
    fn add_one(&mut self, text: &str) {
        self.push_str(text);
    }
}

impl Grow<String> for String {
    fn add_one(&mut self, text: String) {
        self.push_str(&text);
    }
}

impl<T: Eq + Hash, S: BuildHasher> Grow<T> for HashSet<T, S> {
    fn add_one(&mut self, item: T) {
        self.insert(item);
    }
}

impl<K: Eq + Hash, V, S: BuildHasher> Grow<(K, V)> for HashMap<K, V, S> {
    fn add_one(&mut self, (key, value): (K, V)) {
        self.insert(key, value);
    }
}

impl<T: Ord> Grow<T> for BTreeSet<T> {
    fn add_one(&mut self, item: T) {
        self.insert(item);
    }
}

impl<K: Ord, V> Grow<(K, V)> for BTreeMap<K, V> {
    fn add_one(&mut self, (key, value): (K, V)) {
        self.insert(key, value);
    }
}
