//! Which properties the pinned schemas have. They cannot say whether a change of any other replaces a resource.

use formwork_cfn::collecting::Collected;
use formwork_cfn::facts::Lifecycle;
use formwork_cfn::term::Term;

use super::row;

const TABLE: &str = include_str!("../../data/properties.tsv");

/// The keys of each object within a type that holds data or an identity; first come its properties.
/// A key that holds such an object, or a list of them, is written `KEY:NUMBER`. Any other may hold anything.
pub struct KnownProperties(Vec<&'static str>);

impl KnownProperties {
    /// `None` if the facts come from another schema than the pinned one,
    /// since that schema has other properties.
    pub fn of(type_name: &str, facts: &Lifecycle) -> Option<Self> {
        let names = row(TABLE, type_name)?;
        let pinned = Lifecycle::in_catalog(type_name)?;
        (facts.create_only == pinned.create_only && facts.maybe_create_only == pinned.maybe_create_only)
            .then(|| Self(names.split('\t').collected()))
    }

    /// A key that the schema lacks, on the way to a change or within its values.
    pub fn unknown<'k>(
        &self,
        path: impl Iterator<Item = &'k str>,
        values: [&Term<'k>; 2],
    ) -> Option<&'k str> {
        let mut object = 0;
        for key in path {
            let Some(inner) = self.member(object, key) else { return Some(key) };
            object = inner?;
        }
        values.into_iter().find_map(|value| self.unknown_within(object, value))
    }

    fn unknown_within<'k>(&self, object: usize, value: &Term<'k>) -> Option<&'k str> {
        let alternatives = value.branches().map_or(value.items(), |branches| &branches[1..]);
        alternatives.iter().find_map(|item| self.unknown_within(object, item)).or_else(|| {
            value.entries().iter().find_map(|(key, inner)| match self.member(object, key) {
                Some(known) => self.unknown_within(known?, inner),
                None => Some(*key),
            })
        })
    }

    /// `None` for a key that the object lacks; else the object that the key holds, if it holds one.
    fn member(&self, object: usize, key: &str) -> Option<Option<usize>> {
        self.0[object].split(' ').find_map(|member| {
            let (name, inner) = member.split_once(':').unwrap_or((member, ""));
            (name == key).then(|| inner.parse().ok())
        })
    }
}
