// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Evidently::Project` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::experiment::Tag;
pub use super::experiment::TagBuilder;

/// `AWS::Evidently::Project`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-project.html>
#[deprecated = "AWS has shut this service down (2025-10-17)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Evidently::Project", reference = kinds::EvidentlyProjectArn)]
#[formwork(attributes(
    arn: kinds::EvidentlyProjectArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::EvidentlyProjectArn = Ref,
    accepts::EvidentlyProjectArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), physical_name("Name"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "evidently:GetProject", "logs:GetLogDelivery", "logs:ListLogDeliveries", "s3:GetBucketPolicy",
        "logs:DescribeResourcePolicies", "logs:DescribeLogGroups", "evidently:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Project {
    /// `AppConfigResource`: `AppConfigResourceObject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-project.html#cfn-evidently-project-appconfigresource)
    #[formwork(name = "AppConfigResource")]
    pub app_config_resource: Prop<AppConfigResourceObject>,
    /// `DataDelivery`: `DataDeliveryObject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-project.html#cfn-evidently-project-datadelivery)
    #[formwork(name = "DataDelivery")]
    pub data_delivery: Prop<DataDeliveryObject>,
    /// `Description`: text, at most 160 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-project.html#cfn-evidently-project-description)
    #[formwork(name = "Description", max_length = 160)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 127 characters, matching `[-a-zA-Z0-9._]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-project.html#cfn-evidently-project-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 127, pattern = "[-a-zA-Z0-9._]*")]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-project.html#cfn-evidently-project-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Evidently::Project`.
#[derive(Property)]
#[non_exhaustive]
pub struct AppConfigResourceObject {
    /// `ApplicationId`, required: `AppConfigApplicationId`, matching `[a-z0-9]{4,7}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-project-appconfigresourceobject.html#cfn-evidently-project-appconfigresourceobject-applicationid)
    #[formwork(name = "ApplicationId", required, pattern = "[a-z0-9]{4,7}")]
    pub application_id: Prop<accepts::AppConfigApplicationId>,
    /// `EnvironmentId`, required: text, matching `[a-z0-9]{4,7}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-project-appconfigresourceobject.html#cfn-evidently-project-appconfigresourceobject-environmentid)
    #[formwork(name = "EnvironmentId", required, pattern = "[a-z0-9]{4,7}")]
    pub environment_id: Prop<String>,
}

/// An object within `AWS::Evidently::Project`.
///
/// Set exactly one of `LogGroup`, `S3`.
#[derive(Property)]
#[formwork(exactly_one_of("LogGroup", "S3"))]
#[non_exhaustive]
pub struct DataDeliveryObject {
    /// `LogGroup`: `LogGroupName`, 1 to 512 characters, matching `^[-a-zA-Z0-9._/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-project-datadeliveryobject.html#cfn-evidently-project-datadeliveryobject-loggroup)
    #[formwork(name = "LogGroup", min_length = 1, max_length = 512, pattern = "^[-a-zA-Z0-9._/]+$")]
    pub log_group: Prop<accepts::LogGroupName>,
    /// `S3`: `S3Destination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-project-datadeliveryobject.html#cfn-evidently-project-datadeliveryobject-s3)
    #[formwork(name = "S3")]
    pub s3: Prop<S3Destination>,
}

/// An object within `AWS::Evidently::Project`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Destination {
    /// `BucketName`, required: `BucketName`, 3 to 63 characters, matching `^[a-z0-9][-a-z0-9]*[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-project-s3destination.html#cfn-evidently-project-s3destination-bucketname)
    #[formwork(
        name = "BucketName", required, min_length = 3, max_length = 63,
        pattern = "^[a-z0-9][-a-z0-9]*[a-z0-9]$",
    )]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `Prefix`: text, 1 to 1024 characters, matching `^[-a-zA-Z0-9!_.*'()/]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-project-s3destination.html#cfn-evidently-project-s3destination-prefix)
    #[formwork(name = "Prefix", min_length = 1, max_length = 1024, pattern = "^[-a-zA-Z0-9!_.*'()/]*$")]
    pub prefix: Prop<String>,
}
