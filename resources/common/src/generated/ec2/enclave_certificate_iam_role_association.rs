// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::EnclaveCertificateIamRoleAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::EC2::EnclaveCertificateIamRoleAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-enclavecertificateiamroleassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::EnclaveCertificateIamRoleAssociation")]
#[formwork(attributes(
    certificate_s3_bucket_name: kinds::BucketName = "CertificateS3BucketName",
    certificate_s3_object_key: String = "CertificateS3ObjectKey",
    encryption_kms_key_id: String = "EncryptionKmsKeyId",
))]
#[formwork(
    identifier("CertificateArn", "RoleArn"), physical_name("CertificateArn", "RoleArn"),
    create_only("CertificateArn", "RoleArn"),
    absent_from(
        "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
    ),
    ref_properties(), read_permissions("ec2:GetAssociatedEnclaveCertificateIamRoles"),
)]
#[non_exhaustive]
pub struct EnclaveCertificateIamRoleAssociation {
    /// `CertificateArn`, required: `CertificateArn`, 1 to 1283 characters, matching `^arn:aws[A-Za-z0-9-]{0,64}:acm:[A-Za-z0-9-]{1,64}:([0-9]{12})?:certificate/.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-enclavecertificateiamroleassociation.html#cfn-ec2-enclavecertificateiamroleassociation-certificatearn)
    #[formwork(
        name = "CertificateArn", required, min_length = 1, max_length = 1283,
        pattern = "^arn:aws[A-Za-z0-9-]{0,64}:acm:[A-Za-z0-9-]{1,64}:([0-9]{12})?:certificate/.+$",
    )]
    pub certificate_arn: Prop<accepts::CertificateArn>,
    /// `RoleArn`, required: `RoleArn`, 1 to 1283 characters, matching `^arn:aws[A-Za-z0-9-]{0,64}:iam:.*:([0-9]{12})?:role/.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-enclavecertificateiamroleassociation.html#cfn-ec2-enclavecertificateiamroleassociation-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 1, max_length = 1283,
        pattern = "^arn:aws[A-Za-z0-9-]{0,64}:iam:.*:([0-9]{12})?:role/.+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
}
