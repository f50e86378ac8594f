// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ApiGatewayV2::ApiGatewayManagedOverrides` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Property, Resource};

/// `AWS::ApiGatewayV2::ApiGatewayManagedOverrides`.
///
/// `Ref` gives its `ApiId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-apigatewaymanagedoverrides.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ApiGatewayV2::ApiGatewayManagedOverrides")]
#[formwork(attributes(
    api_id: String = Ref,
    id: kinds::OtherId = "Id",
))]
#[formwork(
    identifier("ApiId"), physical_name("ApiId"), create_only("ApiId"),
    read_permissions("apigateway:GET"),
)]
#[non_exhaustive]
pub struct ApiGatewayManagedOverrides {
    /// `ApiId`, required: `ApiGatewayV2ApiId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-apigatewaymanagedoverrides.html#cfn-apigatewayv2-apigatewaymanagedoverrides-apiid)
    #[formwork(name = "ApiId", required)]
    pub api_id: Prop<accepts::ApiGatewayV2ApiId>,
    /// `Integration`: `IntegrationOverrides`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-apigatewaymanagedoverrides.html#cfn-apigatewayv2-apigatewaymanagedoverrides-integration)
    #[formwork(name = "Integration")]
    pub integration: Prop<IntegrationOverrides>,
    /// `Route`: `RouteOverrides`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-apigatewaymanagedoverrides.html#cfn-apigatewayv2-apigatewaymanagedoverrides-route)
    #[formwork(name = "Route")]
    pub route: Prop<RouteOverrides>,
    /// `Stage`: `StageOverrides`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-apigatewaymanagedoverrides.html#cfn-apigatewayv2-apigatewaymanagedoverrides-stage)
    #[formwork(name = "Stage")]
    pub stage: Prop<StageOverrides>,
}

/// An object within `AWS::ApiGatewayV2::ApiGatewayManagedOverrides` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessLogSettings {
    /// `DestinationArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-apigatewaymanagedoverrides-accesslogsettings.html#cfn-apigatewayv2-apigatewaymanagedoverrides-accesslogsettings-destinationarn)
    #[formwork(name = "DestinationArn")]
    pub destination_arn: Prop<AnyArn>,
    /// `Format`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-apigatewaymanagedoverrides-accesslogsettings.html#cfn-apigatewayv2-apigatewaymanagedoverrides-accesslogsettings-format)
    #[formwork(name = "Format")]
    pub format: Prop<String>,
}

/// An object within `AWS::ApiGatewayV2::ApiGatewayManagedOverrides`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntegrationOverrides {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-apigatewaymanagedoverrides-integrationoverrides.html#cfn-apigatewayv2-apigatewaymanagedoverrides-integrationoverrides-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `IntegrationMethod`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-apigatewaymanagedoverrides-integrationoverrides.html#cfn-apigatewayv2-apigatewaymanagedoverrides-integrationoverrides-integrationmethod)
    #[formwork(name = "IntegrationMethod")]
    pub integration_method: Prop<String>,
    /// `PayloadFormatVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-apigatewaymanagedoverrides-integrationoverrides.html#cfn-apigatewayv2-apigatewaymanagedoverrides-integrationoverrides-payloadformatversion)
    #[formwork(name = "PayloadFormatVersion")]
    pub payload_format_version: Prop<String>,
    /// `TimeoutInMillis`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-apigatewaymanagedoverrides-integrationoverrides.html#cfn-apigatewayv2-apigatewaymanagedoverrides-integrationoverrides-timeoutinmillis)
    #[formwork(name = "TimeoutInMillis")]
    pub timeout_in_millis: Prop<i64>,
}

/// An object within `AWS::ApiGatewayV2::ApiGatewayManagedOverrides`.
#[derive(Property)]
#[non_exhaustive]
pub struct RouteOverrides {
    /// `AuthorizationScopes`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-apigatewaymanagedoverrides-routeoverrides.html#cfn-apigatewayv2-apigatewaymanagedoverrides-routeoverrides-authorizationscopes)
    #[formwork(name = "AuthorizationScopes")]
    pub authorization_scopes: Prop<Vec<String>>,
    /// `AuthorizationType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-apigatewaymanagedoverrides-routeoverrides.html#cfn-apigatewayv2-apigatewaymanagedoverrides-routeoverrides-authorizationtype)
    #[formwork(name = "AuthorizationType")]
    pub authorization_type: Prop<String>,
    /// `AuthorizerId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-apigatewaymanagedoverrides-routeoverrides.html#cfn-apigatewayv2-apigatewaymanagedoverrides-routeoverrides-authorizerid)
    #[formwork(name = "AuthorizerId")]
    pub authorizer_id: Prop<String>,
    /// `OperationName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-apigatewaymanagedoverrides-routeoverrides.html#cfn-apigatewayv2-apigatewaymanagedoverrides-routeoverrides-operationname)
    #[formwork(name = "OperationName")]
    pub operation_name: Prop<String>,
    /// `Target`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-apigatewaymanagedoverrides-routeoverrides.html#cfn-apigatewayv2-apigatewaymanagedoverrides-routeoverrides-target)
    #[formwork(name = "Target")]
    pub target: Prop<String>,
}

/// An object within `AWS::ApiGatewayV2::ApiGatewayManagedOverrides`.
#[derive(Property)]
#[non_exhaustive]
pub struct RouteSettings {
    /// `DetailedMetricsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-apigatewaymanagedoverrides-routesettings.html#cfn-apigatewayv2-apigatewaymanagedoverrides-routesettings-detailedmetricsenabled)
    #[formwork(name = "DetailedMetricsEnabled")]
    pub detailed_metrics_enabled: Prop<bool>,
    /// `ThrottlingBurstLimit`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-apigatewaymanagedoverrides-routesettings.html#cfn-apigatewayv2-apigatewaymanagedoverrides-routesettings-throttlingburstlimit)
    #[formwork(name = "ThrottlingBurstLimit")]
    pub throttling_burst_limit: Prop<i64>,
    /// `ThrottlingRateLimit`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-apigatewaymanagedoverrides-routesettings.html#cfn-apigatewayv2-apigatewaymanagedoverrides-routesettings-throttlingratelimit)
    #[formwork(name = "ThrottlingRateLimit")]
    pub throttling_rate_limit: Prop<f64>,
}

/// An object within `AWS::ApiGatewayV2::ApiGatewayManagedOverrides`.
#[derive(Property)]
#[non_exhaustive]
pub struct StageOverrides {
    /// `AccessLogSettings`: `AccessLogSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-apigatewaymanagedoverrides-stageoverrides.html#cfn-apigatewayv2-apigatewaymanagedoverrides-stageoverrides-accesslogsettings)
    #[formwork(name = "AccessLogSettings")]
    pub access_log_settings: Prop<AccessLogSettings>,
    /// `AutoDeploy`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-apigatewaymanagedoverrides-stageoverrides.html#cfn-apigatewayv2-apigatewaymanagedoverrides-stageoverrides-autodeploy)
    #[formwork(name = "AutoDeploy")]
    pub auto_deploy: Prop<bool>,
    /// `DefaultRouteSettings`: `RouteSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-apigatewaymanagedoverrides-stageoverrides.html#cfn-apigatewayv2-apigatewaymanagedoverrides-stageoverrides-defaultroutesettings)
    #[formwork(name = "DefaultRouteSettings")]
    pub default_route_settings: Prop<RouteSettings>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-apigatewaymanagedoverrides-stageoverrides.html#cfn-apigatewayv2-apigatewaymanagedoverrides-stageoverrides-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `RouteSettings`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-apigatewaymanagedoverrides-stageoverrides.html#cfn-apigatewayv2-apigatewaymanagedoverrides-stageoverrides-routesettings)
    #[formwork(name = "RouteSettings")]
    pub route_settings: Prop<Json>,
    /// `StageVariables`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-apigatewaymanagedoverrides-stageoverrides.html#cfn-apigatewayv2-apigatewaymanagedoverrides-stageoverrides-stagevariables)
    #[formwork(name = "StageVariables")]
    pub stage_variables: Prop<Json>,
}
