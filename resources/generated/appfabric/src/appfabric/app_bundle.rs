// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppFabric::AppBundle` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::app_authorization::Tag;
pub use super::app_authorization::TagBuilder;

/// `AWS::AppFabric::AppBundle`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity. A replacement deletes the old resource
/// first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appfabric-appbundle.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppFabric::AppBundle", reference = kinds::AppFabricAppBundleArn)]
#[formwork(attributes(
    arn: kinds::AppFabricAppBundleArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::AppFabricAppBundleArn = Ref,
    accepts::AppFabricAppBundleArn = Ref,
))]
#[formwork(
    stateful, delete_then_create, tags = "Tags", identifier("Arn"),
    create_only("CustomerManagedKeyIdentifier"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("appfabric:GetAppBundle", "appfabric:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AppBundle {
    /// `CustomerManagedKeyIdentifier`: text, 1 to 1011 characters, matching `arn:.+$|^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appfabric-appbundle.html#cfn-appfabric-appbundle-customermanagedkeyidentifier)
    #[formwork(
        name = "CustomerManagedKeyIdentifier", min_length = 1, max_length = 1011,
        pattern = "arn:.+$|^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}",
    )]
    pub customer_managed_key_identifier: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appfabric-appbundle.html#cfn-appfabric-appbundle-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}
