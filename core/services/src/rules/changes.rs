//! Tells which rules need not run on a resource: those that held on the previous resource,
//! and read nothing that differs from it.
//!
//! A rule about a property that is not set reads only that it is missing. So it runs once, on the first resource, and
//! then costs one test of a bit until a resource sets that property.

use std::ops::BitOr;

use formwork_cfn::environment::Environment;
use formwork_cfn::term::Term;

use crate::notation::walk::is_expanded;
use crate::view::ResourceView;

/// Parts of a resource. Two properties may share a bit, which only makes a rule run more often.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Parts(u128);

impl Parts {
    /// The resource's identity. It differs between any two resources,
    /// so a rule that depends on it always runs.
    pub const IDENTITY: Self = Self(1);
    /// The keys beside `Properties`.
    pub const ATTRIBUTES: Self = Self(2);
    /// What all resources of a template share, such as their region. Every rule is taken to read it.
    pub const TEMPLATE: Self = Self(4);
    pub const ALL: Self = Self(u128::MAX);

    pub fn property(key: &str) -> Self {
        Self::hashed(key, 0)
    }

    /// Of a property that is a reference: the attribute, and the type and environment of the resource that has it.
    pub fn kind_of(key: &str) -> Self {
        Self::hashed(key, 59)
    }

    fn hashed(key: &str, offset: usize) -> Self {
        const RESERVED: usize = 3;
        let bytes = key.as_bytes();
        let byte = |position: usize| bytes.get(position).copied().map_or(0, usize::from);
        let mixed =
            bytes.len() * 37 + byte(0) * 11 + byte(bytes.len() / 2) * 5 + byte(bytes.len().wrapping_sub(1));
        Self(1 << (RESERVED + (mixed + offset) % (u128::BITS as usize - RESERVED)))
    }

    pub fn differing<'a>(one: ResourceView<'_, 'a>, other: ResourceView<'_, 'a>) -> Self {
        let is_whole_map = |it: ResourceView| !is_expanded(it.properties()) && it.has_object_of_properties();
        if one.entry.template != other.entry.template || !is_whole_map(one) || !is_whole_map(other) {
            return Self::ALL;
        }
        let mut parts = Self::IDENTITY;
        if one.attributes() != other.attributes() {
            parts = parts | Self::ATTRIBUTES;
        }
        for (key, value) in one.properties().entries() {
            let others = other.properties().get(key);
            if others != value {
                parts = parts | Self::property(key);
                if kind(one, value) != kind(other, others) {
                    parts = parts | Self::kind_of(key);
                }
            }
        }
        for (key, _) in other.properties().entries() {
            if one.properties().get(key).is_absent() {
                parts = parts | Self::property(key) | Self::kind_of(key);
            }
        }
        parts
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// What [`Parts::kind_of`] stands for. `None` if the value is no reference.
fn kind<'v, 'a>(
    holder: ResourceView<'v, 'a>,
    value: &Term<'a>,
) -> Option<(&'a str, &'a str, &'v Environment)> {
    let (Term::Attribute(_, attribute), target) = (value, holder.follow(value)?) else { return None };
    Some((attribute, target.type_name(), target.environment()))
}

impl BitOr for Parts {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
