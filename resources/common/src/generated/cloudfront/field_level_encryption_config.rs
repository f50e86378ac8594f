// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFront::FieldLevelEncryptionConfig` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::CloudFront::FieldLevelEncryptionConfig`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-fieldlevelencryptionconfig.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFront::FieldLevelEncryptionConfig", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
    last_modified_time: String = "LastModifiedTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), create_only("CallerReference"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("cloudfront:GetFieldLevelEncryption"),
)]
#[non_exhaustive]
pub struct FieldLevelEncryptionConfig {
    /// `CallerReference`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-fieldlevelencryptionconfig.html#cfn-cloudfront-fieldlevelencryptionconfig-callerreference)
    #[formwork(name = "CallerReference", required)]
    pub caller_reference: Prop<String>,
    /// `Comment`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-fieldlevelencryptionconfig.html#cfn-cloudfront-fieldlevelencryptionconfig-comment)
    #[formwork(name = "Comment", min_length = 1, max_length = 128)]
    pub comment: Prop<String>,
    /// `ContentTypeProfileConfig`, required: `ContentTypeProfileConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-fieldlevelencryptionconfig.html#cfn-cloudfront-fieldlevelencryptionconfig-contenttypeprofileconfig)
    #[formwork(name = "ContentTypeProfileConfig", required)]
    pub content_type_profile_config: Prop<ContentTypeProfileConfig>,
    /// `QueryArgProfileConfig`, required: `QueryArgProfileConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-fieldlevelencryptionconfig.html#cfn-cloudfront-fieldlevelencryptionconfig-queryargprofileconfig)
    #[formwork(name = "QueryArgProfileConfig", required)]
    pub query_arg_profile_config: Prop<QueryArgProfileConfig>,
}

/// An object within `AWS::CloudFront::FieldLevelEncryptionConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContentTypeProfile {
    /// `ContentType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-fieldlevelencryptionconfig-contenttypeprofile.html#cfn-cloudfront-fieldlevelencryptionconfig-contenttypeprofile-contenttype)
    #[formwork(name = "ContentType", required)]
    pub content_type: Prop<String>,
    /// `Format`, required: `Format`. Variants: `UrlEncoded`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-fieldlevelencryptionconfig-contenttypeprofile.html#cfn-cloudfront-fieldlevelencryptionconfig-contenttypeprofile-format)
    #[formwork(name = "Format", required)]
    pub format: Prop<Format>,
    /// `ProfileId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-fieldlevelencryptionconfig-contenttypeprofile.html#cfn-cloudfront-fieldlevelencryptionconfig-contenttypeprofile-profileid)
    #[formwork(name = "ProfileId", required)]
    pub profile_id: Prop<String>,
}

/// An object within `AWS::CloudFront::FieldLevelEncryptionConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContentTypeProfileConfig {
    /// `ContentTypeProfiles`, required: a list, at least 1 item; each `ContentTypeProfile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-fieldlevelencryptionconfig-contenttypeprofileconfig.html#cfn-cloudfront-fieldlevelencryptionconfig-contenttypeprofileconfig-contenttypeprofiles)
    #[formwork(name = "ContentTypeProfiles", required, min_items = 1)]
    pub content_type_profiles: Prop<Vec<ContentTypeProfile>>,
    /// `ForwardWhenContentTypeIsUnknown`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-fieldlevelencryptionconfig-contenttypeprofileconfig.html#cfn-cloudfront-fieldlevelencryptionconfig-contenttypeprofileconfig-forwardwhencontenttypeisunknown)
    #[formwork(name = "ForwardWhenContentTypeIsUnknown", required)]
    pub forward_when_content_type_is_unknown: Prop<bool>,
}

/// The listed values of some text within `AWS::CloudFront::FieldLevelEncryptionConfig`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Format {
    /// `URLEncoded`
    #[formwork(name = "URLEncoded")]
    UrlEncoded,
}

/// An object within `AWS::CloudFront::FieldLevelEncryptionConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct QueryArgProfile {
    /// `ProfileId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-fieldlevelencryptionconfig-queryargprofile.html#cfn-cloudfront-fieldlevelencryptionconfig-queryargprofile-profileid)
    #[formwork(name = "ProfileId", required)]
    pub profile_id: Prop<String>,
    /// `QueryArg`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-fieldlevelencryptionconfig-queryargprofile.html#cfn-cloudfront-fieldlevelencryptionconfig-queryargprofile-queryarg)
    #[formwork(name = "QueryArg", required)]
    pub query_arg: Prop<String>,
}

/// An object within `AWS::CloudFront::FieldLevelEncryptionConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct QueryArgProfileConfig {
    /// `ForwardWhenQueryArgProfileIsUnknown`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-fieldlevelencryptionconfig-queryargprofileconfig.html#cfn-cloudfront-fieldlevelencryptionconfig-queryargprofileconfig-forwardwhenqueryargprofileisunknown)
    #[formwork(name = "ForwardWhenQueryArgProfileIsUnknown", required)]
    pub forward_when_query_arg_profile_is_unknown: Prop<bool>,
    /// `QueryArgProfiles`, required: a list; each `QueryArgProfile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-fieldlevelencryptionconfig-queryargprofileconfig.html#cfn-cloudfront-fieldlevelencryptionconfig-queryargprofileconfig-queryargprofiles)
    #[formwork(name = "QueryArgProfiles", required)]
    pub query_arg_profiles: Prop<Vec<QueryArgProfile>>,
}
