// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Wisdom::MessageTemplateVersion` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::Wisdom::MessageTemplateVersion`.
///
/// `Ref` gives its `MessageTemplateVersionArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-messagetemplateversion.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::Wisdom::MessageTemplateVersion",
    reference = kinds::WisdomMessageTemplateVersionArn,
)]
#[formwork(attributes(
    message_template_version_arn: kinds::WisdomMessageTemplateVersionArn = "MessageTemplateVersionArn",
    message_template_version_number: f64 = "MessageTemplateVersionNumber",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::WisdomMessageTemplateVersionArn = Ref,
    accepts::WisdomMessageTemplateArnOrSimilar = Ref,
))]
#[formwork(
    identifier("MessageTemplateVersionArn"), create_only("MessageTemplateArn"),
    maybe_create_only("MessageTemplateContentSha256"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("wisdom:GetMessageTemplate"),
)]
#[non_exhaustive]
pub struct MessageTemplateVersion {
    /// `MessageTemplateArn`, required: `WisdomMessageTemplateArn` or `WisdomMessageTemplateVersionArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-messagetemplateversion.html#cfn-wisdom-messagetemplateversion-messagetemplatearn)
    #[formwork(
        name = "MessageTemplateArn", required,
        pattern = "^arn:[a-z-]*?:wisdom:[a-z0-9-]*?:[0-9]{12}:[a-z-]*?/[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}(?:/[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12})?$",
    )]
    pub message_template_arn: Prop<accepts::WisdomMessageTemplateArnOrSimilar>,
    /// `MessageTemplateContentSha256`: text, 1 to 64 characters. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-messagetemplateversion.html#cfn-wisdom-messagetemplateversion-messagetemplatecontentsha256)
    #[formwork(name = "MessageTemplateContentSha256", min_length = 1, max_length = 64)]
    pub message_template_content_sha256: Prop<String>,
}
