//! A policy, taken apart by resource and put together again.

use formwork::{Json, Map, Token};
use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::sorted_map::SortedMap;
use formwork_cfn::sorting::SharedSort;

use crate::iam::{PolicyDocument, object, one_or_many};

/// Some actions that are allowed on one resource.
#[derive(Clone)]
pub(super) struct Permit {
    pub actions: Vec<Token<Json>>,
    pub resource: Token<Json>,
    pub condition: Option<Token<Json>>,
}

impl Permit {
    /// The permits of a policy, and the statements that say anything else, such as a `Deny`.
    pub fn all_in(policy: PolicyDocument) -> (Vec<Self>, Vec<Token<Json>>) {
        let mut permits = Vec::new();
        let mut others = Vec::new();
        for statement in policy.statements {
            match Self::of_statement(&statement) {
                Some(found) => permits.extend(found),
                None => others.push(statement),
            }
        }
        (permits, others)
    }

    fn of_statement(statement: &Token<Json>) -> Option<Vec<Self>> {
        let mut members = members(statement)?;
        let effect = members.remove("Effect")?;
        let actions = values(members.remove("Action")?);
        let resources = values(members.remove("Resource")?);
        let condition = members.remove("Condition");
        let permit = |resource| Self { actions: actions.clone(), resource, condition: condition.clone() };
        let is_plain = effect.as_str() == Some("Allow") && members.keys().all(|key| key == "Sid");
        is_plain.then(|| resources.into_iter().map(permit).collected())
    }

    /// Whether one of the actions is this one, or a pattern that covers it.
    pub fn covers(&self, action: &str) -> bool {
        self.actions.iter().any(|pattern| covers(pattern, action))
    }
}

/// Whether an action pattern covers `action`.
/// A piece of the pattern that only a deployment knows matches nothing.
pub(super) fn covers(pattern: &Token<Json>, action: &str) -> bool {
    formwork_tables::actions::covers(&pattern.text_with(|_| " ".to_owned()), action)
}

/// The fewest plain statements that allow exactly what the permits do: first each resource gets all its actions, then
/// resources with the same actions share a statement. One that would be longer than `longest` is divided.
pub(super) fn merged(permits: Vec<Permit>, longest: usize) -> Vec<Token<Json>> {
    let mut by_resource = Vec::new();
    for permit in permits {
        by_resource.push(((sort_key(&permit.resource), permit.condition.as_ref().map(sort_key)), permit));
    }
    by_resource.order_by(|a, b| a.0.cmp(&b.0));
    let mut by_actions = Vec::new();
    for same in by_resource.chunk_by(|a, b| a.0 == b.0) {
        let ((_, condition), mut permit) = same[0].clone();
        same[1..].iter().for_each(|(_, other)| permit.actions.extend_from_slice(&other.actions));
        permit.actions.order_by_key(sort_key);
        permit.actions.dedup();
        by_actions.push(((sort_key(&Token::new(permit.actions.clone())), condition), permit));
    }
    by_actions.order_by(|a, b| a.0.cmp(&b.0));
    let mut statements = Vec::new();
    for same in by_actions.chunk_by(|a, b| a.0 == b.0) {
        let permit = &same[0].1;
        let resources = same.iter().map(|(_, permit)| permit.resource.clone()).collected();
        let statement = |resources| {
            object([
                ("Effect", Some(Token::new("Allow"))),
                ("Action", one_or_many(permit.actions.clone())),
                ("Resource", one_or_many(resources)),
                ("Condition", permit.condition.clone()),
            ])
        };
        let room = longest.saturating_sub(size(&statement(Vec::new())));
        statements.add_all(packed(resources, room).into_iter().map(statement));
    }
    statements
}

fn sort_key(value: &Token<Json>) -> String {
    value.to_unresolved().to_string()
}

/// Splits the values, in order, into parts of at most `room` characters.
/// A new part starts wherever the next value would not fit.
pub(super) fn packed(values: Vec<Token<Json>>, room: usize) -> Vec<Vec<Token<Json>>> {
    let mut parts = Vec::<Vec<_>>::new();
    let mut used = 0;
    for value in values {
        let size = size(&value);
        match parts.last_mut().filter(|_| used + size <= room) {
            Some(part) => {
                part.push(value);
                used += size;
            }
            None => {
                parts.push(vec![value]);
                used = size;
            }
        }
    }
    parts
}

/// The characters that a value will have once deployed, on the generous side. CDK reckons an ARN as 150.
pub(super) fn size(value: &Token<Json>) -> usize {
    const ADDED_BY_A_REFERENCE: usize = 130;
    fn references(value: &serde_json::Value) -> usize {
        match value {
            serde_json::Value::Object(members) if members.contains_key("$Ref") => 1,
            serde_json::Value::Object(members) => members.values().map(references).sum(),
            serde_json::Value::Array(items) => items.iter().map(references).sum(),
            _ => 0,
        }
    }
    let unresolved = value.to_unresolved();
    unresolved.to_string().len() + 1 + ADDED_BY_A_REFERENCE * references(&unresolved)
}

pub(super) fn members(value: &Token<Json>) -> Option<SortedMap<String, Token<Json>>> {
    let map = value.clone().cast::<Map<Json>>();
    Some(SortedMap::of(map.entries()?.into_iter().map(|(key, value)| (key.to_owned(), value)).collected()))
}

/// The items of a list, or else the one value.
pub(super) fn values(value: Token<Json>) -> Vec<Token<Json>> {
    value.clone().cast::<Vec<Json>>().items().unwrap_or_else(|| vec![value])
}
