// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaTailor::Function` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::channel::Tag;
pub use super::channel::TagBuilder;

/// `AWS::MediaTailor::Function`.
///
/// `Ref` gives its `FunctionId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-function.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaTailor::Function", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    function_id: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("FunctionId"), physical_name("FunctionId"), create_only("FunctionId"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1",
        "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("mediatailor:GetFunction"),
)]
#[non_exhaustive]
pub struct Function {
    /// `AwsServiceRequestConfiguration`: `AwsServiceRequestConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-function.html#cfn-mediatailor-function-awsservicerequestconfiguration)
    #[formwork(name = "AwsServiceRequestConfiguration")]
    pub aws_service_request_configuration: Prop<AwsServiceRequestConfiguration>,
    /// `ConcurrentExecutorConfiguration`: `ConcurrentExecutorConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-function.html#cfn-mediatailor-function-concurrentexecutorconfiguration)
    #[formwork(name = "ConcurrentExecutorConfiguration")]
    pub concurrent_executor_configuration: Prop<ConcurrentExecutorConfiguration>,
    /// `CustomOutputConfiguration`: `CustomOutputConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-function.html#cfn-mediatailor-function-customoutputconfiguration)
    #[formwork(name = "CustomOutputConfiguration")]
    pub custom_output_configuration: Prop<CustomOutputConfiguration>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-function.html#cfn-mediatailor-function-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `FunctionId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-function.html#cfn-mediatailor-function-functionid)
    #[formwork(name = "FunctionId", required)]
    pub function_id: Prop<String>,
    /// `FunctionType`, required: `FunctionType`. Variants: `HttpRequest`, `AwsServiceRequest`, `CustomOutput`, `ConcurrentExecutor`, `SequentialExecutor`, `VastRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-function.html#cfn-mediatailor-function-functiontype)
    #[formwork(name = "FunctionType", required)]
    pub function_type: Prop<FunctionType>,
    /// `HttpRequestConfiguration`: `HttpRequestConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-function.html#cfn-mediatailor-function-httprequestconfiguration)
    #[formwork(name = "HttpRequestConfiguration")]
    pub http_request_configuration: Prop<HttpRequestConfiguration>,
    /// `SequentialExecutorConfiguration`: `SequentialExecutorConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-function.html#cfn-mediatailor-function-sequentialexecutorconfiguration)
    #[formwork(name = "SequentialExecutorConfiguration")]
    pub sequential_executor_configuration: Prop<SequentialExecutorConfiguration>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-function.html#cfn-mediatailor-function-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VastRequestConfiguration`: `VastRequestConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-function.html#cfn-mediatailor-function-vastrequestconfiguration)
    #[formwork(name = "VastRequestConfiguration")]
    pub vast_request_configuration: Prop<VastRequestConfiguration>,
}

/// An object within `AWS::MediaTailor::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsServiceRequestConfiguration {
    /// `Body`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-awsservicerequestconfiguration.html#cfn-mediatailor-function-awsservicerequestconfiguration-body)
    #[formwork(name = "Body")]
    pub body: Prop<String>,
    /// `Cache`: `HttpRequestCacheConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-awsservicerequestconfiguration.html#cfn-mediatailor-function-awsservicerequestconfiguration-cache)
    #[formwork(name = "Cache")]
    pub cache: Prop<HttpRequestCacheConfiguration>,
    /// `Headers`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-awsservicerequestconfiguration.html#cfn-mediatailor-function-awsservicerequestconfiguration-headers)
    #[formwork(name = "Headers")]
    pub headers: Prop<Map<String>>,
    /// `MethodType`, required: `MethodType`. Variants: `Get`, `Post`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-awsservicerequestconfiguration.html#cfn-mediatailor-function-awsservicerequestconfiguration-methodtype)
    #[formwork(name = "MethodType", required)]
    pub method_type: Prop<MethodType>,
    /// `Output`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-awsservicerequestconfiguration.html#cfn-mediatailor-function-awsservicerequestconfiguration-output)
    #[formwork(name = "Output")]
    pub output: Prop<Map<String>>,
    /// `RequestTimeoutMilliseconds`, required: an integer, 100 to 2000, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-awsservicerequestconfiguration.html#cfn-mediatailor-function-awsservicerequestconfiguration-requesttimeoutmilliseconds)
    #[formwork(name = "RequestTimeoutMilliseconds", required, min = 100, max = 2000)]
    pub request_timeout_milliseconds: Prop<i64>,
    /// `Runtime`, required: `RuntimeType`. Variants: `Jsonata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-awsservicerequestconfiguration.html#cfn-mediatailor-function-awsservicerequestconfiguration-runtime)
    #[formwork(name = "Runtime", required)]
    pub runtime: Prop<RuntimeType>,
    /// `TargetRegion`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-awsservicerequestconfiguration.html#cfn-mediatailor-function-awsservicerequestconfiguration-targetregion)
    #[formwork(name = "TargetRegion", required, min_length = 1, max_length = 256)]
    pub target_region: Prop<String>,
    /// `TargetService`, required: text, 1 to 63 characters, matching `[a-z0-9-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-awsservicerequestconfiguration.html#cfn-mediatailor-function-awsservicerequestconfiguration-targetservice)
    #[formwork(name = "TargetService", required, min_length = 1, max_length = 63, pattern = "[a-z0-9-]+")]
    pub target_service: Prop<String>,
    /// `Url`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-awsservicerequestconfiguration.html#cfn-mediatailor-function-awsservicerequestconfiguration-url)
    #[formwork(name = "Url", required)]
    pub url: Prop<String>,
}

/// An object within `AWS::MediaTailor::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConcurrentExecutorConfiguration {
    /// `FunctionList`, required: a list, 1 to 10 items; each `FunctionRef`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-concurrentexecutorconfiguration.html#cfn-mediatailor-function-concurrentexecutorconfiguration-functionlist)
    #[formwork(name = "FunctionList", required, min_items = 1, max_items = 10)]
    pub function_list: Prop<Vec<FunctionRef>>,
    /// `MaxConcurrency`, required: an integer, 1 to 2. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-concurrentexecutorconfiguration.html#cfn-mediatailor-function-concurrentexecutorconfiguration-maxconcurrency)
    #[formwork(name = "MaxConcurrency", required, min = 1, max = 2)]
    pub max_concurrency: Prop<i64>,
    /// `Output`, required: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-concurrentexecutorconfiguration.html#cfn-mediatailor-function-concurrentexecutorconfiguration-output)
    #[formwork(name = "Output", required)]
    pub output: Prop<Map<String>>,
    /// `Runtime`, required: `RuntimeType`. Variants: `Jsonata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-concurrentexecutorconfiguration.html#cfn-mediatailor-function-concurrentexecutorconfiguration-runtime)
    #[formwork(name = "Runtime", required)]
    pub runtime: Prop<RuntimeType>,
    /// `TimeoutMilliseconds`, required: an integer, 100 to 2000, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-concurrentexecutorconfiguration.html#cfn-mediatailor-function-concurrentexecutorconfiguration-timeoutmilliseconds)
    #[formwork(name = "TimeoutMilliseconds", required, min = 100, max = 2000)]
    pub timeout_milliseconds: Prop<i64>,
}

/// An object within `AWS::MediaTailor::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomOutputConfiguration {
    /// `Output`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-customoutputconfiguration.html#cfn-mediatailor-function-customoutputconfiguration-output)
    #[formwork(name = "Output")]
    pub output: Prop<Map<String>>,
    /// `Runtime`, required: `RuntimeType`. Variants: `Jsonata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-customoutputconfiguration.html#cfn-mediatailor-function-customoutputconfiguration-runtime)
    #[formwork(name = "Runtime", required)]
    pub runtime: Prop<RuntimeType>,
}

/// An object within `AWS::MediaTailor::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct FunctionRef {
    /// `Alias`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-functionref.html#cfn-mediatailor-function-functionref-alias)
    #[formwork(name = "Alias")]
    pub alias: Prop<String>,
    /// `FunctionId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-functionref.html#cfn-mediatailor-function-functionref-functionid)
    #[formwork(name = "FunctionId")]
    pub function_id: Prop<String>,
    /// `RunCondition`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-functionref.html#cfn-mediatailor-function-functionref-runcondition)
    #[formwork(name = "RunCondition")]
    pub run_condition: Prop<String>,
}

/// The listed values of some text within `AWS::MediaTailor::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FunctionType {
    /// `HTTP_REQUEST`
    #[formwork(name = "HTTP_REQUEST")]
    HttpRequest,
    /// `AWS_SERVICE_REQUEST`
    #[formwork(name = "AWS_SERVICE_REQUEST")]
    AwsServiceRequest,
    /// `CUSTOM_OUTPUT`
    #[formwork(name = "CUSTOM_OUTPUT")]
    CustomOutput,
    /// `CONCURRENT_EXECUTOR`
    #[formwork(name = "CONCURRENT_EXECUTOR")]
    ConcurrentExecutor,
    /// `SEQUENTIAL_EXECUTOR`
    #[formwork(name = "SEQUENTIAL_EXECUTOR")]
    SequentialExecutor,
    /// `VAST_REQUEST`
    #[formwork(name = "VAST_REQUEST")]
    VastRequest,
}

/// An object within `AWS::MediaTailor::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpRequestCacheConfiguration {
    /// `Key`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-httprequestcacheconfiguration.html#cfn-mediatailor-function-httprequestcacheconfiguration-key)
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `TtlMaximumSeconds`, required: an integer, at least 1, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-httprequestcacheconfiguration.html#cfn-mediatailor-function-httprequestcacheconfiguration-ttlmaximumseconds)
    #[formwork(name = "TtlMaximumSeconds", required, min = 1)]
    pub ttl_maximum_seconds: Prop<i64>,
    /// `TtlMinimumSeconds`, required: an integer, at least 1, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-httprequestcacheconfiguration.html#cfn-mediatailor-function-httprequestcacheconfiguration-ttlminimumseconds)
    #[formwork(name = "TtlMinimumSeconds", required, min = 1)]
    pub ttl_minimum_seconds: Prop<i64>,
}

/// An object within `AWS::MediaTailor::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpRequestConfiguration {
    /// `Body`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-httprequestconfiguration.html#cfn-mediatailor-function-httprequestconfiguration-body)
    #[formwork(name = "Body")]
    pub body: Prop<String>,
    /// `Cache`: `HttpRequestCacheConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-httprequestconfiguration.html#cfn-mediatailor-function-httprequestconfiguration-cache)
    #[formwork(name = "Cache")]
    pub cache: Prop<HttpRequestCacheConfiguration>,
    /// `Headers`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-httprequestconfiguration.html#cfn-mediatailor-function-httprequestconfiguration-headers)
    #[formwork(name = "Headers")]
    pub headers: Prop<Map<String>>,
    /// `MethodType`, required: `MethodType`. Variants: `Get`, `Post`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-httprequestconfiguration.html#cfn-mediatailor-function-httprequestconfiguration-methodtype)
    #[formwork(name = "MethodType", required)]
    pub method_type: Prop<MethodType>,
    /// `Output`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-httprequestconfiguration.html#cfn-mediatailor-function-httprequestconfiguration-output)
    #[formwork(name = "Output")]
    pub output: Prop<Map<String>>,
    /// `RequestTimeoutMilliseconds`, required: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-httprequestconfiguration.html#cfn-mediatailor-function-httprequestconfiguration-requesttimeoutmilliseconds)
    #[formwork(name = "RequestTimeoutMilliseconds", required)]
    pub request_timeout_milliseconds: Prop<i64>,
    /// `Runtime`, required: `RuntimeType`. Variants: `Jsonata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-httprequestconfiguration.html#cfn-mediatailor-function-httprequestconfiguration-runtime)
    #[formwork(name = "Runtime", required)]
    pub runtime: Prop<RuntimeType>,
    /// `Url`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-httprequestconfiguration.html#cfn-mediatailor-function-httprequestconfiguration-url)
    #[formwork(name = "Url", required)]
    pub url: Prop<String>,
}

/// The listed values of some text within `AWS::MediaTailor::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MethodType {
    /// `GET`
    #[formwork(name = "GET")]
    Get,
    /// `POST`
    #[formwork(name = "POST")]
    Post,
}

/// The listed values of some text within `AWS::MediaTailor::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuntimeType {
    /// `JSONATA`
    #[formwork(name = "JSONATA")]
    Jsonata,
}

/// An object within `AWS::MediaTailor::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct SequentialExecutorConfiguration {
    /// `FunctionList`, required: a list; each `FunctionRef`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-sequentialexecutorconfiguration.html#cfn-mediatailor-function-sequentialexecutorconfiguration-functionlist)
    #[formwork(name = "FunctionList", required)]
    pub function_list: Prop<Vec<FunctionRef>>,
    /// `Output`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-sequentialexecutorconfiguration.html#cfn-mediatailor-function-sequentialexecutorconfiguration-output)
    #[formwork(name = "Output")]
    pub output: Prop<Map<String>>,
    /// `Runtime`, required: `RuntimeType`. Variants: `Jsonata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-sequentialexecutorconfiguration.html#cfn-mediatailor-function-sequentialexecutorconfiguration-runtime)
    #[formwork(name = "Runtime", required)]
    pub runtime: Prop<RuntimeType>,
    /// `TimeoutMilliseconds`, required: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-sequentialexecutorconfiguration.html#cfn-mediatailor-function-sequentialexecutorconfiguration-timeoutmilliseconds)
    #[formwork(name = "TimeoutMilliseconds", required)]
    pub timeout_milliseconds: Prop<i64>,
}

/// An object within `AWS::MediaTailor::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct VastRequestConfiguration {
    /// `Body`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-vastrequestconfiguration.html#cfn-mediatailor-function-vastrequestconfiguration-body)
    #[formwork(name = "Body")]
    pub body: Prop<String>,
    /// `Cache`: `HttpRequestCacheConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-vastrequestconfiguration.html#cfn-mediatailor-function-vastrequestconfiguration-cache)
    #[formwork(name = "Cache")]
    pub cache: Prop<HttpRequestCacheConfiguration>,
    /// `Headers`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-vastrequestconfiguration.html#cfn-mediatailor-function-vastrequestconfiguration-headers)
    #[formwork(name = "Headers")]
    pub headers: Prop<Map<String>>,
    /// `MethodType`, required: `MethodType`. Variants: `Get`, `Post`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-vastrequestconfiguration.html#cfn-mediatailor-function-vastrequestconfiguration-methodtype)
    #[formwork(name = "MethodType", required)]
    pub method_type: Prop<MethodType>,
    /// `Output`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-vastrequestconfiguration.html#cfn-mediatailor-function-vastrequestconfiguration-output)
    #[formwork(name = "Output")]
    pub output: Prop<Map<String>>,
    /// `RequestTimeoutMilliseconds`, required: an integer, 100 to 2000, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-vastrequestconfiguration.html#cfn-mediatailor-function-vastrequestconfiguration-requesttimeoutmilliseconds)
    #[formwork(name = "RequestTimeoutMilliseconds", required, min = 100, max = 2000)]
    pub request_timeout_milliseconds: Prop<i64>,
    /// `Runtime`, required: `RuntimeType`. Variants: `Jsonata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-vastrequestconfiguration.html#cfn-mediatailor-function-vastrequestconfiguration-runtime)
    #[formwork(name = "Runtime", required)]
    pub runtime: Prop<RuntimeType>,
    /// `Url`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-function-vastrequestconfiguration.html#cfn-mediatailor-function-vastrequestconfiguration-url)
    #[formwork(name = "Url", required)]
    pub url: Prop<String>,
}
