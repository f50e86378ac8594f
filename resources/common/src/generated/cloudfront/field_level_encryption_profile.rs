// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFront::FieldLevelEncryptionProfile` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::CloudFront::FieldLevelEncryptionProfile`.
///
/// `Ref` gives its `Arn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-fieldlevelencryptionprofile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFront::FieldLevelEncryptionProfile", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
    last_modified_time: String = "LastModifiedTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, identifier("Arn"),
    create_only("FieldLevelEncryptionProfileConfig/CallerReference"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("cloudfront:GetFieldLevelEncryptionProfile"),
)]
#[non_exhaustive]
pub struct FieldLevelEncryptionProfile {
    /// `FieldLevelEncryptionProfileConfig`, required: `FieldLevelEncryptionProfileConfig`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-fieldlevelencryptionprofile.html#cfn-cloudfront-fieldlevelencryptionprofile-fieldlevelencryptionprofileconfig)
    #[formwork(name = "FieldLevelEncryptionProfileConfig", required)]
    pub field_level_encryption_profile_config: Prop<FieldLevelEncryptionProfileConfig>,
}

/// An object within `AWS::CloudFront::FieldLevelEncryptionProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionEntity {
    /// `FieldPatterns`, required: a list, at least 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-fieldlevelencryptionprofile-encryptionentity.html#cfn-cloudfront-fieldlevelencryptionprofile-encryptionentity-fieldpatterns)
    #[formwork(name = "FieldPatterns", required, min_items = 1)]
    pub field_patterns: Prop<Vec<String>>,
    /// `ProviderId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-fieldlevelencryptionprofile-encryptionentity.html#cfn-cloudfront-fieldlevelencryptionprofile-encryptionentity-providerid)
    #[formwork(name = "ProviderId", required)]
    pub provider_id: Prop<String>,
    /// `PublicKeyId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-fieldlevelencryptionprofile-encryptionentity.html#cfn-cloudfront-fieldlevelencryptionprofile-encryptionentity-publickeyid)
    #[formwork(name = "PublicKeyId", required)]
    pub public_key_id: Prop<String>,
}

/// An object within `AWS::CloudFront::FieldLevelEncryptionProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldLevelEncryptionProfileConfig {
    /// `CallerReference`, required: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-fieldlevelencryptionprofile-fieldlevelencryptionprofileconfig.html#cfn-cloudfront-fieldlevelencryptionprofile-fieldlevelencryptionprofileconfig-callerreference)
    #[formwork(name = "CallerReference", required)]
    pub caller_reference: Prop<String>,
    /// `Comment`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-fieldlevelencryptionprofile-fieldlevelencryptionprofileconfig.html#cfn-cloudfront-fieldlevelencryptionprofile-fieldlevelencryptionprofileconfig-comment)
    #[formwork(name = "Comment")]
    pub comment: Prop<String>,
    /// `EncryptionEntities`, required: a list, at least 1 item; each `EncryptionEntity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-fieldlevelencryptionprofile-fieldlevelencryptionprofileconfig.html#cfn-cloudfront-fieldlevelencryptionprofile-fieldlevelencryptionprofileconfig-encryptionentities)
    #[formwork(name = "EncryptionEntities", required, min_items = 1)]
    pub encryption_entities: Prop<Vec<EncryptionEntity>>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-fieldlevelencryptionprofile-fieldlevelencryptionprofileconfig.html#cfn-cloudfront-fieldlevelencryptionprofile-fieldlevelencryptionprofileconfig-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
}
