// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::PCAConnectorAD::DirectoryRegistration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Resource};

/// `AWS::PCAConnectorAD::DirectoryRegistration`.
///
/// `Ref` gives its `DirectoryRegistrationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorad-directoryregistration.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::PCAConnectorAD::DirectoryRegistration",
    reference = kinds::PcaConnectorAdDirectoryRegistrationArn,
)]
#[formwork(attributes(
    directory_registration_arn: kinds::PcaConnectorAdDirectoryRegistrationArn = "DirectoryRegistrationArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::PcaConnectorAdDirectoryRegistrationArn = Ref,
    accepts::PcaConnectorAdDirectoryRegistrationArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("DirectoryRegistrationArn"), create_only("DirectoryId"),
    absent_from("cn-north-1", "cn-northwest-1"),
    read_permissions(
        "pca-connector-ad:GetDirectoryRegistration", "pca-connector-ad:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct DirectoryRegistration {
    /// `DirectoryId`, required: text, matching `^d-[0-9a-f]{10}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorad-directoryregistration.html#cfn-pcaconnectorad-directoryregistration-directoryid)
    #[formwork(name = "DirectoryId", required, pattern = "^d-[0-9a-f]{10}$")]
    pub directory_id: Prop<String>,
    /// `Tags`: a map, keys matching `.+`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorad-directoryregistration.html#cfn-pcaconnectorad-directoryregistration-tags)
    #[formwork(name = "Tags", key_pattern = ".+")]
    pub tags: Prop<Map<String>>,
}
