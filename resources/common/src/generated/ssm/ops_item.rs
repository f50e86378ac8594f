// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSM::OpsItem` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::association::Tag;
pub use super::association::TagBuilder;

/// `AWS::SSM::OpsItem`.
///
/// `Ref` gives its `OpsItemArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-opsitem.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSM::OpsItem", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_by: String = "CreatedBy",
    created_time: String = "CreatedTime",
    last_modified_by: String = "LastModifiedBy",
    last_modified_time: String = "LastModifiedTime",
    ops_item_arn: kinds::OtherArn = "OpsItemArn",
    ops_item_id: kinds::OtherId = "OpsItemId",
    ops_item_type: String = "OpsItemType",
    status: String = "Status",
    version: String = "Version",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("OpsItemArn"), create_only("Source"),
    absent_from("me-central-1"), read_permissions("ssm:GetOpsItem", "ssm:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct OpsItem {
    /// `Category`: text, 1 to 64 characters, matching `^(?!\s*$).+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-opsitem.html#cfn-ssm-opsitem-category)
    #[formwork(name = "Category", min_length = 1, max_length = 64, pattern = r"^(?!\s*$).+$")]
    pub category: Prop<String>,
    /// `Description`, required: text, 1 to 2048 characters, matching `^[\s\S]*\S[\s\S]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-opsitem.html#cfn-ssm-opsitem-description)
    #[formwork(
        name = "Description", required, min_length = 1, max_length = 2048,
        pattern = r"^[\s\S]*\S[\s\S]*$",
    )]
    pub description: Prop<String>,
    /// `Priority`: an integer, 1 to 5. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-opsitem.html#cfn-ssm-opsitem-priority)
    #[formwork(name = "Priority", min = 1, max = 5)]
    pub priority: Prop<i64>,
    /// `Severity`: text, 1 to 64 characters, matching `^(?!\s*$).+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-opsitem.html#cfn-ssm-opsitem-severity)
    #[formwork(name = "Severity", min_length = 1, max_length = 64, pattern = r"^(?!\s*$).+$")]
    pub severity: Prop<String>,
    /// `Source`, required: text, 1 to 128 characters, matching `^(?!\s*$).+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-opsitem.html#cfn-ssm-opsitem-source)
    #[formwork(name = "Source", required, min_length = 1, max_length = 128, pattern = r"^(?!\s*$).+$")]
    pub source: Prop<String>,
    /// `Tags`: a list without repeats, at most 1000 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-opsitem.html#cfn-ssm-opsitem-tags)
    #[formwork(name = "Tags", max_items = 1000, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Title`, required: text, 1 to 1024 characters, matching `^(?!\s*$).+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-opsitem.html#cfn-ssm-opsitem-title)
    #[formwork(name = "Title", required, min_length = 1, max_length = 1024, pattern = r"^(?!\s*$).+$")]
    pub title: Prop<String>,
}
