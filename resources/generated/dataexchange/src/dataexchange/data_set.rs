// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataExchange::DataSet` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::DataExchange::DataSet`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dataexchange-dataset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataExchange::DataSet", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    id: kinds::DataExchangeDataSetId = "Id",
    origin: String = "Origin",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DataExchangeDataSetId = "Id",
    accepts::DataExchangeDataSetId = "Id",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), create_only("AssetType"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("dataexchange:GetDataSet", "dataexchange:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct DataSet {
    /// `AssetType`, required: `AssetType`. Variants: `S3Snapshot`, `RedshiftDataShare`, `ApiGatewayApi`, `S3DataAccess`, `LakeFormationDataPermission`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dataexchange-dataset.html#cfn-dataexchange-dataset-assettype)
    #[formwork(name = "AssetType", required)]
    pub asset_type: Prop<AssetType>,
    /// `Description`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dataexchange-dataset.html#cfn-dataexchange-dataset-description)
    #[formwork(name = "Description", required)]
    pub description: Prop<String>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dataexchange-dataset.html#cfn-dataexchange-dataset-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dataexchange-dataset.html#cfn-dataexchange-dataset-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::DataExchange::DataSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AssetType {
    /// `S3_SNAPSHOT`
    #[formwork(name = "S3_SNAPSHOT")]
    S3Snapshot,
    /// `REDSHIFT_DATA_SHARE`
    #[formwork(name = "REDSHIFT_DATA_SHARE")]
    RedshiftDataShare,
    /// `API_GATEWAY_API`
    #[formwork(name = "API_GATEWAY_API")]
    ApiGatewayApi,
    /// `S3_DATA_ACCESS`
    #[formwork(name = "S3_DATA_ACCESS")]
    S3DataAccess,
    /// `LAKE_FORMATION_DATA_PERMISSION`
    #[formwork(name = "LAKE_FORMATION_DATA_PERMISSION")]
    LakeFormationDataPermission,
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
