// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppFlow::Connector` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::AppFlow::Connector`.
///
/// `Ref` gives its `ConnectorLabel`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appflow-connector.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppFlow::Connector")]
#[formwork(attributes(
    connector_arn: kinds::OtherArn = "ConnectorArn",
    connector_label: String = Ref,
))]
#[formwork(stands_for(
    AnyArn = "ConnectorArn",
))]
#[formwork(
    identifier("ConnectorLabel"), physical_name("ConnectorLabel"), create_only("ConnectorLabel"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("appflow:DescribeConnector"),
)]
#[non_exhaustive]
pub struct Connector {
    /// `ConnectorLabel`: text, at most 512 characters, matching `[a-zA-Z0-9][\w!@#.-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appflow-connector.html#cfn-appflow-connector-connectorlabel)
    #[formwork(name = "ConnectorLabel", max_length = 512, pattern = r"[a-zA-Z0-9][\w!@#.-]+")]
    pub connector_label: Prop<String>,
    /// `ConnectorProvisioningConfig`, required: `ConnectorProvisioningConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appflow-connector.html#cfn-appflow-connector-connectorprovisioningconfig)
    #[formwork(name = "ConnectorProvisioningConfig", required)]
    pub connector_provisioning_config: Prop<ConnectorProvisioningConfig>,
    /// `ConnectorProvisioningType`, required: text, 1 to 256 characters, matching `[a-zA-Z0-9][\w!@#.-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appflow-connector.html#cfn-appflow-connector-connectorprovisioningtype)
    #[formwork(
        name = "ConnectorProvisioningType", required, min_length = 1, max_length = 256,
        pattern = r"[a-zA-Z0-9][\w!@#.-]+",
    )]
    pub connector_provisioning_type: Prop<String>,
    /// `Description`: text, at most 2048 characters, matching `[\s\w/!@#+=.-]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appflow-connector.html#cfn-appflow-connector-description)
    #[formwork(name = "Description", max_length = 2048, pattern = r"[\s\w/!@#+=.-]*")]
    pub description: Prop<String>,
}

/// An object within `AWS::AppFlow::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectorProvisioningConfig {
    /// `Lambda`: `LambdaConnectorProvisioningConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connector-connectorprovisioningconfig.html#cfn-appflow-connector-connectorprovisioningconfig-lambda)
    #[formwork(name = "Lambda")]
    pub lambda: Prop<LambdaConnectorProvisioningConfig>,
}

/// An object within `AWS::AppFlow::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaConnectorProvisioningConfig {
    /// `LambdaArn`, required: `FunctionArn`, at most 512 characters, matching `arn:*:.*:.*:[0-9]+:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connector-lambdaconnectorprovisioningconfig.html#cfn-appflow-connector-lambdaconnectorprovisioningconfig-lambdaarn)
    #[formwork(name = "LambdaArn", required, max_length = 512, pattern = "arn:*:.*:.*:[0-9]+:.*")]
    pub lambda_arn: Prop<accepts::FunctionArn>,
}
