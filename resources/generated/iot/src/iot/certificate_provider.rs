// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::CertificateProvider` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::ca_certificate::Tag;
pub use super::ca_certificate::TagBuilder;

/// `AWS::IoT::CertificateProvider`.
///
/// `Ref` gives its `CertificateProviderName`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-certificateprovider.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::CertificateProvider", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    certificate_provider_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("CertificateProviderName"),
    physical_name("CertificateProviderName"), create_only("CertificateProviderName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "mx-central-1",
    ),
    read_permissions("iot:DescribeCertificateProvider", "iot:ListTagsForResource", "kms:Decrypt"),
)]
#[non_exhaustive]
pub struct CertificateProvider {
    /// `AccountDefaultForOperations`, required: a list without repeats, exactly 1 item; each `CertificateProviderOperation`. Variants: `CreateCertificateFromCsr`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-certificateprovider.html#cfn-iot-certificateprovider-accountdefaultforoperations)
    #[formwork(name = "AccountDefaultForOperations", required, min_items = 1, max_items = 1, unique_items)]
    pub account_default_for_operations: Prop<Vec<CertificateProviderOperation>>,
    /// `CertificateProviderName`: text, 1 to 128 characters, matching `[\w=,@-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-certificateprovider.html#cfn-iot-certificateprovider-certificateprovidername)
    #[formwork(name = "CertificateProviderName", min_length = 1, max_length = 128, pattern = r"[\w=,@-]+")]
    pub certificate_provider_name: Prop<String>,
    /// `LambdaFunctionArn`, required: `FunctionArn`, 1 to 170 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-certificateprovider.html#cfn-iot-certificateprovider-lambdafunctionarn)
    #[formwork(name = "LambdaFunctionArn", required, min_length = 1, max_length = 170)]
    pub lambda_function_arn: Prop<accepts::FunctionArn>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-certificateprovider.html#cfn-iot-certificateprovider-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::IoT::CertificateProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CertificateProviderOperation {
    /// `CreateCertificateFromCsr`
    #[formwork(name = "CreateCertificateFromCsr")]
    CreateCertificateFromCsr,
}
