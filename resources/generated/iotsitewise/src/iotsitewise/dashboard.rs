// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTSiteWise::Dashboard` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::asset::Tag;
pub use super::asset::TagBuilder;

/// `AWS::IoTSiteWise::Dashboard`.
///
/// `Ref` gives its `DashboardId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-dashboard.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTSiteWise::Dashboard", reference = kinds::OtherId)]
#[formwork(attributes(
    dashboard_arn: kinds::OtherArn = "DashboardArn",
    dashboard_id: kinds::OtherId = "DashboardId",
))]
#[formwork(stands_for(
    AnyArn = "DashboardArn",
))]
#[formwork(
    tags = "Tags", identifier("DashboardId"), create_only("ProjectId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-west-1",
    ),
    read_permissions("iotsitewise:DescribeDashboard", "iotsitewise:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Dashboard {
    /// `DashboardDefinition`, required: text, at most 204800 characters, matching `^.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-dashboard.html#cfn-iotsitewise-dashboard-dashboarddefinition)
    #[formwork(name = "DashboardDefinition", required, max_length = 204800, pattern = "^.+$")]
    pub dashboard_definition: Prop<String>,
    /// `DashboardDescription`, required: text, 1 to 2048 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-dashboard.html#cfn-iotsitewise-dashboard-dashboarddescription)
    #[formwork(
        name = "DashboardDescription", required, min_length = 1, max_length = 2048,
        pattern = r"^[^\u0000-\u001F\u007F]+$",
    )]
    pub dashboard_description: Prop<String>,
    /// `DashboardName`, required: text, 1 to 256 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-dashboard.html#cfn-iotsitewise-dashboard-dashboardname)
    #[formwork(
        name = "DashboardName", required, min_length = 1, max_length = 256,
        pattern = r"^[^\u0000-\u001F\u007F]+$",
    )]
    pub dashboard_name: Prop<String>,
    /// `ProjectId`: `IotSiteWiseProjectId`, exactly 36 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-dashboard.html#cfn-iotsitewise-dashboard-projectid)
    #[formwork(
        name = "ProjectId", min_length = 36, max_length = 36,
        pattern = "^(?!00000000-0000-0000-0000-000000000000)[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub project_id: Prop<accepts::IotSiteWiseProjectId>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-dashboard.html#cfn-iotsitewise-dashboard-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
