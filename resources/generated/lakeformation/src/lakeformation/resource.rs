// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::LakeFormation::Resource` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop};

/// `AWS::LakeFormation::Resource`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-resource.html>
#[derive(formwork::Resource)]
#[formwork(type_name = "AWS::LakeFormation::Resource", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
))]
#[formwork(
    identifier("Id"), physical_name("ResourceArn"), create_only("ResourceArn"),
    write_only("UseServiceLinkedRole"),
    read_permissions("lakeformation:DescribeResource", "lakeformation:ListResources"),
)]
#[non_exhaustive]
pub struct Resource {
    /// `HybridAccessEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-resource.html#cfn-lakeformation-resource-hybridaccessenabled)
    #[formwork(name = "HybridAccessEnabled")]
    pub hybrid_access_enabled: Prop<bool>,
    /// `ResourceArn`, required: an ARN, matching `^arn:[a-z-]+:[a-z0-9-]+:(([a-z]+-)+[0-9])?:([0-9]{12})?:.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-resource.html#cfn-lakeformation-resource-resourcearn)
    #[formwork(
        name = "ResourceArn", required,
        pattern = "^arn:[a-z-]+:[a-z0-9-]+:(([a-z]+-)+[0-9])?:([0-9]{12})?:.+$",
    )]
    pub resource_arn: Prop<AnyArn>,
    /// `RoleArn`: `RoleArn`, matching `^arn:[a-z-]+:iam::([0-9]{12})?:.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-resource.html#cfn-lakeformation-resource-rolearn)
    #[formwork(name = "RoleArn", pattern = "^arn:[a-z-]+:iam::([0-9]{12})?:.+$")]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `UseServiceLinkedRole`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-resource.html#cfn-lakeformation-resource-useservicelinkedrole)
    #[formwork(name = "UseServiceLinkedRole", required)]
    pub use_service_linked_role: Prop<bool>,
    /// `WithFederation`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-resource.html#cfn-lakeformation-resource-withfederation)
    #[formwork(name = "WithFederation")]
    pub with_federation: Prop<bool>,
}
