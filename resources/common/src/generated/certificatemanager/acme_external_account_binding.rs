// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CertificateManager::AcmeExternalAccountBinding` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::CertificateManager::AcmeExternalAccountBinding`.
///
/// `Ref` gives its `AcmeExternalAccountBindingArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-acmeexternalaccountbinding.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CertificateManager::AcmeExternalAccountBinding", reference = kinds::OtherArn)]
#[formwork(attributes(
    acme_external_account_binding_arn: kinds::OtherArn = "AcmeExternalAccountBindingArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("AcmeExternalAccountBindingArn"),
    create_only("AcmeEndpointArn", "Expiration", "RoleArn"), write_only("Expiration"),
    absent_from("me-central-1"),
    read_permissions("acm:DescribeAcmeExternalAccountBinding", "acm:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AcmeExternalAccountBinding {
    /// `AcmeEndpointArn`, required: `CertificateManagerAcmeEndpointArn`, 1 to 200 characters, matching `^arn:aws[a-z-]*:acm:[a-z0-9-]+:[0-9]{12}:acme-endpoint/[a-zA-Z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-acmeexternalaccountbinding.html#cfn-certificatemanager-acmeexternalaccountbinding-acmeendpointarn)
    #[formwork(
        name = "AcmeEndpointArn", required, min_length = 1, max_length = 200,
        pattern = "^arn:aws[a-z-]*:acm:[a-z0-9-]+:[0-9]{12}:acme-endpoint/[a-zA-Z0-9-]+$",
    )]
    pub acme_endpoint_arn: Prop<accepts::CertificateManagerAcmeEndpointArn>,
    /// `Expiration`: `Expiration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-acmeexternalaccountbinding.html#cfn-certificatemanager-acmeexternalaccountbinding-expiration)
    #[formwork(name = "Expiration")]
    pub expiration: Prop<Expiration>,
    /// `RoleArn`, required: `RoleArn`, 1 to 2048 characters, matching `^arn:aws[a-z-]*:iam::[0-9]{12}:role/.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-acmeexternalaccountbinding.html#cfn-certificatemanager-acmeexternalaccountbinding-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 1, max_length = 2048,
        pattern = "^arn:aws[a-z-]*:iam::[0-9]{12}:role/.+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list, at most 50 items; each `AcmeExternalAccountBindingTag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-acmeexternalaccountbinding.html#cfn-certificatemanager-acmeexternalaccountbinding-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<AcmeExternalAccountBindingTag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct AcmeExternalAccountBindingTag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-certificatemanager-acmeexternalaccountbinding-tagsitems.html#cfn-certificatemanager-acmeexternalaccountbinding-tagsitems-key)
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-certificatemanager-acmeexternalaccountbinding-tagsitems.html#cfn-certificatemanager-acmeexternalaccountbinding-tagsitems-value)
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}

/// An object within `AWS::CertificateManager::AcmeExternalAccountBinding`.
#[derive(Property)]
#[non_exhaustive]
pub struct Expiration {
    /// `Type`, required: `ExpirationType`. Variants: `Days`, `Hours`, `Minutes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-certificatemanager-acmeexternalaccountbinding-expiration.html#cfn-certificatemanager-acmeexternalaccountbinding-expiration-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ExpirationType>,
    /// `Value`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-certificatemanager-acmeexternalaccountbinding-expiration.html#cfn-certificatemanager-acmeexternalaccountbinding-expiration-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<i64>,
}

/// The listed values of some text within `AWS::CertificateManager::AcmeExternalAccountBinding`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ExpirationType {
    /// `DAYS`
    #[formwork(name = "DAYS")]
    Days,
    /// `HOURS`
    #[formwork(name = "HOURS")]
    Hours,
    /// `MINUTES`
    #[formwork(name = "MINUTES")]
    Minutes,
}
