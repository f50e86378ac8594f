// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EMR::Step` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

pub use super::cluster::KeyValue;

/// `AWS::EMR::Step`.
///
/// `Ref` gives its `Id`.
///
/// It outlives its deletion: the step stays on its cluster and is not cancelled.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-step.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EMR::Step", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
))]
#[formwork(
    survives_deletion = "the step stays on its cluster and is not cancelled", identifier("Id"),
    create_only(
        "ActionOnFailure", "EncryptionKeyArn", "HadoopJarStep", "JobFlowId", "LogUri", "Name",
    ),
    read_permissions("elasticmapreduce:DescribeStep"),
)]
#[non_exhaustive]
pub struct Step {
    /// `ActionOnFailure`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-step.html#cfn-emr-step-actiononfailure)
    #[formwork(name = "ActionOnFailure", required)]
    pub action_on_failure: Prop<String>,
    /// `EncryptionKeyArn`: `KeyArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-step.html#cfn-emr-step-encryptionkeyarn)
    #[formwork(name = "EncryptionKeyArn")]
    pub encryption_key_arn: Prop<accepts::KeyArn>,
    /// `HadoopJarStep`, required: `HadoopJarStepConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-step.html#cfn-emr-step-hadoopjarstep)
    #[formwork(name = "HadoopJarStep", required)]
    pub hadoop_jar_step: Prop<HadoopJarStepConfig>,
    /// `JobFlowId`, required: text, at most 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-step.html#cfn-emr-step-jobflowid)
    #[formwork(name = "JobFlowId", required, max_length = 256)]
    pub job_flow_id: Prop<String>,
    /// `LogUri`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-step.html#cfn-emr-step-loguri)
    #[formwork(name = "LogUri")]
    pub log_uri: Prop<String>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-step.html#cfn-emr-step-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
}

/// An object within `AWS::EMR::Step`.
#[derive(Property)]
#[non_exhaustive]
pub struct HadoopJarStepConfig {
    /// `Args`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-step-hadoopjarstepconfig.html#cfn-emr-step-hadoopjarstepconfig-args)
    #[formwork(name = "Args")]
    pub args: Prop<Vec<String>>,
    /// `Jar`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-step-hadoopjarstepconfig.html#cfn-emr-step-hadoopjarstepconfig-jar)
    #[formwork(name = "Jar", required)]
    pub jar: Prop<String>,
    /// `MainClass`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-step-hadoopjarstepconfig.html#cfn-emr-step-hadoopjarstepconfig-mainclass)
    #[formwork(name = "MainClass")]
    pub main_class: Prop<String>,
    /// `StepProperties`: a list without repeats; each `KeyValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-step-hadoopjarstepconfig.html#cfn-emr-step-hadoopjarstepconfig-stepproperties)
    #[formwork(name = "StepProperties", unique_items)]
    pub step_properties: Prop<Vec<KeyValue>>,
}
