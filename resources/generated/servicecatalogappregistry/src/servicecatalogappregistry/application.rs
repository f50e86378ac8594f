// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ServiceCatalogAppRegistry::Application` and its property types.

use crate::kinds;
use formwork::{AnyArn, Map, Prop, Resource};

/// `AWS::ServiceCatalogAppRegistry::Application`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalogappregistry-application.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ServiceCatalogAppRegistry::Application", reference = kinds::OtherId)]
#[formwork(attributes(
    application_name: kinds::OtherId = "ApplicationName",
    application_tag_key: String = "ApplicationTagKey",
    application_tag_value: String = "ApplicationTagValue",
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
    read_permissions("servicecatalog:GetApplication"),
)]
#[non_exhaustive]
pub struct Application {
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalogappregistry-application.html#cfn-servicecatalogappregistry-application-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 256 characters, matching `\w+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalogappregistry-application.html#cfn-servicecatalogappregistry-application-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256, pattern = r"\w+")]
    pub name: Prop<String>,
    /// `Tags`: a map, at most 50 items, keys matching `^[a-zA-Z+-=._:/]+$`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalogappregistry-application.html#cfn-servicecatalogappregistry-application-tags)
    #[formwork(name = "Tags", max_items = 50, key_pattern = "^[a-zA-Z+-=._:/]+$", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
}
