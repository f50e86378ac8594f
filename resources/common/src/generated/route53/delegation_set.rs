// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53::DelegationSet` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Resource};

/// `AWS::Route53::DelegationSet`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-delegationset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Route53::DelegationSet", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    caller_reference: String = "CallerReference",
    id: kinds::Route53DelegationSetId = "Id",
    name_servers: Vec<String> = "NameServers",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::Route53DelegationSetId = "Id",
    accepts::Route53DelegationSetId = "Id",
))]
#[formwork(
    stateful, identifier("Arn"), absent_from("me-central-1"),
    read_permissions("route53:GetReusableDelegationSet"),
)]
#[non_exhaustive]
pub struct DelegationSet {}
