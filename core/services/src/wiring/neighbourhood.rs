//! A resource and those near it, before synth has resolved them, in the form that the checks read.
//!
//! A reference to a neighbour becomes a `Ref` or an `Fn::GetAtt`. Any other token is set aside under a name, and put
//! back in whatever is built from it.

use std::sync::Mutex;

use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::{ElementId, StackId, TemplateId};
use formwork_cfn::construct::path::Path;
use formwork_cfn::deployment::{Deployment, Site};
use formwork_cfn::diagnostic::check::Check;
use formwork_cfn::environment::Environment;
use formwork_cfn::evaluate::Evaluator;
use formwork_cfn::expr::{Expr, Form};
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::join::concat;
use formwork_cfn::reference::{Attribute, Reference};
use formwork_cfn::section::Section;
use formwork_cfn::term::Term;

use crate::view::{AppResources, EvaluatedResource, Inventory, ResourceEntry};

/// A resource as the app declares it, with its tokens.
pub struct Neighbour {
    pub path: Path,
    pub type_name: String,
    pub properties: Expr,
    pub environment: Environment,
}

/// Each neighbour counts as a template of its own, and its position is its id.
pub(super) struct Neighbourhood<'n> {
    neighbours: &'n [Neighbour],
    bodies: Vec<Expr>,
    tokens: Vec<Expr>,
    /// The references to neighbours, whose settings hold for those that are built from them.
    references: Vec<Reference>,
    /// Those that a rule has asked the first resource to deploy after.
    pub awaited: Mutex<Vec<usize>>,
}

impl<'n> Neighbourhood<'n> {
    #[inline]
    pub fn new(neighbours: &'n [Neighbour]) -> Self {
        let (bodies, tokens, references, awaited) = Default::default();
        let mut all = Self { neighbours, bodies, tokens, references, awaited };
        for neighbour in neighbours {
            let mut properties = neighbour.properties.clone();
            properties.walk_mut(&mut |node| all.lower(node));
            let type_name = Expr::text(neighbour.type_name.clone());
            all.bodies.push(Expr::object([("Type", type_name), ("Properties", properties)]));
        }
        all
    }

    #[inline]
    fn lower(&mut self, node: &mut Expr) {
        use Intrinsic::*;
        while let Expr::Flagged(flagged) = node {
            *node = std::mem::take(&mut flagged.value);
        }
        *node = match &*node {
            Expr::Reference(reference) => {
                let reference = Reference { json_depth: 0, ..Reference::clone(reference) };
                let position = self.neighbours.iter().position(|known| known.path == reference.target);
                let lowered = match (position.map(|position| format!("#{position}")), &reference.attribute) {
                    (Some(id), Attribute::Ref) => Expr::reference_to(id),
                    (Some(id), Attribute::Named(name)) => {
                        Expr::written(GetAtt, Expr::List(vec![Expr::text(id), Expr::Text(name.clone())]))
                    }
                    _ => Expr::reference_to(self.set_aside(Expr::Reference(reference.clone().into()))),
                };
                self.references.push(reference);
                lowered
            }
            Expr::Call(call)
                if matches!(call.function, If | Join | Ref | Select | Split | Sub | ToJsonString) =>
            {
                return;
            }
            Expr::Call(_) | Expr::Asset(..) | Expr::Entries(_) | Expr::Invalid(_) => {
                Expr::reference_to(self.set_aside(node.clone()))
            }
            Expr::ConditionName(_) => Expr::text(self.set_aside(node.clone())),
            _ => return,
        };
    }

    #[inline]
    fn set_aside(&mut self, token: Expr) -> String {
        self.tokens.push(token);
        format!("%{}", self.tokens.len() - 1)
    }

    #[inline]
    pub fn read<'a, T>(&'a self, read: impl FnOnce(&AppResources<'_, 'a>) -> T) -> T {
        let evaluator = Evaluator::new(&self);
        let mut evaluated = Vec::new();
        for (position, (neighbour, body)) in self.neighbours.iter().zip(&self.bodies).enumerate() {
            let (template, path) = (TemplateId(position), &neighbour.path);
            let entry = ResourceEntry {
                template,
                path,
                body,
                facts: None,
                is_generated: false,
                under_transform: false,
            };
            evaluated.push(EvaluatedResource::new(ElementId(position), entry, &evaluator, &[]));
        }
        read(&AppResources::new(&self, &[evaluated]))
    }

    /// The expression for a piece of text that was read here, or built from what was.
    #[inline]
    pub fn raise(&self, term: &Term) -> Expr {
        let all = |terms: &[Term]| terms.iter().map(|term| self.raise(term)).collected::<Vec<_>>();
        let named = |name: &str| match name.strip_prefix('%').and_then(|number| number.parse::<usize>().ok())
        {
            Some(number) if number < self.tokens.len() => self.tokens[number].clone(),
            _ => Expr::call(Intrinsic::Sub, Expr::text(format!("${{{name}}}")), Form::Text),
        };
        match term {
            Term::Absent => Expr::reference_to("AWS::NoValue"),
            Term::Text(text) => Expr::text(text.to_string()),
            Term::Concat(pieces) => concat(all(pieces)),
            Term::List(items) => Expr::List(all(items)),
            Term::Map(entries) => Expr::Map(
                entries.iter().map(|(key, value)| (key.to_string().into(), self.raise(value))).collected(),
            ),
            Term::Attribute(id, name) => self.reference(*id, name),
            Term::Pseudo(name) => Expr::reference_to(name.to_string()),
            Term::Parameter(parameter) => named(parameter.name),
            Term::Secret(inner) => self.raise(inner),
            Term::Opaque(name, parts) => match parts.first() {
                Some(Term::Text(condition)) if *name == "Condition" => named(condition),
                Some(inner) => self.raise(inner),
                None => named(name),
            },
            Term::Call(function, arguments) => {
                let mut arguments = all(arguments);
                let form = if *function == Intrinsic::Split { Form::List } else { Form::Text };
                if *function == Intrinsic::Select
                    && let Some(index) = arguments[0].as_str().and_then(|index| index.parse().ok())
                {
                    arguments[0] = Expr::Integer(index);
                }
                let arguments =
                    if arguments.len() == 1 { arguments.remove(0) } else { Expr::List(arguments) };
                Expr::call(*function, arguments, form)
            }
        }
    }

    #[inline]
    fn reference(&self, id: ElementId, name: &str) -> Expr {
        let target = self.neighbours[id.0].path.clone();
        let mut written = self.references.iter().filter(|reference| reference.target == target);
        let strength = written.clone().find_map(|reference| reference.strength);
        let fallback = written.find(|it| it.attribute.name() == name).and_then(|it| it.fallback.clone());
        let attribute = if name == "Ref" { Attribute::Ref } else { Attribute::Named(name.to_owned().into()) };
        Expr::Reference(
            Reference { target, attribute, form: Form::Text, strength, fallback, json_depth: 0 }.into(),
        )
    }
}

impl<'a> Deployment<'a> for &'a Neighbourhood<'_> {
    #[inline]
    fn templates(&self) -> Vec<TemplateId> {
        (0..self.neighbours.len()).map(TemplateId).collected()
    }

    #[inline]
    fn site(&self, template: TemplateId) -> Site<'_, 'a> {
        Site {
            stack: StackId(0),
            stack_name: None,
            environment: &self.neighbours[template.0].environment,
            stage: None,
            parent: None,
            identity: template,
            revision: 0,
            lingers: false,
        }
    }

    #[inline]
    fn element(&self, _: TemplateId, _: Section, _: &str) -> Option<&'a Expr> {
        None
    }

    #[inline]
    fn elements(&self, _: TemplateId, _: Section) -> Vec<(&'a str, &'a Expr)> {
        Vec::new()
    }

    #[inline]
    fn output_id(&self, _: TemplateId, _: &str) -> Option<&'a str> {
        None
    }

    #[inline]
    fn resource(&self, _: TemplateId, logical_id: &str) -> Option<ElementId> {
        let position = logical_id.strip_prefix('#')?.parse().ok()?;
        (position < self.neighbours.len()).then_some(ElementId(position))
    }

    #[inline]
    fn nested(&self, _: TemplateId, _: ElementId) -> Option<TemplateId> {
        None
    }
}

impl<'a> Inventory<'a> for &'a Neighbourhood<'_> {
    #[inline]
    fn flagged(&self, _: ElementId) -> &'a [String] {
        &[]
    }

    #[inline]
    fn acknowledges(&self, _: ElementId, _: &Check) -> bool {
        false
    }

    #[inline]
    fn transforms(&self, _: TemplateId) -> Vec<&'a str> {
        Vec::new()
    }

    #[inline]
    fn is_read(&self, _: ElementId, _: &str) -> bool {
        false
    }

    /// No order is settled yet. So each that a rule asks for is noted, to be made.
    #[inline]
    fn deploys_after(&self, later: ElementId, earlier: ElementId) -> bool {
        if later.0 == 0 && earlier.0 != 0 {
            self.awaited.lock().expect("one thread reads it").push(earlier.0);
        }
        true
    }
}
