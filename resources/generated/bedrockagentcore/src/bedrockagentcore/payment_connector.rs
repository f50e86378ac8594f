// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BedrockAgentCore::PaymentConnector` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::BedrockAgentCore::PaymentConnector`.
///
/// `Ref` gives its `PaymentConnectorArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-paymentconnector.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::BedrockAgentCore::PaymentConnector", reference = kinds::OtherArn)]
#[formwork(attributes(
    authorization_url: String = "AuthorizationUrl",
    aws_billing_iam_role_arn: kinds::RoleArn = "AwsBillingIamRoleArn",
    connector_created_at: String = "ConnectorCreatedAt",
    connector_last_updated_at: String = "ConnectorLastUpdatedAt",
    connector_status: String = "ConnectorStatus",
    payment_connector_arn: kinds::OtherArn = "PaymentConnectorArn",
    payment_connector_id: kinds::OtherId = "PaymentConnectorId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("PaymentConnectorArn"),
    create_only("ConnectorName", "ConnectorType", "PaymentManagerId", "ProvisionMode"),
    write_only("ProvisionMode"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("bedrock-agentcore:GetPaymentConnector"),
)]
#[non_exhaustive]
pub struct PaymentConnector {
    /// `ConnectorName`, required: text, matching `^[a-zA-Z][a-zA-Z0-9_]{0,47}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-paymentconnector.html#cfn-bedrockagentcore-paymentconnector-connectorname)
    #[formwork(name = "ConnectorName", required, pattern = "^[a-zA-Z][a-zA-Z0-9_]{0,47}$")]
    pub connector_name: Prop<String>,
    /// `ConnectorType`, required: `PaymentConnectorType`. Variants: `CoinbaseCdp`, `StripePrivy`, `Stripe`, `PayPal`, `AmazonPay`, `AwsBilling`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-paymentconnector.html#cfn-bedrockagentcore-paymentconnector-connectortype)
    #[formwork(name = "ConnectorType", required)]
    pub connector_type: Prop<PaymentConnectorType>,
    /// `CredentialProviderConfigurations`: a list, at most 1 item; each `CredentialsProviderConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-paymentconnector.html#cfn-bedrockagentcore-paymentconnector-credentialproviderconfigurations)
    #[formwork(name = "CredentialProviderConfigurations", max_items = 1)]
    pub credential_provider_configurations: Prop<Vec<CredentialsProviderConfiguration>>,
    /// `Description`: text, 1 to 4096 characters, matching `^[a-zA-Z0-9\s]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-paymentconnector.html#cfn-bedrockagentcore-paymentconnector-description)
    #[formwork(name = "Description", min_length = 1, max_length = 4096, pattern = r"^[a-zA-Z0-9\s]+$")]
    pub description: Prop<String>,
    /// `PaymentManagerId`, required: `BedrockAgentCorePaymentManagerId`, matching `^([0-9a-z][-]?){1,100}-[0-9a-z]{10}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-paymentconnector.html#cfn-bedrockagentcore-paymentconnector-paymentmanagerid)
    #[formwork(name = "PaymentManagerId", required, pattern = "^([0-9a-z][-]?){1,100}-[0-9a-z]{10}$")]
    pub payment_manager_id: Prop<accepts::BedrockAgentCorePaymentManagerId>,
    /// `ProvisionMode`: `PaymentConnectorProvisionMode`. Variants: `Manual`, `QuickCreate`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-paymentconnector.html#cfn-bedrockagentcore-paymentconnector-provisionmode)
    #[formwork(name = "ProvisionMode")]
    pub provision_mode: Prop<PaymentConnectorProvisionMode>,
}

/// An object within `AWS::BedrockAgentCore::PaymentConnector`.
#[derive(Property)]
#[non_exhaustive]
pub struct CredentialsProviderConfiguration {
    /// `AmazonPay`: `PaymentCredentialProviderConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentconnector-credentialsproviderconfiguration.html#cfn-bedrockagentcore-paymentconnector-credentialsproviderconfiguration-amazonpay)
    #[formwork(name = "AmazonPay")]
    pub amazon_pay: Prop<PaymentCredentialProviderConfiguration>,
    /// `CoinbaseCDP`: `PaymentCredentialProviderConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentconnector-credentialsproviderconfiguration.html#cfn-bedrockagentcore-paymentconnector-credentialsproviderconfiguration-coinbasecdp)
    #[formwork(name = "CoinbaseCDP")]
    pub coinbase_cdp: Prop<PaymentCredentialProviderConfiguration>,
    /// `PayPal`: `PaymentCredentialProviderConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentconnector-credentialsproviderconfiguration.html#cfn-bedrockagentcore-paymentconnector-credentialsproviderconfiguration-paypal)
    #[formwork(name = "PayPal")]
    pub pay_pal: Prop<PaymentCredentialProviderConfiguration>,
    /// `Stripe`: `PaymentCredentialProviderConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentconnector-credentialsproviderconfiguration.html#cfn-bedrockagentcore-paymentconnector-credentialsproviderconfiguration-stripe)
    #[formwork(name = "Stripe")]
    pub stripe: Prop<PaymentCredentialProviderConfiguration>,
    /// `StripePrivy`: `PaymentCredentialProviderConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentconnector-credentialsproviderconfiguration.html#cfn-bedrockagentcore-paymentconnector-credentialsproviderconfiguration-stripeprivy)
    #[formwork(name = "StripePrivy")]
    pub stripe_privy: Prop<PaymentCredentialProviderConfiguration>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::PaymentConnector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PaymentConnectorProvisionMode {
    /// `MANUAL`
    #[formwork(name = "MANUAL")]
    Manual,
    /// `QUICK_CREATE`
    #[formwork(name = "QUICK_CREATE")]
    QuickCreate,
}

/// The listed values of some text within `AWS::BedrockAgentCore::PaymentConnector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PaymentConnectorType {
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
    /// `AwsBilling`
    #[formwork(name = "AwsBilling")]
    AwsBilling,
}

/// An object within `AWS::BedrockAgentCore::PaymentConnector`.
#[derive(Property)]
#[non_exhaustive]
pub struct PaymentCredentialProviderConfiguration {
    /// `CredentialProviderArn`, required: `BedrockAgentCoreApiKeyCredentialProviderArn` or `BedrockAgentCoreOauth2CredentialProviderArn` or `BedrockAgentCorePaymentCredentialProviderArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentconnector-paymentcredentialproviderconfiguration.html#cfn-bedrockagentcore-paymentconnector-paymentcredentialproviderconfiguration-credentialproviderarn)
    #[formwork(name = "CredentialProviderArn", required)]
    pub credential_provider_arn: Prop<accepts::BedrockAgentCoreApiKeyCredentialProviderArnOrSimilar>,
}
