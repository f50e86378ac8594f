// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFront::TrustStore` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::connection_function::Tag;
pub use super::connection_function::TagBuilder;

/// `AWS::CloudFront::TrustStore`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-truststore.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFront::TrustStore", reference = kinds::CloudFrontTrustStoreId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    e_tag: String = "ETag",
    id: kinds::CloudFrontTrustStoreId = "Id",
    last_modified_time: String = "LastModifiedTime",
    number_of_ca_certificates: i64 = "NumberOfCaCertificates",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::CloudFrontTrustStoreId = Ref,
    accepts::CloudFrontTrustStoreId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), physical_name("Name"), create_only("Name"),
    write_only("CaCertificatesBundleSource"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("cloudfront:GetTrustStore", "cloudfront:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct TrustStore {
    /// `CaCertificatesBundleSource`: `CaCertificatesBundleSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-truststore.html#cfn-cloudfront-truststore-cacertificatesbundlesource)
    #[formwork(name = "CaCertificatesBundleSource")]
    pub ca_certificates_bundle_source: Prop<CaCertificatesBundleSource>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-truststore.html#cfn-cloudfront-truststore-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-truststore.html#cfn-cloudfront-truststore-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `UseClientCertificateOCSPEndpoint`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-truststore.html#cfn-cloudfront-truststore-useclientcertificateocspendpoint)
    #[formwork(name = "UseClientCertificateOCSPEndpoint")]
    pub use_client_certificate_ocsp_endpoint: Prop<bool>,
}

/// An object within `AWS::CloudFront::TrustStore`.
#[derive(Property)]
#[non_exhaustive]
pub struct CaCertificatesBundleS3Location {
    /// `Bucket`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-truststore-cacertificatesbundles3location.html#cfn-cloudfront-truststore-cacertificatesbundles3location-bucket)
    #[formwork(name = "Bucket", required)]
    pub bucket: Prop<String>,
    /// `Key`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-truststore-cacertificatesbundles3location.html#cfn-cloudfront-truststore-cacertificatesbundles3location-key)
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Region`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-truststore-cacertificatesbundles3location.html#cfn-cloudfront-truststore-cacertificatesbundles3location-region)
    #[formwork(name = "Region", required)]
    pub region: Prop<String>,
    /// `Version`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-truststore-cacertificatesbundles3location.html#cfn-cloudfront-truststore-cacertificatesbundles3location-version)
    #[formwork(name = "Version")]
    pub version: Prop<String>,
}

/// An object within `AWS::CloudFront::TrustStore`.
#[derive(Property)]
#[non_exhaustive]
pub struct CaCertificatesBundleSource {
    /// `CaCertificatesBundleS3Location`, required: `CaCertificatesBundleS3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-truststore-cacertificatesbundlesource.html#cfn-cloudfront-truststore-cacertificatesbundlesource-cacertificatesbundles3location)
    #[formwork(name = "CaCertificatesBundleS3Location", required)]
    pub ca_certificates_bundle_s3_location: Prop<CaCertificatesBundleS3Location>,
}
