// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Budgets::BudgetsAction` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Budgets::BudgetsAction`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-budgets-budgetsaction.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Budgets::BudgetsAction")]
#[formwork(attributes(
    action_id: kinds::OtherId = "ActionId",
))]
#[formwork(
    tags = "ResourceTags", identifier("ActionId", "BudgetName"),
    create_only("ActionType", "BudgetName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("budgets:DescribeBudgetAction", "budgets:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct BudgetsAction {
    /// `ActionThreshold`, required: `ActionThreshold`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-budgets-budgetsaction.html#cfn-budgets-budgetsaction-actionthreshold)
    #[formwork(name = "ActionThreshold", required)]
    pub action_threshold: Prop<ActionThreshold>,
    /// `ActionType`, required: `ActionType`. Variants: `ApplyIamPolicy`, `ApplyScpPolicy`, `RunSsmDocuments`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-budgets-budgetsaction.html#cfn-budgets-budgetsaction-actiontype)
    #[formwork(name = "ActionType", required)]
    pub action_type: Prop<ActionType>,
    /// `ApprovalModel`: `ApprovalModel`. Variants: `Automatic`, `Manual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-budgets-budgetsaction.html#cfn-budgets-budgetsaction-approvalmodel)
    #[formwork(name = "ApprovalModel")]
    pub approval_model: Prop<ApprovalModel>,
    /// `BudgetName`, required: text, 1 to 100 characters, matching `^(?![^:\\]*/action/|(?i).*<script>.*</script>.*)[^:\\]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-budgets-budgetsaction.html#cfn-budgets-budgetsaction-budgetname)
    #[formwork(
        name = "BudgetName", required, min_length = 1, max_length = 100,
        pattern = r"^(?![^:\\]*/action/|(?i).*<script>.*</script>.*)[^:\\]+$",
    )]
    pub budget_name: Prop<String>,
    /// `Definition`, required: `Definition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-budgets-budgetsaction.html#cfn-budgets-budgetsaction-definition)
    #[formwork(name = "Definition", required)]
    pub definition: Prop<Definition>,
    /// `ExecutionRoleArn`, required: `RoleArn`, 32 to 618 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-budgets-budgetsaction.html#cfn-budgets-budgetsaction-executionrolearn)
    #[formwork(
        name = "ExecutionRoleArn", required, min_length = 32, max_length = 618,
        pattern = r"^arn:aws(-eusc|-cn|-us-gov|-iso|-iso-[a-z]{1})?:iam::\d{12}:role(\u002F[\u0021-\u007F]+\u002F|\u002F)[\w+=,.@-]+$",
    )]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `NotificationType`, required: `NotificationType`. Variants: `Actual`, `Forecasted`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-budgets-budgetsaction.html#cfn-budgets-budgetsaction-notificationtype)
    #[formwork(name = "NotificationType", required)]
    pub notification_type: Prop<NotificationType>,
    /// `ResourceTags`: a list, at most 200 items; each `ResourceTag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-budgets-budgetsaction.html#cfn-budgets-budgetsaction-resourcetags)
    #[formwork(name = "ResourceTags", max_items = 200)]
    pub resource_tags: Prop<Vec<ResourceTag>>,
    /// `Subscribers`, required: a list, 1 to 11 items; each `Subscriber`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-budgets-budgetsaction.html#cfn-budgets-budgetsaction-subscribers)
    #[formwork(name = "Subscribers", required, min_items = 1, max_items = 11)]
    pub subscribers: Prop<Vec<Subscriber>>,
}

/// An object within `AWS::Budgets::BudgetsAction`.
#[derive(Property)]
#[non_exhaustive]
pub struct ActionThreshold {
    /// `Type`, required: `ActionThresholdType`. Variants: `Percentage`, `AbsoluteValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budgetsaction-actionthreshold.html#cfn-budgets-budgetsaction-actionthreshold-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ActionThresholdType>,
    /// `Value`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budgetsaction-actionthreshold.html#cfn-budgets-budgetsaction-actionthreshold-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<f64>,
}

/// The listed values of some text within `AWS::Budgets::BudgetsAction`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ActionThresholdType {
    /// `PERCENTAGE`
    #[formwork(name = "PERCENTAGE")]
    Percentage,
    /// `ABSOLUTE_VALUE`
    #[formwork(name = "ABSOLUTE_VALUE")]
    AbsoluteValue,
}

/// The listed values of some text within `AWS::Budgets::BudgetsAction`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ActionType {
    /// `APPLY_IAM_POLICY`
    #[formwork(name = "APPLY_IAM_POLICY")]
    ApplyIamPolicy,
    /// `APPLY_SCP_POLICY`
    #[formwork(name = "APPLY_SCP_POLICY")]
    ApplyScpPolicy,
    /// `RUN_SSM_DOCUMENTS`
    #[formwork(name = "RUN_SSM_DOCUMENTS")]
    RunSsmDocuments,
}

/// The listed values of some text within `AWS::Budgets::BudgetsAction`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApprovalModel {
    /// `AUTOMATIC`
    #[formwork(name = "AUTOMATIC")]
    Automatic,
    /// `MANUAL`
    #[formwork(name = "MANUAL")]
    Manual,
}

/// An object within `AWS::Budgets::BudgetsAction`.
#[derive(Property)]
#[non_exhaustive]
pub struct Definition {
    /// `IamActionDefinition`: `IamActionDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budgetsaction-definition.html#cfn-budgets-budgetsaction-definition-iamactiondefinition)
    #[formwork(name = "IamActionDefinition")]
    pub iam_action_definition: Prop<IamActionDefinition>,
    /// `ScpActionDefinition`: `ScpActionDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budgetsaction-definition.html#cfn-budgets-budgetsaction-definition-scpactiondefinition)
    #[formwork(name = "ScpActionDefinition")]
    pub scp_action_definition: Prop<ScpActionDefinition>,
    /// `SsmActionDefinition`: `SsmActionDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budgetsaction-definition.html#cfn-budgets-budgetsaction-definition-ssmactiondefinition)
    #[formwork(name = "SsmActionDefinition")]
    pub ssm_action_definition: Prop<SsmActionDefinition>,
}

/// An object within `AWS::Budgets::BudgetsAction`.
#[derive(Property)]
#[non_exhaustive]
pub struct IamActionDefinition {
    /// `Groups`: a list, 1 to 100 items; each text, 1 to 640 characters, matching `^([\u0021-\u007F]+\u002F)?[\w+=,.@-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budgetsaction-iamactiondefinition.html#cfn-budgets-budgetsaction-iamactiondefinition-groups)
    #[formwork(
        name = "Groups", min_items = 1, max_items = 100,
        items(min_length = 1, max_length = 640, pattern = r"^([\u0021-\u007F]+\u002F)?[\w+=,.@-]+$"),
    )]
    pub groups: Prop<Vec<String>>,
    /// `PolicyArn`, required: an ARN, 25 to 684 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budgetsaction-iamactiondefinition.html#cfn-budgets-budgetsaction-iamactiondefinition-policyarn)
    #[formwork(
        name = "PolicyArn", required, min_length = 25, max_length = 684,
        pattern = r"^arn:aws(-eusc|-cn|-us-gov|-iso|-iso-[a-z]{1})?:iam::(\d{12}|aws):policy(\u002F[\u0021-\u007F]+\u002F|\u002F)[\w+=,.@-]+$",
    )]
    pub policy_arn: Prop<AnyArn>,
    /// `Roles`: a list, 1 to 100 items; each text, 1 to 576 characters, matching `^([\u0021-\u007F]+\u002F)?[\w+=,.@-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budgetsaction-iamactiondefinition.html#cfn-budgets-budgetsaction-iamactiondefinition-roles)
    #[formwork(
        name = "Roles", min_items = 1, max_items = 100,
        items(min_length = 1, max_length = 576, pattern = r"^([\u0021-\u007F]+\u002F)?[\w+=,.@-]+$"),
    )]
    pub roles: Prop<Vec<String>>,
    /// `Users`: a list, 1 to 100 items; each text, 1 to 576 characters, matching `^([\u0021-\u007F]+\u002F)?[\w+=,.@-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budgetsaction-iamactiondefinition.html#cfn-budgets-budgetsaction-iamactiondefinition-users)
    #[formwork(
        name = "Users", min_items = 1, max_items = 100,
        items(min_length = 1, max_length = 576, pattern = r"^([\u0021-\u007F]+\u002F)?[\w+=,.@-]+$"),
    )]
    pub users: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::Budgets::BudgetsAction`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NotificationType {
    /// `ACTUAL`
    #[formwork(name = "ACTUAL")]
    Actual,
    /// `FORECASTED`
    #[formwork(name = "FORECASTED")]
    Forecasted,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct ResourceTag {
    /// `Key`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budgetsaction-resourcetag.html#cfn-budgets-budgetsaction-resourcetag-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budgetsaction-resourcetag.html#cfn-budgets-budgetsaction-resourcetag-value)
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::Budgets::BudgetsAction`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScpActionDefinition {
    /// `PolicyId`, required: text, 10 to 130 characters, matching `^p-[0-9a-zA-Z_]{8,128}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budgetsaction-scpactiondefinition.html#cfn-budgets-budgetsaction-scpactiondefinition-policyid)
    #[formwork(
        name = "PolicyId", required, min_length = 10, max_length = 130,
        pattern = "^p-[0-9a-zA-Z_]{8,128}$",
    )]
    pub policy_id: Prop<String>,
    /// `TargetIds`, required: a list, 1 to 100 items; each text, 12 to 68 characters, matching `^(ou-[0-9a-z]{4,32}-[a-z0-9]{8,32}$)|(\d{12})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budgetsaction-scpactiondefinition.html#cfn-budgets-budgetsaction-scpactiondefinition-targetids)
    #[formwork(
        name = "TargetIds", required, min_items = 1, max_items = 100,
        items(min_length = 12, max_length = 68, pattern = r"^(ou-[0-9a-z]{4,32}-[a-z0-9]{8,32}$)|(\d{12})$"),
    )]
    pub target_ids: Prop<Vec<String>>,
}

/// An object within `AWS::Budgets::BudgetsAction`.
#[derive(Property)]
#[non_exhaustive]
pub struct SsmActionDefinition {
    /// `InstanceIds`, required: a list, 1 to 100 items; each text, 1 to 63 characters, matching `^i-(\w{8}|\w{17})$|^[a-zA-Z]([\w-]{0,61}\w)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budgetsaction-ssmactiondefinition.html#cfn-budgets-budgetsaction-ssmactiondefinition-instanceids)
    #[formwork(
        name = "InstanceIds", required, min_items = 1, max_items = 100,
        items(min_length = 1, max_length = 63, pattern = r"^i-(\w{8}|\w{17})$|^[a-zA-Z]([\w-]{0,61}\w)?$"),
    )]
    pub instance_ids: Prop<Vec<String>>,
    /// `Region`, required: text, 9 to 20 characters, matching `^\w{2,4}-\w+(-\w+)?-\d$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budgetsaction-ssmactiondefinition.html#cfn-budgets-budgetsaction-ssmactiondefinition-region)
    #[formwork(
        name = "Region", required, min_length = 9, max_length = 20,
        pattern = r"^\w{2,4}-\w+(-\w+)?-\d$",
    )]
    pub region: Prop<String>,
    /// `Subtype`, required: `Subtype`. Variants: `StopEc2Instances`, `StopRdsInstances`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budgetsaction-ssmactiondefinition.html#cfn-budgets-budgetsaction-ssmactiondefinition-subtype)
    #[formwork(name = "Subtype", required)]
    pub subtype: Prop<Subtype>,
}

/// An object within `AWS::Budgets::BudgetsAction`.
#[derive(Property)]
#[non_exhaustive]
pub struct Subscriber {
    /// `Address`, required: text, at least 1 character, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budgetsaction-subscriber.html#cfn-budgets-budgetsaction-subscriber-address)
    #[formwork(name = "Address", required, min_length = 1, pattern = r"^(.*[\n\r\t\f\ ]?)*$")]
    pub address: Prop<String>,
    /// `Type`, required: `SubscriberType`. Variants: `Sns`, `Email`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budgetsaction-subscriber.html#cfn-budgets-budgetsaction-subscriber-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<SubscriberType>,
}

/// The listed values of some text within `AWS::Budgets::BudgetsAction`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SubscriberType {
    /// `SNS`
    #[formwork(name = "SNS")]
    Sns,
    /// `EMAIL`
    #[formwork(name = "EMAIL")]
    Email,
}

/// The listed values of some text within `AWS::Budgets::BudgetsAction`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Subtype {
    /// `STOP_EC2_INSTANCES`
    #[formwork(name = "STOP_EC2_INSTANCES")]
    StopEc2Instances,
    /// `STOP_RDS_INSTANCES`
    #[formwork(name = "STOP_RDS_INSTANCES")]
    StopRdsInstances,
}
