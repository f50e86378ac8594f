// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSO::InstanceAccessControlAttributeConfiguration` and its property types.

use crate::accepts;
use formwork::{Prop, Property, Resource};

/// `AWS::SSO::InstanceAccessControlAttributeConfiguration`.
///
/// `Ref` gives its `InstanceArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-instanceaccesscontrolattributeconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSO::InstanceAccessControlAttributeConfiguration")]
#[formwork(attributes(
    instance_arn: String = Ref,
))]
#[formwork(
    identifier("InstanceArn"), physical_name("InstanceArn"), create_only("InstanceArn"),
    read_permissions("sso:DescribeInstanceAccessControlAttributeConfiguration"),
)]
#[non_exhaustive]
pub struct InstanceAccessControlAttributeConfiguration {
    /// `AccessControlAttributes`: a list, at most 50 items; each `AccessControlAttribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-instanceaccesscontrolattributeconfiguration.html#cfn-sso-instanceaccesscontrolattributeconfiguration-accesscontrolattributes)
    #[formwork(name = "AccessControlAttributes", max_items = 50)]
    pub access_control_attributes: Prop<Vec<AccessControlAttribute>>,
    /// `InstanceAccessControlAttributeConfiguration`: `InstanceAccessControlAttributeConfigurationInstanceAccessControlAttributeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-instanceaccesscontrolattributeconfiguration.html#cfn-sso-instanceaccesscontrolattributeconfiguration-instanceaccesscontrolattributeconfiguration)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "InstanceAccessControlAttributeConfiguration")]
    pub instance_access_control_attribute_configuration: Prop<InstanceAccessControlAttributeConfigurationInstanceAccessControlAttributeConfiguration>,
    /// `InstanceArn`, required: `SsoInstanceArn`, 10 to 1224 characters, matching `arn:aws(-[a-z]{1,5}){0,3}:sso:::instance/(sso)?ins-[a-zA-Z0-9-.]{16}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-instanceaccesscontrolattributeconfiguration.html#cfn-sso-instanceaccesscontrolattributeconfiguration-instancearn)
    #[formwork(
        name = "InstanceArn", required, min_length = 10, max_length = 1224,
        pattern = "arn:aws(-[a-z]{1,5}){0,3}:sso:::instance/(sso)?ins-[a-zA-Z0-9-.]{16}",
    )]
    pub instance_arn: Prop<accepts::SsoInstanceArn>,
}

/// An object within `AWS::SSO::InstanceAccessControlAttributeConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessControlAttribute {
    /// `Key`, required: text, 1 to 128 characters, matching `[\p{L}\p{Z}\p{N}_.:\/=+\-@]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sso-instanceaccesscontrolattributeconfiguration-accesscontrolattribute.html#cfn-sso-instanceaccesscontrolattributeconfiguration-accesscontrolattribute-key)
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"[\p{L}\p{Z}\p{N}_.:\/=+\-@]+",
    )]
    pub key: Prop<String>,
    /// `Value`, required: `AccessControlAttributeValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sso-instanceaccesscontrolattributeconfiguration-accesscontrolattribute.html#cfn-sso-instanceaccesscontrolattributeconfiguration-accesscontrolattribute-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<AccessControlAttributeValue>,
}

/// An object within `AWS::SSO::InstanceAccessControlAttributeConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessControlAttributeValue {
    /// `Source`, required: a list, at most 1 item; each text, at most 256 characters, matching `[\p{L}\p{Z}\p{N}_.:\/=+\-@\[\]\{\}\$\\"]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sso-instanceaccesscontrolattributeconfiguration-accesscontrolattributevalue.html#cfn-sso-instanceaccesscontrolattributeconfiguration-accesscontrolattributevalue-source)
    #[formwork(
        name = "Source", required, max_items = 1,
        items(max_length = 256, pattern = "[\\p{L}\\p{Z}\\p{N}_.:\\/=+\\-@\\[\\]\\{\\}\\$\\\\\"]*"),
    )]
    pub source: Prop<Vec<String>>,
}

/// An object within `AWS::SSO::InstanceAccessControlAttributeConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceAccessControlAttributeConfigurationInstanceAccessControlAttributeConfiguration {
    /// `AccessControlAttributes`, required: a list, at most 50 items; each `AccessControlAttribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sso-instanceaccesscontrolattributeconfiguration-instanceaccesscontrolattributeconfiguration.html#cfn-sso-instanceaccesscontrolattributeconfiguration-instanceaccesscontrolattributeconfiguration-accesscontrolattributes)
    #[formwork(name = "AccessControlAttributes", required, max_items = 50)]
    pub access_control_attributes: Prop<Vec<AccessControlAttribute>>,
}
