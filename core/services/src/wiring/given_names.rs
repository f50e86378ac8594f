//! Code is meant to use what its variables name, so it needs some access to that, and a route.

use formwork_cfn::diagnostic::check::Check;
use formwork_cfn::term::Term;
use formwork_tables::ResourceKind;

use super::routes::{Placement, Routes};
use crate::certainty::Certainty;
use crate::iam::attachments::Policies;
use crate::iam::directory::{Directory, PolicyTarget};
use crate::iam::evaluate::{AccessRequest, Caller};
use crate::iam::is_rewritten;
use crate::iam::select::{Occurrence, Selected};
use crate::view::{Findings, ResourceView};

/// What code uses through AWS's API.
const KINDS: &[ResourceKind] = &[
    "bucket",
    "bus",
    "delivery stream",
    "function",
    "parameter",
    "queue",
    "secret",
    "state machine",
    "stream",
    "table",
    "topic",
];
/// Calls that hand a name to another service, which then does the reaching. All but the first take a bucket or a
/// topic in their request, by botocore's models.
const HANDING_ON: [&str; 6] = [
    "iam:PassRole",
    "athena:StartQueryExecution",
    "polly:StartSpeechSynthesisTask",
    "rekognition:DetectLabels",
    "textract:DetectDocumentText",
    "transcribe:StartTranscriptionJob",
];
const FUNCTION: &str = "AWS::Lambda::Function";
const TASK: &str = "AWS::ECS::TaskDefinition";

pub(super) fn check(policies: &Policies, findings: &mut Findings) {
    let directory = &policies.directory;
    let routes = Routes::new(directory.resources);
    for type_name in [FUNCTION, TASK, "AWS::ECS::Service"] {
        for user in directory.resources.of_type(type_name).filter(|user| !is_rewritten(*user)) {
            // A task has its variables and its role from its definition, and its network from its service.
            let code = user.follow(user.properties().get("TaskDefinition")).unwrap_or(user);
            let placement = Placement::of(user).filter(|placement| routes.may_bar(placement));
            let asks_for_access = user.id == code.id;
            if !asks_for_access && placement.is_none() {
                continue;
            }
            for variable in variables(directory, code) {
                let target = target_of(directory, code, &variable);
                let mut report = |check, named: ResourceView, lack: &str, help: &str| {
                    let cause = format!("this variable names `{}`, and {lack}", named.path());
                    let finding =
                        findings.report(check, code, &variable.path, cause, help).and(named, "", "");
                    if user.id != code.id {
                        finding.and(user, "NetworkConfiguration", "");
                    }
                };
                if let Some(target) = target
                    && asks_for_access
                    && lacks_access(policies, code, target)
                    && !code.acknowledges(&Check::NAME_WITHOUT_ACCESS)
                {
                    let lack = format!("no policy gives the code any access to that {}", target.kind());
                    let help = "grant what the code does with it, with `stack.allow`, or remove the variable";
                    report(Check::NAME_WITHOUT_ACCESS, target.resource, &lack, help);
                }
                let Some(placement) = &placement else { continue };
                if let Some(target) = target.and_then(|target| directory.original(target))
                    && let Some(subnet) = routes.dead_end(placement, target.ty.service())
                    && !may_call(policies, code, &HANDING_ON)
                {
                    let service = target.ty.service();
                    let lack = format!("the subnet `{}` has no route to `{service}`", subnet.path());
                    let help = "give the network an endpoint for that service, or a NAT gateway";
                    report(Check::NAME_WITHOUT_ROUTE, target.resource, &lack, help);
                }
                if let Some((server, lack)) = routes.closed_server(placement, &variable.value) {
                    let help = "run the code in its network, and admit it with `stack.connect`";
                    report(Check::NAME_WITHOUT_ROUTE, server, lack, help);
                }
            }
        }
    }
}

/// The variables that are certain to be set, without plain text that only happens to equal a name.
fn variables<'v, 'a>(directory: &Directory<'v, 'a>, code: ResourceView<'v, 'a>) -> Vec<Selected<'a>> {
    let mut all = match code.type_name() {
        FUNCTION if !code.properties().get("Environment").is_absent() => {
            directory.select(code, "Environment/Variables/*")
        }
        TASK => directory.select(code, "ContainerDefinitions/*/Environment/*"),
        _ => Vec::new(),
    };
    all.retain_mut(|variable| {
        let written = variable.value.get("Name").clone();
        let name = |variable: &Selected| written.text().unwrap_or(&variable.path).to_ascii_lowercase();
        if code.type_name() == TASK {
            variable.value = variable.value.get("Value").clone();
            variable.path += ".Value";
        }
        // `SERVICE=orders` does not name the table `orders`, and `TABLE=orders` does.
        let is_about =
            |kind: &ResourceKind| name(variable).contains(kind.rsplit(' ').next().unwrap_or_default());
        let is_word = !variable.value.any(&mut |part| matches!(part, Term::Attribute(..)))
            && !directory.spell(&variable.value).outline().contains(':');
        variable.presence == Occurrence::Certain
            && (!is_word
                || target_of(directory, code, variable).is_some_and(|target| is_about(&target.kind())))
    });
    all
}

fn target_of<'v, 'a>(
    directory: &Directory<'v, 'a>,
    code: ResourceView<'v, 'a>,
    variable: &Selected<'a>,
) -> Option<PolicyTarget<'v, 'a>> {
    let target = directory.locate(&variable.value, KINDS, code)?;
    // A bucket's domain name serves to write links.
    let is_link =
        target.kind() == "bucket" && directory.spell(&variable.value).outline().contains(".amazonaws.");
    (!is_link && target.resource.id != code.id).then_some(target)
}

fn role_of<'v, 'a>(code: ResourceView<'v, 'a>) -> &'v Term<'a> {
    code.properties().get(if code.type_name() == TASK { "TaskRoleArn" } else { "Role" })
}

/// Whether the code has a role of the app that may be allowed one of these actions, on anything.
fn may_call<'v, 'a>(policies: &Policies<'v, 'a>, code: ResourceView<'v, 'a>, actions: &[&str]) -> bool {
    let Some(role) = policies.directory.locate(role_of(code), &["role"], code) else { return false };
    let request = AccessRequest::new(Caller::Role(role), None, "");
    actions.iter().any(|action| policies.allows(&request, action) != Certainty::No)
}

fn lacks_access<'v, 'a>(
    policies: &Policies<'v, 'a>,
    code: ResourceView<'v, 'a>,
    target: PolicyTarget<'v, 'a>,
) -> bool {
    if role_of(code).is_absent() {
        // On an instance, a task may have that one's role.
        return code.properties().get("RequiresCompatibilities").items() == [Term::from("FARGATE")];
    }
    let Some(role) = policies.directory.locate(role_of(code), &["role"], code) else { return false };
    // The name may be meant for use with another role.
    !policies.may_use(role, target) && !may_call(policies, code, &["iam:PassRole", "sts:AssumeRole"])
}
