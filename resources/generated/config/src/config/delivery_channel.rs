// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Config::DeliveryChannel` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::Config::DeliveryChannel`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-deliverychannel.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Config::DeliveryChannel", reference = kinds::OtherId)]
#[formwork(attributes(
    name: kinds::OtherId = Ref,
))]
#[formwork(
    identifier("Name"), physical_name("Name"), create_only("Name"),
    read_permissions("config:DescribeDeliveryChannels"),
)]
#[non_exhaustive]
pub struct DeliveryChannel {
    /// `ConfigSnapshotDeliveryProperties`: `ConfigSnapshotDeliveryProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-deliverychannel.html#cfn-config-deliverychannel-configsnapshotdeliveryproperties)
    #[formwork(name = "ConfigSnapshotDeliveryProperties")]
    pub config_snapshot_delivery_properties: Prop<ConfigSnapshotDeliveryProperties>,
    /// `Name`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-deliverychannel.html#cfn-config-deliverychannel-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `S3BucketName`, required: `BucketName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-deliverychannel.html#cfn-config-deliverychannel-s3bucketname)
    #[formwork(name = "S3BucketName", required)]
    pub s3_bucket_name: Prop<accepts::BucketName>,
    /// `S3KeyPrefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-deliverychannel.html#cfn-config-deliverychannel-s3keyprefix)
    #[formwork(name = "S3KeyPrefix")]
    pub s3_key_prefix: Prop<String>,
    /// `S3KmsKeyArn`: `KeyArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-deliverychannel.html#cfn-config-deliverychannel-s3kmskeyarn)
    #[formwork(name = "S3KmsKeyArn")]
    pub s3_kms_key_arn: Prop<accepts::KeyArn>,
    /// `SnsTopicARN`: `TopicArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-deliverychannel.html#cfn-config-deliverychannel-snstopicarn)
    #[formwork(name = "SnsTopicARN")]
    pub sns_topic_arn: Prop<accepts::TopicArn>,
}

/// An object within `AWS::Config::DeliveryChannel`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfigSnapshotDeliveryProperties {
    /// `DeliveryFrequency`: `DeliveryFrequency`. Variants: `OneHour`, `ThreeHours`, `SixHours`, `TwelveHours`, `TwentyFourHours`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-deliverychannel-configsnapshotdeliveryproperties.html#cfn-config-deliverychannel-configsnapshotdeliveryproperties-deliveryfrequency)
    #[formwork(name = "DeliveryFrequency")]
    pub delivery_frequency: Prop<DeliveryFrequency>,
}

/// The listed values of some text within `AWS::Config::DeliveryChannel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeliveryFrequency {
    /// `One_Hour`
    #[formwork(name = "One_Hour")]
    OneHour,
    /// `Three_Hours`
    #[formwork(name = "Three_Hours")]
    ThreeHours,
    /// `Six_Hours`
    #[formwork(name = "Six_Hours")]
    SixHours,
    /// `Twelve_Hours`
    #[formwork(name = "Twelve_Hours")]
    TwelveHours,
    /// `TwentyFour_Hours`
    #[formwork(name = "TwentyFour_Hours")]
    TwentyFourHours,
}
