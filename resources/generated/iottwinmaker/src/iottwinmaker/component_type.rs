// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTTwinMaker::ComponentType` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource};

/// `AWS::IoTTwinMaker::ComponentType`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-componenttype.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTTwinMaker::ComponentType")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_date_time: String = "CreationDateTime",
    is_abstract: bool = "IsAbstract",
    is_schema_initialized: bool = "IsSchemaInitialized",
    status_error_code: Json = "Status.Error.Code",
    status_error_message: Json = "Status.Error.Message",
    status_state: String = "Status.State",
    update_date_time: String = "UpdateDateTime",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("WorkspaceId", "ComponentTypeId"),
    physical_name("WorkspaceId", "ComponentTypeId"), create_only("ComponentTypeId", "WorkspaceId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1",
        "ca-west-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-west-1",
    ),
    read_permissions(
        "iottwinmaker:GetComponentType", "iottwinmaker:GetWorkspace", "iottwinmaker:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct ComponentType {
    /// `ComponentTypeId`, required: text, 1 to 256 characters, matching `[a-zA-Z_\.\-0-9:]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-componenttype.html#cfn-iottwinmaker-componenttype-componenttypeid)
    #[formwork(
        name = "ComponentTypeId", required, min_length = 1, max_length = 256,
        pattern = r"[a-zA-Z_\.\-0-9:]+",
    )]
    pub component_type_id: Prop<String>,
    /// `CompositeComponentTypes`: a map, keys matching `[a-zA-Z_\-0-9]+`; each `CompositeComponentType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-componenttype.html#cfn-iottwinmaker-componenttype-compositecomponenttypes)
    #[formwork(name = "CompositeComponentTypes", key_pattern = r"[a-zA-Z_\-0-9]+")]
    pub composite_component_types: Prop<Map<CompositeComponentType>>,
    /// `Description`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-componenttype.html#cfn-iottwinmaker-componenttype-description)
    #[formwork(name = "Description", max_length = 512)]
    pub description: Prop<String>,
    /// `ExtendsFrom`: a list without repeats, 1 to 256 items; each text, 1 to 256 characters, matching `[a-zA-Z_\.\-0-9:]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-componenttype.html#cfn-iottwinmaker-componenttype-extendsfrom)
    #[formwork(
        name = "ExtendsFrom", min_items = 1, max_items = 256, unique_items,
        items(min_length = 1, max_length = 256, pattern = r"[a-zA-Z_\.\-0-9:]+"),
    )]
    pub extends_from: Prop<Vec<String>>,
    /// `Functions`: a map, keys matching `[a-zA-Z_\-0-9]+`; each `Function`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-componenttype.html#cfn-iottwinmaker-componenttype-functions)
    #[formwork(name = "Functions", key_pattern = r"[a-zA-Z_\-0-9]+")]
    pub functions: Prop<Map<Function>>,
    /// `IsSingleton`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-componenttype.html#cfn-iottwinmaker-componenttype-issingleton)
    #[formwork(name = "IsSingleton")]
    pub is_singleton: Prop<bool>,
    /// `PropertyDefinitions`: a map, keys matching `[a-zA-Z_\-0-9]+`; each `PropertyDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-componenttype.html#cfn-iottwinmaker-componenttype-propertydefinitions)
    #[formwork(name = "PropertyDefinitions", key_pattern = r"[a-zA-Z_\-0-9]+")]
    pub property_definitions: Prop<Map<PropertyDefinition>>,
    /// `PropertyGroups`: a map, keys matching `[a-zA-Z_\-0-9]+`; each `PropertyGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-componenttype.html#cfn-iottwinmaker-componenttype-propertygroups)
    #[formwork(name = "PropertyGroups", key_pattern = r"[a-zA-Z_\-0-9]+")]
    pub property_groups: Prop<Map<PropertyGroup>>,
    /// `Tags`: a map, at most 50 items, keys matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-componenttype.html#cfn-iottwinmaker-componenttype-tags)
    #[formwork(
        name = "Tags", max_items = 50, key_pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
        items(min_length = 1, max_length = 256),
    )]
    pub tags: Prop<Map<String>>,
    /// `WorkspaceId`, required: `IotTwinMakerWorkspaceId`, 1 to 128 characters, matching `[a-zA-Z_0-9][a-zA-Z_\-0-9]*[a-zA-Z0-9]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-componenttype.html#cfn-iottwinmaker-componenttype-workspaceid)
    #[formwork(
        name = "WorkspaceId", required, min_length = 1, max_length = 128,
        pattern = r"[a-zA-Z_0-9][a-zA-Z_\-0-9]*[a-zA-Z0-9]+",
    )]
    pub workspace_id: Prop<accepts::IotTwinMakerWorkspaceId>,
}

/// An object within `AWS::IoTTwinMaker::ComponentType`.
#[derive(Property)]
#[non_exhaustive]
pub struct CompositeComponentType {
    /// `ComponentTypeId`: text, 1 to 256 characters, matching `[a-zA-Z_\.\-0-9:]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-compositecomponenttype.html#cfn-iottwinmaker-componenttype-compositecomponenttype-componenttypeid)
    #[formwork(name = "ComponentTypeId", min_length = 1, max_length = 256, pattern = r"[a-zA-Z_\.\-0-9:]+")]
    pub component_type_id: Prop<String>,
}

/// An object within `AWS::IoTTwinMaker::ComponentType`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataConnector {
    /// `IsNative`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-dataconnector.html#cfn-iottwinmaker-componenttype-dataconnector-isnative)
    #[formwork(name = "IsNative")]
    pub is_native: Prop<bool>,
    /// `Lambda`: `LambdaFunction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-dataconnector.html#cfn-iottwinmaker-componenttype-dataconnector-lambda)
    #[formwork(name = "Lambda")]
    pub lambda: Prop<LambdaFunction>,
}

/// An object within `AWS::IoTTwinMaker::ComponentType`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataType {
    /// `AllowedValues`: a list, at most 50 items; each `DataValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-datatype.html#cfn-iottwinmaker-componenttype-datatype-allowedvalues)
    #[formwork(name = "AllowedValues", max_items = 50)]
    pub allowed_values: Prop<Vec<DataValue>>,
    /// `NestedType`: `DataType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-datatype.html#cfn-iottwinmaker-componenttype-datatype-nestedtype)
    #[formwork(name = "NestedType")]
    pub nested_type: Prop<DataType>,
    /// `Relationship`: `Relationship`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-datatype.html#cfn-iottwinmaker-componenttype-datatype-relationship)
    #[formwork(name = "Relationship")]
    pub relationship: Prop<Relationship>,
    /// `Type`, required: `DataTypeType`. Variants: `Relationship`, `String`, `Long`, `Boolean`, `Integer`, `Double`, `List`, `Map`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-datatype.html#cfn-iottwinmaker-componenttype-datatype-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<DataTypeType>,
    /// `UnitOfMeasure`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-datatype.html#cfn-iottwinmaker-componenttype-datatype-unitofmeasure)
    #[formwork(name = "UnitOfMeasure", min_length = 1, max_length = 256)]
    pub unit_of_measure: Prop<String>,
}

/// The listed values of some text within `AWS::IoTTwinMaker::ComponentType` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataTypeType {
    /// `RELATIONSHIP`
    #[formwork(name = "RELATIONSHIP")]
    Relationship,
    /// `STRING`
    #[formwork(name = "STRING")]
    String,
    /// `LONG`
    #[formwork(name = "LONG")]
    Long,
    /// `BOOLEAN`
    #[formwork(name = "BOOLEAN")]
    Boolean,
    /// `INTEGER`
    #[formwork(name = "INTEGER")]
    Integer,
    /// `DOUBLE`
    #[formwork(name = "DOUBLE")]
    Double,
    /// `LIST`
    #[formwork(name = "LIST")]
    List,
    /// `MAP`
    #[formwork(name = "MAP")]
    Map,
}

/// An object within `AWS::IoTTwinMaker::ComponentType` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DataValue {
    /// `BooleanValue`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-datavalue.html#cfn-iottwinmaker-componenttype-datavalue-booleanvalue)
    #[formwork(name = "BooleanValue")]
    pub boolean_value: Prop<bool>,
    /// `DoubleValue`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-datavalue.html#cfn-iottwinmaker-componenttype-datavalue-doublevalue)
    #[formwork(name = "DoubleValue")]
    pub double_value: Prop<f64>,
    /// `Expression`: text, 1 to 316 characters, matching `(^\$\{Parameters\.[a-zA-z]+([a-zA-z_0-9]*)}$)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-datavalue.html#cfn-iottwinmaker-componenttype-datavalue-expression)
    #[formwork(
        name = "Expression", min_length = 1, max_length = 316,
        pattern = r"(^\$\{Parameters\.[a-zA-z]+([a-zA-z_0-9]*)}$)",
    )]
    pub expression: Prop<String>,
    /// `IntegerValue`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-datavalue.html#cfn-iottwinmaker-componenttype-datavalue-integervalue)
    #[formwork(name = "IntegerValue")]
    pub integer_value: Prop<i64>,
    /// `ListValue`: a list, at most 50 items; each `DataValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-datavalue.html#cfn-iottwinmaker-componenttype-datavalue-listvalue)
    #[formwork(name = "ListValue", max_items = 50)]
    pub list_value: Prop<Vec<DataValue>>,
    /// `LongValue`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-datavalue.html#cfn-iottwinmaker-componenttype-datavalue-longvalue)
    #[formwork(name = "LongValue")]
    pub long_value: Prop<f64>,
    /// `MapValue`: a map, keys matching `[a-zA-Z_\-0-9]+`; each `DataValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-datavalue.html#cfn-iottwinmaker-componenttype-datavalue-mapvalue)
    #[formwork(name = "MapValue", key_pattern = r"[a-zA-Z_\-0-9]+")]
    pub map_value: Prop<Map<DataValue>>,
    /// `RelationshipValue`: `RelationshipValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-datavalue.html#cfn-iottwinmaker-componenttype-datavalue-relationshipvalue)
    #[formwork(name = "RelationshipValue")]
    pub relationship_value: Prop<RelationshipValue>,
    /// `StringValue`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-datavalue.html#cfn-iottwinmaker-componenttype-datavalue-stringvalue)
    #[formwork(name = "StringValue", min_length = 1, max_length = 256)]
    pub string_value: Prop<String>,
}

/// An object within `AWS::IoTTwinMaker::ComponentType`.
#[derive(Property)]
#[non_exhaustive]
pub struct Function {
    /// `ImplementedBy`: `DataConnector`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-function.html#cfn-iottwinmaker-componenttype-function-implementedby)
    #[formwork(name = "ImplementedBy")]
    pub implemented_by: Prop<DataConnector>,
    /// `RequiredProperties`: a list without repeats, 1 to 256 items; each text, matching `[a-zA-Z_\-0-9]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-function.html#cfn-iottwinmaker-componenttype-function-requiredproperties)
    #[formwork(
        name = "RequiredProperties", min_items = 1, max_items = 256, unique_items,
        items(pattern = r"[a-zA-Z_\-0-9]+"),
    )]
    pub required_properties: Prop<Vec<String>>,
    /// `Scope`: `Scope`. Variants: `Entity`, `Workspace`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-function.html#cfn-iottwinmaker-componenttype-function-scope)
    #[formwork(name = "Scope")]
    pub scope: Prop<Scope>,
}

/// The listed values of some text within `AWS::IoTTwinMaker::ComponentType` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum GroupType {
    /// `TABULAR`
    #[formwork(name = "TABULAR")]
    Tabular,
}

/// An object within `AWS::IoTTwinMaker::ComponentType`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaFunction {
    /// `Arn`, required: `FunctionArn`, 1 to 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-lambdafunction.html#cfn-iottwinmaker-componenttype-lambdafunction-arn)
    #[formwork(
        name = "Arn", required, min_length = 1, max_length = 128,
        pattern = r"arn:((aws)|(aws-cn)|(aws-us-gov)|aws[a-z\-]*):lambda:[a-z0-9-]+:[0-9]{12}:function:[\/a-zA-Z0-9_-]+",
    )]
    pub arn: Prop<accepts::FunctionArn>,
}

/// An object within `AWS::IoTTwinMaker::ComponentType`.
#[derive(Property)]
#[non_exhaustive]
pub struct PropertyDefinition {
    /// `Configurations`: a map, keys matching `[a-zA-Z_\-0-9]+`; each text, 1 to 256 characters, matching `[a-zA-Z_\-0-9]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-propertydefinition.html#cfn-iottwinmaker-componenttype-propertydefinition-configurations)
    #[formwork(
        name = "Configurations", key_pattern = r"[a-zA-Z_\-0-9]+",
        items(min_length = 1, max_length = 256, pattern = r"[a-zA-Z_\-0-9]+"),
    )]
    pub configurations: Prop<Map<String>>,
    /// `DataType`: `DataType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-propertydefinition.html#cfn-iottwinmaker-componenttype-propertydefinition-datatype)
    #[formwork(name = "DataType")]
    pub data_type: Prop<DataType>,
    /// `DefaultValue`: `DataValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-propertydefinition.html#cfn-iottwinmaker-componenttype-propertydefinition-defaultvalue)
    #[formwork(name = "DefaultValue")]
    pub default_value: Prop<DataValue>,
    /// `IsExternalId`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-propertydefinition.html#cfn-iottwinmaker-componenttype-propertydefinition-isexternalid)
    #[formwork(name = "IsExternalId")]
    pub is_external_id: Prop<bool>,
    /// `IsRequiredInEntity`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-propertydefinition.html#cfn-iottwinmaker-componenttype-propertydefinition-isrequiredinentity)
    #[formwork(name = "IsRequiredInEntity")]
    pub is_required_in_entity: Prop<bool>,
    /// `IsStoredExternally`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-propertydefinition.html#cfn-iottwinmaker-componenttype-propertydefinition-isstoredexternally)
    #[formwork(name = "IsStoredExternally")]
    pub is_stored_externally: Prop<bool>,
    /// `IsTimeSeries`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-propertydefinition.html#cfn-iottwinmaker-componenttype-propertydefinition-istimeseries)
    #[formwork(name = "IsTimeSeries")]
    pub is_time_series: Prop<bool>,
}

/// An object within `AWS::IoTTwinMaker::ComponentType` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PropertyGroup {
    /// `GroupType`: `GroupType`. Variants: `Tabular`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-propertygroup.html#cfn-iottwinmaker-componenttype-propertygroup-grouptype)
    #[formwork(name = "GroupType")]
    pub group_type: Prop<GroupType>,
    /// `PropertyNames`: a list without repeats, 1 to 256 items; each text, matching `[a-zA-Z_\-0-9]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-propertygroup.html#cfn-iottwinmaker-componenttype-propertygroup-propertynames)
    #[formwork(
        name = "PropertyNames", min_items = 1, max_items = 256, unique_items,
        items(pattern = r"[a-zA-Z_\-0-9]+"),
    )]
    pub property_names: Prop<Vec<String>>,
}

/// An object within `AWS::IoTTwinMaker::ComponentType` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Relationship {
    /// `RelationshipType`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-relationship.html#cfn-iottwinmaker-componenttype-relationship-relationshiptype)
    #[formwork(name = "RelationshipType", min_length = 1, max_length = 256)]
    pub relationship_type: Prop<String>,
    /// `TargetComponentTypeId`: text, 1 to 256 characters, matching `[a-zA-Z_\.\-0-9:]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-relationship.html#cfn-iottwinmaker-componenttype-relationship-targetcomponenttypeid)
    #[formwork(
        name = "TargetComponentTypeId", min_length = 1, max_length = 256,
        pattern = r"[a-zA-Z_\.\-0-9:]+",
    )]
    pub target_component_type_id: Prop<String>,
}

/// An object within `AWS::IoTTwinMaker::ComponentType` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RelationshipValue {
    /// `TargetComponentName`: text, 1 to 256 characters, matching `[a-zA-Z_\-0-9]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-relationshipvalue.html#cfn-iottwinmaker-componenttype-relationshipvalue-targetcomponentname)
    #[formwork(
        name = "TargetComponentName", min_length = 1, max_length = 256,
        pattern = r"[a-zA-Z_\-0-9]+",
    )]
    pub target_component_name: Prop<String>,
    /// `TargetEntityId`: text, 1 to 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-componenttype-relationshipvalue.html#cfn-iottwinmaker-componenttype-relationshipvalue-targetentityid)
    #[formwork(
        name = "TargetEntityId", min_length = 1, max_length = 128,
        pattern = r"[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}|^[a-zA-Z0-9][a-zA-Z_\-0-9.:]*[a-zA-Z0-9]+",
    )]
    pub target_entity_id: Prop<String>,
}

/// The listed values of some text within `AWS::IoTTwinMaker::ComponentType`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Scope {
    /// `ENTITY`
    #[formwork(name = "ENTITY")]
    Entity,
    /// `WORKSPACE`
    #[formwork(name = "WORKSPACE")]
    Workspace,
}
