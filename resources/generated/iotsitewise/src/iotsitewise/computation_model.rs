// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTSiteWise::ComputationModel` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Property, Resource};

pub use super::application::Tag;
pub use super::application::TagBuilder;

/// `AWS::IoTSiteWise::ComputationModel`.
///
/// `Ref` gives its `ComputationModelId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-computationmodel.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTSiteWise::ComputationModel", reference = kinds::OtherId)]
#[formwork(attributes(
    computation_model_arn: kinds::OtherArn = "ComputationModelArn",
    computation_model_id: kinds::OtherId = "ComputationModelId",
))]
#[formwork(stands_for(
    AnyArn = "ComputationModelArn",
))]
#[formwork(
    tags = "Tags", identifier("ComputationModelId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1",
        "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("iotsitewise:DescribeComputationModel", "iotsitewise:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ComputationModel {
    /// `ComputationModelConfiguration`, required: `ComputationModelConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-computationmodel.html#cfn-iotsitewise-computationmodel-computationmodelconfiguration)
    #[formwork(name = "ComputationModelConfiguration", required)]
    pub computation_model_configuration: Prop<ComputationModelConfiguration>,
    /// `ComputationModelDataBinding`, required: a map, keys matching `^[a-z][a-z0-9_]{0,63}$`; each `ComputationModelDataBindingValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-computationmodel.html#cfn-iotsitewise-computationmodel-computationmodeldatabinding)
    #[formwork(name = "ComputationModelDataBinding", required, key_pattern = "^[a-z][a-z0-9_]{0,63}$")]
    pub computation_model_data_binding: Prop<Map<ComputationModelDataBindingValue>>,
    /// `ComputationModelDescription`: text, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-computationmodel.html#cfn-iotsitewise-computationmodel-computationmodeldescription)
    #[formwork(
        name = "ComputationModelDescription", min_length = 1, max_length = 2048,
        pattern = r"^[a-zA-Z0-9 _\-#$*!@]+$",
    )]
    pub computation_model_description: Prop<String>,
    /// `ComputationModelName`, required: text, 1 to 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-computationmodel.html#cfn-iotsitewise-computationmodel-computationmodelname)
    #[formwork(
        name = "ComputationModelName", required, min_length = 1, max_length = 256,
        pattern = r"^[a-zA-Z0-9 _\-#$*!@]+$",
    )]
    pub computation_model_name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-computationmodel.html#cfn-iotsitewise-computationmodel-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::IoTSiteWise::ComputationModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnomalyDetectionComputationModelConfiguration {
    /// `InputProperties`, required: text, 4 to 67 characters, matching `^\$\{[a-z][a-z0-9_]*\}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-computationmodel-anomalydetectioncomputationmodelconfiguration.html#cfn-iotsitewise-computationmodel-anomalydetectioncomputationmodelconfiguration-inputproperties)
    #[formwork(
        name = "InputProperties", required, min_length = 4, max_length = 67,
        pattern = r"^\$\{[a-z][a-z0-9_]*\}$",
    )]
    pub input_properties: Prop<String>,
    /// `ResultProperty`, required: text, 4 to 67 characters, matching `^\$\{[a-z][a-z0-9_]*\}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-computationmodel-anomalydetectioncomputationmodelconfiguration.html#cfn-iotsitewise-computationmodel-anomalydetectioncomputationmodelconfiguration-resultproperty)
    #[formwork(
        name = "ResultProperty", required, min_length = 4, max_length = 67,
        pattern = r"^\$\{[a-z][a-z0-9_]*\}$",
    )]
    pub result_property: Prop<String>,
}

/// An object within `AWS::IoTSiteWise::ComputationModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AssetModelPropertyBindingValue {
    /// `AssetModelId`, required: `IotSiteWiseAssetModelId`, exactly 36 characters, matching `^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-computationmodel-assetmodelpropertybindingvalue.html#cfn-iotsitewise-computationmodel-assetmodelpropertybindingvalue-assetmodelid)
    #[formwork(
        name = "AssetModelId", required, min_length = 36, max_length = 36,
        pattern = "^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub asset_model_id: Prop<accepts::IotSiteWiseAssetModelId>,
    /// `PropertyId`, required: text, exactly 36 characters, matching `^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-computationmodel-assetmodelpropertybindingvalue.html#cfn-iotsitewise-computationmodel-assetmodelpropertybindingvalue-propertyid)
    #[formwork(
        name = "PropertyId", required, min_length = 36, max_length = 36,
        pattern = "^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub property_id: Prop<String>,
}

/// An object within `AWS::IoTSiteWise::ComputationModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AssetPropertyBindingValue {
    /// `AssetId`, required: text, exactly 36 characters, matching `^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-computationmodel-assetpropertybindingvalue.html#cfn-iotsitewise-computationmodel-assetpropertybindingvalue-assetid)
    #[formwork(
        name = "AssetId", required, min_length = 36, max_length = 36,
        pattern = "^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub asset_id: Prop<String>,
    /// `PropertyId`, required: text, exactly 36 characters, matching `^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-computationmodel-assetpropertybindingvalue.html#cfn-iotsitewise-computationmodel-assetpropertybindingvalue-propertyid)
    #[formwork(
        name = "PropertyId", required, min_length = 36, max_length = 36,
        pattern = "^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub property_id: Prop<String>,
}

/// An object within `AWS::IoTSiteWise::ComputationModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComputationModelConfiguration {
    /// `AnomalyDetection`: `AnomalyDetectionComputationModelConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-computationmodel-computationmodelconfiguration.html#cfn-iotsitewise-computationmodel-computationmodelconfiguration-anomalydetection)
    #[formwork(name = "AnomalyDetection")]
    pub anomaly_detection: Prop<AnomalyDetectionComputationModelConfiguration>,
}

/// An object within `AWS::IoTSiteWise::ComputationModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComputationModelDataBindingValue {
    /// `AssetModelProperty`: `AssetModelPropertyBindingValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-computationmodel-computationmodeldatabindingvalue.html#cfn-iotsitewise-computationmodel-computationmodeldatabindingvalue-assetmodelproperty)
    #[formwork(name = "AssetModelProperty")]
    pub asset_model_property: Prop<AssetModelPropertyBindingValue>,
    /// `AssetProperty`: `AssetPropertyBindingValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-computationmodel-computationmodeldatabindingvalue.html#cfn-iotsitewise-computationmodel-computationmodeldatabindingvalue-assetproperty)
    #[formwork(name = "AssetProperty")]
    pub asset_property: Prop<AssetPropertyBindingValue>,
    /// `List`: a list; each `ComputationModelDataBindingValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-computationmodel-computationmodeldatabindingvalue.html#cfn-iotsitewise-computationmodel-computationmodeldatabindingvalue-list)
    #[formwork(name = "List")]
    pub list: Prop<Vec<ComputationModelDataBindingValue>>,
}
