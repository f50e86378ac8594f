// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::VpcLattice::Listener` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::access_log_subscription::Tag;
pub use super::access_log_subscription::TagBuilder;

/// `AWS::VpcLattice::Listener`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-listener.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::VpcLattice::Listener", reference = kinds::VpcLatticeListenerArn)]
#[formwork(attributes(
    arn: kinds::VpcLatticeListenerArn = "Arn",
    id: kinds::VpcLatticeListenerId = "Id",
    service_arn: String = "ServiceArn",
    service_id: String = "ServiceId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::VpcLatticeListenerArn = Ref,
    kinds::VpcLatticeListenerId = "Id",
    accepts::VpcLatticeListenerIdOrArn = "Id",
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("ServiceIdentifier", "Name", "Port"),
    create_only("Name", "Port", "Protocol", "ServiceIdentifier"), write_only("ServiceIdentifier"),
    absent_from(
        "ap-east-2", "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("vpc-lattice:GetListener", "vpc-lattice:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Listener {
    /// `DefaultAction`, required: `DefaultAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-listener.html#cfn-vpclattice-listener-defaultaction)
    #[formwork(name = "DefaultAction", required)]
    pub default_action: Prop<DefaultAction>,
    /// `Name`: text, 3 to 63 characters, matching `^(?!listener-)(?![-])(?!.*[-]$)(?!.*[-]{2})[a-z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-listener.html#cfn-vpclattice-listener-name)
    #[formwork(
        name = "Name", min_length = 3, max_length = 63,
        pattern = "^(?!listener-)(?![-])(?!.*[-]$)(?!.*[-]{2})[a-z0-9-]+$",
    )]
    pub name: Prop<String>,
    /// `Port`: an integer, 1 to 65535. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-listener.html#cfn-vpclattice-listener-port)
    #[formwork(name = "Port", min = 1, max = 65535)]
    pub port: Prop<i64>,
    /// `Protocol`, required: `Protocol`. Variants: `Http`, `Https`, `TlsPassthrough`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-listener.html#cfn-vpclattice-listener-protocol)
    #[formwork(name = "Protocol", required)]
    pub protocol: Prop<Protocol>,
    /// `ServiceIdentifier`: `VpcLatticeServiceId` or `VpcLatticeServiceArn`, 21 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-listener.html#cfn-vpclattice-listener-serviceidentifier)
    #[formwork(
        name = "ServiceIdentifier", min_length = 21, max_length = 2048,
        pattern = r"^((svc-[0-9a-z]{17})|(arn:[a-z0-9\-]+:vpc-lattice:[a-zA-Z0-9\-]+:\d{12}:service/svc-[0-9a-z]{17}))$",
    )]
    pub service_identifier: Prop<accepts::VpcLatticeServiceIdOrArn>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-listener.html#cfn-vpclattice-listener-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::VpcLattice::Listener`.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultAction {
    /// `FixedResponse`: `FixedResponse`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-listener-defaultaction.html#cfn-vpclattice-listener-defaultaction-fixedresponse)
    #[formwork(name = "FixedResponse")]
    pub fixed_response: Prop<FixedResponse>,
    /// `Forward`: `Forward`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-listener-defaultaction.html#cfn-vpclattice-listener-defaultaction-forward)
    #[formwork(name = "Forward")]
    pub forward: Prop<Forward>,
}

/// An object within `AWS::VpcLattice::Listener` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FixedResponse {
    /// `StatusCode`, required: an integer, 100 to 599. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-listener-fixedresponse.html#cfn-vpclattice-listener-fixedresponse-statuscode)
    #[formwork(name = "StatusCode", required, min = 100, max = 599)]
    pub status_code: Prop<i64>,
}

/// An object within `AWS::VpcLattice::Listener` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Forward {
    /// `TargetGroups`, required: a list, 1 to 10 items; each `WeightedTargetGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-listener-forward.html#cfn-vpclattice-listener-forward-targetgroups)
    #[formwork(name = "TargetGroups", required, min_items = 1, max_items = 10)]
    pub target_groups: Prop<Vec<WeightedTargetGroup>>,
}

/// The listed values of some text within `AWS::VpcLattice::Listener`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Protocol {
    /// `HTTP`
    #[formwork(name = "HTTP")]
    Http,
    /// `HTTPS`
    #[formwork(name = "HTTPS")]
    Https,
    /// `TLS_PASSTHROUGH`
    #[formwork(name = "TLS_PASSTHROUGH")]
    TlsPassthrough,
}

/// An object within `AWS::VpcLattice::Listener` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WeightedTargetGroup {
    /// `TargetGroupIdentifier`, required: text, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-listener-weightedtargetgroup.html#cfn-vpclattice-listener-weightedtargetgroup-targetgroupidentifier)
    #[formwork(
        name = "TargetGroupIdentifier", required, min_length = 20, max_length = 2048,
        pattern = r"^((tg-[0-9a-z]{17})|(arn:[a-z0-9\-]+:vpc-lattice:[a-zA-Z0-9\-]+:\d{12}:targetgroup/tg-[0-9a-z]{17}))$",
    )]
    pub target_group_identifier: Prop<String>,
    /// `Weight`: an integer, 0 to 999. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-listener-weightedtargetgroup.html#cfn-vpclattice-listener-weightedtargetgroup-weight)
    #[formwork(name = "Weight", min = 0, max = 999)]
    pub weight: Prop<i64>,
}
