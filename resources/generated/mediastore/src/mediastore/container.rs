// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaStore::Container` and its property types.

use formwork::{Prop, Property, Resource};

/// `AWS::MediaStore::Container`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediastore-container.html>
#[deprecated = "AWS has shut this service down (2025-11-12)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaStore::Container")]
#[formwork(attributes(
    endpoint: String = "Endpoint",
    id: String = "Id",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Id"), physical_name("ContainerName"),
    create_only("ContainerName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-1",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
)]
#[non_exhaustive]
pub struct Container {
    /// `AccessLoggingEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediastore-container.html#cfn-mediastore-container-accessloggingenabled)
    #[formwork(name = "AccessLoggingEnabled")]
    pub access_logging_enabled: Prop<bool>,
    /// `ContainerName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediastore-container.html#cfn-mediastore-container-containername)
    #[formwork(name = "ContainerName", required)]
    pub container_name: Prop<String>,
    /// `CorsPolicy`: a list; each `CorsRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediastore-container.html#cfn-mediastore-container-corspolicy)
    #[formwork(name = "CorsPolicy")]
    pub cors_policy: Prop<Vec<CorsRule>>,
    /// `LifecyclePolicy`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediastore-container.html#cfn-mediastore-container-lifecyclepolicy)
    #[formwork(name = "LifecyclePolicy")]
    pub lifecycle_policy: Prop<String>,
    /// `MetricPolicy`: `MetricPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediastore-container.html#cfn-mediastore-container-metricpolicy)
    #[formwork(name = "MetricPolicy")]
    pub metric_policy: Prop<MetricPolicy>,
    /// `Policy`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediastore-container.html#cfn-mediastore-container-policy)
    #[formwork(name = "Policy")]
    pub policy: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediastore-container.html#cfn-mediastore-container-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::MediaStore::Container`.
#[derive(Property)]
#[non_exhaustive]
pub struct CorsRule {
    /// `AllowedHeaders`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediastore-container-corsrule.html#cfn-mediastore-container-corsrule-allowedheaders)
    #[formwork(name = "AllowedHeaders")]
    pub allowed_headers: Prop<Vec<String>>,
    /// `AllowedMethods`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediastore-container-corsrule.html#cfn-mediastore-container-corsrule-allowedmethods)
    #[formwork(name = "AllowedMethods")]
    pub allowed_methods: Prop<Vec<String>>,
    /// `AllowedOrigins`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediastore-container-corsrule.html#cfn-mediastore-container-corsrule-allowedorigins)
    #[formwork(name = "AllowedOrigins")]
    pub allowed_origins: Prop<Vec<String>>,
    /// `ExposeHeaders`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediastore-container-corsrule.html#cfn-mediastore-container-corsrule-exposeheaders)
    #[formwork(name = "ExposeHeaders")]
    pub expose_headers: Prop<Vec<String>>,
    /// `MaxAgeSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediastore-container-corsrule.html#cfn-mediastore-container-corsrule-maxageseconds)
    #[formwork(name = "MaxAgeSeconds")]
    pub max_age_seconds: Prop<i64>,
}

/// An object within `AWS::MediaStore::Container`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricPolicy {
    /// `ContainerLevelMetrics`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediastore-container-metricpolicy.html#cfn-mediastore-container-metricpolicy-containerlevelmetrics)
    #[formwork(name = "ContainerLevelMetrics", required)]
    pub container_level_metrics: Prop<String>,
    /// `MetricPolicyRules`: a list; each `MetricPolicyRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediastore-container-metricpolicy.html#cfn-mediastore-container-metricpolicy-metricpolicyrules)
    #[formwork(name = "MetricPolicyRules")]
    pub metric_policy_rules: Prop<Vec<MetricPolicyRule>>,
}

/// An object within `AWS::MediaStore::Container`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricPolicyRule {
    /// `ObjectGroup`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediastore-container-metricpolicyrule.html#cfn-mediastore-container-metricpolicyrule-objectgroup)
    #[formwork(name = "ObjectGroup", required)]
    pub object_group: Prop<String>,
    /// `ObjectGroupName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediastore-container-metricpolicyrule.html#cfn-mediastore-container-metricpolicyrule-objectgroupname)
    #[formwork(name = "ObjectGroupName", required)]
    pub object_group_name: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}
