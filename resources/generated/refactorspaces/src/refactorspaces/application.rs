// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RefactorSpaces::Application` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::RefactorSpaces::Application`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-application.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RefactorSpaces::Application")]
#[formwork(attributes(
    api_gateway_id: String = "ApiGatewayId",
    application_identifier: kinds::RefactorSpacesApplicationId = "ApplicationIdentifier",
    arn: kinds::RefactorSpacesApplicationArn = "Arn",
    nlb_arn: String = "NlbArn",
    nlb_name: String = "NlbName",
    proxy_url: String = "ProxyUrl",
    stage_name: String = "StageName",
    vpc_link_id: String = "VpcLinkId",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::RefactorSpacesApplicationArn = "Arn",
    kinds::RefactorSpacesApplicationId = "ApplicationIdentifier",
    accepts::RefactorSpacesApplicationIdOrArn = "ApplicationIdentifier",
))]
#[formwork(
    tags = "Tags", identifier("EnvironmentIdentifier", "ApplicationIdentifier"),
    create_only("ApiGatewayProxy", "EnvironmentIdentifier", "Name", "ProxyType", "Tags", "VpcId"),
    write_only("ApiGatewayProxy"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("refactor-spaces:GetApplication", "refactor-spaces:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Application {
    /// `ApiGatewayProxy`: `ApiGatewayProxyInput`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-application.html#cfn-refactorspaces-application-apigatewayproxy)
    #[formwork(name = "ApiGatewayProxy")]
    pub api_gateway_proxy: Prop<ApiGatewayProxyInput>,
    /// `EnvironmentIdentifier`, required: `RefactorSpacesEnvironmentId` or `RefactorSpacesEnvironmentArn`, exactly 14 characters, matching `^env-([0-9A-Za-z]{10}$)`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-application.html#cfn-refactorspaces-application-environmentidentifier)
    #[formwork(
        name = "EnvironmentIdentifier", required, min_length = 14, max_length = 14,
        pattern = "^env-([0-9A-Za-z]{10}$)",
    )]
    pub environment_identifier: Prop<accepts::RefactorSpacesEnvironmentIdOrArn>,
    /// `Name`, required: text, 3 to 63 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-application.html#cfn-refactorspaces-application-name)
    #[formwork(
        name = "Name", required, min_length = 3, max_length = 63,
        pattern = "^(?!app-)[a-zA-Z0-9]+[a-zA-Z0-9-_ ]+$",
    )]
    pub name: Prop<String>,
    /// `ProxyType`, required: `ProxyType`. Variants: `ApiGateway`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-application.html#cfn-refactorspaces-application-proxytype)
    #[formwork(name = "ProxyType", required)]
    pub proxy_type: Prop<ProxyType>,
    /// `Tags`: a list; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-application.html#cfn-refactorspaces-application-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcId`, required: `VpcId`, 12 to 21 characters, matching `^vpc-[-a-f0-9]{8}([-a-f0-9]{9})?$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-application.html#cfn-refactorspaces-application-vpcid)
    #[formwork(
        name = "VpcId", required, min_length = 12, max_length = 21,
        pattern = "^vpc-[-a-f0-9]{8}([-a-f0-9]{9})?$",
    )]
    pub vpc_id: Prop<accepts::VpcId>,
}

/// The listed values of some text within `AWS::RefactorSpaces::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApiGatewayEndpointType {
    /// `REGIONAL`
    #[formwork(name = "REGIONAL")]
    Regional,
    /// `PRIVATE`
    #[formwork(name = "PRIVATE")]
    Private,
}

/// An object within `AWS::RefactorSpaces::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApiGatewayProxyInput {
    /// `EndpointType`: `ApiGatewayEndpointType`. Variants: `Regional`, `Private`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-refactorspaces-application-apigatewayproxyinput.html#cfn-refactorspaces-application-apigatewayproxyinput-endpointtype)
    #[formwork(name = "EndpointType")]
    pub endpoint_type: Prop<ApiGatewayEndpointType>,
    /// `StageName`: text, 1 to 128 characters, matching `^[-a-zA-Z0-9_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-refactorspaces-application-apigatewayproxyinput.html#cfn-refactorspaces-application-apigatewayproxyinput-stagename)
    #[formwork(name = "StageName", min_length = 1, max_length = 128, pattern = "^[-a-zA-Z0-9_]*$")]
    pub stage_name: Prop<String>,
}

/// The listed values of some text within `AWS::RefactorSpaces::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProxyType {
    /// `API_GATEWAY`
    #[formwork(name = "API_GATEWAY")]
    ApiGateway,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?!aws:).+`.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = "^(?!aws:).+")]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
