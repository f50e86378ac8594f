//! Dynamic references to the app's own SSM parameters, which CloudFormation does not see as references.

use std::collections::HashMap;

use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::dynamic::{self, Store};
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::sorting::SharedSort;
use formwork_cfn::term::Term;
use formwork_cfn::type_names::SSM_PARAMETER;
use formwork_services::certainty::Certainty;

use super::Plan;
use super::forecast::Forecast;
use super::pairing::{ResourceId, Side, Sides};
use super::report::{Hazard, HazardKind};

pub(super) fn assess(forecast: &Forecast, plan: &mut Plan) {
    let evaluated = forecast.evaluated;
    let pairing = &forecast.evaluated.pairing;
    let parameters = || {
        let is_parameter = |id: &ResourceId| {
            let sides = &evaluated.definitions[*id];
            sides.old.iter().chain(&sides.new).any(|it| it.type_name == SSM_PARAMETER)
        };
        (0..forecast.effects.len()).filter(is_parameter)
    };
    if !parameters().any(|id| forecast.is_touched(id)) {
        return;
    }
    let by_name = Sides::from_fn(|side| {
        let mut by_name: HashMap<String, Vec<ResourceId>> = HashMap::new();
        for id in parameters() {
            let definition = &evaluated.definitions[id][if evaluated.lingers(id) { Side::Old } else { side }];
            let Some(definition) = definition else { continue };
            let names = [spelled(definition.properties.get("Name")), own_name(id)];
            names.into_iter().for_each(|name| by_name.entry(name).or_default().push(id));
        }
        by_name
    });
    for (reader, sides) in evaluated.definitions.iter().enumerate() {
        let Some(definition) = &sides.new else { continue };
        let here = &pairing.stack_of(pairing.resources[reader].template).environment;
        let is_here =
            |id: &ResourceId| pairing.stack_of(pairing.resources[*id].template).environment.may_be(here);
        for name in names_read(&definition.properties) {
            let found = Sides::from_fn(|side| by_name[side].get(&name)?.iter().copied().find(is_here));
            judge(forecast, reader, found, plan);
        }
    }
}

fn judge(forecast: &Forecast, reader: ResourceId, parameter: Sides<Option<ResourceId>>, plan: &mut Plan) {
    let evaluated = forecast.evaluated;
    let pairing = &forecast.evaluated.pairing;
    let mut raise = |parameter: ResourceId, event: &str, remedy: String| {
        let message = format!(
            "`{}` has a dynamic reference to `{}`, {event}",
            pairing.path(reader),
            pairing.path(parameter)
        );
        let subject = format!("{}/{}", pairing.address(reader), pairing.resources[parameter].logical_id);
        plan.hazards.push(Hazard::new(HazardKind::MissingInput, &subject, message, remedy));
    };
    let value =
        |id: ResourceId, side| evaluated.definitions[id][side].as_ref().map(|it| it.properties.get("Value"));
    match (parameter.old, parameter.new) {
        (Some(gone), None) if !forecast.is_retained(gone) => {
            raise(gone, "whose name goes", "keep the parameter, or stop reading it".to_owned());
        }
        (None, Some(new)) => {
            let [from, to] = [new, reader].map(|id| pairing.resources[id].template);
            if pairing.templates[from].stack != pairing.templates[to].stack
                && !pairing.deploys_before(from, to)
            {
                let remedy =
                    format!("make `{}` depend on `{}`", pairing.stack_label(to), pairing.stack_label(from));
                raise(new, "which this update creates, perhaps later", remedy);
            }
        }
        (Some(old), Some(new)) if !forecast.is_created(reader) => {
            let values = value(old, Side::Old).zip(value(new, Side::New));
            if values.is_some_and(|(old, new)| forecast.differs(old, new) > Certainty::No) {
                plan.notes.push(format!(
                    "`{}` may keep the old value of `{}`: a dynamic reference is read again only when its resource \
                     changes. A weak reference follows the value.",
                    pairing.path(reader),
                    pairing.path(new)
                ));
            }
        }
        _ => {}
    }
}

/// How [`spelled`] writes the `Ref` of a parameter, which is its name.
fn own_name(id: ResourceId) -> String {
    format!("<{id}>")
}

/// Joins built text into one string, with a placeholder for each unknown piece, so that a dynamic reference
/// is found even if it spans several pieces.
fn spelled(text: &Term) -> String {
    let piece = |piece: &Term| match piece {
        Term::Text(text) => text.to_string(),
        Term::Attribute(id, "Ref") => own_name(id.0),
        Term::Parameter(parameter) => format!("<{}>", parameter.name.replace(':', "")),
        Term::Pseudo(name) => format!("<{}>", name.replace(':', "")),
        _ => "<?>".to_owned(),
    };
    text.pieces().iter().map(piece).collected()
}

pub(super) fn names_read(properties: &Term) -> Vec<String> {
    let mut names = Vec::new();
    properties.any(&mut |term| {
        if term.pieces().iter().filter_map(Term::text).any(dynamic::has_dynamic_reference) {
            let text = spelled(term);
            let references =
                dynamic::references(&text).filter(|reference| reference.store() == Some(Store::Ssm));
            names.add_all(references.filter_map(|reference| reference.name()).map(str::to_owned));
        }
        false
    });
    names.retain(|name| !name.is_empty() && !name.contains("<?>"));
    names.order();
    names.dedup();
    names
}

/// Whether CloudFormation reads part of the value anew at each update. A secret does not count, since it is
/// read again only when its own resource changes.
pub(super) fn reads_outside(value: &Term) -> bool {
    value.any(&mut |term| match term {
        Term::Text(text) => {
            text.contains("{{resolve:ssm")
                && dynamic::whole_reference(text).is_none_or(|it| it.version().is_none())
        }
        Term::Call(function, _) => matches!(function, Intrinsic::GetStackOutput | Intrinsic::Transform),
        _ => false,
    })
}
