// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RefactorSpaces::Service` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::application::Tag;
pub use super::application::TagBuilder;

/// `AWS::RefactorSpaces::Service`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-service.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RefactorSpaces::Service")]
#[formwork(attributes(
    arn: kinds::RefactorSpacesServiceArn = "Arn",
    service_identifier: kinds::RefactorSpacesServiceId = "ServiceIdentifier",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::RefactorSpacesServiceArn = "Arn",
    kinds::RefactorSpacesServiceId = "ServiceIdentifier",
    accepts::RefactorSpacesServiceIdOrArn = "ServiceIdentifier",
))]
#[formwork(
    tags = "Tags",
    identifier("EnvironmentIdentifier", "ApplicationIdentifier", "ServiceIdentifier"),
    create_only(
        "ApplicationIdentifier", "Description", "EndpointType", "EnvironmentIdentifier", "LambdaEndpoint",
        "Name", "Tags", "UrlEndpoint", "VpcId",
    ),
    write_only("Description", "EndpointType", "LambdaEndpoint", "Name", "UrlEndpoint", "VpcId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("refactor-spaces:GetService", "refactor-spaces:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Service {
    /// `ApplicationIdentifier`, required: `RefactorSpacesApplicationId` or `RefactorSpacesApplicationArn`, exactly 14 characters, matching `^app-([0-9A-Za-z]{10}$)`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-service.html#cfn-refactorspaces-service-applicationidentifier)
    #[formwork(
        name = "ApplicationIdentifier", required, min_length = 14, max_length = 14,
        pattern = "^app-([0-9A-Za-z]{10}$)",
    )]
    pub application_identifier: Prop<accepts::RefactorSpacesApplicationIdOrArn>,
    /// `Description`: text, 1 to 256 characters, matching `^[a-zA-Z0-9-_\s\.\!\*\#\@\']+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-service.html#cfn-refactorspaces-service-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 256,
        pattern = r"^[a-zA-Z0-9-_\s\.\!\*\#\@\']+$",
    )]
    pub description: Prop<String>,
    /// `EndpointType`, required: `ServiceEndpointType`. Variants: `Lambda`, `Url`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-service.html#cfn-refactorspaces-service-endpointtype)
    #[formwork(name = "EndpointType", required)]
    pub endpoint_type: Prop<ServiceEndpointType>,
    /// `EnvironmentIdentifier`, required: `RefactorSpacesEnvironmentId` or `RefactorSpacesEnvironmentArn`, exactly 14 characters, matching `^env-([0-9A-Za-z]{10}$)`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-service.html#cfn-refactorspaces-service-environmentidentifier)
    #[formwork(
        name = "EnvironmentIdentifier", required, min_length = 14, max_length = 14,
        pattern = "^env-([0-9A-Za-z]{10}$)",
    )]
    pub environment_identifier: Prop<accepts::RefactorSpacesEnvironmentIdOrArn>,
    /// `LambdaEndpoint`: `LambdaEndpointInput`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-service.html#cfn-refactorspaces-service-lambdaendpoint)
    #[formwork(name = "LambdaEndpoint")]
    pub lambda_endpoint: Prop<LambdaEndpointInput>,
    /// `Name`, required: text, 3 to 63 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-service.html#cfn-refactorspaces-service-name)
    #[formwork(
        name = "Name", required, min_length = 3, max_length = 63,
        pattern = "^(?!svc-)[a-zA-Z0-9]+[a-zA-Z0-9-_ ]+$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-service.html#cfn-refactorspaces-service-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `UrlEndpoint`: `UrlEndpointInput`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-service.html#cfn-refactorspaces-service-urlendpoint)
    #[formwork(name = "UrlEndpoint")]
    pub url_endpoint: Prop<UrlEndpointInput>,
    /// `VpcId`: `VpcId`, 12 to 21 characters, matching `^vpc-[-a-f0-9]{8}([-a-f0-9]{9})?$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-service.html#cfn-refactorspaces-service-vpcid)
    #[formwork(
        name = "VpcId", min_length = 12, max_length = 21,
        pattern = "^vpc-[-a-f0-9]{8}([-a-f0-9]{9})?$",
    )]
    pub vpc_id: Prop<accepts::VpcId>,
}

/// An object within `AWS::RefactorSpaces::Service`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaEndpointInput {
    /// `Arn`, required: `FunctionArn`, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-refactorspaces-service-lambdaendpointinput.html#cfn-refactorspaces-service-lambdaendpointinput-arn)
    #[formwork(
        name = "Arn", required, min_length = 1, max_length = 2048,
        pattern = r"^arn:(aws[a-zA-Z-]*)?:lambda:[a-z]{2}((-gov)|(-iso(b?)))?-[a-z]+-\d{1}:\d{12}:function:[a-zA-Z0-9-_]+(:(\$LATEST|[a-zA-Z0-9-_]+))?$",
    )]
    pub arn: Prop<accepts::FunctionArn>,
}

/// The listed values of some text within `AWS::RefactorSpaces::Service`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ServiceEndpointType {
    /// `LAMBDA`
    #[formwork(name = "LAMBDA")]
    Lambda,
    /// `URL`
    #[formwork(name = "URL")]
    Url,
}

/// An object within `AWS::RefactorSpaces::Service`.
#[derive(Property)]
#[non_exhaustive]
pub struct UrlEndpointInput {
    /// `HealthUrl`: text, 1 to 2048 characters, matching `^https?://[-a-zA-Z0-9+\x38@#/%?=~_|!:,.;]*[-a-zA-Z0-9+\x38@#/%=~_|]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-refactorspaces-service-urlendpointinput.html#cfn-refactorspaces-service-urlendpointinput-healthurl)
    #[formwork(
        name = "HealthUrl", min_length = 1, max_length = 2048,
        pattern = r"^https?://[-a-zA-Z0-9+\x38@#/%?=~_|!:,.;]*[-a-zA-Z0-9+\x38@#/%=~_|]$",
    )]
    pub health_url: Prop<String>,
    /// `Url`, required: text, 1 to 2048 characters, matching `^https?://[-a-zA-Z0-9+\x38@#/%?=~_|!:,.;]*[-a-zA-Z0-9+\x38@#/%=~_|]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-refactorspaces-service-urlendpointinput.html#cfn-refactorspaces-service-urlendpointinput-url)
    #[formwork(
        name = "Url", required, min_length = 1, max_length = 2048,
        pattern = r"^https?://[-a-zA-Z0-9+\x38@#/%?=~_|!:,.;]*[-a-zA-Z0-9+\x38@#/%=~_|]$",
    )]
    pub url: Prop<String>,
}
