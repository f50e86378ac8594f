// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QuickSight::ActionConnector` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

/// `AWS::QuickSight::ActionConnector`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-actionconnector.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QuickSight::ActionConnector")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_time: String = "CreatedTime",
    enabled_actions: Vec<String> = "EnabledActions",
    last_updated_time: String = "LastUpdatedTime",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("ActionConnectorId", "AwsAccountId"),
    physical_name("ActionConnectorId", "AwsAccountId"),
    create_only("ActionConnectorId", "AwsAccountId", "Type"),
    write_only("AuthenticationConfig", "VpcConnectionArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "quicksight:DescribeActionConnector", "quicksight:DescribeActionConnectorPermissions",
        "quicksight:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct ActionConnector {
    /// `ActionConnectorId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-actionconnector.html#cfn-quicksight-actionconnector-actionconnectorid)
    #[formwork(
        name = "ActionConnectorId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub action_connector_id: Prop<String>,
    /// `AuthenticationConfig`, required: `AuthConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-actionconnector.html#cfn-quicksight-actionconnector-authenticationconfig)
    #[formwork(name = "AuthenticationConfig", required)]
    pub authentication_config: Prop<AuthConfig>,
    /// `AwsAccountId`, required: `AccountId`, exactly 12 characters, matching `^[0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-actionconnector.html#cfn-quicksight-actionconnector-awsaccountid)
    #[formwork(name = "AwsAccountId", required, min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub aws_account_id: Prop<accepts::AccountId>,
    /// `Description`: text, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-actionconnector.html#cfn-quicksight-actionconnector-description)
    #[formwork(name = "Description", min_length = 1, max_length = 2048, pattern = "^[A-Za-z0-9 _.,!?-]*$")]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-actionconnector.html#cfn-quicksight-actionconnector-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 255,
        pattern = r"^[A-Za-z0-9](?:[\w- ]*[A-Za-z0-9])?$",
    )]
    pub name: Prop<String>,
    /// `Permissions`: a list, 1 to 64 items; each `ResourcePermission`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-actionconnector.html#cfn-quicksight-actionconnector-permissions)
    #[formwork(name = "Permissions", min_items = 1, max_items = 64)]
    pub permissions: Prop<Vec<ResourcePermission>>,
    /// `Tags`: a list, 1 to 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-actionconnector.html#cfn-quicksight-actionconnector-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: `ActionConnectorType`. Variants: `GenericHttp`, `ServicenowNowPlatform`, `SalesforceCrm`, `MicrosoftOutlook`, `PagerdutyAdvance`, `JiraCloud`, `AtlassianConfluence`, `AmazonS3`, `AmazonBedrockAgentRuntime`, `AmazonBedrockRuntime`, `AmazonBedrockDataAutomationRuntime`, `AmazonTextract` and 15 more. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-actionconnector.html#cfn-quicksight-actionconnector-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ActionConnectorType>,
    /// `VpcConnectionArn`: `QuickSightVpcConnectionArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-actionconnector.html#cfn-quicksight-actionconnector-vpcconnectionarn)
    #[formwork(name = "VpcConnectionArn")]
    pub vpc_connection_arn: Prop<accepts::QuickSightVpcConnectionArn>,
}

/// The listed values of some text within `AWS::QuickSight::ActionConnector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ActionConnectorType {
    /// `GENERIC_HTTP`
    #[formwork(name = "GENERIC_HTTP")]
    GenericHttp,
    /// `SERVICENOW_NOW_PLATFORM`
    #[formwork(name = "SERVICENOW_NOW_PLATFORM")]
    ServicenowNowPlatform,
    /// `SALESFORCE_CRM`
    #[formwork(name = "SALESFORCE_CRM")]
    SalesforceCrm,
    /// `MICROSOFT_OUTLOOK`
    #[formwork(name = "MICROSOFT_OUTLOOK")]
    MicrosoftOutlook,
    /// `PAGERDUTY_ADVANCE`
    #[formwork(name = "PAGERDUTY_ADVANCE")]
    PagerdutyAdvance,
    /// `JIRA_CLOUD`
    #[formwork(name = "JIRA_CLOUD")]
    JiraCloud,
    /// `ATLASSIAN_CONFLUENCE`
    #[formwork(name = "ATLASSIAN_CONFLUENCE")]
    AtlassianConfluence,
    /// `AMAZON_S3`
    #[formwork(name = "AMAZON_S3")]
    AmazonS3,
    /// `AMAZON_BEDROCK_AGENT_RUNTIME`
    #[formwork(name = "AMAZON_BEDROCK_AGENT_RUNTIME")]
    AmazonBedrockAgentRuntime,
    /// `AMAZON_BEDROCK_RUNTIME`
    #[formwork(name = "AMAZON_BEDROCK_RUNTIME")]
    AmazonBedrockRuntime,
    /// `AMAZON_BEDROCK_DATA_AUTOMATION_RUNTIME`
    #[formwork(name = "AMAZON_BEDROCK_DATA_AUTOMATION_RUNTIME")]
    AmazonBedrockDataAutomationRuntime,
    /// `AMAZON_TEXTRACT`
    #[formwork(name = "AMAZON_TEXTRACT")]
    AmazonTextract,
    /// `AMAZON_COMPREHEND`
    #[formwork(name = "AMAZON_COMPREHEND")]
    AmazonComprehend,
    /// `AMAZON_COMPREHEND_MEDICAL`
    #[formwork(name = "AMAZON_COMPREHEND_MEDICAL")]
    AmazonComprehendMedical,
    /// `MICROSOFT_ONEDRIVE`
    #[formwork(name = "MICROSOFT_ONEDRIVE")]
    MicrosoftOnedrive,
    /// `MICROSOFT_SHAREPOINT`
    #[formwork(name = "MICROSOFT_SHAREPOINT")]
    MicrosoftSharepoint,
    /// `MICROSOFT_TEAMS`
    #[formwork(name = "MICROSOFT_TEAMS")]
    MicrosoftTeams,
    /// `SAP_BUSINESSPARTNER`
    #[formwork(name = "SAP_BUSINESSPARTNER")]
    SapBusinesspartner,
    /// `SAP_PRODUCTMASTERDATA`
    #[formwork(name = "SAP_PRODUCTMASTERDATA")]
    SapProductmasterdata,
    /// `SAP_PHYSICALINVENTORY`
    #[formwork(name = "SAP_PHYSICALINVENTORY")]
    SapPhysicalinventory,
    /// `SAP_BILLOFMATERIALS`
    #[formwork(name = "SAP_BILLOFMATERIALS")]
    SapBillofmaterials,
    /// `SAP_MATERIALSTOCK`
    #[formwork(name = "SAP_MATERIALSTOCK")]
    SapMaterialstock,
    /// `ZENDESK_SUITE`
    #[formwork(name = "ZENDESK_SUITE")]
    ZendeskSuite,
    /// `SMARTSHEET`
    #[formwork(name = "SMARTSHEET")]
    Smartsheet,
    /// `SLACK`
    #[formwork(name = "SLACK")]
    Slack,
    /// `ASANA`
    #[formwork(name = "ASANA")]
    Asana,
    /// `BAMBOO_HR`
    #[formwork(name = "BAMBOO_HR")]
    BambooHr,
}

/// An object within `AWS::QuickSight::ActionConnector`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApiKeyConnectionMetadata {
    /// `ApiKey`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-apikeyconnectionmetadata.html#cfn-quicksight-actionconnector-apikeyconnectionmetadata-apikey)
    #[formwork(name = "ApiKey", required)]
    pub api_key: Prop<String>,
    /// `BaseEndpoint`, required: text, 1 to 8192 characters, matching `^https://.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-apikeyconnectionmetadata.html#cfn-quicksight-actionconnector-apikeyconnectionmetadata-baseendpoint)
    #[formwork(name = "BaseEndpoint", required, min_length = 1, max_length = 8192, pattern = "^https://.*")]
    pub base_endpoint: Prop<String>,
    /// `Email`: text, matching `^[\w.%+-]+@[A-Za-z0-9.-]+\.[A-Za-z]{2,}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-apikeyconnectionmetadata.html#cfn-quicksight-actionconnector-apikeyconnectionmetadata-email)
    #[formwork(name = "Email", pattern = r"^[\w.%+-]+@[A-Za-z0-9.-]+\.[A-Za-z]{2,}$")]
    pub email: Prop<String>,
}

/// An object within `AWS::QuickSight::ActionConnector`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuthConfig {
    /// `AuthenticationMetadata`, required: `AuthenticationMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-authconfig.html#cfn-quicksight-actionconnector-authconfig-authenticationmetadata)
    #[formwork(name = "AuthenticationMetadata", required)]
    pub authentication_metadata: Prop<AuthenticationMetadata>,
    /// `AuthenticationType`, required: `ConnectionAuthType`. Variants: `Basic`, `ApiKey`, `Oauth2ClientCredentials`, `None`, `Iam`, `Oauth2AuthorizationCode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-authconfig.html#cfn-quicksight-actionconnector-authconfig-authenticationtype)
    #[formwork(name = "AuthenticationType", required)]
    pub authentication_type: Prop<ConnectionAuthType>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum AuthenticationMetadata {
    /// `AuthorizationCodeGrantMetadata`: `AuthorizationCodeGrantMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-authenticationmetadata.html#cfn-quicksight-actionconnector-authenticationmetadata-authorizationcodegrantmetadata)
    #[formwork(name = "AuthorizationCodeGrantMetadata")]
    AuthorizationCodeGrantMetadata(Token<AuthorizationCodeGrantMetadata>),
    /// `ClientCredentialsGrantMetadata`: `ClientCredentialsGrantMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-authenticationmetadata.html#cfn-quicksight-actionconnector-authenticationmetadata-clientcredentialsgrantmetadata)
    #[formwork(name = "ClientCredentialsGrantMetadata")]
    ClientCredentialsGrantMetadata(Token<ClientCredentialsGrantMetadata>),
    /// `BasicAuthConnectionMetadata`: `BasicAuthConnectionMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-authenticationmetadata.html#cfn-quicksight-actionconnector-authenticationmetadata-basicauthconnectionmetadata)
    #[formwork(name = "BasicAuthConnectionMetadata")]
    BasicAuthConnectionMetadata(Token<BasicAuthConnectionMetadata>),
    /// `ApiKeyConnectionMetadata`: `ApiKeyConnectionMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-authenticationmetadata.html#cfn-quicksight-actionconnector-authenticationmetadata-apikeyconnectionmetadata)
    #[formwork(name = "ApiKeyConnectionMetadata")]
    ApiKeyConnectionMetadata(Token<ApiKeyConnectionMetadata>),
    /// `NoneConnectionMetadata`: `NoneConnectionMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-authenticationmetadata.html#cfn-quicksight-actionconnector-authenticationmetadata-noneconnectionmetadata)
    #[formwork(name = "NoneConnectionMetadata")]
    NoneConnectionMetadata(Token<NoneConnectionMetadata>),
    /// `IamConnectionMetadata`: `IamConnectionMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-authenticationmetadata.html#cfn-quicksight-actionconnector-authenticationmetadata-iamconnectionmetadata)
    #[formwork(name = "IamConnectionMetadata")]
    IamConnectionMetadata(Token<IamConnectionMetadata>),
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum AuthorizationCodeGrantCredentialsDetails {
    /// `AuthorizationCodeGrantDetails`: `AuthorizationCodeGrantDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-authorizationcodegrantcredentialsdetails.html#cfn-quicksight-actionconnector-authorizationcodegrantcredentialsdetails-authorizationcodegrantdetails)
    #[formwork(name = "AuthorizationCodeGrantDetails")]
    AuthorizationCodeGrantDetails(Token<AuthorizationCodeGrantDetails>),
}

/// The listed values of some text within `AWS::QuickSight::ActionConnector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthorizationCodeGrantCredentialsSource {
    /// `PLAIN_CREDENTIALS`
    #[formwork(name = "PLAIN_CREDENTIALS")]
    PlainCredentials,
}

/// An object within `AWS::QuickSight::ActionConnector`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuthorizationCodeGrantDetails {
    /// `AuthorizationEndpoint`, required: text, 1 to 8192 characters, matching `^https://.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-authorizationcodegrantdetails.html#cfn-quicksight-actionconnector-authorizationcodegrantdetails-authorizationendpoint)
    #[formwork(
        name = "AuthorizationEndpoint", required, min_length = 1, max_length = 8192,
        pattern = "^https://.*",
    )]
    pub authorization_endpoint: Prop<String>,
    /// `ClientId`, required: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-authorizationcodegrantdetails.html#cfn-quicksight-actionconnector-authorizationcodegrantdetails-clientid)
    #[formwork(name = "ClientId", required, max_length = 1024)]
    pub client_id: Prop<String>,
    /// `ClientSecret`, required: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-authorizationcodegrantdetails.html#cfn-quicksight-actionconnector-authorizationcodegrantdetails-clientsecret)
    #[formwork(name = "ClientSecret", required, max_length = 2048)]
    pub client_secret: Prop<String>,
    /// `TokenEndpoint`, required: text, 1 to 8192 characters, matching `^https://.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-authorizationcodegrantdetails.html#cfn-quicksight-actionconnector-authorizationcodegrantdetails-tokenendpoint)
    #[formwork(
        name = "TokenEndpoint", required, min_length = 1, max_length = 8192,
        pattern = "^https://.*",
    )]
    pub token_endpoint: Prop<String>,
}

/// An object within `AWS::QuickSight::ActionConnector`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuthorizationCodeGrantMetadata {
    /// `AuthorizationCodeGrantCredentialsDetails`: `AuthorizationCodeGrantCredentialsDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-authorizationcodegrantmetadata.html#cfn-quicksight-actionconnector-authorizationcodegrantmetadata-authorizationcodegrantcredentialsdetails)
    #[formwork(name = "AuthorizationCodeGrantCredentialsDetails")]
    pub authorization_code_grant_credentials_details: Prop<AuthorizationCodeGrantCredentialsDetails>,
    /// `AuthorizationCodeGrantCredentialsSource`: `AuthorizationCodeGrantCredentialsSource`. Variants: `PlainCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-authorizationcodegrantmetadata.html#cfn-quicksight-actionconnector-authorizationcodegrantmetadata-authorizationcodegrantcredentialssource)
    #[formwork(name = "AuthorizationCodeGrantCredentialsSource")]
    pub authorization_code_grant_credentials_source: Prop<AuthorizationCodeGrantCredentialsSource>,
    /// `BaseEndpoint`, required: text, 1 to 8192 characters, matching `^https://.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-authorizationcodegrantmetadata.html#cfn-quicksight-actionconnector-authorizationcodegrantmetadata-baseendpoint)
    #[formwork(name = "BaseEndpoint", required, min_length = 1, max_length = 8192, pattern = "^https://.*")]
    pub base_endpoint: Prop<String>,
    /// `RedirectUrl`, required: text, 1 to 8192 characters, matching `^https://.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-authorizationcodegrantmetadata.html#cfn-quicksight-actionconnector-authorizationcodegrantmetadata-redirecturl)
    #[formwork(name = "RedirectUrl", required, min_length = 1, max_length = 8192, pattern = "^https://.*")]
    pub redirect_url: Prop<String>,
}

/// An object within `AWS::QuickSight::ActionConnector`.
#[derive(Property)]
#[non_exhaustive]
pub struct BasicAuthConnectionMetadata {
    /// `BaseEndpoint`, required: text, 1 to 8192 characters, matching `^https://.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-basicauthconnectionmetadata.html#cfn-quicksight-actionconnector-basicauthconnectionmetadata-baseendpoint)
    #[formwork(name = "BaseEndpoint", required, min_length = 1, max_length = 8192, pattern = "^https://.*")]
    pub base_endpoint: Prop<String>,
    /// `Password`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-basicauthconnectionmetadata.html#cfn-quicksight-actionconnector-basicauthconnectionmetadata-password)
    #[formwork(name = "Password", required)]
    pub password: Prop<String>,
    /// `Username`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-basicauthconnectionmetadata.html#cfn-quicksight-actionconnector-basicauthconnectionmetadata-username)
    #[formwork(name = "Username", required)]
    pub username: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ClientCredentialsDetails {
    /// `ClientCredentialsGrantDetails`: `ClientCredentialsGrantDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-clientcredentialsdetails.html#cfn-quicksight-actionconnector-clientcredentialsdetails-clientcredentialsgrantdetails)
    #[formwork(name = "ClientCredentialsGrantDetails")]
    ClientCredentialsGrantDetails(Token<ClientCredentialsGrantDetails>),
}

/// An object within `AWS::QuickSight::ActionConnector`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClientCredentialsGrantDetails {
    /// `ClientId`, required: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-clientcredentialsgrantdetails.html#cfn-quicksight-actionconnector-clientcredentialsgrantdetails-clientid)
    #[formwork(name = "ClientId", required, max_length = 1024)]
    pub client_id: Prop<String>,
    /// `ClientSecret`, required: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-clientcredentialsgrantdetails.html#cfn-quicksight-actionconnector-clientcredentialsgrantdetails-clientsecret)
    #[formwork(name = "ClientSecret", required, max_length = 2048)]
    pub client_secret: Prop<String>,
    /// `TokenEndpoint`, required: text, 1 to 8192 characters, matching `^https://.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-clientcredentialsgrantdetails.html#cfn-quicksight-actionconnector-clientcredentialsgrantdetails-tokenendpoint)
    #[formwork(
        name = "TokenEndpoint", required, min_length = 1, max_length = 8192,
        pattern = "^https://.*",
    )]
    pub token_endpoint: Prop<String>,
}

/// An object within `AWS::QuickSight::ActionConnector`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClientCredentialsGrantMetadata {
    /// `BaseEndpoint`, required: text, 1 to 8192 characters, matching `^https://.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-clientcredentialsgrantmetadata.html#cfn-quicksight-actionconnector-clientcredentialsgrantmetadata-baseendpoint)
    #[formwork(name = "BaseEndpoint", required, min_length = 1, max_length = 8192, pattern = "^https://.*")]
    pub base_endpoint: Prop<String>,
    /// `ClientCredentialsDetails`: `ClientCredentialsDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-clientcredentialsgrantmetadata.html#cfn-quicksight-actionconnector-clientcredentialsgrantmetadata-clientcredentialsdetails)
    #[formwork(name = "ClientCredentialsDetails")]
    pub client_credentials_details: Prop<ClientCredentialsDetails>,
    /// `ClientCredentialsSource`: `ClientCredentialsSource`. Variants: `PlainCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-clientcredentialsgrantmetadata.html#cfn-quicksight-actionconnector-clientcredentialsgrantmetadata-clientcredentialssource)
    #[formwork(name = "ClientCredentialsSource")]
    pub client_credentials_source: Prop<ClientCredentialsSource>,
}

/// The listed values of some text within `AWS::QuickSight::ActionConnector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ClientCredentialsSource {
    /// `PLAIN_CREDENTIALS`
    #[formwork(name = "PLAIN_CREDENTIALS")]
    PlainCredentials,
}

/// The listed values of some text within `AWS::QuickSight::ActionConnector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConnectionAuthType {
    /// `BASIC`
    #[formwork(name = "BASIC")]
    Basic,
    /// `API_KEY`
    #[formwork(name = "API_KEY")]
    ApiKey,
    /// `OAUTH2_CLIENT_CREDENTIALS`
    #[formwork(name = "OAUTH2_CLIENT_CREDENTIALS")]
    Oauth2ClientCredentials,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `IAM`
    #[formwork(name = "IAM")]
    Iam,
    /// `OAUTH2_AUTHORIZATION_CODE`
    #[formwork(name = "OAUTH2_AUTHORIZATION_CODE")]
    Oauth2AuthorizationCode,
}

/// An object within `AWS::QuickSight::ActionConnector`.
#[derive(Property)]
#[non_exhaustive]
pub struct IamConnectionMetadata {
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-iamconnectionmetadata.html#cfn-quicksight-actionconnector-iamconnectionmetadata-rolearn)
    #[formwork(name = "RoleArn", required, min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::QuickSight::ActionConnector`.
#[derive(Property)]
#[non_exhaustive]
pub struct NoneConnectionMetadata {
    /// `BaseEndpoint`, required: text, 1 to 8192 characters, matching `^https://.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-noneconnectionmetadata.html#cfn-quicksight-actionconnector-noneconnectionmetadata-baseendpoint)
    #[formwork(name = "BaseEndpoint", required, min_length = 1, max_length = 8192, pattern = "^https://.*")]
    pub base_endpoint: Prop<String>,
}

/// An object within `AWS::QuickSight::ActionConnector` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourcePermission {
    /// `Actions`, required: a list, 1 to 30 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-resourcepermission.html#cfn-quicksight-actionconnector-resourcepermission-actions)
    #[formwork(name = "Actions", required, min_items = 1, max_items = 30)]
    pub actions: Prop<Vec<String>>,
    /// `Principal`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-actionconnector-resourcepermission.html#cfn-quicksight-actionconnector-resourcepermission-principal)
    #[formwork(name = "Principal", required, min_length = 1, max_length = 256)]
    pub principal: Prop<String>,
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
