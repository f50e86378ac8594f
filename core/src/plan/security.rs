//! Sets apart the changes to who may do what, and to what traffic may pass.

use std::collections::HashSet;

use super::diff::Certainty;
use super::evaluated::Definition;
use super::forecast::Forecast;
use super::report::{Action, SecurityChange};
use super::show;
use crate::cfn::term::Term;

/// Types whose every resource is one grant or one rule.
const RULE_TYPES: [&str; 7] = [
    "AWS::EC2::SecurityGroupEgress",
    "AWS::EC2::SecurityGroupIngress",
    "AWS::IAM::UserToGroupAddition",
    "AWS::Lambda::LayerVersionPermission",
    "AWS::Lambda::Permission",
    "AWS::RDS::DBSecurityGroupIngress",
    "AWS::SSO::Assignment",
];

/// A statement or rule, with the property that holds it.
type Rule<'a> = (&'a str, Term<'a>);

pub(super) fn list(forecast: &Forecast) -> Vec<SecurityChange> {
    let pairing = &forecast.evaluated.pairing;
    let mut changes = Vec::new();
    for (id, effect) in forecast.effects.iter().enumerate() {
        if !effect.added
            && !effect.retyped
            && effect.removed != Certainty::Yes
            && effect.properties.is_empty()
        {
            continue;
        }
        let sides = &forecast.evaluated.definitions[id];
        let [old, new] =
            [&sides.old, &sides.new].map(|definition| definition.as_ref().map(rules).unwrap_or_default());
        if old == new {
            continue;
        }
        for (action, these, others) in [(Action::Remove, &old, &new), (Action::Add, &new, &old)] {
            let others: HashSet<_> = others.iter().collect();
            changes.extend(these.iter().filter(|rule| !others.contains(rule)).map(|(property, rule)| {
                SecurityChange {
                    path: pairing.path(id),
                    property: (*property).to_owned(),
                    action,
                    rule: show::value(pairing, rule),
                }
            }));
        }
    }
    changes
}

fn rules<'a>(definition: &Definition<'a>) -> Vec<Rule<'a>> {
    if RULE_TYPES.contains(&definition.type_name) {
        return vec![("", definition.properties.clone())];
    }
    let mut rules = Vec::new();
    let is_iam =
        definition.type_name.starts_with("AWS::IAM::") || definition.type_name == "AWS::SSO::PermissionSet";
    let is_policy = definition.type_name.ends_with("Policy");
    for (property, value) in definition.properties.entries() {
        let mut add = |rule: &Term<'a>| rules.push((*property, rule.clone()));
        match *property {
            "SecurityGroupIngress" | "SecurityGroupEgress" | "DBSecurityGroupIngress" => {
                each(value, &mut add)
            }
            "ManagedPolicyArns"
            | "ManagedPolicies"
            | "PermissionsBoundary"
            | "Roles"
            | "Users"
            | "Groups"
                if is_iam =>
            {
                each(value, &mut add);
            }
            // Whom or what the statements apply to.
            "RoleName" | "UserName" | "GroupName" | "Bucket" | "Queue" | "Queues" | "Topics" | "TopicArn"
                if is_policy =>
            {
                each(value, &mut add);
            }
            _ => statements(value, property.contains("Polic"), &mut add),
        }
    }
    rules
}

fn each<'a>(term: &Term<'a>, add: &mut impl FnMut(&Term<'a>)) {
    match term {
        Term::List(items) => items.iter().for_each(add),
        other => add(other),
    }
}

/// Finds policy statements at any depth, and policies that are given as JSON text.
fn statements<'a>(term: &Term<'a>, in_policy: bool, add: &mut impl FnMut(&Term<'a>)) {
    let is_statement = |term: &Term| {
        !term.get("Effect").is_absent()
            && ["Action", "NotAction"].iter().any(|key| !term.get(key).is_absent())
    };
    let is_document = |piece: &Term| piece.text().is_some_and(|text| text.contains("\"Statement\""));
    match term {
        Term::Map(_) if is_statement(term) => add(term),
        Term::Map(entries) => {
            entries
                .iter()
                .for_each(|(key, value)| statements(value, in_policy || key.contains("Polic"), add));
        }
        Term::List(items) => items.iter().for_each(|item| statements(item, in_policy, add)),
        // Shown whole, since a new condition grants as surely as a new statement.
        Term::Call(..) | Term::Opaque(..)
            if term.any(&mut |inner| is_statement(inner) || (in_policy && is_document(inner))) =>
        {
            add(term)
        }
        Term::Text(_) | Term::Concat(_) if in_policy && term.pieces().iter().any(is_document) => add(term),
        _ => {}
    }
}
