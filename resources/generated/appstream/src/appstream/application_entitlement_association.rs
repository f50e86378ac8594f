// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppStream::ApplicationEntitlementAssociation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::AppStream::ApplicationEntitlementAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-applicationentitlementassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppStream::ApplicationEntitlementAssociation")]
#[formwork(
    identifier("StackName", "EntitlementName", "ApplicationIdentifier"),
    physical_name("StackName", "EntitlementName", "ApplicationIdentifier"),
    create_only("ApplicationIdentifier", "EntitlementName", "StackName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1", "eu-north-1", "me-central-1",
        "mx-central-1", "us-west-1",
    ),
    read_permissions("appstream:ListEntitledApplications"),
)]
#[non_exhaustive]
pub struct ApplicationEntitlementAssociation {
    /// `ApplicationIdentifier`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-applicationentitlementassociation.html#cfn-appstream-applicationentitlementassociation-applicationidentifier)
    #[formwork(name = "ApplicationIdentifier", required)]
    pub application_identifier: Prop<String>,
    /// `EntitlementName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-applicationentitlementassociation.html#cfn-appstream-applicationentitlementassociation-entitlementname)
    #[formwork(name = "EntitlementName", required)]
    pub entitlement_name: Prop<String>,
    /// `StackName`, required: `AppStreamStackName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-applicationentitlementassociation.html#cfn-appstream-applicationentitlementassociation-stackname)
    #[formwork(name = "StackName", required)]
    pub stack_name: Prop<accepts::AppStreamStackName>,
}
