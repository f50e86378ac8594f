// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTManagedIntegrations::CloudConnector` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::IoTManagedIntegrations::CloudConnector`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotmanagedintegrations-cloudconnector.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTManagedIntegrations::CloudConnector", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
    r#type: String = "Type",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), create_only("EndpointConfig", "EndpointType"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("iotmanagedintegrations:GetCloudConnector"),
)]
#[non_exhaustive]
pub struct CloudConnector {
    /// `Description`: text, 1 to 256 characters, matching a pattern.
    #[formwork(name = "Description", min_length = 1, max_length = 256, pattern = r"^[0-9A-Za-z_\- ]+$")]
    pub description: Prop<String>,
    /// `EndpointConfig`, required: `EndpointConfig`. A change replaces the resource.
    #[formwork(name = "EndpointConfig", required)]
    pub endpoint_config: Prop<EndpointConfig>,
    /// `EndpointType`: `EndpointType`. Variants: `Lambda`. A change replaces the resource.
    #[formwork(name = "EndpointType")]
    pub endpoint_type: Prop<EndpointType>,
    /// `Name`, required: text, 1 to 128 characters, matching a pattern.
    #[formwork(name = "Name", required, min_length = 1, max_length = 128, pattern = "^[A-Za-z0-9-_ ]+$")]
    pub name: Prop<String>,
}

/// An object within `AWS::IoTManagedIntegrations::CloudConnector`.
#[derive(Property)]
#[non_exhaustive]
pub struct EndpointConfig {
    /// `Lambda`: `LambdaConfig`.
    #[formwork(name = "Lambda")]
    pub lambda: Prop<LambdaConfig>,
}

/// The listed values of some text within `AWS::IoTManagedIntegrations::CloudConnector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EndpointType {
    /// `LAMBDA`
    #[formwork(name = "LAMBDA")]
    Lambda,
}

/// An object within `AWS::IoTManagedIntegrations::CloudConnector`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaConfig {
    /// `Arn`, required: an ARN, matching a pattern.
    #[formwork(
        name = "Arn", required,
        pattern = r"^(arn:aws[a-z\-]*:lambda:[0-9a-zA-Z-]+:[0-9]+:function:)?([a-zA-Z0-9-_]+(:(\$LATEST|[a-zA-Z0-9-_]+))?)$",
    )]
    pub arn: Prop<AnyArn>,
}
