// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BedrockAgentCore::PaymentCredentialProvider` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::api_key_credential_provider::SecretReference;
pub use super::api_key_credential_provider::SecretReferenceBuilder;
pub use super::api_key_credential_provider::Tag;
pub use super::api_key_credential_provider::TagBuilder;

/// `AWS::BedrockAgentCore::PaymentCredentialProvider`.
///
/// `Ref` gives its `CredentialProviderArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-paymentcredentialprovider.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::BedrockAgentCore::PaymentCredentialProvider",
    reference = kinds::BedrockAgentCorePaymentCredentialProviderArn,
)]
#[formwork(attributes(
    created_time: String = "CreatedTime",
    credential_provider_arn: kinds::BedrockAgentCorePaymentCredentialProviderArn = "CredentialProviderArn",
    last_updated_time: String = "LastUpdatedTime",
    provider_configuration_output: Json = "ProviderConfigurationOutput",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::BedrockAgentCorePaymentCredentialProviderArn = Ref,
    accepts::BedrockAgentCoreApiKeyCredentialProviderArnOrSimilar = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("CredentialProviderArn"),
    create_only(
        "CredentialProviderVendor", "Name",
        "ProviderConfigurationInput/AmazonPayConfiguration/AmazonPayRegion",
        "ProviderConfigurationInput/AmazonPayConfiguration/AuthorizationTokenSource",
        "ProviderConfigurationInput/AmazonPayConfiguration/MerchantId",
    ),
    write_only("ProviderConfigurationInput"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions(
        "bedrock-agentcore:GetPaymentCredentialProvider", "bedrock-agentcore:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct PaymentCredentialProvider {
    /// `CredentialProviderVendor`, required: `PaymentCredentialProviderVendorType`. Variants: `CoinbaseCdp`, `StripePrivy`, `Stripe`, `PayPal`, `AmazonPay`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-paymentcredentialprovider.html#cfn-bedrockagentcore-paymentcredentialprovider-credentialprovidervendor)
    #[formwork(name = "CredentialProviderVendor", required)]
    pub credential_provider_vendor: Prop<PaymentCredentialProviderVendorType>,
    /// `Name`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9\-_]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-paymentcredentialprovider.html#cfn-bedrockagentcore-paymentcredentialprovider-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128, pattern = r"^[a-zA-Z0-9\-_]+$")]
    pub name: Prop<String>,
    /// `ProviderConfigurationInput`: `PaymentProviderConfigurationInput`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-paymentcredentialprovider.html#cfn-bedrockagentcore-paymentcredentialprovider-providerconfigurationinput)
    #[formwork(name = "ProviderConfigurationInput")]
    pub provider_configuration_input: Prop<PaymentProviderConfigurationInput>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-paymentcredentialprovider.html#cfn-bedrockagentcore-paymentcredentialprovider-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::BedrockAgentCore::PaymentCredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct AmazonPayConfigurationInput {
    /// `AmazonPayRegion`, required: `AmazonPayRegionType`. Variants: `Na`, `Eu`, `Jp`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-amazonpayconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-amazonpayconfigurationinput-amazonpayregion)
    #[formwork(name = "AmazonPayRegion", required)]
    pub amazon_pay_region: Prop<AmazonPayRegionType>,
    /// `AuthorizationToken`: text, at most 8192 characters, matching `^[A-Za-z0-9+/=._\-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-amazonpayconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-amazonpayconfigurationinput-authorizationtoken)
    #[formwork(name = "AuthorizationToken", max_length = 8192, pattern = r"^[A-Za-z0-9+/=._\-]*$")]
    pub authorization_token: Prop<String>,
    /// `AuthorizationTokenConfig`: `SecretReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-amazonpayconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-amazonpayconfigurationinput-authorizationtokenconfig)
    #[formwork(name = "AuthorizationTokenConfig")]
    pub authorization_token_config: Prop<SecretReference>,
    /// `AuthorizationTokenSource`: `SecretSourceType`. Variants: `Managed`, `External`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-amazonpayconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-amazonpayconfigurationinput-authorizationtokensource)
    #[formwork(name = "AuthorizationTokenSource")]
    pub authorization_token_source: Prop<SecretSourceType>,
    /// `Environment`, required: `AmazonPayEnvironmentType`. Variants: `Live`, `Sandbox`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-amazonpayconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-amazonpayconfigurationinput-environment)
    #[formwork(name = "Environment", required)]
    pub environment: Prop<AmazonPayEnvironmentType>,
    /// `MerchantId`, required: text, 1 to 64 characters, matching `^[A-Z0-9]+$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-amazonpayconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-amazonpayconfigurationinput-merchantid)
    #[formwork(name = "MerchantId", required, min_length = 1, max_length = 64, pattern = "^[A-Z0-9]+$")]
    pub merchant_id: Prop<String>,
    /// `StoreId`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9._-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-amazonpayconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-amazonpayconfigurationinput-storeid)
    #[formwork(name = "StoreId", required, min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9._-]+$")]
    pub store_id: Prop<String>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::PaymentCredentialProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AmazonPayEnvironmentType {
    /// `LIVE`
    #[formwork(name = "LIVE")]
    Live,
    /// `SANDBOX`
    #[formwork(name = "SANDBOX")]
    Sandbox,
}

/// The listed values of some text within `AWS::BedrockAgentCore::PaymentCredentialProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AmazonPayRegionType {
    /// `NA`
    #[formwork(name = "NA")]
    Na,
    /// `EU`
    #[formwork(name = "EU")]
    Eu,
    /// `JP`
    #[formwork(name = "JP")]
    Jp,
}

/// An object within `AWS::BedrockAgentCore::PaymentCredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct CoinbaseCdpConfigurationInput {
    /// `ApiKeyId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-coinbasecdpconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-coinbasecdpconfigurationinput-apikeyid)
    #[formwork(name = "ApiKeyId", required, min_length = 1, max_length = 512)]
    pub api_key_id: Prop<String>,
    /// `ApiKeySecret`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-coinbasecdpconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-coinbasecdpconfigurationinput-apikeysecret)
    #[formwork(name = "ApiKeySecret", min_length = 1, max_length = 2048)]
    pub api_key_secret: Prop<String>,
    /// `ApiKeySecretConfig`: `SecretReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-coinbasecdpconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-coinbasecdpconfigurationinput-apikeysecretconfig)
    #[formwork(name = "ApiKeySecretConfig")]
    pub api_key_secret_config: Prop<SecretReference>,
    /// `ApiKeySecretSource`: `SecretSourceType`. Variants: `Managed`, `External`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-coinbasecdpconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-coinbasecdpconfigurationinput-apikeysecretsource)
    #[formwork(name = "ApiKeySecretSource")]
    pub api_key_secret_source: Prop<SecretSourceType>,
    /// `WalletSecret`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-coinbasecdpconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-coinbasecdpconfigurationinput-walletsecret)
    #[formwork(name = "WalletSecret", min_length = 1, max_length = 2048)]
    pub wallet_secret: Prop<String>,
    /// `WalletSecretConfig`: `SecretReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-coinbasecdpconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-coinbasecdpconfigurationinput-walletsecretconfig)
    #[formwork(name = "WalletSecretConfig")]
    pub wallet_secret_config: Prop<SecretReference>,
    /// `WalletSecretSource`: `SecretSourceType`. Variants: `Managed`, `External`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-coinbasecdpconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-coinbasecdpconfigurationinput-walletsecretsource)
    #[formwork(name = "WalletSecretSource")]
    pub wallet_secret_source: Prop<SecretSourceType>,
}

/// An object within `AWS::BedrockAgentCore::PaymentCredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct PayPalConfigurationInput {
    /// `ClientId`, required: text, 1 to 128 characters, matching `^[A-Za-z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-paypalconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-paypalconfigurationinput-clientid)
    #[formwork(name = "ClientId", required, min_length = 1, max_length = 128, pattern = "^[A-Za-z0-9_-]+$")]
    pub client_id: Prop<String>,
    /// `ClientSecret`: text, at most 512 characters, matching `^[A-Za-z0-9+/=\-_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-paypalconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-paypalconfigurationinput-clientsecret)
    #[formwork(name = "ClientSecret", max_length = 512, pattern = r"^[A-Za-z0-9+/=\-_]*$")]
    pub client_secret: Prop<String>,
    /// `ClientSecretConfig`: `SecretReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-paypalconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-paypalconfigurationinput-clientsecretconfig)
    #[formwork(name = "ClientSecretConfig")]
    pub client_secret_config: Prop<SecretReference>,
    /// `ClientSecretSource`: `SecretSourceType`. Variants: `Managed`, `External`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-paypalconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-paypalconfigurationinput-clientsecretsource)
    #[formwork(name = "ClientSecretSource")]
    pub client_secret_source: Prop<SecretSourceType>,
    /// `Environment`, required: `PayPalEnvironmentType`. Variants: `Live`, `Sandbox`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-paypalconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-paypalconfigurationinput-environment)
    #[formwork(name = "Environment", required)]
    pub environment: Prop<PayPalEnvironmentType>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::PaymentCredentialProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PayPalEnvironmentType {
    /// `LIVE`
    #[formwork(name = "LIVE")]
    Live,
    /// `SANDBOX`
    #[formwork(name = "SANDBOX")]
    Sandbox,
}

/// The listed values of some text within `AWS::BedrockAgentCore::PaymentCredentialProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PaymentCredentialProviderVendorType {
    /// `CoinbaseCDP`
    #[formwork(name = "CoinbaseCDP")]
    CoinbaseCdp,
    /// `StripePrivy`
    #[formwork(name = "StripePrivy")]
    StripePrivy,
    /// `Stripe`
    #[formwork(name = "Stripe")]
    Stripe,
    /// `PayPal`
    #[formwork(name = "PayPal")]
    PayPal,
    /// `AmazonPay`
    #[formwork(name = "AmazonPay")]
    AmazonPay,
}

/// An object within `AWS::BedrockAgentCore::PaymentCredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct PaymentProviderConfigurationInput {
    /// `AmazonPayConfiguration`: `AmazonPayConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-paymentproviderconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-paymentproviderconfigurationinput-amazonpayconfiguration)
    #[formwork(name = "AmazonPayConfiguration")]
    pub amazon_pay_configuration: Prop<AmazonPayConfigurationInput>,
    /// `CoinbaseCdpConfiguration`: `CoinbaseCdpConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-paymentproviderconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-paymentproviderconfigurationinput-coinbasecdpconfiguration)
    #[formwork(name = "CoinbaseCdpConfiguration")]
    pub coinbase_cdp_configuration: Prop<CoinbaseCdpConfigurationInput>,
    /// `PayPalConfiguration`: `PayPalConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-paymentproviderconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-paymentproviderconfigurationinput-paypalconfiguration)
    #[formwork(name = "PayPalConfiguration")]
    pub pay_pal_configuration: Prop<PayPalConfigurationInput>,
    /// `StripeConfiguration`: `StripeConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-paymentproviderconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-paymentproviderconfigurationinput-stripeconfiguration)
    #[formwork(name = "StripeConfiguration")]
    pub stripe_configuration: Prop<StripeConfigurationInput>,
    /// `StripePrivyConfiguration`: `StripePrivyConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-paymentproviderconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-paymentproviderconfigurationinput-stripeprivyconfiguration)
    #[formwork(name = "StripePrivyConfiguration")]
    pub stripe_privy_configuration: Prop<StripePrivyConfigurationInput>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::PaymentCredentialProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SecretSourceType {
    /// `MANAGED`
    #[formwork(name = "MANAGED")]
    Managed,
    /// `EXTERNAL`
    #[formwork(name = "EXTERNAL")]
    External,
}

/// An object within `AWS::BedrockAgentCore::PaymentCredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct StripeConfigurationInput {
    /// `PublishableKey`: text, 1 to 512 characters, matching `^pk_(live|test)_[A-Za-z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-stripeconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-stripeconfigurationinput-publishablekey)
    #[formwork(
        name = "PublishableKey", min_length = 1, max_length = 512,
        pattern = "^pk_(live|test)_[A-Za-z0-9]+$",
    )]
    pub publishable_key: Prop<String>,
    /// `RestrictedKey`: text, at most 512 characters, matching `^[a-zA-Z0-9_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-stripeconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-stripeconfigurationinput-restrictedkey)
    #[formwork(name = "RestrictedKey", max_length = 512, pattern = "^[a-zA-Z0-9_]*$")]
    pub restricted_key: Prop<String>,
    /// `RestrictedKeyConfig`: `SecretReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-stripeconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-stripeconfigurationinput-restrictedkeyconfig)
    #[formwork(name = "RestrictedKeyConfig")]
    pub restricted_key_config: Prop<SecretReference>,
    /// `RestrictedKeySource`: `SecretSourceType`. Variants: `Managed`, `External`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-stripeconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-stripeconfigurationinput-restrictedkeysource)
    #[formwork(name = "RestrictedKeySource")]
    pub restricted_key_source: Prop<SecretSourceType>,
}

/// An object within `AWS::BedrockAgentCore::PaymentCredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct StripePrivyConfigurationInput {
    /// `AppId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-stripeprivyconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-stripeprivyconfigurationinput-appid)
    #[formwork(name = "AppId", required, min_length = 1, max_length = 512)]
    pub app_id: Prop<String>,
    /// `AppSecret`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-stripeprivyconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-stripeprivyconfigurationinput-appsecret)
    #[formwork(name = "AppSecret", min_length = 1, max_length = 2048)]
    pub app_secret: Prop<String>,
    /// `AppSecretConfig`: `SecretReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-stripeprivyconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-stripeprivyconfigurationinput-appsecretconfig)
    #[formwork(name = "AppSecretConfig")]
    pub app_secret_config: Prop<SecretReference>,
    /// `AppSecretSource`: `SecretSourceType`. Variants: `Managed`, `External`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-stripeprivyconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-stripeprivyconfigurationinput-appsecretsource)
    #[formwork(name = "AppSecretSource")]
    pub app_secret_source: Prop<SecretSourceType>,
    /// `AuthorizationId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-stripeprivyconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-stripeprivyconfigurationinput-authorizationid)
    #[formwork(name = "AuthorizationId", required, min_length = 1, max_length = 512)]
    pub authorization_id: Prop<String>,
    /// `AuthorizationPrivateKey`: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-stripeprivyconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-stripeprivyconfigurationinput-authorizationprivatekey)
    #[formwork(name = "AuthorizationPrivateKey", min_length = 1, max_length = 4096)]
    pub authorization_private_key: Prop<String>,
    /// `AuthorizationPrivateKeyConfig`: `SecretReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-stripeprivyconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-stripeprivyconfigurationinput-authorizationprivatekeyconfig)
    #[formwork(name = "AuthorizationPrivateKeyConfig")]
    pub authorization_private_key_config: Prop<SecretReference>,
    /// `AuthorizationPrivateKeySource`: `SecretSourceType`. Variants: `Managed`, `External`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentcredentialprovider-stripeprivyconfigurationinput.html#cfn-bedrockagentcore-paymentcredentialprovider-stripeprivyconfigurationinput-authorizationprivatekeysource)
    #[formwork(name = "AuthorizationPrivateKeySource")]
    pub authorization_private_key_source: Prop<SecretSourceType>,
}
