// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSM::DefaultHostManagementConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Resource};

/// `AWS::SSM::DefaultHostManagementConfiguration`.
///
/// `Ref` gives its `SettingId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-defaulthostmanagementconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSM::DefaultHostManagementConfiguration")]
#[formwork(attributes(
    last_modified_date: String = "LastModifiedDate",
    last_modified_user: String = "LastModifiedUser",
    role_arn: kinds::RoleArn = "RoleArn",
    setting_arn: String = "SettingArn",
    setting_id: String = "SettingId",
    status: String = "Status",
))]
#[formwork(
    identifier("SettingId"), absent_from("cn-north-1", "cn-northwest-1", "me-central-1"),
    read_permissions("ssm:GetServiceSetting"),
)]
#[non_exhaustive]
pub struct DefaultHostManagementConfiguration {
    /// `CustomerManagedRoleArn`: `RoleArn`, 20 to 2048 characters, matching `^arn:(aws|aws-cn|aws-us-gov|aws[a-z\-]*):iam::\d{12}:role/[\w+=,.@/-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-defaulthostmanagementconfiguration.html#cfn-ssm-defaulthostmanagementconfiguration-customermanagedrolearn)
    #[formwork(
        name = "CustomerManagedRoleArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws[a-z\-]*):iam::\d{12}:role/[\w+=,.@/-]+$",
    )]
    pub customer_managed_role_arn: Prop<accepts::RoleArn>,
    /// `PermissionModel`, required: `DhmcPermissionModel`. Variants: `ServiceManaged`, `SelfManaged`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-defaulthostmanagementconfiguration.html#cfn-ssm-defaulthostmanagementconfiguration-permissionmodel)
    #[formwork(name = "PermissionModel", required)]
    pub permission_model: Prop<DhmcPermissionModel>,
}

/// The listed values of some text within `AWS::SSM::DefaultHostManagementConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DhmcPermissionModel {
    /// `SERVICE_MANAGED`
    #[formwork(name = "SERVICE_MANAGED")]
    ServiceManaged,
    /// `SELF_MANAGED`
    #[formwork(name = "SELF_MANAGED")]
    SelfManaged,
}
