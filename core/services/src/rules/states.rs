//! The graph of a state machine, as the States Language defines it.

use std::collections::HashSet;

use formwork_cfn::collecting::{Collected, Grow, OrEmpty};
use formwork_cfn::diagnostic::spelling;
use formwork_cfn::diagnostic::wording::abridged;
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::term::Term;
use serde_json::Value;

use crate::view::ResourceView;

/// Stands for what only the deployment knows. It has the form of a definition's own substitutions.
const UNKNOWN: &str = "${}";

pub(super) fn graph(machine: ResourceView) -> Result<(), String> {
    definition(machine).map_or(Ok(()), |definition| workflow(&definition, &mut HashSet::new()))
}

/// An express machine neither waits for a job with `.sync` nor for a token.
pub(super) fn without_waiting(machine: ResourceView) -> Result<(), String> {
    fn waiting(workflow: &Value) -> Option<&str> {
        workflow["States"].as_object()?.iter().find_map(|(name, state)| {
            let resource = state["Resource"].as_str().unwrap_or_default();
            let waits =
                [".sync", ".sync:2", ".waitForTaskToken"].iter().any(|ending| resource.ends_with(ending));
            if waits { Some(name.as_str()) } else { inner_workflows(state).find_map(waiting) }
        })
    }
    definition(machine)
        .as_ref()
        .and_then(waiting)
        .map_or(Ok(()), |name| Err(format!("{} does", abridged(name))))
}

/// A FIFO queue or topic refuses a message that names no group.
pub(super) fn message_groups<'a>(machine: ResourceView<'_, 'a>) -> Result<(), String> {
    const SENDERS: [(&str, &str, &str); 2] =
        [(":::sqs:sendMessage", "QueueUrl", "FifoQueue"), (":::sns:publish", "TopicArn", "FifoTopic")];
    let substitutions = machine.property("DefinitionSubstitutions");
    let lacks_group = |state: &Term<'a>| {
        let task = state.get("Resource").pieces().last().and_then(Term::text).unwrap_or_default();
        let task = task.trim_end_matches(".waitForTaskToken");
        let Some((_, key, flag)) = SENDERS.iter().find(|(ending, ..)| task.ends_with(ending)) else {
            return false;
        };
        ["Parameters", "Arguments"].map(|name| state.get(name)).iter().any(|given| {
            let variable = given.get(key).text().and_then(|text| text.strip_prefix("${")?.strip_suffix('}'));
            let target = variable.map_or(given.get(key), |name| substitutions.get(name));
            let is_fifo = match target {
                Term::Attribute(..) => {
                    machine.follow(target).is_some_and(|it| it.property(flag) == Term::TRUE)
                }
                _ => target.pieces().last().and_then(Term::text).is_some_and(|name| name.ends_with(".fifo")),
            };
            is_fifo && !given.entries().iter().any(|(name, _)| name.starts_with("MessageGroupId"))
        })
    };
    find_state(machine, lacks_group).map_or(Ok(()), |name| Err(format!("the state {name} names none")))
}

/// The name of the first state, at any depth, that passes a test. Unlike `definition`, this keeps the references.
fn find_state<'a>(machine: ResourceView<'_, 'a>, test: impl Fn(&Term<'a>) -> bool) -> Option<String> {
    let mut found = None;
    written(machine)?.any(&mut |within| {
        let states = within.get("States").entries();
        found = states.iter().find(|(_, state)| test(state)).map(|(name, _)| abridged(name));
        found.is_some()
    });
    found
}

fn written<'a>(machine: ResourceView<'_, 'a>) -> Option<Term<'a>> {
    ["Definition", "DefinitionString"]
        .into_iter()
        .find_map(|key| machine.property(key).as_json().filter(|json| !json.is_absent()))
}

fn definition(machine: ResourceView) -> Option<Value> {
    fn document(term: &Term) -> Value {
        match term {
            Term::Map(entries) if !entries.iter().any(|(key, _)| Intrinsic::expands(key)) => {
                let mut members = serde_json::Map::new();
                for (key, value) in entries.iter() {
                    members.insert((*key).to_owned(), document(value));
                }
                Value::Object(members)
            }
            Term::List(items) => Value::Array(items.iter().map(document).collected()),
            _ => term
                .pieces()
                .iter()
                .map(|piece| piece.known_text().unwrap_or(UNKNOWN))
                .collected::<String>()
                .into(),
        }
    }
    written(machine).as_ref().map(document)
}

fn is_unknown(value: &Value) -> bool {
    value.as_str().is_some_and(|text| text.contains("${"))
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().or_empty().iter()
}

fn inner_workflows(state: &Value) -> impl Iterator<Item = &Value> {
    items(&state["Branches"])
        .chain(["Iterator", "ItemProcessor"].into_iter().filter_map(|key| state.get(key)))
}

/// Where a state may go. An unknown value stands for any targets that cannot be seen.
fn targets(state: &Value) -> Vec<&Value> {
    let mut places = vec![state];
    for key in ["Choices", "Catch"] {
        if let Some(list) = state.get(key) {
            places.push(list);
            places.add_all(items(list));
        }
    }
    let mut targets: Vec<_> = places
        .into_iter()
        .filter_map(|at| if is_unknown(at) { Some(at) } else { at.get("Next") })
        .collected();
    targets.add_all(state.get("Default"));
    targets
}

/// Checks the whole machine, or one branch or iterator. Names are unique across all of them.
fn workflow<'v>(body: &'v Value, names: &mut HashSet<&'v str>) -> Result<(), String> {
    if !body.is_object() || is_unknown(&body["States"]) {
        return Ok(());
    }
    let (Some(start), Some(states)) = (body.get("StartAt"), body["States"].as_object()) else {
        return Err("it needs `StartAt` and `States`".to_owned());
    };
    if states.keys().any(|name| name.contains("${")) {
        return Ok(());
    }
    let mut is_open = false;
    let mut named = states.values().flat_collected(targets);
    named.push(start);
    for target in named {
        is_open |= is_unknown(target);
        if let Some(name) = target.as_str().filter(|name| !is_unknown(target) && !states.contains_key(*name))
        {
            let meant = spelling::nearest(name, states.keys().map(String::as_str));
            let hint = meant.map(|meant| format!(", but there is {}", abridged(meant))).unwrap_or_default();
            return Err(format!("there is no state {}{hint}", abridged(name)));
        }
    }
    for (name, body) in states {
        let unique = if names.insert(name) { Ok(()) } else { Err("has the name of another") };
        unique.and(state(body)).map_err(|fault| format!("the state {} {fault}", abridged(name)))?;
        inner_workflows(body).try_for_each(|inner| workflow(inner, names))?;
    }
    if is_open {
        return Ok(());
    }
    let mut reached = HashSet::new();
    let mut pending = vec![start];
    while let Some(target) = pending.pop() {
        if let Some(name) = target.as_str().filter(|name| reached.insert(*name)) {
            pending.add_all(targets(&states[name]));
        }
    }
    if let Some(name) = states.keys().find(|name| !reached.contains(name.as_str())) {
        return Err(format!("nothing leads to the state {}", abridged(name)));
    }
    let may_end = |state: &Value| {
        ends(state) || is_unknown(&state["Type"]) || state["Type"] == "Succeed" || state["Type"] == "Fail"
    };
    if states.values().any(may_end) { Ok(()) } else { Err("no state ends it".to_owned()) }
}

fn ends(state: &Value) -> bool {
    state.get("End").is_some_and(|end| *end != false && *end != "false")
}

fn state(body: &Value) -> Result<(), &'static str> {
    if !body.is_object() || ["Type", "Next", "End"].iter().any(|key| is_unknown(&body[key])) {
        return Ok(());
    }
    let has = |key: &&str| body.get(key).is_some();
    let needs = |keys: &[&str], fault| if keys.iter().any(has) { Ok(()) } else { Err(fault) };
    let goes_on = match (has(&"Next"), ends(body)) {
        (false, false) => Err("needs `Next` or `End`"),
        (true, true) => Err("has both `Next` and `End`"),
        _ => Ok(()),
    };
    match body["Type"].as_str() {
        Some("Choice" | "Succeed" | "Fail") if has(&"Next") || ends(body) => {
            Err("takes neither `Next` nor `End`")
        }
        Some("Choice") => needs(&["Choices"], "needs `Choices`"),
        Some("Succeed" | "Fail") => Ok(()),
        Some("Pass") => goes_on,
        Some("Task") => goes_on.and(needs(&["Resource"], "needs a `Resource`")),
        Some("Parallel") => goes_on.and(needs(&["Branches"], "needs `Branches`")),
        Some("Map") => goes_on.and(needs(&["ItemProcessor", "Iterator"], "needs an `ItemProcessor`")),
        Some("Wait") => {
            goes_on.and(needs(&["Seconds", "SecondsPath", "Timestamp", "TimestampPath"], "needs a time"))
        }
        _ => Err("needs a `Type` of the language"),
    }
}
