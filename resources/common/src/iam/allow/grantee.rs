//! How a resource's policy singles out one identity, or one subscriber, of another account.
//!
//! The resource's policy deploys first, since the identity's own policy names the resource. So it cannot
//! refer to the identity, and tests the name that the identity will have. Giving the identity a fixed name
//! for this would replace it.

use formwork::{Deferred, Json, Token, json, pseudo, text};
use formwork_cfn::collecting::Grow;
use formwork_tables::TargetType;
use formwork_tables::callers::generated_name;

use super::resource_policy::{Test, may_hold, test};
use super::tables::{target_type, written_arn};
use super::{Any, GRANTEE_NOT_NAMED, account_of, sole_referent};
use crate::iam::grant::digest;

/// A tag that tells apart two identities whose names match the same pattern. It admits nobody by itself.
const GRANTEE_TAG: &str = "formwork:grantee";

/// The tests that only this identity passes, for the policy of `owner`.
pub(super) fn identity_tests(
    app: &mut Deferred<'_>,
    owner: &Any,
    holder: Option<&Any>,
    identity: &Any,
) -> Vec<Test> {
    let kind = match target_type(app, identity).map(|ty| ty.kind) {
        Some(kind @ ("role" | "user")) => kind,
        _ => {
            let help = "give the access to a role or to each user, since IAM cannot test for a group";
            refuse_whole_account(app, owner, identity, help);
            return Vec::new();
        }
    };
    let has_arn = |arn: Token<Json>| test("ArnLike", "aws:PrincipalArn", arn);
    let arn = identity.get_att::<String>("Arn").cast();
    let is_near = app.account(owner) == app.account(identity);
    if app.is_outside(identity) || (is_near && may_hold(app, owner, holder, &arn)) {
        return vec![has_arn(arn)];
    }

    let name = name_pattern(app, identity);
    if name.chars().all(|character| character == '*') {
        let help = "its name is known only at deployment: write it out, or leave it to CloudFormation";
        refuse_whole_account(app, owner, identity, help);
    }
    let path = pattern_of(app, identity, "Path").unwrap_or_else(|| "/".to_owned());
    let pattern = text!("arn:{}:iam::{}:{kind}{path}{name}", pseudo::partition(), account_of(app, identity));
    let mut tests = vec![has_arn(pattern.cast())];
    if name.contains('*') {
        let mark = mark_of(app, identity);
        app.append(identity, "Tags", json!({ "Key": GRANTEE_TAG, "Value": &mark }));
        // Accept the digest of the path too:
        // a deployed identity may still carry that until its own stack is updated.
        let marks = [mark, digest(&app.path(identity))];
        let key = format!("aws:PrincipalTag/{GRANTEE_TAG}");
        tests.add_all(marks.map(|mark| test("StringEquals", &key, Token::new(mark))));
    }
    tests
}

/// The test that a subscription passes only if it delivers to this queue, function or alias.
pub(super) fn endpoint_test(app: &Deferred<'_>, target: &Any) -> Test {
    let own = target_type(app, target).filter(|ty| ty.parent.is_none());
    let mut name = name_pattern(app, target);
    if let Some(parent) = target_type(app, target).and_then(|ty| ty.parent) {
        let function = app.property(target, parent).and_then(|name| sole_referent(app, &name));
        name = format!("{}:{name}", function.map_or("*".to_owned(), |function| name_pattern(app, &function)));
    }
    // The ARN of an alias is that of its function, with a longer name.
    let ty = own.or(TargetType::named("AWS::Lambda::Function")).expect("the table has functions");
    let arn = written_arn(app, ty, target, "", &Token::new(name));
    test("StringLike", "sns:Endpoint", arn.cast())
}

pub(super) fn refuse_whole_account(app: &mut Deferred<'_>, owner: &Any, identity: &Any, help: &str) {
    let cause = format!("`{}` would admit the whole account of `{}`", app.path(owner), app.path(identity));
    app.report(GRANTEE_NOT_NAMED, cause, help);
}

/// The value of an identity's `GRANTEE_TAG`. It differs between any two identities of an account, and changes
/// only when the identity is replaced.
fn mark_of(app: &Deferred<'_>, identity: &Any) -> String {
    let nested = if app.is_nested(identity) { app.template(identity) } else { String::new() };
    let [stack, logical_id] =
        [app.stack_name(identity), app.logical_id(identity)].map(Option::unwrap_or_default);
    digest(&format!("{} {stack} {nested} {logical_id}", app.region(identity).unwrap_or_default()))
}

/// The name that a resource will have, with `*` for each piece that only a deployment knows.
fn name_pattern(app: &Deferred<'_>, resource: &Any) -> String {
    let property = target_type(app, resource).and_then(|ty| ty.name);
    property.and_then(|property| pattern_of(app, resource, property)).unwrap_or_else(|| {
        let [stack, id] = [app.stack_name(resource), app.logical_id(resource)].map(Option::unwrap_or_default);
        generated_name(&stack, app.is_nested(resource), &id)
    })
}

fn pattern_of(app: &Deferred<'_>, resource: &Any, property: &str) -> Option<String> {
    let known = |pseudo: &str| match pseudo {
        "AWS::AccountId" => app.account(resource).map(str::to_owned),
        "AWS::Region" => app.region(resource).map(str::to_owned),
        "AWS::StackName" if app.is_nested(resource) => app.stack_name(resource).map(|root| root + "-*"),
        "AWS::StackName" => app.stack_name(resource),
        _ => None,
    };
    let value = app.property(resource, property)?;
    let text = value.text_with(|pseudo| pseudo.and_then(known).unwrap_or_else(|| "*".to_owned()));
    Some(if text.contains("{{resolve:") { "*".to_owned() } else { text })
}
