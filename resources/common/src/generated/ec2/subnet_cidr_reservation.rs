// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::SubnetCidrReservation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::EC2::SubnetCidrReservation`.
///
/// A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnetcidrreservation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::SubnetCidrReservation")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    owner_id: String = "OwnerId",
    subnet_cidr_reservation_id: kinds::OtherId = "SubnetCidrReservationId",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("SubnetId", "SubnetCidrReservationId"),
    create_only("Cidr", "Description", "ReservationType", "SubnetId"), absent_from("me-central-1"),
    read_permissions("ec2:GetSubnetCidrReservations", "ec2:DescribeTags"),
)]
#[non_exhaustive]
pub struct SubnetCidrReservation {
    /// `Cidr`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnetcidrreservation.html#cfn-ec2-subnetcidrreservation-cidr)
    #[formwork(name = "Cidr", required)]
    pub cidr: Prop<String>,
    /// `Description`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnetcidrreservation.html#cfn-ec2-subnetcidrreservation-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `ReservationType`, required: `ReservationType`. Variants: `Prefix`, `Explicit`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnetcidrreservation.html#cfn-ec2-subnetcidrreservation-reservationtype)
    #[formwork(name = "ReservationType", required)]
    pub reservation_type: Prop<ReservationType>,
    /// `SubnetId`, required: `SubnetId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnetcidrreservation.html#cfn-ec2-subnetcidrreservation-subnetid)
    #[formwork(name = "SubnetId", required)]
    pub subnet_id: Prop<accepts::SubnetId>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnetcidrreservation.html#cfn-ec2-subnetcidrreservation-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::EC2::SubnetCidrReservation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ReservationType {
    /// `prefix`
    #[formwork(name = "prefix")]
    Prefix,
    /// `explicit`
    #[formwork(name = "explicit")]
    Explicit,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?![aA][wW][sS]:).+$`.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = "^(?![aA][wW][sS]:).+$")]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
