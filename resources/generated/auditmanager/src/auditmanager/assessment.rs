// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AuditManager::Assessment` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::AuditManager::Assessment`.
///
/// `Ref` gives its `AssessmentId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-auditmanager-assessment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AuditManager::Assessment", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    assessment_id: kinds::OtherId = "AssessmentId",
    creation_time: f64 = "CreationTime",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("AssessmentId"), create_only("AwsAccount", "FrameworkId"),
    write_only(
        "AwsAccount/EmailAddress", "AwsAccount/Name", "Delegations/*/AssessmentId",
        "Delegations/*/AssessmentName", "Description", "Name", "Scope/AwsAccounts/*/EmailAddress",
        "Scope/AwsAccounts/*/Name", "Scope/AwsServices",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("auditmanager:GetAssessment", "auditmanager:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Assessment {
    /// `AssessmentReportsDestination`: `AssessmentReportsDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-auditmanager-assessment.html#cfn-auditmanager-assessment-assessmentreportsdestination)
    #[formwork(name = "AssessmentReportsDestination")]
    pub assessment_reports_destination: Prop<AssessmentReportsDestination>,
    /// `AwsAccount`: `AwsAccount`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-auditmanager-assessment.html#cfn-auditmanager-assessment-awsaccount)
    #[formwork(name = "AwsAccount")]
    pub aws_account: Prop<AwsAccount>,
    /// `Delegations`: a list; each `Delegation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-auditmanager-assessment.html#cfn-auditmanager-assessment-delegations)
    #[formwork(name = "Delegations")]
    pub delegations: Prop<Vec<Delegation>>,
    /// `Description`: text, at most 1000 characters, matching `^[\w\W\s\S]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-auditmanager-assessment.html#cfn-auditmanager-assessment-description)
    #[formwork(name = "Description", max_length = 1000, pattern = r"^[\w\W\s\S]*$")]
    pub description: Prop<String>,
    /// `FrameworkId`: `AuditManagerAssessmentFrameworkId`, 32 to 36 characters, matching `^([a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}|.*\S.*)$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-auditmanager-assessment.html#cfn-auditmanager-assessment-frameworkid)
    #[formwork(
        name = "FrameworkId", min_length = 32, max_length = 36,
        pattern = r"^([a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}|.*\S.*)$",
    )]
    pub framework_id: Prop<accepts::AuditManagerAssessmentFrameworkId>,
    /// `Name`: text, 1 to 127 characters, matching `^[a-zA-Z0-9-_\.]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-auditmanager-assessment.html#cfn-auditmanager-assessment-name)
    #[formwork(name = "Name", min_length = 1, max_length = 127, pattern = r"^[a-zA-Z0-9-_\.]+$")]
    pub name: Prop<String>,
    /// `Roles`: a list; each `Role`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-auditmanager-assessment.html#cfn-auditmanager-assessment-roles)
    #[formwork(name = "Roles")]
    pub roles: Prop<Vec<Role>>,
    /// `Scope`: `Scope`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-auditmanager-assessment.html#cfn-auditmanager-assessment-scope)
    #[formwork(name = "Scope")]
    pub scope: Prop<Scope>,
    /// `Status`: `AssessmentStatus`. Variants: `Active`, `Inactive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-auditmanager-assessment.html#cfn-auditmanager-assessment-status)
    #[formwork(name = "Status")]
    pub status: Prop<AssessmentStatus>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-auditmanager-assessment.html#cfn-auditmanager-assessment-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::AuditManager::Assessment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AssessmentReportDestinationType {
    /// `S3`
    #[formwork(name = "S3")]
    S3,
}

/// An object within `AWS::AuditManager::Assessment`.
#[derive(Property)]
#[non_exhaustive]
pub struct AssessmentReportsDestination {
    /// `Destination`: text, 1 to 1024 characters, matching `^(S|s)3:\/\/[a-zA-Z0-9\-\.\(\)\'\*\_\!\=\+\@\:\s\,\?\/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-auditmanager-assessment-assessmentreportsdestination.html#cfn-auditmanager-assessment-assessmentreportsdestination-destination)
    #[formwork(
        name = "Destination", min_length = 1, max_length = 1024,
        pattern = r"^(S|s)3:\/\/[a-zA-Z0-9\-\.\(\)\'\*\_\!\=\+\@\:\s\,\?\/]+$",
    )]
    pub destination: Prop<String>,
    /// `DestinationType`: `AssessmentReportDestinationType`. Variants: `S3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-auditmanager-assessment-assessmentreportsdestination.html#cfn-auditmanager-assessment-assessmentreportsdestination-destinationtype)
    #[formwork(name = "DestinationType")]
    pub destination_type: Prop<AssessmentReportDestinationType>,
}

/// The listed values of some text within `AWS::AuditManager::Assessment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AssessmentStatus {
    /// `ACTIVE`
    #[formwork(name = "ACTIVE")]
    Active,
    /// `INACTIVE`
    #[formwork(name = "INACTIVE")]
    Inactive,
}

/// An object within `AWS::AuditManager::Assessment`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsAccount {
    /// `EmailAddress`: text, 1 to 320 characters, matching `^.*@.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-auditmanager-assessment-awsaccount.html#cfn-auditmanager-assessment-awsaccount-emailaddress)
    #[formwork(name = "EmailAddress", min_length = 1, max_length = 320, pattern = "^.*@.*$")]
    pub email_address: Prop<String>,
    /// `Id`: text, exactly 12 characters, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-auditmanager-assessment-awsaccount.html#cfn-auditmanager-assessment-awsaccount-id)
    #[formwork(name = "Id", min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub id: Prop<String>,
    /// `Name`: text, 1 to 50 characters, matching `^[\u0020-\u007E]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-auditmanager-assessment-awsaccount.html#cfn-auditmanager-assessment-awsaccount-name)
    #[formwork(name = "Name", min_length = 1, max_length = 50, pattern = r"^[\u0020-\u007E]+$")]
    pub name: Prop<String>,
}

/// An object within `AWS::AuditManager::Assessment`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsService {
    /// `ServiceName`: text, 1 to 40 characters, matching `^[a-zA-Z0-9-\s().]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-auditmanager-assessment-awsservice.html#cfn-auditmanager-assessment-awsservice-servicename)
    #[formwork(name = "ServiceName", min_length = 1, max_length = 40, pattern = r"^[a-zA-Z0-9-\s().]+$")]
    pub service_name: Prop<String>,
}

/// An object within `AWS::AuditManager::Assessment`.
#[derive(Property)]
#[non_exhaustive]
pub struct Delegation {
    /// `AssessmentId`: text, exactly 36 characters, matching `^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-auditmanager-assessment-delegation.html#cfn-auditmanager-assessment-delegation-assessmentid)
    #[formwork(
        name = "AssessmentId", min_length = 36, max_length = 36,
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub assessment_id: Prop<String>,
    /// `AssessmentName`: text, 1 to 127 characters, matching `^[a-zA-Z0-9-_\.]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-auditmanager-assessment-delegation.html#cfn-auditmanager-assessment-delegation-assessmentname)
    #[formwork(name = "AssessmentName", min_length = 1, max_length = 127, pattern = r"^[a-zA-Z0-9-_\.]+$")]
    pub assessment_name: Prop<String>,
    /// `Comment`: text, at most 350 characters, matching `^[\w\W\s\S]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-auditmanager-assessment-delegation.html#cfn-auditmanager-assessment-delegation-comment)
    #[formwork(name = "Comment", max_length = 350, pattern = r"^[\w\W\s\S]*$")]
    pub comment: Prop<String>,
    /// `ControlSetId`: text, 1 to 300 characters, matching `^[\w\W\s\S]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-auditmanager-assessment-delegation.html#cfn-auditmanager-assessment-delegation-controlsetid)
    #[formwork(name = "ControlSetId", min_length = 1, max_length = 300, pattern = r"^[\w\W\s\S]*$")]
    pub control_set_id: Prop<String>,
    /// `CreatedBy`: an ARN, 20 to 2048 characters, matching `^arn:.*:*:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-auditmanager-assessment-delegation.html#cfn-auditmanager-assessment-delegation-createdby)
    #[formwork(name = "CreatedBy", min_length = 20, max_length = 2048, pattern = "^arn:.*:*:.*")]
    pub created_by: Prop<AnyArn>,
    /// `CreationTime`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-auditmanager-assessment-delegation.html#cfn-auditmanager-assessment-delegation-creationtime)
    #[formwork(name = "CreationTime")]
    pub creation_time: Prop<f64>,
    /// `Id`: text, exactly 36 characters, matching `^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-auditmanager-assessment-delegation.html#cfn-auditmanager-assessment-delegation-id)
    #[formwork(
        name = "Id", min_length = 36, max_length = 36,
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub id: Prop<String>,
    /// `LastUpdated`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-auditmanager-assessment-delegation.html#cfn-auditmanager-assessment-delegation-lastupdated)
    #[formwork(name = "LastUpdated")]
    pub last_updated: Prop<f64>,
    /// `RoleArn`: `RoleArn`, 20 to 2048 characters, matching `^arn:.*:iam:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-auditmanager-assessment-delegation.html#cfn-auditmanager-assessment-delegation-rolearn)
    #[formwork(name = "RoleArn", min_length = 20, max_length = 2048, pattern = "^arn:.*:iam:.*")]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `RoleType`: `RoleType`. Variants: `ProcessOwner`, `ResourceOwner`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-auditmanager-assessment-delegation.html#cfn-auditmanager-assessment-delegation-roletype)
    #[formwork(name = "RoleType")]
    pub role_type: Prop<RoleType>,
    /// `Status`: `DelegationStatus`. Variants: `InProgress`, `UnderReview`, `Complete`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-auditmanager-assessment-delegation.html#cfn-auditmanager-assessment-delegation-status)
    #[formwork(name = "Status")]
    pub status: Prop<DelegationStatus>,
}

/// The listed values of some text within `AWS::AuditManager::Assessment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DelegationStatus {
    /// `IN_PROGRESS`
    #[formwork(name = "IN_PROGRESS")]
    InProgress,
    /// `UNDER_REVIEW`
    #[formwork(name = "UNDER_REVIEW")]
    UnderReview,
    /// `COMPLETE`
    #[formwork(name = "COMPLETE")]
    Complete,
}

/// An object within `AWS::AuditManager::Assessment`.
#[derive(Property)]
#[non_exhaustive]
pub struct Role {
    /// `RoleArn`: `RoleArn`, 20 to 2048 characters, matching `^arn:.*:iam:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-auditmanager-assessment-role.html#cfn-auditmanager-assessment-role-rolearn)
    #[formwork(name = "RoleArn", min_length = 20, max_length = 2048, pattern = "^arn:.*:iam:.*")]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `RoleType`: `RoleType`. Variants: `ProcessOwner`, `ResourceOwner`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-auditmanager-assessment-role.html#cfn-auditmanager-assessment-role-roletype)
    #[formwork(name = "RoleType")]
    pub role_type: Prop<RoleType>,
}

/// The listed values of some text within `AWS::AuditManager::Assessment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RoleType {
    /// `PROCESS_OWNER`
    #[formwork(name = "PROCESS_OWNER")]
    ProcessOwner,
    /// `RESOURCE_OWNER`
    #[formwork(name = "RESOURCE_OWNER")]
    ResourceOwner,
}

/// An object within `AWS::AuditManager::Assessment`.
#[derive(Property)]
#[non_exhaustive]
pub struct Scope {
    /// `AwsAccounts`: a list, 1 to 200 items; each `AwsAccount`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-auditmanager-assessment-scope.html#cfn-auditmanager-assessment-scope-awsaccounts)
    #[formwork(name = "AwsAccounts", min_items = 1, max_items = 200)]
    pub aws_accounts: Prop<Vec<AwsAccount>>,
    /// `AwsServices`: a list; each `AwsService`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-auditmanager-assessment-scope.html#cfn-auditmanager-assessment-scope-awsservices)
    #[formwork(name = "AwsServices")]
    pub aws_services: Prop<Vec<AwsService>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
