// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Transfer::WebApp` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

pub use super::connector::IpAddressType;
pub use super::server::Tag;
pub use super::server::TagBuilder;

/// `AWS::Transfer::WebApp`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-webapp.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Transfer::WebApp", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    identity_provider_details_application_arn: String = "IdentityProviderDetails.ApplicationArn",
    vpc_endpoint_id: kinds::VpcEndpointId = "VpcEndpointId",
    web_app_id: kinds::OtherId = "WebAppId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only(
        "EndpointDetails/Vpc/SecurityGroupIds", "EndpointDetails/Vpc/VpcId",
        "IdentityProviderDetails/InstanceArn", "WebAppEndpointPolicy",
    ),
    write_only("EndpointDetails/Vpc/IpAddressType", "EndpointDetails/Vpc/SecurityGroupIds"),
    read_permissions("transfer:DescribeWebApp", "transfer:DescribeWebAppCustomization"),
)]
#[non_exhaustive]
pub struct WebApp {
    /// `AccessEndpoint`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-webapp.html#cfn-transfer-webapp-accessendpoint)
    #[formwork(name = "AccessEndpoint", min_length = 1, max_length = 1024)]
    pub access_endpoint: Prop<String>,
    /// `EndpointDetails`: `EndpointDetails`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-webapp.html#cfn-transfer-webapp-endpointdetails)
    #[formwork(name = "EndpointDetails")]
    pub endpoint_details: Prop<EndpointDetails>,
    /// `IdentityProviderDetails`, required: `IdentityProviderDetails`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-webapp.html#cfn-transfer-webapp-identityproviderdetails)
    #[formwork(name = "IdentityProviderDetails", required)]
    pub identity_provider_details: Prop<IdentityProviderDetails>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-webapp.html#cfn-transfer-webapp-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `WebAppCustomization`: `WebAppCustomization`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-webapp.html#cfn-transfer-webapp-webappcustomization)
    #[formwork(name = "WebAppCustomization")]
    pub web_app_customization: Prop<WebAppCustomization>,
    /// `WebAppEndpointPolicy`: `WebAppEndpointPolicy`. Variants: `Standard`, `Fips`. Default: `STANDARD`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-webapp.html#cfn-transfer-webapp-webappendpointpolicy)
    #[formwork(name = "WebAppEndpointPolicy")]
    pub web_app_endpoint_policy: Prop<WebAppEndpointPolicy>,
    /// `WebAppUnits`: `WebAppUnits`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-webapp.html#cfn-transfer-webapp-webappunits)
    #[formwork(name = "WebAppUnits")]
    pub web_app_units: Prop<WebAppUnits>,
}

/// An object within `AWS::Transfer::WebApp`.
#[derive(Property)]
#[non_exhaustive]
pub struct EndpointDetails {
    /// `Vpc`: `Vpc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-webapp-endpointdetails.html#cfn-transfer-webapp-endpointdetails-vpc)
    #[formwork(name = "Vpc")]
    pub vpc: Prop<Vpc>,
}

/// An object within `AWS::Transfer::WebApp`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdentityProviderDetails {
    /// `InstanceArn`: `SsoInstanceArn`, 10 to 1224 characters, matching `^arn:[\w-]+:sso:::instance/(sso)?ins-[a-zA-Z0-9-.]{16}$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-webapp-identityproviderdetails.html#cfn-transfer-webapp-identityproviderdetails-instancearn)
    #[formwork(
        name = "InstanceArn", min_length = 10, max_length = 1224,
        pattern = r"^arn:[\w-]+:sso:::instance/(sso)?ins-[a-zA-Z0-9-.]{16}$",
    )]
    pub instance_arn: Prop<accepts::SsoInstanceArn>,
    /// `Role`: an ARN, 20 to 2048 characters, matching `^arn:[a-z-]+:iam::[0-9]{12}:role[:/]\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-webapp-identityproviderdetails.html#cfn-transfer-webapp-identityproviderdetails-role)
    #[formwork(
        name = "Role", min_length = 20, max_length = 2048,
        pattern = r"^arn:[a-z-]+:iam::[0-9]{12}:role[:/]\S+$",
    )]
    pub role: Prop<AnyArn>,
}

/// An object within `AWS::Transfer::WebApp`.
#[derive(Property)]
#[non_exhaustive]
pub struct Vpc {
    /// `IpAddressType`: `IpAddressType`. Variants: `Ipv4`, `Dualstack`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-webapp-vpc.html#cfn-transfer-webapp-vpc-ipaddresstype)
    #[formwork(name = "IpAddressType")]
    pub ip_address_type: Prop<IpAddressType>,
    /// `SecurityGroupIds`: a list, at most 10 items; each `SecurityGroupId`, 11 to 20 characters, matching `^sg-[0-9a-f]{8,17}$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-webapp-vpc.html#cfn-transfer-webapp-vpc-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", max_items = 10,
        items(min_length = 11, max_length = 20, pattern = "^sg-[0-9a-f]{8,17}$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`: a list, at most 10 items; each `SubnetId`, 15 to 24 characters, matching `^subnet-[0-9a-f]{8,17}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-webapp-vpc.html#cfn-transfer-webapp-vpc-subnetids)
    #[formwork(
        name = "SubnetIds", max_items = 10,
        items(min_length = 15, max_length = 24, pattern = "^subnet-[0-9a-f]{8,17}$"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `VpcId`: `VpcId`, 12 to 21 characters, matching `^vpc-[0-9a-f]{8,17}$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-webapp-vpc.html#cfn-transfer-webapp-vpc-vpcid)
    #[formwork(name = "VpcId", min_length = 12, max_length = 21, pattern = "^vpc-[0-9a-f]{8,17}$")]
    pub vpc_id: Prop<accepts::VpcId>,
}

/// An object within `AWS::Transfer::WebApp`.
#[derive(Property)]
#[non_exhaustive]
pub struct WebAppCustomization {
    /// `FaviconFile`: text, 1 to 20960 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-webapp-webappcustomization.html#cfn-transfer-webapp-webappcustomization-faviconfile)
    #[formwork(name = "FaviconFile", min_length = 1, max_length = 20960)]
    pub favicon_file: Prop<String>,
    /// `LogoFile`: text, 1 to 51200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-webapp-webappcustomization.html#cfn-transfer-webapp-webappcustomization-logofile)
    #[formwork(name = "LogoFile", min_length = 1, max_length = 51200)]
    pub logo_file: Prop<String>,
    /// `Title`: text, at most 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-webapp-webappcustomization.html#cfn-transfer-webapp-webappcustomization-title)
    #[formwork(name = "Title", max_length = 100)]
    pub title: Prop<String>,
}

/// The listed values of some text within `AWS::Transfer::WebApp`.
#[derive(Enum)]
#[non_exhaustive]
pub enum WebAppEndpointPolicy {
    /// `STANDARD`
    #[formwork(name = "STANDARD")]
    Standard,
    /// `FIPS`
    #[formwork(name = "FIPS")]
    Fips,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum WebAppUnits {
    /// `Provisioned`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-webapp-webappunits.html#cfn-transfer-webapp-webappunits-provisioned)
    #[formwork(name = "Provisioned", min = 1)]
    Provisioned(Token<i64>),
}
