// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ObservabilityAdmin::Connector` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::ObservabilityAdmin::Connector`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-observabilityadmin-connector.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ObservabilityAdmin::Connector", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    provider: String = "Provider",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("ConnectorConfiguration", "Name", "RoleArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "observabilityadmin:GetConnector", "observabilityadmin:GetConnectorTelemetryManifest",
        "observabilityadmin:ListTagsForResource", "observabilityadmin:ListConnectors",
    ),
)]
#[non_exhaustive]
pub struct Connector {
    /// `ConnectorConfiguration`, required: `ConnectorConfiguration`. A change replaces the resource.
    #[formwork(name = "ConnectorConfiguration", required)]
    pub connector_configuration: Prop<ConnectorConfiguration>,
    /// `Name`, required: text, 1 to 256 characters, matching `^[a-zA-Z][a-zA-Z0-9\-_.]*$`. A change replaces the resource.
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 256,
        pattern = r"^[a-zA-Z][a-zA-Z0-9\-_.]*$",
    )]
    pub name: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 20 to 1011 characters, matching `^arn:aws([a-z0-9\-]+)?:([a-zA-Z0-9\-]+):([a-z0-9\-]+)?:([0-9]{12})?:(.+)$`. A change replaces the resource.
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 1011,
        pattern = r"^arn:aws([a-z0-9\-]+)?:([a-zA-Z0-9\-]+):([a-z0-9\-]+)?:([0-9]{12})?:(.+)$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list without repeats; each `Tag`.
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TelemetryManifest`: `TelemetryManifest`.
    #[formwork(name = "TelemetryManifest")]
    pub telemetry_manifest: Prop<TelemetryManifest>,
}

/// An object within `AWS::ObservabilityAdmin::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct All {}

/// An object within `AWS::ObservabilityAdmin::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsManaged {
    /// `RetentionDays`, required: an integer, 1 to 365, in days.
    #[formwork(name = "RetentionDays", required, min = 1, max = 365)]
    pub retention_days: Prop<i64>,
}

/// An object within `AWS::ObservabilityAdmin::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct AzureConnectorConfiguration {
    /// `ClientIdentifier`, required: text, exactly 36 characters, matching `^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$`.
    #[formwork(
        name = "ClientIdentifier", required, min_length = 36, max_length = 36,
        pattern = "^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$",
    )]
    pub client_identifier: Prop<String>,
    /// `TenantIdentifier`, required: text, exactly 36 characters, matching `^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$`.
    #[formwork(
        name = "TenantIdentifier", required, min_length = 36, max_length = 36,
        pattern = "^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$",
    )]
    pub tenant_identifier: Prop<String>,
}

/// An object within `AWS::ObservabilityAdmin::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct AzureEventHubConfiguration {
    /// `PartitionCount`, required: an integer, 1 to 100.
    #[formwork(name = "PartitionCount", required, min = 1, max = 100)]
    pub partition_count: Prop<i64>,
    /// `Tier`, required: `Tier`. Variants: `Standard`, `Premium`.
    #[formwork(name = "Tier", required)]
    pub tier: Prop<Tier>,
}

/// An object within `AWS::ObservabilityAdmin::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct AzureFlowLogStorageAccountScope {
    /// `Region`, required: text, 1 to 64 characters, matching `^[a-z0-9]+$`.
    #[formwork(name = "Region", required, min_length = 1, max_length = 64, pattern = "^[a-z0-9]+$")]
    pub region: Prop<String>,
    /// `StorageAccountIds`, required: a list without repeats, 1 to 100 items; each `AccountId`, 1 to 1024 characters, matching a pattern.
    #[formwork(
        name = "StorageAccountIds", required, min_items = 1, max_items = 100, unique_items,
        items(min_length = 1, max_length = 1024, pattern = "^/[sS][uU][bB][sS][cC][rR][iI][pP][tT][iI][oO][nN][sS]/[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}/[rR][eE][sS][oO][uU][rR][cC][eE][gG][rR][oO][uU][pP][sS]/[^/${}'\"`\\\\<>%&?#\\s\\u0000-\\u001F\\u007F]+/[pP][rR][oO][vV][iI][dD][eE][rR][sS]/[mM][iI][cC][rR][oO][sS][oO][fF][tT]\\.[sS][tT][oO][rR][aA][gG][eE]/[sS][tT][oO][rR][aA][gG][eE][aA][cC][cC][oO][uU][nN][tT][sS]/[a-z0-9]{3,24}$"),
    )]
    pub storage_account_ids: Prop<Vec<accepts::AccountId>>,
}

/// An object within `AWS::ObservabilityAdmin::Connector`.
///
/// Set exactly one of `AwsManaged`, `CustomerManaged`.
#[derive(Property)]
#[formwork(exactly_one_of("AwsManaged", "CustomerManaged"))]
#[non_exhaustive]
pub struct AzureFlowLogsInfrastructure {
    /// `AwsManaged`: `AwsManaged`.
    #[formwork(name = "AwsManaged")]
    pub aws_managed: Prop<AwsManaged>,
    /// `CustomerManaged`: `CustomerManaged`.
    #[formwork(name = "CustomerManaged")]
    pub customer_managed: Prop<CustomerManaged>,
}

/// An object within `AWS::ObservabilityAdmin::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct AzureInfrastructure {
    /// `EventHubs`: a list, exactly 1 item; each `AzureEventHubConfiguration`.
    #[formwork(name = "EventHubs", min_items = 1, max_items = 1)]
    pub event_hubs: Prop<Vec<AzureEventHubConfiguration>>,
    /// `FlowLogs`: `AzureFlowLogsInfrastructure`.
    #[formwork(name = "FlowLogs")]
    pub flow_logs: Prop<AzureFlowLogsInfrastructure>,
    /// `SubscriptionId`: text, exactly 36 characters, matching `^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$`.
    #[formwork(
        name = "SubscriptionId", min_length = 36, max_length = 36,
        pattern = "^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$",
    )]
    pub subscription_id: Prop<String>,
}

/// An object within `AWS::ObservabilityAdmin::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct AzureResourceIdScope {
    /// `Region`, required: text, 1 to 64 characters, matching `^[a-z0-9]+$`.
    #[formwork(name = "Region", required, min_length = 1, max_length = 64, pattern = "^[a-z0-9]+$")]
    pub region: Prop<String>,
    /// `ResourceIds`, required: a list without repeats, 1 to 1000 items; each text, 1 to 1024 characters, matching a pattern.
    #[formwork(
        name = "ResourceIds", required, min_items = 1, max_items = 1000, unique_items,
        items(min_length = 1, max_length = 1024, pattern = "^/[sS][uU][bB][sS][cC][rR][iI][pP][tT][iI][oO][nN][sS]/[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}(/[rR][eE][sS][oO][uU][rR][cC][eE][gG][rR][oO][uU][pP][sS]/[^/${}'\"`\\\\<>%&?#\\s\\u0000-\\u001F\\u007F]+)?/[pP][rR][oO][vV][iI][dD][eE][rR][sS]/[A-Za-z0-9.]+/[^/${}'\"`\\\\<>%&?#\\s\\u0000-\\u001F\\u007F]+(/[^/${}'\"`\\\\<>%&?#\\s\\u0000-\\u001F\\u007F]+)*$"),
    )]
    pub resource_ids: Prop<Vec<String>>,
}

/// An object within `AWS::ObservabilityAdmin::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct AzureScope {
    /// `Regions`: a list without repeats, 1 to 100 items; each text, 1 to 64 characters, matching `^[a-z0-9]+$`.
    #[formwork(
        name = "Regions", min_items = 1, max_items = 100, unique_items,
        items(min_length = 1, max_length = 64, pattern = "^[a-z0-9]+$"),
    )]
    pub regions: Prop<Vec<String>>,
    /// `ResourceTypes`: a list without repeats, 1 to 100 items; each text, 1 to 256 characters, matching `^[A-Za-z0-9]+\.[A-Za-z0-9]+/[A-Za-z0-9/]+$`.
    #[formwork(
        name = "ResourceTypes", min_items = 1, max_items = 100, unique_items,
        items(min_length = 1, max_length = 256, pattern = r"^[A-Za-z0-9]+\.[A-Za-z0-9]+/[A-Za-z0-9/]+$"),
    )]
    pub resource_types: Prop<Vec<String>>,
    /// `Resources`: a list without repeats, 1 to 100 items; each `AzureResourceIdScope`.
    #[formwork(name = "Resources", min_items = 1, max_items = 100, unique_items)]
    pub resources: Prop<Vec<AzureResourceIdScope>>,
    /// `Subscriptions`: `AzureSubscriptionScope`.
    #[formwork(name = "Subscriptions")]
    pub subscriptions: Prop<AzureSubscriptionScope>,
    /// `TagFilters`: a list without repeats, 1 to 50 items; each `TagFilter`.
    #[formwork(name = "TagFilters", min_items = 1, max_items = 50, unique_items)]
    pub tag_filters: Prop<Vec<TagFilter>>,
}

/// An object within `AWS::ObservabilityAdmin::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct AzureScopeItem {
    /// `Scope`, required: `AzureScope`.
    #[formwork(name = "Scope", required)]
    pub scope: Prop<AzureScope>,
    /// `TelemetryTypes`, required: a list without repeats, 1 to 3 items; each `TelemetryType`. Variants: `ResourceLogs`, `Metrics`, `FlowLogs`.
    #[formwork(name = "TelemetryTypes", required, min_items = 1, max_items = 3, unique_items)]
    pub telemetry_types: Prop<Vec<TelemetryType>>,
}

/// An object within `AWS::ObservabilityAdmin::Connector`.
///
/// Set exactly one of `All`, `Ids`.
#[derive(Property)]
#[formwork(exactly_one_of("All", "Ids"))]
#[non_exhaustive]
pub struct AzureSubscriptionScope {
    /// `All`: `All`.
    #[formwork(name = "All")]
    pub all: Prop<All>,
    /// `Ids`: a list without repeats, 1 to 1000 items; each text, exactly 36 characters, matching `^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$`.
    #[formwork(
        name = "Ids", min_items = 1, max_items = 1000, unique_items,
        items(min_length = 36, max_length = 36, pattern = "^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$"),
    )]
    pub ids: Prop<Vec<String>>,
}

/// An object within `AWS::ObservabilityAdmin::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectorConfiguration {
    /// `Azure`, required: `AzureConnectorConfiguration`.
    #[formwork(name = "Azure", required)]
    pub azure: Prop<AzureConnectorConfiguration>,
}

/// An object within `AWS::ObservabilityAdmin::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomerManaged {
    /// `StorageAccounts`, required: a list without repeats, 1 to 100 items; each `AzureFlowLogStorageAccountScope`.
    #[formwork(name = "StorageAccounts", required, min_items = 1, max_items = 100, unique_items)]
    pub storage_accounts: Prop<Vec<AzureFlowLogStorageAccountScope>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::ObservabilityAdmin::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct TagFilter {
    /// `Key`, required: text, 1 to 512 characters, matching a pattern.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 512,
        pattern = "^[^<>%&\\\\?/${}'\"`\\u0000-\\u001F\\u007F]+$",
    )]
    pub key: Prop<String>,
    /// `Values`, required: a list without repeats, 1 to 50 items; each text, at most 256 characters, matching a pattern.
    #[formwork(
        name = "Values", required, min_items = 1, max_items = 50, unique_items,
        items(max_length = 256, pattern = "^[^${}'\"`\\\\<>\\u0000-\\u001F\\u007F]*$"),
    )]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::ObservabilityAdmin::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct TelemetryManifest {
    /// `Infrastructure`: `TelemetryManifestInfrastructure`.
    #[formwork(name = "Infrastructure")]
    pub infrastructure: Prop<TelemetryManifestInfrastructure>,
    /// `Source`, required: `TelemetryManifestSource`.
    #[formwork(name = "Source", required)]
    pub source: Prop<TelemetryManifestSource>,
}

/// An object within `AWS::ObservabilityAdmin::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct TelemetryManifestInfrastructure {
    /// `Azure`, required: `AzureInfrastructure`.
    #[formwork(name = "Azure", required)]
    pub azure: Prop<AzureInfrastructure>,
}

/// An object within `AWS::ObservabilityAdmin::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct TelemetryManifestSource {
    /// `Azure`, required: a list, 1 to 100 items; each `AzureScopeItem`.
    #[formwork(name = "Azure", required, min_items = 1, max_items = 100)]
    pub azure: Prop<Vec<AzureScopeItem>>,
}

/// The listed values of some text within `AWS::ObservabilityAdmin::Connector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TelemetryType {
    /// `ResourceLogs`
    #[formwork(name = "ResourceLogs")]
    ResourceLogs,
    /// `Metrics`
    #[formwork(name = "Metrics")]
    Metrics,
    /// `FlowLogs`
    #[formwork(name = "FlowLogs")]
    FlowLogs,
}

/// The listed values of some text within `AWS::ObservabilityAdmin::Connector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Tier {
    /// `Standard`
    #[formwork(name = "Standard")]
    Standard,
    /// `Premium`
    #[formwork(name = "Premium")]
    Premium,
}
