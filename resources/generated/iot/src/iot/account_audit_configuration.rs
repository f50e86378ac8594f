// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::AccountAuditConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::IoT::AccountAuditConfiguration`.
///
/// `Ref` gives its `AccountId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-accountauditconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::AccountAuditConfiguration", reference = kinds::AccountId)]
#[formwork(attributes(
    account_id: kinds::AccountId = Ref,
))]
#[formwork(
    identifier("AccountId"), physical_name("AccountId"), create_only("AccountId"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-1", "il-central-1",
        "mx-central-1", "sa-east-1",
    ),
    read_permissions("iot:DescribeAccountAuditConfiguration"),
)]
#[non_exhaustive]
pub struct AccountAuditConfiguration {
    /// `AccountId`, required: `AccountId`, exactly 12 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-accountauditconfiguration.html#cfn-iot-accountauditconfiguration-accountid)
    #[formwork(name = "AccountId", required, min_length = 12, max_length = 12)]
    pub account_id: Prop<accepts::AccountId>,
    /// `AuditCheckConfigurations`, required: `AuditCheckConfigurations`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-accountauditconfiguration.html#cfn-iot-accountauditconfiguration-auditcheckconfigurations)
    #[formwork(name = "AuditCheckConfigurations", required)]
    pub audit_check_configurations: Prop<AuditCheckConfigurations>,
    /// `AuditNotificationTargetConfigurations`: `AuditNotificationTargetConfigurations`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-accountauditconfiguration.html#cfn-iot-accountauditconfiguration-auditnotificationtargetconfigurations)
    #[formwork(name = "AuditNotificationTargetConfigurations")]
    pub audit_notification_target_configurations: Prop<AuditNotificationTargetConfigurations>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-accountauditconfiguration.html#cfn-iot-accountauditconfiguration-rolearn)
    #[formwork(name = "RoleArn", required, min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::IoT::AccountAuditConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuditCheckConfiguration {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-auditcheckconfiguration.html#cfn-iot-accountauditconfiguration-auditcheckconfiguration-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::IoT::AccountAuditConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuditCheckConfigurations {
    /// `AuthenticatedCognitoRoleOverlyPermissiveCheck`: `AuditCheckConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-auditcheckconfigurations.html#cfn-iot-accountauditconfiguration-auditcheckconfigurations-authenticatedcognitoroleoverlypermissivecheck)
    #[formwork(name = "AuthenticatedCognitoRoleOverlyPermissiveCheck")]
    pub authenticated_cognito_role_overly_permissive_check: Prop<AuditCheckConfiguration>,
    /// `CaCertificateExpiringCheck`: `AuditCheckConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-auditcheckconfigurations.html#cfn-iot-accountauditconfiguration-auditcheckconfigurations-cacertificateexpiringcheck)
    #[formwork(name = "CaCertificateExpiringCheck")]
    pub ca_certificate_expiring_check: Prop<AuditCheckConfiguration>,
    /// `CaCertificateKeyQualityCheck`: `AuditCheckConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-auditcheckconfigurations.html#cfn-iot-accountauditconfiguration-auditcheckconfigurations-cacertificatekeyqualitycheck)
    #[formwork(name = "CaCertificateKeyQualityCheck")]
    pub ca_certificate_key_quality_check: Prop<AuditCheckConfiguration>,
    /// `ConflictingClientIdsCheck`: `AuditCheckConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-auditcheckconfigurations.html#cfn-iot-accountauditconfiguration-auditcheckconfigurations-conflictingclientidscheck)
    #[formwork(name = "ConflictingClientIdsCheck")]
    pub conflicting_client_ids_check: Prop<AuditCheckConfiguration>,
    /// `DeviceCertificateAgeCheck`: `DeviceCertAgeAuditCheckConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-auditcheckconfigurations.html#cfn-iot-accountauditconfiguration-auditcheckconfigurations-devicecertificateagecheck)
    #[formwork(name = "DeviceCertificateAgeCheck")]
    pub device_certificate_age_check: Prop<DeviceCertAgeAuditCheckConfiguration>,
    /// `DeviceCertificateExpiringCheck`: `DeviceCertExpirationAuditCheckConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-auditcheckconfigurations.html#cfn-iot-accountauditconfiguration-auditcheckconfigurations-devicecertificateexpiringcheck)
    #[formwork(name = "DeviceCertificateExpiringCheck")]
    pub device_certificate_expiring_check: Prop<DeviceCertExpirationAuditCheckConfiguration>,
    /// `DeviceCertificateKeyQualityCheck`: `AuditCheckConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-auditcheckconfigurations.html#cfn-iot-accountauditconfiguration-auditcheckconfigurations-devicecertificatekeyqualitycheck)
    #[formwork(name = "DeviceCertificateKeyQualityCheck")]
    pub device_certificate_key_quality_check: Prop<AuditCheckConfiguration>,
    /// `DeviceCertificateSharedCheck`: `AuditCheckConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-auditcheckconfigurations.html#cfn-iot-accountauditconfiguration-auditcheckconfigurations-devicecertificatesharedcheck)
    #[formwork(name = "DeviceCertificateSharedCheck")]
    pub device_certificate_shared_check: Prop<AuditCheckConfiguration>,
    /// `IntermediateCaRevokedForActiveDeviceCertificatesCheck`: `AuditCheckConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-auditcheckconfigurations.html#cfn-iot-accountauditconfiguration-auditcheckconfigurations-intermediatecarevokedforactivedevicecertificatescheck)
    #[formwork(name = "IntermediateCaRevokedForActiveDeviceCertificatesCheck")]
    pub intermediate_ca_revoked_for_active_device_certificates_check: Prop<AuditCheckConfiguration>,
    /// `IoTPolicyPotentialMisConfigurationCheck`: `AuditCheckConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-auditcheckconfigurations.html#cfn-iot-accountauditconfiguration-auditcheckconfigurations-iotpolicypotentialmisconfigurationcheck)
    #[formwork(name = "IoTPolicyPotentialMisConfigurationCheck")]
    pub iot_policy_potential_mis_configuration_check: Prop<AuditCheckConfiguration>,
    /// `IotPolicyOverlyPermissiveCheck`: `AuditCheckConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-auditcheckconfigurations.html#cfn-iot-accountauditconfiguration-auditcheckconfigurations-iotpolicyoverlypermissivecheck)
    #[formwork(name = "IotPolicyOverlyPermissiveCheck")]
    pub iot_policy_overly_permissive_check: Prop<AuditCheckConfiguration>,
    /// `IotRoleAliasAllowsAccessToUnusedServicesCheck`: `AuditCheckConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-auditcheckconfigurations.html#cfn-iot-accountauditconfiguration-auditcheckconfigurations-iotrolealiasallowsaccesstounusedservicescheck)
    #[formwork(name = "IotRoleAliasAllowsAccessToUnusedServicesCheck")]
    pub iot_role_alias_allows_access_to_unused_services_check: Prop<AuditCheckConfiguration>,
    /// `IotRoleAliasOverlyPermissiveCheck`: `AuditCheckConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-auditcheckconfigurations.html#cfn-iot-accountauditconfiguration-auditcheckconfigurations-iotrolealiasoverlypermissivecheck)
    #[formwork(name = "IotRoleAliasOverlyPermissiveCheck")]
    pub iot_role_alias_overly_permissive_check: Prop<AuditCheckConfiguration>,
    /// `LoggingDisabledCheck`: `AuditCheckConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-auditcheckconfigurations.html#cfn-iot-accountauditconfiguration-auditcheckconfigurations-loggingdisabledcheck)
    #[formwork(name = "LoggingDisabledCheck")]
    pub logging_disabled_check: Prop<AuditCheckConfiguration>,
    /// `RevokedCaCertificateStillActiveCheck`: `AuditCheckConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-auditcheckconfigurations.html#cfn-iot-accountauditconfiguration-auditcheckconfigurations-revokedcacertificatestillactivecheck)
    #[formwork(name = "RevokedCaCertificateStillActiveCheck")]
    pub revoked_ca_certificate_still_active_check: Prop<AuditCheckConfiguration>,
    /// `RevokedDeviceCertificateStillActiveCheck`: `AuditCheckConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-auditcheckconfigurations.html#cfn-iot-accountauditconfiguration-auditcheckconfigurations-revokeddevicecertificatestillactivecheck)
    #[formwork(name = "RevokedDeviceCertificateStillActiveCheck")]
    pub revoked_device_certificate_still_active_check: Prop<AuditCheckConfiguration>,
    /// `UnauthenticatedCognitoRoleOverlyPermissiveCheck`: `AuditCheckConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-auditcheckconfigurations.html#cfn-iot-accountauditconfiguration-auditcheckconfigurations-unauthenticatedcognitoroleoverlypermissivecheck)
    #[formwork(name = "UnauthenticatedCognitoRoleOverlyPermissiveCheck")]
    pub unauthenticated_cognito_role_overly_permissive_check: Prop<AuditCheckConfiguration>,
}

/// An object within `AWS::IoT::AccountAuditConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuditNotificationTarget {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-auditnotificationtarget.html#cfn-iot-accountauditconfiguration-auditnotificationtarget-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `RoleArn`: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-auditnotificationtarget.html#cfn-iot-accountauditconfiguration-auditnotificationtarget-rolearn)
    #[formwork(name = "RoleArn", min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `TargetArn`: an ARN, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-auditnotificationtarget.html#cfn-iot-accountauditconfiguration-auditnotificationtarget-targetarn)
    #[formwork(name = "TargetArn", max_length = 2048)]
    pub target_arn: Prop<AnyArn>,
}

/// An object within `AWS::IoT::AccountAuditConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuditNotificationTargetConfigurations {
    /// `Sns`: `AuditNotificationTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-auditnotificationtargetconfigurations.html#cfn-iot-accountauditconfiguration-auditnotificationtargetconfigurations-sns)
    #[formwork(name = "Sns")]
    pub sns: Prop<AuditNotificationTarget>,
}

/// An object within `AWS::IoT::AccountAuditConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct CertAgeCheckCustomConfiguration {
    /// `CertAgeThresholdInDays`: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-certagecheckcustomconfiguration.html#cfn-iot-accountauditconfiguration-certagecheckcustomconfiguration-certagethresholdindays)
    #[formwork(name = "CertAgeThresholdInDays", min_length = 1, max_length = 64)]
    pub cert_age_threshold_in_days: Prop<String>,
}

/// An object within `AWS::IoT::AccountAuditConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct CertExpirationCheckCustomConfiguration {
    /// `CertExpirationThresholdInDays`: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-certexpirationcheckcustomconfiguration.html#cfn-iot-accountauditconfiguration-certexpirationcheckcustomconfiguration-certexpirationthresholdindays)
    #[formwork(name = "CertExpirationThresholdInDays", min_length = 1, max_length = 64)]
    pub cert_expiration_threshold_in_days: Prop<String>,
}

/// An object within `AWS::IoT::AccountAuditConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeviceCertAgeAuditCheckConfiguration {
    /// `Configuration`: `CertAgeCheckCustomConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-devicecertageauditcheckconfiguration.html#cfn-iot-accountauditconfiguration-devicecertageauditcheckconfiguration-configuration)
    #[formwork(name = "Configuration")]
    pub configuration: Prop<CertAgeCheckCustomConfiguration>,
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-devicecertageauditcheckconfiguration.html#cfn-iot-accountauditconfiguration-devicecertageauditcheckconfiguration-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::IoT::AccountAuditConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeviceCertExpirationAuditCheckConfiguration {
    /// `Configuration`: `CertExpirationCheckCustomConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-devicecertexpirationauditcheckconfiguration.html#cfn-iot-accountauditconfiguration-devicecertexpirationauditcheckconfiguration-configuration)
    #[formwork(name = "Configuration")]
    pub configuration: Prop<CertExpirationCheckCustomConfiguration>,
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-accountauditconfiguration-devicecertexpirationauditcheckconfiguration.html#cfn-iot-accountauditconfiguration-devicecertexpirationauditcheckconfiguration-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
}
