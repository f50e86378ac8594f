//! The names in a policy other than its actions: service principals, condition keys, and policies that AWS manages.

use std::borrow::Cow;

use formwork_cfn::collecting::Collected;
use formwork_cfn::diagnostic::spelling::nearest;
use formwork_cfn::term::Term;
use formwork_tables::{actions, principal_of};

/// Service principals that are no action's prefix. A name before a known one, as in `logging.s3`, needs no entry.
/// They are those in AWS's managed policies, guides and samples and in the CDK, with a few from recall. To list one
/// only silences a warning.
#[rustfmt::skip]
const PRINCIPALS: &[&str] = &[
    "agentless.inspector2", "apidestinations.events", "application-insights", "assets.marketplace",
    "aws-artifact-account-sync", "batchoperations.s3", "billingreports", "build.apprunner",
    "cassandra-streams", "codecatalyst-runner", "codestar", "cognito-identity-us-gov", "config-conforms",
    "config-multiaccountsetup", "contract.iq", "cost-optimization-hub.bcm", "costalerts", "credentials.iot",
    "crowd", "datazonecontrol", "delivery.logs", "directoryservice.rds", "dms-data-migrations",
    "dmsintegration.migrationhub", "dnssec-route53", "ec2fastlaunch", "ec2fleet", "ec2scheduled", "ecs-tasks",
    "edgelambda", "eks-connector", "eks-fargate", "eks-fargate-pods", "eks-nodegroup", "email.cognito-idp",
    "evidently", "fargate", "iotevents", "iotroborunner", "lambda.alarms.cloudwatch", "lexv2",
    "license-management.marketplace", "license-manager.member-account", "logdelivery.elasticloadbalancing",
    "logging.s3", "macie", "migrationhub", "monitoring.rds", "opensearchservice", "osis-pipelines",
    "permission.iq", "pinpoint", "pods.eks", "private-marketplace.marketplace",
    "resale-authorization.marketplace", "s3.data-source.lustre.fsx", "securityhubv2",
    "servicecatalog-appregistry", "smsintegration.migrationhub", "spot", "spotfleet", "ssm.integrations",
    "streams.metrics.cloudwatch", "tasks.apprunner", "transitgateway", "vmie", "vpc-flow-logs",
];

/// Names that people try, each with the principal that is meant. From recall.
#[rustfmt::skip]
const MISTAKEN_PRINCIPALS: &[[&str; 2]] = &[
    ["api-gateway", "apigateway"], ["cloudwatchlogs", "logs"], ["cloudwatch-logs", "logs"],
    ["cognito", "cognito-idp"], ["elb", "elasticloadbalancing"], ["emr", "elasticmapreduce"],
    ["eventbridge", "events"], ["execute-api", "apigateway"], ["kinesisfirehose", "firehose"],
    ["sfn", "states"], ["step-functions", "states"], ["stepfunctions", "states"],
];

/// The global condition keys. One that ends in `/` is followed by the key of a tag. From
/// iam:reference_policies_condition-keys and AWS's managed policies; those since 2023 from public lists, and
/// the two for MCP from recall.
#[rustfmt::skip]
const CONDITION_KEYS: &[&str] = &[
    "aws:AssumedRoot", "aws:CalledVia", "aws:CalledViaAWSMCP", "aws:CalledViaFirst", "aws:CalledViaLast",
    "aws:ChatbotSourceArn", "aws:CurrentTime", "aws:Ec2InstanceSourcePrivateIPv4", "aws:Ec2InstanceSourceVpc",
    "aws:EpochTime", "aws:FederatedProvider", "aws:IsMcpServiceAction", "aws:MultiFactorAuthAge",
    "aws:MultiFactorAuthPresent", "aws:PrincipalAccount", "aws:PrincipalArn", "aws:PrincipalIsAWSService",
    "aws:PrincipalOrgID", "aws:PrincipalOrgMasterAccountId", "aws:PrincipalOrgPaths",
    "aws:PrincipalServiceName", "aws:PrincipalServiceNamesList", "aws:PrincipalTag/", "aws:PrincipalType",
    "aws:Referer", "aws:RequestTag/", "aws:RequestedRegion", "aws:ResourceAccount", "aws:ResourceOrgID",
    "aws:ResourceOrgPaths", "aws:ResourceTag/", "aws:SecureTransport", "aws:SourceAccount", "aws:SourceArn",
    "aws:SourceIdentity", "aws:SourceIp", "aws:SourceOrgID", "aws:SourceOrgPaths", "aws:SourceOwner",
    "aws:SourceVpc", "aws:SourceVpcArn", "aws:SourceVpce", "aws:TagKeys", "aws:TokenIssueTime",
    "aws:UserAgent", "aws:ViaAWSMCPService", "aws:ViaAWSService", "aws:VpcSourceIp", "aws:VpceAccount",
    "aws:VpceOrgID", "aws:VpceOrgPaths", "aws:userid", "aws:username",
];

/// Services whose actions apply to none of the others' resources.
pub(super) const SEPARATE_SERVICES: &[&str] =
    &["dynamodb", "kinesis", "lambda", "s3", "secretsmanager", "sns", "sqs", "states"];

/// An identity provider that issues tokens to all its customers under one name.
pub(super) struct SharedProvider {
    pub host: &'static str,
    /// The claim that names the customer.
    pub claim: &'static str,
    pub example: &'static str,
}

/// From iam:id_roles_create_for-idp_oidc for GitHub and Cognito, and from recall for the others.
pub(super) const SHARED_PROVIDERS: &[SharedProvider] = &[
    SharedProvider {
        host: "token.actions.githubusercontent.com",
        claim: "sub",
        example: "repo:OWNER@ID/REPOSITORY@ID:*",
    },
    SharedProvider { host: "gitlab.com", claim: "sub", example: "project_path:GROUP/PROJECT:*" },
    SharedProvider { host: "app.terraform.io", claim: "sub", example: "organization:NAME:*" },
    SharedProvider { host: "cognito-identity.amazonaws.com", claim: "aud", example: "IDENTITY_POOL_ID" },
];

const DOMAIN: &str = ".amazonaws.com";

/// A service principal without its domain and its region, such as `logs`. `None` if only a deployment knows it.
pub(super) fn service_name<'t>(principal: &'t Term) -> Option<Cow<'t, str>> {
    fn without_domain(text: &str) -> Option<&str> {
        text.strip_suffix(".cn").unwrap_or(text).strip_suffix(DOMAIN)
    }
    let is_plain = |name: &&str| name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
    if let Some(name) = principal.text().and_then(without_domain).filter(is_plain) {
        return Some(name.into());
    }
    let pieces = principal.pieces().iter().map(|piece| match piece {
        Term::Pseudo("AWS::Region") => Some("us-east-1"),
        Term::Pseudo("AWS::URLSuffix") => Some(&DOMAIN[1..]),
        _ => piece.known_text(),
    });
    let text = pieces.collect::<Option<String>>()?.to_ascii_lowercase();
    let is_region = |label: &str| {
        label.matches('-').count() >= 2
            && label.rsplit('-').next().is_some_and(|number| number.parse::<u8>().is_ok())
    };
    Some(match without_domain(&text) {
        Some(name) => {
            name.split('.').filter(|label| !is_region(label)).collected::<Vec<_>>().join(".").into()
        }
        // Mark a name in another domain with a final dot.
        // No listed name ends in one, so the two are never confused.
        None => format!("{text}.").into(),
    })
}

/// Whether a name from [`service_name`] is known, or is in a domain of which nothing is known.
pub(crate) fn is_service(name: &str) -> bool {
    const OTHER_DOMAINS: [&str; 5] =
        [".aws.internal.", ".amazon.com.", ".ic.gov.", ".sgov.gov.", ".amazonaws.eu."];
    let is_prefix = |label: &str| actions::exists(&format!("{label}:*"));
    if PRINCIPALS.contains(&name) {
        return true;
    }
    if let Some(domain) = OTHER_DOMAINS.iter().find(|domain| name.ends_with(*domain)) {
        return *domain != ".amazon.com." || !is_prefix(&name[..name.len() - domain.len()]);
    }
    let owner = name.rsplit('.').next().unwrap_or_default();
    let is_slip = || name.contains('.') && nearest_listed(name).is_some();
    let is_owner = is_prefix(owner) || PRINCIPALS.contains(&owner);
    !MISTAKEN_PRINCIPALS.iter().any(|[wrong, _]| *wrong == name) && is_owner && !is_slip()
}

/// The listed name that is one edit away.
fn nearest_listed(name: &str) -> Option<&'static str> {
    let length = name.chars().count();
    let mut about_as_long = PRINCIPALS.iter().copied().filter(|known| known.len().abs_diff(length) <= 1);
    about_as_long.find(|known| strsim::osa_distance(known, name) == 1)
}

pub(super) fn nearest_service(name: &str) -> Option<String> {
    let name = if name.ends_with('.') { name.split('.').next()? } else { name };
    let mistaken = MISTAKEN_PRINCIPALS.iter().find(|[wrong, _]| *wrong == name).map(|[_, meant]| *meant);
    let known = PRINCIPALS.iter().copied().chain(actions::services());
    Some(principal_of(mistaken.or_else(|| nearest(name, known))?))
}

/// For a key that starts with `aws:` and is not listed, the nearest that is, if any is near.
pub(super) fn condition_key_mistake(key: &str) -> Option<Option<&'static str>> {
    let name = key.split_inclusive('/').next()?;
    let is_global = name.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("aws:"));
    let is_listed = CONDITION_KEYS.iter().any(|known| known.eq_ignore_ascii_case(name));
    (is_global && !is_listed).then(|| nearest(name, CONDITION_KEYS.iter().copied()))
}
