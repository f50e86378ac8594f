// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFront::KeyGroup` and its property types.

use formwork::{Prop, Property, Resource};

/// `AWS::CloudFront::KeyGroup`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-keygroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFront::KeyGroup")]
#[formwork(attributes(
    id: String = "Id",
    last_modified_time: String = "LastModifiedTime",
))]
#[formwork(
    identifier("Id"), absent_from("us-gov-east-1", "us-gov-west-1"),
    read_permissions("cloudfront:GetKeyGroup"),
)]
#[non_exhaustive]
pub struct KeyGroup {
    /// `KeyGroupConfig`, required: `KeyGroupConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-keygroup.html#cfn-cloudfront-keygroup-keygroupconfig)
    #[formwork(name = "KeyGroupConfig", required)]
    pub key_group_config: Prop<KeyGroupConfig>,
}

/// An object within `AWS::CloudFront::KeyGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct KeyGroupConfig {
    /// `Comment`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-keygroup-keygroupconfig.html#cfn-cloudfront-keygroup-keygroupconfig-comment)
    #[formwork(name = "Comment")]
    pub comment: Prop<String>,
    /// `Items`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-keygroup-keygroupconfig.html#cfn-cloudfront-keygroup-keygroupconfig-items)
    #[formwork(name = "Items", required)]
    pub items: Prop<Vec<String>>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-keygroup-keygroupconfig.html#cfn-cloudfront-keygroup-keygroupconfig-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
}
