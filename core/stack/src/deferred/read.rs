//! How deferred work reads the app.

use std::borrow::Cow;

use formwork_cfn::collecting::{Collected, Grow, OrEmpty};
use formwork_cfn::construct::path::Path;
use formwork_cfn::expr::Expr;
use formwork_cfn::hash::QuickMap;
use formwork_cfn::property_path::PropertyPath;
use formwork_cfn::section::Section;
use formwork_cfn::sorting::SharedSort;

use super::Deferred;
use crate::resource::handle::Address;
use crate::stack::element::Element;
use crate::stack::settings::Settings;
use crate::{
    AnyResource, Condition, Handle, Json, OverridePath, Removal, Resource, ResourceType, Scope, Stack, Token,
};

impl Deferred<'_> {
    /// The properties of a resource as its template will have them: after aspects, overrides and earlier work,
    /// but without inherited tags. Aspects run once more for each reading.
    ///
    /// `None` if the resource is not in the app, or its properties are one token.
    pub fn definition<R: Resource>(&self, resource: &Handle<R>) -> Option<R> {
        match self.finished(&resource.address.path)?.at("Properties") {
            Expr::Absent | Expr::Null => Some(R::EMPTY),
            properties => Token::<R>::wrap(properties.clone()).as_struct(),
        }
    }

    /// One value of the [definition](Self::definition), by its path within the properties, such as
    /// `VpcConfig.SubnetIds.0`. A token on the way is given in its place, since it may hold anything.
    pub fn property(
        &self,
        resource: &Handle<impl ResourceType>,
        path: impl Into<OverridePath>,
    ) -> Option<Token<Json>> {
        let at = &resource.address.path;
        let body = self.finished(at).or_else(|| self.given(at).map(Cow::Borrowed))?;
        let mut value = body.get("Properties")?;
        for key in path.into().keys() {
            value = match value {
                _ if value.is_token() => break,
                Expr::List(items) => items.get(key.parse::<usize>().ok()?)?,
                _ => value.get(key)?,
            };
        }
        let is_unset = matches!(value, Expr::Absent | Expr::Null) || value.is_no_value();
        (!is_unset).then(|| Token::wrap(value.clone()))
    }

    /// CloudFormation's name for the resource's type; `None` if it is neither in the app nor [outside](Self::is_outside).
    pub fn type_name(&self, resource: &Handle<impl ResourceType>) -> Option<&str> {
        match self.element(&resource.address.path) {
            Some(element) => element.body.get("Type")?.as_str(),
            None => self.outside.get(&resource.address.path)?.kind.type_name(),
        }
    }

    /// The ids from the app down, joined by `/`.
    pub fn path(&self, resource: &Handle<impl ResourceType>) -> String {
        resource.address.path.to_string()
    }

    /// The path of the stack, nested or not, whose template holds the resource.
    pub fn template(&self, resource: &Handle<impl ResourceType>) -> String {
        self.template_of(&resource.address.path).map(Path::to_string).unwrap_or_default()
    }

    /// The account that the resource's stack is tied to.
    pub fn account(&self, resource: &Handle<impl ResourceType>) -> Option<&str> {
        let path = &resource.address.path;
        self.located(path, "AWS::AccountId", self.stack(path)?.stage.environment.account.as_deref())
    }

    /// The region that the resource's stack is tied to.
    pub fn region(&self, resource: &Handle<impl ResourceType>) -> Option<&str> {
        let path = &resource.address.path;
        self.located(path, "AWS::Region", self.stack(path)?.stage.environment.region.as_deref())
    }

    /// The condition under which the resource is created.
    pub fn condition(&self, resource: &Handle<impl ResourceType>) -> Option<Condition> {
        self.condition_at(&resource.address.path).map(Condition)
    }

    /// Whether nothing asks to keep the resource when its stack is deleted: neither its entry, nor a scope.
    pub fn goes_with_stack(&self, resource: &Handle<impl ResourceType>) -> bool {
        let path = &resource.address.path;
        match self.finished(path).as_deref().and_then(|body| body.get("DeletionPolicy")) {
            Some(own) => own.as_str() == Some(Removal::Delete.on_deletion()),
            None => {
                let inherited = self.settings_around(path).filter_map(|settings| settings.removal).last();
                inherited.is_none_or(|removal| removal == Removal::Delete)
            }
        }
    }

    /// The resources of one type, typed or not, in the scope that deferred this work and below, by path.
    pub fn resources<R: Resource>(&self) -> Vec<Handle<R>> {
        let mut open = Vec::from_iter(self.scope_around(&self.origin.path));
        let mut found = Vec::new();
        while let Some(scope) = open.pop() {
            open.extend(&scope.children);
            let resources = scope.elements.iter().filter(|element| element.section == Section::Resources);
            let of_type = resources.filter(|element| element.body.at("Type").as_str() == Some(R::TYPE_NAME));
            found.add_all(of_type.map(|element| element.path.clone()));
        }
        found.order_by_key(Path::to_string);
        found.into_iter().map(handle).collected()
    }

    /// The resources of the app whose attributes a value holds, in the order of their first use.
    pub fn referents<T>(&self, value: &Token<T>) -> Vec<Handle<AnyResource>> {
        let resources = targets(&value.0).into_iter().filter(|path| self.element(path).is_some());
        resources.map(handle).collected()
    }

    /// The resources of a type that hold an attribute of this one, by path.
    pub fn users(
        &mut self,
        resource: &Handle<impl ResourceType>,
        type_name: &str,
    ) -> Vec<Handle<AnyResource>> {
        let Some(users) = self.links().users.get_mut(&resource.address.path) else { return Vec::new() };
        let mut users = std::mem::take(users);
        for user in std::mem::take(&mut users.unsorted) {
            let Some(own) = self.element(&user).and_then(|it| it.body.at("Type").as_str()) else { continue };
            let known = users.by_type.iter().position(|(known, _)| known == own).unwrap_or_else(|| {
                users.by_type.push((own.to_owned(), Vec::new()));
                users.by_type.len() - 1
            });
            let (text, sorted) = (user.to_string(), &mut users.by_type[known].1);
            if let Err(position) = sorted.binary_search_by(|(other, _)| other.cmp(&text)) {
                sorted.insert(position, (text, user));
            }
        }
        let of_type = users.by_type.iter().find(|(known, _)| known == type_name).map_or(&[][..], |it| &it.1);
        let found = of_type.iter().map(|(_, user)| handle(user.clone())).collected();
        self.links().users.insert(resource.address.path.clone(), users);
        found
    }

    pub(super) fn condition_at(&self, resource: &Path) -> Option<Path> {
        match self.element(resource)?.body.get("Condition")? {
            Expr::ConditionName(path) => Some(path.clone()),
            _ => None,
        }
    }

    fn stack_position(&self, path: &Path) -> Option<usize> {
        path.ancestors().find_map(|outer| self.stack_at.get(outer)).copied()
    }

    pub(super) fn stack(&self, path: &Path) -> Option<&Stack> {
        Some(&self.stacks[self.stack_position(path)?])
    }

    /// The scopes around a path that exist, from its stack inwards.
    pub(super) fn scopes_around(&self, path: &Path) -> Vec<&Scope> {
        let Some(stack) = self.stack(path) else { return Vec::new() };
        let mut ids =
            path.parent().and_then(|scope| scope.below(&stack.path)).unwrap_or_default().into_iter();
        std::iter::successors(Some(&stack.scope), |scope| scope.child(ids.next()?)).collected()
    }

    /// The last of [`scopes_around`](Self::scopes_around).
    fn scope_around(&self, path: &Path) -> Option<&Scope> {
        /// An error holds the last scope on the way that exists.
        fn descend<'s>(stack: &'s Scope, path: &Path) -> Result<&'s Scope, &'s Scope> {
            let Some(parent) = path.parent().filter(|_| path.depth() > stack.path.depth()) else {
                return Ok(stack);
            };
            let outer = descend(stack, parent)?;
            outer.child(path.id()).ok_or(outer)
        }
        let (Ok(scope) | Err(scope)) = descend(self.stack(path)?, path.parent().unwrap_or(path));
        Some(scope)
    }

    /// The settings that apply at a path, from the app inwards.
    fn settings_around(&self, path: &Path) -> impl Iterator<Item = &Settings> {
        let stage = self.stack(path).map(|stack| &stack.stage.settings);
        let scopes = self.scopes_around(path).into_iter().map(|scope| &scope.settings);
        [self.settings].into_iter().chain(stage).chain(scopes)
    }

    pub(super) fn template_of(&self, path: &Path) -> Option<&Path> {
        self.scope_around(path).map(|scope| &scope.template)
    }

    /// Makes the scope, if only its stack is there.
    pub(super) fn scope_mut(&mut self, path: &Path) -> Option<&mut Scope> {
        let position = self.stack_position(path)?;
        let source = self.origin.source;
        let stack = &mut self.stacks[position].scope;
        Some(path.below(&stack.path)?.into_iter().fold(stack, |scope, id| {
            let is_new = scope.child(id).is_none();
            let child = scope.scope(id);
            if is_new {
                child.source = source;
            }
            child
        }))
    }

    pub(super) fn element(&self, path: &Path) -> Option<&Element> {
        let scope = self.scope_around(path)?;
        Some(&scope.elements[self.position_in(scope, path)?])
    }

    pub(super) fn element_mut(&mut self, path: &Path) -> Option<&mut Element> {
        let position = self.position_in(self.scope_around(path)?, path)?;
        self.scope_mut(path.parent()?)?.elements.get_mut(position)
    }

    fn position_in(&self, scope: &Scope, path: &Path) -> Option<usize> {
        const FEW: usize = 16;
        let is_resource = |element: &Element| element.section == Section::Resources;
        if scope.elements.len() <= FEW {
            return scope.elements.iter().position(|element| element.path == *path && is_resource(element));
        }
        let mut all = self.positions.borrow_mut();
        let (seen, positions) = all.entry(scope.path.clone()).or_default();
        // Work only ever adds elements, at the end.
        for (position, element) in scope.elements.iter().enumerate().skip(*seen) {
            if is_resource(element) {
                positions.entry(element.path.clone()).or_insert(position);
            }
        }
        *seen = scope.elements.len();
        positions.get(path).copied()
    }

    pub(super) fn finished(&self, path: &Path) -> Option<Cow<'_, Expr>> {
        Some(self.finish(self.element(path)?))
    }

    /// The element's body after aspects and overrides.
    /// Synth applies them again later, and only then reports those that fail.
    pub(super) fn finish<'e>(&self, element: &'e Element) -> Cow<'e, Expr> {
        let mut body = Cow::Borrowed(&element.body);
        let own = element.options.as_ref().map(|options| &options.aspects).or_empty().iter();
        let mut aspects = self.settings_around(&element.path).flat_collected(|settings| &settings.aspects);
        aspects.add_all(own);
        for aspect in
            aspects.into_iter().filter(|aspect| element.body.at("Type").as_str() == Some(aspect.type_name))
        {
            if !body.at("Properties").is_token() {
                (aspect.change)(body.to_mut().slot("Properties"));
            }
        }
        for change in element.options.as_ref().map(|options| &options.overrides).or_empty() {
            _ = change.apply(body.to_mut(), None);
        }
        body
    }
}

pub(super) fn handle<R: ResourceType>(path: Path) -> Handle<R> {
    Handle::new(Address { path, position: 0 })
}

/// What a value refers to, each once.
pub(super) fn targets(value: &Expr) -> Vec<Path> {
    let mut found = Vec::new();
    let mut seen = QuickMap::default();
    value.walk(&PropertyPath::Root, &mut |node, _| {
        if let Expr::Reference(reference) = node
            && seen.insert(&reference.target, ()).is_none()
        {
            found.push(reference.target.clone());
        }
    });
    found
}
