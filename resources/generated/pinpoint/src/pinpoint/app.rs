// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Pinpoint::App` and its property types.

use crate::kinds;
use formwork::{AnyArn, Map, Prop, Resource};

/// `AWS::Pinpoint::App`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-app.html>
#[deprecated = "AWS has announced the end of this service (2026-10-30)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Pinpoint::App")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: String = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Id"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1",
        "us-west-1",
    ),
)]
#[non_exhaustive]
pub struct App {
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-app.html#cfn-pinpoint-app-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-app.html#cfn-pinpoint-app-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
}
