// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3ObjectLambda::AccessPointPolicy` and its property types.

use formwork::{Json, Prop, Resource};

/// `AWS::S3ObjectLambda::AccessPointPolicy`.
///
/// `Ref` gives its `ObjectLambdaAccessPoint`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3objectlambda-accesspointpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3ObjectLambda::AccessPointPolicy")]
#[formwork(attributes(
    object_lambda_access_point: String = Ref,
))]
#[formwork(
    identifier("ObjectLambdaAccessPoint"), physical_name("ObjectLambdaAccessPoint"),
    create_only("ObjectLambdaAccessPoint"),
    read_permissions("s3:GetAccessPointPolicyForObjectLambda"),
)]
#[non_exhaustive]
pub struct AccessPointPolicy {
    /// `ObjectLambdaAccessPoint`, required: text, 3 to 45 characters, matching `^[a-z0-9]([a-z0-9\-]*[a-z0-9])?$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3objectlambda-accesspointpolicy.html#cfn-s3objectlambda-accesspointpolicy-objectlambdaaccesspoint)
    #[formwork(
        name = "ObjectLambdaAccessPoint", required, min_length = 3, max_length = 45,
        pattern = r"^[a-z0-9]([a-z0-9\-]*[a-z0-9])?$",
    )]
    pub object_lambda_access_point: Prop<String>,
    /// `PolicyDocument`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3objectlambda-accesspointpolicy.html#cfn-s3objectlambda-accesspointpolicy-policydocument)
    #[formwork(name = "PolicyDocument", required)]
    pub policy_document: Prop<Json>,
}
