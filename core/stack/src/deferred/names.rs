//! The names under which a resource will be deployed, for a value that must name it without a reference.

use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::construct::names;
use formwork_cfn::construct::path::Path;

use super::Deferred;
use crate::stack::deferred::ChosenIds;
use crate::stack::scope::Request;
use crate::{Handle, ResourceType, Scope};

impl Deferred<'_> {
    /// The deployed name of the top-level stack that holds the resource.
    pub fn stack_name(&self, resource: &Handle<impl ResourceType>) -> Option<String> {
        let stack = self.stack(&resource.address.path)?;
        let ids = stack.scope.path.below(&stack.stage.stage_path).unwrap_or_default();
        Some(stack.name.clone().unwrap_or_else(|| names::stack_name(&stack.stage.name_prefix, &ids)))
    }

    /// Whether the resource is in a nested stack, whose name CloudFormation chooses.
    pub fn is_nested(&self, resource: &Handle<impl ResourceType>) -> bool {
        let path = &resource.address.path;
        self.stack(path).is_some_and(|stack| self.template_of(path) != Some(&stack.scope.path))
    }

    /// The logical id that synth will give the resource, pinned or computed.
    pub fn logical_id(&self, resource: &Handle<impl ResourceType>) -> Option<String> {
        self.logical_id_at(&resource.address.path)
    }

    /// Works out the logical id as synth's `pass::identify` will later.
    fn logical_id_at(&self, path: &Path) -> Option<String> {
        let options = self.element(path)?.options.as_deref();
        let template = self.template_of(path)?;
        let parent = path.parent().filter(|_| options.is_some_and(|options| options.is_named_after_parent));
        let computed = match parent.and_then(|parent| self.logical_id_at(parent)) {
            Some(parent) => names::unique_id(&[&parent, path.id()]),
            None => {
                let is_nested = self.stack(path)?.path != *template;
                let old = self.moves.origin(path);
                let former = old.and_then(|(old, _)| self.moves.former_id(&old, template, is_nested));
                former.or_else(|| Some(names::unique_id(&path.below(template)?)))?
            }
        };
        let chosen = self.chosen_ids.get_or_init(|| {
            let mut chosen = ChosenIds::default();
            let mut open: Vec<_> = self.stacks.iter().map(|stack| &stack.scope).collected();
            while let Some(scope) = open.pop() {
                open.extend(&scope.children);
                chosen.add_those_of(scope);
            }
            chosen
        });
        let is_it =
            |(promised, _): &&(Path, String)| self.redirects.get(promised).unwrap_or(promised) == path;
        let promised = chosen.promised.iter().rfind(is_it).map(|(_, logical_id)| logical_id);
        let own = options.and_then(|options| options.logical_id.as_ref());
        let renamed = chosen.renamed.get(&template.child(&computed));
        Some(chosen.pinned.get(path).or(promised).or(own).or(renamed).cloned().unwrap_or(computed))
    }
}

impl ChosenIds {
    pub(super) fn add_those_of(&mut self, scope: &Scope) {
        for (request, _) in &scope.requests {
            match request {
                Request::Pin { id, logical_id } => _ = self.pinned.insert(id.clone(), logical_id.clone()),
                Request::StrayEntry(entry) => {
                    let given = entry.options.as_ref().and_then(|given| given.logical_id.clone());
                    self.promised.add_all(given.map(|logical_id| (entry.path.clone(), logical_id)));
                }
                Request::Rename { computed, logical_id } => {
                    self.renamed.insert(scope.template.child(computed), logical_id.clone());
                }
                _ => {}
            }
        }
    }
}
