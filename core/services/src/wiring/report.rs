//! Says what is missing, and the line that would add it.

use formwork_cfn::collecting::Collected;
use formwork_cfn::diagnostic::check::Check;
use formwork_cfn::diagnostic::wording::quoted;
use formwork_tables::principal_of;

use super::judge::{Hindrance, Judge, Wire};
use crate::iam::directory::PolicyTarget;
use crate::iam::evaluate::Caller;
use crate::view::ResourceView;

impl<'v, 'a> Judge<'_, 'v, 'a> {
    pub fn report(
        &mut self,
        wire: &Wire<'_, 'v, 'a>,
        caller: Caller<'v, 'a>,
        hindrance: Hindrance<'_, 'v, 'a>,
    ) {
        if matches!(hindrance, Hindrance::Denied(..)) && wire.user.acknowledges(&Check::MISSING_PERMISSION) {
            return;
        }
        let resources = self.policies.directory.resources;
        let who = describe(caller);
        let on_target = match (wire.target, wire.outside) {
            (Some(target), _) => format!(" on {}", name(target)),
            (_, Some(outside)) => format!(" on the {} that this names", outside.kind),
            _ => String::new(),
        };
        let role = if let Caller::Role(role) = caller { Some(role.resource) } else { None };
        let mut other = wire.target.map(|target| target.resource);
        let (check, cause, help) = match hindrance {
            Hindrance::NoRole => {
                let actions: Vec<_> = wire.actions.iter().filter_map(|any| any.split('|').next()).collected();
                let cause =
                    format!("a role is needed to call {}{on_target}", quoted(actions.iter().copied()));
                let help = format!(
                    "set `{}` to a role with {}",
                    wire.call.role[0],
                    permission(wire, caller, &actions)
                );
                (Check::MISSING_PERMISSION, cause, or_wire(wire, help))
            }
            Hindrance::Denied(actions, Some(denier)) => {
                let denier = resources.get(denier);
                other = Some(denier);
                let cause = format!("{who} is denied {}{on_target}", quoted(actions));
                (Check::MISSING_PERMISSION, cause, format!("narrow the denial in `{}`", denier.path()))
            }
            Hindrance::Denied(actions, None) => {
                let help = or_wire(wire, grant(wire, caller, &actions));
                (
                    Check::MISSING_PERMISSION,
                    format!("no policy lets {who} call {}{on_target}", quoted(actions)),
                    help,
                )
            }
            Hindrance::Late(holder) => {
                let holder = resources.get(holder);
                let user = wire.user.path();
                other = Some(holder);
                let cause = format!(
                    "the permission of {who}{on_target} is tested when `{user}` is created, and `{}` may come later",
                    holder.path()
                );
                let help = match holder.deploys_after(wire.user) {
                    true => format!(
                        "let nothing there refer to `{user}`, which may take a fixed name or `aws:SourceAccount`; \
                         then make `{user}` depend on it"
                    ),
                    false => {
                        format!("make `{user}` wait for it: `stack.entry(&resource).depends_on(&permission)`")
                    }
                };
                (Check::LATE_PERMISSION, cause, or_wire(wire, help))
            }
            Hindrance::Key(key, actions) => {
                if role.is_some_and(|role| !self.lacking_keys.insert((role.id, key.resource.id))) {
                    return;
                }
                let encrypted = wire.target.filter(|target| target.resource.id != key.resource.id);
                let which =
                    encrypted.map_or(String::new(), |target| format!(", which encrypts {}", name(target)));
                let help = or_wire(wire, key_grant(caller, &actions));
                other = Some(key.resource);
                let cause = format!("no policy lets {who} call {} on {}{which}", quoted(actions), name(key));
                (Check::MISSING_KEY_PERMISSION, cause, help)
            }
            Hindrance::AwsKey => {
                let target = wire.target.map(name).unwrap_or_default();
                let cause =
                    format!("{target} is encrypted with a key that AWS manages, which {who} may not use");
                let help = "give it a `kms::Key` whose policy allows that, or let its service encrypt it without KMS";
                (Check::MISSING_KEY_PERMISSION, cause, help.to_owned())
            }
        };
        let finding = self.findings.report(check, wire.user, wire.path, cause, help).by_rule(wire.call.name);
        for resource in role.into_iter().chain(other).filter(|resource| resource.id != wire.user.id) {
            finding.and(resource, "", "");
        }
    }

    pub fn report_grant(
        &mut self,
        role: PolicyTarget<'v, 'a>,
        holder: ResourceView<'v, 'a>,
        action: &str,
        target: PolicyTarget<'v, 'a>,
        key: PolicyTarget<'v, 'a>,
        missing: &[&str],
    ) {
        if self.lacking_keys.insert((role.resource.id, key.resource.id)) {
            let cause = format!(
                "{} may call `{action}` on {}, but not {} on {}, which encrypts it",
                name(role),
                name(target),
                quoted(missing.iter().copied()),
                name(key)
            );
            let help =
                key_grant(Caller::Role(role), missing) + "; `stack.allow` grants a resource with its key";
            self.findings.report(Check::MISSING_KEY_PERMISSION, holder, "", cause, help).and(
                key.resource,
                "",
                "",
            );
        }
    }
}

fn name(target: PolicyTarget) -> String {
    format!("the {} `{}`", target.kind(), target.resource.path())
}

fn describe(caller: Caller) -> String {
    match caller {
        Caller::Role(role) => name(role),
        Caller::Service(service) => format!("`{}`", principal_of(service)),
        Caller::Anyone | Caller::AnyIdentity => "anyone".to_owned(),
    }
}

fn variable(kind: &str) -> String {
    kind.to_ascii_lowercase().replace(' ', "_")
}

/// The narrowest statement that allows a call; in words, if the table does not know what the call is for.
fn permission(wire: &Wire, caller: Caller, actions: &[&str]) -> String {
    let Some(usage) = wire.usage else {
        let actions = quoted(actions.iter().copied());
        return match wire.call.resource {
            "" => format!("a statement that allows only {actions}"),
            resource => format!("a statement that allows {actions} on {resource}"),
        };
    };
    let variable = variable(usage.kind);
    let resource = match (usage.kind, usage.within.is_empty()) {
        _ if wire.outside.is_some() => format!("{variable}_arn"),
        ("table", _) if usage.name == "query" => format!("text!(\"{{}}/index/{{index}}\", {variable}.arn())"),
        ("table", false) => format!("{variable}.stream_arn()"),
        ("bucket", false) => format!("{variable}.objects(pattern)"),
        ("domain", false) => format!("text!(\"{{}}/{{path}}\", {variable}.arn())"),
        _ => format!("&{variable}"),
    };
    format!("`{}`", statement(actions, caller, &resource))
}

fn statement(actions: &[&str], caller: Caller, resource: &str) -> String {
    let to = match caller {
        Caller::Service(service) => format!(".to(\"{}\")", principal_of(service)),
        _ => String::new(),
    };
    format!("Statement::allow({actions:?}){to}.on({resource})")
}

fn grant(wire: &Wire, caller: Caller, actions: &[&str]) -> String {
    let kind = wire.target.map_or("", PolicyTarget::kind);
    let permission = permission(wire, caller, actions);
    let each_action = match actions {
        ["lambda:InvokeFunction"] if wire.actions.len() == 1 => String::new(),
        [one] => format!(" of the action `{one}`"),
        several => format!(" of each of {}", quoted(several.iter().copied())),
    };
    // AWS's policies allow their actions on every resource, so they are advised only where no target is known.
    match (caller, wire.call.managed_policy.filter(|_| wire.usage.is_none())) {
        (Caller::Role(_), Some(policy)) => format!("give the role `iam::aws_managed_policy(\"{policy}\")`"),
        (Caller::Role(_), None) => format!("add {permission} to a policy of the role"),
        (Caller::Service(service), _) if kind == "function" => format!(
            "add a `lambda::Permission`{each_action} for the principal `{}`, with the caller's ARN as its `source_arn`",
            principal_of(service)
        ),
        (Caller::Service(_), _) => format!("add {permission} to the {kind}'s policy"),
        _ if kind == "function" => format!("add a `lambda::Permission`{each_action}"),
        _ => format!("add {permission} to the {kind}'s policy, with `.to(..)` for the caller"),
    }
}

fn key_grant(caller: Caller, actions: &[&str]) -> String {
    match caller {
        Caller::Role(_) => format!(
            "add `{}` to a policy of the role, if the key's policy allows the role's account",
            statement(actions, caller, "&key")
        ),
        _ => format!(
            "let {} call {} in the key's policy, as `stack.allow` does for an `iam::ServicePrincipal`",
            describe(caller),
            quoted(actions.iter().copied())
        ),
    }
}

fn or_wire(wire: &Wire, by_hand: String) -> String {
    let resource = wire.user.type_name().rsplit("::").next().unwrap_or_default();
    let resource = resource.chars().fold(String::new(), |name, letter| {
        let is_new_word = letter.is_uppercase() && name.ends_with(|last: char| last.is_lowercase());
        format!("{name}{}{letter}", if is_new_word { "_" } else { "" })
    });
    let resource = resource.to_ascii_lowercase();
    let kind = wire.target.map(PolicyTarget::kind).filter(|kind| wire.call.connect.contains(kind));
    let by_hand = match kind.map(|kind| wire.call.connect_arguments.replace("{}", &variable(kind))) {
        Some(arguments) => format!("write this with `stack.connect(\"Id\", {arguments})`, or {by_hand}"),
        None => by_hand,
    };
    match wire.call.is_stated {
        true => format!("state the access with `stack.wire_with(\"Id\", &{resource}, access)`, or {by_hand}"),
        false => format!("call `stack.wire(\"Id\", &{resource})`, or {by_hand}"),
    }
}
