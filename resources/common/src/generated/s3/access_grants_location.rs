// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3::AccessGrantsLocation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::access_grant::Tag;
pub use super::access_grant::TagBuilder;

/// `AWS::S3::AccessGrantsLocation`.
///
/// `Ref` gives its `AccessGrantsLocationId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-accessgrantslocation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3::AccessGrantsLocation", reference = kinds::S3AccessGrantsLocationId)]
#[formwork(attributes(
    access_grants_location_arn: kinds::OtherArn = "AccessGrantsLocationArn",
    access_grants_location_id: kinds::S3AccessGrantsLocationId = "AccessGrantsLocationId",
))]
#[formwork(stands_for(
    AnyArn = "AccessGrantsLocationArn",
    kinds::S3AccessGrantsLocationId = Ref,
    accepts::S3AccessGrantsLocationId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("AccessGrantsLocationId"), create_only("Tags"),
    read_permissions("s3:GetAccessGrantsLocation", "s3:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AccessGrantsLocation {
    /// `IamRoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-accessgrantslocation.html#cfn-s3-accessgrantslocation-iamrolearn)
    #[formwork(name = "IamRoleArn", required)]
    pub iam_role_arn: Prop<accepts::RoleArn>,
    /// `LocationScope`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-accessgrantslocation.html#cfn-s3-accessgrantslocation-locationscope)
    #[formwork(name = "LocationScope", required)]
    pub location_scope: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-accessgrantslocation.html#cfn-s3-accessgrantslocation-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
