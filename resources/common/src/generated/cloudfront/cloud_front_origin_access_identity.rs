// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFront::CloudFrontOriginAccessIdentity` and its property types.

use crate::kinds;
use formwork::{Prop, Property, Resource};

/// `AWS::CloudFront::CloudFrontOriginAccessIdentity`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-cloudfrontoriginaccessidentity.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFront::CloudFrontOriginAccessIdentity", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
    s3_canonical_user_id: String = "S3CanonicalUserId",
))]
#[formwork(
    identifier("Id"), absent_from("us-gov-east-1", "us-gov-west-1"),
    read_permissions("cloudfront:GetCloudFrontOriginAccessIdentity"),
)]
#[non_exhaustive]
pub struct CloudFrontOriginAccessIdentity {
    /// `CloudFrontOriginAccessIdentityConfig`, required: `CloudFrontOriginAccessIdentityConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-cloudfrontoriginaccessidentity.html#cfn-cloudfront-cloudfrontoriginaccessidentity-cloudfrontoriginaccessidentityconfig)
    #[formwork(name = "CloudFrontOriginAccessIdentityConfig", required)]
    pub cloud_front_origin_access_identity_config: Prop<CloudFrontOriginAccessIdentityConfig>,
}

/// An object within `AWS::CloudFront::CloudFrontOriginAccessIdentity`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudFrontOriginAccessIdentityConfig {
    /// `Comment`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-cloudfrontoriginaccessidentity-cloudfrontoriginaccessidentityconfig.html#cfn-cloudfront-cloudfrontoriginaccessidentity-cloudfrontoriginaccessidentityconfig-comment)
    #[formwork(name = "Comment", required)]
    pub comment: Prop<String>,
}
