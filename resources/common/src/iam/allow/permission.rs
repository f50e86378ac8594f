//! A function's side of a grant. Each permission is a resource of its own.

use std::collections::HashSet;

use formwork::{Deferred, Token, pseudo, text};
use formwork_cfn::collecting::Collected;
use formwork_cfn::sorting::SharedSort;

use super::resource_policy::{Admission, Who, names, widened};
use super::tables::target_type;
use super::{
    Any, OUT_OF_REACH, SOURCE_NOT_NAMED, ServicePrincipal, SourceProof, account_of, grantee, region_of,
    share_environment, sole_referent, wait_for,
};
use crate::iam::grant::digest;
use crate::iam::grouped;
use crate::lambda::Permission;
use crate::part::finished;

/// A function's policy may have 20,480 bytes, and a statement with long names takes nearly 500. That leaves room for
/// a merged permission beside those that it replaces, which CloudFormation deletes last.
const MOST_PERMISSIONS: usize = 40;

struct Wanted {
    home: Any,
    id: String,
    permission: Permission,
    /// The permission for all sources of this kind in the source's account.
    merged: Option<Token<Permission>>,
    waiter: Option<Any>,
}

/// Adds a permission to a function.
/// It goes in its source's stack if the function's stack cannot refer to the source.
pub(super) fn admit(app: &mut Deferred<'_>, function: &Any, Admission { who, permit, waiter }: &Admission) {
    let arn = match app.type_name(function) {
        Some("AWS::Lambda::Alias") => function.reference(),
        _ => function.get_att("Arn"),
    };
    // `allow_invoke` also names the versions, for which a permission has no pattern.
    if permit.resource.to_unresolved() == text!("{arn}:*").to_unresolved() {
        return;
    }
    if permit.condition.is_some() || permit.resource.to_unresolved() != arn.to_unresolved() {
        let cause =
            format!("a permission on `{}` takes only its plain ARN and no condition", app.path(function));
        return app.report(OUT_OF_REACH, cause, "none was added: add a `lambda::Permission` yourself");
    }
    let permission = Permission::new().function_name(&arn);
    let mut home = function.clone();
    let (permission, caller, merged) = match who {
        Who::Identity(identity) | Who::Subscriber(identity) => {
            let help = "a Lambda permission cannot test for a role that deploys later: put a queue or a topic \
                        between them, or acknowledge this";
            grantee::refuse_whole_account(app, function, identity, help);
            let account = account_of(app, identity);
            (permission.principal(&account), account.to_unresolved().to_string(), None)
        }
        Who::Service(service) => {
            let mut source = Some(service.source.clone()).filter(|_| service.proof == SourceProof::Arn);
            if source.is_some() && !app.may_add_beside(function, &service.source) {
                match sole_referent(app, &service.source)
                    .filter(|near| share_environment(app, near, function))
                {
                    Some(near) => home = near,
                    None => source = widened(app, function, service),
                }
            }
            let account =
                (source.is_none() || service.needs_account(app)).then(|| service.account(app, function));
            let permission = permission.principal(&service.name).source_account(account);
            let merged = all_sources_like(app, service).map(|all| permission.clone().source_arn(all));
            let caller = format!("{} {}", service.name, service.source.to_unresolved());
            (permission.source_arn(source.map(Token::cast::<String>)), caller, merged)
        }
    };
    for action in &permit.actions {
        let name = action.clone().cast::<String>();
        // A distribution calls a function only through its URL.
        let is_through_url = matches!(who, Who::Service(service) if service.name == "cloudfront.amazonaws.com")
            && name.as_str() == Some("lambda:InvokeFunction");
        let permission = permission.clone().invoked_via_function_url(is_through_url.then_some(true));
        let wanted = Wanted {
            home: home.clone(),
            id: id_of(&format!("{} {caller} {}", arn.to_unresolved(), action.to_unresolved())),
            permission: finished!(Permission, permission.action(&name)),
            merged: merged.clone().map(|merged| Token::new(merged.action(&name))),
            waiter: waiter.clone(),
        };
        let function = function.clone();
        app.gather(app.path(&function), wanted, move |app, all| write(app, &function, all));
    }
}

fn id_of(text: &str) -> String {
    format!("Permission{}", digest(text))
}

/// An ARN pattern for all sources of this kind in the source's account. A bucket's ARN has no account, so its
/// permission tests the account separately.
fn all_sources_like(app: &Deferred<'_>, service: &ServicePrincipal) -> Option<Token<String>> {
    let source = sole_referent(app, &service.source)?;
    let ty = target_type(app, &source)?;
    let name = ty.invokes_as.filter(|service| *service == ty.service())?;
    let place = match name {
        "s3" => Token::new(":"),
        _ => text!("{}:{}", region_of(app, &source), account_of(app, &source)),
    };
    Some(text!("arn:{}:{name}:{place}:*", pseudo::partition()))
}

/// Merges the commonest kinds of source until the permissions fit.
fn write(app: &mut Deferred<'_>, function: &Any, all: Vec<Wanted>) {
    let distinct = |wanted: &[Wanted]| wanted.iter().map(|one| &one.id).collected::<HashSet<_>>().len();
    let mut others = app.users(function, "AWS::Lambda::Permission");
    others.retain(|other| names(app, other, "FunctionName", function));
    let mut count = others.len() + distinct(&all);
    let mut kinds = grouped(all.into_iter().map(|wanted| (wanted.merged.clone(), wanted)));
    kinds.order_by_key(|(_, wanted)| std::cmp::Reverse(distinct(wanted)));

    for (merged, mut wanted) in kinds {
        let sources = distinct(&wanted);
        if let Some(merged) = merged.filter(|_| count > MOST_PERMISSIONS && sources > 1) {
            count -= sources - 1;
            let id = id_of(&merged.to_unresolved().to_string());
            let permission = finished!(Permission, merged);
            let service = permission.principal.get().map(|name| name.text_with(|_| String::new()));
            let cause = format!(
                "`{}` admits `{}` for the whole account, since its policy has no room for {sources} sources",
                app.path(function),
                service.unwrap_or_default(),
            );
            app.report(SOURCE_NOT_NAMED, cause, "connect the sources to a queue, and that to the function");
            for one in &mut wanted {
                (one.home, one.id, one.permission) = (function.clone(), id.clone(), permission.clone());
            }
        }
        for Wanted { home, id, permission, waiter, .. } in wanted {
            let added = Any::from(&app.get_or_add(&home, &id, permission));
            waiter.iter().for_each(|waiter| wait_for(app, waiter, &added));
        }
    }
}
