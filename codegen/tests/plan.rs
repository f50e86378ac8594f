//! `formwork plan --from OLD --to NEW`, on templates.

use std::fs;
use std::process::Command;

const OLD: &str = "Resources:\n  Orders:\n    Type: AWS::DynamoDB::Table\n    Properties:\n      TableName: !Sub '${AWS::StackName}-orders'\n";
const SAME_IN_JSON: &str = r#"{"Resources": {"Orders": {"Type": "AWS::DynamoDB::Table",
    "Properties": {"TableName": {"Fn::Join": ["-", [{"Ref": "AWS::StackName"}, "orders"]]}}}}}"#;

/// The status, and all that was printed.
fn plan(new: &str, arguments: &str) -> (i32, String) {
    plan_from(OLD, new, arguments)
}

fn plan_from(old: &str, new: &str, arguments: &str) -> (i32, String) {
    let work = tempfile::tempdir().unwrap();
    fs::write(work.path().join("old.yaml"), old).unwrap();
    fs::write(work.path().join("shop.template"), new).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_formwork"));
    let output = command.current_dir(work.path()).arg("plan").args(arguments.split(' ')).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

const BOTH: &str = "--from old.yaml --to shop.template";

#[test]
fn a_template_is_the_same_in_either_notation() {
    assert_eq!(plan(SAME_IN_JSON, BOTH), (0, "No changes. No hazards.\n".to_owned()));
}

#[test]
fn a_hazard_is_status_two_until_it_is_accepted() {
    let renamed = OLD.replace("-orders", "-sales");
    for (option, start) in
        [("--json", "{"), ("--markdown", "### Plan: not safe"), ("--show-values", "shop\n")]
    {
        let (status, text) = plan(&renamed, &format!("{BOTH} {option}"));
        assert!(
            status == 2 && text.starts_with(start) && text.contains("stateful-replaced:shop/Orders"),
            "{text}"
        );
    }
    assert_eq!(plan(&renamed, &format!("{BOTH} --acknowledge stateful-replaced:shop/Orders")).0, 0);
}

#[test]
fn a_property_replaces_though_its_schema_calls_it_read_only_or_says_nothing() {
    for (type_name, property) in [
        ("AppConfig::ConfigurationProfile", "Type"),
        ("CodeArtifact::Domain", "EncryptionKey"),
        ("CodeArtifact::Repository", "DomainOwner"),
        ("Signer::SigningProfile", "ProfileName"),
    ] {
        let [old, new] = ["one", "two"].map(|value| {
            format!("Resources:\n  Store:\n    Type: AWS::{type_name}\n    Properties:\n      {property}: {value}\n")
        });
        let (status, text) = plan_from(&old, &new, BOTH);
        assert!(status == 2 && text.contains("stateful-replaced:shop/Store"), "{text}");
    }
}

#[test]
fn bad_input_and_wrong_usage_are_told_apart() {
    for (new, arguments, status, says) in [
        ("{\"name\": \"a package\"}", BOTH, 1, "shop.template"),
        ("Resources:\n  A: {}\n", BOTH, 1, "`A`"),
        (OLD, "--from gone.yaml --to shop.template", 1, "gone.yaml"),
        (OLD, "--from . --to shop.template", 1, "two assemblies or two templates"),
        (OLD, "--from old.yaml --to shop.template --stages out", 1, "compare two assemblies"),
        (OLD, "--from old.yaml", 64, "needs `--to NEW`"),
        (OLD, "--to old.yaml", 64, "needs `--from OLD`"),
        (OLD, "--from a --to b --json --markdown", 64, "exclude each other"),
        (OLD, "--help", 0, "--acknowledge ID"),
    ] {
        let (found, text) = plan(new, arguments);
        assert!(found == status && text.contains(says), "{arguments}: {found}: {text}");
    }
}
