// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MWAAServerless::Workflow` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource};

/// `AWS::MWAAServerless::Workflow`.
///
/// `Ref` gives its `WorkflowArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaaserverless-workflow.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MWAAServerless::Workflow", reference = kinds::OtherArn)]
#[formwork(attributes(
    code_snapshotted_at: String = "CodeSnapshottedAt",
    created_at: String = "CreatedAt",
    modified_at: String = "ModifiedAt",
    schedule_configuration: Json = "ScheduleConfiguration",
    workflow_arn: kinds::OtherArn = "WorkflowArn",
    workflow_status: String = "WorkflowStatus",
    workflow_version: String = "WorkflowVersion",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("WorkflowArn"), physical_name("Name"),
    create_only("EncryptionConfiguration", "Name"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1"),
    read_permissions(
        "airflow-serverless:GetWorkflow", "airflow-serverless:ListTagsForResource", "kms:Decrypt",
    ),
)]
#[non_exhaustive]
pub struct Workflow {
    /// `Code`: `Code`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaaserverless-workflow.html#cfn-mwaaserverless-workflow-code)
    #[formwork(name = "Code")]
    pub code: Prop<Code>,
    /// `DefinitionS3Location`, required: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaaserverless-workflow.html#cfn-mwaaserverless-workflow-definitions3location)
    #[formwork(name = "DefinitionS3Location", required)]
    pub definition_s3_location: Prop<S3Location>,
    /// `Description`: text, 1 to 1024 characters, matching `^.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaaserverless-workflow.html#cfn-mwaaserverless-workflow-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024, pattern = "^.+$")]
    pub description: Prop<String>,
    /// `EncryptionConfiguration`: `EncryptionConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaaserverless-workflow.html#cfn-mwaaserverless-workflow-encryptionconfiguration)
    #[formwork(name = "EncryptionConfiguration")]
    pub encryption_configuration: Prop<EncryptionConfiguration>,
    /// `Environment`: `Environment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaaserverless-workflow.html#cfn-mwaaserverless-workflow-environment)
    #[formwork(name = "Environment")]
    pub environment: Prop<Environment>,
    /// `LoggingConfiguration`: `LoggingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaaserverless-workflow.html#cfn-mwaaserverless-workflow-loggingconfiguration)
    #[formwork(name = "LoggingConfiguration")]
    pub logging_configuration: Prop<LoggingConfiguration>,
    /// `Name`: text, 1 to 255 characters, matching `^[a-zA-Z0-9]+[a-zA-Z0-9\.\-_]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaaserverless-workflow.html#cfn-mwaaserverless-workflow-name)
    #[formwork(
        name = "Name", min_length = 1, max_length = 255,
        pattern = r"^[a-zA-Z0-9]+[a-zA-Z0-9\.\-_]*$",
    )]
    pub name: Prop<String>,
    /// `NetworkConfiguration`: `NetworkConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaaserverless-workflow.html#cfn-mwaaserverless-workflow-networkconfiguration)
    #[formwork(name = "NetworkConfiguration")]
    pub network_configuration: Prop<NetworkConfiguration>,
    /// `RoleArn`, required: `RoleArn`, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaaserverless-workflow.html#cfn-mwaaserverless-workflow-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 1, max_length = 2048,
        pattern = r"^arn:(?:aws(?:-(?:cn|us-gov|iso|iso-b|iso-e|iso-f))?|aws[a-z\-]*):iam::[0-9]{12}:role(/[a-zA-Z0-9+=,.@_-]{1,512})*?/[a-zA-Z0-9+=,.@_-]{1,64}$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a map, at most 50 items, keys matching `^[\w\d+\-\.\:/@]{1,128}$`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaaserverless-workflow.html#cfn-mwaaserverless-workflow-tags)
    #[formwork(
        name = "Tags", max_items = 50, key_pattern = r"^[\w\d+\-\.\:/@]{1,128}$",
        items(max_length = 256),
    )]
    pub tags: Prop<Map<String>>,
    /// `TriggerMode`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaaserverless-workflow.html#cfn-mwaaserverless-workflow-triggermode)
    #[formwork(name = "TriggerMode", min_length = 1, max_length = 255)]
    pub trigger_mode: Prop<String>,
}

/// An object within `AWS::MWAAServerless::Workflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct Code {
    /// `S3Location`: `CodeS3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mwaaserverless-workflow-code.html#cfn-mwaaserverless-workflow-code-s3location)
    #[formwork(name = "S3Location")]
    pub s3_location: Prop<CodeS3Location>,
}

/// An object within `AWS::MWAAServerless::Workflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct CodeS3Location {
    /// `Bucket`, required: text, 3 to 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mwaaserverless-workflow-codes3location.html#cfn-mwaaserverless-workflow-codes3location-bucket)
    #[formwork(name = "Bucket", required, min_length = 3, max_length = 63)]
    pub bucket: Prop<String>,
    /// `ObjectKey`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mwaaserverless-workflow-codes3location.html#cfn-mwaaserverless-workflow-codes3location-objectkey)
    #[formwork(name = "ObjectKey", required, min_length = 1, max_length = 1024)]
    pub object_key: Prop<String>,
    /// `VersionId`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mwaaserverless-workflow-codes3location.html#cfn-mwaaserverless-workflow-codes3location-versionid)
    #[formwork(name = "VersionId", min_length = 1, max_length = 1024)]
    pub version_id: Prop<String>,
}

/// An object within `AWS::MWAAServerless::Workflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfiguration {
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mwaaserverless-workflow-encryptionconfiguration.html#cfn-mwaaserverless-workflow-encryptionconfiguration-kmskeyid)
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `Type`, required: `EncryptionConfigurationType`. Variants: `AwsManagedKey`, `CustomerManagedKey`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mwaaserverless-workflow-encryptionconfiguration.html#cfn-mwaaserverless-workflow-encryptionconfiguration-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<EncryptionConfigurationType>,
}

/// The listed values of some text within `AWS::MWAAServerless::Workflow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptionConfigurationType {
    /// `AWS_MANAGED_KEY`
    #[formwork(name = "AWS_MANAGED_KEY")]
    AwsManagedKey,
    /// `CUSTOMER_MANAGED_KEY`
    #[formwork(name = "CUSTOMER_MANAGED_KEY")]
    CustomerManagedKey,
}

/// An object within `AWS::MWAAServerless::Workflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct Environment {
    /// `Variables`, required: a map, 1 to 50 items, keys matching `^[a-zA-Z][a-zA-Z0-9_]{0,127}$`; each text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mwaaserverless-workflow-environment.html#cfn-mwaaserverless-workflow-environment-variables)
    #[formwork(
        name = "Variables", required, min_items = 1, max_items = 50,
        key_pattern = "^[a-zA-Z][a-zA-Z0-9_]{0,127}$", items(max_length = 255),
    )]
    pub variables: Prop<Map<String>>,
}

/// An object within `AWS::MWAAServerless::Workflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoggingConfiguration {
    /// `LogGroupName`, required: `LogGroupName`, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mwaaserverless-workflow-loggingconfiguration.html#cfn-mwaaserverless-workflow-loggingconfiguration-loggroupname)
    #[formwork(name = "LogGroupName", required, min_length = 1)]
    pub log_group_name: Prop<accepts::LogGroupName>,
}

/// An object within `AWS::MWAAServerless::Workflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct NetworkConfiguration {
    /// `SecurityGroupIds`: a list; each `SecurityGroupId`, 1 to 255 characters, matching `^sg-[a-z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mwaaserverless-workflow-networkconfiguration.html#cfn-mwaaserverless-workflow-networkconfiguration-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds",
        items(min_length = 1, max_length = 255, pattern = "^sg-[a-z0-9]*$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`: a list; each `SubnetId`, 1 to 255 characters, matching `^subnet-[a-z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mwaaserverless-workflow-networkconfiguration.html#cfn-mwaaserverless-workflow-networkconfiguration-subnetids)
    #[formwork(name = "SubnetIds", items(min_length = 1, max_length = 255, pattern = "^subnet-[a-z0-9]*$"))]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
}

/// An object within `AWS::MWAAServerless::Workflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Location {
    /// `Bucket`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mwaaserverless-workflow-s3location.html#cfn-mwaaserverless-workflow-s3location-bucket)
    #[formwork(name = "Bucket", required, min_length = 1)]
    pub bucket: Prop<String>,
    /// `ObjectKey`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mwaaserverless-workflow-s3location.html#cfn-mwaaserverless-workflow-s3location-objectkey)
    #[formwork(name = "ObjectKey", required, min_length = 1)]
    pub object_key: Prop<String>,
    /// `VersionId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mwaaserverless-workflow-s3location.html#cfn-mwaaserverless-workflow-s3location-versionid)
    #[formwork(name = "VersionId")]
    pub version_id: Prop<String>,
}
