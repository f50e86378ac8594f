// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppStream::Entitlement` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::AppStream::Entitlement`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-entitlement.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppStream::Entitlement")]
#[formwork(attributes(
    created_time: String = "CreatedTime",
    last_modified_time: String = "LastModifiedTime",
))]
#[formwork(
    identifier("StackName", "Name"), physical_name("StackName", "Name"),
    create_only("Name", "StackName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1", "eu-north-1", "me-central-1",
        "mx-central-1", "us-west-1",
    ),
    read_permissions("appstream:DescribeEntitlements"),
)]
#[non_exhaustive]
pub struct Entitlement {
    /// `AppVisibility`, required: `AppVisibility`. Variants: `All`, `Associated`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-entitlement.html#cfn-appstream-entitlement-appvisibility)
    #[formwork(name = "AppVisibility", required)]
    pub app_visibility: Prop<AppVisibility>,
    /// `Attributes`, required: a list without repeats, at least 1 item; each `Attribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-entitlement.html#cfn-appstream-entitlement-attributes)
    #[formwork(name = "Attributes", required, min_items = 1, unique_items)]
    pub attributes: Prop<Vec<Attribute>>,
    /// `Description`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-entitlement.html#cfn-appstream-entitlement-description)
    #[formwork(name = "Description", max_length = 256)]
    pub description: Prop<String>,
    /// `Name`, required: text, matching `^[a-zA-Z0-9][a-zA-Z0-9_.-]{0,100}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-entitlement.html#cfn-appstream-entitlement-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z0-9][a-zA-Z0-9_.-]{0,100}$")]
    pub name: Prop<String>,
    /// `StackName`, required: `AppStreamStackName`, matching `^[a-zA-Z0-9][a-zA-Z0-9_.-]{0,100}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-entitlement.html#cfn-appstream-entitlement-stackname)
    #[formwork(name = "StackName", required, pattern = "^[a-zA-Z0-9][a-zA-Z0-9_.-]{0,100}$")]
    pub stack_name: Prop<accepts::AppStreamStackName>,
}

/// The listed values of some text within `AWS::AppStream::Entitlement`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AppVisibility {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `ASSOCIATED`
    #[formwork(name = "ASSOCIATED")]
    Associated,
}

/// An object within `AWS::AppStream::Entitlement`.
#[derive(Property)]
#[non_exhaustive]
pub struct Attribute {
    /// `Name`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-entitlement-attribute.html#cfn-appstream-entitlement-attribute-name)
    #[formwork(name = "Name", required, min_length = 1)]
    pub name: Prop<String>,
    /// `Value`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-entitlement-attribute.html#cfn-appstream-entitlement-attribute-value)
    #[formwork(name = "Value", required, min_length = 1)]
    pub value: Prop<String>,
}
