// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Greengrass::SubscriptionDefinitionVersion` and its property types.

use formwork::{Prop, Resource};

pub use super::subscription_definition::Subscription;
pub use super::subscription_definition::SubscriptionBuilder;

/// `AWS::Greengrass::SubscriptionDefinitionVersion`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-subscriptiondefinitionversion.html>
#[deprecated = "AWS has announced the end of this service (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Greengrass::SubscriptionDefinitionVersion")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    identifier("Id"), create_only("SubscriptionDefinitionId", "Subscriptions"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1",
        "ca-west-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
    ),
)]
#[non_exhaustive]
pub struct SubscriptionDefinitionVersion {
    /// `SubscriptionDefinitionId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-subscriptiondefinitionversion.html#cfn-greengrass-subscriptiondefinitionversion-subscriptiondefinitionid)
    #[formwork(name = "SubscriptionDefinitionId", required)]
    pub subscription_definition_id: Prop<String>,
    /// `Subscriptions`, required: a list; each `Subscription`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-subscriptiondefinitionversion.html#cfn-greengrass-subscriptiondefinitionversion-subscriptions)
    #[formwork(name = "Subscriptions", required)]
    pub subscriptions: Prop<Vec<Subscription>>,
}
