// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NovaAct::WorkflowDefinition` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::NovaAct::WorkflowDefinition`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-novaact-workflowdefinition.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NovaAct::WorkflowDefinition", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, identifier("Arn"), physical_name("Name"),
    create_only("Description", "ExportConfig", "Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("nova-act:GetWorkflowDefinition"),
)]
#[non_exhaustive]
pub struct WorkflowDefinition {
    /// `Description`: text, 1 to 4000 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-novaact-workflowdefinition.html#cfn-novaact-workflowdefinition-description)
    #[formwork(name = "Description", min_length = 1, max_length = 4000)]
    pub description: Prop<String>,
    /// `ExportConfig`: `WorkflowExportConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-novaact-workflowdefinition.html#cfn-novaact-workflowdefinition-exportconfig)
    #[formwork(name = "ExportConfig")]
    pub export_config: Prop<WorkflowExportConfig>,
    /// `Name`, required: text, 1 to 40 characters, matching `^[a-zA-Z0-9_-]{1,40}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-novaact-workflowdefinition.html#cfn-novaact-workflowdefinition-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 40, pattern = "^[a-zA-Z0-9_-]{1,40}$")]
    pub name: Prop<String>,
}

/// An object within `AWS::NovaAct::WorkflowDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkflowExportConfig {
    /// `S3BucketName`, required: `BucketName`, 3 to 63 characters, matching `^[a-z0-9][a-z0-9.-]*[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-novaact-workflowdefinition-workflowexportconfig.html#cfn-novaact-workflowdefinition-workflowexportconfig-s3bucketname)
    #[formwork(
        name = "S3BucketName", required, min_length = 3, max_length = 63,
        pattern = "^[a-z0-9][a-z0-9.-]*[a-z0-9]$",
    )]
    pub s3_bucket_name: Prop<accepts::BucketName>,
    /// `S3KeyPrefix`: text, 1 to 100 characters, matching `^[a-zA-Z0-9!\-_.*'()]+(?:/[a-zA-Z0-9!\-_.*'()]+)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-novaact-workflowdefinition-workflowexportconfig.html#cfn-novaact-workflowdefinition-workflowexportconfig-s3keyprefix)
    #[formwork(
        name = "S3KeyPrefix", min_length = 1, max_length = 100,
        pattern = r"^[a-zA-Z0-9!\-_.*'()]+(?:/[a-zA-Z0-9!\-_.*'()]+)*$",
    )]
    pub s3_key_prefix: Prop<String>,
}
