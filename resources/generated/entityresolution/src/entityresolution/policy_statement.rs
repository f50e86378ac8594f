// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EntityResolution::PolicyStatement` and its property types.

use formwork::{AnyArn, Enum, Prop, Resource};

/// `AWS::EntityResolution::PolicyStatement`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-policystatement.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EntityResolution::PolicyStatement")]
#[formwork(
    identifier("Arn", "StatementId"), physical_name("Arn", "StatementId"),
    create_only("Arn", "StatementId"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("entityresolution:GetPolicy"),
)]
#[non_exhaustive]
pub struct PolicyStatement {
    /// `Action`: a list, at least 1 item; each text, 3 to 64 characters, matching `^(entityresolution:[a-zA-Z0-9]+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-policystatement.html#cfn-entityresolution-policystatement-action)
    #[formwork(
        name = "Action", min_items = 1,
        items(min_length = 3, max_length = 64, pattern = "^(entityresolution:[a-zA-Z0-9]+)$"),
    )]
    pub action: Prop<Vec<String>>,
    /// `Arn`, required: an ARN, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-policystatement.html#cfn-entityresolution-policystatement-arn)
    #[formwork(
        name = "Arn", required,
        pattern = r"^arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):entityresolution:[a-z]{2}-[a-z]{1,10}-[0-9]:[0-9]{12}:((schemamapping|matchingworkflow|idmappingworkflow|idnamespace)/[a-zA-Z_0-9-]{1,255})$",
    )]
    pub arn: Prop<AnyArn>,
    /// `Condition`: text, 1 to 40960 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-policystatement.html#cfn-entityresolution-policystatement-condition)
    #[formwork(name = "Condition", min_length = 1, max_length = 40960)]
    pub condition: Prop<String>,
    /// `Effect`: `StatementEffect`. Variants: `Allow`, `Deny`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-policystatement.html#cfn-entityresolution-policystatement-effect)
    #[formwork(name = "Effect")]
    pub effect: Prop<StatementEffect>,
    /// `Principal`: a list, at least 1 item; each text, 12 to 64 characters, matching `^(\\d{12})|([a-z0-9\\.]+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-policystatement.html#cfn-entityresolution-policystatement-principal)
    #[formwork(
        name = "Principal", min_items = 1,
        items(min_length = 12, max_length = 64, pattern = r"^(\\d{12})|([a-z0-9\\.]+)$"),
    )]
    pub principal: Prop<Vec<String>>,
    /// `StatementId`, required: text, 1 to 64 characters, matching `^[0-9A-Za-z]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-policystatement.html#cfn-entityresolution-policystatement-statementid)
    #[formwork(name = "StatementId", required, min_length = 1, max_length = 64, pattern = "^[0-9A-Za-z]+$")]
    pub statement_id: Prop<String>,
}

/// The listed values of some text within `AWS::EntityResolution::PolicyStatement`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StatementEffect {
    /// `Allow`
    #[formwork(name = "Allow")]
    Allow,
    /// `Deny`
    #[formwork(name = "Deny")]
    Deny,
}
