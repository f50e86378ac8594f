//! The one pass that finds references, on the final tree, and leaves plain JSON.

use std::mem;
use std::sync::Mutex;

use formwork_cfn::construct::ids::{ElementId, ScopeId};
use formwork_cfn::construct::limits::MAX_VALUE_DEPTH;
use formwork_cfn::construct::path::Path;
use formwork_cfn::expr::Expr;
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::property_path::PropertyPath;
use formwork_cfn::pseudo;
use formwork_cfn::reference::Attribute;
use formwork_cfn::section::Section;
use formwork_cfn::sub;
use formwork_cfn::{Check, Problem, parallel};
use formwork_stack::stack::scope::Request;

use super::wiring::Wiring;
use super::{assets, reader_role};
use crate::model::route::Route;
use crate::model::{Link, Model};

pub fn references(model: &mut Model, problems: &mut Vec<Problem>) {
    const ELEMENTS_IN_A_JOB: usize = 256;
    let mut bodies = Vec::from_iter(model.elements.iter_mut().map(|placed| mem::take(&mut placed.body)));
    let jobs =
        Vec::from_iter(bodies.chunks_mut(ELEMENTS_IN_A_JOB).map(|bodies| Mutex::new((bodies, Vec::new()))));
    parallel::share(model.worthwhile_threads(), jobs.len(), &|numbers| {
        for number in numbers {
            let (bodies, pending) = &mut *jobs[number].lock().expect("one thread has each job");
            pending.reserve(2 * bodies.len());
            let mut resolver = Resolver { model, pending, element: ElementId(0), position: Vec::new() };
            for (offset, body) in bodies.iter_mut().enumerate() {
                resolver.element = ElementId(number * ELEMENTS_IN_A_JOB + offset);
                resolver.body(body);
            }
        }
    });
    let pending =
        Vec::from_iter(jobs.into_iter().map(|job| job.into_inner().expect("no job has panicked").1));
    for (placed, body) in model.elements.iter_mut().zip(bodies) {
        placed.body = body;
    }
    model.links.reserve(2 * model.elements.len());
    for change in pending.into_iter().flatten() {
        change.make(model, problems);
    }
    model.scope_ids().for_each(|scope| keep_exports(model, scope, problems));
    reader_role::add_where_needed(model, problems);
}

/// A change to the model that the walk has left for afterwards, when one thread makes all in their order.
enum PendingChange {
    Link(Link),
    Report(Box<Problem>),
    Flag(ElementId, String),
    /// Resolves an asset, or a reference that may leave its template.
    Resolve(ValueAddress, Expr),
    /// Notes a call that names another stack's value, once its arguments are resolved.
    ReadByName(ValueAddress),
}

/// Where a value stands.
struct ValueAddress {
    element: ElementId,
    property: String,
    /// Its index in each list or map on the way from the element's body.
    position: Vec<usize>,
}

impl PendingChange {
    fn make(self, model: &mut Model, problems: &mut Vec<Problem>) {
        match self {
            Self::Link(link) => model.link(link),
            Self::Report(problem) => problems.push(*problem),
            Self::Flag(element, property) => model.flagged.entry(element).or_default().push(property),
            Self::Resolve(address, token) => {
                let resolved = match &token {
                    Expr::Reference(reference) => {
                        Wiring::connect(model, problems, address.element, &address.property, reference)
                    }
                    Expr::Asset(asset, part) => {
                        let mut found = Vec::new();
                        let resolved =
                            assets::resolve(model, model.stack_of(address.element), asset, *part, &mut found);
                        problems.extend(
                            found
                                .into_iter()
                                .map(|it| it.at(model.place(address.element, &address.property))),
                        );
                        resolved
                    }
                    _ => unreachable!("the walk resolves every other token"),
                };
                *address.value(model) = resolved.unwrap_or_else(Expr::unresolvable);
            }
            Self::ReadByName(address) => {
                let call = address.value(model).clone();
                model.reads_by_name.push((address.element, address.property, call));
            }
        }
    }
}

impl ValueAddress {
    fn value<'m>(&self, model: &'m mut Model) -> &'m mut Expr {
        self.position.iter().fold(&mut model[self.element].body, |value, &index| match value {
            Expr::List(items) => &mut items[index],
            Expr::Map(members) => &mut members[index].1,
            _ => unreachable!("the walk enters only lists and maps"),
        })
    }
}

fn keep_exports(model: &mut Model, scope: ScopeId, problems: &mut Vec<Problem>) {
    for (request, source) in mem::take(&mut model[scope].requests) {
        match request {
            Request::KeepExport(value) => Wiring::keep_export(model, problems, scope, source, &value),
            later => model[scope].requests.push((later, source)),
        }
    }
}

/// The walk of a body. It changes nothing else, so a large app's bodies are walked on all cores.
struct Resolver<'a> {
    /// Without its bodies.
    model: &'a Model,
    pending: &'a mut Vec<PendingChange>,
    element: ElementId,
    /// As in [`ValueAddress`], of the value at hand.
    position: Vec<usize>,
}

impl Resolver<'_> {
    fn body(&mut self, body: &mut Expr) {
        if matches!(self.model[self.element].section, Section::Resources | Section::Outputs) {
            if let Some(Expr::Text(name)) = body.get("Condition") {
                self.by_name(
                    Section::Conditions,
                    name,
                    Some(Attribute::Ref),
                    &PropertyPath::Key(&PropertyPath::Root, "Condition"),
                );
            }
            if let Some(needed) = body.get("DependsOn") {
                for name in std::iter::once(needed).chain(needed.items()).filter_map(Expr::as_str) {
                    self.by_name(
                        Section::Resources,
                        name,
                        None,
                        &PropertyPath::Key(&PropertyPath::Root, "DependsOn"),
                    );
                }
            }
        }
        self.value(body, &PropertyPath::Root);
    }

    fn value(&mut self, value: &mut Expr, at: &PropertyPath) {
        match value {
            Expr::List(_) => self.children(value, at),
            Expr::Map(_) => self.map(value, at),
            _ => self.token(value, at),
        }
    }

    /// Resolves a token. This is separate from [`value`](Self::value), so that each level of a deep value
    /// takes little of the call stack.
    fn token(&mut self, value: &mut Expr, at: &PropertyPath) {
        let resolved = match value {
            Expr::Call(call) => {
                *value = Expr::written(call.function, mem::take(&mut call.arguments));
                return self.map(value, at);
            }
            Expr::Reference(reference) => match Wiring::local(self.model, self.element, at, reference) {
                Some((resolved, link)) => {
                    self.pending.push(PendingChange::Link(link));
                    Some(resolved)
                }
                None => return self.put_off(value, at),
            },
            Expr::Asset(..) => return self.put_off(value, at),
            Expr::Flagged(flagged) => {
                let place = self.model.place(self.element, at.text()).source(flagged.source);
                self.pending.push(PendingChange::Flag(self.element, place.property.clone()));
                if let Some(problem) = flagged.problem.take() {
                    self.report(problem.at(place));
                }
                *value = mem::take(&mut flagged.value);
                return self.value(value, at);
            }
            Expr::ConditionName(path) => self.local_name(Section::Conditions, path, at),
            Expr::MappingName(path) => self.local_name(Section::Mappings, path, at),
            Expr::Entries(_) => self.refuse(
                Problem::fatal("a map has a key that is known only at deployment").help(
                    "CloudFormation takes only literal keys; JSON text, from `to_json_text`, takes any",
                ),
                at,
            ),
            Expr::Invalid(cause) => self.refuse(Problem::fatal(&**cause), at),
            _ => return,
        };
        *value = resolved.unwrap_or_else(Expr::unresolvable);
    }

    fn map(&mut self, map: &mut Expr, at: &PropertyPath) {
        self.names_in(map, at);
        self.children(map, at);
        if map.as_intrinsic().is_some_and(|(function, _)| function.reads_another_stack()) {
            self.pending.push(PendingChange::ReadByName(self.address(at)));
        }
    }

    fn put_off(&mut self, token: &mut Expr, at: &PropertyPath) {
        self.pending.push(PendingChange::Resolve(self.address(at), mem::take(token)));
    }

    fn address(&self, at: &PropertyPath) -> ValueAddress {
        ValueAddress { element: self.element, property: at.text(), position: self.position.clone() }
    }

    fn children(&mut self, value: &mut Expr, at: &PropertyPath) {
        let depth = self.position.len();
        if depth == MAX_VALUE_DEPTH {
            self.refuse_depth(at);
        }
        self.position.push(0);
        value.for_each_child_mut(at, |child, at| {
            self.value(child, at);
            self.position[depth] += 1;
        });
        self.position.pop();
    }

    #[cold]
    fn refuse_depth(&mut self, at: &PropertyPath) {
        let problem = Problem::found(
            Check::QUOTA,
            format!("a value is nested more than {MAX_VALUE_DEPTH} levels deep"),
        );
        let place = self.model.place(self.element, at.text().split('.').next().unwrap_or_default());
        self.report(problem.at(place).help("flatten it, or give it as JSON text with `to_json_text`"));
    }

    fn refuse(&mut self, problem: Problem, at: &PropertyPath) -> Option<Expr> {
        self.report(problem.at(self.model.place(self.element, at.text())));
        None
    }

    fn report(&mut self, problem: Problem) {
        self.pending.push(PendingChange::Report(Box::new(problem)));
    }

    /// The logical id of a condition or a mapping, which mean nothing outside their template.
    fn local_name(&mut self, section: Section, path: &Path, at: &PropertyPath) -> Option<Expr> {
        let Some(target) = self.model.element_at.get(path, section) else {
            return self.refuse(Problem::fatal(format!("the app has no {} `{path}`", section.noun())), at);
        };
        let [theirs, ours] = [target, self.element].map(|element| self.model[element].template);
        if theirs != ours {
            let [theirs, ours] = [theirs, ours].map(|template| self.model.template_path(template));
            let problem = Problem::fatal(format!(
                "the {} `{}` belongs to `{theirs}`, not to `{ours}`",
                section.noun(),
                path.id()
            ))
            .at(self.model.place(target, ""))
            .help(format!("declare the {} in each stack that needs it", section.noun()));
            return self.refuse(problem, at);
        }
        self.link(target, Some(Attribute::Ref), at);
        Some(Expr::text(self.model[target].logical_id.to_string()))
    }

    /// Follows the logical ids in an intrinsic that was written by hand.
    fn names_in(&mut self, map: &Expr, at: &PropertyPath) {
        let Some((function, arguments)) = map.as_intrinsic() else {
            if let [(key, Expr::Text(name))] = map.members()
                && key == "Condition"
                && self.model[self.element].section == Section::Conditions
            {
                self.by_name(Section::Conditions, name, Some(Attribute::Ref), at);
            }
            return;
        };
        let first = arguments.items().first().and_then(Expr::as_str);
        match (function, arguments.as_str(), first) {
            (Intrinsic::Ref, Some(name), _) => {
                self.by_name(Section::Resources, name, Some(Attribute::Ref), at)
            }
            (Intrinsic::GetAtt, Some(dotted), _) => self.by_dotted_name(dotted, at),
            (Intrinsic::GetAtt, _, Some(name)) => {
                let attribute = arguments.items().get(1).and_then(Expr::as_str).unwrap_or_default();
                self.by_name(
                    Section::Resources,
                    name,
                    Some(Attribute::Named(attribute.to_owned().into())),
                    at,
                );
            }
            (Intrinsic::If, _, Some(name)) => {
                self.by_name(Section::Conditions, name, Some(Attribute::Ref), at)
            }

            (Intrinsic::FindInMap, _, Some(name)) => {
                self.by_name(Section::Mappings, name, Some(Attribute::Ref), at)
            }
            (Intrinsic::Sub, ..) => sub::names(arguments).for_each(|name| self.by_dotted_name(name, at)),
            _ => {}
        }
    }

    fn by_dotted_name(&mut self, dotted: &str, at: &PropertyPath) {
        let (name, attribute) = match dotted.split_once('.') {
            Some((name, attribute)) => (name, Attribute::Named(attribute.to_owned().into())),
            None => (dotted, Attribute::Ref),
        };
        self.by_name(Section::Resources, name, Some(attribute), at);
    }

    fn by_name(&mut self, section: Section, name: &str, read: Option<Attribute>, at: &PropertyPath) {
        let template = self.model[self.element].template;
        if let Some(target) = self.model.by_logical_id(template, section, name) {
            self.link(target, read, at);
        } else if !pseudo::NAMES.contains(&name) && !self.model[template].has_transform {
            let stack = self.model.template_path(template);
            let problem =
                Problem::found(Check::UNKNOWN_NAME, format!("`{stack}` has no {} `{name}`", section.noun()));
            self.refuse(problem.help("a name reaches only its own template; a token reaches any stack"), at);
        }
    }

    fn link(&mut self, to: ElementId, read: Option<Attribute>, at: &PropertyPath) {
        let from = self.element;
        let read = read.map(|attribute| (attribute, Route::Local));
        self.pending.push(PendingChange::Link(Link {
            from,
            to,
            property: at.text(),
            read,
            source: self.model[from].source,
        }));
    }
}
