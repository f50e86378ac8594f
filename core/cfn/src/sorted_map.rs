//! A map that is a sorted list.
//!
//! Each kind of `BTreeMap` adds about a hundred functions to an app's first build. A map that is built once and then
//! read needs none of them.

use std::borrow::Borrow;
use std::fmt;
use std::ops::Index;

use crate::sorting::SharedSort;

/// Reads as a `BTreeMap` does. Adding one key moves the later ones, so build a large map with [`of`](Self::of).
#[derive(Clone, PartialEq)]
pub struct SortedMap<K, V>(Vec<(K, V)>);

impl<K, V> SortedMap<K, V> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> std::slice::Iter<'_, (K, V)> {
        self.0.iter()
    }

    pub fn keys(&self) -> impl Iterator<Item = &K> {
        self.0.iter().map(|(key, _)| key)
    }

    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.0.iter().map(|(_, value)| value)
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut V> {
        self.0.iter_mut().map(|(_, value)| value)
    }
}

impl<K: Ord, V> SortedMap<K, V> {
    /// Of two entries with one key, the later stays.
    pub fn of(mut entries: Vec<(K, V)>) -> Self {
        entries.order_by(|a, b| a.0.cmp(&b.0));
        let mut distinct: Vec<(K, V)> = Vec::with_capacity(entries.len());
        for entry in entries {
            match distinct.len().checked_sub(1) {
                Some(last) if distinct[last].0 == entry.0 => distinct[last] = entry,
                _ => distinct.push(entry),
            }
        }
        Self(distinct)
    }

    /// Where the key is, or else where it belongs.
    fn position<Q: Ord + ?Sized>(&self, key: &Q) -> Result<usize, usize>
    where
        K: Borrow<Q>,
    {
        self.0.binary_search_by(|(other, _)| other.borrow().cmp(key))
    }

    pub fn get<Q: Ord + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        if let Ok(position) = self.position(key) { Some(&self.0[position].1) } else { None }
    }

    pub fn contains_key<Q: Ord + ?Sized>(&self, key: &Q) -> bool
    where
        K: Borrow<Q>,
    {
        self.position(key).is_ok()
    }

    pub fn insert(&mut self, key: K, value: V) {
        match self.position(&key) {
            Ok(position) => self.0[position].1 = value,
            Err(position) => self.0.insert(position, (key, value)),
        }
    }

    pub fn get_or_insert_with(&mut self, key: K, value: impl FnOnce() -> V) -> &mut V {
        let position = match self.position(&key) {
            Ok(position) => position,
            Err(position) => {
                self.0.insert(position, (key, value()));
                position
            }
        };
        &mut self.0[position].1
    }

    pub fn remove<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<V>
    where
        K: Borrow<Q>,
    {
        if let Ok(position) = self.position(key) { Some(self.0.remove(position).1) } else { None }
    }
}

impl<K: Ord, V> SortedMap<K, Vec<V>> {
    /// Each key with its values, which keep their order.
    pub fn grouping(mut pairs: Vec<(K, V)>) -> Self {
        pairs.order_by(|a, b| a.0.cmp(&b.0));
        let mut groups: Vec<(K, Vec<V>)> = Vec::new();
        for (key, value) in pairs {
            match groups.last_mut() {
                Some((last, values)) if *last == key => values.push(value),
                _ => groups.push((key, vec![value])),
            }
        }
        Self(groups)
    }
}

impl<K, V> Default for SortedMap<K, V> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K: Ord + Borrow<Q>, Q: Ord + ?Sized, V> Index<&Q> for SortedMap<K, V> {
    type Output = V;

    fn index(&self, key: &Q) -> &V {
        self.get(key).expect("the map has the key")
    }
}

impl<K, V> IntoIterator for SortedMap<K, V> {
    type Item = (K, V);
    type IntoIter = std::vec::IntoIter<(K, V)>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'m, K, V> IntoIterator for &'m SortedMap<K, V> {
    type Item = &'m (K, V);
    type IntoIter = std::slice::Iter<'m, (K, V)>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

impl<K: fmt::Debug, V: fmt::Debug> fmt::Debug for SortedMap<K, V> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_map().entries(self.iter().map(|(key, value)| (key, value))).finish()
    }
}

impl<K: serde_core::Serialize, V: serde_core::Serialize> serde_core::Serialize for SortedMap<K, V> {
    fn serialize<S: serde_core::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(self.iter().map(|(key, value)| (key, value)))
    }
}

#[test]
fn every_short_list_gives_what_a_b_tree_does() {
    use std::collections::BTreeMap;
    for digits in 0..4_usize.pow(5) {
        let pairs: Vec<_> = (0..5).map(|place| (digits >> (2 * place) & 3, place)).collect();
        let mut expected = BTreeMap::from_iter(pairs.clone());
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        let mut inserted = SortedMap::new();
        let mut pushed = SortedMap::new();
        for &(key, value) in &pairs {
            groups.entry(key).or_default().push(value);
            inserted.insert(key, value);
            pushed.get_or_insert_with(key, Vec::new).push(value);
        }
        assert_eq!(format!("{pushed:?}"), format!("{groups:?}"));
        assert_eq!(SortedMap::grouping(pairs.clone()), pushed);
        assert_eq!(format!("{inserted:?}"), format!("{expected:?}"));
        assert_eq!(SortedMap::of(pairs), inserted);
        for key in 0..5 {
            assert_eq!(inserted.get(&key), expected.get(&key));
            assert_eq!(inserted.remove(&key), expected.remove(&key));
        }
    }
}
