// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::LicenseManagerLinuxSubscriptions::SubscriptionProvider` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::LicenseManagerLinuxSubscriptions::SubscriptionProvider`.
///
/// `Ref` gives its `SubscriptionProviderArn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanagerlinuxsubscriptions-subscriptionprovider.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::LicenseManagerLinuxSubscriptions::SubscriptionProvider",
    reference = kinds::OtherArn,
)]
#[formwork(attributes(
    last_successful_data_retrieval_time: String = "LastSuccessfulDataRetrievalTime",
    subscription_provider_arn: kinds::OtherArn = "SubscriptionProviderArn",
    subscription_provider_status: String = "SubscriptionProviderStatus",
    subscription_provider_status_message: String = "SubscriptionProviderStatusMessage",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("SubscriptionProviderArn"),
    create_only("SecretArn", "SubscriptionProviderSource"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "license-manager-linux-subscriptions:GetRegisteredSubscriptionProvider",
        "license-manager-linux-subscriptions:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct SubscriptionProvider {
    /// `SecretArn`, required: `SecretArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanagerlinuxsubscriptions-subscriptionprovider.html#cfn-licensemanagerlinuxsubscriptions-subscriptionprovider-secretarn)
    #[formwork(
        name = "SecretArn", required,
        pattern = r"^arn:[a-z0-9-\.]{1,63}:secretsmanager:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:secret:[^/]{1,1023}$",
    )]
    pub secret_arn: Prop<accepts::SecretArn>,
    /// `SubscriptionProviderSource`, required: `SubscriptionProviderSource`. Variants: `RedHat`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanagerlinuxsubscriptions-subscriptionprovider.html#cfn-licensemanagerlinuxsubscriptions-subscriptionprovider-subscriptionprovidersource)
    #[formwork(name = "SubscriptionProviderSource", required)]
    pub subscription_provider_source: Prop<SubscriptionProviderSource>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanagerlinuxsubscriptions-subscriptionprovider.html#cfn-licensemanagerlinuxsubscriptions-subscriptionprovider-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::LicenseManagerLinuxSubscriptions::SubscriptionProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SubscriptionProviderSource {
    /// `RedHat`
    #[formwork(name = "RedHat")]
    RedHat,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
