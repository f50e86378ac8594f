// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFront::StreamingDistribution` and its property types.

use formwork::{Prop, Property, Resource};

pub use super::connection_group::Tag;
pub use super::connection_group::TagBuilder;

/// `AWS::CloudFront::StreamingDistribution`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-streamingdistribution.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFront::StreamingDistribution")]
#[formwork(attributes(
    domain_name: String = "DomainName",
    id: String = "Id",
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
)]
#[non_exhaustive]
pub struct StreamingDistribution {
    /// `StreamingDistributionConfig`, required: `StreamingDistributionConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-streamingdistribution.html#cfn-cloudfront-streamingdistribution-streamingdistributionconfig)
    #[formwork(name = "StreamingDistributionConfig", required)]
    pub streaming_distribution_config: Prop<StreamingDistributionConfig>,
    /// `Tags`, required: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-streamingdistribution.html#cfn-cloudfront-streamingdistribution-tags)
    #[formwork(name = "Tags", required)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::CloudFront::StreamingDistribution`.
#[derive(Property)]
#[non_exhaustive]
pub struct Logging {
    /// `Bucket`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-streamingdistribution-logging.html#cfn-cloudfront-streamingdistribution-logging-bucket)
    #[formwork(name = "Bucket", required)]
    pub bucket: Prop<String>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-streamingdistribution-logging.html#cfn-cloudfront-streamingdistribution-logging-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `Prefix`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-streamingdistribution-logging.html#cfn-cloudfront-streamingdistribution-logging-prefix)
    #[formwork(name = "Prefix", required)]
    pub prefix: Prop<String>,
}

/// An object within `AWS::CloudFront::StreamingDistribution`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Origin {
    /// `DomainName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-streamingdistribution-s3origin.html#cfn-cloudfront-streamingdistribution-s3origin-domainname)
    #[formwork(name = "DomainName", required)]
    pub domain_name: Prop<String>,
    /// `OriginAccessIdentity`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-streamingdistribution-s3origin.html#cfn-cloudfront-streamingdistribution-s3origin-originaccessidentity)
    #[formwork(name = "OriginAccessIdentity", required)]
    pub origin_access_identity: Prop<String>,
}

/// An object within `AWS::CloudFront::StreamingDistribution`.
#[derive(Property)]
#[non_exhaustive]
pub struct StreamingDistributionConfig {
    /// `Aliases`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-streamingdistribution-streamingdistributionconfig.html#cfn-cloudfront-streamingdistribution-streamingdistributionconfig-aliases)
    #[formwork(name = "Aliases")]
    pub aliases: Prop<Vec<String>>,
    /// `Comment`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-streamingdistribution-streamingdistributionconfig.html#cfn-cloudfront-streamingdistribution-streamingdistributionconfig-comment)
    #[formwork(name = "Comment", required)]
    pub comment: Prop<String>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-streamingdistribution-streamingdistributionconfig.html#cfn-cloudfront-streamingdistribution-streamingdistributionconfig-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `Logging`: `Logging`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-streamingdistribution-streamingdistributionconfig.html#cfn-cloudfront-streamingdistribution-streamingdistributionconfig-logging)
    #[formwork(name = "Logging")]
    pub logging: Prop<Logging>,
    /// `PriceClass`: text. Known values: `None`, `PriceClass_100`, `PriceClass_200`, `PriceClass_All`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-streamingdistribution-streamingdistributionconfig.html#cfn-cloudfront-streamingdistribution-streamingdistributionconfig-priceclass)
    #[formwork(name = "PriceClass")]
    pub price_class: Prop<String>,
    /// `S3Origin`, required: `S3Origin`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-streamingdistribution-streamingdistributionconfig.html#cfn-cloudfront-streamingdistribution-streamingdistributionconfig-s3origin)
    #[formwork(name = "S3Origin", required)]
    pub s3_origin: Prop<S3Origin>,
    /// `TrustedSigners`, required: `TrustedSigners`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-streamingdistribution-streamingdistributionconfig.html#cfn-cloudfront-streamingdistribution-streamingdistributionconfig-trustedsigners)
    #[formwork(name = "TrustedSigners", required)]
    pub trusted_signers: Prop<TrustedSigners>,
}

/// An object within `AWS::CloudFront::StreamingDistribution`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrustedSigners {
    /// `AwsAccountNumbers`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-streamingdistribution-trustedsigners.html#cfn-cloudfront-streamingdistribution-trustedsigners-awsaccountnumbers)
    #[formwork(name = "AwsAccountNumbers")]
    pub aws_account_numbers: Prop<Vec<String>>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-streamingdistribution-trustedsigners.html#cfn-cloudfront-streamingdistribution-trustedsigners-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
}
