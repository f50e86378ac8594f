// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTSiteWise::AssetModel` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::asset::Tag;
pub use super::asset::TagBuilder;

/// `AWS::IoTSiteWise::AssetModel`.
///
/// `Ref` gives its `AssetModelId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-assetmodel.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTSiteWise::AssetModel", reference = kinds::IotSiteWiseAssetModelId)]
#[formwork(attributes(
    asset_model_arn: kinds::OtherArn = "AssetModelArn",
    asset_model_id: kinds::IotSiteWiseAssetModelId = "AssetModelId",
))]
#[formwork(stands_for(
    AnyArn = "AssetModelArn",
    kinds::IotSiteWiseAssetModelId = Ref,
    accepts::IotSiteWiseAssetModelId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("AssetModelId"), create_only("AssetModelType"),
    write_only(
        "AssetModelCompositeModels/*/CompositeModelProperties/*/DataTypeSpec",
        "AssetModelCompositeModels/*/CompositeModelProperties/*/Type/Metric/Variables/*/Value/HierarchyId",
        "AssetModelCompositeModels/*/CompositeModelProperties/*/Type/Metric/Variables/*/Value/PropertyPath/*/Name",
        "AssetModelCompositeModels/*/CompositeModelProperties/*/Type/Transform/Variables/*/Value/HierarchyExternalId",
        "AssetModelCompositeModels/*/CompositeModelProperties/*/Type/Transform/Variables/*/Value/HierarchyId",
        "AssetModelCompositeModels/*/CompositeModelProperties/*/Type/Transform/Variables/*/Value/HierarchyLogicalId",
        "AssetModelCompositeModels/*/CompositeModelProperties/*/Type/Transform/Variables/*/Value/PropertyPath/*/Name",
        "AssetModelProperties/*/DataTypeSpec",
        "AssetModelProperties/*/Type/Metric/Variables/*/Value/HierarchyId",
        "AssetModelProperties/*/Type/Metric/Variables/*/Value/PropertyPath/*/Name",
        "AssetModelProperties/*/Type/Transform/Variables/*/Value/HierarchyExternalId",
        "AssetModelProperties/*/Type/Transform/Variables/*/Value/HierarchyId",
        "AssetModelProperties/*/Type/Transform/Variables/*/Value/HierarchyLogicalId",
        "AssetModelProperties/*/Type/Transform/Variables/*/Value/PropertyPath/*/Name",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-west-1",
    ),
    read_permissions(
        "iotsitewise:DescribeAssetModel", "iotsitewise:ListAssetModelProperties",
        "iotsitewise:DescribeAssetModelCompositeModel", "iotsitewise:ListAssetModelCompositeModels",
        "iotsitewise:ListTagsForResource", "iotsitewise:DescribeAssetModelInterfaceRelationship",
    ),
)]
#[non_exhaustive]
pub struct AssetModel {
    /// `AssetModelCompositeModels`: a list; each `AssetModelCompositeModel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-assetmodel.html#cfn-iotsitewise-assetmodel-assetmodelcompositemodels)
    #[formwork(name = "AssetModelCompositeModels")]
    pub asset_model_composite_models: Prop<Vec<AssetModelCompositeModel>>,
    /// `AssetModelDescription`: text, 1 to 2048 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-assetmodel.html#cfn-iotsitewise-assetmodel-assetmodeldescription)
    #[formwork(
        name = "AssetModelDescription", min_length = 1, max_length = 2048,
        pattern = r"^[^\u0000-\u001F\u007F]+$",
    )]
    pub asset_model_description: Prop<String>,
    /// `AssetModelExternalId`: text, 2 to 128 characters, matching `[a-zA-Z0-9_][a-zA-Z_\-0-9.:]*[a-zA-Z0-9_]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-assetmodel.html#cfn-iotsitewise-assetmodel-assetmodelexternalid)
    #[formwork(
        name = "AssetModelExternalId", min_length = 2, max_length = 128,
        pattern = r"[a-zA-Z0-9_][a-zA-Z_\-0-9.:]*[a-zA-Z0-9_]+",
    )]
    pub asset_model_external_id: Prop<String>,
    /// `AssetModelHierarchies`: a list; each `AssetModelHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-assetmodel.html#cfn-iotsitewise-assetmodel-assetmodelhierarchies)
    #[formwork(name = "AssetModelHierarchies")]
    pub asset_model_hierarchies: Prop<Vec<AssetModelHierarchy>>,
    /// `AssetModelName`, required: text, 1 to 256 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-assetmodel.html#cfn-iotsitewise-assetmodel-assetmodelname)
    #[formwork(
        name = "AssetModelName", required, min_length = 1, max_length = 256,
        pattern = r"^[^\u0000-\u001F\u007F]+$",
    )]
    pub asset_model_name: Prop<String>,
    /// `AssetModelProperties`: a list; each `AssetModelProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-assetmodel.html#cfn-iotsitewise-assetmodel-assetmodelproperties)
    #[formwork(name = "AssetModelProperties")]
    pub asset_model_properties: Prop<Vec<AssetModelProperty>>,
    /// `AssetModelType`: `AssetModelType`. Variants: `AssetModel`, `ComponentModel`, `Interface`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-assetmodel.html#cfn-iotsitewise-assetmodel-assetmodeltype)
    #[formwork(name = "AssetModelType")]
    pub asset_model_type: Prop<AssetModelType>,
    /// `EnforcedAssetModelInterfaceRelationships`: a list; each `EnforcedAssetModelInterfaceRelationship`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-assetmodel.html#cfn-iotsitewise-assetmodel-enforcedassetmodelinterfacerelationships)
    #[formwork(name = "EnforcedAssetModelInterfaceRelationships")]
    pub enforced_asset_model_interface_relationships: Prop<Vec<EnforcedAssetModelInterfaceRelationship>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-assetmodel.html#cfn-iotsitewise-assetmodel-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::IoTSiteWise::AssetModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AssetModelCompositeModel {
    /// `ComposedAssetModelId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-assetmodelcompositemodel.html#cfn-iotsitewise-assetmodel-assetmodelcompositemodel-composedassetmodelid)
    #[formwork(name = "ComposedAssetModelId")]
    pub composed_asset_model_id: Prop<String>,
    /// `CompositeModelProperties`: a list; each `AssetModelProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-assetmodelcompositemodel.html#cfn-iotsitewise-assetmodel-assetmodelcompositemodel-compositemodelproperties)
    #[formwork(name = "CompositeModelProperties")]
    pub composite_model_properties: Prop<Vec<AssetModelProperty>>,
    /// `Description`: text, 1 to 2048 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-assetmodelcompositemodel.html#cfn-iotsitewise-assetmodel-assetmodelcompositemodel-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 2048,
        pattern = r"^[^\u0000-\u001F\u007F]+$",
    )]
    pub description: Prop<String>,
    /// `ExternalId`: text, 2 to 128 characters, matching `[a-zA-Z0-9_][a-zA-Z_\-0-9.:]*[a-zA-Z0-9_]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-assetmodelcompositemodel.html#cfn-iotsitewise-assetmodel-assetmodelcompositemodel-externalid)
    #[formwork(
        name = "ExternalId", min_length = 2, max_length = 128,
        pattern = r"[a-zA-Z0-9_][a-zA-Z_\-0-9.:]*[a-zA-Z0-9_]+",
    )]
    pub external_id: Prop<String>,
    /// `Name`, required: text, 1 to 256 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-assetmodelcompositemodel.html#cfn-iotsitewise-assetmodel-assetmodelcompositemodel-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 256,
        pattern = r"^[^\u0000-\u001F\u007F]+$",
    )]
    pub name: Prop<String>,
    /// `ParentAssetModelCompositeModelExternalId`: text, 2 to 128 characters, matching `[a-zA-Z0-9_][a-zA-Z_\-0-9.:]*[a-zA-Z0-9_]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-assetmodelcompositemodel.html#cfn-iotsitewise-assetmodel-assetmodelcompositemodel-parentassetmodelcompositemodelexternalid)
    #[formwork(
        name = "ParentAssetModelCompositeModelExternalId", min_length = 2, max_length = 128,
        pattern = r"[a-zA-Z0-9_][a-zA-Z_\-0-9.:]*[a-zA-Z0-9_]+",
    )]
    pub parent_asset_model_composite_model_external_id: Prop<String>,
    /// `Path`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-assetmodelcompositemodel.html#cfn-iotsitewise-assetmodel-assetmodelcompositemodel-path)
    #[formwork(name = "Path")]
    pub path: Prop<Vec<String>>,
    /// `Type`, required: text, 1 to 256 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-assetmodelcompositemodel.html#cfn-iotsitewise-assetmodel-assetmodelcompositemodel-type)
    #[formwork(
        name = "Type", required, min_length = 1, max_length = 256,
        pattern = r"^[^\u0000-\u001F\u007F]+$",
    )]
    pub r#type: Prop<String>,
}

/// An object within `AWS::IoTSiteWise::AssetModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AssetModelHierarchy {
    /// `ChildAssetModelId`, required: text, 13 to 139 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-assetmodelhierarchy.html#cfn-iotsitewise-assetmodel-assetmodelhierarchy-childassetmodelid)
    #[formwork(
        name = "ChildAssetModelId", required, min_length = 13, max_length = 139,
        pattern = r"^(?!00000000-0000-0000-0000-000000000000)[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$|^externalId:[a-zA-Z0-9_][a-zA-Z_\-0-9.:]*[a-zA-Z0-9_]+$",
    )]
    pub child_asset_model_id: Prop<String>,
    /// `ExternalId`: text, 2 to 128 characters, matching `[a-zA-Z0-9_][a-zA-Z_\-0-9.:]*[a-zA-Z0-9_]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-assetmodelhierarchy.html#cfn-iotsitewise-assetmodel-assetmodelhierarchy-externalid)
    #[formwork(
        name = "ExternalId", min_length = 2, max_length = 128,
        pattern = r"[a-zA-Z0-9_][a-zA-Z_\-0-9.:]*[a-zA-Z0-9_]+",
    )]
    pub external_id: Prop<String>,
    /// `LogicalId`: text, 1 to 256 characters, matching `[^\u0000-\u001F\u007F]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-assetmodelhierarchy.html#cfn-iotsitewise-assetmodel-assetmodelhierarchy-logicalid)
    #[formwork(name = "LogicalId", min_length = 1, max_length = 256, pattern = r"[^\u0000-\u001F\u007F]+")]
    pub logical_id: Prop<String>,
    /// `Name`, required: text, 1 to 256 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-assetmodelhierarchy.html#cfn-iotsitewise-assetmodel-assetmodelhierarchy-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 256,
        pattern = r"^[^\u0000-\u001F\u007F]+$",
    )]
    pub name: Prop<String>,
}

/// An object within `AWS::IoTSiteWise::AssetModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AssetModelProperty {
    /// `DataType`, required: `DataType`. Variants: `String`, `Integer`, `Double`, `Boolean`, `Struct`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-assetmodelproperty.html#cfn-iotsitewise-assetmodel-assetmodelproperty-datatype)
    #[formwork(name = "DataType", required)]
    pub data_type: Prop<DataType>,
    /// `DataTypeSpec`: `DataTypeSpec`. Variants: `AwsAlarmState`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-assetmodelproperty.html#cfn-iotsitewise-assetmodel-assetmodelproperty-datatypespec)
    #[formwork(name = "DataTypeSpec")]
    pub data_type_spec: Prop<DataTypeSpec>,
    /// `ExternalId`: text, 2 to 128 characters, matching `[a-zA-Z0-9_][a-zA-Z_\-0-9.:]*[a-zA-Z0-9_]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-assetmodelproperty.html#cfn-iotsitewise-assetmodel-assetmodelproperty-externalid)
    #[formwork(
        name = "ExternalId", min_length = 2, max_length = 128,
        pattern = r"[a-zA-Z0-9_][a-zA-Z_\-0-9.:]*[a-zA-Z0-9_]+",
    )]
    pub external_id: Prop<String>,
    /// `Id`: text, exactly 36 characters, matching `^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-assetmodelproperty.html#cfn-iotsitewise-assetmodel-assetmodelproperty-id)
    #[formwork(
        name = "Id", min_length = 36, max_length = 36,
        pattern = "^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub id: Prop<String>,
    /// `LogicalId`: text, 1 to 256 characters, matching `[^\u0000-\u001F\u007F]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-assetmodelproperty.html#cfn-iotsitewise-assetmodel-assetmodelproperty-logicalid)
    #[formwork(name = "LogicalId", min_length = 1, max_length = 256, pattern = r"[^\u0000-\u001F\u007F]+")]
    pub logical_id: Prop<String>,
    /// `Name`, required: text, 1 to 256 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-assetmodelproperty.html#cfn-iotsitewise-assetmodel-assetmodelproperty-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 256,
        pattern = r"^[^\u0000-\u001F\u007F]+$",
    )]
    pub name: Prop<String>,
    /// `Type`, required: `PropertyType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-assetmodelproperty.html#cfn-iotsitewise-assetmodel-assetmodelproperty-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<PropertyType>,
    /// `Unit`: text, 1 to 256 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-assetmodelproperty.html#cfn-iotsitewise-assetmodel-assetmodelproperty-unit)
    #[formwork(name = "Unit", min_length = 1, max_length = 256, pattern = r"^[^\u0000-\u001F\u007F]+$")]
    pub unit: Prop<String>,
}

/// The listed values of some text within `AWS::IoTSiteWise::AssetModel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AssetModelType {
    /// `ASSET_MODEL`
    #[formwork(name = "ASSET_MODEL")]
    AssetModel,
    /// `COMPONENT_MODEL`
    #[formwork(name = "COMPONENT_MODEL")]
    ComponentModel,
    /// `INTERFACE`
    #[formwork(name = "INTERFACE")]
    Interface,
}

/// An object within `AWS::IoTSiteWise::AssetModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct Attribute {
    /// `DefaultValue`: text, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-attribute.html#cfn-iotsitewise-assetmodel-attribute-defaultvalue)
    #[formwork(name = "DefaultValue", pattern = r"^[^\u0000-\u001F\u007F]+$")]
    pub default_value: Prop<String>,
}

/// The listed values of some text within `AWS::IoTSiteWise::AssetModel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataType {
    /// `STRING`
    #[formwork(name = "STRING")]
    String,
    /// `INTEGER`
    #[formwork(name = "INTEGER")]
    Integer,
    /// `DOUBLE`
    #[formwork(name = "DOUBLE")]
    Double,
    /// `BOOLEAN`
    #[formwork(name = "BOOLEAN")]
    Boolean,
    /// `STRUCT`
    #[formwork(name = "STRUCT")]
    Struct,
}

/// The listed values of some text within `AWS::IoTSiteWise::AssetModel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataTypeSpec {
    /// `AWS/ALARM_STATE`
    #[formwork(name = "AWS/ALARM_STATE")]
    AwsAlarmState,
}

/// An object within `AWS::IoTSiteWise::AssetModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct EnforcedAssetModelInterfacePropertyMapping {
    /// `AssetModelPropertyExternalId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-enforcedassetmodelinterfacepropertymapping.html#cfn-iotsitewise-assetmodel-enforcedassetmodelinterfacepropertymapping-assetmodelpropertyexternalid)
    #[formwork(name = "AssetModelPropertyExternalId")]
    pub asset_model_property_external_id: Prop<String>,
    /// `AssetModelPropertyLogicalId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-enforcedassetmodelinterfacepropertymapping.html#cfn-iotsitewise-assetmodel-enforcedassetmodelinterfacepropertymapping-assetmodelpropertylogicalid)
    #[formwork(name = "AssetModelPropertyLogicalId")]
    pub asset_model_property_logical_id: Prop<String>,
    /// `InterfaceAssetModelPropertyExternalId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-enforcedassetmodelinterfacepropertymapping.html#cfn-iotsitewise-assetmodel-enforcedassetmodelinterfacepropertymapping-interfaceassetmodelpropertyexternalid)
    #[formwork(name = "InterfaceAssetModelPropertyExternalId", required)]
    pub interface_asset_model_property_external_id: Prop<String>,
}

/// An object within `AWS::IoTSiteWise::AssetModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct EnforcedAssetModelInterfaceRelationship {
    /// `InterfaceAssetModelId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-enforcedassetmodelinterfacerelationship.html#cfn-iotsitewise-assetmodel-enforcedassetmodelinterfacerelationship-interfaceassetmodelid)
    #[formwork(name = "InterfaceAssetModelId")]
    pub interface_asset_model_id: Prop<String>,
    /// `PropertyMappings`: a list; each `EnforcedAssetModelInterfacePropertyMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-enforcedassetmodelinterfacerelationship.html#cfn-iotsitewise-assetmodel-enforcedassetmodelinterfacerelationship-propertymappings)
    #[formwork(name = "PropertyMappings")]
    pub property_mappings: Prop<Vec<EnforcedAssetModelInterfacePropertyMapping>>,
}

/// An object within `AWS::IoTSiteWise::AssetModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExpressionVariable {
    /// `Name`, required: text, 1 to 64 characters, matching `^[a-z][a-z0-9_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-expressionvariable.html#cfn-iotsitewise-assetmodel-expressionvariable-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = "^[a-z][a-z0-9_]*$")]
    pub name: Prop<String>,
    /// `Value`, required: `VariableValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-expressionvariable.html#cfn-iotsitewise-assetmodel-expressionvariable-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<VariableValue>,
}

/// An object within `AWS::IoTSiteWise::AssetModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct Metric {
    /// `Expression`, required: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-metric.html#cfn-iotsitewise-assetmodel-metric-expression)
    #[formwork(name = "Expression", required, max_length = 1024)]
    pub expression: Prop<String>,
    /// `Variables`, required: a list; each `ExpressionVariable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-metric.html#cfn-iotsitewise-assetmodel-metric-variables)
    #[formwork(name = "Variables", required)]
    pub variables: Prop<Vec<ExpressionVariable>>,
    /// `Window`, required: `MetricWindow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-metric.html#cfn-iotsitewise-assetmodel-metric-window)
    #[formwork(name = "Window", required)]
    pub window: Prop<MetricWindow>,
}

/// An object within `AWS::IoTSiteWise::AssetModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricWindow {
    /// `Tumbling`: `TumblingWindow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-metricwindow.html#cfn-iotsitewise-assetmodel-metricwindow-tumbling)
    #[formwork(name = "Tumbling")]
    pub tumbling: Prop<TumblingWindow>,
}

/// An object within `AWS::IoTSiteWise::AssetModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct PropertyPathDefinition {
    /// `Name`, required: text, 1 to 256 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-propertypathdefinition.html#cfn-iotsitewise-assetmodel-propertypathdefinition-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 256,
        pattern = r"^[^\u0000-\u001F\u007F]+$",
    )]
    pub name: Prop<String>,
}

/// An object within `AWS::IoTSiteWise::AssetModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct PropertyType {
    /// `Attribute`: `Attribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-propertytype.html#cfn-iotsitewise-assetmodel-propertytype-attribute)
    #[formwork(name = "Attribute")]
    pub attribute: Prop<Attribute>,
    /// `Metric`: `Metric`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-propertytype.html#cfn-iotsitewise-assetmodel-propertytype-metric)
    #[formwork(name = "Metric")]
    pub metric: Prop<Metric>,
    /// `Transform`: `Transform`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-propertytype.html#cfn-iotsitewise-assetmodel-propertytype-transform)
    #[formwork(name = "Transform")]
    pub transform: Prop<Transform>,
    /// `TypeName`, required: `TypeName`. Variants: `Measurement`, `Attribute`, `Transform`, `Metric`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-propertytype.html#cfn-iotsitewise-assetmodel-propertytype-typename)
    #[formwork(name = "TypeName", required)]
    pub type_name: Prop<TypeName>,
}

/// An object within `AWS::IoTSiteWise::AssetModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct Transform {
    /// `Expression`, required: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-transform.html#cfn-iotsitewise-assetmodel-transform-expression)
    #[formwork(name = "Expression", required, max_length = 1024)]
    pub expression: Prop<String>,
    /// `Variables`, required: a list; each `ExpressionVariable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-transform.html#cfn-iotsitewise-assetmodel-transform-variables)
    #[formwork(name = "Variables", required)]
    pub variables: Prop<Vec<ExpressionVariable>>,
}

/// An object within `AWS::IoTSiteWise::AssetModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct TumblingWindow {
    /// `Interval`, required: text, 2 to 23 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-tumblingwindow.html#cfn-iotsitewise-assetmodel-tumblingwindow-interval)
    #[formwork(name = "Interval", required, min_length = 2, max_length = 23)]
    pub interval: Prop<String>,
    /// `Offset`: text, 2 to 25 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-tumblingwindow.html#cfn-iotsitewise-assetmodel-tumblingwindow-offset)
    #[formwork(name = "Offset", min_length = 2, max_length = 25)]
    pub offset: Prop<String>,
}

/// The listed values of some text within `AWS::IoTSiteWise::AssetModel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TypeName {
    /// `Measurement`
    #[formwork(name = "Measurement")]
    Measurement,
    /// `Attribute`
    #[formwork(name = "Attribute")]
    Attribute,
    /// `Transform`
    #[formwork(name = "Transform")]
    Transform,
    /// `Metric`
    #[formwork(name = "Metric")]
    Metric,
}

/// An object within `AWS::IoTSiteWise::AssetModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct VariableValue {
    /// `HierarchyExternalId`: text, 2 to 128 characters, matching `[a-zA-Z0-9_][a-zA-Z_\-0-9.:]*[a-zA-Z0-9_]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-variablevalue.html#cfn-iotsitewise-assetmodel-variablevalue-hierarchyexternalid)
    #[formwork(
        name = "HierarchyExternalId", min_length = 2, max_length = 128,
        pattern = r"[a-zA-Z0-9_][a-zA-Z_\-0-9.:]*[a-zA-Z0-9_]+",
    )]
    pub hierarchy_external_id: Prop<String>,
    /// `HierarchyId`: text, exactly 36 characters, matching `^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-variablevalue.html#cfn-iotsitewise-assetmodel-variablevalue-hierarchyid)
    #[formwork(
        name = "HierarchyId", min_length = 36, max_length = 36,
        pattern = "^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub hierarchy_id: Prop<String>,
    /// `HierarchyLogicalId`: text, 1 to 256 characters, matching `[^\u0000-\u001F\u007F]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-variablevalue.html#cfn-iotsitewise-assetmodel-variablevalue-hierarchylogicalid)
    #[formwork(
        name = "HierarchyLogicalId", min_length = 1, max_length = 256,
        pattern = r"[^\u0000-\u001F\u007F]+",
    )]
    pub hierarchy_logical_id: Prop<String>,
    /// `PropertyExternalId`: text, 2 to 128 characters, matching `[a-zA-Z0-9_][a-zA-Z_\-0-9.:]*[a-zA-Z0-9_]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-variablevalue.html#cfn-iotsitewise-assetmodel-variablevalue-propertyexternalid)
    #[formwork(
        name = "PropertyExternalId", min_length = 2, max_length = 128,
        pattern = r"[a-zA-Z0-9_][a-zA-Z_\-0-9.:]*[a-zA-Z0-9_]+",
    )]
    pub property_external_id: Prop<String>,
    /// `PropertyId`: text, exactly 36 characters, matching `^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-variablevalue.html#cfn-iotsitewise-assetmodel-variablevalue-propertyid)
    #[formwork(
        name = "PropertyId", min_length = 36, max_length = 36,
        pattern = "^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub property_id: Prop<String>,
    /// `PropertyLogicalId`: text, 1 to 256 characters, matching `[^\u0000-\u001F\u007F]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-variablevalue.html#cfn-iotsitewise-assetmodel-variablevalue-propertylogicalid)
    #[formwork(
        name = "PropertyLogicalId", min_length = 1, max_length = 256,
        pattern = r"[^\u0000-\u001F\u007F]+",
    )]
    pub property_logical_id: Prop<String>,
    /// `PropertyPath`: a list; each `PropertyPathDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-assetmodel-variablevalue.html#cfn-iotsitewise-assetmodel-variablevalue-propertypath)
    #[formwork(name = "PropertyPath")]
    pub property_path: Prop<Vec<PropertyPathDefinition>>,
}
