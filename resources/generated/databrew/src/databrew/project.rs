// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataBrew::Project` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

pub use super::dataset::Tag;
pub use super::dataset::TagBuilder;

/// `AWS::DataBrew::Project`.
///
/// `Ref` gives its `Name`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-project.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataBrew::Project", reference = kinds::OtherId)]
#[formwork(attributes(
    name: kinds::OtherId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    absent_from(
        "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-2", "il-central-1",
        "me-central-1", "mx-central-1", "us-gov-east-1",
    ),
    read_permissions("databrew:DescribeProject", "iam:ListRoles"),
)]
#[non_exhaustive]
pub struct Project {
    /// `DatasetName`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-project.html#cfn-databrew-project-datasetname)
    #[formwork(name = "DatasetName", required, min_length = 1, max_length = 255)]
    pub dataset_name: Prop<String>,
    /// `Name`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-project.html#cfn-databrew-project-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `RecipeName`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-project.html#cfn-databrew-project-recipename)
    #[formwork(name = "RecipeName", required, min_length = 1, max_length = 255)]
    pub recipe_name: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-project.html#cfn-databrew-project-rolearn)
    #[formwork(name = "RoleArn", required, min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Sample`: `Sample`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-project.html#cfn-databrew-project-sample)
    #[formwork(name = "Sample")]
    pub sample: Prop<Sample>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-project.html#cfn-databrew-project-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::DataBrew::Project`.
#[derive(Property)]
#[non_exhaustive]
pub struct Sample {
    /// `Size`: an integer, 1 to 5000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-project-sample.html#cfn-databrew-project-sample-size)
    #[formwork(name = "Size", min = 1, max = 5000)]
    pub size: Prop<i64>,
    /// `Type`, required: `SampleType`. Variants: `FirstN`, `LastN`, `Random`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-project-sample.html#cfn-databrew-project-sample-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<SampleType>,
}

/// The listed values of some text within `AWS::DataBrew::Project`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SampleType {
    /// `FIRST_N`
    #[formwork(name = "FIRST_N")]
    FirstN,
    /// `LAST_N`
    #[formwork(name = "LAST_N")]
    LastN,
    /// `RANDOM`
    #[formwork(name = "RANDOM")]
    Random,
}
