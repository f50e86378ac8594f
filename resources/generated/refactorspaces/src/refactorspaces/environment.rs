// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RefactorSpaces::Environment` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::application::Tag;
pub use super::application::TagBuilder;

/// `AWS::RefactorSpaces::Environment`.
///
/// `Ref` gives its `EnvironmentIdentifier`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-environment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RefactorSpaces::Environment", reference = kinds::RefactorSpacesEnvironmentId)]
#[formwork(attributes(
    arn: kinds::RefactorSpacesEnvironmentArn = "Arn",
    environment_identifier: kinds::RefactorSpacesEnvironmentId = "EnvironmentIdentifier",
    transit_gateway_id: String = "TransitGatewayId",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::RefactorSpacesEnvironmentArn = "Arn",
    kinds::RefactorSpacesEnvironmentId = Ref,
    accepts::RefactorSpacesEnvironmentIdOrArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("EnvironmentIdentifier"),
    create_only("Description", "Name", "NetworkFabricType"),
    write_only("Description", "Name", "NetworkFabricType"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("refactor-spaces:GetEnvironment", "refactor-spaces:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Environment {
    /// `Description`: text, 1 to 256 characters, matching `^[a-zA-Z0-9-_\s\.\!\*\#\@\']+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-environment.html#cfn-refactorspaces-environment-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 256,
        pattern = r"^[a-zA-Z0-9-_\s\.\!\*\#\@\']+$",
    )]
    pub description: Prop<String>,
    /// `Name`: text, 3 to 63 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-environment.html#cfn-refactorspaces-environment-name)
    #[formwork(
        name = "Name", min_length = 3, max_length = 63,
        pattern = "^(?!env-)[a-zA-Z0-9]+[a-zA-Z0-9-_ ]+$",
    )]
    pub name: Prop<String>,
    /// `NetworkFabricType`: `NetworkFabricType`. Variants: `TransitGateway`, `None`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-environment.html#cfn-refactorspaces-environment-networkfabrictype)
    #[formwork(name = "NetworkFabricType")]
    pub network_fabric_type: Prop<NetworkFabricType>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-refactorspaces-environment.html#cfn-refactorspaces-environment-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::RefactorSpaces::Environment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NetworkFabricType {
    /// `TRANSIT_GATEWAY`
    #[formwork(name = "TRANSIT_GATEWAY")]
    TransitGateway,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}
