//! One caller, compiled against a generated crate before and after its schemas change.
//!
//! The two crates are committed in `generated`, and `tests/refresh_sources.rs` holds them to the generator.

#![allow(clippy::duplicate_mod, reason = "the same caller is compiled twice")]

#[path = "."]
mod before {
    #[rustfmt::skip]
    #[allow(dead_code, unused_imports)]
    #[path = "generated/v1/mod.rs"]
    pub mod acme;
    pub mod caller;
}

#[path = "."]
mod after {
    #[rustfmt::skip]
    #[allow(dead_code, unused_imports)]
    #[path = "generated/v2/mod.rs"]
    pub mod acme;
    #[allow(deprecated)]
    pub mod caller;
}

use after::acme::db::{self, database, server};
use formwork::facts::{Facts, Limits, Shape};
use formwork::prelude::*;
use serde_json::{Value, json};

fn body<T>(value: impl formwork::IntoValue<T>) -> Value {
    value.into_token().to_unresolved()
}

fn problems(build: impl FnOnce(&mut Stack)) -> String {
    let mut stack = Stack::new("Main");
    build(&mut stack);
    App::new().stack(stack).synth().expect_err("synth refuses it").to_string()
}

#[test]
fn a_caller_sends_the_same_but_for_a_respelt_property() {
    let mut old = body::<before::acme::db::Database>(before::caller::database(&mut Stack::new("Main")));
    let new = body::<db::Database>(after::caller::database(&mut Stack::new("Main")));
    old["DiskId"] = old.as_object_mut().unwrap().remove("DiskID").unwrap();
    assert_eq!(new, old);
    assert_eq!(new["Mode"], "best_fit");
}

#[test]
fn what_a_schema_newly_demands_is_left_to_synth() {
    let mut stack = Stack::new("Main");
    let database = before::caller::database(&mut stack);
    stack.add("Orders", database);
    App::new().stack(stack).synth().expect("it was fine before");

    let problems = problems(|stack| {
        let database = after::caller::database(stack).owner("shop");
        stack.add("Orders", database);
    });
    for property in ["Region", "Days", "Label", "Note"] {
        assert!(problems.contains(property), "{property} is not in: {problems}");
    }
    assert!(!problems.contains("Owner"), "{problems}");
}

#[test]
fn a_lookup_of_a_type_that_lost_its_read_handler_compiles() {
    before::caller::other_names(&mut Stack::new("Main"));
    after::caller::other_names(&mut Stack::new("Main"));
    assert_eq!(Facts::of::<db::Database>().lifecycle.read_permissions, None);
}

#[test]
fn what_a_schema_adds_can_be_used() {
    let mut stack = Stack::new("Main");
    let replica = stack.add("Replica", db::Replica::new());
    let orders = db::Database::new()
        .name("orders")
        .owner("shop")
        .region("north")
        .host(&replica)
        .engine(database::Engine::Postgres)
        .mode(database::DatabaseMode::BEST_FIT)
        .days(formwork::lit!(0))
        .login(database::Credentials::new().user("app"))
        .limits(database::Limits::new().bytes(1));
    let orders = stack.add("Orders", orders);
    stack.output("Arn", orders.database_arn());
    // `stack` is set aside for a method of the handle.
    stack.output("Owner", orders.stack_());

    let assembly = App::new().stack(stack).synth().unwrap_or_else(|problems| panic!("{problems}"));
    let template = assembly.template("Main").unwrap();
    assert_eq!(template["Resources"]["Orders"]["Properties"]["Mode"], "BEST_FIT");
    assert_eq!(template["Outputs"]["Owner"]["Value"], json!({ "Fn::GetAtt": ["Orders", "Stack"] }));
}

#[test]
fn a_shared_type_has_what_each_of_its_resources_adds() {
    let notice: server::Notice = database::Notice::new().channel(server::Channel::Mail);
    let repeat: database::Repeat = server::Repeat::new().months(1);
    let window: server::WindowBuilder<formwork::Missing> =
        database::MaintenanceWindow::new().hour(3).notice(notice).repeat(repeat).time_zone_id_2("UTC");
    assert_eq!(
        body::<server::Window>(window),
        json!({ "Hour": 3, "Notice": { "Channel": "mail" }, "Repeat": { "Months": 1 }, "TimeZoneId": "UTC" })
    );
}

/// Clippy's run, which denies warnings, fails on an expectation that is not met.
#[test]
fn what_a_schema_removes_is_deprecated_and_sends_what_it_did() {
    #[expect(deprecated)]
    let backup = <db::Backup as formwork::Resource>::TYPE_NAME;
    #[expect(deprecated)]
    let database = db::Database::new().legacy(true);
    #[expect(deprecated)]
    let engine = database::Engine::Oracle;
    #[expect(deprecated)]
    let audit = database::Audit::new().level(1);
    #[expect(deprecated)]
    let window = database::Window::new().day("monday");
    assert_eq!(backup, "Acme::Db::Backup");
    assert_eq!(
        body::<db::Database>(database.name("a").engine(engine).window(window)),
        json!({ "Name": "a", "Legacy": true, "Engine": "oracle", "Window": { "Day": "monday" } })
    );
    assert_eq!(body::<formwork::Json>(audit), json!({ "Level": 1 }));
}

#[test]
fn every_limit_of_a_schema_reaches_the_facts() {
    let facts = Facts::of::<before::acme::db::Backup>();
    let Shape::Struct(properties) = facts.shape(facts.properties) else { panic!("properties are a struct") };
    let limits = |name| -> &Limits { &properties.field(name).unwrap().limits };
    let [copies, share, prefix, rules, labels] = ["Copies", "Share", "Prefix", "Rules", "Labels"].map(limits);
    assert_eq!((copies.min, copies.max, &copies.one_of[..]), (Some(1.0), Some(9.0), &[1.0, 3.0, 9.0][..]));
    assert_eq!((share.exclusive_min, share.exclusive_max), (Some(0.0), Some(1.5)));
    assert_eq!(
        (prefix.min_length, prefix.max_length, prefix.pattern.as_deref()),
        (Some(2), Some(8), Some("^a"))
    );
    assert_eq!((rules.min_items, rules.max_items, rules.unique_items), (Some(1), Some(4), true));
    assert_eq!(rules.unique_keys, ["Path"]);
    assert_eq!(labels.key_pattern.as_deref(), Some("^k"));
    assert_eq!(labels.items.as_ref().unwrap().max_length, Some(7));
}
