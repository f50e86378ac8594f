// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSM::MaintenanceWindowTarget` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::SSM::MaintenanceWindowTarget`.
///
/// `Ref` gives its `WindowTargetId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindowtarget.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSM::MaintenanceWindowTarget", reference = kinds::OtherId)]
#[formwork(attributes(
    window_target_id: kinds::OtherId = "WindowTargetId",
))]
#[formwork(
    identifier("WindowId", "WindowTargetId"), create_only("WindowId"),
    ref_properties("WindowTargetId"), read_permissions("ssm:DescribeMaintenanceWindowTargets"),
)]
#[non_exhaustive]
pub struct MaintenanceWindowTarget {
    /// `Description`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindowtarget.html#cfn-ssm-maintenancewindowtarget-description)
    #[formwork(name = "Description", min_length = 1, max_length = 128)]
    pub description: Prop<String>,
    /// `Name`: text, 3 to 128 characters, matching `^[a-zA-Z0-9_\-.]{3,128}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindowtarget.html#cfn-ssm-maintenancewindowtarget-name)
    #[formwork(name = "Name", min_length = 3, max_length = 128, pattern = r"^[a-zA-Z0-9_\-.]{3,128}$")]
    pub name: Prop<String>,
    /// `OwnerInformation`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindowtarget.html#cfn-ssm-maintenancewindowtarget-ownerinformation)
    #[formwork(name = "OwnerInformation", min_length = 1, max_length = 128)]
    pub owner_information: Prop<String>,
    /// `ResourceType`, required: `ResourceType`. Variants: `Instance`, `ResourceGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindowtarget.html#cfn-ssm-maintenancewindowtarget-resourcetype)
    #[formwork(name = "ResourceType", required)]
    pub resource_type: Prop<ResourceType>,
    /// `Targets`, required: a list, at most 5 items; each `Targets`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindowtarget.html#cfn-ssm-maintenancewindowtarget-targets)
    #[formwork(name = "Targets", required, max_items = 5)]
    pub targets: Prop<Vec<Targets>>,
    /// `WindowId`, required: `SsmMaintenanceWindowId`, exactly 20 characters, matching `^mw-[0-9a-f]{17}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindowtarget.html#cfn-ssm-maintenancewindowtarget-windowid)
    #[formwork(
        name = "WindowId", required, min_length = 20, max_length = 20,
        pattern = "^mw-[0-9a-f]{17}$",
    )]
    pub window_id: Prop<accepts::SsmMaintenanceWindowId>,
}

/// The listed values of some text within `AWS::SSM::MaintenanceWindowTarget`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResourceType {
    /// `INSTANCE`
    #[formwork(name = "INSTANCE")]
    Instance,
    /// `RESOURCE_GROUP`
    #[formwork(name = "RESOURCE_GROUP")]
    ResourceGroup,
}

/// An object within `AWS::SSM::MaintenanceWindowTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct Targets {
    /// `Key`, required: text, 1 to 163 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtarget-targets.html#cfn-ssm-maintenancewindowtarget-targets-key)
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 163,
        pattern = r"^[\p{L}\p{Z}\p{N}_.:/=\-@]*$|resource-groups:ResourceTypeFilters|resource-groups:Name$",
    )]
    pub key: Prop<String>,
    /// `Values`, required: a list, at most 50 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtarget-targets.html#cfn-ssm-maintenancewindowtarget-targets-values)
    #[formwork(name = "Values", required, max_items = 50)]
    pub values: Prop<Vec<String>>,
}
