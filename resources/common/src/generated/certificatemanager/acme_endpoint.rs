// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CertificateManager::AcmeEndpoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::CertificateManager::AcmeEndpoint`.
///
/// `Ref` gives its `AcmeEndpointArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-acmeendpoint.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::CertificateManager::AcmeEndpoint",
    reference = kinds::CertificateManagerAcmeEndpointArn,
)]
#[formwork(attributes(
    acme_endpoint_arn: kinds::CertificateManagerAcmeEndpointArn = "AcmeEndpointArn",
    endpoint_url: String = "EndpointUrl",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::CertificateManagerAcmeEndpointArn = Ref,
    accepts::CertificateManagerAcmeEndpointArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("AcmeEndpointArn"),
    create_only("AuthorizationBehavior", "CertificateTags"), absent_from("me-central-1"),
    read_permissions("acm:DescribeAcmeEndpoint", "acm:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AcmeEndpoint {
    /// `AuthorizationBehavior`, required: `AuthorizationBehavior`. Variants: `PreApproved`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-acmeendpoint.html#cfn-certificatemanager-acmeendpoint-authorizationbehavior)
    #[formwork(name = "AuthorizationBehavior", required)]
    pub authorization_behavior: Prop<AuthorizationBehavior>,
    /// `CertificateAuthority`, required: `CertificateAuthority`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-acmeendpoint.html#cfn-certificatemanager-acmeendpoint-certificateauthority)
    #[formwork(name = "CertificateAuthority", required)]
    pub certificate_authority: Prop<CertificateAuthority>,
    /// `CertificateTags`: a list, 1 to 50 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-acmeendpoint.html#cfn-certificatemanager-acmeendpoint-certificatetags)
    #[formwork(name = "CertificateTags", min_items = 1, max_items = 50)]
    pub certificate_tags: Prop<Vec<Tag>>,
    /// `Contact`: `Contact`. Variants: `NotRequired`, `Required`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-acmeendpoint.html#cfn-certificatemanager-acmeendpoint-contact)
    #[formwork(name = "Contact")]
    pub contact: Prop<Contact>,
    /// `Tags`: a list, at most 50 items; each `AcmeEndpointTag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-acmeendpoint.html#cfn-certificatemanager-acmeendpoint-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<AcmeEndpointTag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct AcmeEndpointTag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-certificatemanager-acmeendpoint-tagsitems.html#cfn-certificatemanager-acmeendpoint-tagsitems-key)
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-certificatemanager-acmeendpoint-tagsitems.html#cfn-certificatemanager-acmeendpoint-tagsitems-value)
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::CertificateManager::AcmeEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthorizationBehavior {
    /// `PRE_APPROVED`
    #[formwork(name = "PRE_APPROVED")]
    PreApproved,
}

/// An object within `AWS::CertificateManager::AcmeEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct CertificateAuthority {
    /// `PublicCertificateAuthority`, required: `PublicCertificateAuthority`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-certificatemanager-acmeendpoint-certificateauthority.html#cfn-certificatemanager-acmeendpoint-certificateauthority-publiccertificateauthority)
    #[formwork(name = "PublicCertificateAuthority", required)]
    pub public_certificate_authority: Prop<PublicCertificateAuthority>,
}

/// The listed values of some text within `AWS::CertificateManager::AcmeEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Contact {
    /// `NOT_REQUIRED`
    #[formwork(name = "NOT_REQUIRED")]
    NotRequired,
    /// `REQUIRED`
    #[formwork(name = "REQUIRED")]
    Required,
}

/// An object within `AWS::CertificateManager::AcmeEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct PublicCertificateAuthority {
    /// `AllowedKeyAlgorithms`: a list; each text. Known values: `EC_prime256v1`, `EC_secp384r1`, `RSA_2048`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-certificatemanager-acmeendpoint-publiccertificateauthority.html#cfn-certificatemanager-acmeendpoint-publiccertificateauthority-allowedkeyalgorithms)
    #[formwork(name = "AllowedKeyAlgorithms")]
    pub allowed_key_algorithms: Prop<Vec<String>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}
