// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Deadline::MeteredProduct` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::Deadline::MeteredProduct`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-meteredproduct.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Deadline::MeteredProduct", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    family: String = "Family",
    port: i64 = "Port",
    vendor: String = "Vendor",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), create_only("LicenseEndpointId", "ProductId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("deadline:ListMeteredProducts"),
)]
#[non_exhaustive]
pub struct MeteredProduct {
    /// `LicenseEndpointId`: `DeadlineLicenseEndpointId`, matching `^le-[0-9a-f]{32}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-meteredproduct.html#cfn-deadline-meteredproduct-licenseendpointid)
    #[formwork(name = "LicenseEndpointId", pattern = "^le-[0-9a-f]{32}$")]
    pub license_endpoint_id: Prop<accepts::DeadlineLicenseEndpointId>,
    /// `ProductId`: text, matching `^[0-9a-z]{1,32}-[.0-9a-z]{1,32}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-meteredproduct.html#cfn-deadline-meteredproduct-productid)
    #[formwork(name = "ProductId", pattern = "^[0-9a-z]{1,32}-[.0-9a-z]{1,32}$")]
    pub product_id: Prop<String>,
}
