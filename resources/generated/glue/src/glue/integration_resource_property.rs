// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Glue::IntegrationResourceProperty` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::integration::Tag;
pub use super::integration::TagBuilder;

/// `AWS::Glue::IntegrationResourceProperty`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-integrationresourceproperty.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Glue::IntegrationResourceProperty")]
#[formwork(attributes(
    resource_property_arn: kinds::OtherArn = "ResourcePropertyArn",
))]
#[formwork(stands_for(
    AnyArn = "ResourcePropertyArn",
))]
#[formwork(
    tags = "Tags", identifier("ResourceArn", "ResourcePropertyArn"), create_only("ResourceArn"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("glue:GetIntegrationResourceProperty", "glue:GetTags"),
)]
#[non_exhaustive]
pub struct IntegrationResourceProperty {
    /// `ResourceArn`, required: an ARN, 1 to 512 characters, matching `arn:aws[a-z\-]*:.*:.*:[0-9]+:.*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-integrationresourceproperty.html#cfn-glue-integrationresourceproperty-resourcearn)
    #[formwork(
        name = "ResourceArn", required, min_length = 1, max_length = 512,
        pattern = r"arn:aws[a-z\-]*:.*:.*:[0-9]+:.*",
    )]
    pub resource_arn: Prop<AnyArn>,
    /// `SourceProcessingProperties`: `SourceProcessingProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-integrationresourceproperty.html#cfn-glue-integrationresourceproperty-sourceprocessingproperties)
    #[formwork(name = "SourceProcessingProperties")]
    pub source_processing_properties: Prop<SourceProcessingProperties>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-integrationresourceproperty.html#cfn-glue-integrationresourceproperty-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetProcessingProperties`: `TargetProcessingProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-integrationresourceproperty.html#cfn-glue-integrationresourceproperty-targetprocessingproperties)
    #[formwork(name = "TargetProcessingProperties")]
    pub target_processing_properties: Prop<TargetProcessingProperties>,
}

/// An object within `AWS::Glue::IntegrationResourceProperty`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceProcessingProperties {
    /// `RoleArn`, required: `RoleArn`, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-integrationresourceproperty-sourceprocessingproperties.html#cfn-glue-integrationresourceproperty-sourceprocessingproperties-rolearn)
    #[formwork(name = "RoleArn", required, min_length = 1, max_length = 128)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::Glue::IntegrationResourceProperty`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetProcessingProperties {
    /// `ConnectionName`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-integrationresourceproperty-targetprocessingproperties.html#cfn-glue-integrationresourceproperty-targetprocessingproperties-connectionname)
    #[formwork(name = "ConnectionName", min_length = 1, max_length = 128)]
    pub connection_name: Prop<String>,
    /// `EventBusArn`: `EventBusArn`, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-integrationresourceproperty-targetprocessingproperties.html#cfn-glue-integrationresourceproperty-targetprocessingproperties-eventbusarn)
    #[formwork(name = "EventBusArn", min_length = 1, max_length = 128)]
    pub event_bus_arn: Prop<accepts::EventBusArn>,
    /// `KmsArn`: `KeyArn`, 1 to 128 characters, matching `arn:aws[a-z\-]*:kms:.*:[0-9]+:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-integrationresourceproperty-targetprocessingproperties.html#cfn-glue-integrationresourceproperty-targetprocessingproperties-kmsarn)
    #[formwork(
        name = "KmsArn", min_length = 1, max_length = 128,
        pattern = r"arn:aws[a-z\-]*:kms:.*:[0-9]+:.*",
    )]
    pub kms_arn: Prop<accepts::KeyArn>,
    /// `RoleArn`, required: `RoleArn`, 1 to 128 characters, matching `arn:aws[a-z\-]*:iam:.*:[0-9]+:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-integrationresourceproperty-targetprocessingproperties.html#cfn-glue-integrationresourceproperty-targetprocessingproperties-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 1, max_length = 128,
        pattern = r"arn:aws[a-z\-]*:iam:.*:[0-9]+:.*",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
}
