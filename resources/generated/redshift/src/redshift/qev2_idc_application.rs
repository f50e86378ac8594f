// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Redshift::QEV2IdcApplication` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::cluster_parameter_group::Tag;
pub use super::cluster_parameter_group::TagBuilder;

/// `AWS::Redshift::QEV2IdcApplication`.
///
/// `Ref` gives its `Qev2IdcApplicationArn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-qev2idcapplication.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Redshift::QEV2IdcApplication", reference = kinds::OtherArn)]
#[formwork(attributes(
    idc_managed_application_arn: String = "IdcManagedApplicationArn",
    idc_onboard_status: String = "IdcOnboardStatus",
    qev2_idc_application_arn: kinds::OtherArn = "Qev2IdcApplicationArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("Qev2IdcApplicationArn"),
    create_only("IdcInstanceArn", "Qev2IdcApplicationName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("redshift:DescribeQev2IdcApplications"),
)]
#[non_exhaustive]
pub struct Qev2IdcApplication {
    /// `IdcDisplayName`, required: text, 1 to 127 characters, matching `^[\w+=,.@-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-qev2idcapplication.html#cfn-redshift-qev2idcapplication-idcdisplayname)
    #[formwork(
        name = "IdcDisplayName", required, min_length = 1, max_length = 127,
        pattern = r"^[\w+=,.@-]+$",
    )]
    pub idc_display_name: Prop<String>,
    /// `IdcInstanceArn`, required: an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-qev2idcapplication.html#cfn-redshift-qev2idcapplication-idcinstancearn)
    #[formwork(name = "IdcInstanceArn", required)]
    pub idc_instance_arn: Prop<AnyArn>,
    /// `Qev2IdcApplicationName`, required: text, 1 to 63 characters, matching `^[a-z][a-z0-9]*(-[a-z0-9]+)*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-qev2idcapplication.html#cfn-redshift-qev2idcapplication-qev2idcapplicationname)
    #[formwork(
        name = "Qev2IdcApplicationName", required, min_length = 1, max_length = 63,
        pattern = "^[a-z][a-z0-9]*(-[a-z0-9]+)*$",
    )]
    pub qev2_idc_application_name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-qev2idcapplication.html#cfn-redshift-qev2idcapplication-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
