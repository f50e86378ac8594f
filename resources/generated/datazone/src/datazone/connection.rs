// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataZone::Connection` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource, Token};

/// `AWS::DataZone::Connection`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-connection.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataZone::Connection")]
#[formwork(attributes(
    connection_id: kinds::DataZoneConnectionId = "ConnectionId",
    domain_id: String = "DomainId",
    domain_unit_id: String = "DomainUnitId",
    environment_id: String = "EnvironmentId",
    environment_user_role: String = "EnvironmentUserRole",
    project_id: String = "ProjectId",
    r#type: String = "Type",
))]
#[formwork(stands_for(
    kinds::DataZoneConnectionId = "ConnectionId",
    accepts::DataZoneConnectionId = "ConnectionId",
))]
#[formwork(
    identifier("DomainId", "ConnectionId"),
    create_only(
        "DomainIdentifier", "EnableTrustedIdentityPropagation", "EnvironmentIdentifier", "Name",
        "ProjectIdentifier", "Scope",
    ),
    write_only(
        "AwsLocation", "Configurations", "DomainIdentifier", "EnableTrustedIdentityPropagation",
        "EnvironmentIdentifier", "ProjectIdentifier", "Props", "Scope",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("datazone:GetConnection"),
)]
#[non_exhaustive]
pub struct Connection {
    /// `AwsLocation`: `AwsLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-connection.html#cfn-datazone-connection-awslocation)
    #[formwork(name = "AwsLocation")]
    pub aws_location: Prop<AwsLocation>,
    /// `Configurations`: a list; each `ConnectionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-connection.html#cfn-datazone-connection-configurations)
    #[formwork(name = "Configurations")]
    pub configurations: Prop<Vec<ConnectionConfiguration>>,
    /// `Description`: text, at most 128 characters, matching `^[\S\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-connection.html#cfn-datazone-connection-description)
    #[formwork(name = "Description", max_length = 128, pattern = r"^[\S\s]*$")]
    pub description: Prop<String>,
    /// `DomainIdentifier`, required: `DataZoneDomainId` or `DataZoneDomainArn`, matching `^dzd[_-][a-zA-Z0-9_-]{1,36}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-connection.html#cfn-datazone-connection-domainidentifier)
    #[formwork(name = "DomainIdentifier", required, pattern = "^dzd[_-][a-zA-Z0-9_-]{1,36}$")]
    pub domain_identifier: Prop<accepts::DataZoneDomainIdOrArn>,
    /// `EnableTrustedIdentityPropagation`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-connection.html#cfn-datazone-connection-enabletrustedidentitypropagation)
    #[formwork(name = "EnableTrustedIdentityPropagation")]
    pub enable_trusted_identity_propagation: Prop<bool>,
    /// `EnvironmentIdentifier`: `DataZoneEnvironmentId`, matching `^[a-zA-Z0-9_-]{1,36}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-connection.html#cfn-datazone-connection-environmentidentifier)
    #[formwork(name = "EnvironmentIdentifier", pattern = "^[a-zA-Z0-9_-]{1,36}$")]
    pub environment_identifier: Prop<accepts::DataZoneEnvironmentId>,
    /// `Name`, required: text, at most 64 characters, matching `^[\w][\w\.\-\_]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-connection.html#cfn-datazone-connection-name)
    #[formwork(name = "Name", required, max_length = 64, pattern = r"^[\w][\w\.\-\_]*$")]
    pub name: Prop<String>,
    /// `ProjectIdentifier`: `DataZoneProjectId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-connection.html#cfn-datazone-connection-projectidentifier)
    #[formwork(name = "ProjectIdentifier")]
    pub project_identifier: Prop<accepts::DataZoneProjectId>,
    /// `Props`: `ConnectionPropertiesInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-connection.html#cfn-datazone-connection-props)
    #[formwork(name = "Props")]
    pub props: Prop<ConnectionPropertiesInput>,
    /// `Scope`: `Scope`. Variants: `Domain`, `Project`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-connection.html#cfn-datazone-connection-scope)
    #[formwork(name = "Scope")]
    pub scope: Prop<Scope>,
}

/// An object within `AWS::DataZone::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct AmazonQPropertiesInput {
    /// `AuthMode`: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-amazonqpropertiesinput.html#cfn-datazone-connection-amazonqpropertiesinput-authmode)
    #[formwork(name = "AuthMode", max_length = 128)]
    pub auth_mode: Prop<String>,
    /// `IsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-amazonqpropertiesinput.html#cfn-datazone-connection-amazonqpropertiesinput-isenabled)
    #[formwork(name = "IsEnabled")]
    pub is_enabled: Prop<bool>,
    /// `ProfileArn`: an ARN, at most 2048 characters, matching `arn:aws[a-z\-]*:[a-z0-9\-]+:[a-z0-9\-]*:[0-9]*:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-amazonqpropertiesinput.html#cfn-datazone-connection-amazonqpropertiesinput-profilearn)
    #[formwork(
        name = "ProfileArn", max_length = 2048,
        pattern = r"arn:aws[a-z\-]*:[a-z0-9\-]+:[a-z0-9\-]*:[0-9]*:.*",
    )]
    pub profile_arn: Prop<AnyArn>,
}

/// An object within `AWS::DataZone::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct AthenaPropertiesInput {
    /// `WorkgroupName`, required: text, at most 128 characters, matching `^[a-zA-Z0-9._-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-athenapropertiesinput.html#cfn-datazone-connection-athenapropertiesinput-workgroupname)
    #[formwork(name = "WorkgroupName", required, max_length = 128, pattern = "^[a-zA-Z0-9._-]+$")]
    pub workgroup_name: Prop<String>,
}

/// An object within `AWS::DataZone::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuthenticationConfigurationInput {
    /// `AuthenticationType`: `AuthenticationType`. Variants: `Basic`, `Oauth2`, `Custom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-authenticationconfigurationinput.html#cfn-datazone-connection-authenticationconfigurationinput-authenticationtype)
    #[formwork(name = "AuthenticationType")]
    pub authentication_type: Prop<AuthenticationType>,
    /// `BasicAuthenticationCredentials`: `BasicAuthenticationCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-authenticationconfigurationinput.html#cfn-datazone-connection-authenticationconfigurationinput-basicauthenticationcredentials)
    #[formwork(name = "BasicAuthenticationCredentials")]
    pub basic_authentication_credentials: Prop<BasicAuthenticationCredentials>,
    /// `CustomAuthenticationCredentials`: a map, keys matching `.+`; each text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-authenticationconfigurationinput.html#cfn-datazone-connection-authenticationconfigurationinput-customauthenticationcredentials)
    #[formwork(
        name = "CustomAuthenticationCredentials", key_pattern = ".+",
        items(min_length = 1, max_length = 2048),
    )]
    pub custom_authentication_credentials: Prop<Map<String>>,
    /// `KmsKeyArn`: `KeyArn`, matching `^$|arn:aws[a-z0-9-]*:kms:.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-authenticationconfigurationinput.html#cfn-datazone-connection-authenticationconfigurationinput-kmskeyarn)
    #[formwork(name = "KmsKeyArn", pattern = "^$|arn:aws[a-z0-9-]*:kms:.*$")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `OAuth2Properties`: `Oauth2Properties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-authenticationconfigurationinput.html#cfn-datazone-connection-authenticationconfigurationinput-oauth2properties)
    #[formwork(name = "OAuth2Properties")]
    pub oauth2_properties: Prop<Oauth2Properties>,
    /// `SecretArn`: `SecretArn`, matching `^arn:(?:aws(-(cn|us-gov|iso(-[bef])?))?|aws[a-z\-]*):secretsmanager:.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-authenticationconfigurationinput.html#cfn-datazone-connection-authenticationconfigurationinput-secretarn)
    #[formwork(
        name = "SecretArn",
        pattern = r"^arn:(?:aws(-(cn|us-gov|iso(-[bef])?))?|aws[a-z\-]*):secretsmanager:.*$",
    )]
    pub secret_arn: Prop<accepts::SecretArn>,
}

/// The listed values of some text within `AWS::DataZone::Connection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthenticationType {
    /// `BASIC`
    #[formwork(name = "BASIC")]
    Basic,
    /// `OAUTH2`
    #[formwork(name = "OAUTH2")]
    Oauth2,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
}

/// An object within `AWS::DataZone::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuthorizationCodeProperties {
    /// `AuthorizationCode`: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-authorizationcodeproperties.html#cfn-datazone-connection-authorizationcodeproperties-authorizationcode)
    #[formwork(name = "AuthorizationCode", min_length = 1, max_length = 4096)]
    pub authorization_code: Prop<String>,
    /// `RedirectUri`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-authorizationcodeproperties.html#cfn-datazone-connection-authorizationcodeproperties-redirecturi)
    #[formwork(name = "RedirectUri", max_length = 512)]
    pub redirect_uri: Prop<String>,
}

/// An object within `AWS::DataZone::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsLocation {
    /// `AccessRole`: an ARN, at most 2048 characters, matching `^arn:aws[^:]*:iam::\d{12}:role(/[a-zA-Z0-9+=,.@_-]+)*/[a-zA-Z0-9+=,.@_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-awslocation.html#cfn-datazone-connection-awslocation-accessrole)
    #[formwork(
        name = "AccessRole", max_length = 2048,
        pattern = r"^arn:aws[^:]*:iam::\d{12}:role(/[a-zA-Z0-9+=,.@_-]+)*/[a-zA-Z0-9+=,.@_-]+$",
    )]
    pub access_role: Prop<AnyArn>,
    /// `AwsAccountId`: `AccountId`, matching `^\d{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-awslocation.html#cfn-datazone-connection-awslocation-awsaccountid)
    #[formwork(name = "AwsAccountId", pattern = r"^\d{12}$")]
    pub aws_account_id: Prop<accepts::AccountId>,
    /// `AwsRegion`: text, matching `^[a-z]{2}-[a-z]{4,10}-\d$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-awslocation.html#cfn-datazone-connection-awslocation-awsregion)
    #[formwork(name = "AwsRegion", pattern = r"^[a-z]{2}-[a-z]{4,10}-\d$")]
    pub aws_region: Prop<String>,
    /// `IamConnectionId`: text, at most 128 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-awslocation.html#cfn-datazone-connection-awslocation-iamconnectionid)
    #[formwork(name = "IamConnectionId", max_length = 128, pattern = "^[a-zA-Z0-9]+$")]
    pub iam_connection_id: Prop<String>,
}

/// An object within `AWS::DataZone::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct BasicAuthenticationCredentials {
    /// `Password`: text, at most 512 characters, matching `^.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-basicauthenticationcredentials.html#cfn-datazone-connection-basicauthenticationcredentials-password)
    #[formwork(name = "Password", max_length = 512, pattern = "^.*$")]
    pub password: Prop<String>,
    /// `UserName`: text, at most 512 characters, matching `^\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-basicauthenticationcredentials.html#cfn-datazone-connection-basicauthenticationcredentials-username)
    #[formwork(name = "UserName", max_length = 512, pattern = r"^\S+$")]
    pub user_name: Prop<String>,
}

/// An object within `AWS::DataZone::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectionConfiguration {
    /// `Classification`: text, at most 64 characters, matching `^[\w][\w\.\-\_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-connectionconfiguration.html#cfn-datazone-connection-connectionconfiguration-classification)
    #[formwork(name = "Classification", max_length = 64, pattern = r"^[\w][\w\.\-\_]*$")]
    pub classification: Prop<String>,
    /// `Properties`: a map, keys matching `^[\u0020-\uD7FF\uE000-\uFFFF\t]*$`; each text, 1 to 2048 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFF\t]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-connectionconfiguration.html#cfn-datazone-connection-connectionconfiguration-properties)
    #[formwork(
        name = "Properties", key_pattern = r"^[\u0020-\uD7FF\uE000-\uFFFF\t]*$",
        items(min_length = 1, max_length = 2048, pattern = r"^[\u0020-\uD7FF\uE000-\uFFFF\t]*$"),
    )]
    pub properties: Prop<Map<String>>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ConnectionPropertiesInput {
    /// `AthenaProperties`: `AthenaPropertiesInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-connectionpropertiesinput.html#cfn-datazone-connection-connectionpropertiesinput-athenaproperties)
    #[formwork(name = "AthenaProperties")]
    AthenaProperties(Token<AthenaPropertiesInput>),
    /// `GlueProperties`: `GluePropertiesInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-connectionpropertiesinput.html#cfn-datazone-connection-connectionpropertiesinput-glueproperties)
    #[formwork(name = "GlueProperties")]
    GlueProperties(Token<GluePropertiesInput>),
    /// `HyperPodProperties`: `HyperPodPropertiesInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-connectionpropertiesinput.html#cfn-datazone-connection-connectionpropertiesinput-hyperpodproperties)
    #[formwork(name = "HyperPodProperties")]
    HyperPodProperties(Token<HyperPodPropertiesInput>),
    /// `IamProperties`: `IamPropertiesInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-connectionpropertiesinput.html#cfn-datazone-connection-connectionpropertiesinput-iamproperties)
    #[formwork(name = "IamProperties")]
    IamProperties(Token<IamPropertiesInput>),
    /// `RedshiftProperties`: `RedshiftPropertiesInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-connectionpropertiesinput.html#cfn-datazone-connection-connectionpropertiesinput-redshiftproperties)
    #[formwork(name = "RedshiftProperties")]
    RedshiftProperties(Token<RedshiftPropertiesInput>),
    /// `SparkEmrProperties`: `SparkEmrPropertiesInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-connectionpropertiesinput.html#cfn-datazone-connection-connectionpropertiesinput-sparkemrproperties)
    #[formwork(name = "SparkEmrProperties")]
    SparkEmrProperties(Token<SparkEmrPropertiesInput>),
    /// `AmazonQProperties`: `AmazonQPropertiesInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-connectionpropertiesinput.html#cfn-datazone-connection-connectionpropertiesinput-amazonqproperties)
    #[formwork(name = "AmazonQProperties")]
    AmazonQProperties(Token<AmazonQPropertiesInput>),
    /// `SparkGlueProperties`: `SparkGluePropertiesInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-connectionpropertiesinput.html#cfn-datazone-connection-connectionpropertiesinput-sparkglueproperties)
    #[formwork(name = "SparkGlueProperties")]
    SparkGlueProperties(Token<SparkGluePropertiesInput>),
    /// `S3Properties`: `S3PropertiesInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-connectionpropertiesinput.html#cfn-datazone-connection-connectionpropertiesinput-s3properties)
    #[formwork(name = "S3Properties")]
    S3Properties(Token<S3PropertiesInput>),
    /// `MlflowProperties`: `MlflowPropertiesInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-connectionpropertiesinput.html#cfn-datazone-connection-connectionpropertiesinput-mlflowproperties)
    #[formwork(name = "MlflowProperties")]
    MlflowProperties(Token<MlflowPropertiesInput>),
    /// `WorkflowsMwaaProperties`: `WorkflowsMwaaPropertiesInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-connectionpropertiesinput.html#cfn-datazone-connection-connectionpropertiesinput-workflowsmwaaproperties)
    #[formwork(name = "WorkflowsMwaaProperties")]
    WorkflowsMwaaProperties(Token<WorkflowsMwaaPropertiesInput>),
    /// `WorkflowsServerlessProperties`: `WorkflowsServerlessPropertiesInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-connectionpropertiesinput.html#cfn-datazone-connection-connectionpropertiesinput-workflowsserverlessproperties)
    #[formwork(name = "WorkflowsServerlessProperties")]
    WorkflowsServerlessProperties(Token<WorkflowsServerlessPropertiesInput>),
    /// `LakehouseProperties`: `LakehousePropertiesInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-connectionpropertiesinput.html#cfn-datazone-connection-connectionpropertiesinput-lakehouseproperties)
    #[formwork(name = "LakehouseProperties")]
    LakehouseProperties(Token<LakehousePropertiesInput>),
}

/// An object within `AWS::DataZone::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct GlueConnectionInput {
    /// `AthenaProperties`: a map, keys matching `^[\u0020-\uD7FF\uE000-\uFFFF\t]*$`; each text, 1 to 2048 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFF\t]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-glueconnectioninput.html#cfn-datazone-connection-glueconnectioninput-athenaproperties)
    #[formwork(
        name = "AthenaProperties", key_pattern = r"^[\u0020-\uD7FF\uE000-\uFFFF\t]*$",
        items(min_length = 1, max_length = 2048, pattern = r"^[\u0020-\uD7FF\uE000-\uFFFF\t]*$"),
    )]
    pub athena_properties: Prop<Map<String>>,
    /// `AuthenticationConfiguration`: `AuthenticationConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-glueconnectioninput.html#cfn-datazone-connection-glueconnectioninput-authenticationconfiguration)
    #[formwork(name = "AuthenticationConfiguration")]
    pub authentication_configuration: Prop<AuthenticationConfigurationInput>,
    /// `ConnectionProperties`: a map, keys matching `.+`; each text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-glueconnectioninput.html#cfn-datazone-connection-glueconnectioninput-connectionproperties)
    #[formwork(name = "ConnectionProperties", key_pattern = ".+", items(min_length = 1, max_length = 2048))]
    pub connection_properties: Prop<Map<String>>,
    /// `ConnectionType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-glueconnectioninput.html#cfn-datazone-connection-glueconnectioninput-connectiontype)
    #[formwork(name = "ConnectionType")]
    pub connection_type: Prop<String>,
    /// `Description`: text, at most 2048 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFF\r\n\t]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-glueconnectioninput.html#cfn-datazone-connection-glueconnectioninput-description)
    #[formwork(name = "Description", max_length = 2048, pattern = r"^[\u0020-\uD7FF\uE000-\uFFFF\r\n\t]*$")]
    pub description: Prop<String>,
    /// `MatchCriteria`: text, at most 10 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-glueconnectioninput.html#cfn-datazone-connection-glueconnectioninput-matchcriteria)
    #[formwork(name = "MatchCriteria", max_length = 10)]
    pub match_criteria: Prop<String>,
    /// `Name`: text, 1 to 255 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFF\t]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-glueconnectioninput.html#cfn-datazone-connection-glueconnectioninput-name)
    #[formwork(
        name = "Name", min_length = 1, max_length = 255,
        pattern = r"^[\u0020-\uD7FF\uE000-\uFFFF\t]*$",
    )]
    pub name: Prop<String>,
    /// `PhysicalConnectionRequirements`: `PhysicalConnectionRequirements`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-glueconnectioninput.html#cfn-datazone-connection-glueconnectioninput-physicalconnectionrequirements)
    #[formwork(name = "PhysicalConnectionRequirements")]
    pub physical_connection_requirements: Prop<PhysicalConnectionRequirements>,
    /// `PythonProperties`: a map, keys matching `^[\u0020-\uD7FF\uE000-\uFFFF\t]*$`; each text, 1 to 2048 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFF\t]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-glueconnectioninput.html#cfn-datazone-connection-glueconnectioninput-pythonproperties)
    #[formwork(
        name = "PythonProperties", key_pattern = r"^[\u0020-\uD7FF\uE000-\uFFFF\t]*$",
        items(min_length = 1, max_length = 2048, pattern = r"^[\u0020-\uD7FF\uE000-\uFFFF\t]*$"),
    )]
    pub python_properties: Prop<Map<String>>,
    /// `SparkProperties`: a map, keys matching `^[\u0020-\uD7FF\uE000-\uFFFF\t]*$`; each text, 1 to 2048 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFF\t]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-glueconnectioninput.html#cfn-datazone-connection-glueconnectioninput-sparkproperties)
    #[formwork(
        name = "SparkProperties", key_pattern = r"^[\u0020-\uD7FF\uE000-\uFFFF\t]*$",
        items(min_length = 1, max_length = 2048, pattern = r"^[\u0020-\uD7FF\uE000-\uFFFF\t]*$"),
    )]
    pub spark_properties: Prop<Map<String>>,
    /// `ValidateCredentials`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-glueconnectioninput.html#cfn-datazone-connection-glueconnectioninput-validatecredentials)
    #[formwork(name = "ValidateCredentials")]
    pub validate_credentials: Prop<bool>,
    /// `ValidateForComputeEnvironments`: a list, 1 to 50 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-glueconnectioninput.html#cfn-datazone-connection-glueconnectioninput-validateforcomputeenvironments)
    #[formwork(name = "ValidateForComputeEnvironments", min_items = 1, max_items = 50)]
    pub validate_for_compute_environments: Prop<Vec<String>>,
}

/// An object within `AWS::DataZone::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct GlueOauth2Credentials {
    /// `AccessToken`: text, at most 4096 characters, matching `^[\x20-\x7E]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-glueoauth2credentials.html#cfn-datazone-connection-glueoauth2credentials-accesstoken)
    #[formwork(name = "AccessToken", max_length = 4096, pattern = r"^[\x20-\x7E]*$")]
    pub access_token: Prop<String>,
    /// `JwtToken`: text, at most 8000 characters, matching `^([a-zA-Z0-9_=]+)\.([a-zA-Z0-9_=]+)\.([a-zA-Z0-9_\-\+\/=]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-glueoauth2credentials.html#cfn-datazone-connection-glueoauth2credentials-jwttoken)
    #[formwork(
        name = "JwtToken", max_length = 8000,
        pattern = r"^([a-zA-Z0-9_=]+)\.([a-zA-Z0-9_=]+)\.([a-zA-Z0-9_\-\+\/=]*)$",
    )]
    pub jwt_token: Prop<String>,
    /// `RefreshToken`: text, at most 4096 characters, matching `^[\x20-\x7E]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-glueoauth2credentials.html#cfn-datazone-connection-glueoauth2credentials-refreshtoken)
    #[formwork(name = "RefreshToken", max_length = 4096, pattern = r"^[\x20-\x7E]*$")]
    pub refresh_token: Prop<String>,
    /// `UserManagedClientApplicationClientSecret`: text, at most 512 characters, matching `^[\x20-\x7E]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-glueoauth2credentials.html#cfn-datazone-connection-glueoauth2credentials-usermanagedclientapplicationclientsecret)
    #[formwork(
        name = "UserManagedClientApplicationClientSecret", max_length = 512,
        pattern = r"^[\x20-\x7E]*$",
    )]
    pub user_managed_client_application_client_secret: Prop<String>,
}

/// An object within `AWS::DataZone::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct GluePropertiesInput {
    /// `GlueConnectionInput`: `GlueConnectionInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-gluepropertiesinput.html#cfn-datazone-connection-gluepropertiesinput-glueconnectioninput)
    #[formwork(name = "GlueConnectionInput")]
    pub glue_connection_input: Prop<GlueConnectionInput>,
}

/// An object within `AWS::DataZone::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct HyperPodPropertiesInput {
    /// `ClusterName`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-hyperpodpropertiesinput.html#cfn-datazone-connection-hyperpodpropertiesinput-clustername)
    #[formwork(
        name = "ClusterName", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub cluster_name: Prop<String>,
}

/// An object within `AWS::DataZone::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct IamPropertiesInput {
    /// `GlueLineageSyncEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-iampropertiesinput.html#cfn-datazone-connection-iampropertiesinput-gluelineagesyncenabled)
    #[formwork(name = "GlueLineageSyncEnabled")]
    pub glue_lineage_sync_enabled: Prop<bool>,
    /// `RoleArn`: `RoleArn`, at most 2048 characters, matching `^arn:aws[^:]*:iam::\d{12}:role(\/[a-zA-Z0-9+=,.@_-]+)*\/[a-zA-Z0-9+=,.@_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-iampropertiesinput.html#cfn-datazone-connection-iampropertiesinput-rolearn)
    #[formwork(
        name = "RoleArn", max_length = 2048,
        pattern = r"^arn:aws[^:]*:iam::\d{12}:role(\/[a-zA-Z0-9+=,.@_-]+)*\/[a-zA-Z0-9+=,.@_-]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::DataZone::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct LakehousePropertiesInput {
    /// `GlueLineageSyncEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-lakehousepropertiesinput.html#cfn-datazone-connection-lakehousepropertiesinput-gluelineagesyncenabled)
    #[formwork(name = "GlueLineageSyncEnabled")]
    pub glue_lineage_sync_enabled: Prop<bool>,
}

/// An object within `AWS::DataZone::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct LineageSyncSchedule {
    /// `Schedule`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-lineagesyncschedule.html#cfn-datazone-connection-lineagesyncschedule-schedule)
    #[formwork(
        name = "Schedule",
        pattern = r"^cron\((\b[0-5]?[0-9]\b) (\b2[0-3]\b|\b[0-1]?[0-9]\b) ([-?*,/\dLW]){1,83} ([-*,/\d]|[a-zA-Z]{3}){1,23} ([-?#*,/\dL]|[a-zA-Z]{3}){1,13} ([^\)]+)\)$",
    )]
    pub schedule: Prop<String>,
}

/// An object within `AWS::DataZone::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct MlflowPropertiesInput {
    /// `TrackingServerArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-mlflowpropertiesinput.html#cfn-datazone-connection-mlflowpropertiesinput-trackingserverarn)
    #[formwork(name = "TrackingServerArn")]
    pub tracking_server_arn: Prop<AnyArn>,
}

/// An object within `AWS::DataZone::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct Oauth2ClientApplication {
    /// `AWSManagedClientApplicationReference`: text, at most 2048 characters, matching `^\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-oauth2clientapplication.html#cfn-datazone-connection-oauth2clientapplication-awsmanagedclientapplicationreference)
    #[formwork(name = "AWSManagedClientApplicationReference", max_length = 2048, pattern = r"^\S+$")]
    pub aws_managed_client_application_reference: Prop<String>,
    /// `UserManagedClientApplicationClientId`: text, at most 2048 characters, matching `^\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-oauth2clientapplication.html#cfn-datazone-connection-oauth2clientapplication-usermanagedclientapplicationclientid)
    #[formwork(name = "UserManagedClientApplicationClientId", max_length = 2048, pattern = r"^\S+$")]
    pub user_managed_client_application_client_id: Prop<String>,
}

/// The listed values of some text within `AWS::DataZone::Connection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Oauth2GrantType {
    /// `AUTHORIZATION_CODE`
    #[formwork(name = "AUTHORIZATION_CODE")]
    AuthorizationCode,
    /// `CLIENT_CREDENTIALS`
    #[formwork(name = "CLIENT_CREDENTIALS")]
    ClientCredentials,
    /// `JWT_BEARER`
    #[formwork(name = "JWT_BEARER")]
    JwtBearer,
}

/// An object within `AWS::DataZone::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct Oauth2Properties {
    /// `AuthorizationCodeProperties`: `AuthorizationCodeProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-oauth2properties.html#cfn-datazone-connection-oauth2properties-authorizationcodeproperties)
    #[formwork(name = "AuthorizationCodeProperties")]
    pub authorization_code_properties: Prop<AuthorizationCodeProperties>,
    /// `OAuth2ClientApplication`: `Oauth2ClientApplication`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-oauth2properties.html#cfn-datazone-connection-oauth2properties-oauth2clientapplication)
    #[formwork(name = "OAuth2ClientApplication")]
    pub oauth2_client_application: Prop<Oauth2ClientApplication>,
    /// `OAuth2Credentials`: `GlueOauth2Credentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-oauth2properties.html#cfn-datazone-connection-oauth2properties-oauth2credentials)
    #[formwork(name = "OAuth2Credentials")]
    pub oauth2_credentials: Prop<GlueOauth2Credentials>,
    /// `OAuth2GrantType`: `Oauth2GrantType`. Variants: `AuthorizationCode`, `ClientCredentials`, `JwtBearer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-oauth2properties.html#cfn-datazone-connection-oauth2properties-oauth2granttype)
    #[formwork(name = "OAuth2GrantType")]
    pub oauth2_grant_type: Prop<Oauth2GrantType>,
    /// `TokenUrl`: text, at most 256 characters, matching `^(https?)://[-a-zA-Z0-9+&@#/%?=~_|!:,.;]*[-a-zA-Z0-9+&@#/%=~_|]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-oauth2properties.html#cfn-datazone-connection-oauth2properties-tokenurl)
    #[formwork(
        name = "TokenUrl", max_length = 256,
        pattern = "^(https?)://[-a-zA-Z0-9+&@#/%?=~_|!:,.;]*[-a-zA-Z0-9+&@#/%=~_|]$",
    )]
    pub token_url: Prop<String>,
    /// `TokenUrlParametersMap`: a map, keys matching `.+`; each text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-oauth2properties.html#cfn-datazone-connection-oauth2properties-tokenurlparametersmap)
    #[formwork(name = "TokenUrlParametersMap", key_pattern = ".+", items(min_length = 1, max_length = 512))]
    pub token_url_parameters_map: Prop<Map<String>>,
}

/// An object within `AWS::DataZone::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct PhysicalConnectionRequirements {
    /// `AvailabilityZone`: `AvailabilityZoneName`, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-physicalconnectionrequirements.html#cfn-datazone-connection-physicalconnectionrequirements-availabilityzone)
    #[formwork(name = "AvailabilityZone", min_length = 1, max_length = 255)]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `SecurityGroupIdList`: a list, at most 50 items; each `SecurityGroupId`, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-physicalconnectionrequirements.html#cfn-datazone-connection-physicalconnectionrequirements-securitygroupidlist)
    #[formwork(name = "SecurityGroupIdList", max_items = 50, items(min_length = 1, max_length = 255))]
    pub security_group_id_list: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetId`: `SubnetId`, at most 32 characters, matching `^subnet-[a-z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-physicalconnectionrequirements.html#cfn-datazone-connection-physicalconnectionrequirements-subnetid)
    #[formwork(name = "SubnetId", max_length = 32, pattern = "^subnet-[a-z0-9]+$")]
    pub subnet_id: Prop<accepts::SubnetId>,
    /// `SubnetIdList`: a list, 1 to 50 items; each `SubnetId`, at most 32 characters, matching `^subnet-[a-z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-physicalconnectionrequirements.html#cfn-datazone-connection-physicalconnectionrequirements-subnetidlist)
    #[formwork(
        name = "SubnetIdList", min_items = 1, max_items = 50,
        items(max_length = 32, pattern = "^subnet-[a-z0-9]+$"),
    )]
    pub subnet_id_list: Prop<Vec<accepts::SubnetId>>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum RedshiftCredentials {
    /// `SecretArn`: `SecretArn`, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-redshiftcredentials.html#cfn-datazone-connection-redshiftcredentials-secretarn)
    #[formwork(
        name = "SecretArn", max_length = 2048,
        pattern = r"^arn:aws[^:]*:secretsmanager:[a-z]{2}-?(iso|gov)?-{1}[a-z]*-{1}[0-9]:\d{12}:secret:.*$",
    )]
    SecretArn(Token<accepts::SecretArn>),
    /// `UsernamePassword`: `UsernamePassword`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-redshiftcredentials.html#cfn-datazone-connection-redshiftcredentials-usernamepassword)
    #[formwork(name = "UsernamePassword")]
    UsernamePassword(Token<UsernamePassword>),
}

/// An object within `AWS::DataZone::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedshiftLineageSyncConfigurationInput {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-redshiftlineagesyncconfigurationinput.html#cfn-datazone-connection-redshiftlineagesyncconfigurationinput-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `Schedule`: `LineageSyncSchedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-redshiftlineagesyncconfigurationinput.html#cfn-datazone-connection-redshiftlineagesyncconfigurationinput-schedule)
    #[formwork(name = "Schedule")]
    pub schedule: Prop<LineageSyncSchedule>,
}

/// An object within `AWS::DataZone::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedshiftPropertiesInput {
    /// `Credentials`: `RedshiftCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-redshiftpropertiesinput.html#cfn-datazone-connection-redshiftpropertiesinput-credentials)
    #[formwork(name = "Credentials")]
    pub credentials: Prop<RedshiftCredentials>,
    /// `DatabaseName`: text, 1 to 64 characters, matching `^[a-z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-redshiftpropertiesinput.html#cfn-datazone-connection-redshiftpropertiesinput-databasename)
    #[formwork(name = "DatabaseName", min_length = 1, max_length = 64, pattern = "^[a-z0-9_-]+$")]
    pub database_name: Prop<String>,
    /// `Host`: text, at most 256 characters, matching `^[\S]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-redshiftpropertiesinput.html#cfn-datazone-connection-redshiftpropertiesinput-host)
    #[formwork(name = "Host", max_length = 256, pattern = r"^[\S]*$")]
    pub host: Prop<String>,
    /// `LineageSync`: `RedshiftLineageSyncConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-redshiftpropertiesinput.html#cfn-datazone-connection-redshiftpropertiesinput-lineagesync)
    #[formwork(name = "LineageSync")]
    pub lineage_sync: Prop<RedshiftLineageSyncConfigurationInput>,
    /// `Port`: a number, 0 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-redshiftpropertiesinput.html#cfn-datazone-connection-redshiftpropertiesinput-port)
    #[formwork(name = "Port", min = 0, max = 65535)]
    pub port: Prop<f64>,
    /// `Storage`: `RedshiftStorageProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-redshiftpropertiesinput.html#cfn-datazone-connection-redshiftpropertiesinput-storage)
    #[formwork(name = "Storage")]
    pub storage: Prop<RedshiftStorageProperties>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum RedshiftStorageProperties {
    /// `ClusterName`: text, at most 63 characters, matching `^[a-z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-redshiftstorageproperties.html#cfn-datazone-connection-redshiftstorageproperties-clustername)
    #[formwork(name = "ClusterName", max_length = 63, pattern = "^[a-z0-9-]+$")]
    ClusterName(Token<String>),
    /// `WorkgroupName`: text, 3 to 64 characters, matching `^[a-z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-redshiftstorageproperties.html#cfn-datazone-connection-redshiftstorageproperties-workgroupname)
    #[formwork(name = "WorkgroupName", min_length = 3, max_length = 64, pattern = "^[a-z0-9-]+$")]
    WorkgroupName(Token<String>),
}

/// An object within `AWS::DataZone::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3PropertiesInput {
    /// `RegisterS3AccessGrantLocation`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-s3propertiesinput.html#cfn-datazone-connection-s3propertiesinput-registers3accessgrantlocation)
    #[formwork(name = "RegisterS3AccessGrantLocation")]
    pub register_s3_access_grant_location: Prop<bool>,
    /// `S3AccessGrantLocationId`: text, at most 64 characters, matching `[a-zA-Z0-9\-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-s3propertiesinput.html#cfn-datazone-connection-s3propertiesinput-s3accessgrantlocationid)
    #[formwork(name = "S3AccessGrantLocationId", max_length = 64, pattern = r"[a-zA-Z0-9\-]+")]
    pub s3_access_grant_location_id: Prop<String>,
    /// `S3Uri`, required: text, at most 2048 characters, matching `s3://.+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-s3propertiesinput.html#cfn-datazone-connection-s3propertiesinput-s3uri)
    #[formwork(name = "S3Uri", required, max_length = 2048, pattern = "s3://.+")]
    pub s3_uri: Prop<String>,
}

/// The listed values of some text within `AWS::DataZone::Connection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Scope {
    /// `DOMAIN`
    #[formwork(name = "DOMAIN")]
    Domain,
    /// `PROJECT`
    #[formwork(name = "PROJECT")]
    Project,
}

/// An object within `AWS::DataZone::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct SparkEmrPropertiesInput {
    /// `ComputeArn`: an ARN, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-sparkemrpropertiesinput.html#cfn-datazone-connection-sparkemrpropertiesinput-computearn)
    #[formwork(
        name = "ComputeArn", max_length = 2048,
        pattern = r"^arn:(?:aws(-(cn|us-gov|iso(-[bef])?))?|aws[a-z\-]*):(elasticmapreduce|emr-serverless|emr-containers):.*",
    )]
    pub compute_arn: Prop<AnyArn>,
    /// `InstanceProfileArn`: `InstanceProfileArn`, at most 2048 characters, matching `^arn:aws[^:]*:iam::\d{12}:role(/[a-zA-Z0-9+=,.@_-]+)*/[a-zA-Z0-9+=,.@_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-sparkemrpropertiesinput.html#cfn-datazone-connection-sparkemrpropertiesinput-instanceprofilearn)
    #[formwork(
        name = "InstanceProfileArn", max_length = 2048,
        pattern = r"^arn:aws[^:]*:iam::\d{12}:role(/[a-zA-Z0-9+=,.@_-]+)*/[a-zA-Z0-9+=,.@_-]+$",
    )]
    pub instance_profile_arn: Prop<accepts::InstanceProfileArn>,
    /// `JavaVirtualEnv`: text, at most 256 characters, matching `^[\S]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-sparkemrpropertiesinput.html#cfn-datazone-connection-sparkemrpropertiesinput-javavirtualenv)
    #[formwork(name = "JavaVirtualEnv", max_length = 256, pattern = r"^[\S]*$")]
    pub java_virtual_env: Prop<String>,
    /// `LogUri`: text, at most 2048 characters, matching `^s3://.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-sparkemrpropertiesinput.html#cfn-datazone-connection-sparkemrpropertiesinput-loguri)
    #[formwork(name = "LogUri", max_length = 2048, pattern = "^s3://.+$")]
    pub log_uri: Prop<String>,
    /// `ManagedEndpointArn`: an ARN, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-sparkemrpropertiesinput.html#cfn-datazone-connection-sparkemrpropertiesinput-managedendpointarn)
    #[formwork(name = "ManagedEndpointArn", max_length = 2048)]
    pub managed_endpoint_arn: Prop<AnyArn>,
    /// `PythonVirtualEnv`: text, at most 256 characters, matching `^[\S]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-sparkemrpropertiesinput.html#cfn-datazone-connection-sparkemrpropertiesinput-pythonvirtualenv)
    #[formwork(name = "PythonVirtualEnv", max_length = 256, pattern = r"^[\S]*$")]
    pub python_virtual_env: Prop<String>,
    /// `RuntimeRole`: an ARN, at most 2048 characters, matching `^arn:aws[^:]*:iam::\d{12}:role(/[a-zA-Z0-9+=,.@_-]+)*/[a-zA-Z0-9+=,.@_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-sparkemrpropertiesinput.html#cfn-datazone-connection-sparkemrpropertiesinput-runtimerole)
    #[formwork(
        name = "RuntimeRole", max_length = 2048,
        pattern = r"^arn:aws[^:]*:iam::\d{12}:role(/[a-zA-Z0-9+=,.@_-]+)*/[a-zA-Z0-9+=,.@_-]+$",
    )]
    pub runtime_role: Prop<AnyArn>,
    /// `TrustedCertificatesS3Uri`: text, at most 2048 characters, matching `^s3://.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-sparkemrpropertiesinput.html#cfn-datazone-connection-sparkemrpropertiesinput-trustedcertificatess3uri)
    #[formwork(name = "TrustedCertificatesS3Uri", max_length = 2048, pattern = "^s3://.+$")]
    pub trusted_certificates_s3_uri: Prop<String>,
}

/// An object within `AWS::DataZone::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct SparkGlueArgs {
    /// `Connection`: text, at most 128 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-sparkglueargs.html#cfn-datazone-connection-sparkglueargs-connection)
    #[formwork(name = "Connection", max_length = 128, pattern = "^[a-zA-Z0-9]+$")]
    pub connection: Prop<String>,
}

/// An object within `AWS::DataZone::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct SparkGluePropertiesInput {
    /// `AdditionalArgs`: `SparkGlueArgs`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-sparkgluepropertiesinput.html#cfn-datazone-connection-sparkgluepropertiesinput-additionalargs)
    #[formwork(name = "AdditionalArgs")]
    pub additional_args: Prop<SparkGlueArgs>,
    /// `GlueConnectionName`: text, 1 to 255 characters, matching `^[\S]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-sparkgluepropertiesinput.html#cfn-datazone-connection-sparkgluepropertiesinput-glueconnectionname)
    #[formwork(name = "GlueConnectionName", min_length = 1, max_length = 255, pattern = r"^[\S]*$")]
    pub glue_connection_name: Prop<String>,
    /// `GlueVersion`: text, at most 256 characters, matching `^\w+\.\w+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-sparkgluepropertiesinput.html#cfn-datazone-connection-sparkgluepropertiesinput-glueversion)
    #[formwork(name = "GlueVersion", max_length = 256, pattern = r"^\w+\.\w+$")]
    pub glue_version: Prop<String>,
    /// `IdleTimeout`: a number, 1 to 3000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-sparkgluepropertiesinput.html#cfn-datazone-connection-sparkgluepropertiesinput-idletimeout)
    #[formwork(name = "IdleTimeout", min = 1, max = 3000)]
    pub idle_timeout: Prop<f64>,
    /// `JavaVirtualEnv`: text, at most 256 characters, matching `^[\S]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-sparkgluepropertiesinput.html#cfn-datazone-connection-sparkgluepropertiesinput-javavirtualenv)
    #[formwork(name = "JavaVirtualEnv", max_length = 256, pattern = r"^[\S]*$")]
    pub java_virtual_env: Prop<String>,
    /// `NumberOfWorkers`: a number, 1 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-sparkgluepropertiesinput.html#cfn-datazone-connection-sparkgluepropertiesinput-numberofworkers)
    #[formwork(name = "NumberOfWorkers", min = 1, max = 1000)]
    pub number_of_workers: Prop<f64>,
    /// `PythonVirtualEnv`: text, at most 256 characters, matching `^[\S]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-sparkgluepropertiesinput.html#cfn-datazone-connection-sparkgluepropertiesinput-pythonvirtualenv)
    #[formwork(name = "PythonVirtualEnv", max_length = 256, pattern = r"^[\S]*$")]
    pub python_virtual_env: Prop<String>,
    /// `WorkerType`: text, at most 256 characters, matching `^[G|Z].*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-sparkgluepropertiesinput.html#cfn-datazone-connection-sparkgluepropertiesinput-workertype)
    #[formwork(name = "WorkerType", max_length = 256, pattern = "^[G|Z].*$")]
    pub worker_type: Prop<String>,
}

/// An object within `AWS::DataZone::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct UsernamePassword {
    /// `Password`, required: text, at most 64 characters, matching `^[\S]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-usernamepassword.html#cfn-datazone-connection-usernamepassword-password)
    #[formwork(name = "Password", required, max_length = 64, pattern = r"^[\S]*$")]
    pub password: Prop<String>,
    /// `Username`, required: text, 1 to 127 characters, matching `^[\S]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-usernamepassword.html#cfn-datazone-connection-usernamepassword-username)
    #[formwork(name = "Username", required, min_length = 1, max_length = 127, pattern = r"^[\S]*$")]
    pub username: Prop<String>,
}

/// An object within `AWS::DataZone::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkflowsMwaaPropertiesInput {
    /// `MwaaEnvironmentName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-connection-workflowsmwaapropertiesinput.html#cfn-datazone-connection-workflowsmwaapropertiesinput-mwaaenvironmentname)
    #[formwork(name = "MwaaEnvironmentName")]
    pub mwaa_environment_name: Prop<String>,
}

/// An object within `AWS::DataZone::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkflowsServerlessPropertiesInput {}
