//! Keeps a policy that names many resources or callers from being read through for each of them.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::hash::QuickMap;
use formwork_cfn::sorting::SharedSort;
use formwork_cfn::term::Term;

use super::attachments::Policies;
use super::directory::PolicyTarget;
use super::document::{Statement, is_whole_map, items};
use super::spelling::Spelling;
use crate::certainty::Certainty;

/// Up to this many are quicker to read than to index.
const FEW: usize = 8;

#[derive(Default)]
pub(super) struct Shortcuts<'a> {
    /// The verdict on each call of a service, and the holder of a statement that denies it.
    pub verdicts: RefCell<QuickMap<CallOfService, (Certainty, Option<ElementId>)>>,
    /// For each role with many statements.
    statements: RefCell<QuickMap<ElementId, StatementsByResource>>,
    /// What the values of a long list spell, by its address. The term keeps that address from being used again.
    lists: RefCell<QuickMap<*const Term<'a>, (Term<'a>, HashSet<Spelling>)>>,
}

/// The service, the target, what is within it, the source and the action.
type CallOfService = (&'static str, ElementId, &'static str, Option<ElementId>, String);

/// Positions of statements. Under `None` are those that may be about any resource.
type StatementsByResource = QuickMap<Option<ElementId>, Vec<usize>>;

impl<'v, 'a> Policies<'v, 'a> {
    /// The statements of a role, in their order. Those that name only other resources of the app may be left out.
    pub(super) fn concerning(
        &self,
        role: PolicyTarget<'v, 'a>,
        target: Option<PolicyTarget<'v, 'a>>,
    ) -> Rc<[Statement<'a>]> {
        let all = self.governing(role);
        let Some(target) = target.filter(|_| all.len() > FEW) else { return all };
        let mut indexes = self.shortcuts.statements.borrow_mut();
        let index = indexes.entry(role.resource.id).or_insert_with(|| self.by_resource(&all));
        let mut positions = Vec::new();
        for resource in [None, Some(target.resource.id)] {
            positions.extend_from_slice(index.get(&resource).map_or(&[][..], Vec::as_slice));
        }
        positions.order();
        positions.dedup();
        positions.into_iter().map(|position| all[position].clone()).collect()
    }

    fn by_resource(&self, statements: &[Statement<'a>]) -> StatementsByResource {
        let mut index = StatementsByResource::default();
        for (position, Statement { body, .. }) in statements.iter().enumerate() {
            let named = if is_whole_map(body) { items(body.get("Resource")) } else { Vec::new() };
            if named.is_empty() {
                index.entry(None).or_default().push(position);
            }
            for item in named {
                index.entry(self.resource_of_arn(item.value)).or_default().push(position);
            }
        }
        index
    }

    /// The resource that a value is just the ARN of.
    pub(super) fn resource_of_arn(&self, value: &Term<'a>) -> Option<ElementId> {
        let &Term::Attribute(id, attribute) = value else { return None };
        self.directory.target(id)?.ty.is_arn(attribute).then_some(id)
    }

    /// Whether a list is too long to search, and is certain to have a value that is spelt just so.
    pub(super) fn is_in_long_list(&self, list: &Term<'a>, wanted: &Spelling) -> bool {
        let Term::List(values) = list else { return false };
        let spell = || {
            let certain = items(list).into_iter().filter(|item| item.is_certain);
            (list.clone(), certain.map(|item| self.directory.spell(item.value)).collected())
        };
        values.len() > FEW
            && self
                .shortcuts
                .lists
                .borrow_mut()
                .entry(values.as_ptr())
                .or_insert_with(spell)
                .1
                .contains(wanted)
    }
}
