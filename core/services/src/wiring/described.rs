//! The calls of the table as named rules, for `acknowledge`, `formwork explain` and the reference.

use formwork_cfn::collecting::Collected;
use formwork_cfn::diagnostic::check::Check;
use formwork_tables::{ServiceCall, Use, principal_of};

/// The check that reports a call when no policy allows it.
pub(crate) fn check(call: &ServiceCall) -> Check {
    if call.kinds == ["key"] { Check::MISSING_KEY_PERMISSION } else { Check::MISSING_PERMISSION }
}

pub(crate) fn cause(call: &ServiceCall) -> String {
    let service = call
        .service
        .map(|name| if name == "*" { "anyone".to_owned() } else { format!("`{}`", principal_of(name)) });
    let role = (!call.role.is_empty()).then(|| "its role".to_owned());
    let callers = role.into_iter().chain(service).collected::<Vec<_>>().join(" or ");
    let listed = |actions: &[&str]| format!("`{}`", actions.join("`, `").replace('|', "` or `"));
    let mut needs = Vec::new();
    for usage in call.kinds.iter().filter_map(|kind| Use::named(kind, call.usage)) {
        let actions = if call.actions.is_empty() { usage.actions } else { call.actions };
        needs.push(format!("{} on its {}", listed(actions), usage.kind));
    }
    if needs.is_empty() {
        needs.push(if call.action_in.is_some() {
            "the action that it names".to_owned()
        } else {
            listed(call.actions)
        });
    }
    format!("no policy lets {callers} call {}", needs.join("; "))
}
