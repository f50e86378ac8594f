// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53RecoveryReadiness::Cell` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Route53RecoveryReadiness::Cell`.
///
/// `Ref` gives its `CellName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoveryreadiness-cell.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Route53RecoveryReadiness::Cell", reference = kinds::OtherId)]
#[formwork(attributes(
    cell_arn: kinds::OtherArn = "CellArn",
    cell_name: kinds::OtherId = Ref,
    parent_readiness_scopes: Vec<String> = "ParentReadinessScopes",
))]
#[formwork(stands_for(
    AnyArn = "CellArn",
))]
#[formwork(
    tags = "Tags", identifier("CellName"), physical_name("CellName"), create_only("CellName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "route53-recovery-readiness:GetCell", "route53-recovery-readiness:ListTagsForResources",
    ),
)]
#[non_exhaustive]
pub struct Cell {
    /// `CellName`: text, at most 64 characters, matching `[a-zA-Z0-9_]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoveryreadiness-cell.html#cfn-route53recoveryreadiness-cell-cellname)
    #[formwork(name = "CellName", max_length = 64, pattern = "[a-zA-Z0-9_]+")]
    pub cell_name: Prop<String>,
    /// `Cells`: a list, at most 5 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoveryreadiness-cell.html#cfn-route53recoveryreadiness-cell-cells)
    #[formwork(name = "Cells", max_items = 5)]
    pub cells: Prop<Vec<String>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoveryreadiness-cell.html#cfn-route53recoveryreadiness-cell-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}
