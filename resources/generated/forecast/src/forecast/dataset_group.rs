// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Forecast::DatasetGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::dataset::Domain;
pub use super::dataset::Tag;
pub use super::dataset::TagBuilder;

/// `AWS::Forecast::DatasetGroup`.
///
/// `Ref` gives its `DatasetGroupArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-forecast-datasetgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Forecast::DatasetGroup", reference = kinds::OtherArn)]
#[formwork(attributes(
    dataset_group_arn: kinds::OtherArn = "DatasetGroupArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("DatasetGroupArn"), create_only("DatasetGroupName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("forecast:DescribeDatasetGroup"),
)]
#[non_exhaustive]
pub struct DatasetGroup {
    /// `DatasetArns`: a list; each `ForecastDatasetArn`, at most 256 characters, matching `^[a-zA-Z0-9\-\_\.\/\:]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-forecast-datasetgroup.html#cfn-forecast-datasetgroup-datasetarns)
    #[formwork(name = "DatasetArns", items(max_length = 256, pattern = r"^[a-zA-Z0-9\-\_\.\/\:]+$"))]
    pub dataset_arns: Prop<Vec<accepts::ForecastDatasetArn>>,
    /// `DatasetGroupName`, required: text, 1 to 63 characters, matching `^[a-zA-Z][a-zA-Z0-9_]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-forecast-datasetgroup.html#cfn-forecast-datasetgroup-datasetgroupname)
    #[formwork(
        name = "DatasetGroupName", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z][a-zA-Z0-9_]*",
    )]
    pub dataset_group_name: Prop<String>,
    /// `Domain`, required: `Domain`. Variants: `Retail`, `Custom`, `InventoryPlanning`, `Ec2Capacity`, `WorkForce`, `WebTraffic`, `Metrics`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-forecast-datasetgroup.html#cfn-forecast-datasetgroup-domain)
    #[formwork(name = "Domain", required)]
    pub domain: Prop<Domain>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-forecast-datasetgroup.html#cfn-forecast-datasetgroup-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}
