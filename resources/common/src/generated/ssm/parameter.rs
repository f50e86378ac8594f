// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSM::Parameter` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Resource};

/// `AWS::SSM::Parameter`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-parameter.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSM::Parameter", reference = kinds::ParameterName)]
#[formwork(attributes(
    arn: kinds::ParameterArn = "Arn",
    name: kinds::ParameterName = Ref,
    r#type: String = "Type",
    value: String = "Value",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::ParameterArn = "Arn",
    kinds::ParameterName = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    write_only("AllowedPattern", "Description", "Policies", "Tier"), volatile("Value"),
    read_permissions("ssm:GetParameters", "ssm:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Parameter {
    /// `AllowedPattern`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-parameter.html#cfn-ssm-parameter-allowedpattern)
    #[formwork(name = "AllowedPattern", max_length = 1024)]
    pub allowed_pattern: Prop<String>,
    /// `DataType`: `DataType`. Variants: `Text`, `AwsEc2Image`, `AwsRegion`, `AwsAccountId`, `Boolean`, `Integer`, `Float`, `Binary`, `Hostname`, `Email`, `Ipv4Address`, `Ipv6Address` and 3 more. Default: `text`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-parameter.html#cfn-ssm-parameter-datatype)
    #[formwork(name = "DataType")]
    pub data_type: Prop<DataType>,
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-parameter.html#cfn-ssm-parameter-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`: text, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-parameter.html#cfn-ssm-parameter-name)
    #[formwork(name = "Name", min_length = 1, max_length = 2048)]
    pub name: Prop<String>,
    /// `Policies`: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-parameter.html#cfn-ssm-parameter-policies)
    #[formwork(name = "Policies", min_length = 1, max_length = 4096)]
    pub policies: Prop<String>,
    /// `Tags`: a map, keys matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-parameter.html#cfn-ssm-parameter-tags)
    #[formwork(name = "Tags", key_pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub tags: Prop<Map<String>>,
    /// `Tier`: `Tier`. Variants: `Standard`, `Advanced`, `IntelligentTiering`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-parameter.html#cfn-ssm-parameter-tier)
    #[formwork(name = "Tier")]
    pub tier: Prop<Tier>,
    /// `Type`, required: `ParameterType`. Variants: `String`, `StringList`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-parameter.html#cfn-ssm-parameter-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ParameterType>,
    /// `Value`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-parameter.html#cfn-ssm-parameter-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::SSM::Parameter`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataType {
    /// `text`
    #[formwork(name = "text")]
    Text,
    /// `aws:ec2:image`
    #[formwork(name = "aws:ec2:image")]
    AwsEc2Image,
    /// `aws:region`
    #[formwork(name = "aws:region")]
    AwsRegion,
    /// `aws:account:id`
    #[formwork(name = "aws:account:id")]
    AwsAccountId,
    /// `boolean`
    #[formwork(name = "boolean")]
    Boolean,
    /// `integer`
    #[formwork(name = "integer")]
    Integer,
    /// `float`
    #[formwork(name = "float")]
    Float,
    /// `binary`
    #[formwork(name = "binary")]
    Binary,
    /// `hostname`
    #[formwork(name = "hostname")]
    Hostname,
    /// `email`
    #[formwork(name = "email")]
    Email,
    /// `ipv4-address`
    #[formwork(name = "ipv4-address")]
    Ipv4Address,
    /// `ipv6-address`
    #[formwork(name = "ipv6-address")]
    Ipv6Address,
    /// `url`
    #[formwork(name = "url")]
    Url,
    /// `json`
    #[formwork(name = "json")]
    Json,
    /// `jsonc`
    #[formwork(name = "jsonc")]
    Jsonc,
}

/// The listed values of some text within `AWS::SSM::Parameter`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ParameterType {
    /// `String`
    #[formwork(name = "String")]
    String,
    /// `StringList`
    #[formwork(name = "StringList")]
    StringList,
}

/// The listed values of some text within `AWS::SSM::Parameter`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Tier {
    /// `Standard`
    #[formwork(name = "Standard")]
    Standard,
    /// `Advanced`
    #[formwork(name = "Advanced")]
    Advanced,
    /// `Intelligent-Tiering`
    #[formwork(name = "Intelligent-Tiering")]
    IntelligentTiering,
}
