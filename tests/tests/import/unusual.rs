//! Valid templates of unusual forms.

use std::fs;
use std::path::Path;

use formwork::prelude::*;
use formwork_codegen::import::{Input, Report, import};
use formwork_codegen::scaffold::Folder;
use serde_json::{Value, json as value};

fn case(name: &str) -> (Folder, Report) {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("cases/import").join(name);
    import(&[Input::new(file).stack_name("a")], crate::package()).unwrap()
}

fn of_text(template: &str) -> Folder {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("a.yaml"), template).unwrap();
    import(&[Input::new(dir.path().join("a.yaml"))], crate::package()).unwrap().0
}

#[track_caller]
fn assert_writes(folder: &Folder, code: &str) {
    let source = folder.get("src/a.rs").unwrap();
    assert!(source.contains(code), "{source}");
}

#[test]
fn cycles_that_a_transform_or_a_condition_breaks_come_back_as_they_were() {
    crate::assert_expected("cycles.rs", crate::imported(&["cycles.yaml"]).0.get("src/cycles.rs").unwrap());
    let assembly = App::new().stack(crate::cycles::stack()).synth().unwrap();
    let original = formwork_codegen::read_template(&crate::here("templates/cycles.yaml")).unwrap();
    let with_dots = original.to_string().replace(r#""Sport.TopicName""#, r#"["Sport","TopicName"]"#);
    assert_eq!(assembly.template("cycles").unwrap(), serde_json::from_str::<Value>(&with_dots).unwrap());
    assert_writes(&case("sam-event-cycle.yaml").0, r#""AWS::Serverless::Api""#);
}

#[test]
fn the_longest_logical_ids_give_files_that_can_be_written() {
    let dir = tempfile::tempdir().unwrap();
    case("long-logical-ids.json").0.write(dir.path(), formwork_codegen::scaffold::Existing::Refuse).unwrap();
    assert!(fs::read_dir(dir.path().join("src/a")).unwrap().count() > 1);
}

#[test]
fn a_stack_may_have_no_resources() {
    let (folder, report) = case("stack-without-resources.json");
    assert_writes(&folder, r#""BootstrapVersion""#);
    assert!(crate::notes(&report, Path::new("none")).contains("[empty-stack]"));
}

#[test]
fn a_comment_may_follow_a_quote_or_a_bracket_directly() {
    assert_writes(&case("comment-after-quote.yaml").0, r#".display_name("news")"#);
    let topic = "Resources:\n  A:\n    Type: \"AWS::SNS::Topic\"#é\n    Properties: {DisplayName: a#b}#c\n";
    assert_writes(&of_text(topic), r#".display_name("a#b")"#);
}

#[test]
fn a_boolean_in_capitals_is_typed_unless_its_new_spelling_could_replace_the_resource() {
    assert_writes(&case("capital-boolean.yaml").0, ".sqs_managed_sse_enabled(true)");
    let fifo = "Resources:\n  A: {Type: 'AWS::SQS::Queue', Properties: {FifoQueue: 'True'}}";
    assert_writes(&of_text(fifo), r#"new("True")"#);
}

#[test]
fn a_large_document_is_a_file_that_synthesizes_as_it_was() {
    let paths = Value::from_iter((0..600).map(|number| (format!("/{number}"), value!({"Ref": "Title"}))));
    let api = value!({"Type": "AWS::ApiGateway::RestApi", "Properties": {"Body": {"paths": paths}}});
    let template = value!({"Parameters": {"Title": {"Type": "String"}}, "Resources": {"Api": api}});
    let folder = of_text(&template.to_string());
    assert_writes(&folder, r#"pub const API_BODY: &str = include_str!("a/api_body.json");"#);
    assert_writes(&folder, ".body(Json::parse(crate::a::API_BODY))");

    let with_body = |text| {
        let mut stack = Stack::new("a");
        let _ = stack.parameter("Title", Parameter::string());
        stack.add(
            "Api",
            Untyped::new("AWS::ApiGateway::RestApi", json!({"Body": formwork::Json::parse(text)})),
        );
        App::new().stack(stack).synth()
    };
    assert_eq!(
        with_body(folder.get("src/a/api_body.json").unwrap()).unwrap().template("a").unwrap(),
        template
    );
    assert!(with_body("{\n,}").unwrap_err().to_string().contains("not JSON: key must be a string at line 2"));
}
