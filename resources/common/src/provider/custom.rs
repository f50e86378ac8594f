//! The function behind a custom resource.
//!
//! The ids here are stored data: CloudFormation refuses to change a resource's `ServiceToken`.

use std::collections::HashSet;

use formwork::{AnyArn, Deferred, Json, Resource, Scope, Token};
use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::sorting::SharedSort;

use super::{ProviderFunction, UNFIT_PROVIDER};
use crate::iam::{Grants, ManagedPolicy, PolicyDocument, Statement, digest};
use crate::lambda::{RustFunctionParts, RustFunctions};

const FUNCTION_TIMEOUT_SECONDS: i64 = 900;
/// How long a function that cannot even start holds up its stack. CloudFormation's own default is an hour.
const SERVICE_TIMEOUT_SECONDS: i64 = 600;
/// A description may have 1,000 characters.
const MOST_ARNS_IN_DESCRIPTION: usize = 4;

/// What one call of `provide` asks for.
#[derive(Clone)]
struct Access {
    declared: Option<PolicyDocument>,
    /// What `declared` is limited to.
    resources: Vec<Token<AnyArn>>,
    more: Vec<PolicyDocument>,
}

#[track_caller]
pub(super) fn provide<R: Resource>(scope: &mut Scope, provider: ProviderFunction<R>) -> &mut Scope {
    let Some(name) = R::TYPE_NAME.strip_prefix("Custom::") else {
        return scope.defer(format!("{}Provider", R::TYPE_NAME.replace("::", "")), |app| {
            let help = "name it `Custom::Something`, or register it with `register_type`";
            app.report(UNFIT_PROVIDER, format!("`{}` is not a custom resource", R::TYPE_NAME), help);
        });
    };
    let id = format!("{name}Provider");
    let access = Access {
        declared: provider.declared_access(false),
        resources: provider.resources.clone(),
        more: provider.more_access.clone(),
    };
    scope.defer(id.clone(), move |app| {
        for resource in app.resources::<R>() {
            if app.property(&resource, "ServiceToken").is_some() {
                continue;
            }
            let parts =
                app.shared(&resource, &id, |scope| scope.rust_function("Handler", provider.function.clone()));
            if app.property(&parts.function, "Timeout").is_none() {
                app.set(&parts.function, "Timeout", FUNCTION_TIMEOUT_SECONDS);
            }
            if app.property(&resource, "ServiceTimeout").is_none() {
                app.set(&resource, "ServiceTimeout", SERVICE_TIMEOUT_SECONDS);
            }
            app.set(&resource, "ServiceToken", parts.function.arn());
            let scope_id = format!("{id}Access");
            let key = format!("provider {}", app.path(&parts.function));
            app.gather(key, access.clone(), move |app, all| grant(app, &scope_id, &parts, all));
        }
    })
}

/// Each policy completes the role, so the resources are created after it and deleted before it.
fn grant(app: &mut Deferred, id: &str, parts: &RustFunctionParts, all: Vec<Access>) {
    let mut plain = Vec::new();
    let mut limited = Vec::new();
    let mut arns = Vec::new();
    for Access { declared, resources, more } in all {
        if resources.is_empty() { &mut plain } else { &mut limited }.add_all(declared);
        plain.extend(more);
        arns.extend(resources);
    }
    // Pending work goes on in another invocation when the function's time is up.
    plain.push(Statement::allow(["lambda:InvokeFunction"]).on(parts.function.arn()).into());
    let limited = distinct(limited).reduce(PolicyDocument::and);
    app.shared(&parts.function, id, |scope| {
        scope.grant("Policy", &parts.role, distinct(plain));
        if let Some(document) = limited {
            let policy = ManagedPolicy::new().policy_document(document).roles([&parts.role]);
            let policy = scope.add("Limited", policy.description(description(arns)));
            scope.entry(&policy).completes(&parts.role);
        }
    });
}

fn distinct(documents: Vec<PolicyDocument>) -> impl Iterator<Item = PolicyDocument> {
    let mut seen = HashSet::new();
    documents
        .into_iter()
        .filter(move |document| seen.insert(Token::<Json>::new(document.clone()).to_unresolved().to_string()))
}

/// A description that changes whenever an ARN does, and so replaces the managed policy. An update in place
/// would come before CloudFormation deletes the old resources, and no longer cover them. A replaced policy
/// stays until then.
fn description(mut arns: Vec<Token<AnyArn>>) -> Token<String> {
    arns.order_by_key(|arn| arn.to_unresolved().to_string());
    arns.dedup();
    let written: String = arns.iter().map(|arn| arn.to_unresolved().to_string()).collected();
    let late = arns.into_iter().filter(|arn| arn.as_str().is_none()).take(MOST_ARNS_IN_DESCRIPTION);
    let pieces = [Token::new(digest(&written))].into_iter().chain(late.map(Token::cast::<String>));
    Token::<Vec<String>>::new(pieces.collected::<Vec<_>>()).join(" ")
}
