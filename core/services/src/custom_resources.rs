//! The custom resources whose handlers are known: Formwork's own, and the CDK's common ones.
//!
//! None holds anything of its own, but some erase what another resource holds. The facts are in
//! `custom-resources.json`, and were read from the handlers, the CDK's in aws-cdk-lib 2.278.0.

use std::sync::LazyLock;

use formwork_cfn::facts::Lifecycle;
use formwork_cfn::json_object::from_own_text;
use formwork_cfn::read_json;
use formwork_cfn::sorted_map::SortedMap;
use formwork_cfn::term::Term;

static TABLE: LazyLock<SortedMap<String, KnownResource>> =
    LazyLock::new(|| from_own_text(include_str!("../data/custom-resources.json")));

pub fn of(type_name: &str) -> Option<&'static KnownResource> {
    type_name.starts_with("Custom::").then(|| TABLE.get(type_name))?
}

#[derive(Default)]
pub struct KnownResource {
    /// Where its handler is.
    #[allow(dead_code, reason = "it is for whoever reads the table")]
    source: String,
    /// What tells this resource from an unrelated one, if its type name is one that anyone might choose. It
    /// is the name of a property, or a part of its function's logical id.
    mark: Option<String>,
    /// The properties that make its physical id.
    replaced_by: Vec<String>,
    /// Whether the handler reads something outside the template,
    /// so that any update may change its attributes.
    pub reads: bool,
    /// The attributes that any update may change, if not all.
    volatile: Vec<String>,
    /// The path of a map whose entries the handler writes when they are new, and never again.
    pub writes_once: Option<String>,
    /// The property that names the resource that it acts on.
    pub target: String,
    pub on_deletion: Option<Erasure>,
    pub prunes: Option<Pruning>,
    pub notifies: Option<Notifying>,
}

read_json! { KnownResource {
    source, mark, replaced_by, reads, volatile, writes_once, target, on_deletion, prunes, notifies; refuse
} }

/// What its deletion erases from its target.
#[derive(Default)]
pub struct Erasure {
    pub erases: String,
    pub when: Setting,
    /// The handler erases only while the target has a tag whose key starts with this.
    pub if_tagged: Option<String>,
    pub unless_tagged: Option<String>,
    /// An update of one of these properties erases the same as a deletion, at the old place.
    pub or_change_of: Vec<String>,
}

read_json!(Erasure { erases, when, if_tagged, unless_tagged, or_change_of; refuse });

/// Describes a handler that deletes the objects of its target that are not among its files.
#[derive(Default)]
pub struct Pruning {
    /// The property with the start of the keys that it looks at.
    pub prefix: String,
    /// The property that lists what it leaves alone.
    pub spared: Option<String>,
    /// The property that lists exceptions to those.
    pub not_spared: Option<String>,
    pub when: Setting,
}

read_json!(Pruning { prefix, spared, not_spared, when; refuse });

/// Describes a handler that tells its target, a bucket, where to send events.
#[derive(Default)]
pub struct Notifying {
    /// When it writes the bucket's whole configuration, over everyone else's.
    pub overwrites: Option<Setting>,
}

read_json!(Notifying { overwrites; refuse });

/// A test of a resource's properties, each given as `[PROPERTY, VALUE]`. An empty one always holds.
#[derive(Default)]
pub struct Setting {
    required: Option<Vec<String>>,
    unless: Option<Vec<String>>,
}

read_json!(Setting { required = "if", unless; refuse });

impl Setting {
    /// Whether it holds, or may once a value is known.
    pub fn may_hold(&self, properties: &Term) -> bool {
        let equals = |test: &Vec<String>| match properties.get(&test[0]) {
            Term::Absent => Some(false),
            given => given.known_text().map(|text| text.eq_ignore_ascii_case(&test[1])),
        };
        self.required.as_ref().is_none_or(|test| equals(test) != Some(false))
            && self.unless.as_ref().is_none_or(|test| equals(test) != Some(true))
    }
}

impl KnownResource {
    /// Whether a resource with this type's name is what the row describes. `function` is the logical id of what serves it.
    pub fn describes(&self, properties: &Term, function: &str) -> bool {
        self.mark.as_ref().is_none_or(|mark| !properties.get(mark).is_absent() || function.contains(mark))
    }

    pub fn lifecycle(&self) -> Lifecycle {
        let mut lifecycle = Lifecycle::default();
        lifecycle.create_only.clone_from(&self.replaced_by);
        lifecycle.volatile.clone_from(&self.volatile);
        lifecycle.stateless = true;
        lifecycle
    }
}

#[test]
fn each_row_has_a_source_and_a_target_if_it_acts_on_one() {
    for (name, row) in TABLE.iter() {
        assert!(name.starts_with("Custom::") && !row.source.is_empty(), "{name}");
        let acts = row.on_deletion.is_some() || row.prunes.is_some() || row.notifies.is_some();
        assert_eq!(acts, !row.target.is_empty(), "{name}");
    }
    assert!(of(super::support::LOOKUP_TYPE).is_some_and(|lookup| lookup.reads));
}
