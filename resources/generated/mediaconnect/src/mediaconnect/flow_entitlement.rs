// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaConnect::FlowEntitlement` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::flow::Algorithm;
pub use super::destination_endpoint::Tag;
pub use super::destination_endpoint::TagBuilder;

/// `AWS::MediaConnect::FlowEntitlement`.
///
/// `Ref` gives its `EntitlementArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowentitlement.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::MediaConnect::FlowEntitlement",
    reference = kinds::MediaConnectFlowEntitlementArn,
)]
#[formwork(attributes(
    entitlement_arn: kinds::MediaConnectFlowEntitlementArn = "EntitlementArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::MediaConnectFlowEntitlementArn = Ref,
    accepts::MediaConnectFlowEntitlementArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("EntitlementArn"),
    create_only("DataTransferSubscriberFeePercent", "FlowArn", "Name"),
    absent_from(
        "ap-east-2", "ap-southeast-3", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "mediaconnect:DescribeFlow", "mediaconnect:ListFlows", "mediaconnect:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct FlowEntitlement {
    /// `DataTransferSubscriberFeePercent`: an integer. Default: `0`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowentitlement.html#cfn-mediaconnect-flowentitlement-datatransfersubscriberfeepercent)
    #[formwork(name = "DataTransferSubscriberFeePercent")]
    pub data_transfer_subscriber_fee_percent: Prop<i64>,
    /// `Description`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowentitlement.html#cfn-mediaconnect-flowentitlement-description)
    #[formwork(name = "Description", required)]
    pub description: Prop<String>,
    /// `Encryption`: `Encryption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowentitlement.html#cfn-mediaconnect-flowentitlement-encryption)
    #[formwork(name = "Encryption")]
    pub encryption: Prop<Encryption>,
    /// `EntitlementStatus`: `EntitlementStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowentitlement.html#cfn-mediaconnect-flowentitlement-entitlementstatus)
    #[formwork(name = "EntitlementStatus")]
    pub entitlement_status: Prop<EntitlementStatus>,
    /// `FlowArn`, required: `MediaConnectFlowArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowentitlement.html#cfn-mediaconnect-flowentitlement-flowarn)
    #[formwork(name = "FlowArn", required)]
    pub flow_arn: Prop<accepts::MediaConnectFlowArn>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowentitlement.html#cfn-mediaconnect-flowentitlement-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Subscribers`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowentitlement.html#cfn-mediaconnect-flowentitlement-subscribers)
    #[formwork(name = "Subscribers", required)]
    pub subscribers: Prop<Vec<String>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowentitlement.html#cfn-mediaconnect-flowentitlement-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::MediaConnect::FlowEntitlement`.
#[derive(Property)]
#[non_exhaustive]
pub struct Encryption {
    /// `Algorithm`, required: `Algorithm`. Variants: `Aes128`, `Aes192`, `Aes256`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowentitlement-encryption.html#cfn-mediaconnect-flowentitlement-encryption-algorithm)
    #[formwork(name = "Algorithm", required)]
    pub algorithm: Prop<Algorithm>,
    /// `ConstantInitializationVector`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowentitlement-encryption.html#cfn-mediaconnect-flowentitlement-encryption-constantinitializationvector)
    #[formwork(name = "ConstantInitializationVector")]
    pub constant_initialization_vector: Prop<String>,
    /// `DeviceId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowentitlement-encryption.html#cfn-mediaconnect-flowentitlement-encryption-deviceid)
    #[formwork(name = "DeviceId")]
    pub device_id: Prop<String>,
    /// `KeyType`: `KeyType`. Variants: `Speke`, `StaticKey`. Default: `static-key`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowentitlement-encryption.html#cfn-mediaconnect-flowentitlement-encryption-keytype)
    #[formwork(name = "KeyType")]
    pub key_type: Prop<KeyType>,
    /// `Region`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowentitlement-encryption.html#cfn-mediaconnect-flowentitlement-encryption-region)
    #[formwork(name = "Region")]
    pub region: Prop<String>,
    /// `ResourceId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowentitlement-encryption.html#cfn-mediaconnect-flowentitlement-encryption-resourceid)
    #[formwork(name = "ResourceId")]
    pub resource_id: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, matching `^arn:(aws[a-zA-Z-]*):iam::[0-9]{12}:role/[a-zA-Z0-9_+=,.@-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowentitlement-encryption.html#cfn-mediaconnect-flowentitlement-encryption-rolearn)
    #[formwork(
        name = "RoleArn", required,
        pattern = "^arn:(aws[a-zA-Z-]*):iam::[0-9]{12}:role/[a-zA-Z0-9_+=,.@-]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `SecretArn`: `SecretArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowentitlement-encryption.html#cfn-mediaconnect-flowentitlement-encryption-secretarn)
    #[formwork(
        name = "SecretArn",
        pattern = "^arn:(aws[a-zA-Z-]*):secretsmanager:[a-z0-9-]+:[0-9]{12}:secret:[a-zA-Z0-9/_+=.@-]+$",
    )]
    pub secret_arn: Prop<accepts::SecretArn>,
    /// `Url`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowentitlement-encryption.html#cfn-mediaconnect-flowentitlement-encryption-url)
    #[formwork(name = "Url")]
    pub url: Prop<String>,
}

/// The listed values of some text within `AWS::MediaConnect::FlowEntitlement`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EntitlementStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::MediaConnect::FlowEntitlement`.
#[derive(Enum)]
#[non_exhaustive]
pub enum KeyType {
    /// `speke`
    #[formwork(name = "speke")]
    Speke,
    /// `static-key`
    #[formwork(name = "static-key")]
    StaticKey,
}
