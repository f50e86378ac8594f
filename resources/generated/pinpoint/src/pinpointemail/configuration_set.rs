// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::PinpointEmail::ConfigurationSet` and its property types.

use formwork::{Prop, Property, Resource};

/// `AWS::PinpointEmail::ConfigurationSet`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpointemail-configurationset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::PinpointEmail::ConfigurationSet")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    tags = "Tags", identifier("Id"), physical_name("Name"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
)]
#[non_exhaustive]
pub struct ConfigurationSet {
    /// `DeliveryOptions`: `DeliveryOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpointemail-configurationset.html#cfn-pinpointemail-configurationset-deliveryoptions)
    #[formwork(name = "DeliveryOptions")]
    pub delivery_options: Prop<DeliveryOptions>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpointemail-configurationset.html#cfn-pinpointemail-configurationset-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `ReputationOptions`: `ReputationOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpointemail-configurationset.html#cfn-pinpointemail-configurationset-reputationoptions)
    #[formwork(name = "ReputationOptions")]
    pub reputation_options: Prop<ReputationOptions>,
    /// `SendingOptions`: `SendingOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpointemail-configurationset.html#cfn-pinpointemail-configurationset-sendingoptions)
    #[formwork(name = "SendingOptions")]
    pub sending_options: Prop<SendingOptions>,
    /// `Tags`: a list; each `Tags`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpointemail-configurationset.html#cfn-pinpointemail-configurationset-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tags>>,
    /// `TrackingOptions`: `TrackingOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpointemail-configurationset.html#cfn-pinpointemail-configurationset-trackingoptions)
    #[formwork(name = "TrackingOptions")]
    pub tracking_options: Prop<TrackingOptions>,
}

/// An object within `AWS::PinpointEmail::ConfigurationSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeliveryOptions {
    /// `SendingPoolName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpointemail-configurationset-deliveryoptions.html#cfn-pinpointemail-configurationset-deliveryoptions-sendingpoolname)
    #[formwork(name = "SendingPoolName")]
    pub sending_pool_name: Prop<String>,
}

/// An object within `AWS::PinpointEmail::ConfigurationSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReputationOptions {
    /// `ReputationMetricsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpointemail-configurationset-reputationoptions.html#cfn-pinpointemail-configurationset-reputationoptions-reputationmetricsenabled)
    #[formwork(name = "ReputationMetricsEnabled")]
    pub reputation_metrics_enabled: Prop<bool>,
}

/// An object within `AWS::PinpointEmail::ConfigurationSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct SendingOptions {
    /// `SendingEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpointemail-configurationset-sendingoptions.html#cfn-pinpointemail-configurationset-sendingoptions-sendingenabled)
    #[formwork(name = "SendingEnabled")]
    pub sending_enabled: Prop<bool>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tags {
    /// `Key`: text.
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `Value`: text.
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// An object within `AWS::PinpointEmail::ConfigurationSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrackingOptions {
    /// `CustomRedirectDomain`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpointemail-configurationset-trackingoptions.html#cfn-pinpointemail-configurationset-trackingoptions-customredirectdomain)
    #[formwork(name = "CustomRedirectDomain")]
    pub custom_redirect_domain: Prop<String>,
}
