// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::DataLakeAssociation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::Connect::DataLakeAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-datalakeassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::DataLakeAssociation")]
#[formwork(attributes(
    resource_share_arn: String = "ResourceShareArn",
    resource_share_id: String = "ResourceShareId",
))]
#[formwork(
    identifier("InstanceId", "DataSetId", "TargetAccountId"),
    physical_name("InstanceId", "DataSetId", "TargetAccountId"),
    create_only("DataSetId", "InstanceId", "TargetAccountId"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("connect:ListAnalyticsDataAssociations"),
)]
#[non_exhaustive]
pub struct DataLakeAssociation {
    /// `DataSetId`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-datalakeassociation.html#cfn-connect-datalakeassociation-datasetid)
    #[formwork(name = "DataSetId", required, min_length = 1, max_length = 255)]
    pub data_set_id: Prop<String>,
    /// `InstanceId`, required: `ConnectInstanceId`, 1 to 100 characters, matching `^[-a-zA-Z0-9]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-datalakeassociation.html#cfn-connect-datalakeassociation-instanceid)
    #[formwork(
        name = "InstanceId", required, min_length = 1, max_length = 100,
        pattern = "^[-a-zA-Z0-9]*$",
    )]
    pub instance_id: Prop<accepts::ConnectInstanceId>,
    /// `TargetAccountId`: `AccountId`, exactly 12 characters, matching `^\d+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-datalakeassociation.html#cfn-connect-datalakeassociation-targetaccountid)
    #[formwork(name = "TargetAccountId", min_length = 12, max_length = 12, pattern = r"^\d+$")]
    pub target_account_id: Prop<accepts::AccountId>,
}
