// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::VpcLattice::ServiceNetwork` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::service::AuthType;
pub use super::access_log_subscription::Tag;
pub use super::access_log_subscription::TagBuilder;

/// `AWS::VpcLattice::ServiceNetwork`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-servicenetwork.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::VpcLattice::ServiceNetwork", reference = kinds::VpcLatticeServiceNetworkArn)]
#[formwork(attributes(
    arn: kinds::VpcLatticeServiceNetworkArn = "Arn",
    created_at: String = "CreatedAt",
    id: kinds::VpcLatticeServiceNetworkId = "Id",
    last_updated_at: String = "LastUpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::VpcLatticeServiceNetworkArn = Ref,
    kinds::VpcLatticeServiceNetworkId = "Id",
    accepts::VpcLatticeServiceNetworkIdOrArn = "Id",
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("Name"), create_only("Name", "SharingConfig"),
    absent_from(
        "ap-east-2", "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("vpc-lattice:GetServiceNetwork", "vpc-lattice:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ServiceNetwork {
    /// `AuthType`: `AuthType`. Variants: `None`, `AwsIam`. Default: `NONE`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-servicenetwork.html#cfn-vpclattice-servicenetwork-authtype)
    #[formwork(name = "AuthType")]
    pub auth_type: Prop<AuthType>,
    /// `Name`: text, 3 to 63 characters, matching `^(?!servicenetwork-)(?![-])(?!.*[-]$)(?!.*[-]{2})[a-z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-servicenetwork.html#cfn-vpclattice-servicenetwork-name)
    #[formwork(
        name = "Name", min_length = 3, max_length = 63,
        pattern = "^(?!servicenetwork-)(?![-])(?!.*[-]$)(?!.*[-]{2})[a-z0-9-]+$",
    )]
    pub name: Prop<String>,
    /// `SharingConfig`: `SharingConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-servicenetwork.html#cfn-vpclattice-servicenetwork-sharingconfig)
    #[formwork(name = "SharingConfig")]
    pub sharing_config: Prop<SharingConfig>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-servicenetwork.html#cfn-vpclattice-servicenetwork-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::VpcLattice::ServiceNetwork`.
#[derive(Property)]
#[non_exhaustive]
pub struct SharingConfig {
    /// `enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-servicenetwork-sharingconfig.html#cfn-vpclattice-servicenetwork-sharingconfig-enabled)
    #[formwork(name = "enabled", required)]
    pub enabled: Prop<bool>,
}
