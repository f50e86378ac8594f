// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ResilienceHubV2::UserJourney` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::ResilienceHubV2::UserJourney`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehubv2-userjourney.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ResilienceHubV2::UserJourney")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    updated_at: String = "UpdatedAt",
    user_journey_id: kinds::ResilienceHubV2UserJourneyId = "UserJourneyId",
))]
#[formwork(stands_for(
    kinds::ResilienceHubV2UserJourneyId = "UserJourneyId",
    accepts::ResilienceHubV2UserJourneyId = "UserJourneyId",
))]
#[formwork(
    identifier("SystemIdentifier", "UserJourneyId"), create_only("Name", "SystemIdentifier"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("resiliencehub:GetUserJourney"),
)]
#[non_exhaustive]
pub struct UserJourney {
    /// `Description`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehubv2-userjourney.html#cfn-resiliencehubv2-userjourney-description)
    #[formwork(name = "Description", max_length = 500)]
    pub description: Prop<String>,
    /// `Name`, required: text, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehubv2-userjourney.html#cfn-resiliencehubv2-userjourney-name)
    #[formwork(name = "Name", required, pattern = r"^[A-Za-z0-9][A-Za-z0-9 _\-]{1,59}$")]
    pub name: Prop<String>,
    /// `PolicyArn`: `ResilienceHubV2PolicyArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehubv2-userjourney.html#cfn-resiliencehubv2-userjourney-policyarn)
    #[formwork(
        name = "PolicyArn",
        pattern = r"^arn:(aws|aws-cn|aws-iso|aws-iso-[a-z]{1}|aws-us-gov|aws[a-z\-]*):[A-Za-z0-9][A-Za-z0-9_/.-]{0,62}:([a-z]{2}-((iso[a-z]{0,1}-)|(gov-)){0,1}[a-z]+-[0-9]):[0-9]{12}:[A-Za-z0-9/][A-Za-z0-9:_/+.-]{0,1023}$",
    )]
    pub policy_arn: Prop<accepts::ResilienceHubV2PolicyArn>,
    /// `SystemIdentifier`, required: `ResilienceHubV2SystemId` or `ResilienceHubV2SystemArn`, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehubv2-userjourney.html#cfn-resiliencehubv2-userjourney-systemidentifier)
    #[formwork(name = "SystemIdentifier", required, min_length = 1, max_length = 2048)]
    pub system_identifier: Prop<accepts::ResilienceHubV2SystemIdOrArn>,
}
