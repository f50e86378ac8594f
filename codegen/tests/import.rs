//! The `formwork import` command.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

fn import(dir: &Path, template: &str, options: &[&str]) -> Output {
    fs::write(dir.join("jobs.yaml"), template).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_formwork"));
    command.current_dir(dir).args(["import", "jobs.yaml"]).args(options).output().unwrap()
}

const QUEUE: &str = "Resources:\n  Jobs:\n    Type: AWS::SQS::Queue\n    Properties: {QueueName: 1.10}\n";

#[test]
fn it_writes_an_app_and_reports_on_it() {
    let dir = tempfile::tempdir().unwrap();
    let output = import(dir.path(), QUEUE, &["--out", "app", "--stack", "Live-Jobs"]);
    assert!(output.status.success());
    assert!(String::from_utf8_lossy(&output.stdout).contains("typed values:        1 of 1 (100.0%)"));
    let warning = "warning: jobs.yaml:4:29: the unquoted `1.10` is read as the number 1.1";
    assert!(String::from_utf8_lossy(&output.stderr).contains(warning));
    let source = fs::read_to_string(dir.path().join("app/src/live_jobs.rs")).unwrap();
    assert!(source.contains(r#"Stack::new("Live-Jobs")"#));
}

#[test]
fn a_folder_is_overwritten_only_with_force() {
    let dir = tempfile::tempdir().unwrap();
    let main = dir.path().join("app/src/main.rs");
    import(dir.path(), QUEUE, &["--out", "app"]);
    fs::write(&main, "mine").unwrap();
    assert_eq!(import(dir.path(), QUEUE, &["--out", "app"]).status.code(), Some(1));
    assert_eq!(fs::read_to_string(&main).unwrap(), "mine");
    assert!(import(dir.path(), QUEUE, &["--out", "app", "--force"]).status.success());
    assert!(fs::read_to_string(&main).unwrap().contains("fn main()"));
}

#[test]
fn a_refusal_writes_nothing() {
    let dir = tempfile::tempdir().unwrap();
    assert_eq!(import(dir.path(), "Resources: [", &["--out", "app"]).status.code(), Some(1));
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 1);
}

#[test]
fn wrong_usage_has_its_own_status() {
    let dir = tempfile::tempdir().unwrap();
    for options in ["", "--out a --path p --git g", "--out a --stack A --stack B"] {
        let options: Vec<&str> = options.split_whitespace().collect();
        assert_eq!(import(dir.path(), QUEUE, &options).status.code(), Some(64), "{options:?}");
    }
}
