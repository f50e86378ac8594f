//! ECS reads a container's secrets only when a task starts, so a rotation leaves a service with the old value.

use std::collections::HashSet;

use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::diagnostic::check::Check;
use formwork_cfn::term::Term;

use super::described::CodedRule;
use crate::view::{AppResources, Findings, ResourceView};

pub(super) const RULE: CodedRule = CodedRule {
    name: "ecs/rotated-secret-goes-stale",
    check: Check::DOUBTFUL_PAIRING,
    types: &["ECS::Service"],
    cause: "the service's tasks read a secret that rotates, and keep the old value until they are replaced",
    source: "ecs:secrets-envvar-secrets-manager rds:rds-secrets-manager",
};

pub(super) fn check(resources: &AppResources, findings: &mut Findings) {
    let schedules = resources.of_type("AWS::SecretsManager::RotationSchedule");
    let rotated: HashSet<_> = schedules.filter_map(|it| secret(it, &it.property("SecretId"))).collected();
    let mut redeployed = None;
    for service in resources.of_type("AWS::ECS::Service") {
        let Some(task) = service.follow(&service.property("TaskDefinition")) else { continue };
        let mut rotating = None;
        task.property("ContainerDefinitions").select("*/Secrets/*/ValueFrom").any(&mut |value| {
            rotating = match *value {
                Term::Attribute(database, "MasterUserSecret.SecretArn") => Some(database),
                _ => secret(task, value).filter(|secret| rotated.contains(secret)),
            };
            rotating.is_some()
        });
        let Some(rotating) = rotating else { continue };
        if !redeployed.get_or_insert_with(|| reached_by_rules(resources)).contains(&service.id) {
            let help = "redeploy the service from an `events::Rule` on each rotation, or read the secret in the code";
            let finding = findings.report(RULE.check, service, "TaskDefinition", RULE.cause, help);
            finding.by_rule(RULE.name).and(resources.get(rotating), "", "");
        }
    }
}

/// The secret that a value refers to, directly or by its attachment to a database.
fn secret<'a>(user: ResourceView<'_, 'a>, value: &Term<'a>) -> Option<ElementId> {
    let target = user.follow(value)?;
    match target.type_name() {
        "AWS::SecretsManager::SecretTargetAttachment" => {
            target.follow(&target.property("SecretId")).map(|it| it.id)
        }
        _ => Some(target.id),
    }
}

/// What the targets of the rules name, and what those resources name in turn. Any of it may be redeployed.
fn reached_by_rules(resources: &AppResources) -> HashSet<ElementId> {
    let rules = resources.of_type("AWS::Events::Rule");
    let mut reached = HashSet::new();
    for rule in rules {
        reached.add_all(rule.property("Targets").resources());
    }
    let onward: Vec<_> =
        reached.iter().flat_collected(|&target| resources.get(target).property("").resources());
    reached.add_all(onward);
    reached
}
