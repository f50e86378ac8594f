// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataSync::LocationAzureBlob` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::agent::Tag;
pub use super::agent::TagBuilder;

/// `AWS::DataSync::LocationAzureBlob`.
///
/// `Ref` gives its `LocationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationazureblob.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataSync::LocationAzureBlob", reference = kinds::DataSyncLocationAzureBlobArn)]
#[formwork(attributes(
    cmk_secret_config_secret_arn: kinds::SecretArn = "CmkSecretConfig.SecretArn",
    location_arn: kinds::DataSyncLocationAzureBlobArn = "LocationArn",
    location_uri: String = "LocationUri",
    managed_secret_config: Json = "ManagedSecretConfig",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DataSyncLocationAzureBlobArn = Ref,
    accepts::DataSyncLocationEfsArnOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("LocationArn"), create_only("AzureBlobContainerUrl"),
    write_only("AzureBlobContainerUrl", "AzureBlobSasConfiguration", "Subdirectory"),
    read_permissions("datasync:DescribeLocationAzureBlob", "datasync:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct LocationAzureBlob {
    /// `AgentArns`: a list, 1 to 8 items; each `DataSyncAgentArn`, at most 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationazureblob.html#cfn-datasync-locationazureblob-agentarns)
    #[formwork(
        name = "AgentArns", min_items = 1, max_items = 8,
        items(max_length = 128, pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):datasync:[a-z\-0-9]+:[0-9]{12}:agent/agent-[0-9a-z]{17}$"),
    )]
    pub agent_arns: Prop<Vec<accepts::DataSyncAgentArn>>,
    /// `AzureAccessTier`: `AzureAccessTier`. Variants: `Hot`, `Cool`, `Archive`. Default: `HOT`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationazureblob.html#cfn-datasync-locationazureblob-azureaccesstier)
    #[formwork(name = "AzureAccessTier")]
    pub azure_access_tier: Prop<AzureAccessTier>,
    /// `AzureBlobAuthenticationType`, required: `AzureBlobAuthenticationType`. Variants: `Sas`, `None`, `Oidc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationazureblob.html#cfn-datasync-locationazureblob-azureblobauthenticationtype)
    #[formwork(name = "AzureBlobAuthenticationType", required)]
    pub azure_blob_authentication_type: Prop<AzureBlobAuthenticationType>,
    /// `AzureBlobContainerUrl`: text, at most 325 characters, matching `^https://[A-Za-z0-9]((.|-+)?[A-Za-z0-9]){0,252}/[a-z0-9](-?[a-z0-9]){2,62}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationazureblob.html#cfn-datasync-locationazureblob-azureblobcontainerurl)
    #[formwork(
        name = "AzureBlobContainerUrl", max_length = 325,
        pattern = "^https://[A-Za-z0-9]((.|-+)?[A-Za-z0-9]){0,252}/[a-z0-9](-?[a-z0-9]){2,62}$",
    )]
    pub azure_blob_container_url: Prop<String>,
    /// `AzureBlobSasConfiguration`: `AzureBlobSasConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationazureblob.html#cfn-datasync-locationazureblob-azureblobsasconfiguration)
    #[formwork(name = "AzureBlobSasConfiguration")]
    pub azure_blob_sas_configuration: Prop<AzureBlobSasConfiguration>,
    /// `AzureBlobType`: `AzureBlobType`. Variants: `Block`. Default: `BLOCK`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationazureblob.html#cfn-datasync-locationazureblob-azureblobtype)
    #[formwork(name = "AzureBlobType")]
    pub azure_blob_type: Prop<AzureBlobType>,
    /// `CmkSecretConfig`: `CmkSecretConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationazureblob.html#cfn-datasync-locationazureblob-cmksecretconfig)
    #[formwork(name = "CmkSecretConfig")]
    pub cmk_secret_config: Prop<CmkSecretConfig>,
    /// `CustomSecretConfig`: `CustomSecretConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationazureblob.html#cfn-datasync-locationazureblob-customsecretconfig)
    #[formwork(name = "CustomSecretConfig")]
    pub custom_secret_config: Prop<CustomSecretConfig>,
    /// `FederatedIdentity`: `AzureFederatedIdentityConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationazureblob.html#cfn-datasync-locationazureblob-federatedidentity)
    #[formwork(name = "FederatedIdentity")]
    pub federated_identity: Prop<AzureFederatedIdentityConfig>,
    /// `Subdirectory`: text, at most 1024 characters, matching `^[\p{L}\p{M}\p{Z}\p{S}\p{N}\p{P}\p{C}]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationazureblob.html#cfn-datasync-locationazureblob-subdirectory)
    #[formwork(
        name = "Subdirectory", max_length = 1024,
        pattern = r"^[\p{L}\p{M}\p{Z}\p{S}\p{N}\p{P}\p{C}]*$",
    )]
    pub subdirectory: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationazureblob.html#cfn-datasync-locationazureblob-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::DataSync::LocationAzureBlob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AzureAccessTier {
    /// `HOT`
    #[formwork(name = "HOT")]
    Hot,
    /// `COOL`
    #[formwork(name = "COOL")]
    Cool,
    /// `ARCHIVE`
    #[formwork(name = "ARCHIVE")]
    Archive,
}

/// The listed values of some text within `AWS::DataSync::LocationAzureBlob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AzureBlobAuthenticationType {
    /// `SAS`
    #[formwork(name = "SAS")]
    Sas,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `OIDC`
    #[formwork(name = "OIDC")]
    Oidc,
}

/// An object within `AWS::DataSync::LocationAzureBlob`.
#[derive(Property)]
#[non_exhaustive]
pub struct AzureBlobSasConfiguration {
    /// `AzureBlobSasToken`, required: text, 1 to 255 characters, matching `(^.+$)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationazureblob-azureblobsasconfiguration.html#cfn-datasync-locationazureblob-azureblobsasconfiguration-azureblobsastoken)
    #[formwork(name = "AzureBlobSasToken", required, min_length = 1, max_length = 255, pattern = "(^.+$)")]
    pub azure_blob_sas_token: Prop<String>,
}

/// The listed values of some text within `AWS::DataSync::LocationAzureBlob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AzureBlobType {
    /// `BLOCK`
    #[formwork(name = "BLOCK")]
    Block,
}

/// An object within `AWS::DataSync::LocationAzureBlob`.
#[derive(Property)]
#[non_exhaustive]
pub struct AzureFederatedIdentityConfig {
    /// `AwsIamRole`: an ARN, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationazureblob-azurefederatedidentityconfig.html#cfn-datasync-locationazureblob-azurefederatedidentityconfig-awsiamrole)
    #[formwork(
        name = "AwsIamRole", max_length = 2048,
        pattern = r"^(arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):iam::[0-9]{12}:role/.*|)$",
    )]
    pub aws_iam_role: Prop<AnyArn>,
    /// `AzureOidc`: `AzureOidcConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationazureblob-azurefederatedidentityconfig.html#cfn-datasync-locationazureblob-azurefederatedidentityconfig-azureoidc)
    #[formwork(name = "AzureOidc")]
    pub azure_oidc: Prop<AzureOidcConfig>,
}

/// An object within `AWS::DataSync::LocationAzureBlob`.
#[derive(Property)]
#[non_exhaustive]
pub struct AzureOidcConfig {
    /// `ClientId`, required: text, exactly 36 characters, matching `^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationazureblob-azureoidcconfig.html#cfn-datasync-locationazureblob-azureoidcconfig-clientid)
    #[formwork(
        name = "ClientId", required, min_length = 36, max_length = 36,
        pattern = "^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$",
    )]
    pub client_id: Prop<String>,
    /// `TenantId`, required: text, exactly 36 characters, matching `^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationazureblob-azureoidcconfig.html#cfn-datasync-locationazureblob-azureoidcconfig-tenantid)
    #[formwork(
        name = "TenantId", required, min_length = 36, max_length = 36,
        pattern = "^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$",
    )]
    pub tenant_id: Prop<String>,
}

/// An object within `AWS::DataSync::LocationAzureBlob` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CmkSecretConfig {
    /// `KmsKeyArn`: `KeyArn`, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationazureblob-cmksecretconfig.html#cfn-datasync-locationazureblob-cmksecretconfig-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", max_length = 2048,
        pattern = r"^(arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):kms:[a-z-0-9]+:[0-9]{12}:key/.*|)$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
}

/// An object within `AWS::DataSync::LocationAzureBlob` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomSecretConfig {
    /// `SecretAccessRoleArn`, required: `RoleArn`, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationazureblob-customsecretconfig.html#cfn-datasync-locationazureblob-customsecretconfig-secretaccessrolearn)
    #[formwork(
        name = "SecretAccessRoleArn", required, max_length = 2048,
        pattern = r"^(arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):iam::[0-9]{12}:role/.*|)$",
    )]
    pub secret_access_role_arn: Prop<accepts::RoleArn>,
    /// `SecretArn`, required: `SecretArn`, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationazureblob-customsecretconfig.html#cfn-datasync-locationazureblob-customsecretconfig-secretarn)
    #[formwork(
        name = "SecretArn", required, max_length = 2048,
        pattern = r"^(arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):secretsmanager:[a-z-0-9]+:[0-9]{12}:secret:.*|)$",
    )]
    pub secret_arn: Prop<accepts::SecretArn>,
}
