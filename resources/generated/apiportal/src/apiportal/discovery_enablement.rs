// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::APIPortal::DiscoveryEnablement` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

/// `AWS::APIPortal::DiscoveryEnablement`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-discoveryenablement.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::APIPortal::DiscoveryEnablement", reference = kinds::OtherArn)]
#[formwork(attributes(
    id: kinds::OtherArn = Ref,
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Id"), physical_name("Id"), create_only("Id"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "apiportal:ListDiscoveryStatuses", "organizations:ListAWSServiceAccessForOrganization",
    ),
)]
#[non_exhaustive]
pub struct DiscoveryEnablement {
    /// `Id`, required: an ARN, 20 to 1011 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-discoveryenablement.html#cfn-apiportal-discoveryenablement-id)
    #[formwork(
        name = "Id", required, min_length = 20, max_length = 1011,
        pattern = r"^arn:aws[a-z\-]*:apiportal:[a-z0-9\-]*:[0-9]{12}:(discoveryconfiguration|orgdiscoveryconfiguration)$",
    )]
    pub id: Prop<AnyArn>,
}
