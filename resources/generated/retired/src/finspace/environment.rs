// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::FinSpace::Environment` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::FinSpace::Environment`.
///
/// `Ref` gives its `EnvironmentId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-finspace-environment.html>
#[deprecated = "AWS has shut this service down (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::FinSpace::Environment", reference = kinds::OtherId)]
#[formwork(attributes(
    aws_account_id: kinds::AccountId = "AwsAccountId",
    dedicated_service_account_id: kinds::AccountId = "DedicatedServiceAccountId",
    environment_arn: kinds::OtherArn = "EnvironmentArn",
    environment_id: kinds::OtherId = "EnvironmentId",
    environment_url: String = "EnvironmentUrl",
    sage_maker_studio_domain_url: String = "SageMakerStudioDomainUrl",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "EnvironmentArn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("EnvironmentId"),
    create_only("DataBundles", "FederationParameters", "KmsKeyId", "SuperuserParameters", "Tags"),
    write_only("FederationParameters/AttributeMap", "SuperuserParameters", "Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("finspace:GetEnvironment"),
)]
#[non_exhaustive]
pub struct Environment {
    /// `DataBundles`: a list; each an ARN, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-finspace-environment.html#cfn-finspace-environment-databundles)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(
        name = "DataBundles",
        items(pattern = r"^arn:aws[a-z\-]*:finspace:[A-Za-z0-9_/.-]{0,63}:\d*:data-bundle/[0-9A-Za-z_-]{1,128}$"),
    )]
    pub data_bundles: Prop<Vec<AnyArn>>,
    /// `Description`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-finspace-environment.html#cfn-finspace-environment-description)
    #[formwork(name = "Description", pattern = "^[a-zA-Z0-9. ]{1,1000}$")]
    pub description: Prop<String>,
    /// `FederationMode`: `FederationMode`. Variants: `Local`, `Federated`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-finspace-environment.html#cfn-finspace-environment-federationmode)
    #[formwork(name = "FederationMode")]
    pub federation_mode: Prop<FederationMode>,
    /// `FederationParameters`: `FederationParameters`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-finspace-environment.html#cfn-finspace-environment-federationparameters)
    #[formwork(name = "FederationParameters")]
    pub federation_parameters: Prop<FederationParameters>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, matching `^[a-zA-Z-0-9-:\/]{1,1000}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-finspace-environment.html#cfn-finspace-environment-kmskeyid)
    #[formwork(name = "KmsKeyId", pattern = r"^[a-zA-Z-0-9-:\/]{1,1000}$")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `Name`, required: text, matching `^[a-zA-Z0-9]+[a-zA-Z0-9-]*[a-zA-Z0-9]{1,255}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-finspace-environment.html#cfn-finspace-environment-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z0-9]+[a-zA-Z0-9-]*[a-zA-Z0-9]{1,255}$")]
    pub name: Prop<String>,
    /// `SuperuserParameters`: `SuperuserParameters`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-finspace-environment.html#cfn-finspace-environment-superuserparameters)
    #[formwork(name = "SuperuserParameters")]
    pub superuser_parameters: Prop<SuperuserParameters>,
    /// `Tags`: a list; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-finspace-environment.html#cfn-finspace-environment-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct AttributeMap {
    /// `Key`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-finspace-environment-attributemapitems.html#cfn-finspace-environment-attributemapitems-key)
    #[formwork(name = "Key", min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-finspace-environment-attributemapitems.html#cfn-finspace-environment-attributemapitems-value)
    #[formwork(name = "Value", max_length = 256)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::FinSpace::Environment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FederationMode {
    /// `LOCAL`
    #[formwork(name = "LOCAL")]
    Local,
    /// `FEDERATED`
    #[formwork(name = "FEDERATED")]
    Federated,
}

/// An object within `AWS::FinSpace::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct FederationParameters {
    /// `ApplicationCallBackURL`: text, matching `^https?://[-a-zA-Z0-9+&amp;@#/%?=~_|!:,.;]*[-a-zA-Z0-9+&amp;@#/%=~_|]{1,1000}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-finspace-environment-federationparameters.html#cfn-finspace-environment-federationparameters-applicationcallbackurl)
    #[formwork(
        name = "ApplicationCallBackURL",
        pattern = "^https?://[-a-zA-Z0-9+&amp;@#/%?=~_|!:,.;]*[-a-zA-Z0-9+&amp;@#/%=~_|]{1,1000}",
    )]
    pub application_call_back_url: Prop<String>,
    /// `AttributeMap`: a list; each `AttributeMap`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-finspace-environment-federationparameters.html#cfn-finspace-environment-federationparameters-attributemap)
    #[formwork(name = "AttributeMap")]
    pub attribute_map: Prop<Vec<AttributeMap>>,
    /// `FederationProviderName`: text, 1 to 32 characters, matching `[^_\p{Z}][\p{L}\p{M}\p{S}\p{N}\p{P}][^_\p{Z}]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-finspace-environment-federationparameters.html#cfn-finspace-environment-federationparameters-federationprovidername)
    #[formwork(
        name = "FederationProviderName", min_length = 1, max_length = 32,
        pattern = r"[^_\p{Z}][\p{L}\p{M}\p{S}\p{N}\p{P}][^_\p{Z}]+",
    )]
    pub federation_provider_name: Prop<String>,
    /// `FederationURN`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-finspace-environment-federationparameters.html#cfn-finspace-environment-federationparameters-federationurn)
    #[formwork(name = "FederationURN")]
    pub federation_urn: Prop<String>,
    /// `SamlMetadataDocument`: text, 1000 to 10000000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-finspace-environment-federationparameters.html#cfn-finspace-environment-federationparameters-samlmetadatadocument)
    #[formwork(name = "SamlMetadataDocument", min_length = 1000, max_length = 10000000)]
    pub saml_metadata_document: Prop<String>,
    /// `SamlMetadataURL`: text, matching `^https?://[-a-zA-Z0-9+&amp;@#/%?=~_|!:,.;]*[-a-zA-Z0-9+&amp;@#/%=~_|]{1,1000}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-finspace-environment-federationparameters.html#cfn-finspace-environment-federationparameters-samlmetadataurl)
    #[formwork(
        name = "SamlMetadataURL",
        pattern = "^https?://[-a-zA-Z0-9+&amp;@#/%?=~_|!:,.;]*[-a-zA-Z0-9+&amp;@#/%=~_|]{1,1000}",
    )]
    pub saml_metadata_url: Prop<String>,
}

/// An object within `AWS::FinSpace::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct SuperuserParameters {
    /// `EmailAddress`: text, 1 to 128 characters, matching `[A-Z0-9a-z._%+-]+@[A-Za-z0-9.-]+[.]+[A-Za-z]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-finspace-environment-superuserparameters.html#cfn-finspace-environment-superuserparameters-emailaddress)
    #[formwork(
        name = "EmailAddress", min_length = 1, max_length = 128,
        pattern = "[A-Z0-9a-z._%+-]+@[A-Za-z0-9.-]+[.]+[A-Za-z]+",
    )]
    pub email_address: Prop<String>,
    /// `FirstName`: text, 1 to 50 characters, matching `^[a-zA-Z0-9]{1,50}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-finspace-environment-superuserparameters.html#cfn-finspace-environment-superuserparameters-firstname)
    #[formwork(name = "FirstName", min_length = 1, max_length = 50, pattern = "^[a-zA-Z0-9]{1,50}$")]
    pub first_name: Prop<String>,
    /// `LastName`: text, 1 to 50 characters, matching `^[a-zA-Z0-9]{1,50}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-finspace-environment-superuserparameters.html#cfn-finspace-environment-superuserparameters-lastname)
    #[formwork(name = "LastName", min_length = 1, max_length = 50, pattern = "^[a-zA-Z0-9]{1,50}$")]
    pub last_name: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
