//! The `plan` command of an app.

use std::process::Command;

use serde_json::{Value, json};

use crate::support::*;

/// Runs the app in the work folder, and gives its exit status, output and errors.
fn run(work: &Work, steps: &Value, arguments: &[&str]) -> (i32, String, String) {
    work.put("app.json", json!({"steps": steps}));
    let mut command = Command::new(env!("CARGO_BIN_EXE_scenario"));
    let output =
        command.current_dir(work.path("")).args(["app.json", "plan"]).args(arguments).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn with_bucket() -> Work {
    Work::deployed(&main_stack([resource("Main/B", BUCKET, json!({}))]))
}

#[test]
fn the_status_tells_hazards_from_errors_and_wrong_usage() {
    let status = |arguments: &[&str]| run(&with_bucket(), &main_stack([]), arguments).0;
    assert_eq!(status(&["--from", "old"]), 2);
    assert_eq!(status(&["--from", "old", "--acknowledge", "stateful-deleted:Main/B"]), 0);
    assert_eq!(status(&["--from=old", "--acknowledge=other", "--acknowledge=stateful-deleted:Main/B"]), 0);
    assert_eq!(status(&["--from", "old", "--acknowledge", "stateful-deleted"]), 2);
    assert_eq!(status(&["--from", "nowhere"]), 1);
    assert_eq!((status(&["M*", "--from", "old"]), status(&["Other", "--from", "old"])), (2, 1));
    for wrong in [&[][..], &["--from"], &["--from", "old", "--nonsense"], &["--from", "old", "--to", "old"]] {
        assert_eq!(status(wrong), 64);
    }
}

#[test]
fn a_pipe_gets_no_colour_and_nothing_is_written() {
    let work = with_bucket();
    let (_, output, _) = run(&work, &main_stack([]), &["--from", "old"]);
    assert_says(&output, "to accept it: --acknowledge stateful-deleted:Main/B");
    assert!(!output.contains('\u{1b}') && !work.path("cdk.out").exists());
}

#[test]
fn json_is_all_that_a_pipeline_reads() {
    let work = Work::deployed(&layer_app("v1.zip", "strong"));
    let (status, output, _) =
        run(&work, &layer_app("v2.zip", "strong"), &["--from", "old", "--json", "--stages", "s"]);
    let plan: Value = serde_json::from_str(&output).unwrap();
    assert_eq!((status, &plan["version"], &plan["safe"]), (2, &json!(1), &json!(false)));
    assert_eq!(plan["hazards"][0]["kind"], "export-changed");
    assert_eq!(plan["changes"][0]["action"], "replace");
    assert_eq!(plan["changes"][0]["properties"][0]["effect"], "replaces");
    assert_eq!(plan["stages"][1]["stacks"], json!(["P", "C"]));
}
