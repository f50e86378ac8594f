//! The resource's side of a grant: its one policy, wherever its type keeps that.

use std::collections::HashMap;

use formwork::{Deferred, Json, Token, json};
use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::sorting::SharedSort;
use formwork_tables::{ITSELF, PolicySite};

use super::permit::{Permit, members};
use super::tables::{dotted, target_type};
use super::{
    Any, OUT_OF_REACH, SOURCE_NOT_NAMED, ServicePrincipal, SourceProof, account_of, grantee, sole_referent,
    wait_for,
};
use crate::iam::grant::digest;
use crate::iam::{Condition, PolicyDocument, Principal, Statement, grouped, object, one_or_many};

const VERSION: &str = "2012-10-17";

pub(super) struct Admission {
    pub who: Who,
    pub permit: Permit,
    pub waiter: Option<Any>,
}

pub(super) enum Who {
    Service(ServicePrincipal),
    Identity(Any),
    /// Whoever subscribes this queue or function to a topic.
    Subscriber(Any),
}

/// Where the policy of `owner` may stand, each with the path that names the owner there. `only_for` is as in the table.
fn sites(
    app: &Deferred<'_>,
    owner: &Any,
    only_for: Option<&str>,
) -> Vec<(&'static PolicySite, &'static str)> {
    // Skip databases: one is in the table only for its secret,
    // and access to it does not belong in that secret's policy.
    let Some(ty) = target_type(app, owner).filter(|ty| ty.attribute("Ref").is_some()) else {
        return Vec::new();
    };
    let open = PolicySite::all().iter().filter(|site| site.takes_grants && site.only_for == only_for);
    let governing = open.filter_map(|site| Some((site, site.governed(ty.kind)?)));
    governing.filter(|(site, path)| *path != ITSELF || site.type_name == ty.type_name).collected()
}

pub(super) fn admit(app: &mut Deferred<'_>, owner: &Any, admission: Admission) {
    let owner = owner.clone();
    let is_stream =
        admission.permit.resource.to_unresolved() == owner.get_att::<String>("StreamArn").to_unresolved();
    let of_stream = if is_stream { sites(app, &owner, Some("StreamArn")) } else { Vec::new() };
    match app.type_name(&owner) {
        // A permission is a resource of its own, which any stack of the function's account and region can add.
        #[cfg(feature = "lambda")]
        Some("AWS::Lambda::Alias" | "AWS::Lambda::Function") if !app.is_elsewhere(&owner) => {
            super::permission::admit(app, &owner, &admission)
        }
        _ if app.is_outside(&owner) => super::owner::ask_for_admission(app, &owner, &admission),
        _ if !of_stream.is_empty() => write_own(app, &owner, &dotted(of_stream[0].0.path), vec![admission]),
        _ => app.gather(app.path(&owner), admission, move |app, admissions| write(app, &owner, admissions)),
    }
}

/// Lets the account of `subscriber` subscribe that queue or function to a topic.
pub(crate) fn admit_subscriber(app: &mut Deferred<'_>, topic: &Any, subscriber: &Any) {
    let permit = Permit {
        actions: vec![Token::new("sns:Subscribe")],
        resource: topic.reference().cast(),
        condition: None,
    };
    admit(app, topic, Admission { who: Who::Subscriber(subscriber.clone()), permit, waiter: None });
}

/// Whether a property of `user` refers to `resource`.
pub(super) fn names(app: &Deferred<'_>, user: &Any, property: &str, resource: &Any) -> bool {
    let referents = app.property(user, property).map(|value| app.referents(&value)).unwrap_or_default();
    referents.iter().any(|referent| referent.reference() == resource.reference())
}

fn write(app: &mut Deferred<'_>, owner: &Any, admissions: Vec<Admission>) {
    let type_name = app.type_name(owner).unwrap_or_default().to_owned();
    let sites = sites(app, owner, None);
    if let Some((site, _)) = sites.iter().find(|(_, path)| *path == ITSELF) {
        return write_own(app, owner, &dotted(site.path), admissions);
    }
    #[cfg(feature = "events")]
    if type_name == "AWS::Events::EventBus" {
        return add_bus_policies(app, owner, &admissions);
    }
    let written = sites.iter().find_map(|(site, path)| {
        let users = app.users(owner, site.type_name);
        Some((
            users.into_iter().find(|user| names(app, user, path.trim_end_matches("/*"), owner))?,
            site.path,
        ))
    });
    let mut statements = statements(app, owner, written.as_ref().map(|(holder, _)| holder), &admissions);
    if written.is_none() && type_name == "AWS::SNS::Topic" {
        statements.push(default_of_topic(owner));
    }
    let made = || Some((add_holder(app, owner, &mut statements)?, sites.first()?.0.path));
    let Some((holder, property)) = written.or_else(made) else {
        let cause =
            format!("`{}` has no policy of its own to admit a service or another account", app.path(owner));
        return app.report(
            OUT_OF_REACH,
            cause,
            "give the access to a role of its account, for the caller to take on",
        );
    };
    statements.into_iter().for_each(|statement| app.append(&holder, [property, "Statement"], statement));
    let mut waiters: Vec<_> = admissions.into_iter().filter_map(|admission| admission.waiter).collected();
    waiters.dedup_by_key(|waiter| app.path(waiter));
    waiters.iter().for_each(|waiter| wait_for(app, waiter, &holder));
}

/// A topic's first policy takes the place of AWS's default one. The services of its account that publish to it, such
/// as RDS or an alarm that was wired by hand, rely on that: see the SNS Developer Guide on `aws:SourceOwner`.
fn default_of_topic(topic: &Any) -> Token<Json> {
    Statement::allow(["sns:Publish"])
        .sid("ServicesOfThisAccount")
        .to(Principal::anyone())
        .on(topic.reference())
        .when(Condition::string_equals("aws:SourceOwner", formwork::pseudo::account_id()))
        .lower()
}

/// Adds the resource for the owner's policy, with the first of the statements.
#[cfg_attr(not(feature = "full"), allow(unused, reason = "each type is behind its feature"))]
fn add_holder(app: &mut Deferred<'_>, owner: &Any, statements: &mut Vec<Token<Json>>) -> Option<Any> {
    // A policy may not be empty, so it takes the condition of its first statement. Put first the statement
    // with the fewest conditions, which must exist whenever another does.
    let conditions = |statement: &Token<Json>| -> Vec<_> {
        let all = app.referents(statement).into_iter().filter_map(|referent| app.condition(&referent));
        all.filter(|condition| app.condition(owner).as_ref() != Some(condition)).collected()
    };
    statements.order_by_key(|statement| conditions(statement).len());
    let first = conditions(statements.first()?);
    if !first.is_empty() && statements.iter().any(|statement| conditions(statement) != first) {
        let cause =
            format!("the policy of `{}` would have no statement that is always there", app.path(owner));
        app.report(
            crate::connections::CANNOT_CONNECT,
            cause,
            "write its policy, with a statement of your own",
        );
    }
    let id = owner.reference();
    let document = PolicyDocument { statements: vec![statements.remove(0)] };
    macro_rules! add {
        ($holder:ty, $properties:tt) => {
            Some(Any::from(&app.get_or_add(
                owner,
                "Policy",
                formwork::Untyped::of::<$holder>(json!($properties)),
            )))
        };
    }
    match app.type_name(owner)? {
        #[cfg(feature = "kinesis")]
        "AWS::Kinesis::Stream" => add!(
            crate::kinesis::ResourcePolicy,
            { "ResourceArn": owner.get_att::<String>("Arn"), "ResourcePolicy": document }
        ),
        #[cfg(feature = "s3")]
        "AWS::S3::Bucket" => add!(crate::s3::BucketPolicy, { "Bucket": id, "PolicyDocument": document }),
        #[cfg(feature = "sns")]
        "AWS::SNS::Topic" => add!(crate::sns::TopicPolicy, { "Topics": [id], "PolicyDocument": document }),
        #[cfg(feature = "sqs")]
        "AWS::SQS::Queue" => add!(crate::sqs::QueuePolicy, { "Queues": [id], "PolicyDocument": document }),
        #[cfg(feature = "secretsmanager")]
        "AWS::SecretsManager::Secret" => {
            add!(crate::secretsmanager::ResourcePolicy, { "SecretId": id, "ResourcePolicy": document })
        }
        _ => None,
    }
}

/// Adds to a policy that is a property of its own resource, such as a key's.
/// Such a policy cannot name that resource.
fn write_own(app: &mut Deferred<'_>, owner: &Any, property: &str, mut admissions: Vec<Admission>) {
    let is_repository = app.type_name(owner) == Some("AWS::ECR::Repository");
    for admission in &mut admissions {
        admission.permit.resource = Token::new((!is_repository).then_some("*"));
    }
    if app.property(owner, property).is_none() {
        // This is what KMS writes for a key without a policy. Nobody could manage the key without it.
        let root = Principal::account(formwork::pseudo::account_id());
        let default = (property == "KeyPolicy").then(|| Statement::allow(["kms:*"]).to(root).on("*").lower());
        app.set(owner, property, json!({ "Version": VERSION, "Statement": [default] }));
    }
    for statement in statements(app, owner, Some(owner), &admissions) {
        app.append(owner, format!("{property}.Statement"), statement);
    }
}

#[cfg(feature = "events")]
fn add_bus_policies(app: &mut Deferred<'_>, bus: &Any, admissions: &[Admission]) {
    for admission in admissions {
        for statement in statements(app, bus, None, std::slice::from_ref(admission)) {
            let id = statement_id(&statement);
            let policy =
                crate::events::EventBusPolicy::new().event_bus_name(bus.reference()).statement_id(&id);
            app.get_or_add(bus, &id, policy.statement(statement));
        }
    }
}

/// The ARN to test for a source that the policy cannot refer to: one built from its name. With `None`, the
/// service is admitted for the whole account.
pub(super) fn widened(
    app: &mut Deferred<'_>,
    owner: &Any,
    service: &ServicePrincipal,
) -> Option<Token<Json>> {
    let by_name = service.source_by_name(app, owner);
    // No warning for these: access to a key opens nothing by itself,
    // and a topic admits its account's alarms by default.
    let is_harmless =
        app.type_name(owner) == Some("AWS::KMS::Key") || service.name == "cloudwatch.amazonaws.com";
    if by_name.is_none() && !is_harmless {
        let source = sole_referent(app, &service.source)
            .map_or("its source".to_owned(), |at| format!("`{}`", app.path(&at)));
        let cause = format!(
            "`{}` admits `{}` for the whole account, since {source} deploys after its policy",
            app.path(owner),
            service.name
        );
        app.report(
            SOURCE_NOT_NAMED,
            cause,
            "put both in one stack, or give the source a name (which replaces it)",
        );
    }
    by_name
}

/// A test of a condition: the operator, the key and the value.
pub(super) type Test = (String, String, Token<Json>);

pub(super) fn test(operator: &str, key: &str, value: Token<Json>) -> Test {
    (operator.to_owned(), key.to_owned(), value)
}

/// Whether the policy of `owner` can hold a value without a cycle. `holder` is `None` for a new resource.
pub(super) fn may_hold(
    app: &mut Deferred<'_>,
    owner: &Any,
    holder: Option<&Any>,
    value: &Token<Json>,
) -> bool {
    match holder {
        Some(holder) => app.may_refer(holder, value),
        None => app.may_add_beside(owner, value),
    }
}

/// The principal, the tests that single out this caller, and any other test.
fn caller(
    app: &mut Deferred<'_>,
    owner: &Any,
    holder: Option<&Any>,
    who: &Who,
) -> (Principal, Vec<Test>, Option<Test>) {
    let service = match who {
        Who::Service(service) => service,
        Who::Subscriber(target) => {
            return (
                Principal::account(account_of(app, target)),
                vec![grantee::endpoint_test(app, target)],
                None,
            );
        }
        Who::Identity(identity) => {
            let tests = grantee::identity_tests(app, owner, holder, identity);
            return (Principal::account(account_of(app, identity)), tests, None);
        }
    };
    let principal = service.principal.clone().unwrap_or_else(|| Principal::service(&service.name));
    if service.proof == SourceProof::Nothing {
        return (principal, Vec::new(), None);
    }
    let (is_key, is_topic) =
        ["AWS::KMS::Key", "AWS::SNS::Topic"].map(|known| app.type_name(owner) == Some(known)).into();
    // A key's policy does not refer to a source in another stack: a key outlives other stacks and they depend
    // on it, so it must not depend on them.
    let is_far = |app: &Deferred<'_>| {
        app.referents(&service.source).iter().any(|at| app.template(at) != app.template(owner))
    };
    let source = if service.proof == SourceProof::Account || is_key && service.name == "events.amazonaws.com"
    {
        // EventBridge gives a key no source but its account, as aws-cdk-lib has it.
        None
    } else if (is_key && is_far(app)) || !may_hold(app, owner, holder, &service.source) {
        widened(app, owner, service)
    } else {
        Some(service.source.clone())
    };
    if is_topic && service.name == "events.amazonaws.com" {
        let cause = "EventBridge does not support conditions in the policy of a topic";
        app.report(OUT_OF_REACH, cause, "`connect` the rule to the topic, which gives it a role");
    }
    let account =
        (source.is_none() || service.needs_account(app)).then(|| service.account(app, owner).cast());
    let account = account.map(|account| test("StringEquals", "aws:SourceAccount", account));
    (principal, Vec::from_iter(source.map(|source| test("ArnLike", "aws:SourceArn", source))), account)
}

/// All of a statement but the values that single out its callers.
#[derive(PartialEq)]
struct Shape {
    principal: Principal,
    actions: Vec<Token<Json>>,
    resource: Token<Json>,
    common_tests: Vec<Test>,
    /// The keys by which a caller is singled out.
    keys: Vec<String>,
    /// The conditions of the resources that a caller's tests refer to.
    conditions: Vec<formwork::Condition>,
}

/// Callers with the same access share a statement, since a queue's policy may have only 20.
fn statements(
    app: &mut Deferred<'_>,
    owner: &Any,
    holder: Option<&Any>,
    admissions: &[Admission],
) -> Vec<Token<Json>> {
    let mut rows = Vec::new();
    for Admission { who, permit, .. } in admissions {
        let (principal, own_tests, other) = caller(app, owner, holder, who);
        let mut common_tests = Vec::from_iter(other);
        // Only a service's statement gets the user's condition. An identity has it in its own policy.
        let condition = permit.condition.as_ref().filter(|_| matches!(who, Who::Service(_)));
        for (operator, keys) in condition.and_then(members).unwrap_or_default() {
            common_tests.add_all(
                members(&keys)
                    .unwrap_or_default()
                    .into_iter()
                    .map(|(key, value)| (operator.clone(), key, value)),
            );
        }
        let referents = own_tests.iter().flat_map(|(_, _, value)| app.referents(value));
        let shape = Shape {
            principal,
            actions: permit.actions.clone(),
            resource: permit.resource.clone(),
            common_tests,
            keys: own_tests.iter().map(|(_, key, _)| key.clone()).collected(),
            conditions: referents.filter_map(|referent| app.condition(&referent)).collected(),
        };
        rows.push((shape, own_tests));
    }
    let needs_sid = app.type_name(owner) == Some("AWS::SNS::Topic");
    grouped(rows).into_iter().map(|(shape, callers)| shape.statement(callers.concat(), needs_sid)).collected()
}

impl Shape {
    /// SNS refuses a policy unless each statement has an id of its own.
    fn statement(self, own_tests: Vec<Test>, needs_sid: bool) -> Token<Json> {
        let mut seen = HashMap::<_, Vec<Test>>::new();
        let is_new = |test: &Test| {
            let alike = seen.entry(test.2.to_unresolved().to_string()).or_default();
            (!alike.contains(test)).then(|| alike.push(test.clone())).is_some()
        };
        let distinct = own_tests.into_iter().filter(is_new);
        let by_key = grouped(distinct.map(|(operator, key, value)| ((operator, key), value)));
        let own = by_key.into_iter().map(|((operator, key), values)| (operator, (key, one_or_many(values))));
        let common =
            self.common_tests.into_iter().map(|(operator, key, value)| (operator, (key, Some(value))));
        let tests = grouped(common.chain(own));
        let is_tested = !tests.is_empty();
        let condition = object(tests.into_iter().map(|(operator, keys)| (operator, Some(object(keys)))));
        let body = [
            ("Effect", Some(Token::new("Allow"))),
            ("Principal", Principal::lower(vec![self.principal])),
            ("Action", one_or_many(self.actions)),
            ("Resource", Some(self.resource)),
            ("Condition", is_tested.then_some(condition)),
        ];
        let sid = needs_sid.then(|| Token::new(statement_id(&object(body.clone()))));
        object([("Sid", sid)].into_iter().chain(body))
    }
}

fn statement_id(statement: &Token<Json>) -> String {
    format!("Allow{}", digest(&statement.to_unresolved().to_string()))
}
