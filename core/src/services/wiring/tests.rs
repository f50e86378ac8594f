//! Holds the tables to one another. The rules themselves are tested through `formwork check`.

use super::calls::CALLS;
use super::trust::ASSUMPTIONS;
use crate::facts::Lifecycle;
use crate::services::iam::actions::exists;
use crate::services::iam::names::is_service;
use crate::services::iam::targets::{TargetType, Use};

#[test]
fn every_type_is_in_the_catalog() {
    let callers = CALLS.iter().map(|group| group.type_name).filter(|name| !name.starts_with("Custom::"));
    let targets = TargetType::all().iter().map(|target| target.type_name);
    for name in callers.chain(targets).chain(ASSUMPTIONS.iter().map(|entry| entry.type_name)) {
        assert!(Lifecycle::in_catalog(name).is_some(), "{name}");
    }
}

#[test]
fn every_call_has_a_caller_a_source_and_actions_that_exist() {
    for call in CALLS.iter().flat_map(|group| &group.calls) {
        let about = format!("{:?} {:?}", call.target, call.when);
        assert!(!call.source.is_empty() && (call.service.is_some() || !call.role.is_empty()), "{about}");
        assert!(!call.target.is_empty() || !call.when.is_empty(), "{about}");
        assert_eq!(call.connect.is_empty(), call.connect_arguments.is_empty(), "{about}");
        let uses =
            call.nouns.iter().map(|noun| Use::of(noun).find(|usage| usage.name == call.usage).expect(noun));
        let actions = uses.flat_map(|usage| usage.actions.iter().chain(&usage.key)).chain(&call.actions);
        for action in actions.flat_map(|choices| choices.split('|')) {
            assert!(exists(&action.to_ascii_lowercase()), "{action}");
        }
    }
}

#[test]
fn every_service_is_listed() {
    let callers = CALLS.iter().flat_map(|group| &group.calls).filter_map(|call| call.service);
    for service in callers.chain(ASSUMPTIONS.iter().flat_map(|entry| entry.services.iter().copied())) {
        assert!(service == "*" || is_service(service), "{service}");
    }
}
