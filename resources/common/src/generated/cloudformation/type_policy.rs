// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFormation::TypePolicy` and its property types.

use crate::kinds;
use formwork::{AnyArn, Json, Prop, Resource};

/// `AWS::CloudFormation::TypePolicy`.
///
/// `Ref` gives its `TypeArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-typepolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFormation::TypePolicy")]
#[formwork(attributes(
    organization_id: String = "OrganizationId",
    owner_account_id: kinds::AccountId = "OwnerAccountId",
    type_arn: String = Ref,
    updated_at: String = "UpdatedAt",
))]
#[formwork(
    identifier("TypeArn"), physical_name("TypeArn"), create_only("TypeArn"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("cloudformation:GetTypePolicy"),
)]
#[non_exhaustive]
pub struct TypePolicy {
    /// `PolicyDocument`, required: JSON.
    #[formwork(name = "PolicyDocument", required)]
    pub policy_document: Prop<Json>,
    /// `TypeArn`, required: an ARN, 1 to 1024 characters, matching a pattern. A change replaces the resource.
    #[formwork(
        name = "TypeArn", required, min_length = 1, max_length = 1024,
        pattern = "^arn:aws(-[a-z]+)*:cloudformation:[a-z]+(-[a-z0-9]+)*:[0-9]{12}:type/resource/[A-Za-z0-9]{2,64}-[A-Za-z0-9]{2,64}-[A-Za-z0-9]{2,64}$",
    )]
    pub type_arn: Prop<AnyArn>,
}
