// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EMRContainers::SecurityConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::EMRContainers::SecurityConfiguration`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrcontainers-securityconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EMRContainers::SecurityConfiguration", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::EmrContainersSecurityConfigurationId = "Id",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::EmrContainersSecurityConfigurationId = "Id",
    accepts::EmrContainersSecurityConfigurationId = "Id",
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only("ContainerProvider", "Name", "SecurityConfigurationData"),
    write_only(
        "SecurityConfigurationData/AuthenticationConfiguration/IdentityCenterConfiguration/IdentityCenterApplicationAssignmentRequired",
        "SecurityConfigurationData/AuthenticationConfiguration/IdentityCenterConfiguration/IdentityCenterInstanceARN",
        "SecurityConfigurationData/AuthorizationConfiguration/LakeFormationConfiguration/QueryAccessControlEnabled",
        "SecurityConfigurationData/EncryptionConfiguration/AtRestEncryptionConfiguration",
    ),
    absent_from(
        "ap-east-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ca-west-1", "me-central-1",
        "mx-central-1",
    ),
    read_permissions("emr-containers:DescribeSecurityConfiguration"),
)]
#[non_exhaustive]
pub struct SecurityConfiguration {
    /// `ContainerProvider`: `ContainerProvider`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrcontainers-securityconfiguration.html#cfn-emrcontainers-securityconfiguration-containerprovider)
    #[formwork(name = "ContainerProvider")]
    pub container_provider: Prop<ContainerProvider>,
    /// `Name`: text, 1 to 64 characters, matching `^[a-zA-Z0-9\-_]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrcontainers-securityconfiguration.html#cfn-emrcontainers-securityconfiguration-name)
    #[formwork(name = "Name", min_length = 1, max_length = 64, pattern = r"^[a-zA-Z0-9\-_]+$")]
    pub name: Prop<String>,
    /// `SecurityConfigurationData`, required: `SecurityConfigurationData`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrcontainers-securityconfiguration.html#cfn-emrcontainers-securityconfiguration-securityconfigurationdata)
    #[formwork(name = "SecurityConfigurationData", required)]
    pub security_configuration_data: Prop<SecurityConfigurationData>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrcontainers-securityconfiguration.html#cfn-emrcontainers-securityconfiguration-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::EMRContainers::SecurityConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct AtRestEncryptionConfiguration {
    /// `LocalDiskEncryptionConfiguration`: `LocalDiskEncryptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-atrestencryptionconfiguration.html#cfn-emrcontainers-securityconfiguration-atrestencryptionconfiguration-localdiskencryptionconfiguration)
    #[formwork(name = "LocalDiskEncryptionConfiguration")]
    pub local_disk_encryption_configuration: Prop<LocalDiskEncryptionConfiguration>,
    /// `S3EncryptionConfiguration`: `S3EncryptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-atrestencryptionconfiguration.html#cfn-emrcontainers-securityconfiguration-atrestencryptionconfiguration-s3encryptionconfiguration)
    #[formwork(name = "S3EncryptionConfiguration")]
    pub s3_encryption_configuration: Prop<S3EncryptionConfiguration>,
}

/// An object within `AWS::EMRContainers::SecurityConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuthenticationConfiguration {
    /// `IAMConfiguration`: `IamConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-authenticationconfiguration.html#cfn-emrcontainers-securityconfiguration-authenticationconfiguration-iamconfiguration)
    #[formwork(name = "IAMConfiguration")]
    pub iam_configuration: Prop<IamConfiguration>,
    /// `IdentityCenterConfiguration`: `IdentityCenterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-authenticationconfiguration.html#cfn-emrcontainers-securityconfiguration-authenticationconfiguration-identitycenterconfiguration)
    #[formwork(name = "IdentityCenterConfiguration")]
    pub identity_center_configuration: Prop<IdentityCenterConfiguration>,
}

/// An object within `AWS::EMRContainers::SecurityConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuthorizationConfiguration {
    /// `LakeFormationConfiguration`: `LakeFormationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-authorizationconfiguration.html#cfn-emrcontainers-securityconfiguration-authorizationconfiguration-lakeformationconfiguration)
    #[formwork(name = "LakeFormationConfiguration")]
    pub lake_formation_configuration: Prop<LakeFormationConfiguration>,
}

/// The listed values of some text within `AWS::EMRContainers::SecurityConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CertificateProviderType {
    /// `PEM`
    #[formwork(name = "PEM")]
    Pem,
}

/// An object within `AWS::EMRContainers::SecurityConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContainerInfo {
    /// `EksInfo`: `EksInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-containerinfo.html#cfn-emrcontainers-securityconfiguration-containerinfo-eksinfo)
    #[formwork(name = "EksInfo")]
    pub eks_info: Prop<EksInfo>,
}

/// An object within `AWS::EMRContainers::SecurityConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContainerProvider {
    /// `Id`, required: text, 1 to 100 characters, matching `^[0-9A-Za-z][A-Za-z0-9\-_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-containerprovider.html#cfn-emrcontainers-securityconfiguration-containerprovider-id)
    #[formwork(
        name = "Id", required, min_length = 1, max_length = 100,
        pattern = r"^[0-9A-Za-z][A-Za-z0-9\-_]*$",
    )]
    pub id: Prop<String>,
    /// `Info`: `ContainerInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-containerprovider.html#cfn-emrcontainers-securityconfiguration-containerprovider-info)
    #[formwork(name = "Info")]
    pub info: Prop<ContainerInfo>,
    /// `Type`, required: `ContainerProviderType`. Variants: `Eks`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-containerprovider.html#cfn-emrcontainers-securityconfiguration-containerprovider-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ContainerProviderType>,
}

/// The listed values of some text within `AWS::EMRContainers::SecurityConfiguration` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContainerProviderType {
    /// `EKS`
    #[formwork(name = "EKS")]
    Eks,
}

/// An object within `AWS::EMRContainers::SecurityConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksInfo {
    /// `Namespace`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-eksinfo.html#cfn-emrcontainers-securityconfiguration-eksinfo-namespace)
    #[formwork(name = "Namespace")]
    pub namespace: Prop<String>,
}

/// An object within `AWS::EMRContainers::SecurityConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfiguration {
    /// `AtRestEncryptionConfiguration`: `AtRestEncryptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-encryptionconfiguration.html#cfn-emrcontainers-securityconfiguration-encryptionconfiguration-atrestencryptionconfiguration)
    #[formwork(name = "AtRestEncryptionConfiguration")]
    pub at_rest_encryption_configuration: Prop<AtRestEncryptionConfiguration>,
    /// `InTransitEncryptionConfiguration`: `InTransitEncryptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-encryptionconfiguration.html#cfn-emrcontainers-securityconfiguration-encryptionconfiguration-intransitencryptionconfiguration)
    #[formwork(name = "InTransitEncryptionConfiguration")]
    pub in_transit_encryption_configuration: Prop<InTransitEncryptionConfiguration>,
}

/// The listed values of some text within `AWS::EMRContainers::SecurityConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptionKeyProviderType {
    /// `AwsKms`
    #[formwork(name = "AwsKms")]
    AwsKms,
}

/// The listed values of some text within `AWS::EMRContainers::SecurityConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptionOption {
    /// `SSE-S3`
    #[formwork(name = "SSE-S3")]
    SseS3,
    /// `SSE-KMS`
    #[formwork(name = "SSE-KMS")]
    SseKms,
    /// `CSE-KMS`
    #[formwork(name = "CSE-KMS")]
    CseKms,
}

/// An object within `AWS::EMRContainers::SecurityConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct IamConfiguration {
    /// `SystemRole`: `RoleArn`, 20 to 2048 characters, matching `^arn:aws[a-z0-9-]*:iam::\d{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-iamconfiguration.html#cfn-emrcontainers-securityconfiguration-iamconfiguration-systemrole)
    #[formwork(
        name = "SystemRole", min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z0-9-]*:iam::\d{12}:role/.+$",
    )]
    pub system_role: Prop<accepts::RoleArn>,
}

/// An object within `AWS::EMRContainers::SecurityConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdentityCenterConfiguration {
    /// `EnableIdentityCenter`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-identitycenterconfiguration.html#cfn-emrcontainers-securityconfiguration-identitycenterconfiguration-enableidentitycenter)
    #[formwork(name = "EnableIdentityCenter")]
    pub enable_identity_center: Prop<bool>,
    /// `IdentityCenterApplicationAssignmentRequired`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-identitycenterconfiguration.html#cfn-emrcontainers-securityconfiguration-identitycenterconfiguration-identitycenterapplicationassignmentrequired)
    #[formwork(name = "IdentityCenterApplicationAssignmentRequired")]
    pub identity_center_application_assignment_required: Prop<bool>,
    /// `IdentityCenterInstanceARN`: `SsoInstanceArn`, 10 to 1224 characters, matching `^arn:aws[a-z0-9-]*:sso:::instance/(sso)?ins-[a-zA-Z0-9-.]{16}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-identitycenterconfiguration.html#cfn-emrcontainers-securityconfiguration-identitycenterconfiguration-identitycenterinstancearn)
    #[formwork(
        name = "IdentityCenterInstanceARN", min_length = 10, max_length = 1224,
        pattern = "^arn:aws[a-z0-9-]*:sso:::instance/(sso)?ins-[a-zA-Z0-9-.]{16}$",
    )]
    pub identity_center_instance_arn: Prop<accepts::SsoInstanceArn>,
}

/// An object within `AWS::EMRContainers::SecurityConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct InTransitEncryptionConfiguration {
    /// `TLSCertificateConfiguration`: `TlsCertificateConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-intransitencryptionconfiguration.html#cfn-emrcontainers-securityconfiguration-intransitencryptionconfiguration-tlscertificateconfiguration)
    #[formwork(name = "TLSCertificateConfiguration")]
    pub tls_certificate_configuration: Prop<TlsCertificateConfiguration>,
}

/// An object within `AWS::EMRContainers::SecurityConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct LakeFormationConfiguration {
    /// `AuthorizedSessionTagValue`: text, 1 to 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-lakeformationconfiguration.html#cfn-emrcontainers-securityconfiguration-lakeformationconfiguration-authorizedsessiontagvalue)
    #[formwork(
        name = "AuthorizedSessionTagValue", min_length = 1, max_length = 256,
        pattern = r"^[\.\-_/#A-Za-z0-9 ]+$",
    )]
    pub authorized_session_tag_value: Prop<String>,
    /// `QueryAccessControlEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-lakeformationconfiguration.html#cfn-emrcontainers-securityconfiguration-lakeformationconfiguration-queryaccesscontrolenabled)
    #[formwork(name = "QueryAccessControlEnabled")]
    pub query_access_control_enabled: Prop<bool>,
    /// `QueryEngineRoleArn`: `RoleArn`, 20 to 2048 characters, matching `^arn:aws[a-z0-9-]*:iam::\d{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-lakeformationconfiguration.html#cfn-emrcontainers-securityconfiguration-lakeformationconfiguration-queryenginerolearn)
    #[formwork(
        name = "QueryEngineRoleArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z0-9-]*:iam::\d{12}:role/.+$",
    )]
    pub query_engine_role_arn: Prop<accepts::RoleArn>,
    /// `SecureNamespaceInfo`: `SecureNamespaceInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-lakeformationconfiguration.html#cfn-emrcontainers-securityconfiguration-lakeformationconfiguration-securenamespaceinfo)
    #[formwork(name = "SecureNamespaceInfo")]
    pub secure_namespace_info: Prop<SecureNamespaceInfo>,
}

/// An object within `AWS::EMRContainers::SecurityConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct LocalDiskEncryptionConfiguration {
    /// `AwsKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-localdiskencryptionconfiguration.html#cfn-emrcontainers-securityconfiguration-localdiskencryptionconfiguration-awskmskeyid)
    #[formwork(name = "AwsKmsKeyId")]
    pub aws_kms_key_id: Prop<accepts::KmsKey>,
    /// `EncryptionKeyProviderType`: `EncryptionKeyProviderType`. Variants: `AwsKms`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-localdiskencryptionconfiguration.html#cfn-emrcontainers-securityconfiguration-localdiskencryptionconfiguration-encryptionkeyprovidertype)
    #[formwork(name = "EncryptionKeyProviderType")]
    pub encryption_key_provider_type: Prop<EncryptionKeyProviderType>,
}

/// An object within `AWS::EMRContainers::SecurityConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3EncryptionConfiguration {
    /// `EncryptionOption`: `EncryptionOption`. Variants: `SseS3`, `SseKms`, `CseKms`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-s3encryptionconfiguration.html#cfn-emrcontainers-securityconfiguration-s3encryptionconfiguration-encryptionoption)
    #[formwork(name = "EncryptionOption")]
    pub encryption_option: Prop<EncryptionOption>,
    /// `KMSKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-s3encryptionconfiguration.html#cfn-emrcontainers-securityconfiguration-s3encryptionconfiguration-kmskeyid)
    #[formwork(name = "KMSKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
}

/// An object within `AWS::EMRContainers::SecurityConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct SecureNamespaceInfo {
    /// `ClusterId`: text, 1 to 100 characters, matching `^[0-9A-Za-z][A-Za-z0-9\-_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-securenamespaceinfo.html#cfn-emrcontainers-securityconfiguration-securenamespaceinfo-clusterid)
    #[formwork(
        name = "ClusterId", min_length = 1, max_length = 100,
        pattern = r"^[0-9A-Za-z][A-Za-z0-9\-_]*$",
    )]
    pub cluster_id: Prop<String>,
    /// `Namespace`: text, 1 to 63 characters, matching `^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-securenamespaceinfo.html#cfn-emrcontainers-securityconfiguration-securenamespaceinfo-namespace)
    #[formwork(
        name = "Namespace", min_length = 1, max_length = 63,
        pattern = "^[a-z0-9]([-a-z0-9]*[a-z0-9])?$",
    )]
    pub namespace: Prop<String>,
}

/// An object within `AWS::EMRContainers::SecurityConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct SecurityConfigurationData {
    /// `AuthenticationConfiguration`: `AuthenticationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-securityconfigurationdata.html#cfn-emrcontainers-securityconfiguration-securityconfigurationdata-authenticationconfiguration)
    #[formwork(name = "AuthenticationConfiguration")]
    pub authentication_configuration: Prop<AuthenticationConfiguration>,
    /// `AuthorizationConfiguration`: `AuthorizationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-securityconfigurationdata.html#cfn-emrcontainers-securityconfiguration-securityconfigurationdata-authorizationconfiguration)
    #[formwork(name = "AuthorizationConfiguration")]
    pub authorization_configuration: Prop<AuthorizationConfiguration>,
    /// `EncryptionConfiguration`: `EncryptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-securityconfigurationdata.html#cfn-emrcontainers-securityconfiguration-securityconfigurationdata-encryptionconfiguration)
    #[formwork(name = "EncryptionConfiguration")]
    pub encryption_configuration: Prop<EncryptionConfiguration>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// An object within `AWS::EMRContainers::SecurityConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct TlsCertificateConfiguration {
    /// `CertificateProviderType`: `CertificateProviderType`. Variants: `Pem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-tlscertificateconfiguration.html#cfn-emrcontainers-securityconfiguration-tlscertificateconfiguration-certificateprovidertype)
    #[formwork(name = "CertificateProviderType")]
    pub certificate_provider_type: Prop<CertificateProviderType>,
    /// `PrivateKeySecretArn`: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-tlscertificateconfiguration.html#cfn-emrcontainers-securityconfiguration-tlscertificateconfiguration-privatekeysecretarn)
    #[formwork(name = "PrivateKeySecretArn")]
    pub private_key_secret_arn: Prop<accepts::SecretArn>,
    /// `PublicKeySecretArn`: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-securityconfiguration-tlscertificateconfiguration.html#cfn-emrcontainers-securityconfiguration-tlscertificateconfiguration-publickeysecretarn)
    #[formwork(name = "PublicKeySecretArn")]
    pub public_key_secret_arn: Prop<accepts::SecretArn>,
}
