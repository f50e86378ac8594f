// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTSiteWise::Project` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::asset::Tag;
pub use super::asset::TagBuilder;

/// `AWS::IoTSiteWise::Project`.
///
/// `Ref` gives its `ProjectId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-project.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTSiteWise::Project", reference = kinds::IotSiteWiseProjectId)]
#[formwork(attributes(
    project_arn: kinds::OtherArn = "ProjectArn",
    project_id: kinds::IotSiteWiseProjectId = "ProjectId",
))]
#[formwork(stands_for(
    AnyArn = "ProjectArn",
    kinds::IotSiteWiseProjectId = Ref,
    accepts::IotSiteWiseProjectId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("ProjectId"), create_only("PortalId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-west-1",
    ),
    read_permissions(
        "iotsitewise:DescribeProject", "iotsitewise:ListTagsForResource", "iotsitewise:ListProjectAssets",
    ),
)]
#[non_exhaustive]
pub struct Project {
    /// `AssetIds`: a list without repeats; each `IotSiteWiseAssetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-project.html#cfn-iotsitewise-project-assetids)
    #[formwork(name = "AssetIds", unique_items)]
    pub asset_ids: Prop<Vec<accepts::IotSiteWiseAssetId>>,
    /// `PortalId`, required: `IotSiteWisePortalId`, exactly 36 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-project.html#cfn-iotsitewise-project-portalid)
    #[formwork(
        name = "PortalId", required, min_length = 36, max_length = 36,
        pattern = "^(?!00000000-0000-0000-0000-000000000000)[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub portal_id: Prop<accepts::IotSiteWisePortalId>,
    /// `ProjectDescription`: text, 1 to 2048 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-project.html#cfn-iotsitewise-project-projectdescription)
    #[formwork(
        name = "ProjectDescription", min_length = 1, max_length = 2048,
        pattern = r"^[^\u0000-\u001F\u007F]+$",
    )]
    pub project_description: Prop<String>,
    /// `ProjectName`, required: text, 1 to 256 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-project.html#cfn-iotsitewise-project-projectname)
    #[formwork(
        name = "ProjectName", required, min_length = 1, max_length = 256,
        pattern = r"^[^\u0000-\u001F\u007F]+$",
    )]
    pub project_name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-project.html#cfn-iotsitewise-project-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
