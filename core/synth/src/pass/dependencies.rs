//! Orderings that no token gives: explicit dependencies, and reads of an export or an output by its name.

use formwork_cfn::Problem;
use formwork_cfn::collecting::{Collected, Grow, OrEmpty};
use formwork_cfn::construct::ids::{ElementId, ScopeId};
use formwork_cfn::diagnostic::problem::Place;
use formwork_cfn::evaluate::Evaluator;
use formwork_cfn::exports::{Offer, OfferAddress};
use formwork_cfn::expr::Expr;
use formwork_cfn::reference::Attribute;
use formwork_cfn::section::Section;
use formwork_cfn::sorting::SharedSort;
use formwork_stack::Dependency;
use formwork_stack::stack::scope::Request;

use crate::model::route::Route;
use crate::model::{Link, Model};

/// One end of a dependency.
#[derive(Clone, Copy)]
enum End {
    Resource(ElementId),
    Scope(ScopeId),
}

pub(crate) fn explicit(model: &mut Model, problems: &mut Vec<Problem>) {
    let mut wanted = Vec::new();
    for element in model.element_ids() {
        for (other, source) in model[element].options.as_ref().map(|options| &options.dependencies).or_empty()
        {
            wanted.push((
                End::Resource(element),
                other.clone(),
                model.place(element, "DependsOn").source(source),
            ));
        }
    }
    for scope in model.scope_ids() {
        for (request, source) in &model[scope].requests {
            if let Request::DependOn(other) = request {
                wanted.push((End::Scope(scope), other.clone(), model.scope_place(scope).source(source)));
            }
        }
    }

    let mut depends_on = Vec::new();
    for (later, other, place) in wanted {
        let place = place.note(format!("depends on {}", other.path));
        let Some(earlier) = find(model, &other) else {
            let problem =
                Problem::fatal(format!("a dependency names `{}`, which is not in the app", other.path));
            problems.push(problem.at(place).help("add its stack with `App::stack`"));
            continue;
        };
        depends_on.append(&mut order(model, later, earlier, place));
    }
    write_depends_on(model, depends_on);
}

/// Adds the second resource of each pair to the `DependsOn` that the first has.
pub(crate) fn write_depends_on(model: &mut Model, mut depends_on: Vec<(ElementId, ElementId)>) {
    depends_on.order();
    for pairs in depends_on.chunk_by(|a, b| a.0 == b.0) {
        let element = pairs[0].0;
        let written = model[element].body.remove("DependsOn").unwrap_or_default();
        let written = std::iter::once(&written).chain(written.items()).filter_map(Expr::as_str);
        let mut all: Vec<_> =
            pairs.iter().map(|&(_, other)| &*model[other].logical_id).chain(written).collected();
        all.order();
        all.dedup();
        let all = Expr::list(all.into_iter().map(|id| Expr::text(id.to_owned())));
        model[element].body.set("DependsOn", all);
    }
}

fn find(model: &Model, dependency: &Dependency) -> Option<End> {
    if dependency.is_scope {
        return model.scope_at.get(&dependency.path).copied().map(End::Scope);
    }
    let element = model.element_at.get(&dependency.path, Section::Resources)?;
    (model[element].section == Section::Resources).then_some(End::Resource(element))
}

/// Orders the stacks, or gives the pairs of resources that need a `DependsOn`.
fn order(model: &mut Model, later: End, earlier: End, reason: Place) -> Vec<(ElementId, ElementId)> {
    let mut pairs = Vec::new();
    let [consumer, producer] = [later, earlier].map(|end| match end {
        End::Resource(element) => Some(model.stack_of(element)),
        End::Scope(scope) => model[scope].template.map(|template| model[template].stack),
    });
    if let Some((consumer, producer)) =
        consumer.zip(producer).filter(|(consumer, producer)| consumer != producer)
    {
        model[consumer].after.get_or_insert_with(producer, || reason);
        return pairs;
    }
    let is_of_scope = matches!(later, End::Scope(_)) || matches!(earlier, End::Scope(_));
    let later = resources(model, later);
    let earlier = resources(model, earlier);
    for (&from, &to) in later.iter().flat_map(|from| earlier.iter().map(move |to| (from, to))) {
        // A scope may contain the other end of the dependency, which must not then wait for itself.
        pairs.add_all(model.lift(from, to).filter(|(from, to)| !(is_of_scope && from == to)));
    }
    pairs.order();
    pairs.dedup();
    for &(from, to) in &pairs {
        model.link(Link { from, to, property: "DependsOn".into(), read: None, source: reason.source });
    }
    pairs
}

fn resources(model: &Model, end: End) -> Vec<ElementId> {
    match end {
        End::Resource(element) => vec![element],
        End::Scope(scope) => {
            let elements = model[scope].elements.clone().map(ElementId);
            elements.filter(|&element| model[element].section == Section::Resources).collected()
        }
    }
}

/// Orders a stack after the one whose export or output it reads by name.
pub(crate) fn by_name(model: &mut Model) {
    let reads = std::mem::take(&mut model.reads_by_name);
    let view = model.view();
    let evaluator = Evaluator::new(&view);
    let link = |(from, property, read): &(ElementId, String, Expr), address: OfferAddress, offer: Offer| {
        let to = model.by_logical_id(offer.template, Section::Outputs, offer.logical_id)?;
        let consumer = model.stack_of(*from);
        let producer = model.stack_of(to);
        let is_remote = read.as_intrinsic().is_some_and(|(_, arguments)| {
            ["Region", "RoleArn"].iter().any(|key| arguments.get(key).is_some())
        });
        // Link only if the name surely means this producer. An unknown environment, or a name built from the
        // environment, may differ from stage to stage.
        let is_same_place = is_remote || model[consumer].environment == model[producer].environment;
        let is_symbolic = address.key().contains("${");
        let is_certain = is_same_place && (!is_symbolic || model[consumer].stage == model[producer].stage);
        let route = if let OfferAddress::Export(_) = address {
            Route::Export
        } else {
            Route::Output { keeps_export: false }
        };
        (consumer != producer && is_certain).then(|| Link {
            from: *from,
            to,
            property: property.clone(),
            read: Some((Attribute::Ref, route)),
            source: model[*from].source,
        })
    };
    let found = reads.iter().filter_map(|read| {
        let (template, (function, arguments)) = (model[read.0].template, read.2.as_intrinsic()?);
        let address = evaluator.address(template, function, arguments)?;
        let offer = evaluator.locate(template, &address)?;
        link(read, address, offer)
    });
    let found: Vec<_> = found.collected();
    found.into_iter().for_each(|link| model.link(link));
}
