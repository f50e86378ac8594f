// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QuickSight::OAuthClientApplication` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::action_connector::Tag;
pub use super::action_connector::TagBuilder;

/// `AWS::QuickSight::OAuthClientApplication`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-oauthclientapplication.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QuickSight::OAuthClientApplication", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_time: String = "CreatedTime",
    last_updated_time: String = "LastUpdatedTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("OAuthClientApplicationId"),
    create_only("OAuthClientApplicationId", "OAuthClientAuthenticationType"),
    write_only("ClientId", "ClientSecret"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "quicksight:DescribeOAuthClientApplication", "quicksight:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct OauthClientApplication {
    /// `ClientId`: text, 1 to 2048 characters, matching `^[^\p{Cc}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-oauthclientapplication.html#cfn-quicksight-oauthclientapplication-clientid)
    #[formwork(name = "ClientId", min_length = 1, max_length = 2048, pattern = r"^[^\p{Cc}]+$")]
    pub client_id: Prop<String>,
    /// `ClientSecret`: text, 1 to 2048 characters, matching `^[^\p{Cc}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-oauthclientapplication.html#cfn-quicksight-oauthclientapplication-clientsecret)
    #[formwork(name = "ClientSecret", min_length = 1, max_length = 2048, pattern = r"^[^\p{Cc}]+$")]
    pub client_secret: Prop<String>,
    /// `DataSourceType`: `DataSourceType`. Variants: `AdobeAnalytics`, `AmazonElasticsearch`, `AmazonOpensearch`, `Athena`, `Aurora`, `AuroraPostgresql`, `AwsIotAnalytics`, `Bigquery`, `Confluence`, `Databricks`, `Exasol`, `Github` and 26 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-oauthclientapplication.html#cfn-quicksight-oauthclientapplication-datasourcetype)
    #[formwork(name = "DataSourceType")]
    pub data_source_type: Prop<DataSourceType>,
    /// `IdentityProviderVpcConnectionProperties`: `IdentityProviderVpcConnectionProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-oauthclientapplication.html#cfn-quicksight-oauthclientapplication-identityprovidervpcconnectionproperties)
    #[formwork(name = "IdentityProviderVpcConnectionProperties")]
    pub identity_provider_vpc_connection_properties: Prop<IdentityProviderVpcConnectionProperties>,
    /// `Name`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-oauthclientapplication.html#cfn-quicksight-oauthclientapplication-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 2048)]
    pub name: Prop<String>,
    /// `OAuthAuthorizationEndpointUrl`: text, 1 to 2048 characters, matching `^https://[^\p{Cc}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-oauthclientapplication.html#cfn-quicksight-oauthclientapplication-oauthauthorizationendpointurl)
    #[formwork(
        name = "OAuthAuthorizationEndpointUrl", min_length = 1, max_length = 2048,
        pattern = r"^https://[^\p{Cc}]+$",
    )]
    pub oauth_authorization_endpoint_url: Prop<String>,
    /// `OAuthClientApplicationId`, required: text, 1 to 256 characters, matching `[^/][^\u0000-\u001f]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-oauthclientapplication.html#cfn-quicksight-oauthclientapplication-oauthclientapplicationid)
    #[formwork(
        name = "OAuthClientApplicationId", required, min_length = 1, max_length = 256,
        pattern = r"[^/][^\u0000-\u001f]*",
    )]
    pub oauth_client_application_id: Prop<String>,
    /// `OAuthClientAuthenticationType`, required: `OauthClientAuthenticationType`. Variants: `Token`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-oauthclientapplication.html#cfn-quicksight-oauthclientapplication-oauthclientauthenticationtype)
    #[formwork(name = "OAuthClientAuthenticationType", required)]
    pub oauth_client_authentication_type: Prop<OauthClientAuthenticationType>,
    /// `OAuthScopes`: text, 1 to 4096 characters, matching `^[^\p{Cc}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-oauthclientapplication.html#cfn-quicksight-oauthclientapplication-oauthscopes)
    #[formwork(name = "OAuthScopes", min_length = 1, max_length = 4096, pattern = r"^[^\p{Cc}]+$")]
    pub oauth_scopes: Prop<String>,
    /// `OAuthTokenEndpointUrl`, required: text, 1 to 2048 characters, matching `^https://[^\p{Cc}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-oauthclientapplication.html#cfn-quicksight-oauthclientapplication-oauthtokenendpointurl)
    #[formwork(
        name = "OAuthTokenEndpointUrl", required, min_length = 1, max_length = 2048,
        pattern = r"^https://[^\p{Cc}]+$",
    )]
    pub oauth_token_endpoint_url: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-oauthclientapplication.html#cfn-quicksight-oauthclientapplication-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::QuickSight::OAuthClientApplication`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataSourceType {
    /// `ADOBE_ANALYTICS`
    #[formwork(name = "ADOBE_ANALYTICS")]
    AdobeAnalytics,
    /// `AMAZON_ELASTICSEARCH`
    #[formwork(name = "AMAZON_ELASTICSEARCH")]
    AmazonElasticsearch,
    /// `AMAZON_OPENSEARCH`
    #[formwork(name = "AMAZON_OPENSEARCH")]
    AmazonOpensearch,
    /// `ATHENA`
    #[formwork(name = "ATHENA")]
    Athena,
    /// `AURORA`
    #[formwork(name = "AURORA")]
    Aurora,
    /// `AURORA_POSTGRESQL`
    #[formwork(name = "AURORA_POSTGRESQL")]
    AuroraPostgresql,
    /// `AWS_IOT_ANALYTICS`
    #[formwork(name = "AWS_IOT_ANALYTICS")]
    AwsIotAnalytics,
    /// `BIGQUERY`
    #[formwork(name = "BIGQUERY")]
    Bigquery,
    /// `CONFLUENCE`
    #[formwork(name = "CONFLUENCE")]
    Confluence,
    /// `DATABRICKS`
    #[formwork(name = "DATABRICKS")]
    Databricks,
    /// `EXASOL`
    #[formwork(name = "EXASOL")]
    Exasol,
    /// `GITHUB`
    #[formwork(name = "GITHUB")]
    Github,
    /// `GOOGLESHEETS`
    #[formwork(name = "GOOGLESHEETS")]
    Googlesheets,
    /// `GOOGLE_DRIVE`
    #[formwork(name = "GOOGLE_DRIVE")]
    GoogleDrive,
    /// `JIRA`
    #[formwork(name = "JIRA")]
    Jira,
    /// `MARIADB`
    #[formwork(name = "MARIADB")]
    Mariadb,
    /// `MYSQL`
    #[formwork(name = "MYSQL")]
    Mysql,
    /// `ONE_DRIVE`
    #[formwork(name = "ONE_DRIVE")]
    OneDrive,
    /// `ORACLE`
    #[formwork(name = "ORACLE")]
    Oracle,
    /// `POSTGRESQL`
    #[formwork(name = "POSTGRESQL")]
    Postgresql,
    /// `PRESTO`
    #[formwork(name = "PRESTO")]
    Presto,
    /// `QBUSINESS`
    #[formwork(name = "QBUSINESS")]
    Qbusiness,
    /// `REDSHIFT`
    #[formwork(name = "REDSHIFT")]
    Redshift,
    /// `S3`
    #[formwork(name = "S3")]
    S3,
    /// `S3_KNOWLEDGE_BASE`
    #[formwork(name = "S3_KNOWLEDGE_BASE")]
    S3KnowledgeBase,
    /// `S3_TABLES`
    #[formwork(name = "S3_TABLES")]
    S3Tables,
    /// `SALESFORCE`
    #[formwork(name = "SALESFORCE")]
    Salesforce,
    /// `SERVICENOW`
    #[formwork(name = "SERVICENOW")]
    Servicenow,
    /// `SHAREPOINT`
    #[formwork(name = "SHAREPOINT")]
    Sharepoint,
    /// `SNOWFLAKE`
    #[formwork(name = "SNOWFLAKE")]
    Snowflake,
    /// `SPARK`
    #[formwork(name = "SPARK")]
    Spark,
    /// `SQLSERVER`
    #[formwork(name = "SQLSERVER")]
    Sqlserver,
    /// `STARBURST`
    #[formwork(name = "STARBURST")]
    Starburst,
    /// `TERADATA`
    #[formwork(name = "TERADATA")]
    Teradata,
    /// `TIMESTREAM`
    #[formwork(name = "TIMESTREAM")]
    Timestream,
    /// `TRINO`
    #[formwork(name = "TRINO")]
    Trino,
    /// `TWITTER`
    #[formwork(name = "TWITTER")]
    Twitter,
    /// `WEB_CRAWLER`
    #[formwork(name = "WEB_CRAWLER")]
    WebCrawler,
}

/// An object within `AWS::QuickSight::OAuthClientApplication`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdentityProviderVpcConnectionProperties {
    /// `VpcConnectionArn`, required: `QuickSightVpcConnectionArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-oauthclientapplication-identityprovidervpcconnectionproperties.html#cfn-quicksight-oauthclientapplication-identityprovidervpcconnectionproperties-vpcconnectionarn)
    #[formwork(name = "VpcConnectionArn", required)]
    pub vpc_connection_arn: Prop<accepts::QuickSightVpcConnectionArn>,
}

/// The listed values of some text within `AWS::QuickSight::OAuthClientApplication`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OauthClientAuthenticationType {
    /// `TOKEN`
    #[formwork(name = "TOKEN")]
    Token,
}
