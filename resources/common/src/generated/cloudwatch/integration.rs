// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudWatch::Integration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::access_grant::Tag;
pub use super::access_grant::TagBuilder;

/// `AWS::CloudWatch::Integration`.
///
/// `Ref` gives its `IntegrationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-integration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudWatch::Integration", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    integration_arn: kinds::OtherArn = "IntegrationArn",
    integration_id: kinds::OtherId = "IntegrationId",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("IntegrationArn"), create_only("IntegrationType", "Name"),
    write_only("Credential"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("cloudwatch:GetIntegration", "cloudwatch:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Integration {
    /// `Credential`: `IntegrationCredential`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-integration.html#cfn-cloudwatch-integration-credential)
    #[formwork(name = "Credential")]
    pub credential: Prop<IntegrationCredential>,
    /// `IntegrationAttributes`: a map, at most 50 items, keys matching `^.+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-integration.html#cfn-cloudwatch-integration-integrationattributes)
    #[formwork(name = "IntegrationAttributes", max_items = 50, key_pattern = "^.+$")]
    pub integration_attributes: Prop<Map<String>>,
    /// `IntegrationType`, required: `IntegrationType`. Variants: `AwsConfigSlrec`, `AwsIntegration`, `ExternalAgent`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-integration.html#cfn-cloudwatch-integration-integrationtype)
    #[formwork(name = "IntegrationType", required)]
    pub integration_type: Prop<IntegrationType>,
    /// `Name`, required: text, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-integration.html#cfn-cloudwatch-integration-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256)]
    pub name: Prop<String>,
    /// `RoleArn`: `RoleArn`, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-integration.html#cfn-cloudwatch-integration-rolearn)
    #[formwork(name = "RoleArn", min_length = 1, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-integration.html#cfn-cloudwatch-integration-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::CloudWatch::Integration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApiKeyCredential {
    /// `ApiKeyValue`, required: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-integration-apikeycredential.html#cfn-cloudwatch-integration-apikeycredential-apikeyvalue)
    #[formwork(name = "ApiKeyValue", required, min_length = 1, max_length = 4096)]
    pub api_key_value: Prop<String>,
}

/// An object within `AWS::CloudWatch::Integration`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntegrationCredential {
    /// `ApiKeyCredential`, required: `ApiKeyCredential`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-integration-integrationcredential.html#cfn-cloudwatch-integration-integrationcredential-apikeycredential)
    #[formwork(name = "ApiKeyCredential", required)]
    pub api_key_credential: Prop<ApiKeyCredential>,
}

/// The listed values of some text within `AWS::CloudWatch::Integration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IntegrationType {
    /// `AWS_CONFIG_SLREC`
    #[formwork(name = "AWS_CONFIG_SLREC")]
    AwsConfigSlrec,
    /// `AWS_INTEGRATION`
    #[formwork(name = "AWS_INTEGRATION")]
    AwsIntegration,
    /// `EXTERNAL_AGENT`
    #[formwork(name = "EXTERNAL_AGENT")]
    ExternalAgent,
}
