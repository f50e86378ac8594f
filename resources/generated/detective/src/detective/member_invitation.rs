// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Detective::MemberInvitation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::Detective::MemberInvitation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-detective-memberinvitation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Detective::MemberInvitation")]
#[formwork(
    identifier("GraphArn", "MemberId"), physical_name("GraphArn", "MemberId"),
    create_only("GraphArn", "MemberId"), write_only("DisableEmailNotification", "Message"),
    absent_from(
        "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-2", "me-central-1", "mx-central-1",
    ),
    read_permissions("detective:GetMembers"),
)]
#[non_exhaustive]
pub struct MemberInvitation {
    /// `DisableEmailNotification`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-detective-memberinvitation.html#cfn-detective-memberinvitation-disableemailnotification)
    #[formwork(name = "DisableEmailNotification")]
    pub disable_email_notification: Prop<bool>,
    /// `GraphArn`, required: `DetectiveGraphArn`, matching `arn:aws(-[\w]+)*:detective:(([a-z]+-)+[0-9]+):[0-9]{12}:graph:[0-9a-f]{32}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-detective-memberinvitation.html#cfn-detective-memberinvitation-grapharn)
    #[formwork(
        name = "GraphArn", required,
        pattern = r"arn:aws(-[\w]+)*:detective:(([a-z]+-)+[0-9]+):[0-9]{12}:graph:[0-9a-f]{32}",
    )]
    pub graph_arn: Prop<accepts::DetectiveGraphArn>,
    /// `MemberEmailAddress`, required: text, matching `.*@.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-detective-memberinvitation.html#cfn-detective-memberinvitation-memberemailaddress)
    #[formwork(name = "MemberEmailAddress", required, pattern = ".*@.*")]
    pub member_email_address: Prop<String>,
    /// `MemberId`, required: text, matching `[0-9]{12}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-detective-memberinvitation.html#cfn-detective-memberinvitation-memberid)
    #[formwork(name = "MemberId", required, pattern = "[0-9]{12}")]
    pub member_id: Prop<String>,
    /// `Message`: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-detective-memberinvitation.html#cfn-detective-memberinvitation-message)
    #[formwork(name = "Message", min_length = 1, max_length = 1000)]
    pub message: Prop<String>,
}
