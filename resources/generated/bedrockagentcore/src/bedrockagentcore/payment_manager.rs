// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BedrockAgentCore::PaymentManager` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource, Token};

pub use super::harness::ClaimMatchOperator;
pub use super::gateway::ClaimMatchValueType;
pub use super::gateway::InboundTokenClaimValueType;
pub use super::capacity_provider::Tag;
pub use super::capacity_provider::TagBuilder;

/// `AWS::BedrockAgentCore::PaymentManager`.
///
/// `Ref` gives its `PaymentManagerArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-paymentmanager.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::BedrockAgentCore::PaymentManager", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    last_updated_at: String = "LastUpdatedAt",
    payment_manager_arn: kinds::OtherArn = "PaymentManagerArn",
    payment_manager_id: kinds::BedrockAgentCorePaymentManagerId = "PaymentManagerId",
    status: String = "Status",
    workload_identity_details: Json = "WorkloadIdentityDetails",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::BedrockAgentCorePaymentManagerId = "PaymentManagerId",
    accepts::BedrockAgentCorePaymentManagerId = "PaymentManagerId",
))]
#[formwork(
    stateful, tags = "Tags", identifier("PaymentManagerArn"),
    create_only("AuthorizerConfiguration", "AuthorizerType", "Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions(
        "bedrock-agentcore:GetPaymentManager", "bedrock-agentcore:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct PaymentManager {
    /// `AuthorizerConfiguration`: `AuthorizerConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-paymentmanager.html#cfn-bedrockagentcore-paymentmanager-authorizerconfiguration)
    #[formwork(name = "AuthorizerConfiguration")]
    pub authorizer_configuration: Prop<AuthorizerConfiguration>,
    /// `AuthorizerType`, required: `AuthorizerType`. Variants: `CustomJwt`, `AwsIam`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-paymentmanager.html#cfn-bedrockagentcore-paymentmanager-authorizertype)
    #[formwork(name = "AuthorizerType", required)]
    pub authorizer_type: Prop<AuthorizerType>,
    /// `Description`: text, 1 to 4096 characters, matching `^[^\p{C}]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-paymentmanager.html#cfn-bedrockagentcore-paymentmanager-description)
    #[formwork(name = "Description", min_length = 1, max_length = 4096, pattern = r"^[^\p{C}]*$")]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 48 characters, matching `^[a-zA-Z][a-zA-Z0-9]{0,47}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-paymentmanager.html#cfn-bedrockagentcore-paymentmanager-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 48,
        pattern = "^[a-zA-Z][a-zA-Z0-9]{0,47}$",
    )]
    pub name: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 1 to 2048 characters, matching `^arn:aws(-[^:]+)?:iam::([0-9]{12})?:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-paymentmanager.html#cfn-bedrockagentcore-paymentmanager-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 1, max_length = 2048,
        pattern = "^arn:aws(-[^:]+)?:iam::([0-9]{12})?:role/.+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-paymentmanager.html#cfn-bedrockagentcore-paymentmanager-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum AuthorizerConfiguration {
    /// `CustomJWTAuthorizer`: `CustomJwtAuthorizerConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentmanager-authorizerconfiguration.html#cfn-bedrockagentcore-paymentmanager-authorizerconfiguration-customjwtauthorizer)
    #[formwork(name = "CustomJWTAuthorizer")]
    CustomJwtAuthorizer(Token<CustomJwtAuthorizerConfiguration>),
}

/// The listed values of some text within `AWS::BedrockAgentCore::PaymentManager`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthorizerType {
    /// `CUSTOM_JWT`
    #[formwork(name = "CUSTOM_JWT")]
    CustomJwt,
    /// `AWS_IAM`
    #[formwork(name = "AWS_IAM")]
    AwsIam,
}

/// An object within `AWS::BedrockAgentCore::PaymentManager`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuthorizingClaimMatchValueType {
    /// `ClaimMatchOperator`, required: `ClaimMatchOperator`. Variants: `Equals`, `Contains`, `ContainsAny`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentmanager-authorizingclaimmatchvaluetype.html#cfn-bedrockagentcore-paymentmanager-authorizingclaimmatchvaluetype-claimmatchoperator)
    #[formwork(name = "ClaimMatchOperator", required)]
    pub claim_match_operator: Prop<ClaimMatchOperator>,
    /// `ClaimMatchValue`, required: `ClaimMatchValueType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentmanager-authorizingclaimmatchvaluetype.html#cfn-bedrockagentcore-paymentmanager-authorizingclaimmatchvaluetype-claimmatchvalue)
    #[formwork(name = "ClaimMatchValue", required)]
    pub claim_match_value: Prop<ClaimMatchValueType>,
}

/// An object within `AWS::BedrockAgentCore::PaymentManager`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomClaimValidationType {
    /// `AuthorizingClaimMatchValue`, required: `AuthorizingClaimMatchValueType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentmanager-customclaimvalidationtype.html#cfn-bedrockagentcore-paymentmanager-customclaimvalidationtype-authorizingclaimmatchvalue)
    #[formwork(name = "AuthorizingClaimMatchValue", required)]
    pub authorizing_claim_match_value: Prop<AuthorizingClaimMatchValueType>,
    /// `InboundTokenClaimName`, required: text, 1 to 255 characters, matching `^[A-Za-z0-9_.-:]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentmanager-customclaimvalidationtype.html#cfn-bedrockagentcore-paymentmanager-customclaimvalidationtype-inboundtokenclaimname)
    #[formwork(
        name = "InboundTokenClaimName", required, min_length = 1, max_length = 255,
        pattern = "^[A-Za-z0-9_.-:]+$",
    )]
    pub inbound_token_claim_name: Prop<String>,
    /// `InboundTokenClaimValueType`, required: `InboundTokenClaimValueType`. Variants: `String`, `StringArray`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentmanager-customclaimvalidationtype.html#cfn-bedrockagentcore-paymentmanager-customclaimvalidationtype-inboundtokenclaimvaluetype)
    #[formwork(name = "InboundTokenClaimValueType", required)]
    pub inbound_token_claim_value_type: Prop<InboundTokenClaimValueType>,
}

/// An object within `AWS::BedrockAgentCore::PaymentManager`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomJwtAuthorizerConfiguration {
    /// `AllowedAudience`: a list, at least 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentmanager-customjwtauthorizerconfiguration.html#cfn-bedrockagentcore-paymentmanager-customjwtauthorizerconfiguration-allowedaudience)
    #[formwork(name = "AllowedAudience", min_items = 1)]
    pub allowed_audience: Prop<Vec<String>>,
    /// `AllowedClients`: a list, at least 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentmanager-customjwtauthorizerconfiguration.html#cfn-bedrockagentcore-paymentmanager-customjwtauthorizerconfiguration-allowedclients)
    #[formwork(name = "AllowedClients", min_items = 1)]
    pub allowed_clients: Prop<Vec<String>>,
    /// `AllowedScopes`: a list, at least 1 item; each text, 1 to 255 characters, matching `^[\x21\x23-\x5B\x5D-\x7E]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentmanager-customjwtauthorizerconfiguration.html#cfn-bedrockagentcore-paymentmanager-customjwtauthorizerconfiguration-allowedscopes)
    #[formwork(
        name = "AllowedScopes", min_items = 1,
        items(min_length = 1, max_length = 255, pattern = r"^[\x21\x23-\x5B\x5D-\x7E]+$"),
    )]
    pub allowed_scopes: Prop<Vec<String>>,
    /// `CustomClaims`: a list, at least 1 item; each `CustomClaimValidationType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentmanager-customjwtauthorizerconfiguration.html#cfn-bedrockagentcore-paymentmanager-customjwtauthorizerconfiguration-customclaims)
    #[formwork(name = "CustomClaims", min_items = 1)]
    pub custom_claims: Prop<Vec<CustomClaimValidationType>>,
    /// `DiscoveryUrl`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-paymentmanager-customjwtauthorizerconfiguration.html#cfn-bedrockagentcore-paymentmanager-customjwtauthorizerconfiguration-discoveryurl)
    #[formwork(
        name = "DiscoveryUrl", required,
        pattern = r"^[^\s?#]+/\.well-known/(openid-configuration|oauth-authorization-server)(/[^\s?#]+)?$",
    )]
    pub discovery_url: Prop<String>,
}
