//! Sets apart the changes to who may do what, and to what traffic may pass.

use std::collections::HashSet;

use formwork_cfn::collecting::{Collected, Grow};
use formwork_services::updates::access::{self, AccessRule};

use super::evaluated::ResourceRevision;
use super::forecast::Forecast;
use super::report::{Action, SecurityChange};
use super::{Plan, show};

/// By resource, the property paths whose changes the security changes show in full.
pub(super) type Listed<'a> = Vec<Vec<&'a str>>;

pub(super) fn list<'a>(forecast: &Forecast<'_, 'a>) -> (Vec<SecurityChange>, Listed<'a>) {
    let evaluated = forecast.evaluated;
    let pairing = &forecast.evaluated.pairing;
    let rules =
        |definition: &ResourceRevision<'a>| access::rules(definition.type_name, &definition.properties);
    let mut changes = Vec::new();
    let mut listed = vec![Vec::new(); evaluated.definitions.len()];
    for (id, sides) in evaluated.definitions.iter().enumerate().filter(|(id, _)| forecast.is_touched(*id)) {
        let [old, new] = [&sides.old, &sides.new].map(|side| side.as_ref().map(rules).unwrap_or_default());
        // A removed resource that a policy retains keeps its rules, so they are not listed as removed.
        if old == new || (sides.new.is_none() && forecast.is_retained(id)) {
            continue;
        }
        for (action, these, others) in [(Action::Remove, &old, &new), (Action::Add, &new, &old)] {
            let others: HashSet<&AccessRule> = others.iter().collected();
            for (property, rule) in these.iter().filter(|rule| !others.contains(rule)) {
                // Do not mark a property as shown in full if it merely has a statement somewhere inside it.
                if property.contains("Polic") || rule.get("Effect").is_absent() {
                    listed[id].push(*property);
                }
                let mut secrets = forecast.write_only_secrets(sides.latest()).iter();
                let is_secret = secrets.any(|path| path.split('/').next() == Some(property));
                changes.push(SecurityChange {
                    path: pairing.path(id),
                    property: property.replace("/*", "").replace('/', "."),
                    action,
                    rule: if is_secret { show::HIDDEN.to_owned() } else { show::value(pairing, rule) },
                });
            }
        }
    }
    (changes, listed)
}

/// Notes on deployed topics that get their first policy, which takes the place of the one that SNS gave them.
pub(super) fn displaced_defaults(forecast: &Forecast, plan: &mut Plan) {
    let definitions = &forecast.evaluated.definitions;
    let pairing = &forecast.evaluated.pairing;
    let topics = |policy: &ResourceRevision| access::topics_of_policy(policy.type_name, &policy.properties);
    let mut seen = HashSet::new();
    for sides in definitions {
        if let Some(policy) = &sides.old {
            seen.add_all(topics(policy));
        }
    }
    for policy in definitions.iter().filter_map(|sides| sides.new.as_ref()) {
        for topic in topics(policy).into_iter().filter(|&topic| seen.insert(topic)) {
            if !forecast.is_created(topic.0) && !access::admits_own_account(&policy.properties) {
                plan.notes.push(format!(
                    "`{}` gets its first policy, in place of AWS's default. Services that publish for this account \
                     under that default, such as alarms from outside the app, lose their access.",
                    pairing.path(topic.0)
                ));
            }
        }
    }
}
