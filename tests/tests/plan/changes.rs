use formwork::plan::{Action, PropertyEffect};
use serde_json::{Value, json};

use crate::support::*;

#[test]
fn a_plan_reads_well() {
    let before = main_stack([
        resource("Main/Jobs", QUEUE, json!({"VisibilityTimeout": 30})),
        resource("Main/News", TOPIC, json!({"TopicName": "news"})),
        setting("Main/Address", reference("Main/News")),
        resource("Main/Gone", TOPIC, json!({})),
    ]);
    let after = main_stack([
        resource("Main/Jobs", QUEUE, json!({"VisibilityTimeout": 60, "DelaySeconds": 5})),
        resource("Main/News", TOPIC, json!({"TopicName": "events"})),
        setting("Main/Address", reference("Main/News")),
        resource("Main/Files", BUCKET, json!({"BucketName": "files"})),
    ]);
    let expected = r#"Main
  ~ Main/Address (AWS::SSM::Parameter) changed in place
      Value: ${Main/News}, as `Main/News` is replaced
  + Main/Files (AWS::S3::Bucket) added
      BucketName: "files"
  - Main/Gone (AWS::SNS::Topic) removed
  ~ Main/Jobs (AWS::SQS::Queue) changed in place
      DelaySeconds: (none) -> 5
      VisibilityTimeout: 30 -> 60
  ! Main/News (AWS::SNS::Topic) replaced
      TopicName: "news" -> "events"  [replaces]

Resources: 1 to add, 2 to change, 1 to replace, 1 to remove. No hazards.
"#;
    assert_eq!(plan(&before, &after).to_string(), expected);
}

#[test]
fn replacement_cascades_through_stacks_and_nested_stacks_on_every_route() {
    for strength in ["strong", "both", "weak", "both-ssm", "weak-ssm"] {
        let revision = |name: &str| {
            let named_after =
                |path| json!({"TopicName": call("concat", json!([att(path, "TopicName"), "-next"]))});
            app(
                &["A", "B"],
                [
                    json!(["nested", "A/Inner"]),
                    json!(["nested", "B/Inner"]),
                    resource("A/Inner/First", TOPIC, json!({"TopicName": name})),
                    resource("B/Second", TOPIC, named_after("A/Inner/First")),
                    resource("B/Inner/Third", TOPIC, named_after("B/Second")),
                    json!(["consume", "B", strength]),
                ],
            )
        };
        let plan = plan(&revision("one"), &revision("two"));
        let third = change(&plan, "B/Inner/Third");
        assert_eq!((third.action, third.certain), (Action::Replace, true), "{strength}: {plan}");
        assert_eq!(third.properties[0].cause.as_deref(), Some("`B/Second` is replaced"));
    }
}

#[test]
fn a_change_of_route_alone_changes_no_resource() {
    let revision = |strength: &str| {
        let servers = call("listAtt", json!(["P/Zone", "NameServers"]));
        app(
            &["P", "C"],
            [
                resource("P/Zone", "AWS::Route53::HostedZone", json!({"Name": "example.com"})),
                resource("C/Named", TOPIC, json!({"TopicName": call("select", json!([0, servers]))})),
                json!(["consume", "C", strength]),
            ],
        )
    };
    for strength in ["both", "both-ssm"] {
        let plan = plan(&revision("strong"), &revision(strength));
        assert!(plan.changes().iter().all(|change| change.action == Action::Add), "{plan}");
    }
}

#[test]
fn where_the_schema_says_maybe_so_does_the_plan_and_its_cascade() {
    let revision = |tenancy: &str| {
        main_stack([
            resource(
                "Main/Host",
                "AWS::EC2::Instance",
                json!({"ImageId": "ami-12345678", "Tenancy": tenancy}),
            ),
            resource("Main/Named", TOPIC, json!({"TopicName": reference("Main/Host")})),
        ])
    };
    let plan = plan(&revision("dedicated"), &revision("host"));
    for path in ["Main/Host", "Main/Named"] {
        let change = change(&plan, path);
        assert_eq!((change.action, change.certain), (Action::Replace, false));
        assert_eq!(change.properties[0].effect, PropertyEffect::MayReplace);
    }
    assert_says(&plan, "Main/Host (AWS::EC2::Instance) may be replaced");
}

#[test]
fn a_create_only_path_inside_a_property_is_found_from_above_and_below() {
    let work = Work::deployed(&main_stack([resource(
        "Main/Thing",
        "Acme::Db::Thing",
        json!({"Rules": [{"Name": "a", "Note": "x"}]}),
    )]));
    work.edit("old/formwork.json", |record| {
        record["types"]["Acme::Db::Thing"] = json!({"create_only": ["Rules/*/Name"]})
    });
    let action = |properties: Value| {
        change(&work.plan(&main_stack([resource("Main/Thing", "Acme::Db::Thing", properties)])), "Main/Thing")
            .action
    };
    assert_eq!(action(json!({"Rules": [{"Name": "a", "Note": "y"}]})), Action::Update);
    assert_eq!(action(json!({"Rules": [{"Name": "a", "Note": "x"}, {"Note": "z"}]})), Action::Update);
    assert_eq!(action(json!({"Rules": [{"Name": "b", "Note": "x"}]})), Action::Replace);
    assert_eq!(action(json!({})), Action::Replace);
}

#[test]
fn a_new_default_of_a_parameter_may_replace() {
    let revision = |default: &str| {
        main_stack([
            json!(["parameter", "Main/Name", {"Type": "String", "Default": default}]),
            resource("Main/Files", BUCKET, json!({"BucketName": reference("Main/Name")})),
        ])
    };
    let plan = plan(&revision("one"), &revision("two"));
    assert_says(&plan, "BucketName: ${Name}, as the default of the parameter `Name` changes  [may replace]");
    assert_eq!(hazard_ids(&plan), ["stateful-replaced:Main/Files"]);
}

#[test]
fn an_inserted_item_is_one_change() {
    let revision = |keys: &[&str]| {
        let tags: Vec<_> = keys.iter().map(|key| json!({"Key": key, "Value": "v"})).collect();
        main_stack([resource("Main/Jobs", QUEUE, json!({"Tags": tags}))])
    };
    let plan = plan(&revision(&["a", "c", "d"]), &revision(&["a", "b", "c", "d"]));
    let paths: Vec<_> = change(&plan, "Main/Jobs").properties.iter().map(|property| &property.path).collect();
    assert_eq!(paths, ["Tags[1]"]);
}

#[test]
fn policies_and_rules_stand_apart() {
    let revision = |action: &str, port: u16, delay: u16| {
        let statement =
            |action| json!({"Effect": "Allow", "Action": action, "Resource": att("Main/Jobs", "Arn")});
        let document =
            json!({"Version": "2012-10-17", "Statement": [statement("sqs:GetQueueUrl"), statement(action)]});
        let rule = json!({"IpProtocol": "tcp", "FromPort": port, "ToPort": port, "CidrIp": "0.0.0.0/0"});
        main_stack([
            resource("Main/Jobs", QUEUE, json!({"DelaySeconds": delay})),
            resource("Main/Policy", "AWS::IAM::ManagedPolicy", json!({"PolicyDocument": document})),
            resource(
                "Main/Web",
                "AWS::EC2::SecurityGroup",
                json!({"GroupDescription": "web", "SecurityGroupIngress": [rule]}),
            ),
        ])
    };
    let before = revision("sqs:SendMessage", 443, 1);
    let expected = r#"Security
  Main/Policy
    - PolicyDocument: {Action: "sqs:SendMessage", Effect: "Allow", Resource: ${Main/Jobs.Arn}}
    + PolicyDocument: {Action: "sqs:*", Effect: "Allow", Resource: ${Main/Jobs.Arn}}
  Main/Web
    - SecurityGroupIngress: {CidrIp: "0.0.0.0/0", FromPort: 443, IpProtocol: "tcp", ToPort: 443}
    + SecurityGroupIngress: {CidrIp: "0.0.0.0/0", FromPort: 22, IpProtocol: "tcp", ToPort: 22}

"#;
    assert_says(plan(&before, &revision("sqs:*", 22, 1)), expected);
    assert!(plan(&before, &revision("sqs:SendMessage", 443, 2)).security().is_empty());
}

#[test]
fn text_from_a_template_cannot_drive_the_terminal() {
    let plan = plan(&main_stack([]), &main_stack([setting("Main/Odd", json!("a\u{1b}[2J\nNo hazards."))]));
    assert_says(&plan, r#"Value: "a\u{1b}[2J\nNo hazards.""#);
}

#[test]
fn a_cascade_as_long_as_the_app_needs_no_deep_recursion() {
    let revision = |name: &str| {
        let link = |index: usize| {
            let value = if index == 0 { json!(name) } else { reference(&format!("Main/T{}", index - 1)) };
            resource(&format!("Main/T{index}"), TOPIC, json!({"TopicName": value}))
        };
        main_stack((0..450).rev().map(link))
    };
    let plan = plan(&revision("one"), &revision("two"));
    assert_eq!(plan.changes().iter().filter(|change| change.action == Action::Replace).count(), 450);
}
