// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::SecurityProfile` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::agent_status::Tag;
pub use super::agent_status::TagBuilder;

/// `AWS::Connect::SecurityProfile`.
///
/// `Ref` gives its `SecurityProfileArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-securityprofile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::SecurityProfile", reference = kinds::ConnectSecurityProfileArn)]
#[formwork(attributes(
    last_modified_region: String = "LastModifiedRegion",
    last_modified_time: f64 = "LastModifiedTime",
    security_profile_arn: kinds::ConnectSecurityProfileArn = "SecurityProfileArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ConnectSecurityProfileArn = Ref,
    accepts::ConnectRoutingProfileArnOrSimilar = Ref,
    accepts::ConnectSecurityProfileArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("SecurityProfileArn"),
    create_only("InstanceArn", "SecurityProfileName"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions(
        "connect:DescribeSecurityProfile", "connect:ListSecurityProfileApplications",
        "connect:ListSecurityProfileFlowModules", "connect:ListSecurityProfilePermissions",
    ),
)]
#[non_exhaustive]
pub struct SecurityProfile {
    /// `AllowedAccessControlHierarchyGroupId`: text, at most 127 characters, matching `^[a-zA-Z0-9-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-securityprofile.html#cfn-connect-securityprofile-allowedaccesscontrolhierarchygroupid)
    #[formwork(
        name = "AllowedAccessControlHierarchyGroupId", max_length = 127,
        pattern = "^[a-zA-Z0-9-]*$",
    )]
    pub allowed_access_control_hierarchy_group_id: Prop<String>,
    /// `AllowedAccessControlTags`: a list without repeats, at most 4 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-securityprofile.html#cfn-connect-securityprofile-allowedaccesscontroltags)
    #[formwork(name = "AllowedAccessControlTags", max_items = 4, unique_items)]
    pub allowed_access_control_tags: Prop<Vec<Tag>>,
    /// `AllowedFlowModules`: a list without repeats, at most 10 items; each `FlowModule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-securityprofile.html#cfn-connect-securityprofile-allowedflowmodules)
    #[formwork(name = "AllowedFlowModules", max_items = 10, unique_items)]
    pub allowed_flow_modules: Prop<Vec<FlowModule>>,
    /// `Applications`: a list without repeats, at most 10 items; each `Application`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-securityprofile.html#cfn-connect-securityprofile-applications)
    #[formwork(name = "Applications", max_items = 10, unique_items)]
    pub applications: Prop<Vec<Application>>,
    /// `Description`: text, at most 250 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-securityprofile.html#cfn-connect-securityprofile-description)
    #[formwork(name = "Description", max_length = 250)]
    pub description: Prop<String>,
    /// `GranularAccessControlConfiguration`: `GranularAccessControlConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-securityprofile.html#cfn-connect-securityprofile-granularaccesscontrolconfiguration)
    #[formwork(name = "GranularAccessControlConfiguration")]
    pub granular_access_control_configuration: Prop<GranularAccessControlConfiguration>,
    /// `HierarchyRestrictedResources`: a list without repeats, at most 10 items; each text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-securityprofile.html#cfn-connect-securityprofile-hierarchyrestrictedresources)
    #[formwork(
        name = "HierarchyRestrictedResources", max_items = 10, unique_items,
        items(min_length = 1, max_length = 128),
    )]
    pub hierarchy_restricted_resources: Prop<Vec<String>>,
    /// `InstanceArn`, required: `ConnectInstanceArn`, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-securityprofile.html#cfn-connect-securityprofile-instancearn)
    #[formwork(
        name = "InstanceArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$",
    )]
    pub instance_arn: Prop<accepts::ConnectInstanceArn>,
    /// `Permissions`: a list without repeats, at most 500 items; each text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-securityprofile.html#cfn-connect-securityprofile-permissions)
    #[formwork(
        name = "Permissions", max_items = 500, unique_items,
        items(min_length = 1, max_length = 128),
    )]
    pub permissions: Prop<Vec<String>>,
    /// `SecurityProfileName`, required: text, 1 to 127 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-securityprofile.html#cfn-connect-securityprofile-securityprofilename)
    #[formwork(
        name = "SecurityProfileName", required, min_length = 1, max_length = 127,
        pattern = "^[ a-zA-Z0-9_@-]+$",
    )]
    pub security_profile_name: Prop<String>,
    /// `TagRestrictedResources`: a list without repeats, at most 10 items; each text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-securityprofile.html#cfn-connect-securityprofile-tagrestrictedresources)
    #[formwork(
        name = "TagRestrictedResources", max_items = 10, unique_items,
        items(min_length = 1, max_length = 128),
    )]
    pub tag_restricted_resources: Prop<Vec<String>>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-securityprofile.html#cfn-connect-securityprofile-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Connect::SecurityProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AccessType {
    /// `ALLOW`
    #[formwork(name = "ALLOW")]
    Allow,
}

/// An object within `AWS::Connect::SecurityProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct Application {
    /// `ApplicationPermissions`: a list without repeats, 1 to 50 items; each text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-securityprofile-application.html#cfn-connect-securityprofile-application-applicationpermissions)
    #[formwork(
        name = "ApplicationPermissions", min_items = 1, max_items = 50, unique_items,
        items(min_length = 1, max_length = 128),
    )]
    pub application_permissions: Prop<Vec<String>>,
    /// `Namespace`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-securityprofile-application.html#cfn-connect-securityprofile-application-namespace)
    #[formwork(name = "Namespace", min_length = 1, max_length = 128)]
    pub namespace: Prop<String>,
    /// `Type`: `ApplicationType`. Variants: `Mcp`, `ThirdPartyApplication`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-securityprofile-application.html#cfn-connect-securityprofile-application-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<ApplicationType>,
}

/// The listed values of some text within `AWS::Connect::SecurityProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApplicationType {
    /// `MCP`
    #[formwork(name = "MCP")]
    Mcp,
    /// `THIRD_PARTY_APPLICATION`
    #[formwork(name = "THIRD_PARTY_APPLICATION")]
    ThirdPartyApplication,
}

/// An object within `AWS::Connect::SecurityProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataTableAccessControlConfiguration {
    /// `PrimaryAttributeAccessControlConfiguration`: `PrimaryAttributeAccessControlConfigurationItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-securityprofile-datatableaccesscontrolconfiguration.html#cfn-connect-securityprofile-datatableaccesscontrolconfiguration-primaryattributeaccesscontrolconfiguration)
    #[formwork(name = "PrimaryAttributeAccessControlConfiguration")]
    pub primary_attribute_access_control_configuration: Prop<PrimaryAttributeAccessControlConfigurationItem>,
}

/// An object within `AWS::Connect::SecurityProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct FlowModule {
    /// `FlowModuleId`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-securityprofile-flowmodule.html#cfn-connect-securityprofile-flowmodule-flowmoduleid)
    #[formwork(name = "FlowModuleId", min_length = 1, max_length = 128)]
    pub flow_module_id: Prop<String>,
    /// `Type`: `FlowModuleType`. Variants: `Mcp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-securityprofile-flowmodule.html#cfn-connect-securityprofile-flowmodule-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<FlowModuleType>,
}

/// The listed values of some text within `AWS::Connect::SecurityProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FlowModuleType {
    /// `MCP`
    #[formwork(name = "MCP")]
    Mcp,
}

/// An object within `AWS::Connect::SecurityProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct GranularAccessControlConfiguration {
    /// `DataTableAccessControlConfiguration`: `DataTableAccessControlConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-securityprofile-granularaccesscontrolconfiguration.html#cfn-connect-securityprofile-granularaccesscontrolconfiguration-datatableaccesscontrolconfiguration)
    #[formwork(name = "DataTableAccessControlConfiguration")]
    pub data_table_access_control_configuration: Prop<DataTableAccessControlConfiguration>,
}

/// An object within `AWS::Connect::SecurityProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrimaryAttributeAccessControlConfigurationItem {
    /// `PrimaryAttributeValues`: a list without repeats, 1 to 5 items; each `PrimaryAttributeValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-securityprofile-primaryattributeaccesscontrolconfigurationitem.html#cfn-connect-securityprofile-primaryattributeaccesscontrolconfigurationitem-primaryattributevalues)
    #[formwork(name = "PrimaryAttributeValues", min_items = 1, max_items = 5, unique_items)]
    pub primary_attribute_values: Prop<Vec<PrimaryAttributeValue>>,
}

/// An object within `AWS::Connect::SecurityProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrimaryAttributeValue {
    /// `AccessType`: `AccessType`. Variants: `Allow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-securityprofile-primaryattributevalue.html#cfn-connect-securityprofile-primaryattributevalue-accesstype)
    #[formwork(name = "AccessType")]
    pub access_type: Prop<AccessType>,
    /// `AttributeName`: text, 1 to 127 characters, matching `^(?!aws:|connect:)[\p{L}\p{Z}\p{N}\-_.:=@'|]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-securityprofile-primaryattributevalue.html#cfn-connect-securityprofile-primaryattributevalue-attributename)
    #[formwork(
        name = "AttributeName", min_length = 1, max_length = 127,
        pattern = r"^(?!aws:|connect:)[\p{L}\p{Z}\p{N}\-_.:=@'|]+$",
    )]
    pub attribute_name: Prop<String>,
    /// `Values`: a list without repeats, 1 to 2 items; each text, 1 to 1000 characters, matching `^[\u0009\u000A\u000D\u0020-\u007E\u00A1-\u00FF]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-securityprofile-primaryattributevalue.html#cfn-connect-securityprofile-primaryattributevalue-values)
    #[formwork(
        name = "Values", min_items = 1, max_items = 2, unique_items,
        items(min_length = 1, max_length = 1000, pattern = r"^[\u0009\u000A\u000D\u0020-\u007E\u00A1-\u00FF]+$"),
    )]
    pub values: Prop<Vec<String>>,
}
