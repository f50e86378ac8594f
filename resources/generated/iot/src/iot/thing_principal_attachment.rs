// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::ThingPrincipalAttachment` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::IoT::ThingPrincipalAttachment`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-thingprincipalattachment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::ThingPrincipalAttachment")]
#[formwork(
    identifier("ThingName", "Principal"), physical_name("ThingName", "Principal"),
    create_only("Principal", "ThingName", "ThingPrincipalType"), ref_properties(),
    read_permissions("iot:ListThingPrincipalsV2"),
)]
#[non_exhaustive]
pub struct ThingPrincipalAttachment {
    /// `Principal`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-thingprincipalattachment.html#cfn-iot-thingprincipalattachment-principal)
    #[formwork(name = "Principal", required)]
    pub principal: Prop<String>,
    /// `ThingName`, required: `IotThingName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-thingprincipalattachment.html#cfn-iot-thingprincipalattachment-thingname)
    #[formwork(name = "ThingName", required)]
    pub thing_name: Prop<accepts::IotThingName>,
    /// `ThingPrincipalType`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-thingprincipalattachment.html#cfn-iot-thingprincipalattachment-thingprincipaltype)
    #[formwork(name = "ThingPrincipalType")]
    pub thing_principal_type: Prop<String>,
}
