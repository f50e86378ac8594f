// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CleanRooms::PrivacyBudgetTemplate` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::analysis_template::Tag;
pub use super::analysis_template::TagBuilder;

/// `AWS::CleanRooms::PrivacyBudgetTemplate`.
///
/// A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-privacybudgettemplate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CleanRooms::PrivacyBudgetTemplate")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    collaboration_arn: String = "CollaborationArn",
    collaboration_identifier: String = "CollaborationIdentifier",
    membership_arn: String = "MembershipArn",
    privacy_budget_template_identifier: kinds::OtherId = "PrivacyBudgetTemplateIdentifier",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    delete_then_create, tags = "Tags",
    identifier("PrivacyBudgetTemplateIdentifier", "MembershipIdentifier"),
    create_only(
        "AutoRefresh", "MembershipIdentifier", "Parameters/ResourceArn", "PrivacyBudgetType",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("cleanrooms:GetPrivacyBudgetTemplate", "cleanrooms:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct PrivacyBudgetTemplate {
    /// `AutoRefresh`, required: `AutoRefresh`. Variants: `CalendarMonth`, `None`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-privacybudgettemplate.html#cfn-cleanrooms-privacybudgettemplate-autorefresh)
    #[formwork(name = "AutoRefresh", required)]
    pub auto_refresh: Prop<AutoRefresh>,
    /// `MembershipIdentifier`, required: `CleanRoomsMembershipId` or `CleanRoomsMembershipArn`, exactly 36 characters, matching `[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-privacybudgettemplate.html#cfn-cleanrooms-privacybudgettemplate-membershipidentifier)
    #[formwork(
        name = "MembershipIdentifier", required, min_length = 36, max_length = 36,
        pattern = "[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}",
    )]
    pub membership_identifier: Prop<accepts::CleanRoomsMembershipIdOrArn>,
    /// `Parameters`, required: `Parameters`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-privacybudgettemplate.html#cfn-cleanrooms-privacybudgettemplate-parameters)
    #[formwork(name = "Parameters", required)]
    pub parameters: Prop<Parameters>,
    /// `PrivacyBudgetType`, required: `PrivacyBudgetType`. Variants: `DifferentialPrivacy`, `AccessBudget`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-privacybudgettemplate.html#cfn-cleanrooms-privacybudgettemplate-privacybudgettype)
    #[formwork(name = "PrivacyBudgetType", required)]
    pub privacy_budget_type: Prop<PrivacyBudgetType>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-privacybudgettemplate.html#cfn-cleanrooms-privacybudgettemplate-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::CleanRooms::PrivacyBudgetTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AutoRefresh {
    /// `CALENDAR_MONTH`
    #[formwork(name = "CALENDAR_MONTH")]
    CalendarMonth,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// An object within `AWS::CleanRooms::PrivacyBudgetTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct BudgetParameter {
    /// `AutoRefresh`: `BudgetParameterAutoRefresh`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-privacybudgettemplate-budgetparameter.html#cfn-cleanrooms-privacybudgettemplate-budgetparameter-autorefresh)
    #[formwork(name = "AutoRefresh")]
    pub auto_refresh: Prop<BudgetParameterAutoRefresh>,
    /// `Budget`, required: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-privacybudgettemplate-budgetparameter.html#cfn-cleanrooms-privacybudgettemplate-budgetparameter-budget)
    #[formwork(name = "Budget", required, min = 0)]
    pub budget: Prop<i64>,
    /// `Type`, required: `BudgetParameterType`. Variants: `CalendarDay`, `CalendarMonth`, `CalendarWeek`, `Lifetime`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-privacybudgettemplate-budgetparameter.html#cfn-cleanrooms-privacybudgettemplate-budgetparameter-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<BudgetParameterType>,
}

/// The listed values of some text within `AWS::CleanRooms::PrivacyBudgetTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BudgetParameterAutoRefresh {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::CleanRooms::PrivacyBudgetTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BudgetParameterType {
    /// `CALENDAR_DAY`
    #[formwork(name = "CALENDAR_DAY")]
    CalendarDay,
    /// `CALENDAR_MONTH`
    #[formwork(name = "CALENDAR_MONTH")]
    CalendarMonth,
    /// `CALENDAR_WEEK`
    #[formwork(name = "CALENDAR_WEEK")]
    CalendarWeek,
    /// `LIFETIME`
    #[formwork(name = "LIFETIME")]
    Lifetime,
}

/// An object within `AWS::CleanRooms::PrivacyBudgetTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct Parameters {
    /// `BudgetParameters`: a list, 1 to 2 items; each `BudgetParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-privacybudgettemplate-parameters.html#cfn-cleanrooms-privacybudgettemplate-parameters-budgetparameters)
    #[formwork(name = "BudgetParameters", min_items = 1, max_items = 2)]
    pub budget_parameters: Prop<Vec<BudgetParameter>>,
    /// `Epsilon`: an integer, 1 to 20. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-privacybudgettemplate-parameters.html#cfn-cleanrooms-privacybudgettemplate-parameters-epsilon)
    #[formwork(name = "Epsilon", min = 1, max = 20)]
    pub epsilon: Prop<i64>,
    /// `ResourceArn`: an ARN, at most 200 characters. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-privacybudgettemplate-parameters.html#cfn-cleanrooms-privacybudgettemplate-parameters-resourcearn)
    #[formwork(name = "ResourceArn", max_length = 200)]
    pub resource_arn: Prop<AnyArn>,
    /// `UsersNoisePerQuery`: an integer, 10 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-privacybudgettemplate-parameters.html#cfn-cleanrooms-privacybudgettemplate-parameters-usersnoiseperquery)
    #[formwork(name = "UsersNoisePerQuery", min = 10, max = 100)]
    pub users_noise_per_query: Prop<i64>,
}

/// The listed values of some text within `AWS::CleanRooms::PrivacyBudgetTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PrivacyBudgetType {
    /// `DIFFERENTIAL_PRIVACY`
    #[formwork(name = "DIFFERENTIAL_PRIVACY")]
    DifferentialPrivacy,
    /// `ACCESS_BUDGET`
    #[formwork(name = "ACCESS_BUDGET")]
    AccessBudget,
}
