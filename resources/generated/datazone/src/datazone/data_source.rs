// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataZone::DataSource` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource, Token};

/// `AWS::DataZone::DataSource`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-datasource.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataZone::DataSource")]
#[formwork(attributes(
    connection_id: String = "ConnectionId",
    created_at: String = "CreatedAt",
    domain_id: String = "DomainId",
    environment_id: String = "EnvironmentId",
    id: kinds::OtherId = "Id",
    last_run_asset_count: f64 = "LastRunAssetCount",
    last_run_at: String = "LastRunAt",
    last_run_status: String = "LastRunStatus",
    project_id: String = "ProjectId",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(
    identifier("DomainId", "Id"),
    create_only(
        "ConnectionIdentifier", "DomainIdentifier", "EnvironmentIdentifier", "ProjectIdentifier", "Type",
    ),
    write_only(
        "AssetFormsInput", "Configuration", "ConnectionIdentifier", "DomainIdentifier",
        "EnvironmentIdentifier", "ProjectIdentifier",
    ),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-south-1", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("datazone:GetDataSource"),
)]
#[non_exhaustive]
pub struct DataSource {
    /// `AssetFormsInput`: a list, at most 10 items; each `FormInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-datasource.html#cfn-datazone-datasource-assetformsinput)
    #[formwork(name = "AssetFormsInput", max_items = 10)]
    pub asset_forms_input: Prop<Vec<FormInput>>,
    /// `Configuration`: `DataSourceConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-datasource.html#cfn-datazone-datasource-configuration)
    #[formwork(name = "Configuration")]
    pub configuration: Prop<DataSourceConfigurationInput>,
    /// `ConnectionIdentifier`: `DataZoneConnectionId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-datasource.html#cfn-datazone-datasource-connectionidentifier)
    #[formwork(name = "ConnectionIdentifier")]
    pub connection_identifier: Prop<accepts::DataZoneConnectionId>,
    /// `Description`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-datasource.html#cfn-datazone-datasource-description)
    #[formwork(name = "Description", max_length = 2048)]
    pub description: Prop<String>,
    /// `DomainIdentifier`, required: `DataZoneDomainId` or `DataZoneDomainArn`, matching `^dzd[-_][a-zA-Z0-9_-]{1,36}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-datasource.html#cfn-datazone-datasource-domainidentifier)
    #[formwork(name = "DomainIdentifier", required, pattern = "^dzd[-_][a-zA-Z0-9_-]{1,36}$")]
    pub domain_identifier: Prop<accepts::DataZoneDomainIdOrArn>,
    /// `EnableSetting`: `EnableSetting`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-datasource.html#cfn-datazone-datasource-enablesetting)
    #[formwork(name = "EnableSetting")]
    pub enable_setting: Prop<EnableSetting>,
    /// `EnvironmentIdentifier`: `DataZoneEnvironmentId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-datasource.html#cfn-datazone-datasource-environmentidentifier)
    #[formwork(name = "EnvironmentIdentifier")]
    pub environment_identifier: Prop<accepts::DataZoneEnvironmentId>,
    /// `Name`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-datasource.html#cfn-datazone-datasource-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256)]
    pub name: Prop<String>,
    /// `ProjectIdentifier`, required: `DataZoneProjectId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-datasource.html#cfn-datazone-datasource-projectidentifier)
    #[formwork(name = "ProjectIdentifier", required)]
    pub project_identifier: Prop<accepts::DataZoneProjectId>,
    /// `PublishOnImport`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-datasource.html#cfn-datazone-datasource-publishonimport)
    #[formwork(name = "PublishOnImport")]
    pub publish_on_import: Prop<bool>,
    /// `Recommendation`: `RecommendationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-datasource.html#cfn-datazone-datasource-recommendation)
    #[formwork(name = "Recommendation")]
    pub recommendation: Prop<RecommendationConfiguration>,
    /// `Schedule`: `ScheduleConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-datasource.html#cfn-datazone-datasource-schedule)
    #[formwork(name = "Schedule")]
    pub schedule: Prop<ScheduleConfiguration>,
    /// `Type`, required: text, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-datasource.html#cfn-datazone-datasource-type)
    #[formwork(name = "Type", required, min_length = 1, max_length = 256)]
    pub r#type: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum DataSourceConfigurationInput {
    /// `GlueRunConfiguration`: `GlueRunConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-datasourceconfigurationinput.html#cfn-datazone-datasource-datasourceconfigurationinput-gluerunconfiguration)
    #[formwork(name = "GlueRunConfiguration")]
    GlueRunConfiguration(Token<GlueRunConfigurationInput>),
    /// `RedshiftRunConfiguration`: `RedshiftRunConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-datasourceconfigurationinput.html#cfn-datazone-datasource-datasourceconfigurationinput-redshiftrunconfiguration)
    #[formwork(name = "RedshiftRunConfiguration")]
    RedshiftRunConfiguration(Token<RedshiftRunConfigurationInput>),
    /// `SageMakerRunConfiguration`: `SageMakerRunConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-datasourceconfigurationinput.html#cfn-datazone-datasource-datasourceconfigurationinput-sagemakerrunconfiguration)
    #[formwork(name = "SageMakerRunConfiguration")]
    SageMakerRunConfiguration(Token<SageMakerRunConfigurationInput>),
}

/// The listed values of some text within `AWS::DataZone::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EnableSetting {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::DataZone::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterExpression {
    /// `Expression`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-filterexpression.html#cfn-datazone-datasource-filterexpression-expression)
    #[formwork(name = "Expression", required, min_length = 1, max_length = 2048)]
    pub expression: Prop<String>,
    /// `Type`, required: `FilterExpressionType`. Variants: `Include`, `Exclude`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-filterexpression.html#cfn-datazone-datasource-filterexpression-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<FilterExpressionType>,
}

/// The listed values of some text within `AWS::DataZone::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FilterExpressionType {
    /// `INCLUDE`
    #[formwork(name = "INCLUDE")]
    Include,
    /// `EXCLUDE`
    #[formwork(name = "EXCLUDE")]
    Exclude,
}

/// An object within `AWS::DataZone::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct FormInput {
    /// `Content`: text, at most 75000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-forminput.html#cfn-datazone-datasource-forminput-content)
    #[formwork(name = "Content", max_length = 75000)]
    pub content: Prop<String>,
    /// `FormName`, required: text, 1 to 128 characters, matching `^(?![0-9_])\w+$|^_\w*[a-zA-Z0-9]\w*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-forminput.html#cfn-datazone-datasource-forminput-formname)
    #[formwork(
        name = "FormName", required, min_length = 1, max_length = 128,
        pattern = r"^(?![0-9_])\w+$|^_\w*[a-zA-Z0-9]\w*$",
    )]
    pub form_name: Prop<String>,
    /// `TypeIdentifier`: text, 1 to 385 characters, matching `^(?!\.)[\w\.]*\w$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-forminput.html#cfn-datazone-datasource-forminput-typeidentifier)
    #[formwork(name = "TypeIdentifier", min_length = 1, max_length = 385, pattern = r"^(?!\.)[\w\.]*\w$")]
    pub type_identifier: Prop<String>,
    /// `TypeRevision`: text, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-forminput.html#cfn-datazone-datasource-forminput-typerevision)
    #[formwork(name = "TypeRevision", min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9_-]+$")]
    pub type_revision: Prop<String>,
}

/// An object within `AWS::DataZone::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct GlueRunConfigurationInput {
    /// `AutoImportDataQualityResult`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-gluerunconfigurationinput.html#cfn-datazone-datasource-gluerunconfigurationinput-autoimportdataqualityresult)
    #[formwork(name = "AutoImportDataQualityResult")]
    pub auto_import_data_quality_result: Prop<bool>,
    /// `CatalogName`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-gluerunconfigurationinput.html#cfn-datazone-datasource-gluerunconfigurationinput-catalogname)
    #[formwork(name = "CatalogName", min_length = 1, max_length = 128)]
    pub catalog_name: Prop<String>,
    /// `DataAccessRole`: an ARN, matching `^arn:aws[^:]*:iam::\d{12}:role(/[a-zA-Z0-9+=,.@_-]+)*/[a-zA-Z0-9+=,.@_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-gluerunconfigurationinput.html#cfn-datazone-datasource-gluerunconfigurationinput-dataaccessrole)
    #[formwork(
        name = "DataAccessRole",
        pattern = r"^arn:aws[^:]*:iam::\d{12}:role(/[a-zA-Z0-9+=,.@_-]+)*/[a-zA-Z0-9+=,.@_-]+$",
    )]
    pub data_access_role: Prop<AnyArn>,
    /// `RelationalFilterConfigurations`, required: a list; each `RelationalFilterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-gluerunconfigurationinput.html#cfn-datazone-datasource-gluerunconfigurationinput-relationalfilterconfigurations)
    #[formwork(name = "RelationalFilterConfigurations", required)]
    pub relational_filter_configurations: Prop<Vec<RelationalFilterConfiguration>>,
}

/// An object within `AWS::DataZone::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct RecommendationConfiguration {
    /// `EnableBusinessNameGeneration`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-recommendationconfiguration.html#cfn-datazone-datasource-recommendationconfiguration-enablebusinessnamegeneration)
    #[formwork(name = "EnableBusinessNameGeneration")]
    pub enable_business_name_generation: Prop<bool>,
}

/// An object within `AWS::DataZone::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedshiftClusterStorage {
    /// `ClusterName`, required: text, 1 to 63 characters, matching `^[0-9a-z].[a-z0-9\-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-redshiftclusterstorage.html#cfn-datazone-datasource-redshiftclusterstorage-clustername)
    #[formwork(
        name = "ClusterName", required, min_length = 1, max_length = 63,
        pattern = r"^[0-9a-z].[a-z0-9\-]*$",
    )]
    pub cluster_name: Prop<String>,
}

/// An object within `AWS::DataZone::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedshiftCredentialConfiguration {
    /// `SecretManagerArn`, required: `SecretArn`, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-redshiftcredentialconfiguration.html#cfn-datazone-datasource-redshiftcredentialconfiguration-secretmanagerarn)
    #[formwork(
        name = "SecretManagerArn", required, max_length = 256,
        pattern = r"^arn:aws[^:]*:secretsmanager:[a-z]{2}-?(iso|gov)?-{1}[a-z]*-{1}[0-9]:\d{12}:secret:.*$",
    )]
    pub secret_manager_arn: Prop<accepts::SecretArn>,
}

/// An object within `AWS::DataZone::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedshiftRunConfigurationInput {
    /// `DataAccessRole`: an ARN, matching `^arn:aws[^:]*:iam::\d{12}:role(/[a-zA-Z0-9+=,.@_-]+)*/[a-zA-Z0-9+=,.@_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-redshiftrunconfigurationinput.html#cfn-datazone-datasource-redshiftrunconfigurationinput-dataaccessrole)
    #[formwork(
        name = "DataAccessRole",
        pattern = r"^arn:aws[^:]*:iam::\d{12}:role(/[a-zA-Z0-9+=,.@_-]+)*/[a-zA-Z0-9+=,.@_-]+$",
    )]
    pub data_access_role: Prop<AnyArn>,
    /// `RedshiftCredentialConfiguration`: `RedshiftCredentialConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-redshiftrunconfigurationinput.html#cfn-datazone-datasource-redshiftrunconfigurationinput-redshiftcredentialconfiguration)
    #[formwork(name = "RedshiftCredentialConfiguration")]
    pub redshift_credential_configuration: Prop<RedshiftCredentialConfiguration>,
    /// `RedshiftStorage`: `RedshiftStorage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-redshiftrunconfigurationinput.html#cfn-datazone-datasource-redshiftrunconfigurationinput-redshiftstorage)
    #[formwork(name = "RedshiftStorage")]
    pub redshift_storage: Prop<RedshiftStorage>,
    /// `RelationalFilterConfigurations`, required: a list; each `RelationalFilterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-redshiftrunconfigurationinput.html#cfn-datazone-datasource-redshiftrunconfigurationinput-relationalfilterconfigurations)
    #[formwork(name = "RelationalFilterConfigurations", required)]
    pub relational_filter_configurations: Prop<Vec<RelationalFilterConfiguration>>,
}

/// An object within `AWS::DataZone::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedshiftServerlessStorage {
    /// `WorkgroupName`, required: text, 3 to 64 characters, matching `^[a-z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-redshiftserverlessstorage.html#cfn-datazone-datasource-redshiftserverlessstorage-workgroupname)
    #[formwork(name = "WorkgroupName", required, min_length = 3, max_length = 64, pattern = "^[a-z0-9-]+$")]
    pub workgroup_name: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum RedshiftStorage {
    /// `RedshiftClusterSource`: `RedshiftClusterStorage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-redshiftstorage.html#cfn-datazone-datasource-redshiftstorage-redshiftclustersource)
    #[formwork(name = "RedshiftClusterSource")]
    RedshiftClusterSource(Token<RedshiftClusterStorage>),
    /// `RedshiftServerlessSource`: `RedshiftServerlessStorage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-redshiftstorage.html#cfn-datazone-datasource-redshiftstorage-redshiftserverlesssource)
    #[formwork(name = "RedshiftServerlessSource")]
    RedshiftServerlessSource(Token<RedshiftServerlessStorage>),
}

/// An object within `AWS::DataZone::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct RelationalFilterConfiguration {
    /// `DatabaseName`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-relationalfilterconfiguration.html#cfn-datazone-datasource-relationalfilterconfiguration-databasename)
    #[formwork(name = "DatabaseName", required, min_length = 1, max_length = 128)]
    pub database_name: Prop<String>,
    /// `FilterExpressions`: a list; each `FilterExpression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-relationalfilterconfiguration.html#cfn-datazone-datasource-relationalfilterconfiguration-filterexpressions)
    #[formwork(name = "FilterExpressions")]
    pub filter_expressions: Prop<Vec<FilterExpression>>,
    /// `SchemaName`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-relationalfilterconfiguration.html#cfn-datazone-datasource-relationalfilterconfiguration-schemaname)
    #[formwork(name = "SchemaName", min_length = 1, max_length = 128)]
    pub schema_name: Prop<String>,
}

/// An object within `AWS::DataZone::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SageMakerRunConfigurationInput {
    /// `TrackingAssets`, required: a map, at most 1 item, keys matching `^.{1,64}$`; each a list, at most 500 items; each text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-sagemakerrunconfigurationinput.html#cfn-datazone-datasource-sagemakerrunconfigurationinput-trackingassets)
    #[formwork(
        name = "TrackingAssets", required, max_items = 1, key_pattern = "^.{1,64}$",
        items(max_items = 500, items(pattern = r"^arn:aws[^:]*:sagemaker:[a-z]{2}-?(iso|gov)?-{1}[a-z]*-{1}[0-9]:\d{12}:[\w+=,.@-]{1,128}/[\w+=,.@-]{1,256}$")),
    )]
    pub tracking_assets: Prop<Map<Vec<String>>>,
}

/// An object within `AWS::DataZone::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScheduleConfiguration {
    /// `Schedule`: text, 1 to 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-scheduleconfiguration.html#cfn-datazone-datasource-scheduleconfiguration-schedule)
    #[formwork(
        name = "Schedule", min_length = 1, max_length = 256,
        pattern = r"cron\((\b[0-5]?[0-9]\b) (\b2[0-3]\b|\b[0-1]?[0-9]\b) (.*){1,5} (.*){1,5} (.*){1,5} (.*){1,5}\)",
    )]
    pub schedule: Prop<String>,
    /// `Timezone`: `Timezone`. Variants: `AfricaJohannesburg`, `AmericaMontreal`, `AmericaSaoPaulo`, `AsiaBahrain`, `AsiaBangkok`, `AsiaCalcutta`, `AsiaDubai`, `AsiaHongKong`, `AsiaJakarta`, `AsiaKualaLumpur`, `AsiaSeoul`, `AsiaShanghai` and 52 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-datasource-scheduleconfiguration.html#cfn-datazone-datasource-scheduleconfiguration-timezone)
    #[formwork(name = "Timezone")]
    pub timezone: Prop<Timezone>,
}

/// The listed values of some text within `AWS::DataZone::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Timezone {
    /// `AFRICA_JOHANNESBURG`
    #[formwork(name = "AFRICA_JOHANNESBURG")]
    AfricaJohannesburg,
    /// `AMERICA_MONTREAL`
    #[formwork(name = "AMERICA_MONTREAL")]
    AmericaMontreal,
    /// `AMERICA_SAO_PAULO`
    #[formwork(name = "AMERICA_SAO_PAULO")]
    AmericaSaoPaulo,
    /// `ASIA_BAHRAIN`
    #[formwork(name = "ASIA_BAHRAIN")]
    AsiaBahrain,
    /// `ASIA_BANGKOK`
    #[formwork(name = "ASIA_BANGKOK")]
    AsiaBangkok,
    /// `ASIA_CALCUTTA`
    #[formwork(name = "ASIA_CALCUTTA")]
    AsiaCalcutta,
    /// `ASIA_DUBAI`
    #[formwork(name = "ASIA_DUBAI")]
    AsiaDubai,
    /// `ASIA_HONG_KONG`
    #[formwork(name = "ASIA_HONG_KONG")]
    AsiaHongKong,
    /// `ASIA_JAKARTA`
    #[formwork(name = "ASIA_JAKARTA")]
    AsiaJakarta,
    /// `ASIA_KUALA_LUMPUR`
    #[formwork(name = "ASIA_KUALA_LUMPUR")]
    AsiaKualaLumpur,
    /// `ASIA_SEOUL`
    #[formwork(name = "ASIA_SEOUL")]
    AsiaSeoul,
    /// `ASIA_SHANGHAI`
    #[formwork(name = "ASIA_SHANGHAI")]
    AsiaShanghai,
    /// `ASIA_SINGAPORE`
    #[formwork(name = "ASIA_SINGAPORE")]
    AsiaSingapore,
    /// `ASIA_TAIPEI`
    #[formwork(name = "ASIA_TAIPEI")]
    AsiaTaipei,
    /// `ASIA_TOKYO`
    #[formwork(name = "ASIA_TOKYO")]
    AsiaTokyo,
    /// `AUSTRALIA_MELBOURNE`
    #[formwork(name = "AUSTRALIA_MELBOURNE")]
    AustraliaMelbourne,
    /// `AUSTRALIA_SYDNEY`
    #[formwork(name = "AUSTRALIA_SYDNEY")]
    AustraliaSydney,
    /// `CANADA_CENTRAL`
    #[formwork(name = "CANADA_CENTRAL")]
    CanadaCentral,
    /// `CET`
    #[formwork(name = "CET")]
    Cet,
    /// `CST6CDT`
    #[formwork(name = "CST6CDT")]
    Cst6Cdt,
    /// `ETC_GMT`
    #[formwork(name = "ETC_GMT")]
    EtcGmt,
    /// `ETC_GMT0`
    #[formwork(name = "ETC_GMT0")]
    EtcGmt0,
    /// `ETC_GMT_ADD_0`
    #[formwork(name = "ETC_GMT_ADD_0")]
    EtcGmtAdd0,
    /// `ETC_GMT_ADD_1`
    #[formwork(name = "ETC_GMT_ADD_1")]
    EtcGmtAdd1,
    /// `ETC_GMT_ADD_10`
    #[formwork(name = "ETC_GMT_ADD_10")]
    EtcGmtAdd10,
    /// `ETC_GMT_ADD_11`
    #[formwork(name = "ETC_GMT_ADD_11")]
    EtcGmtAdd11,
    /// `ETC_GMT_ADD_12`
    #[formwork(name = "ETC_GMT_ADD_12")]
    EtcGmtAdd12,
    /// `ETC_GMT_ADD_2`
    #[formwork(name = "ETC_GMT_ADD_2")]
    EtcGmtAdd2,
    /// `ETC_GMT_ADD_3`
    #[formwork(name = "ETC_GMT_ADD_3")]
    EtcGmtAdd3,
    /// `ETC_GMT_ADD_4`
    #[formwork(name = "ETC_GMT_ADD_4")]
    EtcGmtAdd4,
    /// `ETC_GMT_ADD_5`
    #[formwork(name = "ETC_GMT_ADD_5")]
    EtcGmtAdd5,
    /// `ETC_GMT_ADD_6`
    #[formwork(name = "ETC_GMT_ADD_6")]
    EtcGmtAdd6,
    /// `ETC_GMT_ADD_7`
    #[formwork(name = "ETC_GMT_ADD_7")]
    EtcGmtAdd7,
    /// `ETC_GMT_ADD_8`
    #[formwork(name = "ETC_GMT_ADD_8")]
    EtcGmtAdd8,
    /// `ETC_GMT_ADD_9`
    #[formwork(name = "ETC_GMT_ADD_9")]
    EtcGmtAdd9,
    /// `ETC_GMT_NEG_0`
    #[formwork(name = "ETC_GMT_NEG_0")]
    EtcGmtNeg0,
    /// `ETC_GMT_NEG_1`
    #[formwork(name = "ETC_GMT_NEG_1")]
    EtcGmtNeg1,
    /// `ETC_GMT_NEG_10`
    #[formwork(name = "ETC_GMT_NEG_10")]
    EtcGmtNeg10,
    /// `ETC_GMT_NEG_11`
    #[formwork(name = "ETC_GMT_NEG_11")]
    EtcGmtNeg11,
    /// `ETC_GMT_NEG_12`
    #[formwork(name = "ETC_GMT_NEG_12")]
    EtcGmtNeg12,
    /// `ETC_GMT_NEG_13`
    #[formwork(name = "ETC_GMT_NEG_13")]
    EtcGmtNeg13,
    /// `ETC_GMT_NEG_14`
    #[formwork(name = "ETC_GMT_NEG_14")]
    EtcGmtNeg14,
    /// `ETC_GMT_NEG_2`
    #[formwork(name = "ETC_GMT_NEG_2")]
    EtcGmtNeg2,
    /// `ETC_GMT_NEG_3`
    #[formwork(name = "ETC_GMT_NEG_3")]
    EtcGmtNeg3,
    /// `ETC_GMT_NEG_4`
    #[formwork(name = "ETC_GMT_NEG_4")]
    EtcGmtNeg4,
    /// `ETC_GMT_NEG_5`
    #[formwork(name = "ETC_GMT_NEG_5")]
    EtcGmtNeg5,
    /// `ETC_GMT_NEG_6`
    #[formwork(name = "ETC_GMT_NEG_6")]
    EtcGmtNeg6,
    /// `ETC_GMT_NEG_7`
    #[formwork(name = "ETC_GMT_NEG_7")]
    EtcGmtNeg7,
    /// `ETC_GMT_NEG_8`
    #[formwork(name = "ETC_GMT_NEG_8")]
    EtcGmtNeg8,
    /// `ETC_GMT_NEG_9`
    #[formwork(name = "ETC_GMT_NEG_9")]
    EtcGmtNeg9,
    /// `EUROPE_DUBLIN`
    #[formwork(name = "EUROPE_DUBLIN")]
    EuropeDublin,
    /// `EUROPE_LONDON`
    #[formwork(name = "EUROPE_LONDON")]
    EuropeLondon,
    /// `EUROPE_PARIS`
    #[formwork(name = "EUROPE_PARIS")]
    EuropeParis,
    /// `EUROPE_STOCKHOLM`
    #[formwork(name = "EUROPE_STOCKHOLM")]
    EuropeStockholm,
    /// `EUROPE_ZURICH`
    #[formwork(name = "EUROPE_ZURICH")]
    EuropeZurich,
    /// `ISRAEL`
    #[formwork(name = "ISRAEL")]
    Israel,
    /// `MEXICO_GENERAL`
    #[formwork(name = "MEXICO_GENERAL")]
    MexicoGeneral,
    /// `MST7MDT`
    #[formwork(name = "MST7MDT")]
    Mst7Mdt,
    /// `PACIFIC_AUCKLAND`
    #[formwork(name = "PACIFIC_AUCKLAND")]
    PacificAuckland,
    /// `US_CENTRAL`
    #[formwork(name = "US_CENTRAL")]
    UsCentral,
    /// `US_EASTERN`
    #[formwork(name = "US_EASTERN")]
    UsEastern,
    /// `US_MOUNTAIN`
    #[formwork(name = "US_MOUNTAIN")]
    UsMountain,
    /// `US_PACIFIC`
    #[formwork(name = "US_PACIFIC")]
    UsPacific,
    /// `UTC`
    #[formwork(name = "UTC")]
    Utc,
}
