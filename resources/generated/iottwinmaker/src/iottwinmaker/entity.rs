// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTTwinMaker::Entity` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Resource, Token};

pub use super::component_type::DataTypeType;
pub use super::component_type::DataValue;
pub use super::component_type::GroupType;
pub use super::component_type::PropertyGroup;
pub use super::component_type::Relationship;
pub use super::component_type::RelationshipValue;

/// `AWS::IoTTwinMaker::Entity`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-entity.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTTwinMaker::Entity")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_date_time: String = "CreationDateTime",
    has_child_entities: bool = "HasChildEntities",
    status_error_code: Json = "Status.Error.Code",
    status_error_message: Json = "Status.Error.Message",
    status_state: String = "Status.State",
    update_date_time: String = "UpdateDateTime",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("WorkspaceId", "EntityId"),
    physical_name("WorkspaceId", "EntityId"), create_only("EntityId", "WorkspaceId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1",
        "ca-west-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-west-1",
    ),
    read_permissions(
        "iottwinmaker:GetComponentType", "iottwinmaker:GetEntity", "iottwinmaker:ListComponents",
        "iottwinmaker:ListProperties", "iottwinmaker:GetWorkspace", "iottwinmaker:ListEntities",
        "iottwinmaker:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Entity {
    /// `Components`: a map, keys matching `[a-zA-Z_\-0-9]+`; each `Component`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-entity.html#cfn-iottwinmaker-entity-components)
    #[formwork(name = "Components", key_pattern = r"[a-zA-Z_\-0-9]+")]
    pub components: Prop<Map<Component>>,
    /// `CompositeComponents`: a map, keys matching `[a-zA-Z_\-0-9/]+`; each `CompositeComponent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-entity.html#cfn-iottwinmaker-entity-compositecomponents)
    #[formwork(name = "CompositeComponents", key_pattern = r"[a-zA-Z_\-0-9/]+")]
    pub composite_components: Prop<Map<CompositeComponent>>,
    /// `Description`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-entity.html#cfn-iottwinmaker-entity-description)
    #[formwork(name = "Description", max_length = 512)]
    pub description: Prop<String>,
    /// `EntityId`: text, 1 to 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-entity.html#cfn-iottwinmaker-entity-entityid)
    #[formwork(
        name = "EntityId", min_length = 1, max_length = 128,
        pattern = r"[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}|^[a-zA-Z0-9][a-zA-Z_\-0-9.:]*[a-zA-Z0-9]+",
    )]
    pub entity_id: Prop<String>,
    /// `EntityName`, required: text, 1 to 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-entity.html#cfn-iottwinmaker-entity-entityname)
    #[formwork(
        name = "EntityName", required, min_length = 1, max_length = 256,
        pattern = "[a-zA-Z_0-9-.][a-zA-Z_0-9-. ]*[a-zA-Z0-9]+",
    )]
    pub entity_name: Prop<String>,
    /// `ParentEntityId`: text, 1 to 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-entity.html#cfn-iottwinmaker-entity-parententityid)
    #[formwork(
        name = "ParentEntityId", min_length = 1, max_length = 128,
        pattern = r"\$ROOT|^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}|^[a-zA-Z0-9][a-zA-Z_\-0-9.:]*[a-zA-Z0-9]+",
    )]
    pub parent_entity_id: Prop<String>,
    /// `Tags`: a map, keys matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-entity.html#cfn-iottwinmaker-entity-tags)
    #[formwork(
        name = "Tags", key_pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
        items(min_length = 1, max_length = 256),
    )]
    pub tags: Prop<Map<String>>,
    /// `WorkspaceId`, required: `IotTwinMakerWorkspaceId`, 1 to 128 characters, matching `[a-zA-Z_0-9][a-zA-Z_\-0-9]*[a-zA-Z0-9]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-entity.html#cfn-iottwinmaker-entity-workspaceid)
    #[formwork(
        name = "WorkspaceId", required, min_length = 1, max_length = 128,
        pattern = r"[a-zA-Z_0-9][a-zA-Z_\-0-9]*[a-zA-Z0-9]+",
    )]
    pub workspace_id: Prop<accepts::IotTwinMakerWorkspaceId>,
}

/// The listed values of some text within `AWS::IoTTwinMaker::Entity`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Code {
    /// `VALIDATION_ERROR`
    #[formwork(name = "VALIDATION_ERROR")]
    ValidationError,
    /// `INTERNAL_FAILURE`
    #[formwork(name = "INTERNAL_FAILURE")]
    InternalFailure,
}

/// An object within `AWS::IoTTwinMaker::Entity`.
#[derive(formwork::Property)]
#[non_exhaustive]
pub struct Component {
    /// `ComponentName`: text, 1 to 256 characters, matching `[a-zA-Z_\-0-9]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-component.html#cfn-iottwinmaker-entity-component-componentname)
    #[formwork(name = "ComponentName", min_length = 1, max_length = 256, pattern = r"[a-zA-Z_\-0-9]+")]
    pub component_name: Prop<String>,
    /// `ComponentTypeId`: text, 1 to 256 characters, matching `[a-zA-Z_\-0-9]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-component.html#cfn-iottwinmaker-entity-component-componenttypeid)
    #[formwork(name = "ComponentTypeId", min_length = 1, max_length = 256, pattern = r"[a-zA-Z_\-0-9]+")]
    pub component_type_id: Prop<String>,
    /// `DefinedIn`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-component.html#cfn-iottwinmaker-entity-component-definedin)
    #[formwork(name = "DefinedIn", min_length = 1, max_length = 256)]
    pub defined_in: Prop<String>,
    /// `Description`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-component.html#cfn-iottwinmaker-entity-component-description)
    #[formwork(name = "Description", max_length = 512)]
    pub description: Prop<String>,
    /// `Properties`: a map, keys matching `[a-zA-Z_\-0-9]+`; each `Property`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-component.html#cfn-iottwinmaker-entity-component-properties)
    #[formwork(name = "Properties", key_pattern = r"[a-zA-Z_\-0-9]+")]
    pub properties: Prop<Map<Property>>,
    /// `PropertyGroups`: a map, keys matching `[a-zA-Z_\-0-9]+`; each `PropertyGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-component.html#cfn-iottwinmaker-entity-component-propertygroups)
    #[formwork(name = "PropertyGroups", key_pattern = r"[a-zA-Z_\-0-9]+")]
    pub property_groups: Prop<Map<PropertyGroup>>,
    /// `Status`: `Status`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-component.html#cfn-iottwinmaker-entity-component-status)
    #[formwork(name = "Status")]
    pub status: Prop<Status>,
}

/// An object within `AWS::IoTTwinMaker::Entity`.
#[derive(formwork::Property)]
#[non_exhaustive]
pub struct CompositeComponent {
    /// `ComponentName`: text, 1 to 256 characters, matching `[a-zA-Z_\-0-9]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-compositecomponent.html#cfn-iottwinmaker-entity-compositecomponent-componentname)
    #[formwork(name = "ComponentName", min_length = 1, max_length = 256, pattern = r"[a-zA-Z_\-0-9]+")]
    pub component_name: Prop<String>,
    /// `ComponentPath`: text, 1 to 256 characters, matching `[a-zA-Z_\-0-9/]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-compositecomponent.html#cfn-iottwinmaker-entity-compositecomponent-componentpath)
    #[formwork(name = "ComponentPath", min_length = 1, max_length = 256, pattern = r"[a-zA-Z_\-0-9/]+")]
    pub component_path: Prop<String>,
    /// `ComponentTypeId`: text, 1 to 256 characters, matching `[a-zA-Z_\-0-9]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-compositecomponent.html#cfn-iottwinmaker-entity-compositecomponent-componenttypeid)
    #[formwork(name = "ComponentTypeId", min_length = 1, max_length = 256, pattern = r"[a-zA-Z_\-0-9]+")]
    pub component_type_id: Prop<String>,
    /// `Description`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-compositecomponent.html#cfn-iottwinmaker-entity-compositecomponent-description)
    #[formwork(name = "Description", max_length = 512)]
    pub description: Prop<String>,
    /// `Properties`: a map, keys matching `[a-zA-Z_\-0-9]+`; each `Property`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-compositecomponent.html#cfn-iottwinmaker-entity-compositecomponent-properties)
    #[formwork(name = "Properties", key_pattern = r"[a-zA-Z_\-0-9]+")]
    pub properties: Prop<Map<Property>>,
    /// `PropertyGroups`: a map, keys matching `[a-zA-Z_\-0-9]+`; each `PropertyGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-compositecomponent.html#cfn-iottwinmaker-entity-compositecomponent-propertygroups)
    #[formwork(name = "PropertyGroups", key_pattern = r"[a-zA-Z_\-0-9]+")]
    pub property_groups: Prop<Map<PropertyGroup>>,
    /// `Status`: `Status`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-compositecomponent.html#cfn-iottwinmaker-entity-compositecomponent-status)
    #[formwork(name = "Status")]
    pub status: Prop<Status>,
}

/// An object within `AWS::IoTTwinMaker::Entity`.
#[derive(formwork::Property)]
#[non_exhaustive]
pub struct DataType {
    /// `AllowedValues`: a list, at most 50 items; each `DataValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-datatype.html#cfn-iottwinmaker-entity-datatype-allowedvalues)
    #[formwork(name = "AllowedValues", max_items = 50)]
    pub allowed_values: Prop<Vec<DataValue>>,
    /// `NestedType`: `DataType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-datatype.html#cfn-iottwinmaker-entity-datatype-nestedtype)
    #[formwork(name = "NestedType")]
    pub nested_type: Prop<DataType>,
    /// `Relationship`: `Relationship`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-datatype.html#cfn-iottwinmaker-entity-datatype-relationship)
    #[formwork(name = "Relationship")]
    pub relationship: Prop<Relationship>,
    /// `Type`: `DataTypeType`. Variants: `Relationship`, `String`, `Long`, `Boolean`, `Integer`, `Double`, `List`, `Map`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-datatype.html#cfn-iottwinmaker-entity-datatype-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<DataTypeType>,
    /// `UnitOfMeasure`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-datatype.html#cfn-iottwinmaker-entity-datatype-unitofmeasure)
    #[formwork(name = "UnitOfMeasure", min_length = 1, max_length = 256)]
    pub unit_of_measure: Prop<String>,
}

/// An object within `AWS::IoTTwinMaker::Entity`.
#[derive(formwork::Property)]
#[non_exhaustive]
pub struct Definition {
    /// `Configuration`: a map, keys matching `[a-zA-Z_\-0-9]+`; each text, 1 to 256 characters, matching `[a-zA-Z_\-0-9]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-definition.html#cfn-iottwinmaker-entity-definition-configuration)
    #[formwork(
        name = "Configuration", key_pattern = r"[a-zA-Z_\-0-9]+",
        items(min_length = 1, max_length = 256, pattern = r"[a-zA-Z_\-0-9]+"),
    )]
    pub configuration: Prop<Map<String>>,
    /// `DataType`: `DataType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-definition.html#cfn-iottwinmaker-entity-definition-datatype)
    #[formwork(name = "DataType")]
    pub data_type: Prop<DataType>,
    /// `DefaultValue`: `DataValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-definition.html#cfn-iottwinmaker-entity-definition-defaultvalue)
    #[formwork(name = "DefaultValue")]
    pub default_value: Prop<DataValue>,
    /// `IsExternalId`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-definition.html#cfn-iottwinmaker-entity-definition-isexternalid)
    #[formwork(name = "IsExternalId")]
    pub is_external_id: Prop<bool>,
    /// `IsFinal`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-definition.html#cfn-iottwinmaker-entity-definition-isfinal)
    #[formwork(name = "IsFinal")]
    pub is_final: Prop<bool>,
    /// `IsImported`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-definition.html#cfn-iottwinmaker-entity-definition-isimported)
    #[formwork(name = "IsImported")]
    pub is_imported: Prop<bool>,
    /// `IsInherited`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-definition.html#cfn-iottwinmaker-entity-definition-isinherited)
    #[formwork(name = "IsInherited")]
    pub is_inherited: Prop<bool>,
    /// `IsRequiredInEntity`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-definition.html#cfn-iottwinmaker-entity-definition-isrequiredinentity)
    #[formwork(name = "IsRequiredInEntity")]
    pub is_required_in_entity: Prop<bool>,
    /// `IsStoredExternally`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-definition.html#cfn-iottwinmaker-entity-definition-isstoredexternally)
    #[formwork(name = "IsStoredExternally")]
    pub is_stored_externally: Prop<bool>,
    /// `IsTimeSeries`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-definition.html#cfn-iottwinmaker-entity-definition-istimeseries)
    #[formwork(name = "IsTimeSeries")]
    pub is_time_series: Prop<bool>,
}

/// A value in one shape of several.
#[derive(formwork::Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum Error {
    /// `Json`: `ErrorJson`.
    Json(Token<ErrorJson>),
    /// `Object`: `ErrorObject`.
    Object(Token<ErrorObject>),
}

/// An object within `AWS::IoTTwinMaker::Entity`.
#[derive(formwork::Property)]
#[non_exhaustive]
pub struct ErrorJson {}

/// An object within `AWS::IoTTwinMaker::Entity`.
#[derive(formwork::Property)]
#[non_exhaustive]
pub struct ErrorObject {
    /// `Code`: `Code`. Variants: `ValidationError`, `InternalFailure`.
    #[formwork(name = "Code")]
    pub code: Prop<Code>,
    /// `Message`: text, at most 2048 characters.
    #[formwork(name = "Message", max_length = 2048)]
    pub message: Prop<String>,
}

/// An object within `AWS::IoTTwinMaker::Entity`.
#[derive(formwork::Property)]
#[non_exhaustive]
pub struct Property {
    /// `Definition`: `Definition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-property.html#cfn-iottwinmaker-entity-property-definition)
    #[formwork(name = "Definition")]
    pub definition: Prop<Definition>,
    /// `Value`: `DataValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-property.html#cfn-iottwinmaker-entity-property-value)
    #[formwork(name = "Value")]
    pub value: Prop<DataValue>,
}

/// An object within `AWS::IoTTwinMaker::Entity`.
#[derive(formwork::Property)]
#[non_exhaustive]
pub struct Status {
    /// `Error`: `Error`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-status.html#cfn-iottwinmaker-entity-status-error)
    #[formwork(name = "Error")]
    pub error: Prop<Error>,
    /// `State`: `StatusState`. Variants: `Creating`, `Updating`, `Deleting`, `Active`, `Error`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iottwinmaker-entity-status.html#cfn-iottwinmaker-entity-status-state)
    #[formwork(name = "State")]
    pub state: Prop<StatusState>,
}

/// The listed values of some text within `AWS::IoTTwinMaker::Entity`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StatusState {
    /// `CREATING`
    #[formwork(name = "CREATING")]
    Creating,
    /// `UPDATING`
    #[formwork(name = "UPDATING")]
    Updating,
    /// `DELETING`
    #[formwork(name = "DELETING")]
    Deleting,
    /// `ACTIVE`
    #[formwork(name = "ACTIVE")]
    Active,
    /// `ERROR`
    #[formwork(name = "ERROR")]
    Error,
}
