// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BedrockAgentCore::BrowserCustom` and its property types.

use crate::accepts;
use formwork::{Enum, Map, Prop, Property, Resource};

/// `AWS::BedrockAgentCore::BrowserCustom`.
///
/// `Ref` gives its `BrowserId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-browsercustom.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::BedrockAgentCore::BrowserCustom")]
#[formwork(attributes(
    browser_arn: String = "BrowserArn",
    browser_id: String = "BrowserId",
    created_at: String = "CreatedAt",
    failure_reason: String = "FailureReason",
    last_updated_at: String = "LastUpdatedAt",
    status: String = "Status",
))]
#[formwork(
    tags = "Tags", identifier("BrowserId"),
    create_only(
        "BrowserSigning", "Certificates", "Description", "EnterprisePolicies", "ExecutionRoleArn", "Name",
        "NetworkConfiguration", "RecordingConfig",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "eu-central-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1",
    ),
    read_permissions("bedrock-agentcore:GetBrowser", "bedrock-agentcore:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct BrowserCustom {
    /// `BrowserSigning`: `BrowserSigning`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-browsercustom.html#cfn-bedrockagentcore-browsercustom-browsersigning)
    #[formwork(name = "BrowserSigning")]
    pub browser_signing: Prop<BrowserSigning>,
    /// `Certificates`: a list, at most 10 items; each `Certificate`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-browsercustom.html#cfn-bedrockagentcore-browsercustom-certificates)
    #[formwork(name = "Certificates", max_items = 10)]
    pub certificates: Prop<Vec<Certificate>>,
    /// `Description`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-browsercustom.html#cfn-bedrockagentcore-browsercustom-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `EnterprisePolicies`: a list, at most 10 items; each `BrowserEnterprisePolicy`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-browsercustom.html#cfn-bedrockagentcore-browsercustom-enterprisepolicies)
    #[formwork(name = "EnterprisePolicies", max_items = 10)]
    pub enterprise_policies: Prop<Vec<BrowserEnterprisePolicy>>,
    /// `ExecutionRoleArn`: `RoleArn`, matching `^arn:(aws(?:-cn|-us-gov|-iso(?:-[bef])?)?|aws[a-z\-]*):iam::[0-9]{12}:role/.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-browsercustom.html#cfn-bedrockagentcore-browsercustom-executionrolearn)
    #[formwork(
        name = "ExecutionRoleArn",
        pattern = r"^arn:(aws(?:-cn|-us-gov|-iso(?:-[bef])?)?|aws[a-z\-]*):iam::[0-9]{12}:role/.+$",
    )]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-browsercustom.html#cfn-bedrockagentcore-browsercustom-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `NetworkConfiguration`, required: `BrowserNetworkConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-browsercustom.html#cfn-bedrockagentcore-browsercustom-networkconfiguration)
    #[formwork(name = "NetworkConfiguration", required)]
    pub network_configuration: Prop<BrowserNetworkConfiguration>,
    /// `RecordingConfig`: `RecordingConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-browsercustom.html#cfn-bedrockagentcore-browsercustom-recordingconfig)
    #[formwork(name = "RecordingConfig")]
    pub recording_config: Prop<RecordingConfig>,
    /// `Tags`: a map, keys matching `^[a-zA-Z0-9\s._:/=+@-]*$`; each text, at most 256 characters, matching `^[a-zA-Z0-9\s._:/=+@-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-browsercustom.html#cfn-bedrockagentcore-browsercustom-tags)
    #[formwork(
        name = "Tags", key_pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$",
        items(max_length = 256, pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$"),
    )]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::BedrockAgentCore::BrowserCustom`.
#[derive(Property)]
#[non_exhaustive]
pub struct BrowserEnterprisePolicy {
    /// `Location`, required: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-browsercustom-browserenterprisepolicy.html#cfn-bedrockagentcore-browsercustom-browserenterprisepolicy-location)
    #[formwork(name = "Location", required)]
    pub location: Prop<S3Location>,
    /// `Type`, required: `BrowserEnterprisePolicyType`. Variants: `Managed`, `Recommended`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-browsercustom-browserenterprisepolicy.html#cfn-bedrockagentcore-browsercustom-browserenterprisepolicy-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<BrowserEnterprisePolicyType>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::BrowserCustom`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BrowserEnterprisePolicyType {
    /// `MANAGED`
    #[formwork(name = "MANAGED")]
    Managed,
    /// `RECOMMENDED`
    #[formwork(name = "RECOMMENDED")]
    Recommended,
}

/// An object within `AWS::BedrockAgentCore::BrowserCustom`.
#[derive(Property)]
#[non_exhaustive]
pub struct BrowserNetworkConfiguration {
    /// `NetworkMode`, required: `BrowserNetworkMode`. Variants: `Public`, `Vpc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-browsercustom-browsernetworkconfiguration.html#cfn-bedrockagentcore-browsercustom-browsernetworkconfiguration-networkmode)
    #[formwork(name = "NetworkMode", required)]
    pub network_mode: Prop<BrowserNetworkMode>,
    /// `VpcConfig`: `VpcConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-browsercustom-browsernetworkconfiguration.html#cfn-bedrockagentcore-browsercustom-browsernetworkconfiguration-vpcconfig)
    #[formwork(name = "VpcConfig")]
    pub vpc_config: Prop<VpcConfig>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::BrowserCustom`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BrowserNetworkMode {
    /// `PUBLIC`
    #[formwork(name = "PUBLIC")]
    Public,
    /// `VPC`
    #[formwork(name = "VPC")]
    Vpc,
}

/// An object within `AWS::BedrockAgentCore::BrowserCustom`.
#[derive(Property)]
#[non_exhaustive]
pub struct BrowserSigning {
    /// `Enabled`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-browsercustom-browsersigning.html#cfn-bedrockagentcore-browsercustom-browsersigning-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::BedrockAgentCore::BrowserCustom` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Certificate {
    /// `CertificateLocation`, required: `CertificateLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-browsercustom-certificate.html#cfn-bedrockagentcore-browsercustom-certificate-certificatelocation)
    #[formwork(name = "CertificateLocation", required)]
    pub certificate_location: Prop<CertificateLocation>,
}

/// An object within `AWS::BedrockAgentCore::BrowserCustom` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CertificateLocation {
    /// `SecretArn`, required: `SecretArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-browsercustom-certificatelocation.html#cfn-bedrockagentcore-browsercustom-certificatelocation-secretarn)
    #[formwork(
        name = "SecretArn", required,
        pattern = r"^arn:(aws(?:-cn|-us-gov|-iso(?:-[bef])?)?|aws[a-z\-]*):secretsmanager:[a-z0-9-]+:\d{12}:secret:[a-zA-Z0-9/_+=.@-]+$",
    )]
    pub secret_arn: Prop<accepts::SecretArn>,
}

/// An object within `AWS::BedrockAgentCore::BrowserCustom`.
#[derive(Property)]
#[non_exhaustive]
pub struct RecordingConfig {
    /// `Enabled`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-browsercustom-recordingconfig.html#cfn-bedrockagentcore-browsercustom-recordingconfig-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `S3Location`: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-browsercustom-recordingconfig.html#cfn-bedrockagentcore-browsercustom-recordingconfig-s3location)
    #[formwork(name = "S3Location")]
    pub s3_location: Prop<S3Location>,
}

/// An object within `AWS::BedrockAgentCore::BrowserCustom`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Location {
    /// `Bucket`, required: text, matching `^[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-browsercustom-s3location.html#cfn-bedrockagentcore-browsercustom-s3location-bucket)
    #[formwork(name = "Bucket", required, pattern = "^[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$")]
    pub bucket: Prop<String>,
    /// `Prefix`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-browsercustom-s3location.html#cfn-bedrockagentcore-browsercustom-s3location-prefix)
    #[formwork(name = "Prefix", required, min_length = 1)]
    pub prefix: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::BrowserCustom` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConfig {
    /// `SecurityGroups`, required: a list, 1 to 16 items; each `SecurityGroupId`, matching `^sg-[0-9a-zA-Z]{8,17}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-browsercustom-vpcconfig.html#cfn-bedrockagentcore-browsercustom-vpcconfig-securitygroups)
    #[formwork(
        name = "SecurityGroups", required, min_items = 1, max_items = 16,
        items(pattern = "^sg-[0-9a-zA-Z]{8,17}$"),
    )]
    pub security_groups: Prop<Vec<accepts::SecurityGroupId>>,
    /// `Subnets`, required: a list, 1 to 16 items; each `SubnetId`, matching `^subnet-[0-9a-zA-Z]{8,17}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-browsercustom-vpcconfig.html#cfn-bedrockagentcore-browsercustom-vpcconfig-subnets)
    #[formwork(
        name = "Subnets", required, min_items = 1, max_items = 16,
        items(pattern = "^subnet-[0-9a-zA-Z]{8,17}$"),
    )]
    pub subnets: Prop<Vec<accepts::SubnetId>>,
}
