// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QuickSight::Flow` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Property, Resource};

/// `AWS::QuickSight::Flow`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-flow.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QuickSight::Flow", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_time: String = "CreatedTime",
    flow_id: kinds::OtherId = "FlowId",
    last_updated_time: String = "LastUpdatedTime",
    publish_state: String = "PublishState",
    step_aliases: Json = "StepAliases",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), create_only("AwsAccountId"),
    write_only("Permissions"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "quicksight:DescribeFlow", "quicksight:GetFlowPermissions", "quicksight:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Flow {
    /// `AwsAccountId`, required: `AccountId`, exactly 12 characters, matching `^[0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-flow.html#cfn-quicksight-flow-awsaccountid)
    #[formwork(name = "AwsAccountId", required, min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub aws_account_id: Prop<accepts::AccountId>,
    /// `Description`: text, at most 1024 characters, matching `^(?!\s+$)[^{}"\\<>]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-flow.html#cfn-quicksight-flow-description)
    #[formwork(name = "Description", max_length = 1024, pattern = "^(?!\\s+$)[^{}\"\\\\<>]*$")]
    pub description: Prop<String>,
    /// `FlowDefinition`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-flow.html#cfn-quicksight-flow-flowdefinition)
    #[formwork(name = "FlowDefinition", required)]
    pub flow_definition: Prop<Json>,
    /// `Name`, required: text, 1 to 128 characters, matching `^(?!\s+$)[^{}"\\<>]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-flow.html#cfn-quicksight-flow-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 128,
        pattern = "^(?!\\s+$)[^{}\"\\\\<>]*$",
    )]
    pub name: Prop<String>,
    /// `Permissions`: a list; each `Permission`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-flow.html#cfn-quicksight-flow-permissions)
    #[formwork(name = "Permissions")]
    pub permissions: Prop<Vec<Permission>>,
    /// `Tags`: a list, at most 200 items; each `FlowTag`.
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<FlowTag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct FlowTag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::QuickSight::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct Permission {
    /// `Actions`, required: a list; each text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-flow-permission.html#cfn-quicksight-flow-permission-actions)
    #[formwork(name = "Actions", required, items(min_length = 1, max_length = 64))]
    pub actions: Prop<Vec<String>>,
    /// `Principal`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-flow-permission.html#cfn-quicksight-flow-permission-principal)
    #[formwork(name = "Principal", required, min_length = 1, max_length = 256)]
    pub principal: Prop<String>,
}
