// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Deadline::Worker` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::budget::Tag;
pub use super::budget::TagBuilder;

/// `AWS::Deadline::Worker`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-worker.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Deadline::Worker", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    created_by: String = "CreatedBy",
    status: String = "Status",
    worker_id: kinds::OtherId = "WorkerId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("FarmId", "FleetId", "HostProperties"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("deadline:GetWorker", "deadline:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Worker {
    /// `FarmId`, required: `DeadlineFarmId`, matching `^farm-[0-9a-f]{32}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-worker.html#cfn-deadline-worker-farmid)
    #[formwork(name = "FarmId", required, pattern = "^farm-[0-9a-f]{32}$")]
    pub farm_id: Prop<accepts::DeadlineFarmId>,
    /// `FleetId`, required: `DeadlineFleetId`, matching `^fleet-[0-9a-f]{32}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-worker.html#cfn-deadline-worker-fleetid)
    #[formwork(name = "FleetId", required, pattern = "^fleet-[0-9a-f]{32}$")]
    pub fleet_id: Prop<accepts::DeadlineFleetId>,
    /// `HostProperties`: `HostPropertiesRequest`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-worker.html#cfn-deadline-worker-hostproperties)
    #[formwork(name = "HostProperties")]
    pub host_properties: Prop<HostPropertiesRequest>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-worker.html#cfn-deadline-worker-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Deadline::Worker`.
#[derive(Property)]
#[non_exhaustive]
pub struct HostPropertiesRequest {
    /// `HostName`: text, matching `^[a-zA-Z0-9_\.\-]{0,255}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-worker-hostpropertiesrequest.html#cfn-deadline-worker-hostpropertiesrequest-hostname)
    #[formwork(name = "HostName", pattern = r"^[a-zA-Z0-9_\.\-]{0,255}$")]
    pub host_name: Prop<String>,
    /// `IpAddresses`: `IpAddresses`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-worker-hostpropertiesrequest.html#cfn-deadline-worker-hostpropertiesrequest-ipaddresses)
    #[formwork(name = "IpAddresses")]
    pub ip_addresses: Prop<IpAddresses>,
}

/// An object within `AWS::Deadline::Worker`.
#[derive(Property)]
#[non_exhaustive]
pub struct IpAddresses {
    /// `IpV4Addresses`: a list; each text, matching `^(?:[0-9]{1,3}\.){3}[0-9]{1,3}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-worker-ipaddresses.html#cfn-deadline-worker-ipaddresses-ipv4addresses)
    #[formwork(name = "IpV4Addresses", items(pattern = r"^(?:[0-9]{1,3}\.){3}[0-9]{1,3}$"))]
    pub ip_v4_addresses: Prop<Vec<String>>,
    /// `IpV6Addresses`: a list; each text, matching `^(?:[A-F0-9]{1,4}:){7}[A-F0-9]{1,4}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-worker-ipaddresses.html#cfn-deadline-worker-ipaddresses-ipv6addresses)
    #[formwork(name = "IpV6Addresses", items(pattern = "^(?:[A-F0-9]{1,4}:){7}[A-F0-9]{1,4}$"))]
    pub ip_v6_addresses: Prop<Vec<String>>,
}
