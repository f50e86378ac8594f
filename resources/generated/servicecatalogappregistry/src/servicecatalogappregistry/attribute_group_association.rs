// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ServiceCatalogAppRegistry::AttributeGroupAssociation` and its property types.

use formwork::{Prop, Resource};

/// `AWS::ServiceCatalogAppRegistry::AttributeGroupAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalogappregistry-attributegroupassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ServiceCatalogAppRegistry::AttributeGroupAssociation")]
#[formwork(attributes(
    application_arn: String = "ApplicationArn",
    attribute_group_arn: String = "AttributeGroupArn",
))]
#[formwork(
    identifier("ApplicationArn", "AttributeGroupArn"), create_only("Application", "AttributeGroup"),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1",
        "mx-central-1",
    ),
    ref_properties(), read_permissions("servicecatalog:ListAssociatedAttributeGroups"),
)]
#[non_exhaustive]
pub struct AttributeGroupAssociation {
    /// `Application`, required: text, 1 to 256 characters, matching `\w+|[a-z0-9]{12}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalogappregistry-attributegroupassociation.html#cfn-servicecatalogappregistry-attributegroupassociation-application)
    #[formwork(
        name = "Application", required, min_length = 1, max_length = 256,
        pattern = r"\w+|[a-z0-9]{12}",
    )]
    pub application: Prop<String>,
    /// `AttributeGroup`, required: text, 1 to 256 characters, matching `\w+|[a-z0-9]{12}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalogappregistry-attributegroupassociation.html#cfn-servicecatalogappregistry-attributegroupassociation-attributegroup)
    #[formwork(
        name = "AttributeGroup", required, min_length = 1, max_length = 256,
        pattern = r"\w+|[a-z0-9]{12}",
    )]
    pub attribute_group: Prop<String>,
}
