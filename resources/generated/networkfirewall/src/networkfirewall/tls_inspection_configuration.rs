// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkFirewall::TLSInspectionConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::firewall_policy::Address;
pub use super::firewall_policy::AddressBuilder;
pub use super::rule_group::PortRange;
pub use super::rule_group::PortRangeBuilder;
pub use super::firewall_policy::Tag;
pub use super::firewall_policy::TagBuilder;

/// `AWS::NetworkFirewall::TLSInspectionConfiguration`.
///
/// `Ref` gives its `TLSInspectionConfigurationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-tlsinspectionconfiguration.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::NetworkFirewall::TLSInspectionConfiguration",
    reference = kinds::NetworkFirewallTlsInspectionConfigurationArn,
)]
#[formwork(attributes(
    tls_inspection_configuration_arn: kinds::NetworkFirewallTlsInspectionConfigurationArn = "TLSInspectionConfigurationArn",
    tls_inspection_configuration_id: kinds::OtherId = "TLSInspectionConfigurationId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::NetworkFirewallTlsInspectionConfigurationArn = Ref,
    accepts::NetworkFirewallTlsInspectionConfigurationArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("TLSInspectionConfigurationArn"),
    physical_name("TLSInspectionConfigurationName"), create_only("TLSInspectionConfigurationName"),
    read_permissions(
        "network-firewall:DescribeTLSInspectionConfiguration", "network-firewall:ListTagsForResources",
    ),
)]
#[non_exhaustive]
pub struct TlsInspectionConfiguration {
    /// `Description`: text, 1 to 512 characters, matching `^.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-tlsinspectionconfiguration.html#cfn-networkfirewall-tlsinspectionconfiguration-description)
    #[formwork(name = "Description", min_length = 1, max_length = 512, pattern = "^.*$")]
    pub description: Prop<String>,
    /// `TLSInspectionConfiguration`, required: `TlsInspectionConfigurationProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-tlsinspectionconfiguration.html#cfn-networkfirewall-tlsinspectionconfiguration-tlsinspectionconfiguration)
    #[formwork(name = "TLSInspectionConfiguration", required)]
    pub tls_inspection_configuration: Prop<TlsInspectionConfigurationProperty>,
    /// `TLSInspectionConfigurationName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-tlsinspectionconfiguration.html#cfn-networkfirewall-tlsinspectionconfiguration-tlsinspectionconfigurationname)
    #[formwork(
        name = "TLSInspectionConfigurationName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9-]+$",
    )]
    pub tls_inspection_configuration_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-tlsinspectionconfiguration.html#cfn-networkfirewall-tlsinspectionconfiguration-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::NetworkFirewall::TLSInspectionConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct CheckCertificateRevocationStatus {
    /// `RevokedStatusAction`: `RevokedStatusAction`. Variants: `Pass`, `Drop`, `Reject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-tlsinspectionconfiguration-checkcertificaterevocationstatus.html#cfn-networkfirewall-tlsinspectionconfiguration-checkcertificaterevocationstatus-revokedstatusaction)
    #[formwork(name = "RevokedStatusAction")]
    pub revoked_status_action: Prop<RevokedStatusAction>,
    /// `UnknownStatusAction`: `UnknownStatusAction`. Variants: `Pass`, `Drop`, `Reject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-tlsinspectionconfiguration-checkcertificaterevocationstatus.html#cfn-networkfirewall-tlsinspectionconfiguration-checkcertificaterevocationstatus-unknownstatusaction)
    #[formwork(name = "UnknownStatusAction")]
    pub unknown_status_action: Prop<UnknownStatusAction>,
}

/// The listed values of some text within `AWS::NetworkFirewall::TLSInspectionConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeploymentMode {
    /// `TRANSPARENT_FIREWALL_ONLY`
    #[formwork(name = "TRANSPARENT_FIREWALL_ONLY")]
    TransparentFirewallOnly,
    /// `EXPLICIT_PROXY_ONLY`
    #[formwork(name = "EXPLICIT_PROXY_ONLY")]
    ExplicitProxyOnly,
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
}

/// The listed values of some text within `AWS::NetworkFirewall::TLSInspectionConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RevokedStatusAction {
    /// `PASS`
    #[formwork(name = "PASS")]
    Pass,
    /// `DROP`
    #[formwork(name = "DROP")]
    Drop,
    /// `REJECT`
    #[formwork(name = "REJECT")]
    Reject,
}

/// An object within `AWS::NetworkFirewall::TLSInspectionConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServerCertificate {
    /// `ResourceArn`: an ARN, 1 to 256 characters, matching `^(arn:aws.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-tlsinspectionconfiguration-servercertificate.html#cfn-networkfirewall-tlsinspectionconfiguration-servercertificate-resourcearn)
    #[formwork(name = "ResourceArn", min_length = 1, max_length = 256, pattern = "^(arn:aws.*)$")]
    pub resource_arn: Prop<AnyArn>,
}

/// An object within `AWS::NetworkFirewall::TLSInspectionConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServerCertificateConfiguration {
    /// `CertificateAuthorityArn`: an ARN, 1 to 256 characters, matching `^(arn:aws.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-tlsinspectionconfiguration-servercertificateconfiguration.html#cfn-networkfirewall-tlsinspectionconfiguration-servercertificateconfiguration-certificateauthorityarn)
    #[formwork(
        name = "CertificateAuthorityArn", min_length = 1, max_length = 256,
        pattern = "^(arn:aws.*)$",
    )]
    pub certificate_authority_arn: Prop<AnyArn>,
    /// `CheckCertificateRevocationStatus`: `CheckCertificateRevocationStatus`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-tlsinspectionconfiguration-servercertificateconfiguration.html#cfn-networkfirewall-tlsinspectionconfiguration-servercertificateconfiguration-checkcertificaterevocationstatus)
    #[formwork(name = "CheckCertificateRevocationStatus")]
    pub check_certificate_revocation_status: Prop<CheckCertificateRevocationStatus>,
    /// `Scopes`: a list; each `ServerCertificateScope`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-tlsinspectionconfiguration-servercertificateconfiguration.html#cfn-networkfirewall-tlsinspectionconfiguration-servercertificateconfiguration-scopes)
    #[formwork(name = "Scopes")]
    pub scopes: Prop<Vec<ServerCertificateScope>>,
    /// `ServerCertificates`: a list without repeats; each `ServerCertificate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-tlsinspectionconfiguration-servercertificateconfiguration.html#cfn-networkfirewall-tlsinspectionconfiguration-servercertificateconfiguration-servercertificates)
    #[formwork(name = "ServerCertificates", unique_items)]
    pub server_certificates: Prop<Vec<ServerCertificate>>,
}

/// An object within `AWS::NetworkFirewall::TLSInspectionConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServerCertificateScope {
    /// `DeploymentMode`: `DeploymentMode`. Variants: `TransparentFirewallOnly`, `ExplicitProxyOnly`, `All`.
    #[formwork(name = "DeploymentMode")]
    pub deployment_mode: Prop<DeploymentMode>,
    /// `DestinationPorts`: a list; each `PortRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-tlsinspectionconfiguration-servercertificatescope.html#cfn-networkfirewall-tlsinspectionconfiguration-servercertificatescope-destinationports)
    #[formwork(name = "DestinationPorts")]
    pub destination_ports: Prop<Vec<PortRange>>,
    /// `Destinations`: a list; each `Address`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-tlsinspectionconfiguration-servercertificatescope.html#cfn-networkfirewall-tlsinspectionconfiguration-servercertificatescope-destinations)
    #[formwork(name = "Destinations")]
    pub destinations: Prop<Vec<Address>>,
    /// `Protocols`: a list; each an integer, 0 to 255. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-tlsinspectionconfiguration-servercertificatescope.html#cfn-networkfirewall-tlsinspectionconfiguration-servercertificatescope-protocols)
    #[formwork(name = "Protocols", items(min = 0, max = 255))]
    pub protocols: Prop<Vec<i64>>,
    /// `SourcePorts`: a list; each `PortRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-tlsinspectionconfiguration-servercertificatescope.html#cfn-networkfirewall-tlsinspectionconfiguration-servercertificatescope-sourceports)
    #[formwork(name = "SourcePorts")]
    pub source_ports: Prop<Vec<PortRange>>,
    /// `Sources`: a list; each `Address`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-tlsinspectionconfiguration-servercertificatescope.html#cfn-networkfirewall-tlsinspectionconfiguration-servercertificatescope-sources)
    #[formwork(name = "Sources")]
    pub sources: Prop<Vec<Address>>,
}

/// An object within `AWS::NetworkFirewall::TLSInspectionConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct TlsInspectionConfigurationProperty {
    /// `ServerCertificateConfigurations`: a list; each `ServerCertificateConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-tlsinspectionconfiguration-tlsinspectionconfiguration.html#cfn-networkfirewall-tlsinspectionconfiguration-tlsinspectionconfiguration-servercertificateconfigurations)
    #[formwork(name = "ServerCertificateConfigurations")]
    pub server_certificate_configurations: Prop<Vec<ServerCertificateConfiguration>>,
}

/// The listed values of some text within `AWS::NetworkFirewall::TLSInspectionConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UnknownStatusAction {
    /// `PASS`
    #[formwork(name = "PASS")]
    Pass,
    /// `DROP`
    #[formwork(name = "DROP")]
    Drop,
    /// `REJECT`
    #[formwork(name = "REJECT")]
    Reject,
}
