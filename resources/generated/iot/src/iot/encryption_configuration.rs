// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::EncryptionConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Json, Prop, Resource};

/// `AWS::IoT::EncryptionConfiguration`.
///
/// `Ref` gives its `AccountId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-encryptionconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::EncryptionConfiguration", reference = kinds::AccountId)]
#[formwork(attributes(
    account_id: kinds::AccountId = "AccountId",
    configuration_details: Json = "ConfigurationDetails",
    last_modified_date: String = "LastModifiedDate",
))]
#[formwork(
    identifier("AccountId"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "mx-central-1",
    ),
    read_permissions("iot:DescribeEncryptionConfiguration"),
)]
#[non_exhaustive]
pub struct EncryptionConfiguration {
    /// `EncryptionType`, required: `EncryptionType`. Variants: `CustomerManagedKmsKey`, `AwsOwnedKmsKey`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-encryptionconfiguration.html#cfn-iot-encryptionconfiguration-encryptiontype)
    #[formwork(name = "EncryptionType", required)]
    pub encryption_type: Prop<EncryptionType>,
    /// `KmsAccessRoleArn`: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-encryptionconfiguration.html#cfn-iot-encryptionconfiguration-kmsaccessrolearn)
    #[formwork(name = "KmsAccessRoleArn", min_length = 20, max_length = 2048)]
    pub kms_access_role_arn: Prop<accepts::RoleArn>,
    /// `KmsKeyArn`: `KeyArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-encryptionconfiguration.html#cfn-iot-encryptionconfiguration-kmskeyarn)
    #[formwork(name = "KmsKeyArn", min_length = 20, max_length = 2048)]
    pub kms_key_arn: Prop<accepts::KeyArn>,
}

/// The listed values of some text within `AWS::IoT::EncryptionConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptionType {
    /// `CUSTOMER_MANAGED_KMS_KEY`
    #[formwork(name = "CUSTOMER_MANAGED_KMS_KEY")]
    CustomerManagedKmsKey,
    /// `AWS_OWNED_KMS_KEY`
    #[formwork(name = "AWS_OWNED_KMS_KEY")]
    AwsOwnedKmsKey,
}
