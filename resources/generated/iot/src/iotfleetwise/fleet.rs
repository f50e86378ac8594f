// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTFleetWise::Fleet` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::campaign::Tag;
pub use super::campaign::TagBuilder;

/// `AWS::IoTFleetWise::Fleet`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-fleet.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTFleetWise::Fleet", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_time: String = "CreationTime",
    id: kinds::OtherId = Ref,
    last_modification_time: String = "LastModificationTime",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"), physical_name("Id"), create_only("Id", "SignalCatalogArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("iotfleetwise:GetFleet", "iotfleetwise:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Fleet {
    /// `Description`: text, 1 to 2048 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-fleet.html#cfn-iotfleetwise-fleet-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 2048,
        pattern = r"^[^\u0000-\u001F\u007F]+$",
    )]
    pub description: Prop<String>,
    /// `Id`, required: text, 1 to 100 characters, matching `^[a-zA-Z0-9:_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-fleet.html#cfn-iotfleetwise-fleet-id)
    #[formwork(name = "Id", required, min_length = 1, max_length = 100, pattern = "^[a-zA-Z0-9:_-]+$")]
    pub id: Prop<String>,
    /// `SignalCatalogArn`, required: `IotFleetWiseSignalCatalogArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-fleet.html#cfn-iotfleetwise-fleet-signalcatalogarn)
    #[formwork(name = "SignalCatalogArn", required)]
    pub signal_catalog_arn: Prop<accepts::IotFleetWiseSignalCatalogArn>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-fleet.html#cfn-iotfleetwise-fleet-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
