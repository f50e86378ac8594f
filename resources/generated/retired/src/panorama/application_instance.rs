// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Panorama::ApplicationInstance` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Panorama::ApplicationInstance`.
///
/// `Ref` gives its `ApplicationInstanceId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-panorama-applicationinstance.html>
#[deprecated = "AWS has shut this service down (2026-05-20)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Panorama::ApplicationInstance", reference = kinds::OtherId)]
#[formwork(attributes(
    application_instance_id: kinds::OtherId = "ApplicationInstanceId",
    arn: kinds::OtherArn = "Arn",
    created_time: i64 = "CreatedTime",
    default_runtime_context_device_name: String = "DefaultRuntimeContextDeviceName",
    health_status: String = "HealthStatus",
    last_updated_time: i64 = "LastUpdatedTime",
    status: String = "Status",
    status_description: String = "StatusDescription",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("ApplicationInstanceId"),
    create_only(
        "ApplicationInstanceIdToReplace", "DefaultRuntimeContextDevice", "Description",
        "ManifestOverridesPayload", "ManifestPayload", "Name", "RuntimeRoleArn",
    ),
    write_only("ApplicationInstanceIdToReplace"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "panorama:DescribeApplicationInstance", "panorama:DescribeApplicationInstanceDetails",
        "panorama:ListTagsForResource", "s3:ListObjects", "s3:GetObject", "s3:GetObjectVersion",
    ),
)]
#[non_exhaustive]
pub struct ApplicationInstance {
    /// `ApplicationInstanceIdToReplace`: text, 1 to 255 characters, matching `^[a-zA-Z0-9\-\_]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-panorama-applicationinstance.html#cfn-panorama-applicationinstance-applicationinstanceidtoreplace)
    #[formwork(
        name = "ApplicationInstanceIdToReplace", min_length = 1, max_length = 255,
        pattern = r"^[a-zA-Z0-9\-\_]+$",
    )]
    pub application_instance_id_to_replace: Prop<String>,
    /// `DefaultRuntimeContextDevice`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9\-\_]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-panorama-applicationinstance.html#cfn-panorama-applicationinstance-defaultruntimecontextdevice)
    #[formwork(
        name = "DefaultRuntimeContextDevice", required, min_length = 1, max_length = 255,
        pattern = r"^[a-zA-Z0-9\-\_]+$",
    )]
    pub default_runtime_context_device: Prop<String>,
    /// `Description`: text, at most 255 characters, matching `^.*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-panorama-applicationinstance.html#cfn-panorama-applicationinstance-description)
    #[formwork(name = "Description", max_length = 255, pattern = "^.*$")]
    pub description: Prop<String>,
    /// `ManifestOverridesPayload`: `ManifestOverridesPayload`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-panorama-applicationinstance.html#cfn-panorama-applicationinstance-manifestoverridespayload)
    #[formwork(name = "ManifestOverridesPayload")]
    pub manifest_overrides_payload: Prop<ManifestOverridesPayload>,
    /// `ManifestPayload`, required: `ManifestPayload`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-panorama-applicationinstance.html#cfn-panorama-applicationinstance-manifestpayload)
    #[formwork(name = "ManifestPayload", required)]
    pub manifest_payload: Prop<ManifestPayload>,
    /// `Name`: text, 1 to 255 characters, matching `^[a-zA-Z0-9\-\_]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-panorama-applicationinstance.html#cfn-panorama-applicationinstance-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255, pattern = r"^[a-zA-Z0-9\-\_]+$")]
    pub name: Prop<String>,
    /// `RuntimeRoleArn`: `RoleArn`, 1 to 255 characters, matching `^arn:[a-z0-9][-.a-z0-9]{0,62}:iam::[0-9]{12}:role/.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-panorama-applicationinstance.html#cfn-panorama-applicationinstance-runtimerolearn)
    #[formwork(
        name = "RuntimeRoleArn", min_length = 1, max_length = 255,
        pattern = "^arn:[a-z0-9][-.a-z0-9]{0,62}:iam::[0-9]{12}:role/.+$",
    )]
    pub runtime_role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-panorama-applicationinstance.html#cfn-panorama-applicationinstance-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Panorama::ApplicationInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManifestOverridesPayload {
    /// `PayloadData`: text, at most 51200 characters, matching `^.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-panorama-applicationinstance-manifestoverridespayload.html#cfn-panorama-applicationinstance-manifestoverridespayload-payloaddata)
    #[formwork(name = "PayloadData", max_length = 51200, pattern = "^.+$")]
    pub payload_data: Prop<String>,
}

/// An object within `AWS::Panorama::ApplicationInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManifestPayload {
    /// `PayloadData`: text, 1 to 51200 characters, matching `^.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-panorama-applicationinstance-manifestpayload.html#cfn-panorama-applicationinstance-manifestpayload-payloaddata)
    #[formwork(name = "PayloadData", min_length = 1, max_length = 51200, pattern = "^.+$")]
    pub payload_data: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^.+$`.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = "^.+$")]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^.+$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = "^.+$")]
    pub value: Prop<String>,
}
