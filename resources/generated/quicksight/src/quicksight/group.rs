// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QuickSight::Group` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

/// `AWS::QuickSight::Group`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-group.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QuickSight::Group", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    principal_id: String = "PrincipalId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, identifier("Arn"), physical_name("GroupName", "Namespace"),
    create_only("GroupName", "Namespace"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("quicksight:DescribeGroup"),
)]
#[non_exhaustive]
pub struct Group {
    /// `Description`: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-group.html#cfn-quicksight-group-description)
    #[formwork(name = "Description", min_length = 1, max_length = 512)]
    pub description: Prop<String>,
    /// `GroupName`, required: text, at least 1 character, matching `^[\u0020-\u00FF]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-group.html#cfn-quicksight-group-groupname)
    #[formwork(name = "GroupName", required, min_length = 1, pattern = r"^[\u0020-\u00FF]+$")]
    pub group_name: Prop<String>,
    /// `Namespace`, required: text, at most 64 characters, matching `^[a-zA-Z0-9._-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-group.html#cfn-quicksight-group-namespace)
    #[formwork(name = "Namespace", required, max_length = 64, pattern = "^[a-zA-Z0-9._-]*$")]
    pub namespace: Prop<String>,
}
