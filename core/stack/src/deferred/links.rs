//! What needs what, so that deferred work can put a piece where it makes no cycle.
//!
//! CloudFormation deploys a stack as a whole. So a need between two templates counts as one between the stacks, or
//! the nested stack and its neighbour, that hold the two ends.

use formwork_cfn::collecting::{Collected, Grow, OrEmpty};
use formwork_cfn::construct::path::Path;
use formwork_cfn::expr::Expr;

use super::Deferred;
use super::read::targets;
use crate::stack::deferred::{NeedGraph, Node};
use crate::stack::scope::Request;
use crate::{Handle, ResourceType, Token};

impl NeedGraph {
    fn number(&mut self, node: Node) -> usize {
        let number = *self.numbers.entry(node).or_insert(self.needs.len());
        if number == self.needs.len() {
            self.needs.push(Vec::new());
            self.seen_by.push(0);
        }
        number
    }

    fn add(&mut self, edges: Vec<(Node, Node)>) {
        for (from, to) in edges {
            let (from, to) = (self.number(from), self.number(to));
            if let Err(position) = self.needs[from].binary_search(&to) {
                self.needs[from].insert(position, to);
            }
        }
    }

    fn reaches(&mut self, from: &Node, to: &Node) -> bool {
        let (Some(&start), Some(&goal)) = (self.numbers.get(from), self.numbers.get(to)) else {
            return from == to;
        };
        self.searches += 1;
        let mut open = vec![start];
        while let Some(next) = open.pop() {
            if next == goal {
                return true;
            }
            if std::mem::replace(&mut self.seen_by[next], self.searches) != self.searches {
                open.extend_from_slice(&self.needs[next]);
            }
        }
        false
    }
}

impl Deferred<'_> {
    /// Whether a resource can hold a value without a cycle, of resources or of stacks.
    ///
    /// After a yes, all later work treats the resource as holding it.
    pub fn may_refer<T>(&mut self, resource: &Handle<impl ResourceType>, value: &Token<T>) -> bool {
        self.claim(&resource.address.path, &value.0)
    }

    /// Like [`may_refer`](Self::may_refer), for a new resource in the template of `beside`.
    pub fn may_add_beside<T>(&mut self, beside: &Handle<impl ResourceType>, value: &Token<T>) -> bool {
        !self.is_elsewhere(beside) && self.claim(&beside.address.path.child(""), &value.0)
    }

    fn claim(&mut self, holder: &Path, value: &Expr) -> bool {
        let edges = self.edges(holder, targets(value));
        let links = self.links();
        let is_free = !edges.iter().any(|(from, to)| links.reaches(to, from));
        if is_free {
            links.add(edges);
        }
        is_free
    }

    pub(super) fn links(&mut self) -> &mut NeedGraph {
        if self.links.is_none() {
            self.links = Some(NeedGraph::default());
            let mut references = Vec::new();
            let mut orders = Vec::new();
            let mut open: Vec<_> = self.stacks.iter().map(|stack| &stack.scope).collected();
            while let Some(scope) = open.pop() {
                open.extend(&scope.children);
                for element in &scope.elements {
                    references.push((element.path.clone(), targets(&self.finish(element))));
                    let explicit =
                        element.options.as_ref().map(|options| &options.dependencies).or_empty().iter();
                    orders.add_all(explicit.map(|(other, _)| (element.path.clone(), other)));
                }
                for (request, _) in &scope.requests {
                    if let Request::DependOn(other) = request {
                        orders.push((scope.path.child(""), other));
                    }
                }
            }
            let orders = orders.into_iter().map(|(holder, other)| {
                (holder, if other.is_scope { other.path.child("") } else { other.path.clone() })
            });
            orders
                .collected::<Vec<_>>()
                .into_iter()
                .for_each(|(holder, other)| self.order(&holder, vec![other]));
            references.into_iter().for_each(|(holder, targets)| self.refer(&holder, targets));
        }
        self.links.get_or_insert_default()
    }

    /// Keeps the links, if they are built, in step with a change.
    pub(super) fn link(&mut self, holder: &Path, value: &Expr) {
        if self.links.is_some() {
            self.refer(holder, targets(value));
        }
    }

    fn refer(&mut self, holder: &Path, targets: Vec<Path>) {
        let Some(links) = &mut self.links else { return };
        for used in &targets {
            links.users.entry(used.clone()).or_default().unsorted.push(holder.clone());
        }
        self.order(holder, targets);
    }

    pub(super) fn order(&mut self, holder: &Path, needed: Vec<Path>) {
        let edges = self.edges(holder, needed);
        if let Some(links) = &mut self.links {
            links.add(edges);
        }
    }

    /// An edge for each need. Its ends are the two siblings at which the paths of the
    /// holder and of the needed element diverge.
    fn edges(&self, holder: &Path, needed: Vec<Path>) -> Vec<(Node, Node)> {
        let template = self.template_of(holder);
        let edge = |needed: Path| {
            if self.template_of(&needed) == template {
                return (Node::Element(holder.clone()), Node::Element(needed));
            }
            let parting =
                self.way_to(holder).into_iter().zip(self.way_to(&needed)).find(|(from, to)| from != to);
            parting.unwrap_or_else(|| (Node::Element(needed.clone()), Node::Element(needed)))
        };
        needed.into_iter().filter(|needed| !self.orders_nothing(needed)).map(edge).collected()
    }

    fn way_to(&self, path: &Path) -> Vec<Node> {
        let templates = self.scopes_around(path).into_iter().filter(|scope| scope.path == scope.template);
        templates
            .map(|scope| Node::Template(scope.path.clone()))
            .chain([Node::Element(path.clone())])
            .collected()
    }
}
