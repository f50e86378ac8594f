//! Builds of Rust functions, with a script in the place of Cargo.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use formwork::prelude::*;
use formwork_aws::lambda::{Architecture, RustFunction};
use formwork_aws::prelude::*;
use formwork_tests::synth::{accepted, assert_mentions, refused};

/// Has cargo-lambda if the file `installed` is there. A build notes its arguments and gives the file `program`.
const CARGO: &str = r#"#!/bin/sh
cd "$(dirname "$0")"
case "$1 $2" in
  metadata*) echo "{\"target_directory\": \"$PWD\", \"packages\": [{\"targets\": [{\"kind\": [\"bin\"], \"name\": \"api\"}]}]}" ;;
  "lambda --version") test -e installed ;;
  *) echo "$@" >arguments
     while [ "$1" != --lambda-dir ]; do shift; done
     mkdir -p "$2/api" && if [ -e program ]; then cp program "$2/api/bootstrap"; fi ;;
esac
"#;

const X86_64: u8 = 0x3e;
const ARM64: u8 = 0xb7;

/// `CARGO` is read from the environment, which tests share. So the test runs again, in a process of its own.
fn with_stand_in(name: &str, test: impl FnOnce(&Path)) {
    if let Some(folder) = env::var_os("STAND_IN") {
        return test(&PathBuf::from(folder));
    }
    let folder = tempfile::tempdir().unwrap();
    let cargo = folder.path().join("cargo");
    fs::write(&cargo, CARGO).unwrap();
    fs::set_permissions(&cargo, fs::Permissions::from_mode(0o755)).unwrap();
    fs::write(folder.path().join("installed"), "").unwrap();
    let mut again = Command::new(env::current_exe().unwrap());
    again.args(["--exact", &format!("builds::{name}")]).env("STAND_IN", folder.path()).env("CARGO", cargo);
    assert_mentions(&String::from_utf8_lossy(&again.output().unwrap().stdout), &["ok. 1 passed"]);
}

fn builds_for(folder: &Path, machine: u8) {
    fs::write(folder.join("program"), [&b"\x7fELF"[..], &[0; 14], &[machine, 0]].concat()).unwrap();
}

fn stacks(function: RustFunction) -> [Stack; 1] {
    let mut stack = Stack::new("Main");
    stack.rust_function("Api", function);
    [stack]
}

#[test]
fn an_earlier_build_is_never_shipped() {
    with_stand_in("an_earlier_build_is_never_shipped", |folder| {
        builds_for(folder, X86_64);
        accepted(stacks(RustFunction::new("api")));
        let arguments = fs::read_to_string(folder.join("arguments")).unwrap();
        assert_mentions(&arguments, &["--output-format binary", "--x86-64"]);
        fs::remove_file(folder.join("program")).unwrap();
        assert_mentions(&refused(stacks(RustFunction::new("api"))), &["left no `bootstrap`"]);
    });
}

#[test]
fn a_program_for_another_machine_is_refused() {
    with_stand_in("a_program_for_another_machine_is_refused", |folder| {
        builds_for(folder, ARM64);
        let said = refused(stacks(RustFunction::new("api")));
        assert_mentions(&said, &["the program is for arm64, and the function for x86_64"]);
        accepted(stacks(RustFunction::new("api").architecture(Architecture::Arm64)));
    });
}

#[test]
fn a_target_takes_the_place_of_the_flag() {
    with_stand_in("a_target_takes_the_place_of_the_flag", |folder| {
        builds_for(folder, X86_64);
        for target in ["--target x86_64-unknown-linux-musl", "--target=x86_64-unknown-linux-musl"] {
            accepted(stacks(RustFunction::new("api").build_arguments(target.split(' '))));
            let arguments = fs::read_to_string(folder.join("arguments")).unwrap();
            assert!(arguments.contains(target) && !arguments.contains("--x86-64"), "{arguments}");
        }
    });
}

#[test]
fn a_missing_tool_is_reported_once() {
    with_stand_in("a_missing_tool_is_reported_once", |folder| {
        fs::remove_file(folder.join("installed")).unwrap();
        let [mut stack] = stacks(RustFunction::new("api"));
        stack.rust_function("Again", RustFunction::new("api"));
        let said = refused([stack]);
        assert_eq!(said.matches("cargo-lambda is not installed").count(), 1, "{said}");
    });
}
