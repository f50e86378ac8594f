//! Notes on values that CloudFormation reads from SSM at each update, and that may change while no template does.
//!
//! Change sets that were recorded on AWS show this for parameters of an SSM type. The user guide's
//! `dynamic-references` says it of a reference with no version.

use std::collections::HashSet;

use formwork_cfn::collecting::Collected;
use formwork_cfn::deployment::Deployment;
use formwork_cfn::dynamic::{self, Store};
use formwork_cfn::expr::Expr;
use formwork_cfn::sorting::SharedSort;
use formwork_cfn::term::Term;
use formwork_cfn::type_names;
use formwork_services::certainty::Certainty;
use formwork_services::updates::HeldContents;

use super::deployment::template_id;
use super::forecast::Forecast;
use super::pairing::{Side, Sides, TemplatePairId};
use super::{Plan, show};

pub(super) fn assess(forecast: &Forecast, plan: &mut Plan) {
    let evaluated = forecast.evaluated;
    let pairing = &forecast.evaluated.pairing;
    let answered = evaluated.reads.new.iter().filter(|read| read.sources.new.is_some());
    let answered: HashSet<*const Expr> = answered.map(|read| std::ptr::from_ref(read.node)).collected();
    for (template, pair) in pairing.templates.iter().enumerate() {
        let Sides { old: Some(_), new: Some(new) } = &pair.sides else { continue };
        let is_unknown = |(name, body): &(&&str, &&Expr)| {
            body.at("Type").as_str().is_some_and(type_names::is_from_ssm)
                && **name != "BootstrapVersion"
                && !answered.contains(&std::ptr::from_ref(**body))
                && pairing.resolved_parameter(template_id(template, Side::New), name).is_none()
        };
        let unknown: Vec<_> = new.parameters.iter().filter(is_unknown).map(|(name, _)| *name).collected();
        if !unknown.is_empty() {
            plan.notes.push(format!(
                "`{}` reads {} from SSM again at each update. This plan cannot see whether a value there has changed.",
                pair.label,
                show::listed(unknown.iter())
            ));
        }
        if pair.resources.values().any(|&id| forecast.is_touched(id)) {
            stores_at_risk(forecast, template, &unknown, plan);
        }
    }
}

fn stores_at_risk(forecast: &Forecast, template: TemplatePairId, unknown: &[&str], plan: &mut Plan) {
    let pairing = &forecast.evaluated.pairing;
    let mut is_read_again = |term: &Term| match term {
        Term::Opaque("ssm", _) => true,
        Term::Parameter(parameter) => unknown.contains(&parameter.name),
        Term::Text(text) => {
            dynamic::references(text).any(|it| it.store() == Some(Store::Ssm) && it.version().is_none())
        }
        _ => false,
    };
    let mut notes = Vec::new();
    for &id in pairing.templates[template].resources.values() {
        let Sides { old: Some(_), new: Some(new) } = &forecast.evaluated.definitions[id] else { continue };
        let Some(facts) = forecast.facts(new) else { continue };
        if forecast.effects[id].replaced > Certainty::No || forecast.contents(new) == HeldContents::Nothing {
            continue;
        }
        let paths =
            facts.create_only.iter().filter(|path| new.properties.select(path).any(&mut is_read_again));
        let paths = show::listed(paths.map(|path| path.replace("/*", "").replace('/', ".")));
        if !paths.is_empty() {
            notes.push(format!(
                "`{}` takes {paths} from SSM. If that has changed since the last update, this one replaces it, and \
                 the new one starts empty. A literal value, or a version of the SSM parameter, prevents that.",
                pairing.path(id)
            ));
        }
    }
    notes.order();
    plan.notes.extend(notes);
}
