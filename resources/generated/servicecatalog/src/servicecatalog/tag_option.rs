// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ServiceCatalog::TagOption` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::ServiceCatalog::TagOption`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-tagoption.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ServiceCatalog::TagOption", reference = kinds::ServiceCatalogTagOptionId)]
#[formwork(attributes(
    id: kinds::ServiceCatalogTagOptionId = "Id",
))]
#[formwork(stands_for(
    kinds::ServiceCatalogTagOptionId = Ref,
    accepts::ServiceCatalogTagOptionId = Ref,
))]
#[formwork(
    identifier("Id"), create_only("Key", "Value"),
    absent_from("ap-east-2", "ap-southeast-5", "ap-southeast-7", "mx-central-1"),
    read_permissions("servicecatalog:DescribeTagOption"),
)]
#[non_exhaustive]
pub struct TagOption {
    /// `Active`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-tagoption.html#cfn-servicecatalog-tagoption-active)
    #[formwork(name = "Active")]
    pub active: Prop<bool>,
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-tagoption.html#cfn-servicecatalog-tagoption-key)
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-tagoption.html#cfn-servicecatalog-tagoption-value)
    #[formwork(
        name = "Value", required, min_length = 1, max_length = 256,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub value: Prop<String>,
}
