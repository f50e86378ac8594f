// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::VpcLattice::AccessLogSubscription` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::VpcLattice::AccessLogSubscription`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-accesslogsubscription.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::VpcLattice::AccessLogSubscription", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
    resource_arn: String = "ResourceArn",
    resource_id: String = "ResourceId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    physical_name("ResourceIdentifier", "DestinationArn", "ServiceNetworkLogType"),
    create_only("ResourceIdentifier"), write_only("ResourceIdentifier"),
    absent_from(
        "ap-east-2", "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions(
        "vpc-lattice:GetAccessLogSubscription", "vpc-lattice:ListTagsForResource", "logs:GetLogDelivery",
    ),
)]
#[non_exhaustive]
pub struct AccessLogSubscription {
    /// `DestinationArn`, required: an ARN, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-accesslogsubscription.html#cfn-vpclattice-accesslogsubscription-destinationarn)
    #[formwork(
        name = "DestinationArn", required, min_length = 20, max_length = 2048,
        pattern = "^arn(:[a-z0-9]+([.-][a-z0-9]+)*){2}(:([a-z0-9]+([.-][a-z0-9]+)*)?){2}:([^/].*)?$",
    )]
    pub destination_arn: Prop<AnyArn>,
    /// `ResourceIdentifier`: text, 17 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-accesslogsubscription.html#cfn-vpclattice-accesslogsubscription-resourceidentifier)
    #[formwork(
        name = "ResourceIdentifier", min_length = 17, max_length = 2048,
        pattern = "^((((sn)|(svc)|(rcfg))-[0-9a-z]{17})|(arn(:[a-z0-9]+([.-][a-z0-9]+)*){2}(:([a-z0-9]+([.-][a-z0-9]+)*)?){2}:((servicenetwork/sn)|(resourceconfiguration/rcfg)|(service/svc))-[0-9a-z]{17}))$",
    )]
    pub resource_identifier: Prop<String>,
    /// `ServiceNetworkLogType`: `ServiceNetworkLogType`. Variants: `Service`, `Resource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-accesslogsubscription.html#cfn-vpclattice-accesslogsubscription-servicenetworklogtype)
    #[formwork(name = "ServiceNetworkLogType")]
    pub service_network_log_type: Prop<ServiceNetworkLogType>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-accesslogsubscription.html#cfn-vpclattice-accesslogsubscription-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::VpcLattice::AccessLogSubscription`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ServiceNetworkLogType {
    /// `SERVICE`
    #[formwork(name = "SERVICE")]
    Service,
    /// `RESOURCE`
    #[formwork(name = "RESOURCE")]
    Resource,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}
