// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ElasticLoadBalancingV2::TrustStoreRevocation` and its property types.

use crate::accepts;
use formwork::{Enum, Json, Prop, Property, Resource};

/// `AWS::ElasticLoadBalancingV2::TrustStoreRevocation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingv2-truststorerevocation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ElasticLoadBalancingV2::TrustStoreRevocation")]
#[formwork(attributes(
    revocation_id: i64 = "RevocationId",
    trust_store_revocations: Json = "TrustStoreRevocations",
))]
#[formwork(
    identifier("RevocationId", "TrustStoreArn"), create_only("RevocationContents", "TrustStoreArn"),
    write_only("RevocationContents"),
    read_permissions("elasticloadbalancing:DescribeTrustStoreRevocations"),
)]
#[non_exhaustive]
pub struct TrustStoreRevocation {
    /// `RevocationContents`, required: a list without repeats; each `RevocationContent`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingv2-truststorerevocation.html#cfn-elasticloadbalancingv2-truststorerevocation-revocationcontents)
    #[formwork(name = "RevocationContents", required, unique_items)]
    pub revocation_contents: Prop<Vec<RevocationContent>>,
    /// `TrustStoreArn`: `ElasticLoadBalancingV2TrustStoreArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingv2-truststorerevocation.html#cfn-elasticloadbalancingv2-truststorerevocation-truststorearn)
    #[formwork(name = "TrustStoreArn")]
    pub trust_store_arn: Prop<accepts::ElasticLoadBalancingV2TrustStoreArn>,
}

/// An object within `AWS::ElasticLoadBalancingV2::TrustStoreRevocation`.
#[derive(Property)]
#[non_exhaustive]
pub struct RevocationContent {
    /// `RevocationType`: `RevocationType`. Variants: `Crl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-truststorerevocation-revocationcontent.html#cfn-elasticloadbalancingv2-truststorerevocation-revocationcontent-revocationtype)
    #[formwork(name = "RevocationType")]
    pub revocation_type: Prop<RevocationType>,
    /// `S3Bucket`: `BucketName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-truststorerevocation-revocationcontent.html#cfn-elasticloadbalancingv2-truststorerevocation-revocationcontent-s3bucket)
    #[formwork(name = "S3Bucket")]
    pub s3_bucket: Prop<accepts::BucketName>,
    /// `S3Key`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-truststorerevocation-revocationcontent.html#cfn-elasticloadbalancingv2-truststorerevocation-revocationcontent-s3key)
    #[formwork(name = "S3Key")]
    pub s3_key: Prop<String>,
    /// `S3ObjectVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-truststorerevocation-revocationcontent.html#cfn-elasticloadbalancingv2-truststorerevocation-revocationcontent-s3objectversion)
    #[formwork(name = "S3ObjectVersion")]
    pub s3_object_version: Prop<String>,
}

/// The listed values of some text within `AWS::ElasticLoadBalancingV2::TrustStoreRevocation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RevocationType {
    /// `CRL`
    #[formwork(name = "CRL")]
    Crl,
}
