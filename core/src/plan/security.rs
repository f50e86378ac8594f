//! Sets apart the changes to who may do what, and to what traffic may pass.

use std::collections::{HashMap, HashSet};

use super::evaluated::Definition;
use super::forecast::Forecast;
use super::pairing::ResourceId;
use super::report::{Action, SecurityChange};
use super::show;
use crate::services::updates::access::{self, AccessRule};

/// By resource, the property paths whose changes the security changes show in full.
pub(super) type Listed<'a> = HashMap<ResourceId, Vec<&'a str>>;

pub(super) fn list<'a>(forecast: &Forecast<'_, 'a>) -> (Vec<SecurityChange>, Listed<'a>) {
    let (evaluated, pairing) = (forecast.evaluated, &forecast.evaluated.pairing);
    let rules = |definition: &Definition<'a>| access::rules(definition.type_name, &definition.properties);
    let (mut changes, mut listed) = (Vec::new(), Listed::new());
    for (id, sides) in evaluated.definitions.iter().enumerate().filter(|(id, _)| forecast.is_touched(*id)) {
        let [old, new] = [&sides.old, &sides.new].map(|side| side.as_ref().map(rules).unwrap_or_default());
        if old == new {
            continue;
        }
        for (action, these, others) in [(Action::Remove, &old, &new), (Action::Add, &new, &old)] {
            let others: HashSet<&AccessRule> = others.iter().collect();
            for (property, rule) in these.iter().filter(|rule| !others.contains(rule)) {
                // A statement may stand deep in a property that is mostly about something else.
                if property.contains("Polic") || rule.get("Effect").is_absent() {
                    listed.entry(id).or_default().push(property);
                }
                changes.push(SecurityChange {
                    path: pairing.path(id),
                    property: property.replace("/*", "").replace('/', "."),
                    action,
                    rule: show::value(pairing, rule),
                });
            }
        }
    }
    (changes, listed)
}
