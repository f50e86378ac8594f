// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ConnectCampaignsV2::InstanceIntegration` and its property types.

use formwork::{AnyArn, Enum, Map, Prop, Resource};

/// `AWS::ConnectCampaignsV2::InstanceIntegration`.
///
/// A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connectcampaignsv2-instanceintegration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ConnectCampaignsV2::InstanceIntegration")]
#[formwork(
    delete_then_create, identifier("ConnectInstanceId", "IntegrationArn"),
    physical_name("ConnectInstanceId", "IntegrationArn"),
    create_only("ConnectInstanceId", "IntegrationArn", "IntegrationType"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("connect-campaigns:ListConnectInstanceIntegrations", "lambda:GetPolicy"),
)]
#[non_exhaustive]
pub struct InstanceIntegration {
    /// `ConnectInstanceId`, required: text, at most 256 characters, matching `^[a-zA-Z0-9_\-.]*$`. A change replaces the resource.
    #[formwork(name = "ConnectInstanceId", required, max_length = 256, pattern = r"^[a-zA-Z0-9_\-.]*$")]
    pub connect_instance_id: Prop<String>,
    /// `IntegrationArn`, required: an ARN, 20 to 500 characters, matching `^arn:.*$`. A change replaces the resource.
    #[formwork(name = "IntegrationArn", required, min_length = 20, max_length = 500, pattern = "^arn:.*$")]
    pub integration_arn: Prop<AnyArn>,
    /// `IntegrationType`, required: `IntegrationType`. Variants: `CustomerProfiles`, `QConnect`, `Lambda`. A change replaces the resource.
    #[formwork(name = "IntegrationType", required)]
    pub integration_type: Prop<IntegrationType>,
    /// `ObjectTypeNames`: a map, keys matching `^.+$`; each text, 1 to 255 characters.
    #[formwork(name = "ObjectTypeNames", key_pattern = "^.+$", items(min_length = 1, max_length = 255))]
    pub object_type_names: Prop<Map<String>>,
}

/// The listed values of some text within `AWS::ConnectCampaignsV2::InstanceIntegration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IntegrationType {
    /// `CUSTOMER_PROFILES`
    #[formwork(name = "CUSTOMER_PROFILES")]
    CustomerProfiles,
    /// `Q_CONNECT`
    #[formwork(name = "Q_CONNECT")]
    QConnect,
    /// `LAMBDA`
    #[formwork(name = "LAMBDA")]
    Lambda,
}
