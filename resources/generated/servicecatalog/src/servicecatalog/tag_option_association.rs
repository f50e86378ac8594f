// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ServiceCatalog::TagOptionAssociation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::ServiceCatalog::TagOptionAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-tagoptionassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ServiceCatalog::TagOptionAssociation")]
#[formwork(
    identifier("TagOptionId", "ResourceId"), physical_name("TagOptionId", "ResourceId"),
    create_only("ResourceId", "TagOptionId"),
    absent_from("ap-east-2", "ap-southeast-5", "ap-southeast-7", "mx-central-1"), ref_properties(),
    read_permissions("servicecatalog:ListResourcesForTagOption"),
)]
#[non_exhaustive]
pub struct TagOptionAssociation {
    /// `ResourceId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-tagoptionassociation.html#cfn-servicecatalog-tagoptionassociation-resourceid)
    #[formwork(name = "ResourceId")]
    pub resource_id: Prop<String>,
    /// `TagOptionId`: `ServiceCatalogTagOptionId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-tagoptionassociation.html#cfn-servicecatalog-tagoptionassociation-tagoptionid)
    #[formwork(name = "TagOptionId")]
    pub tag_option_id: Prop<accepts::ServiceCatalogTagOptionId>,
}
