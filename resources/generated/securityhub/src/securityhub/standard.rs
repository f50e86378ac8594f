// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityHub::Standard` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::SecurityHub::Standard`.
///
/// `Ref` gives its `StandardsSubscriptionArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-standard.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecurityHub::Standard", reference = kinds::OtherArn)]
#[formwork(attributes(
    standards_subscription_arn: kinds::OtherArn = "StandardsSubscriptionArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("StandardsSubscriptionArn"), physical_name("StandardsArn"),
    create_only("StandardsArn"),
    read_permissions("securityhub:GetEnabledStandards", "securityhub:DescribeStandardsControls"),
)]
#[non_exhaustive]
pub struct Standard {
    /// `DisabledStandardsControls`: a list without repeats, at most 100 items; each `StandardsControl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-standard.html#cfn-securityhub-standard-disabledstandardscontrols)
    #[formwork(name = "DisabledStandardsControls", max_items = 100, unique_items)]
    pub disabled_standards_controls: Prop<Vec<StandardsControl>>,
    /// `StandardsArn`, required: an ARN, matching `arn:aws\S*:securityhub:\S`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-standard.html#cfn-securityhub-standard-standardsarn)
    #[formwork(name = "StandardsArn", required, pattern = r"arn:aws\S*:securityhub:\S")]
    pub standards_arn: Prop<AnyArn>,
}

/// An object within `AWS::SecurityHub::Standard`.
#[derive(Property)]
#[non_exhaustive]
pub struct StandardsControl {
    /// `Reason`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-standard-standardscontrol.html#cfn-securityhub-standard-standardscontrol-reason)
    #[formwork(name = "Reason")]
    pub reason: Prop<String>,
    /// `StandardsControlArn`, required: an ARN, matching `arn:aws\S*:securityhub:\S*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-standard-standardscontrol.html#cfn-securityhub-standard-standardscontrol-standardscontrolarn)
    #[formwork(name = "StandardsControlArn", required, pattern = r"arn:aws\S*:securityhub:\S*")]
    pub standards_control_arn: Prop<AnyArn>,
}
