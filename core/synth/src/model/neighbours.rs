//! The order of resources within their templates.

use std::collections::{HashMap, HashSet};

use formwork_cfn::collecting::OrEmpty;
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::graph;

use super::Model;

/// What each element needs and is needed by, within its template.
#[derive(Default)]
pub struct Neighbours {
    needs: HashMap<ElementId, Vec<ElementId>>,
    pub users: HashMap<ElementId, Vec<ElementId>>,
}

impl Neighbours {
    pub fn of(model: &Model) -> Self {
        let mut neighbours = Self::default();
        let lifted = model.links.iter().filter_map(|link| model.lift(link.from, link.to));
        lifted.for_each(|(user, needed)| neighbours.add(user, needed));
        neighbours
    }

    pub fn add(&mut self, user: ElementId, needed: ElementId) {
        self.needs.entry(user).or_default().push(needed);
        self.users.entry(needed).or_default().push(user);
    }

    /// Whether `earlier` deploys before `later`.
    /// Most such pairs are direct neighbours, which takes no search.
    pub fn needs(&self, later: ElementId, earlier: ElementId) -> bool {
        self.needs.get(&later).is_some_and(|needed| needed.contains(&earlier))
            || self.before(later).contains(&earlier)
    }

    /// All that deploys before an element.
    pub fn before(&self, element: ElementId) -> HashSet<ElementId> {
        graph::reachable(element, |user| self.needs.get(&user).or_empty().iter().copied())
    }
}
