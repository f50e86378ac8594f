// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AuditManager::AssessmentFramework` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::AuditManager::AssessmentFramework`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-auditmanager-assessmentframework.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AuditManager::AssessmentFramework", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    created_by: String = "CreatedBy",
    framework_id: kinds::AuditManagerAssessmentFrameworkId = "FrameworkId",
    last_updated_at: String = "LastUpdatedAt",
    last_updated_by: String = "LastUpdatedBy",
    r#type: String = "Type",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::AuditManagerAssessmentFrameworkId = "FrameworkId",
    accepts::AuditManagerAssessmentFrameworkId = "FrameworkId",
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("auditmanager:GetAssessmentFramework"),
)]
#[non_exhaustive]
pub struct AssessmentFramework {
    /// `ComplianceType`: text, at most 100 characters, matching `^[\w\W\s\S]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-auditmanager-assessmentframework.html#cfn-auditmanager-assessmentframework-compliancetype)
    #[formwork(name = "ComplianceType", max_length = 100, pattern = r"^[\w\W\s\S]*$")]
    pub compliance_type: Prop<String>,
    /// `ControlSets`, required: a list, at least 1 item; each `ControlSet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-auditmanager-assessmentframework.html#cfn-auditmanager-assessmentframework-controlsets)
    #[formwork(name = "ControlSets", required, min_items = 1)]
    pub control_sets: Prop<Vec<ControlSet>>,
    /// `Description`: text, 1 to 1000 characters, matching `^[\w\W\s\S]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-auditmanager-assessmentframework.html#cfn-auditmanager-assessmentframework-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1000, pattern = r"^[\w\W\s\S]*$")]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 300 characters, matching `^[^\\]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-auditmanager-assessmentframework.html#cfn-auditmanager-assessmentframework-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 300, pattern = r"^[^\\]*$")]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-auditmanager-assessmentframework.html#cfn-auditmanager-assessmentframework-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::AuditManager::AssessmentFramework`.
#[derive(Property)]
#[non_exhaustive]
pub struct ControlSet {
    /// `Controls`, required: a list, at least 1 item; each `ControlSetControl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-auditmanager-assessmentframework-controlset.html#cfn-auditmanager-assessmentframework-controlset-controls)
    #[formwork(name = "Controls", required, min_items = 1)]
    pub controls: Prop<Vec<ControlSetControl>>,
    /// `Name`, required: text, 1 to 300 characters, matching `^[^\\_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-auditmanager-assessmentframework-controlset.html#cfn-auditmanager-assessmentframework-controlset-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 300, pattern = r"^[^\\_]*$")]
    pub name: Prop<String>,
}

/// An object within `AWS::AuditManager::AssessmentFramework`.
#[derive(Property)]
#[non_exhaustive]
pub struct ControlSetControl {
    /// `Id`, required: text, exactly 36 characters, matching `^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-auditmanager-assessmentframework-controlsetcontrol.html#cfn-auditmanager-assessmentframework-controlsetcontrol-id)
    #[formwork(
        name = "Id", required, min_length = 36, max_length = 36,
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub id: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?!aws:)[a-zA-Z+-=._:/]+$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = "^(?!aws:)[a-zA-Z+-=._:/]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
