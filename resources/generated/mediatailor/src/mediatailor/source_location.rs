// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaTailor::SourceLocation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::channel::Tag;
pub use super::channel::TagBuilder;

/// `AWS::MediaTailor::SourceLocation`.
///
/// `Ref` gives its `SourceLocationName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-sourcelocation.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::MediaTailor::SourceLocation",
    reference = kinds::MediaTailorSourceLocationName,
)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    source_location_name: kinds::MediaTailorSourceLocationName = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::MediaTailorSourceLocationName = Ref,
    accepts::MediaTailorSourceLocationName = Ref,
))]
#[formwork(
    tags = "Tags", identifier("SourceLocationName"), physical_name("SourceLocationName"),
    create_only("SourceLocationName"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("mediatailor:DescribeSourceLocation"),
)]
#[non_exhaustive]
pub struct SourceLocation {
    /// `AccessConfiguration`: `AccessConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-sourcelocation.html#cfn-mediatailor-sourcelocation-accessconfiguration)
    #[formwork(name = "AccessConfiguration")]
    pub access_configuration: Prop<AccessConfiguration>,
    /// `DefaultSegmentDeliveryConfiguration`: `DefaultSegmentDeliveryConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-sourcelocation.html#cfn-mediatailor-sourcelocation-defaultsegmentdeliveryconfiguration)
    #[formwork(name = "DefaultSegmentDeliveryConfiguration")]
    pub default_segment_delivery_configuration: Prop<DefaultSegmentDeliveryConfiguration>,
    /// `HttpConfiguration`, required: `HttpConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-sourcelocation.html#cfn-mediatailor-sourcelocation-httpconfiguration)
    #[formwork(name = "HttpConfiguration", required)]
    pub http_configuration: Prop<HttpConfiguration>,
    /// `SegmentDeliveryConfigurations`: a list; each `SegmentDeliveryConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-sourcelocation.html#cfn-mediatailor-sourcelocation-segmentdeliveryconfigurations)
    #[formwork(name = "SegmentDeliveryConfigurations")]
    pub segment_delivery_configurations: Prop<Vec<SegmentDeliveryConfiguration>>,
    /// `SourceLocationName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-sourcelocation.html#cfn-mediatailor-sourcelocation-sourcelocationname)
    #[formwork(name = "SourceLocationName", required)]
    pub source_location_name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-sourcelocation.html#cfn-mediatailor-sourcelocation-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::MediaTailor::SourceLocation`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessConfiguration {
    /// `AccessType`: `AccessType`. Variants: `S3Sigv4`, `SecretsManagerAccessToken`, `AutodetectSigv4`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-sourcelocation-accessconfiguration.html#cfn-mediatailor-sourcelocation-accessconfiguration-accesstype)
    #[formwork(name = "AccessType")]
    pub access_type: Prop<AccessType>,
    /// `SecretsManagerAccessTokenConfiguration`: `SecretsManagerAccessTokenConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-sourcelocation-accessconfiguration.html#cfn-mediatailor-sourcelocation-accessconfiguration-secretsmanageraccesstokenconfiguration)
    #[formwork(name = "SecretsManagerAccessTokenConfiguration")]
    pub secrets_manager_access_token_configuration: Prop<SecretsManagerAccessTokenConfiguration>,
}

/// The listed values of some text within `AWS::MediaTailor::SourceLocation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AccessType {
    /// `S3_SIGV4`
    #[formwork(name = "S3_SIGV4")]
    S3Sigv4,
    /// `SECRETS_MANAGER_ACCESS_TOKEN`
    #[formwork(name = "SECRETS_MANAGER_ACCESS_TOKEN")]
    SecretsManagerAccessToken,
    /// `AUTODETECT_SIGV4`
    #[formwork(name = "AUTODETECT_SIGV4")]
    AutodetectSigv4,
}

/// An object within `AWS::MediaTailor::SourceLocation`.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultSegmentDeliveryConfiguration {
    /// `BaseUrl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-sourcelocation-defaultsegmentdeliveryconfiguration.html#cfn-mediatailor-sourcelocation-defaultsegmentdeliveryconfiguration-baseurl)
    #[formwork(name = "BaseUrl")]
    pub base_url: Prop<String>,
}

/// An object within `AWS::MediaTailor::SourceLocation`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpConfiguration {
    /// `BaseUrl`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-sourcelocation-httpconfiguration.html#cfn-mediatailor-sourcelocation-httpconfiguration-baseurl)
    #[formwork(name = "BaseUrl", required)]
    pub base_url: Prop<String>,
}

/// An object within `AWS::MediaTailor::SourceLocation`.
#[derive(Property)]
#[non_exhaustive]
pub struct SecretsManagerAccessTokenConfiguration {
    /// `HeaderName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-sourcelocation-secretsmanageraccesstokenconfiguration.html#cfn-mediatailor-sourcelocation-secretsmanageraccesstokenconfiguration-headername)
    #[formwork(name = "HeaderName")]
    pub header_name: Prop<String>,
    /// `SecretArn`: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-sourcelocation-secretsmanageraccesstokenconfiguration.html#cfn-mediatailor-sourcelocation-secretsmanageraccesstokenconfiguration-secretarn)
    #[formwork(name = "SecretArn")]
    pub secret_arn: Prop<accepts::SecretArn>,
    /// `SecretStringKey`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-sourcelocation-secretsmanageraccesstokenconfiguration.html#cfn-mediatailor-sourcelocation-secretsmanageraccesstokenconfiguration-secretstringkey)
    #[formwork(name = "SecretStringKey")]
    pub secret_string_key: Prop<String>,
}

/// An object within `AWS::MediaTailor::SourceLocation`.
#[derive(Property)]
#[non_exhaustive]
pub struct SegmentDeliveryConfiguration {
    /// `BaseUrl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-sourcelocation-segmentdeliveryconfiguration.html#cfn-mediatailor-sourcelocation-segmentdeliveryconfiguration-baseurl)
    #[formwork(name = "BaseUrl")]
    pub base_url: Prop<String>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-sourcelocation-segmentdeliveryconfiguration.html#cfn-mediatailor-sourcelocation-segmentdeliveryconfiguration-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
}
