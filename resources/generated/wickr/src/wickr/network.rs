// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Wickr::Network` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Resource};

/// `AWS::Wickr::Network`.
///
/// `Ref` gives its `NetworkArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wickr-network.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Wickr::Network", reference = kinds::OtherArn)]
#[formwork(attributes(
    aws_account_id: kinds::AccountId = "AwsAccountId",
    migration_state: i64 = "MigrationState",
    network_arn: kinds::OtherArn = "NetworkArn",
    network_id: kinds::OtherId = "NetworkId",
    standing: i64 = "Standing",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, identifier("NetworkArn"), create_only("AccessLevel"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-west-1", "us-west-2",
    ),
    read_permissions("wickr:GetNetwork"),
)]
#[non_exhaustive]
pub struct Network {
    /// `AccessLevel`, required: `AccessLevel`. Variants: `Standard`, `Premium`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wickr-network.html#cfn-wickr-network-accesslevel)
    #[formwork(name = "AccessLevel", required)]
    pub access_level: Prop<AccessLevel>,
    /// `NetworkName`, required: text, matching `^[\S\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wickr-network.html#cfn-wickr-network-networkname)
    #[formwork(name = "NetworkName", required, pattern = r"^[\S\s]*$")]
    pub network_name: Prop<String>,
}

/// The listed values of some text within `AWS::Wickr::Network`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AccessLevel {
    /// `STANDARD`
    #[formwork(name = "STANDARD")]
    Standard,
    /// `PREMIUM`
    #[formwork(name = "PREMIUM")]
    Premium,
}
