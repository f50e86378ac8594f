// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lambda::CapacityProvider` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Lambda::CapacityProvider`.
///
/// `Ref` gives its `CapacityProviderName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-capacityprovider.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lambda::CapacityProvider", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::LambdaCapacityProviderArn = "Arn",
    capacity_provider_name: kinds::OtherId = Ref,
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::LambdaCapacityProviderArn = "Arn",
    accepts::LambdaCapacityProviderArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("CapacityProviderName"), physical_name("CapacityProviderName"),
    create_only(
        "CapacityProviderName", "InstanceRequirements", "KmsKeyArn", "PermissionsConfig", "VpcConfig",
    ),
    absent_from(
        "ap-southeast-6", "cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("lambda:GetCapacityProvider", "lambda:ListTags"),
)]
#[non_exhaustive]
pub struct CapacityProvider {
    /// `CapacityProviderName`: text, 1 to 140 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-capacityprovider.html#cfn-lambda-capacityprovider-capacityprovidername)
    #[formwork(
        name = "CapacityProviderName", min_length = 1, max_length = 140,
        pattern = r"^(arn:aws[a-zA-Z-]*:lambda:(eusc-)?[a-z]{2}((-gov)|(-iso([a-z]?)))?-[a-z]+-\d{1}:\d{12}:capacity-provider:[a-zA-Z0-9-_]+)|[a-zA-Z0-9-_]+$",
    )]
    pub capacity_provider_name: Prop<String>,
    /// `CapacityProviderScalingConfig`: `CapacityProviderScalingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-capacityprovider.html#cfn-lambda-capacityprovider-capacityproviderscalingconfig)
    #[formwork(name = "CapacityProviderScalingConfig")]
    pub capacity_provider_scaling_config: Prop<CapacityProviderScalingConfig>,
    /// `InstanceRequirements`: `InstanceRequirements`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-capacityprovider.html#cfn-lambda-capacityprovider-instancerequirements)
    #[formwork(name = "InstanceRequirements")]
    pub instance_requirements: Prop<InstanceRequirements>,
    /// `KmsKeyArn`: `KeyArn`, at most 10000 characters, matching `^(arn:(aws[a-zA-Z-]*)?:[a-z0-9-.]+:.*)|()$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-capacityprovider.html#cfn-lambda-capacityprovider-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", max_length = 10000,
        pattern = "^(arn:(aws[a-zA-Z-]*)?:[a-z0-9-.]+:.*)|()$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `PermissionsConfig`, required: `CapacityProviderPermissionsConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-capacityprovider.html#cfn-lambda-capacityprovider-permissionsconfig)
    #[formwork(name = "PermissionsConfig", required)]
    pub permissions_config: Prop<CapacityProviderPermissionsConfig>,
    /// `PropagateTags`: `PropagateTagsConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-capacityprovider.html#cfn-lambda-capacityprovider-propagatetags)
    #[formwork(name = "PropagateTags")]
    pub propagate_tags: Prop<PropagateTagsConfig>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-capacityprovider.html#cfn-lambda-capacityprovider-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TelemetryConfig`: `CapacityProviderTelemetryConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-capacityprovider.html#cfn-lambda-capacityprovider-telemetryconfig)
    #[formwork(name = "TelemetryConfig")]
    pub telemetry_config: Prop<CapacityProviderTelemetryConfig>,
    /// `VpcConfig`, required: `CapacityProviderVpcConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-capacityprovider.html#cfn-lambda-capacityprovider-vpcconfig)
    #[formwork(name = "VpcConfig", required)]
    pub vpc_config: Prop<CapacityProviderVpcConfig>,
}

/// The listed values of some text within `AWS::Lambda::CapacityProvider` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Architecture {
    /// `x86_64`
    #[formwork(name = "x86_64")]
    X86_64,
    /// `arm64`
    #[formwork(name = "arm64")]
    Arm64,
}

/// An object within `AWS::Lambda::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapacityProviderLoggingConfig {
    /// `LogGroup`: text, 1 to 512 characters, matching `[\.\-_/#A-Za-z0-9]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-capacityprovider-capacityproviderloggingconfig.html#cfn-lambda-capacityprovider-capacityproviderloggingconfig-loggroup)
    #[formwork(name = "LogGroup", min_length = 1, max_length = 512, pattern = r"[\.\-_/#A-Za-z0-9]+")]
    pub log_group: Prop<String>,
    /// `SystemLogLevel`: `SystemLogLevel`. Variants: `Debug`, `Info`, `Warn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-capacityprovider-capacityproviderloggingconfig.html#cfn-lambda-capacityprovider-capacityproviderloggingconfig-systemloglevel)
    #[formwork(name = "SystemLogLevel")]
    pub system_log_level: Prop<SystemLogLevel>,
}

/// An object within `AWS::Lambda::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapacityProviderPermissionsConfig {
    /// `CapacityProviderOperatorRoleArn`, required: `RoleArn`, at most 10000 characters, matching `^arn:(aws[a-zA-Z-]*)?:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-capacityprovider-capacityproviderpermissionsconfig.html#cfn-lambda-capacityprovider-capacityproviderpermissionsconfig-capacityprovideroperatorrolearn)
    #[formwork(
        name = "CapacityProviderOperatorRoleArn", required, max_length = 10000,
        pattern = r"^arn:(aws[a-zA-Z-]*)?:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub capacity_provider_operator_role_arn: Prop<accepts::RoleArn>,
}

/// The listed values of some text within `AWS::Lambda::CapacityProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CapacityProviderPredefinedMetricType {
    /// `LambdaCapacityProviderAverageCPUUtilization`
    #[formwork(name = "LambdaCapacityProviderAverageCPUUtilization")]
    LambdaCapacityProviderAverageCpuUtilization,
    /// `LambdaCapacityProviderAverageGPUUtilization`
    #[formwork(name = "LambdaCapacityProviderAverageGPUUtilization")]
    LambdaCapacityProviderAverageGpuUtilization,
}

/// An object within `AWS::Lambda::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapacityProviderScalingConfig {
    /// `MaxVCpuCount`: an integer, 2 to 15000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-capacityprovider-capacityproviderscalingconfig.html#cfn-lambda-capacityprovider-capacityproviderscalingconfig-maxvcpucount)
    #[formwork(name = "MaxVCpuCount", min = 2, max = 15000)]
    pub max_vcpu_count: Prop<i64>,
    /// `ScalingMode`: `CapacityProviderScalingMode`. Variants: `Auto`, `Manual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-capacityprovider-capacityproviderscalingconfig.html#cfn-lambda-capacityprovider-capacityproviderscalingconfig-scalingmode)
    #[formwork(name = "ScalingMode")]
    pub scaling_mode: Prop<CapacityProviderScalingMode>,
    /// `ScalingPolicies`: a list, 1 to 10 items; each `TargetTrackingScalingPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-capacityprovider-capacityproviderscalingconfig.html#cfn-lambda-capacityprovider-capacityproviderscalingconfig-scalingpolicies)
    #[formwork(name = "ScalingPolicies", min_items = 1, max_items = 10)]
    pub scaling_policies: Prop<Vec<TargetTrackingScalingPolicy>>,
}

/// The listed values of some text within `AWS::Lambda::CapacityProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CapacityProviderScalingMode {
    /// `Auto`
    #[formwork(name = "Auto")]
    Auto,
    /// `Manual`
    #[formwork(name = "Manual")]
    Manual,
}

/// An object within `AWS::Lambda::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapacityProviderTelemetryConfig {
    /// `LoggingConfig`: `CapacityProviderLoggingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-capacityprovider-capacityprovidertelemetryconfig.html#cfn-lambda-capacityprovider-capacityprovidertelemetryconfig-loggingconfig)
    #[formwork(name = "LoggingConfig")]
    pub logging_config: Prop<CapacityProviderLoggingConfig>,
}

/// An object within `AWS::Lambda::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapacityProviderVpcConfig {
    /// `SecurityGroupIds`, required: a list, at most 5 items; each `SecurityGroupId`, at most 1024 characters, matching `^sg-[0-9a-zA-Z]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-capacityprovider-capacityprovidervpcconfig.html#cfn-lambda-capacityprovider-capacityprovidervpcconfig-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", required, max_items = 5,
        items(max_length = 1024, pattern = "^sg-[0-9a-zA-Z]*$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`, required: a list, 1 to 16 items; each `SubnetId`, at most 1024 characters, matching `^subnet-[0-9a-z]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-capacityprovider-capacityprovidervpcconfig.html#cfn-lambda-capacityprovider-capacityprovidervpcconfig-subnetids)
    #[formwork(
        name = "SubnetIds", required, min_items = 1, max_items = 16,
        items(max_length = 1024, pattern = "^subnet-[0-9a-z]*$"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
}

/// An object within `AWS::Lambda::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceRequirements {
    /// `AllowedInstanceTypes`: a list, at most 400 items; each text, 1 to 30 characters, matching `^[a-zA-Z0-9\.\*\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-capacityprovider-instancerequirements.html#cfn-lambda-capacityprovider-instancerequirements-allowedinstancetypes)
    #[formwork(
        name = "AllowedInstanceTypes", max_items = 400,
        items(min_length = 1, max_length = 30, pattern = r"^[a-zA-Z0-9\.\*\-]+$"),
    )]
    pub allowed_instance_types: Prop<Vec<String>>,
    /// `Architectures`: a list, exactly 1 item; each `Architecture`. Variants: `X86_64`, `Arm64`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-capacityprovider-instancerequirements.html#cfn-lambda-capacityprovider-instancerequirements-architectures)
    #[formwork(name = "Architectures", min_items = 1, max_items = 1)]
    pub architectures: Prop<Vec<Architecture>>,
    /// `ExcludedInstanceTypes`: a list, at most 400 items; each text, 1 to 30 characters, matching `^[a-zA-Z0-9\.\*\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-capacityprovider-instancerequirements.html#cfn-lambda-capacityprovider-instancerequirements-excludedinstancetypes)
    #[formwork(
        name = "ExcludedInstanceTypes", max_items = 400,
        items(min_length = 1, max_length = 30, pattern = r"^[a-zA-Z0-9\.\*\-]+$"),
    )]
    pub excluded_instance_types: Prop<Vec<String>>,
}

/// An object within `AWS::Lambda::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct PropagateTagsConfig {
    /// `ExplicitTags`: a list without repeats, at most 40 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-capacityprovider-propagatetagsconfig.html#cfn-lambda-capacityprovider-propagatetagsconfig-explicittags)
    #[formwork(name = "ExplicitTags", max_items = 40, unique_items)]
    pub explicit_tags: Prop<Vec<Tag>>,
    /// `Mode`: `PropagateTagsMode`. Variants: `None`, `Explicit`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-capacityprovider-propagatetagsconfig.html#cfn-lambda-capacityprovider-propagatetagsconfig-mode)
    #[formwork(name = "Mode")]
    pub mode: Prop<PropagateTagsMode>,
}

/// The listed values of some text within `AWS::Lambda::CapacityProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PropagateTagsMode {
    /// `None`
    #[formwork(name = "None")]
    None,
    /// `Explicit`
    #[formwork(name = "Explicit")]
    Explicit,
}

/// The listed values of some text within `AWS::Lambda::CapacityProvider` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SystemLogLevel {
    /// `DEBUG`
    #[formwork(name = "DEBUG")]
    Debug,
    /// `INFO`
    #[formwork(name = "INFO")]
    Info,
    /// `WARN`
    #[formwork(name = "WARN")]
    Warn,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters.
    #[formwork(name = "Value", max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::Lambda::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetTrackingScalingPolicy {
    /// `PredefinedMetricType`, required: `CapacityProviderPredefinedMetricType`. Variants: `LambdaCapacityProviderAverageCpuUtilization`, `LambdaCapacityProviderAverageGpuUtilization`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-capacityprovider-targettrackingscalingpolicy.html#cfn-lambda-capacityprovider-targettrackingscalingpolicy-predefinedmetrictype)
    #[formwork(name = "PredefinedMetricType", required)]
    pub predefined_metric_type: Prop<CapacityProviderPredefinedMetricType>,
    /// `TargetValue`, required: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-capacityprovider-targettrackingscalingpolicy.html#cfn-lambda-capacityprovider-targettrackingscalingpolicy-targetvalue)
    #[formwork(name = "TargetValue", required, min = 0, max = 100)]
    pub target_value: Prop<f64>,
}
