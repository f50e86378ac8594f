//! What must hold for every pair, in every arrangement of stacks.

use formwork::Assembly;
use formwork::prelude::*;
use formwork_tests::connections::{EVENTS, GRANTS, Layout, NETWORK, Pair, Site};
use serde_json::Value;

fn arrangements() -> impl Iterator<Item = (Layout, bool)> {
    [Layout::One, Layout::Two, Layout::Nested]
        .into_iter()
        .flat_map(|layout| [(layout, false), (layout, true)])
}

fn synth<'a>(
    layout: Layout,
    has_key: bool,
    pairs: impl IntoIterator<Item = (&'a str, fn(&mut Site, &str))>,
) -> Assembly {
    let mut site = Site::new("Shop", layout, has_key);
    pairs.into_iter().for_each(|(name, declare)| declare(&mut site, name));
    let mut stacks = site.into_stacks();
    // A pair may leave a stack empty.
    stacks.iter_mut().for_each(|stack| _ = formwork_tests::synth::store(stack, "Filler", "x"));
    App::new()
        .stacks(stacks)
        .synth()
        .unwrap_or_else(|problems| panic!("{layout:?}, key {has_key}: {problems}"))
}

fn all_pairs() -> impl Iterator<Item = Pair> {
    EVENTS.into_iter().chain(GRANTS).chain([NETWORK])
}

/// Each resource, by its file and its logical id.
fn resources(assembly: &Assembly) -> std::collections::BTreeMap<(String, String), Value> {
    let templates = assembly.files().filter(|(name, _)| name.ends_with(".template.json"));
    let of_template = |(file, text): (&str, &str)| {
        let resources =
            serde_json::from_str::<Value>(text).unwrap()["Resources"].as_object().unwrap().clone();
        resources.into_iter().map(|(id, resource)| ((file.to_owned(), id), resource)).collect::<Vec<_>>()
    };
    templates.flat_map(of_template).collect()
}

#[test]
fn each_pair_synthesizes_without_a_warning() {
    for (layout, has_key) in arrangements() {
        for pair in all_pairs() {
            let warnings: Vec<_> =
                synth(layout, has_key, [pair]).warnings().iter().map(ToString::to_string).collect();
            assert!(warnings.is_empty(), "{} in {layout:?}, key {has_key}:\n{}", pair.0, warnings.join("\n"));
        }
    }
}

#[test]
fn a_second_pair_changes_nothing_of_the_first_but_what_they_share() {
    for (layout, has_key) in arrangements() {
        for (name, declare) in all_pairs() {
            let before = resources(&synth(layout, has_key, [(name, declare)]));
            // This one's work runs first.
            let after = resources(&synth(layout, has_key, [(name, declare), ("Another", declare)]));
            for (place, old) in &before {
                let new = after.get(place).unwrap_or_else(|| panic!("{name} in {layout:?} loses {place:?}"));
                let is_shared =
                    ["AWS::KMS::Key", "AWS::CloudFormation::Stack"].contains(&old["Type"].as_str().unwrap());
                assert!(
                    is_shared || old["Properties"] == new["Properties"],
                    "{name} in {layout:?} changes {place:?}"
                );
            }
        }
    }
}

#[test]
fn the_order_of_the_pairs_changes_no_resource() {
    for (layout, has_key) in arrangements() {
        let [mut forwards, mut backwards] = [EVENTS.to_vec(), EVENTS.into_iter().rev().collect()]
            .map(|pairs| resources(&synth(layout, has_key, pairs)));
        // Its template lists the user's resources as they were declared, so its hash differs.
        for all in [&mut forwards, &mut backwards] {
            all.retain(|_, resource| resource["Type"] != "AWS::CloudFormation::Stack");
        }
        assert!(forwards == backwards, "{layout:?}, key {has_key}");
    }
}
