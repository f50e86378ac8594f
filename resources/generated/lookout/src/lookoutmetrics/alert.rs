// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::LookoutMetrics::Alert` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::LookoutMetrics::Alert`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lookoutmetrics-alert.html>
#[deprecated = "no region offers this type any more"]
#[derive(Resource)]
#[formwork(type_name = "AWS::LookoutMetrics::Alert")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(create_only(
        "Action", "AlertDescription", "AlertName", "AlertSensitivityThreshold", "AnomalyDetectorArn",
    ))]
#[non_exhaustive]
pub struct Alert {
    /// `Action`, required: `Action`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lookoutmetrics-alert.html#cfn-lookoutmetrics-alert-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<Action>,
    /// `AlertDescription`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lookoutmetrics-alert.html#cfn-lookoutmetrics-alert-alertdescription)
    #[formwork(name = "AlertDescription")]
    pub alert_description: Prop<String>,
    /// `AlertName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lookoutmetrics-alert.html#cfn-lookoutmetrics-alert-alertname)
    #[formwork(name = "AlertName")]
    pub alert_name: Prop<String>,
    /// `AlertSensitivityThreshold`, required: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lookoutmetrics-alert.html#cfn-lookoutmetrics-alert-alertsensitivitythreshold)
    #[formwork(name = "AlertSensitivityThreshold", required)]
    pub alert_sensitivity_threshold: Prop<i64>,
    /// `AnomalyDetectorArn`, required: `LookoutMetricsAnomalyDetectorArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lookoutmetrics-alert.html#cfn-lookoutmetrics-alert-anomalydetectorarn)
    #[formwork(name = "AnomalyDetectorArn", required)]
    pub anomaly_detector_arn: Prop<accepts::LookoutMetricsAnomalyDetectorArn>,
}

/// An object within `AWS::LookoutMetrics::Alert`.
#[derive(Property)]
#[non_exhaustive]
pub struct Action {
    /// `LambdaConfiguration`: `LambdaConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-alert-action.html#cfn-lookoutmetrics-alert-action-lambdaconfiguration)
    #[formwork(name = "LambdaConfiguration")]
    pub lambda_configuration: Prop<LambdaConfiguration>,
    /// `SNSConfiguration`: `SnsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-alert-action.html#cfn-lookoutmetrics-alert-action-snsconfiguration)
    #[formwork(name = "SNSConfiguration")]
    pub sns_configuration: Prop<SnsConfiguration>,
}

/// An object within `AWS::LookoutMetrics::Alert`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaConfiguration {
    /// `LambdaArn`, required: `FunctionArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-alert-lambdaconfiguration.html#cfn-lookoutmetrics-alert-lambdaconfiguration-lambdaarn)
    #[formwork(name = "LambdaArn", required)]
    pub lambda_arn: Prop<accepts::FunctionArn>,
    /// `RoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-alert-lambdaconfiguration.html#cfn-lookoutmetrics-alert-lambdaconfiguration-rolearn)
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::LookoutMetrics::Alert`.
#[derive(Property)]
#[non_exhaustive]
pub struct SnsConfiguration {
    /// `RoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-alert-snsconfiguration.html#cfn-lookoutmetrics-alert-snsconfiguration-rolearn)
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `SnsTopicArn`, required: `TopicArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-alert-snsconfiguration.html#cfn-lookoutmetrics-alert-snsconfiguration-snstopicarn)
    #[formwork(name = "SnsTopicArn", required)]
    pub sns_topic_arn: Prop<accepts::TopicArn>,
}
