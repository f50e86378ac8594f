//! Holds the rules' data to its own conventions. `codegen/tests/services` runs the rules on templates.

use super::book::{SECTIONS, entries, rules_of};
use super::slots::Slots;
use crate::cfn::pattern::SchemaPattern;
use crate::diagnostic::check::{Check, Severity};
use crate::facts::Lifecycle;

#[test]
fn every_rule_parses_and_is_for_a_type_of_the_catalog() {
    for short_name in SECTIONS.keys().filter(|name| **name != "*") {
        assert!(Lifecycle::in_catalog(&format!("AWS::{short_name}")).is_some(), "{short_name}");
        assert!(rules_of(short_name).len() > 1, "{short_name}");
    }
}

#[test]
fn every_rule_has_a_source_and_none_from_recall_refuses() {
    for (_, body) in SECTIONS.values().flatten() {
        let mut source = None;
        for entry in entries(body) {
            let (level, rest) = entry.split_once(' ').unwrap();
            let is_error = |check: &Check| check.name() == level && check.severity() == Severity::Error;
            if level == "source" {
                source = Some(rest);
            } else if level == "error" || Check::ALL.iter().any(is_error) {
                assert_ne!(source, Some("recall"), "{entry}");
            }
            assert!(source.is_some(), "{entry}");
        }
    }
}

#[test]
fn every_pattern_can_be_read() {
    let patterns = SECTIONS.values().flatten().flat_map(|(_, body)| body.split("~ `").skip(1));
    let unreadable: Vec<_> = patterns
        .map(|rest| rest.split_once('`').unwrap().0)
        .filter(|pattern| SchemaPattern::new(pattern).is_none())
        .collect();
    assert_eq!(unreadable, [""; 0]);
}

#[test]
fn every_cell_of_the_tables_is_found_and_parses() {
    let tables = [
        include_str!("../../../data/services/references.tsv"),
        include_str!("../../../data/services/known-values.tsv"),
    ];
    for line in tables.iter().flat_map(|table| table.lines()).filter(|line| !line.starts_with('#')) {
        let (type_name, cells) = line.split_once('\t').unwrap();
        let count = cells.split('\t').filter(|cell| !cell.contains(" gives ")).count();
        assert!(Slots::of(type_name).properties().len() >= count, "{type_name}");
    }
}
