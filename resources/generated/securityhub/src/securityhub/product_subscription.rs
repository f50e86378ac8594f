// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityHub::ProductSubscription` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

/// `AWS::SecurityHub::ProductSubscription`.
///
/// `Ref` gives its `ProductSubscriptionArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-productsubscription.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecurityHub::ProductSubscription", reference = kinds::OtherArn)]
#[formwork(attributes(
    product_subscription_arn: kinds::OtherArn = "ProductSubscriptionArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("ProductSubscriptionArn"), create_only("ProductArn"),
    read_permissions("securityhub:ListEnabledProductsForImport"),
)]
#[non_exhaustive]
pub struct ProductSubscription {
    /// `ProductArn`, required: an ARN, matching `arn:aws\S*:securityhub:\S*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-productsubscription.html#cfn-securityhub-productsubscription-productarn)
    #[formwork(name = "ProductArn", required, pattern = r"arn:aws\S*:securityhub:\S*")]
    pub product_arn: Prop<AnyArn>,
}
