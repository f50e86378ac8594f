// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::FIS::TargetAccountConfiguration` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::FIS::TargetAccountConfiguration`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fis-targetaccountconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::FIS::TargetAccountConfiguration")]
#[formwork(
    identifier("ExperimentTemplateId", "AccountId"),
    physical_name("ExperimentTemplateId", "AccountId"),
    create_only("AccountId", "ExperimentTemplateId"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "il-central-1", "mx-central-1",
    ),
    read_permissions("fis:GetTargetAccountConfiguration"),
)]
#[non_exhaustive]
pub struct TargetAccountConfiguration {
    /// `AccountId`, required: `AccountId`, 12 to 512 characters, matching `^[\S]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fis-targetaccountconfiguration.html#cfn-fis-targetaccountconfiguration-accountid)
    #[formwork(name = "AccountId", required, min_length = 12, max_length = 512, pattern = r"^[\S]+$")]
    pub account_id: Prop<accepts::AccountId>,
    /// `Description`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fis-targetaccountconfiguration.html#cfn-fis-targetaccountconfiguration-description)
    #[formwork(name = "Description", max_length = 512)]
    pub description: Prop<String>,
    /// `ExperimentTemplateId`, required: `FisExperimentTemplateId`, at most 64 characters, matching `^[\S]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fis-targetaccountconfiguration.html#cfn-fis-targetaccountconfiguration-experimenttemplateid)
    #[formwork(name = "ExperimentTemplateId", required, max_length = 64, pattern = r"^[\S]+$")]
    pub experiment_template_id: Prop<accepts::FisExperimentTemplateId>,
    /// `RoleArn`, required: `RoleArn`, 20 to 1224 characters, matching `^[\S]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fis-targetaccountconfiguration.html#cfn-fis-targetaccountconfiguration-rolearn)
    #[formwork(name = "RoleArn", required, min_length = 20, max_length = 1224, pattern = r"^[\S]+$")]
    pub role_arn: Prop<accepts::RoleArn>,
}
