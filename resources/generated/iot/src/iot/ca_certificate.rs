// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::CACertificate` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::IoT::CACertificate`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-cacertificate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::CACertificate", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Id"),
    create_only("CACertificatePem", "CertificateMode", "VerificationCertificatePem"),
    write_only("RemoveAutoRegistration", "VerificationCertificatePem"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "mx-central-1",
    ),
    read_permissions("iot:DescribeCACertificate", "iot:ListTagsForResource", "kms:Decrypt"),
)]
#[non_exhaustive]
pub struct CaCertificate {
    /// `AutoRegistrationStatus`: `AutoRegistrationStatus`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-cacertificate.html#cfn-iot-cacertificate-autoregistrationstatus)
    #[formwork(name = "AutoRegistrationStatus")]
    pub auto_registration_status: Prop<AutoRegistrationStatus>,
    /// `CACertificatePem`, required: text, 1 to 65536 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-cacertificate.html#cfn-iot-cacertificate-cacertificatepem)
    #[formwork(name = "CACertificatePem", required, min_length = 1, max_length = 65536)]
    pub ca_certificate_pem: Prop<String>,
    /// `CertificateMode`: `CertificateMode`. Variants: `Default`, `SniOnly`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-cacertificate.html#cfn-iot-cacertificate-certificatemode)
    #[formwork(name = "CertificateMode")]
    pub certificate_mode: Prop<CertificateMode>,
    /// `RegistrationConfig`: `RegistrationConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-cacertificate.html#cfn-iot-cacertificate-registrationconfig)
    #[formwork(name = "RegistrationConfig")]
    pub registration_config: Prop<RegistrationConfig>,
    /// `RemoveAutoRegistration`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-cacertificate.html#cfn-iot-cacertificate-removeautoregistration)
    #[formwork(name = "RemoveAutoRegistration")]
    pub remove_auto_registration: Prop<bool>,
    /// `Status`, required: `CaCertificateStatus`. Variants: `Active`, `Inactive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-cacertificate.html#cfn-iot-cacertificate-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<CaCertificateStatus>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-cacertificate.html#cfn-iot-cacertificate-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VerificationCertificatePem`: text, 1 to 65536 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-cacertificate.html#cfn-iot-cacertificate-verificationcertificatepem)
    #[formwork(name = "VerificationCertificatePem", min_length = 1, max_length = 65536)]
    pub verification_certificate_pem: Prop<String>,
}

/// The listed values of some text within `AWS::IoT::CACertificate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AutoRegistrationStatus {
    /// `ENABLE`
    #[formwork(name = "ENABLE")]
    Enable,
    /// `DISABLE`
    #[formwork(name = "DISABLE")]
    Disable,
}

/// The listed values of some text within `AWS::IoT::CACertificate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CaCertificateStatus {
    /// `ACTIVE`
    #[formwork(name = "ACTIVE")]
    Active,
    /// `INACTIVE`
    #[formwork(name = "INACTIVE")]
    Inactive,
}

/// The listed values of some text within `AWS::IoT::CACertificate` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum CertificateMode {
    /// `DEFAULT`
    #[formwork(name = "DEFAULT")]
    Default,
    /// `SNI_ONLY`
    #[formwork(name = "SNI_ONLY")]
    SniOnly,
}

/// An object within `AWS::IoT::CACertificate`.
#[derive(Property)]
#[non_exhaustive]
pub struct RegistrationConfig {
    /// `RoleArn`: `RoleArn`, 20 to 2048 characters, matching `arn:(aws[a-zA-Z-]*)?:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-cacertificate-registrationconfig.html#cfn-iot-cacertificate-registrationconfig-rolearn)
    #[formwork(
        name = "RoleArn", min_length = 20, max_length = 2048,
        pattern = r"arn:(aws[a-zA-Z-]*)?:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `TemplateBody`: text, at most 10240 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-cacertificate-registrationconfig.html#cfn-iot-cacertificate-registrationconfig-templatebody)
    #[formwork(name = "TemplateBody", max_length = 10240)]
    pub template_body: Prop<String>,
    /// `TemplateName`: text, 1 to 36 characters, matching `^[0-9A-Za-z_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-cacertificate-registrationconfig.html#cfn-iot-cacertificate-registrationconfig-templatename)
    #[formwork(name = "TemplateName", min_length = 1, max_length = 36, pattern = "^[0-9A-Za-z_-]+$")]
    pub template_name: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 127 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 127,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 255 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 255)]
    pub value: Prop<String>,
}
