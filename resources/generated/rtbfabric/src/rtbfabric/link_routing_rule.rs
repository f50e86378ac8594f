// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RTBFabric::LinkRoutingRule` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::inbound_external_link::Tag;
pub use super::inbound_external_link::TagBuilder;

/// `AWS::RTBFabric::LinkRoutingRule`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-linkroutingrule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RTBFabric::LinkRoutingRule", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_timestamp: String = "CreatedTimestamp",
    rule_id: kinds::OtherId = "RuleId",
    status: String = "Status",
    updated_timestamp: String = "UpdatedTimestamp",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), maybe_create_only("GatewayId", "LinkId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("rtbfabric:GetLinkRoutingRule", "rtbfabric:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct LinkRoutingRule {
    /// `Conditions`, required: `RuleCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-linkroutingrule.html#cfn-rtbfabric-linkroutingrule-conditions)
    #[formwork(name = "Conditions", required)]
    pub conditions: Prop<RuleCondition>,
    /// `GatewayId`, required: `RtbFabricRequesterGatewayId` or `RtbFabricResponderGatewayId`, matching `^rtb-gw-[a-z0-9-]{1,25}$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-linkroutingrule.html#cfn-rtbfabric-linkroutingrule-gatewayid)
    #[formwork(name = "GatewayId", required, pattern = "^rtb-gw-[a-z0-9-]{1,25}$")]
    pub gateway_id: Prop<accepts::RtbFabricRequesterGatewayIdOrSimilar>,
    /// `LinkId`, required: `RtbFabricInboundExternalLinkId` or `RtbFabricLinkId` or `RtbFabricOutboundExternalLinkId`, matching `^link-[a-z0-9-]{1,25}$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-linkroutingrule.html#cfn-rtbfabric-linkroutingrule-linkid)
    #[formwork(name = "LinkId", required, pattern = "^link-[a-z0-9-]{1,25}$")]
    pub link_id: Prop<accepts::RtbFabricInboundExternalLinkIdOrSimilar>,
    /// `Priority`, required: an integer, 1 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-linkroutingrule.html#cfn-rtbfabric-linkroutingrule-priority)
    #[formwork(name = "Priority", required, min = 1, max = 1000)]
    pub priority: Prop<i64>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-linkroutingrule.html#cfn-rtbfabric-linkroutingrule-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct QueryStringKeyValuePair {
    /// `Key`, required: text, 1 to 128 characters, matching `^[A-Za-z0-9._~-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-linkroutingrule-querystringkeyvaluepair.html#cfn-rtbfabric-linkroutingrule-querystringkeyvaluepair-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = "^[A-Za-z0-9._~-]+$")]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 128 characters, matching `^[A-Za-z0-9._~-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-linkroutingrule-querystringkeyvaluepair.html#cfn-rtbfabric-linkroutingrule-querystringkeyvaluepair-value)
    #[formwork(name = "Value", required, min_length = 1, max_length = 128, pattern = "^[A-Za-z0-9._~-]+$")]
    pub value: Prop<String>,
}

/// An object within `AWS::RTBFabric::LinkRoutingRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuleCondition {
    /// `HostHeader`: text, 1 to 255 characters, matching `^[A-Za-z0-9._~-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-linkroutingrule-rulecondition.html#cfn-rtbfabric-linkroutingrule-rulecondition-hostheader)
    #[formwork(name = "HostHeader", min_length = 1, max_length = 255, pattern = "^[A-Za-z0-9._~-]+$")]
    pub host_header: Prop<String>,
    /// `HostHeaderWildcard`: text, 3 to 255 characters, matching `^[A-Za-z0-9._~*-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-linkroutingrule-rulecondition.html#cfn-rtbfabric-linkroutingrule-rulecondition-hostheaderwildcard)
    #[formwork(
        name = "HostHeaderWildcard", min_length = 3, max_length = 255,
        pattern = "^[A-Za-z0-9._~*-]+$",
    )]
    pub host_header_wildcard: Prop<String>,
    /// `PathExact`: text, 1 to 128 characters, matching `^/[A-Za-z0-9._~/-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-linkroutingrule-rulecondition.html#cfn-rtbfabric-linkroutingrule-rulecondition-pathexact)
    #[formwork(name = "PathExact", min_length = 1, max_length = 128, pattern = "^/[A-Za-z0-9._~/-]*$")]
    pub path_exact: Prop<String>,
    /// `PathPrefix`: text, 1 to 128 characters, matching `^/[A-Za-z0-9._~/-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-linkroutingrule-rulecondition.html#cfn-rtbfabric-linkroutingrule-rulecondition-pathprefix)
    #[formwork(name = "PathPrefix", min_length = 1, max_length = 128, pattern = "^/[A-Za-z0-9._~/-]*$")]
    pub path_prefix: Prop<String>,
    /// `QueryStringEquals`: `QueryStringKeyValuePair`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-linkroutingrule-rulecondition.html#cfn-rtbfabric-linkroutingrule-rulecondition-querystringequals)
    #[formwork(name = "QueryStringEquals")]
    pub query_string_equals: Prop<QueryStringKeyValuePair>,
    /// `QueryStringExists`: text, 1 to 128 characters, matching `^[A-Za-z0-9._~-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-linkroutingrule-rulecondition.html#cfn-rtbfabric-linkroutingrule-rulecondition-querystringexists)
    #[formwork(
        name = "QueryStringExists", min_length = 1, max_length = 128,
        pattern = "^[A-Za-z0-9._~-]+$",
    )]
    pub query_string_exists: Prop<String>,
}
