// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataBrew::Schedule` and its property types.

use crate::kinds;
use formwork::{Prop, Resource};

pub use super::dataset::Tag;
pub use super::dataset::TagBuilder;

/// `AWS::DataBrew::Schedule`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-schedule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataBrew::Schedule", reference = kinds::OtherId)]
#[formwork(attributes(
    name: kinds::OtherId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    absent_from(
        "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-2", "il-central-1",
        "me-central-1", "mx-central-1", "us-gov-east-1",
    ),
    read_permissions("databrew:DescribeSchedule", "iam:ListRoles"),
)]
#[non_exhaustive]
pub struct Schedule {
    /// `CronExpression`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-schedule.html#cfn-databrew-schedule-cronexpression)
    #[formwork(name = "CronExpression", required, min_length = 1, max_length = 512)]
    pub cron_expression: Prop<String>,
    /// `JobNames`: a list without repeats, at most 50 items; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-schedule.html#cfn-databrew-schedule-jobnames)
    #[formwork(name = "JobNames", max_items = 50, unique_items, items(min_length = 1, max_length = 255))]
    pub job_names: Prop<Vec<String>>,
    /// `Name`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-schedule.html#cfn-databrew-schedule-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-schedule.html#cfn-databrew-schedule-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
