//! What a derive records of a struct or an enum.

use super::Describe;
use crate::cfn::expr::Form;

pub struct Table {
    pub layout: Layout,
    pub rust_name: &'static str,
    /// Of each field or variant. A struct's `rest` field has the empty name.
    pub wire_names: &'static [&'static str],
    pub shapes: &'static [Describe],
    /// JSON: the item's own facts, each member's limits, and the required wire names.
    pub facts: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Struct,
    OneKey,
    Either,
    Values,
}

impl Layout {
    pub(crate) const fn form(self) -> Form {
        if matches!(self, Self::Values) { Form::Text } else { Form::Document }
    }
}

pub struct ResourceTable {
    /// A `Lifecycle`, as JSON.
    pub lifecycle: &'static str,
    pub attributes: &'static [(&'static str, Describe)],
    pub update_policy: Option<Describe>,
    pub creation_policy: Option<Describe>,
}
