// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkFirewall::ContainerAssociation` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::NetworkFirewall::ContainerAssociation`.
///
/// `Ref` gives its `ContainerAssociationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-containerassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkFirewall::ContainerAssociation", reference = kinds::OtherArn)]
#[formwork(attributes(
    container_association_arn: kinds::OtherArn = "ContainerAssociationArn",
    resolved_cidr_count: i64 = "ResolvedCidrCount",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ContainerAssociationArn"), physical_name("ContainerAssociationName"),
    create_only("ContainerAssociationName", "Type"),
    absent_from("ap-east-2", "ca-west-1", "me-central-1", "mx-central-1"),
    read_permissions("network-firewall:DescribeContainerAssociation"),
)]
#[non_exhaustive]
pub struct ContainerAssociation {
    /// `ContainerAssociationName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-containerassociation.html#cfn-networkfirewall-containerassociation-containerassociationname)
    #[formwork(
        name = "ContainerAssociationName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9-]+$",
    )]
    pub container_association_name: Prop<String>,
    /// `ContainerMonitoringConfigurations`, required: a list without repeats; each `ContainerMonitoringConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-containerassociation.html#cfn-networkfirewall-containerassociation-containermonitoringconfigurations)
    #[formwork(name = "ContainerMonitoringConfigurations", required, unique_items)]
    pub container_monitoring_configurations: Prop<Vec<ContainerMonitoringConfiguration>>,
    /// `Description`: text, at most 512 characters, matching `^.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-containerassociation.html#cfn-networkfirewall-containerassociation-description)
    #[formwork(name = "Description", max_length = 512, pattern = "^.*$")]
    pub description: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-containerassociation.html#cfn-networkfirewall-containerassociation-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: `ContainerAssociationType`. Variants: `Ecs`, `Eks`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-containerassociation.html#cfn-networkfirewall-containerassociation-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ContainerAssociationType>,
}

/// The listed values of some text within `AWS::NetworkFirewall::ContainerAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContainerAssociationType {
    /// `ECS`
    #[formwork(name = "ECS")]
    Ecs,
    /// `EKS`
    #[formwork(name = "EKS")]
    Eks,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct ContainerAttribute {
    /// `Key`, required: text, 1 to 256 characters, matching `^\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-containerassociation-containerattribute.html#cfn-networkfirewall-containerassociation-containerattribute-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 256, pattern = r"^\S+$")]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters, matching `^\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-containerassociation-containerattribute.html#cfn-networkfirewall-containerassociation-containerattribute-value)
    #[formwork(name = "Value", required, min_length = 1, max_length = 256, pattern = r"^\S+$")]
    pub value: Prop<String>,
}

/// An object within `AWS::NetworkFirewall::ContainerAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContainerAttributeFilterGroup {
    /// `AttributeFilters`: a list without repeats, 1 to 10 items; each `ContainerAttributePredicate`.
    #[formwork(name = "AttributeFilters", min_items = 1, max_items = 10, unique_items)]
    pub attribute_filters: Prop<Vec<ContainerAttributePredicate>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct ContainerAttributePredicate {
    /// `Key`, required: text, 1 to 256 characters, matching `^\S+$`.
    #[formwork(name = "Key", required, min_length = 1, max_length = 256, pattern = r"^\S+$")]
    pub key: Prop<String>,
    /// `Negated`: a boolean. Default: `false`.
    #[formwork(name = "Negated")]
    pub negated: Prop<bool>,
    /// `Value`, required: text, 1 to 256 characters, matching `^\S+$`.
    #[formwork(name = "Value", required, min_length = 1, max_length = 256, pattern = r"^\S+$")]
    pub value: Prop<String>,
}

/// An object within `AWS::NetworkFirewall::ContainerAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContainerMonitoringConfiguration {
    /// `AttributeFilterGroups`: a list without repeats, at most 10 items; each `ContainerAttributeFilterGroup`.
    #[formwork(name = "AttributeFilterGroups", max_items = 10, unique_items)]
    pub attribute_filter_groups: Prop<Vec<ContainerAttributeFilterGroup>>,
    /// `AttributeFilters`: a list without repeats; each `ContainerAttribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-containerassociation-containermonitoringconfiguration.html#cfn-networkfirewall-containerassociation-containermonitoringconfiguration-attributefilters)
    #[formwork(name = "AttributeFilters", unique_items)]
    pub attribute_filters: Prop<Vec<ContainerAttribute>>,
    /// `ClusterArn`, required: an ARN, 1 to 256 characters, matching `^arn:aws[a-z\-]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-containerassociation-containermonitoringconfiguration.html#cfn-networkfirewall-containerassociation-containermonitoringconfiguration-clusterarn)
    #[formwork(
        name = "ClusterArn", required, min_length = 1, max_length = 256,
        pattern = r"^arn:aws[a-z\-]*",
    )]
    pub cluster_arn: Prop<AnyArn>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^.*$`.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = "^.*$")]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^.*$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = "^.*$")]
    pub value: Prop<String>,
}
