//! What the program says of where its constructs were before.

use std::collections::HashMap;

use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::names;
use formwork_cfn::construct::path::Path;
use formwork_cfn::diagnostic::problem::Source;

use super::Stack;
use super::scope::Request;

/// One `moved_from`, which covers a path and all that is below it.
#[derive(Clone, Debug)]
pub struct DeclaredMove {
    pub from: Path,
    pub source: Source,
    /// It was declared on a scope, so it covers parameters and outputs too, and resources that were added later.
    pub is_of_scope: bool,
}

/// The moves of an app, by their new paths.
#[derive(Clone, Debug, Default)]
pub struct DeclaredMoves(pub HashMap<Path, DeclaredMove>);

impl DeclaredMoves {
    pub(crate) fn collect(&mut self, stacks: &[Stack]) {
        for stack in stacks {
            let mut declare = |to: Path, from: &str, source, is_of_scope| {
                let from = resolve(&stack.path, from);
                self.0.insert(to, DeclaredMove { from, source, is_of_scope });
            };
            let mut open = vec![&stack.scope];
            while let Some(scope) = open.pop() {
                open.extend(&scope.children);
                let mut elements: Vec<_> = scope.elements.iter().collected();
                for (request, source) in &scope.requests {
                    match request {
                        Request::Move { from, to: None } => declare(scope.path.clone(), from, *source, true),
                        Request::Move { from, to: Some(to) } => {
                            declare(resolve(&stack.path, to), from, *source, false);
                        }
                        Request::StrayEntry(entry) => elements.push(entry),
                        _ => {}
                    }
                }
                for element in elements {
                    if let Some((from, source)) =
                        element.options.as_ref().and_then(|it| it.moved_from.as_ref())
                    {
                        declare(element.path.clone(), from, *source, false);
                    }
                }
            }
        }
    }

    /// The old path, by the nearest move around `path`.
    pub fn origin(&self, path: &Path) -> Option<(Path, &DeclaredMove)> {
        if self.0.is_empty() {
            return None;
        }
        let (to, declared) = path.ancestors().find_map(|above| self.0.get_key_value(above))?;
        Some((path.below(to)?.into_iter().fold(declared.from.clone(), |old, id| old.child(id)), declared))
    }

    /// The logical id of what was at `old`, if that was in `template`. A nested one may itself have moved since.
    pub fn former_id(&self, old: &Path, template: &Path, is_nested: bool) -> Option<String> {
        let old_template = self.origin(template).filter(|_| is_nested);
        let ids = old.below(old_template.as_ref().map_or(template, |(old, _)| old))?;
        (!ids.is_empty()).then(|| names::unique_id(&ids))
    }
}

/// A path is written from the stage of `stack` down, so that one line serves every stage. With a leading `/`, it is
/// written from the app down.
pub fn resolve(stack: &Path, text: &str) -> Path {
    let whole = Path::from_ids(text.trim_start_matches('/').split('/'));
    match stack.parent() {
        Some(stage) if !text.starts_with('/') && whole.below(stage).is_none() => {
            whole.ids().into_iter().fold(stage.clone(), |path, id| path.child(id))
        }
        _ => whole,
    }
}
