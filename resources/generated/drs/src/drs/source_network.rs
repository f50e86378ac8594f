// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DRS::SourceNetwork` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::launch_configuration_template::Tag;
pub use super::launch_configuration_template::TagBuilder;

/// `AWS::DRS::SourceNetwork`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-sourcenetwork.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DRS::SourceNetwork", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    source_network_id: kinds::OtherId = "SourceNetworkID",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("OriginAccountID", "OriginRegion", "VpcID"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("drs:DescribeSourceNetworks", "drs:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct SourceNetwork {
    /// `OriginAccountID`, required: `AccountId`, exactly 12 characters, matching `[0-9]{12,}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-sourcenetwork.html#cfn-drs-sourcenetwork-originaccountid)
    #[formwork(
        name = "OriginAccountID", required, min_length = 12, max_length = 12,
        pattern = "[0-9]{12,}",
    )]
    pub origin_account_id: Prop<accepts::AccountId>,
    /// `OriginRegion`, required: text, at most 255 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-sourcenetwork.html#cfn-drs-sourcenetwork-originregion)
    #[formwork(
        name = "OriginRegion", required, max_length = 255,
        pattern = "^(us(-gov)?|ap|ca|cn|eu|eusc|sa|af|me|mx|il)-([a-z]{2}-)?(central|north|(north(?:east|west))|south|south(?:east|west)|east|west)-[0-9]$",
    )]
    pub origin_region: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-sourcenetwork.html#cfn-drs-sourcenetwork-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcID`, required: `VpcId`, 12 to 21 characters, matching `^vpc-[0-9a-fA-F]{8,}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-sourcenetwork.html#cfn-drs-sourcenetwork-vpcid)
    #[formwork(
        name = "VpcID", required, min_length = 12, max_length = 21,
        pattern = "^vpc-[0-9a-fA-F]{8,}$",
    )]
    pub vpc_id: Prop<accepts::VpcId>,
}
