// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::VpcLattice::Rule` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::listener::FixedResponse;
pub use super::listener::FixedResponseBuilder;
pub use super::listener::Forward;
pub use super::listener::ForwardBuilder;
pub use super::access_log_subscription::Tag;
pub use super::access_log_subscription::TagBuilder;
pub use super::listener::WeightedTargetGroup;
pub use super::listener::WeightedTargetGroupBuilder;

/// `AWS::VpcLattice::Rule`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-rule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::VpcLattice::Rule", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    physical_name("ServiceIdentifier", "ListenerIdentifier", "Name"),
    create_only("ListenerIdentifier", "Name", "ServiceIdentifier"),
    write_only("ListenerIdentifier", "ServiceIdentifier"),
    absent_from(
        "ap-east-2", "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("vpc-lattice:GetRule", "vpc-lattice:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Rule {
    /// `Action`, required: `Action`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-rule.html#cfn-vpclattice-rule-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<Action>,
    /// `ListenerIdentifier`: `VpcLatticeListenerId` or `VpcLatticeListenerArn`, 20 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-rule.html#cfn-vpclattice-rule-listeneridentifier)
    #[formwork(
        name = "ListenerIdentifier", min_length = 20, max_length = 2048,
        pattern = "^((listener-[0-9a-z]{17})|(arn(:[a-z0-9]+([.-][a-z0-9]+)*){2}(:([a-z0-9]+([.-][a-z0-9]+)*)?){2}:service/svc-[0-9a-z]{17}/listener/listener-[0-9a-z]{17}))$",
    )]
    pub listener_identifier: Prop<accepts::VpcLatticeListenerIdOrArn>,
    /// `Match`, required: `Match`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-rule.html#cfn-vpclattice-rule-match)
    #[formwork(name = "Match", required)]
    pub r#match: Prop<Match>,
    /// `Name`: text, 3 to 63 characters, matching `^(?!rule-)(?![-])(?!.*[-]$)(?!.*[-]{2})[a-z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-rule.html#cfn-vpclattice-rule-name)
    #[formwork(
        name = "Name", min_length = 3, max_length = 63,
        pattern = "^(?!rule-)(?![-])(?!.*[-]$)(?!.*[-]{2})[a-z0-9-]+$",
    )]
    pub name: Prop<String>,
    /// `Priority`, required: an integer, 1 to 2000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-rule.html#cfn-vpclattice-rule-priority)
    #[formwork(name = "Priority", required, min = 1, max = 2000)]
    pub priority: Prop<i64>,
    /// `ServiceIdentifier`: `VpcLatticeServiceId` or `VpcLatticeServiceArn`, 20 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-rule.html#cfn-vpclattice-rule-serviceidentifier)
    #[formwork(
        name = "ServiceIdentifier", min_length = 20, max_length = 2048,
        pattern = "^((svc-[0-9a-z]{17})|(arn(:[a-z0-9]+([.-][a-z0-9]+)*){2}(:([a-z0-9]+([.-][a-z0-9]+)*)?){2}:service/svc-[0-9a-z]{17}))$",
    )]
    pub service_identifier: Prop<accepts::VpcLatticeServiceIdOrArn>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-rule.html#cfn-vpclattice-rule-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::VpcLattice::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct Action {
    /// `FixedResponse`: `FixedResponse`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-rule-action.html#cfn-vpclattice-rule-action-fixedresponse)
    #[formwork(name = "FixedResponse")]
    pub fixed_response: Prop<FixedResponse>,
    /// `Forward`: `Forward`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-rule-action.html#cfn-vpclattice-rule-action-forward)
    #[formwork(name = "Forward")]
    pub forward: Prop<Forward>,
}

/// An object within `AWS::VpcLattice::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct HeaderMatch {
    /// `CaseSensitive`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-rule-headermatch.html#cfn-vpclattice-rule-headermatch-casesensitive)
    #[formwork(name = "CaseSensitive")]
    pub case_sensitive: Prop<bool>,
    /// `Match`, required: `HeaderMatchType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-rule-headermatch.html#cfn-vpclattice-rule-headermatch-match)
    #[formwork(name = "Match", required)]
    pub r#match: Prop<HeaderMatchType>,
    /// `Name`, required: text, 1 to 40 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-rule-headermatch.html#cfn-vpclattice-rule-headermatch-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 40)]
    pub name: Prop<String>,
}

/// An object within `AWS::VpcLattice::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct HeaderMatchType {
    /// `Contains`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-rule-headermatchtype.html#cfn-vpclattice-rule-headermatchtype-contains)
    #[formwork(name = "Contains", min_length = 1, max_length = 128)]
    pub contains: Prop<String>,
    /// `Exact`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-rule-headermatchtype.html#cfn-vpclattice-rule-headermatchtype-exact)
    #[formwork(name = "Exact", min_length = 1, max_length = 128)]
    pub exact: Prop<String>,
    /// `Prefix`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-rule-headermatchtype.html#cfn-vpclattice-rule-headermatchtype-prefix)
    #[formwork(name = "Prefix", min_length = 1, max_length = 128)]
    pub prefix: Prop<String>,
}

/// An object within `AWS::VpcLattice::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpMatch {
    /// `HeaderMatches`: a list, at most 5 items; each `HeaderMatch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-rule-httpmatch.html#cfn-vpclattice-rule-httpmatch-headermatches)
    #[formwork(name = "HeaderMatches", max_items = 5)]
    pub header_matches: Prop<Vec<HeaderMatch>>,
    /// `Method`: `Method`. Variants: `Connect`, `Delete`, `Get`, `Head`, `Options`, `Post`, `Put`, `Trace`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-rule-httpmatch.html#cfn-vpclattice-rule-httpmatch-method)
    #[formwork(name = "Method")]
    pub method: Prop<Method>,
    /// `PathMatch`: `PathMatch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-rule-httpmatch.html#cfn-vpclattice-rule-httpmatch-pathmatch)
    #[formwork(name = "PathMatch")]
    pub path_match: Prop<PathMatch>,
}

/// An object within `AWS::VpcLattice::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct Match {
    /// `HttpMatch`, required: `HttpMatch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-rule-match.html#cfn-vpclattice-rule-match-httpmatch)
    #[formwork(name = "HttpMatch", required)]
    pub http_match: Prop<HttpMatch>,
}

/// The listed values of some text within `AWS::VpcLattice::Rule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Method {
    /// `CONNECT`
    #[formwork(name = "CONNECT")]
    Connect,
    /// `DELETE`
    #[formwork(name = "DELETE")]
    Delete,
    /// `GET`
    #[formwork(name = "GET")]
    Get,
    /// `HEAD`
    #[formwork(name = "HEAD")]
    Head,
    /// `OPTIONS`
    #[formwork(name = "OPTIONS")]
    Options,
    /// `POST`
    #[formwork(name = "POST")]
    Post,
    /// `PUT`
    #[formwork(name = "PUT")]
    Put,
    /// `TRACE`
    #[formwork(name = "TRACE")]
    Trace,
}

/// An object within `AWS::VpcLattice::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct PathMatch {
    /// `CaseSensitive`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-rule-pathmatch.html#cfn-vpclattice-rule-pathmatch-casesensitive)
    #[formwork(name = "CaseSensitive")]
    pub case_sensitive: Prop<bool>,
    /// `Match`, required: `PathMatchType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-rule-pathmatch.html#cfn-vpclattice-rule-pathmatch-match)
    #[formwork(name = "Match", required)]
    pub r#match: Prop<PathMatchType>,
}

/// An object within `AWS::VpcLattice::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct PathMatchType {
    /// `Exact`: text, 1 to 128 characters, matching `^\/[a-zA-Z0-9@:%_+.~#?&\/=-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-rule-pathmatchtype.html#cfn-vpclattice-rule-pathmatchtype-exact)
    #[formwork(
        name = "Exact", min_length = 1, max_length = 128,
        pattern = r"^\/[a-zA-Z0-9@:%_+.~#?&\/=-]*$",
    )]
    pub exact: Prop<String>,
    /// `Prefix`: text, 1 to 128 characters, matching `^\/[a-zA-Z0-9@:%_+.~#?&\/=-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-rule-pathmatchtype.html#cfn-vpclattice-rule-pathmatchtype-prefix)
    #[formwork(
        name = "Prefix", min_length = 1, max_length = 128,
        pattern = r"^\/[a-zA-Z0-9@:%_+.~#?&\/=-]*$",
    )]
    pub prefix: Prop<String>,
}
