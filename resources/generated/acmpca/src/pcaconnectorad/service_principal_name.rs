// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::PCAConnectorAD::ServicePrincipalName` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::PCAConnectorAD::ServicePrincipalName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorad-serviceprincipalname.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::PCAConnectorAD::ServicePrincipalName")]
#[formwork(
    identifier("ConnectorArn", "DirectoryRegistrationArn"),
    physical_name("ConnectorArn", "DirectoryRegistrationArn"),
    create_only("ConnectorArn", "DirectoryRegistrationArn"),
    absent_from("cn-north-1", "cn-northwest-1"),
    read_permissions("pca-connector-ad:GetServicePrincipalName"),
)]
#[non_exhaustive]
pub struct ServicePrincipalName {
    /// `ConnectorArn`, required: `PcaConnectorAdConnectorArn`, 5 to 200 characters, matching `^arn:[\w-]+:pca-connector-ad:[\w-]+:[0-9]+:connector(\/[\w-]+)$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorad-serviceprincipalname.html#cfn-pcaconnectorad-serviceprincipalname-connectorarn)
    #[formwork(
        name = "ConnectorArn", required, min_length = 5, max_length = 200,
        pattern = r"^arn:[\w-]+:pca-connector-ad:[\w-]+:[0-9]+:connector(\/[\w-]+)$",
    )]
    pub connector_arn: Prop<accepts::PcaConnectorAdConnectorArn>,
    /// `DirectoryRegistrationArn`, required: `PcaConnectorAdDirectoryRegistrationArn`, 5 to 200 characters, matching `^arn:[\w-]+:pca-connector-ad:[\w-]+:[0-9]+:directory-registration(\/[\w-]+)$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorad-serviceprincipalname.html#cfn-pcaconnectorad-serviceprincipalname-directoryregistrationarn)
    #[formwork(
        name = "DirectoryRegistrationArn", required, min_length = 5, max_length = 200,
        pattern = r"^arn:[\w-]+:pca-connector-ad:[\w-]+:[0-9]+:directory-registration(\/[\w-]+)$",
    )]
    pub directory_registration_arn: Prop<accepts::PcaConnectorAdDirectoryRegistrationArn>,
}
