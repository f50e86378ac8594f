// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::EndpointPolicy` and its property types.

use crate::accepts;
use formwork::{Json, Prop, Resource};

/// `AWS::SageMaker::EndpointPolicy`.
///
/// `Ref` gives its `EndpointArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-endpointpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::EndpointPolicy")]
#[formwork(attributes(
    endpoint_arn: String = Ref,
    endpoint_name: String = "EndpointName",
))]
#[formwork(
    identifier("EndpointArn"), physical_name("EndpointArn"), create_only("EndpointArn"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("sagemaker:GetEndpointPolicy"),
)]
#[non_exhaustive]
pub struct EndpointPolicy {
    /// `EndpointArn`, required: `SageMakerEndpointArn`, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:endpoint/`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-endpointpolicy.html#cfn-sagemaker-endpointpolicy-endpointarn)
    #[formwork(
        name = "EndpointArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:endpoint/",
    )]
    pub endpoint_arn: Prop<accepts::SageMakerEndpointArn>,
    /// `PolicyDocument`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-endpointpolicy.html#cfn-sagemaker-endpointpolicy-policydocument)
    #[formwork(name = "PolicyDocument", required)]
    pub policy_document: Prop<Json>,
}
