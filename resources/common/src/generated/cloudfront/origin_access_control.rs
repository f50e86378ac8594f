// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFront::OriginAccessControl` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

/// `AWS::CloudFront::OriginAccessControl`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-originaccesscontrol.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::CloudFront::OriginAccessControl",
    reference = kinds::CloudFrontOriginAccessControlId,
)]
#[formwork(attributes(
    id: kinds::CloudFrontOriginAccessControlId = "Id",
))]
#[formwork(stands_for(
    kinds::CloudFrontOriginAccessControlId = Ref,
    accepts::CloudFrontOriginAccessControlId = Ref,
))]
#[formwork(
    identifier("Id"), absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("cloudfront:GetOriginAccessControl"),
)]
#[non_exhaustive]
pub struct OriginAccessControl {
    /// `OriginAccessControlConfig`, required: `OriginAccessControlConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-originaccesscontrol.html#cfn-cloudfront-originaccesscontrol-originaccesscontrolconfig)
    #[formwork(name = "OriginAccessControlConfig", required)]
    pub origin_access_control_config: Prop<OriginAccessControlConfig>,
}

/// An object within `AWS::CloudFront::OriginAccessControl`.
#[derive(Property)]
#[non_exhaustive]
pub struct OriginAccessControlConfig {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-originaccesscontrol-originaccesscontrolconfig.html#cfn-cloudfront-originaccesscontrol-originaccesscontrolconfig-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-originaccesscontrol-originaccesscontrolconfig.html#cfn-cloudfront-originaccesscontrol-originaccesscontrolconfig-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `OriginAccessControlOriginType`, required: text, matching `^(s3|mediastore|lambda|mediapackagev2)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-originaccesscontrol-originaccesscontrolconfig.html#cfn-cloudfront-originaccesscontrol-originaccesscontrolconfig-originaccesscontrolorigintype)
    #[formwork(
        name = "OriginAccessControlOriginType", required,
        pattern = "^(s3|mediastore|lambda|mediapackagev2)$",
    )]
    pub origin_access_control_origin_type: Prop<String>,
    /// `SigningBehavior`, required: text, matching `^(never|no-override|always|always-amz-auth)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-originaccesscontrol-originaccesscontrolconfig.html#cfn-cloudfront-originaccesscontrol-originaccesscontrolconfig-signingbehavior)
    #[formwork(
        name = "SigningBehavior", required,
        pattern = "^(never|no-override|always|always-amz-auth)$",
    )]
    pub signing_behavior: Prop<String>,
    /// `SigningProtocol`, required: text, matching `^(sigv4|sigv4a)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-originaccesscontrol-originaccesscontrolconfig.html#cfn-cloudfront-originaccesscontrol-originaccesscontrolconfig-signingprotocol)
    #[formwork(name = "SigningProtocol", required, pattern = "^(sigv4|sigv4a)$")]
    pub signing_protocol: Prop<String>,
}
