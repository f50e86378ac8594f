// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AMZN::SDC::Deployment` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AMZN::SDC::Deployment`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/amzn-resource-sdc-deployment.html>
#[derive(Resource)]
#[formwork(type_name = "AMZN::SDC::Deployment")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    identifier("Id"), create_only("S3Key"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "cn-north-1", "cn-northwest-1", "eu-central-1",
        "eu-central-2", "eu-north-1", "eu-south-2", "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-1", "us-east-2", "us-gov-west-1",
        "us-west-1", "us-west-2",
    ),
)]
#[non_exhaustive]
pub struct Deployment {
    /// `ConfigName`, required: text.
    #[formwork(name = "ConfigName", required)]
    pub config_name: Prop<String>,
    /// `Dimension`, required: text.
    #[formwork(name = "Dimension", required)]
    pub dimension: Prop<String>,
    /// `PipelineId`: text.
    #[formwork(name = "PipelineId")]
    pub pipeline_id: Prop<String>,
    /// `S3Bucket`, required: `BucketName`.
    #[formwork(name = "S3Bucket", required)]
    pub s3_bucket: Prop<accepts::BucketName>,
    /// `S3Key`, required: text. A change replaces the resource.
    #[formwork(name = "S3Key", required)]
    pub s3_key: Prop<String>,
    /// `Stage`, required: text.
    #[formwork(name = "Stage", required)]
    pub stage: Prop<String>,
    /// `TargetRegionOverride`: text.
    #[formwork(name = "TargetRegionOverride")]
    pub target_region_override: Prop<String>,
}
