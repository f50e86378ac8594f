// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AmplifyUIBuilder::Component` and its property types.

use crate::kinds;
use formwork::{Enum, Map, Prop, Property, Resource};

/// `AWS::AmplifyUIBuilder::Component`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-component.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AmplifyUIBuilder::Component")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    id: kinds::OtherId = "Id",
    modified_at: String = "ModifiedAt",
))]
#[formwork(
    tags = "Tags", identifier("AppId", "EnvironmentName", "Id"),
    create_only("AppId", "EnvironmentName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("amplify:GetApp", "amplifyuibuilder:GetComponent"),
)]
#[non_exhaustive]
pub struct Component {
    /// `AppId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-component.html#cfn-amplifyuibuilder-component-appid)
    #[formwork(name = "AppId")]
    pub app_id: Prop<String>,
    /// `BindingProperties`: a map, keys matching `.+`; each `ComponentBindingPropertiesValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-component.html#cfn-amplifyuibuilder-component-bindingproperties)
    #[formwork(name = "BindingProperties", key_pattern = ".+")]
    pub binding_properties: Prop<Map<ComponentBindingPropertiesValue>>,
    /// `Children`: a list; each `ComponentChild`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-component.html#cfn-amplifyuibuilder-component-children)
    #[formwork(name = "Children")]
    pub children: Prop<Vec<ComponentChild>>,
    /// `CollectionProperties`: a map, keys matching `.+`; each `ComponentDataConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-component.html#cfn-amplifyuibuilder-component-collectionproperties)
    #[formwork(name = "CollectionProperties", key_pattern = ".+")]
    pub collection_properties: Prop<Map<ComponentDataConfiguration>>,
    /// `ComponentType`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-component.html#cfn-amplifyuibuilder-component-componenttype)
    #[formwork(name = "ComponentType", min_length = 1, max_length = 255)]
    pub component_type: Prop<String>,
    /// `EnvironmentName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-component.html#cfn-amplifyuibuilder-component-environmentname)
    #[formwork(name = "EnvironmentName")]
    pub environment_name: Prop<String>,
    /// `Events`: a map, keys matching `.+`; each `ComponentEvent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-component.html#cfn-amplifyuibuilder-component-events)
    #[formwork(name = "Events", key_pattern = ".+")]
    pub events: Prop<Map<ComponentEvent>>,
    /// `Name`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-component.html#cfn-amplifyuibuilder-component-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `Overrides`: a map, keys matching `.+`; each a map, keys matching `.+`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-component.html#cfn-amplifyuibuilder-component-overrides)
    #[formwork(name = "Overrides", key_pattern = ".+", items(key_pattern = ".+"))]
    pub overrides: Prop<Map<Map<String>>>,
    /// `Properties`: a map, keys matching `.+`; each `ComponentProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-component.html#cfn-amplifyuibuilder-component-properties)
    #[formwork(name = "Properties", key_pattern = ".+")]
    pub properties: Prop<Map<ComponentProperty>>,
    /// `SchemaVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-component.html#cfn-amplifyuibuilder-component-schemaversion)
    #[formwork(name = "SchemaVersion")]
    pub schema_version: Prop<String>,
    /// `SourceId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-component.html#cfn-amplifyuibuilder-component-sourceid)
    #[formwork(name = "SourceId")]
    pub source_id: Prop<String>,
    /// `Tags`: a map, keys matching `^(?!aws:)[a-zA-Z+-=._:/]+$`; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-component.html#cfn-amplifyuibuilder-component-tags)
    #[formwork(
        name = "Tags", key_pattern = "^(?!aws:)[a-zA-Z+-=._:/]+$",
        items(min_length = 1, max_length = 256),
    )]
    pub tags: Prop<Map<String>>,
    /// `Variants`: a list; each `ComponentVariant`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-component.html#cfn-amplifyuibuilder-component-variants)
    #[formwork(name = "Variants")]
    pub variants: Prop<Vec<ComponentVariant>>,
}

/// An object within `AWS::AmplifyUIBuilder::Component`.
#[derive(Property)]
#[non_exhaustive]
pub struct ActionParameters {
    /// `Anchor`: `ComponentProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-actionparameters.html#cfn-amplifyuibuilder-component-actionparameters-anchor)
    #[formwork(name = "Anchor")]
    pub anchor: Prop<ComponentProperty>,
    /// `Fields`: a map, keys matching `.+`; each `ComponentProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-actionparameters.html#cfn-amplifyuibuilder-component-actionparameters-fields)
    #[formwork(name = "Fields", key_pattern = ".+")]
    pub fields: Prop<Map<ComponentProperty>>,
    /// `Global`: `ComponentProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-actionparameters.html#cfn-amplifyuibuilder-component-actionparameters-global)
    #[formwork(name = "Global")]
    pub global: Prop<ComponentProperty>,
    /// `Id`: `ComponentProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-actionparameters.html#cfn-amplifyuibuilder-component-actionparameters-id)
    #[formwork(name = "Id")]
    pub id: Prop<ComponentProperty>,
    /// `Model`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-actionparameters.html#cfn-amplifyuibuilder-component-actionparameters-model)
    #[formwork(name = "Model")]
    pub model: Prop<String>,
    /// `State`: `MutationActionSetStateParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-actionparameters.html#cfn-amplifyuibuilder-component-actionparameters-state)
    #[formwork(name = "State")]
    pub state: Prop<MutationActionSetStateParameter>,
    /// `Target`: `ComponentProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-actionparameters.html#cfn-amplifyuibuilder-component-actionparameters-target)
    #[formwork(name = "Target")]
    pub target: Prop<ComponentProperty>,
    /// `Type`: `ComponentProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-actionparameters.html#cfn-amplifyuibuilder-component-actionparameters-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<ComponentProperty>,
    /// `Url`: `ComponentProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-actionparameters.html#cfn-amplifyuibuilder-component-actionparameters-url)
    #[formwork(name = "Url")]
    pub url: Prop<ComponentProperty>,
}

/// An object within `AWS::AmplifyUIBuilder::Component`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComponentBindingPropertiesValue {
    /// `BindingProperties`: `ComponentBindingPropertiesValueProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentbindingpropertiesvalue.html#cfn-amplifyuibuilder-component-componentbindingpropertiesvalue-bindingproperties)
    #[formwork(name = "BindingProperties")]
    pub binding_properties: Prop<ComponentBindingPropertiesValueProperties>,
    /// `DefaultValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentbindingpropertiesvalue.html#cfn-amplifyuibuilder-component-componentbindingpropertiesvalue-defaultvalue)
    #[formwork(name = "DefaultValue")]
    pub default_value: Prop<String>,
    /// `Type`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentbindingpropertiesvalue.html#cfn-amplifyuibuilder-component-componentbindingpropertiesvalue-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<String>,
}

/// An object within `AWS::AmplifyUIBuilder::Component`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComponentBindingPropertiesValueProperties {
    /// `Bucket`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentbindingpropertiesvalueproperties.html#cfn-amplifyuibuilder-component-componentbindingpropertiesvalueproperties-bucket)
    #[formwork(name = "Bucket")]
    pub bucket: Prop<String>,
    /// `DefaultValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentbindingpropertiesvalueproperties.html#cfn-amplifyuibuilder-component-componentbindingpropertiesvalueproperties-defaultvalue)
    #[formwork(name = "DefaultValue")]
    pub default_value: Prop<String>,
    /// `Field`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentbindingpropertiesvalueproperties.html#cfn-amplifyuibuilder-component-componentbindingpropertiesvalueproperties-field)
    #[formwork(name = "Field")]
    pub field: Prop<String>,
    /// `Key`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentbindingpropertiesvalueproperties.html#cfn-amplifyuibuilder-component-componentbindingpropertiesvalueproperties-key)
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `Model`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentbindingpropertiesvalueproperties.html#cfn-amplifyuibuilder-component-componentbindingpropertiesvalueproperties-model)
    #[formwork(name = "Model")]
    pub model: Prop<String>,
    /// `Predicates`: a list; each `Predicate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentbindingpropertiesvalueproperties.html#cfn-amplifyuibuilder-component-componentbindingpropertiesvalueproperties-predicates)
    #[formwork(name = "Predicates")]
    pub predicates: Prop<Vec<Predicate>>,
    /// `SlotName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentbindingpropertiesvalueproperties.html#cfn-amplifyuibuilder-component-componentbindingpropertiesvalueproperties-slotname)
    #[formwork(name = "SlotName")]
    pub slot_name: Prop<String>,
    /// `UserAttribute`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentbindingpropertiesvalueproperties.html#cfn-amplifyuibuilder-component-componentbindingpropertiesvalueproperties-userattribute)
    #[formwork(name = "UserAttribute")]
    pub user_attribute: Prop<String>,
}

/// An object within `AWS::AmplifyUIBuilder::Component`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComponentChild {
    /// `Children`: a list; each `ComponentChild`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentchild.html#cfn-amplifyuibuilder-component-componentchild-children)
    #[formwork(name = "Children")]
    pub children: Prop<Vec<ComponentChild>>,
    /// `ComponentType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentchild.html#cfn-amplifyuibuilder-component-componentchild-componenttype)
    #[formwork(name = "ComponentType", required)]
    pub component_type: Prop<String>,
    /// `Events`: a map, keys matching `.+`; each `ComponentEvent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentchild.html#cfn-amplifyuibuilder-component-componentchild-events)
    #[formwork(name = "Events", key_pattern = ".+")]
    pub events: Prop<Map<ComponentEvent>>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentchild.html#cfn-amplifyuibuilder-component-componentchild-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Properties`, required: a map, keys matching `.+`; each `ComponentProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentchild.html#cfn-amplifyuibuilder-component-componentchild-properties)
    #[formwork(name = "Properties", required, key_pattern = ".+")]
    pub properties: Prop<Map<ComponentProperty>>,
    /// `SourceId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentchild.html#cfn-amplifyuibuilder-component-componentchild-sourceid)
    #[formwork(name = "SourceId")]
    pub source_id: Prop<String>,
}

/// An object within `AWS::AmplifyUIBuilder::Component`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComponentConditionProperty {
    /// `Else`: `ComponentProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentconditionproperty.html#cfn-amplifyuibuilder-component-componentconditionproperty-else)
    #[formwork(name = "Else")]
    pub r#else: Prop<ComponentProperty>,
    /// `Field`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentconditionproperty.html#cfn-amplifyuibuilder-component-componentconditionproperty-field)
    #[formwork(name = "Field")]
    pub field: Prop<String>,
    /// `Operand`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentconditionproperty.html#cfn-amplifyuibuilder-component-componentconditionproperty-operand)
    #[formwork(name = "Operand")]
    pub operand: Prop<String>,
    /// `OperandType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentconditionproperty.html#cfn-amplifyuibuilder-component-componentconditionproperty-operandtype)
    #[formwork(name = "OperandType")]
    pub operand_type: Prop<String>,
    /// `Operator`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentconditionproperty.html#cfn-amplifyuibuilder-component-componentconditionproperty-operator)
    #[formwork(name = "Operator")]
    pub operator: Prop<String>,
    /// `Property`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentconditionproperty.html#cfn-amplifyuibuilder-component-componentconditionproperty-property)
    #[formwork(name = "Property")]
    pub property: Prop<String>,
    /// `Then`: `ComponentProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentconditionproperty.html#cfn-amplifyuibuilder-component-componentconditionproperty-then)
    #[formwork(name = "Then")]
    pub then: Prop<ComponentProperty>,
}

/// An object within `AWS::AmplifyUIBuilder::Component`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComponentDataConfiguration {
    /// `Identifiers`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentdataconfiguration.html#cfn-amplifyuibuilder-component-componentdataconfiguration-identifiers)
    #[formwork(name = "Identifiers")]
    pub identifiers: Prop<Vec<String>>,
    /// `Model`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentdataconfiguration.html#cfn-amplifyuibuilder-component-componentdataconfiguration-model)
    #[formwork(name = "Model", required)]
    pub model: Prop<String>,
    /// `Predicate`: `Predicate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentdataconfiguration.html#cfn-amplifyuibuilder-component-componentdataconfiguration-predicate)
    #[formwork(name = "Predicate")]
    pub predicate: Prop<Predicate>,
    /// `Sort`: a list; each `SortProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentdataconfiguration.html#cfn-amplifyuibuilder-component-componentdataconfiguration-sort)
    #[formwork(name = "Sort")]
    pub sort: Prop<Vec<SortProperty>>,
}

/// An object within `AWS::AmplifyUIBuilder::Component`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComponentEvent {
    /// `Action`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentevent.html#cfn-amplifyuibuilder-component-componentevent-action)
    #[formwork(name = "Action")]
    pub action: Prop<String>,
    /// `BindingEvent`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentevent.html#cfn-amplifyuibuilder-component-componentevent-bindingevent)
    #[formwork(name = "BindingEvent")]
    pub binding_event: Prop<String>,
    /// `Parameters`: `ActionParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentevent.html#cfn-amplifyuibuilder-component-componentevent-parameters)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<ActionParameters>,
}

/// An object within `AWS::AmplifyUIBuilder::Component`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComponentProperty {
    /// `BindingProperties`: `ComponentPropertyBindingProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentproperty.html#cfn-amplifyuibuilder-component-componentproperty-bindingproperties)
    #[formwork(name = "BindingProperties")]
    pub binding_properties: Prop<ComponentPropertyBindingProperties>,
    /// `Bindings`: a map, keys matching `.+`; each `FormBindingElement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentproperty.html#cfn-amplifyuibuilder-component-componentproperty-bindings)
    #[formwork(name = "Bindings", key_pattern = ".+")]
    pub bindings: Prop<Map<FormBindingElement>>,
    /// `CollectionBindingProperties`: `ComponentPropertyBindingProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentproperty.html#cfn-amplifyuibuilder-component-componentproperty-collectionbindingproperties)
    #[formwork(name = "CollectionBindingProperties")]
    pub collection_binding_properties: Prop<ComponentPropertyBindingProperties>,
    /// `ComponentName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentproperty.html#cfn-amplifyuibuilder-component-componentproperty-componentname)
    #[formwork(name = "ComponentName")]
    pub component_name: Prop<String>,
    /// `Concat`: a list; each `ComponentProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentproperty.html#cfn-amplifyuibuilder-component-componentproperty-concat)
    #[formwork(name = "Concat")]
    pub concat: Prop<Vec<ComponentProperty>>,
    /// `Condition`: `ComponentConditionProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentproperty.html#cfn-amplifyuibuilder-component-componentproperty-condition)
    #[formwork(name = "Condition")]
    pub condition: Prop<ComponentConditionProperty>,
    /// `Configured`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentproperty.html#cfn-amplifyuibuilder-component-componentproperty-configured)
    #[formwork(name = "Configured")]
    pub configured: Prop<bool>,
    /// `DefaultValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentproperty.html#cfn-amplifyuibuilder-component-componentproperty-defaultvalue)
    #[formwork(name = "DefaultValue")]
    pub default_value: Prop<String>,
    /// `Event`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentproperty.html#cfn-amplifyuibuilder-component-componentproperty-event)
    #[formwork(name = "Event")]
    pub event: Prop<String>,
    /// `ImportedValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentproperty.html#cfn-amplifyuibuilder-component-componentproperty-importedvalue)
    #[formwork(name = "ImportedValue")]
    pub imported_value: Prop<String>,
    /// `Model`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentproperty.html#cfn-amplifyuibuilder-component-componentproperty-model)
    #[formwork(name = "Model")]
    pub model: Prop<String>,
    /// `Property`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentproperty.html#cfn-amplifyuibuilder-component-componentproperty-property)
    #[formwork(name = "Property")]
    pub property: Prop<String>,
    /// `Type`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentproperty.html#cfn-amplifyuibuilder-component-componentproperty-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<String>,
    /// `UserAttribute`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentproperty.html#cfn-amplifyuibuilder-component-componentproperty-userattribute)
    #[formwork(name = "UserAttribute")]
    pub user_attribute: Prop<String>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentproperty.html#cfn-amplifyuibuilder-component-componentproperty-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// An object within `AWS::AmplifyUIBuilder::Component`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComponentPropertyBindingProperties {
    /// `Field`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentpropertybindingproperties.html#cfn-amplifyuibuilder-component-componentpropertybindingproperties-field)
    #[formwork(name = "Field")]
    pub field: Prop<String>,
    /// `Property`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentpropertybindingproperties.html#cfn-amplifyuibuilder-component-componentpropertybindingproperties-property)
    #[formwork(name = "Property", required)]
    pub property: Prop<String>,
}

/// An object within `AWS::AmplifyUIBuilder::Component`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComponentVariant {
    /// `Overrides`: a map, keys matching `.+`; each a map, keys matching `.+`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentvariant.html#cfn-amplifyuibuilder-component-componentvariant-overrides)
    #[formwork(name = "Overrides", key_pattern = ".+", items(key_pattern = ".+"))]
    pub overrides: Prop<Map<Map<String>>>,
    /// `VariantValues`: a map, keys matching `.+`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-componentvariant.html#cfn-amplifyuibuilder-component-componentvariant-variantvalues)
    #[formwork(name = "VariantValues", key_pattern = ".+")]
    pub variant_values: Prop<Map<String>>,
}

/// An object within `AWS::AmplifyUIBuilder::Component`.
#[derive(Property)]
#[non_exhaustive]
pub struct FormBindingElement {
    /// `Element`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-formbindingelement.html#cfn-amplifyuibuilder-component-formbindingelement-element)
    #[formwork(name = "Element", required)]
    pub element: Prop<String>,
    /// `Property`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-formbindingelement.html#cfn-amplifyuibuilder-component-formbindingelement-property)
    #[formwork(name = "Property", required)]
    pub property: Prop<String>,
}

/// An object within `AWS::AmplifyUIBuilder::Component`.
#[derive(Property)]
#[non_exhaustive]
pub struct MutationActionSetStateParameter {
    /// `ComponentName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-mutationactionsetstateparameter.html#cfn-amplifyuibuilder-component-mutationactionsetstateparameter-componentname)
    #[formwork(name = "ComponentName", required)]
    pub component_name: Prop<String>,
    /// `Property`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-mutationactionsetstateparameter.html#cfn-amplifyuibuilder-component-mutationactionsetstateparameter-property)
    #[formwork(name = "Property", required)]
    pub property: Prop<String>,
    /// `Set`, required: `ComponentProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-mutationactionsetstateparameter.html#cfn-amplifyuibuilder-component-mutationactionsetstateparameter-set)
    #[formwork(name = "Set", required)]
    pub set: Prop<ComponentProperty>,
}

/// An object within `AWS::AmplifyUIBuilder::Component`.
#[derive(Property)]
#[non_exhaustive]
pub struct Predicate {
    /// `And`: a list; each `Predicate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-predicate.html#cfn-amplifyuibuilder-component-predicate-and)
    #[formwork(name = "And")]
    pub and: Prop<Vec<Predicate>>,
    /// `Field`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-predicate.html#cfn-amplifyuibuilder-component-predicate-field)
    #[formwork(name = "Field")]
    pub field: Prop<String>,
    /// `Operand`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-predicate.html#cfn-amplifyuibuilder-component-predicate-operand)
    #[formwork(name = "Operand")]
    pub operand: Prop<String>,
    /// `OperandType`: text, matching `^boolean|string|number$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-predicate.html#cfn-amplifyuibuilder-component-predicate-operandtype)
    #[formwork(name = "OperandType", pattern = "^boolean|string|number$")]
    pub operand_type: Prop<String>,
    /// `Operator`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-predicate.html#cfn-amplifyuibuilder-component-predicate-operator)
    #[formwork(name = "Operator")]
    pub operator: Prop<String>,
    /// `Or`: a list; each `Predicate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-predicate.html#cfn-amplifyuibuilder-component-predicate-or)
    #[formwork(name = "Or")]
    pub or: Prop<Vec<Predicate>>,
}

/// The listed values of some text within `AWS::AmplifyUIBuilder::Component`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SortDirection {
    /// `ASC`
    #[formwork(name = "ASC")]
    Asc,
    /// `DESC`
    #[formwork(name = "DESC")]
    Desc,
}

/// An object within `AWS::AmplifyUIBuilder::Component`.
#[derive(Property)]
#[non_exhaustive]
pub struct SortProperty {
    /// `Direction`, required: `SortDirection`. Variants: `Asc`, `Desc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-sortproperty.html#cfn-amplifyuibuilder-component-sortproperty-direction)
    #[formwork(name = "Direction", required)]
    pub direction: Prop<SortDirection>,
    /// `Field`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-component-sortproperty.html#cfn-amplifyuibuilder-component-sortproperty-field)
    #[formwork(name = "Field", required)]
    pub field: Prop<String>,
}
