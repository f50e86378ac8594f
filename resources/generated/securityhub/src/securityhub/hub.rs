// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityHub::Hub` and its property types.

use crate::kinds;
use formwork::{AnyArn, Map, Prop, Resource};

/// `AWS::SecurityHub::Hub`.
///
/// `Ref` gives its `ARN`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-hub.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecurityHub::Hub", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "ARN",
    subscribed_at: String = "SubscribedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("ARN"), write_only("EnableDefaultStandards"),
    read_permissions("securityhub:DescribeHub", "securityhub:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Hub {
    /// `AutoEnableControls`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-hub.html#cfn-securityhub-hub-autoenablecontrols)
    #[formwork(name = "AutoEnableControls")]
    pub auto_enable_controls: Prop<bool>,
    /// `ControlFindingGenerator`: text, matching `^(SECURITY_CONTROL|STANDARD_CONTROL)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-hub.html#cfn-securityhub-hub-controlfindinggenerator)
    #[formwork(name = "ControlFindingGenerator", pattern = "^(SECURITY_CONTROL|STANDARD_CONTROL)$")]
    pub control_finding_generator: Prop<String>,
    /// `EnableDefaultStandards`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-hub.html#cfn-securityhub-hub-enabledefaultstandards)
    #[formwork(name = "EnableDefaultStandards")]
    pub enable_default_standards: Prop<bool>,
    /// `Tags`: a map, keys matching `^(?!aws:)[a-zA-Z+-=._:/]+$`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-hub.html#cfn-securityhub-hub-tags)
    #[formwork(name = "Tags", key_pattern = "^(?!aws:)[a-zA-Z+-=._:/]+$", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
}
