// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Chime::SipMediaApplication` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::app_instance_user::Tag;
pub use super::app_instance_user::TagBuilder;

/// `AWS::Chime::SipMediaApplication`.
///
/// `Ref` gives its `SipMediaApplicationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-sipmediaapplication.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Chime::SipMediaApplication", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_timestamp: String = "CreatedTimestamp",
    sip_media_application_arn: kinds::OtherArn = "SipMediaApplicationArn",
    sip_media_application_id: kinds::OtherId = "SipMediaApplicationId",
    updated_timestamp: String = "UpdatedTimestamp",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("SipMediaApplicationArn"), create_only("AwsRegion"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("chime:GetSipMediaApplication", "chime:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct SipMediaApplication {
    /// `AwsRegion`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-sipmediaapplication.html#cfn-chime-sipmediaapplication-awsregion)
    #[formwork(name = "AwsRegion", required)]
    pub aws_region: Prop<String>,
    /// `Endpoints`, required: a list, exactly 1 item; each `SipMediaApplicationEndpoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-sipmediaapplication.html#cfn-chime-sipmediaapplication-endpoints)
    #[formwork(name = "Endpoints", required, min_items = 1, max_items = 1)]
    pub endpoints: Prop<Vec<SipMediaApplicationEndpoint>>,
    /// `Name`, required: text, 1 to 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-sipmediaapplication.html#cfn-chime-sipmediaapplication-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256, pattern = "^[a-zA-Z0-9 _.-]+$")]
    pub name: Prop<String>,
    /// `Tags`: a list, 1 to 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-sipmediaapplication.html#cfn-chime-sipmediaapplication-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Chime::SipMediaApplication`.
#[derive(Property)]
#[non_exhaustive]
pub struct SipMediaApplicationEndpoint {
    /// `LambdaArn`, required: `FunctionArn`, at most 10000 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-sipmediaapplication-sipmediaapplicationendpoint.html#cfn-chime-sipmediaapplication-sipmediaapplicationendpoint-lambdaarn)
    #[formwork(
        name = "LambdaArn", required, max_length = 10000,
        pattern = r"^arn:(aws[a-zA-Z-]*)?:lambda:[a-z]{2}((-gov)|(-iso(b?)))?-[a-z]+-\d{1}:\d{12}:function:[a-zA-Z0-9-_]+(:(\$LATEST|[a-zA-Z0-9-_]+))?$",
    )]
    pub lambda_arn: Prop<accepts::FunctionArn>,
}
