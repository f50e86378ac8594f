// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSMContacts::Plan` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::contact::ChannelTargetInfo;
pub use super::contact::ChannelTargetInfoBuilder;
pub use super::contact::ContactTargetInfo;
pub use super::contact::ContactTargetInfoBuilder;
pub use super::contact::Targets;

/// `AWS::SSMContacts::Plan`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmcontacts-plan.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSMContacts::Plan", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), create_only("ContactId"), write_only("RotationIds"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("ssm-contacts:GetContact"),
)]
#[non_exhaustive]
pub struct Plan {
    /// `ContactId`, required: `SsmContactsContactArn`, matching `arn:[-\w+=\/,.@]+:[-\w+=\/,.@]+:[-\w+=\/,.@]*:[0-9]+:([\w+=\/,.@:-]+)*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmcontacts-plan.html#cfn-ssmcontacts-plan-contactid)
    #[formwork(
        name = "ContactId", required,
        pattern = r"arn:[-\w+=\/,.@]+:[-\w+=\/,.@]+:[-\w+=\/,.@]*:[0-9]+:([\w+=\/,.@:-]+)*",
    )]
    pub contact_id: Prop<accepts::SsmContactsContactArn>,
    /// `RotationIds`: a list; each `SsmContactsRotationArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmcontacts-plan.html#cfn-ssmcontacts-plan-rotationids)
    #[formwork(name = "RotationIds")]
    pub rotation_ids: Prop<Vec<accepts::SsmContactsRotationArn>>,
    /// `Stages`: a list; each `Stage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmcontacts-plan.html#cfn-ssmcontacts-plan-stages)
    #[formwork(name = "Stages")]
    pub stages: Prop<Vec<Stage>>,
}

/// An object within `AWS::SSMContacts::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct Stage {
    /// `DurationInMinutes`, required: an integer, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmcontacts-plan-stage.html#cfn-ssmcontacts-plan-stage-durationinminutes)
    #[formwork(name = "DurationInMinutes", required)]
    pub duration_in_minutes: Prop<i64>,
    /// `Targets`: a list; each `Targets`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmcontacts-plan-stage.html#cfn-ssmcontacts-plan-stage-targets)
    #[formwork(name = "Targets")]
    pub targets: Prop<Vec<Targets>>,
}
