//! The resource that a rule is judged on, and what the steps of a path mean to a rule.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::environment::Environment;
use formwork_cfn::hash::QuickMap;
use formwork_cfn::property_path::PropertyPath;
use formwork_cfn::term::Term;

use super::changes::Parts;
use super::constraints::TypeConstraints;
use super::joins::{JoinIndex, JoinKey};
use crate::certainty::Certainty;
use crate::notation::path::{PathStep, ValuePath};
use crate::notation::walk::{self, Focus, Located, PathReader, PathValue, Visit, is_expanded};
use crate::view::{AppResources, ResourceView};

/// What the rules on one thread share.
pub(crate) struct RuleContext<'r, 'a> {
    pub resources: &'r AppResources<'r, 'a>,
    pub(super) joins: RefCell<HashMap<JoinKey<'a>, Rc<JoinIndex<'a>>>>,
    /// The service in the ARN that an attribute of a type gives.
    pub(super) services: RefCell<QuickMap<(&'a str, &'a str), Option<String>>>,
    constraints: RefCell<QuickMap<&'a str, Rc<TypeConstraints>>>,
}

impl<'r, 'a> RuleContext<'r, 'a> {
    pub fn new(resources: &'r AppResources<'r, 'a>) -> Self {
        Self {
            resources,
            joins: RefCell::default(),
            services: RefCell::default(),
            constraints: RefCell::default(),
        }
    }

    pub(super) fn constraints(&self, type_name: &'a str) -> Rc<TypeConstraints> {
        self.constraints
            .borrow_mut()
            .entry(type_name)
            .or_insert_with(|| TypeConstraints::of(type_name).into())
            .clone()
    }
}

/// The resource that is being checked. It notes which of its parts are read.
pub(super) struct RuleSubject<'r, 'a> {
    pub context: &'r RuleContext<'r, 'a>,
    resource: ResourceView<'r, 'a>,
    pub read: Cell<Parts>,
    /// The JSON that each text holds, since many rules read one document.
    documents: RefCell<QuickMap<Term<'a>, Option<Term<'a>>>>,
}

impl<'a> PathReader<'a> for RuleSubject<'_, 'a> {
    fn root(&self) -> Located<'_, 'a> {
        Located::resource(self.resource.id)
    }

    fn take_step(
        &self,
        from: Located<'_, 'a>,
        steps: &[PathStep],
        focus: &Focus<'_, 'a>,
        visit: Visit<'_, 'a>,
    ) {
        let mut onward = |found: Located<'_, 'a>| self.walk(found, &steps[1..], focus, visit);
        let unknown = from.with(PathValue::Unknown);
        match (from.value, &steps[0]) {
            (_, PathStep::Filter(formula)) => {
                match self.judge_at(formula, &Focus { here: from, outer: Some(focus) }) {
                    Certainty::Yes => onward(from),
                    Certainty::No => {}
                    Certainty::Maybe => onward(unknown),
                }
            }
            (PathValue::Resource(_), PathStep::Key(key)) => match self.property(from.owner, key) {
                Some(term) => {
                    let path = &PropertyPath::Key(from.path, key.trim_start_matches('.'));
                    onward(Located { value: PathValue::Term(term), path, ..from });
                }
                None => onward(unknown),
            },
            (PathValue::Resource(_), PathStep::Referrers(join) | PathStep::Lookup(join)) => {
                self.joined(join, &Term::Attribute(from.owner, "Ref"), from, &mut onward);
            }
            (PathValue::Resource(_), step @ (PathStep::Definition | PathStep::States)) => {
                self.machine(from, step, &mut onward)
            }
            (PathValue::Resource(_), _) => {
                self.walk(from.with(PathValue::Term(self.get(from.owner).properties())), steps, focus, visit);
            }
            (PathValue::Term(&Term::Attribute(owner, attribute)), PathStep::Follow(type_name))
                if self.get(owner).type_name().strip_prefix("AWS::") == Some(type_name) =>
            {
                onward(from.reaching(owner, PathValue::Resource(Some(attribute))));
            }
            (PathValue::Term(term), PathStep::Lookup(join) | PathStep::Referrers(join))
                if term.branches().is_none() =>
            {
                self.joined(join, term, from, &mut onward);
            }
            (PathValue::Term(term), PathStep::Json) => {
                onward(from.with(self.json(term).as_ref().map_or(PathValue::Unknown, PathValue::Term)));
            }
            _ => onward(unknown),
        }
    }

    fn blocked(&self, from: Located<'_, 'a>, _: &[PathStep], _: &Focus<'_, 'a>, visit: Visit<'_, 'a>) {
        visit(from.with(PathValue::Unknown));
    }

    fn reads_expanded_objects(&self) -> bool {
        false
    }
}

impl<'r, 'a> RuleSubject<'r, 'a> {
    pub fn new(context: &'r RuleContext<'r, 'a>, resource: ResourceView<'r, 'a>) -> Self {
        Self { context, resource, read: Cell::default(), documents: RefCell::default() }
    }

    /// The focus at which a rule starts.
    pub fn whole(&self) -> Focus<'_, 'a> {
        Focus { here: self.root(), outer: None }
    }

    pub fn itself(&self) -> ResourceView<'r, 'a> {
        self.get(self.resource.id)
    }

    pub fn get(&self, id: ElementId) -> ResourceView<'r, 'a> {
        if id == self.resource.id {
            self.note(Parts::IDENTITY);
        }
        self.context.resources.get(id)
    }

    pub fn environment(&self) -> &'r Environment {
        self.resource.environment()
    }

    pub fn transforms(&self) -> Vec<&'a str> {
        self.resource.transforms()
    }

    fn note(&self, parts: Parts) {
        self.read.set(self.read.get() | parts);
    }

    pub fn select(&self, path: &ValuePath, focus: &Focus<'_, 'a>, visit: Visit<'_, 'a>) {
        walk::select(self, path, focus, visit);
    }

    /// As `select`, for a visitor that reads nothing of a reference but its [kind](Parts::kind_of).
    pub fn select_kind(&self, path: &ValuePath, focus: &Focus<'_, 'a>, visit: Visit<'_, 'a>) {
        let from = walk::start(self, path, focus);
        if let ([PathStep::Key(key)], PathValue::Resource(_)) = (&path.steps[..], from.value)
            && from.owner == self.resource.id
            && !self.resource.has_computed_properties()
            && let reference @ Term::Attribute(..) = self.resource.properties().get(key)
        {
            self.note(Parts::kind_of(key));
            let path = &PropertyPath::Key(from.path, key);
            return visit(Located { value: PathValue::Term(reference), path, ..from });
        }
        self.select(path, focus, visit);
    }

    pub fn walk(
        &self,
        from: Located<'_, 'a>,
        steps: &[PathStep],
        focus: &Focus<'_, 'a>,
        visit: Visit<'_, 'a>,
    ) {
        walk::walk(self, from, steps, focus, visit);
    }

    pub fn json(&self, term: &Term<'a>) -> Option<Term<'a>> {
        if matches!(term, Term::Map(_) | Term::List(_)) {
            return Some(term.clone());
        }
        self.documents.borrow_mut().entry(term.clone()).or_insert_with(|| term.as_json()).clone()
    }

    /// Visits the definition of a state machine, or each of its states.
    fn machine(&self, from: Located<'_, 'a>, step: &PathStep, visit: Visit<'_, 'a>) {
        for key in ["Definition", "DefinitionString"] {
            let Some(written) = self.property(from.owner, key).filter(|written| !written.is_absent()) else {
                continue;
            };
            let cache_key = Term::opaque("definition", [written.clone()]);
            let read = || written.as_json().map(|json| without_substitutions(&json));
            let definition = self.documents.borrow_mut().entry(cache_key).or_insert_with(read).clone();
            let Some(definition) = definition else { break };
            let found = Located {
                value: PathValue::Term(&definition),
                path: &PropertyPath::Key(from.path, key),
                ..from
            };
            return if matches!(step, PathStep::States) { self.states(found, visit) } else { visit(found) };
        }
        visit(from.with(PathValue::Unknown));
    }

    fn states(&self, workflow: Located<'_, 'a>, visit: Visit<'_, 'a>) {
        const INNER: [&[PathStep]; 3] = [
            &[PathStep::Key("Branches"), PathStep::Items],
            &[PathStep::Key("ItemProcessor")],
            &[PathStep::Key("Iterator")],
        ];
        let focus = Focus { here: workflow, outer: None };
        self.walk(workflow, &[PathStep::Key("States"), PathStep::Items], &focus, &mut |state| {
            visit(state);
            if matches!(state.value, PathValue::Term(Term::Map(_))) {
                for steps in INNER {
                    self.walk(state, steps, &focus, &mut |inner| self.states(inner, visit));
                }
            }
        });
    }

    /// A property, or a key beside them. `None` if a function or a transform may supply it.
    fn property(&self, owner: ElementId, key: &str) -> Option<&'r Term<'a>> {
        let is_own = owner == self.resource.id;
        let resource = if is_own { self.resource } else { self.get(owner) };
        let attribute = key.strip_prefix('.');
        if is_own {
            self.note(if attribute.is_some() { Parts::ATTRIBUTES } else { Parts::property(key) });
        }
        if let Some(key) = attribute {
            return Some(resource.attribute(key));
        }
        let value = resource.properties().get(key);
        let is_unknown =
            resource.has_computed_properties() || (value.is_absent() && is_expanded(resource.properties()));
        (!is_unknown).then_some(value)
    }
}

/// A state machine's `${Name}` is replaced at deployment, so text that holds one is not known.
fn without_substitutions<'a>(term: &Term<'a>) -> Term<'a> {
    match term {
        Term::Text(text) if text.contains("${") => Term::opaque("substitution", [term.clone()]),
        Term::List(items) => Term::List(items.iter().map(without_substitutions).collect()),
        Term::Map(entries) => {
            Term::Map(entries.iter().map(|(key, value)| (*key, without_substitutions(value))).collect())
        }
        _ => term.clone(),
    }
}
