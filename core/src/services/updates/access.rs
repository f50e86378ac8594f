//! Which parts of a resource say who may do what, and what traffic may pass.

use crate::cfn::term::Term;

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
pub(crate) type AccessRule<'a> = (&'a str, Term<'a>);

pub(crate) fn rules<'a>(type_name: &str, properties: &Term<'a>) -> Vec<AccessRule<'a>> {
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
    for path in own_guards.flat_map(|(_, paths)| paths.split(' ')) {
        each(&properties.select(path), &mut |value| rules.push((path, value.clone())));
    }
    rules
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
