//! Splits a change of several global indexes of a table into updates that each add or remove one.
//!
//! New indexes come while the old app still runs, and old ones go once the new app does. So neither revision of
//! the code ever lacks an index that it queries.

use formwork_cfn::collecting::Collected;
use formwork_cfn::expr::Expr;
use formwork_cfn::property_path::PropertyPath;

pub const INDEXES: &str = "GlobalSecondaryIndexes";
const DEFINITIONS: &str = "AttributeDefinitions";

/// The table's properties in each update before the last.
pub struct IndexSteps {
    /// The old properties, with one more new index each time.
    pub on_old: Vec<Expr>,
    /// The new properties, with one old index fewer each time.
    pub on_new: Vec<Expr>,
}

/// `None` if an index would not mean the same in the other template.
pub fn steps(old: &Expr, new: &Expr) -> Option<IndexSteps> {
    let added = only_in(new, old)?;
    let removed = only_in(old, new)?;
    if old.at("BillingMode") != new.at("BillingMode") {
        return None;
    }
    // The last change of all is left to the new app itself.
    let early = if removed.is_empty() { added.len().saturating_sub(1) } else { added.len() };
    Some(IndexSteps {
        on_old: (1..=early).map(|count| with_indexes(old, &added[..count], new)).collected(),
        on_new: (1..removed.len()).map(|gone| with_indexes(new, &removed[gone..], old)).collected(),
    })
}

fn only_in<'e>(table: &'e Expr, other: &Expr) -> Option<Vec<&'e Expr>> {
    let is_named = |index: &Expr| index.at("IndexName").as_str().is_some();
    let indexes = table.at(INDEXES);
    let is_shared = |index: &&Expr| {
        other.at(INDEXES).items().iter().any(|it| it.at("IndexName") == index.at("IndexName"))
    };
    let own: Vec<_> = indexes.items().iter().filter(|index| !is_shared(index)).collected();
    let is_plain = !indexes.is_token()
        && indexes.items().iter().all(is_named)
        && own.iter().copied().chain(table.get(DEFINITIONS)).all(is_constant);
    is_plain.then_some(own)
}

fn is_constant(value: &Expr) -> bool {
    let mut constant = true;
    value.walk(&PropertyPath::Root, &mut |part, _| constant &= !part.is_token());
    constant
}

/// A table must define exactly the attributes that its keys use, so those of the indexes come along from `source`.
fn with_indexes(table: &Expr, indexes: &[&Expr], source: &Expr) -> Expr {
    let name = |item: &Expr| item.at("AttributeName").clone();
    let defined: Vec<_> = table.at(DEFINITIONS).items().iter().map(name).collected();
    let used: Vec<_> = indexes.iter().flat_collected(|index| index.at("KeySchema").items().iter().map(name));
    let is_needed =
        |definition: &&Expr| used.contains(&name(definition)) && !defined.contains(&name(definition));
    let definitions = source.at(DEFINITIONS).items().iter().filter(is_needed);
    let mut properties = table.clone();
    properties.set(DEFINITIONS, Expr::list(table.at(DEFINITIONS).items().iter().chain(definitions).cloned()));
    properties
        .set(INDEXES, Expr::list(table.at(INDEXES).items().iter().chain(indexes.iter().copied()).cloned()));
    properties
}
