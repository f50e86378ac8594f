// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ConnectCampaignsV2::InstanceOnboarding` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::ConnectCampaignsV2::InstanceOnboarding`.
///
/// `Ref` gives its `ConnectInstanceId`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connectcampaignsv2-instanceonboarding.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ConnectCampaignsV2::InstanceOnboarding")]
#[formwork(attributes(
    connect_instance_id: String = Ref,
    service_linked_role_arn: kinds::RoleArn = "ServiceLinkedRoleArn",
))]
#[formwork(
    delete_then_create, identifier("ConnectInstanceId"), physical_name("ConnectInstanceId"),
    create_only("ConnectInstanceId", "EncryptionConfig"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("connect-campaigns:GetConnectInstanceConfig"),
)]
#[non_exhaustive]
pub struct InstanceOnboarding {
    /// `ConnectInstanceId`, required: text, at most 256 characters, matching `^[a-zA-Z0-9_\-.]*$`. A change replaces the resource.
    #[formwork(name = "ConnectInstanceId", required, max_length = 256, pattern = r"^[a-zA-Z0-9_\-.]*$")]
    pub connect_instance_id: Prop<String>,
    /// `EncryptionConfig`, required: `EncryptionConfig`. A change replaces the resource.
    #[formwork(name = "EncryptionConfig", required)]
    pub encryption_config: Prop<EncryptionConfig>,
}

/// An object within `AWS::ConnectCampaignsV2::InstanceOnboarding`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfig {
    /// `Enabled`, required: a boolean.
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `EncryptionType`: `EncryptionType`. Variants: `Kms`.
    #[formwork(name = "EncryptionType")]
    pub encryption_type: Prop<EncryptionType>,
    /// `KeyArn`: an ARN, at most 500 characters.
    #[formwork(name = "KeyArn", max_length = 500)]
    pub key_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::ConnectCampaignsV2::InstanceOnboarding`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptionType {
    /// `KMS`
    #[formwork(name = "KMS")]
    Kms,
}
