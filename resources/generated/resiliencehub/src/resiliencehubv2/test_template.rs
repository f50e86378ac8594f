// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ResilienceHubV2::TestTemplate` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::policy::Tag;
pub use super::policy::TagBuilder;

/// `AWS::ResilienceHubV2::TestTemplate`.
///
/// `Ref` gives its `TestTemplateArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehubv2-testtemplate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ResilienceHubV2::TestTemplate", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    test_template_arn: kinds::OtherArn = "TestTemplateArn",
    version: String = "Version",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("TestTemplateArn"), create_only("Name", "TestBoundary"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("resiliencehub:GetTestTemplate"),
)]
#[non_exhaustive]
pub struct TestTemplate {
    /// `Actions`, required: a list, 1 to 10 items; each `Action`.
    #[formwork(name = "Actions", required, min_items = 1, max_items = 10)]
    pub actions: Prop<Vec<Action>>,
    /// `Description`: text, at most 500 characters.
    #[formwork(name = "Description", max_length = 500)]
    pub description: Prop<String>,
    /// `EvaluationCriteria`, required: `EvaluationCriteria`. Variants: `Rto`, `SustainedHealth`.
    #[formwork(name = "EvaluationCriteria", required)]
    pub evaluation_criteria: Prop<EvaluationCriteria>,
    /// `Name`, required: text, 2 to 60 characters, matching `^[A-Za-z0-9][A-Za-z0-9_\-]{1,59}$`. A change replaces the resource.
    #[formwork(
        name = "Name", required, min_length = 2, max_length = 60,
        pattern = r"^[A-Za-z0-9][A-Za-z0-9_\-]{1,59}$",
    )]
    pub name: Prop<String>,
    /// `SharingEnabled`: a boolean. Default: `false`.
    #[formwork(name = "SharingEnabled")]
    pub sharing_enabled: Prop<bool>,
    /// `Tags`: a list, at most 50 items; each `Tag`.
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `TestBoundary`, required: `TestBoundary`. Variants: `AvailabilityZone`, `Region`, `MultiRegion`. A change replaces the resource.
    #[formwork(name = "TestBoundary", required)]
    pub test_boundary: Prop<TestBoundary>,
    /// `VersionDescription`: text, at most 500 characters.
    #[formwork(name = "VersionDescription", max_length = 500)]
    pub version_description: Prop<String>,
}

/// An object within `AWS::ResilienceHubV2::TestTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct Action {
    /// `ActionId`, required: text, 1 to 255 characters, matching `^\S{1,255}$`.
    #[formwork(name = "ActionId", required, min_length = 1, max_length = 255, pattern = r"^\S{1,255}$")]
    pub action_id: Prop<String>,
    /// `ActionName`, required: text, 1 to 255 characters, matching `^\S{1,255}$`.
    #[formwork(name = "ActionName", required, min_length = 1, max_length = 255, pattern = r"^\S{1,255}$")]
    pub action_name: Prop<String>,
    /// `Parameters`: a map, at most 60 items, keys matching `^\S{1,255}$`; each text, 1 to 1024 characters.
    #[formwork(
        name = "Parameters", max_items = 60, key_pattern = r"^\S{1,255}$",
        items(min_length = 1, max_length = 1024),
    )]
    pub parameters: Prop<Map<String>>,
    /// `StartAfter`: a list, at most 9 items; each text, 1 to 255 characters, matching `^\S{1,255}$`.
    #[formwork(
        name = "StartAfter", max_items = 9,
        items(min_length = 1, max_length = 255, pattern = r"^\S{1,255}$"),
    )]
    pub start_after: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::ResilienceHubV2::TestTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EvaluationCriteria {
    /// `RTO`
    #[formwork(name = "RTO")]
    Rto,
    /// `SUSTAINED_HEALTH`
    #[formwork(name = "SUSTAINED_HEALTH")]
    SustainedHealth,
}

/// The listed values of some text within `AWS::ResilienceHubV2::TestTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TestBoundary {
    /// `AVAILABILITY_ZONE`
    #[formwork(name = "AVAILABILITY_ZONE")]
    AvailabilityZone,
    /// `REGION`
    #[formwork(name = "REGION")]
    Region,
    /// `MULTI_REGION`
    #[formwork(name = "MULTI_REGION")]
    MultiRegion,
}
