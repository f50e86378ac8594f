// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaPackage::Asset` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::MediaPackage::Asset`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-asset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaPackage::Asset", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    id: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"), physical_name("Id"),
    create_only(
        "EgressEndpoints", "Id", "PackagingGroupId", "ResourceId", "SourceArn", "SourceRoleArn", "Tags",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "il-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("mediapackage-vod:DescribeAsset"),
)]
#[non_exhaustive]
pub struct Asset {
    /// `EgressEndpoints`: a list; each `EgressEndpoint`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-asset.html#cfn-mediapackage-asset-egressendpoints)
    #[formwork(name = "EgressEndpoints")]
    pub egress_endpoints: Prop<Vec<EgressEndpoint>>,
    /// `Id`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-asset.html#cfn-mediapackage-asset-id)
    #[formwork(name = "Id", required)]
    pub id: Prop<String>,
    /// `PackagingGroupId`, required: `MediaPackagePackagingGroupId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-asset.html#cfn-mediapackage-asset-packaginggroupid)
    #[formwork(name = "PackagingGroupId", required)]
    pub packaging_group_id: Prop<accepts::MediaPackagePackagingGroupId>,
    /// `ResourceId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-asset.html#cfn-mediapackage-asset-resourceid)
    #[formwork(name = "ResourceId")]
    pub resource_id: Prop<String>,
    /// `SourceArn`, required: an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-asset.html#cfn-mediapackage-asset-sourcearn)
    #[formwork(name = "SourceArn", required)]
    pub source_arn: Prop<AnyArn>,
    /// `SourceRoleArn`, required: `RoleArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-asset.html#cfn-mediapackage-asset-sourcerolearn)
    #[formwork(name = "SourceRoleArn", required)]
    pub source_role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list without repeats; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-asset.html#cfn-mediapackage-asset-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::MediaPackage::Asset`.
#[derive(Property)]
#[non_exhaustive]
pub struct EgressEndpoint {}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}
