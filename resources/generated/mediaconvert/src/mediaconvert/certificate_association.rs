// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaConvert::CertificateAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::MediaConvert::CertificateAssociation`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconvert-certificateassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaConvert::CertificateAssociation", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = Ref,
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), physical_name("Arn"), create_only("Arn"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("acm:DescribeCertificate"),
)]
#[non_exhaustive]
pub struct CertificateAssociation {
    /// `Arn`, required: `CertificateArn`, 20 to 2048 characters, matching `^arn:aws(-[a-z]+)*:acm:[a-z0-9-]+:[0-9]{12}:certificate/[a-f0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconvert-certificateassociation.html#cfn-mediaconvert-certificateassociation-arn)
    #[formwork(
        name = "Arn", required, min_length = 20, max_length = 2048,
        pattern = "^arn:aws(-[a-z]+)*:acm:[a-z0-9-]+:[0-9]{12}:certificate/[a-f0-9-]+$",
    )]
    pub arn: Prop<accepts::CertificateArn>,
}
