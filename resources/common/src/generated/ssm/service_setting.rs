// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSM::ServiceSetting` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

/// `AWS::SSM::ServiceSetting`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-servicesetting.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSM::ServiceSetting", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    last_modified_date: String = "LastModifiedDate",
    last_modified_user: String = "LastModifiedUser",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), physical_name("SettingId"), create_only("SettingId"),
    absent_from("me-central-1"), read_permissions("ssm:GetServiceSetting"),
)]
#[non_exhaustive]
pub struct ServiceSetting {
    /// `SettingId`, required: text, 1 to 1000 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-servicesetting.html#cfn-ssm-servicesetting-settingid)
    #[formwork(name = "SettingId", required, min_length = 1, max_length = 1000)]
    pub setting_id: Prop<String>,
    /// `SettingValue`, required: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-servicesetting.html#cfn-ssm-servicesetting-settingvalue)
    #[formwork(name = "SettingValue", required, min_length = 1, max_length = 4096)]
    pub setting_value: Prop<String>,
}
