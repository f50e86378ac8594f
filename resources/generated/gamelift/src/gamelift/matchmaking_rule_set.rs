// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GameLift::MatchmakingRuleSet` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::game_session_queue::Tag;
pub use super::game_session_queue::TagBuilder;

/// `AWS::GameLift::MatchmakingRuleSet`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-matchmakingruleset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GameLift::MatchmakingRuleSet", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_time: String = "CreationTime",
    name: kinds::OtherId = "Name",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name", "RuleSetBody"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "gamelift:DescribeMatchmakingRuleSets", "gamelift:ValidateMatchmakingRuleSet",
        "gamelift:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct MatchmakingRuleSet {
    /// `Name`, required: text, at most 128 characters, matching `[a-zA-Z0-9-\.]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-matchmakingruleset.html#cfn-gamelift-matchmakingruleset-name)
    #[formwork(name = "Name", required, max_length = 128, pattern = r"[a-zA-Z0-9-\.]*")]
    pub name: Prop<String>,
    /// `RuleSetBody`, required: text, 1 to 65535 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-matchmakingruleset.html#cfn-gamelift-matchmakingruleset-rulesetbody)
    #[formwork(name = "RuleSetBody", required, min_length = 1, max_length = 65535)]
    pub rule_set_body: Prop<String>,
    /// `Tags`: a list without repeats, 1 to 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-matchmakingruleset.html#cfn-gamelift-matchmakingruleset-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
