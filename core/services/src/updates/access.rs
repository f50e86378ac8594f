//! Which parts of a resource say who may do what, and what traffic may pass.

use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::term::Term;

/// Types whose every resource is one grant, one rule or one guard.
const RULE_TYPES: [&str; 17] = [
    "AWS::ApiGateway::Authorizer",
    "AWS::ApiGatewayV2::Authorizer",
    "AWS::Cognito::IdentityPoolRoleAttachment",
    "AWS::EC2::NetworkAclEntry",
    "AWS::EC2::SecurityGroupEgress",
    "AWS::EC2::SecurityGroupIngress",
    "AWS::EC2::VPCEndpointServicePermissions",
    "AWS::EKS::AccessEntry",
    "AWS::EKS::PodIdentityAssociation",
    "AWS::IAM::OIDCProvider",
    "AWS::IAM::UserToGroupAddition",
    "AWS::LakeFormation::PrincipalPermissions",
    "AWS::Lambda::LayerVersionPermission",
    "AWS::Lambda::Permission",
    "AWS::RDS::DBSecurityGroupIngress",
    "AWS::SSO::Assignment",
    "AWS::WAFv2::WebACLAssociation",
];

/// Properties that guard access in whichever type has them.
const GUARDS: [&str; 9] = [
    "DBSecurityGroupIngress",
    "PublicAccessBlockConfiguration",
    "PubliclyAccessible",
    "SecurityGroupEgress",
    "SecurityGroupIds",
    "SecurityGroupIngress",
    "SecurityGroups",
    "VPCSecurityGroups",
    "VpcSecurityGroupIds",
];

/// The paths that guard access in one type, from the descriptions in its schema.
const GUARDS_BY_TYPE: [(&str, &str); 18] = [
    ("AWS::ApiGateway::Method", "ApiKeyRequired AuthorizationScopes AuthorizationType AuthorizerId"),
    ("AWS::ApiGatewayV2::Route", "ApiKeyRequired AuthorizationScopes AuthorizationType AuthorizerId"),
    ("AWS::AppSync::GraphQLApi", "AdditionalAuthenticationProviders AuthenticationType"),
    (
        "AWS::CloudFront::Distribution",
        "DistributionConfig/DefaultCacheBehavior/TrustedKeyGroups DistributionConfig/WebACLId",
    ),
    ("AWS::Cognito::IdentityPool", "AllowUnauthenticatedIdentities"),
    ("AWS::Cognito::UserPool", "AdminCreateUserConfig/AllowAdminCreateUserOnly MfaConfiguration"),
    ("AWS::EC2::Subnet", "MapPublicIpOnLaunch"),
    (
        "AWS::ECS::Service",
        "NetworkConfiguration/AwsvpcConfiguration/AssignPublicIp NetworkConfiguration/AwsvpcConfiguration/SecurityGroups",
    ),
    ("AWS::EKS::Cluster", "ResourcesVpcConfig/EndpointPublicAccess ResourcesVpcConfig/PublicAccessCidrs"),
    (
        "AWS::ElasticLoadBalancingV2::Listener",
        "DefaultActions/*/AuthenticateCognitoConfig DefaultActions/*/AuthenticateOidcConfig/Issuer MutualAuthentication",
    ),
    (
        "AWS::ElasticLoadBalancingV2::ListenerRule",
        "Actions/*/AuthenticateCognitoConfig Actions/*/AuthenticateOidcConfig/Issuer",
    ),
    ("AWS::ElasticLoadBalancingV2::LoadBalancer", "Scheme"),
    ("AWS::Lambda::Url", "AuthType"),
    ("AWS::OpenSearchService::Domain", "AdvancedSecurityOptions/Enabled"),
    ("AWS::S3::Bucket", "AccessControl OwnershipControls"),
    ("AWS::Serverless::Api", "Auth"),
    ("AWS::Serverless::HttpApi", "Auth"),
    ("AWS::WAFv2::WebACL", "DefaultAction"),
];

/// A statement, a rule or a guard's value, with the path of the property that holds it. That is empty where the
/// resource is itself the rule.
pub type AccessRule<'a> = (&'a str, Term<'a>);

pub fn rules<'a>(type_name: &str, properties: &Term<'a>) -> Vec<AccessRule<'a>> {
    if RULE_TYPES.contains(&type_name) {
        return vec![("", properties.clone())];
    }
    let mut rules = Vec::new();
    let is_iam = type_name.starts_with("AWS::IAM::") || type_name == "AWS::SSO::PermissionSet";
    let is_policy = type_name.ends_with("Policy");
    for (property, value) in properties.entries() {
        let mut add = |rule: &Term<'a>| rules.push((*property, rule.clone()));
        match *property {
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
            guard if GUARDS.contains(&guard) => each(value, &mut add),
            _ => statements(value, property.contains("Polic"), &mut add),
        }
    }
    let own_guards = GUARDS_BY_TYPE.iter().filter(|(name, _)| *name == type_name);
    for path in own_guards.flat_collected(|(_, paths)| paths.split(' ')) {
        each(&properties.select(path), &mut |value| rules.push((path, value.clone())));
    }
    rules
}

/// The types among [`RULE_TYPES`] that only restrict.
const RESTRICTIONS: [&str; 3] =
    ["AWS::ApiGateway::Authorizer", "AWS::ApiGatewayV2::Authorizer", "AWS::WAFv2::WebACLAssociation"];

/// Credentials, and grants that are no statements.
const OTHER_GRANTS: [&str; 15] = [
    "AWS::ApiGateway::ApiKey",
    "AWS::ApiGateway::UsagePlanKey",
    "AWS::AppSync::ApiKey",
    "AWS::Cognito::UserPoolClient",
    "AWS::Cognito::UserPoolUser",
    "AWS::Cognito::UserPoolUserToGroupAttachment",
    "AWS::Events::EventBusPolicy",
    "AWS::IAM::AccessKey",
    "AWS::IAM::SAMLProvider",
    "AWS::IAM::User",
    "AWS::LakeFormation::Permissions",
    "AWS::Location::APIKey",
    "AWS::RAM::ResourceShare",
    "AWS::S3::AccessGrant",
    "AWS::Transfer::User",
];

const ROUTES: [&str; 10] = [
    "AWS::ApiGateway::Method",
    "AWS::ApiGateway::Stage",
    "AWS::ApiGatewayV2::Route",
    "AWS::ApiGatewayV2::Stage",
    "AWS::CloudFront::Distribution",
    "AWS::EC2::Route",
    "AWS::EC2::VPCPeeringConnection",
    "AWS::ElasticLoadBalancingV2::Listener",
    "AWS::ElasticLoadBalancingV2::ListenerRule",
    "AWS::Lambda::Url",
];

const TRIGGERS: [&str; 7] = [
    "AWS::Events::Rule",
    "AWS::IoT::TopicRule",
    "AWS::Lambda::EventSourceMapping",
    "AWS::Logs::SubscriptionFilter",
    "AWS::Pipes::Pipe",
    "AWS::SNS::Subscription",
    "AWS::Scheduler::Schedule",
];

/// The properties that say what a grant, a route or a trigger applies to, beyond those that are create-only.
pub const SUBJECTS: [&str; 10] = [
    "Groups",
    "Queues",
    "Roles",
    "Target",
    "Target/Arn",
    "Targets/*/Arn",
    "Topics",
    "Users",
    "ApiId",
    "RestApiId",
];

/// What a resource does by just being there, even outside any stack.
pub enum Standing<'a> {
    Grants,
    /// A security group grants access only to the resources that are in it.
    GrantsIfInUse,
    /// Its own policy lets these principals in, apart from AWS's services.
    Admits(Vec<Term<'a>>),
    Routes,
    Triggers,
}

pub fn standing<'a>(type_name: &str, properties: &Term<'a>) -> Option<Standing<'a>> {
    let is_rule = RULE_TYPES.contains(&type_name) && !RESTRICTIONS.contains(&type_name);
    if is_rule || OTHER_GRANTS.contains(&type_name) {
        return (properties.get("RuleAction").text() != Some("deny")).then_some(Standing::Grants);
    } else if ROUTES.contains(&type_name) {
        return Some(Standing::Routes);
    } else if TRIGGERS.contains(&type_name) {
        return (properties.get("State").text() != Some("DISABLED")).then_some(Standing::Triggers);
    } else if !properties.get("SecurityGroupIngress").is_absent() {
        return Some(Standing::GrantsIfInUse);
    }
    let mut allowing = Vec::new();
    statements(properties, type_name.ends_with("Policy"), &mut |statement| {
        allowing.add_all((statement.get("Effect").text() != Some("Deny")).then(|| statement.clone()));
    });
    if type_name.ends_with("Policy") {
        let is_loose = type_name == "AWS::IAM::ManagedPolicy"
            && ["Roles", "Users", "Groups"].iter().all(|key| properties.select(key).is_absent());
        return (!allowing.is_empty() && !is_loose).then_some(Standing::Grants);
    }
    let mut principals = Vec::new();
    for statement in &allowing {
        let principal = statement.get("Principal");
        let plain = if principal.entries().is_empty() { principal } else { principal.get("AWS") };
        // Under a condition, `*` is the usual way to name a service or the account itself.
        let is_narrowed = |it: &Term| it.text() == Some("*") && !statement.get("Condition").is_absent();
        for named in [plain, principal.get("Federated")] {
            each(named, &mut |it| principals.add_all((!is_narrowed(it)).then(|| it.clone())));
        }
    }
    // Anyone in the account whom IAM allows can assume a role that trusts the account.
    if type_name == "AWS::IAM::Role" && !principals.is_empty() {
        return Some(Standing::Grants);
    }
    Some(Standing::Admits(principals))
}

/// Whether a REST API's method asks of its callers what it did not before.
pub fn is_guarded_more(old: &Term, new: &Term) -> bool {
    let is_off = |value: &Term| value.is_absent() || matches!(value.text(), Some("NONE" | "false"));
    ["ApiKeyRequired", "AuthorizationScopes", "AuthorizationType"]
        .iter()
        .any(|key| is_off(old.get(key)) && !is_off(new.get(key)))
}

/// For a topic's policy: the topics of the app that it is for.
pub fn topics_of_policy(type_name: &str, properties: &Term) -> Vec<ElementId> {
    match type_name {
        "AWS::SNS::TopicPolicy" => properties.get("Topics").resources(),
        "AWS::SNS::TopicInlinePolicy" => properties.get("TopicArn").resources(),
        _ => Vec::new(),
    }
}

/// Whether a topic's policy has a statement like the default one, for anyone who acts for the account.
pub fn admits_own_account(properties: &Term) -> bool {
    properties.any(&mut |statement| {
        let principal = statement.get("Principal");
        statement.get("Effect").text() == Some("Allow")
            && [principal, principal.get("AWS")].iter().any(|it| it.text() == Some("*"))
    })
}

fn each<'a>(term: &Term<'a>, add: &mut impl FnMut(&Term<'a>)) {
    match term {
        Term::Absent => {}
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
