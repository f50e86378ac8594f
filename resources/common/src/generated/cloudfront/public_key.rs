// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFront::PublicKey` and its property types.

use formwork::{Prop, Property, Resource};

/// `AWS::CloudFront::PublicKey`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-publickey.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFront::PublicKey")]
#[formwork(attributes(
    created_time: String = "CreatedTime",
    id: String = "Id",
))]
#[formwork(
    identifier("Id"), absent_from("us-gov-east-1", "us-gov-west-1"),
    read_permissions("cloudfront:GetPublicKey"),
)]
#[non_exhaustive]
pub struct PublicKey {
    /// `PublicKeyConfig`, required: `PublicKeyConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-publickey.html#cfn-cloudfront-publickey-publickeyconfig)
    #[formwork(name = "PublicKeyConfig", required)]
    pub public_key_config: Prop<PublicKeyConfig>,
}

/// An object within `AWS::CloudFront::PublicKey`.
#[derive(Property)]
#[non_exhaustive]
pub struct PublicKeyConfig {
    /// `CallerReference`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-publickey-publickeyconfig.html#cfn-cloudfront-publickey-publickeyconfig-callerreference)
    #[formwork(name = "CallerReference", required)]
    pub caller_reference: Prop<String>,
    /// `Comment`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-publickey-publickeyconfig.html#cfn-cloudfront-publickey-publickeyconfig-comment)
    #[formwork(name = "Comment")]
    pub comment: Prop<String>,
    /// `EncodedKey`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-publickey-publickeyconfig.html#cfn-cloudfront-publickey-publickeyconfig-encodedkey)
    #[formwork(name = "EncodedKey", required)]
    pub encoded_key: Prop<String>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-publickey-publickeyconfig.html#cfn-cloudfront-publickey-publickeyconfig-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
}
