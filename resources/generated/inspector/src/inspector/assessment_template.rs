// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Inspector::AssessmentTemplate` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Inspector::AssessmentTemplate`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspector-assessmenttemplate.html>
#[deprecated = "AWS has shut this service down (2026-05-20)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Inspector::AssessmentTemplate", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"),
    create_only(
        "AssessmentTargetArn", "AssessmentTemplateName", "DurationInSeconds", "RulesPackageArns",
        "UserAttributesForFindings",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-1",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
    ),
    read_permissions("inspector:DescribeAssessmentTemplates"),
)]
#[non_exhaustive]
pub struct AssessmentTemplate {
    /// `AssessmentTargetArn`, required: `InspectorAssessmentTargetArn`, 1 to 300 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspector-assessmenttemplate.html#cfn-inspector-assessmenttemplate-assessmenttargetarn)
    #[formwork(name = "AssessmentTargetArn", required, min_length = 1, max_length = 300)]
    pub assessment_target_arn: Prop<accepts::InspectorAssessmentTargetArn>,
    /// `AssessmentTemplateName`: text, 1 to 140 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspector-assessmenttemplate.html#cfn-inspector-assessmenttemplate-assessmenttemplatename)
    #[formwork(name = "AssessmentTemplateName", min_length = 1, max_length = 140)]
    pub assessment_template_name: Prop<String>,
    /// `DurationInSeconds`, required: an integer, 180 to 86400, in seconds. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspector-assessmenttemplate.html#cfn-inspector-assessmenttemplate-durationinseconds)
    #[formwork(name = "DurationInSeconds", required, min = 180, max = 86400)]
    pub duration_in_seconds: Prop<i64>,
    /// `RulesPackageArns`, required: a list, at most 50 items; each an ARN, 1 to 300 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspector-assessmenttemplate.html#cfn-inspector-assessmenttemplate-rulespackagearns)
    #[formwork(
        name = "RulesPackageArns", required, max_items = 50,
        items(min_length = 1, max_length = 300),
    )]
    pub rules_package_arns: Prop<Vec<AnyArn>>,
    /// `UserAttributesForFindings`: a list, at most 10 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspector-assessmenttemplate.html#cfn-inspector-assessmenttemplate-userattributesforfindings)
    #[formwork(name = "UserAttributesForFindings", max_items = 10)]
    pub user_attributes_for_findings: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}
