// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Greengrass::ConnectorDefinition` and its property types.

use crate::kinds;
use formwork::{AnyArn, Json, Map, Prop, Property, Resource};

/// `AWS::Greengrass::ConnectorDefinition`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-connectordefinition.html>
#[deprecated = "AWS has announced the end of this service (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Greengrass::ConnectorDefinition")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: String = "Id",
    latest_version_arn: String = "LatestVersionArn",
    name: kinds::OtherId = "Name",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("InitialVersion"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1",
        "ca-west-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
    ),
)]
#[non_exhaustive]
pub struct ConnectorDefinition {
    /// `InitialVersion`: `ConnectorDefinitionVersion`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-connectordefinition.html#cfn-greengrass-connectordefinition-initialversion)
    #[formwork(name = "InitialVersion")]
    pub initial_version: Prop<ConnectorDefinitionVersion>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-connectordefinition.html#cfn-greengrass-connectordefinition-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-connectordefinition.html#cfn-greengrass-connectordefinition-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::Greengrass::ConnectorDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Connector {
    /// `ConnectorArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-connectordefinition-connector.html#cfn-greengrass-connectordefinition-connector-connectorarn)
    #[formwork(name = "ConnectorArn", required)]
    pub connector_arn: Prop<AnyArn>,
    /// `Id`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-connectordefinition-connector.html#cfn-greengrass-connectordefinition-connector-id)
    #[formwork(name = "Id", required)]
    pub id: Prop<String>,
    /// `Parameters`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-connectordefinition-connector.html#cfn-greengrass-connectordefinition-connector-parameters)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Json>,
}

/// An object within `AWS::Greengrass::ConnectorDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectorDefinitionVersion {
    /// `Connectors`, required: a list; each `Connector`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-connectordefinition-connectordefinitionversion.html#cfn-greengrass-connectordefinition-connectordefinitionversion-connectors)
    #[formwork(name = "Connectors", required)]
    pub connectors: Prop<Vec<Connector>>,
}
