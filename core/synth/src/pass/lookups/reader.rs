//! The custom resources that read at deployment, and the one function of each stack that serves them.
//!
//! The names here are stored data. CloudFormation refuses to change a custom resource's type or `ServiceToken`,
//! so the function may never be replaced; and the attributes end up in export names.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use formwork_cfn::Problem;
use formwork_cfn::collecting::{Collected, Grow, OrEmpty};
use formwork_cfn::construct::ids::{ElementId, TemplateId};
use formwork_cfn::construct::names;
use formwork_cfn::construct::path::Path;
use formwork_cfn::diagnostic::problem::Place;
use formwork_cfn::expr::{Expr, Form};
use formwork_cfn::graph;
use formwork_cfn::graph::Graph;
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::property_path::PropertyPath;
use formwork_cfn::reference::Attribute;
use formwork_cfn::section::Section;
use formwork_cfn::sorted_map::SortedMap;
use formwork_cfn::sorting::SharedSort;
use formwork_services::support;
use formwork_stack::stack::scope::Request;

use super::substitute::PlacedLookup;
use crate::model::Model;
use crate::pass::aspects::apply_aspects;
use crate::pass::fingerprint;

const FUNCTION: &str = "FormworkLookupReader";
const ROLE: &str = "FormworkLookupReaderRole";

/// The timeout if the function never starts. Without it, CloudFormation would wait an hour.
const SERVICE_SECONDS: i64 = 300;

/// The paths that one reader returns.
#[derive(Default)]
pub(super) struct Reads {
    texts: BTreeSet<String>,
    lists: BTreeSet<String>,
}

impl Reads {
    /// The name under which `lookup_reader.py` returns the path.
    pub fn attribute(&mut self, path: String, form: Form) -> String {
        let name = if form == Form::List { format!("{path}.Items") } else { path.clone() };
        if form == Form::List { &mut self.lists } else { &mut self.texts }.insert(path);
        name
    }
}

/// A lookup that needs a reader, with its final identifier.
type Needed = (Arc<PlacedLookup>, Expr, Reads);

#[derive(Default)]
pub(crate) struct Readers {
    readers: Vec<ElementId>,
    /// The roles of the readers' functions, with their stacks' aspects applied.
    pub(super) roles: Vec<ElementId>,
}

/// The identifier that the reader passes to Cloud Control.
pub(super) fn identifier(model: &Model, lookup: &PlacedLookup) -> Result<Expr, Box<Problem>> {
    let (Some(own), Some(target)) = (&lookup.own, &lookup.target) else {
        return Ok(lookup.declared.identifier.clone());
    };
    let refusal = |cause: String, help: String| {
        Box::new(Problem::fatal(cause).at(lookup.place.clone()).at(model.place(own.element, "")).help(help))
    };
    let [theirs, ours] = [model[own.element].template, lookup.template]
        .map(|template| &model[model[template].stack].environment);
    if theirs != ours {
        return Err(refusal(
            format!("a lookup reads in its own account and region, and `{}` is in another", own.token.target),
            "declare the lookup in that resource's stack; its tokens reach any other".to_owned(),
        ));
    }
    target.identifier_of(model, own).ok_or_else(|| {
        refusal(
            format!("the attributes of `{}` do not give its identifier", own.token.target),
            format!(
                "give `lookup` the identifier `{}`, built with `text!`",
                target.lifecycle.identifier.join("|")
            ),
        )
    })
}

pub(super) fn add(model: &mut Model, wanted: Vec<Needed>, problems: &mut Vec<Problem>) -> Readers {
    let mut providers = SortedMap::<TemplateId, (&Place, BTreeSet<String>)>::new();
    let mut readers = Vec::new();
    let mut roles = Vec::new();
    for (lookup, identifier, reads) in inputs_first(&wanted) {
        let Some(target) = &lookup.target else { continue };
        let top = model[model[lookup.template].stack].template;
        let (_, actions) = providers.get_or_insert_with(top, || (&lookup.place, BTreeSet::new()));
        actions.insert("cloudformation:GetResource".to_owned());
        for action in target.lifecycle.read_permissions.as_deref().unwrap_or_default() {
            actions.insert(action.clone());
        }

        let texts = |paths: &BTreeSet<String>| match paths.is_empty() {
            true => Expr::Absent,
            false => Expr::list(paths.iter().cloned().map(Expr::text)),
        };
        let properties = Expr::object([
            ("ServiceToken", arn_of(model.template_path(top).child(FUNCTION))),
            ("ServiceTimeout", Expr::Integer(SERVICE_SECONDS)),
            ("TypeName", Expr::text(target.type_name)),
            ("Identifier", identifier.clone()),
            ("After", ordering(lookup, identifier)),
            ("Texts", texts(&reads.texts)),
            ("Lists", texts(&reads.lists)),
        ]);
        let condition = condition(model, lookup, &properties, problems);
        let body = Expr::object([
            ("Type", Expr::text(support::LOOKUP_TYPE)),
            ("Condition", condition),
            ("Properties", properties),
        ]);
        let Some(reader) =
            generate(model, lookup.template, &lookup.declared.path, &lookup.place, body, problems)
        else {
            continue;
        };
        model[reader].scope = lookup.scope;
        inherit_dependencies(model, reader);
        readers.push(reader);
    }
    for (template, (place, actions)) in providers {
        let [role_path, function_path] = [ROLE, FUNCTION].map(|id| model.template_path(template).child(id));
        for (path, mut body) in [
            (&function_path, support::lookup_function(arn_of(role_path.clone()))),
            (&role_path, support::lookup_role(actions.iter().map(String::as_str))),
        ] {
            body.slot("Properties").set("Tags", tags(model, template));
            let element = generate(model, template, path, place, body, problems);
            // Aspects apply to the role, since an account may demand a permissions boundary. They skip the
            // function, which must never be replaced.
            if let Some(role) = element.filter(|_| *path == role_path) {
                apply_aspects(model, role, problems);
                roles.push(role);
            }
        }
    }
    Readers { readers, roles }
}

/// Orders the readers so that each follows those that its identifier uses,
/// since it takes over their conditions.
fn inputs_first(wanted: &[Needed]) -> impl Iterator<Item = &Needed> {
    let positions: HashMap<_, _> =
        wanted.iter().map(|(lookup, ..)| &lookup.declared.path).zip(0..).collected();
    let mut edges = Vec::new();
    for (from, (_, identifier, _)) in wanted.iter().enumerate() {
        identifier.walk(&PropertyPath::Root, &mut |node, _| {
            if let Expr::Reference(token) = node {
                edges.add_all(positions.get(&token.target).map(|&to| graph::Edge { from, to, label: 0 }));
            }
        });
    }
    let order = Graph::new(wanted.len(), edges).search(0..wanted.len()).order;
    order.into_iter().map(move |position| &wanted[position])
}

/// A token that orders the reader after the app's own resource. It is needed only if the identifier does not
/// refer to that resource already.
fn ordering(lookup: &PlacedLookup, identifier: &Expr) -> Expr {
    let mut is_named = false;
    let Some(own) = &lookup.own else { return Expr::Absent };
    identifier.walk(&PropertyPath::Root, &mut |node, _| {
        is_named |= matches!(node, Expr::Reference(token) if token.target == own.token.target);
    });
    if is_named { Expr::Absent } else { Expr::Reference(own.token.clone()) }
}

fn arn_of(path: Path) -> Expr {
    Expr::reference(path, Attribute::Named("Arn".into()), Form::Text)
}

/// Adds a resource with the logical id that one of the user's would have at this path.
fn generate(
    model: &mut Model,
    template: TemplateId,
    path: &Path,
    place: &Place,
    body: Expr,
    problems: &mut Vec<Problem>,
) -> Option<ElementId> {
    let logical_id = names::unique_id(&path.below(model.template_path(template)).unwrap_or_default());
    let at_path = model.element_at.get(path, Section::Resources);
    let problem = match model.by_logical_id(template, Section::Resources, &logical_id).or(at_path) {
        Some(other) => Problem::fatal(format!("the logical id `{logical_id}` is needed for a lookup"))
            .at(model.place(other, ""))
            .help("rename one of them"),
        None if logical_id.is_empty() => Problem::fatal(format!("`{}` gives an empty logical id", path.id()))
            .help("use an id with an ASCII letter or digit, other than `Default`"),
        None => {
            let element = model.generate(template, Section::Resources, &logical_id, place.source, || body);
            model[element].path = path.clone();
            model.element_at.claim(path, Section::Resources, element);
            return Some(element);
        }
    };
    problems.push(problem.at(place.clone()));
    None
}

/// The reader's condition: that of the resources that it names, so that it exists only where they do.
fn condition(model: &Model, lookup: &PlacedLookup, properties: &Expr, problems: &mut Vec<Problem>) -> Expr {
    let mut conditions = Vec::new();
    properties.clone().walk_mut(&mut |node| match node {
        Expr::Reference(token) if token.fallback.is_none() => {
            let named = model.element_at.get(&token.target, Section::Resources);
            let local = named.filter(|&element| model[element].template == lookup.template);
            let condition = local.and_then(|element| model[element].body.get("Condition"));
            conditions.add_all(condition.filter(|condition| !conditions.contains(condition)));
        }
        // Skip an `Fn::If`: there the user has said what holds in each case.
        _ if matches!(node.as_intrinsic(), Some((Intrinsic::If, _))) => *node = Expr::Absent,
        _ => {}
    });
    if conditions.len() > 1 {
        let problem = Problem::fatal("this lookup's identifier names resources with different conditions");
        problems.push(
            problem.at(lookup.place.clone()).help("give all tokens but one a fallback with `.or_else(..)`"),
        );
    }
    conditions.first().copied().cloned().unwrap_or_default()
}

/// Applies `Scope::depends_on` to a scope's lookups too, unless the other end may itself use them.
fn inherit_dependencies(model: &mut Model, reader: ElementId) {
    let scopes = std::iter::successors(Some(model[reader].scope), |&inner| model[inner].parent);
    let mut inherited = Vec::new();
    for scope in
        scopes.map(|scope| &model[scope]).filter(|scope| scope.template == Some(model[reader].template))
    {
        for (request, source) in &scope.requests {
            if let Request::DependOn(other) = request
                && other.path.below(&scope.path).or(scope.path.below(&other.path)).is_none()
            {
                inherited.push((other.clone(), *source));
            }
        }
    }
    model[reader].options.get_or_insert_default().dependencies = inherited;
}

/// The stack's literal tags. Tags with tokens are left out,
/// since they would make every lookup wait for the token's resource.
fn tags(model: &Model, template: TemplateId) -> Expr {
    let mut tags = Vec::new();
    for (key, value) in model.settings(model[template].scope).flat_collected(|settings| &settings.tags) {
        tags.push((key, value));
    }
    tags.order_by(|a, b| a.0.cmp(b.0));
    tags.dedup_by_key(|(key, _)| *key);
    let pair = |(key, value): (&String, &Expr)| {
        let value = value.literal_text()?.into_owned();
        Some(Expr::object([("Key", Expr::text(key.clone())), ("Value", Expr::text(value))]))
    };
    let pairs: Vec<_> = tags.into_iter().filter_map(pair).collected();
    if pairs.is_empty() { Expr::Absent } else { Expr::List(pairs) }
}

impl Readers {
    /// CloudFormation calls a reader again only if its properties change. So they get a hash of the definitions
    /// behind the identifier, and the template's parameters that those use.
    pub fn follow_definitions(&self, model: &mut Model) {
        if self.readers.is_empty() {
            return;
        }
        let mut inputs = HashMap::<ElementId, Vec<ElementId>>::new();
        for link in model.links.iter().filter(|link| link.read.is_some() && link.property != "ServiceToken") {
            inputs.entry(link.from).or_default().push(link.to);
        }
        let inputs_of = |element: &ElementId| inputs.get(element).or_empty().iter().copied();
        let hashes = fingerprint::hash_with_inputs(
            model,
            self.readers.iter().flat_collected(inputs_of).into_iter().map(|input| input.0),
        );
        for reader in &self.readers {
            let reached =
                graph::reachable(*reader, |element| inputs.get(&element).or_empty().iter().copied());
            // Leave out `NoEcho` parameters, since a custom resource's properties are not masked.
            let parameters = reached.into_iter().map(|element| &model[element]).filter(|placed| {
                placed.section == Section::Parameters
                    && placed.template == model[*reader].template
                    && !placed.is_no_echo()
            });
            let parameters: BTreeSet<_> = parameters.map(|placed| placed.logical_id.to_string()).collected();
            let definition =
                fingerprint::combined(inputs_of(reader).map(|input| hashes[&input.0]).collected());
            let properties = model[*reader].body.slot("Properties");
            properties.set("Definition", definition);
            if !parameters.is_empty() {
                properties.set("Parameters", Expr::list(parameters.into_iter().map(Expr::reference_to)));
            }
        }
    }
}
