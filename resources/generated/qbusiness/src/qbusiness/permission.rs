// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QBusiness::Permission` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::QBusiness::Permission`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-permission.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QBusiness::Permission")]
#[formwork(
    identifier("ApplicationId", "StatementId"), physical_name("ApplicationId", "StatementId"),
    create_only("Actions", "ApplicationId", "Conditions", "Principal", "StatementId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("qbusiness:GetPolicy"),
)]
#[non_exhaustive]
pub struct Permission {
    /// `Actions`, required: a list, 1 to 10 items; each text, matching `^qbusiness:[a-zA-Z]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-permission.html#cfn-qbusiness-permission-actions)
    #[formwork(
        name = "Actions", required, min_items = 1, max_items = 10,
        items(pattern = "^qbusiness:[a-zA-Z]+$"),
    )]
    pub actions: Prop<Vec<String>>,
    /// `ApplicationId`, required: `QBusinessApplicationId`, exactly 36 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9-]{35}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-permission.html#cfn-qbusiness-permission-applicationid)
    #[formwork(
        name = "ApplicationId", required, min_length = 36, max_length = 36,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9-]{35}$",
    )]
    pub application_id: Prop<accepts::QBusinessApplicationId>,
    /// `Conditions`: a list, 1 to 10 items; each `Condition`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-permission.html#cfn-qbusiness-permission-conditions)
    #[formwork(name = "Conditions", min_items = 1, max_items = 10)]
    pub conditions: Prop<Vec<Condition>>,
    /// `Principal`, required: `RoleArn`, 1 to 1284 characters, matching `^arn:aws[a-z\-]*:iam::[0-9]{12}:role/[a-zA-Z0-9_/+=,.@-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-permission.html#cfn-qbusiness-permission-principal)
    #[formwork(
        name = "Principal", required, min_length = 1, max_length = 1284,
        pattern = r"^arn:aws[a-z\-]*:iam::[0-9]{12}:role/[a-zA-Z0-9_/+=,.@-]+$",
    )]
    pub principal: Prop<accepts::RoleArn>,
    /// `StatementId`, required: text, 1 to 100 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-permission.html#cfn-qbusiness-permission-statementid)
    #[formwork(
        name = "StatementId", required, min_length = 1, max_length = 100,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub statement_id: Prop<String>,
}

/// An object within `AWS::QBusiness::Permission`.
#[derive(Property)]
#[non_exhaustive]
pub struct Condition {
    /// `ConditionKey`, required: text, matching `^aws:PrincipalTag/qbusiness-dataaccessor:[a-zA-Z]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-permission-condition.html#cfn-qbusiness-permission-condition-conditionkey)
    #[formwork(
        name = "ConditionKey", required,
        pattern = "^aws:PrincipalTag/qbusiness-dataaccessor:[a-zA-Z]+",
    )]
    pub condition_key: Prop<String>,
    /// `ConditionOperator`, required: `ConditionOperator`. Variants: `StringEquals`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-permission-condition.html#cfn-qbusiness-permission-condition-conditionoperator)
    #[formwork(name = "ConditionOperator", required)]
    pub condition_operator: Prop<ConditionOperator>,
    /// `ConditionValues`, required: a list, exactly 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-permission-condition.html#cfn-qbusiness-permission-condition-conditionvalues)
    #[formwork(name = "ConditionValues", required, min_items = 1, max_items = 1)]
    pub condition_values: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::QBusiness::Permission`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConditionOperator {
    /// `StringEquals`
    #[formwork(name = "StringEquals")]
    StringEquals,
}
