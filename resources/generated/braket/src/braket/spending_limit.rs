// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Braket::SpendingLimit` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Braket::SpendingLimit`.
///
/// `Ref` gives its `SpendingLimitArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-braket-spendinglimit.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Braket::SpendingLimit", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    queued_spend: String = "QueuedSpend",
    spending_limit_arn: kinds::OtherArn = "SpendingLimitArn",
    total_spend: String = "TotalSpend",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("SpendingLimitArn"), create_only("DeviceArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("braket:SearchSpendingLimits", "braket:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct SpendingLimit {
    /// `DeviceArn`, required: an ARN, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-braket-spendinglimit.html#cfn-braket-spendinglimit-devicearn)
    #[formwork(name = "DeviceArn", required, min_length = 1, max_length = 256)]
    pub device_arn: Prop<AnyArn>,
    /// `SpendingLimit`, required: text, at least 1 character, matching `^\d+(\.\d{1,2})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-braket-spendinglimit.html#cfn-braket-spendinglimit-spendinglimit)
    #[formwork(name = "SpendingLimit", required, min_length = 1, pattern = r"^\d+(\.\d{1,2})?$")]
    pub spending_limit: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-braket-spendinglimit.html#cfn-braket-spendinglimit-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TimePeriod`: `TimePeriod`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-braket-spendinglimit.html#cfn-braket-spendinglimit-timeperiod)
    #[formwork(name = "TimePeriod")]
    pub time_period: Prop<TimePeriod>,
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

/// An object within `AWS::Braket::SpendingLimit`.
#[derive(Property)]
#[non_exhaustive]
pub struct TimePeriod {
    /// `EndAt`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-braket-spendinglimit-timeperiod.html#cfn-braket-spendinglimit-timeperiod-endat)
    #[formwork(name = "EndAt", required)]
    pub end_at: Prop<String>,
    /// `StartAt`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-braket-spendinglimit-timeperiod.html#cfn-braket-spendinglimit-timeperiod-startat)
    #[formwork(name = "StartAt", required)]
    pub start_at: Prop<String>,
}
