//! The hazards of a change that is harmless by itself,
//! but not with what another resource does or still holds.

use std::collections::HashMap;

use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::term::Term;
use formwork_services::certainty::Certainty;
use formwork_services::types::{CONTAINER_SERVICE, INSTANCE_GROUP, LISTENER, LISTENER_RULE, SUBNET_GROUPS};

use super::Plan;
use super::deployment::resources_in;
use super::evaluated::ResourceRevision;
use super::forecast::Forecast;
use super::pairing::{ResourceId, Side, Sides};
use super::report::HazardKind;

pub(super) fn assess(forecast: &Forecast, plan: &mut Plan) {
    subnets_in_use(forecast, plan);
    let definitions = &forecast.evaluated.definitions;
    let forwards = |id: &ResourceId| {
        definitions[*id].new.as_ref().is_some_and(|new| [LISTENER, LISTENER_RULE].contains(&new.type_name))
    };
    let touched = (0..definitions.len()).filter(|&id| forecast.is_touched(id));
    let forwarders: Vec<_> = touched.filter(forwards).collected();
    if !forwarders.is_empty() {
        taken_target_groups(forecast, &forwarders, plan);
        empty_target_groups(forecast, &forwarders, plan);
    }
}

/// Both sides of a resource that is changed in place.
fn changed_in_place<'f, 'a>(
    forecast: &Forecast<'f, 'a>,
    id: ResourceId,
) -> Option<[&'f ResourceRevision<'a>; 2]> {
    let (Sides { old, new }, effect) = (&forecast.evaluated.definitions[id], &forecast.effects[id]);
    Some([old.as_ref()?, new.as_ref()?])
        .filter(|_| effect.replaced < Certainty::Yes && !effect.properties.is_empty())
}

/// A subnet group loses a subnet in which a database or a cache may be.
/// The sources are `SubnetInUse` or `SubnetAlreadyInUse` in each service's API reference, and aws/aws-cdk#26135.
fn subnets_in_use(forecast: &Forecast, plan: &mut Plan) {
    let definitions = &forecast.evaluated.definitions;
    let pairing = &forecast.evaluated.pairing;
    let mut users = None;
    for id in 0..definitions.len() {
        let Some([old, new]) = changed_in_place(forecast, id) else { continue };
        let Some((_, name)) = SUBNET_GROUPS.iter().find(|(type_name, _)| *type_name == old.type_name) else {
            continue;
        };
        let [before, after] = [old, new].map(|group| group.properties.get("SubnetIds"));
        let is_listed = matches!((before, after), (Term::List(_), Term::List(_)));
        let goes = |subnet| after.items().iter().map(|kept| forecast.differs(subnet, kept)).min();
        let losses: Vec<_> =
            before.items().iter().map(|subnet| goes(subnet).unwrap_or(Certainty::Yes)).collected();
        let loses_any =
            if is_listed { losses.iter().copied().max() } else { Some(forecast.differs(before, after)) };
        if loses_any.is_none_or(|certainty| certainty == Certainty::No) {
            continue;
        }
        let (by_reference, by_name) = users.get_or_insert_with(|| subnet_group_users(forecast));
        let user = by_reference.get(&id).or_else(|| by_name.get(old.properties.get(name)));
        let Some(&user) = user.filter(|_| is_listed) else {
            plan.notes.push(format!(
                "The subnets of `{}` change. The update fails if it drops one that is in use.",
                pairing.path(id)
            ));
            continue;
        };
        let loses_all = losses.iter().all(|loss| *loss == Certainty::Yes);
        let event = format!(
            "{} the change of `SubnetIds`: it cannot drop a subnet that `{}` is in",
            if loses_all { "cannot take" } else { "may not be able to take" },
            pairing.path(user)
        );
        let remedy = "keep the deployed subnets in the group, and only add to them".to_owned();
        let mut hazard = forecast.hazard(HazardKind::UpdateRefused, id, event, remedy);
        hazard.id += "/SubnetIds";
        plan.hazards.push(hazard);
    }
}

/// A deployed user of each subnet group: by the group's resource, and by the name that the user gives.
fn subnet_group_users<'a>(
    forecast: &Forecast<'_, 'a>,
) -> (HashMap<ResourceId, ResourceId>, HashMap<Term<'a>, ResourceId>) {
    let mut by_reference = HashMap::new();
    let mut by_name = HashMap::new();
    for (id, sides) in forecast.evaluated.definitions.iter().enumerate() {
        let is_user =
            |it: &&ResourceRevision| SUBNET_GROUPS.iter().all(|(type_name, _)| *type_name != it.type_name);
        let Some(user) = sides.old.as_ref().filter(is_user) else { continue };
        for name in
            SUBNET_GROUPS.iter().map(|(_, name)| user.properties.get(name)).filter(|it| !it.is_absent())
        {
            by_reference.add_all(resources_in(name).into_iter().map(|group| (group, id)));
            by_name.insert(name.clone(), id);
        }
    }
    (by_reference, by_name)
}

/// The target groups to which a listener or a rule forwards.
fn target_groups<'a>(forwarder: &ResourceRevision<'a>) -> Vec<Term<'a>> {
    let actions = match forwarder.type_name {
        LISTENER => forwarder.properties.get("DefaultActions"),
        LISTENER_RULE => forwarder.properties.get("Actions"),
        _ => return Vec::new(),
    };
    let direct = actions.select("*/TargetGroupArn");
    let weighted = actions.select("*/ForwardConfig/TargetGroups/*/TargetGroupArn");
    let mut groups = direct.items().to_vec();
    for list in weighted.items() {
        groups.extend_from_slice(list.items());
    }
    groups
}

/// The load balancer of a listener or a rule, if it is known.
fn balancer<'a>(
    forecast: &Forecast<'_, 'a>,
    forwarder: &ResourceRevision<'a>,
    side: Side,
) -> Option<Term<'a>> {
    if forwarder.type_name == LISTENER {
        return Some(forwarder.properties.get("LoadBalancerArn").clone());
    }
    match forwarder.properties.get("ListenerArn") {
        Term::Attribute(listener, _) => {
            let listener = forecast.evaluated.definitions[listener.0][side].as_ref()?;
            Some(listener.properties.get("LoadBalancerArn").clone())
                .filter(|_| listener.type_name == LISTENER)
        }
        // A listener's ARN is its load balancer's ARN with one more segment,
        // and `listener` for `loadbalancer`.
        arn => {
            let (start, _) = arn.known_text()?.rsplit_once('/')?;
            Some(Term::Text(start.replace(":listener/", ":loadbalancer/").into()))
        }
    }
}

/// A listener or a rule forwards to a target group that another load balancer still has.
/// The source is `TargetGroupAssociationLimitException` in the API reference.
fn taken_target_groups(forecast: &Forecast, forwarders: &[ResourceId], plan: &mut Plan) {
    let definitions = &forecast.evaluated.definitions;
    let mut holders = HashMap::new();
    for old in definitions.iter().filter_map(|sides| sides.old.as_ref()) {
        for group in target_groups(old) {
            holders.add_all(balancer(forecast, old, Side::Old).map(|balancer| (group, balancer)));
        }
    }
    for &id in forwarders {
        let new = definitions[id].latest();
        let Some(balancer) = balancer(forecast, new, Side::New) else { continue };
        let is_taken = |group: &Term| {
            forecast.differs(group, group) == Certainty::No
                && holders.get(group).is_some_and(|old| forecast.differs(old, &balancer) == Certainty::Yes)
        };
        if target_groups(new).iter().any(is_taken) {
            let event =
                "forwards to a target group that another load balancer still has, and a group takes only one";
            let remedy = "give the target group another id in the same update, so that a new one is made";
            plan.hazards.push(forecast.hazard(
                HazardKind::NameCollision,
                id,
                event.to_owned(),
                remedy.to_owned(),
            ));
        }
    }
}

/// A listener or a rule in service turns to new target groups, which get their targets only later in the update.
/// ECS takes no target group that lacks a load balancer, so its service can only come after the listener.
fn empty_target_groups(forecast: &Forecast, forwarders: &[ResourceId], plan: &mut Plan) {
    let definitions = &forecast.evaluated.definitions;
    let pairing = &forecast.evaluated.pairing;
    let registered = |definition: &ResourceRevision| match definition.type_name {
        CONTAINER_SERVICE => resources_in(&definition.properties.select("LoadBalancers/TargetGroupArn")),
        INSTANCE_GROUP => resources_in(definition.properties.get("TargetGroupARNs")),
        _ => Vec::new(),
    };
    let [served, servers] = [Side::Old, Side::New].map(|side| {
        let sides =
            definitions.iter().enumerate().filter_map(|(id, sides)| Some((id, sides[side].as_ref()?)));
        let mut registrants = HashMap::new();
        for (id, definition) in sides {
            for group in registered(definition) {
                registrants.insert(group, id);
            }
        }
        registrants
    });
    let is_empty = |group: &ResourceId| {
        let effect = &forecast.effects[*group];
        (effect.added || effect.replaced == Certainty::Yes)
            && definitions[*group].latest().properties.get("Targets").is_absent()
    };
    for &id in forwarders {
        let Some(sides) = changed_in_place(forecast, id) else { continue };
        let [old, new] = sides.map(|side| target_groups(side).iter().flat_collected(resources_in));
        let was_serving = old.iter().any(|group| served.contains_key(group));
        let follower = new.iter().find_map(|group| Some((*group, *servers.get(group)?)));
        let Some((group, server)) = follower.filter(|_| was_serving && new.iter().all(is_empty)) else {
            continue;
        };
        let event = format!(
            "turns to the new `{}` before `{}` has registered its targets there, so requests fail until it has",
            pairing.path(group),
            pairing.path(server)
        );
        // An Auto Scaling group attaches the instances that it has, which takes moments and not a deployment.
        if definitions[server].latest().type_name != CONTAINER_SERVICE {
            plan.notes.push(format!("`{}` {event}.", pairing.path(id)));
            continue;
        }
        let mut causes =
            forecast.effects[group].properties.iter().filter(|(_, replaces)| *replaces > Certainty::No);
        let is_only_the_port =
            !forecast.effects[group].added && causes.all(|(change, _)| change.is_within("Port"));
        let remedy = if is_only_the_port {
            "keep the target group's `Port` as it is: ECS registers each task with its container's port"
        } else {
            "first deploy the new target group beside the old one, with a weight of 0, and the service in both"
        };
        plan.hazards.push(forecast.hazard(HazardKind::DestroyedInPlace, id, event, remedy.to_owned()));
    }
}
