// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IAM::ServerCertificate` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::IAM::ServerCertificate`.
///
/// `Ref` gives its `ServerCertificateName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-servercertificate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IAM::ServerCertificate", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::IamServerCertificateArn = "Arn",
    server_certificate_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::IamServerCertificateArn = "Arn",
    accepts::CertificateArnOrIamServerCertificateArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("ServerCertificateName"), physical_name("ServerCertificateName"),
    create_only("CertificateBody", "CertificateChain", "PrivateKey", "ServerCertificateName"),
    write_only("CertificateBody", "CertificateChain", "PrivateKey"),
    read_permissions("iam:GetServerCertificate"),
)]
#[non_exhaustive]
pub struct ServerCertificate {
    /// `CertificateBody`: text, 1 to 16384 characters, matching `[\u0009\u000A\u000D\u0020-\u00FF]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-servercertificate.html#cfn-iam-servercertificate-certificatebody)
    #[formwork(
        name = "CertificateBody", min_length = 1, max_length = 16384,
        pattern = r"[\u0009\u000A\u000D\u0020-\u00FF]+",
    )]
    pub certificate_body: Prop<String>,
    /// `CertificateChain`: text, 1 to 2097152 characters, matching `[\u0009\u000A\u000D\u0020-\u00FF]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-servercertificate.html#cfn-iam-servercertificate-certificatechain)
    #[formwork(
        name = "CertificateChain", min_length = 1, max_length = 2097152,
        pattern = r"[\u0009\u000A\u000D\u0020-\u00FF]+",
    )]
    pub certificate_chain: Prop<String>,
    /// `Path`: text, 1 to 512 characters, matching `(\u002F)|(\u002F[\u0021-\u007F]+\u002F)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-servercertificate.html#cfn-iam-servercertificate-path)
    #[formwork(
        name = "Path", min_length = 1, max_length = 512,
        pattern = r"(\u002F)|(\u002F[\u0021-\u007F]+\u002F)",
    )]
    pub path: Prop<String>,
    /// `PrivateKey`: text, 1 to 16384 characters, matching `[\u0009\u000A\u000D\u0020-\u00FF]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-servercertificate.html#cfn-iam-servercertificate-privatekey)
    #[formwork(
        name = "PrivateKey", min_length = 1, max_length = 16384,
        pattern = r"[\u0009\u000A\u000D\u0020-\u00FF]+",
    )]
    pub private_key: Prop<String>,
    /// `ServerCertificateName`: text, 1 to 128 characters, matching `[\w+=,.@-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-servercertificate.html#cfn-iam-servercertificate-servercertificatename)
    #[formwork(name = "ServerCertificateName", min_length = 1, max_length = 128, pattern = r"[\w+=,.@-]+")]
    pub server_certificate_name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-servercertificate.html#cfn-iam-servercertificate-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}
