// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DevOpsGuru::ResourceCollection` and its property types.

use formwork::{Prop, Property, Resource};

/// `AWS::DevOpsGuru::ResourceCollection`.
///
/// `Ref` gives its `ResourceCollectionType`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsguru-resourcecollection.html>
#[deprecated = "AWS has announced the end of this service (2027-09-29)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::DevOpsGuru::ResourceCollection")]
#[formwork(attributes(
    resource_collection_type: String = "ResourceCollectionType",
))]
#[formwork(
    identifier("ResourceCollectionType"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("devops-guru:GetResourceCollection"),
)]
#[non_exhaustive]
pub struct ResourceCollection {
    /// `ResourceCollectionFilter`, required: `ResourceCollectionFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsguru-resourcecollection.html#cfn-devopsguru-resourcecollection-resourcecollectionfilter)
    #[formwork(name = "ResourceCollectionFilter", required)]
    pub resource_collection_filter: Prop<ResourceCollectionFilter>,
}

/// An object within `AWS::DevOpsGuru::ResourceCollection`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudFormationCollectionFilter {
    /// `StackNames`: a list, 1 to 1000 items; each text, 1 to 128 characters, matching `^[a-zA-Z*]+[a-zA-Z0-9-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsguru-resourcecollection-cloudformationcollectionfilter.html#cfn-devopsguru-resourcecollection-cloudformationcollectionfilter-stacknames)
    #[formwork(
        name = "StackNames", min_items = 1, max_items = 1000,
        items(min_length = 1, max_length = 128, pattern = "^[a-zA-Z*]+[a-zA-Z0-9-]*$"),
    )]
    pub stack_names: Prop<Vec<String>>,
}

/// An object within `AWS::DevOpsGuru::ResourceCollection`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceCollectionFilter {
    /// `CloudFormation`: `CloudFormationCollectionFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsguru-resourcecollection-resourcecollectionfilter.html#cfn-devopsguru-resourcecollection-resourcecollectionfilter-cloudformation)
    #[formwork(name = "CloudFormation")]
    pub cloud_formation: Prop<CloudFormationCollectionFilter>,
    /// `Tags`: a list; each `TagCollection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsguru-resourcecollection-resourcecollectionfilter.html#cfn-devopsguru-resourcecollection-resourcecollectionfilter-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<TagCollection>>,
}

/// An object within `AWS::DevOpsGuru::ResourceCollection`.
#[derive(Property)]
#[non_exhaustive]
pub struct TagCollection {
    /// `AppBoundaryKey`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsguru-resourcecollection-tagcollection.html#cfn-devopsguru-resourcecollection-tagcollection-appboundarykey)
    #[formwork(name = "AppBoundaryKey", min_length = 1, max_length = 128)]
    pub app_boundary_key: Prop<String>,
    /// `TagValues`: a list, 1 to 1000 items; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsguru-resourcecollection-tagcollection.html#cfn-devopsguru-resourcecollection-tagcollection-tagvalues)
    #[formwork(
        name = "TagValues", min_items = 1, max_items = 1000,
        items(min_length = 1, max_length = 256),
    )]
    pub tag_values: Prop<Vec<String>>,
}
