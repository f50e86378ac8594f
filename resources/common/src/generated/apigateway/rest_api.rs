// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ApiGateway::RestApi` and its property types.

use crate::{accepts, kinds};
use formwork::{Json, Map, Prop, Property, Resource};

pub use super::client_certificate::Tag;
pub use super::client_certificate::TagBuilder;

/// `AWS::ApiGateway::RestApi`.
///
/// `Ref` gives its `RestApiId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-restapi.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ApiGateway::RestApi", reference = kinds::RestApiId)]
#[formwork(attributes(
    rest_api_id: kinds::RestApiId = "RestApiId",
    root_resource_id: kinds::ApiGatewayResourceId = "RootResourceId",
))]
#[formwork(stands_for(
    kinds::RestApiId = Ref,
    accepts::ApiGatewayV2ApiIdOrRestApiId = Ref,
    accepts::RestApiId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("RestApiId"),
    write_only("Body", "BodyS3Location", "CloneFrom", "FailOnWarnings", "Mode", "Parameters"),
    read_permissions("apigateway:GET"),
)]
#[non_exhaustive]
pub struct RestApi {
    /// `ApiKeySourceType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-restapi.html#cfn-apigateway-restapi-apikeysourcetype)
    #[formwork(name = "ApiKeySourceType")]
    pub api_key_source_type: Prop<String>,
    /// `BinaryMediaTypes`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-restapi.html#cfn-apigateway-restapi-binarymediatypes)
    #[formwork(name = "BinaryMediaTypes", unique_items)]
    pub binary_media_types: Prop<Vec<String>>,
    /// `Body`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-restapi.html#cfn-apigateway-restapi-body)
    #[formwork(name = "Body")]
    pub body: Prop<Json>,
    /// `BodyS3Location`: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-restapi.html#cfn-apigateway-restapi-bodys3location)
    #[formwork(name = "BodyS3Location")]
    pub body_s3_location: Prop<S3Location>,
    /// `CloneFrom`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-restapi.html#cfn-apigateway-restapi-clonefrom)
    #[formwork(name = "CloneFrom")]
    pub clone_from: Prop<String>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-restapi.html#cfn-apigateway-restapi-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `DisableExecuteApiEndpoint`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-restapi.html#cfn-apigateway-restapi-disableexecuteapiendpoint)
    #[formwork(name = "DisableExecuteApiEndpoint")]
    pub disable_execute_api_endpoint: Prop<bool>,
    /// `EndpointAccessMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-restapi.html#cfn-apigateway-restapi-endpointaccessmode)
    #[formwork(name = "EndpointAccessMode")]
    pub endpoint_access_mode: Prop<String>,
    /// `EndpointConfiguration`: `EndpointConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-restapi.html#cfn-apigateway-restapi-endpointconfiguration)
    #[formwork(name = "EndpointConfiguration")]
    pub endpoint_configuration: Prop<EndpointConfiguration>,
    /// `FailOnWarnings`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-restapi.html#cfn-apigateway-restapi-failonwarnings)
    #[formwork(name = "FailOnWarnings")]
    pub fail_on_warnings: Prop<bool>,
    /// `MinimumCompressionSize`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-restapi.html#cfn-apigateway-restapi-minimumcompressionsize)
    #[formwork(name = "MinimumCompressionSize")]
    pub minimum_compression_size: Prop<i64>,
    /// `Mode`: text. Known values: `merge`, `overwrite`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-restapi.html#cfn-apigateway-restapi-mode)
    #[formwork(name = "Mode")]
    pub mode: Prop<String>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-restapi.html#cfn-apigateway-restapi-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Parameters`: a map, keys matching `[a-zA-Z0-9]+`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-restapi.html#cfn-apigateway-restapi-parameters)
    #[formwork(name = "Parameters", key_pattern = "[a-zA-Z0-9]+")]
    pub parameters: Prop<Map<String>>,
    /// `Policy`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-restapi.html#cfn-apigateway-restapi-policy)
    #[formwork(name = "Policy")]
    pub policy: Prop<Json>,
    /// `SecurityPolicy`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-restapi.html#cfn-apigateway-restapi-securitypolicy)
    #[formwork(name = "SecurityPolicy")]
    pub security_policy: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-restapi.html#cfn-apigateway-restapi-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `Version`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-restapi.html#cfn-apigateway-restapi-version)
    #[formwork(name = "Version")]
    pub version: Prop<String>,
}

/// An object within `AWS::ApiGateway::RestApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct EndpointConfiguration {
    /// `IpAddressType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigateway-restapi-endpointconfiguration.html#cfn-apigateway-restapi-endpointconfiguration-ipaddresstype)
    #[formwork(name = "IpAddressType")]
    pub ip_address_type: Prop<String>,
    /// `Types`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigateway-restapi-endpointconfiguration.html#cfn-apigateway-restapi-endpointconfiguration-types)
    #[formwork(name = "Types", unique_items)]
    pub types: Prop<Vec<String>>,
    /// `VpcEndpointIds`: a list without repeats; each `VpcEndpointId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigateway-restapi-endpointconfiguration.html#cfn-apigateway-restapi-endpointconfiguration-vpcendpointids)
    #[formwork(name = "VpcEndpointIds", unique_items)]
    pub vpc_endpoint_ids: Prop<Vec<accepts::VpcEndpointId>>,
}

/// An object within `AWS::ApiGateway::RestApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Location {
    /// `Bucket`: `BucketName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigateway-restapi-s3location.html#cfn-apigateway-restapi-s3location-bucket)
    #[formwork(name = "Bucket")]
    pub bucket: Prop<accepts::BucketName>,
    /// `ETag`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigateway-restapi-s3location.html#cfn-apigateway-restapi-s3location-etag)
    #[formwork(name = "ETag")]
    pub e_tag: Prop<String>,
    /// `Key`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigateway-restapi-s3location.html#cfn-apigateway-restapi-s3location-key)
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `Version`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigateway-restapi-s3location.html#cfn-apigateway-restapi-s3location-version)
    #[formwork(name = "Version")]
    pub version: Prop<String>,
}
