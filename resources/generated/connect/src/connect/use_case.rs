// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::UseCase` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Connect::UseCase`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-usecase.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::UseCase")]
#[formwork(attributes(
    use_case_arn: kinds::OtherArn = "UseCaseArn",
    use_case_id: kinds::OtherId = "UseCaseId",
))]
#[formwork(stands_for(
    AnyArn = "UseCaseArn",
))]
#[formwork(
    tags = "Tags", identifier("InstanceId", "IntegrationAssociationId", "UseCaseId"),
    create_only("InstanceId", "IntegrationAssociationId", "UseCaseType"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("connect:ListUseCases", "connect:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct UseCase {
    /// `InstanceId`, required: `ConnectInstanceId`, 1 to 100 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-usecase.html#cfn-connect-usecase-instanceid)
    #[formwork(name = "InstanceId", required, min_length = 1, max_length = 100)]
    pub instance_id: Prop<accepts::ConnectInstanceId>,
    /// `IntegrationAssociationId`, required: `ConnectIntegrationAssociationId`, 1 to 200 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-usecase.html#cfn-connect-usecase-integrationassociationid)
    #[formwork(name = "IntegrationAssociationId", required, min_length = 1, max_length = 200)]
    pub integration_association_id: Prop<accepts::ConnectIntegrationAssociationId>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-usecase.html#cfn-connect-usecase-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `UseCaseType`, required: `UseCaseType`. Variants: `RulesEvaluation`, `ConnectCampaigns`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-usecase.html#cfn-connect-usecase-usecasetype)
    #[formwork(name = "UseCaseType", required)]
    pub use_case_type: Prop<UseCaseType>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?!aws:)[\p{L}\p{Z}\p{N}_.:/=+\-@]*$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^(?!aws:)[\p{L}\p{Z}\p{N}_.:/=+\-@]*$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::Connect::UseCase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UseCaseType {
    /// `RULES_EVALUATION`
    #[formwork(name = "RULES_EVALUATION")]
    RulesEvaluation,
    /// `CONNECT_CAMPAIGNS`
    #[formwork(name = "CONNECT_CAMPAIGNS")]
    ConnectCampaigns,
}
