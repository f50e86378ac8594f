//! Evaluates the expressions of templates into terms, following references across stacks.

use std::collections::HashMap;
use std::rc::Rc;

use super::PlanError;
use super::directory::{Address, Directory, Name, Source};
use super::node::Node;
use super::pairing::{Pairing, Sections, Side, UnitId};
use super::term::{Parameter, Term};
use crate::cfn::sub;
use crate::cfn::sub::Piece;

/// Values that refer to one another could otherwise double at each step, or never end.
const MAX_DEPTH: usize = 200;
const MAX_SIZE: usize = 20_000;

/// The template in which an expression stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Scope {
    pub side: Side,
    pub unit: UnitId,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Section {
    Parameter,
    Condition,
    Output,
    SsmValue,
}

pub(super) struct Resolver<'p, 'a> {
    pairing: &'p Pairing<'a>,
    directory: &'p Directory<'a>,
    known: HashMap<(Scope, Section, &'a str), Term<'a>>,
    /// Set whenever a term takes anything from outside its expression that may differ between the sides.
    pub looked_around: bool,
    depth: usize,
    failure: Option<PlanError>,
}

impl<'p, 'a> Resolver<'p, 'a> {
    pub fn new(pairing: &'p Pairing<'a>, directory: &'p Directory<'a>) -> Self {
        Self { pairing, directory, known: HashMap::new(), looked_around: false, depth: 0, failure: None }
    }

    /// Says whether the terms that were handed out can be trusted.
    pub fn finish(self) -> Result<(), PlanError> {
        self.failure.map_or(Ok(()), Err)
    }

    fn sections(&self, scope: Scope) -> &'p Sections<'a> {
        self.pairing.units[scope.unit].sections[scope.side].as_ref().expect("a scope names a template")
    }

    pub fn term(&mut self, scope: Scope, node: &'a Node) -> Term<'a> {
        self.depth += 1;
        let term = match (node, node.call()) {
            (_, Some((name, argument))) => self.call(scope, name, argument).unwrap_or_else(|| {
                let arguments = match argument {
                    Node::List(items) => items.iter().map(|item| self.operand(scope, name, item)).collect(),
                    other => Rc::from([self.term(scope, other)]),
                };
                Term::apply(name, arguments)
            }),
            (Node::List(items), _) => Term::List(
                items.iter().map(|item| self.term(scope, item)).filter(|item| !item.is_absent()).collect(),
            ),
            (Node::Map(_), _) => Term::map(node.entries().map(|(key, value)| (key, self.term(scope, value)))),
            (scalar, _) => Term::literal(scalar),
        };
        self.depth -= 1;
        term
    }

    fn operand(&mut self, scope: Scope, function: &str, node: &'a Node) -> Term<'a> {
        match node.get("Condition").text() {
            Some(name) if matches!(function, "Fn::And" | "Fn::Or" | "Fn::Not") => self.condition(scope, name),
            _ => self.term(scope, node),
        }
    }

    /// The functions that need the template around them. `None` leaves the call to [`Term::apply`].
    fn call(&mut self, scope: Scope, name: &'a str, argument: &'a Node) -> Option<Term<'a>> {
        match (name, argument.items()) {
            ("Ref", _) => Some(self.reference(scope, argument.text()?)),
            ("Fn::GetAtt", [target, attribute]) => match self.term(scope, attribute) {
                Term::Text(std::borrow::Cow::Borrowed(attribute)) => {
                    self.attribute(scope, target.text()?, attribute)
                }
                computed => Some(Term::call(name, [self.reference(scope, target.text()?), computed])),
            },
            ("Fn::GetAtt", _) => {
                let (target, attribute) = argument.text()?.split_once('.')?;
                self.attribute(scope, target, attribute)
            }
            ("Fn::Sub", [text, variables]) => Some(self.substitute(scope, text.text()?, variables)),
            ("Fn::Sub", [text]) => Some(self.substitute(scope, text.text()?, &Node::Null)),
            ("Fn::Sub", _) => Some(self.substitute(scope, argument.text()?, &Node::Null)),
            ("Fn::If", [test, yes, no]) => Some(Term::choice(
                self.condition(scope, test.text()?),
                self.term(scope, yes),
                self.term(scope, no),
            )),
            ("Fn::FindInMap", [map, first, second, fallback @ ..]) => {
                Some(self.find_in_map(scope, [map, first, second], fallback.first()))
            }
            ("Fn::ImportValue" | "Fn::GetStackOutput", _) => {
                let address = self.address(scope, name, argument)?;
                Some(self.read(self.directory.locate(self.pairing, scope, &address)?))
            }
            _ => None,
        }
    }

    pub fn name(&mut self, scope: Scope, node: &'a Node) -> Name {
        Name::of(&self.term(scope, node))
    }

    /// What a call reads from another stack, if it is one that does.
    pub fn address(&mut self, scope: Scope, function: &str, argument: &'a Node) -> Option<Address> {
        self.looked_around = true;
        match function {
            "Fn::ImportValue" => Some(Address::Export(self.name(scope, argument))),
            "Fn::GetStackOutput" => Some(Address::Output {
                stack: self.name(scope, argument.get("StackName")).text,
                output: self.name(scope, argument.get("OutputName")).text,
                region: self.term(scope, argument.get("Region")).text().map(str::to_owned),
                role: Some(argument.get("RoleArn"))
                    .filter(|role| !role.is_null())
                    .map(|role| self.name(scope, role).text),
            }),
            _ => None,
        }
    }

    /// What a parameter reads from SSM, if its type says so.
    pub fn ssm_address(&mut self, scope: Scope, name: &'a str) -> Option<Address> {
        let declaration = *self.sections(scope).parameters.get(name)?;
        declaration.get("Type").text()?.starts_with("AWS::SSM::Parameter::Value<").then_some(())?;
        let key = self.passed(scope, name).unwrap_or_else(|| Term::literal(declaration.get("Default")));
        Some(Address::Ssm(key.text()?.to_owned()))
    }

    pub fn read(&mut self, source: Source<'a>) -> Term<'a> {
        let Source { scope, name, in_ssm } = source;
        if !in_ssm {
            return self.output(scope, name);
        }
        self.remember(scope, Section::SsmValue, name, |this| {
            let resource = &this.pairing.resources[this.pairing.units[scope.unit].resources[name]];
            resource.bodies[scope.side]
                .map_or(Term::Absent, |body| this.term(scope, body.get("Properties").get("Value")))
        })
    }

    fn output(&mut self, scope: Scope, name: &'a str) -> Term<'a> {
        self.remember(scope, Section::Output, name, |this| {
            this.sections(scope)
                .outputs
                .get(name)
                .map_or(Term::Absent, |output| this.term(scope, output.get("Value")))
        })
    }

    pub fn condition(&mut self, scope: Scope, name: &'a str) -> Term<'a> {
        self.remember(scope, Section::Condition, name, |this| {
            match this.sections(scope).conditions.get(name) {
                Some(definition) => this.operand(scope, "Fn::And", definition),
                None => Term::call("Condition", [name.into()]),
            }
        })
    }

    /// The conditions, other than those that always hold, of an element and of the nested stacks around it.
    pub fn conditions(&mut self, scope: Scope, element: &'a Node) -> Vec<Term<'a>> {
        let pairing = self.pairing;
        let holders = pairing.holders(scope.unit).filter_map(|holder| {
            let holder = &pairing.resources[holder];
            Some((Scope { unit: holder.unit, ..scope }, holder.bodies[scope.side]?))
        });
        std::iter::once((scope, element))
            .chain(holders)
            .filter_map(|(scope, element)| Some(self.condition(scope, element.get("Condition").text()?)))
            .filter(|condition| *condition != Term::TRUE)
            .collect()
    }

    fn remember(
        &mut self,
        scope: Scope,
        section: Section,
        name: &'a str,
        evaluate: impl FnOnce(&mut Self) -> Term<'a>,
    ) -> Term<'a> {
        self.looked_around = true;
        if self.failure.is_some() {
            return Term::Absent;
        }
        if let Some(term) = self.known.get(&(scope, section, name)) {
            return term.clone();
        }
        let term = (self.depth <= MAX_DEPTH).then(|| evaluate(self));
        let Some(term) = term.filter(|term| fits(term, MAX_DEPTH, &mut { MAX_SIZE })) else {
            let cause = format!(
                "`{name}` refers to itself, or its value nests over {MAX_DEPTH} deep or has over {MAX_SIZE} parts"
            );
            let file = self.pairing.snapshots[scope.side].folder.join(&self.sections(scope).template.file);
            self.failure.get_or_insert_with(|| PlanError::damaged(file, cause));
            return Term::Absent;
        };
        self.known.insert((scope, section, name), term.clone());
        term
    }

    fn reference(&mut self, scope: Scope, name: &'a str) -> Term<'a> {
        let unit = &self.pairing.units[scope.unit];
        if self.sections(scope).parameters.contains_key(name) {
            return self.remember(scope, Section::Parameter, name, |this| this.parameter(scope, name));
        }
        self.looked_around |= unit.sections.old.as_ref().is_some_and(|old| old.parameters.contains_key(name));
        if let Some(&id) = unit.resources.get(name) {
            return Term::Attribute(id, "Ref");
        }
        let stack = &self.pairing.stacks[unit.stack];
        let known = match name {
            "AWS::NoValue" => return Term::Absent,
            "AWS::Region" => stack.environment.region.clone(),
            "AWS::AccountId" => stack.environment.account.clone(),
            "AWS::StackName" if unit.holder.is_none() => Some(stack.artifacts.latest().name.clone()),
            "AWS::StackName" | "AWS::StackId" | "AWS::NotificationARNs" => {
                return Term::Parameter(Rc::new(Parameter { unit: scope.unit, name, default: Term::Absent }));
            }
            _ => None,
        };
        known.map_or_else(|| Term::call(name, []), |text| Term::Text(text.into()))
    }

    fn attribute(&mut self, scope: Scope, target: &str, attribute: &'a str) -> Option<Term<'a>> {
        let id = *self.pairing.units[scope.unit].resources.get(target)?;
        self.looked_around |= self.pairing.resources[id].nested.is_some();
        let nested = self.pairing.resources[id]
            .nested
            .filter(|&unit| self.pairing.units[unit].sections[scope.side].is_some());
        Some(match (nested, attribute.strip_prefix("Outputs.")) {
            (Some(unit), Some(output)) => self.output(Scope { unit, ..scope }, output),
            _ => Term::Attribute(id, attribute),
        })
    }

    /// What the parent gives a parameter of a nested stack.
    fn passed(&mut self, scope: Scope, name: &str) -> Option<Term<'a>> {
        let holder = &self.pairing.resources[self.pairing.units[scope.unit].holder?];
        let value = holder.bodies[scope.side]?.get("Properties").get("Parameters").get(name);
        Some(self.term(Scope { unit: holder.unit, ..scope }, value)).filter(|term| !term.is_absent())
    }

    fn parameter(&mut self, scope: Scope, name: &'a str) -> Term<'a> {
        let unit = &self.pairing.units[scope.unit];
        let declaration = self.sections(scope).parameters[name];
        let default = Term::literal(declaration.get("Default"));
        let given = match self.ssm_address(scope, name) {
            Some(address) => Some(match self.directory.locate(self.pairing, scope, &address) {
                Some(source) => self.read(source),
                None => Term::call("ssm", [Term::Text(address.key().to_owned().into())]),
            }),
            // Nobody but its parent gives a nested stack its parameters.
            None if unit.holder.is_some() => {
                Some(self.passed(scope, name).unwrap_or_else(|| default.clone()))
            }
            None => None,
        };
        let value = match given {
            Some(value) if declaration.get("Type").text().is_some_and(|kind| kind.contains("List")) => {
                Term::apply("Fn::Split", [",".into(), value].into())
            }
            Some(value) => value,
            None => Term::Parameter(Rc::new(Parameter { unit: scope.unit, name, default })),
        };
        let secret = is_no_echo(self.pairing, scope.unit, name) && !matches!(value, Term::Secret(_));
        if secret { Term::Secret(Rc::new(value)) } else { value }
    }

    fn substitute(&mut self, scope: Scope, text: &'a str, variables: &'a Node) -> Term<'a> {
        let terms = sub::pieces(text).into_iter().map(|piece| match piece {
            Piece::Literal(text) => text.into(),
            Piece::Variable(name) if variables.get(name).is_null() => {
                let attribute =
                    name.split_once('.').and_then(|(target, rest)| self.attribute(scope, target, rest));
                attribute.unwrap_or_else(|| self.reference(scope, name))
            }
            Piece::Variable(name) => self.term(scope, variables.get(name)),
        });
        Term::concat(terms)
    }

    /// The entry if the keys are known; else a call that holds every entry they could choose.
    fn find_in_map(&mut self, scope: Scope, keys: [&'a Node; 3], fallback: Option<&'a Node>) -> Term<'a> {
        fn reachable<'a>(table: &'a Node, keys: &[Term<'a>]) -> Term<'a> {
            let Some((key, rest)) = keys.split_first() else { return Term::literal(table) };
            match key.text() {
                Some(key) => reachable(table.get(key), rest),
                None => Term::map(table.entries().map(|(key, inner)| (key, reachable(inner, rest)))),
            }
        }
        self.looked_around = true;
        let keys = keys.map(|key| self.term(scope, key));
        let found = reachable(self.sections(scope).template.root.get("Mappings"), &keys);
        let fallback = fallback.map_or(Term::Absent, |node| self.term(scope, node.get("DefaultValue")));
        let unknown: Vec<_> = keys.into_iter().filter(|key| key.text().is_none()).collect();
        if unknown.is_empty() {
            return if found.is_absent() { fallback } else { found };
        }
        let arguments = unknown.into_iter().chain([found, fallback]).filter(|term| !term.is_absent());
        Term::Call("Fn::FindInMap", arguments.collect())
    }
}

/// A value is a secret in both assemblies if either says so.
pub(super) fn is_no_echo(pairing: &Pairing, unit: UnitId, name: &str) -> bool {
    let sections = &pairing.units[unit].sections;
    let mut declarations =
        sections.old.iter().chain(&sections.new).filter_map(|sections| sections.parameters.get(name));
    declarations.any(|declaration| declaration.get("NoEcho").is_true())
}

fn fits(term: &Term, depth: usize, budget: &mut usize) -> bool {
    let cost = 1 + term.text().map_or(0, |text| text.len() / 64);
    let (Some(left), Some(depth)) = (budget.checked_sub(cost), depth.checked_sub(1)) else { return false };
    *budget = left;
    match term {
        Term::List(items) | Term::Concat(items) | Term::Call(_, items) => {
            items.iter().all(|item| fits(item, depth, budget))
        }
        Term::Map(entries) => entries.iter().all(|(_, value)| fits(value, depth, budget)),
        Term::Secret(inner) => fits(inner, depth, budget),
        _ => true,
    }
}
