// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SES::MailManagerIngressPoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

pub use super::configuration_set::Tag;
pub use super::configuration_set::TagBuilder;

/// `AWS::SES::MailManagerIngressPoint`.
///
/// `Ref` gives its `IngressPointId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanageringresspoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SES::MailManagerIngressPoint", reference = kinds::OtherId)]
#[formwork(attributes(
    a_record: String = "ARecord",
    ingress_point_arn: kinds::OtherArn = "IngressPointArn",
    ingress_point_id: kinds::OtherId = "IngressPointId",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "IngressPointArn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("IngressPointId"),
    create_only("NetworkConfiguration", "Type"), write_only("IngressPointConfiguration"),
    absent_from("ap-east-1", "cn-north-1", "cn-northwest-1"),
    read_permissions("ses:ListTagsForResource", "ses:GetIngressPoint"),
)]
#[non_exhaustive]
pub struct MailManagerIngressPoint {
    /// `IngressPointConfiguration`: `IngressPointConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanageringresspoint.html#cfn-ses-mailmanageringresspoint-ingresspointconfiguration)
    #[formwork(name = "IngressPointConfiguration")]
    pub ingress_point_configuration: Prop<IngressPointConfiguration>,
    /// `IngressPointName`: text, 3 to 63 characters, matching `^[A-Za-z0-9_\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanageringresspoint.html#cfn-ses-mailmanageringresspoint-ingresspointname)
    #[formwork(name = "IngressPointName", min_length = 3, max_length = 63, pattern = r"^[A-Za-z0-9_\-]+$")]
    pub ingress_point_name: Prop<String>,
    /// `NetworkConfiguration`: `NetworkConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanageringresspoint.html#cfn-ses-mailmanageringresspoint-networkconfiguration)
    #[formwork(name = "NetworkConfiguration")]
    pub network_configuration: Prop<NetworkConfiguration>,
    /// `RuleSetId`, required: `SesMailManagerRuleSetId` or `SesReceiptRuleSetName`, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanageringresspoint.html#cfn-ses-mailmanageringresspoint-rulesetid)
    #[formwork(name = "RuleSetId", required, min_length = 1, max_length = 100)]
    pub rule_set_id: Prop<accepts::SesMailManagerRuleSetIdOrSimilar>,
    /// `StatusToUpdate`: `IngressPointStatusToUpdate`. Variants: `Active`, `Closed`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanageringresspoint.html#cfn-ses-mailmanageringresspoint-statustoupdate)
    #[formwork(name = "StatusToUpdate")]
    pub status_to_update: Prop<IngressPointStatusToUpdate>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanageringresspoint.html#cfn-ses-mailmanageringresspoint-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `TlsPolicy`: `TlsPolicy`. Variants: `Required`, `Optional`, `Fips`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanageringresspoint.html#cfn-ses-mailmanageringresspoint-tlspolicy)
    #[formwork(name = "TlsPolicy")]
    pub tls_policy: Prop<TlsPolicy>,
    /// `TrafficPolicyId`, required: `SesMailManagerTrafficPolicyId`, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanageringresspoint.html#cfn-ses-mailmanageringresspoint-trafficpolicyid)
    #[formwork(name = "TrafficPolicyId", required, min_length = 1, max_length = 100)]
    pub traffic_policy_id: Prop<accepts::SesMailManagerTrafficPolicyId>,
    /// `Type`, required: `IngressPointType`. Variants: `Open`, `Auth`, `Mtls`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanageringresspoint.html#cfn-ses-mailmanageringresspoint-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<IngressPointType>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum IngressPointConfiguration {
    /// `SmtpPassword`: text, 8 to 64 characters, matching `^[A-Za-z0-9!@#$%^&*()_+\-=\[\]{}|.,?]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanageringresspoint-ingresspointconfiguration.html#cfn-ses-mailmanageringresspoint-ingresspointconfiguration-smtppassword)
    #[formwork(
        name = "SmtpPassword", min_length = 8, max_length = 64,
        pattern = r"^[A-Za-z0-9!@#$%^&*()_+\-=\[\]{}|.,?]+$",
    )]
    SmtpPassword(Token<String>),
    /// `SecretArn`: `SecretArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanageringresspoint-ingresspointconfiguration.html#cfn-ses-mailmanageringresspoint-ingresspointconfiguration-secretarn)
    #[formwork(
        name = "SecretArn",
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws[a-z\-]*):secretsmanager:[a-z0-9-]+:\d{12}:secret:[a-zA-Z0-9/_+=,.@-]+$",
    )]
    SecretArn(Token<accepts::SecretArn>),
    /// `TlsAuthConfiguration`: `TlsAuthConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanageringresspoint-ingresspointconfiguration.html#cfn-ses-mailmanageringresspoint-ingresspointconfiguration-tlsauthconfiguration)
    #[formwork(name = "TlsAuthConfiguration")]
    TlsAuthConfiguration(Token<TlsAuthConfiguration>),
}

/// The listed values of some text within `AWS::SES::MailManagerIngressPoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IngressPointStatusToUpdate {
    /// `ACTIVE`
    #[formwork(name = "ACTIVE")]
    Active,
    /// `CLOSED`
    #[formwork(name = "CLOSED")]
    Closed,
}

/// The listed values of some text within `AWS::SES::MailManagerIngressPoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IngressPointType {
    /// `OPEN`
    #[formwork(name = "OPEN")]
    Open,
    /// `AUTH`
    #[formwork(name = "AUTH")]
    Auth,
    /// `MTLS`
    #[formwork(name = "MTLS")]
    Mtls,
}

/// The listed values of some text within `AWS::SES::MailManagerIngressPoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IpType {
    /// `IPV4`
    #[formwork(name = "IPV4")]
    Ipv4,
    /// `DUAL_STACK`
    #[formwork(name = "DUAL_STACK")]
    DualStack,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum NetworkConfiguration {
    /// `PublicNetworkConfiguration`: `PublicNetworkConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanageringresspoint-networkconfiguration.html#cfn-ses-mailmanageringresspoint-networkconfiguration-publicnetworkconfiguration)
    #[formwork(name = "PublicNetworkConfiguration")]
    PublicNetworkConfiguration(Token<PublicNetworkConfiguration>),
    /// `PrivateNetworkConfiguration`: `PrivateNetworkConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanageringresspoint-networkconfiguration.html#cfn-ses-mailmanageringresspoint-networkconfiguration-privatenetworkconfiguration)
    #[formwork(name = "PrivateNetworkConfiguration")]
    PrivateNetworkConfiguration(Token<PrivateNetworkConfiguration>),
}

/// An object within `AWS::SES::MailManagerIngressPoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrivateNetworkConfiguration {
    /// `VpcEndpointId`, required: `VpcEndpointId`, matching `^vpce-[a-zA-Z0-9]{17}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanageringresspoint-privatenetworkconfiguration.html#cfn-ses-mailmanageringresspoint-privatenetworkconfiguration-vpcendpointid)
    #[formwork(name = "VpcEndpointId", required, pattern = "^vpce-[a-zA-Z0-9]{17}$")]
    pub vpc_endpoint_id: Prop<accepts::VpcEndpointId>,
}

/// An object within `AWS::SES::MailManagerIngressPoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct PublicNetworkConfiguration {
    /// `IpType`, required: `IpType`. Variants: `Ipv4`, `DualStack`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanageringresspoint-publicnetworkconfiguration.html#cfn-ses-mailmanageringresspoint-publicnetworkconfiguration-iptype)
    #[formwork(name = "IpType", required)]
    pub ip_type: Prop<IpType>,
}

/// An object within `AWS::SES::MailManagerIngressPoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct TlsAuthConfiguration {
    /// `TrustStore`, required: `TrustStore`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanageringresspoint-tlsauthconfiguration.html#cfn-ses-mailmanageringresspoint-tlsauthconfiguration-truststore)
    #[formwork(name = "TrustStore", required)]
    pub trust_store: Prop<TrustStore>,
}

/// The listed values of some text within `AWS::SES::MailManagerIngressPoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TlsPolicy {
    /// `REQUIRED`
    #[formwork(name = "REQUIRED")]
    Required,
    /// `OPTIONAL`
    #[formwork(name = "OPTIONAL")]
    Optional,
    /// `FIPS`
    #[formwork(name = "FIPS")]
    Fips,
}

/// An object within `AWS::SES::MailManagerIngressPoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrustStore {
    /// `CAContent`, required: text, 1 to 500000 characters, matching `^[\P{C}\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanageringresspoint-truststore.html#cfn-ses-mailmanageringresspoint-truststore-cacontent)
    #[formwork(
        name = "CAContent", required, min_length = 1, max_length = 500000,
        pattern = r"^[\P{C}\s]*$",
    )]
    pub ca_content: Prop<String>,
    /// `CrlContent`: text, 1 to 500000 characters, matching `^[\P{C}\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanageringresspoint-truststore.html#cfn-ses-mailmanageringresspoint-truststore-crlcontent)
    #[formwork(name = "CrlContent", min_length = 1, max_length = 500000, pattern = r"^[\P{C}\s]*$")]
    pub crl_content: Prop<String>,
    /// `KmsKeyArn`: `KeyArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanageringresspoint-truststore.html#cfn-ses-mailmanageringresspoint-truststore-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn",
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws[a-z\-]*):kms:[a-z0-9-]+:\d{12}:(key|alias)/[a-zA-Z0-9/_-]+$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
}
