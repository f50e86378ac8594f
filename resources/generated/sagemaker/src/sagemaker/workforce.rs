// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::Workforce` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::Workforce`.
///
/// `Ref` gives its `WorkforceArn`. Deleting it loses data or an identity. A replacement deletes the old
/// resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-workforce.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::Workforce", reference = kinds::OtherArn)]
#[formwork(attributes(
    sub_domain: String = "SubDomain",
    workforce_arn: kinds::OtherArn = "WorkforceArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, delete_then_create, tags = "Tags", identifier("WorkforceArn"),
    physical_name("WorkforceName"), create_only("CognitoConfig", "WorkforceName"),
    write_only("OidcConfig/ClientSecret"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("sagemaker:DescribeWorkforce", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct Workforce {
    /// `CognitoConfig`: `CognitoConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-workforce.html#cfn-sagemaker-workforce-cognitoconfig)
    #[formwork(name = "CognitoConfig")]
    pub cognito_config: Prop<CognitoConfig>,
    /// `IpAddressType`: `IpAddressType`. Variants: `Ipv4`, `Dualstack`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-workforce.html#cfn-sagemaker-workforce-ipaddresstype)
    #[formwork(name = "IpAddressType")]
    pub ip_address_type: Prop<IpAddressType>,
    /// `OidcConfig`: `OidcConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-workforce.html#cfn-sagemaker-workforce-oidcconfig)
    #[formwork(name = "OidcConfig")]
    pub oidc_config: Prop<OidcConfig>,
    /// `SourceIpConfig`: `SourceIpConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-workforce.html#cfn-sagemaker-workforce-sourceipconfig)
    #[formwork(name = "SourceIpConfig")]
    pub source_ip_config: Prop<SourceIpConfig>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-workforce.html#cfn-sagemaker-workforce-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `WorkforceName`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9]([a-zA-Z0-9\-]){0,62}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-workforce.html#cfn-sagemaker-workforce-workforcename)
    #[formwork(
        name = "WorkforceName", required, min_length = 1, max_length = 63,
        pattern = r"^[a-zA-Z0-9]([a-zA-Z0-9\-]){0,62}$",
    )]
    pub workforce_name: Prop<String>,
    /// `WorkforceVpcConfig`: `WorkforceVpcConfigRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-workforce.html#cfn-sagemaker-workforce-workforcevpcconfig)
    #[formwork(name = "WorkforceVpcConfig")]
    pub workforce_vpc_config: Prop<WorkforceVpcConfigRequest>,
}

/// An object within `AWS::SageMaker::Workforce`.
#[derive(Property)]
#[non_exhaustive]
pub struct CognitoConfig {
    /// `ClientId`, required: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-workforce-cognitoconfig.html#cfn-sagemaker-workforce-cognitoconfig-clientid)
    #[formwork(name = "ClientId", required, min_length = 1, max_length = 1024, pattern = "^[ -~]+$")]
    pub client_id: Prop<String>,
    /// `UserPool`, required: text, 1 to 55 characters, matching `^[\w-]+_[0-9a-zA-Z]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-workforce-cognitoconfig.html#cfn-sagemaker-workforce-cognitoconfig-userpool)
    #[formwork(
        name = "UserPool", required, min_length = 1, max_length = 55,
        pattern = r"^[\w-]+_[0-9a-zA-Z]+$",
    )]
    pub user_pool: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::Workforce`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IpAddressType {
    /// `ipv4`
    #[formwork(name = "ipv4")]
    Ipv4,
    /// `dualstack`
    #[formwork(name = "dualstack")]
    Dualstack,
}

/// An object within `AWS::SageMaker::Workforce`.
#[derive(Property)]
#[non_exhaustive]
pub struct OidcConfig {
    /// `AuthenticationRequestExtraParams`: a map, at most 10 items, keys matching `^.+$`; each text, at most 512 characters, matching `^[\p{L}\p{M}\p{S}\p{N}\p{P}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-workforce-oidcconfig.html#cfn-sagemaker-workforce-oidcconfig-authenticationrequestextraparams)
    #[formwork(
        name = "AuthenticationRequestExtraParams", max_items = 10, key_pattern = "^.+$",
        items(max_length = 512, pattern = r"^[\p{L}\p{M}\p{S}\p{N}\p{P}]+$"),
    )]
    pub authentication_request_extra_params: Prop<Map<String>>,
    /// `AuthorizationEndpoint`, required: text, at most 500 characters, matching `^https://.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-workforce-oidcconfig.html#cfn-sagemaker-workforce-oidcconfig-authorizationendpoint)
    #[formwork(name = "AuthorizationEndpoint", required, max_length = 500, pattern = "^https://.*$")]
    pub authorization_endpoint: Prop<String>,
    /// `ClientId`, required: text, 1 to 1024 characters, matching `^[\w+]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-workforce-oidcconfig.html#cfn-sagemaker-workforce-oidcconfig-clientid)
    #[formwork(name = "ClientId", required, min_length = 1, max_length = 1024, pattern = r"^[\w+]+$")]
    pub client_id: Prop<String>,
    /// `ClientSecret`: text, 1 to 1024 characters, matching `^[\w+]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-workforce-oidcconfig.html#cfn-sagemaker-workforce-oidcconfig-clientsecret)
    #[formwork(name = "ClientSecret", min_length = 1, max_length = 1024, pattern = r"^[\w+]+$")]
    pub client_secret: Prop<String>,
    /// `Issuer`, required: text, at most 500 characters, matching `^https://.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-workforce-oidcconfig.html#cfn-sagemaker-workforce-oidcconfig-issuer)
    #[formwork(name = "Issuer", required, max_length = 500, pattern = "^https://.*$")]
    pub issuer: Prop<String>,
    /// `JwksUri`, required: text, at most 500 characters, matching `^https://.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-workforce-oidcconfig.html#cfn-sagemaker-workforce-oidcconfig-jwksuri)
    #[formwork(name = "JwksUri", required, max_length = 500, pattern = "^https://.*$")]
    pub jwks_uri: Prop<String>,
    /// `LogoutEndpoint`, required: text, at most 500 characters, matching `^https://.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-workforce-oidcconfig.html#cfn-sagemaker-workforce-oidcconfig-logoutendpoint)
    #[formwork(name = "LogoutEndpoint", required, max_length = 500, pattern = "^https://.*$")]
    pub logout_endpoint: Prop<String>,
    /// `Scope`: text, at most 500 characters, matching `^[\p{L}\p{M}\p{S}\p{N}\p{P}\s]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-workforce-oidcconfig.html#cfn-sagemaker-workforce-oidcconfig-scope)
    #[formwork(name = "Scope", max_length = 500, pattern = r"^[\p{L}\p{M}\p{S}\p{N}\p{P}\s]+$")]
    pub scope: Prop<String>,
    /// `TokenEndpoint`, required: text, at most 500 characters, matching `^https://.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-workforce-oidcconfig.html#cfn-sagemaker-workforce-oidcconfig-tokenendpoint)
    #[formwork(name = "TokenEndpoint", required, max_length = 500, pattern = "^https://.*$")]
    pub token_endpoint: Prop<String>,
    /// `UserInfoEndpoint`, required: text, at most 500 characters, matching `^https://.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-workforce-oidcconfig.html#cfn-sagemaker-workforce-oidcconfig-userinfoendpoint)
    #[formwork(name = "UserInfoEndpoint", required, max_length = 500, pattern = "^https://.*$")]
    pub user_info_endpoint: Prop<String>,
}

/// An object within `AWS::SageMaker::Workforce`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceIpConfig {
    /// `Cidrs`, required: a list, at most 10 items; each text, 4 to 64 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-workforce-sourceipconfig.html#cfn-sagemaker-workforce-sourceipconfig-cidrs)
    #[formwork(
        name = "Cidrs", required, max_items = 10,
        items(min_length = 4, max_length = 64, pattern = r"^(^(([0-9]|[1-9][0-9]|1[0-9]{2}|2[0-4][0-9]|25[0-5])\.){3}([0-9]|[1-9][0-9]|1[0-9]{2}|2[0-4][0-9]|25[0-5])(\/(3[0-2]|[1-2][0-9]|[0-9]))$)|(^s*((([0-9A-Fa-f]{1,4}:){7}([0-9A-Fa-f]{1,4}|:))|(([0-9A-Fa-f]{1,4}:){6}(:[0-9A-Fa-f]{1,4}|((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3})|:))|(([0-9A-Fa-f]{1,4}:){5}(((:[0-9A-Fa-f]{1,4}){1,2})|:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3})|:))|(([0-9A-Fa-f]{1,4}:){4}(((:[0-9A-Fa-f]{1,4}){1,3})|((:[0-9A-Fa-f]{1,4})?:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3}))|:))|(([0-9A-Fa-f]{1,4}:){3}(((:[0-9A-Fa-f]{1,4}){1,4})|((:[0-9A-Fa-f]{1,4}){0,2}:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3}))|:))|(([0-9A-Fa-f]{1,4}:){2}(((:[0-9A-Fa-f]{1,4}){1,5})|((:[0-9A-Fa-f]{1,4}){0,3}:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3}))|:))|(([0-9A-Fa-f]{1,4}:){1}(((:[0-9A-Fa-f]{1,4}){1,6})|((:[0-9A-Fa-f]{1,4}){0,4}:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3}))|:))|(:(((:[0-9A-Fa-f]{1,4}){1,7})|((:[0-9A-Fa-f]{1,4}){0,5}:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3}))|:)))(%.+)?s*(\/(12[0-8]|1[0-1][0-9]|[1-9][0-9]|[0-9]))$)$"),
    )]
    pub cidrs: Prop<Vec<String>>,
}

/// An object within `AWS::SageMaker::Workforce`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkforceVpcConfigRequest {
    /// `SecurityGroupIds`: a list, 1 to 5 items; each `SecurityGroupId`, at most 32 characters, matching `^sg-[0-9a-z]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-workforce-workforcevpcconfigrequest.html#cfn-sagemaker-workforce-workforcevpcconfigrequest-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", min_items = 1, max_items = 5,
        items(max_length = 32, pattern = "^sg-[0-9a-z]*$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `Subnets`: a list, 1 to 16 items; each `SubnetId`, at most 32 characters, matching `^subnet-[0-9a-z]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-workforce-workforcevpcconfigrequest.html#cfn-sagemaker-workforce-workforcevpcconfigrequest-subnets)
    #[formwork(
        name = "Subnets", min_items = 1, max_items = 16,
        items(max_length = 32, pattern = "^subnet-[0-9a-z]*$"),
    )]
    pub subnets: Prop<Vec<accepts::SubnetId>>,
    /// `VpcId`: `VpcId`, at most 32 characters, matching `^vpc-[0-9a-z]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-workforce-workforcevpcconfigrequest.html#cfn-sagemaker-workforce-workforcevpcconfigrequest-vpcid)
    #[formwork(name = "VpcId", max_length = 32, pattern = "^vpc-[0-9a-z]*$")]
    pub vpc_id: Prop<accepts::VpcId>,
}
