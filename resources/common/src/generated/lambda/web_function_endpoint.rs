// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lambda::WebFunctionEndpoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::Lambda::WebFunctionEndpoint`.
///
/// `Ref` gives its `EndpointArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-webfunctionendpoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lambda::WebFunctionEndpoint", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    domain_name: String = "DomainName",
    endpoint_arn: kinds::OtherArn = "EndpointArn",
    function_arn: kinds::FunctionArn = "FunctionArn",
    regional_endpoints: Json = "RegionalEndpoints",
    state: String = "State",
    state_reason: String = "StateReason",
    update_status: String = "UpdateStatus",
    update_status_reason: String = "UpdateStatusReason",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("EndpointArn"),
    create_only("EndpointName", "EndpointType", "FunctionName", "Regions"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("lambda:GetWebFunctionEndpoint"),
)]
#[non_exhaustive]
pub struct WebFunctionEndpoint {
    /// `AuthType`, required: `AuthType`. Variants: `ApplicationManaged`, `IamAuth`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-webfunctionendpoint.html#cfn-lambda-webfunctionendpoint-authtype)
    #[formwork(name = "AuthType", required)]
    pub auth_type: Prop<AuthType>,
    /// `Description`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-webfunctionendpoint.html#cfn-lambda-webfunctionendpoint-description)
    #[formwork(name = "Description", max_length = 256)]
    pub description: Prop<String>,
    /// `EndpointName`, required: text, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-webfunctionendpoint.html#cfn-lambda-webfunctionendpoint-endpointname)
    #[formwork(name = "EndpointName", required, min_length = 1, max_length = 256)]
    pub endpoint_name: Prop<String>,
    /// `EndpointType`, required: `EndpointType`. Variants: `HomeRegion`, `MultiRegion`, `PerRegion`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-webfunctionendpoint.html#cfn-lambda-webfunctionendpoint-endpointtype)
    #[formwork(name = "EndpointType", required)]
    pub endpoint_type: Prop<EndpointType>,
    /// `FunctionName`, required: `FunctionName` or `FunctionArn` or `LayerVersionArn` or `LambdaRuntimeVersionArn`, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-webfunctionendpoint.html#cfn-lambda-webfunctionendpoint-functionname)
    #[formwork(name = "FunctionName", required, min_length = 1, max_length = 256)]
    pub function_name: Prop<accepts::FunctionNameOrArnOrSimilar>,
    /// `Regions`: a list without repeats; each text, 1 to 50 characters, matching `^([a-z]{2,}-){2,}[0-9]$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-webfunctionendpoint.html#cfn-lambda-webfunctionendpoint-regions)
    #[formwork(
        name = "Regions", unique_items,
        items(min_length = 1, max_length = 50, pattern = "^([a-z]{2,}-){2,}[0-9]$"),
    )]
    pub regions: Prop<Vec<String>>,
    /// `RevisionWeights`: a list without repeats, 1 to 2 items; each `RevisionWeight`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-webfunctionendpoint.html#cfn-lambda-webfunctionendpoint-revisionweights)
    #[formwork(name = "RevisionWeights", min_items = 1, max_items = 2, unique_items)]
    pub revision_weights: Prop<Vec<RevisionWeight>>,
    /// `ScalingConfig`: `ScalingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-webfunctionendpoint.html#cfn-lambda-webfunctionendpoint-scalingconfig)
    #[formwork(name = "ScalingConfig")]
    pub scaling_config: Prop<ScalingConfig>,
    /// `ThrottleConfig`: `ThrottleConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-webfunctionendpoint.html#cfn-lambda-webfunctionendpoint-throttleconfig)
    #[formwork(name = "ThrottleConfig")]
    pub throttle_config: Prop<ThrottleConfig>,
}

/// The listed values of some text within `AWS::Lambda::WebFunctionEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthType {
    /// `ApplicationManaged`
    #[formwork(name = "ApplicationManaged")]
    ApplicationManaged,
    /// `IamAuth`
    #[formwork(name = "IamAuth")]
    IamAuth,
}

/// The listed values of some text within `AWS::Lambda::WebFunctionEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EndpointType {
    /// `HomeRegion`
    #[formwork(name = "HomeRegion")]
    HomeRegion,
    /// `MultiRegion`
    #[formwork(name = "MultiRegion")]
    MultiRegion,
    /// `PerRegion`
    #[formwork(name = "PerRegion")]
    PerRegion,
}

/// An object within `AWS::Lambda::WebFunctionEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct RevisionWeight {
    /// `RevisionId`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-webfunctionendpoint-revisionweight.html#cfn-lambda-webfunctionendpoint-revisionweight-revisionid)
    #[formwork(name = "RevisionId", required, min_length = 1, max_length = 256)]
    pub revision_id: Prop<String>,
    /// `Weight`, required: an integer, 1 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-webfunctionendpoint-revisionweight.html#cfn-lambda-webfunctionendpoint-revisionweight-weight)
    #[formwork(name = "Weight", required, min = 1, max = 100)]
    pub weight: Prop<i64>,
}

/// An object within `AWS::Lambda::WebFunctionEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScalingConfig {
    /// `MaxEnvironments`: an integer, at least 2. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-webfunctionendpoint-scalingconfig.html#cfn-lambda-webfunctionendpoint-scalingconfig-maxenvironments)
    #[formwork(name = "MaxEnvironments", min = 2)]
    pub max_environments: Prop<i64>,
}

/// An object within `AWS::Lambda::WebFunctionEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct ThrottleConfig {
    /// `RateLimit`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-webfunctionendpoint-throttleconfig.html#cfn-lambda-webfunctionendpoint-throttleconfig-ratelimit)
    #[formwork(name = "RateLimit", min = 0)]
    pub rate_limit: Prop<i64>,
}
