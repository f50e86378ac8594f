// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ServiceCatalogAppRegistry::AttributeGroup` and its property types.

use crate::kinds;
use formwork::{AnyArn, Json, Map, Prop, Resource};

/// `AWS::ServiceCatalogAppRegistry::AttributeGroup`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalogappregistry-attributegroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ServiceCatalogAppRegistry::AttributeGroup", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"), physical_name("Name"),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1",
        "mx-central-1",
    ),
    read_permissions("servicecatalog:GetAttributeGroup"),
)]
#[non_exhaustive]
pub struct AttributeGroup {
    /// `Attributes`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalogappregistry-attributegroup.html#cfn-servicecatalogappregistry-attributegroup-attributes)
    #[formwork(name = "Attributes", required)]
    pub attributes: Prop<Json>,
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalogappregistry-attributegroup.html#cfn-servicecatalogappregistry-attributegroup-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 256 characters, matching `\w+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalogappregistry-attributegroup.html#cfn-servicecatalogappregistry-attributegroup-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256, pattern = r"\w+")]
    pub name: Prop<String>,
    /// `Tags`: a map, at most 50 items, keys matching `^[a-zA-Z+-=._:/]+$`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalogappregistry-attributegroup.html#cfn-servicecatalogappregistry-attributegroup-tags)
    #[formwork(name = "Tags", max_items = 50, key_pattern = "^[a-zA-Z+-=._:/]+$", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
}
