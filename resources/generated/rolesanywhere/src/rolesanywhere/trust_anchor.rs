// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RolesAnywhere::TrustAnchor` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

pub use super::profile::Tag;
pub use super::profile::TagBuilder;

/// `AWS::RolesAnywhere::TrustAnchor`.
///
/// `Ref` gives its `TrustAnchorId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rolesanywhere-trustanchor.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RolesAnywhere::TrustAnchor", reference = kinds::OtherId)]
#[formwork(attributes(
    alias_arn: String = "AliasArn",
    trust_anchor_arn: kinds::RolesAnywhereTrustAnchorArn = "TrustAnchorArn",
    trust_anchor_id: kinds::OtherId = "TrustAnchorId",
))]
#[formwork(stands_for(
    AnyArn = "TrustAnchorArn",
    kinds::RolesAnywhereTrustAnchorArn = "TrustAnchorArn",
    accepts::RolesAnywhereTrustAnchorArn = "TrustAnchorArn",
))]
#[formwork(
    tags = "Tags", identifier("TrustAnchorId"),
    read_permissions("rolesanywhere:GetTrustAnchor", "rolesanywhere:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct TrustAnchor {
    /// `AliasName`: text, 1 to 256 characters, matching `^(?!.*//)([A-Za-z]([A-Za-z0-9_/-]*[A-Za-z0-9_-])?)?$`.
    #[formwork(
        name = "AliasName", min_length = 1, max_length = 256,
        pattern = "^(?!.*//)([A-Za-z]([A-Za-z0-9_/-]*[A-Za-z0-9_-])?)?$",
    )]
    pub alias_name: Prop<String>,
    /// `CrlDpRevocationEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rolesanywhere-trustanchor.html#cfn-rolesanywhere-trustanchor-crldprevocationenabled)
    #[formwork(name = "CrlDpRevocationEnabled")]
    pub crl_dp_revocation_enabled: Prop<bool>,
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rolesanywhere-trustanchor.html#cfn-rolesanywhere-trustanchor-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `Name`, required: text, 1 to 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rolesanywhere-trustanchor.html#cfn-rolesanywhere-trustanchor-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255, pattern = "^[ a-zA-Z0-9-_]*$")]
    pub name: Prop<String>,
    /// `NotificationSettings`: a list, at most 50 items; each `NotificationSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rolesanywhere-trustanchor.html#cfn-rolesanywhere-trustanchor-notificationsettings)
    #[formwork(name = "NotificationSettings", max_items = 50)]
    pub notification_settings: Prop<Vec<NotificationSetting>>,
    /// `Source`, required: `Source`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rolesanywhere-trustanchor.html#cfn-rolesanywhere-trustanchor-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<Source>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rolesanywhere-trustanchor.html#cfn-rolesanywhere-trustanchor-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::RolesAnywhere::TrustAnchor`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NotificationChannel {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
}

/// The listed values of some text within `AWS::RolesAnywhere::TrustAnchor`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NotificationEvent {
    /// `CA_CERTIFICATE_EXPIRY`
    #[formwork(name = "CA_CERTIFICATE_EXPIRY")]
    CaCertificateExpiry,
    /// `END_ENTITY_CERTIFICATE_EXPIRY`
    #[formwork(name = "END_ENTITY_CERTIFICATE_EXPIRY")]
    EndEntityCertificateExpiry,
}

/// An object within `AWS::RolesAnywhere::TrustAnchor`.
#[derive(Property)]
#[non_exhaustive]
pub struct NotificationSetting {
    /// `Channel`: `NotificationChannel`. Variants: `All`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rolesanywhere-trustanchor-notificationsetting.html#cfn-rolesanywhere-trustanchor-notificationsetting-channel)
    #[formwork(name = "Channel")]
    pub channel: Prop<NotificationChannel>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rolesanywhere-trustanchor-notificationsetting.html#cfn-rolesanywhere-trustanchor-notificationsetting-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `Event`, required: `NotificationEvent`. Variants: `CaCertificateExpiry`, `EndEntityCertificateExpiry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rolesanywhere-trustanchor-notificationsetting.html#cfn-rolesanywhere-trustanchor-notificationsetting-event)
    #[formwork(name = "Event", required)]
    pub event: Prop<NotificationEvent>,
    /// `Threshold`: a number, 1 to 360, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rolesanywhere-trustanchor-notificationsetting.html#cfn-rolesanywhere-trustanchor-notificationsetting-threshold)
    #[formwork(name = "Threshold", min = 1, max = 360)]
    pub threshold: Prop<f64>,
}

/// An object within `AWS::RolesAnywhere::TrustAnchor`.
#[derive(Property)]
#[non_exhaustive]
pub struct Source {
    /// `SourceData`, required: `SourceData`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rolesanywhere-trustanchor-source.html#cfn-rolesanywhere-trustanchor-source-sourcedata)
    #[formwork(name = "SourceData", required)]
    pub source_data: Prop<SourceData>,
    /// `SourceType`, required: `TrustAnchorType`. Variants: `AwsAcmPca`, `CertificateBundle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rolesanywhere-trustanchor-source.html#cfn-rolesanywhere-trustanchor-source-sourcetype)
    #[formwork(name = "SourceType", required)]
    pub source_type: Prop<TrustAnchorType>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum SourceData {
    /// `X509CertificateData`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rolesanywhere-trustanchor-sourcedata.html#cfn-rolesanywhere-trustanchor-sourcedata-x509certificatedata)
    #[formwork(name = "X509CertificateData")]
    X509CertificateData(Token<String>),
    /// `AcmPcaArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rolesanywhere-trustanchor-sourcedata.html#cfn-rolesanywhere-trustanchor-sourcedata-acmpcaarn)
    #[formwork(name = "AcmPcaArn")]
    AcmPcaArn(Token<AnyArn>),
}

/// The listed values of some text within `AWS::RolesAnywhere::TrustAnchor`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TrustAnchorType {
    /// `AWS_ACM_PCA`
    #[formwork(name = "AWS_ACM_PCA")]
    AwsAcmPca,
    /// `CERTIFICATE_BUNDLE`
    #[formwork(name = "CERTIFICATE_BUNDLE")]
    CertificateBundle,
}
