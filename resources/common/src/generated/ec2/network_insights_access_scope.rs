// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::NetworkInsightsAccessScope` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::EC2::NetworkInsightsAccessScope`.
///
/// `Ref` gives its `NetworkInsightsAccessScopeId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinsightsaccessscope.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::EC2::NetworkInsightsAccessScope",
    reference = kinds::Ec2NetworkInsightsAccessScopeId,
)]
#[formwork(attributes(
    created_date: String = "CreatedDate",
    network_insights_access_scope_arn: kinds::OtherArn = "NetworkInsightsAccessScopeArn",
    network_insights_access_scope_id: kinds::Ec2NetworkInsightsAccessScopeId = "NetworkInsightsAccessScopeId",
    updated_date: String = "UpdatedDate",
))]
#[formwork(stands_for(
    AnyArn = "NetworkInsightsAccessScopeArn",
    kinds::Ec2NetworkInsightsAccessScopeId = Ref,
    accepts::Ec2NetworkInsightsAccessScopeId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("NetworkInsightsAccessScopeId"),
    create_only("ExcludePaths", "MatchPaths"), absent_from("cn-north-1", "cn-northwest-1"),
    read_permissions(
        "ec2:DescribeNetworkInsightsAccessScopes", "ec2:GetNetworkInsightsAccessScopeContent",
    ),
)]
#[non_exhaustive]
pub struct NetworkInsightsAccessScope {
    /// `ExcludePaths`: a list; each `AccessScopePathRequest`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinsightsaccessscope.html#cfn-ec2-networkinsightsaccessscope-excludepaths)
    #[formwork(name = "ExcludePaths")]
    pub exclude_paths: Prop<Vec<AccessScopePathRequest>>,
    /// `MatchPaths`: a list; each `AccessScopePathRequest`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinsightsaccessscope.html#cfn-ec2-networkinsightsaccessscope-matchpaths)
    #[formwork(name = "MatchPaths")]
    pub match_paths: Prop<Vec<AccessScopePathRequest>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinsightsaccessscope.html#cfn-ec2-networkinsightsaccessscope-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::EC2::NetworkInsightsAccessScope`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessScopePathRequest {
    /// `Destination`: `PathStatementRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-networkinsightsaccessscope-accessscopepathrequest.html#cfn-ec2-networkinsightsaccessscope-accessscopepathrequest-destination)
    #[formwork(name = "Destination")]
    pub destination: Prop<PathStatementRequest>,
    /// `Source`: `PathStatementRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-networkinsightsaccessscope-accessscopepathrequest.html#cfn-ec2-networkinsightsaccessscope-accessscopepathrequest-source)
    #[formwork(name = "Source")]
    pub source: Prop<PathStatementRequest>,
    /// `ThroughResources`: a list; each `ThroughResourcesStatementRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-networkinsightsaccessscope-accessscopepathrequest.html#cfn-ec2-networkinsightsaccessscope-accessscopepathrequest-throughresources)
    #[formwork(name = "ThroughResources")]
    pub through_resources: Prop<Vec<ThroughResourcesStatementRequest>>,
}

/// An object within `AWS::EC2::NetworkInsightsAccessScope`.
#[derive(Property)]
#[non_exhaustive]
pub struct PacketHeaderStatementRequest {
    /// `DestinationAddresses`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-networkinsightsaccessscope-packetheaderstatementrequest.html#cfn-ec2-networkinsightsaccessscope-packetheaderstatementrequest-destinationaddresses)
    #[formwork(name = "DestinationAddresses")]
    pub destination_addresses: Prop<Vec<String>>,
    /// `DestinationPorts`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-networkinsightsaccessscope-packetheaderstatementrequest.html#cfn-ec2-networkinsightsaccessscope-packetheaderstatementrequest-destinationports)
    #[formwork(name = "DestinationPorts")]
    pub destination_ports: Prop<Vec<String>>,
    /// `DestinationPrefixLists`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-networkinsightsaccessscope-packetheaderstatementrequest.html#cfn-ec2-networkinsightsaccessscope-packetheaderstatementrequest-destinationprefixlists)
    #[formwork(name = "DestinationPrefixLists")]
    pub destination_prefix_lists: Prop<Vec<String>>,
    /// `Protocols`: a list; each `Protocol`. Variants: `Tcp`, `Udp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-networkinsightsaccessscope-packetheaderstatementrequest.html#cfn-ec2-networkinsightsaccessscope-packetheaderstatementrequest-protocols)
    #[formwork(name = "Protocols")]
    pub protocols: Prop<Vec<Protocol>>,
    /// `SourceAddresses`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-networkinsightsaccessscope-packetheaderstatementrequest.html#cfn-ec2-networkinsightsaccessscope-packetheaderstatementrequest-sourceaddresses)
    #[formwork(name = "SourceAddresses")]
    pub source_addresses: Prop<Vec<String>>,
    /// `SourcePorts`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-networkinsightsaccessscope-packetheaderstatementrequest.html#cfn-ec2-networkinsightsaccessscope-packetheaderstatementrequest-sourceports)
    #[formwork(name = "SourcePorts")]
    pub source_ports: Prop<Vec<String>>,
    /// `SourcePrefixLists`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-networkinsightsaccessscope-packetheaderstatementrequest.html#cfn-ec2-networkinsightsaccessscope-packetheaderstatementrequest-sourceprefixlists)
    #[formwork(name = "SourcePrefixLists")]
    pub source_prefix_lists: Prop<Vec<String>>,
}

/// An object within `AWS::EC2::NetworkInsightsAccessScope`.
#[derive(Property)]
#[non_exhaustive]
pub struct PathStatementRequest {
    /// `PacketHeaderStatement`: `PacketHeaderStatementRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-networkinsightsaccessscope-pathstatementrequest.html#cfn-ec2-networkinsightsaccessscope-pathstatementrequest-packetheaderstatement)
    #[formwork(name = "PacketHeaderStatement")]
    pub packet_header_statement: Prop<PacketHeaderStatementRequest>,
    /// `ResourceStatement`: `ResourceStatementRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-networkinsightsaccessscope-pathstatementrequest.html#cfn-ec2-networkinsightsaccessscope-pathstatementrequest-resourcestatement)
    #[formwork(name = "ResourceStatement")]
    pub resource_statement: Prop<ResourceStatementRequest>,
}

/// The listed values of some text within `AWS::EC2::NetworkInsightsAccessScope` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Protocol {
    /// `tcp`
    #[formwork(name = "tcp")]
    Tcp,
    /// `udp`
    #[formwork(name = "udp")]
    Udp,
}

/// An object within `AWS::EC2::NetworkInsightsAccessScope`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceStatementRequest {
    /// `ResourceTypes`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-networkinsightsaccessscope-resourcestatementrequest.html#cfn-ec2-networkinsightsaccessscope-resourcestatementrequest-resourcetypes)
    #[formwork(name = "ResourceTypes")]
    pub resource_types: Prop<Vec<String>>,
    /// `Resources`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-networkinsightsaccessscope-resourcestatementrequest.html#cfn-ec2-networkinsightsaccessscope-resourcestatementrequest-resources)
    #[formwork(name = "Resources")]
    pub resources: Prop<Vec<String>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`: text.
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// An object within `AWS::EC2::NetworkInsightsAccessScope`.
#[derive(Property)]
#[non_exhaustive]
pub struct ThroughResourcesStatementRequest {
    /// `ResourceStatement`: `ResourceStatementRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-networkinsightsaccessscope-throughresourcesstatementrequest.html#cfn-ec2-networkinsightsaccessscope-throughresourcesstatementrequest-resourcestatement)
    #[formwork(name = "ResourceStatement")]
    pub resource_statement: Prop<ResourceStatementRequest>,
}
