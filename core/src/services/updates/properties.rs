//! Which properties the pinned schemas have. They cannot say whether a change of any other replaces a resource.

use super::row;
use crate::facts::Lifecycle;

const TABLE: &str = include_str!("../../../data/services/properties.tsv");

/// The top-level properties of one type that holds data or an identity.
pub(crate) struct KnownProperties(&'static str);

impl KnownProperties {
    /// There are none for facts that come from another schema than the pinned one: that schema has other properties.
    pub fn of(type_name: &str, facts: &Lifecycle) -> Option<Self> {
        let names = row(TABLE, type_name)?;
        let pinned = Lifecycle::in_catalog(type_name)?;
        (facts.create_only == pinned.create_only && facts.maybe_create_only == pinned.maybe_create_only)
            .then_some(Self(names))
    }

    pub fn lacks(&self, property: &str) -> bool {
        self.0.split(' ').all(|name| name != property)
    }
}
