//! The resource's side of a grant: its one policy, wherever its type keeps that.

use formwork::{Deferred, Json, Token, json};

use super::permit::{Permit, members};
use super::{Any, OUT_OF_REACH, SOURCE_NOT_NAMED, ServicePrincipal, account_of, sole_referent, wait_for};
use crate::iam::grant::digest;
use crate::iam::{PolicyDocument, Principal, Statement, grouped, object, one_or_many};

/// Tells an identity from the others of its account. Its ARN would make the two stacks need each other.
const GRANTEE_TAG: &str = "formwork:grantee";
const VERSION: &str = "2012-10-17";

pub(super) struct Admission {
    pub who: Who,
    pub permit: Permit,
    pub waiter: Option<Any>,
}

pub(super) enum Who {
    Service(ServicePrincipal),
    Identity(Any),
    /// Whoever deploys this resource.
    AccountOf(Any),
}

/// Each type that holds the policy of another: the owner's type, its own, the property that names the owner, and the
/// one with the policy.
const HOLDERS: [(&str, &str, &str, &str); 7] = [
    ("AWS::Kinesis::Stream", "AWS::Kinesis::ResourcePolicy", "ResourceArn", "ResourcePolicy"),
    ("AWS::S3::Bucket", "AWS::S3::BucketPolicy", "Bucket", "PolicyDocument"),
    ("AWS::SNS::Topic", "AWS::SNS::TopicInlinePolicy", "TopicArn", "PolicyDocument"),
    ("AWS::SNS::Topic", "AWS::SNS::TopicPolicy", "Topics", "PolicyDocument"),
    ("AWS::SQS::Queue", "AWS::SQS::QueueInlinePolicy", "Queue", "PolicyDocument"),
    ("AWS::SQS::Queue", "AWS::SQS::QueuePolicy", "Queues", "PolicyDocument"),
    ("AWS::SecretsManager::Secret", "AWS::SecretsManager::ResourcePolicy", "SecretId", "ResourcePolicy"),
];

/// Each type that holds its own policy, and so cannot name itself in it.
const OWN_POLICIES: [(&str, &str); 3] = [
    ("AWS::DynamoDB::Table", "ResourcePolicy.PolicyDocument"),
    ("AWS::ECR::Repository", "RepositoryPolicyText"),
    ("AWS::KMS::Key", "KeyPolicy"),
];

pub(super) fn admit(app: &mut Deferred<'_>, owner: &Any, admission: Admission) {
    let owner = owner.clone();
    let is_stream =
        admission.permit.resource.to_unresolved() == owner.get_att::<String>("StreamArn").to_unresolved();
    match app.type_name(&owner) {
        #[cfg(feature = "lambda")]
        Some("AWS::Lambda::Alias" | "AWS::Lambda::Function") => add_permissions(app, &owner, &admission),
        Some("AWS::DynamoDB::Table") if is_stream => {
            write_own(app, &owner, "StreamSpecification.ResourcePolicy.PolicyDocument", vec![admission]);
        }
        _ => app.gather(app.path(&owner), admission, move |app, admissions| write(app, &owner, admissions)),
    }
}

/// Lets the account of `subscriber` subscribe to a topic.
pub(crate) fn admit_subscriber(app: &mut Deferred<'_>, topic: &Any, subscriber: &Any) {
    let permit = Permit {
        actions: vec![Token::new("sns:Subscribe")],
        resource: topic.reference().cast(),
        condition: None,
    };
    admit(app, topic, Admission { who: Who::AccountOf(subscriber.clone()), permit, waiter: None });
}

/// Whether a property of `user` refers to `resource`.
pub(super) fn names(app: &Deferred<'_>, user: &Any, property: &str, resource: &Any) -> bool {
    let referents = app.property(user, property).map(|value| app.referents(&value)).unwrap_or_default();
    referents.iter().any(|referent| referent.reference() == resource.reference())
}

fn write(app: &mut Deferred<'_>, owner: &Any, mut admissions: Vec<Admission>) {
    let type_name = app.type_name(owner).unwrap_or_default().to_owned();
    if let Some((_, property)) = OWN_POLICIES.into_iter().find(|(known, _)| *known == type_name) {
        return write_own(app, owner, property, admissions);
    }
    #[cfg(feature = "events")]
    if type_name == "AWS::Events::EventBus" {
        return add_bus_policies(app, owner, &admissions);
    }
    let rows: Vec<_> = HOLDERS.into_iter().filter(|row| row.0 == type_name).collect();
    let written = rows.iter().find_map(|&(_, holder_type, list, property)| {
        let users = app.users(owner, holder_type);
        Some((users.into_iter().find(|user| names(app, user, list, owner))?, property))
    });
    if written.is_none() && type_name == "AWS::SNS::Topic" {
        admissions.extend(alarms_of(app, owner));
    }
    let mut statements = statements(app, owner, written.as_ref().map(|(holder, _)| holder), &admissions);
    let made = || Some((add_holder(app, owner, &mut statements)?, rows.first()?.3));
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
    let mut waiters: Vec<_> = admissions.into_iter().filter_map(|admission| admission.waiter).collect();
    waiters.dedup_by_key(|waiter| app.path(waiter));
    waiters.iter().for_each(|waiter| wait_for(app, waiter, &holder));
}

/// A topic's first policy takes the place of the default one, on which alarms that were wired by hand rely.
fn alarms_of(app: &mut Deferred<'_>, topic: &Any) -> Vec<Admission> {
    let mut alarms = ["AWS::CloudWatch::Alarm", "AWS::CloudWatch::CompositeAlarm"]
        .map(|alarm| app.users(topic, alarm))
        .concat();
    let lists = ["AlarmActions", "InsufficientDataActions", "OKActions"];
    alarms.retain(|alarm| lists.iter().any(|list| names(app, alarm, list, topic)));
    let permit = Permit {
        actions: vec![Token::new("sns:Publish")],
        resource: topic.reference().cast(),
        condition: None,
    };
    let admission = |alarm: Any| {
        let service =
            ServicePrincipal::acting_for("cloudwatch.amazonaws.com", alarm.get_att::<String>("Arn"));
        Admission { who: Who::Service(service), permit: permit.clone(), waiter: None }
    };
    alarms.into_iter().map(admission).collect()
}

/// Adds the resource for the owner's policy, with the first of the statements.
#[cfg_attr(not(feature = "full"), allow(unused, reason = "each type is behind its feature"))]
fn add_holder(app: &mut Deferred<'_>, owner: &Any, statements: &mut Vec<Token<Json>>) -> Option<Any> {
    // A policy may not be empty, so it takes the condition of its first statement. That must be one that always holds.
    let conditions = |statement: &Token<Json>| -> Vec<_> {
        let all = app.referents(statement).into_iter().filter_map(|referent| app.condition(&referent));
        all.filter(|condition| app.condition(owner).as_ref() != Some(condition)).collect()
    };
    statements.sort_by_cached_key(|statement| conditions(statement).len());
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
    let (id, document) = (owner.reference(), PolicyDocument { statements: vec![statements.remove(0)] });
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
            let id = format!("Allow{}", digest(&statement.to_unresolved().to_string()));
            let policy =
                crate::events::EventBusPolicy::new().event_bus_name(bus.reference()).statement_id(&id);
            app.get_or_add(bus, &id, policy.statement(statement));
        }
    }
}

/// A permission is a resource of its own, so it can stand beside its source where the function cannot see that.
#[cfg(feature = "lambda")]
fn add_permissions(app: &mut Deferred<'_>, function: &Any, Admission { who, permit, waiter }: &Admission) {
    let arn = match app.type_name(function) {
        Some("AWS::Lambda::Alias") => function.reference(),
        _ => function.get_att("Arn"),
    };
    // `allow_invoke` also names the versions, for which a permission has no pattern.
    if permit.resource.to_unresolved() == formwork::text!("{arn}:*").to_unresolved() {
        return;
    }
    if permit.condition.is_some() || permit.resource.to_unresolved() != arn.to_unresolved() {
        let cause =
            format!("a permission on `{}` takes only its plain ARN and no condition", app.path(function));
        return app.report(OUT_OF_REACH, cause, "none was added: add a `lambda::Permission` yourself");
    }
    let (permission, mut home) = (crate::lambda::Permission::new().function_name(&arn), function.clone());
    let (permission, caller) = match who {
        Who::Identity(identity) | Who::AccountOf(identity) => {
            let account = account_of(app, identity);
            (permission.principal(&account), account.to_unresolved().to_string())
        }
        Who::Service(service) => {
            let mut source = Some(service.source.clone());
            if !app.may_add_beside(function, &service.source) {
                match sole_referent(app, &service.source)
                    .filter(|near| super::share_environment(app, near, function))
                {
                    Some(near) => home = near,
                    None => source = widened(app, function, service),
                }
            }
            let account =
                (source.is_none() || service.needs_account(app)).then(|| service.account(app, function));
            let permission = permission.principal(&service.name).source_account(account);
            (
                permission.source_arn(source.map(Token::cast::<String>)),
                format!("{} {}", service.name, service.source.to_unresolved()),
            )
        }
    };
    for action in &permit.actions {
        let id = format!(
            "Permission{}",
            digest(&format!("{} {caller} {}", arn.to_unresolved(), action.to_unresolved()))
        );
        let added = app.get_or_add(&home, &id, permission.clone().action(action.clone().cast::<String>()));
        waiter.iter().for_each(|waiter| wait_for(app, waiter, &Any::from(&added)));
    }
}

/// What stands for a source that the policy cannot refer to: its ARN by name, or else nothing.
fn widened(app: &mut Deferred<'_>, owner: &Any, service: &ServicePrincipal) -> Option<Token<Json>> {
    let by_name = service.source_by_name(app);
    // A key opens nothing by itself, and a topic admits its account's alarms by default.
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
type Test = (String, String, Token<Json>);

fn test(operator: &str, key: &str, value: Token<Json>) -> Test {
    (operator.to_owned(), key.to_owned(), value)
}

/// The principal, the test that singles out this caller, and any other test. `holder` is `None` for a new resource.
fn caller(
    app: &mut Deferred<'_>,
    owner: &Any,
    holder: Option<&Any>,
    who: &Who,
) -> (Principal, Option<Test>, Option<Test>) {
    let service = match who {
        Who::Service(service) => service,
        Who::AccountOf(resource) => return (Principal::account(account_of(app, resource)), None, None),
        Who::Identity(identity) => {
            // A group has no tags, and is left to its account.
            let tagged = (app.type_name(identity) != Some("AWS::IAM::Group")).then(|| {
                let mark = digest(&app.path(identity));
                app.append(identity, "Tags", json!({ "Key": GRANTEE_TAG, "Value": &mark }));
                test("StringEquals", &format!("aws:PrincipalTag/{GRANTEE_TAG}"), Token::new(mark))
            });
            return (Principal::account(account_of(app, identity)), tagged, None);
        }
    };
    let principal = Principal::service(&service.name);
    let (is_key, is_topic) =
        ["AWS::KMS::Key", "AWS::SNS::Topic"].map(|known| app.type_name(owner) == Some(known)).into();
    // A key outlives and underlies other stacks, so it gets no new dependency on one.
    let is_far = |app: &Deferred<'_>| {
        app.referents(&service.source).iter().any(|at| app.template(at) != app.template(owner))
    };
    let source = match holder {
        // EventBridge gives a key no source but its account, as aws-cdk-lib has it.
        _ if is_key && service.name == "events.amazonaws.com" => None,
        _ if is_key && is_far(app) => widened(app, owner, service),
        Some(holder) if app.may_refer(holder, &service.source) => Some(service.source.clone()),
        None if app.may_add_beside(owner, &service.source) => Some(service.source.clone()),
        _ => widened(app, owner, service),
    };
    if is_topic && service.name == "events.amazonaws.com" {
        let cause = "EventBridge does not support conditions in the policy of a topic";
        app.report(OUT_OF_REACH, cause, "`connect` the rule to the topic, which gives it a role");
    }
    let account =
        (source.is_none() || service.needs_account(app)).then(|| service.account(app, owner).cast());
    let account = account.map(|account| test("StringEquals", "aws:SourceAccount", account));
    (principal, source.map(|source| test("ArnLike", "aws:SourceArn", source)), account)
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
        let (principal, own, other) = caller(app, owner, holder, who);
        let mut tests = Vec::from_iter(other);
        // An identity's own policy has the user's condition.
        let condition = permit.condition.as_ref().filter(|_| matches!(who, Who::Service(_)));
        for (operator, keys) in condition.and_then(members).unwrap_or_default() {
            tests.extend(
                members(&keys).into_iter().flatten().map(|(key, value)| (operator.clone(), key, value)),
            );
        }
        let (subject, value) = own.map(|(operator, key, value)| ((operator, key), value)).unzip();
        let referents = value.iter().flat_map(|value| app.referents(value));
        let conditions: Vec<_> = referents.filter_map(|referent| app.condition(&referent)).collect();
        rows.push((
            (principal, permit.actions.clone(), permit.resource.clone(), tests, subject, conditions),
            value,
        ));
    }
    let statement = |((principal, actions, resource, mut tests, subject, _), values): (
        (_, _, _, Vec<Test>, Option<_>, _),
        Vec<_>,
    )| {
        let values = grouped(values.into_iter().flatten().map(|value| (value, ())))
            .into_iter()
            .map(|(value, _)| value);
        tests.extend(
            subject.zip(one_or_many(values.collect())).map(|((operator, key), value)| (operator, key, value)),
        );
        let tests = grouped(tests.into_iter().map(|(operator, key, value)| (operator, (key, Some(value)))));
        let is_tested = !tests.is_empty();
        let condition = object(tests.into_iter().map(|(operator, keys)| (operator, Some(object(keys)))));
        object([
            ("Effect", Some(Token::new("Allow"))),
            ("Principal", Principal::lower(vec![principal])),
            ("Action", one_or_many(actions)),
            ("Resource", Some(resource)),
            ("Condition", is_tested.then_some(condition)),
        ])
    };
    grouped(rows).into_iter().map(statement).collect()
}
