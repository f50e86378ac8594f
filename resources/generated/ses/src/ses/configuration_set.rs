// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SES::ConfigurationSet` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::SES::ConfigurationSet`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-configurationset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SES::ConfigurationSet", reference = kinds::SesConfigurationSetName)]
#[formwork(attributes(
    name: kinds::SesConfigurationSetName = Ref,
))]
#[formwork(stands_for(
    kinds::SesConfigurationSetName = Ref,
    accepts::SesConfigurationSetName = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    absent_from("ap-east-1", "cn-north-1", "cn-northwest-1"),
    read_permissions("ses:GetConfigurationSet", "ses:DescribeConfigurationSet"),
)]
#[non_exhaustive]
pub struct ConfigurationSet {
    /// `ArchivingOptions`: `ArchivingOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-configurationset.html#cfn-ses-configurationset-archivingoptions)
    #[formwork(name = "ArchivingOptions")]
    pub archiving_options: Prop<ArchivingOptions>,
    /// `DeliveryOptions`: `DeliveryOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-configurationset.html#cfn-ses-configurationset-deliveryoptions)
    #[formwork(name = "DeliveryOptions")]
    pub delivery_options: Prop<DeliveryOptions>,
    /// `Name`: text, matching `^[a-zA-Z0-9_-]{1,64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-configurationset.html#cfn-ses-configurationset-name)
    #[formwork(name = "Name", pattern = "^[a-zA-Z0-9_-]{1,64}$")]
    pub name: Prop<String>,
    /// `ReputationOptions`: `ReputationOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-configurationset.html#cfn-ses-configurationset-reputationoptions)
    #[formwork(name = "ReputationOptions")]
    pub reputation_options: Prop<ReputationOptions>,
    /// `SendingOptions`: `SendingOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-configurationset.html#cfn-ses-configurationset-sendingoptions)
    #[formwork(name = "SendingOptions")]
    pub sending_options: Prop<SendingOptions>,
    /// `SuppressionOptions`: `SuppressionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-configurationset.html#cfn-ses-configurationset-suppressionoptions)
    #[formwork(name = "SuppressionOptions")]
    pub suppression_options: Prop<SuppressionOptions>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-configurationset.html#cfn-ses-configurationset-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `TrackingOptions`: `TrackingOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-configurationset.html#cfn-ses-configurationset-trackingoptions)
    #[formwork(name = "TrackingOptions")]
    pub tracking_options: Prop<TrackingOptions>,
    /// `VdmOptions`: `VdmOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-configurationset.html#cfn-ses-configurationset-vdmoptions)
    #[formwork(name = "VdmOptions")]
    pub vdm_options: Prop<VdmOptions>,
}

/// An object within `AWS::SES::ConfigurationSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ArchivingOptions {
    /// `ArchiveArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-configurationset-archivingoptions.html#cfn-ses-configurationset-archivingoptions-archivearn)
    #[formwork(name = "ArchiveArn")]
    pub archive_arn: Prop<AnyArn>,
}

/// An object within `AWS::SES::ConfigurationSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConditionThreshold {
    /// `ConditionThresholdEnabled`, required: text, matching `ENABLED|DISABLED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-configurationset-conditionthreshold.html#cfn-ses-configurationset-conditionthreshold-conditionthresholdenabled)
    #[formwork(name = "ConditionThresholdEnabled", required, pattern = "ENABLED|DISABLED")]
    pub condition_threshold_enabled: Prop<String>,
    /// `OverallConfidenceThreshold`: `OverallConfidenceThreshold`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-configurationset-conditionthreshold.html#cfn-ses-configurationset-conditionthreshold-overallconfidencethreshold)
    #[formwork(name = "OverallConfidenceThreshold")]
    pub overall_confidence_threshold: Prop<OverallConfidenceThreshold>,
}

/// An object within `AWS::SES::ConfigurationSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DashboardOptions {
    /// `EngagementMetrics`, required: text, matching `ENABLED|DISABLED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-configurationset-dashboardoptions.html#cfn-ses-configurationset-dashboardoptions-engagementmetrics)
    #[formwork(name = "EngagementMetrics", required, pattern = "ENABLED|DISABLED")]
    pub engagement_metrics: Prop<String>,
}

/// An object within `AWS::SES::ConfigurationSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeliveryOptions {
    /// `MaxDeliverySeconds`: a number, 300 to 50400, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-configurationset-deliveryoptions.html#cfn-ses-configurationset-deliveryoptions-maxdeliveryseconds)
    #[formwork(name = "MaxDeliverySeconds", min = 300, max = 50400)]
    pub max_delivery_seconds: Prop<f64>,
    /// `SendingPoolName`: `SesDedicatedIpPoolName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-configurationset-deliveryoptions.html#cfn-ses-configurationset-deliveryoptions-sendingpoolname)
    #[formwork(name = "SendingPoolName")]
    pub sending_pool_name: Prop<accepts::SesDedicatedIpPoolName>,
    /// `TlsPolicy`: text, matching `REQUIRE|OPTIONAL`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-configurationset-deliveryoptions.html#cfn-ses-configurationset-deliveryoptions-tlspolicy)
    #[formwork(name = "TlsPolicy", pattern = "REQUIRE|OPTIONAL")]
    pub tls_policy: Prop<String>,
}

/// An object within `AWS::SES::ConfigurationSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct GuardianOptions {
    /// `OptimizedSharedDelivery`, required: text, matching `ENABLED|DISABLED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-configurationset-guardianoptions.html#cfn-ses-configurationset-guardianoptions-optimizedshareddelivery)
    #[formwork(name = "OptimizedSharedDelivery", required, pattern = "ENABLED|DISABLED")]
    pub optimized_shared_delivery: Prop<String>,
}

/// An object within `AWS::SES::ConfigurationSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct MessageThreading {
    /// `ReplyRuleSetArn`: `SesMailManagerRuleSetArn`, 20 to 1011 characters, matching a pattern.
    #[formwork(
        name = "ReplyRuleSetArn", min_length = 20, max_length = 1011,
        pattern = "^arn:(aws|aws-[a-z-]+):ses:[a-z]{2,4}-[a-z-]+-[0-9]:[0-9]{1,20}:mailmanager-rule-set/rs-[a-z0-9]{24,62}$",
    )]
    pub reply_rule_set_arn: Prop<accepts::SesMailManagerRuleSetArn>,
    /// `ReplyToDisplayName`: text, at most 64 characters, matching `^[^\r\n"\\]*$`.
    #[formwork(name = "ReplyToDisplayName", max_length = 64, pattern = "^[^\\r\\n\"\\\\]*$")]
    pub reply_to_display_name: Prop<String>,
    /// `ReplyToLocalPartPrefix`: text, at most 16 characters, matching `^([A-Za-z0-9]([A-Za-z0-9_-]*[A-Za-z0-9])?)?$`.
    #[formwork(
        name = "ReplyToLocalPartPrefix", max_length = 16,
        pattern = "^([A-Za-z0-9]([A-Za-z0-9_-]*[A-Za-z0-9])?)?$",
    )]
    pub reply_to_local_part_prefix: Prop<String>,
    /// `Status`, required: `MessageThreadingStatus`. Variants: `Enabled`, `Disabled`.
    #[formwork(name = "Status", required)]
    pub status: Prop<MessageThreadingStatus>,
}

/// The listed values of some text within `AWS::SES::ConfigurationSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MessageThreadingStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::SES::ConfigurationSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct OverallConfidenceThreshold {
    /// `ConfidenceVerdictThreshold`, required: text, matching `MEDIUM|HIGH|MANAGED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-configurationset-overallconfidencethreshold.html#cfn-ses-configurationset-overallconfidencethreshold-confidenceverdictthreshold)
    #[formwork(name = "ConfidenceVerdictThreshold", required, pattern = "MEDIUM|HIGH|MANAGED")]
    pub confidence_verdict_threshold: Prop<String>,
}

/// An object within `AWS::SES::ConfigurationSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReputationOptions {
    /// `ReputationMetricsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-configurationset-reputationoptions.html#cfn-ses-configurationset-reputationoptions-reputationmetricsenabled)
    #[formwork(name = "ReputationMetricsEnabled")]
    pub reputation_metrics_enabled: Prop<bool>,
}

/// An object within `AWS::SES::ConfigurationSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct SendingOptions {
    /// `SendingEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-configurationset-sendingoptions.html#cfn-ses-configurationset-sendingoptions-sendingenabled)
    #[formwork(name = "SendingEnabled")]
    pub sending_enabled: Prop<bool>,
}

/// An object within `AWS::SES::ConfigurationSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct SuppressionOptions {
    /// `SuppressedReasons`: a list; each text, matching `BOUNCE|COMPLAINT`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-configurationset-suppressionoptions.html#cfn-ses-configurationset-suppressionoptions-suppressedreasons)
    #[formwork(name = "SuppressedReasons", items(pattern = "BOUNCE|COMPLAINT"))]
    pub suppressed_reasons: Prop<Vec<String>>,
    /// `ValidationOptions`: `ValidationOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-configurationset-suppressionoptions.html#cfn-ses-configurationset-suppressionoptions-validationoptions)
    #[formwork(name = "ValidationOptions")]
    pub validation_options: Prop<ValidationOptions>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::SES::ConfigurationSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrackingOptions {
    /// `CustomRedirectDomain`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-configurationset-trackingoptions.html#cfn-ses-configurationset-trackingoptions-customredirectdomain)
    #[formwork(name = "CustomRedirectDomain")]
    pub custom_redirect_domain: Prop<String>,
    /// `HttpsPolicy`: text, matching `REQUIRE|REQUIRE_OPEN_ONLY|OPTIONAL`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-configurationset-trackingoptions.html#cfn-ses-configurationset-trackingoptions-httpspolicy)
    #[formwork(name = "HttpsPolicy", pattern = "REQUIRE|REQUIRE_OPEN_ONLY|OPTIONAL")]
    pub https_policy: Prop<String>,
    /// `MessageThreading`: `MessageThreading`.
    #[formwork(name = "MessageThreading")]
    pub message_threading: Prop<MessageThreading>,
}

/// An object within `AWS::SES::ConfigurationSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ValidationOptions {
    /// `ConditionThreshold`, required: `ConditionThreshold`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-configurationset-validationoptions.html#cfn-ses-configurationset-validationoptions-conditionthreshold)
    #[formwork(name = "ConditionThreshold", required)]
    pub condition_threshold: Prop<ConditionThreshold>,
}

/// An object within `AWS::SES::ConfigurationSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct VdmOptions {
    /// `DashboardOptions`: `DashboardOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-configurationset-vdmoptions.html#cfn-ses-configurationset-vdmoptions-dashboardoptions)
    #[formwork(name = "DashboardOptions")]
    pub dashboard_options: Prop<DashboardOptions>,
    /// `GuardianOptions`: `GuardianOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-configurationset-vdmoptions.html#cfn-ses-configurationset-vdmoptions-guardianoptions)
    #[formwork(name = "GuardianOptions")]
    pub guardian_options: Prop<GuardianOptions>,
}
