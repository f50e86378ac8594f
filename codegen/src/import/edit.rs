//! Changes a template's tree before it is imported. A new node takes the position of the one that it replaces.

use std::sync::Arc;

use formwork_template::node::{Member, Node, Position, Value};

pub(super) fn text(text: &str, at: Position) -> Node {
    Node { at, value: Value::text(text) }
}

pub(super) fn list(items: impl IntoIterator<Item = Node>, at: Position) -> Node {
    Node { at, value: Value::List(items.into_iter().collect()) }
}

pub(super) fn map<'k>(entries: impl IntoIterator<Item = (&'k str, Node)>, at: Position) -> Node {
    Node { at, value: Value::Map(entries.into_iter().map(|(key, node)| member(key, node)).collect()) }
}

fn member(key: &str, node: Node) -> Member {
    Member { key: key.into(), at: node.at, comment: Vec::new(), node }
}

pub(super) fn members(node: &mut Node) -> &mut [Member] {
    match &mut node.value {
        Value::Map(members) => Arc::make_mut(members),
        _ => &mut [],
    }
}

pub(super) fn children(node: &mut Node) -> Vec<&mut Node> {
    match &mut node.value {
        Value::Map(members) => Arc::make_mut(members).iter_mut().map(|member| &mut member.node).collect(),
        Value::List(items) => Arc::make_mut(items).iter_mut().collect(),
        _ => Vec::new(),
    }
}

/// The value at a path whose keys are joined by `/`.
pub(super) fn at<'n>(node: &'n mut Node, path: &str) -> Option<&'n mut Node> {
    path.split('/').try_fold(node, |node, key| {
        members(node).iter_mut().find(|member| &*member.key == key).map(|member| &mut member.node)
    })
}

/// Sets a key of a map.
pub(super) fn set(node: &mut Node, key: &str, value: Node) {
    match members(node).iter_mut().find(|member| &*member.key == key) {
        Some(present) => present.node = value,
        None => {
            let members = node.map().unwrap_or_default().iter().cloned();
            node.value = Value::Map(members.chain([member(key, value)]).collect());
        }
    }
}

pub(super) fn remove(node: &mut Node, is_unwanted: impl Fn(&Member) -> bool) {
    if let Some(members) = node.map() {
        node.value = Value::Map(members.iter().filter(|member| !is_unwanted(member)).cloned().collect());
    }
}

/// Removes members of the map under `key`, and that map if they were all that it had.
pub(super) fn remove_within(node: &mut Node, key: &str, is_unwanted: impl Fn(&Member) -> bool) {
    let Some(inner) = at(node, key).filter(|inner| !inner.is_empty_map()) else { return };
    remove(inner, is_unwanted);
    if inner.is_empty_map() {
        remove(node, |member| &*member.key == key);
    }
}
