// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSM::Association` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Map, Prop, Property, Resource};

/// `AWS::SSM::Association`.
///
/// `Ref` gives its `AssociationId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-association.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSM::Association", reference = kinds::OtherId)]
#[formwork(attributes(
    association_id: kinds::OtherId = "AssociationId",
))]
#[formwork(
    tags = "Tags", identifier("AssociationId"), create_only("InstanceId"),
    write_only("WaitForSuccessTimeoutSeconds"),
    read_permissions(
        "ssm:DescribeAssociation", "ssm:ListTagsForResource", "resource-groups:GetGroupQuery",
        "resource-groups:ListGroups", "resource-groups:ListGroupResources",
    ),
)]
#[non_exhaustive]
pub struct Association {
    /// `ApplyOnlyAtCronInterval`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-association.html#cfn-ssm-association-applyonlyatcroninterval)
    #[formwork(name = "ApplyOnlyAtCronInterval")]
    pub apply_only_at_cron_interval: Prop<bool>,
    /// `AssociationDispatchAssumeRole`: `RoleArn`, 1 to 512 characters, matching `arn:aws(-[^:]+)?:iam::[0-9]{12}:role/.+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-association.html#cfn-ssm-association-associationdispatchassumerole)
    #[formwork(
        name = "AssociationDispatchAssumeRole", min_length = 1, max_length = 512,
        pattern = "arn:aws(-[^:]+)?:iam::[0-9]{12}:role/.+",
    )]
    pub association_dispatch_assume_role: Prop<accepts::RoleArn>,
    /// `AssociationName`: text, matching `^[a-zA-Z0-9_\-.]{3,128}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-association.html#cfn-ssm-association-associationname)
    #[formwork(name = "AssociationName", pattern = r"^[a-zA-Z0-9_\-.]{3,128}$")]
    pub association_name: Prop<String>,
    /// `AutomationTargetParameterName`: text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-association.html#cfn-ssm-association-automationtargetparametername)
    #[formwork(name = "AutomationTargetParameterName", min_length = 1, max_length = 50)]
    pub automation_target_parameter_name: Prop<String>,
    /// `CalendarNames`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-association.html#cfn-ssm-association-calendarnames)
    #[formwork(name = "CalendarNames")]
    pub calendar_names: Prop<Vec<String>>,
    /// `ComplianceSeverity`: `ComplianceSeverity`. Variants: `Critical`, `High`, `Medium`, `Low`, `Unspecified`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-association.html#cfn-ssm-association-complianceseverity)
    #[formwork(name = "ComplianceSeverity")]
    pub compliance_severity: Prop<ComplianceSeverity>,
    /// `DocumentVersion`: text, matching `([$]LATEST|[$]DEFAULT|^[1-9][0-9]*$)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-association.html#cfn-ssm-association-documentversion)
    #[formwork(name = "DocumentVersion", pattern = "([$]LATEST|[$]DEFAULT|^[1-9][0-9]*$)")]
    pub document_version: Prop<String>,
    /// `InstanceId`: text, matching `(^i-(\w{8}|\w{17})$)|(^mi-\w{17}$)`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-association.html#cfn-ssm-association-instanceid)
    #[formwork(name = "InstanceId", pattern = r"(^i-(\w{8}|\w{17})$)|(^mi-\w{17}$)")]
    pub instance_id: Prop<String>,
    /// `MaxConcurrency`: text, 1 to 7 characters, matching `^([1-9][0-9]{0,6}|[1-9][0-9]%|[1-9]%|100%)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-association.html#cfn-ssm-association-maxconcurrency)
    #[formwork(
        name = "MaxConcurrency", min_length = 1, max_length = 7,
        pattern = "^([1-9][0-9]{0,6}|[1-9][0-9]%|[1-9]%|100%)$",
    )]
    pub max_concurrency: Prop<String>,
    /// `MaxErrors`: text, 1 to 7 characters, matching `^([1-9][0-9]{0,6}|[0]|[1-9][0-9]%|[0-9]%|100%)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-association.html#cfn-ssm-association-maxerrors)
    #[formwork(
        name = "MaxErrors", min_length = 1, max_length = 7,
        pattern = "^([1-9][0-9]{0,6}|[0]|[1-9][0-9]%|[0-9]%|100%)$",
    )]
    pub max_errors: Prop<String>,
    /// `Name`, required: text, matching `^[a-zA-Z0-9_\-.:/]{3,200}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-association.html#cfn-ssm-association-name)
    #[formwork(name = "Name", required, pattern = r"^[a-zA-Z0-9_\-.:/]{3,200}$")]
    pub name: Prop<String>,
    /// `OutputLocation`: `InstanceAssociationOutputLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-association.html#cfn-ssm-association-outputlocation)
    #[formwork(name = "OutputLocation")]
    pub output_location: Prop<InstanceAssociationOutputLocation>,
    /// `Parameters`: a map, keys matching `.{1,255}`; each a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-association.html#cfn-ssm-association-parameters)
    #[formwork(name = "Parameters", key_pattern = ".{1,255}")]
    pub parameters: Prop<Map<Vec<String>>>,
    /// `ScheduleExpression`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-association.html#cfn-ssm-association-scheduleexpression)
    #[formwork(name = "ScheduleExpression", min_length = 1, max_length = 256)]
    pub schedule_expression: Prop<String>,
    /// `ScheduleOffset`: an integer, 1 to 6, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-association.html#cfn-ssm-association-scheduleoffset)
    #[formwork(name = "ScheduleOffset", min = 1, max = 6)]
    pub schedule_offset: Prop<i64>,
    /// `SyncCompliance`: `SyncCompliance`. Variants: `Auto`, `Manual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-association.html#cfn-ssm-association-synccompliance)
    #[formwork(name = "SyncCompliance")]
    pub sync_compliance: Prop<SyncCompliance>,
    /// `Tags`: a list, at most 1000 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-association.html#cfn-ssm-association-tags)
    #[formwork(name = "Tags", max_items = 1000)]
    pub tags: Prop<Vec<Tag>>,
    /// `Targets`: a list, at most 5 items; each `Target`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-association.html#cfn-ssm-association-targets)
    #[formwork(name = "Targets", max_items = 5)]
    pub targets: Prop<Vec<Target>>,
    /// `WaitForSuccessTimeoutSeconds`: an integer, 15 to 172800, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-association.html#cfn-ssm-association-waitforsuccesstimeoutseconds)
    #[formwork(name = "WaitForSuccessTimeoutSeconds", min = 15, max = 172800)]
    pub wait_for_success_timeout_seconds: Prop<i64>,
}

/// The listed values of some text within `AWS::SSM::Association`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ComplianceSeverity {
    /// `CRITICAL`
    #[formwork(name = "CRITICAL")]
    Critical,
    /// `HIGH`
    #[formwork(name = "HIGH")]
    High,
    /// `MEDIUM`
    #[formwork(name = "MEDIUM")]
    Medium,
    /// `LOW`
    #[formwork(name = "LOW")]
    Low,
    /// `UNSPECIFIED`
    #[formwork(name = "UNSPECIFIED")]
    Unspecified,
}

/// An object within `AWS::SSM::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceAssociationOutputLocation {
    /// `S3Location`: `S3OutputLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-association-instanceassociationoutputlocation.html#cfn-ssm-association-instanceassociationoutputlocation-s3location)
    #[formwork(name = "S3Location")]
    pub s3_location: Prop<S3OutputLocation>,
}

/// An object within `AWS::SSM::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3OutputLocation {
    /// `OutputS3BucketName`: `BucketName`, 3 to 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-association-s3outputlocation.html#cfn-ssm-association-s3outputlocation-outputs3bucketname)
    #[formwork(name = "OutputS3BucketName", min_length = 3, max_length = 63)]
    pub output_s3_bucket_name: Prop<accepts::BucketName>,
    /// `OutputS3KeyPrefix`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-association-s3outputlocation.html#cfn-ssm-association-s3outputlocation-outputs3keyprefix)
    #[formwork(name = "OutputS3KeyPrefix", max_length = 1024)]
    pub output_s3_key_prefix: Prop<String>,
    /// `OutputS3Region`: text, 3 to 20 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-association-s3outputlocation.html#cfn-ssm-association-s3outputlocation-outputs3region)
    #[formwork(name = "OutputS3Region", min_length = 3, max_length = 20)]
    pub output_s3_region: Prop<String>,
}

/// The listed values of some text within `AWS::SSM::Association`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SyncCompliance {
    /// `AUTO`
    #[formwork(name = "AUTO")]
    Auto,
    /// `MANUAL`
    #[formwork(name = "MANUAL")]
    Manual,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}

/// An object within `AWS::SSM::Association`.
#[derive(Property)]
#[non_exhaustive]
pub struct Target {
    /// `Key`, required: text, 1 to 163 characters, matching `^[\p{L}\p{Z}\p{N}_.:/=+\-@]{1,128}$|resource-groups:Name`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-association-target.html#cfn-ssm-association-target-key)
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 163,
        pattern = r"^[\p{L}\p{Z}\p{N}_.:/=+\-@]{1,128}$|resource-groups:Name",
    )]
    pub key: Prop<String>,
    /// `Values`, required: a list, at most 50 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-association-target.html#cfn-ssm-association-target-values)
    #[formwork(name = "Values", required, max_items = 50)]
    pub values: Prop<Vec<String>>,
}
