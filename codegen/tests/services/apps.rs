//! What only an app has: accounts, nested stacks, and values that a typed helper has judged.

use formwork::prelude::*;
use formwork::{Json, Severity};

fn warnings(stacks: impl IntoIterator<Item = Stack>) -> Vec<&'static str> {
    let assembly = App::new().stacks(stacks).synth().unwrap();
    assembly.warnings().iter().filter_map(|warning| Some(warning.check()?.name())).collect()
}

fn policy(statement: Token<Json>) -> Token<Json> {
    json!({"Version": "2012-10-17", "Statement": [statement]})
}

/// A pipe whose role may send to anything.
fn pipe(scope: &mut Scope, target: &str) {
    let trust = json!({"Effect": "Allow", "Principal": {"Service": "pipes.amazonaws.com"}, "Action": "sts:AssumeRole"});
    let send = policy(json!({"Effect": "Allow", "Action": "sqs:SendMessage", "Resource": "*"}));
    let properties = json!({
        "AssumeRolePolicyDocument": policy(trust),
        "Policies": [{"PolicyName": "send", "PolicyDocument": send}],
    });
    let role = scope.add("Role", Untyped::new("AWS::IAM::Role", properties));
    let role = text!("arn:aws:iam::{}:role/{}", pseudo::account_id(), role.reference());
    scope.add("Pipe", Untyped::new("AWS::Pipes::Pipe", json!({"RoleArn": role, "Target": target})));
}

#[test]
fn across_accounts_both_sides_must_allow() {
    let app = |account: &str, admitted: &str| {
        let mut data = Stack::new("Data").account("111111111111").region("eu-west-1");
        let queue = data.add("Jobs", Untyped::new("AWS::SQS::Queue", json!({"QueueName": "jobs"})));
        let admit =
            json!({"Effect": "Allow", "Principal": {"AWS": admitted}, "Action": "sqs:*", "Resource": "*"});
        let properties = json!({"Queues": [queue.reference()], "PolicyDocument": policy(admit)});
        data.nested_stack("Inner").add("Policy", Untyped::new("AWS::SQS::QueuePolicy", properties));
        let mut work = Stack::new("Work").account(account).region("eu-west-1");
        pipe(&mut work, "arn:aws:sqs:eu-west-1:111111111111:jobs");
        warnings([data, work])
    };
    assert_eq!(app("222222222222", "333333333333"), ["missing-permission"]);
    assert!(app("222222222222", "222222222222").is_empty());
    assert!(app("111111111111", "333333333333").is_empty());
}

#[test]
fn what_a_helper_has_judged_is_not_reported_again() {
    const OWN: Check = Check::new("own", Severity::Warning);
    let holding = |action: Token<String>| {
        let mut stack = Stack::new("Main");
        let document = policy(json!({"Effect": "Allow", "Action": action, "Resource": "*"}));
        stack.add("Policy", Untyped::new("AWS::IAM::ManagedPolicy", json!({"PolicyDocument": document})));
        warnings([stack])
    };
    let action = || Token::<String>::new("s3:Teleport");
    assert_eq!(holding(action()), ["unlisted-action"]);
    assert_eq!(holding(action().flag(OWN, "it is new", "wait")), ["own"]);
    assert!(holding(action().unchecked()).is_empty());
}
