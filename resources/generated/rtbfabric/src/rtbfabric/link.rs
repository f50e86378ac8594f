// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RTBFabric::Link` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

pub use super::inbound_external_link::Action;
pub use super::inbound_external_link::ApplicationLogs;
pub use super::inbound_external_link::ApplicationLogsBuilder;
pub use super::inbound_external_link::LinkApplicationLogSampling;
pub use super::inbound_external_link::LinkApplicationLogSamplingBuilder;
pub use super::inbound_external_link::LinkLogSettings;
pub use super::inbound_external_link::LinkLogSettingsBuilder;
pub use super::inbound_external_link::ResponderErrorMaskingForHttpCode;
pub use super::inbound_external_link::ResponderErrorMaskingForHttpCodeBuilder;
pub use super::inbound_external_link::ResponderErrorMaskingLoggingType;
pub use super::inbound_external_link::Tag;
pub use super::inbound_external_link::TagBuilder;

/// `AWS::RTBFabric::Link`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-link.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RTBFabric::Link", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_timestamp: String = "CreatedTimestamp",
    link_direction: String = "LinkDirection",
    link_id: kinds::RtbFabricLinkId = "LinkId",
    link_status: String = "LinkStatus",
    updated_timestamp: String = "UpdatedTimestamp",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::RtbFabricLinkId = "LinkId",
    accepts::RtbFabricInboundExternalLinkIdOrSimilar = "LinkId",
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    maybe_create_only("GatewayId", "HttpResponderAllowed", "LinkAttributes", "PeerGatewayId"),
    write_only("HttpResponderAllowed", "ModuleConfigurationList"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("rtbfabric:GetLink", "rtbfabric:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Link {
    /// `GatewayId`, required: `RtbFabricRequesterGatewayId` or `RtbFabricResponderGatewayId`, matching `^rtb-gw-[a-z0-9-]{1,25}$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-link.html#cfn-rtbfabric-link-gatewayid)
    #[formwork(name = "GatewayId", required, pattern = "^rtb-gw-[a-z0-9-]{1,25}$")]
    pub gateway_id: Prop<accepts::RtbFabricRequesterGatewayIdOrSimilar>,
    /// `HttpResponderAllowed`: a boolean. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-link.html#cfn-rtbfabric-link-httpresponderallowed)
    #[formwork(name = "HttpResponderAllowed")]
    pub http_responder_allowed: Prop<bool>,
    /// `LinkAttributes`: `LinkAttributesProperty`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-link.html#cfn-rtbfabric-link-linkattributes)
    #[formwork(name = "LinkAttributes")]
    pub link_attributes: Prop<LinkAttributesProperty>,
    /// `LinkLogSettings`, required: `LinkLogSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-link.html#cfn-rtbfabric-link-linklogsettings)
    #[formwork(name = "LinkLogSettings", required)]
    pub link_log_settings: Prop<LinkLogSettings>,
    /// `ModuleConfigurationList`: a list; each `ModuleConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-link.html#cfn-rtbfabric-link-moduleconfigurationlist)
    #[formwork(name = "ModuleConfigurationList")]
    pub module_configuration_list: Prop<Vec<ModuleConfiguration>>,
    /// `PeerGatewayId`, required: `RtbFabricRequesterGatewayId` or `RtbFabricResponderGatewayId`, matching `^rtb-gw-[a-z0-9-]{1,25}$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-link.html#cfn-rtbfabric-link-peergatewayid)
    #[formwork(name = "PeerGatewayId", required, pattern = "^rtb-gw-[a-z0-9-]{1,25}$")]
    pub peer_gateway_id: Prop<accepts::RtbFabricRequesterGatewayIdOrSimilar>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-link.html#cfn-rtbfabric-link-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::RTBFabric::Link`.
#[derive(Property)]
#[non_exhaustive]
pub struct Filter {
    /// `Criteria`, required: a list; each `FilterCriterion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-link-filter.html#cfn-rtbfabric-link-filter-criteria)
    #[formwork(name = "Criteria", required)]
    pub criteria: Prop<Vec<FilterCriterion>>,
}

/// An object within `AWS::RTBFabric::Link`.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterCriterion {
    /// `Path`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-link-filtercriterion.html#cfn-rtbfabric-link-filtercriterion-path)
    #[formwork(name = "Path", required)]
    pub path: Prop<String>,
    /// `Values`, required: a list, at least 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-link-filtercriterion.html#cfn-rtbfabric-link-filtercriterion-values)
    #[formwork(name = "Values", required, min_items = 1)]
    pub values: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::RTBFabric::Link`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FilterType {
    /// `INCLUDE`
    #[formwork(name = "INCLUDE")]
    Include,
    /// `EXCLUDE`
    #[formwork(name = "EXCLUDE")]
    Exclude,
}

/// An object within `AWS::RTBFabric::Link`.
#[derive(Property)]
#[non_exhaustive]
pub struct HeaderTagAction {
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-link-headertagaction.html#cfn-rtbfabric-link-headertagaction-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Value`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-link-headertagaction.html#cfn-rtbfabric-link-headertagaction-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// An object within `AWS::RTBFabric::Link`.
#[derive(Property)]
#[non_exhaustive]
pub struct LinkAttributesProperty {
    /// `CustomerProvidedId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-link-linkattributes.html#cfn-rtbfabric-link-linkattributes-customerprovidedid)
    #[formwork(name = "CustomerProvidedId")]
    pub customer_provided_id: Prop<String>,
    /// `ResponderErrorMasking`: a list, 1 to 200 items; each `ResponderErrorMaskingForHttpCode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-link-linkattributes.html#cfn-rtbfabric-link-linkattributes-respondererrormasking)
    #[formwork(name = "ResponderErrorMasking", min_items = 1, max_items = 200)]
    pub responder_error_masking: Prop<Vec<ResponderErrorMaskingForHttpCode>>,
}

/// An object within `AWS::RTBFabric::Link`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModuleConfiguration {
    /// `DependsOn`: a list; each text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-link-moduleconfiguration.html#cfn-rtbfabric-link-moduleconfiguration-dependson)
    #[formwork(name = "DependsOn", items(pattern = "^[A-Za-z0-9 -]+$"))]
    pub depends_on: Prop<Vec<String>>,
    /// `ModuleParameters`: `ModuleParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-link-moduleconfiguration.html#cfn-rtbfabric-link-moduleconfiguration-moduleparameters)
    #[formwork(name = "ModuleParameters")]
    pub module_parameters: Prop<ModuleParameters>,
    /// `Name`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-link-moduleconfiguration.html#cfn-rtbfabric-link-moduleconfiguration-name)
    #[formwork(name = "Name", required, pattern = "^[A-Za-z0-9 -]+$")]
    pub name: Prop<String>,
    /// `Version`: text, matching `^[a-z0-9]{1,25}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-link-moduleconfiguration.html#cfn-rtbfabric-link-moduleconfiguration-version)
    #[formwork(name = "Version", pattern = "^[a-z0-9]{1,25}$")]
    pub version: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ModuleParameters {
    /// `NoBid`: `NoBidModuleParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-link-moduleparameters.html#cfn-rtbfabric-link-moduleparameters-nobid)
    #[formwork(name = "NoBid")]
    NoBid(Token<NoBidModuleParameters>),
    /// `OpenRtbAttribute`: `OpenRtbAttributeModuleParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-link-moduleparameters.html#cfn-rtbfabric-link-moduleparameters-openrtbattribute)
    #[formwork(name = "OpenRtbAttribute")]
    OpenRtbAttribute(Token<OpenRtbAttributeModuleParameters>),
}

/// An object within `AWS::RTBFabric::Link`.
#[derive(Property)]
#[non_exhaustive]
pub struct NoBidAction {
    /// `NoBidReasonCode`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-link-nobidaction.html#cfn-rtbfabric-link-nobidaction-nobidreasoncode)
    #[formwork(name = "NoBidReasonCode", min = 0)]
    pub no_bid_reason_code: Prop<i64>,
}

/// An object within `AWS::RTBFabric::Link`.
#[derive(Property)]
#[non_exhaustive]
pub struct NoBidModuleParameters {
    /// `PassThroughPercentage`: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-link-nobidmoduleparameters.html#cfn-rtbfabric-link-nobidmoduleparameters-passthroughpercentage)
    #[formwork(name = "PassThroughPercentage", min = 0, max = 100)]
    pub pass_through_percentage: Prop<f64>,
    /// `Reason`: text, 1 to 50 characters, matching `^[a-zA-Z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-link-nobidmoduleparameters.html#cfn-rtbfabric-link-nobidmoduleparameters-reason)
    #[formwork(name = "Reason", min_length = 1, max_length = 50, pattern = "^[a-zA-Z0-9]*$")]
    pub reason: Prop<String>,
    /// `ReasonCode`: an integer, 0 to 10. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-link-nobidmoduleparameters.html#cfn-rtbfabric-link-nobidmoduleparameters-reasoncode)
    #[formwork(name = "ReasonCode", min = 0, max = 10)]
    pub reason_code: Prop<i64>,
}

/// An object within `AWS::RTBFabric::Link`.
#[derive(Property)]
#[non_exhaustive]
pub struct OpenRtbAttributeModuleParameters {
    /// `Action`, required: `OpenRtbAttributeModuleParametersAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-link-openrtbattributemoduleparameters.html#cfn-rtbfabric-link-openrtbattributemoduleparameters-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<OpenRtbAttributeModuleParametersAction>,
    /// `FilterConfiguration`, required: a list; each `Filter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-link-openrtbattributemoduleparameters.html#cfn-rtbfabric-link-openrtbattributemoduleparameters-filterconfiguration)
    #[formwork(name = "FilterConfiguration", required)]
    pub filter_configuration: Prop<Vec<Filter>>,
    /// `FilterType`, required: `FilterType`. Variants: `Include`, `Exclude`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-link-openrtbattributemoduleparameters.html#cfn-rtbfabric-link-openrtbattributemoduleparameters-filtertype)
    #[formwork(name = "FilterType", required)]
    pub filter_type: Prop<FilterType>,
    /// `HoldbackPercentage`, required: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-link-openrtbattributemoduleparameters.html#cfn-rtbfabric-link-openrtbattributemoduleparameters-holdbackpercentage)
    #[formwork(name = "HoldbackPercentage", required, min = 0, max = 100)]
    pub holdback_percentage: Prop<f64>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum OpenRtbAttributeModuleParametersAction {
    /// `NoBid`: `NoBidAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-link-action.html#cfn-rtbfabric-link-action-nobid)
    #[formwork(name = "NoBid")]
    NoBid(Token<NoBidAction>),
    /// `HeaderTag`: `HeaderTagAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-link-action.html#cfn-rtbfabric-link-action-headertag)
    #[formwork(name = "HeaderTag")]
    HeaderTag(Token<HeaderTagAction>),
}
