// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Location::GeofenceCollection` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::api_key::Tag;
pub use super::api_key::TagBuilder;

/// `AWS::Location::GeofenceCollection`.
///
/// `Ref` gives its `CollectionName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-geofencecollection.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Location::GeofenceCollection", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    collection_arn: kinds::OtherArn = "CollectionArn",
    collection_name: kinds::OtherId = Ref,
    create_time: String = "CreateTime",
    update_time: String = "UpdateTime",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("CollectionName"), physical_name("CollectionName"),
    create_only("CollectionName", "KmsKeyId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("geo:DescribeGeofenceCollection", "kms:DescribeKey"),
)]
#[non_exhaustive]
pub struct GeofenceCollection {
    /// `CollectionName`, required: text, 1 to 100 characters, matching `^[-._\w]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-geofencecollection.html#cfn-location-geofencecollection-collectionname)
    #[formwork(
        name = "CollectionName", required, min_length = 1, max_length = 100,
        pattern = r"^[-._\w]+$",
    )]
    pub collection_name: Prop<String>,
    /// `Description`: text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-geofencecollection.html#cfn-location-geofencecollection-description)
    #[formwork(name = "Description", max_length = 1000)]
    pub description: Prop<String>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName` or `LocationApiKeyName` or `LocationApiKeyArn`, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-geofencecollection.html#cfn-location-geofencecollection-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 2048)]
    pub kms_key_id: Prop<accepts::KeyIdOrArnOrSimilar>,
    /// `PricingPlan`: `PricingPlan`. Variants: `RequestBasedUsage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-geofencecollection.html#cfn-location-geofencecollection-pricingplan)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "PricingPlan")]
    pub pricing_plan: Prop<PricingPlan>,
    /// `PricingPlanDataSource`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-geofencecollection.html#cfn-location-geofencecollection-pricingplandatasource)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "PricingPlanDataSource")]
    pub pricing_plan_data_source: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-geofencecollection.html#cfn-location-geofencecollection-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Location::GeofenceCollection` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum PricingPlan {
    /// `RequestBasedUsage`
    #[formwork(name = "RequestBasedUsage")]
    RequestBasedUsage,
}
