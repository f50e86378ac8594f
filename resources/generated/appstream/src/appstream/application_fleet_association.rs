// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppStream::ApplicationFleetAssociation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::AppStream::ApplicationFleetAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-applicationfleetassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppStream::ApplicationFleetAssociation")]
#[formwork(
    identifier("FleetName", "ApplicationArn"), physical_name("FleetName", "ApplicationArn"),
    create_only("ApplicationArn", "FleetName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1", "eu-north-1", "me-central-1",
        "mx-central-1", "us-west-1",
    ),
    read_permissions("appstream:DescribeApplicationFleetAssociations"),
)]
#[non_exhaustive]
pub struct ApplicationFleetAssociation {
    /// `ApplicationArn`, required: `AppStreamApplicationArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-applicationfleetassociation.html#cfn-appstream-applicationfleetassociation-applicationarn)
    #[formwork(name = "ApplicationArn", required)]
    pub application_arn: Prop<accepts::AppStreamApplicationArn>,
    /// `FleetName`, required: `AppStreamFleetName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-applicationfleetassociation.html#cfn-appstream-applicationfleetassociation-fleetname)
    #[formwork(name = "FleetName", required)]
    pub fleet_name: Prop<accepts::AppStreamFleetName>,
}
