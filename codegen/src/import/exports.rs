//! Matches the imports of each template with the exports of the others.

use std::collections::HashMap;

use crate::template::function::{Function, Piece, pieces};
use crate::template::node::{Node, Value};
use crate::template::{Section, Template};

/// An export that another template imports.
#[derive(Debug)]
pub(crate) struct Link<'a> {
    pub stack: usize,
    /// The name, as a reader spells it.
    pub name: &'a Node,
}

#[derive(Debug, Default)]
pub(crate) struct Links<'a> {
    pub all: Vec<Link<'a>>,
    /// For each stack, those whose exports it imports.
    pub needs: Vec<Vec<usize>>,
    by_name: HashMap<String, usize>,
    by_output: HashMap<(usize, usize), usize>,
}

impl<'a> Links<'a> {
    /// `stacks` are the templates, each with the name of its stack.
    pub fn between(stacks: &[(&str, &Template<'a>)]) -> Self {
        let mut exports = HashMap::new();
        for (stack, (stack_name, template)) in stacks.iter().enumerate() {
            for (output, declaration) in template.declarations.iter().enumerate() {
                let name = declaration.body.get("Export").and_then(|export| export.get("Name"));
                let name =
                    name.filter(|_| declaration.section == Section::Outputs && !declaration.is_macro());
                let known = |id: &str| match id {
                    "AWS::StackName" => Some((*stack_name).to_owned()),
                    _ => template.declarations[template.find(Section::Parameters, id)?]
                        .body
                        .get("Default")?
                        .scalar(),
                };
                if let Some(name) = name.and_then(|name| comparable(name, known)) {
                    exports.entry(name).or_insert((stack, output));
                }
            }
        }

        let mut links = Self { needs: vec![Vec::new(); stacks.len()], ..Self::default() };
        for (reader, (_, template)) in stacks.iter().enumerate() {
            each_import(template.root, &mut |name| {
                let Some(key) = comparable(name, |_| None) else { return };
                let Some(&(stack, output)) = exports.get(&key).filter(|(stack, _)| *stack != reader) else {
                    return;
                };
                links.needs[reader].push(stack);
                links.by_name.entry(key).or_insert_with(|| {
                    links.by_output.insert((stack, output), links.all.len());
                    links.all.push(Link { stack, name });
                    links.all.len() - 1
                });
            });
        }
        links
    }

    /// The link that an import of this name reads.
    pub fn read_by(&self, reader: usize, name: &Node) -> Option<usize> {
        self.by_name.get(&comparable(name, |_| None)?).copied().filter(|&link| self.all[link].stack != reader)
    }

    /// The link that an output makes, by the index of its declaration.
    pub fn made_by(&self, stack: usize, output: usize) -> Option<usize> {
        self.by_output.get(&(stack, output)).copied()
    }
}

/// The name as text, if it is the same for all stacks of an account and a region.
fn comparable(name: &Node, known: impl Fn(&str) -> Option<String>) -> Option<String> {
    let texts = pieces(name).into_iter().map(|piece| match piece {
        Piece::Text(text) => Some(text),
        Piece::Ref(id @ ("AWS::AccountId" | "AWS::Partition" | "AWS::Region")) => Some(format!("\0{id}\0")),
        Piece::Ref(id) => known(id),
        Piece::GetAtt(..) | Piece::Value(..) => None,
    });
    texts.collect()
}

fn each_import<'a>(node: &'a Node, visit: &mut impl FnMut(&'a Node)) {
    if let Some(Function::ImportValue(name)) = Function::of(node) {
        visit(name);
    }
    match &node.value {
        Value::List(items) => items.iter().for_each(|item| each_import(item, visit)),
        Value::Map(members) => members.iter().for_each(|member| each_import(&member.node, visit)),
        _ => {}
    }
}
