//! Replaces each token of a lookup, on the final tree: with its value, with the resource's own attribute, or with
//! an attribute of a reader. A lookup that nothing uses leaves no trace.

use std::collections::HashMap;
use std::sync::Arc;

use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::{ElementId, ScopeId, TemplateId};
use formwork_cfn::construct::path::Path;
use formwork_cfn::diagnostic::problem::Place;
use formwork_cfn::dynamic;
use formwork_cfn::environment::Environment;
use formwork_cfn::expr::{Expr, Form};
use formwork_cfn::facts::readable::why_unreadable;
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::json_text;
use formwork_cfn::property_path::PropertyPath;
use formwork_cfn::reference::{Attribute, Reference};
use formwork_cfn::section::Section;
use formwork_cfn::{Check, Problem};
use formwork_stack::lookup::Context;
use formwork_stack::stack::lookup_request::{DeclaredLookup, LookupKind, LookupRequest, ReadAnswer};
use formwork_stack::stack::query::{Failure, Query, Question};
use formwork_stack::stack::scope::Request;

use super::literal::{folded, literal};
use super::own_names::OwnNames;
use super::reader;
use super::reader::{Readers, Reads};
use super::redact::Redactions;
use super::target::{OwnResource, Target};
use crate::model::Model;

/// A lookup with its place in the model.
pub(super) struct PlacedLookup {
    pub declared: DeclaredLookup,
    pub scope: ScopeId,
    pub template: TemplateId,
    pub place: Place,
    /// `None` unless it reads a resource or an SSM value.
    pub target: Option<Arc<Target>>,
    pub own: Option<OwnResource>,
}

/// What later stages of synth need of the lookups.
#[derive(Default)]
pub(crate) struct Lookups {
    pub readers: Readers,
    pub redactions: Redactions,
}

struct Substitution<'a> {
    model: &'a mut Model,
    problems: &'a mut Vec<Problem>,
    context: Context,
    lookups: HashMap<Path, Arc<PlacedLookup>>,
    own_names: OwnNames,
    /// What each reader returns.
    reads: HashMap<Path, Reads>,
    /// The lookups that need a reader, in the order found.
    deferred: Vec<Arc<PlacedLookup>>,
    redactions: Redactions,
    is_complete: bool,
}

/// Gives `None`, with an error among the problems, if a value is lacking: then there is no template to check.
pub(crate) fn substitute(
    model: &mut Model,
    context: Context,
    problems: &mut Vec<Problem>,
) -> Option<Lookups> {
    let (lookups, asked) = take_requests(model, problems);
    let mut pass = Substitution {
        model,
        problems,
        context,
        lookups,
        own_names: OwnNames::default(),
        reads: HashMap::new(),
        deferred: Vec::new(),
        redactions: Redactions::default(),
        is_complete: true,
    };
    if asked.iter().any(|(_, failure, _)| failure.is_some()) {
        // Drop the other problems: they may come only from what the user's code could not
        // build without the missing values.
        pass.problems.clear();
    }
    for (query, failure, place) in asked {
        query.iter().for_each(|query| pass.own_names.check_query(pass.model, query, &place, pass.problems));
        failure.into_iter().for_each(|failure| pass.unanswered(query.clone(), failure, place.clone()));
    }
    pass.own_names.check_templates(pass.model, pass.problems);
    if pass.lookups.is_empty() {
        return pass.is_complete.then(Lookups::default);
    }
    pass.elements();
    let readers = pass.readers();
    pass.is_complete.then_some(Lookups { readers, redactions: pass.redactions })
}

/// What the user's code asked a `Context` for.
type Asked = Vec<(Option<Query>, Option<Failure>, Place)>;

fn take_requests(
    model: &mut Model,
    problems: &mut Vec<Problem>,
) -> (HashMap<Path, Arc<PlacedLookup>>, Asked) {
    let mut lookups = HashMap::<Path, Arc<PlacedLookup>>::new();
    let mut asked = Vec::new();
    let mut targets = HashMap::new();
    for scope in model.scope_ids() {
        let Some(template) = model[scope].template else { continue };
        for (request, source) in std::mem::take(&mut model[scope].requests) {
            let Request::Lookup(wanted) = request else {
                model[scope].requests.push((request, source));
                continue;
            };
            let place = model.scope_place(scope).source(source);
            let declared = match *wanted {
                LookupRequest::Later(declared) => declared,
                LookupRequest::Unanswered(query, failure) => {
                    asked.push((query, Some(failure), place));
                    continue;
                }
                LookupRequest::Answered(query) => {
                    asked.push((Some(query), None, place));
                    continue;
                }
            };
            let path = declared.path.clone();
            let kind = declared.kind;
            let place = Place { path: path.clone(), ..place };
            let element = model.element_at.get(&path, Section::Resources);
            let first = element.map(|element| model.place(element, ""));
            if let Some(first) = first.or_else(|| lookups.get(&path).map(|first| first.place.clone())) {
                let problem = Problem::fatal(format!("the id `{}` is used twice in one scope", path.id()));
                problems.push(problem.at(first).at(place).help("give each its own id, or its own scope"));
                continue;
            }
            let target = match kind {
                LookupKind::Resource { rust_type, .. } => {
                    targets.entry(rust_type).or_insert_with(|| Target::of(kind).map(Arc::new)).clone()
                }
                _ => Target::of(kind).map(Arc::new),
            };
            let own = target.as_ref().and_then(|target| target.own(model, &declared.identifier));
            lookups.insert(path, Arc::new(PlacedLookup { declared, scope, template, place, target, own }));
        }
    }
    (lookups, asked)
}

impl Substitution<'_> {
    fn unanswered(&mut self, query: Option<Query>, failure: Failure, place: Place) {
        // The app's own context has the answer, so asking the CLI again would change nothing.
        if let (Some(query), Failure::Missing) = (&query, &failure)
            && !matches!(self.context().answer(query), Err(Failure::Missing))
        {
            let cause =
                format!("the code asked a `Context` that lacks `{}`, which the app's own has", query.key());
            self.is_complete = false;
            return self
                .problems
                .push(Problem::fatal(cause).at(place).help("ask the one from `Context::load`"));
        }
        self.fail(query, failure, place);
    }

    fn context(&mut self) -> &Context {
        if self.context.loads_when_needed {
            self.context = std::mem::take(&mut self.context).loaded();
        }
        &self.context
    }

    fn fail(&mut self, query: Option<Query>, failure: Failure, place: Place) {
        self.is_complete = false;
        let is_of_the_file = matches!(failure, Failure::Damaged(_));
        let problem = failure.into_problem(query.map(|query| query.through_role(&self.model.bootstrap)));
        self.problems.push(if is_of_the_file { problem } else { problem.at(place) });
    }

    fn refuse(&mut self, problem: Problem) -> Option<Expr> {
        self.is_complete = false;
        self.problems.push(problem);
        None
    }

    fn elements(&mut self) {
        for element in self.model.element_ids() {
            let mut body = std::mem::take(&mut self.model[element].body);
            let has_changed = self.value(&mut body, Some(element), &PropertyPath::Root);
            if has_changed && self.model[element].section == Section::Outputs {
                let text = body.get("Value").and_then(Expr::literal_text).map(String::from);
                text.into_iter().for_each(|text| body.set("Value", Expr::text(text)));
            }
            self.model[element].body = body;
        }
        for scope in self.model.scope_ids() {
            let mut requests = std::mem::take(&mut self.model[scope].requests);
            for (request, _) in &mut requests {
                if let Request::KeepExport(token) = request {
                    self.value(token, None, &PropertyPath::Root);
                }
            }
            self.model[scope].requests = requests;
        }
    }

    /// Makes the readers. A reader's identifier may use other lookups, which then join the queue.
    fn readers(&mut self) -> Readers {
        let mut inputs = Vec::new();
        while let Some(lookup) = self.deferred.get(inputs.len()).cloned() {
            let mut identifier = reader::identifier(self.model, &lookup).unwrap_or_else(|problem| {
                self.refuse(*problem);
                Expr::Absent
            });
            self.value(&mut identifier, None, &PropertyPath::Root);
            inputs.push((lookup, identifier));
        }
        let wanted = inputs.into_iter().map(|(lookup, identifier)| {
            let reads = self.reads.remove(&lookup.declared.path).unwrap_or_default();
            (lookup, identifier, reads)
        });
        let readers = reader::add(self.model, wanted.collected(), self.problems);
        // An aspect may have given a role the value of a lookup at synth.
        for &role in &readers.roles {
            let mut body = std::mem::take(&mut self.model[role].body);
            self.value(&mut body, Some(role), &PropertyPath::Root);
            self.model[role].body = body;
        }
        readers
    }

    /// Returns whether anything was replaced.
    fn value(&mut self, value: &mut Expr, holder: Option<ElementId>, at: &PropertyPath) -> bool {
        if let Expr::Reference(token) = value {
            let lookup = self.lookups.get(&token.target).cloned();
            let Some(lookup) = lookup else { return false };
            let Some(mut replacement) = self.token(&lookup, token) else { return false };
            if let LookupKind::Given { .. } = lookup.declared.kind {
                // What was given may hold other lookups. It is taken out meanwhile, in case it holds itself.
                self.lookups.remove(&token.target);
                self.value(&mut replacement, holder, at);
                self.lookups.insert(token.target.clone(), lookup);
            } else if let Some(holder) = holder.filter(|_| !replacement.is_token()) {
                self.redactions.add(holder, at.text(), replacement.clone());
            }
            *value = (0..token.json_depth).fold(replacement, |value, _| json_text::escape(&value));
            return true;
        }
        let mut has_changed = false;
        value.for_each_child_mut(at, |child, at| has_changed |= self.value(child, holder, at));
        if has_changed && let Some(folded) = folded(value) {
            *value = folded;
        }
        has_changed
    }

    fn token(&mut self, lookup: &Arc<PlacedLookup>, token: &Reference) -> Option<Expr> {
        let place = Place { property: token.attribute.name().to_owned(), ..lookup.place.clone() };
        let given = lookup.declared.identifier.at("Attributes").get(token.attribute.name());
        match (lookup.declared.kind, &token.attribute, given) {
            (LookupKind::Given { .. }, _, Some(given)) => return Some(given.clone()),
            (_, Attribute::Pseudo(_), _) => {
                let target = self.model[self.model[lookup.template].scope].path.clone();
                return Some(Expr::Reference(Arc::new(Reference { target, ..token.clone() })));
            }
            (LookupKind::Given { type_name }, attribute, None) => {
                let name = attribute.name();
                let cause =
                    format!("`{name}` of this `{type_name}` does not follow from what the app was told");
                let help = format!("give it with `.attribute({name:?}, ..)`, or look the resource up");
                return self.refuse(Problem::fatal(cause).at(place).help(help));
            }
            (LookupKind::Provider { name, read }, ..) => return self.provided(lookup, name, read, token),
            _ => {}
        }
        let Some(target) = &lookup.target else { return self.zones(lookup, place) };
        let as_own = |attribute| {
            let own = &lookup.own.as_ref()?.token;
            let target = own.target.clone();
            let strength = token.strength.or(own.strength);
            Some(Expr::Reference(Arc::new(Reference { target, attribute, strength, ..token.clone() })))
        };
        let path = match (&token.attribute, target.ref_path()) {
            (Attribute::Named(path), _) => path.to_string(),
            (attribute, _) if lookup.own.is_some() => return as_own(attribute.clone()),
            (_, Some(path)) => path,
            (_, None) => {
                let cause =
                    format!("what `Ref` returns for `{}` is not one of its properties", target.type_name);
                return self.refuse(
                    Problem::fatal(cause).at(place).help("read the attribute or property by its name"),
                );
            }
        };
        let declared_form = target.form(&path);
        if token.form == Form::Document || (token.form == Form::List && declared_form == Some(Form::Document))
        {
            let cause = format!(
                "`{path}` of `{}` is a document, which a lookup gives only as text",
                target.type_name
            );
            let help = "use `property_text` or `get_att::<String>` for its JSON, or `get_att` with the path of a field";
            return self.refuse(Problem::fatal(cause).at(place).help(help));
        }
        let asked_form = if token.form == Form::List { Form::List } else { Form::Text };
        if lookup.own.is_some() && declared_form.is_none_or(|form| form == asked_form) {
            if target.has_attribute(&path) {
                return as_own(token.attribute.clone());
            } else if target.ref_path().as_ref() == Some(&path) {
                return as_own(Attribute::Ref);
            }
        }
        if let Some(cause) = target.facts.as_ref().and_then(|facts| why_unreadable(facts, &path)) {
            let help = "share the value that the property was given, as a Rust value or a token";
            let problem = Problem::found(Check::UNREADABLE_PROPERTY, cause).at(place.clone()).help(help);
            if !self.model.is_acknowledged(&problem) {
                return self.refuse(problem);
            }
        }
        match lookup.declared.identifier.as_str().filter(|text| !dynamic::has_dynamic_reference(text)) {
            Some(identifier) => self.at_synth(lookup, target, identifier, path, token.form, place),
            None if lookup.declared.identifier.is_absent() => self.no_identifier(lookup),
            None => {
                let reads = self.reads.entry(token.target.clone()).or_insert_with(|| {
                    self.deferred.push(lookup.clone());
                    Reads::default()
                });
                let attribute = Attribute::Named(reads.attribute(path, asked_form).into());
                Some(Expr::Reference(Arc::new(Reference { attribute, ..token.clone() })))
            }
        }
    }

    fn no_identifier(&mut self, lookup: &PlacedLookup) -> Option<Expr> {
        self.refuse(Problem::fatal("this lookup's identifier is empty").at(lookup.place.clone()))
    }

    fn zones(&mut self, lookup: &PlacedLookup, place: Place) -> Option<Expr> {
        let environment = &self.model[self.model[lookup.template].stack].environment;
        match Query::new(environment, Question::Zones) {
            Some(query) => self.answer(query, Form::List, place),
            None => {
                let region = Expr::text(environment.region.clone().unwrap_or_default());
                Some(Expr::call(Intrinsic::GetAZs, region, Form::List))
            }
        }
    }

    fn provided(
        &mut self,
        lookup: &PlacedLookup,
        name: &'static str,
        read: ReadAnswer,
        token: &Reference,
    ) -> Option<Expr> {
        let own = &self.model[self.model[lookup.template].stack].environment;
        let mut props = lookup.declared.identifier.clone();
        let mut take = |key, own: &Option<String>| {
            props.remove(key).and_then(|given| given.as_str().map(str::to_owned)).or_else(|| own.clone())
        };
        let environment =
            Environment { account: take("account", &own.account), region: take("region", &own.region) };
        let query = Query::new(&environment, Question::Provider { name, props: props.to_json() });
        let answer = query.as_ref().ok_or(Failure::NoEnvironment).and_then(|query| {
            literal(&read(self.context().answer(query)?, token.attribute.name())?, token.form)
        });
        answer.map_err(|failure| self.fail(query, failure, lookup.place.clone())).ok()
    }

    fn at_synth(
        &mut self,
        lookup: &PlacedLookup,
        target: &Target,
        identifier: &str,
        path: String,
        form: Form,
        place: Place,
    ) -> Option<Expr> {
        if identifier.is_empty() {
            return self.no_identifier(lookup);
        }
        let stack = self.model[lookup.template].stack;
        self.own_names.check_lookup(self.model, stack, target, identifier, &lookup.place, self.problems);
        let identifier = identifier.to_owned();
        let question = match lookup.declared.kind {
            LookupKind::SsmValue => Question::SsmValue { name: identifier },
            _ => Question::Property { type_name: target.type_name, identifier, path },
        };
        let Some(query) = Query::new(&self.model[stack].environment, question) else {
            self.fail(None, Failure::NoEnvironment, lookup.place.clone());
            return None;
        };
        self.answer(query, form, place)
    }

    fn answer(&mut self, query: Query, form: Form, place: Place) -> Option<Expr> {
        let answer = self.context().answer(&query).and_then(|value| literal(value, form));
        answer.map_err(|failure| self.fail(Some(query), failure, place)).ok()
    }
}
