// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Personalize::Schema` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::dataset_group::Domain;
pub use super::dataset::Tag;
pub use super::dataset::TagBuilder;

/// `AWS::Personalize::Schema`.
///
/// `Ref` gives its `SchemaArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-schema.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Personalize::Schema", reference = kinds::PersonalizeSchemaArn)]
#[formwork(attributes(
    schema_arn: kinds::PersonalizeSchemaArn = "SchemaArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::PersonalizeSchemaArn = Ref,
    accepts::PersonalizeSchemaArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("SchemaArn"), create_only("Domain", "Name", "Schema", "Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("personalize:DescribeSchema", "personalize:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Schema {
    /// `Domain`: `Domain`. Variants: `Ecommerce`, `VideoOnDemand`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-schema.html#cfn-personalize-schema-domain)
    #[formwork(name = "Domain")]
    pub domain: Prop<Domain>,
    /// `Name`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9\-_]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-schema.html#cfn-personalize-schema-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 63,
        pattern = r"^[a-zA-Z0-9][a-zA-Z0-9\-_]*",
    )]
    pub name: Prop<String>,
    /// `Schema`, required: text, at most 10000 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-schema.html#cfn-personalize-schema-schema)
    #[formwork(name = "Schema", required, max_length = 10000)]
    pub schema: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-schema.html#cfn-personalize-schema-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}
