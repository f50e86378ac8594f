// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Comprehend::EntityRecognizerEndpoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::document_classifier::Tag;
pub use super::document_classifier::TagBuilder;

/// `AWS::Comprehend::EntityRecognizerEndpoint`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-entityrecognizerendpoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Comprehend::EntityRecognizerEndpoint", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_time: String = "CreationTime",
    current_inference_units: i64 = "CurrentInferenceUnits",
    endpoint_status: String = "EndpointStatus",
    last_modified_time: String = "LastModifiedTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("EndpointName"),
    create_only("EndpointName", "FlywheelArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("comprehend:DescribeEndpoint", "comprehend:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct EntityRecognizerEndpoint {
    /// `DataAccessRoleArn`: `RoleArn`, 20 to 2048 characters, matching `^arn:aws(-[^:]+)?:iam::[0-9]{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-entityrecognizerendpoint.html#cfn-comprehend-entityrecognizerendpoint-dataaccessrolearn)
    #[formwork(
        name = "DataAccessRoleArn", min_length = 20, max_length = 2048,
        pattern = "^arn:aws(-[^:]+)?:iam::[0-9]{12}:role/.+$",
    )]
    pub data_access_role_arn: Prop<accepts::RoleArn>,
    /// `DesiredInferenceUnits`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-entityrecognizerendpoint.html#cfn-comprehend-entityrecognizerendpoint-desiredinferenceunits)
    #[formwork(name = "DesiredInferenceUnits", required, min = 1)]
    pub desired_inference_units: Prop<i64>,
    /// `EndpointName`, required: text, 1 to 40 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-entityrecognizerendpoint.html#cfn-comprehend-entityrecognizerendpoint-endpointname)
    #[formwork(
        name = "EndpointName", required, min_length = 1, max_length = 40,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub endpoint_name: Prop<String>,
    /// `FlywheelArn`: `ComprehendFlywheelArn`, at most 256 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-entityrecognizerendpoint.html#cfn-comprehend-entityrecognizerendpoint-flywheelarn)
    #[formwork(
        name = "FlywheelArn", max_length = 256,
        pattern = "^arn:aws(-[^:]+)?:comprehend:[a-zA-Z0-9-]*:[0-9]{12}:flywheel/[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub flywheel_arn: Prop<accepts::ComprehendFlywheelArn>,
    /// `ModelArn`: `ComprehendEntityRecognizerArn`, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-entityrecognizerendpoint.html#cfn-comprehend-entityrecognizerendpoint-modelarn)
    #[formwork(
        name = "ModelArn", max_length = 256,
        pattern = "^arn:aws(-[^:]+)?:comprehend:[a-zA-Z0-9-]*:[0-9]{12}:entity-recognizer/[a-zA-Z0-9](-*[a-zA-Z0-9])*(/version/[a-zA-Z0-9](-*[a-zA-Z0-9])*)?$",
    )]
    pub model_arn: Prop<accepts::ComprehendEntityRecognizerArn>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-entityrecognizerendpoint.html#cfn-comprehend-entityrecognizerendpoint-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
