// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::APIPortal::DiscoveryConfiguration` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::APIPortal::DiscoveryConfiguration`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-discoveryconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::APIPortal::DiscoveryConfiguration", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    discovery_configuration_status: String = "DiscoveryConfigurationStatus",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("apiportal:GetDiscoveryConfiguration"),
)]
#[non_exhaustive]
pub struct DiscoveryConfiguration {
    /// `DiscoveryFeatures`: a list without repeats; each `DiscoveryFeature`. Variants: `AiDiscovery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-discoveryconfiguration.html#cfn-apiportal-discoveryconfiguration-discoveryfeatures)
    #[formwork(name = "DiscoveryFeatures", unique_items)]
    pub discovery_features: Prop<Vec<DiscoveryFeature>>,
    /// `DiscoverySources`, required: a list without repeats, at least 1 item; each `DiscoverySource`. Variants: `ApiGateway`, `Elb`, `Cloudfront`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-discoveryconfiguration.html#cfn-apiportal-discoveryconfiguration-discoverysources)
    #[formwork(name = "DiscoverySources", required, min_items = 1, unique_items)]
    pub discovery_sources: Prop<Vec<DiscoverySource>>,
    /// `ExcludedResources`: a list without repeats, at most 50 items; each an ARN, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:[a-z0-9\-]+:[a-z0-9\-]*:([0-9]{12})?:.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-discoveryconfiguration.html#cfn-apiportal-discoveryconfiguration-excludedresources)
    #[formwork(
        name = "ExcludedResources", max_items = 50, unique_items,
        items(min_length = 20, max_length = 2048, pattern = r"^arn:aws[a-z\-]*:[a-z0-9\-]+:[a-z0-9\-]*:([0-9]{12})?:.+$"),
    )]
    pub excluded_resources: Prop<Vec<AnyArn>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-discoveryconfiguration.html#cfn-apiportal-discoveryconfiguration-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::APIPortal::DiscoveryConfiguration` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DiscoveryFeature {
    /// `AI_DISCOVERY`
    #[formwork(name = "AI_DISCOVERY")]
    AiDiscovery,
}

/// The listed values of some text within `AWS::APIPortal::DiscoveryConfiguration` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DiscoverySource {
    /// `API_GATEWAY`
    #[formwork(name = "API_GATEWAY")]
    ApiGateway,
    /// `ELB`
    #[formwork(name = "ELB")]
    Elb,
    /// `CLOUDFRONT`
    #[formwork(name = "CLOUDFRONT")]
    Cloudfront,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
