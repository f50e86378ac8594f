// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTFleetWise::Vehicle` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource, Token};

pub use super::campaign::Tag;
pub use super::campaign::TagBuilder;

/// `AWS::IoTFleetWise::Vehicle`.
///
/// `Ref` gives its `Name`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-vehicle.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTFleetWise::Vehicle", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_time: String = "CreationTime",
    last_modification_time: String = "LastModificationTime",
    name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    write_only("AssociationBehavior"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("iotfleetwise:GetVehicle", "iotfleetwise:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Vehicle {
    /// `AssociationBehavior`: `VehicleAssociationBehavior`. Variants: `CreateIotThing`, `ValidateIotThingExists`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-vehicle.html#cfn-iotfleetwise-vehicle-associationbehavior)
    #[formwork(name = "AssociationBehavior")]
    pub association_behavior: Prop<VehicleAssociationBehavior>,
    /// `Attributes`: a map, at least 1 item, keys matching `^[a-zA-Z0-9_.-]+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-vehicle.html#cfn-iotfleetwise-vehicle-attributes)
    #[formwork(name = "Attributes", min_items = 1, key_pattern = "^[a-zA-Z0-9_.-]+$")]
    pub attributes: Prop<Map<String>>,
    /// `DecoderManifestArn`, required: `IotFleetWiseDecoderManifestArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-vehicle.html#cfn-iotfleetwise-vehicle-decodermanifestarn)
    #[formwork(name = "DecoderManifestArn", required)]
    pub decoder_manifest_arn: Prop<accepts::IotFleetWiseDecoderManifestArn>,
    /// `ModelManifestArn`, required: `IotFleetWiseModelManifestArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-vehicle.html#cfn-iotfleetwise-vehicle-modelmanifestarn)
    #[formwork(name = "ModelManifestArn", required)]
    pub model_manifest_arn: Prop<accepts::IotFleetWiseModelManifestArn>,
    /// `Name`, required: text, 1 to 100 characters, matching `^[a-zA-Z\d\-_:]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-vehicle.html#cfn-iotfleetwise-vehicle-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 100, pattern = r"^[a-zA-Z\d\-_:]+$")]
    pub name: Prop<String>,
    /// `StateTemplates`: a list without repeats, at most 20 items; each `StateTemplateAssociation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-vehicle.html#cfn-iotfleetwise-vehicle-statetemplates)
    #[formwork(name = "StateTemplates", max_items = 20, unique_items)]
    pub state_templates: Prop<Vec<StateTemplateAssociation>>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-vehicle.html#cfn-iotfleetwise-vehicle-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::IoTFleetWise::Vehicle`.
#[derive(Property)]
#[non_exhaustive]
pub struct OnChangeStateTemplateUpdateStrategy {}

/// An object within `AWS::IoTFleetWise::Vehicle`.
#[derive(Property)]
#[non_exhaustive]
pub struct PeriodicStateTemplateUpdateStrategy {
    /// `StateTemplateUpdateRate`, required: `TimePeriod`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-vehicle-periodicstatetemplateupdatestrategy.html#cfn-iotfleetwise-vehicle-periodicstatetemplateupdatestrategy-statetemplateupdaterate)
    #[formwork(name = "StateTemplateUpdateRate", required)]
    pub state_template_update_rate: Prop<TimePeriod>,
}

/// An object within `AWS::IoTFleetWise::Vehicle`.
#[derive(Property)]
#[non_exhaustive]
pub struct StateTemplateAssociation {
    /// `Identifier`, required: text, 1 to 100 characters, matching `^[a-zA-Z\d\-_:]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-vehicle-statetemplateassociation.html#cfn-iotfleetwise-vehicle-statetemplateassociation-identifier)
    #[formwork(
        name = "Identifier", required, min_length = 1, max_length = 100,
        pattern = r"^[a-zA-Z\d\-_:]+$",
    )]
    pub identifier: Prop<String>,
    /// `StateTemplateUpdateStrategy`, required: `StateTemplateUpdateStrategy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-vehicle-statetemplateassociation.html#cfn-iotfleetwise-vehicle-statetemplateassociation-statetemplateupdatestrategy)
    #[formwork(name = "StateTemplateUpdateStrategy", required)]
    pub state_template_update_strategy: Prop<StateTemplateUpdateStrategy>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum StateTemplateUpdateStrategy {
    /// `Periodic`: `PeriodicStateTemplateUpdateStrategy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-vehicle-statetemplateupdatestrategy.html#cfn-iotfleetwise-vehicle-statetemplateupdatestrategy-periodic)
    #[formwork(name = "Periodic")]
    Periodic(Token<PeriodicStateTemplateUpdateStrategy>),
    /// `OnChange`: `OnChangeStateTemplateUpdateStrategy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-vehicle-statetemplateupdatestrategy.html#cfn-iotfleetwise-vehicle-statetemplateupdatestrategy-onchange)
    #[formwork(name = "OnChange")]
    OnChange(Token<OnChangeStateTemplateUpdateStrategy>),
}

/// An object within `AWS::IoTFleetWise::Vehicle`.
#[derive(Property)]
#[non_exhaustive]
pub struct TimePeriod {
    /// `Unit`, required: `TimeUnit`. Variants: `Millisecond`, `Second`, `Minute`, `Hour`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-vehicle-timeperiod.html#cfn-iotfleetwise-vehicle-timeperiod-unit)
    #[formwork(name = "Unit", required)]
    pub unit: Prop<TimeUnit>,
    /// `Value`, required: a number, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-vehicle-timeperiod.html#cfn-iotfleetwise-vehicle-timeperiod-value)
    #[formwork(name = "Value", required, min = 1)]
    pub value: Prop<f64>,
}

/// The listed values of some text within `AWS::IoTFleetWise::Vehicle`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TimeUnit {
    /// `MILLISECOND`
    #[formwork(name = "MILLISECOND")]
    Millisecond,
    /// `SECOND`
    #[formwork(name = "SECOND")]
    Second,
    /// `MINUTE`
    #[formwork(name = "MINUTE")]
    Minute,
    /// `HOUR`
    #[formwork(name = "HOUR")]
    Hour,
}

/// The listed values of some text within `AWS::IoTFleetWise::Vehicle`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VehicleAssociationBehavior {
    /// `CreateIotThing`
    #[formwork(name = "CreateIotThing")]
    CreateIotThing,
    /// `ValidateIotThingExists`
    #[formwork(name = "ValidateIotThingExists")]
    ValidateIotThingExists,
}
