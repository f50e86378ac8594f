// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Bedrock::IntelligentPromptRouter` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::application_inference_profile::Tag;
pub use super::application_inference_profile::TagBuilder;

/// `AWS::Bedrock::IntelligentPromptRouter`.
///
/// `Ref` gives its `PromptRouterArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-intelligentpromptrouter.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Bedrock::IntelligentPromptRouter", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    prompt_router_arn: kinds::OtherArn = "PromptRouterArn",
    r#type: String = "Type",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("PromptRouterArn"),
    create_only("Description", "FallbackModel", "Models", "PromptRouterName", "RoutingCriteria"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-1",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-2", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("bedrock:GetPromptRouter", "bedrock:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct IntelligentPromptRouter {
    /// `Description`: text, 1 to 200 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-intelligentpromptrouter.html#cfn-bedrock-intelligentpromptrouter-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 200,
        pattern = "^([0-9a-zA-Z:.][ _-]?)+$",
    )]
    pub description: Prop<String>,
    /// `FallbackModel`, required: `PromptRouterTargetModel`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-intelligentpromptrouter.html#cfn-bedrock-intelligentpromptrouter-fallbackmodel)
    #[formwork(name = "FallbackModel", required)]
    pub fallback_model: Prop<PromptRouterTargetModel>,
    /// `Models`, required: a list; each `PromptRouterTargetModel`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-intelligentpromptrouter.html#cfn-bedrock-intelligentpromptrouter-models)
    #[formwork(name = "Models", required)]
    pub models: Prop<Vec<PromptRouterTargetModel>>,
    /// `PromptRouterName`, required: text, 1 to 64 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-intelligentpromptrouter.html#cfn-bedrock-intelligentpromptrouter-promptroutername)
    #[formwork(
        name = "PromptRouterName", required, min_length = 1, max_length = 64,
        pattern = "^([0-9a-zA-Z][ _-]?)+$",
    )]
    pub prompt_router_name: Prop<String>,
    /// `RoutingCriteria`, required: `RoutingCriteria`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-intelligentpromptrouter.html#cfn-bedrock-intelligentpromptrouter-routingcriteria)
    #[formwork(name = "RoutingCriteria", required)]
    pub routing_criteria: Prop<RoutingCriteria>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-intelligentpromptrouter.html#cfn-bedrock-intelligentpromptrouter-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Bedrock::IntelligentPromptRouter`.
#[derive(Property)]
#[non_exhaustive]
pub struct PromptRouterTargetModel {
    /// `ModelArn`, required: an ARN, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-intelligentpromptrouter-promptroutertargetmodel.html#cfn-bedrock-intelligentpromptrouter-promptroutertargetmodel-modelarn)
    #[formwork(
        name = "ModelArn", required, min_length = 1, max_length = 2048,
        pattern = r"(^arn:aws(-[^:]+)?:bedrock:[a-z0-9-]{1,20}::foundation-model/[a-z0-9-]{1,63}[.]{1}([a-z0-9-]{1,63}[.]){0,2}[a-z0-9-]{1,63}([:][a-z0-9-]{1,63}){0,2})|(^arn:(?:aws(|-us-gov|-cn|-iso|-iso-b)|aws[a-z\-]*):bedrock:(|[0-9a-z-]{0,20}):(|[0-9]{12}):(inference-profile|application-inference-profile)/[a-zA-Z0-9-:.]+)$",
    )]
    pub model_arn: Prop<AnyArn>,
}

/// An object within `AWS::Bedrock::IntelligentPromptRouter`.
#[derive(Property)]
#[non_exhaustive]
pub struct RoutingCriteria {
    /// `ResponseQualityDifference`, required: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-intelligentpromptrouter-routingcriteria.html#cfn-bedrock-intelligentpromptrouter-routingcriteria-responsequalitydifference)
    #[formwork(name = "ResponseQualityDifference", required, min = 0, max = 100)]
    pub response_quality_difference: Prop<f64>,
}
