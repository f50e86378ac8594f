use formwork::prelude::*;
use formwork::{Enum, Json, Map, Prop, Property, Resource};
use formwork_aws::{ec2, iam, lambda, rds, s3, sqs};
use formwork_tests::synth::{accepted, assert_mentions, refused};

use crate::{condition, fires, holder, stack};

#[derive(Resource)]
#[formwork(type_name = "Acme::Test::Thing", write_only("Seed", "Parts/*/SeedName"))]
#[formwork(requires("Ratio", "Flag"), excludes("Size", "Ratio"), excludes("Ratio", "Size"))]
struct Thing {
    #[formwork(one_of(1, 3))]
    size: Prop<i64>,
    #[formwork(exclusive_min = 0, exclusive_max = 1)]
    ratio: Prop<f64>,
    flag: Prop<bool>,
    #[formwork(max = 5)]
    seed: Prop<i64>,
    #[formwork(min_length = 2, max_length = 3)]
    label: Prop<String>,
    #[formwork(pattern = r"^(a)\1$")]
    echo: Prop<String>,
    #[formwork(min_items = 1, max_items = 2, unique_items, items(max_length = 1))]
    letters: Prop<Vec<String>>,
    #[formwork(unique_keys("Host"))]
    parts: Prop<Vec<Part>>,
    #[formwork(key_pattern = "^[a-z]+$", max_items = 1, items(min = 0))]
    weights: Prop<Map<i64>>,
    target: Prop<Target>,
    colour: Prop<Colour>,
}

#[derive(Property)]
#[formwork(at_least_one_of("Host", "SeedName"))]
struct Part {
    host: Prop<String>,
    #[formwork(pattern = "^x")]
    seed_name: Prop<String>,
}

#[derive(Property)]
#[formwork(untagged)]
enum Target {
    Many(Token<Vec<Part>>),
    One(Token<Part>),
}

#[derive(Enum)]
#[formwork(ignore_case)]
enum Colour {
    Red,
}

#[track_caller]
fn of<R: Resource>(check: Check, wrong: Token<Json>, right: Token<Json>) -> String {
    fires(check, [wrong, right], |stack, properties| {
        condition(stack);
        stack.add("It", Untyped::of::<R>(properties));
    })
}

fn either(first: impl IntoValue<Json>, second: impl IntoValue<Json>) -> Token<Json> {
    Token::new(Condition::at(["Main", "On"]).then_else(first, second))
}

#[test]
fn types_are_read_as_cloudformation_coerces_them() {
    for (wrong, right) in [
        (json!({"Size": "three"}), json!({"Size": "3"})),
        (json!({"Size": 1.5}), json!({"Size": 1.0})),
        (json!({"Flag": "yes"}), json!({"Flag": "True"})),
        (json!({"Label": ["ab"]}), json!({"Label": 12})),
        (json!({"Label": null}), json!({"Label": NoValue})),
        (json!({"Letters": "a"}), json!({"Letters": ["a"]})),
        (json!({"Weights": "a"}), json!({"Weights": "{\"a\": 1}"})),
        (json!({"Target": 1}), json!({"Target": {"Host": "a"}})),
    ] {
        of::<Thing>(Check::WRONG_TYPE, wrong, right);
    }
}

#[test]
fn a_required_property_must_be_there_in_some_branch() {
    let text = of::<iam::Role>(Check::REQUIRED, json!({}), json!({"AssumeRolePolicyDocument": {}}));
    assert_mentions(&text, &["Main/It", "AssumeRolePolicyDocument"]);
    let tag = |value| json!({"Tags": [{"Key": "a", "Value": value}]});
    of::<sqs::Queue>(Check::REQUIRED, tag(either(NoValue, NoValue)), tag(either("b", NoValue)));
    of::<iam::Role>(
        Check::REQUIRED,
        json!({}),
        json!({"Fn::Transform": {"Name": "AWS::Include"}, "Path": "/"}),
    );
}

#[test]
fn an_override_that_deletes_a_required_property_is_found() {
    fires(Check::REQUIRED, ["Properties.AssumeRolePolicyDocument", "Properties.Path"], |stack, path| {
        let role = stack.add("Role", iam::Role::assumed_by("lambda.amazonaws.com"));
        stack.entry(&role).delete(path);
    });
}

#[test]
fn numbers_keep_to_their_range() {
    let text = fires(Check::RANGE, [901, 900], |stack, delay| {
        stack.nested_stack("Inner").add("Jobs", sqs::Queue::new().delay_seconds(delay));
    });
    assert_mentions(
        &text,
        &["`DelaySeconds` must be at least 0 and at most 900, not 901", "Main/Inner/Jobs"],
    );
    for (wrong, right) in [
        (json!({"Size": 2}), json!({"Size": 3})),
        (json!({"Ratio": 0, "Flag": true}), json!({"Ratio": 0.01, "Flag": true})),
        (json!({"Ratio": "1", "Flag": true}), json!({"Ratio": "0.99", "Flag": true})),
        (json!({"Weights": {"a": -1}}), json!({"Weights": {"a": 0}})),
        (json!({"Size": either(1, either(NoValue, 2))}), json!({"Size": either(1, either(NoValue, 3))})),
    ] {
        of::<Thing>(Check::RANGE, wrong, right);
    }
}

#[test]
fn lengths_count_characters() {
    of::<Thing>(Check::LENGTH, json!({"Label": "abcd"}), json!({"Label": "ééé"}));
    of::<Thing>(Check::LENGTH, json!({"Label": "é"}), json!({"Label": "ab"}));
    of::<Thing>(Check::LENGTH, json!({"Letters": ["ab"]}), json!({"Letters": ["a"]}));
}

#[test]
fn text_and_keys_keep_to_their_pattern() {
    for wrong in ["No_Capitals", "xn--data", "data-s3alias", "192.168.0.1"] {
        let text =
            of::<s3::Bucket>(Check::PATTERN, json!({"BucketName": wrong}), json!({"BucketName": "data.1"}));
        assert_mentions(&text, &[wrong]);
    }
    let group = |description| json!({"GroupDescription": description});
    of::<ec2::SecurityGroup>(Check::PATTERN, group("the team's"), group("the [team]"));
    of::<Thing>(Check::PATTERN, json!({"Weights": {"A": 1}}), json!({"Weights": {"a": 1}}));
}

#[test]
fn a_pattern_that_cannot_be_read_is_skipped_and_counted() {
    let mut stack = stack("Main");
    stack.add("It", Thing::new().echo("ab").label("ab").colour(Colour::Red));
    assert_eq!(accepted([stack]).skipped_patterns().collect::<Vec<_>>(), [r"^(a)\1$"]);
}

#[test]
fn tokens_and_dynamic_references_are_not_judged_as_values() {
    let mut stack = stack("Main");
    let name = stack.parameter("No_Capitals", Parameter::string());
    let dynamic = "{{resolve:ssm:/net/office-cidr}}";
    stack.add("A", s3::Bucket::new().bucket_name(text!("{name}")));
    stack.add("B", s3::Bucket::new().bucket_name(dynamic));
    let properties = json!({"Size": dynamic, "Label": dynamic, "Colour": dynamic, "Letters": [name, name]});
    stack.add("C", Untyped::of::<Thing>(properties));
    assert_eq!(accepted([stack]).warnings(), []);
}

#[test]
fn items_that_may_be_left_out_count_either_way() {
    for (wrong, right) in [
        (json!({"Letters": [NoValue]}), json!({"Letters": [either("a", NoValue)]})),
        (json!({"Letters": ["a", "b", "c"]}), json!({"Letters": ["a", "b", either("c", NoValue)]})),
        (json!({"Weights": {"a": 1, "b": 1}}), json!({"Weights": {"a": 1, "b": NoValue}})),
    ] {
        of::<Thing>(Check::ITEM_COUNT, wrong, right);
    }
}

#[test]
fn items_and_their_keys_are_unique() {
    of::<Thing>(Check::DUPLICATE_ITEM, json!({"Letters": ["a", "a"]}), json!({"Letters": ["a", "A"]}));
    let parts = |host| json!({"Parts": [{"Host": "a"}, {"Host": host, "SeedName": "x"}]});
    assert_mentions(&of::<Thing>(Check::DUPLICATE_ITEM, parts("a"), parts("b")), &["Parts.1", "`Host`"]);
}

#[test]
fn groups_of_properties_hold() {
    for (wrong, right) in [
        (json!({"Ratio": 0.5}), json!({"Ratio": 0.5, "Flag": false})),
        (
            json!({"Ratio": 0.5, "Flag": true, "Size": 1}),
            json!({"Ratio": 0.5, "Flag": true, "Size": NoValue}),
        ),
        (json!({"Parts": [{}]}), json!({"Parts": [{"Host": "a", "SeedName": "x"}]})),
        (json!({"Target": {}}), json!({"Target": [{"Host": "a"}]})),
    ] {
        of::<Thing>(Check::PROPERTY_GROUP, wrong, right);
    }
}

#[test]
fn exactly_one_of_two_conditional_properties_is_valid() {
    let vpc = |block, pool| json!({"CidrBlock": block, "Ipv4IpamPoolId": pool, "Ipv4NetmaskLength": 16});
    let conditional = vpc(either("10.0.0.0/16", NoValue), either(NoValue, "ipam-pool-1"));
    of::<ec2::Vpc>(Check::PROPERTY_GROUP, vpc(json!("10.0.0.0/16"), json!("ipam-pool-1")), conditional);
}

#[test]
fn an_unlisted_value_warns_with_the_nearest() {
    let text = of::<Thing>(Check::UNLISTED_VALUE, json!({"Colour": "Rad"}), json!({"Colour": "RED"}));
    assert_mentions(&text, &["warning[", "did you mean `Red`?"]);
}

#[test]
fn an_unknown_property_warns_with_the_nearest_spelling() {
    for (wrong, help) in [
        ("Properties.DelaySecnods", "did you mean `DelaySeconds`?"),
        ("Propertes.DelaySeconds", "did you mean `Properties`?"),
        ("DelaySeconds", "`Properties.DelaySeconds`"),
    ] {
        let text = fires(Check::UNKNOWN_PROPERTY, [wrong, "Properties.DelaySeconds"], |stack, path| {
            let jobs = stack.add("Jobs", sqs::Queue::new());
            stack.entry(&jobs).set(path, 5);
        });
        assert_mentions(&text, &["warning[", help]);
    }
}

#[test]
fn an_unknown_attribute_warns_whether_read_by_token_or_by_name() {
    let by_token = fires(Check::UNKNOWN_ATTRIBUTE, ["ARN", "Arn"], |stack, name| {
        let jobs = stack.add("Jobs", sqs::Queue::new());
        holder(stack, jobs.get_att::<String>(name));
    });
    assert_mentions(&by_token, &["did you mean `Arn`?"]);
    fires(Check::UNKNOWN_ATTRIBUTE, ["${Topic.Name}", "${Topic.TopicName}"], |stack, text| {
        holder(stack, intrinsic::sub(text));
    });
}

#[test]
fn a_policy_is_held_to_its_shape() {
    let right = json!({"ApplicationName": "a", "DeploymentGroupName": "b"});
    fires(Check::WRONG_TYPE, [json!([right]), right], |stack, update| {
        let alias =
            stack.add("Live", lambda::Alias::new().function_name("f").function_version("1").name("live"));
        stack.entry(&alias).set("UpdatePolicy.CodeDeployLambdaAliasUpdate", update);
    });
}

#[test]
fn no_message_shows_a_secret() {
    let mut stack = stack("Main");
    stack.add("Db", Untyped::of::<rds::DbInstance>(json!({"MasterUserPassword": ["hunter2"]})));
    stack.add(
        "It",
        Untyped::of::<Thing>(json!({"Seed": 31337, "Size": "hunter2", "Parts": [{"SeedName": "plain"}]})),
    );
    stack.add("Group", ec2::SecurityGroup::new().group_description("hunter2'"));
    let _ = stack.parameter("Pw", Parameter::string().no_echo(true).default_value("hunter2").min_length(8));
    let text = refused([stack]);
    assert_mentions(
        &text,
        &["MasterUserPassword", "`Seed`", "Parts.0.SeedName", "MinLength", "GroupDescription"],
    );
    assert!(!text.contains("hunter2"), "{text}");
    // Write-only is not secret.
    assert_mentions(&text, &["not 31337", "`plain`"]);
}
