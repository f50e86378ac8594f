// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RTBFabric::InboundExternalLink` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::RTBFabric::InboundExternalLink`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-inboundexternallink.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RTBFabric::InboundExternalLink", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_timestamp: String = "CreatedTimestamp",
    domain_name: String = "DomainName",
    link_id: kinds::RtbFabricInboundExternalLinkId = "LinkId",
    link_status: String = "LinkStatus",
    updated_timestamp: String = "UpdatedTimestamp",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::RtbFabricInboundExternalLinkId = "LinkId",
    accepts::RtbFabricInboundExternalLinkIdOrSimilar = "LinkId",
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    maybe_create_only("GatewayId", "LinkAttributes", "LinkLogSettings"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("rtbfabric:GetInboundExternalLink", "rtbfabric:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct InboundExternalLink {
    /// `GatewayId`, required: `RtbFabricRequesterGatewayId` or `RtbFabricResponderGatewayId`, matching `^rtb-gw-[a-z0-9-]{1,25}$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-inboundexternallink.html#cfn-rtbfabric-inboundexternallink-gatewayid)
    #[formwork(name = "GatewayId", required, pattern = "^rtb-gw-[a-z0-9-]{1,25}$")]
    pub gateway_id: Prop<accepts::RtbFabricRequesterGatewayIdOrSimilar>,
    /// `LinkAttributes`: `LinkAttributes`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-inboundexternallink.html#cfn-rtbfabric-inboundexternallink-linkattributes)
    #[formwork(name = "LinkAttributes")]
    pub link_attributes: Prop<LinkAttributes>,
    /// `LinkLogSettings`, required: `LinkLogSettings`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-inboundexternallink.html#cfn-rtbfabric-inboundexternallink-linklogsettings)
    #[formwork(name = "LinkLogSettings", required)]
    pub link_log_settings: Prop<LinkLogSettings>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-inboundexternallink.html#cfn-rtbfabric-inboundexternallink-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::RTBFabric::InboundExternalLink` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Action {
    /// `NO_BID`
    #[formwork(name = "NO_BID")]
    NoBid,
    /// `PASSTHROUGH`
    #[formwork(name = "PASSTHROUGH")]
    Passthrough,
}

/// An object within `AWS::RTBFabric::InboundExternalLink` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ApplicationLogs {
    /// `LinkApplicationLogSampling`, required: `LinkApplicationLogSampling`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-inboundexternallink-applicationlogs.html#cfn-rtbfabric-inboundexternallink-applicationlogs-linkapplicationlogsampling)
    #[formwork(name = "LinkApplicationLogSampling", required)]
    pub link_application_log_sampling: Prop<LinkApplicationLogSampling>,
}

/// An object within `AWS::RTBFabric::InboundExternalLink` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LinkApplicationLogSampling {
    /// `ErrorLog`, required: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-inboundexternallink-linkapplicationlogsampling.html#cfn-rtbfabric-inboundexternallink-linkapplicationlogsampling-errorlog)
    #[formwork(name = "ErrorLog", required, min = 0, max = 100)]
    pub error_log: Prop<f64>,
    /// `FilterLog`, required: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-inboundexternallink-linkapplicationlogsampling.html#cfn-rtbfabric-inboundexternallink-linkapplicationlogsampling-filterlog)
    #[formwork(name = "FilterLog", required, min = 0, max = 100)]
    pub filter_log: Prop<f64>,
}

/// An object within `AWS::RTBFabric::InboundExternalLink` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LinkAttributes {
    /// `CustomerProvidedId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-inboundexternallink-linkattributes.html#cfn-rtbfabric-inboundexternallink-linkattributes-customerprovidedid)
    #[formwork(name = "CustomerProvidedId")]
    pub customer_provided_id: Prop<String>,
    /// `ResponderErrorMasking`: a list, 1 to 200 items; each `ResponderErrorMaskingForHttpCode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-inboundexternallink-linkattributes.html#cfn-rtbfabric-inboundexternallink-linkattributes-respondererrormasking)
    #[formwork(name = "ResponderErrorMasking", min_items = 1, max_items = 200)]
    pub responder_error_masking: Prop<Vec<ResponderErrorMaskingForHttpCode>>,
}

/// An object within `AWS::RTBFabric::InboundExternalLink` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LinkLogSettings {
    /// `ApplicationLogs`, required: `ApplicationLogs`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-inboundexternallink-linklogsettings.html#cfn-rtbfabric-inboundexternallink-linklogsettings-applicationlogs)
    #[formwork(name = "ApplicationLogs", required)]
    pub application_logs: Prop<ApplicationLogs>,
}

/// An object within `AWS::RTBFabric::InboundExternalLink` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ResponderErrorMaskingForHttpCode {
    /// `Action`, required: `Action`. Variants: `NoBid`, `Passthrough`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-inboundexternallink-respondererrormaskingforhttpcode.html#cfn-rtbfabric-inboundexternallink-respondererrormaskingforhttpcode-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<Action>,
    /// `HttpCode`, required: text, 3 to 7 characters, matching `^DEFAULT|4XX|5XX|\d{3}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-inboundexternallink-respondererrormaskingforhttpcode.html#cfn-rtbfabric-inboundexternallink-respondererrormaskingforhttpcode-httpcode)
    #[formwork(
        name = "HttpCode", required, min_length = 3, max_length = 7,
        pattern = r"^DEFAULT|4XX|5XX|\d{3}$",
    )]
    pub http_code: Prop<String>,
    /// `LoggingTypes`, required: a list without repeats, 1 to 2 items; each `ResponderErrorMaskingLoggingType`. Variants: `None`, `Metric`, `Response`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-inboundexternallink-respondererrormaskingforhttpcode.html#cfn-rtbfabric-inboundexternallink-respondererrormaskingforhttpcode-loggingtypes)
    #[formwork(name = "LoggingTypes", required, min_items = 1, max_items = 2, unique_items)]
    pub logging_types: Prop<Vec<ResponderErrorMaskingLoggingType>>,
    /// `ResponseLoggingPercentage`: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-inboundexternallink-respondererrormaskingforhttpcode.html#cfn-rtbfabric-inboundexternallink-respondererrormaskingforhttpcode-responseloggingpercentage)
    #[formwork(name = "ResponseLoggingPercentage", min = 0, max = 100)]
    pub response_logging_percentage: Prop<f64>,
}

/// The listed values of some text within `AWS::RTBFabric::InboundExternalLink` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResponderErrorMaskingLoggingType {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `METRIC`
    #[formwork(name = "METRIC")]
    Metric,
    /// `RESPONSE`
    #[formwork(name = "RESPONSE")]
    Response,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(resourceArn|internalId|[a-zA-Z0-9+\-=._:/@]+)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^(resourceArn|internalId|[a-zA-Z0-9+\-=._:/@]+)$",
    )]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters.
    #[formwork(name = "Value", max_length = 256)]
    pub value: Prop<String>,
}
