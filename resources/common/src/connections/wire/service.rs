//! Admits a service that calls as itself, in the policy of what it calls.

use formwork::{Deferred, Token};
use formwork_cfn::collecting::{Collected, Grow};
use formwork_services::needs::NeededCall;
use formwork_tables::{ITSELF, SourceTest, is_opt_in, principal_of};

use super::document;
use super::neighbours::token;
use crate::iam::allow::{Any, SourceProof, admit_subscriber};
use crate::iam::{Principal, ServicePrincipal};

#[inline]
pub(super) fn admit(app: &mut Deferred<'_>, user: &Any, needed: &NeededCall, near: &[Any]) {
    let call = needed.call;
    let service = call.service.expect("no role makes this call");
    let target = needed.target.map(|target| &near[target]);
    let source = needed.source.as_ref().and_then(|(_, position)| Some(&near[(*position)?]));
    let name = match (service, source.zip(target)) {
        ("sns", Some((topic, target))) => {
            if call.name == "sns/may-deliver" && app.account(topic) != app.account(user) {
                admit_subscriber(app, topic, target);
            }
            sender(app, topic, target)
        }
        _ => principal_of(service),
    };
    // What the policy names cannot wait for it, unless AWS insists, and then the table names it by a pattern.
    let waiter = (call.tested || call.on_behalf_of != Some(ITSELF)).then_some(user);
    let arn = needed.source.as_ref().map(|(arn, _)| token(arn.clone()));
    match needed.kind {
        #[cfg(feature = "logs")]
        "log group" => return admit_to_logs(app, user, service, needed),
        #[cfg(feature = "lambda")]
        "function" if service == "*" || !target.is_some_and(|target| is_plain_function(app, target)) => {
            return permit_invocation(app, user, &name, needed, arn, waiter);
        }
        _ => {}
    }
    let proof = match (&arn, call.source_test) {
        (Some(_), _) => SourceProof::Arn,
        (None, SourceTest::Nothing) => SourceProof::Nothing,
        (None, _) => SourceProof::Account,
    };
    let principal = needed.principal.clone().map(token).map(|written| {
        let is_arn = written.text_with(|_| String::new()).starts_with("arn:");
        if is_arn { Principal::aws(written) } else { Principal::service(written) }
    });
    let service = ServicePrincipal::acting_for(name, arn.unwrap_or_else(|| user.reference()));
    service.proved_by(proof, principal).admit(app, document(&needed.permits), waiter);
}

/// The principal under which SNS delivers. Between two regions of which one is opt-in, it has that region's
/// name, the target's if both are. From the SNS Developer Guide, "Sending Amazon SNS messages to a different
/// Region", and aws-cdk-lib 2.278.
#[inline]
fn sender(app: &Deferred<'_>, topic: &Any, target: &Any) -> String {
    let regions = app.region(target).zip(app.region(topic)).filter(|(target, topic)| target != topic);
    let opt_in = regions.into_iter().flat_map(<[_; 2]>::from).find(|region| is_opt_in(region));
    opt_in.map_or("sns.amazonaws.com".to_owned(), |region| format!("sns.{region}.amazonaws.com"))
}

#[inline]
fn is_plain_function(app: &Deferred<'_>, function: &Any) -> bool {
    app.type_name(function) != Some("AWS::Lambda::Version")
}

/// Adds the permissions beside the caller: for a public URL, a version, or a function that is only named.
#[cfg(feature = "lambda")]
#[inline]
fn permit_invocation(
    app: &mut Deferred<'_>,
    user: &Any,
    principal: &str,
    needed: &NeededCall,
    source: Option<Token<String>>,
    waiter: Option<&Any>,
) {
    use crate::iam::allow::{account_of, wait_for};
    use crate::lambda::{Permission, permission::FunctionUrlAuthType};

    let permit = &needed.permits[0];
    let function = token(permit.resources[0].clone());
    for action in &permit.actions {
        let permission = Permission::new().function_name(&function).action(action);
        let permission = match needed.call.service {
            Some("*") if action.ends_with("Url") => {
                permission.principal("*").function_url_auth_type(FunctionUrlAuthType::None)
            }
            Some("*") => permission.principal("*").invoked_via_function_url(true),
            // A bucket's ARN has no account.
            _ if source.is_none() || principal == "s3.amazonaws.com" => permission
                .principal(principal)
                .source_arn(source.clone())
                .source_account(account_of(app, user)),
            _ => permission.principal(principal).source_arn(source.clone()),
        };
        let id =
            format!("Permission{}", crate::iam::digest(&format!("{} {action}", function.to_unresolved())));
        let added = Any::from(&app.get_or_add(user, &id, permission));
        waiter.iter().for_each(|waiter| wait_for(app, waiter, &added));
    }
}

/// CloudWatch Logs has policies for the whole account, and only ten in a region. So a template has one.
#[cfg(feature = "logs")]
#[inline]
fn admit_to_logs(app: &mut Deferred<'_>, user: &Any, service: &'static str, needed: &NeededCall) {
    use crate::iam::allow::wait_for;
    use crate::iam::{PolicyDocument, Statement};

    let group = token(needed.permits[0].resources[0].clone());
    let home = user.clone();
    let wanted = (service, group, user.clone());
    app.gather(app.template(user), wanted, move |app, all: Vec<(&str, Token<String>, Any)>| {
        let mut services: Vec<_> = all.iter().map(|(service, ..)| *service).collected();
        // EventBridge's guide names both.
        services.add_all(services.contains(&"events").then_some("delivery.logs"));
        let mut statement = Statement::allow(["logs:CreateLogStream", "logs:PutLogEvents"]);
        for (position, service) in services.iter().enumerate() {
            if !services[..position].contains(service) {
                statement = statement.to(Principal::service(principal_of(service)));
            }
        }
        for (position, (_, group, _)) in all.iter().enumerate() {
            if all[..position].iter().all(|(_, earlier, _)| earlier != group) {
                statement = statement.on(group);
            }
        }
        let name = formwork::text!("{}-Writers", formwork::pseudo::stack_name());
        let policy = crate::logs::ResourcePolicy::new()
            .policy_name(name)
            .policy_document(PolicyDocument::from(statement));
        let policy = Any::from(&app.shared(&home, "LogWriters", |scope| scope.add("Resource", policy)));
        all.iter().for_each(|(.., user)| wait_for(app, user, &policy));
    });
}
