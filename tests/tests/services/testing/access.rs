//! Who may call what. The step `connection-policies` holds these assertions to an independent simulator.

use formwork::Json;
use formwork::prelude::*;
use formwork::testing::{self, TestApp};
use formwork_aws::iam::{self, Role};
use formwork_aws::prelude::*;
use formwork_aws::{dynamodb, kms, lambda, s3, sns, sqs};

use super::failures;

fn policy(statements: Token<Json>) -> Token<Json> {
    json!({"Version": "2012-10-17", "Statement": statements})
}

fn allow(action: &str, resource: impl IntoValue<Json> + Clone) -> Token<Json> {
    json!({"Effect": "Allow", "Action": action, "Resource": resource})
}

fn role(scope: &mut Scope, id: &str, statements: Token<Json>) -> Handle<Role> {
    let role = scope.add(id, Role::assumed_by("lambda.amazonaws.com"));
    scope
        .entry(&role)
        .set("Properties.Policies", json!([{"PolicyName": "Own", "PolicyDocument": policy(statements)}]));
    role
}

fn synth(stacks: impl IntoIterator<Item = Stack>) -> TestApp {
    testing::synth(App::new().stacks(stacks))
}

#[test]
fn a_function_has_the_access_of_its_role_across_stacks() {
    let (mut data, mut work) = (Stack::new("Data"), Stack::new("Work"));
    let jobs = data.add("Jobs", sqs::Queue::new());
    data.add("Other", sqs::Queue::new());
    data.add("Alerts", sns::Topic::new());
    let worker = work.rust_function("Worker", lambda::RustFunction::new("worker"));
    work.allow("Send", &worker, [jobs.allow_send()]);

    let app = synth([data, work]);
    let worker = app.resource::<lambda::Function>("Work/Worker");
    let [jobs, other] = ["Data/Jobs", "Data/Other"].map(|path| app.resource::<sqs::Queue>(path));
    worker
        .assert_may("sqs:SendMessage", jobs)
        .assert_may_not("sqs:Delete*", jobs)
        .assert_may_not("sqs:*", other);
    worker.assert_may_not("s3:*", "*");
    insta::assert_snapshot!(failures![
        worker.assert_may("sqs:SendMessage", other),
        worker.assert_may("sqs:Delete*", jobs),
        worker.assert_may_not("sqs:SendMessage", jobs),
        worker.assert_may_not("sqs:SendMessage", "*"),
        worker.assert_may_not("sqs:SendMesage", jobs),
        worker.assert_may_not("sqs:SendMessage", app.resource::<sns::Topic>("Data/Alerts")),
        other.assert_may_not("sqs:SendMessage", jobs),
    ]);
}

#[test]
fn a_resource_s_policy_allows_and_any_denial_wins() {
    let mut stack = Stack::new("Main");
    let jobs = stack.add("Jobs", sqs::Queue::new());
    let guest = role(&mut stack, "Guest", json!([allow("sns:ListTopics", "*")]));
    role(&mut stack, "Admin", json!([allow("sqs:*", "*")]));
    role(&mut stack, "Stranger", json!([allow("sns:ListTopics", "*")]));
    let statements = json!([
        {"Effect": "Allow", "Principal": {"AWS": guest.arn()}, "Action": "sqs:SendMessage", "Resource": jobs.arn()},
        {"Effect": "Deny", "Principal": {"AWS": pseudo::account_id()}, "Action": "sqs:PurgeQueue", "Resource": jobs.arn()},
        {"Effect": "Deny", "Principal": "*", "Action": "sqs:*", "Resource": jobs.arn(),
            "Condition": {"Bool": {"aws:SecureTransport": false}}},
    ]);
    stack.add("Policy", sqs::QueuePolicy::new().queues([&jobs]).policy_document(policy(statements)));

    let app = synth([stack]);
    let jobs = app.resource::<sqs::Queue>("Main/Jobs");
    let [guest, admin, stranger] =
        ["Main/Guest", "Main/Admin", "Main/Stranger"].map(|it| app.resource::<Role>(it));
    guest.assert_may("sqs:SendMessage", jobs);
    stranger.assert_may_not("sqs:*", jobs);
    admin.assert_may("sqs:DeleteQueue", jobs).assert_may_not("sqs:PurgeQueue", jobs);
    admin.given("aws:SecureTransport", "false").assert_may_not("sqs:*", jobs);
    insta::assert_snapshot!(failures![
        guest.assert_may_not("sqs:SendMessage", jobs),
        admin.assert_may("sqs:PurgeQueue", jobs),
        stranger.assert_may("sqs:SendMessage", jobs),
    ]);
}

#[test]
fn what_cannot_be_told_fails_both_ways() {
    let mut stack = Stack::new("Main");
    let files = stack.add("Files", s3::Bucket::new());
    let orders = stack.add("Orders", dynamodb::Table::keyed_by("id", dynamodb::table::AttributeType::S));
    let chosen = stack.parameter("Queue", Parameter::string());
    stack.add("Jobs", sqs::Queue::new());
    let statements = json!([
        allow("s3:GetObject", text!("{}/public/*", files.arn())),
        {"Effect": "Allow", "Action": "s3:ListBucket", "Resource": files.arn(),
            "Condition": {"StringLike": {"s3:prefix": "public/*"}}},
        allow("dynamodb:Query", text!("{}/index/*", orders.arn())),
        allow("sqs:SendMessage", chosen),
    ]);
    role(&mut stack, "Reader", statements);
    role(&mut stack, "Indexer", json!([allow("dynamodb:Query", "arn:aws:dynamodb:*:*:table/*/index/*")]));
    let trusted = || Role::assumed_by("lambda.amazonaws.com");
    stack.add("Managed", trusted().managed_policy_arns([iam::aws_managed_policy("AmazonS3ReadOnlyAccess")]));
    stack.add("Foreign", trusted().managed_policy_arns(["arn:aws:iam::111111111111:policy/ours"]));

    let app = synth([stack]);
    let [reader, managed, foreign] =
        ["Main/Reader", "Main/Managed", "Main/Foreign"].map(|it| app.resource::<Role>(it));
    let files = app.resource::<s3::Bucket>("Main/Files");
    let orders = app.resource::<dynamodb::Table>("Main/Orders");
    reader
        .assert_may("s3:GetObject", files.within("/public/*"))
        .assert_may_not("s3:GetObject", files.within("/private/*"));
    reader
        .assert_may("dynamodb:Query", orders.within("/index/ByDate"))
        .assert_may_not("dynamodb:Query", orders.within(""));
    reader.given("s3:prefix", "public/a").assert_may("s3:ListBucket", files);
    reader.given("s3:prefix", "private/").assert_may_not("s3:ListBucket", files);
    managed.assert_may_not("s3:PutObject", files);
    insta::assert_snapshot!(failures![
        reader.assert_may("s3:GetObject", files),
        reader.assert_may_not("s3:GetObject", files),
        reader.assert_may("s3:ListBucket", files),
        reader.assert_may_not("dynamodb:Query", orders),
        app.resource::<Role>("Main/Indexer").assert_may_not("dynamodb:Query", orders),
        reader.assert_may_not("sqs:SendMessage", app.resource::<sqs::Queue>("Main/Jobs")),
        managed.assert_may_not("s3:GetObject", files),
        foreign.assert_may_not("s3:PutObject", files),
    ]);
}

#[test]
fn a_key_a_boundary_another_account_and_a_role_must_each_agree() {
    let mut home = Stack::new("Home").account("111111111111").region("eu-west-1");
    let mut far = Stack::new("Far").account("222222222222").region("eu-west-1");
    let mut anywhere = Stack::new("Anywhere");
    let key = home.add("Key", kms::Key::new());
    home.add("Sealed", sqs::Queue::new().kms_master_key_id(&key));
    home.add("Plain", sqs::Queue::new());
    let all = || json!([allow("sqs:*", "*"), allow("sts:AssumeRole", "*")]);
    let sender = role(&mut home, "Sender", all());
    role(&mut home, "Owner", json!([allow("sqs:*", "*"), allow("kms:*", key.arn())]));
    role(&mut far, "Sender", all());
    role(&mut anywhere, "Sender", all());
    let limit = iam::ManagedPolicy::new().policy_document(policy(json!([allow("sqs:Get*", "*")])));
    let limit = home.add("Limit", limit);
    let limited = role(&mut home, "Limited", all());
    home.entry(&limited).set("Properties.PermissionsBoundary", limit.reference());
    let trust = json!([{"Effect": "Allow", "Principal": {"AWS": sender.arn()}, "Action": "sts:AssumeRole"}]);
    home.add("Deployer", Role::new().assume_role_policy_document(policy(trust)));

    let app = synth([home, far, anywhere]);
    let role = |path| app.resource::<Role>(path);
    let [sealed, plain] = ["Home/Sealed", "Home/Plain"].map(|path| app.resource::<sqs::Queue>(path));
    role("Home/Owner").assert_may("sqs:SendMessage", sealed);
    role("Home/Sender")
        .assert_may("sqs:SendMessage", plain)
        .assert_may("sts:AssumeRole", role("Home/Deployer"));
    role("Home/Limited").assert_may("sqs:GetQueueUrl", plain).assert_may_not("sqs:SendMessage", plain);
    role("Far/Sender").assert_may_not("sqs:SendMessage", plain);
    role("Home/Sender").assert_may_not("sts:AssumeRole", role("Home/Owner"));
    insta::assert_snapshot!(failures![
        role("Home/Sender").assert_may("sqs:SendMessage", sealed),
        role("Home/Sender").assert_may_not("sqs:SendMessage", sealed),
        role("Home/Limited").assert_may("sqs:SendMessage", plain),
        role("Far/Sender").assert_may("sqs:SendMessage", plain),
        role("Anywhere/Sender").assert_may("sqs:SendMessage", plain),
        role("Home/Sender").assert_may("sts:AssumeRole", role("Home/Owner")),
    ]);
}

#[test]
fn a_service_is_judged_for_its_source() {
    let mut stack = Stack::new("Main");
    let [placed, _] = ["Placed", "Other"].map(|id| stack.add(id, sns::Topic::new()));
    let worker = stack.rust_function("Worker", lambda::RustFunction::new("worker"));
    stack.connect("Feed", &placed, &worker);
    let of_organization =
        lambda::Permission::new().function_name(&worker.function).action("lambda:GetFunction");
    stack.add("Colleagues", of_organization.principal("*").principal_org_id("o-a1b2c3d4e5"));

    let app = synth([stack]);
    let worker = app.resource::<lambda::Function>("Main/Worker");
    let [placed, other] = ["Main/Placed", "Main/Other"]
        .map(|path| app.resource::<sns::Topic>(path).through("sns.amazonaws.com"));
    placed.assert_may("lambda:InvokeFunction", worker);
    other.assert_may_not("lambda:InvokeFunction", worker);
    insta::assert_snapshot!(failures![
        other.assert_may("lambda:InvokeFunction", worker),
        worker.assert_may("lambda:GetFunction", worker),
        other.assert_may_not("sns:Publish", app.resource::<sns::Topic>("Main/Placed")),
    ]);
}

/// Long policies are indexed, and one evaluation serves every question.
#[test]
fn the_one_queue_or_topic_that_a_long_policy_leaves_out_is_found_from_any_thread() {
    const LEFT_OUT: usize = 13;
    let mut stack = Stack::new("Main");
    let inbox = stack.add("Inbox", sqs::Queue::new());
    let queues = Vec::from_iter((0..20).map(|it| stack.add(format!("Queue{it}"), sqs::Queue::new())));
    let topics = Vec::from_iter((0..20).map(|it| stack.add(format!("Topic{it}"), sns::Topic::new())));
    let granted = || (0..20).filter(|it| *it != LEFT_OUT);
    let statements = Vec::from_iter(granted().map(|it| allow("sqs:*", queues[it].arn())));
    let worker = role(&mut stack, "Worker", json!(statements));
    let worker = stack.add("Function", Untyped::of::<lambda::Function>(json!({
        "Role": worker.arn(), "Runtime": "python3.13", "Handler": "index.handler", "Code": {"ZipFile": "pass"},
    })));
    let sources = Vec::from_iter(granted().map(|it| topics[it].reference()));
    let admitted = policy(json!([{
        "Effect": "Allow", "Principal": {"Service": "sns.amazonaws.com"}, "Action": "sqs:SendMessage",
        "Resource": inbox.arn(), "Condition": {"ArnLike": {"aws:SourceArn": sources}},
    }]));
    stack.add("Policy", sqs::QueuePolicy::new().queues([&inbox]).policy_document(admitted));
    for (it, (queue, topic)) in queues.iter().zip(&topics).enumerate() {
        let mapping = lambda::EventSourceMapping::new().function_name(&worker).event_source_arn(queue);
        stack.add(format!("Drain{it}"), mapping);
        let subscription = sns::Subscription::new().topic_arn(topic).protocol("sqs").endpoint(inbox.arn());
        stack.add(format!("Feed{it}"), subscription);
    }

    let app = synth([stack]);
    assert_eq!(app.warnings().len(), 2, "{:?}", app.warnings());
    app.assert_warning(Check::MISSING_PERMISSION, &format!("Main/Drain{LEFT_OUT}"));
    app.assert_warning(Check::MISSING_PERMISSION, &format!("Main/Feed{LEFT_OUT}"));
    let ask = |it: usize| {
        let worker = app.resource::<Role>("Main/Worker");
        let queue = app.resource::<sqs::Queue>(&format!("Main/Queue{it}"));
        match it {
            LEFT_OUT => worker.assert_may_not("sqs:ReceiveMessage", queue),
            _ => worker.assert_may("sqs:ReceiveMessage", queue),
        };
    };
    std::thread::scope(|threads| (0..20).for_each(|it| _ = threads.spawn(move || ask(it))));
}
