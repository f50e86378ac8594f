// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ResilienceHub::App` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::ResilienceHub::App`.
///
/// `Ref` gives its `AppArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehub-app.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ResilienceHub::App", reference = kinds::OtherArn)]
#[formwork(attributes(
    app_arn: kinds::OtherArn = "AppArn",
    drift_status: String = "DriftStatus",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("AppArn"), create_only("Name"),
    absent_from(
        "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
    ),
    read_permissions(
        "resiliencehub:DescribeApp", "resiliencehub:DescribeAppVersionTemplate",
        "resiliencehub:ListAppVersionResourceMappings", "resiliencehub:ListTagsForResource",
        "resiliencehub:ListAppVersions",
    ),
)]
#[non_exhaustive]
pub struct App {
    /// `AppAssessmentSchedule`: `AppAssessmentSchedule`. Variants: `Disabled`, `Daily`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehub-app.html#cfn-resiliencehub-app-appassessmentschedule)
    #[formwork(name = "AppAssessmentSchedule")]
    pub app_assessment_schedule: Prop<AppAssessmentSchedule>,
    /// `AppTemplateBody`, required: text, at most 409600 characters, matching `^[\w\s:,-\.'\/{}\[\]:"]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehub-app.html#cfn-resiliencehub-app-apptemplatebody)
    #[formwork(
        name = "AppTemplateBody", required, max_length = 409600,
        pattern = "^[\\w\\s:,-\\.'\\/{}\\[\\]:\"]+$",
    )]
    pub app_template_body: Prop<String>,
    /// `Description`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehub-app.html#cfn-resiliencehub-app-description)
    #[formwork(name = "Description", max_length = 500)]
    pub description: Prop<String>,
    /// `EventSubscriptions`: a list, at most 10 items; each `EventSubscription`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehub-app.html#cfn-resiliencehub-app-eventsubscriptions)
    #[formwork(name = "EventSubscriptions", max_items = 10)]
    pub event_subscriptions: Prop<Vec<EventSubscription>>,
    /// `Name`, required: text, matching `^[A-Za-z0-9][A-Za-z0-9_\-]{1,59}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehub-app.html#cfn-resiliencehub-app-name)
    #[formwork(name = "Name", required, pattern = r"^[A-Za-z0-9][A-Za-z0-9_\-]{1,59}$")]
    pub name: Prop<String>,
    /// `PermissionModel`: `PermissionModel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehub-app.html#cfn-resiliencehub-app-permissionmodel)
    #[formwork(name = "PermissionModel")]
    pub permission_model: Prop<PermissionModel>,
    /// `ResiliencyPolicyArn`: `ResilienceHubResiliencyPolicyArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehub-app.html#cfn-resiliencehub-app-resiliencypolicyarn)
    #[formwork(
        name = "ResiliencyPolicyArn",
        pattern = r"^arn:(aws|aws-cn|aws-iso|aws-iso-[a-z]{1}|aws-us-gov|aws[a-z\-]*):[A-Za-z0-9][A-Za-z0-9_/.-]{0,62}:([a-z]{2}-((iso[a-z]{0,1}-)|(gov-)){0,1}[a-z]+-[0-9]):[0-9]{12}:[A-Za-z0-9][A-Za-z0-9:_/+=,@.-]{0,1023}$",
    )]
    pub resiliency_policy_arn: Prop<accepts::ResilienceHubResiliencyPolicyArn>,
    /// `ResourceMappings`, required: a list; each `ResourceMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehub-app.html#cfn-resiliencehub-app-resourcemappings)
    #[formwork(name = "ResourceMappings", required)]
    pub resource_mappings: Prop<Vec<ResourceMapping>>,
    /// `Tags`: a map, keys matching `.{1,128}`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehub-app.html#cfn-resiliencehub-app-tags)
    #[formwork(name = "Tags", key_pattern = ".{1,128}", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
}

/// The listed values of some text within `AWS::ResilienceHub::App`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AppAssessmentSchedule {
    /// `Disabled`
    #[formwork(name = "Disabled")]
    Disabled,
    /// `Daily`
    #[formwork(name = "Daily")]
    Daily,
}

/// An object within `AWS::ResilienceHub::App`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventSubscription {
    /// `EventType`, required: `EventType`. Variants: `ScheduledAssessmentFailure`, `DriftDetected`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resiliencehub-app-eventsubscription.html#cfn-resiliencehub-app-eventsubscription-eventtype)
    #[formwork(name = "EventType", required)]
    pub event_type: Prop<EventType>,
    /// `Name`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resiliencehub-app-eventsubscription.html#cfn-resiliencehub-app-eventsubscription-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256)]
    pub name: Prop<String>,
    /// `SnsTopicArn`: `TopicArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resiliencehub-app-eventsubscription.html#cfn-resiliencehub-app-eventsubscription-snstopicarn)
    #[formwork(
        name = "SnsTopicArn",
        pattern = r"^arn:(aws|aws-cn|aws-iso|aws-iso-[a-z]{1}|aws-us-gov|aws[a-z\-]*):[A-Za-z0-9][A-Za-z0-9_/.-]{0,62}:([a-z]{2}-((iso[a-z]{0,1}-)|(gov-)){0,1}[a-z]+-[0-9]):[0-9]{12}:[A-Za-z0-9/][A-Za-z0-9:_/+.-]{0,1023}$",
    )]
    pub sns_topic_arn: Prop<accepts::TopicArn>,
}

/// The listed values of some text within `AWS::ResilienceHub::App`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EventType {
    /// `ScheduledAssessmentFailure`
    #[formwork(name = "ScheduledAssessmentFailure")]
    ScheduledAssessmentFailure,
    /// `DriftDetected`
    #[formwork(name = "DriftDetected")]
    DriftDetected,
}

/// An object within `AWS::ResilienceHub::App`.
#[derive(Property)]
#[non_exhaustive]
pub struct PermissionModel {
    /// `CrossAccountRoleArns`: a list, at most 10 items; each `RoleArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resiliencehub-app-permissionmodel.html#cfn-resiliencehub-app-permissionmodel-crossaccountrolearns)
    #[formwork(
        name = "CrossAccountRoleArns", max_items = 10,
        items(pattern = r"arn:(aws|aws-cn|aws-iso|aws-iso-[a-z]{1}|aws-us-gov|aws[a-z\-]*):iam::[0-9]{12}:role\/(([\u0021-\u007E]+\u002F){1,511})?[A-Za-z0-9+=,.@_/-]{1,64}$"),
    )]
    pub cross_account_role_arns: Prop<Vec<accepts::RoleArn>>,
    /// `InvokerRoleName`: text, matching `((\u002F[\u0021-\u007E]+\u002F){1,511})?[A-Za-z0-9+=,.@_/-]{1,64}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resiliencehub-app-permissionmodel.html#cfn-resiliencehub-app-permissionmodel-invokerrolename)
    #[formwork(
        name = "InvokerRoleName",
        pattern = r"((\u002F[\u0021-\u007E]+\u002F){1,511})?[A-Za-z0-9+=,.@_/-]{1,64}",
    )]
    pub invoker_role_name: Prop<String>,
    /// `Type`, required: `PermissionModelType`. Variants: `LegacyIamUser`, `RoleBased`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resiliencehub-app-permissionmodel.html#cfn-resiliencehub-app-permissionmodel-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<PermissionModelType>,
}

/// The listed values of some text within `AWS::ResilienceHub::App`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PermissionModelType {
    /// `LegacyIAMUser`
    #[formwork(name = "LegacyIAMUser")]
    LegacyIamUser,
    /// `RoleBased`
    #[formwork(name = "RoleBased")]
    RoleBased,
}

/// An object within `AWS::ResilienceHub::App`.
#[derive(Property)]
#[non_exhaustive]
pub struct PhysicalResourceId {
    /// `AwsAccountId`: `AccountId`, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resiliencehub-app-physicalresourceid.html#cfn-resiliencehub-app-physicalresourceid-awsaccountid)
    #[formwork(name = "AwsAccountId", pattern = "^[0-9]{12}$")]
    pub aws_account_id: Prop<accepts::AccountId>,
    /// `AwsRegion`: text, matching `^[a-z]{2}-((iso[a-z]{0,1}-)|(gov-)){0,1}[a-z]+-[0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resiliencehub-app-physicalresourceid.html#cfn-resiliencehub-app-physicalresourceid-awsregion)
    #[formwork(name = "AwsRegion", pattern = "^[a-z]{2}-((iso[a-z]{0,1}-)|(gov-)){0,1}[a-z]+-[0-9]$")]
    pub aws_region: Prop<String>,
    /// `Identifier`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resiliencehub-app-physicalresourceid.html#cfn-resiliencehub-app-physicalresourceid-identifier)
    #[formwork(name = "Identifier", required, min_length = 1, max_length = 255)]
    pub identifier: Prop<String>,
    /// `Type`, required: text, matching `Arn|Native`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resiliencehub-app-physicalresourceid.html#cfn-resiliencehub-app-physicalresourceid-type)
    #[formwork(name = "Type", required, pattern = "Arn|Native")]
    pub r#type: Prop<String>,
}

/// An object within `AWS::ResilienceHub::App`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceMapping {
    /// `EksSourceName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resiliencehub-app-resourcemapping.html#cfn-resiliencehub-app-resourcemapping-ekssourcename)
    #[formwork(name = "EksSourceName", min_length = 1, max_length = 255)]
    pub eks_source_name: Prop<String>,
    /// `LogicalStackName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resiliencehub-app-resourcemapping.html#cfn-resiliencehub-app-resourcemapping-logicalstackname)
    #[formwork(name = "LogicalStackName", min_length = 1, max_length = 255)]
    pub logical_stack_name: Prop<String>,
    /// `MappingType`, required: text, matching `CfnStack|Resource|Terraform|EKS`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resiliencehub-app-resourcemapping.html#cfn-resiliencehub-app-resourcemapping-mappingtype)
    #[formwork(name = "MappingType", required, pattern = "CfnStack|Resource|Terraform|EKS")]
    pub mapping_type: Prop<String>,
    /// `PhysicalResourceId`, required: `PhysicalResourceId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resiliencehub-app-resourcemapping.html#cfn-resiliencehub-app-resourcemapping-physicalresourceid)
    #[formwork(name = "PhysicalResourceId", required)]
    pub physical_resource_id: Prop<PhysicalResourceId>,
    /// `ResourceName`: text, matching `^[A-Za-z0-9][A-Za-z0-9_\-]{1,59}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resiliencehub-app-resourcemapping.html#cfn-resiliencehub-app-resourcemapping-resourcename)
    #[formwork(name = "ResourceName", pattern = r"^[A-Za-z0-9][A-Za-z0-9_\-]{1,59}$")]
    pub resource_name: Prop<String>,
    /// `TerraformSourceName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resiliencehub-app-resourcemapping.html#cfn-resiliencehub-app-resourcemapping-terraformsourcename)
    #[formwork(name = "TerraformSourceName", min_length = 1, max_length = 255)]
    pub terraform_source_name: Prop<String>,
}
