// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppFlow::Flow` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::AppFlow::Flow`.
///
/// `Ref` gives its `FlowName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appflow-flow.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppFlow::Flow", reference = kinds::OtherId)]
#[formwork(attributes(
    flow_arn: kinds::OtherArn = "FlowArn",
    flow_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "FlowArn",
))]
#[formwork(
    tags = "Tags", identifier("FlowName"), physical_name("FlowName"),
    create_only("FlowName", "KMSArn"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("appflow:DescribeFlow", "appflow:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Flow {
    /// `Description`: text, at most 2048 characters, matching `[\w!@#\-.?,\s]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appflow-flow.html#cfn-appflow-flow-description)
    #[formwork(name = "Description", max_length = 2048, pattern = r"[\w!@#\-.?,\s]*")]
    pub description: Prop<String>,
    /// `DestinationFlowConfigList`, required: a list; each `DestinationFlowConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appflow-flow.html#cfn-appflow-flow-destinationflowconfiglist)
    #[formwork(name = "DestinationFlowConfigList", required)]
    pub destination_flow_config_list: Prop<Vec<DestinationFlowConfig>>,
    /// `FlowName`, required: text, 1 to 256 characters, matching `[a-zA-Z0-9][\w!@#.-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appflow-flow.html#cfn-appflow-flow-flowname)
    #[formwork(
        name = "FlowName", required, min_length = 1, max_length = 256,
        pattern = r"[a-zA-Z0-9][\w!@#.-]+",
    )]
    pub flow_name: Prop<String>,
    /// `FlowStatus`: `FlowStatus`. Variants: `Active`, `Suspended`, `Draft`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appflow-flow.html#cfn-appflow-flow-flowstatus)
    #[formwork(name = "FlowStatus")]
    pub flow_status: Prop<FlowStatus>,
    /// `KMSArn`: `KeyArn`, 20 to 2048 characters, matching `arn:aws[a-z\-]*:kms:.*:[0-9]+:.*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appflow-flow.html#cfn-appflow-flow-kmsarn)
    #[formwork(
        name = "KMSArn", min_length = 20, max_length = 2048,
        pattern = r"arn:aws[a-z\-]*:kms:.*:[0-9]+:.*",
    )]
    pub kms_arn: Prop<accepts::KeyArn>,
    /// `MetadataCatalogConfig`: `MetadataCatalogConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appflow-flow.html#cfn-appflow-flow-metadatacatalogconfig)
    #[formwork(name = "MetadataCatalogConfig")]
    pub metadata_catalog_config: Prop<MetadataCatalogConfig>,
    /// `SourceFlowConfig`, required: `SourceFlowConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appflow-flow.html#cfn-appflow-flow-sourceflowconfig)
    #[formwork(name = "SourceFlowConfig", required)]
    pub source_flow_config: Prop<SourceFlowConfig>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appflow-flow.html#cfn-appflow-flow-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `Tasks`, required: a list; each `Task`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appflow-flow.html#cfn-appflow-flow-tasks)
    #[formwork(name = "Tasks", required)]
    pub tasks: Prop<Vec<Task>>,
    /// `TriggerConfig`, required: `TriggerConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appflow-flow.html#cfn-appflow-flow-triggerconfig)
    #[formwork(name = "TriggerConfig", required)]
    pub trigger_config: Prop<TriggerConfig>,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct AggregationConfig {
    /// `AggregationType`: `AggregationType`. Variants: `None`, `SingleFile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-aggregationconfig.html#cfn-appflow-flow-aggregationconfig-aggregationtype)
    #[formwork(name = "AggregationType")]
    pub aggregation_type: Prop<AggregationType>,
    /// `TargetFileSize`: an integer, in MB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-aggregationconfig.html#cfn-appflow-flow-aggregationconfig-targetfilesize)
    #[formwork(name = "TargetFileSize")]
    pub target_file_size: Prop<i64>,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AggregationType {
    /// `None`
    #[formwork(name = "None")]
    None,
    /// `SingleFile`
    #[formwork(name = "SingleFile")]
    SingleFile,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AmplitudeConnectorOperator {
    /// `BETWEEN`
    #[formwork(name = "BETWEEN")]
    Between,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct AmplitudeSourceProperties {
    /// `Object`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-amplitudesourceproperties.html#cfn-appflow-flow-amplitudesourceproperties-object)
    #[formwork(name = "Object", required, max_length = 512, pattern = r"\S+")]
    pub object: Prop<String>,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectorOperator {
    /// `Amplitude`: `AmplitudeConnectorOperator`. Variants: `Between`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-connectoroperator.html#cfn-appflow-flow-connectoroperator-amplitude)
    #[formwork(name = "Amplitude")]
    pub amplitude: Prop<AmplitudeConnectorOperator>,
    /// `CustomConnector`: `Operator`. Variants: `Projection`, `LessThan`, `GreaterThan`, `Contains`, `Between`, `LessThanOrEqualTo`, `GreaterThanOrEqualTo`, `EqualTo`, `NotEqualTo`, `Addition`, `Multiplication`, `Division` and 9 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-connectoroperator.html#cfn-appflow-flow-connectoroperator-customconnector)
    #[formwork(name = "CustomConnector")]
    pub custom_connector: Prop<Operator>,
    /// `Datadog`: `DatadogConnectorOperator`. Variants: `Projection`, `Between`, `EqualTo`, `Addition`, `Multiplication`, `Division`, `Subtraction`, `MaskAll`, `MaskFirstN`, `MaskLastN`, `ValidateNonNull`, `ValidateNonZero` and 3 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-connectoroperator.html#cfn-appflow-flow-connectoroperator-datadog)
    #[formwork(name = "Datadog")]
    pub datadog: Prop<DatadogConnectorOperator>,
    /// `Dynatrace`: `DynatraceConnectorOperator`. Variants: `Projection`, `Between`, `EqualTo`, `Addition`, `Multiplication`, `Division`, `Subtraction`, `MaskAll`, `MaskFirstN`, `MaskLastN`, `ValidateNonNull`, `ValidateNonZero` and 3 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-connectoroperator.html#cfn-appflow-flow-connectoroperator-dynatrace)
    #[formwork(name = "Dynatrace")]
    pub dynatrace: Prop<DynatraceConnectorOperator>,
    /// `GoogleAnalytics`: `GoogleAnalyticsConnectorOperator`. Variants: `Projection`, `Between`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-connectoroperator.html#cfn-appflow-flow-connectoroperator-googleanalytics)
    #[formwork(name = "GoogleAnalytics")]
    pub google_analytics: Prop<GoogleAnalyticsConnectorOperator>,
    /// `InforNexus`: `InforNexusConnectorOperator`. Variants: `Projection`, `Between`, `EqualTo`, `Addition`, `Multiplication`, `Division`, `Subtraction`, `MaskAll`, `MaskFirstN`, `MaskLastN`, `ValidateNonNull`, `ValidateNonZero` and 3 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-connectoroperator.html#cfn-appflow-flow-connectoroperator-infornexus)
    #[formwork(name = "InforNexus")]
    pub infor_nexus: Prop<InforNexusConnectorOperator>,
    /// `Marketo`: `MarketoConnectorOperator`. Variants: `Projection`, `LessThan`, `GreaterThan`, `Between`, `Addition`, `Multiplication`, `Division`, `Subtraction`, `MaskAll`, `MaskFirstN`, `MaskLastN`, `ValidateNonNull` and 4 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-connectoroperator.html#cfn-appflow-flow-connectoroperator-marketo)
    #[formwork(name = "Marketo")]
    pub marketo: Prop<MarketoConnectorOperator>,
    /// `Pardot`: `PardotConnectorOperator`. Variants: `Projection`, `EqualTo`, `NoOp`, `Addition`, `Multiplication`, `Division`, `Subtraction`, `MaskAll`, `MaskFirstN`, `MaskLastN`, `ValidateNonNull`, `ValidateNonZero` and 2 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-connectoroperator.html#cfn-appflow-flow-connectoroperator-pardot)
    #[formwork(name = "Pardot")]
    pub pardot: Prop<PardotConnectorOperator>,
    /// `S3`: `S3ConnectorOperator`. Variants: `Projection`, `LessThan`, `GreaterThan`, `Between`, `LessThanOrEqualTo`, `GreaterThanOrEqualTo`, `EqualTo`, `NotEqualTo`, `Addition`, `Multiplication`, `Division`, `Subtraction` and 8 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-connectoroperator.html#cfn-appflow-flow-connectoroperator-s3)
    #[formwork(name = "S3")]
    pub s3: Prop<S3ConnectorOperator>,
    /// `SAPOData`: `SapoDataConnectorOperator`. Variants: `Projection`, `LessThan`, `Contains`, `GreaterThan`, `Between`, `LessThanOrEqualTo`, `GreaterThanOrEqualTo`, `EqualTo`, `NotEqualTo`, `Addition`, `Multiplication`, `Division` and 9 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-connectoroperator.html#cfn-appflow-flow-connectoroperator-sapodata)
    #[formwork(name = "SAPOData")]
    pub sapo_data: Prop<SapoDataConnectorOperator>,
    /// `Salesforce`: `SalesforceConnectorOperator`. Variants: `Projection`, `LessThan`, `Contains`, `GreaterThan`, `Between`, `LessThanOrEqualTo`, `GreaterThanOrEqualTo`, `EqualTo`, `NotEqualTo`, `Addition`, `Multiplication`, `Division` and 9 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-connectoroperator.html#cfn-appflow-flow-connectoroperator-salesforce)
    #[formwork(name = "Salesforce")]
    pub salesforce: Prop<SalesforceConnectorOperator>,
    /// `ServiceNow`: `ServiceNowConnectorOperator`. Variants: `Projection`, `LessThan`, `Contains`, `GreaterThan`, `Between`, `LessThanOrEqualTo`, `GreaterThanOrEqualTo`, `EqualTo`, `NotEqualTo`, `Addition`, `Multiplication`, `Division` and 9 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-connectoroperator.html#cfn-appflow-flow-connectoroperator-servicenow)
    #[formwork(name = "ServiceNow")]
    pub service_now: Prop<ServiceNowConnectorOperator>,
    /// `Singular`: `SingularConnectorOperator`. Variants: `Projection`, `EqualTo`, `Addition`, `Multiplication`, `Division`, `Subtraction`, `MaskAll`, `MaskFirstN`, `MaskLastN`, `ValidateNonNull`, `ValidateNonZero`, `ValidateNonNegative` and 2 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-connectoroperator.html#cfn-appflow-flow-connectoroperator-singular)
    #[formwork(name = "Singular")]
    pub singular: Prop<SingularConnectorOperator>,
    /// `Slack`: `SlackConnectorOperator`. Variants: `Projection`, `Between`, `EqualTo`, `Addition`, `Multiplication`, `Division`, `Subtraction`, `MaskAll`, `MaskFirstN`, `MaskLastN`, `ValidateNonNull`, `ValidateNonZero` and 3 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-connectoroperator.html#cfn-appflow-flow-connectoroperator-slack)
    #[formwork(name = "Slack")]
    pub slack: Prop<SlackConnectorOperator>,
    /// `Trendmicro`: `TrendmicroConnectorOperator`. Variants: `Projection`, `EqualTo`, `Addition`, `Multiplication`, `Division`, `Subtraction`, `MaskAll`, `MaskFirstN`, `MaskLastN`, `ValidateNonNull`, `ValidateNonZero`, `ValidateNonNegative` and 2 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-connectoroperator.html#cfn-appflow-flow-connectoroperator-trendmicro)
    #[formwork(name = "Trendmicro")]
    pub trendmicro: Prop<TrendmicroConnectorOperator>,
    /// `Veeva`: `VeevaConnectorOperator`. Variants: `Projection`, `LessThan`, `GreaterThan`, `Between`, `LessThanOrEqualTo`, `GreaterThanOrEqualTo`, `EqualTo`, `NotEqualTo`, `Addition`, `Multiplication`, `Division`, `Subtraction` and 8 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-connectoroperator.html#cfn-appflow-flow-connectoroperator-veeva)
    #[formwork(name = "Veeva")]
    pub veeva: Prop<VeevaConnectorOperator>,
    /// `Zendesk`: `ZendeskConnectorOperator`. Variants: `Projection`, `GreaterThan`, `Addition`, `Multiplication`, `Division`, `Subtraction`, `MaskAll`, `MaskFirstN`, `MaskLastN`, `ValidateNonNull`, `ValidateNonZero`, `ValidateNonNegative` and 2 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-connectoroperator.html#cfn-appflow-flow-connectoroperator-zendesk)
    #[formwork(name = "Zendesk")]
    pub zendesk: Prop<ZendeskConnectorOperator>,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConnectorType {
    /// `SAPOData`
    #[formwork(name = "SAPOData")]
    SapoData,
    /// `Salesforce`
    #[formwork(name = "Salesforce")]
    Salesforce,
    /// `Pardot`
    #[formwork(name = "Pardot")]
    Pardot,
    /// `Singular`
    #[formwork(name = "Singular")]
    Singular,
    /// `Slack`
    #[formwork(name = "Slack")]
    Slack,
    /// `Redshift`
    #[formwork(name = "Redshift")]
    Redshift,
    /// `S3`
    #[formwork(name = "S3")]
    S3,
    /// `Marketo`
    #[formwork(name = "Marketo")]
    Marketo,
    /// `Googleanalytics`
    #[formwork(name = "Googleanalytics")]
    Googleanalytics,
    /// `Zendesk`
    #[formwork(name = "Zendesk")]
    Zendesk,
    /// `Servicenow`
    #[formwork(name = "Servicenow")]
    Servicenow,
    /// `Datadog`
    #[formwork(name = "Datadog")]
    Datadog,
    /// `Trendmicro`
    #[formwork(name = "Trendmicro")]
    Trendmicro,
    /// `Snowflake`
    #[formwork(name = "Snowflake")]
    Snowflake,
    /// `Dynatrace`
    #[formwork(name = "Dynatrace")]
    Dynatrace,
    /// `Infornexus`
    #[formwork(name = "Infornexus")]
    Infornexus,
    /// `Amplitude`
    #[formwork(name = "Amplitude")]
    Amplitude,
    /// `Veeva`
    #[formwork(name = "Veeva")]
    Veeva,
    /// `CustomConnector`
    #[formwork(name = "CustomConnector")]
    CustomConnector,
    /// `EventBridge`
    #[formwork(name = "EventBridge")]
    EventBridge,
    /// `Upsolver`
    #[formwork(name = "Upsolver")]
    Upsolver,
    /// `LookoutMetrics`
    #[formwork(name = "LookoutMetrics")]
    LookoutMetrics,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomConnectorDestinationProperties {
    /// `CustomProperties`: a map, keys matching `^[\w]{1,2048}$`; each text, 1 to 2048 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-customconnectordestinationproperties.html#cfn-appflow-flow-customconnectordestinationproperties-customproperties)
    #[formwork(
        name = "CustomProperties", key_pattern = r"^[\w]{1,2048}$",
        items(min_length = 1, max_length = 2048, pattern = r"\S+"),
    )]
    pub custom_properties: Prop<Map<String>>,
    /// `EntityName`, required: text, at most 1024 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-customconnectordestinationproperties.html#cfn-appflow-flow-customconnectordestinationproperties-entityname)
    #[formwork(name = "EntityName", required, max_length = 1024, pattern = r"\S+")]
    pub entity_name: Prop<String>,
    /// `ErrorHandlingConfig`: `ErrorHandlingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-customconnectordestinationproperties.html#cfn-appflow-flow-customconnectordestinationproperties-errorhandlingconfig)
    #[formwork(name = "ErrorHandlingConfig")]
    pub error_handling_config: Prop<ErrorHandlingConfig>,
    /// `IdFieldNames`: a list; each text, at most 128 characters, matching `^\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-customconnectordestinationproperties.html#cfn-appflow-flow-customconnectordestinationproperties-idfieldnames)
    #[formwork(name = "IdFieldNames", items(max_length = 128, pattern = r"^\S+$"))]
    pub id_field_names: Prop<Vec<String>>,
    /// `WriteOperationType`: `WriteOperationType`. Variants: `Insert`, `Upsert`, `Update`, `Delete`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-customconnectordestinationproperties.html#cfn-appflow-flow-customconnectordestinationproperties-writeoperationtype)
    #[formwork(name = "WriteOperationType")]
    pub write_operation_type: Prop<WriteOperationType>,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomConnectorSourceProperties {
    /// `CustomProperties`: a map, keys matching `^[\w]{1,2048}$`; each text, 1 to 2048 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-customconnectorsourceproperties.html#cfn-appflow-flow-customconnectorsourceproperties-customproperties)
    #[formwork(
        name = "CustomProperties", key_pattern = r"^[\w]{1,2048}$",
        items(min_length = 1, max_length = 2048, pattern = r"\S+"),
    )]
    pub custom_properties: Prop<Map<String>>,
    /// `DataTransferApi`: `CustomConnectorSourcePropertiesDataTransferApi`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-customconnectorsourceproperties.html#cfn-appflow-flow-customconnectorsourceproperties-datatransferapi)
    #[formwork(name = "DataTransferApi")]
    pub data_transfer_api: Prop<CustomConnectorSourcePropertiesDataTransferApi>,
    /// `EntityName`, required: text, at most 1024 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-customconnectorsourceproperties.html#cfn-appflow-flow-customconnectorsourceproperties-entityname)
    #[formwork(name = "EntityName", required, max_length = 1024, pattern = r"\S+")]
    pub entity_name: Prop<String>,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomConnectorSourcePropertiesDataTransferApi {
    /// `Name`, required: text, at most 64 characters, matching `[\w/-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-datatransferapi.html#cfn-appflow-flow-datatransferapi-name)
    #[formwork(name = "Name", required, max_length = 64, pattern = r"[\w/-]+")]
    pub name: Prop<String>,
    /// `Type`, required: `CustomConnectorSourcePropertiesDataTransferApiType`. Variants: `Sync`, `Async`, `Automatic`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-datatransferapi.html#cfn-appflow-flow-datatransferapi-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<CustomConnectorSourcePropertiesDataTransferApiType>,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CustomConnectorSourcePropertiesDataTransferApiType {
    /// `SYNC`
    #[formwork(name = "SYNC")]
    Sync,
    /// `ASYNC`
    #[formwork(name = "ASYNC")]
    Async,
    /// `AUTOMATIC`
    #[formwork(name = "AUTOMATIC")]
    Automatic,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataPullMode {
    /// `Incremental`
    #[formwork(name = "Incremental")]
    Incremental,
    /// `Complete`
    #[formwork(name = "Complete")]
    Complete,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataTransferApi {
    /// `AUTOMATIC`
    #[formwork(name = "AUTOMATIC")]
    Automatic,
    /// `BULKV2`
    #[formwork(name = "BULKV2")]
    Bulkv2,
    /// `REST_SYNC`
    #[formwork(name = "REST_SYNC")]
    RestSync,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DatadogConnectorOperator {
    /// `PROJECTION`
    #[formwork(name = "PROJECTION")]
    Projection,
    /// `BETWEEN`
    #[formwork(name = "BETWEEN")]
    Between,
    /// `EQUAL_TO`
    #[formwork(name = "EQUAL_TO")]
    EqualTo,
    /// `ADDITION`
    #[formwork(name = "ADDITION")]
    Addition,
    /// `MULTIPLICATION`
    #[formwork(name = "MULTIPLICATION")]
    Multiplication,
    /// `DIVISION`
    #[formwork(name = "DIVISION")]
    Division,
    /// `SUBTRACTION`
    #[formwork(name = "SUBTRACTION")]
    Subtraction,
    /// `MASK_ALL`
    #[formwork(name = "MASK_ALL")]
    MaskAll,
    /// `MASK_FIRST_N`
    #[formwork(name = "MASK_FIRST_N")]
    MaskFirstN,
    /// `MASK_LAST_N`
    #[formwork(name = "MASK_LAST_N")]
    MaskLastN,
    /// `VALIDATE_NON_NULL`
    #[formwork(name = "VALIDATE_NON_NULL")]
    ValidateNonNull,
    /// `VALIDATE_NON_ZERO`
    #[formwork(name = "VALIDATE_NON_ZERO")]
    ValidateNonZero,
    /// `VALIDATE_NON_NEGATIVE`
    #[formwork(name = "VALIDATE_NON_NEGATIVE")]
    ValidateNonNegative,
    /// `VALIDATE_NUMERIC`
    #[formwork(name = "VALIDATE_NUMERIC")]
    ValidateNumeric,
    /// `NO_OP`
    #[formwork(name = "NO_OP")]
    NoOp,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatadogSourceProperties {
    /// `Object`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-datadogsourceproperties.html#cfn-appflow-flow-datadogsourceproperties-object)
    #[formwork(name = "Object", required, max_length = 512, pattern = r"\S+")]
    pub object: Prop<String>,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct DestinationConnectorProperties {
    /// `CustomConnector`: `CustomConnectorDestinationProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-destinationconnectorproperties.html#cfn-appflow-flow-destinationconnectorproperties-customconnector)
    #[formwork(name = "CustomConnector")]
    pub custom_connector: Prop<CustomConnectorDestinationProperties>,
    /// `EventBridge`: `EventBridgeDestinationProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-destinationconnectorproperties.html#cfn-appflow-flow-destinationconnectorproperties-eventbridge)
    #[formwork(name = "EventBridge")]
    pub event_bridge: Prop<EventBridgeDestinationProperties>,
    /// `LookoutMetrics`: `LookoutMetricsDestinationProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-destinationconnectorproperties.html#cfn-appflow-flow-destinationconnectorproperties-lookoutmetrics)
    #[formwork(name = "LookoutMetrics")]
    pub lookout_metrics: Prop<LookoutMetricsDestinationProperties>,
    /// `Marketo`: `MarketoDestinationProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-destinationconnectorproperties.html#cfn-appflow-flow-destinationconnectorproperties-marketo)
    #[formwork(name = "Marketo")]
    pub marketo: Prop<MarketoDestinationProperties>,
    /// `Redshift`: `RedshiftDestinationProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-destinationconnectorproperties.html#cfn-appflow-flow-destinationconnectorproperties-redshift)
    #[formwork(name = "Redshift")]
    pub redshift: Prop<RedshiftDestinationProperties>,
    /// `S3`: `S3DestinationProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-destinationconnectorproperties.html#cfn-appflow-flow-destinationconnectorproperties-s3)
    #[formwork(name = "S3")]
    pub s3: Prop<S3DestinationProperties>,
    /// `SAPOData`: `SapoDataDestinationProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-destinationconnectorproperties.html#cfn-appflow-flow-destinationconnectorproperties-sapodata)
    #[formwork(name = "SAPOData")]
    pub sapo_data: Prop<SapoDataDestinationProperties>,
    /// `Salesforce`: `SalesforceDestinationProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-destinationconnectorproperties.html#cfn-appflow-flow-destinationconnectorproperties-salesforce)
    #[formwork(name = "Salesforce")]
    pub salesforce: Prop<SalesforceDestinationProperties>,
    /// `Snowflake`: `SnowflakeDestinationProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-destinationconnectorproperties.html#cfn-appflow-flow-destinationconnectorproperties-snowflake)
    #[formwork(name = "Snowflake")]
    pub snowflake: Prop<SnowflakeDestinationProperties>,
    /// `Upsolver`: `UpsolverDestinationProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-destinationconnectorproperties.html#cfn-appflow-flow-destinationconnectorproperties-upsolver)
    #[formwork(name = "Upsolver")]
    pub upsolver: Prop<UpsolverDestinationProperties>,
    /// `Zendesk`: `ZendeskDestinationProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-destinationconnectorproperties.html#cfn-appflow-flow-destinationconnectorproperties-zendesk)
    #[formwork(name = "Zendesk")]
    pub zendesk: Prop<ZendeskDestinationProperties>,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct DestinationFlowConfig {
    /// `ApiVersion`: text, at most 256 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-destinationflowconfig.html#cfn-appflow-flow-destinationflowconfig-apiversion)
    #[formwork(name = "ApiVersion", max_length = 256, pattern = r"\S+")]
    pub api_version: Prop<String>,
    /// `ConnectorProfileName`: text, at most 256 characters, matching `[\w/!@#+=.-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-destinationflowconfig.html#cfn-appflow-flow-destinationflowconfig-connectorprofilename)
    #[formwork(name = "ConnectorProfileName", max_length = 256, pattern = r"[\w/!@#+=.-]+")]
    pub connector_profile_name: Prop<String>,
    /// `ConnectorType`, required: `ConnectorType`. Variants: `SapoData`, `Salesforce`, `Pardot`, `Singular`, `Slack`, `Redshift`, `S3`, `Marketo`, `Googleanalytics`, `Zendesk`, `Servicenow`, `Datadog` and 10 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-destinationflowconfig.html#cfn-appflow-flow-destinationflowconfig-connectortype)
    #[formwork(name = "ConnectorType", required)]
    pub connector_type: Prop<ConnectorType>,
    /// `DestinationConnectorProperties`, required: `DestinationConnectorProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-destinationflowconfig.html#cfn-appflow-flow-destinationflowconfig-destinationconnectorproperties)
    #[formwork(name = "DestinationConnectorProperties", required)]
    pub destination_connector_properties: Prop<DestinationConnectorProperties>,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DynatraceConnectorOperator {
    /// `PROJECTION`
    #[formwork(name = "PROJECTION")]
    Projection,
    /// `BETWEEN`
    #[formwork(name = "BETWEEN")]
    Between,
    /// `EQUAL_TO`
    #[formwork(name = "EQUAL_TO")]
    EqualTo,
    /// `ADDITION`
    #[formwork(name = "ADDITION")]
    Addition,
    /// `MULTIPLICATION`
    #[formwork(name = "MULTIPLICATION")]
    Multiplication,
    /// `DIVISION`
    #[formwork(name = "DIVISION")]
    Division,
    /// `SUBTRACTION`
    #[formwork(name = "SUBTRACTION")]
    Subtraction,
    /// `MASK_ALL`
    #[formwork(name = "MASK_ALL")]
    MaskAll,
    /// `MASK_FIRST_N`
    #[formwork(name = "MASK_FIRST_N")]
    MaskFirstN,
    /// `MASK_LAST_N`
    #[formwork(name = "MASK_LAST_N")]
    MaskLastN,
    /// `VALIDATE_NON_NULL`
    #[formwork(name = "VALIDATE_NON_NULL")]
    ValidateNonNull,
    /// `VALIDATE_NON_ZERO`
    #[formwork(name = "VALIDATE_NON_ZERO")]
    ValidateNonZero,
    /// `VALIDATE_NON_NEGATIVE`
    #[formwork(name = "VALIDATE_NON_NEGATIVE")]
    ValidateNonNegative,
    /// `VALIDATE_NUMERIC`
    #[formwork(name = "VALIDATE_NUMERIC")]
    ValidateNumeric,
    /// `NO_OP`
    #[formwork(name = "NO_OP")]
    NoOp,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct DynatraceSourceProperties {
    /// `Object`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-dynatracesourceproperties.html#cfn-appflow-flow-dynatracesourceproperties-object)
    #[formwork(name = "Object", required, max_length = 512, pattern = r"\S+")]
    pub object: Prop<String>,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct ErrorHandlingConfig {
    /// `BucketName`: `BucketName`, 3 to 63 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-errorhandlingconfig.html#cfn-appflow-flow-errorhandlingconfig-bucketname)
    #[formwork(name = "BucketName", min_length = 3, max_length = 63, pattern = r"\S+")]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `BucketPrefix`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-errorhandlingconfig.html#cfn-appflow-flow-errorhandlingconfig-bucketprefix)
    #[formwork(name = "BucketPrefix", max_length = 512)]
    pub bucket_prefix: Prop<String>,
    /// `FailOnFirstError`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-errorhandlingconfig.html#cfn-appflow-flow-errorhandlingconfig-failonfirsterror)
    #[formwork(name = "FailOnFirstError")]
    pub fail_on_first_error: Prop<bool>,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventBridgeDestinationProperties {
    /// `ErrorHandlingConfig`: `ErrorHandlingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-eventbridgedestinationproperties.html#cfn-appflow-flow-eventbridgedestinationproperties-errorhandlingconfig)
    #[formwork(name = "ErrorHandlingConfig")]
    pub error_handling_config: Prop<ErrorHandlingConfig>,
    /// `Object`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-eventbridgedestinationproperties.html#cfn-appflow-flow-eventbridgedestinationproperties-object)
    #[formwork(name = "Object", required, max_length = 512, pattern = r"\S+")]
    pub object: Prop<String>,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FileType {
    /// `CSV`
    #[formwork(name = "CSV")]
    Csv,
    /// `JSON`
    #[formwork(name = "JSON")]
    Json,
    /// `PARQUET`
    #[formwork(name = "PARQUET")]
    Parquet,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FlowStatus {
    /// `Active`
    #[formwork(name = "Active")]
    Active,
    /// `Suspended`
    #[formwork(name = "Suspended")]
    Suspended,
    /// `Draft`
    #[formwork(name = "Draft")]
    Draft,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct GlueDataCatalog {
    /// `DatabaseName`, required: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-gluedatacatalog.html#cfn-appflow-flow-gluedatacatalog-databasename)
    #[formwork(name = "DatabaseName", required, max_length = 255)]
    pub database_name: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, at most 512 characters, matching `arn:aws[a-z\-]*:iam:.*:[0-9]+:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-gluedatacatalog.html#cfn-appflow-flow-gluedatacatalog-rolearn)
    #[formwork(name = "RoleArn", required, max_length = 512, pattern = r"arn:aws[a-z\-]*:iam:.*:[0-9]+:.*")]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `TablePrefix`, required: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-gluedatacatalog.html#cfn-appflow-flow-gluedatacatalog-tableprefix)
    #[formwork(name = "TablePrefix", required, max_length = 128)]
    pub table_prefix: Prop<String>,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GoogleAnalyticsConnectorOperator {
    /// `PROJECTION`
    #[formwork(name = "PROJECTION")]
    Projection,
    /// `BETWEEN`
    #[formwork(name = "BETWEEN")]
    Between,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct GoogleAnalyticsSourceProperties {
    /// `Object`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-googleanalyticssourceproperties.html#cfn-appflow-flow-googleanalyticssourceproperties-object)
    #[formwork(name = "Object", required, max_length = 512, pattern = r"\S+")]
    pub object: Prop<String>,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct IncrementalPullConfig {
    /// `DatetimeTypeFieldName`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-incrementalpullconfig.html#cfn-appflow-flow-incrementalpullconfig-datetimetypefieldname)
    #[formwork(name = "DatetimeTypeFieldName", max_length = 256)]
    pub datetime_type_field_name: Prop<String>,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InforNexusConnectorOperator {
    /// `PROJECTION`
    #[formwork(name = "PROJECTION")]
    Projection,
    /// `BETWEEN`
    #[formwork(name = "BETWEEN")]
    Between,
    /// `EQUAL_TO`
    #[formwork(name = "EQUAL_TO")]
    EqualTo,
    /// `ADDITION`
    #[formwork(name = "ADDITION")]
    Addition,
    /// `MULTIPLICATION`
    #[formwork(name = "MULTIPLICATION")]
    Multiplication,
    /// `DIVISION`
    #[formwork(name = "DIVISION")]
    Division,
    /// `SUBTRACTION`
    #[formwork(name = "SUBTRACTION")]
    Subtraction,
    /// `MASK_ALL`
    #[formwork(name = "MASK_ALL")]
    MaskAll,
    /// `MASK_FIRST_N`
    #[formwork(name = "MASK_FIRST_N")]
    MaskFirstN,
    /// `MASK_LAST_N`
    #[formwork(name = "MASK_LAST_N")]
    MaskLastN,
    /// `VALIDATE_NON_NULL`
    #[formwork(name = "VALIDATE_NON_NULL")]
    ValidateNonNull,
    /// `VALIDATE_NON_ZERO`
    #[formwork(name = "VALIDATE_NON_ZERO")]
    ValidateNonZero,
    /// `VALIDATE_NON_NEGATIVE`
    #[formwork(name = "VALIDATE_NON_NEGATIVE")]
    ValidateNonNegative,
    /// `VALIDATE_NUMERIC`
    #[formwork(name = "VALIDATE_NUMERIC")]
    ValidateNumeric,
    /// `NO_OP`
    #[formwork(name = "NO_OP")]
    NoOp,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct InforNexusSourceProperties {
    /// `Object`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-infornexussourceproperties.html#cfn-appflow-flow-infornexussourceproperties-object)
    #[formwork(name = "Object", required, max_length = 512, pattern = r"\S+")]
    pub object: Prop<String>,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct LookoutMetricsDestinationProperties {
    /// `Object`: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-lookoutmetricsdestinationproperties.html#cfn-appflow-flow-lookoutmetricsdestinationproperties-object)
    #[formwork(name = "Object", max_length = 512, pattern = r"\S+")]
    pub object: Prop<String>,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MarketoConnectorOperator {
    /// `PROJECTION`
    #[formwork(name = "PROJECTION")]
    Projection,
    /// `LESS_THAN`
    #[formwork(name = "LESS_THAN")]
    LessThan,
    /// `GREATER_THAN`
    #[formwork(name = "GREATER_THAN")]
    GreaterThan,
    /// `BETWEEN`
    #[formwork(name = "BETWEEN")]
    Between,
    /// `ADDITION`
    #[formwork(name = "ADDITION")]
    Addition,
    /// `MULTIPLICATION`
    #[formwork(name = "MULTIPLICATION")]
    Multiplication,
    /// `DIVISION`
    #[formwork(name = "DIVISION")]
    Division,
    /// `SUBTRACTION`
    #[formwork(name = "SUBTRACTION")]
    Subtraction,
    /// `MASK_ALL`
    #[formwork(name = "MASK_ALL")]
    MaskAll,
    /// `MASK_FIRST_N`
    #[formwork(name = "MASK_FIRST_N")]
    MaskFirstN,
    /// `MASK_LAST_N`
    #[formwork(name = "MASK_LAST_N")]
    MaskLastN,
    /// `VALIDATE_NON_NULL`
    #[formwork(name = "VALIDATE_NON_NULL")]
    ValidateNonNull,
    /// `VALIDATE_NON_ZERO`
    #[formwork(name = "VALIDATE_NON_ZERO")]
    ValidateNonZero,
    /// `VALIDATE_NON_NEGATIVE`
    #[formwork(name = "VALIDATE_NON_NEGATIVE")]
    ValidateNonNegative,
    /// `VALIDATE_NUMERIC`
    #[formwork(name = "VALIDATE_NUMERIC")]
    ValidateNumeric,
    /// `NO_OP`
    #[formwork(name = "NO_OP")]
    NoOp,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct MarketoDestinationProperties {
    /// `ErrorHandlingConfig`: `ErrorHandlingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-marketodestinationproperties.html#cfn-appflow-flow-marketodestinationproperties-errorhandlingconfig)
    #[formwork(name = "ErrorHandlingConfig")]
    pub error_handling_config: Prop<ErrorHandlingConfig>,
    /// `Object`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-marketodestinationproperties.html#cfn-appflow-flow-marketodestinationproperties-object)
    #[formwork(name = "Object", required, max_length = 512, pattern = r"\S+")]
    pub object: Prop<String>,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct MarketoSourceProperties {
    /// `Object`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-marketosourceproperties.html#cfn-appflow-flow-marketosourceproperties-object)
    #[formwork(name = "Object", required, max_length = 512, pattern = r"\S+")]
    pub object: Prop<String>,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetadataCatalogConfig {
    /// `GlueDataCatalog`: `GlueDataCatalog`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-metadatacatalogconfig.html#cfn-appflow-flow-metadatacatalogconfig-gluedatacatalog)
    #[formwork(name = "GlueDataCatalog")]
    pub glue_data_catalog: Prop<GlueDataCatalog>,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Operator {
    /// `PROJECTION`
    #[formwork(name = "PROJECTION")]
    Projection,
    /// `LESS_THAN`
    #[formwork(name = "LESS_THAN")]
    LessThan,
    /// `GREATER_THAN`
    #[formwork(name = "GREATER_THAN")]
    GreaterThan,
    /// `CONTAINS`
    #[formwork(name = "CONTAINS")]
    Contains,
    /// `BETWEEN`
    #[formwork(name = "BETWEEN")]
    Between,
    /// `LESS_THAN_OR_EQUAL_TO`
    #[formwork(name = "LESS_THAN_OR_EQUAL_TO")]
    LessThanOrEqualTo,
    /// `GREATER_THAN_OR_EQUAL_TO`
    #[formwork(name = "GREATER_THAN_OR_EQUAL_TO")]
    GreaterThanOrEqualTo,
    /// `EQUAL_TO`
    #[formwork(name = "EQUAL_TO")]
    EqualTo,
    /// `NOT_EQUAL_TO`
    #[formwork(name = "NOT_EQUAL_TO")]
    NotEqualTo,
    /// `ADDITION`
    #[formwork(name = "ADDITION")]
    Addition,
    /// `MULTIPLICATION`
    #[formwork(name = "MULTIPLICATION")]
    Multiplication,
    /// `DIVISION`
    #[formwork(name = "DIVISION")]
    Division,
    /// `SUBTRACTION`
    #[formwork(name = "SUBTRACTION")]
    Subtraction,
    /// `MASK_ALL`
    #[formwork(name = "MASK_ALL")]
    MaskAll,
    /// `MASK_FIRST_N`
    #[formwork(name = "MASK_FIRST_N")]
    MaskFirstN,
    /// `MASK_LAST_N`
    #[formwork(name = "MASK_LAST_N")]
    MaskLastN,
    /// `VALIDATE_NON_NULL`
    #[formwork(name = "VALIDATE_NON_NULL")]
    ValidateNonNull,
    /// `VALIDATE_NON_ZERO`
    #[formwork(name = "VALIDATE_NON_ZERO")]
    ValidateNonZero,
    /// `VALIDATE_NON_NEGATIVE`
    #[formwork(name = "VALIDATE_NON_NEGATIVE")]
    ValidateNonNegative,
    /// `VALIDATE_NUMERIC`
    #[formwork(name = "VALIDATE_NUMERIC")]
    ValidateNumeric,
    /// `NO_OP`
    #[formwork(name = "NO_OP")]
    NoOp,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OperatorPropertiesKeys {
    /// `VALUE`
    #[formwork(name = "VALUE")]
    Value,
    /// `VALUES`
    #[formwork(name = "VALUES")]
    Values,
    /// `DATA_TYPE`
    #[formwork(name = "DATA_TYPE")]
    DataType,
    /// `UPPER_BOUND`
    #[formwork(name = "UPPER_BOUND")]
    UpperBound,
    /// `LOWER_BOUND`
    #[formwork(name = "LOWER_BOUND")]
    LowerBound,
    /// `SOURCE_DATA_TYPE`
    #[formwork(name = "SOURCE_DATA_TYPE")]
    SourceDataType,
    /// `DESTINATION_DATA_TYPE`
    #[formwork(name = "DESTINATION_DATA_TYPE")]
    DestinationDataType,
    /// `VALIDATION_ACTION`
    #[formwork(name = "VALIDATION_ACTION")]
    ValidationAction,
    /// `MASK_VALUE`
    #[formwork(name = "MASK_VALUE")]
    MaskValue,
    /// `MASK_LENGTH`
    #[formwork(name = "MASK_LENGTH")]
    MaskLength,
    /// `TRUNCATE_LENGTH`
    #[formwork(name = "TRUNCATE_LENGTH")]
    TruncateLength,
    /// `MATH_OPERATION_FIELDS_ORDER`
    #[formwork(name = "MATH_OPERATION_FIELDS_ORDER")]
    MathOperationFieldsOrder,
    /// `CONCAT_FORMAT`
    #[formwork(name = "CONCAT_FORMAT")]
    ConcatFormat,
    /// `SUBFIELD_CATEGORY_MAP`
    #[formwork(name = "SUBFIELD_CATEGORY_MAP")]
    SubfieldCategoryMap,
    /// `EXCLUDE_SOURCE_FIELDS_LIST`
    #[formwork(name = "EXCLUDE_SOURCE_FIELDS_LIST")]
    ExcludeSourceFieldsList,
    /// `INCLUDE_NEW_FIELDS`
    #[formwork(name = "INCLUDE_NEW_FIELDS")]
    IncludeNewFields,
    /// `ORDERED_PARTITION_KEYS_LIST`
    #[formwork(name = "ORDERED_PARTITION_KEYS_LIST")]
    OrderedPartitionKeysList,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PardotConnectorOperator {
    /// `PROJECTION`
    #[formwork(name = "PROJECTION")]
    Projection,
    /// `EQUAL_TO`
    #[formwork(name = "EQUAL_TO")]
    EqualTo,
    /// `NO_OP`
    #[formwork(name = "NO_OP")]
    NoOp,
    /// `ADDITION`
    #[formwork(name = "ADDITION")]
    Addition,
    /// `MULTIPLICATION`
    #[formwork(name = "MULTIPLICATION")]
    Multiplication,
    /// `DIVISION`
    #[formwork(name = "DIVISION")]
    Division,
    /// `SUBTRACTION`
    #[formwork(name = "SUBTRACTION")]
    Subtraction,
    /// `MASK_ALL`
    #[formwork(name = "MASK_ALL")]
    MaskAll,
    /// `MASK_FIRST_N`
    #[formwork(name = "MASK_FIRST_N")]
    MaskFirstN,
    /// `MASK_LAST_N`
    #[formwork(name = "MASK_LAST_N")]
    MaskLastN,
    /// `VALIDATE_NON_NULL`
    #[formwork(name = "VALIDATE_NON_NULL")]
    ValidateNonNull,
    /// `VALIDATE_NON_ZERO`
    #[formwork(name = "VALIDATE_NON_ZERO")]
    ValidateNonZero,
    /// `VALIDATE_NON_NEGATIVE`
    #[formwork(name = "VALIDATE_NON_NEGATIVE")]
    ValidateNonNegative,
    /// `VALIDATE_NUMERIC`
    #[formwork(name = "VALIDATE_NUMERIC")]
    ValidateNumeric,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct PardotSourceProperties {
    /// `Object`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-pardotsourceproperties.html#cfn-appflow-flow-pardotsourceproperties-object)
    #[formwork(name = "Object", required, max_length = 512, pattern = r"\S+")]
    pub object: Prop<String>,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PathPrefix {
    /// `EXECUTION_ID`
    #[formwork(name = "EXECUTION_ID")]
    ExecutionId,
    /// `SCHEMA_VERSION`
    #[formwork(name = "SCHEMA_VERSION")]
    SchemaVersion,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrefixConfig {
    /// `PathPrefixHierarchy`: a list; each `PathPrefix`. Variants: `ExecutionId`, `SchemaVersion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-prefixconfig.html#cfn-appflow-flow-prefixconfig-pathprefixhierarchy)
    #[formwork(name = "PathPrefixHierarchy")]
    pub path_prefix_hierarchy: Prop<Vec<PathPrefix>>,
    /// `PrefixFormat`: `PrefixFormat`. Variants: `Year`, `Month`, `Day`, `Hour`, `Minute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-prefixconfig.html#cfn-appflow-flow-prefixconfig-prefixformat)
    #[formwork(name = "PrefixFormat")]
    pub prefix_format: Prop<PrefixFormat>,
    /// `PrefixType`: `PrefixType`. Variants: `Filename`, `Path`, `PathAndFilename`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-prefixconfig.html#cfn-appflow-flow-prefixconfig-prefixtype)
    #[formwork(name = "PrefixType")]
    pub prefix_type: Prop<PrefixType>,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PrefixFormat {
    /// `YEAR`
    #[formwork(name = "YEAR")]
    Year,
    /// `MONTH`
    #[formwork(name = "MONTH")]
    Month,
    /// `DAY`
    #[formwork(name = "DAY")]
    Day,
    /// `HOUR`
    #[formwork(name = "HOUR")]
    Hour,
    /// `MINUTE`
    #[formwork(name = "MINUTE")]
    Minute,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PrefixType {
    /// `FILENAME`
    #[formwork(name = "FILENAME")]
    Filename,
    /// `PATH`
    #[formwork(name = "PATH")]
    Path,
    /// `PATH_AND_FILENAME`
    #[formwork(name = "PATH_AND_FILENAME")]
    PathAndFilename,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedshiftDestinationProperties {
    /// `BucketPrefix`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-redshiftdestinationproperties.html#cfn-appflow-flow-redshiftdestinationproperties-bucketprefix)
    #[formwork(name = "BucketPrefix", max_length = 512)]
    pub bucket_prefix: Prop<String>,
    /// `ErrorHandlingConfig`: `ErrorHandlingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-redshiftdestinationproperties.html#cfn-appflow-flow-redshiftdestinationproperties-errorhandlingconfig)
    #[formwork(name = "ErrorHandlingConfig")]
    pub error_handling_config: Prop<ErrorHandlingConfig>,
    /// `IntermediateBucketName`, required: `BucketName`, 3 to 63 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-redshiftdestinationproperties.html#cfn-appflow-flow-redshiftdestinationproperties-intermediatebucketname)
    #[formwork(
        name = "IntermediateBucketName", required, min_length = 3, max_length = 63,
        pattern = r"\S+",
    )]
    pub intermediate_bucket_name: Prop<accepts::BucketName>,
    /// `Object`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-redshiftdestinationproperties.html#cfn-appflow-flow-redshiftdestinationproperties-object)
    #[formwork(name = "Object", required, max_length = 512, pattern = r"\S+")]
    pub object: Prop<String>,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum S3ConnectorOperator {
    /// `PROJECTION`
    #[formwork(name = "PROJECTION")]
    Projection,
    /// `LESS_THAN`
    #[formwork(name = "LESS_THAN")]
    LessThan,
    /// `GREATER_THAN`
    #[formwork(name = "GREATER_THAN")]
    GreaterThan,
    /// `BETWEEN`
    #[formwork(name = "BETWEEN")]
    Between,
    /// `LESS_THAN_OR_EQUAL_TO`
    #[formwork(name = "LESS_THAN_OR_EQUAL_TO")]
    LessThanOrEqualTo,
    /// `GREATER_THAN_OR_EQUAL_TO`
    #[formwork(name = "GREATER_THAN_OR_EQUAL_TO")]
    GreaterThanOrEqualTo,
    /// `EQUAL_TO`
    #[formwork(name = "EQUAL_TO")]
    EqualTo,
    /// `NOT_EQUAL_TO`
    #[formwork(name = "NOT_EQUAL_TO")]
    NotEqualTo,
    /// `ADDITION`
    #[formwork(name = "ADDITION")]
    Addition,
    /// `MULTIPLICATION`
    #[formwork(name = "MULTIPLICATION")]
    Multiplication,
    /// `DIVISION`
    #[formwork(name = "DIVISION")]
    Division,
    /// `SUBTRACTION`
    #[formwork(name = "SUBTRACTION")]
    Subtraction,
    /// `MASK_ALL`
    #[formwork(name = "MASK_ALL")]
    MaskAll,
    /// `MASK_FIRST_N`
    #[formwork(name = "MASK_FIRST_N")]
    MaskFirstN,
    /// `MASK_LAST_N`
    #[formwork(name = "MASK_LAST_N")]
    MaskLastN,
    /// `VALIDATE_NON_NULL`
    #[formwork(name = "VALIDATE_NON_NULL")]
    ValidateNonNull,
    /// `VALIDATE_NON_ZERO`
    #[formwork(name = "VALIDATE_NON_ZERO")]
    ValidateNonZero,
    /// `VALIDATE_NON_NEGATIVE`
    #[formwork(name = "VALIDATE_NON_NEGATIVE")]
    ValidateNonNegative,
    /// `VALIDATE_NUMERIC`
    #[formwork(name = "VALIDATE_NUMERIC")]
    ValidateNumeric,
    /// `NO_OP`
    #[formwork(name = "NO_OP")]
    NoOp,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3DestinationProperties {
    /// `BucketName`, required: `BucketName`, 3 to 63 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-s3destinationproperties.html#cfn-appflow-flow-s3destinationproperties-bucketname)
    #[formwork(name = "BucketName", required, min_length = 3, max_length = 63, pattern = r"\S+")]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `BucketPrefix`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-s3destinationproperties.html#cfn-appflow-flow-s3destinationproperties-bucketprefix)
    #[formwork(name = "BucketPrefix", max_length = 512)]
    pub bucket_prefix: Prop<String>,
    /// `S3OutputFormatConfig`: `S3OutputFormatConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-s3destinationproperties.html#cfn-appflow-flow-s3destinationproperties-s3outputformatconfig)
    #[formwork(name = "S3OutputFormatConfig")]
    pub s3_output_format_config: Prop<S3OutputFormatConfig>,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum S3InputFileType {
    /// `CSV`
    #[formwork(name = "CSV")]
    Csv,
    /// `JSON`
    #[formwork(name = "JSON")]
    Json,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3InputFormatConfig {
    /// `S3InputFileType`: `S3InputFileType`. Variants: `Csv`, `Json`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-s3inputformatconfig.html#cfn-appflow-flow-s3inputformatconfig-s3inputfiletype)
    #[formwork(name = "S3InputFileType")]
    pub s3_input_file_type: Prop<S3InputFileType>,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3OutputFormatConfig {
    /// `AggregationConfig`: `AggregationConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-s3outputformatconfig.html#cfn-appflow-flow-s3outputformatconfig-aggregationconfig)
    #[formwork(name = "AggregationConfig")]
    pub aggregation_config: Prop<AggregationConfig>,
    /// `FileType`: `FileType`. Variants: `Csv`, `Json`, `Parquet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-s3outputformatconfig.html#cfn-appflow-flow-s3outputformatconfig-filetype)
    #[formwork(name = "FileType")]
    pub file_type: Prop<FileType>,
    /// `PrefixConfig`: `PrefixConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-s3outputformatconfig.html#cfn-appflow-flow-s3outputformatconfig-prefixconfig)
    #[formwork(name = "PrefixConfig")]
    pub prefix_config: Prop<PrefixConfig>,
    /// `PreserveSourceDataTyping`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-s3outputformatconfig.html#cfn-appflow-flow-s3outputformatconfig-preservesourcedatatyping)
    #[formwork(name = "PreserveSourceDataTyping")]
    pub preserve_source_data_typing: Prop<bool>,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3SourceProperties {
    /// `BucketName`, required: `BucketName`, 3 to 63 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-s3sourceproperties.html#cfn-appflow-flow-s3sourceproperties-bucketname)
    #[formwork(name = "BucketName", required, min_length = 3, max_length = 63, pattern = r"\S+")]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `BucketPrefix`, required: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-s3sourceproperties.html#cfn-appflow-flow-s3sourceproperties-bucketprefix)
    #[formwork(name = "BucketPrefix", required, max_length = 512)]
    pub bucket_prefix: Prop<String>,
    /// `S3InputFormatConfig`: `S3InputFormatConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-s3sourceproperties.html#cfn-appflow-flow-s3sourceproperties-s3inputformatconfig)
    #[formwork(name = "S3InputFormatConfig")]
    pub s3_input_format_config: Prop<S3InputFormatConfig>,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SalesforceConnectorOperator {
    /// `PROJECTION`
    #[formwork(name = "PROJECTION")]
    Projection,
    /// `LESS_THAN`
    #[formwork(name = "LESS_THAN")]
    LessThan,
    /// `CONTAINS`
    #[formwork(name = "CONTAINS")]
    Contains,
    /// `GREATER_THAN`
    #[formwork(name = "GREATER_THAN")]
    GreaterThan,
    /// `BETWEEN`
    #[formwork(name = "BETWEEN")]
    Between,
    /// `LESS_THAN_OR_EQUAL_TO`
    #[formwork(name = "LESS_THAN_OR_EQUAL_TO")]
    LessThanOrEqualTo,
    /// `GREATER_THAN_OR_EQUAL_TO`
    #[formwork(name = "GREATER_THAN_OR_EQUAL_TO")]
    GreaterThanOrEqualTo,
    /// `EQUAL_TO`
    #[formwork(name = "EQUAL_TO")]
    EqualTo,
    /// `NOT_EQUAL_TO`
    #[formwork(name = "NOT_EQUAL_TO")]
    NotEqualTo,
    /// `ADDITION`
    #[formwork(name = "ADDITION")]
    Addition,
    /// `MULTIPLICATION`
    #[formwork(name = "MULTIPLICATION")]
    Multiplication,
    /// `DIVISION`
    #[formwork(name = "DIVISION")]
    Division,
    /// `SUBTRACTION`
    #[formwork(name = "SUBTRACTION")]
    Subtraction,
    /// `MASK_ALL`
    #[formwork(name = "MASK_ALL")]
    MaskAll,
    /// `MASK_FIRST_N`
    #[formwork(name = "MASK_FIRST_N")]
    MaskFirstN,
    /// `MASK_LAST_N`
    #[formwork(name = "MASK_LAST_N")]
    MaskLastN,
    /// `VALIDATE_NON_NULL`
    #[formwork(name = "VALIDATE_NON_NULL")]
    ValidateNonNull,
    /// `VALIDATE_NON_ZERO`
    #[formwork(name = "VALIDATE_NON_ZERO")]
    ValidateNonZero,
    /// `VALIDATE_NON_NEGATIVE`
    #[formwork(name = "VALIDATE_NON_NEGATIVE")]
    ValidateNonNegative,
    /// `VALIDATE_NUMERIC`
    #[formwork(name = "VALIDATE_NUMERIC")]
    ValidateNumeric,
    /// `NO_OP`
    #[formwork(name = "NO_OP")]
    NoOp,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct SalesforceDestinationProperties {
    /// `DataTransferApi`: `DataTransferApi`. Variants: `Automatic`, `Bulkv2`, `RestSync`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-salesforcedestinationproperties.html#cfn-appflow-flow-salesforcedestinationproperties-datatransferapi)
    #[formwork(name = "DataTransferApi")]
    pub data_transfer_api: Prop<DataTransferApi>,
    /// `ErrorHandlingConfig`: `ErrorHandlingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-salesforcedestinationproperties.html#cfn-appflow-flow-salesforcedestinationproperties-errorhandlingconfig)
    #[formwork(name = "ErrorHandlingConfig")]
    pub error_handling_config: Prop<ErrorHandlingConfig>,
    /// `IdFieldNames`: a list; each text, at most 128 characters, matching `^\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-salesforcedestinationproperties.html#cfn-appflow-flow-salesforcedestinationproperties-idfieldnames)
    #[formwork(name = "IdFieldNames", items(max_length = 128, pattern = r"^\S+$"))]
    pub id_field_names: Prop<Vec<String>>,
    /// `Object`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-salesforcedestinationproperties.html#cfn-appflow-flow-salesforcedestinationproperties-object)
    #[formwork(name = "Object", required, max_length = 512, pattern = r"\S+")]
    pub object: Prop<String>,
    /// `WriteOperationType`: `WriteOperationType`. Variants: `Insert`, `Upsert`, `Update`, `Delete`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-salesforcedestinationproperties.html#cfn-appflow-flow-salesforcedestinationproperties-writeoperationtype)
    #[formwork(name = "WriteOperationType")]
    pub write_operation_type: Prop<WriteOperationType>,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct SalesforceSourceProperties {
    /// `DataTransferApi`: `DataTransferApi`. Variants: `Automatic`, `Bulkv2`, `RestSync`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-salesforcesourceproperties.html#cfn-appflow-flow-salesforcesourceproperties-datatransferapi)
    #[formwork(name = "DataTransferApi")]
    pub data_transfer_api: Prop<DataTransferApi>,
    /// `EnableDynamicFieldUpdate`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-salesforcesourceproperties.html#cfn-appflow-flow-salesforcesourceproperties-enabledynamicfieldupdate)
    #[formwork(name = "EnableDynamicFieldUpdate")]
    pub enable_dynamic_field_update: Prop<bool>,
    /// `IncludeDeletedRecords`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-salesforcesourceproperties.html#cfn-appflow-flow-salesforcesourceproperties-includedeletedrecords)
    #[formwork(name = "IncludeDeletedRecords")]
    pub include_deleted_records: Prop<bool>,
    /// `Object`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-salesforcesourceproperties.html#cfn-appflow-flow-salesforcesourceproperties-object)
    #[formwork(name = "Object", required, max_length = 512, pattern = r"\S+")]
    pub object: Prop<String>,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SapoDataConnectorOperator {
    /// `PROJECTION`
    #[formwork(name = "PROJECTION")]
    Projection,
    /// `LESS_THAN`
    #[formwork(name = "LESS_THAN")]
    LessThan,
    /// `CONTAINS`
    #[formwork(name = "CONTAINS")]
    Contains,
    /// `GREATER_THAN`
    #[formwork(name = "GREATER_THAN")]
    GreaterThan,
    /// `BETWEEN`
    #[formwork(name = "BETWEEN")]
    Between,
    /// `LESS_THAN_OR_EQUAL_TO`
    #[formwork(name = "LESS_THAN_OR_EQUAL_TO")]
    LessThanOrEqualTo,
    /// `GREATER_THAN_OR_EQUAL_TO`
    #[formwork(name = "GREATER_THAN_OR_EQUAL_TO")]
    GreaterThanOrEqualTo,
    /// `EQUAL_TO`
    #[formwork(name = "EQUAL_TO")]
    EqualTo,
    /// `NOT_EQUAL_TO`
    #[formwork(name = "NOT_EQUAL_TO")]
    NotEqualTo,
    /// `ADDITION`
    #[formwork(name = "ADDITION")]
    Addition,
    /// `MULTIPLICATION`
    #[formwork(name = "MULTIPLICATION")]
    Multiplication,
    /// `DIVISION`
    #[formwork(name = "DIVISION")]
    Division,
    /// `SUBTRACTION`
    #[formwork(name = "SUBTRACTION")]
    Subtraction,
    /// `MASK_ALL`
    #[formwork(name = "MASK_ALL")]
    MaskAll,
    /// `MASK_FIRST_N`
    #[formwork(name = "MASK_FIRST_N")]
    MaskFirstN,
    /// `MASK_LAST_N`
    #[formwork(name = "MASK_LAST_N")]
    MaskLastN,
    /// `VALIDATE_NON_NULL`
    #[formwork(name = "VALIDATE_NON_NULL")]
    ValidateNonNull,
    /// `VALIDATE_NON_ZERO`
    #[formwork(name = "VALIDATE_NON_ZERO")]
    ValidateNonZero,
    /// `VALIDATE_NON_NEGATIVE`
    #[formwork(name = "VALIDATE_NON_NEGATIVE")]
    ValidateNonNegative,
    /// `VALIDATE_NUMERIC`
    #[formwork(name = "VALIDATE_NUMERIC")]
    ValidateNumeric,
    /// `NO_OP`
    #[formwork(name = "NO_OP")]
    NoOp,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct SapoDataDestinationProperties {
    /// `ErrorHandlingConfig`: `ErrorHandlingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sapodatadestinationproperties.html#cfn-appflow-flow-sapodatadestinationproperties-errorhandlingconfig)
    #[formwork(name = "ErrorHandlingConfig")]
    pub error_handling_config: Prop<ErrorHandlingConfig>,
    /// `IdFieldNames`: a list; each text, at most 128 characters, matching `^\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sapodatadestinationproperties.html#cfn-appflow-flow-sapodatadestinationproperties-idfieldnames)
    #[formwork(name = "IdFieldNames", items(max_length = 128, pattern = r"^\S+$"))]
    pub id_field_names: Prop<Vec<String>>,
    /// `ObjectPath`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sapodatadestinationproperties.html#cfn-appflow-flow-sapodatadestinationproperties-objectpath)
    #[formwork(name = "ObjectPath", required, max_length = 512, pattern = r"\S+")]
    pub object_path: Prop<String>,
    /// `SuccessResponseHandlingConfig`: `SuccessResponseHandlingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sapodatadestinationproperties.html#cfn-appflow-flow-sapodatadestinationproperties-successresponsehandlingconfig)
    #[formwork(name = "SuccessResponseHandlingConfig")]
    pub success_response_handling_config: Prop<SuccessResponseHandlingConfig>,
    /// `WriteOperationType`: `WriteOperationType`. Variants: `Insert`, `Upsert`, `Update`, `Delete`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sapodatadestinationproperties.html#cfn-appflow-flow-sapodatadestinationproperties-writeoperationtype)
    #[formwork(name = "WriteOperationType")]
    pub write_operation_type: Prop<WriteOperationType>,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct SapoDataPaginationConfig {
    /// `maxPageSize`, required: an integer, 1 to 10000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sapodatapaginationconfig.html#cfn-appflow-flow-sapodatapaginationconfig-maxpagesize)
    #[formwork(name = "maxPageSize", required, min = 1, max = 10000)]
    pub max_page_size: Prop<i64>,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct SapoDataParallelismConfig {
    /// `maxParallelism`, required: an integer, 1 to 10. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sapodataparallelismconfig.html#cfn-appflow-flow-sapodataparallelismconfig-maxparallelism)
    #[formwork(name = "maxParallelism", required, min = 1, max = 10)]
    pub max_parallelism: Prop<i64>,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct SapoDataSourceProperties {
    /// `ObjectPath`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sapodatasourceproperties.html#cfn-appflow-flow-sapodatasourceproperties-objectpath)
    #[formwork(name = "ObjectPath", required, max_length = 512, pattern = r"\S+")]
    pub object_path: Prop<String>,
    /// `paginationConfig`: `SapoDataPaginationConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sapodatasourceproperties.html#cfn-appflow-flow-sapodatasourceproperties-paginationconfig)
    #[formwork(name = "paginationConfig")]
    pub pagination_config: Prop<SapoDataPaginationConfig>,
    /// `parallelismConfig`: `SapoDataParallelismConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sapodatasourceproperties.html#cfn-appflow-flow-sapodatasourceproperties-parallelismconfig)
    #[formwork(name = "parallelismConfig")]
    pub parallelism_config: Prop<SapoDataParallelismConfig>,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScheduledTriggerProperties {
    /// `DataPullMode`: `DataPullMode`. Variants: `Incremental`, `Complete`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-scheduledtriggerproperties.html#cfn-appflow-flow-scheduledtriggerproperties-datapullmode)
    #[formwork(name = "DataPullMode")]
    pub data_pull_mode: Prop<DataPullMode>,
    /// `FirstExecutionFrom`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-scheduledtriggerproperties.html#cfn-appflow-flow-scheduledtriggerproperties-firstexecutionfrom)
    #[formwork(name = "FirstExecutionFrom")]
    pub first_execution_from: Prop<f64>,
    /// `FlowErrorDeactivationThreshold`: an integer, 1 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-scheduledtriggerproperties.html#cfn-appflow-flow-scheduledtriggerproperties-flowerrordeactivationthreshold)
    #[formwork(name = "FlowErrorDeactivationThreshold", min = 1, max = 100)]
    pub flow_error_deactivation_threshold: Prop<i64>,
    /// `ScheduleEndTime`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-scheduledtriggerproperties.html#cfn-appflow-flow-scheduledtriggerproperties-scheduleendtime)
    #[formwork(name = "ScheduleEndTime")]
    pub schedule_end_time: Prop<f64>,
    /// `ScheduleExpression`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-scheduledtriggerproperties.html#cfn-appflow-flow-scheduledtriggerproperties-scheduleexpression)
    #[formwork(name = "ScheduleExpression", required, min_length = 1, max_length = 256)]
    pub schedule_expression: Prop<String>,
    /// `ScheduleOffset`: a number, 0 to 36000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-scheduledtriggerproperties.html#cfn-appflow-flow-scheduledtriggerproperties-scheduleoffset)
    #[formwork(name = "ScheduleOffset", min = 0, max = 36000)]
    pub schedule_offset: Prop<f64>,
    /// `ScheduleStartTime`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-scheduledtriggerproperties.html#cfn-appflow-flow-scheduledtriggerproperties-schedulestarttime)
    #[formwork(name = "ScheduleStartTime")]
    pub schedule_start_time: Prop<f64>,
    /// `TimeZone`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-scheduledtriggerproperties.html#cfn-appflow-flow-scheduledtriggerproperties-timezone)
    #[formwork(name = "TimeZone", max_length = 256)]
    pub time_zone: Prop<String>,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ServiceNowConnectorOperator {
    /// `PROJECTION`
    #[formwork(name = "PROJECTION")]
    Projection,
    /// `LESS_THAN`
    #[formwork(name = "LESS_THAN")]
    LessThan,
    /// `CONTAINS`
    #[formwork(name = "CONTAINS")]
    Contains,
    /// `GREATER_THAN`
    #[formwork(name = "GREATER_THAN")]
    GreaterThan,
    /// `BETWEEN`
    #[formwork(name = "BETWEEN")]
    Between,
    /// `LESS_THAN_OR_EQUAL_TO`
    #[formwork(name = "LESS_THAN_OR_EQUAL_TO")]
    LessThanOrEqualTo,
    /// `GREATER_THAN_OR_EQUAL_TO`
    #[formwork(name = "GREATER_THAN_OR_EQUAL_TO")]
    GreaterThanOrEqualTo,
    /// `EQUAL_TO`
    #[formwork(name = "EQUAL_TO")]
    EqualTo,
    /// `NOT_EQUAL_TO`
    #[formwork(name = "NOT_EQUAL_TO")]
    NotEqualTo,
    /// `ADDITION`
    #[formwork(name = "ADDITION")]
    Addition,
    /// `MULTIPLICATION`
    #[formwork(name = "MULTIPLICATION")]
    Multiplication,
    /// `DIVISION`
    #[formwork(name = "DIVISION")]
    Division,
    /// `SUBTRACTION`
    #[formwork(name = "SUBTRACTION")]
    Subtraction,
    /// `MASK_ALL`
    #[formwork(name = "MASK_ALL")]
    MaskAll,
    /// `MASK_FIRST_N`
    #[formwork(name = "MASK_FIRST_N")]
    MaskFirstN,
    /// `MASK_LAST_N`
    #[formwork(name = "MASK_LAST_N")]
    MaskLastN,
    /// `VALIDATE_NON_NULL`
    #[formwork(name = "VALIDATE_NON_NULL")]
    ValidateNonNull,
    /// `VALIDATE_NON_ZERO`
    #[formwork(name = "VALIDATE_NON_ZERO")]
    ValidateNonZero,
    /// `VALIDATE_NON_NEGATIVE`
    #[formwork(name = "VALIDATE_NON_NEGATIVE")]
    ValidateNonNegative,
    /// `VALIDATE_NUMERIC`
    #[formwork(name = "VALIDATE_NUMERIC")]
    ValidateNumeric,
    /// `NO_OP`
    #[formwork(name = "NO_OP")]
    NoOp,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceNowSourceProperties {
    /// `Object`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-servicenowsourceproperties.html#cfn-appflow-flow-servicenowsourceproperties-object)
    #[formwork(name = "Object", required, max_length = 512, pattern = r"\S+")]
    pub object: Prop<String>,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SingularConnectorOperator {
    /// `PROJECTION`
    #[formwork(name = "PROJECTION")]
    Projection,
    /// `EQUAL_TO`
    #[formwork(name = "EQUAL_TO")]
    EqualTo,
    /// `ADDITION`
    #[formwork(name = "ADDITION")]
    Addition,
    /// `MULTIPLICATION`
    #[formwork(name = "MULTIPLICATION")]
    Multiplication,
    /// `DIVISION`
    #[formwork(name = "DIVISION")]
    Division,
    /// `SUBTRACTION`
    #[formwork(name = "SUBTRACTION")]
    Subtraction,
    /// `MASK_ALL`
    #[formwork(name = "MASK_ALL")]
    MaskAll,
    /// `MASK_FIRST_N`
    #[formwork(name = "MASK_FIRST_N")]
    MaskFirstN,
    /// `MASK_LAST_N`
    #[formwork(name = "MASK_LAST_N")]
    MaskLastN,
    /// `VALIDATE_NON_NULL`
    #[formwork(name = "VALIDATE_NON_NULL")]
    ValidateNonNull,
    /// `VALIDATE_NON_ZERO`
    #[formwork(name = "VALIDATE_NON_ZERO")]
    ValidateNonZero,
    /// `VALIDATE_NON_NEGATIVE`
    #[formwork(name = "VALIDATE_NON_NEGATIVE")]
    ValidateNonNegative,
    /// `VALIDATE_NUMERIC`
    #[formwork(name = "VALIDATE_NUMERIC")]
    ValidateNumeric,
    /// `NO_OP`
    #[formwork(name = "NO_OP")]
    NoOp,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct SingularSourceProperties {
    /// `Object`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-singularsourceproperties.html#cfn-appflow-flow-singularsourceproperties-object)
    #[formwork(name = "Object", required, max_length = 512, pattern = r"\S+")]
    pub object: Prop<String>,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SlackConnectorOperator {
    /// `PROJECTION`
    #[formwork(name = "PROJECTION")]
    Projection,
    /// `BETWEEN`
    #[formwork(name = "BETWEEN")]
    Between,
    /// `EQUAL_TO`
    #[formwork(name = "EQUAL_TO")]
    EqualTo,
    /// `ADDITION`
    #[formwork(name = "ADDITION")]
    Addition,
    /// `MULTIPLICATION`
    #[formwork(name = "MULTIPLICATION")]
    Multiplication,
    /// `DIVISION`
    #[formwork(name = "DIVISION")]
    Division,
    /// `SUBTRACTION`
    #[formwork(name = "SUBTRACTION")]
    Subtraction,
    /// `MASK_ALL`
    #[formwork(name = "MASK_ALL")]
    MaskAll,
    /// `MASK_FIRST_N`
    #[formwork(name = "MASK_FIRST_N")]
    MaskFirstN,
    /// `MASK_LAST_N`
    #[formwork(name = "MASK_LAST_N")]
    MaskLastN,
    /// `VALIDATE_NON_NULL`
    #[formwork(name = "VALIDATE_NON_NULL")]
    ValidateNonNull,
    /// `VALIDATE_NON_ZERO`
    #[formwork(name = "VALIDATE_NON_ZERO")]
    ValidateNonZero,
    /// `VALIDATE_NON_NEGATIVE`
    #[formwork(name = "VALIDATE_NON_NEGATIVE")]
    ValidateNonNegative,
    /// `VALIDATE_NUMERIC`
    #[formwork(name = "VALIDATE_NUMERIC")]
    ValidateNumeric,
    /// `NO_OP`
    #[formwork(name = "NO_OP")]
    NoOp,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlackSourceProperties {
    /// `Object`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-slacksourceproperties.html#cfn-appflow-flow-slacksourceproperties-object)
    #[formwork(name = "Object", required, max_length = 512, pattern = r"\S+")]
    pub object: Prop<String>,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct SnowflakeDestinationProperties {
    /// `BucketPrefix`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-snowflakedestinationproperties.html#cfn-appflow-flow-snowflakedestinationproperties-bucketprefix)
    #[formwork(name = "BucketPrefix", max_length = 512)]
    pub bucket_prefix: Prop<String>,
    /// `ErrorHandlingConfig`: `ErrorHandlingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-snowflakedestinationproperties.html#cfn-appflow-flow-snowflakedestinationproperties-errorhandlingconfig)
    #[formwork(name = "ErrorHandlingConfig")]
    pub error_handling_config: Prop<ErrorHandlingConfig>,
    /// `IntermediateBucketName`, required: `BucketName`, 3 to 63 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-snowflakedestinationproperties.html#cfn-appflow-flow-snowflakedestinationproperties-intermediatebucketname)
    #[formwork(
        name = "IntermediateBucketName", required, min_length = 3, max_length = 63,
        pattern = r"\S+",
    )]
    pub intermediate_bucket_name: Prop<accepts::BucketName>,
    /// `Object`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-snowflakedestinationproperties.html#cfn-appflow-flow-snowflakedestinationproperties-object)
    #[formwork(name = "Object", required, max_length = 512, pattern = r"\S+")]
    pub object: Prop<String>,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceConnectorProperties {
    /// `Amplitude`: `AmplitudeSourceProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sourceconnectorproperties.html#cfn-appflow-flow-sourceconnectorproperties-amplitude)
    #[formwork(name = "Amplitude")]
    pub amplitude: Prop<AmplitudeSourceProperties>,
    /// `CustomConnector`: `CustomConnectorSourceProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sourceconnectorproperties.html#cfn-appflow-flow-sourceconnectorproperties-customconnector)
    #[formwork(name = "CustomConnector")]
    pub custom_connector: Prop<CustomConnectorSourceProperties>,
    /// `Datadog`: `DatadogSourceProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sourceconnectorproperties.html#cfn-appflow-flow-sourceconnectorproperties-datadog)
    #[formwork(name = "Datadog")]
    pub datadog: Prop<DatadogSourceProperties>,
    /// `Dynatrace`: `DynatraceSourceProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sourceconnectorproperties.html#cfn-appflow-flow-sourceconnectorproperties-dynatrace)
    #[formwork(name = "Dynatrace")]
    pub dynatrace: Prop<DynatraceSourceProperties>,
    /// `GoogleAnalytics`: `GoogleAnalyticsSourceProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sourceconnectorproperties.html#cfn-appflow-flow-sourceconnectorproperties-googleanalytics)
    #[formwork(name = "GoogleAnalytics")]
    pub google_analytics: Prop<GoogleAnalyticsSourceProperties>,
    /// `InforNexus`: `InforNexusSourceProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sourceconnectorproperties.html#cfn-appflow-flow-sourceconnectorproperties-infornexus)
    #[formwork(name = "InforNexus")]
    pub infor_nexus: Prop<InforNexusSourceProperties>,
    /// `Marketo`: `MarketoSourceProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sourceconnectorproperties.html#cfn-appflow-flow-sourceconnectorproperties-marketo)
    #[formwork(name = "Marketo")]
    pub marketo: Prop<MarketoSourceProperties>,
    /// `Pardot`: `PardotSourceProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sourceconnectorproperties.html#cfn-appflow-flow-sourceconnectorproperties-pardot)
    #[formwork(name = "Pardot")]
    pub pardot: Prop<PardotSourceProperties>,
    /// `S3`: `S3SourceProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sourceconnectorproperties.html#cfn-appflow-flow-sourceconnectorproperties-s3)
    #[formwork(name = "S3")]
    pub s3: Prop<S3SourceProperties>,
    /// `SAPOData`: `SapoDataSourceProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sourceconnectorproperties.html#cfn-appflow-flow-sourceconnectorproperties-sapodata)
    #[formwork(name = "SAPOData")]
    pub sapo_data: Prop<SapoDataSourceProperties>,
    /// `Salesforce`: `SalesforceSourceProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sourceconnectorproperties.html#cfn-appflow-flow-sourceconnectorproperties-salesforce)
    #[formwork(name = "Salesforce")]
    pub salesforce: Prop<SalesforceSourceProperties>,
    /// `ServiceNow`: `ServiceNowSourceProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sourceconnectorproperties.html#cfn-appflow-flow-sourceconnectorproperties-servicenow)
    #[formwork(name = "ServiceNow")]
    pub service_now: Prop<ServiceNowSourceProperties>,
    /// `Singular`: `SingularSourceProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sourceconnectorproperties.html#cfn-appflow-flow-sourceconnectorproperties-singular)
    #[formwork(name = "Singular")]
    pub singular: Prop<SingularSourceProperties>,
    /// `Slack`: `SlackSourceProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sourceconnectorproperties.html#cfn-appflow-flow-sourceconnectorproperties-slack)
    #[formwork(name = "Slack")]
    pub slack: Prop<SlackSourceProperties>,
    /// `Trendmicro`: `TrendmicroSourceProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sourceconnectorproperties.html#cfn-appflow-flow-sourceconnectorproperties-trendmicro)
    #[formwork(name = "Trendmicro")]
    pub trendmicro: Prop<TrendmicroSourceProperties>,
    /// `Veeva`: `VeevaSourceProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sourceconnectorproperties.html#cfn-appflow-flow-sourceconnectorproperties-veeva)
    #[formwork(name = "Veeva")]
    pub veeva: Prop<VeevaSourceProperties>,
    /// `Zendesk`: `ZendeskSourceProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sourceconnectorproperties.html#cfn-appflow-flow-sourceconnectorproperties-zendesk)
    #[formwork(name = "Zendesk")]
    pub zendesk: Prop<ZendeskSourceProperties>,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceFlowConfig {
    /// `ApiVersion`: text, at most 256 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sourceflowconfig.html#cfn-appflow-flow-sourceflowconfig-apiversion)
    #[formwork(name = "ApiVersion", max_length = 256, pattern = r"\S+")]
    pub api_version: Prop<String>,
    /// `ConnectorProfileName`: text, at most 256 characters, matching `[\w/!@#+=.-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sourceflowconfig.html#cfn-appflow-flow-sourceflowconfig-connectorprofilename)
    #[formwork(name = "ConnectorProfileName", max_length = 256, pattern = r"[\w/!@#+=.-]+")]
    pub connector_profile_name: Prop<String>,
    /// `ConnectorType`, required: `ConnectorType`. Variants: `SapoData`, `Salesforce`, `Pardot`, `Singular`, `Slack`, `Redshift`, `S3`, `Marketo`, `Googleanalytics`, `Zendesk`, `Servicenow`, `Datadog` and 10 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sourceflowconfig.html#cfn-appflow-flow-sourceflowconfig-connectortype)
    #[formwork(name = "ConnectorType", required)]
    pub connector_type: Prop<ConnectorType>,
    /// `IncrementalPullConfig`: `IncrementalPullConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sourceflowconfig.html#cfn-appflow-flow-sourceflowconfig-incrementalpullconfig)
    #[formwork(name = "IncrementalPullConfig")]
    pub incremental_pull_config: Prop<IncrementalPullConfig>,
    /// `SourceConnectorProperties`, required: `SourceConnectorProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-sourceflowconfig.html#cfn-appflow-flow-sourceflowconfig-sourceconnectorproperties)
    #[formwork(name = "SourceConnectorProperties", required)]
    pub source_connector_properties: Prop<SourceConnectorProperties>,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct SuccessResponseHandlingConfig {
    /// `BucketName`: `BucketName`, 3 to 63 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-successresponsehandlingconfig.html#cfn-appflow-flow-successresponsehandlingconfig-bucketname)
    #[formwork(name = "BucketName", min_length = 3, max_length = 63, pattern = r"\S+")]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `BucketPrefix`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-successresponsehandlingconfig.html#cfn-appflow-flow-successresponsehandlingconfig-bucketprefix)
    #[formwork(name = "BucketPrefix", max_length = 512)]
    pub bucket_prefix: Prop<String>,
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

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct Task {
    /// `ConnectorOperator`: `ConnectorOperator`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-task.html#cfn-appflow-flow-task-connectoroperator)
    #[formwork(name = "ConnectorOperator")]
    pub connector_operator: Prop<ConnectorOperator>,
    /// `DestinationField`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-task.html#cfn-appflow-flow-task-destinationfield)
    #[formwork(name = "DestinationField", max_length = 256)]
    pub destination_field: Prop<String>,
    /// `SourceFields`, required: a list; each text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-task.html#cfn-appflow-flow-task-sourcefields)
    #[formwork(name = "SourceFields", required, items(max_length = 2048))]
    pub source_fields: Prop<Vec<String>>,
    /// `TaskProperties`: a list; each `TaskPropertiesObject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-task.html#cfn-appflow-flow-task-taskproperties)
    #[formwork(name = "TaskProperties")]
    pub task_properties: Prop<Vec<TaskPropertiesObject>>,
    /// `TaskType`, required: `TaskType`. Variants: `Arithmetic`, `Filter`, `Map`, `MapAll`, `Mask`, `Merge`, `Passthrough`, `Truncate`, `Validate`, `Partition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-task.html#cfn-appflow-flow-task-tasktype)
    #[formwork(name = "TaskType", required)]
    pub task_type: Prop<TaskType>,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct TaskPropertiesObject {
    /// `Key`, required: `OperatorPropertiesKeys`. Variants: `Value`, `Values`, `DataType`, `UpperBound`, `LowerBound`, `SourceDataType`, `DestinationDataType`, `ValidationAction`, `MaskValue`, `MaskLength`, `TruncateLength`, `MathOperationFieldsOrder` and 5 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-taskpropertiesobject.html#cfn-appflow-flow-taskpropertiesobject-key)
    #[formwork(name = "Key", required)]
    pub key: Prop<OperatorPropertiesKeys>,
    /// `Value`, required: text, at most 2048 characters, matching `.+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-taskpropertiesobject.html#cfn-appflow-flow-taskpropertiesobject-value)
    #[formwork(name = "Value", required, max_length = 2048, pattern = ".+")]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TaskType {
    /// `Arithmetic`
    #[formwork(name = "Arithmetic")]
    Arithmetic,
    /// `Filter`
    #[formwork(name = "Filter")]
    Filter,
    /// `Map`
    #[formwork(name = "Map")]
    Map,
    /// `Map_all`
    #[formwork(name = "Map_all")]
    MapAll,
    /// `Mask`
    #[formwork(name = "Mask")]
    Mask,
    /// `Merge`
    #[formwork(name = "Merge")]
    Merge,
    /// `Passthrough`
    #[formwork(name = "Passthrough")]
    Passthrough,
    /// `Truncate`
    #[formwork(name = "Truncate")]
    Truncate,
    /// `Validate`
    #[formwork(name = "Validate")]
    Validate,
    /// `Partition`
    #[formwork(name = "Partition")]
    Partition,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TrendmicroConnectorOperator {
    /// `PROJECTION`
    #[formwork(name = "PROJECTION")]
    Projection,
    /// `EQUAL_TO`
    #[formwork(name = "EQUAL_TO")]
    EqualTo,
    /// `ADDITION`
    #[formwork(name = "ADDITION")]
    Addition,
    /// `MULTIPLICATION`
    #[formwork(name = "MULTIPLICATION")]
    Multiplication,
    /// `DIVISION`
    #[formwork(name = "DIVISION")]
    Division,
    /// `SUBTRACTION`
    #[formwork(name = "SUBTRACTION")]
    Subtraction,
    /// `MASK_ALL`
    #[formwork(name = "MASK_ALL")]
    MaskAll,
    /// `MASK_FIRST_N`
    #[formwork(name = "MASK_FIRST_N")]
    MaskFirstN,
    /// `MASK_LAST_N`
    #[formwork(name = "MASK_LAST_N")]
    MaskLastN,
    /// `VALIDATE_NON_NULL`
    #[formwork(name = "VALIDATE_NON_NULL")]
    ValidateNonNull,
    /// `VALIDATE_NON_ZERO`
    #[formwork(name = "VALIDATE_NON_ZERO")]
    ValidateNonZero,
    /// `VALIDATE_NON_NEGATIVE`
    #[formwork(name = "VALIDATE_NON_NEGATIVE")]
    ValidateNonNegative,
    /// `VALIDATE_NUMERIC`
    #[formwork(name = "VALIDATE_NUMERIC")]
    ValidateNumeric,
    /// `NO_OP`
    #[formwork(name = "NO_OP")]
    NoOp,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrendmicroSourceProperties {
    /// `Object`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-trendmicrosourceproperties.html#cfn-appflow-flow-trendmicrosourceproperties-object)
    #[formwork(name = "Object", required, max_length = 512, pattern = r"\S+")]
    pub object: Prop<String>,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct TriggerConfig {
    /// `TriggerProperties`: `ScheduledTriggerProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-triggerconfig.html#cfn-appflow-flow-triggerconfig-triggerproperties)
    #[formwork(name = "TriggerProperties")]
    pub trigger_properties: Prop<ScheduledTriggerProperties>,
    /// `TriggerType`, required: `TriggerType`. Variants: `Scheduled`, `Event`, `OnDemand`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-triggerconfig.html#cfn-appflow-flow-triggerconfig-triggertype)
    #[formwork(name = "TriggerType", required)]
    pub trigger_type: Prop<TriggerType>,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TriggerType {
    /// `Scheduled`
    #[formwork(name = "Scheduled")]
    Scheduled,
    /// `Event`
    #[formwork(name = "Event")]
    Event,
    /// `OnDemand`
    #[formwork(name = "OnDemand")]
    OnDemand,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct UpsolverDestinationProperties {
    /// `BucketName`, required: `BucketName`, 16 to 63 characters, matching `^(upsolver-appflow)\S*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-upsolverdestinationproperties.html#cfn-appflow-flow-upsolverdestinationproperties-bucketname)
    #[formwork(
        name = "BucketName", required, min_length = 16, max_length = 63,
        pattern = r"^(upsolver-appflow)\S*",
    )]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `BucketPrefix`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-upsolverdestinationproperties.html#cfn-appflow-flow-upsolverdestinationproperties-bucketprefix)
    #[formwork(name = "BucketPrefix", max_length = 512)]
    pub bucket_prefix: Prop<String>,
    /// `S3OutputFormatConfig`, required: `UpsolverS3OutputFormatConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-upsolverdestinationproperties.html#cfn-appflow-flow-upsolverdestinationproperties-s3outputformatconfig)
    #[formwork(name = "S3OutputFormatConfig", required)]
    pub s3_output_format_config: Prop<UpsolverS3OutputFormatConfig>,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct UpsolverS3OutputFormatConfig {
    /// `AggregationConfig`: `AggregationConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-upsolvers3outputformatconfig.html#cfn-appflow-flow-upsolvers3outputformatconfig-aggregationconfig)
    #[formwork(name = "AggregationConfig")]
    pub aggregation_config: Prop<AggregationConfig>,
    /// `FileType`: `FileType`. Variants: `Csv`, `Json`, `Parquet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-upsolvers3outputformatconfig.html#cfn-appflow-flow-upsolvers3outputformatconfig-filetype)
    #[formwork(name = "FileType")]
    pub file_type: Prop<FileType>,
    /// `PrefixConfig`, required: `PrefixConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-upsolvers3outputformatconfig.html#cfn-appflow-flow-upsolvers3outputformatconfig-prefixconfig)
    #[formwork(name = "PrefixConfig", required)]
    pub prefix_config: Prop<PrefixConfig>,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VeevaConnectorOperator {
    /// `PROJECTION`
    #[formwork(name = "PROJECTION")]
    Projection,
    /// `LESS_THAN`
    #[formwork(name = "LESS_THAN")]
    LessThan,
    /// `GREATER_THAN`
    #[formwork(name = "GREATER_THAN")]
    GreaterThan,
    /// `BETWEEN`
    #[formwork(name = "BETWEEN")]
    Between,
    /// `LESS_THAN_OR_EQUAL_TO`
    #[formwork(name = "LESS_THAN_OR_EQUAL_TO")]
    LessThanOrEqualTo,
    /// `GREATER_THAN_OR_EQUAL_TO`
    #[formwork(name = "GREATER_THAN_OR_EQUAL_TO")]
    GreaterThanOrEqualTo,
    /// `EQUAL_TO`
    #[formwork(name = "EQUAL_TO")]
    EqualTo,
    /// `NOT_EQUAL_TO`
    #[formwork(name = "NOT_EQUAL_TO")]
    NotEqualTo,
    /// `ADDITION`
    #[formwork(name = "ADDITION")]
    Addition,
    /// `MULTIPLICATION`
    #[formwork(name = "MULTIPLICATION")]
    Multiplication,
    /// `DIVISION`
    #[formwork(name = "DIVISION")]
    Division,
    /// `SUBTRACTION`
    #[formwork(name = "SUBTRACTION")]
    Subtraction,
    /// `MASK_ALL`
    #[formwork(name = "MASK_ALL")]
    MaskAll,
    /// `MASK_FIRST_N`
    #[formwork(name = "MASK_FIRST_N")]
    MaskFirstN,
    /// `MASK_LAST_N`
    #[formwork(name = "MASK_LAST_N")]
    MaskLastN,
    /// `VALIDATE_NON_NULL`
    #[formwork(name = "VALIDATE_NON_NULL")]
    ValidateNonNull,
    /// `VALIDATE_NON_ZERO`
    #[formwork(name = "VALIDATE_NON_ZERO")]
    ValidateNonZero,
    /// `VALIDATE_NON_NEGATIVE`
    #[formwork(name = "VALIDATE_NON_NEGATIVE")]
    ValidateNonNegative,
    /// `VALIDATE_NUMERIC`
    #[formwork(name = "VALIDATE_NUMERIC")]
    ValidateNumeric,
    /// `NO_OP`
    #[formwork(name = "NO_OP")]
    NoOp,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct VeevaSourceProperties {
    /// `DocumentType`: text, at most 512 characters, matching `[\s\w_-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-veevasourceproperties.html#cfn-appflow-flow-veevasourceproperties-documenttype)
    #[formwork(name = "DocumentType", max_length = 512, pattern = r"[\s\w_-]+")]
    pub document_type: Prop<String>,
    /// `IncludeAllVersions`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-veevasourceproperties.html#cfn-appflow-flow-veevasourceproperties-includeallversions)
    #[formwork(name = "IncludeAllVersions")]
    pub include_all_versions: Prop<bool>,
    /// `IncludeRenditions`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-veevasourceproperties.html#cfn-appflow-flow-veevasourceproperties-includerenditions)
    #[formwork(name = "IncludeRenditions")]
    pub include_renditions: Prop<bool>,
    /// `IncludeSourceFiles`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-veevasourceproperties.html#cfn-appflow-flow-veevasourceproperties-includesourcefiles)
    #[formwork(name = "IncludeSourceFiles")]
    pub include_source_files: Prop<bool>,
    /// `Object`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-veevasourceproperties.html#cfn-appflow-flow-veevasourceproperties-object)
    #[formwork(name = "Object", required, max_length = 512, pattern = r"\S+")]
    pub object: Prop<String>,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum WriteOperationType {
    /// `INSERT`
    #[formwork(name = "INSERT")]
    Insert,
    /// `UPSERT`
    #[formwork(name = "UPSERT")]
    Upsert,
    /// `UPDATE`
    #[formwork(name = "UPDATE")]
    Update,
    /// `DELETE`
    #[formwork(name = "DELETE")]
    Delete,
}

/// The listed values of some text within `AWS::AppFlow::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ZendeskConnectorOperator {
    /// `PROJECTION`
    #[formwork(name = "PROJECTION")]
    Projection,
    /// `GREATER_THAN`
    #[formwork(name = "GREATER_THAN")]
    GreaterThan,
    /// `ADDITION`
    #[formwork(name = "ADDITION")]
    Addition,
    /// `MULTIPLICATION`
    #[formwork(name = "MULTIPLICATION")]
    Multiplication,
    /// `DIVISION`
    #[formwork(name = "DIVISION")]
    Division,
    /// `SUBTRACTION`
    #[formwork(name = "SUBTRACTION")]
    Subtraction,
    /// `MASK_ALL`
    #[formwork(name = "MASK_ALL")]
    MaskAll,
    /// `MASK_FIRST_N`
    #[formwork(name = "MASK_FIRST_N")]
    MaskFirstN,
    /// `MASK_LAST_N`
    #[formwork(name = "MASK_LAST_N")]
    MaskLastN,
    /// `VALIDATE_NON_NULL`
    #[formwork(name = "VALIDATE_NON_NULL")]
    ValidateNonNull,
    /// `VALIDATE_NON_ZERO`
    #[formwork(name = "VALIDATE_NON_ZERO")]
    ValidateNonZero,
    /// `VALIDATE_NON_NEGATIVE`
    #[formwork(name = "VALIDATE_NON_NEGATIVE")]
    ValidateNonNegative,
    /// `VALIDATE_NUMERIC`
    #[formwork(name = "VALIDATE_NUMERIC")]
    ValidateNumeric,
    /// `NO_OP`
    #[formwork(name = "NO_OP")]
    NoOp,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct ZendeskDestinationProperties {
    /// `ErrorHandlingConfig`: `ErrorHandlingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-zendeskdestinationproperties.html#cfn-appflow-flow-zendeskdestinationproperties-errorhandlingconfig)
    #[formwork(name = "ErrorHandlingConfig")]
    pub error_handling_config: Prop<ErrorHandlingConfig>,
    /// `IdFieldNames`: a list; each text, at most 128 characters, matching `^\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-zendeskdestinationproperties.html#cfn-appflow-flow-zendeskdestinationproperties-idfieldnames)
    #[formwork(name = "IdFieldNames", items(max_length = 128, pattern = r"^\S+$"))]
    pub id_field_names: Prop<Vec<String>>,
    /// `Object`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-zendeskdestinationproperties.html#cfn-appflow-flow-zendeskdestinationproperties-object)
    #[formwork(name = "Object", required, max_length = 512, pattern = r"\S+")]
    pub object: Prop<String>,
    /// `WriteOperationType`: `WriteOperationType`. Variants: `Insert`, `Upsert`, `Update`, `Delete`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-zendeskdestinationproperties.html#cfn-appflow-flow-zendeskdestinationproperties-writeoperationtype)
    #[formwork(name = "WriteOperationType")]
    pub write_operation_type: Prop<WriteOperationType>,
}

/// An object within `AWS::AppFlow::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct ZendeskSourceProperties {
    /// `Object`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-flow-zendesksourceproperties.html#cfn-appflow-flow-zendesksourceproperties-object)
    #[formwork(name = "Object", required, max_length = 512, pattern = r"\S+")]
    pub object: Prop<String>,
}
