//! What the importer says of templates with faults.

use std::fs;

use formwork_codegen::import::{Input, import};

/// The problems, or else the notes.
fn outcome(files: &[(&str, &str)]) -> Result<String, String> {
    let dir = tempfile::tempdir().unwrap();
    let inputs = files.iter().map(|(name, text)| {
        fs::write(dir.path().join(name), text).unwrap();
        Input::new(dir.path().join(name))
    });
    let folder = dir.path().join("").display().to_string();
    match import(&inputs.collect::<Vec<_>>(), crate::package()) {
        Ok((_, report)) => Ok(crate::notes(&report, dir.path())),
        Err(error) => Err(error.to_string().replace(&folder, "")),
    }
}

fn refusal(text: &str) -> String {
    outcome(&[("a.yaml", text)]).unwrap_err()
}

const TOPIC: &str = "Resources:\n  A:\n    Type: AWS::SNS::Topic\n";

#[test]
fn every_unknown_name_is_reported_with_its_place() {
    let text = format!("{TOPIC}    Condition: Gone\n    Properties:\n      TopicName: !Ref Missing\n");
    assert_eq!(
        refusal(&text),
        "a.yaml:4:16: the template declares no condition `Gone`\n\
         error: a.yaml:6:23: the template declares no parameter or resource `Missing`"
    );
}

#[test]
fn a_transform_may_declare_what_the_file_does_not() {
    let text = format!("Transform: Mine\n{TOPIC}    Properties:\n      TopicName: !Ref Made\n");
    let notes = outcome(&[("a.yaml", &text)]).unwrap();
    assert_eq!(notes, "untyped: a.yaml:6:23: A.Properties.TopicName: this `Ref` has no typed form\n");
}

#[test]
fn an_unknown_parameter_type_is_kept_and_named() {
    let notes = outcome(&[("a.yaml", &format!("{TOPIC}Parameters:\n  P: {{Type: string}}"))]).unwrap();
    assert_eq!(notes, "untyped: a.yaml:5:6: P: `string` is no known parameter type\n");
}

#[test]
fn a_check_is_acknowledged_also_for_text_that_becomes_a_literal() {
    let role = |name| {
        let properties = format!("{{AssumeRolePolicyDocument: {{}}, RoleName: !Join ['', [a, '{name}']]}}");
        outcome(&[(
            "a.yaml",
            &format!("Resources:\n  A: {{Type: 'AWS::IAM::Role', Properties: {properties}}}"),
        )])
    };
    assert!(role(" b").unwrap().contains("acknowledged: a.yaml:2:3: A: [pattern]"));
    assert!(!role("-b").unwrap().contains("[pattern]"));
}

#[test]
fn an_export_that_two_templates_make_is_acknowledged() {
    let text = format!("{TOPIC}Outputs:\n  O: {{Value: x, Export: {{Name: same}}}}");
    assert!(outcome(&[("a.yaml", &text), ("b.yaml", &text)]).unwrap().contains("O: [export-clash]"));
}

#[test]
fn a_cycle_of_resources_is_named() {
    let text = format!("{TOPIC}    DependsOn: B\n  B:\n    Type: AWS::SNS::Topic\n    DependsOn: [A]\n");
    assert_eq!(refusal(&text), "a.yaml:2:3: A: `a/A` and `a/B` depend on each other");
}

#[test]
fn a_cycle_of_stacks_is_named() {
    let text = |own, other| {
        format!("{TOPIC}Outputs:\n  O: {{Value: !ImportValue {other}, Export: {{Name: {own}}}}}")
    };
    let refusal = outcome(&[("a.yaml", &text("a", "b")), ("b.yaml", &text("b", "a"))]).unwrap_err();
    assert!(refusal.ends_with("a -> b -> a"), "{refusal}");
}

#[test]
fn two_files_of_one_name_need_stack_names() {
    let refusal = outcome(&[("app.yaml", TOPIC), ("app.template.json", TOPIC)]).unwrap_err();
    assert!(refusal.contains("also named `app`; tell them apart with --stack"), "{refusal}");
}

#[test]
fn other_documents_and_malformed_sections_are_refused() {
    assert_eq!(refusal("name: ci"), "a.yaml:1:1: this is not a template: it has no `Resources`");
    assert_eq!(refusal("Resources: [a]"), "a.yaml:1:12: `Resources` must be a map");
    assert_eq!(refusal("Resources: {A: {}}"), "a.yaml:1:13: resource `A` needs a `Type`");
    assert!(refusal(&TOPIC.replace("  A:", "  a-b:")).ends_with("`a-b` cannot be a logical id"));
}

#[test]
fn a_file_past_the_size_limit_is_refused() {
    assert_eq!(refusal(&" ".repeat(4_000_001)), "a.yaml: the file is larger than the limit of 4000000 bytes");
}
