// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::APIPortal::PortalPublication` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::APIPortal::PortalPublication`.
///
/// `Ref` gives its `PortalArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-portalpublication.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::APIPortal::PortalPublication")]
#[formwork(attributes(
    portal_arn: String = Ref,
))]
#[formwork(
    identifier("PortalArn"), physical_name("PortalArn"), create_only("PortalArn"),
    write_only("ChangeToken", "Description"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("apiportal:GetPortal"),
)]
#[non_exhaustive]
pub struct PortalPublication {
    /// `ChangeToken`, required: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-portalpublication.html#cfn-apiportal-portalpublication-changetoken)
    #[formwork(name = "ChangeToken", required, min_length = 1, max_length = 4096)]
    pub change_token: Prop<String>,
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-portalpublication.html#cfn-apiportal-portalpublication-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `PortalArn`, required: `ApiPortalPortalArn`, 20 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-portalpublication.html#cfn-apiportal-portalpublication-portalarn)
    #[formwork(name = "PortalArn", required, min_length = 20, max_length = 2048)]
    pub portal_arn: Prop<accepts::ApiPortalPortalArn>,
}
