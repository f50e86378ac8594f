// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::StepFunctions::Activity` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::StepFunctions::Activity`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-stepfunctions-activity.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::StepFunctions::Activity", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    name: kinds::OtherId = "Name",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("Name"),
    create_only("EncryptionConfiguration", "Name"),
    read_permissions("states:DescribeActivity", "states:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Activity {
    /// `EncryptionConfiguration`: `EncryptionConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-stepfunctions-activity.html#cfn-stepfunctions-activity-encryptionconfiguration)
    #[formwork(name = "EncryptionConfiguration")]
    pub encryption_configuration: Prop<EncryptionConfiguration>,
    /// `Name`, required: text, 1 to 80 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-stepfunctions-activity.html#cfn-stepfunctions-activity-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 80)]
    pub name: Prop<String>,
    /// `Tags`: a list; each `TagsEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-stepfunctions-activity.html#cfn-stepfunctions-activity-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<TagsEntry>>,
}

/// An object within `AWS::StepFunctions::Activity` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfiguration {
    /// `KmsDataKeyReusePeriodSeconds`: an integer, 60 to 900, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-stepfunctions-activity-encryptionconfiguration.html#cfn-stepfunctions-activity-encryptionconfiguration-kmsdatakeyreuseperiodseconds)
    #[formwork(name = "KmsDataKeyReusePeriodSeconds", min = 60, max = 900)]
    pub kms_data_key_reuse_period_seconds: Prop<i64>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-stepfunctions-activity-encryptionconfiguration.html#cfn-stepfunctions-activity-encryptionconfiguration-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 2048)]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `Type`, required: `EncryptionConfigurationType`. Variants: `CustomerManagedKmsKey`, `AwsOwnedKey`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-stepfunctions-activity-encryptionconfiguration.html#cfn-stepfunctions-activity-encryptionconfiguration-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<EncryptionConfigurationType>,
}

/// The listed values of some text within `AWS::StepFunctions::Activity` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptionConfigurationType {
    /// `CUSTOMER_MANAGED_KMS_KEY`
    #[formwork(name = "CUSTOMER_MANAGED_KMS_KEY")]
    CustomerManagedKmsKey,
    /// `AWS_OWNED_KEY`
    #[formwork(name = "AWS_OWNED_KEY")]
    AwsOwnedKey,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct TagsEntry {
    /// `Key`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-stepfunctions-activity-tagsentry.html#cfn-stepfunctions-activity-tagsentry-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-stepfunctions-activity-tagsentry.html#cfn-stepfunctions-activity-tagsentry-value)
    #[formwork(name = "Value", required, min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}
