// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Deadline::Farm` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Deadline::Farm`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-farm.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Deadline::Farm", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    farm_id: kinds::DeadlineFarmId = "FarmId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DeadlineFarmId = "FarmId",
    accepts::DeadlineFarmId = "FarmId",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), create_only("KmsKeyArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "deadline:GetFarm", "deadline:ListTagsForResource", "identitystore:ListGroupMembershipsForMember",
        "kms:Encrypt", "kms:Decrypt", "kms:CreateGrant", "kms:GenerateDataKey",
    ),
)]
#[non_exhaustive]
pub struct Farm {
    /// `CostScaleFactor`: a number, 0 to 100. Default: `1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-farm.html#cfn-deadline-farm-costscalefactor)
    #[formwork(name = "CostScaleFactor", min = 0, max = 100)]
    pub cost_scale_factor: Prop<f64>,
    /// `Description`: text, at most 100 characters. Default: the empty string. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-farm.html#cfn-deadline-farm-description)
    #[formwork(name = "Description", max_length = 100)]
    pub description: Prop<String>,
    /// `DisplayName`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-farm.html#cfn-deadline-farm-displayname)
    #[formwork(name = "DisplayName", required, min_length = 1, max_length = 100)]
    pub display_name: Prop<String>,
    /// `KmsKeyArn`: `KeyArn`, matching `^arn:aws[-a-z]*:kms:.*:key/.*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-farm.html#cfn-deadline-farm-kmskeyarn)
    #[formwork(name = "KmsKeyArn", pattern = "^arn:aws[-a-z]*:kms:.*:key/.*")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-farm.html#cfn-deadline-farm-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 127 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 127)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 255 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 255)]
    pub value: Prop<String>,
}
