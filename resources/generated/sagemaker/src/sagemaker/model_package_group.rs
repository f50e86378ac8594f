// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::ModelPackageGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Resource};

pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::ModelPackageGroup`.
///
/// `Ref` gives its `ModelPackageGroupArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackagegroup.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::SageMaker::ModelPackageGroup",
    reference = kinds::SageMakerModelPackageGroupArn,
)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    model_package_group_arn: kinds::SageMakerModelPackageGroupArn = "ModelPackageGroupArn",
    model_package_group_status: String = "ModelPackageGroupStatus",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::SageMakerModelPackageGroupArn = Ref,
    accepts::SageMakerModelPackageGroupArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("ModelPackageGroupArn"),
    physical_name("ModelPackageGroupName"),
    create_only("ModelPackageGroupDescription", "ModelPackageGroupName"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-6", "cn-north-1", "cn-northwest-1",
        "us-gov-east-1",
    ),
    read_permissions(
        "sagemaker:DescribeModelPackageGroup", "sagemaker:GetModelPackageGroupPolicy",
        "sagemaker:ListTags",
    ),
)]
#[non_exhaustive]
pub struct ModelPackageGroup {
    /// `ModelPackageGroupDescription`: text, at most 1024 characters, matching `[\p{L}\p{M}\p{Z}\p{S}\p{N}\p{P}]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackagegroup.html#cfn-sagemaker-modelpackagegroup-modelpackagegroupdescription)
    #[formwork(
        name = "ModelPackageGroupDescription", max_length = 1024,
        pattern = r"[\p{L}\p{M}\p{Z}\p{S}\p{N}\p{P}]*",
    )]
    pub model_package_group_description: Prop<String>,
    /// `ModelPackageGroupName`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackagegroup.html#cfn-sagemaker-modelpackagegroup-modelpackagegroupname)
    #[formwork(
        name = "ModelPackageGroupName", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub model_package_group_name: Prop<String>,
    /// `ModelPackageGroupPolicy`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackagegroup.html#cfn-sagemaker-modelpackagegroup-modelpackagegrouppolicy)
    #[formwork(name = "ModelPackageGroupPolicy")]
    pub model_package_group_policy: Prop<Json>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackagegroup.html#cfn-sagemaker-modelpackagegroup-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}
