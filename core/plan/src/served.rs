//! The hazards of what a REST API's stage or a function's version goes on serving.
//!
//! Each is a frozen copy. A deployment is also taken before CloudFormation's cleanup deletes a removed method, so even
//! a new one has that method. The source is aws/aws-cdk#14660.

use std::collections::HashMap;

use formwork_cfn::collecting::{Collected, Grow, OrEmpty};
use formwork_cfn::term::Term;
use formwork_services::certainty::Certainty;
use formwork_services::types::{
    FUNCTION, LAYER, PERMISSION, REST_CLEANUP, REST_DEPLOYMENT, REST_METHOD, REST_PATH, VERSION,
};
use formwork_services::updates::access;
use formwork_tables::wildcard;

use super::Plan;
use super::deployment::resources_in;
use super::evaluated::ResourceRevision;
use super::forecast::Forecast;
use super::pairing::ResourceId;
use super::report::HazardKind;

/// Checks a deployment or a version that stays as it is while its original changes. `changed` lists the
/// original and its changed parts.
pub(super) fn stale_copy(forecast: &Forecast, copy: ResourceId, changed: &[ResourceId], plan: &mut Plan) {
    let definitions = &forecast.evaluated.definitions;
    let pairing = &forecast.evaluated.pairing;
    if ![REST_DEPLOYMENT, VERSION].contains(&definitions[copy].latest().type_name) {
        return;
    }
    let remedy = || format!("give `{}` a new logical id in the same update", pairing.path(copy));
    let mut gone = Vec::new();
    for &id in changed {
        let (Some(old), Some(new)) = (&definitions[id].old, &definitions[id].new) else { continue };
        gone.add_all(resources_in(&old.properties).into_iter().filter(|&target| {
            forecast.is_deleted(target)
                && ![LAYER, REST_PATH].contains(&definitions[target].latest().type_name)
        }));
        if old.type_name == REST_METHOD && access::is_guarded_more(&old.properties, &new.properties) {
            let event = format!("gets a guard, but `{}` goes on serving it without one", pairing.path(copy));
            plan.hazards.push(forecast.hazard(HazardKind::AccessRetained, id, event, remedy()));
        }
    }
    if !gone.is_empty() {
        let gone = super::show::listed(gone.into_iter().map(|id| pairing.path(id)));
        let event = format!("stays as it is, and so goes on using {gone}, which this update deletes");
        plan.hazards.push(forecast.hazard(HazardKind::TargetDeleted, copy, event, remedy()));
    }
}

pub(super) fn removed_methods(forecast: &Forecast, plan: &mut Plan) {
    let definitions = &forecast.evaluated.definitions;
    let pairing = &forecast.evaluated.pairing;
    let removed =
        definitions.iter().enumerate().filter(|(id, _)| forecast.effects[*id].removed > Certainty::No);
    let methods: Vec<_> = removed
        .filter_map(|(id, sides)| Some((id, sides.old.as_ref().filter(|it| it.type_name == REST_METHOD)?)))
        .collected();
    if methods.is_empty() {
        return;
    }
    let deployments = by_subject(forecast, REST_DEPLOYMENT, "RestApiId");
    let permissions = by_subject(forecast, PERMISSION, "FunctionName");
    for (id, method) in methods {
        let Term::Attribute(api, _) = method.properties.get("RestApiId") else { continue };
        let is_served = deployments.contains_key(&api.0) && forecast.ends(api.0) < Certainty::Yes;
        if !is_served || forecast.is_retained(id) || is_cleaned_up(forecast, id, method) {
            continue;
        }
        let consequence = "stays in the API's stages until a later deployment of the API";
        if still_answers(forecast, method, &permissions) {
            let event = format!("is removed, but {consequence}, and goes on answering");
            let remedy = "accept this hazard, and right afterwards deploy with a new logical id for the API's deployment";
            plan.hazards.push(forecast.hazard(HazardKind::AccessRetained, id, event, remedy.to_owned()));
        } else {
            plan.notes.push(format!("`{}` {consequence}, but reaches no target.", pairing.path(id)));
        }
    }
}

type BySubject<'m, 'a> = HashMap<ResourceId, Vec<&'m ResourceRevision<'a>>>;

/// The resources of `type_name` after the update, grouped by the resource that their `property` refers to.
fn by_subject<'m, 'a>(forecast: &Forecast<'m, 'a>, type_name: &str, property: &str) -> BySubject<'m, 'a> {
    let mut found = BySubject::new();
    let all = forecast.evaluated.definitions.iter().filter_map(|sides| sides.new.as_ref());
    for definition in all.filter(|it| it.type_name == type_name) {
        for subject in resources_in(definition.properties.get(property)) {
            found.entry(subject).or_default().push(definition);
        }
    }
    found
}

fn is_cleaned_up(forecast: &Forecast, id: ResourceId, method: &ResourceRevision) -> bool {
    let pairing = &forecast.evaluated.pairing;
    let beside = &pairing.templates[pairing.resources[id].template].resources;
    let mut needed = method.entry.get("DependsOn").items().iter().filter_map(|name| beside.get(name.text()?));
    needed.any(|&other| {
        forecast.is_deleted(other) && forecast.evaluated.definitions[other].latest().type_name == REST_CLEANUP
    })
}

fn still_answers(forecast: &Forecast, method: &ResourceRevision, permissions: &BySubject) -> bool {
    let integration = method.properties.get("Integration");
    let targets = resources_in(integration);
    if integration.get("Type").text() == Some("MOCK") || targets.iter().any(|&it| forecast.is_deleted(it)) {
        return false;
    }
    let is_function = |id: &&ResourceId| forecast.evaluated.definitions[**id].latest().type_name == FUNCTION;
    let Some(function) =
        targets.iter().find(is_function).filter(|_| integration.get("Credentials").is_absent())
    else {
        return true;
    };
    let mut permissions = permissions.get(function).or_empty().iter();
    permissions.any(|permission| admits(forecast, &permission.properties, method))
}

/// Whether a function's permission may let the API call it for this method.
fn admits(forecast: &Forecast, permission: &Term, method: &ResourceRevision) -> bool {
    if permission.get("Principal").text().is_some_and(|it| it != "*" && !it.starts_with("apigateway.")) {
        return false;
    }
    let pieces = permission.get("SourceArn").pieces();
    let source: String = pieces.iter().map(|piece| piece.text().unwrap_or("*")).collected();
    // The source ARN ends in `/STAGE/METHOD/PATH`, unless a wildcard stands for several of those.
    let [_, stage, verb, path] = source.splitn(4, '/').collected::<Vec<_>>()[..] else { return true };
    let wanted = method.properties.get("HttpMethod").text();
    let fits_path = |own: String| wildcard::matches(path, &own);
    stage != "test-invoke-stage"
        && wanted.is_none_or(|wanted| wanted == "ANY" || verb == "*" || verb == wanted)
        && path_of(forecast, method).is_none_or(fits_path)
}

/// The deployed path of a method, without its first slash.
fn path_of(forecast: &Forecast, method: &ResourceRevision) -> Option<String> {
    const DEEPEST: usize = 64;
    let mut parts = Vec::new();
    let mut link = method.properties.get("ResourceId");
    while parts.len() < DEEPEST {
        let &Term::Attribute(id, attribute) = link else { return None };
        if attribute == "RootResourceId" {
            parts.reverse();
            return Some(parts.join("/"));
        }
        let properties = &forecast.evaluated.definitions[id.0].old.as_ref()?.properties;
        parts.push(properties.get("PathPart").text()?);
        link = properties.get("ParentId");
    }
    None
}
