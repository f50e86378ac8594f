// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::RouteServer` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::application_status_check::Tag;
pub use super::application_status_check::TagBuilder;

/// `AWS::EC2::RouteServer`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-routeserver.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::RouteServer", reference = kinds::Ec2RouteServerId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::Ec2RouteServerId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::Ec2RouteServerId = Ref,
    accepts::Ec2RouteServerId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("AmazonSideAsn"),
    write_only("PersistRoutesDuration"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("ec2:DescribeRouteServers", "ec2:DescribeTags"),
)]
#[non_exhaustive]
pub struct RouteServer {
    /// `AmazonSideAsn`, required: an integer, 1 to 4294967294. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-routeserver.html#cfn-ec2-routeserver-amazonsideasn)
    #[formwork(name = "AmazonSideAsn", required, min = 1, max = 4294967294)]
    pub amazon_side_asn: Prop<i64>,
    /// `PersistRoutes`: `PersistRoutes`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-routeserver.html#cfn-ec2-routeserver-persistroutes)
    #[formwork(name = "PersistRoutes")]
    pub persist_routes: Prop<PersistRoutes>,
    /// `PersistRoutesDuration`: an integer, 0 to 5, in minutes. Default: `1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-routeserver.html#cfn-ec2-routeserver-persistroutesduration)
    #[formwork(name = "PersistRoutesDuration", min = 0, max = 5)]
    pub persist_routes_duration: Prop<i64>,
    /// `SnsNotificationsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-routeserver.html#cfn-ec2-routeserver-snsnotificationsenabled)
    #[formwork(name = "SnsNotificationsEnabled")]
    pub sns_notifications_enabled: Prop<bool>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-routeserver.html#cfn-ec2-routeserver-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::EC2::RouteServer`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PersistRoutes {
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
}
