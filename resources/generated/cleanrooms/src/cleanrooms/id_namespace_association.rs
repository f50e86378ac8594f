// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CleanRooms::IdNamespaceAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Property, Resource};

pub use super::analysis_template::Tag;
pub use super::analysis_template::TagBuilder;

/// `AWS::CleanRooms::IdNamespaceAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-idnamespaceassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CleanRooms::IdNamespaceAssociation")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    collaboration_arn: String = "CollaborationArn",
    collaboration_identifier: String = "CollaborationIdentifier",
    id_namespace_association_identifier: kinds::OtherId = "IdNamespaceAssociationIdentifier",
    input_reference_properties: Json = "InputReferenceProperties",
    membership_arn: String = "MembershipArn",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("IdNamespaceAssociationIdentifier", "MembershipIdentifier"),
    create_only("InputReferenceConfig", "MembershipIdentifier"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "cleanrooms:GetIdNamespaceAssociation", "cleanrooms:ListTagsForResource",
        "cleanrooms:GetMembership", "cleanrooms:GetCollaboration", "entityresolution:GetIdNamespace",
    ),
)]
#[non_exhaustive]
pub struct IdNamespaceAssociation {
    /// `Description`: text, at most 255 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t\r\n]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-idnamespaceassociation.html#cfn-cleanrooms-idnamespaceassociation-description)
    #[formwork(
        name = "Description", max_length = 255,
        pattern = r"^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t\r\n]*$",
    )]
    pub description: Prop<String>,
    /// `IdMappingConfig`: `IdMappingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-idnamespaceassociation.html#cfn-cleanrooms-idnamespaceassociation-idmappingconfig)
    #[formwork(name = "IdMappingConfig")]
    pub id_mapping_config: Prop<IdMappingConfig>,
    /// `InputReferenceConfig`, required: `IdNamespaceAssociationInputReferenceConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-idnamespaceassociation.html#cfn-cleanrooms-idnamespaceassociation-inputreferenceconfig)
    #[formwork(name = "InputReferenceConfig", required)]
    pub input_reference_config: Prop<IdNamespaceAssociationInputReferenceConfig>,
    /// `MembershipIdentifier`, required: `CleanRoomsMembershipId` or `CleanRoomsMembershipArn`, exactly 36 characters, matching `^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-idnamespaceassociation.html#cfn-cleanrooms-idnamespaceassociation-membershipidentifier)
    #[formwork(
        name = "MembershipIdentifier", required, min_length = 36, max_length = 36,
        pattern = "^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub membership_identifier: Prop<accepts::CleanRoomsMembershipIdOrArn>,
    /// `Name`, required: text, 1 to 100 characters, matching `^(?!\s*$)[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-idnamespaceassociation.html#cfn-cleanrooms-idnamespaceassociation-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 100,
        pattern = r"^(?!\s*$)[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t]*$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-idnamespaceassociation.html#cfn-cleanrooms-idnamespaceassociation-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::CleanRooms::IdNamespaceAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdMappingConfig {
    /// `AllowUseAsDimensionColumn`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-idnamespaceassociation-idmappingconfig.html#cfn-cleanrooms-idnamespaceassociation-idmappingconfig-allowuseasdimensioncolumn)
    #[formwork(name = "AllowUseAsDimensionColumn", required)]
    pub allow_use_as_dimension_column: Prop<bool>,
}

/// An object within `AWS::CleanRooms::IdNamespaceAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdNamespaceAssociationInputReferenceConfig {
    /// `InputReferenceArn`, required: `EntityResolutionIdNamespaceArn`, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-idnamespaceassociation-idnamespaceassociationinputreferenceconfig.html#cfn-cleanrooms-idnamespaceassociation-idnamespaceassociationinputreferenceconfig-inputreferencearn)
    #[formwork(
        name = "InputReferenceArn", required, max_length = 256,
        pattern = r"^arn:aws[a-z\-]*:entityresolution:[\w]{2}-[\w]{4,9}-[\d]:[\d]{12}:idnamespace/[\d\w-]+$",
    )]
    pub input_reference_arn: Prop<accepts::EntityResolutionIdNamespaceArn>,
    /// `ManageResourcePolicies`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-idnamespaceassociation-idnamespaceassociationinputreferenceconfig.html#cfn-cleanrooms-idnamespaceassociation-idnamespaceassociationinputreferenceconfig-manageresourcepolicies)
    #[formwork(name = "ManageResourcePolicies", required)]
    pub manage_resource_policies: Prop<bool>,
}
