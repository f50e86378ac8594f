// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppStream::StackFleetAssociation` and its property types.

use formwork::{Prop, Resource};

/// `AWS::AppStream::StackFleetAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-stackfleetassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppStream::StackFleetAssociation")]
#[formwork(
    identifier("FleetName", "StackName"), physical_name("FleetName", "StackName"),
    maybe_create_only("FleetName", "StackName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "cn-north-1", "eu-north-1", "me-central-1", "mx-central-1",
    ),
    ref_properties(), read_permissions("appstream:ListAssociatedStacks"),
)]
#[non_exhaustive]
pub struct StackFleetAssociation {
    /// `FleetName`, required: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-stackfleetassociation.html#cfn-appstream-stackfleetassociation-fleetname)
    #[formwork(name = "FleetName", required)]
    pub fleet_name: Prop<String>,
    /// `StackName`, required: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-stackfleetassociation.html#cfn-appstream-stackfleetassociation-stackname)
    #[formwork(name = "StackName", required)]
    pub stack_name: Prop<String>,
}
