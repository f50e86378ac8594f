// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RUM::AppMonitor` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::RUM::AppMonitor`.
///
/// `Ref` gives its `Name`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rum-appmonitor.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RUM::AppMonitor", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
    name: kinds::OtherId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Name"), physical_name("Name"),
    create_only("Name", "Platform"),
    absent_from("ap-east-2", "ap-southeast-6", "cn-north-1", "cn-northwest-1"),
    read_permissions(
        "rum:GetAppMonitor", "dynamodb:GetItem", "s3:GetObject", "s3:DoesObjectExist", "s3:GetObjectAcl",
        "rum:ListTagsForResource", "rum:ListRumMetricsDestinations", "rum:BatchGetRumMetricDefinitions",
        "rum:GetResourcePolicy",
    ),
)]
#[non_exhaustive]
pub struct AppMonitor {
    /// `AppMonitorConfiguration`: `AppMonitorConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rum-appmonitor.html#cfn-rum-appmonitor-appmonitorconfiguration)
    #[formwork(name = "AppMonitorConfiguration")]
    pub app_monitor_configuration: Prop<AppMonitorConfiguration>,
    /// `CustomEvents`: `CustomEvents`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rum-appmonitor.html#cfn-rum-appmonitor-customevents)
    #[formwork(name = "CustomEvents")]
    pub custom_events: Prop<CustomEvents>,
    /// `CwLogEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rum-appmonitor.html#cfn-rum-appmonitor-cwlogenabled)
    #[formwork(name = "CwLogEnabled")]
    pub cw_log_enabled: Prop<bool>,
    /// `DeobfuscationConfiguration`: `DeobfuscationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rum-appmonitor.html#cfn-rum-appmonitor-deobfuscationconfiguration)
    #[formwork(name = "DeobfuscationConfiguration")]
    pub deobfuscation_configuration: Prop<DeobfuscationConfiguration>,
    /// `Domain`: text, 1 to 253 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rum-appmonitor.html#cfn-rum-appmonitor-domain)
    #[formwork(
        name = "Domain", min_length = 1, max_length = 253,
        pattern = r"^(localhost)$|^((25[0-5]|2[0-4][0-9]|[01]?[0-9][0-9]?)\.){3}(25[0-5]|2[0-4][0-9]|[01]?[0-9][0-9]?)$|(?=^[a-zA-Z0-9\.\*-]{4,253}$)(?!.*\.-)(?!.*-\.)(?!.*\.\.)(?!.*[^\.]{64,})^(\*\.)?(?![-\.\*])[^\*]{1,}\.(\*|(?!.*--)(?=.*[a-zA-Z])[^\*]{1,}[^\*-])$",
    )]
    pub domain: Prop<String>,
    /// `DomainList`: a list, 1 to 5 items; each text, 1 to 253 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rum-appmonitor.html#cfn-rum-appmonitor-domainlist)
    #[formwork(
        name = "DomainList", min_items = 1, max_items = 5,
        items(min_length = 1, max_length = 253, pattern = r"^(localhost)$|^((25[0-5]|2[0-4][0-9]|[01]?[0-9][0-9]?)\.){3}(25[0-5]|2[0-4][0-9]|[01]?[0-9][0-9]?)$|(?=^[a-zA-Z0-9\.\*-]{4,253}$)(?!.*\.-)(?!.*-\.)(?!.*\.\.)(?!.*[^\.]{64,})^(\*\.)?(?![-\.\*])[^\*]{1,}\.(\*|(?!.*--)(?=.*[a-zA-Z])[^\*]{1,}[^\*-])$"),
    )]
    pub domain_list: Prop<Vec<String>>,
    /// `Name`, required: text, 1 to 255 characters, matching `[\.\-_/#A-Za-z0-9]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rum-appmonitor.html#cfn-rum-appmonitor-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255, pattern = r"[\.\-_/#A-Za-z0-9]+")]
    pub name: Prop<String>,
    /// `Platform`: `Platform`. Variants: `Web`, `Android`, `IOs`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rum-appmonitor.html#cfn-rum-appmonitor-platform)
    #[formwork(name = "Platform")]
    pub platform: Prop<Platform>,
    /// `ResourcePolicy`: `ResourcePolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rum-appmonitor.html#cfn-rum-appmonitor-resourcepolicy)
    #[formwork(name = "ResourcePolicy")]
    pub resource_policy: Prop<ResourcePolicy>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rum-appmonitor.html#cfn-rum-appmonitor-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::RUM::AppMonitor`.
#[derive(Property)]
#[non_exhaustive]
pub struct AppMonitorConfiguration {
    /// `AllowCookies`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rum-appmonitor-appmonitorconfiguration.html#cfn-rum-appmonitor-appmonitorconfiguration-allowcookies)
    #[formwork(name = "AllowCookies")]
    pub allow_cookies: Prop<bool>,
    /// `EnableXRay`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rum-appmonitor-appmonitorconfiguration.html#cfn-rum-appmonitor-appmonitorconfiguration-enablexray)
    #[formwork(name = "EnableXRay")]
    pub enable_x_ray: Prop<bool>,
    /// `ExcludedPages`: a list, at most 50 items; each text, 1 to 1260 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rum-appmonitor-appmonitorconfiguration.html#cfn-rum-appmonitor-appmonitorconfiguration-excludedpages)
    #[formwork(
        name = "ExcludedPages", max_items = 50,
        items(min_length = 1, max_length = 1260, pattern = r"https?:\/\/(www\.)?[-a-zA-Z0-9@:%._\+~#=]{1,256}\.[a-zA-Z0-9()]{1,6}\b([-a-zA-Z0-9()@:%_\+.~#?&//=]*)"),
    )]
    pub excluded_pages: Prop<Vec<String>>,
    /// `FavoritePages`: a list, at most 50 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rum-appmonitor-appmonitorconfiguration.html#cfn-rum-appmonitor-appmonitorconfiguration-favoritepages)
    #[formwork(name = "FavoritePages", max_items = 50)]
    pub favorite_pages: Prop<Vec<String>>,
    /// `GuestRoleArn`: `RoleArn`, matching `arn:[^:]*:[^:]*:[^:]*:[^:]*:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rum-appmonitor-appmonitorconfiguration.html#cfn-rum-appmonitor-appmonitorconfiguration-guestrolearn)
    #[formwork(name = "GuestRoleArn", pattern = "arn:[^:]*:[^:]*:[^:]*:[^:]*:.*")]
    pub guest_role_arn: Prop<accepts::RoleArn>,
    /// `IdentityPoolId`: `CognitoIdentityPoolId`, 1 to 55 characters, matching `[\w-]+:[0-9a-f-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rum-appmonitor-appmonitorconfiguration.html#cfn-rum-appmonitor-appmonitorconfiguration-identitypoolid)
    #[formwork(name = "IdentityPoolId", min_length = 1, max_length = 55, pattern = r"[\w-]+:[0-9a-f-]+")]
    pub identity_pool_id: Prop<accepts::CognitoIdentityPoolId>,
    /// `IncludedPages`: a list, at most 50 items; each text, 1 to 1260 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rum-appmonitor-appmonitorconfiguration.html#cfn-rum-appmonitor-appmonitorconfiguration-includedpages)
    #[formwork(
        name = "IncludedPages", max_items = 50,
        items(min_length = 1, max_length = 1260, pattern = r"https?:\/\/(www\.)?[-a-zA-Z0-9@:%._\+~#=]{1,256}\.[a-zA-Z0-9()]{1,6}\b([-a-zA-Z0-9()@:%_\+.~#?&//=]*)"),
    )]
    pub included_pages: Prop<Vec<String>>,
    /// `MetricDestinations`: a list without repeats, at most 20 items; each `MetricDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rum-appmonitor-appmonitorconfiguration.html#cfn-rum-appmonitor-appmonitorconfiguration-metricdestinations)
    #[formwork(name = "MetricDestinations", max_items = 20, unique_items)]
    pub metric_destinations: Prop<Vec<MetricDestination>>,
    /// `SessionSampleRate`: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rum-appmonitor-appmonitorconfiguration.html#cfn-rum-appmonitor-appmonitorconfiguration-sessionsamplerate)
    #[formwork(name = "SessionSampleRate", min = 0, max = 1)]
    pub session_sample_rate: Prop<f64>,
    /// `Telemetries`: a list; each `Telemetry`. Variants: `Errors`, `Performance`, `Http`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rum-appmonitor-appmonitorconfiguration.html#cfn-rum-appmonitor-appmonitorconfiguration-telemetries)
    #[formwork(name = "Telemetries")]
    pub telemetries: Prop<Vec<Telemetry>>,
}

/// An object within `AWS::RUM::AppMonitor`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomEvents {
    /// `Status`: `CustomEventsStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rum-appmonitor-customevents.html#cfn-rum-appmonitor-customevents-status)
    #[formwork(name = "Status")]
    pub status: Prop<CustomEventsStatus>,
}

/// The listed values of some text within `AWS::RUM::AppMonitor`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CustomEventsStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::RUM::AppMonitor`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeobfuscationConfiguration {
    /// `JavaScriptSourceMaps`: `JavaScriptSourceMaps`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rum-appmonitor-deobfuscationconfiguration.html#cfn-rum-appmonitor-deobfuscationconfiguration-javascriptsourcemaps)
    #[formwork(name = "JavaScriptSourceMaps")]
    pub java_script_source_maps: Prop<JavaScriptSourceMaps>,
}

/// The listed values of some text within `AWS::RUM::AppMonitor`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Destination {
    /// `CloudWatch`
    #[formwork(name = "CloudWatch")]
    CloudWatch,
    /// `Evidently`
    #[formwork(name = "Evidently")]
    Evidently,
}

/// An object within `AWS::RUM::AppMonitor`.
#[derive(Property)]
#[non_exhaustive]
pub struct JavaScriptSourceMaps {
    /// `S3Uri`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rum-appmonitor-javascriptsourcemaps.html#cfn-rum-appmonitor-javascriptsourcemaps-s3uri)
    #[formwork(
        name = "S3Uri", min_length = 1, max_length = 1024,
        pattern = "^s3://[a-z0-9][-.a-z0-9]{1,62}(?:/[-!_*'().a-z0-9A-Z]+(?:/[-!_*'().a-z0-9A-Z]+)*)?/?$",
    )]
    pub s3_uri: Prop<String>,
    /// `Status`, required: `JavaScriptSourceMapsStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rum-appmonitor-javascriptsourcemaps.html#cfn-rum-appmonitor-javascriptsourcemaps-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<JavaScriptSourceMapsStatus>,
}

/// The listed values of some text within `AWS::RUM::AppMonitor`.
#[derive(Enum)]
#[non_exhaustive]
pub enum JavaScriptSourceMapsStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::RUM::AppMonitor`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricDefinition {
    /// `DimensionKeys`: a map, keys matching `^(?!:).*[^\s].*`; each text, 1 to 255 characters, matching `.*[^\s].*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rum-appmonitor-metricdefinition.html#cfn-rum-appmonitor-metricdefinition-dimensionkeys)
    #[formwork(
        name = "DimensionKeys", key_pattern = r"^(?!:).*[^\s].*",
        items(min_length = 1, max_length = 255, pattern = r".*[^\s].*"),
    )]
    pub dimension_keys: Prop<Map<String>>,
    /// `EventPattern`: text, 1 to 4000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rum-appmonitor-metricdefinition.html#cfn-rum-appmonitor-metricdefinition-eventpattern)
    #[formwork(name = "EventPattern", min_length = 1, max_length = 4000)]
    pub event_pattern: Prop<String>,
    /// `Name`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rum-appmonitor-metricdefinition.html#cfn-rum-appmonitor-metricdefinition-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `Namespace`: text, 1 to 237 characters, matching `[a-zA-Z0-9-._/#:]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rum-appmonitor-metricdefinition.html#cfn-rum-appmonitor-metricdefinition-namespace)
    #[formwork(name = "Namespace", min_length = 1, max_length = 237, pattern = "[a-zA-Z0-9-._/#:]+$")]
    pub namespace: Prop<String>,
    /// `UnitLabel`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rum-appmonitor-metricdefinition.html#cfn-rum-appmonitor-metricdefinition-unitlabel)
    #[formwork(name = "UnitLabel", min_length = 1, max_length = 256)]
    pub unit_label: Prop<String>,
    /// `ValueKey`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rum-appmonitor-metricdefinition.html#cfn-rum-appmonitor-metricdefinition-valuekey)
    #[formwork(name = "ValueKey", min_length = 1, max_length = 256)]
    pub value_key: Prop<String>,
}

/// An object within `AWS::RUM::AppMonitor`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricDestination {
    /// `Destination`, required: `Destination`. Variants: `CloudWatch`, `Evidently`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rum-appmonitor-metricdestination.html#cfn-rum-appmonitor-metricdestination-destination)
    #[formwork(name = "Destination", required)]
    pub destination: Prop<Destination>,
    /// `DestinationArn`: an ARN, matching `arn:[^:]*:[^:]*:[^:]*:[^:]*:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rum-appmonitor-metricdestination.html#cfn-rum-appmonitor-metricdestination-destinationarn)
    #[formwork(name = "DestinationArn", pattern = "arn:[^:]*:[^:]*:[^:]*:[^:]*:.*")]
    pub destination_arn: Prop<AnyArn>,
    /// `IamRoleArn`: `RoleArn`, matching `arn:[^:]*:[^:]*:[^:]*:[^:]*:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rum-appmonitor-metricdestination.html#cfn-rum-appmonitor-metricdestination-iamrolearn)
    #[formwork(name = "IamRoleArn", pattern = "arn:[^:]*:[^:]*:[^:]*:[^:]*:.*")]
    pub iam_role_arn: Prop<accepts::RoleArn>,
    /// `MetricDefinitions`: a list without repeats, at most 2000 items; each `MetricDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rum-appmonitor-metricdestination.html#cfn-rum-appmonitor-metricdestination-metricdefinitions)
    #[formwork(name = "MetricDefinitions", max_items = 2000, unique_items)]
    pub metric_definitions: Prop<Vec<MetricDefinition>>,
}

/// The listed values of some text within `AWS::RUM::AppMonitor`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Platform {
    /// `Web`
    #[formwork(name = "Web")]
    Web,
    /// `Android`
    #[formwork(name = "Android")]
    Android,
    /// `iOS`
    #[formwork(name = "iOS")]
    IOs,
}

/// An object within `AWS::RUM::AppMonitor`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourcePolicy {
    /// `PolicyDocument`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rum-appmonitor-resourcepolicy.html#cfn-rum-appmonitor-resourcepolicy-policydocument)
    #[formwork(name = "PolicyDocument", required)]
    pub policy_document: Prop<String>,
    /// `PolicyRevisionId`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rum-appmonitor-resourcepolicy.html#cfn-rum-appmonitor-resourcepolicy-policyrevisionid)
    #[formwork(name = "PolicyRevisionId", min_length = 1, max_length = 255)]
    pub policy_revision_id: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?!aws:)[a-zA-Z+-=._:/]+$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = "^(?!aws:)[a-zA-Z+-=._:/]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::RUM::AppMonitor`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Telemetry {
    /// `errors`
    #[formwork(name = "errors")]
    Errors,
    /// `performance`
    #[formwork(name = "performance")]
    Performance,
    /// `http`
    #[formwork(name = "http")]
    Http,
}
