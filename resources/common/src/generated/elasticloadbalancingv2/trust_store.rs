// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ElasticLoadBalancingV2::TrustStore` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::listener::Tag;
pub use super::listener::TagBuilder;

/// `AWS::ElasticLoadBalancingV2::TrustStore`.
///
/// `Ref` gives its `TrustStoreArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingv2-truststore.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::ElasticLoadBalancingV2::TrustStore",
    reference = kinds::ElasticLoadBalancingV2TrustStoreArn,
)]
#[formwork(attributes(
    number_of_ca_certificates: i64 = "NumberOfCaCertificates",
    status: String = "Status",
    trust_store_arn: kinds::ElasticLoadBalancingV2TrustStoreArn = "TrustStoreArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ElasticLoadBalancingV2TrustStoreArn = Ref,
    accepts::ElasticLoadBalancingV2TrustStoreArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("TrustStoreArn"), create_only("Name"),
    write_only(
        "CaCertificatesBundleS3Bucket", "CaCertificatesBundleS3Key", "CaCertificatesBundleS3ObjectVersion",
    ),
    read_permissions(
        "elasticloadbalancing:DescribeTrustStores", "elasticloadbalancing:DescribeTags",
    ),
)]
#[non_exhaustive]
pub struct TrustStore {
    /// `CaCertificatesBundleS3Bucket`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingv2-truststore.html#cfn-elasticloadbalancingv2-truststore-cacertificatesbundles3bucket)
    #[formwork(name = "CaCertificatesBundleS3Bucket", required)]
    pub ca_certificates_bundle_s3_bucket: Prop<String>,
    /// `CaCertificatesBundleS3Key`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingv2-truststore.html#cfn-elasticloadbalancingv2-truststore-cacertificatesbundles3key)
    #[formwork(name = "CaCertificatesBundleS3Key", required)]
    pub ca_certificates_bundle_s3_key: Prop<String>,
    /// `CaCertificatesBundleS3ObjectVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingv2-truststore.html#cfn-elasticloadbalancingv2-truststore-cacertificatesbundles3objectversion)
    #[formwork(name = "CaCertificatesBundleS3ObjectVersion")]
    pub ca_certificates_bundle_s3_object_version: Prop<String>,
    /// `Name`: text, 1 to 32 characters, matching `^([a-zA-Z0-9]+-)*[a-zA-Z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingv2-truststore.html#cfn-elasticloadbalancingv2-truststore-name)
    #[formwork(name = "Name", min_length = 1, max_length = 32, pattern = "^([a-zA-Z0-9]+-)*[a-zA-Z0-9]+$")]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingv2-truststore.html#cfn-elasticloadbalancingv2-truststore-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
