// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ManagedBlockchain::Accessor` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::ManagedBlockchain::Accessor`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-managedblockchain-accessor.html>
#[deprecated = "AWS has announced the end of this service (2027-09-29)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::ManagedBlockchain::Accessor", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    billing_token: String = "BillingToken",
    creation_date: String = "CreationDate",
    id: kinds::OtherId = "Id",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Id"), create_only("AccessorType", "NetworkType"),
    write_only("Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
        "us-west-1", "us-west-2",
    ),
    read_permissions("managedblockchain:GetAccessor"),
)]
#[non_exhaustive]
pub struct Accessor {
    /// `AccessorType`, required: `AccessorType`. Variants: `BillingToken`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-managedblockchain-accessor.html#cfn-managedblockchain-accessor-accessortype)
    #[formwork(name = "AccessorType", required)]
    pub accessor_type: Prop<AccessorType>,
    /// `NetworkType`: `NetworkAccessorType`. Variants: `EthereumGoerli`, `EthereumMainnet`, `EthereumMainnetAndGoerli`, `PolygonMainnet`, `PolygonMumbai`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-managedblockchain-accessor.html#cfn-managedblockchain-accessor-networktype)
    #[formwork(name = "NetworkType")]
    pub network_type: Prop<NetworkAccessorType>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-managedblockchain-accessor.html#cfn-managedblockchain-accessor-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::ManagedBlockchain::Accessor`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AccessorType {
    /// `BILLING_TOKEN`
    #[formwork(name = "BILLING_TOKEN")]
    BillingToken,
}

/// The listed values of some text within `AWS::ManagedBlockchain::Accessor`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NetworkAccessorType {
    /// `ETHEREUM_GOERLI`
    #[formwork(name = "ETHEREUM_GOERLI")]
    EthereumGoerli,
    /// `ETHEREUM_MAINNET`
    #[formwork(name = "ETHEREUM_MAINNET")]
    EthereumMainnet,
    /// `ETHEREUM_MAINNET_AND_GOERLI`
    #[formwork(name = "ETHEREUM_MAINNET_AND_GOERLI")]
    EthereumMainnetAndGoerli,
    /// `POLYGON_MAINNET`
    #[formwork(name = "POLYGON_MAINNET")]
    PolygonMainnet,
    /// `POLYGON_MUMBAI`
    #[formwork(name = "POLYGON_MUMBAI")]
    PolygonMumbai,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 127 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 127)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 255 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 255)]
    pub value: Prop<String>,
}
