//! Finds resources by the values that they have. Each index is built once in a run, so no rule is quadratic.

use std::collections::HashMap;
use std::rc::Rc;

use formwork_cfn::collecting::{Grow, OrEmpty};
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::term::Term;

use super::subject::RuleSubject;
use crate::notation::path::{Join, ValuePath};
use crate::notation::walk::{Located, PathValue, Visit};

/// The resources of one type, by a value of theirs.
#[derive(Default)]
pub(super) struct JoinIndex<'a> {
    /// A reference stands for its resource, whichever attribute it reads.
    by_value: HashMap<Term<'a>, Vec<ElementId>>,
    has_text: bool,
    has_reference: bool,
    has_unknown: bool,
}

/// The name of a type, and the text or the address of what it is indexed by.
pub(super) type JoinKey<'a> = (&'a str, &'static str, usize);

impl<'a> JoinIndex<'a> {
    fn add(&mut self, key: Term<'a>, resource: ElementId) {
        let holders = self.by_value.entry(key).or_default();
        holders.add_all((holders.last() != Some(&resource)).then_some(resource));
    }
}

impl<'a> RuleSubject<'_, 'a> {
    /// Visits each resource that has `value` at the join's path, and an unknown value if another might.
    pub fn joined(&self, join: &Join, value: &Term<'a>, from: Located<'_, 'a>, visit: Visit<'_, 'a>) {
        let type_name = join.type_name;
        let index = self.index((type_name, join.written, 0), type_name, &|other, index| {
            other.select(&join.path, &other.whole(), &mut |found| match found.value {
                PathValue::Term(Term::Absent) => {}
                PathValue::Term(term) => {
                    let is_reference = matches!(term, Term::Attribute(..));
                    index.has_reference |= is_reference;
                    index.has_text |= term.known_text().is_some();
                    index.has_unknown |= !is_reference && term.known_text().is_none();
                    index.add(whole_resource(term), other.itself().id);
                }
                _ => index.has_unknown = true,
            });
        });
        let is_reference = matches!(value, Term::Attribute(..));
        let asking = self.get(from.owner);
        let environment = asking.environment();
        let is_pinned = environment.account.is_some() && environment.region.is_some();
        for &owner in index.by_value.get(&whole_resource(value)).or_empty() {
            let other = self.get(owner);
            // Unless both are tied to one account and region, the same text in another template may name another thing.
            let shares_account = other.entry.template == asking.entry.template
                || is_pinned && other.environment() == environment;
            let is_certain = other.conditions().is_empty() && (is_reference || shares_account);
            visit(
                from.reaching(owner, if is_certain { PathValue::Resource(None) } else { PathValue::Unknown }),
            );
        }
        let may_be_spelled_otherwise = match value.known_text() {
            Some(_) => index.has_reference,
            None => index.has_text || (!is_reference && index.has_reference),
        };
        if may_be_spelled_otherwise || index.has_unknown || self.get(from.owner).entry.under_transform {
            visit(from.with(PathValue::Unknown));
        }
    }

    /// The first resource of this one's type that is equal to it at all of the paths, if that is another.
    pub fn earlier_twin(&self, parts: &[ValuePath]) -> Option<ElementId> {
        let key = self.twin_key(parts)?;
        let type_name = self.itself().type_name().strip_prefix("AWS::")?;
        let index = self.index((type_name, "", parts.as_ptr().addr()), type_name, &|other, index| {
            if let Some(key) = other.twin_key(parts) {
                index.add(key, other.itself().id);
            }
        });
        index.by_value.get(&key)?.first().copied().filter(|&first| first != self.itself().id)
    }

    fn twin_key(&self, parts: &[ValuePath]) -> Option<Term<'a>> {
        let tuple = self.tuple(parts, &self.whole())?;
        if tuple.items()[0].is_empty() || !self.itself().conditions().is_empty() {
            return None;
        }
        // Without a reference, only resources of one template are certain to share an account.
        let template = if tuple.resources().is_empty() {
            self.itself().entry.template.0.to_string()
        } else {
            String::new()
        };
        Some(Term::List([tuple, Term::Text(template.into())].into()))
    }

    fn index(
        &self,
        key: JoinKey<'a>,
        short_name: &str,
        add: &dyn Fn(&Self, &mut JoinIndex<'a>),
    ) -> Rc<JoinIndex<'a>> {
        if let Some(index) = self.context.joins.borrow().get(&key) {
            return index.clone();
        }
        let mut index = JoinIndex::default();
        for resource in self.context.resources.of_type(&format!("AWS::{short_name}")) {
            add(&RuleSubject::new(self.context, resource), &mut index);
        }
        self.context.joins.borrow_mut().entry(key).or_insert(index.into()).clone()
    }
}

fn whole_resource<'a>(value: &Term<'a>) -> Term<'a> {
    match *value {
        Term::Attribute(id, _) => Term::Attribute(id, "Ref"),
        _ => value.clone(),
    }
}
