// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaPackageV2::OriginEndpointPolicy` and its property types.

use crate::accepts;
use formwork::{Json, Prop, Property, Resource};

/// `AWS::MediaPackageV2::OriginEndpointPolicy`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-originendpointpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaPackageV2::OriginEndpointPolicy")]
#[formwork(
    identifier("ChannelGroupName", "ChannelName", "OriginEndpointName"),
    physical_name("ChannelGroupName", "ChannelName", "OriginEndpointName"),
    create_only("ChannelGroupName", "ChannelName", "OriginEndpointName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2",
        "il-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("mediapackagev2:GetOriginEndpointPolicy"),
)]
#[non_exhaustive]
pub struct OriginEndpointPolicy {
    /// `CdnAuthConfiguration`: `CdnAuthConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-originendpointpolicy.html#cfn-mediapackagev2-originendpointpolicy-cdnauthconfiguration)
    #[formwork(name = "CdnAuthConfiguration")]
    pub cdn_auth_configuration: Prop<CdnAuthConfiguration>,
    /// `ChannelGroupName`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-originendpointpolicy.html#cfn-mediapackagev2-originendpointpolicy-channelgroupname)
    #[formwork(
        name = "ChannelGroupName", required, min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub channel_group_name: Prop<String>,
    /// `ChannelName`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-originendpointpolicy.html#cfn-mediapackagev2-originendpointpolicy-channelname)
    #[formwork(
        name = "ChannelName", required, min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub channel_name: Prop<String>,
    /// `OriginEndpointName`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-originendpointpolicy.html#cfn-mediapackagev2-originendpointpolicy-originendpointname)
    #[formwork(
        name = "OriginEndpointName", required, min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub origin_endpoint_name: Prop<String>,
    /// `Policy`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-originendpointpolicy.html#cfn-mediapackagev2-originendpointpolicy-policy)
    #[formwork(name = "Policy", required)]
    pub policy: Prop<Json>,
}

/// An object within `AWS::MediaPackageV2::OriginEndpointPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct CdnAuthConfiguration {
    /// `CdnIdentifierSecretArns`, required: a list, 1 to 100 items; each `SecretArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpointpolicy-cdnauthconfiguration.html#cfn-mediapackagev2-originendpointpolicy-cdnauthconfiguration-cdnidentifiersecretarns)
    #[formwork(
        name = "CdnIdentifierSecretArns", required, min_items = 1, max_items = 100,
        items(min_length = 20, max_length = 2048),
    )]
    pub cdn_identifier_secret_arns: Prop<Vec<accepts::SecretArn>>,
    /// `SecretsRoleArn`, required: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpointpolicy-cdnauthconfiguration.html#cfn-mediapackagev2-originendpointpolicy-cdnauthconfiguration-secretsrolearn)
    #[formwork(name = "SecretsRoleArn", required, min_length = 20, max_length = 2048)]
    pub secrets_role_arn: Prop<accepts::RoleArn>,
}
