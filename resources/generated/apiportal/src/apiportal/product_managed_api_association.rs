// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::APIPortal::ProductManagedApiAssociation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::APIPortal::ProductManagedApiAssociation`.
///
/// `Ref` gives its `ProductId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-productmanagedapiassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::APIPortal::ProductManagedApiAssociation")]
#[formwork(attributes(
    product_id: String = Ref,
))]
#[formwork(
    identifier("ProductId"), physical_name("ProductId"), create_only("ProductId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("apiportal:ListManagedApis"),
)]
#[non_exhaustive]
pub struct ProductManagedApiAssociation {
    /// `ManagedApiIds`, required: a list without repeats, at least 1 item; each `ApiPortalManagedApiId`, 10 to 30 characters, matching `^[a-z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-productmanagedapiassociation.html#cfn-apiportal-productmanagedapiassociation-managedapiids)
    #[formwork(
        name = "ManagedApiIds", required, min_items = 1, unique_items,
        items(min_length = 10, max_length = 30, pattern = "^[a-z0-9]+$"),
    )]
    pub managed_api_ids: Prop<Vec<accepts::ApiPortalManagedApiId>>,
    /// `ProductId`, required: `ApiPortalProductId`, 10 to 30 characters, matching `^[a-z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-productmanagedapiassociation.html#cfn-apiportal-productmanagedapiassociation-productid)
    #[formwork(name = "ProductId", required, min_length = 10, max_length = 30, pattern = "^[a-z0-9]+$")]
    pub product_id: Prop<accepts::ApiPortalProductId>,
}
