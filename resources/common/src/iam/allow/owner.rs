//! Says what the owner of an outside resource must add, where the app cannot.

use formwork::{Deferred, Json, Token};
use formwork_cfn::collecting::Collected;
use formwork_cfn::expr::Expr;
use serde_json::{Value, json};

use super::permit::{Permit, merged};
use super::resource_policy::{Admission, Who};
use super::{Any, OUT_OF_REACH, account_of};

/// Reports the statement that the policy of an outside resource lacks. The app cannot add it: the only way to is
/// to replace the whole policy.
pub(super) fn ask_for_admission(app: &mut Deferred<'_>, resource: &Any, admission: &Admission) {
    let Admission { who, permit, .. } = admission;
    let (caller, principal, condition) = match who {
        Who::Service(service) => {
            let account = || json!({ "aws:SourceAccount": spelled(app, &service.account(app, resource)) });
            let mut tests = json!({ "ArnLike": { "aws:SourceArn": spelled(app, &service.source) } });
            // EventBridge gives a key no source but its account.
            if service.name == "events.amazonaws.com" && app.type_name(resource) == Some("AWS::KMS::Key") {
                tests = json!({ "StringEquals": account() });
            } else if service.needs_account(app) {
                tests["StringEquals"] = account();
            }
            (service.name.clone(), json!({ "Service": service.name }), Some(tests))
        }
        Who::Identity(identity) => {
            (app.path(identity), json!({ "AWS": spelled(app, &identity.get_att::<String>("Arn")) }), None)
        }
        Who::Subscriber(target) => {
            let account = spelled(app, &account_of(app, target));
            let endpoint = format!("<Arn of {}>", app.path(target));
            (
                app.path(target),
                json!({ "AWS": account }),
                Some(json!({ "StringEquals": { "sns:Endpoint": endpoint } })),
            )
        }
    };
    let actions: Vec<_> = permit.actions.iter().map(|action| spelled(app, action)).collected();
    let mut statement = json!({
        "Effect": "Allow", "Principal": principal, "Action": actions, "Resource": spelled(app, &permit.resource)
    });
    if let Some(condition) = condition {
        statement["Condition"] = condition;
    }
    let cause =
        format!("`{}` is outside the app, so `{caller}` was not added to its policy", app.path(resource));
    let help =
        format!("its owner must add {statement}, and admit it to any key of theirs; then acknowledge this");
    app.report(OUT_OF_REACH, cause, help);
}

/// Reports the statements that an identity lacks, to which the app can attach no policy.
pub(super) fn ask_for_access(
    app: &mut Deferred<'_>,
    cause: String,
    permits: Vec<Permit>,
    others: &[Token<Json>],
) {
    let all = merged(permits, usize::MAX);
    let statements: Value = all.iter().chain(others).map(|statement| document(app, statement)).collect();
    let help = format!(
        "its owner must allow {statements}; then acknowledge this. The app can attach that itself to a role of its \
         own, or to one in its stack's account that it declares with `existing`"
    );
    app.report(OUT_OF_REACH, cause, help);
}

fn document(app: &Deferred<'_>, value: &Token<Json>) -> Value {
    let inner = |expr: &Expr| {
        let mut token = value.clone();
        token.0 = expr.clone();
        document(app, &token)
    };
    match &value.0 {
        Expr::List(items) => Value::Array(items.iter().map(inner).collected()),
        Expr::Map(members) if !value.0.is_token() => {
            let mut object = serde_json::Map::new();
            for (key, member) in members {
                object.insert(key.to_string(), inner(member));
            }
            Value::Object(object)
        }
        _ => spelled(app, value).into(),
    }
}

/// The text of a value for a message, with `<Arn of Data/Jobs>` for what only a deployment or a lookup knows.
pub(crate) fn spelled<T>(app: &Deferred<'_>, value: &Token<T>) -> String {
    let mut whole = value.clone();
    whole.0.walk_mut(&mut |node| {
        let Expr::Reference(reference) = &*node else { return };
        let attribute = reference.attribute.name();
        let mut alone = value.clone();
        alone.0 = node.clone();
        let stated = app.outside_referents(&alone).pop().and_then(|outside| app.stated(&outside, attribute));
        let literal = stated.and_then(|stated| stated.as_str().map(str::to_owned));
        *node = Expr::text(literal.unwrap_or_else(|| format!("<{attribute} of {}>", reference.target)));
    });
    whole.text_with(|pseudo| format!("<{}>", pseudo.unwrap_or("a value known at deployment")))
}
