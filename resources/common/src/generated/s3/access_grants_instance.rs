// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3::AccessGrantsInstance` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::access_grant::Tag;
pub use super::access_grant::TagBuilder;

/// `AWS::S3::AccessGrantsInstance`.
///
/// `Ref` gives its `AccessGrantsInstanceArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-accessgrantsinstance.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3::AccessGrantsInstance", reference = kinds::OtherArn)]
#[formwork(attributes(
    access_grants_instance_arn: kinds::OtherArn = "AccessGrantsInstanceArn",
    access_grants_instance_id: kinds::OtherId = "AccessGrantsInstanceId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("AccessGrantsInstanceArn"), create_only("Tags"),
    read_permissions("s3:GetAccessGrantsInstance", "s3:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AccessGrantsInstance {
    /// `IdentityCenterArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-accessgrantsinstance.html#cfn-s3-accessgrantsinstance-identitycenterarn)
    #[formwork(name = "IdentityCenterArn")]
    pub identity_center_arn: Prop<AnyArn>,
    /// `Tags`: a list without repeats; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-accessgrantsinstance.html#cfn-s3-accessgrantsinstance-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
