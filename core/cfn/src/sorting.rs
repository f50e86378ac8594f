//! One copy of the code that sorts.
//!
//! The standard library's sort is compiled anew for each type and each closure, and so is the one within `collect`
//! for a B-tree. Sixty copies were a tenth of the machine code that every app builds.

use std::cmp::Ordering;

/// Stable sorts, as those of slices.
pub trait SharedSort<T> {
    fn order(&mut self)
    where
        T: Ord;

    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Works out each key once.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> SharedSort<T> for [T] {
    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }

    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let sources = sorted_positions(self.len(), &|a, b| compare(&self[a], &self[b]));
        rearrange(sources, &mut |a, b| self.swap(a, b));
    }

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        let mut keys = Vec::with_capacity(self.len());
        for item in &*self {
            keys.push(key(item));
        }
        let sources = sorted_positions(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
        rearrange(sources, &mut |a, b| self.swap(a, b));
    }
}

/// For each place, the position of the item that belongs there. Empty if all are in their places.
fn sorted_positions(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    if (1..length).all(|position| compare(position - 1, position).is_le()) {
        return Vec::new();
    }
    let mut positions: Vec<_> = (0..length).collect();
    positions.sort_by(|&a, &b| compare(a, b));
    positions
}

/// Follows each cycle of the permutation once.
fn rearrange(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start || source == place {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[test]
fn every_short_list_is_sorted_as_the_standard_library_does() {
    for digits in 0..4_usize.pow(6) {
        let items: Vec<_> = (0..6).map(|place| (digits >> (2 * place) & 3, place)).collect();
        let [mut expected, mut by_key, mut by_comparison] = [items.clone(), items.clone(), items];
        expected.sort_by_key(|item| item.0);
        by_key.order_by_key(|item| item.0);
        by_comparison.order_by(|a, b| a.0.cmp(&b.0));
        assert_eq!([by_key, by_comparison], [expected.clone(), expected]);
    }
}
