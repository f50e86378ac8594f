// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::VerifiedAccessTrustProvider` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

pub use super::application_status_check::Tag;
pub use super::application_status_check::TagBuilder;

/// `AWS::EC2::VerifiedAccessTrustProvider`.
///
/// `Ref` gives its `VerifiedAccessTrustProviderId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccesstrustprovider.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::EC2::VerifiedAccessTrustProvider",
    reference = kinds::Ec2VerifiedAccessTrustProviderId,
)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    last_updated_time: String = "LastUpdatedTime",
    verified_access_trust_provider_id: kinds::Ec2VerifiedAccessTrustProviderId = "VerifiedAccessTrustProviderId",
))]
#[formwork(stands_for(
    kinds::Ec2VerifiedAccessTrustProviderId = Ref,
    accepts::Ec2VerifiedAccessTrustProviderId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("VerifiedAccessTrustProviderId"),
    create_only(
        "DeviceOptions", "DeviceTrustProviderType", "PolicyReferenceName", "TrustProviderType",
        "UserTrustProviderType",
    ),
    write_only("NativeApplicationOidcOptions/ClientSecret"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-2", "eu-west-3", "me-central-1", "mx-central-1",
    ),
    read_permissions(
        "ec2:DescribeVerifiedAccessTrustProviders", "ec2:DescribeTags", "kms:DescribeKey", "kms:Decrypt",
    ),
)]
#[non_exhaustive]
pub struct VerifiedAccessTrustProvider {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccesstrustprovider.html#cfn-ec2-verifiedaccesstrustprovider-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `DeviceOptions`: `DeviceOptions`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccesstrustprovider.html#cfn-ec2-verifiedaccesstrustprovider-deviceoptions)
    #[formwork(name = "DeviceOptions")]
    pub device_options: Prop<DeviceOptions>,
    /// `DeviceTrustProviderType`: `DeviceTrustProviderType`. Variants: `Crowdstrike`, `Jamf`, `Jumpcloud`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccesstrustprovider.html#cfn-ec2-verifiedaccesstrustprovider-devicetrustprovidertype)
    #[formwork(name = "DeviceTrustProviderType")]
    pub device_trust_provider_type: Prop<DeviceTrustProviderType>,
    /// `NativeApplicationOidcOptions`: `NativeApplicationOidcOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccesstrustprovider.html#cfn-ec2-verifiedaccesstrustprovider-nativeapplicationoidcoptions)
    #[formwork(name = "NativeApplicationOidcOptions")]
    pub native_application_oidc_options: Prop<NativeApplicationOidcOptions>,
    /// `OidcOptions`: `OidcOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccesstrustprovider.html#cfn-ec2-verifiedaccesstrustprovider-oidcoptions)
    #[formwork(name = "OidcOptions")]
    pub oidc_options: Prop<OidcOptions>,
    /// `PolicyReferenceName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccesstrustprovider.html#cfn-ec2-verifiedaccesstrustprovider-policyreferencename)
    #[formwork(name = "PolicyReferenceName", required)]
    pub policy_reference_name: Prop<String>,
    /// `SseSpecification`: `VerifiedAccessTrustProviderSseSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccesstrustprovider.html#cfn-ec2-verifiedaccesstrustprovider-ssespecification)
    #[formwork(name = "SseSpecification")]
    pub sse_specification: Prop<VerifiedAccessTrustProviderSseSpecification>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccesstrustprovider.html#cfn-ec2-verifiedaccesstrustprovider-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TrustProviderType`, required: `TrustProviderType`. Variants: `Device`, `User`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccesstrustprovider.html#cfn-ec2-verifiedaccesstrustprovider-trustprovidertype)
    #[formwork(name = "TrustProviderType", required)]
    pub trust_provider_type: Prop<TrustProviderType>,
    /// `UserTrustProviderType`: `UserTrustProviderType`. Variants: `IamIdentityCenter`, `Oidc`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccesstrustprovider.html#cfn-ec2-verifiedaccesstrustprovider-usertrustprovidertype)
    #[formwork(name = "UserTrustProviderType")]
    pub user_trust_provider_type: Prop<UserTrustProviderType>,
}

/// An object within `AWS::EC2::VerifiedAccessTrustProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeviceOptions {
    /// `PublicSigningKeyUrl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccesstrustprovider-deviceoptions.html#cfn-ec2-verifiedaccesstrustprovider-deviceoptions-publicsigningkeyurl)
    #[formwork(name = "PublicSigningKeyUrl")]
    pub public_signing_key_url: Prop<String>,
    /// `TenantId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccesstrustprovider-deviceoptions.html#cfn-ec2-verifiedaccesstrustprovider-deviceoptions-tenantid)
    #[formwork(name = "TenantId")]
    pub tenant_id: Prop<String>,
}

/// The listed values of some text within `AWS::EC2::VerifiedAccessTrustProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeviceTrustProviderType {
    /// `crowdstrike`
    #[formwork(name = "crowdstrike")]
    Crowdstrike,
    /// `jamf`
    #[formwork(name = "jamf")]
    Jamf,
    /// `jumpcloud`
    #[formwork(name = "jumpcloud")]
    Jumpcloud,
}

/// An object within `AWS::EC2::VerifiedAccessTrustProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct NativeApplicationOidcOptions {
    /// `AuthorizationEndpoint`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccesstrustprovider-nativeapplicationoidcoptions.html#cfn-ec2-verifiedaccesstrustprovider-nativeapplicationoidcoptions-authorizationendpoint)
    #[formwork(name = "AuthorizationEndpoint")]
    pub authorization_endpoint: Prop<String>,
    /// `ClientId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccesstrustprovider-nativeapplicationoidcoptions.html#cfn-ec2-verifiedaccesstrustprovider-nativeapplicationoidcoptions-clientid)
    #[formwork(name = "ClientId")]
    pub client_id: Prop<String>,
    /// `ClientSecret`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccesstrustprovider-nativeapplicationoidcoptions.html#cfn-ec2-verifiedaccesstrustprovider-nativeapplicationoidcoptions-clientsecret)
    #[formwork(name = "ClientSecret")]
    pub client_secret: Prop<String>,
    /// `Issuer`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccesstrustprovider-nativeapplicationoidcoptions.html#cfn-ec2-verifiedaccesstrustprovider-nativeapplicationoidcoptions-issuer)
    #[formwork(name = "Issuer")]
    pub issuer: Prop<String>,
    /// `PublicSigningKeyEndpoint`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccesstrustprovider-nativeapplicationoidcoptions.html#cfn-ec2-verifiedaccesstrustprovider-nativeapplicationoidcoptions-publicsigningkeyendpoint)
    #[formwork(name = "PublicSigningKeyEndpoint")]
    pub public_signing_key_endpoint: Prop<String>,
    /// `Scope`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccesstrustprovider-nativeapplicationoidcoptions.html#cfn-ec2-verifiedaccesstrustprovider-nativeapplicationoidcoptions-scope)
    #[formwork(name = "Scope")]
    pub scope: Prop<String>,
    /// `TokenEndpoint`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccesstrustprovider-nativeapplicationoidcoptions.html#cfn-ec2-verifiedaccesstrustprovider-nativeapplicationoidcoptions-tokenendpoint)
    #[formwork(name = "TokenEndpoint")]
    pub token_endpoint: Prop<String>,
    /// `UserInfoEndpoint`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccesstrustprovider-nativeapplicationoidcoptions.html#cfn-ec2-verifiedaccesstrustprovider-nativeapplicationoidcoptions-userinfoendpoint)
    #[formwork(name = "UserInfoEndpoint")]
    pub user_info_endpoint: Prop<String>,
}

/// An object within `AWS::EC2::VerifiedAccessTrustProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct OidcOptions {
    /// `AuthorizationEndpoint`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccesstrustprovider-oidcoptions.html#cfn-ec2-verifiedaccesstrustprovider-oidcoptions-authorizationendpoint)
    #[formwork(name = "AuthorizationEndpoint")]
    pub authorization_endpoint: Prop<String>,
    /// `ClientId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccesstrustprovider-oidcoptions.html#cfn-ec2-verifiedaccesstrustprovider-oidcoptions-clientid)
    #[formwork(name = "ClientId")]
    pub client_id: Prop<String>,
    /// `ClientSecret`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccesstrustprovider-oidcoptions.html#cfn-ec2-verifiedaccesstrustprovider-oidcoptions-clientsecret)
    #[formwork(name = "ClientSecret")]
    pub client_secret: Prop<String>,
    /// `Issuer`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccesstrustprovider-oidcoptions.html#cfn-ec2-verifiedaccesstrustprovider-oidcoptions-issuer)
    #[formwork(name = "Issuer")]
    pub issuer: Prop<String>,
    /// `Scope`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccesstrustprovider-oidcoptions.html#cfn-ec2-verifiedaccesstrustprovider-oidcoptions-scope)
    #[formwork(name = "Scope")]
    pub scope: Prop<String>,
    /// `TokenEndpoint`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccesstrustprovider-oidcoptions.html#cfn-ec2-verifiedaccesstrustprovider-oidcoptions-tokenendpoint)
    #[formwork(name = "TokenEndpoint")]
    pub token_endpoint: Prop<String>,
    /// `UserInfoEndpoint`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccesstrustprovider-oidcoptions.html#cfn-ec2-verifiedaccesstrustprovider-oidcoptions-userinfoendpoint)
    #[formwork(name = "UserInfoEndpoint")]
    pub user_info_endpoint: Prop<String>,
}

/// The listed values of some text within `AWS::EC2::VerifiedAccessTrustProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TrustProviderType {
    /// `device`
    #[formwork(name = "device")]
    Device,
    /// `user`
    #[formwork(name = "user")]
    User,
}

/// The listed values of some text within `AWS::EC2::VerifiedAccessTrustProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UserTrustProviderType {
    /// `iam-identity-center`
    #[formwork(name = "iam-identity-center")]
    IamIdentityCenter,
    /// `oidc`
    #[formwork(name = "oidc")]
    Oidc,
}

/// An object within `AWS::EC2::VerifiedAccessTrustProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct VerifiedAccessTrustProviderSseSpecification {
    /// `CustomerManagedKeyEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccesstrustprovider-ssespecification.html#cfn-ec2-verifiedaccesstrustprovider-ssespecification-customermanagedkeyenabled)
    #[formwork(name = "CustomerManagedKeyEnabled")]
    pub customer_managed_key_enabled: Prop<bool>,
    /// `KmsKeyArn`: `KeyArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccesstrustprovider-ssespecification.html#cfn-ec2-verifiedaccesstrustprovider-ssespecification-kmskeyarn)
    #[formwork(name = "KmsKeyArn")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
}
