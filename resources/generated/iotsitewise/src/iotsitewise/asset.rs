// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTSiteWise::Asset` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::IoTSiteWise::Asset`.
///
/// `Ref` gives its `AssetId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-asset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTSiteWise::Asset", reference = kinds::IotSiteWiseAssetId)]
#[formwork(attributes(
    asset_arn: kinds::OtherArn = "AssetArn",
    asset_id: kinds::IotSiteWiseAssetId = "AssetId",
))]
#[formwork(stands_for(
    AnyArn = "AssetArn",
    kinds::IotSiteWiseAssetId = Ref,
    accepts::IotSiteWiseAssetId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("AssetId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-west-1",
    ),
    read_permissions(
        "iotsitewise:DescribeAsset", "iotsitewise:DescribeAssetModel", "iotsitewise:ListAssociatedAssets",
        "iotsitewise:ListAssetModelProperties", "iotsitewise:ListAssetModelCompositeModels",
        "iotsitewise:ListAssetProperties", "iotsitewise:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Asset {
    /// `AssetDescription`: text, 1 to 2048 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-asset.html#cfn-iotsitewise-asset-assetdescription)
    #[formwork(
        name = "AssetDescription", min_length = 1, max_length = 2048,
        pattern = r"^[^\u0000-\u001F\u007F]+$",
    )]
    pub asset_description: Prop<String>,
    /// `AssetExternalId`: text, 2 to 128 characters, matching `[a-zA-Z0-9_][a-zA-Z_\-0-9.:]*[a-zA-Z0-9_]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-asset.html#cfn-iotsitewise-asset-assetexternalid)
    #[formwork(
        name = "AssetExternalId", min_length = 2, max_length = 128,
        pattern = r"[a-zA-Z0-9_][a-zA-Z_\-0-9.:]*[a-zA-Z0-9_]+",
    )]
    pub asset_external_id: Prop<String>,
    /// `AssetHierarchies`: a list; each `AssetHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-asset.html#cfn-iotsitewise-asset-assethierarchies)
    #[formwork(name = "AssetHierarchies")]
    pub asset_hierarchies: Prop<Vec<AssetHierarchy>>,
    /// `AssetModelId`, required: `IotSiteWiseAssetModelId`, 13 to 139 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-asset.html#cfn-iotsitewise-asset-assetmodelid)
    #[formwork(
        name = "AssetModelId", required, min_length = 13, max_length = 139,
        pattern = r"^(?!00000000-0000-0000-0000-000000000000)[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$|^externalId:[a-zA-Z0-9_][a-zA-Z_\-0-9.:]*[a-zA-Z0-9_]+$",
    )]
    pub asset_model_id: Prop<accepts::IotSiteWiseAssetModelId>,
    /// `AssetName`, required: text, 1 to 256 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-asset.html#cfn-iotsitewise-asset-assetname)
    #[formwork(
        name = "AssetName", required, min_length = 1, max_length = 256,
        pattern = r"^[^\u0000-\u001F\u007F]+$",
    )]
    pub asset_name: Prop<String>,
    /// `AssetProperties`: a list; each `AssetProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-asset.html#cfn-iotsitewise-asset-assetproperties)
    #[formwork(name = "AssetProperties")]
    pub asset_properties: Prop<Vec<AssetProperty>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-asset.html#cfn-iotsitewise-asset-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::IoTSiteWise::Asset`.
#[derive(Property)]
#[non_exhaustive]
pub struct AssetHierarchy {
    /// `ChildAssetId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-asset-assethierarchy.html#cfn-iotsitewise-asset-assethierarchy-childassetid)
    #[formwork(name = "ChildAssetId", required)]
    pub child_asset_id: Prop<String>,
    /// `ExternalId`: text, 2 to 128 characters, matching `[a-zA-Z0-9_][a-zA-Z_\-0-9.:]*[a-zA-Z0-9_]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-asset-assethierarchy.html#cfn-iotsitewise-asset-assethierarchy-externalid)
    #[formwork(
        name = "ExternalId", min_length = 2, max_length = 128,
        pattern = r"[a-zA-Z0-9_][a-zA-Z_\-0-9.:]*[a-zA-Z0-9_]+",
    )]
    pub external_id: Prop<String>,
    /// `LogicalId`: text, 1 to 256 characters, matching `[^\u0000-\u001F\u007F]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-asset-assethierarchy.html#cfn-iotsitewise-asset-assethierarchy-logicalid)
    #[formwork(name = "LogicalId", min_length = 1, max_length = 256, pattern = r"[^\u0000-\u001F\u007F]+")]
    pub logical_id: Prop<String>,
}

/// An object within `AWS::IoTSiteWise::Asset`.
#[derive(Property)]
#[non_exhaustive]
pub struct AssetProperty {
    /// `Alias`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-asset-assetproperty.html#cfn-iotsitewise-asset-assetproperty-alias)
    #[formwork(name = "Alias")]
    pub alias: Prop<String>,
    /// `ExternalId`: text, 2 to 128 characters, matching `[a-zA-Z0-9_][a-zA-Z_\-0-9.:]*[a-zA-Z0-9_]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-asset-assetproperty.html#cfn-iotsitewise-asset-assetproperty-externalid)
    #[formwork(
        name = "ExternalId", min_length = 2, max_length = 128,
        pattern = r"[a-zA-Z0-9_][a-zA-Z_\-0-9.:]*[a-zA-Z0-9_]+",
    )]
    pub external_id: Prop<String>,
    /// `LogicalId`: text, 1 to 256 characters, matching `[^\u0000-\u001F\u007F]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-asset-assetproperty.html#cfn-iotsitewise-asset-assetproperty-logicalid)
    #[formwork(name = "LogicalId", min_length = 1, max_length = 256, pattern = r"[^\u0000-\u001F\u007F]+")]
    pub logical_id: Prop<String>,
    /// `NotificationState`: `NotificationState`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-asset-assetproperty.html#cfn-iotsitewise-asset-assetproperty-notificationstate)
    #[formwork(name = "NotificationState")]
    pub notification_state: Prop<NotificationState>,
    /// `Unit`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-asset-assetproperty.html#cfn-iotsitewise-asset-assetproperty-unit)
    #[formwork(name = "Unit")]
    pub unit: Prop<String>,
}

/// The listed values of some text within `AWS::IoTSiteWise::Asset`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NotificationState {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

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
