// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::PolicyPrincipalAttachment` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::IoT::PolicyPrincipalAttachment`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-policyprincipalattachment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::PolicyPrincipalAttachment")]
#[formwork(
    identifier("PolicyName", "Principal"), physical_name("PolicyName", "Principal"),
    create_only("PolicyName", "Principal"), ref_properties(),
    read_permissions("iot:ListAttachedPolicies"),
)]
#[non_exhaustive]
pub struct PolicyPrincipalAttachment {
    /// `PolicyName`, required: `IotPolicyName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-policyprincipalattachment.html#cfn-iot-policyprincipalattachment-policyname)
    #[formwork(name = "PolicyName", required)]
    pub policy_name: Prop<accepts::IotPolicyName>,
    /// `Principal`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-policyprincipalattachment.html#cfn-iot-policyprincipalattachment-principal)
    #[formwork(name = "Principal", required)]
    pub principal: Prop<String>,
}
