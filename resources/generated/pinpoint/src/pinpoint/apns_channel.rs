// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Pinpoint::APNSChannel` and its property types.

use formwork::{Prop, Resource};

/// `AWS::Pinpoint::APNSChannel`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-apnschannel.html>
#[deprecated = "AWS has announced the end of this service (2026-10-30)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Pinpoint::APNSChannel")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    identifier("Id"), create_only("ApplicationId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1",
        "us-west-1",
    ),
)]
#[non_exhaustive]
pub struct ApnsChannel {
    /// `ApplicationId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-apnschannel.html#cfn-pinpoint-apnschannel-applicationid)
    #[formwork(name = "ApplicationId", required)]
    pub application_id: Prop<String>,
    /// `BundleId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-apnschannel.html#cfn-pinpoint-apnschannel-bundleid)
    #[formwork(name = "BundleId")]
    pub bundle_id: Prop<String>,
    /// `Certificate`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-apnschannel.html#cfn-pinpoint-apnschannel-certificate)
    #[formwork(name = "Certificate")]
    pub certificate: Prop<String>,
    /// `DefaultAuthenticationMethod`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-apnschannel.html#cfn-pinpoint-apnschannel-defaultauthenticationmethod)
    #[formwork(name = "DefaultAuthenticationMethod")]
    pub default_authentication_method: Prop<String>,
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-apnschannel.html#cfn-pinpoint-apnschannel-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `PrivateKey`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-apnschannel.html#cfn-pinpoint-apnschannel-privatekey)
    #[formwork(name = "PrivateKey")]
    pub private_key: Prop<String>,
    /// `TeamId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-apnschannel.html#cfn-pinpoint-apnschannel-teamid)
    #[formwork(name = "TeamId")]
    pub team_id: Prop<String>,
    /// `TokenKey`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-apnschannel.html#cfn-pinpoint-apnschannel-tokenkey)
    #[formwork(name = "TokenKey")]
    pub token_key: Prop<String>,
    /// `TokenKeyId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-apnschannel.html#cfn-pinpoint-apnschannel-tokenkeyid)
    #[formwork(name = "TokenKeyId")]
    pub token_key_id: Prop<String>,
}
