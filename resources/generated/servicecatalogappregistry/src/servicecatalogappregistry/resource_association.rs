// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ServiceCatalogAppRegistry::ResourceAssociation` and its property types.

use formwork::{Enum, Prop, Resource};

/// `AWS::ServiceCatalogAppRegistry::ResourceAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalogappregistry-resourceassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ServiceCatalogAppRegistry::ResourceAssociation")]
#[formwork(attributes(
    application_arn: String = "ApplicationArn",
    resource_arn: String = "ResourceArn",
))]
#[formwork(
    identifier("ApplicationArn", "ResourceArn", "ResourceType"),
    create_only("Application", "Resource", "ResourceType"),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1",
        "mx-central-1",
    ),
    ref_properties(), read_permissions("servicecatalog:ListAssociatedResources"),
)]
#[non_exhaustive]
pub struct ResourceAssociation {
    /// `Application`, required: text, 1 to 256 characters, matching `\w+|[a-z0-9]{12}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalogappregistry-resourceassociation.html#cfn-servicecatalogappregistry-resourceassociation-application)
    #[formwork(
        name = "Application", required, min_length = 1, max_length = 256,
        pattern = r"\w+|[a-z0-9]{12}",
    )]
    pub application: Prop<String>,
    /// `Resource`, required: text, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalogappregistry-resourceassociation.html#cfn-servicecatalogappregistry-resourceassociation-resource)
    #[formwork(
        name = "Resource", required,
        pattern = r"\w+|arn:aws[-a-z]*:cloudformation:[a-z]{2}(-gov)?-[a-z]+-\d:\d{12}:stack/[a-zA-Z][-A-Za-z0-9]{0,127}/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}",
    )]
    pub resource: Prop<String>,
    /// `ResourceType`, required: `ResourceType`. Variants: `CfnStack`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalogappregistry-resourceassociation.html#cfn-servicecatalogappregistry-resourceassociation-resourcetype)
    #[formwork(name = "ResourceType", required)]
    pub resource_type: Prop<ResourceType>,
}

/// The listed values of some text within `AWS::ServiceCatalogAppRegistry::ResourceAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResourceType {
    /// `CFN_STACK`
    #[formwork(name = "CFN_STACK")]
    CfnStack,
}
