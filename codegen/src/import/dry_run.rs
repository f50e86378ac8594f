//! Runs synth on the templates as they are, to learn which checks the app will trip.

use std::collections::{BTreeMap, HashMap};

use formwork::__private::untyped_with_facts;
use formwork::{App, Check, Condition, Json, Mapping, Parameter, Predicate, Severity, Stack, Token, Untyped};

use crate::template::facts;
use crate::template::function::constant_text;
use crate::template::node::{Member, Node, Value};
use crate::template::problem::Problem;
use crate::template::{Declaration, Section, Template};

#[derive(Debug, Default)]
pub(crate) struct DryRun {
    pub acknowledgements: Acknowledgements,
    pub warnings: Vec<Problem>,
    /// What no acknowledgement can cure.
    pub refusals: Vec<Problem>,
}

/// The findings that would stop synth: by the resource or output that acknowledges them, or none for the
/// stack, and then by check.
pub(crate) type Acknowledgements = HashMap<Option<usize>, BTreeMap<&'static str, Vec<Problem>>>;

/// `stacks` are the templates, each with the name of its stack. The result has an entry for each.
pub(crate) fn run(stacks: &[(&str, &Template<'_>)]) -> Vec<DryRun> {
    let mut places = HashMap::new();
    for (stack, (name, template)) in stacks.iter().enumerate() {
        places.insert((*name).to_owned(), (stack, None));
        for (index, declaration) in template.declarations.iter().enumerate() {
            places.insert(format!("{name}/{}", construct_id(declaration)), (stack, Some(index)));
        }
    }
    let problems = match App::new().stacks(stacks.iter().map(|(name, it)| stack(name, it))).synth() {
        Ok(assembly) => assembly.warnings().to_vec(),
        Err(problems) => problems.iter().cloned().collect(),
    };
    let mut dry_runs = Vec::from_iter(stacks.iter().map(|_| DryRun::default()));
    for problem in problems {
        let place = |path: &String| places.get(path).or_else(|| places.get(path.split('/').next()?));
        let (stack, index) = problem.paths().iter().find_map(place).copied().unwrap_or_default();
        dry_runs[stack].record(&problem, stacks[stack], index);
    }
    dry_runs
}

impl DryRun {
    fn record(
        &mut self,
        problem: &formwork::Problem,
        (name, template): (&str, &Template<'_>),
        index: Option<usize>,
    ) {
        let declaration = index.map(|index| &template.declarations[index]);
        let at = declaration.map_or(template.root.at, |declaration| declaration.member.at);
        let subject = declaration.map_or(name, |declaration| declaration.id);
        let Some(check) = problem.check().map(Check::name) else {
            return self.refusals.push(Problem::new(at, format!("{subject}: {}", problem.message())));
        };
        let finding = Problem::new(at, format!("{subject}: [{check}] {}", problem.message()));
        if problem.severity() != Severity::Error {
            return self.warnings.push(finding);
        }
        let takes_it =
            declaration.is_some_and(|it| matches!(it.section, Section::Resources | Section::Outputs));
        let checks = self.acknowledgements.entry(index.filter(|_| takes_it)).or_default();
        checks.entry(check).or_default().push(finding);
    }
}

/// Only a resource has its own id, so that a path tells which declaration is meant.
fn construct_id(declaration: &Declaration<'_>) -> String {
    match declaration.section {
        Section::Resources => declaration.id.to_owned(),
        section => format!("{} {}", section.noun(), declaration.id),
    }
}

fn stack(name: &str, template: &Template<'_>) -> Stack {
    let mut stack = Stack::new(name);
    for Member { key, node, .. } in template.root.map().unwrap_or_default() {
        if !node.is_null() && !Section::ALL.iter().any(|section| section.key() == &**key) {
            stack.untyped_section(key, json(node));
        }
    }
    template.declarations.iter().for_each(|declaration| declare(&mut stack, declaration));
    stack
}

fn declare(stack: &mut Stack, declaration: &Declaration<'_>) {
    let (id, body) = (&construct_id(declaration), declaration.body);
    let members = body.map().unwrap_or_default();
    match declaration.section {
        _ if declaration.is_macro() => return declare_untyped(stack, declaration),
        Section::Parameters => drop(stack.parameter(id, Parameter::<String>::untyped(json(body)))),
        Section::Conditions => drop(stack.condition(id, Predicate::untyped(json(body)))),
        Section::Mappings => {
            let mapping = members.iter().fold(Mapping::new(), |mapping, row| {
                mapping.row(&row.key, json(&row.node).cast::<formwork::Map<Json>>())
            });
            stack.mapping(id, mapping);
        }
        Section::Resources => {
            let properties = body.get("Properties").filter(|node| !node.is_null());
            let properties = properties.map_or_else(|| formwork::json!({}), json);
            let resource = match declaration.known_type() {
                Some(known) => untyped_with_facts(facts::of(known), properties),
                None => Untyped::new(declaration.type_name(), properties),
            };
            let handle = stack.add(id, resource);
            for member in members.iter().filter(|member| !["Type", "Properties"].contains(&&*member.key)) {
                stack.entry(&handle).set([&*member.key], json(&member.node));
            }
        }
        Section::Outputs => declare_output(stack, id, body),
        Section::Rules | Section::Metadata => return declare_untyped(stack, declaration),
    }
    stack.pin_logical_id(id, declaration.id);
}

fn declare_untyped(stack: &mut Stack, declaration: &Declaration<'_>) {
    let entry = serde_json::json!({ declaration.id: declaration.body.to_json() });
    stack.untyped_section(declaration.section.key(), entry);
}

fn declare_output(stack: &mut Stack, id: &str, body: &Node) {
    let condition = body.get("Condition").and_then(Node::text);
    let condition = condition.map(|name| Condition::at([stack.path(), format!("condition {name}")]));
    let mut output = stack.output(id, body.get("Value").map(|value| json(value).cast::<String>()));
    if let Some(condition) = condition {
        output = output.condition(&condition);
    }
    if let Some(description) = body.get("Description").and_then(Node::text) {
        output = output.description(description);
    }
    if let Some(name) = body.get("Export").and_then(|export| export.get("Name")) {
        output.export_name(json(name).cast::<String>());
    }
}

fn json(node: &Node) -> Token<Json> {
    folded(node).into()
}

/// Text with nothing to fill in is a literal in the app, and checks judge only literals.
fn folded(node: &Node) -> serde_json::Value {
    match (constant_text(node), &node.value) {
        (Some(text), _) => text.into(),
        (_, Value::List(items)) => items.iter().map(folded).collect(),
        (_, Value::Map(members)) => {
            members.iter().map(|member| (&*member.key, folded(&member.node))).collect()
        }
        _ => node.to_json(),
    }
}
