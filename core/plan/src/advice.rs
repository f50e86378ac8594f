//! The remedies that several hazards share.
//! Following one must never turn a possible replacement into a real one.

use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::names;

use super::pairing::{Pairing, ResourceId};
use super::show;

pub(super) const UNDO_OR_MIGRATE: &str = "undo the change; or add the new one beside it under another id, move what it holds, and remove the old one later";
pub(super) const ASK_A_CHANGE_SET: &str = "undo the change; or make a change set, and accept this hazard if that shows \
                                           no replacement. Leave its name alone: a new name replaces it for certain";
pub(super) const ASK_ITS_PROVIDER: &str = "undo the change; or accept this hazard if its provider makes such a change in place, or if it holds nothing";

/// Whether the new revision comes from a Formwork program, so that a remedy can give the line to add.
fn is_formwork(pairing: &Pairing) -> bool {
    !pairing.assemblies.new.record.templates.is_empty()
}

fn retain(pairing: &Pairing) -> &'static str {
    if is_formwork(pairing) {
        "`stack.entry(&handle).removal(Removal::Retain)`"
    } else {
        "`DeletionPolicy: Retain`"
    }
}

pub(super) fn retain_first(pairing: &Pairing) -> String {
    format!("first deploy it with {}: the policy that counts is the deployed one", retain(pairing))
}

/// How to keep a resource that has only moved, to one of `successors`.
pub(super) fn pin(pairing: &Pairing, from: ResourceId, successors: &[ResourceId]) -> String {
    let type_of = |id: ResourceId| pairing.resources[id].bodies.latest().at("Type");
    if successors.iter().all(|&id| type_of(id) != type_of(from)) {
        return "keep it until its data is in the new one, or the new one has adopted it with `formwork deploy --adopt`"
            .to_owned();
    }
    // If the whole nested stack has moved, the id to pin is that of its stack resource.
    let holder = |id: ResourceId| pairing.templates[pairing.resources[id].template].holder;
    if let [to] = successors
        && let Some((old, new)) = holder(from).zip(holder(*to))
        && pairing.resources[old].bodies.new.is_none()
        && pairing.resources[new].bodies.old.is_none()
    {
        return pin(pairing, old, &[new]);
    }
    let old = &pairing.resources[from];
    let targets = show::listed(successors.iter().map(|&id| pairing.path(id)));
    let moved =
        if successors.len() == 1 { "it seems to have moved to" } else { "it may have moved to one of" };
    let is_in_another_stack = successors.iter().all(|&id| pairing.resources[id].template != old.template);
    let id = old.logical_id;
    if is_in_another_stack
        && (!is_formwork(pairing) || successors.iter().chain([&from]).any(|&id| holder(id).is_some()))
    {
        return format!(
            "{moved} {targets}, in another stack, where no pinned id can follow: move it back, \
             or deploy it with {}, remove it, and adopt it with `formwork deploy --adopt`",
            retain(pairing)
        );
    }
    if !is_formwork(pairing) {
        return format!(
            "{moved} {targets}; give it the logical id `{id}` again, in the CDK with `overrideLogicalId({id:?})`"
        );
    }
    // A resource that a part or a connection adds has no handle, so each advice has a second form.
    let only = if let [to] = successors { Some(*to) } else { None };
    let old_path = pairing.path(from);
    let ids: Vec<_> = old_path.split('/').collected();
    // A nested stack's resource is one level below the place of its template.
    let template_depth = match holder(from) {
        Some(holder) => pairing.path(holder).matches('/').count(),
        None => pairing.stack_label(old.template).split('/').count(),
    };
    let follows_from_path = ids.get(template_depth..).is_some_and(|ids| names::unique_id(ids) == id);
    if !is_in_another_stack && (!follows_from_path || old.nested.is_some()) {
        let computed = only.map_or("ITS_NEW_ID", |to| pairing.resources[to].logical_id);
        return format!(
            "{moved} {targets}; pin its id there: stack.entry(&handle).logical_id({id:?}), \
             or with no handle stack.rename_logical_id({computed:?}, {id:?})"
        );
    }
    let declared = only.and_then(|to| pairing.moved_from(to));
    if declared == Some(&old_path) && is_in_another_stack && !pairing.options.is_live {
        return format!(
            "it moves to {targets}, which only `formwork deploy` can do: plan against the live stacks"
        );
    }
    let stack = pairing.stack_label(pairing.resources[successors[0]].template);
    let stage = &stack[..stack.rfind('/').map_or(0, |end| end + 1)];
    let written = |path: String| path.strip_prefix(stage).map_or_else(|| format!("/{path}"), str::to_owned);
    let (old_path, new_path) =
        (written(old_path), only.map_or("ITS_NEW_PATH".to_owned(), |to| written(pairing.path(to))));
    let instead = declared.map(|path| format!(", whose `moved_from` gives `{path}`")).unwrap_or_default();
    format!(
        "{moved} {targets}{instead}; say so there: stack.entry(&handle).moved_from({old_path:?}), \
         or with no handle stack.moved({old_path:?}, {new_path:?})"
    )
}
