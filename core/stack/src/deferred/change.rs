//! How deferred work adds to the app.

use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::path::Path;
use formwork_cfn::expr::{Expr, Form};
use formwork_cfn::intrinsic::Intrinsic;

use super::read::{handle, targets};
use super::{Deferred, for_each_scope, take_work};
use crate::resource::Definition;
use crate::stack::deferred::OpenEntry;
use crate::stack::element::Options;
use crate::stack::moves::DeclaredMove;
use crate::stack::overrides::{Operation, Override};
use crate::{Entry, Handle, IntoResource, IntoValue, Json, OverridePath, Problem, ResourceType, Scope};

impl Deferred<'_> {
    /// Adds an item to a list in a resource's properties, such as `KeyPolicy.Statement`, unless it is there already.
    ///
    /// What is missing on the way is made, a single value becomes a list, and both branches of a condition get the
    /// item. If the item refers to a conditional resource, it is there only with that resource. This applies after
    /// the user's overrides.
    pub fn append(
        &mut self,
        resource: &Handle<impl ResourceType>,
        list: impl Into<OverridePath>,
        item: impl IntoValue<Json>,
    ) {
        let path = &resource.address.path;
        let mut item = item.into_token().0;
        let own = self.condition_at(path);
        if let Some(condition) = self.conditions_in(&item, path).find(|needed| Some(needed) != own.as_ref()) {
            let branches =
                vec![Expr::ConditionName(condition), item, crate::Token::<Json>::new(crate::NoValue).0];
            item = Expr::call(Intrinsic::If, Expr::List(branches), Form::Document);
        }
        self.change(path, list.into(), Operation::Append(item));
    }

    /// Sets a value in a resource's properties, after the user's overrides.
    pub fn set(
        &mut self,
        resource: &Handle<impl ResourceType>,
        path: impl Into<OverridePath>,
        value: impl IntoValue<Json>,
    ) {
        self.change(&resource.address.path, path.into(), Operation::Set(value.into_token().0));
    }

    fn change(&mut self, resource: &Path, within: OverridePath, operation: Operation) {
        let mut property = within.text(usize::MAX);
        if self.outside.contains_key(resource) {
            let problem = Problem::fatal(format!("`{resource}` is outside the app, which cannot change it"));
            return self.record(problem.help(format!("its owner must set its `{property}`")));
        }
        let Some(before) = self.finished(resource) else { return self.refuse_missing(resource) };
        let source = self.origin.source;
        let change = Override { path: within.in_properties(), operation, source };
        let mut after = (*before).clone();
        if let Err(cause) = change.apply(&mut after, None) {
            let problem = Problem::fatal(format!("cannot add to `{resource}`: {cause}"));
            return self
                .record(problem.help("write that value out, with the token in the part that needs it"));
        }
        if after == *before {
            return;
        }
        if let Operation::Append(_) = change.operation
            && let Expr::List(items) = change.path.keys().fold(&after, Expr::at)
        {
            property = format!("{property}.{}", items.len() - 1);
        }
        self.link(resource, &after);
        if let Some(element) = self.element_mut(resource) {
            element.options().additions.push((property, source));
            element.options().overrides.push(change);
        }
    }

    /// The resource with this id under `beside`, which the first call adds: so a queue has one policy, in its own
    /// stack, however many ask for it. Its path is that of `beside`, and then `id`. Its logical id follows from that
    /// of `beside`, so pinning that one pins both.
    ///
    /// It takes the condition of `beside`, or else that of a resource which it refers to.
    pub fn get_or_add<R: IntoResource>(
        &mut self,
        beside: &Handle<impl ResourceType>,
        id: &str,
        resource: R,
    ) -> Handle<R::Resource> {
        let path = beside.address.path.child(id);
        if self.element(&path).is_none() {
            self.insert(&path, &beside.address.path, resource.into_definition());
            if let Some(element) = self.element_mut(&path) {
                element.options().is_named_after_parent = true;
            }
        }
        handle(path)
    }

    /// Adds the resource that a helper promised, when it returned a [`Handle::at`] a path of its own.
    ///
    /// The resource goes to the template of `beside`. If the promised path is in another, it goes under `beside`,
    /// and every use of the handle [follows](Self::redirect). Gives the handle of where it went.
    pub fn add<R: IntoResource>(
        &mut self,
        promised: &Handle<R::Resource>,
        beside: &Handle<impl ResourceType>,
        resource: R,
    ) -> Handle<R::Resource> {
        let wanted = &promised.address.path;
        let beside = &beside.address.path;
        let path = self.place(wanted, beside);
        self.insert(&path, beside, resource.into_definition());
        handle(path)
    }

    /// The path of what was promised at `wanted`. It depends on both ends, so it has moved if either of them has.
    fn place(&mut self, wanted: &Path, beside: &Path) -> Path {
        let stage = self.stack(wanted).map(|stack| stack.stage.stage_path.clone()).unwrap_or_default();
        let depth = self.stack(wanted).map_or(0, |stack| stack.path.depth());
        let path_for = |wanted: &Path, beside: &Path| {
            // An old path may be in a stack that has left the app.
            let template = |path: &Path| {
                self.template_of(path).or_else(|| path.ancestors().find(|it| it.depth() == depth)).cloned()
            };
            if template(wanted) == template(beside) {
                return wanted.clone();
            }
            // The new path includes the stack's id, since two stacks may use one id. It leaves out the
            // stage's id, as any logical id does.
            let scope = wanted.parent().and_then(|scope| scope.below(&stage)).unwrap_or_default();
            beside.child(&scope.join("/")).child(wanted.id())
        };
        let path = path_for(wanted, beside);
        let (old_wanted, old_beside) = (self.moves.origin(wanted), self.moves.origin(beside));
        if let Some((_, declared)) = old_wanted.as_ref().or(old_beside.as_ref()) {
            let from = path_for(
                old_wanted.as_ref().map_or(wanted, |(old, _)| old),
                old_beside.as_ref().map_or(beside, |(old, _)| old),
            );
            let implied = DeclaredMove { from, source: declared.source, is_of_scope: true };
            self.moves.0.entry(path.clone()).or_insert(implied);
        }
        if path != *wanted {
            self.redirects.insert(wanted.clone(), path.clone());
        }
        path
    }

    fn insert(&mut self, path: &Path, beside: &Path, definition: Definition) {
        if self.element(beside).is_none() && !self.outside.contains_key(beside) {
            return self.refuse_missing(beside);
        }
        let condition =
            self.condition_at(beside).or_else(|| self.conditions_in(&definition.properties, beside).next());
        self.link(path, &definition.properties);
        self.added.insert(path.clone());
        let source = self.origin.source;
        let Some(scope) = path.parent().and_then(|scope| self.scope_mut(scope)) else { return };
        let position = scope.add_definition(path.id(), definition).position;
        let element = &mut scope.elements[position];
        element.source = source;
        element.body.set("Condition", condition.map(Expr::ConditionName).unwrap_or_default());
    }

    /// Fills the scope `id` at the top of the template that holds `beside`, once for that template. Every call gets
    /// what the first one's `fill` returned.
    ///
    /// # Panics
    ///
    /// If an earlier call for this scope returned another type.
    pub fn shared<T: Clone + 'static>(
        &mut self,
        beside: &Handle<impl ResourceType>,
        id: &str,
        fill: impl FnOnce(&mut Scope) -> T,
    ) -> T {
        let beside = &beside.address.path;
        if self.element(beside).is_none() && !self.outside.contains_key(beside) {
            self.refuse_missing(beside);
        }
        let template = self.template_of(beside).or_else(|| self.template_of(&self.origin.path));
        let path = template.expect("the work comes from a stack of the app").child(id);
        if let Some(earlier) = self.shared.get(&path) {
            return earlier.downcast_ref::<T>().expect("one shared scope gives one type").clone();
        }
        let source = self.origin.source;
        let mut chosen_ids = self.chosen_ids.take();
        let scope = self.scope_mut(&path).expect("its template is in the app");
        let made = fill(scope);
        let mut bodies = Vec::new();
        for_each_scope([&mut *scope], |scope| {
            scope.source = source;
            chosen_ids.iter_mut().for_each(|chosen| chosen.add_those_of(scope));
            scope.requests.iter_mut().for_each(|(_, line)| *line = source);
            for element in &mut scope.elements {
                element.source = source;
                bodies.push((element.path.clone(), element.body.clone()));
            }
        });
        let work = take_work([scope]);
        self.waiting.extend(work);
        self.chosen_ids = chosen_ids.map(Into::into).unwrap_or_default();
        for (path, body) in bodies {
            self.link(&path, &body);
            self.added.insert(path);
        }
        self.shared.insert(path, Box::new(made.clone()));
        made
    }

    /// The entry of a resource of any stack. `None` if it is not in the app.
    pub fn entry<R: ResourceType>(&mut self, resource: &Handle<R>) -> Option<Entry<'_, R>> {
        let path = &resource.address.path;
        let options = self.element_mut(path)?.options();
        let lengths = [options.dependencies.len(), options.completes.len(), options.overrides.len()];
        self.open_entries.push(OpenEntry(path.clone(), lengths));
        self.element_mut(path).map(Entry::new)
    }

    /// Attributes whatever was set through `entry` to the user's source line, in place of the helper's.
    pub(super) fn close_entries(&mut self) {
        let source = self.origin.source;
        for OpenEntry(path, lengths) in std::mem::take(&mut self.open_entries) {
            let Some(element) = self.element_mut(&path) else { continue };
            let Options { dependencies, completes, overrides, .. } = element.options();
            dependencies[lengths[0]..].iter_mut().for_each(|(_, line)| *line = source);
            completes[lengths[1]..].iter_mut().for_each(|(_, line)| *line = source);
            overrides[lengths[2]..].iter_mut().for_each(|change| change.source = source);
            let needed = dependencies[lengths[0]..].iter().map(|(other, _)| other.path.clone()).collected();
            self.order(&path, needed);
        }
    }

    /// The conditions of the resources that a value refers to, within the template of `holder`.
    fn conditions_in(&self, value: &Expr, holder: &Path) -> std::vec::IntoIter<Path> {
        let near =
            targets(value).into_iter().filter(|target| self.template_of(target) == self.template_of(holder));
        near.filter_map(|target| self.condition_at(&target)).collected::<Vec<_>>().into_iter()
    }

    fn refuse_missing(&mut self, resource: &Path) {
        let problem = Problem::fatal(format!("`{resource}` is not in the app"));
        self.record(problem.help("add its stack with `App::stack`"));
    }
}
