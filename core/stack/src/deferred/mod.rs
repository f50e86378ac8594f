//! Work that waits until the whole app is known, and may then read and extend any stack of it.

mod change;
mod digest;
mod links;
mod names;
mod outside;
mod promises;
mod read;

use std::any::TypeId;
use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;

use crate::stack::deferred::{Deferred, Digest, Gathering, WaitingWork, Work, WorkOrigin};
use crate::stack::lookup_request::LookupRequest;
use crate::stack::scope::Request;
use crate::tree::Tree;
use crate::{AnyResource, Check, Handle, Problem, ResourceType, Scope};
use formwork_cfn::collecting::Collected;
use formwork_cfn::sorting::SharedSort;

impl Scope {
    /// Runs `work` at synth, when every stack is complete. It can read any resource, add to one, and add new ones.
    ///
    /// Work runs in the order of its path, which ends in `id`, so the order of the calls changes nothing. Whatever
    /// it adds or reports has the line of this call; make a helper `#[track_caller]` to pass on its caller's.
    ///
    /// ```
    /// # use formwork::prelude::*;
    /// let mut stack = Stack::new("Main");
    /// let site = stack.add("Site", Untyped::new("Acme::Web::Site", json!({ "Hosts": ["shop.example"] })));
    /// stack.defer("Alias", move |app| app.append(&site, "Hosts", "www.shop.example"));
    ///
    /// let template = App::new().stack(stack).synth()?.template("Main").unwrap();
    /// assert_eq!(template["Resources"]["Site"]["Properties"]["Hosts"][1], "www.shop.example");
    /// # Ok::<(), formwork::Problems>(())
    /// ```
    #[track_caller]
    pub fn defer(
        &mut self,
        id: impl AsRef<str>,
        work: impl Fn(&mut Deferred<'_>) + Send + Sync + 'static,
    ) -> &mut Self {
        self.request(Request::Defer(Work { path: self.path.child(id.as_ref()), run: Arc::new(work) }))
    }
}

/// Lets one function serve resources of any type.
impl<R: ResourceType> From<&Handle<R>> for Handle<AnyResource> {
    fn from(handle: &Handle<R>) -> Self {
        Self::new(handle.address.clone())
    }
}

impl<'a> Deferred<'a> {
    /// Runs all the work of an app, and gives the digests that it asked for.
    #[doc(hidden)]
    pub fn run(tree: &'a mut Tree) -> Vec<Digest> {
        tree.moves.collect(&tree.stacks);
        let work = take_work(tree.stacks.iter_mut().map(|stack| &mut stack.scope));
        let Some((first, _)) = work.first() else { return Vec::new() };
        let mut outside = HashMap::new();
        for_each_scope(tree.stacks.iter_mut().map(|stack| &mut stack.scope), |scope| {
            for (request, _) in &scope.requests {
                if let Request::Lookup(lookup) = request
                    && let LookupRequest::Later(declared) = &**lookup
                    && declared.kind.type_name().is_some()
                {
                    outside.insert(declared.path.clone(), declared.clone());
                }
            }
        });
        // Of two stacks with one id, synth keeps the first.
        let stack_at = tree.stacks.iter().enumerate().rev().map(|(at, stack)| (stack.scope.path.clone(), at));
        let mut app = Self {
            stack_at: stack_at.collected(),
            positions: Default::default(),
            chosen_ids: Default::default(),
            stacks: &mut tree.stacks,
            settings: &tree.settings,
            outside,
            moves: &mut tree.moves,
            origin: first.clone(),
            waiting: work.into(),
            gatherings: VecDeque::new(),
            gathering_at: HashMap::new(),
            finished_gatherings: 0,
            links: None,
            added: HashSet::new(),
            redirects: HashMap::new(),
            shared: HashMap::new(),
            open_entries: Vec::new(),
            digests: Vec::new(),
        };
        while let Some((origin, step)) = app.waiting.pop_front().or_else(|| app.close_gathering()) {
            app.origin = origin;
            step(&mut app);
            app.close_entries();
        }
        app.moves.collect(app.stacks);
        app.keep_promises();
        app.digests
    }

    fn close_gathering(&mut self) -> Option<(WorkOrigin, WaitingWork)> {
        let Gathering { key, origin, items, finish } = self.gatherings.pop_front()?;
        self.gathering_at.remove(&key);
        self.finished_gatherings += 1;
        Some((origin, Box::new(move |app| finish(app, items))))
    }

    /// Runs `work` after all that is waiting now: for a piece that can go wherever the others leave room.
    pub fn later(&mut self, work: impl FnOnce(&mut Deferred<'_>) + 'static) {
        self.waiting.push_back((self.origin.clone(), Box::new(work)));
    }

    /// Collects the items of one type under `key`. When no other work is left, the first caller's `finish` gets
    /// them all, so that it can merge or divide them.
    pub fn gather<T: 'static>(
        &mut self,
        key: impl Into<String>,
        item: T,
        finish: impl FnOnce(&mut Deferred<'_>, Vec<T>) + 'static,
    ) {
        const TYPED: &str = "the type is part of the key";
        let key = (key.into(), TypeId::of::<T>());
        if let Some(position) = self.gathering_at.get(&key) {
            let items = &mut self.gatherings[position - self.finished_gatherings].items;
            return items.downcast_mut::<Vec<T>>().expect(TYPED).push(item);
        }
        self.gathering_at.insert(key.clone(), self.finished_gatherings + self.gatherings.len());
        self.gatherings.push_back(Gathering {
            key,
            origin: self.origin.clone(),
            items: Box::new(vec![item]),
            finish: Box::new(|app, items| finish(app, *items.downcast().expect(TYPED))),
        });
    }

    /// Reports a finding at the line that deferred this work. It is acknowledged on that scope.
    pub fn report(&mut self, check: Check, cause: impl Into<String>, help: impl Into<String>) {
        self.record(Problem::found(check, cause).help(help));
    }

    fn record(&mut self, problem: Problem) {
        let WorkOrigin { path, source } = self.origin.clone();
        if let Some(scope) = path.parent().and_then(|scope| self.scope_mut(scope)) {
            scope.requests.push((Request::Report(path.clone(), Box::new(problem)), source));
        }
    }
}

/// Visits these scopes and all within them, without recursion.
fn for_each_scope<'a>(scopes: impl IntoIterator<Item = &'a mut Scope>, mut visit: impl FnMut(&mut Scope)) {
    let mut open: Vec<_> = scopes.into_iter().collected();
    while let Some(scope) = open.pop() {
        visit(scope);
        open.extend(&mut scope.children);
    }
}

/// Takes the work out of these scopes, in the order in which it runs.
fn take_work<'a>(scopes: impl IntoIterator<Item = &'a mut Scope>) -> Vec<(WorkOrigin, WaitingWork)> {
    let mut found: Vec<(WorkOrigin, WaitingWork)> = Vec::new();
    for_each_scope(scopes, |scope| {
        let mut taken = HashSet::new();
        for (request, source) in std::mem::take(&mut scope.requests) {
            match request {
                Request::Defer(Work { path, run }) if taken.insert(path.clone()) => {
                    found.push((WorkOrigin { path, source }, Box::new(move |app| run(app))));
                }
                Request::Defer(Work { path, .. }) => {
                    let problem =
                        Problem::fatal(format!("the id `{}` is used twice in one scope", path.id()));
                    let problem = Box::new(problem.help("give each its own id, or its own scope"));
                    scope.requests.push((Request::Report(path, problem), source));
                }
                other => scope.requests.push((other, source)),
            }
        }
    });
    found.order_by_key(|(origin, _)| origin.path.to_string());
    found
}
