// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lightsail::ContactMethod` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Resource};

/// `AWS::Lightsail::ContactMethod`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-contactmethod.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lightsail::ContactMethod", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    name: kinds::OtherId = "Name",
    resource_type: String = "ResourceType",
    status: String = "Status",
    support_code: String = "SupportCode",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), physical_name("Protocol"), create_only("ContactEndpoint", "Protocol"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("lightsail:GetContactMethods"),
)]
#[non_exhaustive]
pub struct ContactMethod {
    /// `ContactEndpoint`, required: text, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-contactmethod.html#cfn-lightsail-contactmethod-contactendpoint)
    #[formwork(name = "ContactEndpoint", required, min_length = 1, max_length = 256)]
    pub contact_endpoint: Prop<String>,
    /// `Protocol`, required: `Protocol`. Variants: `Email`, `Sms`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-contactmethod.html#cfn-lightsail-contactmethod-protocol)
    #[formwork(name = "Protocol", required)]
    pub protocol: Prop<Protocol>,
}

/// The listed values of some text within `AWS::Lightsail::ContactMethod`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Protocol {
    /// `Email`
    #[formwork(name = "Email")]
    Email,
    /// `SMS`
    #[formwork(name = "SMS")]
    Sms,
}
