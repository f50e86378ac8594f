//! The function behind a custom resource.
//!
//! The ids here are stored data: CloudFormation refuses to change a resource's `ServiceToken`.

use std::collections::HashSet;

use formwork::{Deferred, Json, Resource, Scope, Token};

use super::{ProviderFunction, UNFIT_PROVIDER};
use crate::iam::{Grants, PolicyDocument, Statement};
use crate::lambda::{RustFunctionParts, RustFunctions};

const FUNCTION_TIMEOUT_SECONDS: i64 = 900;
/// How long a function that cannot even start holds up its stack. CloudFormation's own default is an hour.
const SERVICE_TIMEOUT_SECONDS: i64 = 600;

#[track_caller]
pub(super) fn provide<R: Resource>(scope: &mut Scope, provider: ProviderFunction<R>) -> &mut Scope {
    let Some(name) = R::TYPE_NAME.strip_prefix("Custom::") else {
        return scope.defer(format!("{}Provider", R::TYPE_NAME.replace("::", "")), |app| {
            let help = "name it `Custom::Something`, or register it with `register_type`";
            app.report(UNFIT_PROVIDER, format!("`{}` is not a custom resource", R::TYPE_NAME), help);
        });
    };
    let (id, access) = (format!("{name}Provider"), provider.access(false));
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

/// The policy completes the role, so the resources are created after it and deleted before it.
fn grant(app: &mut Deferred, id: &str, parts: &RustFunctionParts, access: Vec<Vec<PolicyDocument>>) {
    let mut seen = HashSet::new();
    let is_new = |document: &PolicyDocument| {
        seen.insert(Token::<Json>::new(document.clone()).to_unresolved().to_string())
    };
    // Pending work goes on in another invocation when the function's time is up.
    let resume = Statement::allow(["lambda:InvokeFunction"]).on(parts.function.arn());
    let documents = access.into_iter().flatten().filter(is_new).chain([resume.into()]);
    app.shared(&parts.function, id, |scope| scope.grant("Policy", &parts.role, documents));
}
