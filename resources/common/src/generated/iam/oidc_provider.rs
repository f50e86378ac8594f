// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IAM::OIDCProvider` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::IAM::OIDCProvider`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-oidcprovider.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IAM::OIDCProvider", reference = kinds::IamOidcProviderArn)]
#[formwork(attributes(
    arn: kinds::IamOidcProviderArn = "Arn",
    identity_store_arn: String = "IdentityStoreArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::IamOidcProviderArn = Ref,
    accepts::IamOidcProviderArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("Url"),
    read_permissions("iam:GetOpenIDConnectProvider"),
)]
#[non_exhaustive]
pub struct OidcProvider {
    /// `ClientIdList`: a list; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-oidcprovider.html#cfn-iam-oidcprovider-clientidlist)
    #[formwork(name = "ClientIdList", items(min_length = 1, max_length = 255))]
    pub client_id_list: Prop<Vec<String>>,
    /// `ContextProvider`: `ContextProvider`.
    #[formwork(name = "ContextProvider")]
    pub context_provider: Prop<ContextProvider>,
    /// `IdentityCenterInstanceArn`: an ARN, 10 to 1224 characters.
    #[formwork(name = "IdentityCenterInstanceArn", min_length = 10, max_length = 1224)]
    pub identity_center_instance_arn: Prop<AnyArn>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-oidcprovider.html#cfn-iam-oidcprovider-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `ThumbprintList`: a list, at most 5 items; each text, exactly 40 characters, matching `[0-9A-Fa-f]{40}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-oidcprovider.html#cfn-iam-oidcprovider-thumbprintlist)
    #[formwork(
        name = "ThumbprintList", max_items = 5,
        items(min_length = 40, max_length = 40, pattern = "[0-9A-Fa-f]{40}"),
    )]
    pub thumbprint_list: Prop<Vec<String>>,
    /// `Url`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-oidcprovider.html#cfn-iam-oidcprovider-url)
    #[formwork(name = "Url", min_length = 1, max_length = 255)]
    pub url: Prop<String>,
}

/// An object within `AWS::IAM::OIDCProvider` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ContextProvider {
    /// `KeyDefinitionList`: a list, at most 10 items; each `ContextProviderKeyDefinition`.
    #[formwork(name = "KeyDefinitionList", max_items = 10)]
    pub key_definition_list: Prop<Vec<ContextProviderKeyDefinition>>,
    /// `SubjectSourceKey`, required: text, 1 to 128 characters.
    #[formwork(name = "SubjectSourceKey", required, min_length = 1, max_length = 128)]
    pub subject_source_key: Prop<String>,
    /// `SubjectTypeSourceKey`: text, 1 to 128 characters.
    #[formwork(name = "SubjectTypeSourceKey", min_length = 1, max_length = 128)]
    pub subject_type_source_key: Prop<String>,
    /// `SubjectTypeValue`: text, at most 128 characters.
    #[formwork(name = "SubjectTypeValue", max_length = 128)]
    pub subject_type_value: Prop<String>,
}

/// An object within `AWS::IAM::OIDCProvider` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ContextProviderKeyDefinition {
    /// `SourceKey`, required: text, 1 to 128 characters.
    #[formwork(name = "SourceKey", required, min_length = 1, max_length = 128)]
    pub source_key: Prop<String>,
    /// `TargetKey`: text, 1 to 128 characters.
    #[formwork(name = "TargetKey", min_length = 1, max_length = 128)]
    pub target_key: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^[\p{L}\p{Z}\p{N}_.:/=+\-@]+$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^[\p{L}\p{Z}\p{N}_.:/=+\-@]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters, matching `^[\p{L}\p{Z}\p{N}_.:/=+\-@]*$`.
    #[formwork(
        name = "Value", required, min_length = 1, max_length = 256,
        pattern = r"^[\p{L}\p{Z}\p{N}_.:/=+\-@]*$",
    )]
    pub value: Prop<String>,
}
