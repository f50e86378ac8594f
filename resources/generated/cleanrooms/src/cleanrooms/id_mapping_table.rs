// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CleanRooms::IdMappingTable` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Property, Resource};

pub use super::analysis_template::Tag;
pub use super::analysis_template::TagBuilder;

/// `AWS::CleanRooms::IdMappingTable`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-idmappingtable.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CleanRooms::IdMappingTable")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    collaboration_arn: String = "CollaborationArn",
    collaboration_identifier: String = "CollaborationIdentifier",
    id_mapping_table_identifier: kinds::OtherId = "IdMappingTableIdentifier",
    input_reference_properties: Json = "InputReferenceProperties",
    membership_arn: String = "MembershipArn",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("IdMappingTableIdentifier", "MembershipIdentifier"),
    create_only("InputReferenceConfig", "MembershipIdentifier", "Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "cleanrooms:GetIdMappingTable", "cleanrooms:ListTagsForResource", "cleanrooms:GetMembership",
        "cleanrooms:GetCollaboration",
    ),
)]
#[non_exhaustive]
pub struct IdMappingTable {
    /// `Description`: text, at most 255 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t\r\n]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-idmappingtable.html#cfn-cleanrooms-idmappingtable-description)
    #[formwork(
        name = "Description", max_length = 255,
        pattern = r"^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t\r\n]*$",
    )]
    pub description: Prop<String>,
    /// `InputReferenceConfig`, required: `IdMappingTableInputReferenceConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-idmappingtable.html#cfn-cleanrooms-idmappingtable-inputreferenceconfig)
    #[formwork(name = "InputReferenceConfig", required)]
    pub input_reference_config: Prop<IdMappingTableInputReferenceConfig>,
    /// `KmsKeyArn`: `KeyArn`, 4 to 2048 characters, matching `^arn:aws[a-z\-]*:kms:[\w]{2}-[\w]{4,9}-[\d]:[\d]{12}:key/[a-zA-Z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-idmappingtable.html#cfn-cleanrooms-idmappingtable-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", min_length = 4, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:kms:[\w]{2}-[\w]{4,9}-[\d]:[\d]{12}:key/[a-zA-Z0-9-]+$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `MembershipIdentifier`, required: `CleanRoomsMembershipId` or `CleanRoomsMembershipArn`, exactly 36 characters, matching `^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-idmappingtable.html#cfn-cleanrooms-idmappingtable-membershipidentifier)
    #[formwork(
        name = "MembershipIdentifier", required, min_length = 36, max_length = 36,
        pattern = "^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub membership_identifier: Prop<accepts::CleanRoomsMembershipIdOrArn>,
    /// `Name`, required: text, at most 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-idmappingtable.html#cfn-cleanrooms-idmappingtable-name)
    #[formwork(
        name = "Name", required, max_length = 128,
        pattern = "^[a-zA-Z0-9_](([a-zA-Z0-9_ ]+-)*([a-zA-Z0-9_ ]+))?$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-idmappingtable.html#cfn-cleanrooms-idmappingtable-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::CleanRooms::IdMappingTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdMappingTableInputReferenceConfig {
    /// `InputReferenceArn`, required: an ARN, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-idmappingtable-idmappingtableinputreferenceconfig.html#cfn-cleanrooms-idmappingtable-idmappingtableinputreferenceconfig-inputreferencearn)
    #[formwork(
        name = "InputReferenceArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):entityresolution:.*:[0-9]+:(idmappingworkflow/.*)$",
    )]
    pub input_reference_arn: Prop<AnyArn>,
    /// `ManageResourcePolicies`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-idmappingtable-idmappingtableinputreferenceconfig.html#cfn-cleanrooms-idmappingtable-idmappingtableinputreferenceconfig-manageresourcepolicies)
    #[formwork(name = "ManageResourcePolicies", required)]
    pub manage_resource_policies: Prop<bool>,
}
